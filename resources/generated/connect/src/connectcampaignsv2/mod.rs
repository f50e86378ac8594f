// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::ConnectCampaignsV2`.

pub mod campaign;
pub mod instance_integration;
pub mod instance_onboarding;

pub use campaign::Campaign;
pub use instance_integration::InstanceIntegration;
pub use instance_onboarding::InstanceOnboarding;
