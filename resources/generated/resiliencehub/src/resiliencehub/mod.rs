// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::ResilienceHub`.

pub mod app;
pub mod resiliency_policy;

pub use app::App;
pub use resiliency_policy::ResiliencyPolicy;
