// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Interconnect`.

pub mod connection;

pub use connection::Connection;
