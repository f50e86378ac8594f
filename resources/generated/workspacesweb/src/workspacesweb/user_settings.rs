// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WorkSpacesWeb::UserSettings` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource};

pub use super::browser_settings::Tag;
pub use super::browser_settings::TagBuilder;

/// `AWS::WorkSpacesWeb::UserSettings`.
///
/// `Ref` gives its `UserSettingsArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-usersettings.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::WorkSpacesWeb::UserSettings", reference = kinds::WorkSpacesWebUserSettingsArn)]
#[formwork(attributes(
    associated_portal_arns: Vec<String> = "AssociatedPortalArns",
    branding_configuration_favicon_metadata: Json = "BrandingConfiguration.FaviconMetadata",
    branding_configuration_logo_metadata: Json = "BrandingConfiguration.LogoMetadata",
    branding_configuration_wallpaper_metadata: Json = "BrandingConfiguration.WallpaperMetadata",
    user_settings_arn: kinds::WorkSpacesWebUserSettingsArn = "UserSettingsArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::WorkSpacesWebUserSettingsArn = Ref,
    accepts::WorkSpacesWebUserSettingsArnOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("UserSettingsArn"),
    write_only(
        "BrandingConfiguration/Favicon", "BrandingConfiguration/Logo", "BrandingConfiguration/Wallpaper",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "workspaces-web:GetUserSettings", "workspaces-web:ListTagsForResource", "kms:CreateGrant",
        "kms:DescribeKey", "kms:GenerateDataKey", "kms:Decrypt",
    ),
)]
#[non_exhaustive]
pub struct UserSettings {
    /// `AdditionalEncryptionContext`: a map; each text, at most 131072 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-usersettings.html#cfn-workspacesweb-usersettings-additionalencryptioncontext)
    #[formwork(name = "AdditionalEncryptionContext", items(max_length = 131072))]
    pub additional_encryption_context: Prop<Map<String>>,
    /// `BrandingConfiguration`: `BrandingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-usersettings.html#cfn-workspacesweb-usersettings-brandingconfiguration)
    #[formwork(name = "BrandingConfiguration")]
    pub branding_configuration: Prop<BrandingConfiguration>,
    /// `CookieSynchronizationConfiguration`: `CookieSynchronizationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-usersettings.html#cfn-workspacesweb-usersettings-cookiesynchronizationconfiguration)
    #[formwork(name = "CookieSynchronizationConfiguration")]
    pub cookie_synchronization_configuration: Prop<CookieSynchronizationConfiguration>,
    /// `CopyAllowed`, required: `EnabledType`. Variants: `Disabled`, `Enabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-usersettings.html#cfn-workspacesweb-usersettings-copyallowed)
    #[formwork(name = "CopyAllowed", required)]
    pub copy_allowed: Prop<EnabledType>,
    /// `CustomerManagedKey`: `KeyArn`, 20 to 2048 characters, matching `^arn:[\w+=\/,.@-]+:kms:[a-zA-Z0-9\-]*:[a-zA-Z0-9]{1,12}:key\/[a-zA-Z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-usersettings.html#cfn-workspacesweb-usersettings-customermanagedkey)
    #[formwork(
        name = "CustomerManagedKey", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=\/,.@-]+:kms:[a-zA-Z0-9\-]*:[a-zA-Z0-9]{1,12}:key\/[a-zA-Z0-9-]+$",
    )]
    pub customer_managed_key: Prop<accepts::KeyArn>,
    /// `DeepLinkAllowed`: `EnabledType`. Variants: `Disabled`, `Enabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-usersettings.html#cfn-workspacesweb-usersettings-deeplinkallowed)
    #[formwork(name = "DeepLinkAllowed")]
    pub deep_link_allowed: Prop<EnabledType>,
    /// `DisconnectTimeoutInMinutes`: a number, 1 to 600, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-usersettings.html#cfn-workspacesweb-usersettings-disconnecttimeoutinminutes)
    #[formwork(name = "DisconnectTimeoutInMinutes", min = 1, max = 600)]
    pub disconnect_timeout_in_minutes: Prop<f64>,
    /// `DownloadAllowed`, required: `EnabledType`. Variants: `Disabled`, `Enabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-usersettings.html#cfn-workspacesweb-usersettings-downloadallowed)
    #[formwork(name = "DownloadAllowed", required)]
    pub download_allowed: Prop<EnabledType>,
    /// `IdleDisconnectTimeoutInMinutes`: a number, 0 to 60, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-usersettings.html#cfn-workspacesweb-usersettings-idledisconnecttimeoutinminutes)
    #[formwork(name = "IdleDisconnectTimeoutInMinutes", min = 0, max = 60)]
    pub idle_disconnect_timeout_in_minutes: Prop<f64>,
    /// `PasteAllowed`, required: `EnabledType`. Variants: `Disabled`, `Enabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-usersettings.html#cfn-workspacesweb-usersettings-pasteallowed)
    #[formwork(name = "PasteAllowed", required)]
    pub paste_allowed: Prop<EnabledType>,
    /// `PrintAllowed`, required: `EnabledType`. Variants: `Disabled`, `Enabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-usersettings.html#cfn-workspacesweb-usersettings-printallowed)
    #[formwork(name = "PrintAllowed", required)]
    pub print_allowed: Prop<EnabledType>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-usersettings.html#cfn-workspacesweb-usersettings-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `ToolbarConfiguration`: `ToolbarConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-usersettings.html#cfn-workspacesweb-usersettings-toolbarconfiguration)
    #[formwork(name = "ToolbarConfiguration")]
    pub toolbar_configuration: Prop<ToolbarConfiguration>,
    /// `UploadAllowed`, required: `EnabledType`. Variants: `Disabled`, `Enabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-usersettings.html#cfn-workspacesweb-usersettings-uploadallowed)
    #[formwork(name = "UploadAllowed", required)]
    pub upload_allowed: Prop<EnabledType>,
    /// `WebAuthnAllowed`: `EnabledType`. Variants: `Disabled`, `Enabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-usersettings.html#cfn-workspacesweb-usersettings-webauthnallowed)
    #[formwork(name = "WebAuthnAllowed")]
    pub web_authn_allowed: Prop<EnabledType>,
}

