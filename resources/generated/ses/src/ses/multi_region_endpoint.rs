// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SES::MultiRegionEndpoint` and its property types.

use crate::kinds;
use formwork::{Prop, Property, Resource};

pub use super::configuration_set::Tag;
pub use super::configuration_set::TagBuilder;

/// `AWS::SES::MultiRegionEndpoint`.
///
/// `Ref` gives its `EndpointName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-multiregionendpoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SES::MultiRegionEndpoint", reference = kinds::OtherId)]
#[formwork(attributes(
    endpoint_name: kinds::OtherId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("EndpointName"), physical_name("EndpointName"),
    create_only("Details", "EndpointName"),
    absent_from("ap-east-1", "cn-north-1", "cn-northwest-1"),
    read_permissions("ses:GetMultiRegionEndpoint", "ses:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct MultiRegionEndpoint {
    /// `Details`, required: `Details`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-multiregionendpoint.html#cfn-ses-multiregionendpoint-details)
    #[formwork(name = "Details", required)]
    pub details: Prop<Details>,
    /// `EndpointName`, required: text, 1 to 64 characters, matching `^[\w\-_]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-multiregionendpoint.html#cfn-ses-multiregionendpoint-endpointname)
    #[formwork(name = "EndpointName", required, min_length = 1, max_length = 64, pattern = r"^[\w\-_]+$")]
    pub endpoint_name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-multiregionendpoint.html#cfn-ses-multiregionendpoint-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SES::MultiRegionEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct Details {
    /// `RouteDetails`, required: a list without repeats, exactly 1 item; each `RouteDetail`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-multiregionendpoint-details.html#cfn-ses-multiregionendpoint-details-routedetails)
    #[formwork(name = "RouteDetails", required, min_items = 1, max_items = 1, unique_items)]
    pub route_details: Prop<Vec<RouteDetail>>,
}

/// An object within `AWS::SES::MultiRegionEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct RouteDetail {
    /// `Region`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-multiregionendpoint-routedetailsitems.html#cfn-ses-multiregionendpoint-routedetailsitems-region)
    #[formwork(name = "Region", required)]
    pub region: Prop<String>,
}
