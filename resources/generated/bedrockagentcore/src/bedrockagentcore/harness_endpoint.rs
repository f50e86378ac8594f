// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BedrockAgentCore::HarnessEndpoint` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::harness::Tag;
pub use super::harness::TagBuilder;

/// `AWS::BedrockAgentCore::HarnessEndpoint`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-harnessendpoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::BedrockAgentCore::HarnessEndpoint", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    harness_name: String = "HarnessName",
    live_version: String = "LiveVersion",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("HarnessId", "EndpointName"),
    create_only("EndpointName", "HarnessId"), write_only("TargetVersion"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-west-1",
    ),
    read_permissions(
        "bedrock-agentcore:GetHarnessEndpoint", "bedrock-agentcore:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct HarnessEndpoint {
    /// `Description`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-harnessendpoint.html#cfn-bedrockagentcore-harnessendpoint-description)
    #[formwork(name = "Description", min_length = 1, max_length = 256)]
    pub description: Prop<String>,
    /// `EndpointName`, required: text, matching `^[a-zA-Z][a-zA-Z0-9_]{0,47}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-harnessendpoint.html#cfn-bedrockagentcore-harnessendpoint-endpointname)
    #[formwork(name = "EndpointName", required, pattern = "^[a-zA-Z][a-zA-Z0-9_]{0,47}$")]
    pub endpoint_name: Prop<String>,
    /// `HarnessId`, required: `BedrockAgentCoreHarnessId`, matching `^[a-zA-Z][a-zA-Z0-9_]{0,39}-[a-zA-Z0-9]{10}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-harnessendpoint.html#cfn-bedrockagentcore-harnessendpoint-harnessid)
    #[formwork(name = "HarnessId", required, pattern = "^[a-zA-Z][a-zA-Z0-9_]{0,39}-[a-zA-Z0-9]{10}$")]
    pub harness_id: Prop<accepts::BedrockAgentCoreHarnessId>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-harnessendpoint.html#cfn-bedrockagentcore-harnessendpoint-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetVersion`: text, 1 to 5 characters, matching `^([1-9][0-9]{0,4})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-harnessendpoint.html#cfn-bedrockagentcore-harnessendpoint-targetversion)
    #[formwork(name = "TargetVersion", min_length = 1, max_length = 5, pattern = "^([1-9][0-9]{0,4})$")]
    pub target_version: Prop<String>,
}
