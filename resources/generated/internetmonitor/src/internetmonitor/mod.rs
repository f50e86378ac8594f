// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::InternetMonitor`.

pub mod monitor;

pub use monitor::Monitor;
