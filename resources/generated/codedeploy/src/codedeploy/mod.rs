// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::CodeDeploy`.

pub mod application;
pub mod deployment_config;
pub mod deployment_group;

pub use application::Application;
pub use deployment_config::DeploymentConfig;
pub use deployment_group::DeploymentGroup;
