// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::CloudHSM`.

pub mod cluster;

pub use cluster::Cluster;
