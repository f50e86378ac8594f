// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BedrockAgentCore::RuntimeEndpoint` and its property types.

use crate::kinds;
use formwork::{AnyArn, Map, Prop, Resource};

/// `AWS::BedrockAgentCore::RuntimeEndpoint`.
///
/// `Ref` gives its `AgentRuntimeEndpointArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-runtimeendpoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::BedrockAgentCore::RuntimeEndpoint", reference = kinds::OtherArn)]
#[formwork(attributes(
    agent_runtime_arn: String = "AgentRuntimeArn",
    agent_runtime_endpoint_arn: kinds::OtherArn = "AgentRuntimeEndpointArn",
    created_at: String = "CreatedAt",
    failure_reason: String = "FailureReason",
    id: kinds::OtherId = "Id",
    last_updated_at: String = "LastUpdatedAt",
    live_version: String = "LiveVersion",
    status: String = "Status",
    target_version: String = "TargetVersion",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("AgentRuntimeEndpointArn"), create_only("AgentRuntimeId", "Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "eu-central-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1",
    ),
    read_permissions(
        "bedrock-agentcore:GetAgentRuntime", "bedrock-agentcore:GetAgentRuntimeEndpoint",
        "bedrock-agentcore:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct RuntimeEndpoint {
    /// `AgentRuntimeId`, required: text, matching `^[a-zA-Z][a-zA-Z0-9_]{0,99}-[a-zA-Z0-9]{10}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-runtimeendpoint.html#cfn-bedrockagentcore-runtimeendpoint-agentruntimeid)
    #[formwork(name = "AgentRuntimeId", required, pattern = "^[a-zA-Z][a-zA-Z0-9_]{0,99}-[a-zA-Z0-9]{10}$")]
    pub agent_runtime_id: Prop<String>,
    /// `AgentRuntimeVersion`: text, matching `^([1-9][0-9]{0,4})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-runtimeendpoint.html#cfn-bedrockagentcore-runtimeendpoint-agentruntimeversion)
    #[formwork(name = "AgentRuntimeVersion", pattern = "^([1-9][0-9]{0,4})$")]
    pub agent_runtime_version: Prop<String>,
    /// `Description`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-runtimeendpoint.html#cfn-bedrockagentcore-runtimeendpoint-description)
    #[formwork(name = "Description", min_length = 1, max_length = 256)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 48 characters, matching `^[a-zA-Z][a-zA-Z0-9_]{0,47}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-runtimeendpoint.html#cfn-bedrockagentcore-runtimeendpoint-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 48,
        pattern = "^[a-zA-Z][a-zA-Z0-9_]{0,47}$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a map, keys matching `^[a-zA-Z0-9\s._:/=+@-]*$`; each text, at most 256 characters, matching `^[a-zA-Z0-9\s._:/=+@-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-runtimeendpoint.html#cfn-bedrockagentcore-runtimeendpoint-tags)
    #[formwork(
        name = "Tags", key_pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$",
        items(max_length = 256, pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$"),
    )]
    pub tags: Prop<Map<String>>,
}
