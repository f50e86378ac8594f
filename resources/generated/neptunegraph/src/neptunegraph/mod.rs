// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::NeptuneGraph`.

pub mod graph;
pub mod graph_snapshot;
pub mod private_graph_endpoint;

pub use graph::Graph;
pub use graph_snapshot::GraphSnapshot;
pub use private_graph_endpoint::PrivateGraphEndpoint;
