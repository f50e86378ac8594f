// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::RolesAnywhere`.

pub mod crl;
pub mod profile;
pub mod trust_anchor;

pub use crl::Crl;
pub use profile::Profile;
pub use trust_anchor::TrustAnchor;
