// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AmplifyUIBuilder::Theme` and its property types.

use crate::kinds;
use formwork::{Map, Prop, Property, Resource};

/// `AWS::AmplifyUIBuilder::Theme`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-theme.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AmplifyUIBuilder::Theme")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    id: kinds::OtherId = "Id",
    modified_at: String = "ModifiedAt",
))]
#[formwork(
    tags = "Tags", identifier("AppId", "EnvironmentName", "Id"),
    create_only("AppId", "EnvironmentName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("amplify:GetApp", "amplifyuibuilder:GetTheme"),
)]
#[non_exhaustive]
pub struct Theme {
    /// `AppId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-theme.html#cfn-amplifyuibuilder-theme-appid)
    #[formwork(name = "AppId")]
    pub app_id: Prop<String>,
    /// `EnvironmentName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-theme.html#cfn-amplifyuibuilder-theme-environmentname)
    #[formwork(name = "EnvironmentName")]
    pub environment_name: Prop<String>,
    /// `Name`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-theme.html#cfn-amplifyuibuilder-theme-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `Overrides`: a list; each `ThemeValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-theme.html#cfn-amplifyuibuilder-theme-overrides)
    #[formwork(name = "Overrides")]
    pub overrides: Prop<Vec<ThemeValues>>,
    /// `Tags`: a map, keys matching `^(?!aws:)[a-zA-Z+-=._:/]+$`; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-theme.html#cfn-amplifyuibuilder-theme-tags)
    #[formwork(
        name = "Tags", key_pattern = "^(?!aws:)[a-zA-Z+-=._:/]+$",
        items(min_length = 1, max_length = 256),
    )]
    pub tags: Prop<Map<String>>,
    /// `Values`: a list; each `ThemeValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifyuibuilder-theme.html#cfn-amplifyuibuilder-theme-values)
    #[formwork(name = "Values")]
    pub values: Prop<Vec<ThemeValues>>,
}

/// An object within `AWS::AmplifyUIBuilder::Theme`.
#[derive(Property)]
#[non_exhaustive]
pub struct ThemeValue {
    /// `Children`: a list; each `ThemeValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-theme-themevalue.html#cfn-amplifyuibuilder-theme-themevalue-children)
    #[formwork(name = "Children")]
    pub children: Prop<Vec<ThemeValues>>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-theme-themevalue.html#cfn-amplifyuibuilder-theme-themevalue-value)
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// An object within `AWS::AmplifyUIBuilder::Theme`.
#[derive(Property)]
#[non_exhaustive]
pub struct ThemeValues {
    /// `Key`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-theme-themevalues.html#cfn-amplifyuibuilder-theme-themevalues-key)
    #[formwork(name = "Key")]
    pub key: Prop<String>,
    /// `Value`: `ThemeValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifyuibuilder-theme-themevalues.html#cfn-amplifyuibuilder-theme-themevalues-value)
    #[formwork(name = "Value")]
    pub value: Prop<ThemeValue>,
}
