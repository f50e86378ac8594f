// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QBusiness::WebExperience` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

pub use super::application::Tag;
pub use super::application::TagBuilder;

/// `AWS::QBusiness::WebExperience`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-webexperience.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QBusiness::WebExperience")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    default_endpoint: String = "DefaultEndpoint",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
    web_experience_arn: kinds::OtherArn = "WebExperienceArn",
    web_experience_id: kinds::OtherId = "WebExperienceId",
))]
#[formwork(stands_for(
    AnyArn = "WebExperienceArn",
))]
#[formwork(
    tags = "Tags", identifier("ApplicationId", "WebExperienceId"), create_only("ApplicationId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("qbusiness:GetWebExperience", "qbusiness:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct WebExperience {
    /// `ApplicationId`, required: `QBusinessApplicationId`, exactly 36 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9-]{35}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-webexperience.html#cfn-qbusiness-webexperience-applicationid)
    #[formwork(
        name = "ApplicationId", required, min_length = 36, max_length = 36,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9-]{35}$",
    )]
    pub application_id: Prop<accepts::QBusinessApplicationId>,
    /// `BrowserExtensionConfiguration`: `BrowserExtensionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-webexperience.html#cfn-qbusiness-webexperience-browserextensionconfiguration)
    #[formwork(name = "BrowserExtensionConfiguration")]
    pub browser_extension_configuration: Prop<BrowserExtensionConfiguration>,
    /// `CustomizationConfiguration`: `CustomizationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-webexperience.html#cfn-qbusiness-webexperience-customizationconfiguration)
    #[formwork(name = "CustomizationConfiguration")]
    pub customization_configuration: Prop<CustomizationConfiguration>,
    /// `IdentityProviderConfiguration`: `IdentityProviderConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-webexperience.html#cfn-qbusiness-webexperience-identityproviderconfiguration)
    #[formwork(name = "IdentityProviderConfiguration")]
    pub identity_provider_configuration: Prop<IdentityProviderConfiguration>,
    /// `Origins`: a list, at most 10 items; each text, 1 to 64 characters, matching `^(http:\/\/|https:\/\/)[a-zA-Z0-9-_.]+(?::[0-9]{1,5})?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-webexperience.html#cfn-qbusiness-webexperience-origins)
    #[formwork(
        name = "Origins", max_items = 10,
        items(min_length = 1, max_length = 64, pattern = r"^(http:\/\/|https:\/\/)[a-zA-Z0-9-_.]+(?::[0-9]{1,5})?$"),
    )]
    pub origins: Prop<Vec<String>>,
    /// `RoleArn`: `RoleArn`, at most 1284 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-webexperience.html#cfn-qbusiness-webexperience-rolearn)
    #[formwork(
        name = "RoleArn", max_length = 1284,
        pattern = r"^arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `SamplePromptsControlMode`: `WebExperienceSamplePromptsControlMode`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-webexperience.html#cfn-qbusiness-webexperience-samplepromptscontrolmode)
    #[formwork(name = "SamplePromptsControlMode")]
    pub sample_prompts_control_mode: Prop<WebExperienceSamplePromptsControlMode>,
    /// `Subtitle`: text, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-webexperience.html#cfn-qbusiness-webexperience-subtitle)
    #[formwork(name = "Subtitle", max_length = 500)]
    pub subtitle: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-webexperience.html#cfn-qbusiness-webexperience-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `Title`: text, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-webexperience.html#cfn-qbusiness-webexperience-title)
    #[formwork(name = "Title", max_length = 500)]
    pub title: Prop<String>,
    /// `WelcomeMessage`: text, at most 300 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-webexperience.html#cfn-qbusiness-webexperience-welcomemessage)
    #[formwork(name = "WelcomeMessage", max_length = 300)]
    pub welcome_message: Prop<String>,
}

/// The listed values of some text within `AWS::QBusiness::WebExperience`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BrowserExtension {
    /// `FIREFOX`
    #[formwork(name = "FIREFOX")]
    Firefox,
    /// `CHROME`
    #[formwork(name = "CHROME")]
    Chrome,
}

/// An object within `AWS::QBusiness::WebExperience`.
#[derive(Property)]
#[non_exhaustive]
pub struct BrowserExtensionConfiguration {
    /// `EnabledBrowserExtensions`, required: a list without repeats, at most 2 items; each `BrowserExtension`. Variants: `Firefox`, `Chrome`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-webexperience-browserextensionconfiguration.html#cfn-qbusiness-webexperience-browserextensionconfiguration-enabledbrowserextensions)
    #[formwork(name = "EnabledBrowserExtensions", required, max_items = 2, unique_items)]
    pub enabled_browser_extensions: Prop<Vec<BrowserExtension>>,
}

