// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AMZN::SDC`.

pub mod deployment;

pub use deployment::Deployment;
