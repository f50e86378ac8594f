// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Config::ConfigurationAggregator` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::aggregation_authorization::Tag;
pub use super::aggregation_authorization::TagBuilder;

/// `AWS::Config::ConfigurationAggregator`.
///
/// `Ref` gives its `ConfigurationAggregatorName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-configurationaggregator.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Config::ConfigurationAggregator", reference = kinds::OtherId)]
#[formwork(attributes(
    configuration_aggregator_arn: kinds::OtherArn = "ConfigurationAggregatorArn",
    configuration_aggregator_name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "ConfigurationAggregatorArn",
))]
#[formwork(
    tags = "Tags", identifier("ConfigurationAggregatorName"),
    physical_name("ConfigurationAggregatorName"), create_only("ConfigurationAggregatorName"),
    read_permissions("config:DescribeConfigurationAggregators", "config:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ConfigurationAggregator {
    /// `AccountAggregationSources`: a list, at most 1 item; each `AccountAggregationSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-configurationaggregator.html#cfn-config-configurationaggregator-accountaggregationsources)
    #[formwork(name = "AccountAggregationSources", max_items = 1)]
    pub account_aggregation_sources: Prop<Vec<AccountAggregationSource>>,
    /// `ConfigurationAggregatorName`: text, 1 to 256 characters, matching `[\w\-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-configurationaggregator.html#cfn-config-configurationaggregator-configurationaggregatorname)
    #[formwork(
        name = "ConfigurationAggregatorName", min_length = 1, max_length = 256,
        pattern = r"[\w\-]+",
    )]
    pub configuration_aggregator_name: Prop<String>,
    /// `OrganizationAggregationSource`: `OrganizationAggregationSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-configurationaggregator.html#cfn-config-configurationaggregator-organizationaggregationsource)
    #[formwork(name = "OrganizationAggregationSource")]
    pub organization_aggregation_source: Prop<OrganizationAggregationSource>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-configurationaggregator.html#cfn-config-configurationaggregator-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Config::ConfigurationAggregator`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccountAggregationSource {
    /// `AccountIds`, required: a list, at least 1 item; each `AccountId`, matching `^\d{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configurationaggregator-accountaggregationsource.html#cfn-config-configurationaggregator-accountaggregationsource-accountids)
    #[formwork(name = "AccountIds", required, min_items = 1, items(pattern = r"^\d{12}$"))]
    pub account_ids: Prop<Vec<accepts::AccountId>>,
    /// `AllAwsRegions`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configurationaggregator-accountaggregationsource.html#cfn-config-configurationaggregator-accountaggregationsource-allawsregions)
    #[formwork(name = "AllAwsRegions")]
    pub all_aws_regions: Prop<bool>,
    /// `AwsRegions`: a list, at least 1 item; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configurationaggregator-accountaggregationsource.html#cfn-config-configurationaggregator-accountaggregationsource-awsregions)
    #[formwork(name = "AwsRegions", min_items = 1)]
    pub aws_regions: Prop<Vec<String>>,
}

/// An object within `AWS::Config::ConfigurationAggregator`.
#[derive(Property)]
#[non_exhaustive]
pub struct OrganizationAggregationSource {
    /// `AllAwsRegions`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configurationaggregator-organizationaggregationsource.html#cfn-config-configurationaggregator-organizationaggregationsource-allawsregions)
    #[formwork(name = "AllAwsRegions")]
    pub all_aws_regions: Prop<bool>,
    /// `AwsRegions`: a list, at least 1 item; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configurationaggregator-organizationaggregationsource.html#cfn-config-configurationaggregator-organizationaggregationsource-awsregions)
    #[formwork(name = "AwsRegions", min_items = 1)]
    pub aws_regions: Prop<Vec<String>>,
    /// `RoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configurationaggregator-organizationaggregationsource.html#cfn-config-configurationaggregator-organizationaggregationsource-rolearn)
    #[formwork(name = "RoleArn", required)]
    pub role_arn: Prop<accepts::RoleArn>,
}
