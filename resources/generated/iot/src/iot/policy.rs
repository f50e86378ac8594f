// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoT::Policy` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Resource};

pub use super::authorizer::Tag;
pub use super::authorizer::TagBuilder;

/// `AWS::IoT::Policy`.
///
/// `Ref` gives its `PolicyName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-policy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoT::Policy", reference = kinds::IotPolicyName)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
    policy_name: kinds::IotPolicyName = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::IotPolicyName = Ref,
    accepts::IotPolicyName = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"), physical_name("PolicyName"), create_only("PolicyName"),
    ref_properties("PolicyName"),
    read_permissions("iot:GetPolicy", "iot:ListTagsForResource", "kms:Decrypt"),
)]
#[non_exhaustive]
pub struct Policy {
    /// `PolicyDocument`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-policy.html#cfn-iot-policy-policydocument)
    #[formwork(name = "PolicyDocument", required)]
    pub policy_document: Prop<Json>,
    /// `PolicyName`: text, 1 to 128 characters, matching `^[\w+=,.@-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-policy.html#cfn-iot-policy-policyname)
    #[formwork(name = "PolicyName", min_length = 1, max_length = 128, pattern = r"^[\w+=,.@-]+$")]
    pub policy_name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-policy.html#cfn-iot-policy-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
