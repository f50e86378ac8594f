// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::CodeStar`.

pub mod git_hub_repository;

pub use git_hub_repository::GitHubRepository;
