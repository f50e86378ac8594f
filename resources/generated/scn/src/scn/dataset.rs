// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SCN::Dataset` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::data_integration_flow::Tag;
pub use super::data_integration_flow::TagBuilder;

/// `AWS::SCN::Dataset`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-scn-dataset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SCN::Dataset", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_time: String = "CreatedTime",
    last_modified_time: String = "LastModifiedTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), physical_name("InstanceId", "Namespace", "Name"),
    create_only("InstanceId", "Name", "Namespace", "PartitionSpec", "Schema"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("scn:GetDataLakeDataset", "scn:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Dataset {
    /// `Description`: text, 1 to 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-scn-dataset.html#cfn-scn-dataset-description)
    #[formwork(name = "Description", min_length = 1, max_length = 500)]
    pub description: Prop<String>,
    /// `InstanceId`, required: `ScnInstanceId`, exactly 36 characters, matching `^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-scn-dataset.html#cfn-scn-dataset-instanceid)
    #[formwork(
        name = "InstanceId", required, min_length = 36, max_length = 36,
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    pub instance_id: Prop<accepts::ScnInstanceId>,
    /// `Name`, required: text, 1 to 75 characters, matching `^[a-z0-9_]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-scn-dataset.html#cfn-scn-dataset-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 75, pattern = "^[a-z0-9_]+$")]
    pub name: Prop<String>,
    /// `Namespace`, required: text, 1 to 50 characters, matching `^[a-z0-9_]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-scn-dataset.html#cfn-scn-dataset-namespace)
    #[formwork(name = "Namespace", required, min_length = 1, max_length = 50, pattern = "^[a-z0-9_]+$")]
    pub namespace: Prop<String>,
    /// `PartitionSpec`: `PartitionSpec`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-scn-dataset.html#cfn-scn-dataset-partitionspec)
    #[formwork(name = "PartitionSpec")]
    pub partition_spec: Prop<PartitionSpec>,
    /// `Schema`: `Schema`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-scn-dataset.html#cfn-scn-dataset-schema)
    #[formwork(name = "Schema")]
    pub schema: Prop<Schema>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-scn-dataset.html#cfn-scn-dataset-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SCN::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataLakeDatasetPartitionField {
    /// `Name`, required: text, 1 to 100 characters, matching `^[a-z0-9_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataset-datalakedatasetpartitionfield.html#cfn-scn-dataset-datalakedatasetpartitionfield-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 100, pattern = "^[a-z0-9_]+$")]
    pub name: Prop<String>,
    /// `Transform`, required: `Transform`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataset-datalakedatasetpartitionfield.html#cfn-scn-dataset-datalakedatasetpartitionfield-transform)
    #[formwork(name = "Transform", required)]
    pub transform: Prop<Transform>,
}

/// An object within `AWS::SCN::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataLakeDatasetPrimaryKeyField {
    /// `Name`, required: text, 1 to 100 characters, matching `^[a-z0-9_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataset-datalakedatasetprimarykeyfield.html#cfn-scn-dataset-datalakedatasetprimarykeyfield-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 100, pattern = "^[a-z0-9_]+$")]
    pub name: Prop<String>,
}

/// An object within `AWS::SCN::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataLakeDatasetSchemaField {
    /// `IsRequired`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataset-datalakedatasetschemafield.html#cfn-scn-dataset-datalakedatasetschemafield-isrequired)
    #[formwork(name = "IsRequired", required)]
    pub is_required: Prop<bool>,
    /// `Name`, required: text, 1 to 100 characters, matching `^[a-z0-9_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataset-datalakedatasetschemafield.html#cfn-scn-dataset-datalakedatasetschemafield-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 100, pattern = "^[a-z0-9_]+$")]
    pub name: Prop<String>,
    /// `Type`, required: `DataLakeDatasetSchemaFieldType`. Variants: `Int`, `Double`, `String`, `Timestamp`, `Long`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataset-datalakedatasetschemafield.html#cfn-scn-dataset-datalakedatasetschemafield-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<DataLakeDatasetSchemaFieldType>,
}

/// The listed values of some text within `AWS::SCN::Dataset`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataLakeDatasetSchemaFieldType {
    /// `INT`
    #[formwork(name = "INT")]
    Int,
    /// `DOUBLE`
    #[formwork(name = "DOUBLE")]
    Double,
    /// `STRING`
    #[formwork(name = "STRING")]
    String,
    /// `TIMESTAMP`
    #[formwork(name = "TIMESTAMP")]
    Timestamp,
    /// `LONG`
    #[formwork(name = "LONG")]
    Long,
}

/// An object within `AWS::SCN::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct PartitionSpec {
    /// `Fields`, required: a list, 1 to 10 items; each `DataLakeDatasetPartitionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataset-partitionspec.html#cfn-scn-dataset-partitionspec-fields)
    #[formwork(name = "Fields", required, min_items = 1, max_items = 10)]
    pub fields: Prop<Vec<DataLakeDatasetPartitionField>>,
}

/// An object within `AWS::SCN::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct Schema {
    /// `Fields`, required: a list, 1 to 500 items; each `DataLakeDatasetSchemaField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataset-schema.html#cfn-scn-dataset-schema-fields)
    #[formwork(name = "Fields", required, min_items = 1, max_items = 500)]
    pub fields: Prop<Vec<DataLakeDatasetSchemaField>>,
    /// `Name`, required: text, 1 to 100 characters, matching `^[A-Za-z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataset-schema.html#cfn-scn-dataset-schema-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 100, pattern = "^[A-Za-z0-9]+$")]
    pub name: Prop<String>,
    /// `PrimaryKeys`: a list, 1 to 20 items; each `DataLakeDatasetPrimaryKeyField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataset-schema.html#cfn-scn-dataset-schema-primarykeys)
    #[formwork(name = "PrimaryKeys", min_items = 1, max_items = 20)]
    pub primary_keys: Prop<Vec<DataLakeDatasetPrimaryKeyField>>,
}

/// An object within `AWS::SCN::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct Transform {
    /// `Type`, required: `TransformType`. Variants: `Year`, `Month`, `Day`, `Hour`, `Identity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-scn-dataset-transform.html#cfn-scn-dataset-transform-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<TransformType>,
}

/// The listed values of some text within `AWS::SCN::Dataset`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TransformType {
    /// `YEAR`
    #[formwork(name = "YEAR")]
    Year,
    /// `MONTH`
    #[formwork(name = "MONTH")]
    Month,
    /// `DAY`
    #[formwork(name = "DAY")]
    Day,
    /// `HOUR`
    #[formwork(name = "HOUR")]
    Hour,
    /// `IDENTITY`
    #[formwork(name = "IDENTITY")]
    Identity,
}
