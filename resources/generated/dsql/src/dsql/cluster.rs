// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DSQL::Cluster` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::DSQL::Cluster`.
///
/// `Ref` gives its `Identifier`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dsql-cluster.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DSQL::Cluster", reference = kinds::DsqlClusterId)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    encryption_details: Json = "EncryptionDetails",
    endpoint: String = "Endpoint",
    identifier: kinds::DsqlClusterId = "Identifier",
    policy_version: String = "PolicyVersion",
    resource_arn: String = "ResourceArn",
    status: String = "Status",
    vpc_endpoint: String = "VpcEndpoint",
    vpc_endpoint_service_name: String = "VpcEndpointServiceName",
))]
#[formwork(stands_for(
    kinds::DsqlClusterId = Ref,
    accepts::DsqlClusterId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Identifier"), create_only("Source"),
    write_only("KmsEncryptionKey", "Source"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1", "il-central-1",
        "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "dsql:GetCluster", "dsql:GetClusterPolicy", "dsql:GetVpcEndpointServiceName",
        "dsql:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Cluster {
    /// `DeletionProtectionEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dsql-cluster.html#cfn-dsql-cluster-deletionprotectionenabled)
    #[formwork(name = "DeletionProtectionEnabled")]
    pub deletion_protection_enabled: Prop<bool>,
    /// `KmsEncryptionKey`: text, 1 to 2048 characters, matching `^[a-zA-Z0-9:/_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dsql-cluster.html#cfn-dsql-cluster-kmsencryptionkey)
    #[formwork(
        name = "KmsEncryptionKey", min_length = 1, max_length = 2048,
        pattern = "^[a-zA-Z0-9:/_-]+$",
    )]
    pub kms_encryption_key: Prop<String>,
    /// `MetricGroups`: a list without repeats, at most 20 items; each `MetricGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dsql-cluster.html#cfn-dsql-cluster-metricgroups)
    #[formwork(name = "MetricGroups", max_items = 20, unique_items)]
    pub metric_groups: Prop<Vec<MetricGroup>>,
    /// `MultiRegionProperties`: `MultiRegionProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dsql-cluster.html#cfn-dsql-cluster-multiregionproperties)
    #[formwork(name = "MultiRegionProperties")]
    pub multi_region_properties: Prop<MultiRegionProperties>,
    /// `PolicyDocument`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dsql-cluster.html#cfn-dsql-cluster-policydocument)
    #[formwork(name = "PolicyDocument")]
    pub policy_document: Prop<String>,
    /// `RecoveryPeriodInDays`: an integer, 0 to 35, in days.
    #[formwork(name = "RecoveryPeriodInDays", min = 0, max = 35)]
    pub recovery_period_in_days: Prop<i64>,
    /// `Source`: `Source`. A change replaces the resource.
    #[formwork(name = "Source")]
    pub source: Prop<Source>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dsql-cluster.html#cfn-dsql-cluster-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::DSQL::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricGroup {
    /// `MetricGroup`, required: `MetricGroupMetricGroup`. Variants: `StatementStatistics`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dsql-cluster-metricgroup.html#cfn-dsql-cluster-metricgroup-metricgroup)
    #[formwork(name = "MetricGroup", required)]
    pub metric_group: Prop<MetricGroupMetricGroup>,
}

/// The listed values of some text within `AWS::DSQL::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MetricGroupMetricGroup {
    /// `STATEMENT_STATISTICS`
    #[formwork(name = "STATEMENT_STATISTICS")]
    StatementStatistics,
}

/// An object within `AWS::DSQL::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultiRegionProperties {
    /// `Clusters`: a list without repeats; each an ARN, matching `^arn:aws(-[^:]+)?:dsql:[a-z0-9-]{1,20}:[0-9]{12}:cluster/[a-z0-9]{26}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dsql-cluster-multiregionproperties.html#cfn-dsql-cluster-multiregionproperties-clusters)
    #[formwork(
        name = "Clusters", unique_items,
        items(pattern = "^arn:aws(-[^:]+)?:dsql:[a-z0-9-]{1,20}:[0-9]{12}:cluster/[a-z0-9]{26}$"),
    )]
    pub clusters: Prop<Vec<AnyArn>>,
    /// `WitnessRegion`: text, at most 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dsql-cluster-multiregionproperties.html#cfn-dsql-cluster-multiregionproperties-witnessregion)
    #[formwork(name = "WitnessRegion", max_length = 50)]
    pub witness_region: Prop<String>,
}

/// An object within `AWS::DSQL::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct PointInTimeSource {
    /// `SourceClusterIdentifier`, required: text.
    #[formwork(name = "SourceClusterIdentifier", required)]
    pub source_cluster_identifier: Prop<String>,
    /// `Target`, required: `PointInTimeTarget`.
    #[formwork(name = "Target", required)]
    pub target: Prop<PointInTimeTarget>,
}

/// An object within `AWS::DSQL::Cluster`.
///
/// Set exactly one of `Timespec`, `Timestamp`.
#[derive(Property)]
#[formwork(exactly_one_of("Timespec", "Timestamp"))]
#[non_exhaustive]
pub struct PointInTimeTarget {
    /// `Timespec`: `Timespec`.
    #[formwork(name = "Timespec")]
    pub timespec: Prop<Timespec>,
    /// `Timestamp`: text.
    #[formwork(name = "Timestamp")]
    pub timestamp: Prop<String>,
}

/// An object within `AWS::DSQL::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct Source {
    /// `PointInTime`, required: `PointInTimeSource`.
    #[formwork(name = "PointInTime", required)]
    pub point_in_time: Prop<PointInTimeSource>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 256)]
    pub value: Prop<String>,
}

/// An object within `AWS::DSQL::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct Timespec {
    /// `Nanoseconds`: an integer, 0 to 999999999. Default: `0`.
    #[formwork(name = "Nanoseconds", min = 0, max = 999999999)]
    pub nanoseconds: Prop<i64>,
    /// `Seconds`, required: an integer, 0 to 253402300799.
    #[formwork(name = "Seconds", required, min = 0, max = 253402300799)]
    pub seconds: Prop<i64>,
}
