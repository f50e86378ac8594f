// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::DLM`.

pub mod lifecycle_policy;

pub use lifecycle_policy::LifecyclePolicy;
