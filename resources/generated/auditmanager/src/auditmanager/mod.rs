// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::AuditManager`.

pub mod assessment;
pub mod assessment_framework;
pub mod control;

pub use assessment::Assessment;
pub use assessment_framework::AssessmentFramework;
pub use control::Control;
