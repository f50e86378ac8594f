// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::WorkSpacesThinClient`.

pub mod environment;

pub use environment::Environment;