/// An object within `AWS::QBusiness::WebExperience`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomizationConfiguration {
    /// `CustomCSSUrl`: text, at most 1284 characters, matching `^(https?://[a-zA-Z0-9-_.+%/]+\.css)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-webexperience-customizationconfiguration.html#cfn-qbusiness-webexperience-customizationconfiguration-customcssurl)
    #[formwork(
        name = "CustomCSSUrl", max_length = 1284,
        pattern = r"^(https?://[a-zA-Z0-9-_.+%/]+\.css)?$",
    )]
    pub custom_css_url: Prop<String>,
    /// `FaviconUrl`: text, at most 1284 characters, matching `^(https?://[a-zA-Z0-9-_.+%/]+\.(svg|ico))?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-webexperience-customizationconfiguration.html#cfn-qbusiness-webexperience-customizationconfiguration-faviconurl)
    #[formwork(
        name = "FaviconUrl", max_length = 1284,
        pattern = r"^(https?://[a-zA-Z0-9-_.+%/]+\.(svg|ico))?$",
    )]
    pub favicon_url: Prop<String>,
    /// `FontUrl`: text, at most 1284 characters, matching `^(https?://[a-zA-Z0-9-_.+%/]+\.(ttf|woff|woff2|otf))?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-webexperience-customizationconfiguration.html#cfn-qbusiness-webexperience-customizationconfiguration-fonturl)
    #[formwork(
        name = "FontUrl", max_length = 1284,
        pattern = r"^(https?://[a-zA-Z0-9-_.+%/]+\.(ttf|woff|woff2|otf))?$",
    )]
    pub font_url: Prop<String>,
    /// `LogoUrl`: text, at most 1284 characters, matching `^(https?://[a-zA-Z0-9-_.+%/]+\.(svg|png))?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-webexperience-customizationconfiguration.html#cfn-qbusiness-webexperience-customizationconfiguration-logourl)
    #[formwork(
        name = "LogoUrl", max_length = 1284,
        pattern = r"^(https?://[a-zA-Z0-9-_.+%/]+\.(svg|png))?$",
    )]
    pub logo_url: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum IdentityProviderConfiguration {
    /// `SamlConfiguration`: `SamlProviderConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-webexperience-identityproviderconfiguration.html#cfn-qbusiness-webexperience-identityproviderconfiguration-samlconfiguration)
    #[formwork(name = "SamlConfiguration")]
    SamlConfiguration(Token<SamlProviderConfiguration>),
    /// `OpenIDConnectConfiguration`: `OpenIdConnectProviderConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-webexperience-identityproviderconfiguration.html#cfn-qbusiness-webexperience-identityproviderconfiguration-openidconnectconfiguration)
    #[formwork(name = "OpenIDConnectConfiguration")]
    OpenIdConnectConfiguration(Token<OpenIdConnectProviderConfiguration>),
}

/// An object within `AWS::QBusiness::WebExperience`.
#[derive(Property)]
#[non_exhaustive]
pub struct OpenIdConnectProviderConfiguration {
    /// `SecretsArn`, required: an ARN, at most 1284 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-webexperience-openidconnectproviderconfiguration.html#cfn-qbusiness-webexperience-openidconnectproviderconfiguration-secretsarn)
    #[formwork(
        name = "SecretsArn", required, max_length = 1284,
        pattern = r"^arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}$",
    )]
    pub secrets_arn: Prop<AnyArn>,
    /// `SecretsRole`, required: an ARN, at most 1284 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-webexperience-openidconnectproviderconfiguration.html#cfn-qbusiness-webexperience-openidconnectproviderconfiguration-secretsrole)
    #[formwork(
        name = "SecretsRole", required, max_length = 1284,
        pattern = r"^arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}$",
    )]
    pub secrets_role: Prop<AnyArn>,
}

/// An object within `AWS::QBusiness::WebExperience`.
#[derive(Property)]
#[non_exhaustive]
pub struct SamlProviderConfiguration {
    /// `AuthenticationUrl`, required: text, 1 to 1284 characters, matching `^https://.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-webexperience-samlproviderconfiguration.html#cfn-qbusiness-webexperience-samlproviderconfiguration-authenticationurl)
    #[formwork(
        name = "AuthenticationUrl", required, min_length = 1, max_length = 1284,
        pattern = "^https://.*$",
    )]
    pub authentication_url: Prop<String>,
}

/// The listed values of some text within `AWS::QBusiness::WebExperience`.
#[derive(Enum)]
#[non_exhaustive]
pub enum WebExperienceSamplePromptsControlMode {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}
