// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SNS::TopicInlinePolicy` and its property types.

use crate::accepts;
use formwork::{Json, Prop, Resource};

/// `AWS::SNS::TopicInlinePolicy`.
///
/// `Ref` gives its `TopicArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sns-topicinlinepolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SNS::TopicInlinePolicy")]
#[formwork(attributes(
    topic_arn: String = Ref,
))]
#[formwork(
    identifier("TopicArn"), physical_name("TopicArn"), create_only("TopicArn"),
    read_permissions("sns:GetTopicAttributes"),
)]
#[non_exhaustive]
pub struct TopicInlinePolicy {
    /// `PolicyDocument`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sns-topicinlinepolicy.html#cfn-sns-topicinlinepolicy-policydocument)
    #[formwork(name = "PolicyDocument", required)]
    pub policy_document: Prop<Json>,
    /// `TopicArn`, required: `TopicArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sns-topicinlinepolicy.html#cfn-sns-topicinlinepolicy-topicarn)
    #[formwork(name = "TopicArn", required)]
    pub topic_arn: Prop<accepts::TopicArn>,
}
