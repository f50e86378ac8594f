// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GuardDuty::PublishingDestination` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::custom_detection_rule_association::TagItem;
pub use super::custom_detection_rule_association::TagItemBuilder;

/// `AWS::GuardDuty::PublishingDestination`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-publishingdestination.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::GuardDuty::PublishingDestination")]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
    publishing_failure_start_timestamp: String = "PublishingFailureStartTimestamp",
    status: String = "Status",
))]
#[formwork(
    tags = "Tags", identifier("DetectorId", "Id"), create_only("DetectorId"),
    read_permissions("guardduty:DescribePublishingDestination", "guardduty:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct PublishingDestination {
    /// `DestinationProperties`, required: `CfnDestinationProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-publishingdestination.html#cfn-guardduty-publishingdestination-destinationproperties)
    #[formwork(name = "DestinationProperties", required)]
    pub destination_properties: Prop<CfnDestinationProperties>,
    /// `DestinationType`, required: `DestinationType`. Variants: `S3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-publishingdestination.html#cfn-guardduty-publishingdestination-destinationtype)
    #[formwork(name = "DestinationType", required)]
    pub destination_type: Prop<DestinationType>,
    /// `DetectorId`, required: `GuardDutyDetectorId`, 1 to 300 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-publishingdestination.html#cfn-guardduty-publishingdestination-detectorid)
    #[formwork(name = "DetectorId", required, min_length = 1, max_length = 300)]
    pub detector_id: Prop<accepts::GuardDutyDetectorId>,
    /// `Tags`: a list; each `TagItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-publishingdestination.html#cfn-guardduty-publishingdestination-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<TagItem>>,
}

/// An object within `AWS::GuardDuty::PublishingDestination`.
#[derive(Property)]
#[non_exhaustive]
pub struct CfnDestinationProperties {
    /// `DestinationArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-publishingdestination-cfndestinationproperties.html#cfn-guardduty-publishingdestination-cfndestinationproperties-destinationarn)
    #[formwork(name = "DestinationArn")]
    pub destination_arn: Prop<AnyArn>,
    /// `KmsKeyArn`: `KeyArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-publishingdestination-cfndestinationproperties.html#cfn-guardduty-publishingdestination-cfndestinationproperties-kmskeyarn)
    #[formwork(name = "KmsKeyArn")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
}

/// The listed values of some text within `AWS::GuardDuty::PublishingDestination`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DestinationType {
    /// `S3`
    #[formwork(name = "S3")]
    S3,
}