/// An object within `AWS::WorkSpacesWeb::UserSettings`.
#[derive(Property)]
#[non_exhaustive]
pub struct BrandingConfiguration {
    /// `ColorTheme`: `ColorTheme`. Variants: `Light`, `Dark`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-usersettings-brandingconfiguration.html#cfn-workspacesweb-usersettings-brandingconfiguration-colortheme)
    #[formwork(name = "ColorTheme")]
    pub color_theme: Prop<ColorTheme>,
    /// `Favicon`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-usersettings-brandingconfiguration.html#cfn-workspacesweb-usersettings-brandingconfiguration-favicon)
    #[formwork(
        name = "Favicon",
        pattern = r"(^s3://[a-z0-9][a-z0-9\.\-]{1,61}[a-z0-9]/.+$)|(^(?=(.{4})*$)[A-Za-z0-9+/]*={0,2}$)",
    )]
    pub favicon: Prop<String>,
    /// `LocalizedStrings`: a map, keys matching `.+`; each `LocalizedBrandingStrings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-usersettings-brandingconfiguration.html#cfn-workspacesweb-usersettings-brandingconfiguration-localizedstrings)
    #[formwork(name = "LocalizedStrings", key_pattern = ".+")]
    pub localized_strings: Prop<Map<LocalizedBrandingStrings>>,
    /// `Logo`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-usersettings-brandingconfiguration.html#cfn-workspacesweb-usersettings-brandingconfiguration-logo)
    #[formwork(
        name = "Logo",
        pattern = r"(^s3://[a-z0-9][a-z0-9\.\-]{1,61}[a-z0-9]/.+$)|(^(?=(.{4})*$)[A-Za-z0-9+/]*={0,2}$)",
    )]
    pub logo: Prop<String>,
    /// `TermsOfService`: text, at most 153600 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-usersettings-brandingconfiguration.html#cfn-workspacesweb-usersettings-brandingconfiguration-termsofservice)
    #[formwork(name = "TermsOfService", max_length = 153600)]
    pub terms_of_service: Prop<String>,
    /// `Wallpaper`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-usersettings-brandingconfiguration.html#cfn-workspacesweb-usersettings-brandingconfiguration-wallpaper)
    #[formwork(
        name = "Wallpaper",
        pattern = r"(^s3://[a-z0-9][a-z0-9\.\-]{1,61}[a-z0-9]/.+$)|(^(?=(.{4})*$)[A-Za-z0-9+/]*={0,2}$)",
    )]
    pub wallpaper: Prop<String>,
}

