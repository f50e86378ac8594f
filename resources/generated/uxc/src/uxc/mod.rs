// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::UXC`.

pub mod account_customization;

pub use account_customization::AccountCustomization;
