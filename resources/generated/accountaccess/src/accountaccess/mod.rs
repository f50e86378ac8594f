// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::AccountAccess`.

pub mod application;
pub mod entitlement;

pub use application::Application;
pub use entitlement::Entitlement;
