// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GameLift::Alias` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::GameLift::Alias`.
///
/// `Ref` gives its `AliasId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-alias.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::GameLift::Alias", reference = kinds::OtherId)]
#[formwork(attributes(
    alias_arn: kinds::OtherArn = "AliasArn",
    alias_id: kinds::OtherId = "AliasId",
))]
#[formwork(stands_for(
    AnyArn = "AliasArn",
))]
#[formwork(
    tags = "Tags", identifier("AliasId"),
    read_permissions("gamelift:DescribeAlias", "gamelift:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Alias {
    /// `Description`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-alias.html#cfn-gamelift-alias-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1024)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 1024 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-alias.html#cfn-gamelift-alias-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 1024, pattern = r".*\S.*")]
    pub name: Prop<String>,
    /// `RoutingStrategy`, required: `RoutingStrategy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-alias.html#cfn-gamelift-alias-routingstrategy)
    #[formwork(name = "RoutingStrategy", required)]
    pub routing_strategy: Prop<RoutingStrategy>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-alias.html#cfn-gamelift-alias-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::GameLift::Alias`.
///
/// Set at least one of `FleetId`, `Message`.
#[derive(Property)]
#[formwork(at_least_one_of("FleetId", "Message"))]
#[non_exhaustive]
pub struct RoutingStrategy {
    /// `FleetId`: text, 1 to 128 characters, matching `^[a-z]*fleet-[a-zA-Z0-9\-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-alias-routingstrategy.html#cfn-gamelift-alias-routingstrategy-fleetid)
    #[formwork(
        name = "FleetId", min_length = 1, max_length = 128,
        pattern = r"^[a-z]*fleet-[a-zA-Z0-9\-]+",
    )]
    pub fleet_id: Prop<String>,
    /// `Message`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-alias-routingstrategy.html#cfn-gamelift-alias-routingstrategy-message)
    #[formwork(name = "Message")]
    pub message: Prop<String>,
    /// `Type`, required: `RoutingStrategyType`. Variants: `Simple`, `Terminal`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-alias-routingstrategy.html#cfn-gamelift-alias-routingstrategy-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<RoutingStrategyType>,
}

/// The listed values of some text within `AWS::GameLift::Alias`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RoutingStrategyType {
    /// `SIMPLE`
    #[formwork(name = "SIMPLE")]
    Simple,
    /// `TERMINAL`
    #[formwork(name = "TERMINAL")]
    Terminal,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
