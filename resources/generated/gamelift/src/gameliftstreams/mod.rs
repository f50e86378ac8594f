// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::GameLiftStreams`.

pub mod application;
pub mod stream_group;

pub use application::Application;
pub use stream_group::StreamGroup;
