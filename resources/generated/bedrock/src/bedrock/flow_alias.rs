// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Bedrock::FlowAlias` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::Bedrock::FlowAlias`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-flowalias.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Bedrock::FlowAlias")]
#[formwork(attributes(
    arn: kinds::BedrockFlowAliasArn = "Arn",
    created_at: String = "CreatedAt",
    flow_id: String = "FlowId",
    id: kinds::OtherId = "Id",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::BedrockFlowAliasArn = "Arn",
    accepts::BedrockFlowArnOrBedrockFlowAliasArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Arn", "FlowArn"), create_only("FlowArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "il-central-1",
        "me-central-1", "mx-central-1", "us-west-1",
    ),
    read_permissions("bedrock:GetFlowAlias", "bedrock:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct FlowAlias {
    /// `ConcurrencyConfiguration`: `FlowAliasConcurrencyConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-flowalias.html#cfn-bedrock-flowalias-concurrencyconfiguration)
    #[formwork(name = "ConcurrencyConfiguration")]
    pub concurrency_configuration: Prop<FlowAliasConcurrencyConfiguration>,
    /// `Description`: text, 1 to 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-flowalias.html#cfn-bedrock-flowalias-description)
    #[formwork(name = "Description", min_length = 1, max_length = 200)]
    pub description: Prop<String>,
    /// `FlowArn`, required: `BedrockFlowArn` or `BedrockFlowAliasArn`, at most 2048 characters, matching `^arn:aws(-[^:]+)?:bedrock:[a-z0-9-]{1,20}:[0-9]{12}:flow/[0-9a-zA-Z]{10}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-flowalias.html#cfn-bedrock-flowalias-flowarn)
    #[formwork(
        name = "FlowArn", required, max_length = 2048,
        pattern = "^arn:aws(-[^:]+)?:bedrock:[a-z0-9-]{1,20}:[0-9]{12}:flow/[0-9a-zA-Z]{10}$",
    )]
    pub flow_arn: Prop<accepts::BedrockFlowArnOrBedrockFlowAliasArn>,
    /// `Name`, required: text, matching `^([0-9a-zA-Z][_-]?){1,100}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-flowalias.html#cfn-bedrock-flowalias-name)
    #[formwork(name = "Name", required, pattern = "^([0-9a-zA-Z][_-]?){1,100}$")]
    pub name: Prop<String>,
    /// `RoutingConfiguration`, required: a list, exactly 1 item; each `FlowAliasRoutingConfigurationListItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-flowalias.html#cfn-bedrock-flowalias-routingconfiguration)
    #[formwork(name = "RoutingConfiguration", required, min_items = 1, max_items = 1)]
    pub routing_configuration: Prop<Vec<FlowAliasRoutingConfigurationListItem>>,
    /// `Tags`: a map, keys matching `^[a-zA-Z0-9\s._:/=+@-]*$`; each text, at most 256 characters, matching `^[a-zA-Z0-9\s._:/=+@-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-flowalias.html#cfn-bedrock-flowalias-tags)
    #[formwork(
        name = "Tags", key_pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$",
        items(max_length = 256, pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$"),
    )]
    pub tags: Prop<Map<String>>,
}

/// The listed values of some text within `AWS::Bedrock::FlowAlias`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConcurrencyType {
    /// `Automatic`
    #[formwork(name = "Automatic")]
    Automatic,
    /// `Manual`
    #[formwork(name = "Manual")]
    Manual,
}

/// An object within `AWS::Bedrock::FlowAlias`.
#[derive(Property)]
#[non_exhaustive]
pub struct FlowAliasConcurrencyConfiguration {
    /// `MaxConcurrency`: a number, 1 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flowalias-flowaliasconcurrencyconfiguration.html#cfn-bedrock-flowalias-flowaliasconcurrencyconfiguration-maxconcurrency)
    #[formwork(name = "MaxConcurrency", min = 1, max = 100)]
    pub max_concurrency: Prop<f64>,
    /// `Type`, required: `ConcurrencyType`. Variants: `Automatic`, `Manual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flowalias-flowaliasconcurrencyconfiguration.html#cfn-bedrock-flowalias-flowaliasconcurrencyconfiguration-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ConcurrencyType>,
}

/// An object within `AWS::Bedrock::FlowAlias`.
#[derive(Property)]
#[non_exhaustive]
pub struct FlowAliasRoutingConfigurationListItem {
    /// `FlowVersion`: text, 1 to 5 characters, matching `^(DRAFT|[0-9]{0,4}[1-9][0-9]{0,4})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flowalias-flowaliasroutingconfigurationlistitem.html#cfn-bedrock-flowalias-flowaliasroutingconfigurationlistitem-flowversion)
    #[formwork(
        name = "FlowVersion", min_length = 1, max_length = 5,
        pattern = "^(DRAFT|[0-9]{0,4}[1-9][0-9]{0,4})$",
    )]
    pub flow_version: Prop<String>,
}
