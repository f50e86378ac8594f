// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::PricingPlanManager`.

pub mod subscription;

pub use subscription::Subscription;
