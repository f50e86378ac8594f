// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::IoTThingsGraph`.

pub mod flow_template;

pub use flow_template::FlowTemplate;
