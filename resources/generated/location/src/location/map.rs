// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Location::Map` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::geofence_collection::PricingPlan;
pub use super::api_key::Tag;
pub use super::api_key::TagBuilder;

/// `AWS::Location::Map`.
///
/// `Ref` gives its `MapName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-map.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Location::Map", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    create_time: String = "CreateTime",
    map_arn: kinds::OtherArn = "MapArn",
    map_name: kinds::OtherId = Ref,
    update_time: String = "UpdateTime",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("MapName"), physical_name("MapName"),
    create_only("Configuration", "MapName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("geo:DescribeMap"),
)]
#[non_exhaustive]
pub struct Map {
    /// `Configuration`, required: `MapConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-map.html#cfn-location-map-configuration)
    #[formwork(name = "Configuration", required)]
    pub configuration: Prop<MapConfiguration>,
    /// `Description`: text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-map.html#cfn-location-map-description)
    #[formwork(name = "Description", max_length = 1000)]
    pub description: Prop<String>,
    /// `MapName`, required: text, 1 to 100 characters, matching `^[-._\w]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-map.html#cfn-location-map-mapname)
    #[formwork(name = "MapName", required, min_length = 1, max_length = 100, pattern = r"^[-._\w]+$")]
    pub map_name: Prop<String>,
    /// `PricingPlan`: `PricingPlan`. Variants: `RequestBasedUsage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-map.html#cfn-location-map-pricingplan)
    #[formwork(name = "PricingPlan")]
    pub pricing_plan: Prop<PricingPlan>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-map.html#cfn-location-map-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Location::Map`.
#[derive(Property)]
#[non_exhaustive]
pub struct MapConfiguration {
    /// `CustomLayers`: a list, at most 10 items; each text, 1 to 100 characters, matching `^[-._\w]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-location-map-mapconfiguration.html#cfn-location-map-mapconfiguration-customlayers)
    #[formwork(
        name = "CustomLayers", max_items = 10,
        items(min_length = 1, max_length = 100, pattern = r"^[-._\w]+$"),
    )]
    pub custom_layers: Prop<Vec<String>>,
    /// `PoliticalView`: text, exactly 3 characters, matching `^[A-Z]{3}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-location-map-mapconfiguration.html#cfn-location-map-mapconfiguration-politicalview)
    #[formwork(name = "PoliticalView", min_length = 3, max_length = 3, pattern = "^[A-Z]{3}$")]
    pub political_view: Prop<String>,
    /// `Style`, required: text, 1 to 100 characters, matching `^[-._\w]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-location-map-mapconfiguration.html#cfn-location-map-mapconfiguration-style)
    #[formwork(name = "Style", required, min_length = 1, max_length = 100, pattern = r"^[-._\w]+$")]
    pub style: Prop<String>,
}
