// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::AutoScalingPlans`.

pub mod scaling_plan;

pub use scaling_plan::ScalingPlan;
