// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SES::MailManagerArchive` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

pub use super::configuration_set::Tag;
pub use super::configuration_set::TagBuilder;

/// `AWS::SES::MailManagerArchive`.
///
/// `Ref` gives its `ArchiveId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanagerarchive.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SES::MailManagerArchive", reference = kinds::OtherId)]
#[formwork(attributes(
    archive_arn: kinds::OtherArn = "ArchiveArn",
    archive_id: kinds::OtherId = "ArchiveId",
    archive_state: String = "ArchiveState",
))]
#[formwork(stands_for(
    AnyArn = "ArchiveArn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("ArchiveId"), create_only("KmsKeyArn"),
    absent_from("ap-east-1", "cn-north-1", "cn-northwest-1"),
    read_permissions("ses:ListTagsForResource", "ses:GetArchive"),
)]
#[non_exhaustive]
pub struct MailManagerArchive {
    /// `ArchiveName`: text, 1 to 64 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9_-]*[a-zA-Z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanagerarchive.html#cfn-ses-mailmanagerarchive-archivename)
    #[formwork(
        name = "ArchiveName", min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9_-]*[a-zA-Z0-9]$",
    )]
    pub archive_name: Prop<String>,
    /// `KmsKeyArn`: `KeyArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanagerarchive.html#cfn-ses-mailmanagerarchive-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn",
        pattern = r"^arn:(?:aws(|-cn|-us-gov|-eusc)|aws[a-z\-]*):kms:[a-z0-9-]{1,20}:[0-9]{12}:(key|alias)/.+$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `Retention`: `ArchiveRetention`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanagerarchive.html#cfn-ses-mailmanagerarchive-retention)
    #[formwork(name = "Retention")]
    pub retention: Prop<ArchiveRetention>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanagerarchive.html#cfn-ses-mailmanagerarchive-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ArchiveRetention {
    /// `RetentionPeriod`: `RetentionPeriod`. Variants: `ThreeMonths`, `SixMonths`, `NineMonths`, `OneYear`, `EighteenMonths`, `TwoYears`, `ThirtyMonths`, `ThreeYears`, `FourYears`, `FiveYears`, `SixYears`, `SevenYears` and 4 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerarchive-archiveretention.html#cfn-ses-mailmanagerarchive-archiveretention-retentionperiod)
    #[formwork(name = "RetentionPeriod")]
    RetentionPeriod(Token<RetentionPeriod>),
}

/// The listed values of some text within `AWS::SES::MailManagerArchive`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RetentionPeriod {
    /// `THREE_MONTHS`
    #[formwork(name = "THREE_MONTHS")]
    ThreeMonths,
    /// `SIX_MONTHS`
    #[formwork(name = "SIX_MONTHS")]
    SixMonths,
    /// `NINE_MONTHS`
    #[formwork(name = "NINE_MONTHS")]
    NineMonths,
    /// `ONE_YEAR`
    #[formwork(name = "ONE_YEAR")]
    OneYear,
    /// `EIGHTEEN_MONTHS`
    #[formwork(name = "EIGHTEEN_MONTHS")]
    EighteenMonths,
    /// `TWO_YEARS`
    #[formwork(name = "TWO_YEARS")]
    TwoYears,
    /// `THIRTY_MONTHS`
    #[formwork(name = "THIRTY_MONTHS")]
    ThirtyMonths,
    /// `THREE_YEARS`
    #[formwork(name = "THREE_YEARS")]
    ThreeYears,
    /// `FOUR_YEARS`
    #[formwork(name = "FOUR_YEARS")]
    FourYears,
    /// `FIVE_YEARS`
    #[formwork(name = "FIVE_YEARS")]
    FiveYears,
    /// `SIX_YEARS`
    #[formwork(name = "SIX_YEARS")]
    SixYears,
    /// `SEVEN_YEARS`
    #[formwork(name = "SEVEN_YEARS")]
    SevenYears,
    /// `EIGHT_YEARS`
    #[formwork(name = "EIGHT_YEARS")]
    EightYears,
    /// `NINE_YEARS`
    #[formwork(name = "NINE_YEARS")]
    NineYears,
    /// `TEN_YEARS`
    #[formwork(name = "TEN_YEARS")]
    TenYears,
    /// `PERMANENT`
    #[formwork(name = "PERMANENT")]
    Permanent,
}
