// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::Grafana`.

pub mod workspace;

pub use workspace::Workspace;
