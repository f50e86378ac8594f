// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::CodeBuild`.

pub mod fleet;
pub mod project;
pub mod report_group;
pub mod source_credential;

pub use fleet::Fleet;
pub use project::Project;
pub use report_group::ReportGroup;
pub use source_credential::SourceCredential;
