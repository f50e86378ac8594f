// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Interconnect::Connection` and its property types.

use crate::kinds;
use formwork::{AnyArn, Json, Prop, Property, Resource};

/// `AWS::Interconnect::Connection`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-interconnect-connection.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Interconnect::Connection", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    billing_tier: i64 = "BillingTier",
    connection_id: kinds::OtherId = "ConnectionId",
    owner_account: String = "OwnerAccount",
    provider: Json = "Provider",
    r#type: String = "Type",
    shared_id: String = "SharedId",
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"),
    create_only("ActivationKey", "AttachPoint", "EnvironmentId", "RemoteAccount"),
    write_only("RemoteAccount", "RemoteOwnerAccount"),
    absent_from(
        "ap-east-1", "ap-south-1", "ap-south-2", "ap-southeast-3", "ap-southeast-5", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("interconnect:GetConnection", "interconnect:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Connection {
    /// `ActivationKey`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-interconnect-connection.html#cfn-interconnect-connection-activationkey)
    #[formwork(name = "ActivationKey")]
    pub activation_key: Prop<String>,
    /// `AttachPoint`, required: `AttachPoint`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-interconnect-connection.html#cfn-interconnect-connection-attachpoint)
    #[formwork(name = "AttachPoint", required)]
    pub attach_point: Prop<AttachPoint>,
    /// `Bandwidth`: text, 1 to 8 characters, matching `^\d+[MG]bps$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-interconnect-connection.html#cfn-interconnect-connection-bandwidth)
    #[formwork(name = "Bandwidth", min_length = 1, max_length = 8, pattern = r"^\d+[MG]bps$")]
    pub bandwidth: Prop<String>,
    /// `Description`: text, 1 to 255 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-interconnect-connection.html#cfn-interconnect-connection-description)
    #[formwork(name = "Description", min_length = 1, max_length = 255, pattern = "^[-a-zA-Z0-9_ ]+$")]
    pub description: Prop<String>,
    /// `EnvironmentId`: text, 1 to 32 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-interconnect-connection.html#cfn-interconnect-connection-environmentid)
    #[formwork(name = "EnvironmentId", min_length = 1, max_length = 32)]
    pub environment_id: Prop<String>,
    /// `RemoteAccount`: `RemoteAccount`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-interconnect-connection.html#cfn-interconnect-connection-remoteaccount)
    #[formwork(name = "RemoteAccount")]
    pub remote_account: Prop<RemoteAccount>,
    /// `RemoteOwnerAccount`: text, at most 255 characters, matching `^[-a-zA-Z0-9_@\.]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-interconnect-connection.html#cfn-interconnect-connection-remoteowneraccount)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "RemoteOwnerAccount", max_length = 255, pattern = r"^[-a-zA-Z0-9_@\.]+$")]
    pub remote_owner_account: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-interconnect-connection.html#cfn-interconnect-connection-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Interconnect::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct AttachPoint {
    /// `Arn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-interconnect-connection-attachpoint.html#cfn-interconnect-connection-attachpoint-arn)
    #[formwork(name = "Arn")]
    pub arn: Prop<AnyArn>,
    /// `DirectConnectGateway`: text, matching `^[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-interconnect-connection-attachpoint.html#cfn-interconnect-connection-attachpoint-directconnectgateway)
    #[formwork(
        name = "DirectConnectGateway",
        pattern = "^[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}$",
    )]
    pub direct_connect_gateway: Prop<String>,
}

/// An object within `AWS::Interconnect::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct RemoteAccount {
    /// `Identifier`, required: text, at most 255 characters, matching `^[-a-zA-Z0-9_@\.]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-interconnect-connection-remoteaccount.html#cfn-interconnect-connection-remoteaccount-identifier)
    #[formwork(name = "Identifier", required, max_length = 255, pattern = r"^[-a-zA-Z0-9_@\.]+$")]
    pub identifier: Prop<String>,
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
