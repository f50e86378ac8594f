// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MemoryDB::ACL` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::MemoryDB::ACL`.
///
/// `Ref` gives its `ACLName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-acl.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MemoryDB::ACL", reference = kinds::OtherId)]
#[formwork(attributes(
    acl_name: kinds::OtherId = Ref,
    arn: kinds::OtherArn = "Arn",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("ACLName"), physical_name("ACLName"), create_only("ACLName"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "il-central-1",
        "me-central-1", "mx-central-1",
    ),
    read_permissions("memorydb:DescribeACLs", "memorydb:ListTags"),
)]
#[non_exhaustive]
pub struct Acl {
    /// `ACLName`, required: text, matching `[a-z][a-z0-9\\-]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-acl.html#cfn-memorydb-acl-aclname)
    #[formwork(name = "ACLName", required, pattern = r"[a-z][a-z0-9\\-]*")]
    pub acl_name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-acl.html#cfn-memorydb-acl-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `UserNames`: a list without repeats; each text, at least 1 character, matching `^[a-zA-Z][a-zA-Z0-9\-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-acl.html#cfn-memorydb-acl-usernames)
    #[formwork(
        name = "UserNames", unique_items,
        items(min_length = 1, pattern = r"^[a-zA-Z][a-zA-Z0-9\-]*$"),
    )]
    pub user_names: Prop<Vec<String>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching a pattern.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^(?!aws:)[a-zA-Z0-9 _\.\/=+:\-@]*$",
    )]
    pub key: Prop<String>,
    /// `Value`: text, at most 256 characters, matching a pattern.
    #[formwork(name = "Value", max_length = 256, pattern = r"^[a-zA-Z0-9 _\.\/=+:\-@]*$")]
    pub value: Prop<String>,
}
