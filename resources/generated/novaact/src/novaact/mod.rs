// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::NovaAct`.

pub mod workflow_definition;

pub use workflow_definition::WorkflowDefinition;
