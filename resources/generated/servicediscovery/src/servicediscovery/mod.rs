// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::ServiceDiscovery`.

pub mod http_namespace;
pub mod instance;
pub mod private_dns_namespace;
pub mod public_dns_namespace;
pub mod service;

pub use http_namespace::HttpNamespace;
pub use instance::Instance;
pub use private_dns_namespace::PrivateDnsNamespace;
pub use public_dns_namespace::PublicDnsNamespace;
pub use service::Service;
