// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::IoTSecureTunneling`.

pub mod tunnel;

pub use tunnel::Tunnel;
