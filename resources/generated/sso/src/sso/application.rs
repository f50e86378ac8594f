// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SSO::Application` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::SSO::Application`.
///
/// `Ref` gives its `ApplicationArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-application.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SSO::Application", reference = kinds::SsoApplicationArn)]
#[formwork(attributes(
    application_arn: kinds::SsoApplicationArn = "ApplicationArn",
    identity_store_arn: String = "IdentityStoreArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::SsoApplicationArn = Ref,
    accepts::SsoApplicationArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("ApplicationArn"),
    create_only("ApplicationProviderArn", "InstanceArn"),
    read_permissions("sso:DescribeApplication", "sso:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Application {
    /// `ApplicationProviderArn`, required: an ARN, 10 to 1224 characters, matching `^arn:aws(-[a-z]{1,5}){0,3}:sso::aws:applicationProvider/[a-zA-Z0-9-/]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-application.html#cfn-sso-application-applicationproviderarn)
    #[formwork(
        name = "ApplicationProviderArn", required, min_length = 10, max_length = 1224,
        pattern = "^arn:aws(-[a-z]{1,5}){0,3}:sso::aws:applicationProvider/[a-zA-Z0-9-/]+$",
    )]
    pub application_provider_arn: Prop<AnyArn>,
    /// `Description`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-application.html#cfn-sso-application-description)
    #[formwork(name = "Description", min_length = 1, max_length = 128)]
    pub description: Prop<String>,
    /// `InstanceArn`, required: `SsoInstanceArn`, 10 to 1224 characters, matching `^arn:aws(-[a-z]{1,5}){0,3}:sso:::instance/(sso)?ins-[a-zA-Z0-9-.]{16}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-application.html#cfn-sso-application-instancearn)
    #[formwork(
        name = "InstanceArn", required, min_length = 10, max_length = 1224,
        pattern = "^arn:aws(-[a-z]{1,5}){0,3}:sso:::instance/(sso)?ins-[a-zA-Z0-9-.]{16}$",
    )]
    pub instance_arn: Prop<accepts::SsoInstanceArn>,
    /// `Name`, required: text, at most 255 characters, matching `^[\w+=,.@-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-application.html#cfn-sso-application-name)
    #[formwork(name = "Name", required, max_length = 255, pattern = r"^[\w+=,.@-]+$")]
    pub name: Prop<String>,
    /// `PortalOptions`: `PortalOptionsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-application.html#cfn-sso-application-portaloptions)
    #[formwork(name = "PortalOptions")]
    pub portal_options: Prop<PortalOptionsConfiguration>,
    /// `Status`: `ApplicationStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-application.html#cfn-sso-application-status)
    #[formwork(name = "Status")]
    pub status: Prop<ApplicationStatus>,
    /// `Tags`: a list, at most 75 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-application.html#cfn-sso-application-tags)
    #[formwork(name = "Tags", max_items = 75)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::SSO::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ApplicationStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::SSO::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Origin {
    /// `IDENTITY_CENTER`
    #[formwork(name = "IDENTITY_CENTER")]
    IdentityCenter,
    /// `APPLICATION`
    #[formwork(name = "APPLICATION")]
    Application,
}

/// An object within `AWS::SSO::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct PortalOptionsConfiguration {
    /// `SignInOptions`: `SignInOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sso-application-portaloptionsconfiguration.html#cfn-sso-application-portaloptionsconfiguration-signinoptions)
    #[formwork(name = "SignInOptions")]
    pub sign_in_options: Prop<SignInOptions>,
    /// `Visibility`: `Visibility`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sso-application-portaloptionsconfiguration.html#cfn-sso-application-portaloptionsconfiguration-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::SSO::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct SignInOptions {
    /// `ApplicationUrl`: text, 1 to 512 characters, matching `^http(s)?:\/\/[-a-zA-Z0-9+&@#\/%?=~_|!:,.;]*[-a-zA-Z0-9+&bb@#\/%?=~_|]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sso-application-signinoptions.html#cfn-sso-application-signinoptions-applicationurl)
    #[formwork(
        name = "ApplicationUrl", min_length = 1, max_length = 512,
        pattern = r"^http(s)?:\/\/[-a-zA-Z0-9+&@#\/%?=~_|!:,.;]*[-a-zA-Z0-9+&bb@#\/%?=~_|]$",
    )]
    pub application_url: Prop<String>,
    /// `Origin`, required: `Origin`. Variants: `IdentityCenter`, `Application`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sso-application-signinoptions.html#cfn-sso-application-signinoptions-origin)
    #[formwork(name = "Origin", required)]
    pub origin: Prop<Origin>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^[\w+=,.@-]+$`.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128, pattern = r"^[\w+=,.@-]+$")]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^[\w+=,.@-]+$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^[\w+=,.@-]+$")]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::SSO::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Visibility {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}
