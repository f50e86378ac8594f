// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecurityHub::AggregatorV2` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Map, Prop, Resource};

/// `AWS::SecurityHub::AggregatorV2`.
///
/// `Ref` gives its `AggregatorV2Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-aggregatorv2.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SecurityHub::AggregatorV2", reference = kinds::OtherArn)]
#[formwork(attributes(
    aggregation_region: String = "AggregationRegion",
    aggregator_v2_arn: kinds::OtherArn = "AggregatorV2Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("AggregatorV2Arn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
    ),
    read_permissions("securityhub:GetAggregatorV2", "securityhub:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct AggregatorV2 {
    /// `LinkedRegions`, required: a list without repeats, 1 to 50 items; each text, matching `^[a-zA-Z0-9-]{1,32}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-aggregatorv2.html#cfn-securityhub-aggregatorv2-linkedregions)
    #[formwork(
        name = "LinkedRegions", required, min_items = 1, max_items = 50, unique_items,
        items(pattern = "^[a-zA-Z0-9-]{1,32}$"),
    )]
    pub linked_regions: Prop<Vec<String>>,
    /// `RegionLinkingMode`, required: `RegionLinkingMode`. Variants: `SpecifiedRegions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-aggregatorv2.html#cfn-securityhub-aggregatorv2-regionlinkingmode)
    #[formwork(name = "RegionLinkingMode", required)]
    pub region_linking_mode: Prop<RegionLinkingMode>,
    /// `Tags`: a map, at most 50 items, keys matching `^(?!aws:)[a-zA-Z+-=._:/]+$`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-aggregatorv2.html#cfn-securityhub-aggregatorv2-tags)
    #[formwork(
        name = "Tags", max_items = 50, key_pattern = "^(?!aws:)[a-zA-Z+-=._:/]+$",
        items(max_length = 256),
    )]
    pub tags: Prop<Map<String>>,
}

/// The listed values of some text within `AWS::SecurityHub::AggregatorV2`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RegionLinkingMode {
    /// `SPECIFIED_REGIONS`
    #[formwork(name = "SPECIFIED_REGIONS")]
    SpecifiedRegions,
}
