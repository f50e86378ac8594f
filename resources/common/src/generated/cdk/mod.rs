// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::CDK`.

pub mod metadata;

pub use metadata::Metadata;
