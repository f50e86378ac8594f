// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SNS::TopicPolicy` and its property types.

use crate::accepts;
use formwork::{Json, Prop, Resource};

/// `AWS::SNS::TopicPolicy`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sns-topicpolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SNS::TopicPolicy")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(identifier("Id"))]
#[non_exhaustive]
pub struct TopicPolicy {
    /// `PolicyDocument`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sns-topicpolicy.html#cfn-sns-topicpolicy-policydocument)
    #[formwork(name = "PolicyDocument", required)]
    pub policy_document: Prop<Json>,
    /// `Topics`, required: a list; each `TopicArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sns-topicpolicy.html#cfn-sns-topicpolicy-topics)
    #[formwork(name = "Topics", required)]
    pub topics: Prop<Vec<accepts::TopicArn>>,
}
