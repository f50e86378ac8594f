// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Wickr`.

pub mod network;

pub use network::Network;
