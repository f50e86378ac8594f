// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Kinesis`.

pub mod channel;
pub mod queue;
pub mod resource_policy;
pub mod stream;
pub mod stream_consumer;

pub use channel::Channel;
pub use queue::Queue;
pub use resource_policy::ResourcePolicy;
pub use stream::Stream;
pub use stream_consumer::StreamConsumer;
