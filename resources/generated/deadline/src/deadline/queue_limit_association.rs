// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Deadline::QueueLimitAssociation` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::Deadline::QueueLimitAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-queuelimitassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Deadline::QueueLimitAssociation")]
#[formwork(
    identifier("FarmId", "LimitId", "QueueId"), physical_name("FarmId", "LimitId", "QueueId"),
    create_only("FarmId", "LimitId", "QueueId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "deadline:GetQueueLimitAssociation", "identitystore:ListGroupMembershipsForMember",
    ),
)]
#[non_exhaustive]
pub struct QueueLimitAssociation {
    /// `FarmId`, required: `DeadlineFarmId`, matching `^farm-[0-9a-f]{32}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-queuelimitassociation.html#cfn-deadline-queuelimitassociation-farmid)
    #[formwork(name = "FarmId", required, pattern = "^farm-[0-9a-f]{32}$")]
    pub farm_id: Prop<accepts::DeadlineFarmId>,
    /// `LimitId`, required: `DeadlineLimitId`, matching `^limit-[0-9a-f]{32}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-queuelimitassociation.html#cfn-deadline-queuelimitassociation-limitid)
    #[formwork(name = "LimitId", required, pattern = "^limit-[0-9a-f]{32}$")]
    pub limit_id: Prop<accepts::DeadlineLimitId>,
    /// `QueueId`, required: `DeadlineQueueId`, matching `^queue-[0-9a-f]{32}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-queuelimitassociation.html#cfn-deadline-queuelimitassociation-queueid)
    #[formwork(name = "QueueId", required, pattern = "^queue-[0-9a-f]{32}$")]
    pub queue_id: Prop<accepts::DeadlineQueueId>,
}
