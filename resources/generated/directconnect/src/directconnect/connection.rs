// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DirectConnect::Connection` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::DirectConnect::Connection`.
///
/// `Ref` gives its `ConnectionArn`. Deleting it loses data or an identity. A replacement deletes the old
/// resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-connection.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DirectConnect::Connection", reference = kinds::DirectConnectConnectionArn)]
#[formwork(attributes(
    connection_arn: kinds::DirectConnectConnectionArn = "ConnectionArn",
    connection_id: kinds::DirectConnectConnectionId = "ConnectionId",
    connection_state: String = "ConnectionState",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::DirectConnectConnectionArn = Ref,
    kinds::DirectConnectConnectionId = "ConnectionId",
    accepts::DirectConnectConnectionArn = Ref,
    accepts::DirectConnectConnectionIdOrArn = "ConnectionId",
))]
#[formwork(
    stateful, delete_then_create, tags = "Tags", identifier("ConnectionArn"),
    create_only("Bandwidth", "Location", "ProviderName", "RequestMACSec"),
    write_only("RequestMACSec"), absent_from("me-central-1", "us-gov-east-1"),
    read_permissions("directconnect:DescribeConnections"),
)]
#[non_exhaustive]
pub struct Connection {
    /// `Bandwidth`, required: text, matching `^[1-9][0-9]*(M|G)bps$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-connection.html#cfn-directconnect-connection-bandwidth)
    #[formwork(name = "Bandwidth", required, pattern = "^[1-9][0-9]*(M|G)bps$")]
    pub bandwidth: Prop<String>,
    /// `ConnectionName`, required: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-connection.html#cfn-directconnect-connection-connectionname)
    #[formwork(name = "ConnectionName", required, pattern = r"^[\w \-_,\/]{1,200}$")]
    pub connection_name: Prop<String>,
    /// `LagId`: `DirectConnectLagId` or `DirectConnectLagArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-connection.html#cfn-directconnect-connection-lagid)
    #[formwork(
        name = "LagId",
        pattern = "^(arn:aws[a-z-]*:directconnect:[a-z0-9-]+:[0-9]{12}:dxlag/)?dxlag-[a-zA-Z0-9]{8,21}$",
    )]
    pub lag_id: Prop<accepts::DirectConnectLagIdOrArn>,
    /// `Location`, required: text, matching `^[a-zA-Z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-connection.html#cfn-directconnect-connection-location)
    #[formwork(name = "Location", required, pattern = "^[a-zA-Z0-9-]+$")]
    pub location: Prop<String>,
    /// `ProviderName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-connection.html#cfn-directconnect-connection-providername)
    #[formwork(name = "ProviderName")]
    pub provider_name: Prop<String>,
    /// `RequestMACSec`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-connection.html#cfn-directconnect-connection-requestmacsec)
    #[formwork(name = "RequestMACSec")]
    pub request_mac_sec: Prop<bool>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-connection.html#cfn-directconnect-connection-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub value: Prop<String>,
}
