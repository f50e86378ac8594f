// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudWatch::OTelEnrichment` and its property types.

use crate::kinds;
use formwork::{Prop, Property, Resource};

/// `AWS::CloudWatch::OTelEnrichment`.
///
/// `Ref` gives its `AccountId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-otelenrichment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudWatch::OTelEnrichment", reference = kinds::AccountId)]
#[formwork(attributes(
    account_id: kinds::AccountId = "AccountId",
    status: String = "Status",
))]
#[formwork(
    identifier("AccountId"),
    absent_from(
        "cn-north-1", "cn-northwest-1", "il-central-1", "me-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("cloudwatch:GetOTelEnrichment"),
)]
#[non_exhaustive]
pub struct OTelEnrichment {
    /// `EnableTagEnrichment`: a boolean.
    #[formwork(name = "EnableTagEnrichment")]
    pub enable_tag_enrichment: Prop<bool>,
    /// `ExcludeFilters`: a list without repeats, at most 100 items; each `OTelEnrichmentMetricSelector`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-otelenrichment.html#cfn-cloudwatch-otelenrichment-excludefilters)
    #[formwork(name = "ExcludeFilters", max_items = 100, unique_items)]
    pub exclude_filters: Prop<Vec<OTelEnrichmentMetricSelector>>,
    /// `IncludeFilters`: a list without repeats, at most 100 items; each `OTelEnrichmentMetricSelector`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-otelenrichment.html#cfn-cloudwatch-otelenrichment-includefilters)
    #[formwork(name = "IncludeFilters", max_items = 100, unique_items)]
    pub include_filters: Prop<Vec<OTelEnrichmentMetricSelector>>,
}

/// An object within `AWS::CloudWatch::OTelEnrichment`.
#[derive(Property)]
#[non_exhaustive]
pub struct OTelEnrichmentMetricSelector {
    /// `MetricNames`: a list without repeats, at most 100 items; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-otelenrichment-otelenrichmentmetricselector.html#cfn-cloudwatch-otelenrichment-otelenrichmentmetricselector-metricnames)
    #[formwork(
        name = "MetricNames", max_items = 100, unique_items,
        items(min_length = 1, max_length = 255),
    )]
    pub metric_names: Prop<Vec<String>>,
    /// `Namespace`, required: text, 1 to 255 characters, matching `^[^:].*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-otelenrichment-otelenrichmentmetricselector.html#cfn-cloudwatch-otelenrichment-otelenrichmentmetricselector-namespace)
    #[formwork(name = "Namespace", required, min_length = 1, max_length = 255, pattern = "^[^:].*$")]
    pub namespace: Prop<String>,
}
