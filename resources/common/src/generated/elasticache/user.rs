// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ElastiCache::User` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::global_replication_group::Tag;
pub use super::global_replication_group::TagBuilder;

/// `AWS::ElastiCache::User`.
///
/// `Ref` gives its `UserName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-user.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ElastiCache::User", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    status: String = "Status",
    user_name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("UserId"), physical_name("UserId"), create_only("UserId", "UserName"),
    write_only("AccessString", "AuthenticationMode", "NoPasswordRequired", "Passwords"),
    ref_properties("UserName"),
    read_permissions("elasticache:DescribeUsers", "elasticache:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct User {
    /// `AccessString`: text, matching `^$|\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-user.html#cfn-elasticache-user-accessstring)
    #[formwork(name = "AccessString", pattern = r"^$|\S")]
    pub access_string: Prop<String>,
    /// `AuthenticationMode`: `AuthenticationMode`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-user.html#cfn-elasticache-user-authenticationmode)
    #[formwork(name = "AuthenticationMode")]
    pub authentication_mode: Prop<AuthenticationMode>,
    /// `Engine`, required: `Engine`. Variants: `Redis`, `Valkey`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-user.html#cfn-elasticache-user-engine)
    #[formwork(name = "Engine", required)]
    pub engine: Prop<Engine>,
    /// `NoPasswordRequired`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-user.html#cfn-elasticache-user-nopasswordrequired)
    #[formwork(name = "NoPasswordRequired")]
    pub no_password_required: Prop<bool>,
    /// `Passwords`: a list without repeats, at least 1 item; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-user.html#cfn-elasticache-user-passwords)
    #[formwork(name = "Passwords", min_items = 1, unique_items)]
    pub passwords: Prop<Vec<String>>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-user.html#cfn-elasticache-user-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `UserId`, required: text, at least 1 character, matching `[a-z][a-z0-9\\-]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-user.html#cfn-elasticache-user-userid)
    #[formwork(name = "UserId", required, min_length = 1, pattern = r"[a-z][a-z0-9\\-]*")]
    pub user_id: Prop<String>,
    /// `UserName`, required: text, at least 1 character. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-user.html#cfn-elasticache-user-username)
    #[formwork(name = "UserName", required, min_length = 1)]
    pub user_name: Prop<String>,
}

/// An object within `AWS::ElastiCache::User`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuthenticationMode {
    /// `Passwords`: a list without repeats, at least 1 item; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-user-authenticationmode.html#cfn-elasticache-user-authenticationmode-passwords)
    #[formwork(name = "Passwords", min_items = 1, unique_items)]
    pub passwords: Prop<Vec<String>>,
    /// `Type`, required: `AuthenticationModeType`. Variants: `Iam`, `NoPasswordRequired`, `Password`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticache-user-authenticationmode.html#cfn-elasticache-user-authenticationmode-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<AuthenticationModeType>,
}

/// The listed values of some text within `AWS::ElastiCache::User`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum AuthenticationModeType {
    /// `iam`
    #[formwork(name = "iam")]
    Iam,
    /// `no-password-required`
    #[formwork(name = "no-password-required")]
    NoPasswordRequired,
    /// `password`
    #[formwork(name = "password")]
    Password,
}

/// The listed values of some text within `AWS::ElastiCache::User` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Engine {
    /// `redis`
    #[formwork(name = "redis")]
    Redis,
    /// `valkey`
    #[formwork(name = "valkey")]
    Valkey,
}
