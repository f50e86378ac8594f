// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::DocDB`.

pub mod db_cluster;
pub mod db_cluster_parameter_group;
pub mod db_instance;
pub mod db_subnet_group;
pub mod event_subscription;
pub mod global_cluster;

pub use db_cluster::DbCluster;
pub use db_cluster_parameter_group::DbClusterParameterGroup;
pub use db_instance::DbInstance;
pub use db_subnet_group::DbSubnetGroup;
pub use event_subscription::EventSubscription;
pub use global_cluster::GlobalCluster;
