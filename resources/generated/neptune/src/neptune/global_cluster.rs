// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Neptune::GlobalCluster` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Resource};

pub use super::db_cluster::Tag;
pub use super::db_cluster::TagBuilder;

/// `AWS::Neptune::GlobalCluster`.
///
/// `Ref` gives its `GlobalClusterIdentifier`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-globalcluster.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Neptune::GlobalCluster", reference = kinds::NeptuneGlobalClusterId)]
#[formwork(attributes(
    global_cluster_identifier: kinds::NeptuneGlobalClusterId = Ref,
))]
#[formwork(stands_for(
    kinds::NeptuneGlobalClusterId = Ref,
    accepts::NeptuneGlobalClusterId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("GlobalClusterIdentifier"),
    physical_name("GlobalClusterIdentifier"),
    create_only(
        "Engine", "GlobalClusterIdentifier", "SourceDBClusterIdentifier", "StorageEncrypted",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-south-1", "ap-south-2",
        "ap-southeast-2", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "cn-north-1",
        "cn-northwest-1", "eu-north-1", "eu-south-1", "eu-west-3", "me-central-1", "mx-central-1",
        "sa-east-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("rds:DescribeGlobalClusters", "rds:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct GlobalCluster {
    /// `DeletionProtection`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-globalcluster.html#cfn-neptune-globalcluster-deletionprotection)
    #[formwork(name = "DeletionProtection")]
    pub deletion_protection: Prop<bool>,
    /// `Engine`: `Engine`. Variants: `Neptune`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-globalcluster.html#cfn-neptune-globalcluster-engine)
    #[formwork(name = "Engine")]
    pub engine: Prop<Engine>,
    /// `EngineVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-globalcluster.html#cfn-neptune-globalcluster-engineversion)
    #[formwork(name = "EngineVersion")]
    pub engine_version: Prop<String>,
    /// `GlobalClusterIdentifier`: text, 1 to 255 characters, matching `^[A-Za-z][0-9A-Za-z-:._]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-globalcluster.html#cfn-neptune-globalcluster-globalclusteridentifier)
    #[formwork(
        name = "GlobalClusterIdentifier", min_length = 1, max_length = 255,
        pattern = "^[A-Za-z][0-9A-Za-z-:._]*$",
    )]
    pub global_cluster_identifier: Prop<String>,
    /// `SourceDBClusterIdentifier`: `NeptuneDbClusterId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-globalcluster.html#cfn-neptune-globalcluster-sourcedbclusteridentifier)
    #[formwork(name = "SourceDBClusterIdentifier")]
    pub source_db_cluster_identifier: Prop<accepts::NeptuneDbClusterId>,
    /// `StorageEncrypted`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-globalcluster.html#cfn-neptune-globalcluster-storageencrypted)
    #[formwork(name = "StorageEncrypted")]
    pub storage_encrypted: Prop<bool>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-globalcluster.html#cfn-neptune-globalcluster-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Neptune::GlobalCluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Engine {
    /// `neptune`
    #[formwork(name = "neptune")]
    Neptune,
}
