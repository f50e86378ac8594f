// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::DataPipeline`.

pub mod pipeline;

pub use pipeline::Pipeline;
