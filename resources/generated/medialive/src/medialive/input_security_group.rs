// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaLive::InputSecurityGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Map, Prop, Property, Resource};

/// `AWS::MediaLive::InputSecurityGroup`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-inputsecuritygroup.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::MediaLive::InputSecurityGroup",
    reference = kinds::MediaLiveInputSecurityGroupId,
)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::MediaLiveInputSecurityGroupId = "Id",
    inputs: Vec<String> = "Inputs",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::MediaLiveInputSecurityGroupId = Ref,
    accepts::SecurityGroupIdOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("medialive:DescribeInputSecurityGroup", "medialive:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct InputSecurityGroup {
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-inputsecuritygroup.html#cfn-medialive-inputsecuritygroup-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
    /// `WhitelistRules`: a list; each `InputWhitelistRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-inputsecuritygroup.html#cfn-medialive-inputsecuritygroup-whitelistrules)
    #[formwork(name = "WhitelistRules")]
    pub whitelist_rules: Prop<Vec<InputWhitelistRule>>,
}

/// An object within `AWS::MediaLive::InputSecurityGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputWhitelistRule {
    /// `Cidr`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-inputsecuritygroup-inputwhitelistrule.html#cfn-medialive-inputsecuritygroup-inputwhitelistrule-cidr)
    #[formwork(name = "Cidr")]
    pub cidr: Prop<String>,
}
