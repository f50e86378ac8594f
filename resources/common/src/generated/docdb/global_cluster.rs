// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DocDB::GlobalCluster` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::DocDB::GlobalCluster`.
///
/// Set exactly one of `Engine`, `SourceDBClusterIdentifier`.
///
/// `Ref` gives its `GlobalClusterIdentifier`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-globalcluster.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DocDB::GlobalCluster", reference = kinds::DocDbGlobalClusterId)]
#[formwork(attributes(
    global_cluster_arn: kinds::DocDbGlobalClusterArn = "GlobalClusterArn",
    global_cluster_identifier: kinds::DocDbGlobalClusterId = Ref,
    global_cluster_resource_id: String = "GlobalClusterResourceId",
))]
#[formwork(stands_for(
    AnyArn = "GlobalClusterArn",
    kinds::DocDbGlobalClusterArn = "GlobalClusterArn",
    kinds::DocDbGlobalClusterId = Ref,
    accepts::DocDbGlobalClusterIdOrArnOrRdsGlobalClusterId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("GlobalClusterIdentifier"),
    physical_name("GlobalClusterIdentifier"),
    create_only(
        "Engine", "EngineVersion", "GlobalClusterIdentifier", "SourceDBClusterIdentifier",
        "StorageEncrypted",
    ),
    write_only("SourceDBClusterIdentifier"),
    absent_from("cn-north-1", "cn-northwest-1", "eu-south-1", "sa-east-1", "us-west-1"),
    read_permissions("rds:DescribeGlobalClusters", "rds:ListTagsForResource"),
)]
#[formwork(exactly_one_of("Engine", "SourceDBClusterIdentifier"))]
#[non_exhaustive]
pub struct GlobalCluster {
    /// `DeletionProtection`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-globalcluster.html#cfn-docdb-globalcluster-deletionprotection)
    #[formwork(name = "DeletionProtection")]
    pub deletion_protection: Prop<bool>,
    /// `Engine`: `Engine`. Variants: `Docdb`. Default: `docdb`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-globalcluster.html#cfn-docdb-globalcluster-engine)
    #[formwork(name = "Engine")]
    pub engine: Prop<Engine>,
    /// `EngineVersion`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-globalcluster.html#cfn-docdb-globalcluster-engineversion)
    #[formwork(name = "EngineVersion")]
    pub engine_version: Prop<String>,
    /// `GlobalClusterIdentifier`, required: text, 1 to 63 characters, matching `^[a-zA-Z]{1}(?:-?[a-zA-Z0-9]){0,62}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-globalcluster.html#cfn-docdb-globalcluster-globalclusteridentifier)
    #[formwork(
        name = "GlobalClusterIdentifier", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z]{1}(?:-?[a-zA-Z0-9]){0,62}$",
    )]
    pub global_cluster_identifier: Prop<String>,
    /// `SourceDBClusterIdentifier`: `DbClusterArn` or `DbClusterId` or `DocDbDbClusterId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-globalcluster.html#cfn-docdb-globalcluster-sourcedbclusteridentifier)
    #[formwork(name = "SourceDBClusterIdentifier")]
    pub source_db_cluster_identifier: Prop<accepts::DbClusterArnOrIdOrDocDbDbClusterId>,
    /// `StorageEncrypted`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-globalcluster.html#cfn-docdb-globalcluster-storageencrypted)
    #[formwork(name = "StorageEncrypted")]
    pub storage_encrypted: Prop<bool>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-globalcluster.html#cfn-docdb-globalcluster-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::DocDB::GlobalCluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Engine {
    /// `docdb`
    #[formwork(name = "docdb")]
    Docdb,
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
