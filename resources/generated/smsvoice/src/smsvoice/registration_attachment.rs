// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SMSVOICE::RegistrationAttachment` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::configuration_set::Tag;
pub use super::configuration_set::TagBuilder;

/// `AWS::SMSVOICE::RegistrationAttachment`.
///
/// `Ref` gives its `RegistrationAttachmentArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-registrationattachment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SMSVOICE::RegistrationAttachment", reference = kinds::OtherArn)]
#[formwork(attributes(
    attachment_status: String = "AttachmentStatus",
    created_timestamp: String = "CreatedTimestamp",
    registration_attachment_arn: kinds::OtherArn = "RegistrationAttachmentArn",
    registration_attachment_id: kinds::OtherId = "RegistrationAttachmentId",
    uploaded_attachment_url: String = "UploadedAttachmentUrl",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("RegistrationAttachmentArn"),
    create_only("AttachmentBody", "AttachmentUrl"), write_only("AttachmentBody", "AttachmentUrl"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-southeast-5", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "sms-voice:DescribeRegistrationAttachments", "sms-voice:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct RegistrationAttachment {
    /// `AttachmentBody`: text, at least 1 character. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-registrationattachment.html#cfn-smsvoice-registrationattachment-attachmentbody)
    #[formwork(name = "AttachmentBody", min_length = 1)]
    pub attachment_body: Prop<String>,
    /// `AttachmentUrl`: text, 1 to 2048 characters, matching `^\S+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-registrationattachment.html#cfn-smsvoice-registrationattachment-attachmenturl)
    #[formwork(name = "AttachmentUrl", min_length = 1, max_length = 2048, pattern = r"^\S+$")]
    pub attachment_url: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-registrationattachment.html#cfn-smsvoice-registrationattachment-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}
