// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::RDS`.

pub mod cluster_snapshot;
pub mod custom_db_engine_version;
pub mod db_cluster;
pub mod db_cluster_endpoint;
pub mod db_cluster_parameter_group;
pub mod db_instance;
pub mod db_parameter_group;
pub mod db_proxy;
pub mod db_proxy_endpoint;
pub mod db_proxy_target_group;
pub mod db_security_group;
pub mod db_security_group_ingress;
pub mod db_shard_group;
pub mod db_snapshot;
pub mod db_subnet_group;
pub mod deployment;
pub mod event_subscription;
pub mod global_cluster;
pub mod integration;
pub mod option_group;

pub use cluster_snapshot::ClusterSnapshot;
pub use custom_db_engine_version::CustomDbEngineVersion;
pub use db_cluster::DbCluster;
pub use db_cluster_endpoint::DbClusterEndpoint;
pub use db_cluster_parameter_group::DbClusterParameterGroup;
pub use db_instance::DbInstance;
pub use db_parameter_group::DbParameterGroup;
pub use db_proxy::DbProxy;
pub use db_proxy_endpoint::DbProxyEndpoint;
pub use db_proxy_target_group::DbProxyTargetGroup;
pub use db_security_group::DbSecurityGroup;
pub use db_security_group_ingress::DbSecurityGroupIngress;
pub use db_shard_group::DbShardGroup;
pub use db_snapshot::DbSnapshot;
pub use db_subnet_group::DbSubnetGroup;
pub use deployment::Deployment;
pub use event_subscription::EventSubscription;
pub use global_cluster::GlobalCluster;
pub use integration::Integration;
pub use option_group::OptionGroup;
