// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::ACMPCA`.

pub mod certificate;
pub mod certificate_authority;
pub mod certificate_authority_activation;
pub mod permission;

pub use certificate::Certificate;
pub use certificate_authority::CertificateAuthority;
pub use certificate_authority_activation::CertificateAuthorityActivation;
pub use permission::Permission;
