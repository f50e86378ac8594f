// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::AccessAnalyzer`.

pub mod analyzer;
pub mod archive_rule;

pub use analyzer::Analyzer;
pub use archive_rule::ArchiveRule;
