// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::CUR`.

pub mod report_definition;

pub use report_definition::ReportDefinition;
