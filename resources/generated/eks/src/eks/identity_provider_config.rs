// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EKS::IdentityProviderConfig` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::access_entry::Tag;
pub use super::access_entry::TagBuilder;

/// `AWS::EKS::IdentityProviderConfig`.
///
/// A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-identityproviderconfig.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EKS::IdentityProviderConfig")]
#[formwork(attributes(
    identity_provider_config_arn: kinds::OtherArn = "IdentityProviderConfigArn",
))]
#[formwork(stands_for(
    AnyArn = "IdentityProviderConfigArn",
))]
#[formwork(
    delete_then_create, tags = "Tags",
    identifier("IdentityProviderConfigName", "ClusterName", "Type"),
    physical_name("IdentityProviderConfigName", "ClusterName", "Type"),
    create_only("ClusterName", "IdentityProviderConfigName", "Oidc", "Type"),
    read_permissions("eks:DescribeIdentityProviderConfig"),
)]
#[non_exhaustive]
pub struct IdentityProviderConfig {
    /// `ClusterName`, required: `EksClusterName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-identityproviderconfig.html#cfn-eks-identityproviderconfig-clustername)
    #[formwork(name = "ClusterName", required)]
    pub cluster_name: Prop<accepts::EksClusterName>,
    /// `IdentityProviderConfigName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-identityproviderconfig.html#cfn-eks-identityproviderconfig-identityproviderconfigname)
    #[formwork(name = "IdentityProviderConfigName")]
    pub identity_provider_config_name: Prop<String>,
    /// `Oidc`: `OidcIdentityProviderConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-identityproviderconfig.html#cfn-eks-identityproviderconfig-oidc)
    #[formwork(name = "Oidc")]
    pub oidc: Prop<OidcIdentityProviderConfig>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-identityproviderconfig.html#cfn-eks-identityproviderconfig-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: `IdentityProviderConfigType`. Variants: `Oidc`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eks-identityproviderconfig.html#cfn-eks-identityproviderconfig-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<IdentityProviderConfigType>,
}

/// The listed values of some text within `AWS::EKS::IdentityProviderConfig`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IdentityProviderConfigType {
    /// `oidc`
    #[formwork(name = "oidc")]
    Oidc,
}

/// An object within `AWS::EKS::IdentityProviderConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct OidcIdentityProviderConfig {
    /// `ClientId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-identityproviderconfig-oidcidentityproviderconfig.html#cfn-eks-identityproviderconfig-oidcidentityproviderconfig-clientid)
    #[formwork(name = "ClientId", required)]
    pub client_id: Prop<String>,
    /// `GroupsClaim`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-identityproviderconfig-oidcidentityproviderconfig.html#cfn-eks-identityproviderconfig-oidcidentityproviderconfig-groupsclaim)
    #[formwork(name = "GroupsClaim")]
    pub groups_claim: Prop<String>,
    /// `GroupsPrefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-identityproviderconfig-oidcidentityproviderconfig.html#cfn-eks-identityproviderconfig-oidcidentityproviderconfig-groupsprefix)
    #[formwork(name = "GroupsPrefix")]
    pub groups_prefix: Prop<String>,
    /// `IssuerUrl`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-identityproviderconfig-oidcidentityproviderconfig.html#cfn-eks-identityproviderconfig-oidcidentityproviderconfig-issuerurl)
    #[formwork(name = "IssuerUrl", required)]
    pub issuer_url: Prop<String>,
    /// `RequiredClaims`: a list without repeats; each `RequiredClaim`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-identityproviderconfig-oidcidentityproviderconfig.html#cfn-eks-identityproviderconfig-oidcidentityproviderconfig-requiredclaims)
    #[formwork(name = "RequiredClaims", unique_items)]
    pub required_claims: Prop<Vec<RequiredClaim>>,
    /// `UsernameClaim`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-identityproviderconfig-oidcidentityproviderconfig.html#cfn-eks-identityproviderconfig-oidcidentityproviderconfig-usernameclaim)
    #[formwork(name = "UsernameClaim")]
    pub username_claim: Prop<String>,
    /// `UsernamePrefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-identityproviderconfig-oidcidentityproviderconfig.html#cfn-eks-identityproviderconfig-oidcidentityproviderconfig-usernameprefix)
    #[formwork(name = "UsernamePrefix")]
    pub username_prefix: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct RequiredClaim {
    /// `Key`, required: text, 1 to 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-identityproviderconfig-requiredclaim.html#cfn-eks-identityproviderconfig-requiredclaim-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 63)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 253 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eks-identityproviderconfig-requiredclaim.html#cfn-eks-identityproviderconfig-requiredclaim-value)
    #[formwork(name = "Value", required, min_length = 1, max_length = 253)]
    pub value: Prop<String>,
}
