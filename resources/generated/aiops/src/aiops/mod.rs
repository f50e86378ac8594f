// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::AIOps`.

pub mod investigation_group;

pub use investigation_group::InvestigationGroup;
