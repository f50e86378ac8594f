// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::IAM`.

pub mod access_key;
pub mod group;
pub mod group_policy;
pub mod instance_profile;
pub mod managed_policy;
pub mod oidc_provider;
pub mod policy;
pub mod role;
pub mod role_policy;
pub mod saml_provider;
pub mod server_certificate;
pub mod service_linked_role;
pub mod user;
pub mod user_policy;
pub mod user_to_group_addition;
pub mod virtual_mfa_device;
pub mod workload_identity_provider;
pub mod workload_identity_template;

pub use access_key::AccessKey;
pub use group::Group;
pub use group_policy::GroupPolicy;
pub use instance_profile::InstanceProfile;
pub use managed_policy::ManagedPolicy;
pub use oidc_provider::OidcProvider;
pub use policy::Policy;
pub use role::Role;
pub use role_policy::RolePolicy;
pub use saml_provider::SamlProvider;
pub use server_certificate::ServerCertificate;
pub use service_linked_role::ServiceLinkedRole;
pub use user::User;
pub use user_policy::UserPolicy;
pub use user_to_group_addition::UserToGroupAddition;
pub use virtual_mfa_device::VirtualMfaDevice;
pub use workload_identity_provider::WorkloadIdentityProvider;
pub use workload_identity_template::WorkloadIdentityTemplate;
