// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Personalize::Filter` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::campaign::Tag;
pub use super::campaign::TagBuilder;

/// `AWS::Personalize::Filter`.
///
/// `Ref` gives its `FilterArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-filter.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Personalize::Filter", reference = kinds::OtherArn)]
#[formwork(attributes(
    creation_date_time: String = "CreationDateTime",
    filter_arn: kinds::OtherArn = "FilterArn",
    last_updated_date_time: String = "LastUpdatedDateTime",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("FilterArn"),
    create_only("DatasetGroupArn", "FilterExpression", "Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("personalize:DescribeFilter", "personalize:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Filter {
    /// `DatasetGroupArn`, required: `PersonalizeDatasetGroupArn`, at most 256 characters, matching `arn:([a-z\d-]+):personalize:.*:.*:.+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-filter.html#cfn-personalize-filter-datasetgrouparn)
    #[formwork(
        name = "DatasetGroupArn", required, max_length = 256,
        pattern = r"arn:([a-z\d-]+):personalize:.*:.*:.+",
    )]
    pub dataset_group_arn: Prop<accepts::PersonalizeDatasetGroupArn>,
    /// `FilterExpression`, required: text, 1 to 2500 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-filter.html#cfn-personalize-filter-filterexpression)
    #[formwork(name = "FilterExpression", required, min_length = 1, max_length = 2500)]
    pub filter_expression: Prop<String>,
    /// `Name`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9\-_]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-filter.html#cfn-personalize-filter-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 63,
        pattern = r"^[a-zA-Z0-9][a-zA-Z0-9\-_]*$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-filter.html#cfn-personalize-filter-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
