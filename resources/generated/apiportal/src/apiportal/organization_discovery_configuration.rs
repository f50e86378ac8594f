// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::APIPortal::OrganizationDiscoveryConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::discovery_configuration::DiscoveryFeature;
pub use super::discovery_configuration::DiscoverySource;
pub use super::discovery_configuration::Tag;
pub use super::discovery_configuration::TagBuilder;

/// `AWS::APIPortal::OrganizationDiscoveryConfiguration`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-organizationdiscoveryconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::APIPortal::OrganizationDiscoveryConfiguration", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    discovery_configuration_status: String = "DiscoveryConfigurationStatus",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "apiportal:GetOrganizationDiscoveryConfiguration",
        "organizations:ListAWSServiceAccessForOrganization",
    ),
)]
#[non_exhaustive]
pub struct OrganizationDiscoveryConfiguration {
    /// `DiscoveryFeatures`: a list without repeats; each `DiscoveryFeature`. Variants: `AiDiscovery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-organizationdiscoveryconfiguration.html#cfn-apiportal-organizationdiscoveryconfiguration-discoveryfeatures)
    #[formwork(name = "DiscoveryFeatures", unique_items)]
    pub discovery_features: Prop<Vec<DiscoveryFeature>>,
    /// `DiscoveryFilters`: `DiscoveryFilters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-organizationdiscoveryconfiguration.html#cfn-apiportal-organizationdiscoveryconfiguration-discoveryfilters)
    #[formwork(name = "DiscoveryFilters")]
    pub discovery_filters: Prop<DiscoveryFilters>,
    /// `DiscoverySources`, required: a list without repeats, at least 1 item; each `DiscoverySource`. Variants: `ApiGateway`, `Elb`, `Cloudfront`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-organizationdiscoveryconfiguration.html#cfn-apiportal-organizationdiscoveryconfiguration-discoverysources)
    #[formwork(name = "DiscoverySources", required, min_items = 1, unique_items)]
    pub discovery_sources: Prop<Vec<DiscoverySource>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-organizationdiscoveryconfiguration.html#cfn-apiportal-organizationdiscoveryconfiguration-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::APIPortal::OrganizationDiscoveryConfiguration`.
///
/// Set exactly one of `ExclusionFilters`, `InclusionFilters`.
#[derive(Property)]
#[formwork(exactly_one_of("ExclusionFilters", "InclusionFilters"))]
#[non_exhaustive]
pub struct DiscoveryFilters {
    /// `ExclusionFilters`: `ExclusionFilters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-organizationdiscoveryconfiguration-discoveryfilters.html#cfn-apiportal-organizationdiscoveryconfiguration-discoveryfilters-exclusionfilters)
    #[formwork(name = "ExclusionFilters")]
    pub exclusion_filters: Prop<ExclusionFilters>,
    /// `InclusionFilters`: `InclusionFilters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-organizationdiscoveryconfiguration-discoveryfilters.html#cfn-apiportal-organizationdiscoveryconfiguration-discoveryfilters-inclusionfilters)
    #[formwork(name = "InclusionFilters")]
    pub inclusion_filters: Prop<InclusionFilters>,
}

/// An object within `AWS::APIPortal::OrganizationDiscoveryConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExclusionFilters {
    /// `AccountIds`: a list without repeats, at most 50 items; each `AccountId`, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-organizationdiscoveryconfiguration-exclusionfilters.html#cfn-apiportal-organizationdiscoveryconfiguration-exclusionfilters-accountids)
    #[formwork(name = "AccountIds", max_items = 50, unique_items, items(pattern = "^[0-9]{12}$"))]
    pub account_ids: Prop<Vec<accepts::AccountId>>,
    /// `OrganizationalUnitIds`: a list without repeats, at most 50 items; each text, 1 to 68 characters, matching `^ou-[a-z0-9]{4,32}-[a-z0-9]{8,32}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-organizationdiscoveryconfiguration-exclusionfilters.html#cfn-apiportal-organizationdiscoveryconfiguration-exclusionfilters-organizationalunitids)
    #[formwork(
        name = "OrganizationalUnitIds", max_items = 50, unique_items,
        items(min_length = 1, max_length = 68, pattern = "^ou-[a-z0-9]{4,32}-[a-z0-9]{8,32}$"),
    )]
    pub organizational_unit_ids: Prop<Vec<String>>,
    /// `ResourceArns`: a list without repeats, at most 50 items; each an ARN, 20 to 2048 characters, matching `^arn:aws[a-z\-]*:[a-z0-9\-]+:[a-z0-9\-]*:([0-9]{12})?:.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-organizationdiscoveryconfiguration-exclusionfilters.html#cfn-apiportal-organizationdiscoveryconfiguration-exclusionfilters-resourcearns)
    #[formwork(
        name = "ResourceArns", max_items = 50, unique_items,
        items(min_length = 20, max_length = 2048, pattern = r"^arn:aws[a-z\-]*:[a-z0-9\-]+:[a-z0-9\-]*:([0-9]{12})?:.+$"),
    )]
    pub resource_arns: Prop<Vec<AnyArn>>,
}

/// An object within `AWS::APIPortal::OrganizationDiscoveryConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct InclusionFilters {
    /// `AccountIds`: a list without repeats, at most 50 items; each `AccountId`, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-organizationdiscoveryconfiguration-inclusionfilters.html#cfn-apiportal-organizationdiscoveryconfiguration-inclusionfilters-accountids)
    #[formwork(name = "AccountIds", max_items = 50, unique_items, items(pattern = "^[0-9]{12}$"))]
    pub account_ids: Prop<Vec<accepts::AccountId>>,
    /// `OrganizationalUnitIds`: a list without repeats, at most 50 items; each text, 1 to 68 characters, matching `^ou-[a-z0-9]{4,32}-[a-z0-9]{8,32}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-organizationdiscoveryconfiguration-inclusionfilters.html#cfn-apiportal-organizationdiscoveryconfiguration-inclusionfilters-organizationalunitids)
    #[formwork(
        name = "OrganizationalUnitIds", max_items = 50, unique_items,
        items(min_length = 1, max_length = 68, pattern = "^ou-[a-z0-9]{4,32}-[a-z0-9]{8,32}$"),
    )]
    pub organizational_unit_ids: Prop<Vec<String>>,
}
