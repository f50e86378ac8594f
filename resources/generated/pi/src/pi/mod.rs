// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::PI`.

pub mod perf_reports;

pub use perf_reports::PerfReports;
