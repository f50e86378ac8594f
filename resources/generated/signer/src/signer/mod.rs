// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Signer`.

pub mod profile_permission;
pub mod signing_profile;

pub use profile_permission::ProfilePermission;
pub use signing_profile::SigningProfile;
