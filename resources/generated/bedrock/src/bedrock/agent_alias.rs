// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Bedrock::AgentAlias` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Map, Prop, Property, Resource};

/// `AWS::Bedrock::AgentAlias`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-agentalias.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Bedrock::AgentAlias")]
#[formwork(attributes(
    agent_alias_arn: kinds::BedrockAgentAliasArn = "AgentAliasArn",
    agent_alias_history_events: Json = "AgentAliasHistoryEvents",
    agent_alias_id: kinds::BedrockAgentAliasId = "AgentAliasId",
    agent_alias_status: String = "AgentAliasStatus",
    created_at: String = "CreatedAt",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "AgentAliasArn",
    kinds::BedrockAgentAliasArn = "AgentAliasArn",
    kinds::BedrockAgentAliasId = "AgentAliasId",
    accepts::BedrockAgentAliasArn = "AgentAliasArn",
    accepts::BedrockAgentArnOrBedrockAgentAliasArn = "AgentAliasArn",
    accepts::BedrockAgentIdOrBedrockAgentAliasId = "AgentAliasId",
))]
#[formwork(
    tags = "Tags", identifier("AgentId", "AgentAliasId"), create_only("AgentId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "il-central-1",
        "me-central-1", "mx-central-1", "us-west-1",
    ),
    read_permissions("bedrock:GetAgentAlias", "bedrock:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct AgentAlias {
    /// `AgentAliasName`, required: text, matching `^([0-9a-zA-Z][_-]?){1,100}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-agentalias.html#cfn-bedrock-agentalias-agentaliasname)
    #[formwork(name = "AgentAliasName", required, pattern = "^([0-9a-zA-Z][_-]?){1,100}$")]
    pub agent_alias_name: Prop<String>,
    /// `AgentId`, required: `BedrockAgentId` or `BedrockAgentAliasId`, matching `^[0-9a-zA-Z]{10}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-agentalias.html#cfn-bedrock-agentalias-agentid)
    #[formwork(name = "AgentId", required, pattern = "^[0-9a-zA-Z]{10}$")]
    pub agent_id: Prop<accepts::BedrockAgentIdOrBedrockAgentAliasId>,
    /// `Description`: text, 1 to 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-agentalias.html#cfn-bedrock-agentalias-description)
    #[formwork(name = "Description", min_length = 1, max_length = 200)]
    pub description: Prop<String>,
    /// `RoutingConfiguration`: a list, at most 1 item; each `AgentAliasRoutingConfigurationListItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-agentalias.html#cfn-bedrock-agentalias-routingconfiguration)
    #[formwork(name = "RoutingConfiguration", max_items = 1)]
    pub routing_configuration: Prop<Vec<AgentAliasRoutingConfigurationListItem>>,
    /// `Tags`: a map, keys matching `^[a-zA-Z0-9\s._:/=+@-]*$`; each text, at most 256 characters, matching `^[a-zA-Z0-9\s._:/=+@-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-agentalias.html#cfn-bedrock-agentalias-tags)
    #[formwork(
        name = "Tags", key_pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$",
        items(max_length = 256, pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$"),
    )]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::Bedrock::AgentAlias`.
#[derive(Property)]
#[non_exhaustive]
pub struct AgentAliasRoutingConfigurationListItem {
    /// `AgentVersion`, required: text, 1 to 5 characters, matching `^(DRAFT|[0-9]{0,4}[1-9][0-9]{0,4})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agentalias-agentaliasroutingconfigurationlistitem.html#cfn-bedrock-agentalias-agentaliasroutingconfigurationlistitem-agentversion)
    #[formwork(
        name = "AgentVersion", required, min_length = 1, max_length = 5,
        pattern = "^(DRAFT|[0-9]{0,4}[1-9][0-9]{0,4})$",
    )]
    pub agent_version: Prop<String>,
}
