// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::BCM`.

pub mod dashboard;
pub mod scheduled_report;

pub use dashboard::Dashboard;
pub use scheduled_report::ScheduledReport;
