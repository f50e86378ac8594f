// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::KinesisVideo`.

pub mod signaling_channel;
pub mod stream;

pub use signaling_channel::SignalingChannel;
pub use stream::Stream;
