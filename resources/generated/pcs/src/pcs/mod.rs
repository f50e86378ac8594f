// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::PCS`.

pub mod cluster;
pub mod compute_node_group;
pub mod queue;

pub use cluster::Cluster;
pub use compute_node_group::ComputeNodeGroup;
pub use queue::Queue;
