// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SQS::QueuePolicy` and its property types.

use crate::accepts;
use formwork::{Json, Prop, Resource};

/// `AWS::SQS::QueuePolicy`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sqs-queuepolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SQS::QueuePolicy")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(identifier("Id"))]
#[non_exhaustive]
pub struct QueuePolicy {
    /// `PolicyDocument`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sqs-queuepolicy.html#cfn-sqs-queuepolicy-policydocument)
    #[formwork(name = "PolicyDocument", required)]
    pub policy_document: Prop<Json>,
    /// `Queues`, required: a list; each `QueueUrl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sqs-queuepolicy.html#cfn-sqs-queuepolicy-queues)
    #[formwork(name = "Queues", required)]
    pub queues: Prop<Vec<accepts::QueueUrl>>,
}
