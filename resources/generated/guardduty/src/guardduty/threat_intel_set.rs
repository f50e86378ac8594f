// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GuardDuty::ThreatIntelSet` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::ip_set::Format;
pub use super::custom_detection_rule_association::TagItem;
pub use super::custom_detection_rule_association::TagItemBuilder;

/// `AWS::GuardDuty::ThreatIntelSet`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-threatintelset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::GuardDuty::ThreatIntelSet")]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
))]
#[formwork(
    tags = "Tags", identifier("Id", "DetectorId"), create_only("DetectorId", "Format"),
    write_only("Activate"), ref_properties("Id"), read_permissions("guardduty:GetThreatIntelSet"),
)]
#[non_exhaustive]
pub struct ThreatIntelSet {
    /// `Activate`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-threatintelset.html#cfn-guardduty-threatintelset-activate)
    #[formwork(name = "Activate")]
    pub activate: Prop<bool>,
    /// `DetectorId`: `GuardDutyDetectorId`, 1 to 32 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-threatintelset.html#cfn-guardduty-threatintelset-detectorid)
    #[formwork(name = "DetectorId", min_length = 1, max_length = 32)]
    pub detector_id: Prop<accepts::GuardDutyDetectorId>,
    /// `ExpectedBucketOwner`: text, exactly 12 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-threatintelset.html#cfn-guardduty-threatintelset-expectedbucketowner)
    #[formwork(name = "ExpectedBucketOwner", min_length = 12, max_length = 12)]
    pub expected_bucket_owner: Prop<String>,
    /// `Format`, required: `Format`. Variants: `AlienVault`, `FireEye`, `OtxCsv`, `ProofPoint`, `Stix`, `Txt`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-threatintelset.html#cfn-guardduty-threatintelset-format)
    #[formwork(name = "Format", required)]
    pub format: Prop<Format>,
    /// `Location`, required: text, 1 to 300 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-threatintelset.html#cfn-guardduty-threatintelset-location)
    #[formwork(name = "Location", required, min_length = 1, max_length = 300)]
    pub location: Prop<String>,
    /// `Name`: text, 1 to 300 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-threatintelset.html#cfn-guardduty-threatintelset-name)
    #[formwork(name = "Name", min_length = 1, max_length = 300)]
    pub name: Prop<String>,
    /// `Tags`: a list; each `TagItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-threatintelset.html#cfn-guardduty-threatintelset-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<TagItem>>,
}
