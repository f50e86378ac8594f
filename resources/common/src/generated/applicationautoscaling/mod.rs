// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::ApplicationAutoScaling`.

pub mod scalable_target;
pub mod scaling_policy;

pub use scalable_target::ScalableTarget;
pub use scaling_policy::ScalingPolicy;
