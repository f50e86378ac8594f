// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::LicenseManagerLinuxSubscriptions`.

pub mod subscription_provider;

pub use subscription_provider::SubscriptionProvider;
