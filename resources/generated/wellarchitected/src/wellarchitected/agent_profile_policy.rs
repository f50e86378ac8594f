// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WellArchitected::AgentProfilePolicy` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::WellArchitected::AgentProfilePolicy`.
///
/// `Ref` gives its `ProfileArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-agentprofilepolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::WellArchitected::AgentProfilePolicy")]
#[formwork(attributes(
    profile_arn: String = Ref,
))]
#[formwork(
    identifier("ProfileArn"), physical_name("ProfileArn"), create_only("ProfileArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("wellarchitected:GetAgentProfilePolicy"),
)]
#[non_exhaustive]
pub struct AgentProfilePolicy {
    /// `Policy`, required: text, 1 to 51200 characters, matching `^[\u0009\u000A\u000D\u0020-\u00FF]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-agentprofilepolicy.html#cfn-wellarchitected-agentprofilepolicy-policy)
    #[formwork(
        name = "Policy", required, min_length = 1, max_length = 51200,
        pattern = r"^[\u0009\u000A\u000D\u0020-\u00FF]+$",
    )]
    pub policy: Prop<String>,
    /// `ProfileArn`, required: `WellArchitectedProfileArn` or `WellArchitectedAgentOrganizationalProfileArn` or `WellArchitectedAgentProfileArn`, 1 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-agentprofilepolicy.html#cfn-wellarchitected-agentprofilepolicy-profilearn)
    #[formwork(
        name = "ProfileArn", required, min_length = 1, max_length = 2048,
        pattern = "^arn:aws([a-z0-9-]+)?:wellarchitected:[a-z0-9-]{6,64}:[0-9]{12}:agent-profile/[a-zA-Z0-9_-]+$",
    )]
    pub profile_arn: Prop<accepts::WellArchitectedProfileArnOrSimilar>,
}
