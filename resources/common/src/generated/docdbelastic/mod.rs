// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::DocDBElastic`.

pub mod cluster;
pub mod cluster_snapshot;

pub use cluster::Cluster;
pub use cluster_snapshot::ClusterSnapshot;
