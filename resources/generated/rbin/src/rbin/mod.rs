// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Rbin`.

pub mod rule;

pub use rule::Rule;
