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
    /// `CacheUsageLimits`: `CacheUsageLimits`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-serverlesscache.html#cfn-elasticache-serverlesscache-cacheusagelimits)
    #[formwork(name = "CacheUsageLimits")]
    pub cache_usage_limits: Prop<CacheUsageLimits>,
    /// `ConnectionType`: `ConnectionType`. Variants: `Public`, `Vpc`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-serverlesscache.html#cfn-elasticache-serverlesscache-connectiontype)
    #[formwork(name = "ConnectionType")]
    pub connection_type: Prop<ConnectionType>,
    /// `DailySnapshotTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-serverlesscache.html#cfn-elasticache-serverlesscache-dailysnapshottime)
    #[formwork(name = "DailySnapshotTime")]
    pub daily_snapshot_time: Prop<String>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-serverlesscache.html#cfn-elasticache-serverlesscache-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `Endpoint`: `Endpoint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-serverlesscache.html#cfn-elasticache-serverlesscache-endpoint)
    #[formwork(name = "Endpoint")]
    pub endpoint: Prop<Endpoint>,
    /// `Engine`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-serverlesscache.html#cfn-elasticache-serverlesscache-engine)
    #[formwork(name = "Engine", required)]
    pub engine: Prop<String>,
    /// `FinalSnapshotName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-serverlesscache.html#cfn-elasticache-serverlesscache-finalsnapshotname)
    #[formwork(name = "FinalSnapshotName")]
    pub final_snapshot_name: Prop<String>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-serverlesscache.html#cfn-elasticache-serverlesscache-kmskeyid)
    #[formwork(name = "KmsKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `MajorEngineVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-serverlesscache.html#cfn-elasticache-serverlesscache-majorengineversion)
    #[formwork(name = "MajorEngineVersion")]
    pub major_engine_version: Prop<String>,
    /// `NetworkType`: `NetworkType`. Variants: `DualStack`, `Ipv4`, `Ipv6`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-serverlesscache.html#cfn-elasticache-serverlesscache-networktype)
    #[formwork(name = "NetworkType")]
    pub network_type: Prop<NetworkType>,
    /// `ReaderEndpoint`: `Endpoint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-serverlesscache.html#cfn-elasticache-serverlesscache-readerendpoint)
    #[formwork(name = "ReaderEndpoint")]
    pub reader_endpoint: Prop<Endpoint>,
    /// `SecurityGroupIds`: a list without repeats; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-serverlesscache.html#cfn-elasticache-serverlesscache-securitygroupids)
    #[formwork(name = "SecurityGroupIds", unique_items)]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `ServerlessCacheName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-serverlesscache.html#cfn-elasticache-serverlesscache-serverlesscachename)
    #[formwork(name = "ServerlessCacheName", required)]
    pub serverless_cache_name: Prop<String>,
    /// `SnapshotArnsToRestore`: a list without repeats; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-serverlesscache.html#cfn-elasticache-serverlesscache-snapshotarnstorestore)
    #[formwork(name = "SnapshotArnsToRestore", unique_items)]
    pub snapshot_arns_to_restore: Prop<Vec<String>>,
    /// `SnapshotRetentionLimit`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-serverlesscache.html#cfn-elasticache-serverlesscache-snapshotretentionlimit)
    #[formwork(name = "SnapshotRetentionLimit")]
    pub snapshot_retention_limit: Prop<i64>,
    /// `SubnetIds`: a list without repeats; each `SubnetId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-serverlesscache.html#cfn-elasticache-serverlesscache-subnetids)
    #[formwork(name = "SubnetIds", unique_items)]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-serverlesscache.html#cfn-elasticache-serverlesscache-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `UserGroupId`: `ElastiCacheUserGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-serverlesscache.html#cfn-elasticache-serverlesscache-usergroupid)
    #[formwork(name = "UserGroupId")]
    pub user_group_id: Prop<accepts::ElastiCacheUserGroupId>,
}

/// An object within `AWS::ElastiCache::ServerlessCache`.
#[derive(Property)]
#[non_exhaustive]
pub struct CacheUsageLimits {
    /// `DataStorage`: `DataStorage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-serverlesscache-cacheusagelimits.html#cfn-elasticache-serverlesscache-cacheusagelimits-datastorage)
    #[formwork(name = "DataStorage")]
    pub data_storage: Prop<DataStorage>,
    /// `ECPUPerSecond`: `EcpuPerSecond`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-serverlesscache-cacheusagelimits.html#cfn-elasticache-serverlesscache-cacheusagelimits-ecpupersecond)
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
    /// `Maximum`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-serverlesscache-datastorage.html#cfn-elasticache-serverlesscache-datastorage-maximum)
    #[formwork(name = "Maximum")]
    pub maximum: Prop<i64>,
    /// `Minimum`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-serverlesscache-datastorage.html#cfn-elasticache-serverlesscache-datastorage-minimum)
    #[formwork(name = "Minimum")]
    pub minimum: Prop<i64>,
    /// `Unit`, required: `Unit`. Variants: `Gb`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-serverlesscache-datastorage.html#cfn-elasticache-serverlesscache-datastorage-unit)
    #[formwork(name = "Unit", required)]
    pub unit: Prop<Unit>,
}

/// An object within `AWS::ElastiCache::ServerlessCache`.
#[derive(Property)]
#[non_exhaustive]
pub struct EcpuPerSecond {
    /// `Maximum`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-serverlesscache-ecpupersecond.html#cfn-elasticache-serverlesscache-ecpupersecond-maximum)
    #[formwork(name = "Maximum")]
    pub maximum: Prop<i64>,
    /// `Minimum`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-serverlesscache-ecpupersecond.html#cfn-elasticache-serverlesscache-ecpupersecond-minimum)
    #[formwork(name = "Minimum")]
    pub minimum: Prop<i64>,
}

/// An object within `AWS::ElastiCache::ServerlessCache`.
#[derive(Property)]
#[non_exhaustive]
pub struct Endpoint {
    /// `Address`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-serverlesscache-endpoint.html#cfn-elasticache-serverlesscache-endpoint-address)
    #[formwork(name = "Address")]
    pub address: Prop<String>,
    /// `Port`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-serverlesscache-endpoint.html#cfn-elasticache-serverlesscache-endpoint-port)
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
