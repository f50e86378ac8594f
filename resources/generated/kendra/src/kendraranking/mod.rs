// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::KendraRanking`.

pub mod execution_plan;

pub use execution_plan::ExecutionPlan;
