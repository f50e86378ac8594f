// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::ElasticLoadBalancingProxy`.

pub mod certificate_association;
pub mod proxy;

pub use certificate_association::CertificateAssociation;
pub use proxy::Proxy;
