// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Macie::CustomDataIdentifier` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::allow_list::Tag;
pub use super::allow_list::TagBuilder;

/// `AWS::Macie::CustomDataIdentifier`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-macie-customdataidentifier.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Macie::CustomDataIdentifier", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"),
    create_only(
        "Description", "IgnoreWords", "Keywords", "MaximumMatchDistance", "Name", "Regex",
    ),
    absent_from(
        "af-south-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-1", "eu-south-2", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("macie2:GetCustomDataIdentifier"),
)]
#[non_exhaustive]
pub struct CustomDataIdentifier {
    /// `Description`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-macie-customdataidentifier.html#cfn-macie-customdataidentifier-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `IgnoreWords`: a list; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-macie-customdataidentifier.html#cfn-macie-customdataidentifier-ignorewords)
    #[formwork(name = "IgnoreWords")]
    pub ignore_words: Prop<Vec<String>>,
    /// `Keywords`: a list; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-macie-customdataidentifier.html#cfn-macie-customdataidentifier-keywords)
    #[formwork(name = "Keywords")]
    pub keywords: Prop<Vec<String>>,
    /// `MaximumMatchDistance`: an integer. Default: `50`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-macie-customdataidentifier.html#cfn-macie-customdataidentifier-maximummatchdistance)
    #[formwork(name = "MaximumMatchDistance")]
    pub maximum_match_distance: Prop<i64>,
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-macie-customdataidentifier.html#cfn-macie-customdataidentifier-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Regex`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-macie-customdataidentifier.html#cfn-macie-customdataidentifier-regex)
    #[formwork(name = "Regex", required)]
    pub regex: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-macie-customdataidentifier.html#cfn-macie-customdataidentifier-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
