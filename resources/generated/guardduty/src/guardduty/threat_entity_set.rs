// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GuardDuty::ThreatEntitySet` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::ip_set::Format;
pub use super::custom_detection_rule_association::TagItem;
pub use super::custom_detection_rule_association::TagItemBuilder;

/// `AWS::GuardDuty::ThreatEntitySet`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-threatentityset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::GuardDuty::ThreatEntitySet")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    error_details: String = "ErrorDetails",
    id: kinds::OtherId = "Id",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(
    tags = "Tags", identifier("Id", "DetectorId"), create_only("DetectorId", "Format"),
    write_only("Activate"),
    absent_from("cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("guardduty:GetThreatEntitySet"),
)]
#[non_exhaustive]
pub struct ThreatEntitySet {
    /// `Activate`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-threatentityset.html#cfn-guardduty-threatentityset-activate)
    #[formwork(name = "Activate")]
    pub activate: Prop<bool>,
    /// `DetectorId`: `GuardDutyDetectorId`, 1 to 32 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-threatentityset.html#cfn-guardduty-threatentityset-detectorid)
    #[formwork(name = "DetectorId", min_length = 1, max_length = 32)]
    pub detector_id: Prop<accepts::GuardDutyDetectorId>,
    /// `ExpectedBucketOwner`: text, exactly 12 characters, matching `^[0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-threatentityset.html#cfn-guardduty-threatentityset-expectedbucketowner)
    #[formwork(name = "ExpectedBucketOwner", min_length = 12, max_length = 12, pattern = "^[0-9]+$")]
    pub expected_bucket_owner: Prop<String>,
    /// `Format`, required: `Format`. Variants: `AlienVault`, `FireEye`, `OtxCsv`, `ProofPoint`, `Stix`, `Txt`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-threatentityset.html#cfn-guardduty-threatentityset-format)
    #[formwork(name = "Format", required)]
    pub format: Prop<Format>,
    /// `Location`, required: text, 1 to 300 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-threatentityset.html#cfn-guardduty-threatentityset-location)
    #[formwork(name = "Location", required, min_length = 1, max_length = 300)]
    pub location: Prop<String>,
    /// `Name`: text, 1 to 300 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-threatentityset.html#cfn-guardduty-threatentityset-name)
    #[formwork(name = "Name", min_length = 1, max_length = 300)]
    pub name: Prop<String>,
    /// `Tags`: a list; each `TagItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-threatentityset.html#cfn-guardduty-threatentityset-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<TagItem>>,
}
