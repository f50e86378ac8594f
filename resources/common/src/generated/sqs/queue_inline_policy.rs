// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SQS::QueueInlinePolicy` and its property types.

use crate::accepts;
use formwork::{Json, Prop, Resource};

/// `AWS::SQS::QueueInlinePolicy`.
///
/// `Ref` gives its `Queue`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sqs-queueinlinepolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SQS::QueueInlinePolicy")]
#[formwork(attributes(
    queue: String = Ref,
))]
#[formwork(
    identifier("Queue"), physical_name("Queue"), create_only("Queue"),
    read_permissions("sqs:GetQueueAttributes", "sqs:GetQueueUrl"),
)]
#[non_exhaustive]
pub struct QueueInlinePolicy {
    /// `PolicyDocument`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sqs-queueinlinepolicy.html#cfn-sqs-queueinlinepolicy-policydocument)
    #[formwork(name = "PolicyDocument", required)]
    pub policy_document: Prop<Json>,
    /// `Queue`, required: `QueueUrl`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sqs-queueinlinepolicy.html#cfn-sqs-queueinlinepolicy-queue)
    #[formwork(name = "Queue", required)]
    pub queue: Prop<accepts::QueueUrl>,
}
