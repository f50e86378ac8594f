// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SCN::DataIntegrationFlow` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::SCN::DataIntegrationFlow`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-scn-dataintegrationflow.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SCN::DataIntegrationFlow", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_time: String = "CreatedTime",
    last_modified_time: String = "LastModifiedTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("InstanceId", "Name"),
    create_only("InstanceId", "Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("scn:GetDataIntegrationFlow", "scn:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct DataIntegrationFlow {
    /// `InstanceId`, required: `ScnInstanceId`, exactly 36 characters, matching `^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-scn-dataintegrationflow.html#cfn-scn-dataintegrationflow-instanceid)
    #[formwork(
        name = "InstanceId", required, min_length = 36, max_length = 36,
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    pub instance_id: Prop<accepts::ScnInstanceId>,
    /// `Name`, required: text, 1 to 256 characters, matching `^[A-Za-z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-scn-dataintegrationflow.html#cfn-scn-dataintegrationflow-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256, pattern = "^[A-Za-z0-9-]+$")]
    pub name: Prop<String>,
    /// `Sources`, required: a list, 1 to 40 items; each `DataIntegrationFlowSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-scn-dataintegrationflow.html#cfn-scn-dataintegrationflow-sources)
    #[formwork(name = "Sources", required, min_items = 1, max_items = 40)]
    pub sources: Prop<Vec<DataIntegrationFlowSource>>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-scn-dataintegrationflow.html#cfn-scn-dataintegrationflow-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Target`, required: `DataIntegrationFlowTarget`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-scn-dataintegrationflow.html#cfn-scn-dataintegrationflow-target)
    #[formwork(name = "Target", required)]
    pub target: Prop<DataIntegrationFlowTarget>,
    /// `Transformation`, required: `DataIntegrationFlowTransformation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-scn-dataintegrationflow.html#cfn-scn-dataintegrationflow-transformation)
    #[formwork(name = "Transformation", required)]
    pub transformation: Prop<DataIntegrationFlowTransformation>,
}

/// An object within `AWS::SCN::DataIntegrationFlow`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataIntegrationFlowSource {
    /// `DatasetSource`: `DatasetSourceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataintegrationflow-dataintegrationflowsource.html#cfn-scn-dataintegrationflow-dataintegrationflowsource-datasetsource)
    #[formwork(name = "DatasetSource")]
    pub dataset_source: Prop<DatasetSourceConfiguration>,
    /// `S3Source`: `S3SourceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataintegrationflow-dataintegrationflowsource.html#cfn-scn-dataintegrationflow-dataintegrationflowsource-s3source)
    #[formwork(name = "S3Source")]
    pub s3_source: Prop<S3SourceConfiguration>,
    /// `SourceName`, required: text, 1 to 256 characters, matching `^[A-Za-z0-9_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataintegrationflow-dataintegrationflowsource.html#cfn-scn-dataintegrationflow-dataintegrationflowsource-sourcename)
    #[formwork(
        name = "SourceName", required, min_length = 1, max_length = 256,
        pattern = "^[A-Za-z0-9_]+$",
    )]
    pub source_name: Prop<String>,
    /// `SourceType`, required: `SourceType`. Variants: `S3`, `Dataset`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataintegrationflow-dataintegrationflowsource.html#cfn-scn-dataintegrationflow-dataintegrationflowsource-sourcetype)
    #[formwork(name = "SourceType", required)]
    pub source_type: Prop<SourceType>,
}

/// An object within `AWS::SCN::DataIntegrationFlow`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataIntegrationFlowTarget {
    /// `DatasetTarget`: `DatasetTargetConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataintegrationflow-dataintegrationflowtarget.html#cfn-scn-dataintegrationflow-dataintegrationflowtarget-datasettarget)
    #[formwork(name = "DatasetTarget")]
    pub dataset_target: Prop<DatasetTargetConfiguration>,
    /// `TargetType`, required: `TargetType`. Variants: `Dataset`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataintegrationflow-dataintegrationflowtarget.html#cfn-scn-dataintegrationflow-dataintegrationflowtarget-targettype)
    #[formwork(name = "TargetType", required)]
    pub target_type: Prop<TargetType>,
}

