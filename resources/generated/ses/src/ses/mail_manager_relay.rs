// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SES::MailManagerRelay` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource, Token};

pub use super::configuration_set::Tag;
pub use super::configuration_set::TagBuilder;

/// `AWS::SES::MailManagerRelay`.
///
/// `Ref` gives its `RelayId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanagerrelay.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SES::MailManagerRelay", reference = kinds::OtherId)]
#[formwork(attributes(
    relay_arn: kinds::OtherArn = "RelayArn",
    relay_id: kinds::OtherId = "RelayId",
))]
#[formwork(stands_for(
    AnyArn = "RelayArn",
))]
#[formwork(
    tags = "Tags", identifier("RelayId"), absent_from("ap-east-1", "cn-north-1", "cn-northwest-1"),
    read_permissions("ses:ListTagsForResource", "ses:GetRelay"),
)]
#[non_exhaustive]
pub struct MailManagerRelay {
    /// `Authentication`, required: `RelayAuthentication`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanagerrelay.html#cfn-ses-mailmanagerrelay-authentication)
    #[formwork(name = "Authentication", required)]
    pub authentication: Prop<RelayAuthentication>,
    /// `RelayName`: text, 1 to 100 characters, matching `^[a-zA-Z0-9-_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanagerrelay.html#cfn-ses-mailmanagerrelay-relayname)
    #[formwork(name = "RelayName", min_length = 1, max_length = 100, pattern = "^[a-zA-Z0-9-_]+$")]
    pub relay_name: Prop<String>,
    /// `ServerName`, required: text, 1 to 100 characters, matching `^[a-zA-Z0-9-\.]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanagerrelay.html#cfn-ses-mailmanagerrelay-servername)
    #[formwork(
        name = "ServerName", required, min_length = 1, max_length = 100,
        pattern = r"^[a-zA-Z0-9-\.]+$",
    )]
    pub server_name: Prop<String>,
    /// `ServerPort`, required: a number, 1 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanagerrelay.html#cfn-ses-mailmanagerrelay-serverport)
    #[formwork(name = "ServerPort", required, min = 1, max = 65535)]
    pub server_port: Prop<f64>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanagerrelay.html#cfn-ses-mailmanagerrelay-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SES::MailManagerRelay`.
#[derive(Property)]
#[non_exhaustive]
pub struct NoAuthentication {}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum RelayAuthentication {
    /// `SecretArn`: `SecretArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerrelay-relayauthentication.html#cfn-ses-mailmanagerrelay-relayauthentication-secretarn)
    #[formwork(
        name = "SecretArn",
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws[a-z\-]*):secretsmanager:[a-z0-9-]+:\d{12}:secret:[a-zA-Z0-9/_+=,.@-]+$",
    )]
    SecretArn(Token<accepts::SecretArn>),
    /// `NoAuthentication`: `NoAuthentication`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerrelay-relayauthentication.html#cfn-ses-mailmanagerrelay-relayauthentication-noauthentication)
    #[formwork(name = "NoAuthentication")]
    NoAuthentication(Token<NoAuthentication>),
}
