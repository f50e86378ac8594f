// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SMSVOICE::Registration` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::configuration_set::Tag;
pub use super::configuration_set::TagBuilder;

/// `AWS::SMSVOICE::Registration`.
///
/// `Ref` gives its `RegistrationArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-registration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SMSVOICE::Registration", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_timestamp: String = "CreatedTimestamp",
    current_version_number: i64 = "CurrentVersionNumber",
    registration_arn: kinds::OtherArn = "RegistrationArn",
    registration_id: kinds::OtherId = "RegistrationId",
    registration_status: String = "RegistrationStatus",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("RegistrationArn"), create_only("RegistrationType"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-southeast-5", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("sms-voice:DescribeRegistrations", "sms-voice:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Registration {
    /// `RegistrationType`, required: text, 1 to 64 characters, matching `^[A-Za-z0-9_]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-registration.html#cfn-smsvoice-registration-registrationtype)
    #[formwork(
        name = "RegistrationType", required, min_length = 1, max_length = 64,
        pattern = "^[A-Za-z0-9_]+$",
    )]
    pub registration_type: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-registration.html#cfn-smsvoice-registration-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}
