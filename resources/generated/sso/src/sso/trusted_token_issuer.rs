// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SSO::TrustedTokenIssuer` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::SSO::TrustedTokenIssuer`.
///
/// `Ref` gives its `TrustedTokenIssuerArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-trustedtokenissuer.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SSO::TrustedTokenIssuer", reference = kinds::SsoTrustedTokenIssuerArn)]
#[formwork(attributes(
    trusted_token_issuer_arn: kinds::SsoTrustedTokenIssuerArn = "TrustedTokenIssuerArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::SsoTrustedTokenIssuerArn = Ref,
    accepts::SsoTrustedTokenIssuerArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("TrustedTokenIssuerArn"),
    create_only(
        "InstanceArn", "TrustedTokenIssuerConfiguration/OidcJwtConfiguration/IssuerUrl",
        "TrustedTokenIssuerConfiguration/OidcJwtConfiguration/JwksRetrievalOption",
        "TrustedTokenIssuerType",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("sso:DescribeTrustedTokenIssuer", "sso:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct TrustedTokenIssuer {
    /// `InstanceArn`, required: `SsoInstanceArn`, 10 to 1224 characters, matching `^arn:aws(-[a-z]{1,5}){0,3}:sso:::instance/(sso)?ins-[a-zA-Z0-9-.]{16}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-trustedtokenissuer.html#cfn-sso-trustedtokenissuer-instancearn)
    #[formwork(
        name = "InstanceArn", required, min_length = 10, max_length = 1224,
        pattern = "^arn:aws(-[a-z]{1,5}){0,3}:sso:::instance/(sso)?ins-[a-zA-Z0-9-.]{16}$",
    )]
    pub instance_arn: Prop<accepts::SsoInstanceArn>,
    /// `Name`, required: text, 1 to 255 characters, matching `^[\w+=,.@-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-trustedtokenissuer.html#cfn-sso-trustedtokenissuer-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255, pattern = r"^[\w+=,.@-]+$")]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 75 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-trustedtokenissuer.html#cfn-sso-trustedtokenissuer-tags)
    #[formwork(name = "Tags", max_items = 75)]
    pub tags: Prop<Vec<Tag>>,
    /// `TrustedTokenIssuerConfiguration`, required: `TrustedTokenIssuerConfiguration`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-trustedtokenissuer.html#cfn-sso-trustedtokenissuer-trustedtokenissuerconfiguration)
    #[formwork(name = "TrustedTokenIssuerConfiguration", required)]
    pub trusted_token_issuer_configuration: Prop<TrustedTokenIssuerConfiguration>,
    /// `TrustedTokenIssuerType`, required: `TrustedTokenIssuerType`. Variants: `OidcJwt`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-trustedtokenissuer.html#cfn-sso-trustedtokenissuer-trustedtokenissuertype)
    #[formwork(name = "TrustedTokenIssuerType", required)]
    pub trusted_token_issuer_type: Prop<TrustedTokenIssuerType>,
}

/// The listed values of some text within `AWS::SSO::TrustedTokenIssuer`.
#[derive(Enum)]
#[non_exhaustive]
pub enum JwksRetrievalOption {
    /// `OPEN_ID_DISCOVERY`
    #[formwork(name = "OPEN_ID_DISCOVERY")]
    OpenIdDiscovery,
}

/// An object within `AWS::SSO::TrustedTokenIssuer`.
#[derive(Property)]
#[non_exhaustive]
pub struct OidcJwtConfiguration {
    /// `ClaimAttributePath`, required: text, 1 to 255 characters, matching `^\p{L}+(?:([._])\p{L}+){0,2}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sso-trustedtokenissuer-oidcjwtconfiguration.html#cfn-sso-trustedtokenissuer-oidcjwtconfiguration-claimattributepath)
    #[formwork(
        name = "ClaimAttributePath", required, min_length = 1, max_length = 255,
        pattern = r"^\p{L}+(?:([._])\p{L}+){0,2}$",
    )]
    pub claim_attribute_path: Prop<String>,
    /// `IdentityStoreAttributePath`, required: text, 1 to 255 characters, matching `^\p{L}+(?:\.\p{L}+){0,2}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sso-trustedtokenissuer-oidcjwtconfiguration.html#cfn-sso-trustedtokenissuer-oidcjwtconfiguration-identitystoreattributepath)
    #[formwork(
        name = "IdentityStoreAttributePath", required, min_length = 1, max_length = 255,
        pattern = r"^\p{L}+(?:\.\p{L}+){0,2}$",
    )]
    pub identity_store_attribute_path: Prop<String>,
    /// `IssuerUrl`, required: text, 1 to 512 characters, matching `^https?://[-a-zA-Z0-9+&@/%=~_|!:,.;]*[-a-zA-Z0-9+&@/%=~_|]$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sso-trustedtokenissuer-oidcjwtconfiguration.html#cfn-sso-trustedtokenissuer-oidcjwtconfiguration-issuerurl)
    #[formwork(
        name = "IssuerUrl", required, min_length = 1, max_length = 512,
        pattern = "^https?://[-a-zA-Z0-9+&@/%=~_|!:,.;]*[-a-zA-Z0-9+&@/%=~_|]$",
    )]
    pub issuer_url: Prop<String>,
    /// `JwksRetrievalOption`, required: `JwksRetrievalOption`. Variants: `OpenIdDiscovery`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sso-trustedtokenissuer-oidcjwtconfiguration.html#cfn-sso-trustedtokenissuer-oidcjwtconfiguration-jwksretrievaloption)
    #[formwork(name = "JwksRetrievalOption", required)]
    pub jwks_retrieval_option: Prop<JwksRetrievalOption>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub value: Prop<String>,
}

/// An object within `AWS::SSO::TrustedTokenIssuer`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrustedTokenIssuerConfiguration {
    /// `OidcJwtConfiguration`, required: `OidcJwtConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sso-trustedtokenissuer-trustedtokenissuerconfiguration.html#cfn-sso-trustedtokenissuer-trustedtokenissuerconfiguration-oidcjwtconfiguration)
    #[formwork(name = "OidcJwtConfiguration", required)]
    pub oidc_jwt_configuration: Prop<OidcJwtConfiguration>,
}

/// The listed values of some text within `AWS::SSO::TrustedTokenIssuer`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TrustedTokenIssuerType {
    /// `OIDC_JWT`
    #[formwork(name = "OIDC_JWT")]
    OidcJwt,
}
