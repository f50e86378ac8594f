// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::DSQL`.

pub mod cluster;
pub mod stream;

pub use cluster::Cluster;
pub use stream::Stream;
