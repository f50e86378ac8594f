// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::FSx`.

pub mod backup;
pub mod cluster_peer;
pub mod data_repository_association;
pub mod file_cache;
pub mod file_system;
pub mod s3_access_point_attachment;
pub mod snapmirror_policy;
pub mod snapmirror_relationship;
pub mod snapshot;
pub mod snapshot_policy;
pub mod storage_virtual_machine;
pub mod storage_virtual_machine_peer;
pub mod volume;

pub use backup::Backup;
pub use cluster_peer::ClusterPeer;
pub use data_repository_association::DataRepositoryAssociation;
pub use file_cache::FileCache;
pub use file_system::FileSystem;
pub use s3_access_point_attachment::S3AccessPointAttachment;
pub use snapmirror_policy::SnapmirrorPolicy;
pub use snapmirror_relationship::SnapmirrorRelationship;
pub use snapshot::Snapshot;
pub use snapshot_policy::SnapshotPolicy;
pub use storage_virtual_machine::StorageVirtualMachine;
pub use storage_virtual_machine_peer::StorageVirtualMachinePeer;
pub use volume::Volume;
