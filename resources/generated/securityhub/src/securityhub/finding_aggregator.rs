// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecurityHub::FindingAggregator` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Resource};

/// `AWS::SecurityHub::FindingAggregator`.
///
/// `Ref` gives its `FindingAggregatorArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-findingaggregator.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SecurityHub::FindingAggregator", reference = kinds::OtherArn)]
#[formwork(attributes(
    finding_aggregation_region: String = "FindingAggregationRegion",
    finding_aggregator_arn: kinds::OtherArn = "FindingAggregatorArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("FindingAggregatorArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
    ),
    read_permissions("securityhub:GetFindingAggregator"),
)]
#[non_exhaustive]
pub struct FindingAggregator {
    /// `RegionLinkingMode`, required: `RegionLinkingMode`. Variants: `AllRegions`, `AllRegionsExceptSpecified`, `SpecifiedRegions`, `NoRegions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-findingaggregator.html#cfn-securityhub-findingaggregator-regionlinkingmode)
    #[formwork(name = "RegionLinkingMode", required)]
    pub region_linking_mode: Prop<RegionLinkingMode>,
    /// `Regions`: a list without repeats, 1 to 50 items; each text, matching `^[a-zA-Z0-9-]{1,32}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-findingaggregator.html#cfn-securityhub-findingaggregator-regions)
    #[formwork(
        name = "Regions", min_items = 1, max_items = 50, unique_items,
        items(pattern = "^[a-zA-Z0-9-]{1,32}$"),
    )]
    pub regions: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::SecurityHub::FindingAggregator`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RegionLinkingMode {
    /// `ALL_REGIONS`
    #[formwork(name = "ALL_REGIONS")]
    AllRegions,
    /// `ALL_REGIONS_EXCEPT_SPECIFIED`
    #[formwork(name = "ALL_REGIONS_EXCEPT_SPECIFIED")]
    AllRegionsExceptSpecified,
    /// `SPECIFIED_REGIONS`
    #[formwork(name = "SPECIFIED_REGIONS")]
    SpecifiedRegions,
    /// `NO_REGIONS`
    #[formwork(name = "NO_REGIONS")]
    NoRegions,
}
