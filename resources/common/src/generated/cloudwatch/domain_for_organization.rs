// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudWatch::DomainForOrganization` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::domain::IdentityCenterConfiguration;
pub use super::domain::IdentityProvider;
pub use super::domain::IdentityProviderConfiguration;
pub use super::access_grant::Tag;
pub use super::access_grant::TagBuilder;

/// `AWS::CloudWatch::DomainForOrganization`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-domainfororganization.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudWatch::DomainForOrganization", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    custom_endpoint_urls: Vec<String> = "CustomEndpointUrls",
    domain_endpoint_url: String = "DomainEndpointUrl",
    domain_id: String = "DomainId",
    identity_center_application_arn: String = "IdentityCenterApplicationArn",
    organization_id: kinds::OtherId = "OrganizationId",
    owner_account_id: kinds::AccountId = "OwnerAccountId",
    region: String = "Region",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), create_only("DomainAccessRoleArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("cloudwatch:GetDomainForOrganization", "cloudwatch:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct DomainForOrganization {
    /// `DomainAccessRoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^arn:aws[a-zA-Z-]*:iam::[0-9]{12}:role/.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-domainfororganization.html#cfn-cloudwatch-domainfororganization-domainaccessrolearn)
    #[formwork(
        name = "DomainAccessRoleArn", required, min_length = 20, max_length = 2048,
        pattern = "^arn:aws[a-zA-Z-]*:iam::[0-9]{12}:role/.+$",
    )]
    pub domain_access_role_arn: Prop<accepts::RoleArn>,
    /// `IdentityProviderConfiguration`: `IdentityProviderConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-domainfororganization.html#cfn-cloudwatch-domainfororganization-identityproviderconfiguration)
    #[formwork(name = "IdentityProviderConfiguration")]
    pub identity_provider_configuration: Prop<IdentityProviderConfiguration>,
    /// `IdentityProviders`, required: a list without repeats, 1 to 2 items; each `IdentityProvider`. Variants: `Iam`, `Idc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-domainfororganization.html#cfn-cloudwatch-domainfororganization-identityproviders)
    #[formwork(name = "IdentityProviders", required, min_items = 1, max_items = 2, unique_items)]
    pub identity_providers: Prop<Vec<IdentityProvider>>,
    /// `Name`, required: text, 3 to 63 characters, matching `^[a-z0-9]+(-[a-z0-9]+)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-domainfororganization.html#cfn-cloudwatch-domainfororganization-name)
    #[formwork(
        name = "Name", required, min_length = 3, max_length = 63,
        pattern = "^[a-z0-9]+(-[a-z0-9]+)*$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-domainfororganization.html#cfn-cloudwatch-domainfororganization-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
