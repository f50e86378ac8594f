// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::CodeGuruProfiler`.

pub mod profiling_group;

pub use profiling_group::ProfilingGroup;
