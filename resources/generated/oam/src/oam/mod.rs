// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Oam`.

pub mod link;
pub mod sink;

pub use link::Link;
pub use sink::Sink;
