// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Pipes`.

pub mod pipe;

pub use pipe::Pipe;
