// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GuardDuty::Master` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::GuardDuty::Master`.
///
/// `Ref` gives its `MasterId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-master.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::GuardDuty::Master")]
#[formwork(attributes(
    master_id: kinds::OtherId = Ref,
))]
#[formwork(
    identifier("DetectorId", "MasterId"), physical_name("DetectorId", "MasterId"),
    create_only("DetectorId", "InvitationId", "MasterId"), ref_properties("MasterId"),
    read_permissions("guardduty:GetMasterAccount"),
)]
#[non_exhaustive]
pub struct Master {
    /// `DetectorId`, required: `GuardDutyDetectorId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-master.html#cfn-guardduty-master-detectorid)
    #[formwork(name = "DetectorId", required)]
    pub detector_id: Prop<accepts::GuardDutyDetectorId>,
    /// `InvitationId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-master.html#cfn-guardduty-master-invitationid)
    #[formwork(name = "InvitationId")]
    pub invitation_id: Prop<String>,
    /// `MasterId`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-master.html#cfn-guardduty-master-masterid)
    #[formwork(name = "MasterId", required)]
    pub master_id: Prop<String>,
}
