// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Glue::TableOptimizer` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::Glue::TableOptimizer`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-tableoptimizer.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Glue::TableOptimizer")]
#[formwork(
    identifier("TableName", "DatabaseName", "Type", "CatalogId"),
    physical_name("TableName", "DatabaseName", "Type", "CatalogId"),
    create_only("CatalogId", "DatabaseName", "TableName", "Type"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-2", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("glue:GetTableOptimizer", "glue:GetTable"),
)]
#[non_exhaustive]
pub struct TableOptimizer {
    /// `CatalogId`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-tableoptimizer.html#cfn-glue-tableoptimizer-catalogid)
    #[formwork(name = "CatalogId", required, min_length = 1, max_length = 255)]
    pub catalog_id: Prop<String>,
    /// `DatabaseName`, required: `GlueDatabaseName`, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-tableoptimizer.html#cfn-glue-tableoptimizer-databasename)
    #[formwork(name = "DatabaseName", required, min_length = 1, max_length = 255)]
    pub database_name: Prop<accepts::GlueDatabaseName>,
    /// `TableName`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-tableoptimizer.html#cfn-glue-tableoptimizer-tablename)
    #[formwork(name = "TableName", required, min_length = 1, max_length = 255)]
    pub table_name: Prop<String>,
    /// `TableOptimizerConfiguration`, required: `TableOptimizerConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-tableoptimizer.html#cfn-glue-tableoptimizer-tableoptimizerconfiguration)
    #[formwork(name = "TableOptimizerConfiguration", required)]
    pub table_optimizer_configuration: Prop<TableOptimizerConfiguration>,
    /// `Type`, required: `TableOptimizerType`. Variants: `Compaction`, `OrphanFileDeletion`, `Retention`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-tableoptimizer.html#cfn-glue-tableoptimizer-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<TableOptimizerType>,
}

/// An object within `AWS::Glue::TableOptimizer`.
#[derive(Property)]
#[non_exhaustive]
pub struct CompactionConfiguration {
    /// `IcebergConfiguration`: `IcebergCompactionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-tableoptimizer-compactionconfiguration.html#cfn-glue-tableoptimizer-compactionconfiguration-icebergconfiguration)
    #[formwork(name = "IcebergConfiguration")]
    pub iceberg_configuration: Prop<IcebergCompactionConfiguration>,
}

/// An object within `AWS::Glue::TableOptimizer`.
#[derive(Property)]
#[non_exhaustive]
pub struct IcebergCompactionConfiguration {
    /// `DeleteFileThreshold`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-tableoptimizer-icebergcompactionconfiguration.html#cfn-glue-tableoptimizer-icebergcompactionconfiguration-deletefilethreshold)
    #[formwork(name = "DeleteFileThreshold")]
    pub delete_file_threshold: Prop<i64>,
    /// `MinInputFiles`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-tableoptimizer-icebergcompactionconfiguration.html#cfn-glue-tableoptimizer-icebergcompactionconfiguration-mininputfiles)
    #[formwork(name = "MinInputFiles")]
    pub min_input_files: Prop<i64>,
    /// `Strategy`: `Strategy`. Variants: `Binpack`, `Sort`, `ZOrder`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-tableoptimizer-icebergcompactionconfiguration.html#cfn-glue-tableoptimizer-icebergcompactionconfiguration-strategy)
    #[formwork(name = "Strategy")]
    pub strategy: Prop<Strategy>,
}

/// An object within `AWS::Glue::TableOptimizer`.
#[derive(Property)]
#[non_exhaustive]
pub struct IcebergConfiguration {
    /// `Location`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-tableoptimizer-icebergconfiguration.html#cfn-glue-tableoptimizer-icebergconfiguration-location)
    #[formwork(name = "Location")]
    pub location: Prop<String>,
    /// `OrphanFileRetentionPeriodInDays`: an integer, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-tableoptimizer-icebergconfiguration.html#cfn-glue-tableoptimizer-icebergconfiguration-orphanfileretentionperiodindays)
    #[formwork(name = "OrphanFileRetentionPeriodInDays")]
    pub orphan_file_retention_period_in_days: Prop<i64>,
}

