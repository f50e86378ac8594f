// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::MWAAServerless`.

pub mod workflow;

pub use workflow::Workflow;
