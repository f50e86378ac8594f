// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ElastiCache::ServerlessCache` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::cache_cluster::NetworkType;
pub use super::global_replication_group::Tag;
pub use super::global_replication_group::TagBuilder;

/// `AWS::ElastiCache::ServerlessCache`.
///
/// `Ref` gives its `ServerlessCacheName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-serverlesscache.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::ElastiCache::ServerlessCache",
    reference = kinds::ElastiCacheServerlessCacheName,
)]
#[formwork(attributes(
    arn: kinds::OtherArn = "ARN",
    create_time: String = "CreateTime",
    endpoint_address: String = "Endpoint.Address",
    endpoint_port: String = "Endpoint.Port",
    full_engine_version: String = "FullEngineVersion",
    reader_endpoint_address: String = "ReaderEndpoint.Address",
    reader_endpoint_port: String = "ReaderEndpoint.Port",
    serverless_cache_name: kinds::ElastiCacheServerlessCacheName = Ref,
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "ARN",
    kinds::ElastiCacheServerlessCacheName = Ref,
    accepts::ElastiCacheServerlessCacheName = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("ServerlessCacheName"),
    physical_name("ServerlessCacheName"),
    create_only(
        "ConnectionType", "KmsKeyId", "NetworkType", "ServerlessCacheName", "SnapshotArnsToRestore",
        "SubnetIds",
    ),
    write_only("FinalSnapshotName", "SnapshotArnsToRestore"),
    read_permissions("elasticache:DescribeServerlessCaches", "elasticache:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ServerlessCache {
    /// `CacheUsageLimits`: `CacheUsageLimits`.
    #[formwork(name = "CacheUsageLimits")]
    pub cache_usage_limits: Prop<CacheUsageLimits>,
    /// `ConnectionType`: `ConnectionType`. A change replaces the resource.
    #[formwork(name = "ConnectionType")]
    pub connection_type: Prop<ConnectionType>,
    /// `DailySnapshotTime`: text.
    #[formwork(name = "DailySnapshotTime")]
    pub daily_snapshot_time: Prop<String>,
    /// `Description`: text.
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `Endpoint`: `Endpoint`.
    #[formwork(name = "Endpoint")]
    pub endpoint: Prop<Endpoint>,
    /// `Engine`, required: text.
    #[formwork(name = "Engine", required)]
    pub engine: Prop<String>,
    /// `FinalSnapshotName`: text.
    #[formwork(name = "FinalSnapshotName")]
    pub final_snapshot_name: Prop<String>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. A change replaces the resource.
    #[formwork(name = "KmsKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `MajorEngineVersion`: text.
    #[formwork(name = "MajorEngineVersion")]
    pub major_engine_version: Prop<String>,
    /// `NetworkType`: `NetworkType`. A change replaces the resource.
    #[formwork(name = "NetworkType")]
    pub network_type: Prop<NetworkType>,
    /// `ReaderEndpoint`: `Endpoint`.
    #[formwork(name = "ReaderEndpoint")]
    pub reader_endpoint: Prop<Endpoint>,
    /// `SecurityGroupIds`: a list without repeats; each `SecurityGroupId`.
    #[formwork(name = "SecurityGroupIds", unique_items)]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `ServerlessCacheName`, required: text. A change replaces the resource.
    #[formwork(name = "ServerlessCacheName", required)]
    pub serverless_cache_name: Prop<String>,
    /// `SnapshotArnsToRestore`: a list without repeats; each text. A change replaces the resource.
    #[formwork(name = "SnapshotArnsToRestore", unique_items)]
    pub snapshot_arns_to_restore: Prop<Vec<String>>,
    /// `SnapshotRetentionLimit`: an integer.
    #[formwork(name = "SnapshotRetentionLimit")]
    pub snapshot_retention_limit: Prop<i64>,
    /// `SubnetIds`: a list without repeats; each `SubnetId`. A change replaces the resource.
    #[formwork(name = "SubnetIds", unique_items)]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a list without repeats; each `Tag`.
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `UserGroupId`: `ElastiCacheUserGroupId`.
    #[formwork(name = "UserGroupId")]
    pub user_group_id: Prop<accepts::ElastiCacheUserGroupId>,
}

/// An object within `AWS::ElastiCache::ServerlessCache`.
#[derive(Property)]
#[non_exhaustive]
pub struct CacheUsageLimits {
    /// `DataStorage`: `DataStorage`.
    #[formwork(name = "DataStorage")]
    pub data_storage: Prop<DataStorage>,
    /// `ECPUPerSecond`: `EcpuPerSecond`.
    #[formwork(name = "ECPUPerSecond")]
    pub ecpu_per_second: Prop<EcpuPerSecond>,
}

/// The listed values of some text within `AWS::ElastiCache::ServerlessCache`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum ConnectionType {
    /// `public`
    #[formwork(name = "public")]
    Public,
    /// `vpc`
    #[formwork(name = "vpc")]
    Vpc,
}

/// An object within `AWS::ElastiCache::ServerlessCache`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataStorage {
    /// `Maximum`: an integer.
    #[formwork(name = "Maximum")]
    pub maximum: Prop<i64>,
    /// `Minimum`: an integer.
    #[formwork(name = "Minimum")]
    pub minimum: Prop<i64>,
    /// `Unit`, required: `Unit`.
    #[formwork(name = "Unit", required)]
    pub unit: Prop<Unit>,
}

/// An object within `AWS::ElastiCache::ServerlessCache`.
#[derive(Property)]
#[non_exhaustive]
pub struct EcpuPerSecond {
    /// `Maximum`: an integer.
    #[formwork(name = "Maximum")]
    pub maximum: Prop<i64>,
    /// `Minimum`: an integer.
    #[formwork(name = "Minimum")]
    pub minimum: Prop<i64>,
}

/// An object within `AWS::ElastiCache::ServerlessCache`.
#[derive(Property)]
#[non_exhaustive]
pub struct Endpoint {
    /// `Address`: text.
    #[formwork(name = "Address")]
    pub address: Prop<String>,
    /// `Port`: text.
    #[formwork(name = "Port")]
    pub port: Prop<String>,
}

/// The listed values of some text within `AWS::ElastiCache::ServerlessCache`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum Unit {
    /// `GB`
    #[formwork(name = "GB")]
    Gb,
}
