// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Personalize::Dataset` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Personalize::Dataset`.
///
/// `Ref` gives its `DatasetArn`. Deleting it loses data or an identity. A replacement deletes the old
/// resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-dataset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Personalize::Dataset", reference = kinds::PersonalizeDatasetArn)]
#[formwork(attributes(
    dataset_arn: kinds::PersonalizeDatasetArn = "DatasetArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::PersonalizeDatasetArn = Ref,
    accepts::PersonalizeDatasetArn = Ref,
))]
#[formwork(
    stateful, delete_then_create, tags = "Tags", identifier("DatasetArn"),
    create_only("DatasetGroupArn", "DatasetType", "Name", "SchemaArn", "Tags"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "personalize:DescribeDataset", "personalize:ListTagsForResource",
        "personalize:ListDatasetImportJobs", "personalize:DescribeDatasetImportJob",
    ),
)]
#[non_exhaustive]
pub struct Dataset {
    /// `DatasetGroupArn`, required: `PersonalizeDatasetGroupArn`, at most 256 characters, matching `arn:([a-z\d-]+):personalize:.*:.*:.+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-dataset.html#cfn-personalize-dataset-datasetgrouparn)
    #[formwork(
        name = "DatasetGroupArn", required, max_length = 256,
        pattern = r"arn:([a-z\d-]+):personalize:.*:.*:.+",
    )]
    pub dataset_group_arn: Prop<accepts::PersonalizeDatasetGroupArn>,
    /// `DatasetImportJob`: `DatasetImportJob`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-dataset.html#cfn-personalize-dataset-datasetimportjob)
    #[formwork(name = "DatasetImportJob")]
    pub dataset_import_job: Prop<DatasetImportJob>,
    /// `DatasetType`, required: `DatasetType`. Variants: `Interactions`, `Items`, `Users`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-dataset.html#cfn-personalize-dataset-datasettype)
    #[formwork(name = "DatasetType", required)]
    pub dataset_type: Prop<DatasetType>,
    /// `Name`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9\-_]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-dataset.html#cfn-personalize-dataset-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 63,
        pattern = r"^[a-zA-Z0-9][a-zA-Z0-9\-_]*",
    )]
    pub name: Prop<String>,
    /// `SchemaArn`, required: `PersonalizeSchemaArn`, at most 256 characters, matching `arn:([a-z\d-]+):personalize:.*:.*:.+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-dataset.html#cfn-personalize-dataset-schemaarn)
    #[formwork(
        name = "SchemaArn", required, max_length = 256,
        pattern = r"arn:([a-z\d-]+):personalize:.*:.*:.+",
    )]
    pub schema_arn: Prop<accepts::PersonalizeSchemaArn>,
    /// `Tags`: a list, at most 50 items; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-dataset.html#cfn-personalize-dataset-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Personalize::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSource {
    /// `DataLocation`: text, at most 256 characters, matching `(s3|http|https)://.+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-dataset-datasource.html#cfn-personalize-dataset-datasource-datalocation)
    #[formwork(name = "DataLocation", max_length = 256, pattern = "(s3|http|https)://.+")]
    pub data_location: Prop<String>,
}

/// An object within `AWS::Personalize::Dataset`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatasetImportJob {
    /// `DataSource`: `DataSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-dataset-datasetimportjob.html#cfn-personalize-dataset-datasetimportjob-datasource)
    #[formwork(name = "DataSource")]
    pub data_source: Prop<DataSource>,
    /// `DatasetArn`: `PersonalizeDatasetArn`, at most 256 characters, matching `arn:([a-z\d-]+):personalize:.*:.*:.+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-dataset-datasetimportjob.html#cfn-personalize-dataset-datasetimportjob-datasetarn)
    #[formwork(name = "DatasetArn", max_length = 256, pattern = r"arn:([a-z\d-]+):personalize:.*:.*:.+")]
    pub dataset_arn: Prop<accepts::PersonalizeDatasetArn>,
    /// `DatasetImportJobArn`: an ARN, at most 256 characters, matching `arn:([a-z\d-]+):personalize:.*:.*:.+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-dataset-datasetimportjob.html#cfn-personalize-dataset-datasetimportjob-datasetimportjobarn)
    #[formwork(
        name = "DatasetImportJobArn", max_length = 256,
        pattern = r"arn:([a-z\d-]+):personalize:.*:.*:.+",
    )]
    pub dataset_import_job_arn: Prop<AnyArn>,
    /// `JobName`: text, 1 to 63 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9\-_]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-dataset-datasetimportjob.html#cfn-personalize-dataset-datasetimportjob-jobname)
    #[formwork(name = "JobName", min_length = 1, max_length = 63, pattern = r"^[a-zA-Z0-9][a-zA-Z0-9\-_]*")]
    pub job_name: Prop<String>,
    /// `RoleArn`: `RoleArn`, at most 256 characters, matching `arn:([a-z\d-]+):iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-dataset-datasetimportjob.html#cfn-personalize-dataset-datasetimportjob-rolearn)
    #[formwork(
        name = "RoleArn", max_length = 256,
        pattern = r"arn:([a-z\d-]+):iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// The listed values of some text within `AWS::Personalize::Dataset`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DatasetType {
    /// `Interactions`
    #[formwork(name = "Interactions")]
    Interactions,
    /// `Items`
    #[formwork(name = "Items")]
    Items,
    /// `Users`
    #[formwork(name = "Users")]
    Users,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^(?!aws:)[a-zA-Z+-=._:/]+$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = "^(?!aws:)[a-zA-Z+-=._:/]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
