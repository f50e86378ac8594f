// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ARCZonalShift::AutoshiftObserverNotificationStatus` and its property types.

use crate::kinds;
use formwork::{Enum, Prop, Resource};

/// `AWS::ARCZonalShift::AutoshiftObserverNotificationStatus`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-arczonalshift-autoshiftobservernotificationstatus.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ARCZonalShift::AutoshiftObserverNotificationStatus")]
#[formwork(attributes(
    account_id: kinds::AccountId = "AccountId",
    region: String = "Region",
))]
#[formwork(
    identifier("AccountId", "Region"), create_only("Status"),
    read_permissions("arc-zonal-shift:GetAutoshiftObserverNotificationStatus"),
)]
#[non_exhaustive]
pub struct AutoshiftObserverNotificationStatus {
    /// `Status`, required: `AutoshiftObserverNotificationStatusProperty`. Variants: `Enabled`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-arczonalshift-autoshiftobservernotificationstatus.html#cfn-arczonalshift-autoshiftobservernotificationstatus-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<AutoshiftObserverNotificationStatusProperty>,
}

/// The listed values of some text within `AWS::ARCZonalShift::AutoshiftObserverNotificationStatus`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AutoshiftObserverNotificationStatusProperty {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
}
