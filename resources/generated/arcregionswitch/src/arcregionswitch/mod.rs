// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::ARCRegionSwitch`.

pub mod plan;

pub use plan::Plan;
