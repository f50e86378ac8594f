// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WorkSpacesWeb::IdentityProvider` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Resource};

pub use super::browser_settings::Tag;
pub use super::browser_settings::TagBuilder;

/// `AWS::WorkSpacesWeb::IdentityProvider`.
///
/// `Ref` gives its `IdentityProviderArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-identityprovider.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::WorkSpacesWeb::IdentityProvider", reference = kinds::OtherArn)]
#[formwork(attributes(
    identity_provider_arn: kinds::OtherArn = "IdentityProviderArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("IdentityProviderArn"), create_only("PortalArn"),
    write_only("PortalArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "workspaces-web:GetIdentityProvider", "workspaces-web:ListIdentityProviders",
        "workspaces-web:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct IdentityProvider {
    /// `IdentityProviderDetails`, required: a map; each text, at most 131072 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-identityprovider.html#cfn-workspacesweb-identityprovider-identityproviderdetails)
    #[formwork(name = "IdentityProviderDetails", required, items(max_length = 131072))]
    pub identity_provider_details: Prop<Map<String>>,
    /// `IdentityProviderName`, required: text, 1 to 32 characters, matching `^[^_][\p{L}\p{M}\p{S}\p{N}\p{P}][^_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-identityprovider.html#cfn-workspacesweb-identityprovider-identityprovidername)
    #[formwork(
        name = "IdentityProviderName", required, min_length = 1, max_length = 32,
        pattern = r"^[^_][\p{L}\p{M}\p{S}\p{N}\p{P}][^_]+$",
    )]
    pub identity_provider_name: Prop<String>,
    /// `IdentityProviderType`, required: `IdentityProviderType`. Variants: `Saml`, `Facebook`, `Google`, `LoginWithAmazon`, `SignInWithApple`, `Oidc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-identityprovider.html#cfn-workspacesweb-identityprovider-identityprovidertype)
    #[formwork(name = "IdentityProviderType", required)]
    pub identity_provider_type: Prop<IdentityProviderType>,
    /// `PortalArn`: `WorkSpacesWebPortalArn`, 20 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-identityprovider.html#cfn-workspacesweb-identityprovider-portalarn)
    #[formwork(
        name = "PortalArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=\/,.@-]+:[a-zA-Z0-9\-]+:[a-zA-Z0-9\-]*:[a-zA-Z0-9]{1,12}:[a-zA-Z]+(\/[a-fA-F0-9\-]{36})+$",
    )]
    pub portal_arn: Prop<accepts::WorkSpacesWebPortalArn>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-identityprovider.html#cfn-workspacesweb-identityprovider-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::WorkSpacesWeb::IdentityProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IdentityProviderType {
    /// `SAML`
    #[formwork(name = "SAML")]
    Saml,
    /// `Facebook`
    #[formwork(name = "Facebook")]
    Facebook,
    /// `Google`
    #[formwork(name = "Google")]
    Google,
    /// `LoginWithAmazon`
    #[formwork(name = "LoginWithAmazon")]
    LoginWithAmazon,
    /// `SignInWithApple`
    #[formwork(name = "SignInWithApple")]
    SignInWithApple,
    /// `OIDC`
    #[formwork(name = "OIDC")]
    Oidc,
}
