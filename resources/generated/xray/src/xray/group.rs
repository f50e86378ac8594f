// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::XRay::Group` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::XRay::Group`.
///
/// `Ref` gives its `GroupARN`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-xray-group.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::XRay::Group", reference = kinds::OtherArn)]
#[formwork(attributes(
    group_arn: kinds::OtherArn = "GroupARN",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("GroupARN"),
    read_permissions("xray:GetGroup", "xray:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Group {
    /// `FilterExpression`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-xray-group.html#cfn-xray-group-filterexpression)
    #[formwork(name = "FilterExpression")]
    pub filter_expression: Prop<String>,
    /// `GroupName`, required: text, 1 to 32 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-xray-group.html#cfn-xray-group-groupname)
    #[formwork(name = "GroupName", required, min_length = 1, max_length = 32)]
    pub group_name: Prop<String>,
    /// `InsightsConfiguration`: `InsightsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-xray-group.html#cfn-xray-group-insightsconfiguration)
    #[formwork(name = "InsightsConfiguration")]
    pub insights_configuration: Prop<InsightsConfiguration>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-xray-group.html#cfn-xray-group-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::XRay::Group`.
#[derive(Property)]
#[non_exhaustive]
pub struct InsightsConfiguration {
    /// `InsightsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-group-insightsconfiguration.html#cfn-xray-group-insightsconfiguration-insightsenabled)
    #[formwork(name = "InsightsEnabled")]
    pub insights_enabled: Prop<bool>,
    /// `NotificationsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-group-insightsconfiguration.html#cfn-xray-group-insightsconfiguration-notificationsenabled)
    #[formwork(name = "NotificationsEnabled")]
    pub notifications_enabled: Prop<bool>,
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
