// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::OpenSearchService`.

pub mod application;
pub mod domain;
pub mod replication_peer;

pub use application::Application;
pub use domain::Domain;
pub use replication_peer::ReplicationPeer;
