// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::LaunchWizard`.

pub mod deployment;

pub use deployment::Deployment;
