// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::CodeConnections`.

pub mod connection;
pub mod host;

pub use connection::Connection;
pub use host::Host;
