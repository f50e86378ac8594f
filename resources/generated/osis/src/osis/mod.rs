// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::OSIS`.

pub mod pipeline;
pub mod pipeline_endpoint;

pub use pipeline::Pipeline;
pub use pipeline_endpoint::PipelineEndpoint;
