// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::CodeCommit`.

pub mod repository;

pub use repository::Repository;
