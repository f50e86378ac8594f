// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Rekognition::Dataset` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Rekognition::Dataset`.
///
/// `Ref` gives its `DatasetArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rekognition-dataset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Rekognition::Dataset", reference = kinds::OtherArn)]
#[formwork(attributes(
    dataset_arn: kinds::OtherArn = "DatasetArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("DatasetArn"), create_only("DatasetType", "ProjectArn"),
    write_only("ProjectArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("rekognition:DescribeDataset", "rekognition:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Dataset {
    /// `DatasetType`, required: `DatasetType`. Variants: `Train`, `Test`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rekognition-dataset.html#cfn-rekognition-dataset-datasettype)
    #[formwork(name = "DatasetType", required)]
    pub dataset_type: Prop<DatasetType>,
    /// `ProjectArn`: `RekognitionProjectArn`, 20 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rekognition-dataset.html#cfn-rekognition-dataset-projectarn)
    #[formwork(
        name = "ProjectArn", min_length = 20, max_length = 2048,
        pattern = r"^(^arn:[a-z\d-]+:rekognition:[a-z\d-]+:\d{12}:project\/[a-zA-Z0-9_.\-]{1,255}\/[0-9]+$)$",
    )]
    pub project_arn: Prop<accepts::RekognitionProjectArn>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rekognition-dataset.html#cfn-rekognition-dataset-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Rekognition::Dataset`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DatasetType {
    /// `TRAIN`
    #[formwork(name = "TRAIN")]
    Train,
    /// `TEST`
    #[formwork(name = "TEST")]
    Test,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^(?!aws:)[\p{L}\p{Z}\p{N}_.:/=+\-@]*$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^(?!aws:)[\p{L}\p{Z}\p{N}_.:/=+\-@]*$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub value: Prop<String>,
}
