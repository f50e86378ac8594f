// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ControlTower::EnabledControl` and its property types.

use formwork::{AnyArn, Json, Prop, Property, Resource};

/// `AWS::ControlTower::EnabledControl`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-controltower-enabledcontrol.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ControlTower::EnabledControl")]
#[formwork(
    tags = "Tags", identifier("TargetIdentifier", "ControlIdentifier"),
    physical_name("TargetIdentifier", "ControlIdentifier"),
    create_only("ControlIdentifier", "TargetIdentifier"),
    absent_from("cn-north-1", "cn-northwest-1"),
    read_permissions(
        "controltower:ListEnabledControls", "controltower:GetEnabledControl",
        "controltower:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct EnabledControl {
    /// `ControlIdentifier`, required: an ARN, 20 to 2048 characters, matching `^arn:aws[0-9a-zA-Z_\-:\/]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-controltower-enabledcontrol.html#cfn-controltower-enabledcontrol-controlidentifier)
    #[formwork(
        name = "ControlIdentifier", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[0-9a-zA-Z_\-:\/]+$",
    )]
    pub control_identifier: Prop<AnyArn>,
    /// `Parameters`: a list, at least 1 item; each `EnabledControlParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-controltower-enabledcontrol.html#cfn-controltower-enabledcontrol-parameters)
    #[formwork(name = "Parameters", min_items = 1)]
    pub parameters: Prop<Vec<EnabledControlParameter>>,
    /// `Tags`: a list, 1 to 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-controltower-enabledcontrol.html#cfn-controltower-enabledcontrol-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetIdentifier`, required: an ARN, 20 to 2048 characters, matching `^arn:aws[0-9a-zA-Z_\-:\/]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-controltower-enabledcontrol.html#cfn-controltower-enabledcontrol-targetidentifier)
    #[formwork(
        name = "TargetIdentifier", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[0-9a-zA-Z_\-:\/]+$",
    )]
    pub target_identifier: Prop<AnyArn>,
}

/// An object within `AWS::ControlTower::EnabledControl`.
#[derive(Property)]
#[non_exhaustive]
pub struct EnabledControlParameter {
    /// `Key`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-controltower-enabledcontrol-enabledcontrolparameter.html#cfn-controltower-enabledcontrol-enabledcontrolparameter-key)
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-controltower-enabledcontrol-enabledcontrolparameter.html#cfn-controltower-enabledcontrol-enabledcontrolparameter-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<Json>,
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
