// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::ODB`.

pub mod autonomous_database;
pub mod autonomous_database_backup;
pub mod cloud_autonomous_vm_cluster;
pub mod cloud_exadata_infrastructure;
pub mod cloud_vm_cluster;
pub mod odb_network;
pub mod odb_peering_connection;

pub use autonomous_database::AutonomousDatabase;
pub use autonomous_database_backup::AutonomousDatabaseBackup;
pub use cloud_autonomous_vm_cluster::CloudAutonomousVmCluster;
pub use cloud_exadata_infrastructure::CloudExadataInfrastructure;
pub use cloud_vm_cluster::CloudVmCluster;
pub use odb_network::OdbNetwork;
pub use odb_peering_connection::OdbPeeringConnection;
