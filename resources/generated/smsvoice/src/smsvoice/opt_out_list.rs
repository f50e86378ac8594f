// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SMSVOICE::OptOutList` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::configuration_set::Tag;
pub use super::configuration_set::TagBuilder;

/// `AWS::SMSVOICE::OptOutList`.
///
/// `Ref` gives its `OptOutListName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-optoutlist.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SMSVOICE::OptOutList", reference = kinds::SmsvoiceOptOutListName)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    opt_out_list_name: kinds::SmsvoiceOptOutListName = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::SmsvoiceOptOutListName = Ref,
    accepts::SmsvoiceOptOutListName = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("OptOutListName"), physical_name("OptOutListName"),
    create_only("OptOutListName"),
    absent_from("ap-east-1", "ap-southeast-5", "ap-southeast-7", "cn-north-1", "cn-northwest-1"),
    read_permissions("sms-voice:DescribeOptOutLists", "sms-voice:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct OptOutList {
    /// `OptOutListName`: text, 1 to 64 characters, matching `^[A-Za-z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-optoutlist.html#cfn-smsvoice-optoutlist-optoutlistname)
    #[formwork(name = "OptOutListName", min_length = 1, max_length = 64, pattern = "^[A-Za-z0-9_-]+$")]
    pub opt_out_list_name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-optoutlist.html#cfn-smsvoice-optoutlist-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
