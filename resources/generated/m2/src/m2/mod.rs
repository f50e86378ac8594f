// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::M2`.

pub mod application;
pub mod deployment;
pub mod environment;

pub use application::Application;
pub use deployment::Deployment;
pub use environment::Environment;