/// The listed values of some text within `AWS::WorkSpacesWeb::UserSettings`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ColorTheme {
    /// `Light`
    #[formwork(name = "Light")]
    Light,
    /// `Dark`
    #[formwork(name = "Dark")]
    Dark,
}

/// An object within `AWS::WorkSpacesWeb::UserSettings`.
#[derive(Property)]
#[non_exhaustive]
pub struct CookieSpecification {
    /// `Domain`, required: text, at most 253 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-usersettings-cookiespecification.html#cfn-workspacesweb-usersettings-cookiespecification-domain)
    #[formwork(
        name = "Domain", required, max_length = 253,
        pattern = r"^(\.?)(?:[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?\.)*[a-z0-9][a-z0-9-]{0,61}[a-z0-9]$",
    )]
    pub domain: Prop<String>,
    /// `Name`: text, at most 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-usersettings-cookiespecification.html#cfn-workspacesweb-usersettings-cookiespecification-name)
    #[formwork(name = "Name", max_length = 4096)]
    pub name: Prop<String>,
    /// `Path`: text, at most 2000 characters, matching `^/(\S)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-usersettings-cookiespecification.html#cfn-workspacesweb-usersettings-cookiespecification-path)
    #[formwork(name = "Path", max_length = 2000, pattern = r"^/(\S)*$")]
    pub path: Prop<String>,
}

/// An object within `AWS::WorkSpacesWeb::UserSettings`.
#[derive(Property)]
#[non_exhaustive]
pub struct CookieSynchronizationConfiguration {
    /// `Allowlist`, required: a list, at most 10 items; each `CookieSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-usersettings-cookiesynchronizationconfiguration.html#cfn-workspacesweb-usersettings-cookiesynchronizationconfiguration-allowlist)
    #[formwork(name = "Allowlist", required, max_items = 10)]
    pub allowlist: Prop<Vec<CookieSpecification>>,
    /// `Blocklist`: a list, at most 10 items; each `CookieSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-usersettings-cookiesynchronizationconfiguration.html#cfn-workspacesweb-usersettings-cookiesynchronizationconfiguration-blocklist)
    #[formwork(name = "Blocklist", max_items = 10)]
    pub blocklist: Prop<Vec<CookieSpecification>>,
}

/// The listed values of some text within `AWS::WorkSpacesWeb::UserSettings`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EnabledType {
    /// `Disabled`
    #[formwork(name = "Disabled")]
    Disabled,
    /// `Enabled`
    #[formwork(name = "Enabled")]
    Enabled,
}

/// An object within `AWS::WorkSpacesWeb::UserSettings`.
#[derive(Property)]
#[non_exhaustive]
pub struct LocalizedBrandingStrings {
    /// `BrowserTabTitle`, required: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-usersettings-localizedbrandingstrings.html#cfn-workspacesweb-usersettings-localizedbrandingstrings-browsertabtitle)
    #[formwork(name = "BrowserTabTitle", required, pattern = r"^[^<>&'`~\\]*$")]
    pub browser_tab_title: Prop<String>,
    /// `ContactButtonText`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-usersettings-localizedbrandingstrings.html#cfn-workspacesweb-usersettings-localizedbrandingstrings-contactbuttontext)
    #[formwork(name = "ContactButtonText", pattern = r"^[^<>&'`~\\]*$")]
    pub contact_button_text: Prop<String>,
    /// `ContactLink`: text, matching `^(https?://|mailto:).*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-usersettings-localizedbrandingstrings.html#cfn-workspacesweb-usersettings-localizedbrandingstrings-contactlink)
    #[formwork(name = "ContactLink", pattern = "^(https?://|mailto:).*")]
    pub contact_link: Prop<String>,
    /// `LoadingText`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-usersettings-localizedbrandingstrings.html#cfn-workspacesweb-usersettings-localizedbrandingstrings-loadingtext)
    #[formwork(name = "LoadingText", pattern = r"^[^<>&'`~\\]*$")]
    pub loading_text: Prop<String>,
    /// `LoginButtonText`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-usersettings-localizedbrandingstrings.html#cfn-workspacesweb-usersettings-localizedbrandingstrings-loginbuttontext)
    #[formwork(name = "LoginButtonText", pattern = r"^[^<>&'`~\\]*$")]
    pub login_button_text: Prop<String>,
    /// `LoginDescription`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-usersettings-localizedbrandingstrings.html#cfn-workspacesweb-usersettings-localizedbrandingstrings-logindescription)
    #[formwork(name = "LoginDescription", pattern = r"^[^<>&'`~\\]*$")]
    pub login_description: Prop<String>,
    /// `LoginTitle`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-usersettings-localizedbrandingstrings.html#cfn-workspacesweb-usersettings-localizedbrandingstrings-logintitle)
    #[formwork(name = "LoginTitle", pattern = r"^[^<>&'`~\\]*$")]
    pub login_title: Prop<String>,
    /// `WelcomeText`, required: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-usersettings-localizedbrandingstrings.html#cfn-workspacesweb-usersettings-localizedbrandingstrings-welcometext)
    #[formwork(name = "WelcomeText", required, pattern = r"^[^<>&'`~\\]*$")]
    pub welcome_text: Prop<String>,
}

