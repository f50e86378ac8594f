// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::RUM`.

pub mod app_monitor;

pub use app_monitor::AppMonitor;
