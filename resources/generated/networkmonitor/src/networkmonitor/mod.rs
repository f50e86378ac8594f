// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::NetworkMonitor`.

pub mod monitor;
pub mod probe;

pub use monitor::Monitor;
pub use probe::Probe;
