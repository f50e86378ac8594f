// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MemoryDB::MultiRegionCluster` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::cluster::Tag;
pub use super::cluster::TagBuilder;

/// `AWS::MemoryDB::MultiRegionCluster`.
///
/// `Ref` gives its `MultiRegionClusterName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-multiregioncluster.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::MemoryDB::MultiRegionCluster",
    reference = kinds::MemoryDbMultiRegionClusterName,
)]
#[formwork(attributes(
    arn: kinds::OtherArn = "ARN",
    multi_region_cluster_name: kinds::MemoryDbMultiRegionClusterName = "MultiRegionClusterName",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "ARN",
    kinds::MemoryDbMultiRegionClusterName = Ref,
    accepts::MemoryDbClusterNameOrSimilar = Ref,
    accepts::MemoryDbMultiRegionClusterName = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("MultiRegionClusterName"),
    create_only(
        "EngineVersion", "MultiRegionClusterNameSuffix", "MultiRegionParameterGroupName", "TLSEnabled",
    ),
    write_only("MultiRegionClusterNameSuffix", "UpdateStrategy"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("memorydb:DescribeMultiRegionClusters", "memorydb:ListTags"),
)]
#[non_exhaustive]
pub struct MultiRegionCluster {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-multiregioncluster.html#cfn-memorydb-multiregioncluster-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `Engine`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-multiregioncluster.html#cfn-memorydb-multiregioncluster-engine)
    #[formwork(name = "Engine")]
    pub engine: Prop<String>,
    /// `EngineVersion`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-multiregioncluster.html#cfn-memorydb-multiregioncluster-engineversion)
    #[formwork(name = "EngineVersion")]
    pub engine_version: Prop<String>,
    /// `MultiRegionClusterNameSuffix`: text, matching `[a-z][a-z0-9\-]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-multiregioncluster.html#cfn-memorydb-multiregioncluster-multiregionclusternamesuffix)
    #[formwork(name = "MultiRegionClusterNameSuffix", pattern = r"[a-z][a-z0-9\-]*")]
    pub multi_region_cluster_name_suffix: Prop<String>,
    /// `MultiRegionParameterGroupName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-multiregioncluster.html#cfn-memorydb-multiregioncluster-multiregionparametergroupname)
    #[formwork(name = "MultiRegionParameterGroupName")]
    pub multi_region_parameter_group_name: Prop<String>,
    /// `NodeType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-multiregioncluster.html#cfn-memorydb-multiregioncluster-nodetype)
    #[formwork(name = "NodeType", required)]
    pub node_type: Prop<String>,
    /// `NumShards`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-multiregioncluster.html#cfn-memorydb-multiregioncluster-numshards)
    #[formwork(name = "NumShards")]
    pub num_shards: Prop<i64>,
    /// `TLSEnabled`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-multiregioncluster.html#cfn-memorydb-multiregioncluster-tlsenabled)
    #[formwork(name = "TLSEnabled")]
    pub tls_enabled: Prop<bool>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-multiregioncluster.html#cfn-memorydb-multiregioncluster-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `UpdateStrategy`: `UpdateStrategy`. Variants: `Coordinated`, `Uncoordinated`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-multiregioncluster.html#cfn-memorydb-multiregioncluster-updatestrategy)
    #[formwork(name = "UpdateStrategy")]
    pub update_strategy: Prop<UpdateStrategy>,
}

/// The listed values of some text within `AWS::MemoryDB::MultiRegionCluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UpdateStrategy {
    /// `COORDINATED`
    #[formwork(name = "COORDINATED")]
    Coordinated,
    /// `UNCOORDINATED`
    #[formwork(name = "UNCOORDINATED")]
    Uncoordinated,
}
