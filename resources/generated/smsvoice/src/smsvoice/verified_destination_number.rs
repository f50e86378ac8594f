// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SMSVOICE::VerifiedDestinationNumber` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::notify_configuration::Tag;
pub use super::notify_configuration::TagBuilder;

/// `AWS::SMSVOICE::VerifiedDestinationNumber`.
///
/// `Ref` gives its `VerifiedDestinationNumberArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-verifieddestinationnumber.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SMSVOICE::VerifiedDestinationNumber", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_timestamp: String = "CreatedTimestamp",
    status: String = "Status",
    verified_destination_number_arn: kinds::OtherArn = "VerifiedDestinationNumberArn",
    verified_destination_number_id: kinds::OtherId = "VerifiedDestinationNumberId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("VerifiedDestinationNumberArn"),
    create_only("DestinationPhoneNumber"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-southeast-5", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "sms-voice:DescribeVerifiedDestinationNumbers", "sms-voice:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct VerifiedDestinationNumber {
    /// `DestinationPhoneNumber`, required: text, 1 to 20 characters, matching `^\+?[1-9][0-9]{1,18}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-verifieddestinationnumber.html#cfn-smsvoice-verifieddestinationnumber-destinationphonenumber)
    #[formwork(
        name = "DestinationPhoneNumber", required, min_length = 1, max_length = 20,
        pattern = r"^\+?[1-9][0-9]{1,18}$",
    )]
    pub destination_phone_number: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-verifieddestinationnumber.html#cfn-smsvoice-verifieddestinationnumber-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
