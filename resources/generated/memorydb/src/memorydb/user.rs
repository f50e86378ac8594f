// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MemoryDB::User` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::acl::Tag;
pub use super::acl::TagBuilder;

/// `AWS::MemoryDB::User`.
///
/// `Ref` gives its `UserName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-user.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MemoryDB::User", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    status: String = "Status",
    user_name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("UserName"), physical_name("UserName"), create_only("UserName"),
    write_only("AccessString", "AuthenticationMode"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "il-central-1",
        "me-central-1", "mx-central-1",
    ),
    read_permissions("memorydb:DescribeUsers", "memorydb:ListTags"),
)]
#[non_exhaustive]
pub struct User {
    /// `AccessString`: text, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-user.html#cfn-memorydb-user-accessstring)
    #[formwork(name = "AccessString", pattern = r"\S")]
    pub access_string: Prop<String>,
    /// `AuthenticationMode`: `AuthenticationMode`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-user.html#cfn-memorydb-user-authenticationmode)
    #[formwork(name = "AuthenticationMode")]
    pub authentication_mode: Prop<AuthenticationMode>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-user.html#cfn-memorydb-user-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `UserName`, required: text, at least 1 character, matching `[a-z][a-z0-9\\-]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-user.html#cfn-memorydb-user-username)
    #[formwork(name = "UserName", required, min_length = 1, pattern = r"[a-z][a-z0-9\\-]*")]
    pub user_name: Prop<String>,
}

/// An object within `AWS::MemoryDB::User`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuthenticationMode {
    /// `Passwords`: a list without repeats, 1 to 2 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-memorydb-user-authenticationmode.html#cfn-memorydb-user-authenticationmode-passwords)
    #[formwork(name = "Passwords", min_items = 1, max_items = 2, unique_items)]
    pub passwords: Prop<Vec<String>>,
    /// `Type`: `AuthenticationModeType`. Variants: `Password`, `Iam`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-memorydb-user-authenticationmode.html#cfn-memorydb-user-authenticationmode-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<AuthenticationModeType>,
}

/// The listed values of some text within `AWS::MemoryDB::User`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthenticationModeType {
    /// `password`
    #[formwork(name = "password")]
    Password,
    /// `iam`
    #[formwork(name = "iam")]
    Iam,
}
