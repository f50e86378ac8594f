// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppConfig::HostedConfigurationVersion` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::AppConfig::HostedConfigurationVersion`.
///
/// `Ref` gives its `VersionNumber`. Every change replaces it.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-hostedconfigurationversion.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppConfig::HostedConfigurationVersion")]
#[formwork(attributes(
    version_number: String = "VersionNumber",
))]
#[formwork(
    immutable, identifier("ApplicationId", "ConfigurationProfileId", "VersionNumber"),
    create_only(
        "ApplicationId", "ConfigurationProfileId", "Content", "ContentType", "Description",
        "LatestVersionNumber", "VersionLabel",
    ),
    write_only("LatestVersionNumber"), ref_properties("VersionNumber"),
    read_permissions("appconfig:GetHostedConfigurationVersion"),
)]
#[non_exhaustive]
pub struct HostedConfigurationVersion {
    /// `ApplicationId`, required: `AppConfigApplicationId`, matching `[a-z0-9]{4,7}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-hostedconfigurationversion.html#cfn-appconfig-hostedconfigurationversion-applicationid)
    #[formwork(name = "ApplicationId", required, pattern = "[a-z0-9]{4,7}")]
    pub application_id: Prop<accepts::AppConfigApplicationId>,
    /// `ConfigurationProfileId`, required: `AppConfigConfigurationProfileId`, matching `[a-z0-9]{4,7}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-hostedconfigurationversion.html#cfn-appconfig-hostedconfigurationversion-configurationprofileid)
    #[formwork(name = "ConfigurationProfileId", required, pattern = "[a-z0-9]{4,7}")]
    pub configuration_profile_id: Prop<accepts::AppConfigConfigurationProfileId>,
    /// `Content`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-hostedconfigurationversion.html#cfn-appconfig-hostedconfigurationversion-content)
    #[formwork(name = "Content", required)]
    pub content: Prop<String>,
    /// `ContentType`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-hostedconfigurationversion.html#cfn-appconfig-hostedconfigurationversion-contenttype)
    #[formwork(name = "ContentType", required, min_length = 1, max_length = 255)]
    pub content_type: Prop<String>,
    /// `Description`: text, at most 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-hostedconfigurationversion.html#cfn-appconfig-hostedconfigurationversion-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `LatestVersionNumber`: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-hostedconfigurationversion.html#cfn-appconfig-hostedconfigurationversion-latestversionnumber)
    #[formwork(name = "LatestVersionNumber")]
    pub latest_version_number: Prop<i64>,
    /// `VersionLabel`: text, at most 64 characters, matching `^$|.*[^0-9].*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-hostedconfigurationversion.html#cfn-appconfig-hostedconfigurationversion-versionlabel)
    #[formwork(name = "VersionLabel", max_length = 64, pattern = "^$|.*[^0-9].*")]
    pub version_label: Prop<String>,
}
