// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Route53Profiles`.

pub mod profile;
pub mod profile_association;
pub mod profile_resource_association;

pub use profile::Profile;
pub use profile_association::ProfileAssociation;
pub use profile_resource_association::ProfileResourceAssociation;
