// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Translate`.

pub mod parallel_data;
pub mod terminology;

pub use parallel_data::ParallelData;
pub use terminology::Terminology;
