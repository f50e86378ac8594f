// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::VerifiedAccessGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::verified_access_endpoint::SseSpecification;
pub use super::application_status_check::Tag;
pub use super::application_status_check::TagBuilder;

/// `AWS::EC2::VerifiedAccessGroup`.
///
/// `Ref` gives its `VerifiedAccessGroupId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessgroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::VerifiedAccessGroup", reference = kinds::Ec2VerifiedAccessGroupId)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    last_updated_time: String = "LastUpdatedTime",
    owner: String = "Owner",
    verified_access_group_arn: kinds::OtherArn = "VerifiedAccessGroupArn",
    verified_access_group_id: kinds::Ec2VerifiedAccessGroupId = "VerifiedAccessGroupId",
))]
#[formwork(stands_for(
    AnyArn = "VerifiedAccessGroupArn",
    kinds::Ec2VerifiedAccessGroupId = Ref,
    accepts::Ec2VerifiedAccessGroupId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("VerifiedAccessGroupId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-2", "eu-west-3", "me-central-1", "mx-central-1",
    ),
    read_permissions(
        "ec2:DescribeVerifiedAccessGroups", "ec2:GetVerifiedAccessGroupPolicy", "ec2:DescribeTags",
        "kms:DescribeKey", "kms:Decrypt",
    ),
)]
#[non_exhaustive]
pub struct VerifiedAccessGroup {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessgroup.html#cfn-ec2-verifiedaccessgroup-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `PolicyDocument`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessgroup.html#cfn-ec2-verifiedaccessgroup-policydocument)
    #[formwork(name = "PolicyDocument")]
    pub policy_document: Prop<String>,
    /// `PolicyEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessgroup.html#cfn-ec2-verifiedaccessgroup-policyenabled)
    #[formwork(name = "PolicyEnabled")]
    pub policy_enabled: Prop<bool>,
    /// `SseSpecification`: `SseSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessgroup.html#cfn-ec2-verifiedaccessgroup-ssespecification)
    #[formwork(name = "SseSpecification")]
    pub sse_specification: Prop<SseSpecification>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessgroup.html#cfn-ec2-verifiedaccessgroup-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VerifiedAccessInstanceId`, required: `Ec2VerifiedAccessInstanceId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessgroup.html#cfn-ec2-verifiedaccessgroup-verifiedaccessinstanceid)
    #[formwork(name = "VerifiedAccessInstanceId", required)]
    pub verified_access_instance_id: Prop<accepts::Ec2VerifiedAccessInstanceId>,
}
