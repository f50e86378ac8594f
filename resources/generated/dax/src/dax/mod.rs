// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::DAX`.

pub mod cluster;
pub mod parameter_group;
pub mod subnet_group;

pub use cluster::Cluster;
pub use parameter_group::ParameterGroup;
pub use subnet_group::SubnetGroup;
