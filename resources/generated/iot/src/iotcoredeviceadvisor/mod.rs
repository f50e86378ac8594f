// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::IoTCoreDeviceAdvisor`.

pub mod suite_definition;

pub use suite_definition::SuiteDefinition;
