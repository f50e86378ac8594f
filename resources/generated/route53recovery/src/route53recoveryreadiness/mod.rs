// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Route53RecoveryReadiness`.

pub mod cell;
pub mod readiness_check;
pub mod recovery_group;
pub mod resource_set;

pub use cell::Cell;
pub use readiness_check::ReadinessCheck;
pub use recovery_group::RecoveryGroup;
pub use resource_set::ResourceSet;
