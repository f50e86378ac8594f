// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Cognito::ManagedLoginBranding` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Json, Prop, Property, Resource};

/// `AWS::Cognito::ManagedLoginBranding`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-managedloginbranding.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Cognito::ManagedLoginBranding")]
#[formwork(attributes(
    managed_login_branding_id: kinds::OtherId = "ManagedLoginBrandingId",
))]
#[formwork(
    identifier("UserPoolId", "ManagedLoginBrandingId"), create_only("ClientId", "UserPoolId"),
    write_only("ClientId", "ReturnMergedResources"), absent_from("cn-north-1", "cn-northwest-1"),
    read_permissions("cognito-idp:DescribeManagedLoginBranding"),
)]
#[non_exhaustive]
pub struct ManagedLoginBranding {
    /// `Assets`: a list, at most 40 items; each `AssetType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-managedloginbranding.html#cfn-cognito-managedloginbranding-assets)
    #[formwork(name = "Assets", max_items = 40)]
    pub assets: Prop<Vec<AssetType>>,
    /// `ClientId`: `CognitoUserPoolClientId`, 1 to 128 characters, matching `^[\w+]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-managedloginbranding.html#cfn-cognito-managedloginbranding-clientid)
    #[formwork(name = "ClientId", min_length = 1, max_length = 128, pattern = r"^[\w+]+$")]
    pub client_id: Prop<accepts::CognitoUserPoolClientId>,
    /// `ReturnMergedResources`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-managedloginbranding.html#cfn-cognito-managedloginbranding-returnmergedresources)
    #[formwork(name = "ReturnMergedResources")]
    pub return_merged_resources: Prop<bool>,
    /// `Settings`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-managedloginbranding.html#cfn-cognito-managedloginbranding-settings)
    #[formwork(name = "Settings")]
    pub settings: Prop<Json>,
    /// `UseCognitoProvidedValues`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-managedloginbranding.html#cfn-cognito-managedloginbranding-usecognitoprovidedvalues)
    #[formwork(name = "UseCognitoProvidedValues")]
    pub use_cognito_provided_values: Prop<bool>,
    /// `UserPoolId`, required: `UserPoolId`, 1 to 55 characters, matching `^[\w-]+_[0-9a-zA-Z]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-managedloginbranding.html#cfn-cognito-managedloginbranding-userpoolid)
    #[formwork(
        name = "UserPoolId", required, min_length = 1, max_length = 55,
        pattern = r"^[\w-]+_[0-9a-zA-Z]+$",
    )]
    pub user_pool_id: Prop<accepts::UserPoolId>,
}

/// An object within `AWS::Cognito::ManagedLoginBranding`.
#[derive(Property)]
#[non_exhaustive]
pub struct AssetType {
    /// `Bytes`: text, at most 1000000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-managedloginbranding-assettype.html#cfn-cognito-managedloginbranding-assettype-bytes)
    #[formwork(name = "Bytes", max_length = 1000000)]
    pub bytes: Prop<String>,
    /// `Category`, required: `CategoryType`. Variants: `FaviconIco`, `FaviconSvg`, `EmailGraphic`, `SmsGraphic`, `AuthAppGraphic`, `PasswordGraphic`, `PasskeyGraphic`, `PageHeaderLogo`, `PageHeaderBackground`, `PageFooterLogo`, `PageFooterBackground`, `PageBackground` and 3 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-managedloginbranding-assettype.html#cfn-cognito-managedloginbranding-assettype-category)
    #[formwork(name = "Category", required)]
    pub category: Prop<CategoryType>,
    /// `ColorMode`, required: `ColorModeType`. Variants: `Light`, `Dark`, `Dynamic`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-managedloginbranding-assettype.html#cfn-cognito-managedloginbranding-assettype-colormode)
    #[formwork(name = "ColorMode", required)]
    pub color_mode: Prop<ColorModeType>,
    /// `Extension`, required: `ExtensionType`. Variants: `Ico`, `Jpeg`, `Png`, `Svg`, `Webp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-managedloginbranding-assettype.html#cfn-cognito-managedloginbranding-assettype-extension)
    #[formwork(name = "Extension", required)]
    pub extension: Prop<ExtensionType>,
    /// `ResourceId`: text, 1 to 40 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-managedloginbranding-assettype.html#cfn-cognito-managedloginbranding-assettype-resourceid)
    #[formwork(name = "ResourceId", min_length = 1, max_length = 40, pattern = r"^[\w\- ]+$")]
    pub resource_id: Prop<String>,
}

/// The listed values of some text within `AWS::Cognito::ManagedLoginBranding`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CategoryType {
    /// `FAVICON_ICO`
    #[formwork(name = "FAVICON_ICO")]
    FaviconIco,
    /// `FAVICON_SVG`
    #[formwork(name = "FAVICON_SVG")]
    FaviconSvg,
    /// `EMAIL_GRAPHIC`
    #[formwork(name = "EMAIL_GRAPHIC")]
    EmailGraphic,
    /// `SMS_GRAPHIC`
    #[formwork(name = "SMS_GRAPHIC")]
    SmsGraphic,
    /// `AUTH_APP_GRAPHIC`
    #[formwork(name = "AUTH_APP_GRAPHIC")]
    AuthAppGraphic,
    /// `PASSWORD_GRAPHIC`
    #[formwork(name = "PASSWORD_GRAPHIC")]
    PasswordGraphic,
    /// `PASSKEY_GRAPHIC`
    #[formwork(name = "PASSKEY_GRAPHIC")]
    PasskeyGraphic,
    /// `PAGE_HEADER_LOGO`
    #[formwork(name = "PAGE_HEADER_LOGO")]
    PageHeaderLogo,
    /// `PAGE_HEADER_BACKGROUND`
    #[formwork(name = "PAGE_HEADER_BACKGROUND")]
    PageHeaderBackground,
    /// `PAGE_FOOTER_LOGO`
    #[formwork(name = "PAGE_FOOTER_LOGO")]
    PageFooterLogo,
    /// `PAGE_FOOTER_BACKGROUND`
    #[formwork(name = "PAGE_FOOTER_BACKGROUND")]
    PageFooterBackground,
    /// `PAGE_BACKGROUND`
    #[formwork(name = "PAGE_BACKGROUND")]
    PageBackground,
    /// `FORM_BACKGROUND`
    #[formwork(name = "FORM_BACKGROUND")]
    FormBackground,
    /// `FORM_LOGO`
    #[formwork(name = "FORM_LOGO")]
    FormLogo,
    /// `IDP_BUTTON_ICON`
    #[formwork(name = "IDP_BUTTON_ICON")]
    IdpButtonIcon,
}

/// The listed values of some text within `AWS::Cognito::ManagedLoginBranding`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ColorModeType {
    /// `LIGHT`
    #[formwork(name = "LIGHT")]
    Light,
    /// `DARK`
    #[formwork(name = "DARK")]
    Dark,
    /// `DYNAMIC`
    #[formwork(name = "DYNAMIC")]
    Dynamic,
}

/// The listed values of some text within `AWS::Cognito::ManagedLoginBranding`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ExtensionType {
    /// `ICO`
    #[formwork(name = "ICO")]
    Ico,
    /// `JPEG`
    #[formwork(name = "JPEG")]
    Jpeg,
    /// `PNG`
    #[formwork(name = "PNG")]
    Png,
    /// `SVG`
    #[formwork(name = "SVG")]
    Svg,
    /// `WEBP`
    #[formwork(name = "WEBP")]
    Webp,
}
