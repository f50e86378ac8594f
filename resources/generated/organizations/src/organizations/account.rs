// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Organizations::Account` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Organizations::Account`.
///
/// `Ref` gives its `AccountId`. Deleting it loses data or an identity. Its deletion policy is `Retain`
/// unless one is set.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-organizations-account.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Organizations::Account", reference = kinds::AccountId)]
#[formwork(attributes(
    account_id: kinds::AccountId = "AccountId",
    arn: kinds::OtherArn = "Arn",
    joined_method: String = "JoinedMethod",
    joined_timestamp: String = "JoinedTimestamp",
    paths: Vec<String> = "Paths",
    state: String = "State",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::AccountId = Ref,
    accepts::AccountId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", default_deletion_policy = "Retain", identifier("AccountId"),
    write_only("RoleName"), absent_from("us-gov-east-1", "us-gov-west-1"),
    read_permissions(
        "organizations:DescribeAccount", "organizations:ListParents", "organizations:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Account {
    /// `AccountName`, required: text, 1 to 50 characters, matching `[\u0020-\u007E]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-organizations-account.html#cfn-organizations-account-accountname)
    #[formwork(
        name = "AccountName", required, min_length = 1, max_length = 50,
        pattern = r"[\u0020-\u007E]+",
    )]
    pub account_name: Prop<String>,
    /// `Email`, required: text, 6 to 64 characters, matching `[^\s@]+@[^\s@]+\.[^\s@]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-organizations-account.html#cfn-organizations-account-email)
    #[formwork(
        name = "Email", required, min_length = 6, max_length = 64,
        pattern = r"[^\s@]+@[^\s@]+\.[^\s@]+",
    )]
    pub email: Prop<String>,
    /// `ParentIds`: a list without repeats; each text, matching `^(r-[0-9a-z]{4,32})|(ou-[0-9a-z]{4,32}-[a-z0-9]{8,32})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-organizations-account.html#cfn-organizations-account-parentids)
    #[formwork(
        name = "ParentIds", unique_items,
        items(pattern = "^(r-[0-9a-z]{4,32})|(ou-[0-9a-z]{4,32}-[a-z0-9]{8,32})$"),
    )]
    pub parent_ids: Prop<Vec<String>>,
    /// `RoleName`: text, 1 to 64 characters, matching `[\w+=,.@-]{1,64}`. Default: `OrganizationAccountAccessRole`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-organizations-account.html#cfn-organizations-account-rolename)
    #[formwork(name = "RoleName", min_length = 1, max_length = 64, pattern = r"[\w+=,.@-]{1,64}")]
    pub role_name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-organizations-account.html#cfn-organizations-account-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
