// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::SQS`.

pub mod queue;
pub mod queue_inline_policy;
pub mod queue_policy;

pub use queue::Queue;
pub use queue_inline_policy::QueueInlinePolicy;
pub use queue_policy::QueuePolicy;