/// An object within `AWS::Glue::TableOptimizer`.
#[derive(Property)]
#[non_exhaustive]
pub struct IcebergRetentionConfiguration {
    /// `CleanExpiredFiles`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-tableoptimizer-icebergretentionconfiguration.html#cfn-glue-tableoptimizer-icebergretentionconfiguration-cleanexpiredfiles)
    #[formwork(name = "CleanExpiredFiles")]
    pub clean_expired_files: Prop<bool>,
    /// `NumberOfSnapshotsToRetain`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-tableoptimizer-icebergretentionconfiguration.html#cfn-glue-tableoptimizer-icebergretentionconfiguration-numberofsnapshotstoretain)
    #[formwork(name = "NumberOfSnapshotsToRetain")]
    pub number_of_snapshots_to_retain: Prop<i64>,
    /// `SnapshotRetentionPeriodInDays`: an integer, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-tableoptimizer-icebergretentionconfiguration.html#cfn-glue-tableoptimizer-icebergretentionconfiguration-snapshotretentionperiodindays)
    #[formwork(name = "SnapshotRetentionPeriodInDays")]
    pub snapshot_retention_period_in_days: Prop<i64>,
}

/// An object within `AWS::Glue::TableOptimizer`.
#[derive(Property)]
#[non_exhaustive]
pub struct OrphanFileDeletionConfiguration {
    /// `IcebergConfiguration`: `IcebergConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-tableoptimizer-orphanfiledeletionconfiguration.html#cfn-glue-tableoptimizer-orphanfiledeletionconfiguration-icebergconfiguration)
    #[formwork(name = "IcebergConfiguration")]
    pub iceberg_configuration: Prop<IcebergConfiguration>,
}

/// An object within `AWS::Glue::TableOptimizer`.
#[derive(Property)]
#[non_exhaustive]
pub struct RetentionConfiguration {
    /// `IcebergConfiguration`: `IcebergRetentionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-tableoptimizer-retentionconfiguration.html#cfn-glue-tableoptimizer-retentionconfiguration-icebergconfiguration)
    #[formwork(name = "IcebergConfiguration")]
    pub iceberg_configuration: Prop<IcebergRetentionConfiguration>,
}

/// The listed values of some text within `AWS::Glue::TableOptimizer`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Strategy {
    /// `binpack`
    #[formwork(name = "binpack")]
    Binpack,
    /// `sort`
    #[formwork(name = "sort")]
    Sort,
    /// `z-order`
    #[formwork(name = "z-order")]
    ZOrder,
}

/// An object within `AWS::Glue::TableOptimizer`.
#[derive(Property)]
#[non_exhaustive]
pub struct TableOptimizerConfiguration {
    /// `CompactionConfiguration`: `CompactionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-tableoptimizer-tableoptimizerconfiguration.html#cfn-glue-tableoptimizer-tableoptimizerconfiguration-compactionconfiguration)
    #[formwork(name = "CompactionConfiguration")]
    pub compaction_configuration: Prop<CompactionConfiguration>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-tableoptimizer-tableoptimizerconfiguration.html#cfn-glue-tableoptimizer-tableoptimizerconfiguration-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `OrphanFileDeletionConfiguration`: `OrphanFileDeletionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-tableoptimizer-tableoptimizerconfiguration.html#cfn-glue-tableoptimizer-tableoptimizerconfiguration-orphanfiledeletionconfiguration)
    #[formwork(name = "OrphanFileDeletionConfiguration")]
    pub orphan_file_deletion_configuration: Prop<OrphanFileDeletionConfiguration>,
    /// `RetentionConfiguration`: `RetentionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-tableoptimizer-tableoptimizerconfiguration.html#cfn-glue-tableoptimizer-tableoptimizerconfiguration-retentionconfiguration)
    #[formwork(name = "RetentionConfiguration")]
    pub retention_configuration: Prop<RetentionConfiguration>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-tableoptimizer-tableoptimizerconfiguration.html#cfn-glue-tableoptimizer-tableoptimizerconfiguration-rolearn)
    #[formwork(name = "RoleArn", required, min_length = 20, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `VpcConfiguration`: `VpcConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-tableoptimizer-tableoptimizerconfiguration.html#cfn-glue-tableoptimizer-tableoptimizerconfiguration-vpcconfiguration)
    #[formwork(name = "VpcConfiguration")]
    pub vpc_configuration: Prop<VpcConfiguration>,
}

/// The listed values of some text within `AWS::Glue::TableOptimizer`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TableOptimizerType {
    /// `compaction`
    #[formwork(name = "compaction")]
    Compaction,
    /// `orphan_file_deletion`
    #[formwork(name = "orphan_file_deletion")]
    OrphanFileDeletion,
    /// `retention`
    #[formwork(name = "retention")]
    Retention,
}

/// An object within `AWS::Glue::TableOptimizer`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcConfiguration {
    /// `GlueConnectionName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-tableoptimizer-vpcconfiguration.html#cfn-glue-tableoptimizer-vpcconfiguration-glueconnectionname)
    #[formwork(name = "GlueConnectionName")]
    pub glue_connection_name: Prop<String>,
}
