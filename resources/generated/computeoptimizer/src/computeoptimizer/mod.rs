// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::ComputeOptimizer`.

pub mod automation_rule;

pub use automation_rule::AutomationRule;
