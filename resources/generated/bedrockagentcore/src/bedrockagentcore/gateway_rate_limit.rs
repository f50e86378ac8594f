// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BedrockAgentCore::GatewayRateLimit` and its property types.

use crate::accepts;
use formwork::{Enum, Map, Prop, Property, Resource};

/// `AWS::BedrockAgentCore::GatewayRateLimit`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-gatewayratelimit.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::BedrockAgentCore::GatewayRateLimit")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(
    identifier("GatewayIdentifier", "RateLimitId"),
    physical_name("GatewayIdentifier", "RateLimitId"),
    create_only("DimensionKeys", "GatewayIdentifier", "RateLimitId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "eu-central-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1",
    ),
    read_permissions("bedrock-agentcore:GetGatewayRateLimit"),
)]
#[non_exhaustive]
pub struct GatewayRateLimit {
    /// `Description`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-gatewayratelimit.html#cfn-bedrockagentcore-gatewayratelimit-description)
    #[formwork(name = "Description", max_length = 512)]
    pub description: Prop<String>,
    /// `DimensionKeys`, required: a list, 1 to 10 items; each text, 1 to 80 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-gatewayratelimit.html#cfn-bedrockagentcore-gatewayratelimit-dimensionkeys)
    #[formwork(
        name = "DimensionKeys", required, min_items = 1, max_items = 10,
        items(min_length = 1, max_length = 80, pattern = r"^(targetName|toolName|qualifiedModelId|\$\.context\.iam\.principal|\$\.context\.iam\.sourceIdentity|\$\.context\.jwt\.[a-zA-Z_][a-zA-Z0-9_\-\.]{0,61}[a-zA-Z0-9_])$"),
    )]
    pub dimension_keys: Prop<Vec<String>>,
    /// `Entries`, required: a list, 1 to 1000 items; each `LimitEntry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-gatewayratelimit.html#cfn-bedrockagentcore-gatewayratelimit-entries)
    #[formwork(name = "Entries", required, min_items = 1, max_items = 1000)]
    pub entries: Prop<Vec<LimitEntry>>,
    /// `GatewayIdentifier`: `BedrockAgentCoreGatewayId` or `BedrockAgentCoreGatewayArn`, matching `^([0-9a-z][-]?){1,100}-[0-9a-z]{10}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-gatewayratelimit.html#cfn-bedrockagentcore-gatewayratelimit-gatewayidentifier)
    #[formwork(name = "GatewayIdentifier", pattern = "^([0-9a-z][-]?){1,100}-[0-9a-z]{10}$")]
    pub gateway_identifier: Prop<accepts::BedrockAgentCoreGatewayIdOrArn>,
    /// `RateLimitId`: text, 2 to 64 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9\-_\.]{0,62}[a-zA-Z0-9]$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-gatewayratelimit.html#cfn-bedrockagentcore-gatewayratelimit-ratelimitid)
    #[formwork(
        name = "RateLimitId", min_length = 2, max_length = 64,
        pattern = r"^[a-zA-Z0-9][a-zA-Z0-9\-_\.]{0,62}[a-zA-Z0-9]$",
    )]
    pub rate_limit_id: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::GatewayRateLimit`.
#[derive(Property)]
#[non_exhaustive]
pub struct LimitEntry {
    /// `Connections`: a list, exactly 1 item; each `RateConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayratelimit-limitentry.html#cfn-bedrockagentcore-gatewayratelimit-limitentry-connections)
    #[formwork(name = "Connections", min_items = 1, max_items = 1)]
    pub connections: Prop<Vec<RateConfig>>,
    /// `Dimensions`, required: a map, 1 to 10 items, keys matching a pattern; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayratelimit-limitentry.html#cfn-bedrockagentcore-gatewayratelimit-limitentry-dimensions)
    #[formwork(
        name = "Dimensions", required, min_items = 1, max_items = 10,
        key_pattern = r"^(targetName|toolName|qualifiedModelId|\$\.context\.iam\.principal|\$\.context\.iam\.sourceIdentity|\$\.context\.jwt\.[a-zA-Z_][a-zA-Z0-9_\-\.]{0,61}[a-zA-Z0-9_])$",
        items(min_length = 1, max_length = 256),
    )]
    pub dimensions: Prop<Map<String>>,
    /// `Requests`: a list, exactly 1 item; each `RateConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayratelimit-limitentry.html#cfn-bedrockagentcore-gatewayratelimit-limitentry-requests)
    #[formwork(name = "Requests", min_items = 1, max_items = 1)]
    pub requests: Prop<Vec<RateConfig>>,
    /// `Tokens`: a list, exactly 1 item; each `RateConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayratelimit-limitentry.html#cfn-bedrockagentcore-gatewayratelimit-limitentry-tokens)
    #[formwork(name = "Tokens", min_items = 1, max_items = 1)]
    pub tokens: Prop<Vec<RateConfig>>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::GatewayRateLimit`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Period {
    /// `second`
    #[formwork(name = "second")]
    Second,
    /// `minute`
    #[formwork(name = "minute")]
    Minute,
}

/// An object within `AWS::BedrockAgentCore::GatewayRateLimit`.
#[derive(Property)]
#[non_exhaustive]
pub struct RateConfig {
    /// `Period`, required: `Period`. Variants: `Second`, `Minute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayratelimit-rateconfig.html#cfn-bedrockagentcore-gatewayratelimit-rateconfig-period)
    #[formwork(name = "Period", required)]
    pub period: Prop<Period>,
    /// `Rate`, required: a number, 0 to 10000000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayratelimit-rateconfig.html#cfn-bedrockagentcore-gatewayratelimit-rateconfig-rate)
    #[formwork(name = "Rate", required, min = 0, max = 10000000)]
    pub rate: Prop<f64>,
}
