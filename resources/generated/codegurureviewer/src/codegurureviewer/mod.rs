// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::CodeGuruReviewer`.

pub mod repository_association;

pub use repository_association::RepositoryAssociation;
