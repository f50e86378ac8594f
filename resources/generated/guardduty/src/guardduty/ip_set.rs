// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GuardDuty::IPSet` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Resource};

pub use super::custom_detection_rule_association::TagItem;
pub use super::custom_detection_rule_association::TagItemBuilder;

/// `AWS::GuardDuty::IPSet`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-ipset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::GuardDuty::IPSet")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    tags = "Tags", identifier("Id", "DetectorId"), create_only("DetectorId", "Format"),
    write_only("Activate"), ref_properties("Id"), read_permissions("guardduty:GetIPSet"),
)]
#[non_exhaustive]
pub struct IpSet {
    /// `Activate`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-ipset.html#cfn-guardduty-ipset-activate)
    #[formwork(name = "Activate")]
    pub activate: Prop<bool>,
    /// `DetectorId`: `GuardDutyDetectorId`, 1 to 300 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-ipset.html#cfn-guardduty-ipset-detectorid)
    #[formwork(name = "DetectorId", min_length = 1, max_length = 300)]
    pub detector_id: Prop<accepts::GuardDutyDetectorId>,
    /// `ExpectedBucketOwner`: text, exactly 12 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-ipset.html#cfn-guardduty-ipset-expectedbucketowner)
    #[formwork(name = "ExpectedBucketOwner", min_length = 12, max_length = 12)]
    pub expected_bucket_owner: Prop<String>,
    /// `Format`, required: `Format`. Variants: `AlienVault`, `FireEye`, `OtxCsv`, `ProofPoint`, `Stix`, `Txt`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-ipset.html#cfn-guardduty-ipset-format)
    #[formwork(name = "Format", required)]
    pub format: Prop<Format>,
    /// `Location`, required: text, 1 to 300 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-ipset.html#cfn-guardduty-ipset-location)
    #[formwork(name = "Location", required, min_length = 1, max_length = 300)]
    pub location: Prop<String>,
    /// `Name`: text, 1 to 300 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-ipset.html#cfn-guardduty-ipset-name)
    #[formwork(name = "Name", min_length = 1, max_length = 300)]
    pub name: Prop<String>,
    /// `Tags`: a list; each `TagItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-ipset.html#cfn-guardduty-ipset-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<TagItem>>,
}

/// The listed values of some text within `AWS::GuardDuty::IPSet` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Format {
    /// `ALIEN_VAULT`
    #[formwork(name = "ALIEN_VAULT")]
    AlienVault,
    /// `FIRE_EYE`
    #[formwork(name = "FIRE_EYE")]
    FireEye,
    /// `OTX_CSV`
    #[formwork(name = "OTX_CSV")]
    OtxCsv,
    /// `PROOF_POINT`
    #[formwork(name = "PROOF_POINT")]
    ProofPoint,
    /// `STIX`
    #[formwork(name = "STIX")]
    Stix,
    /// `TXT`
    #[formwork(name = "TXT")]
    Txt,
}
