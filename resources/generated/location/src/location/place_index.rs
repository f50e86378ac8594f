// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Location::PlaceIndex` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::geofence_collection::PricingPlan;
pub use super::api_key::Tag;
pub use super::api_key::TagBuilder;

/// `AWS::Location::PlaceIndex`.
///
/// `Ref` gives its `IndexName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-placeindex.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Location::PlaceIndex", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    create_time: String = "CreateTime",
    index_arn: kinds::OtherArn = "IndexArn",
    index_name: kinds::OtherId = Ref,
    update_time: String = "UpdateTime",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("IndexName"), physical_name("IndexName"),
    create_only("DataSource", "IndexName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("geo:DescribePlaceIndex"),
)]
#[non_exhaustive]
pub struct PlaceIndex {
    /// `DataSource`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-placeindex.html#cfn-location-placeindex-datasource)
    #[formwork(name = "DataSource", required)]
    pub data_source: Prop<String>,
    /// `DataSourceConfiguration`: `DataSourceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-placeindex.html#cfn-location-placeindex-datasourceconfiguration)
    #[formwork(name = "DataSourceConfiguration")]
    pub data_source_configuration: Prop<DataSourceConfiguration>,
    /// `Description`: text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-placeindex.html#cfn-location-placeindex-description)
    #[formwork(name = "Description", max_length = 1000)]
    pub description: Prop<String>,
    /// `IndexName`, required: text, 1 to 100 characters, matching `^[-._\w]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-placeindex.html#cfn-location-placeindex-indexname)
    #[formwork(name = "IndexName", required, min_length = 1, max_length = 100, pattern = r"^[-._\w]+$")]
    pub index_name: Prop<String>,
    /// `PricingPlan`: `PricingPlan`. Variants: `RequestBasedUsage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-placeindex.html#cfn-location-placeindex-pricingplan)
    #[formwork(name = "PricingPlan")]
    pub pricing_plan: Prop<PricingPlan>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-placeindex.html#cfn-location-placeindex-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Location::PlaceIndex`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSourceConfiguration {
    /// `IntendedUse`: `IntendedUse`. Variants: `SingleUse`, `Storage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-location-placeindex-datasourceconfiguration.html#cfn-location-placeindex-datasourceconfiguration-intendeduse)
    #[formwork(name = "IntendedUse")]
    pub intended_use: Prop<IntendedUse>,
}

/// The listed values of some text within `AWS::Location::PlaceIndex`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IntendedUse {
    /// `SingleUse`
    #[formwork(name = "SingleUse")]
    SingleUse,
    /// `Storage`
    #[formwork(name = "Storage")]
    Storage,
}
