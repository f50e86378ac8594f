// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RDS::GlobalCluster` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Json, Prop, Resource};

pub use super::custom_db_engine_version::Tag;
pub use super::custom_db_engine_version::TagBuilder;

/// `AWS::RDS::GlobalCluster`.
///
/// Set at least one of `Engine`, `SourceDBClusterIdentifier`.
///
/// `Ref` gives its `GlobalClusterIdentifier`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-globalcluster.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RDS::GlobalCluster", reference = kinds::RdsGlobalClusterId)]
#[formwork(attributes(
    global_cluster_identifier: kinds::RdsGlobalClusterId = Ref,
    global_endpoint: Json = "GlobalEndpoint",
))]
#[formwork(stands_for(
    kinds::RdsGlobalClusterId = Ref,
    accepts::DocDbGlobalClusterIdOrArnOrRdsGlobalClusterId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("GlobalClusterIdentifier"),
    physical_name("GlobalClusterIdentifier"),
    create_only(
        "Engine", "GlobalClusterIdentifier", "SourceDBClusterIdentifier", "StorageEncrypted",
    ),
    absent_from("us-gov-east-1", "us-gov-west-1"),
    read_permissions("rds:DescribeGlobalClusters", "rds:ListTagsForResource"),
)]
#[formwork(at_least_one_of("Engine", "SourceDBClusterIdentifier"))]
#[non_exhaustive]
pub struct GlobalCluster {
    /// `DeletionProtection`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-globalcluster.html#cfn-rds-globalcluster-deletionprotection)
    #[formwork(name = "DeletionProtection")]
    pub deletion_protection: Prop<bool>,
    /// `Engine`: `Engine`. Variants: `Aurora`, `AuroraMysql`, `AuroraPostgresql`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-globalcluster.html#cfn-rds-globalcluster-engine)
    #[formwork(name = "Engine")]
    pub engine: Prop<Engine>,
    /// `EngineLifecycleSupport`: text. Known values: `open-source-rds-extended-support`, `open-source-rds-extended-support-disabled`. Default: `open-source-rds-extended-support`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-globalcluster.html#cfn-rds-globalcluster-enginelifecyclesupport)
    #[formwork(name = "EngineLifecycleSupport")]
    pub engine_lifecycle_support: Prop<String>,
    /// `EngineVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-globalcluster.html#cfn-rds-globalcluster-engineversion)
    #[formwork(name = "EngineVersion")]
    pub engine_version: Prop<String>,
    /// `GlobalClusterIdentifier`: text, 1 to 63 characters, matching `^[a-zA-Z]{1}(?:-?[a-zA-Z0-9]){0,62}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-globalcluster.html#cfn-rds-globalcluster-globalclusteridentifier)
    #[formwork(
        name = "GlobalClusterIdentifier", min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z]{1}(?:-?[a-zA-Z0-9]){0,62}$",
    )]
    pub global_cluster_identifier: Prop<String>,
    /// `SourceDBClusterIdentifier`: `DbClusterArn` or `DbClusterId` or `DocDbDbClusterId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-globalcluster.html#cfn-rds-globalcluster-sourcedbclusteridentifier)
    #[formwork(name = "SourceDBClusterIdentifier")]
    pub source_db_cluster_identifier: Prop<accepts::DbClusterArnOrIdOrDocDbDbClusterId>,
    /// `StorageEncrypted`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-globalcluster.html#cfn-rds-globalcluster-storageencrypted)
    #[formwork(name = "StorageEncrypted")]
    pub storage_encrypted: Prop<bool>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-globalcluster.html#cfn-rds-globalcluster-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::RDS::GlobalCluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Engine {
    /// `aurora`
    #[formwork(name = "aurora")]
    Aurora,
    /// `aurora-mysql`
    #[formwork(name = "aurora-mysql")]
    AuroraMysql,
    /// `aurora-postgresql`
    #[formwork(name = "aurora-postgresql")]
    AuroraPostgresql,
}
