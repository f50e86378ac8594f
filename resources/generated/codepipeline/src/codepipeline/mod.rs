// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::CodePipeline`.

pub mod custom_action_type;
pub mod pipeline;
pub mod webhook;

pub use custom_action_type::CustomActionType;
pub use pipeline::Pipeline;
pub use webhook::Webhook;
