// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GuardDuty::Member` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Resource};

/// `AWS::GuardDuty::Member`.
///
/// `Ref` gives its `MemberId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-member.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::GuardDuty::Member")]
#[formwork(attributes(
    member_id: kinds::OtherId = Ref,
))]
#[formwork(
    identifier("DetectorId", "MemberId"), physical_name("DetectorId", "MemberId"),
    create_only("DetectorId", "MemberId"), write_only("DisableEmailNotification", "Message"),
    ref_properties("MemberId"), read_permissions("guardduty:GetMembers"),
)]
#[non_exhaustive]
pub struct Member {
    /// `DetectorId`: `GuardDutyDetectorId`, 1 to 300 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-member.html#cfn-guardduty-member-detectorid)
    #[formwork(name = "DetectorId", min_length = 1, max_length = 300)]
    pub detector_id: Prop<accepts::GuardDutyDetectorId>,
    /// `DisableEmailNotification`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-member.html#cfn-guardduty-member-disableemailnotification)
    #[formwork(name = "DisableEmailNotification")]
    pub disable_email_notification: Prop<bool>,
    /// `Email`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-member.html#cfn-guardduty-member-email)
    #[formwork(name = "Email", required)]
    pub email: Prop<String>,
    /// `MemberId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-member.html#cfn-guardduty-member-memberid)
    #[formwork(name = "MemberId")]
    pub member_id: Prop<String>,
    /// `Message`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-member.html#cfn-guardduty-member-message)
    #[formwork(name = "Message")]
    pub message: Prop<String>,
    /// `Status`: `MemberStatus`. Variants: `Created`, `Disabled`, `Enabled`, `Invited`, `Removed`, `Resigned`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-member.html#cfn-guardduty-member-status)
    #[formwork(name = "Status")]
    pub status: Prop<MemberStatus>,
}

/// The listed values of some text within `AWS::GuardDuty::Member`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MemberStatus {
    /// `Created`
    #[formwork(name = "Created")]
    Created,
    /// `Disabled`
    #[formwork(name = "Disabled")]
    Disabled,
    /// `Enabled`
    #[formwork(name = "Enabled")]
    Enabled,
    /// `Invited`
    #[formwork(name = "Invited")]
    Invited,
    /// `Removed`
    #[formwork(name = "Removed")]
    Removed,
    /// `Resigned`
    #[formwork(name = "Resigned")]
    Resigned,
}
