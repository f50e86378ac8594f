// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Personalize::DatasetGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::dataset::Tag;
pub use super::dataset::TagBuilder;

/// `AWS::Personalize::DatasetGroup`.
///
/// `Ref` gives its `DatasetGroupArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-datasetgroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Personalize::DatasetGroup", reference = kinds::PersonalizeDatasetGroupArn)]
#[formwork(attributes(
    dataset_group_arn: kinds::PersonalizeDatasetGroupArn = "DatasetGroupArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::PersonalizeDatasetGroupArn = Ref,
    accepts::PersonalizeDatasetGroupArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("DatasetGroupArn"),
    create_only("Domain", "KmsKeyArn", "Name", "RoleArn", "Tags"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("personalize:DescribeDatasetGroup", "personalize:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct DatasetGroup {
    /// `Domain`: `Domain`. Variants: `Ecommerce`, `VideoOnDemand`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-datasetgroup.html#cfn-personalize-datasetgroup-domain)
    #[formwork(name = "Domain")]
    pub domain: Prop<Domain>,
    /// `KmsKeyArn`: `KeyArn`, at most 2048 characters, matching `arn:aws.*:kms:.*:[0-9]{12}:key/.*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-datasetgroup.html#cfn-personalize-datasetgroup-kmskeyarn)
    #[formwork(name = "KmsKeyArn", max_length = 2048, pattern = "arn:aws.*:kms:.*:[0-9]{12}:key/.*")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `Name`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9\-_]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-datasetgroup.html#cfn-personalize-datasetgroup-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 63,
        pattern = r"^[a-zA-Z0-9][a-zA-Z0-9\-_]*",
    )]
    pub name: Prop<String>,
    /// `RoleArn`: `RoleArn`, at most 256 characters, matching `arn:([a-z\d-]+):iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-datasetgroup.html#cfn-personalize-datasetgroup-rolearn)
    #[formwork(
        name = "RoleArn", max_length = 256,
        pattern = r"arn:([a-z\d-]+):iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list, at most 50 items; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-datasetgroup.html#cfn-personalize-datasetgroup-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Personalize::DatasetGroup` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Domain {
    /// `ECOMMERCE`
    #[formwork(name = "ECOMMERCE")]
    Ecommerce,
    /// `VIDEO_ON_DEMAND`
    #[formwork(name = "VIDEO_ON_DEMAND")]
    VideoOnDemand,
}
