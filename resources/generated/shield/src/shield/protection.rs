// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Shield::Protection` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

/// `AWS::Shield::Protection`.
///
/// `Ref` gives its `ProtectionArn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-shield-protection.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Shield::Protection", reference = kinds::OtherArn)]
#[formwork(attributes(
    protection_arn: kinds::OtherArn = "ProtectionArn",
    protection_id: kinds::OtherId = "ProtectionId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("ProtectionArn"),
    create_only("Name", "ResourceArn"),
    absent_from("ap-east-2", "cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("shield:DescribeProtection", "shield:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Protection {
    /// `ApplicationLayerAutomaticResponseConfiguration`: `ApplicationLayerAutomaticResponseConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-shield-protection.html#cfn-shield-protection-applicationlayerautomaticresponseconfiguration)
    #[formwork(name = "ApplicationLayerAutomaticResponseConfiguration")]
    pub application_layer_automatic_response_configuration: Prop<ApplicationLayerAutomaticResponseConfiguration>,
    /// `HealthCheckArns`: a list, at most 1 item; each an ARN, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-shield-protection.html#cfn-shield-protection-healthcheckarns)
    #[formwork(name = "HealthCheckArns", max_items = 1, items(min_length = 1, max_length = 2048))]
    pub health_check_arns: Prop<Vec<AnyArn>>,
    /// `Name`, required: text, 1 to 128 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-shield-protection.html#cfn-shield-protection-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128, pattern = r"[ a-zA-Z0-9_\.\-]*")]
    pub name: Prop<String>,
    /// `ResourceArn`, required: an ARN, 1 to 2048 characters, matching `^arn:aws[a-z\-]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-shield-protection.html#cfn-shield-protection-resourcearn)
    #[formwork(
        name = "ResourceArn", required, min_length = 1, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*",
    )]
    pub resource_arn: Prop<AnyArn>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-shield-protection.html#cfn-shield-protection-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum Action {
    /// `Count`: `Count`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-shield-protection-action.html#cfn-shield-protection-action-count)
    #[formwork(name = "Count")]
    Count(Token<Count>),
    /// `Block`: `Block`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-shield-protection-action.html#cfn-shield-protection-action-block)
    #[formwork(name = "Block")]
    Block(Token<Block>),
}

/// An object within `AWS::Shield::Protection`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApplicationLayerAutomaticResponseConfiguration {
    /// `Action`, required: `Action`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-shield-protection-applicationlayerautomaticresponseconfiguration.html#cfn-shield-protection-applicationlayerautomaticresponseconfiguration-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<Action>,
    /// `Status`, required: `ApplicationLayerAutomaticResponseConfigurationStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-shield-protection-applicationlayerautomaticresponseconfiguration.html#cfn-shield-protection-applicationlayerautomaticresponseconfiguration-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<ApplicationLayerAutomaticResponseConfigurationStatus>,
}

/// The listed values of some text within `AWS::Shield::Protection`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ApplicationLayerAutomaticResponseConfigurationStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::Shield::Protection`.
#[derive(Property)]
#[non_exhaustive]
pub struct Block {}

/// An object within `AWS::Shield::Protection`.
#[derive(Property)]
#[non_exhaustive]
pub struct Count {}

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
