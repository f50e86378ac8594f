// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::GammaDilithium`.

pub mod job_definition;

pub use job_definition::JobDefinition;
