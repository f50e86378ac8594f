// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::CodeArtifact`.

pub mod domain;
pub mod package_group;
pub mod repository;

pub use domain::Domain;
pub use package_group::PackageGroup;
pub use repository::Repository;
