// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::LookoutEquipment`.

pub mod inference_scheduler;

pub use inference_scheduler::InferenceScheduler;
