// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::GreengrassV2`.

pub mod component_version;
pub mod deployment;

pub use component_version::ComponentVersion;
pub use deployment::Deployment;
