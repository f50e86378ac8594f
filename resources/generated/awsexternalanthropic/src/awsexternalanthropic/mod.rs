// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::AWSExternalAnthropic`.

pub mod workspace;

pub use workspace::Workspace;
