// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ElastiCache::ServerlessCacheSnapshot` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Property, Resource};

/// `AWS::ElastiCache::ServerlessCacheSnapshot`.
///
/// `Ref` gives its `ARN`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-serverlesscachesnapshot.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ElastiCache::ServerlessCacheSnapshot", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "ARN",
    bytes_used_for_cache: String = "BytesUsedForCache",
    create_time: String = "CreateTime",
    serverless_cache_configuration: Json = "ServerlessCacheConfiguration",
    snapshot_type: String = "SnapshotType",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("ARN"), physical_name("ServerlessCacheSnapshotName"),
    create_only("KmsKeyId", "ServerlessCacheName", "ServerlessCacheSnapshotName"),
    absent_from("me-central-1"),
    read_permissions(
        "elasticache:DescribeServerlessCacheSnapshots", "elasticache:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct ServerlessCacheSnapshot {
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, at most 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-serverlesscachesnapshot.html#cfn-elasticache-serverlesscachesnapshot-kmskeyid)
    #[formwork(name = "KmsKeyId", max_length = 2048)]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `ServerlessCacheName`, required: `ElastiCacheServerlessCacheName`, 1 to 255 characters, matching `^[a-z][a-z0-9]*(-[a-z0-9]+)*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-serverlesscachesnapshot.html#cfn-elasticache-serverlesscachesnapshot-serverlesscachename)
    #[formwork(
        name = "ServerlessCacheName", required, min_length = 1, max_length = 255,
        pattern = "^[a-z][a-z0-9]*(-[a-z0-9]+)*$",
    )]
    pub serverless_cache_name: Prop<accepts::ElastiCacheServerlessCacheName>,
    /// `ServerlessCacheSnapshotName`, required: text, 1 to 255 characters, matching `^[a-z][a-z0-9]*(-[a-z0-9]+)*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-serverlesscachesnapshot.html#cfn-elasticache-serverlesscachesnapshot-serverlesscachesnapshotname)
    #[formwork(
        name = "ServerlessCacheSnapshotName", required, min_length = 1, max_length = 255,
        pattern = "^[a-z][a-z0-9]*(-[a-z0-9]+)*$",
    )]
    pub serverless_cache_snapshot_name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-serverlesscachesnapshot.html#cfn-elasticache-serverlesscachesnapshot-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
