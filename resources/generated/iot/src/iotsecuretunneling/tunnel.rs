// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTSecureTunneling::Tunnel` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::IoTSecureTunneling::Tunnel`.
///
/// `Ref` gives its `TunnelArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsecuretunneling-tunnel.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTSecureTunneling::Tunnel", reference = kinds::OtherArn)]
#[formwork(attributes(
    status: String = "Status",
    tunnel_arn: kinds::OtherArn = "TunnelArn",
    tunnel_id: kinds::OtherId = "TunnelId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("TunnelArn"),
    create_only("Description", "DestinationConfig", "TimeoutConfig"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("iot:DescribeTunnel", "iot:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Tunnel {
    /// `Description`: text, matching `^[^\p{C}]{1,2048}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsecuretunneling-tunnel.html#cfn-iotsecuretunneling-tunnel-description)
    #[formwork(name = "Description", pattern = r"^[^\p{C}]{1,2048}$")]
    pub description: Prop<String>,
    /// `DestinationConfig`: `DestinationConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsecuretunneling-tunnel.html#cfn-iotsecuretunneling-tunnel-destinationconfig)
    #[formwork(name = "DestinationConfig")]
    pub destination_config: Prop<DestinationConfig>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsecuretunneling-tunnel.html#cfn-iotsecuretunneling-tunnel-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TimeoutConfig`: `TimeoutConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsecuretunneling-tunnel.html#cfn-iotsecuretunneling-tunnel-timeoutconfig)
    #[formwork(name = "TimeoutConfig")]
    pub timeout_config: Prop<TimeoutConfig>,
}

/// An object within `AWS::IoTSecureTunneling::Tunnel`.
#[derive(Property)]
#[non_exhaustive]
pub struct DestinationConfig {
    /// `Services`, required: a list, at least 1 item; each text, 1 to 128 characters, matching `^[a-zA-Z0-9:_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsecuretunneling-tunnel-destinationconfig.html#cfn-iotsecuretunneling-tunnel-destinationconfig-services)
    #[formwork(
        name = "Services", required, min_items = 1,
        items(min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9:_-]+$"),
    )]
    pub services: Prop<Vec<String>>,
    /// `ThingName`: text, 1 to 128 characters, matching `^[a-zA-Z0-9:_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsecuretunneling-tunnel-destinationconfig.html#cfn-iotsecuretunneling-tunnel-destinationconfig-thingname)
    #[formwork(name = "ThingName", min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9:_-]+$")]
    pub thing_name: Prop<String>,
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

/// An object within `AWS::IoTSecureTunneling::Tunnel`.
#[derive(Property)]
#[non_exhaustive]
pub struct TimeoutConfig {
    /// `MaxLifetimeTimeoutMinutes`: an integer, 1 to 720, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsecuretunneling-tunnel-timeoutconfig.html#cfn-iotsecuretunneling-tunnel-timeoutconfig-maxlifetimetimeoutminutes)
    #[formwork(name = "MaxLifetimeTimeoutMinutes", min = 1, max = 720)]
    pub max_lifetime_timeout_minutes: Prop<i64>,
}
