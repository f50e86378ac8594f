// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::SecretsManager`.

pub mod resource_policy;
pub mod rotation_schedule;
pub mod secret;
pub mod secret_target_attachment;

pub use resource_policy::ResourcePolicy;
pub use rotation_schedule::RotationSchedule;
pub use secret::Secret;
pub use secret_target_attachment::SecretTargetAttachment;
