// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::OpsWorksCM`.

pub mod server;

pub use server::Server;