/// The listed values of some text within `AWS::WorkSpacesWeb::UserSettings`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MaxDisplayResolution {
    /// `size4096X2160`
    #[formwork(name = "size4096X2160")]
    Size4096X2160,
    /// `size3840X2160`
    #[formwork(name = "size3840X2160")]
    Size3840X2160,
    /// `size3440X1440`
    #[formwork(name = "size3440X1440")]
    Size3440X1440,
    /// `size2560X1440`
    #[formwork(name = "size2560X1440")]
    Size2560X1440,
    /// `size1920X1080`
    #[formwork(name = "size1920X1080")]
    Size1920X1080,
    /// `size1280X720`
    #[formwork(name = "size1280X720")]
    Size1280X720,
    /// `size1024X768`
    #[formwork(name = "size1024X768")]
    Size1024X768,
    /// `size800X600`
    #[formwork(name = "size800X600")]
    Size800X600,
}

/// An object within `AWS::WorkSpacesWeb::UserSettings`.
#[derive(Property)]
#[non_exhaustive]
pub struct ToolbarConfiguration {
    /// `HiddenToolbarItems`: a list; each `ToolbarItem`. Variants: `Windows`, `DualMonitor`, `FullScreen`, `Webcam`, `Microphone`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-usersettings-toolbarconfiguration.html#cfn-workspacesweb-usersettings-toolbarconfiguration-hiddentoolbaritems)
    #[formwork(name = "HiddenToolbarItems")]
    pub hidden_toolbar_items: Prop<Vec<ToolbarItem>>,
    /// `MaxDisplayResolution`: `MaxDisplayResolution`. Variants: `Size4096X2160`, `Size3840X2160`, `Size3440X1440`, `Size2560X1440`, `Size1920X1080`, `Size1280X720`, `Size1024X768`, `Size800X600`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-usersettings-toolbarconfiguration.html#cfn-workspacesweb-usersettings-toolbarconfiguration-maxdisplayresolution)
    #[formwork(name = "MaxDisplayResolution")]
    pub max_display_resolution: Prop<MaxDisplayResolution>,
    /// `ToolbarType`: `ToolbarType`. Variants: `Floating`, `Docked`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-usersettings-toolbarconfiguration.html#cfn-workspacesweb-usersettings-toolbarconfiguration-toolbartype)
    #[formwork(name = "ToolbarType")]
    pub toolbar_type: Prop<ToolbarType>,
    /// `VisualMode`: `VisualMode`. Variants: `Dark`, `Light`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesweb-usersettings-toolbarconfiguration.html#cfn-workspacesweb-usersettings-toolbarconfiguration-visualmode)
    #[formwork(name = "VisualMode")]
    pub visual_mode: Prop<VisualMode>,
}

/// The listed values of some text within `AWS::WorkSpacesWeb::UserSettings`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ToolbarItem {
    /// `Windows`
    #[formwork(name = "Windows")]
    Windows,
    /// `DualMonitor`
    #[formwork(name = "DualMonitor")]
    DualMonitor,
    /// `FullScreen`
    #[formwork(name = "FullScreen")]
    FullScreen,
    /// `Webcam`
    #[formwork(name = "Webcam")]
    Webcam,
    /// `Microphone`
    #[formwork(name = "Microphone")]
    Microphone,
}

/// The listed values of some text within `AWS::WorkSpacesWeb::UserSettings`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ToolbarType {
    /// `Floating`
    #[formwork(name = "Floating")]
    Floating,
    /// `Docked`
    #[formwork(name = "Docked")]
    Docked,
}

/// The listed values of some text within `AWS::WorkSpacesWeb::UserSettings`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VisualMode {
    /// `Dark`
    #[formwork(name = "Dark")]
    Dark,
    /// `Light`
    #[formwork(name = "Light")]
    Light,
}
