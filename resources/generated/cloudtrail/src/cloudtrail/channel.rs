// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudTrail::Channel` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::CloudTrail::Channel`.
///
/// `Ref` gives its `ChannelArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-channel.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudTrail::Channel", reference = kinds::OtherArn)]
#[formwork(attributes(
    channel_arn: kinds::OtherArn = "ChannelArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ChannelArn"), create_only("Source"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-2", "il-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("CloudTrail:GetChannel", "CloudTrail:ListChannels", "CloudTrail:ListTags"),
)]
#[non_exhaustive]
pub struct Channel {
    /// `Destinations`: a list without repeats, 1 to 10 items; each `Destination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-channel.html#cfn-cloudtrail-channel-destinations)
    #[formwork(name = "Destinations", min_items = 1, max_items = 10, unique_items)]
    pub destinations: Prop<Vec<Destination>>,
    /// `Name`: text, 3 to 128 characters, matching `(^[a-zA-Z0-9._\-]+$)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-channel.html#cfn-cloudtrail-channel-name)
    #[formwork(name = "Name", min_length = 3, max_length = 128, pattern = r"(^[a-zA-Z0-9._\-]+$)")]
    pub name: Prop<String>,
    /// `Source`: text, 1 to 256 characters, matching `(.*)`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-channel.html#cfn-cloudtrail-channel-source)
    #[formwork(name = "Source", min_length = 1, max_length = 256, pattern = "(.*)")]
    pub source: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-channel.html#cfn-cloudtrail-channel-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::CloudTrail::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct Destination {
    /// `Location`, required: text, 3 to 1024 characters, matching `(^[a-zA-Z0-9._/\-:]+$)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-channel-destination.html#cfn-cloudtrail-channel-destination-location)
    #[formwork(
        name = "Location", required, min_length = 3, max_length = 1024,
        pattern = r"(^[a-zA-Z0-9._/\-:]+$)",
    )]
    pub location: Prop<String>,
    /// `Type`, required: `DestinationType`. Variants: `EventDataStore`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-channel-destination.html#cfn-cloudtrail-channel-destination-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<DestinationType>,
}

/// The listed values of some text within `AWS::CloudTrail::Channel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DestinationType {
    /// `EVENT_DATA_STORE`
    #[formwork(name = "EVENT_DATA_STORE")]
    EventDataStore,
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