/// An object within `AWS::SCN::DataIntegrationFlow`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataIntegrationFlowTransformation {
    /// `SqlTransformation`: `SqlTransformationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataintegrationflow-dataintegrationflowtransformation.html#cfn-scn-dataintegrationflow-dataintegrationflowtransformation-sqltransformation)
    #[formwork(name = "SqlTransformation")]
    pub sql_transformation: Prop<SqlTransformationConfiguration>,
    /// `TransformationType`, required: `TransformationType`. Variants: `Sql`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataintegrationflow-dataintegrationflowtransformation.html#cfn-scn-dataintegrationflow-dataintegrationflowtransformation-transformationtype)
    #[formwork(name = "TransformationType", required)]
    pub transformation_type: Prop<TransformationType>,
}

/// An object within `AWS::SCN::DataIntegrationFlow`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatasetOptions {
    /// `DedupeRecords`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataintegrationflow-datasetoptions.html#cfn-scn-dataintegrationflow-datasetoptions-deduperecords)
    #[formwork(name = "DedupeRecords")]
    pub dedupe_records: Prop<bool>,
    /// `DedupeStrategy`: `DedupeStrategy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataintegrationflow-datasetoptions.html#cfn-scn-dataintegrationflow-datasetoptions-dedupestrategy)
    #[formwork(name = "DedupeStrategy")]
    pub dedupe_strategy: Prop<DedupeStrategy>,
    /// `LoadType`: `LoadType`. Variants: `Incremental`, `Replace`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataintegrationflow-datasetoptions.html#cfn-scn-dataintegrationflow-datasetoptions-loadtype)
    #[formwork(name = "LoadType")]
    pub load_type: Prop<LoadType>,
}

/// An object within `AWS::SCN::DataIntegrationFlow`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatasetSourceConfiguration {
    /// `DatasetIdentifier`, required: text, 1 to 1011 characters, matching `^[-_/A-Za-z0-9:]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataintegrationflow-datasetsourceconfiguration.html#cfn-scn-dataintegrationflow-datasetsourceconfiguration-datasetidentifier)
    #[formwork(
        name = "DatasetIdentifier", required, min_length = 1, max_length = 1011,
        pattern = "^[-_/A-Za-z0-9:]+$",
    )]
    pub dataset_identifier: Prop<String>,
    /// `Options`: `DatasetOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataintegrationflow-datasetsourceconfiguration.html#cfn-scn-dataintegrationflow-datasetsourceconfiguration-options)
    #[formwork(name = "Options")]
    pub options: Prop<DatasetOptions>,
}

/// An object within `AWS::SCN::DataIntegrationFlow`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatasetTargetConfiguration {
    /// `DatasetIdentifier`, required: text, 1 to 1011 characters, matching `^[-_/A-Za-z0-9:]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataintegrationflow-datasettargetconfiguration.html#cfn-scn-dataintegrationflow-datasettargetconfiguration-datasetidentifier)
    #[formwork(
        name = "DatasetIdentifier", required, min_length = 1, max_length = 1011,
        pattern = "^[-_/A-Za-z0-9:]+$",
    )]
    pub dataset_identifier: Prop<String>,
    /// `Options`: `DatasetOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataintegrationflow-datasettargetconfiguration.html#cfn-scn-dataintegrationflow-datasettargetconfiguration-options)
    #[formwork(name = "Options")]
    pub options: Prop<DatasetOptions>,
}

/// An object within `AWS::SCN::DataIntegrationFlow`.
#[derive(Property)]
#[non_exhaustive]
pub struct DedupeStrategy {
    /// `FieldPriority`: `FieldPriorityDedupeStrategyConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataintegrationflow-dedupestrategy.html#cfn-scn-dataintegrationflow-dedupestrategy-fieldpriority)
    #[formwork(name = "FieldPriority")]
    pub field_priority: Prop<FieldPriorityDedupeStrategyConfiguration>,
    /// `Type`, required: `DedupeStrategyType`. Variants: `FieldPriority`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataintegrationflow-dedupestrategy.html#cfn-scn-dataintegrationflow-dedupestrategy-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<DedupeStrategyType>,
}

/// The listed values of some text within `AWS::SCN::DataIntegrationFlow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DedupeStrategyType {
    /// `FIELD_PRIORITY`
    #[formwork(name = "FIELD_PRIORITY")]
    FieldPriority,
}

/// An object within `AWS::SCN::DataIntegrationFlow`.
#[derive(Property)]
#[non_exhaustive]
pub struct FieldPriorityDedupeField {
    /// `Name`, required: text, 1 to 100 characters, matching `^[a-z0-9_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataintegrationflow-fieldprioritydedupefield.html#cfn-scn-dataintegrationflow-fieldprioritydedupefield-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 100, pattern = "^[a-z0-9_]+$")]
    pub name: Prop<String>,
    /// `SortOrder`, required: `SortOrder`. Variants: `Asc`, `Desc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataintegrationflow-fieldprioritydedupefield.html#cfn-scn-dataintegrationflow-fieldprioritydedupefield-sortorder)
    #[formwork(name = "SortOrder", required)]
    pub sort_order: Prop<SortOrder>,
}

