// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ControlTower::LandingZone` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Json, Prop, Resource};

pub use super::enabled_baseline::Tag;

/// `AWS::ControlTower::LandingZone`.
///
/// `Ref` gives its `LandingZoneIdentifier`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-controltower-landingzone.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ControlTower::LandingZone", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    drift_status: String = "DriftStatus",
    landing_zone_identifier: kinds::OtherId = "LandingZoneIdentifier",
    latest_available_version: String = "LatestAvailableVersion",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("LandingZoneIdentifier"),
    absent_from("cn-north-1", "cn-northwest-1"),
    read_permissions("controltower:GetLandingZone", "controltower:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct LandingZone {
    /// `Manifest`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-controltower-landingzone.html#cfn-controltower-landingzone-manifest)
    #[formwork(name = "Manifest", required)]
    pub manifest: Prop<Json>,
    /// `RemediationTypes`: a list, exactly 1 item; each `RemediationType`. Variants: `InheritanceDrift`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-controltower-landingzone.html#cfn-controltower-landingzone-remediationtypes)
    #[formwork(name = "RemediationTypes", min_items = 1, max_items = 1)]
    pub remediation_types: Prop<Vec<RemediationType>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-controltower-landingzone.html#cfn-controltower-landingzone-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `Version`, required: text, 3 to 10 characters, matching `\d+.\d+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-controltower-landingzone.html#cfn-controltower-landingzone-version)
    #[formwork(name = "Version", required, min_length = 3, max_length = 10, pattern = r"\d+.\d+")]
    pub version: Prop<String>,
}

/// The listed values of some text within `AWS::ControlTower::LandingZone`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RemediationType {
    /// `INHERITANCE_DRIFT`
    #[formwork(name = "INHERITANCE_DRIFT")]
    InheritanceDrift,
}
