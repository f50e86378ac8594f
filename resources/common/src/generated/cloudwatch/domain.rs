// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudWatch::Domain` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::access_grant::Tag;
pub use super::access_grant::TagBuilder;

/// `AWS::CloudWatch::Domain`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-domain.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudWatch::Domain", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    custom_endpoint_urls: Vec<String> = "CustomEndpointUrls",
    domain_endpoint_url: String = "DomainEndpointUrl",
    domain_id: kinds::CloudWatchDomainId = "DomainId",
    identity_center_application_arn: String = "IdentityCenterApplicationArn",
    region: String = "Region",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::CloudWatchDomainId = "DomainId",
    accepts::CloudWatchDomainId = "DomainId",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("cloudwatch:GetDomain", "cloudwatch:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Domain {
    /// `IdentityProviderConfiguration`: `IdentityProviderConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-domain.html#cfn-cloudwatch-domain-identityproviderconfiguration)
    #[formwork(name = "IdentityProviderConfiguration")]
    pub identity_provider_configuration: Prop<IdentityProviderConfiguration>,
    /// `IdentityProviders`, required: a list without repeats, 1 to 2 items; each `IdentityProvider`. Variants: `Iam`, `Idc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-domain.html#cfn-cloudwatch-domain-identityproviders)
    #[formwork(name = "IdentityProviders", required, min_items = 1, max_items = 2, unique_items)]
    pub identity_providers: Prop<Vec<IdentityProvider>>,
    /// `Name`, required: text, 3 to 63 characters, matching `^[a-z0-9]+(-[a-z0-9]+)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-domain.html#cfn-cloudwatch-domain-name)
    #[formwork(
        name = "Name", required, min_length = 3, max_length = 63,
        pattern = "^[a-z0-9]+(-[a-z0-9]+)*$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-domain.html#cfn-cloudwatch-domain-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::CloudWatch::Domain` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct IdentityCenterConfiguration {
    /// `IdentityCenterInstanceArn`: `SsoInstanceArn`, 1 to 2048 characters, matching `^arn:aws[a-z-]*:sso:::instance/[a-zA-Z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-domain-identitycenterconfiguration.html#cfn-cloudwatch-domain-identitycenterconfiguration-identitycenterinstancearn)
    #[formwork(
        name = "IdentityCenterInstanceArn", min_length = 1, max_length = 2048,
        pattern = "^arn:aws[a-z-]*:sso:::instance/[a-zA-Z0-9-]+$",
    )]
    pub identity_center_instance_arn: Prop<accepts::SsoInstanceArn>,
}

/// The listed values of some text within `AWS::CloudWatch::Domain` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum IdentityProvider {
    /// `IAM`
    #[formwork(name = "IAM")]
    Iam,
    /// `IDC`
    #[formwork(name = "IDC")]
    Idc,
}

/// An object within `AWS::CloudWatch::Domain` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct IdentityProviderConfiguration {
    /// `IdentityCenterConfiguration`: `IdentityCenterConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-domain-identityproviderconfiguration.html#cfn-cloudwatch-domain-identityproviderconfiguration-identitycenterconfiguration)
    #[formwork(name = "IdentityCenterConfiguration")]
    pub identity_center_configuration: Prop<IdentityCenterConfiguration>,
}
