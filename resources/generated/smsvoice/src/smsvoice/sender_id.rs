// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SMSVOICE::SenderId` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::configuration_set::Tag;
pub use super::configuration_set::TagBuilder;

/// `AWS::SMSVOICE::SenderId`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-senderid.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SMSVOICE::SenderId")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("IsoCountryCode", "SenderId"),
    physical_name("IsoCountryCode", "SenderId"), create_only("IsoCountryCode", "SenderId"),
    absent_from("ap-east-1", "ap-southeast-5", "ap-southeast-7", "cn-north-1", "cn-northwest-1"),
    read_permissions("sms-voice:DescribeSenderIds", "sms-voice:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct SenderId {
    /// `DeletionProtectionEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-senderid.html#cfn-smsvoice-senderid-deletionprotectionenabled)
    #[formwork(name = "DeletionProtectionEnabled")]
    pub deletion_protection_enabled: Prop<bool>,
    /// `IsoCountryCode`, required: text, matching `^[A-Z]{2}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-senderid.html#cfn-smsvoice-senderid-isocountrycode)
    #[formwork(name = "IsoCountryCode", required, pattern = "^[A-Z]{2}$")]
    pub iso_country_code: Prop<String>,
    /// `SenderId`, required: text, matching `^[A-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-senderid.html#cfn-smsvoice-senderid-senderid)
    #[formwork(name = "SenderId", required, pattern = "^[A-Z0-9_-]+$")]
    pub sender_id: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-senderid.html#cfn-smsvoice-senderid-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
