// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CleanRoomsML::TrainingDataset` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::configured_model_algorithm::Tag;
pub use super::configured_model_algorithm::TagBuilder;

/// `AWS::CleanRoomsML::TrainingDataset`.
///
/// `Ref` gives its `TrainingDatasetArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanroomsml-trainingdataset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CleanRoomsML::TrainingDataset", reference = kinds::OtherArn)]
#[formwork(attributes(
    status: String = "Status",
    training_dataset_arn: kinds::OtherArn = "TrainingDatasetArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("TrainingDatasetArn"),
    create_only("Description", "Name", "RoleArn", "TrainingData"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("cleanrooms-ml:GetTrainingDataset"),
)]
#[non_exhaustive]
pub struct TrainingDataset {
    /// `Description`: text, at most 255 characters, matching `^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t\r\n]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanroomsml-trainingdataset.html#cfn-cleanroomsml-trainingdataset-description)
    #[formwork(
        name = "Description", max_length = 255,
        pattern = r"^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t\r\n]*$",
    )]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 63 characters, matching `^(?!\s*$)[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanroomsml-trainingdataset.html#cfn-cleanroomsml-trainingdataset-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 63,
        pattern = r"^(?!\s*$)[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t]*$",
    )]
    pub name: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^arn:aws[-a-z]*:iam::[0-9]{12}:role/.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanroomsml-trainingdataset.html#cfn-cleanroomsml-trainingdataset-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 20, max_length = 2048,
        pattern = "^arn:aws[-a-z]*:iam::[0-9]{12}:role/.+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanroomsml-trainingdataset.html#cfn-cleanroomsml-trainingdataset-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TrainingData`, required: a list, exactly 1 item; each `Dataset`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanroomsml-trainingdataset.html#cfn-cleanroomsml-trainingdataset-trainingdata)
    #[formwork(name = "TrainingData", required, min_items = 1, max_items = 1)]
    pub training_data: Prop<Vec<Dataset>>,
}

/// An object within `AWS::CleanRoomsML::TrainingDataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct ColumnSchema {
    /// `ColumnName`, required: text, 1 to 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-trainingdataset-columnschema.html#cfn-cleanroomsml-trainingdataset-columnschema-columnname)
    #[formwork(
        name = "ColumnName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9_](([a-zA-Z0-9_ ]+-)*([a-zA-Z0-9_ ]+))?$",
    )]
    pub column_name: Prop<String>,
    /// `ColumnTypes`, required: a list, exactly 1 item; each `ColumnType`. Variants: `UserId`, `ItemId`, `Timestamp`, `CategoricalFeature`, `NumericalFeature`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-trainingdataset-columnschema.html#cfn-cleanroomsml-trainingdataset-columnschema-columntypes)
    #[formwork(name = "ColumnTypes", required, min_items = 1, max_items = 1)]
    pub column_types: Prop<Vec<ColumnType>>,
}

/// The listed values of some text within `AWS::CleanRoomsML::TrainingDataset`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ColumnType {
    /// `USER_ID`
    #[formwork(name = "USER_ID")]
    UserId,
    /// `ITEM_ID`
    #[formwork(name = "ITEM_ID")]
    ItemId,
    /// `TIMESTAMP`
    #[formwork(name = "TIMESTAMP")]
    Timestamp,
    /// `CATEGORICAL_FEATURE`
    #[formwork(name = "CATEGORICAL_FEATURE")]
    CategoricalFeature,
    /// `NUMERICAL_FEATURE`
    #[formwork(name = "NUMERICAL_FEATURE")]
    NumericalFeature,
}

/// An object within `AWS::CleanRoomsML::TrainingDataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSource {
    /// `GlueDataSource`, required: `GlueDataSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-trainingdataset-datasource.html#cfn-cleanroomsml-trainingdataset-datasource-gluedatasource)
    #[formwork(name = "GlueDataSource", required)]
    pub glue_data_source: Prop<GlueDataSource>,
}

/// An object within `AWS::CleanRoomsML::TrainingDataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct Dataset {
    /// `InputConfig`, required: `DatasetInputConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-trainingdataset-dataset.html#cfn-cleanroomsml-trainingdataset-dataset-inputconfig)
    #[formwork(name = "InputConfig", required)]
    pub input_config: Prop<DatasetInputConfig>,
    /// `Type`, required: `DatasetType`. Variants: `Interactions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-trainingdataset-dataset.html#cfn-cleanroomsml-trainingdataset-dataset-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<DatasetType>,
}

/// An object within `AWS::CleanRoomsML::TrainingDataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatasetInputConfig {
    /// `DataSource`, required: `DataSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-trainingdataset-datasetinputconfig.html#cfn-cleanroomsml-trainingdataset-datasetinputconfig-datasource)
    #[formwork(name = "DataSource", required)]
    pub data_source: Prop<DataSource>,
    /// `Schema`, required: a list, 1 to 100 items; each `ColumnSchema`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-trainingdataset-datasetinputconfig.html#cfn-cleanroomsml-trainingdataset-datasetinputconfig-schema)
    #[formwork(name = "Schema", required, min_items = 1, max_items = 100)]
    pub schema: Prop<Vec<ColumnSchema>>,
}

/// The listed values of some text within `AWS::CleanRoomsML::TrainingDataset`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DatasetType {
    /// `INTERACTIONS`
    #[formwork(name = "INTERACTIONS")]
    Interactions,
}

/// An object within `AWS::CleanRoomsML::TrainingDataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct GlueDataSource {
    /// `CatalogId`: text, exactly 12 characters, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-trainingdataset-gluedatasource.html#cfn-cleanroomsml-trainingdataset-gluedatasource-catalogid)
    #[formwork(name = "CatalogId", min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub catalog_id: Prop<String>,
    /// `DatabaseName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9_](([a-zA-Z0-9_]+-)*([a-zA-Z0-9_]+))?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-trainingdataset-gluedatasource.html#cfn-cleanroomsml-trainingdataset-gluedatasource-databasename)
    #[formwork(
        name = "DatabaseName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9_](([a-zA-Z0-9_]+-)*([a-zA-Z0-9_]+))?$",
    )]
    pub database_name: Prop<String>,
    /// `TableName`, required: text, 1 to 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-trainingdataset-gluedatasource.html#cfn-cleanroomsml-trainingdataset-gluedatasource-tablename)
    #[formwork(
        name = "TableName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9_](([a-zA-Z0-9_ ]+-)*([a-zA-Z0-9_ ]+))?$",
    )]
    pub table_name: Prop<String>,
}
