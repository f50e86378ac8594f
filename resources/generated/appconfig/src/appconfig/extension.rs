// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppConfig::Extension` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Map, Prop, Property, Resource};

pub use super::environment::Tag;
pub use super::environment::TagBuilder;

/// `AWS::AppConfig::Extension`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-extension.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppConfig::Extension", reference = kinds::AppConfigExtensionId)]
#[formwork(attributes(
    arn: kinds::AppConfigExtensionArn = "Arn",
    id: kinds::AppConfigExtensionId = "Id",
    version_number: i64 = "VersionNumber",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::AppConfigExtensionArn = "Arn",
    kinds::AppConfigExtensionId = Ref,
    accepts::AppConfigExtensionIdOrArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("Name"), write_only("LatestVersionNumber"),
    volatile("VersionNumber"),
    read_permissions("appconfig:GetExtension", "appconfig:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Extension {
    /// `Actions`, required: a map, keys matching `^.+$`; each a list without repeats; each `Action`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-extension.html#cfn-appconfig-extension-actions)
    #[formwork(name = "Actions", required, key_pattern = "^.+$", items(unique_items))]
    pub actions: Prop<Map<Vec<Action>>>,
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-extension.html#cfn-appconfig-extension-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `LatestVersionNumber`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-extension.html#cfn-appconfig-extension-latestversionnumber)
    #[formwork(name = "LatestVersionNumber")]
    pub latest_version_number: Prop<i64>,
    /// `Name`, required: text, matching `^[^\/#:\n]{1,64}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-extension.html#cfn-appconfig-extension-name)
    #[formwork(name = "Name", required, pattern = r"^[^\/#:\n]{1,64}$")]
    pub name: Prop<String>,
    /// `Parameters`: a map, keys matching `^.+$`; each `Parameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-extension.html#cfn-appconfig-extension-parameters)
    #[formwork(name = "Parameters", key_pattern = "^.+$")]
    pub parameters: Prop<Map<Parameter>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-extension.html#cfn-appconfig-extension-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::AppConfig::Extension`.
#[derive(Property)]
#[non_exhaustive]
pub struct Action {
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appconfig-extension-action.html#cfn-appconfig-extension-action-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appconfig-extension-action.html#cfn-appconfig-extension-action-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128)]
    pub name: Prop<String>,
    /// `RoleArn`: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appconfig-extension-action.html#cfn-appconfig-extension-action-rolearn)
    #[formwork(name = "RoleArn", min_length = 20, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Uri`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appconfig-extension-action.html#cfn-appconfig-extension-action-uri)
    #[formwork(name = "Uri", required, min_length = 1, max_length = 2048)]
    pub uri: Prop<String>,
}

/// An object within `AWS::AppConfig::Extension`.
#[derive(Property)]
#[non_exhaustive]
pub struct Parameter {
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appconfig-extension-parameter.html#cfn-appconfig-extension-parameter-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `Dynamic`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appconfig-extension-parameter.html#cfn-appconfig-extension-parameter-dynamic)
    #[formwork(name = "Dynamic")]
    pub dynamic: Prop<bool>,
    /// `Required`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appconfig-extension-parameter.html#cfn-appconfig-extension-parameter-required)
    #[formwork(name = "Required", required)]
    pub required: Prop<bool>,
}
