// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Deadline::Limit` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::Deadline::Limit`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-limit.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Deadline::Limit")]
#[formwork(attributes(
    current_count: i64 = "CurrentCount",
    limit_id: kinds::DeadlineLimitId = "LimitId",
))]
#[formwork(stands_for(
    kinds::DeadlineLimitId = "LimitId",
    accepts::DeadlineLimitId = "LimitId",
))]
#[formwork(
    identifier("FarmId", "LimitId"), create_only("AmountRequirementName", "FarmId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "deadline:GetLimit", "kms:Decrypt", "identitystore:ListGroupMembershipsForMember",
    ),
)]
#[non_exhaustive]
pub struct Limit {
    /// `AmountRequirementName`, required: text, at most 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-limit.html#cfn-deadline-limit-amountrequirementname)
    #[formwork(name = "AmountRequirementName", required, max_length = 1024)]
    pub amount_requirement_name: Prop<String>,
    /// `Description`: text, at most 100 characters. Default: the empty string. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-limit.html#cfn-deadline-limit-description)
    #[formwork(name = "Description", max_length = 100)]
    pub description: Prop<String>,
    /// `DisplayName`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-limit.html#cfn-deadline-limit-displayname)
    #[formwork(name = "DisplayName", required, min_length = 1, max_length = 100)]
    pub display_name: Prop<String>,
    /// `FarmId`, required: `DeadlineFarmId`, matching `^farm-[0-9a-f]{32}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-limit.html#cfn-deadline-limit-farmid)
    #[formwork(name = "FarmId", required, pattern = "^farm-[0-9a-f]{32}$")]
    pub farm_id: Prop<accepts::DeadlineFarmId>,
    /// `MaxCount`, required: an integer, -1 to 2147483647. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-limit.html#cfn-deadline-limit-maxcount)
    #[formwork(name = "MaxCount", required, min = -1, max = 2147483647)]
    pub max_count: Prop<i64>,
}
