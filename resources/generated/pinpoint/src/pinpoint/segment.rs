// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Pinpoint::Segment` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Map, Prop, Property, Resource};

pub use super::campaign::SetDimension;

/// `AWS::Pinpoint::Segment`.
///
/// `Ref` gives its `SegmentId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-segment.html>
#[deprecated = "AWS has announced the end of this service (2026-10-30)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Pinpoint::Segment", reference = kinds::PinpointSegmentId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    segment_id: kinds::PinpointSegmentId = "SegmentId",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::PinpointSegmentId = Ref,
    accepts::PinpointSegmentId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("SegmentId"), create_only("ApplicationId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1",
        "us-west-1",
    ),
)]
#[non_exhaustive]
pub struct Segment {
    /// `ApplicationId`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-segment.html#cfn-pinpoint-segment-applicationid)
    #[formwork(name = "ApplicationId", required)]
    pub application_id: Prop<String>,
    /// `Dimensions`: `SegmentDimensions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-segment.html#cfn-pinpoint-segment-dimensions)
    #[formwork(name = "Dimensions")]
    pub dimensions: Prop<SegmentDimensions>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-segment.html#cfn-pinpoint-segment-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `SegmentGroups`: `SegmentGroups`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-segment.html#cfn-pinpoint-segment-segmentgroups)
    #[formwork(name = "SegmentGroups")]
    pub segment_groups: Prop<SegmentGroups>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-segment.html#cfn-pinpoint-segment-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::Pinpoint::Segment`.
#[derive(Property)]
#[non_exhaustive]
pub struct Behavior {
    /// `Recency`: `Recency`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-segment-behavior.html#cfn-pinpoint-segment-behavior-recency)
    #[formwork(name = "Recency")]
    pub recency: Prop<Recency>,
}

/// An object within `AWS::Pinpoint::Segment`.
#[derive(Property)]
#[non_exhaustive]
pub struct Coordinates {
    /// `Latitude`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-segment-coordinates.html#cfn-pinpoint-segment-coordinates-latitude)
    #[formwork(name = "Latitude", required)]
    pub latitude: Prop<f64>,
    /// `Longitude`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-segment-coordinates.html#cfn-pinpoint-segment-coordinates-longitude)
    #[formwork(name = "Longitude", required)]
    pub longitude: Prop<f64>,
}

/// An object within `AWS::Pinpoint::Segment`.
#[derive(Property)]
#[non_exhaustive]
pub struct Demographic {
    /// `AppVersion`: `SetDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-segment-demographic.html#cfn-pinpoint-segment-demographic-appversion)
    #[formwork(name = "AppVersion")]
    pub app_version: Prop<SetDimension>,
    /// `Channel`: `SetDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-segment-demographic.html#cfn-pinpoint-segment-demographic-channel)
    #[formwork(name = "Channel")]
    pub channel: Prop<SetDimension>,
    /// `DeviceType`: `SetDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-segment-demographic.html#cfn-pinpoint-segment-demographic-devicetype)
    #[formwork(name = "DeviceType")]
    pub device_type: Prop<SetDimension>,
    /// `Make`: `SetDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-segment-demographic.html#cfn-pinpoint-segment-demographic-make)
    #[formwork(name = "Make")]
    pub make: Prop<SetDimension>,
    /// `Model`: `SetDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-segment-demographic.html#cfn-pinpoint-segment-demographic-model)
    #[formwork(name = "Model")]
    pub model: Prop<SetDimension>,
    /// `Platform`: `SetDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-segment-demographic.html#cfn-pinpoint-segment-demographic-platform)
    #[formwork(name = "Platform")]
    pub platform: Prop<SetDimension>,
}

/// An object within `AWS::Pinpoint::Segment`.
#[derive(Property)]
#[non_exhaustive]
pub struct GpsPoint {
    /// `Coordinates`, required: `Coordinates`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-segment-gpspoint.html#cfn-pinpoint-segment-gpspoint-coordinates)
    #[formwork(name = "Coordinates", required)]
    pub coordinates: Prop<Coordinates>,
    /// `RangeInKilometers`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-segment-gpspoint.html#cfn-pinpoint-segment-gpspoint-rangeinkilometers)
    #[formwork(name = "RangeInKilometers", required)]
    pub range_in_kilometers: Prop<f64>,
}

/// An object within `AWS::Pinpoint::Segment`.
#[derive(Property)]
#[non_exhaustive]
pub struct Groups {
    /// `Dimensions`: a list; each `SegmentDimensions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-segment-groups.html#cfn-pinpoint-segment-groups-dimensions)
    #[formwork(name = "Dimensions")]
    pub dimensions: Prop<Vec<SegmentDimensions>>,
    /// `SourceSegments`: a list; each `SourceSegments`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-segment-groups.html#cfn-pinpoint-segment-groups-sourcesegments)
    #[formwork(name = "SourceSegments")]
    pub source_segments: Prop<Vec<SourceSegments>>,
    /// `SourceType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-segment-groups.html#cfn-pinpoint-segment-groups-sourcetype)
    #[formwork(name = "SourceType")]
    pub source_type: Prop<String>,
    /// `Type`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-segment-groups.html#cfn-pinpoint-segment-groups-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<String>,
}

/// An object within `AWS::Pinpoint::Segment`.
#[derive(Property)]
#[non_exhaustive]
pub struct Location {
    /// `Country`: `SetDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-segment-location.html#cfn-pinpoint-segment-location-country)
    #[formwork(name = "Country")]
    pub country: Prop<SetDimension>,
    /// `GPSPoint`: `GpsPoint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-segment-location.html#cfn-pinpoint-segment-location-gpspoint)
    #[formwork(name = "GPSPoint")]
    pub gps_point: Prop<GpsPoint>,
}

/// An object within `AWS::Pinpoint::Segment`.
#[derive(Property)]
#[non_exhaustive]
pub struct Recency {
    /// `Duration`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-segment-recency.html#cfn-pinpoint-segment-recency-duration)
    #[formwork(name = "Duration", required)]
    pub duration: Prop<String>,
    /// `RecencyType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-segment-recency.html#cfn-pinpoint-segment-recency-recencytype)
    #[formwork(name = "RecencyType", required)]
    pub recency_type: Prop<String>,
}

/// An object within `AWS::Pinpoint::Segment`.
#[derive(Property)]
#[non_exhaustive]
pub struct SegmentDimensions {
    /// `Attributes`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-segment-segmentdimensions.html#cfn-pinpoint-segment-segmentdimensions-attributes)
    #[formwork(name = "Attributes")]
    pub attributes: Prop<Json>,
    /// `Behavior`: `Behavior`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-segment-segmentdimensions.html#cfn-pinpoint-segment-segmentdimensions-behavior)
    #[formwork(name = "Behavior")]
    pub behavior: Prop<Behavior>,
    /// `Demographic`: `Demographic`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-segment-segmentdimensions.html#cfn-pinpoint-segment-segmentdimensions-demographic)
    #[formwork(name = "Demographic")]
    pub demographic: Prop<Demographic>,
    /// `Location`: `Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-segment-segmentdimensions.html#cfn-pinpoint-segment-segmentdimensions-location)
    #[formwork(name = "Location")]
    pub location: Prop<Location>,
    /// `Metrics`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-segment-segmentdimensions.html#cfn-pinpoint-segment-segmentdimensions-metrics)
    #[formwork(name = "Metrics")]
    pub metrics: Prop<Json>,
    /// `UserAttributes`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-segment-segmentdimensions.html#cfn-pinpoint-segment-segmentdimensions-userattributes)
    #[formwork(name = "UserAttributes")]
    pub user_attributes: Prop<Json>,
}

/// An object within `AWS::Pinpoint::Segment`.
#[derive(Property)]
#[non_exhaustive]
pub struct SegmentGroups {
    /// `Groups`: a list; each `Groups`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-segment-segmentgroups.html#cfn-pinpoint-segment-segmentgroups-groups)
    #[formwork(name = "Groups")]
    pub groups: Prop<Vec<Groups>>,
    /// `Include`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-segment-segmentgroups.html#cfn-pinpoint-segment-segmentgroups-include)
    #[formwork(name = "Include")]
    pub include: Prop<String>,
}

/// An object within `AWS::Pinpoint::Segment`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceSegments {
    /// `Id`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-segment-sourcesegments.html#cfn-pinpoint-segment-sourcesegments-id)
    #[formwork(name = "Id", required)]
    pub id: Prop<String>,
    /// `Version`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-segment-sourcesegments.html#cfn-pinpoint-segment-sourcesegments-version)
    #[formwork(name = "Version")]
    pub version: Prop<i64>,
}
