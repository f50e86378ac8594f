// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Macie::Session` and its property types.

use crate::kinds;
use formwork::{Enum, Prop, Resource};

/// `AWS::Macie::Session`.
///
/// `Ref` gives its `AwsAccountId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-macie-session.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Macie::Session", reference = kinds::AccountId)]
#[formwork(attributes(
    automated_discovery_status: String = "AutomatedDiscoveryStatus",
    aws_account_id: kinds::AccountId = "AwsAccountId",
    service_role: String = "ServiceRole",
))]
#[formwork(
    stateful, identifier("AwsAccountId"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-2",
        "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("macie2:GetMacieSession", "macie2:ListAutomatedDiscoveryAccounts"),
)]
#[non_exhaustive]
pub struct Session {
    /// `FindingPublishingFrequency`: `FindingPublishingFrequency`. Variants: `FifteenMinutes`, `OneHour`, `SixHours`. Default: `SIX_HOURS`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-macie-session.html#cfn-macie-session-findingpublishingfrequency)
    #[formwork(name = "FindingPublishingFrequency")]
    pub finding_publishing_frequency: Prop<FindingPublishingFrequency>,
    /// `Status`: `SessionStatus`. Variants: `Enabled`, `Paused`. Default: `ENABLED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-macie-session.html#cfn-macie-session-status)
    #[formwork(name = "Status")]
    pub status: Prop<SessionStatus>,
}

/// The listed values of some text within `AWS::Macie::Session`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FindingPublishingFrequency {
    /// `FIFTEEN_MINUTES`
    #[formwork(name = "FIFTEEN_MINUTES")]
    FifteenMinutes,
    /// `ONE_HOUR`
    #[formwork(name = "ONE_HOUR")]
    OneHour,
    /// `SIX_HOURS`
    #[formwork(name = "SIX_HOURS")]
    SixHours,
}

/// The listed values of some text within `AWS::Macie::Session`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SessionStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `PAUSED`
    #[formwork(name = "PAUSED")]
    Paused,
}
