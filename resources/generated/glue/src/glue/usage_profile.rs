// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Glue::UsageProfile` and its property types.

use crate::kinds;
use formwork::{Map, Prop, Property, Resource};

pub use super::blueprint::Tag;
pub use super::blueprint::TagBuilder;

/// `AWS::Glue::UsageProfile`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-usageprofile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Glue::UsageProfile", reference = kinds::OtherId)]
#[formwork(attributes(
    created_on: String = "CreatedOn",
    name: kinds::OtherId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name"),
    absent_from(
        "ap-east-2", "ap-southeast-3", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "cn-north-1",
        "cn-northwest-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("glue:GetUsageProfile", "glue:GetTags"),
)]
#[non_exhaustive]
pub struct UsageProfile {
    /// `Configuration`: `ProfileConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-usageprofile.html#cfn-glue-usageprofile-configuration)
    #[formwork(name = "Configuration")]
    pub configuration: Prop<ProfileConfiguration>,
    /// `Description`: text, 1 to 512 characters, matching `[a-zA-Z0-9\-\:\_]{1,64}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-usageprofile.html#cfn-glue-usageprofile-description)
    #[formwork(
        name = "Description", min_length = 1, max_length = 512,
        pattern = r"[a-zA-Z0-9\-\:\_]{1,64}",
    )]
    pub description: Prop<String>,
    /// `Name`, required: text, 5 to 128 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-usageprofile.html#cfn-glue-usageprofile-name)
    #[formwork(name = "Name", required, min_length = 5, max_length = 128)]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-usageprofile.html#cfn-glue-usageprofile-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Glue::UsageProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfigurationObject {
    /// `AllowedValues`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-usageprofile-configurationobject.html#cfn-glue-usageprofile-configurationobject-allowedvalues)
    #[formwork(name = "AllowedValues")]
    pub allowed_values: Prop<Vec<String>>,
    /// `DefaultValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-usageprofile-configurationobject.html#cfn-glue-usageprofile-configurationobject-defaultvalue)
    #[formwork(name = "DefaultValue")]
    pub default_value: Prop<String>,
    /// `MaxValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-usageprofile-configurationobject.html#cfn-glue-usageprofile-configurationobject-maxvalue)
    #[formwork(name = "MaxValue")]
    pub max_value: Prop<String>,
    /// `MinValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-usageprofile-configurationobject.html#cfn-glue-usageprofile-configurationobject-minvalue)
    #[formwork(name = "MinValue")]
    pub min_value: Prop<String>,
}

/// An object within `AWS::Glue::UsageProfile`.
///
/// Set at least one of `JobConfiguration`, `SessionConfiguration`.
#[derive(Property)]
#[formwork(at_least_one_of("JobConfiguration", "SessionConfiguration"))]
#[non_exhaustive]
pub struct ProfileConfiguration {
    /// `JobConfiguration`: a map, keys matching `^.+$`; each `ConfigurationObject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-usageprofile-profileconfiguration.html#cfn-glue-usageprofile-profileconfiguration-jobconfiguration)
    #[formwork(name = "JobConfiguration", key_pattern = "^.+$")]
    pub job_configuration: Prop<Map<ConfigurationObject>>,
    /// `SessionConfiguration`: a map, keys matching `^.+$`; each `ConfigurationObject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-usageprofile-profileconfiguration.html#cfn-glue-usageprofile-profileconfiguration-sessionconfiguration)
    #[formwork(name = "SessionConfiguration", key_pattern = "^.+$")]
    pub session_configuration: Prop<Map<ConfigurationObject>>,
}
