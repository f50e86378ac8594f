// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::SSO`.

pub mod application;
pub mod application_assignment;
pub mod assignment;
pub mod instance;
pub mod instance_access_control_attribute_configuration;
pub mod permission_set;
pub mod trusted_token_issuer;

pub use application::Application;
pub use application_assignment::ApplicationAssignment;
pub use assignment::Assignment;
pub use instance::Instance;
pub use instance_access_control_attribute_configuration::InstanceAccessControlAttributeConfiguration;
pub use permission_set::PermissionSet;
pub use trusted_token_issuer::TrustedTokenIssuer;
