// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Braket`.

pub mod spending_limit;

pub use spending_limit::SpendingLimit;