/// An object within `AWS::SCN::DataIntegrationFlow`.
#[derive(Property)]
#[non_exhaustive]
pub struct FieldPriorityDedupeStrategyConfiguration {
    /// `Fields`, required: a list, 1 to 10 items; each `FieldPriorityDedupeField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataintegrationflow-fieldprioritydedupestrategyconfiguration.html#cfn-scn-dataintegrationflow-fieldprioritydedupestrategyconfiguration-fields)
    #[formwork(name = "Fields", required, min_items = 1, max_items = 10)]
    pub fields: Prop<Vec<FieldPriorityDedupeField>>,
}

/// The listed values of some text within `AWS::SCN::DataIntegrationFlow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FileType {
    /// `CSV`
    #[formwork(name = "CSV")]
    Csv,
    /// `PARQUET`
    #[formwork(name = "PARQUET")]
    Parquet,
    /// `JSON`
    #[formwork(name = "JSON")]
    Json,
}

/// The listed values of some text within `AWS::SCN::DataIntegrationFlow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LoadType {
    /// `INCREMENTAL`
    #[formwork(name = "INCREMENTAL")]
    Incremental,
    /// `REPLACE`
    #[formwork(name = "REPLACE")]
    Replace,
}

/// An object within `AWS::SCN::DataIntegrationFlow`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Options {
    /// `FileType`: `FileType`. Variants: `Csv`, `Parquet`, `Json`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataintegrationflow-s3options.html#cfn-scn-dataintegrationflow-s3options-filetype)
    #[formwork(name = "FileType")]
    pub file_type: Prop<FileType>,
}

/// An object within `AWS::SCN::DataIntegrationFlow`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3SourceConfiguration {
    /// `BucketName`, required: `BucketName`, 3 to 63 characters, matching `^[a-z0-9][a-z0-9.-]*[a-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataintegrationflow-s3sourceconfiguration.html#cfn-scn-dataintegrationflow-s3sourceconfiguration-bucketname)
    #[formwork(
        name = "BucketName", required, min_length = 3, max_length = 63,
        pattern = "^[a-z0-9][a-z0-9.-]*[a-z0-9]$",
    )]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `Options`: `S3Options`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataintegrationflow-s3sourceconfiguration.html#cfn-scn-dataintegrationflow-s3sourceconfiguration-options)
    #[formwork(name = "Options")]
    pub options: Prop<S3Options>,
    /// `Prefix`, required: text, at most 700 characters, matching `^[/A-Za-z0-9._-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataintegrationflow-s3sourceconfiguration.html#cfn-scn-dataintegrationflow-s3sourceconfiguration-prefix)
    #[formwork(name = "Prefix", required, max_length = 700, pattern = "^[/A-Za-z0-9._-]+$")]
    pub prefix: Prop<String>,
}

/// The listed values of some text within `AWS::SCN::DataIntegrationFlow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SortOrder {
    /// `ASC`
    #[formwork(name = "ASC")]
    Asc,
    /// `DESC`
    #[formwork(name = "DESC")]
    Desc,
}

/// The listed values of some text within `AWS::SCN::DataIntegrationFlow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SourceType {
    /// `S3`
    #[formwork(name = "S3")]
    S3,
    /// `DATASET`
    #[formwork(name = "DATASET")]
    Dataset,
}

/// An object within `AWS::SCN::DataIntegrationFlow`.
#[derive(Property)]
#[non_exhaustive]
pub struct SqlTransformationConfiguration {
    /// `Query`, required: text, 1 to 65535 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataintegrationflow-sqltransformationconfiguration.html#cfn-scn-dataintegrationflow-sqltransformationconfiguration-query)
    #[formwork(name = "Query", required, min_length = 1, max_length = 65535)]
    pub query: Prop<String>,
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

/// The listed values of some text within `AWS::SCN::DataIntegrationFlow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TargetType {
    /// `DATASET`
    #[formwork(name = "DATASET")]
    Dataset,
}

/// The listed values of some text within `AWS::SCN::DataIntegrationFlow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TransformationType {
    /// `SQL`
    #[formwork(name = "SQL")]
    Sql,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}
