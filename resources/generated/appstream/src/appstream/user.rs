// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppStream::User` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Resource};

/// `AWS::AppStream::User`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-user.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppStream::User")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, identifier("UserName", "AuthenticationType"),
    physical_name("UserName", "AuthenticationType"),
    create_only("AuthenticationType", "FirstName", "LastName", "MessageAction", "UserName"),
    write_only("MessageAction"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "cn-north-1", "eu-north-1", "me-central-1", "mx-central-1",
        "us-gov-east-1",
    ),
    ref_properties(), read_permissions("appstream:DescribeUsers"),
)]
#[non_exhaustive]
pub struct User {
    /// `AuthenticationType`, required: `AuthenticationType`. Variants: `Api`, `AwsAd`, `Saml`, `Userpool`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-user.html#cfn-appstream-user-authenticationtype)
    #[formwork(name = "AuthenticationType", required)]
    pub authentication_type: Prop<AuthenticationType>,
    /// `FirstName`: text, at most 2048 characters, matching `^[A-Za-z0-9_\-\s]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-user.html#cfn-appstream-user-firstname)
    #[formwork(name = "FirstName", max_length = 2048, pattern = r"^[A-Za-z0-9_\-\s]+$")]
    pub first_name: Prop<String>,
    /// `LastName`: text, at most 2048 characters, matching `^[A-Za-z0-9_\-\s]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-user.html#cfn-appstream-user-lastname)
    #[formwork(name = "LastName", max_length = 2048, pattern = r"^[A-Za-z0-9_\-\s]+$")]
    pub last_name: Prop<String>,
    /// `MessageAction`: `MessageAction`. Variants: `Resend`, `Suppress`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-user.html#cfn-appstream-user-messageaction)
    #[formwork(name = "MessageAction")]
    pub message_action: Prop<MessageAction>,
    /// `UserName`, required: text, 1 to 128 characters, matching `^[\p{L}\p{M}\p{S}\p{N}\p{P}]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-user.html#cfn-appstream-user-username)
    #[formwork(
        name = "UserName", required, min_length = 1, max_length = 128,
        pattern = r"^[\p{L}\p{M}\p{S}\p{N}\p{P}]+$",
    )]
    pub user_name: Prop<String>,
}

/// The listed values of some text within `AWS::AppStream::User`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthenticationType {
    /// `API`
    #[formwork(name = "API")]
    Api,
    /// `AWS_AD`
    #[formwork(name = "AWS_AD")]
    AwsAd,
    /// `SAML`
    #[formwork(name = "SAML")]
    Saml,
    /// `USERPOOL`
    #[formwork(name = "USERPOOL")]
    Userpool,
}

/// The listed values of some text within `AWS::AppStream::User`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MessageAction {
    /// `RESEND`
    #[formwork(name = "RESEND")]
    Resend,
    /// `SUPPRESS`
    #[formwork(name = "SUPPRESS")]
    Suppress,
}
