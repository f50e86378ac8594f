// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Location::Tracker` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::geofence_collection::PricingPlan;
pub use super::api_key::Tag;
pub use super::api_key::TagBuilder;

/// `AWS::Location::Tracker`.
///
/// `Ref` gives its `TrackerName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-tracker.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Location::Tracker", reference = kinds::LocationTrackerName)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    create_time: String = "CreateTime",
    tracker_arn: kinds::OtherArn = "TrackerArn",
    tracker_name: kinds::LocationTrackerName = Ref,
    update_time: String = "UpdateTime",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::LocationTrackerName = Ref,
    accepts::LocationTrackerName = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("TrackerName"), physical_name("TrackerName"),
    create_only("KmsKeyId", "TrackerName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("geo:DescribeTracker", "kms:DescribeKey"),
)]
#[non_exhaustive]
pub struct Tracker {
    /// `Description`: text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-tracker.html#cfn-location-tracker-description)
    #[formwork(name = "Description", max_length = 1000)]
    pub description: Prop<String>,
    /// `EventBridgeEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-tracker.html#cfn-location-tracker-eventbridgeenabled)
    #[formwork(name = "EventBridgeEnabled")]
    pub event_bridge_enabled: Prop<bool>,
    /// `KmsKeyEnableGeospatialQueries`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-tracker.html#cfn-location-tracker-kmskeyenablegeospatialqueries)
    #[formwork(name = "KmsKeyEnableGeospatialQueries")]
    pub kms_key_enable_geospatial_queries: Prop<bool>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName` or `LocationApiKeyName` or `LocationApiKeyArn`, 1 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-tracker.html#cfn-location-tracker-kmskeyid)
    #[formwork(name = "KmsKeyId", min_length = 1, max_length = 2048)]
    pub kms_key_id: Prop<accepts::KeyIdOrArnOrSimilar>,
    /// `PositionFiltering`: `PositionFiltering`. Variants: `TimeBased`, `DistanceBased`, `AccuracyBased`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-tracker.html#cfn-location-tracker-positionfiltering)
    #[formwork(name = "PositionFiltering")]
    pub position_filtering: Prop<PositionFiltering>,
    /// `PricingPlan`: `PricingPlan`. Variants: `RequestBasedUsage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-tracker.html#cfn-location-tracker-pricingplan)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "PricingPlan")]
    pub pricing_plan: Prop<PricingPlan>,
    /// `PricingPlanDataSource`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-tracker.html#cfn-location-tracker-pricingplandatasource)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "PricingPlanDataSource")]
    pub pricing_plan_data_source: Prop<String>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-tracker.html#cfn-location-tracker-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TrackerName`, required: text, 1 to 100 characters, matching `^[-._\w]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-tracker.html#cfn-location-tracker-trackername)
    #[formwork(name = "TrackerName", required, min_length = 1, max_length = 100, pattern = r"^[-._\w]+$")]
    pub tracker_name: Prop<String>,
}

/// The listed values of some text within `AWS::Location::Tracker`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PositionFiltering {
    /// `TimeBased`
    #[formwork(name = "TimeBased")]
    TimeBased,
    /// `DistanceBased`
    #[formwork(name = "DistanceBased")]
    DistanceBased,
    /// `AccuracyBased`
    #[formwork(name = "AccuracyBased")]
    AccuracyBased,
}
