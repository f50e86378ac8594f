// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QuickSight::Customization` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::action_connector::Tag;
pub use super::action_connector::TagBuilder;

/// `AWS::QuickSight::Customization`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-customization.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QuickSight::Customization", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    aws_account_id: String = "AwsAccountId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("Namespace"), create_only("Namespace"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("quicksight:DescribeAccountCustomization", "quicksight:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Customization {
    /// `DefaultTheme`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-customization.html#cfn-quicksight-customization-defaulttheme)
    #[formwork(name = "DefaultTheme", required)]
    pub default_theme: Prop<String>,
    /// `Namespace`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9._-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-customization.html#cfn-quicksight-customization-namespace)
    #[formwork(
        name = "Namespace", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9._-]*$",
    )]
    pub namespace: Prop<String>,
    /// `Tags`: a list, 1 to 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-customization.html#cfn-quicksight-customization-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}
