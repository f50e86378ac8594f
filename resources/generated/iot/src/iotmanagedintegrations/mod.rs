// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::IoTManagedIntegrations`.

pub mod account_association;
pub mod cloud_connector;
pub mod credential_locker;
pub mod managed_thing;
pub mod ota_task;
pub mod provisioning_profile;

pub use account_association::AccountAssociation;
pub use cloud_connector::CloudConnector;
pub use credential_locker::CredentialLocker;
pub use managed_thing::ManagedThing;
pub use ota_task::OtaTask;
pub use provisioning_profile::ProvisioningProfile;
