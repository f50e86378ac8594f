// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::NetworkFlowMonitor`.

pub mod monitor;
pub mod performance_monitor;
pub mod scope;

pub use monitor::Monitor;
pub use performance_monitor::PerformanceMonitor;
pub use scope::Scope;
