// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::LookoutVision`.

pub mod project;

pub use project::Project;
