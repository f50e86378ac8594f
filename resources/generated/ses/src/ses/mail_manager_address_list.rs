// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SES::MailManagerAddressList` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::configuration_set::Tag;
pub use super::configuration_set::TagBuilder;

/// `AWS::SES::MailManagerAddressList`.
///
/// `Ref` gives its `AddressListId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanageraddresslist.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SES::MailManagerAddressList", reference = kinds::OtherId)]
#[formwork(attributes(
    address_list_arn: kinds::OtherArn = "AddressListArn",
    address_list_id: kinds::OtherId = "AddressListId",
))]
#[formwork(stands_for(
    AnyArn = "AddressListArn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("AddressListId"), create_only("AddressListName"),
    absent_from("ap-east-1", "cn-north-1", "cn-northwest-1"),
    read_permissions("ses:ListTagsForResource", "ses:GetAddressList"),
)]
#[non_exhaustive]
pub struct MailManagerAddressList {
    /// `AddressListName`: text, 1 to 255 characters, matching `^[a-zA-Z0-9_.-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanageraddresslist.html#cfn-ses-mailmanageraddresslist-addresslistname)
    #[formwork(name = "AddressListName", min_length = 1, max_length = 255, pattern = "^[a-zA-Z0-9_.-]+$")]
    pub address_list_name: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanageraddresslist.html#cfn-ses-mailmanageraddresslist-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}
