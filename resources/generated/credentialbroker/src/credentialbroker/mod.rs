// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::CredentialBroker`.

pub mod credential_provider;
pub mod credential_provider_pool;

pub use credential_provider::CredentialProvider;
pub use credential_provider_pool::CredentialProviderPool;
