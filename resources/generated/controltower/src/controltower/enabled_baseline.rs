// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ControlTower::EnabledBaseline` and its property types.

use crate::kinds;
use formwork::{AnyArn, Json, Prop, Property, Resource};

/// `AWS::ControlTower::EnabledBaseline`.
///
/// `Ref` gives its `EnabledBaselineIdentifier`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-controltower-enabledbaseline.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ControlTower::EnabledBaseline", reference = kinds::OtherArn)]
#[formwork(attributes(
    enabled_baseline_identifier: kinds::OtherArn = "EnabledBaselineIdentifier",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("EnabledBaselineIdentifier"),
    create_only("BaselineIdentifier", "TargetIdentifier"),
    absent_from("cn-north-1", "cn-northwest-1"),
    read_permissions(
        "controltower:GetEnabledBaseline", "controltower:ListEnabledBaselines",
        "controltower:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct EnabledBaseline {
    /// `BaselineIdentifier`, required: an ARN, 20 to 2048 characters, matching `^arn:aws[0-9a-zA-Z_\-:\/]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-controltower-enabledbaseline.html#cfn-controltower-enabledbaseline-baselineidentifier)
    #[formwork(
        name = "BaselineIdentifier", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[0-9a-zA-Z_\-:\/]+$",
    )]
    pub baseline_identifier: Prop<AnyArn>,
    /// `BaselineVersion`, required: text, matching `^\d+(?:\.\d+){0,2}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-controltower-enabledbaseline.html#cfn-controltower-enabledbaseline-baselineversion)
    #[formwork(name = "BaselineVersion", required, pattern = r"^\d+(?:\.\d+){0,2}$")]
    pub baseline_version: Prop<String>,
    /// `Parameters`: a list; each `Parameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-controltower-enabledbaseline.html#cfn-controltower-enabledbaseline-parameters)
    #[formwork(name = "Parameters")]
    pub parameters: Prop<Vec<Parameter>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-controltower-enabledbaseline.html#cfn-controltower-enabledbaseline-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetIdentifier`, required: an ARN, 20 to 2048 characters, matching `^arn:aws[0-9a-zA-Z_\-:\/]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-controltower-enabledbaseline.html#cfn-controltower-enabledbaseline-targetidentifier)
    #[formwork(
        name = "TargetIdentifier", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[0-9a-zA-Z_\-:\/]+$",
    )]
    pub target_identifier: Prop<AnyArn>,
}

/// An object within `AWS::ControlTower::EnabledBaseline`.
#[derive(Property)]
#[non_exhaustive]
pub struct Parameter {
    /// `Key`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-controltower-enabledbaseline-parameter.html#cfn-controltower-enabledbaseline-parameter-key)
    #[formwork(name = "Key", min_length = 1, max_length = 256)]
    pub key: Prop<String>,
    /// `Value`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-controltower-enabledbaseline-parameter.html#cfn-controltower-enabledbaseline-parameter-value)
    #[formwork(name = "Value")]
    pub value: Prop<Json>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`: text, 1 to 256 characters.
    #[formwork(name = "Key", min_length = 1, max_length = 256)]
    pub key: Prop<String>,
    /// `Value`: text, at most 256 characters.
    #[formwork(name = "Value", max_length = 256)]
    pub value: Prop<String>,
}
