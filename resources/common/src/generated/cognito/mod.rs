// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Cognito`.

pub mod cimd_policy;
pub mod identity_pool;
pub mod identity_pool_principal_tag;
pub mod identity_pool_role_attachment;
pub mod log_delivery_configuration;
pub mod managed_login_branding;
pub mod terms;
pub mod user_pool;
pub mod user_pool_client;
pub mod user_pool_client_session_configuration_attachment;
pub mod user_pool_domain;
pub mod user_pool_group;
pub mod user_pool_identity_provider;
pub mod user_pool_regional_configuration_attachment;
pub mod user_pool_replica;
pub mod user_pool_resource_server;
pub mod user_pool_risk_configuration_attachment;
pub mod user_pool_session_configuration_attachment;
pub mod user_pool_ui_customization_attachment;
pub mod user_pool_user;
pub mod user_pool_user_to_group_attachment;

pub use cimd_policy::CimdPolicy;
pub use identity_pool::IdentityPool;
pub use identity_pool_principal_tag::IdentityPoolPrincipalTag;
pub use identity_pool_role_attachment::IdentityPoolRoleAttachment;
pub use log_delivery_configuration::LogDeliveryConfiguration;
pub use managed_login_branding::ManagedLoginBranding;
pub use terms::Terms;
pub use user_pool::UserPool;
pub use user_pool_client::UserPoolClient;
pub use user_pool_client_session_configuration_attachment::UserPoolClientSessionConfigurationAttachment;
pub use user_pool_domain::UserPoolDomain;
pub use user_pool_group::UserPoolGroup;
pub use user_pool_identity_provider::UserPoolIdentityProvider;
pub use user_pool_regional_configuration_attachment::UserPoolRegionalConfigurationAttachment;
pub use user_pool_replica::UserPoolReplica;
pub use user_pool_resource_server::UserPoolResourceServer;
pub use user_pool_risk_configuration_attachment::UserPoolRiskConfigurationAttachment;
pub use user_pool_session_configuration_attachment::UserPoolSessionConfigurationAttachment;
pub use user_pool_ui_customization_attachment::UserPoolUiCustomizationAttachment;
pub use user_pool_user::UserPoolUser;
pub use user_pool_user_to_group_attachment::UserPoolUserToGroupAttachment;
