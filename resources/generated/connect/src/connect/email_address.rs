// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::EmailAddress` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::contact_flow_module::Tag;
pub use super::contact_flow_module::TagBuilder;

/// `AWS::Connect::EmailAddress`.
///
/// `Ref` gives its `EmailAddressArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-emailaddress.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::EmailAddress", reference = kinds::ConnectEmailAddressArn)]
#[formwork(attributes(
    email_address_arn: kinds::ConnectEmailAddressArn = "EmailAddressArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ConnectEmailAddressArn = Ref,
    accepts::ConnectEmailAddressArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("EmailAddressArn"), create_only("EmailAddress"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("connect:DescribeEmailAddress"),
)]
#[non_exhaustive]
pub struct EmailAddress {
    /// `AliasConfigurations`: a list, at most 1 item; each `AliasConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-emailaddress.html#cfn-connect-emailaddress-aliasconfigurations)
    #[formwork(name = "AliasConfigurations", max_items = 1)]
    pub alias_configurations: Prop<Vec<AliasConfiguration>>,
    /// `Description`: text, 1 to 250 characters, matching `(^[\S].*[\S]$)|(^[\S]$)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-emailaddress.html#cfn-connect-emailaddress-description)
    #[formwork(
        name = "Description", min_length = 1, max_length = 250,
        pattern = r"(^[\S].*[\S]$)|(^[\S]$)",
    )]
    pub description: Prop<String>,
    /// `DisplayName`: text, at most 256 characters, matching `(^[\S].*[\S]$)|(^[\S]$)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-emailaddress.html#cfn-connect-emailaddress-displayname)
    #[formwork(name = "DisplayName", max_length = 256, pattern = r"(^[\S].*[\S]$)|(^[\S]$)")]
    pub display_name: Prop<String>,
    /// `EmailAddress`, required: text, 1 to 255 characters, matching `([^\s@]+@[^\s@]+\.[^\s@]+)`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-emailaddress.html#cfn-connect-emailaddress-emailaddress)
    #[formwork(
        name = "EmailAddress", required, min_length = 1, max_length = 255,
        pattern = r"([^\s@]+@[^\s@]+\.[^\s@]+)",
    )]
    pub email_address: Prop<String>,
    /// `InstanceArn`, required: `ConnectInstanceArn`, 1 to 250 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-emailaddress.html#cfn-connect-emailaddress-instancearn)
    #[formwork(
        name = "InstanceArn", required, min_length = 1, max_length = 250,
        pattern = r"^arn:(aws|aws-us-gov|aws[a-z\-]*):connect:[a-z]{2}-[a-z]+-[0-9]{1}:[0-9]{1,20}:instance/[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    pub instance_arn: Prop<accepts::ConnectInstanceArn>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-emailaddress.html#cfn-connect-emailaddress-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Connect::EmailAddress`.
#[derive(Property)]
#[non_exhaustive]
pub struct AliasConfiguration {
    /// `EmailAddressArn`, required: `ConnectEmailAddressArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-emailaddress-aliasconfiguration.html#cfn-connect-emailaddress-aliasconfiguration-emailaddressarn)
    #[formwork(
        name = "EmailAddressArn", required,
        pattern = r"^arn:(aws|aws-us-gov|aws[a-z\-]*):connect:[a-z]{2}-[a-z]+-[0-9]{1}:[0-9]{1,20}:instance/[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}/email-address/[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    pub email_address_arn: Prop<accepts::ConnectEmailAddressArn>,
}
