// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::RefactorSpaces`.

pub mod application;
pub mod environment;
pub mod route;
pub mod service;

pub use application::Application;
pub use environment::Environment;
pub use route::Route;
pub use service::Service;
