// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaLive::Multiplex` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::channel_placement_group::Tags;

/// `AWS::MediaLive::Multiplex`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-multiplex.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaLive::Multiplex", reference = kinds::MediaLiveMultiplexId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::MediaLiveMultiplexId = "Id",
    pipelines_running_count: i64 = "PipelinesRunningCount",
    program_count: i64 = "ProgramCount",
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::MediaLiveMultiplexId = Ref,
    accepts::MediaLiveMultiplexId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("AvailabilityZones"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2",
        "il-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("medialive:DescribeMultiplex"),
)]
#[non_exhaustive]
pub struct Multiplex {
    /// `AvailabilityZones`, required: a list; each `AvailabilityZoneName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-multiplex.html#cfn-medialive-multiplex-availabilityzones)
    #[formwork(name = "AvailabilityZones", required)]
    pub availability_zones: Prop<Vec<accepts::AvailabilityZoneName>>,
    /// `Destinations`: a list; each `MultiplexOutputDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-multiplex.html#cfn-medialive-multiplex-destinations)
    #[formwork(name = "Destinations")]
    pub destinations: Prop<Vec<MultiplexOutputDestination>>,
    /// `MultiplexSettings`, required: `MultiplexSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-multiplex.html#cfn-medialive-multiplex-multiplexsettings)
    #[formwork(name = "MultiplexSettings", required)]
    pub multiplex_settings: Prop<MultiplexSettings>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-multiplex.html#cfn-medialive-multiplex-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Tags`: a list; each `Tags`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-multiplex.html#cfn-medialive-multiplex-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tags>>,
}

/// An object within `AWS::MediaLive::Multiplex`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultiplexMediaConnectOutputDestinationSettings {
    /// `EntitlementArn`: an ARN, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplex-multiplexmediaconnectoutputdestinationsettings.html#cfn-medialive-multiplex-multiplexmediaconnectoutputdestinationsettings-entitlementarn)
    #[formwork(name = "EntitlementArn", min_length = 1)]
    pub entitlement_arn: Prop<AnyArn>,
}

/// An object within `AWS::MediaLive::Multiplex`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultiplexOutputDestination {
    /// `MultiplexMediaConnectOutputDestinationSettings`: `MultiplexMediaConnectOutputDestinationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplex-multiplexoutputdestination.html#cfn-medialive-multiplex-multiplexoutputdestination-multiplexmediaconnectoutputdestinationsettings)
    #[formwork(name = "MultiplexMediaConnectOutputDestinationSettings")]
    pub multiplex_media_connect_output_destination_settings: Prop<MultiplexMediaConnectOutputDestinationSettings>,
}

/// An object within `AWS::MediaLive::Multiplex`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultiplexSettings {
    /// `MaximumVideoBufferDelayMilliseconds`: an integer, 800 to 3000, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplex-multiplexsettings.html#cfn-medialive-multiplex-multiplexsettings-maximumvideobufferdelaymilliseconds)
    #[formwork(name = "MaximumVideoBufferDelayMilliseconds", min = 800, max = 3000)]
    pub maximum_video_buffer_delay_milliseconds: Prop<i64>,
    /// `TransportStreamBitrate`, required: an integer, 1000000 to 100000000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplex-multiplexsettings.html#cfn-medialive-multiplex-multiplexsettings-transportstreambitrate)
    #[formwork(name = "TransportStreamBitrate", required, min = 1000000, max = 100000000)]
    pub transport_stream_bitrate: Prop<i64>,
    /// `TransportStreamId`, required: an integer, 0 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplex-multiplexsettings.html#cfn-medialive-multiplex-multiplexsettings-transportstreamid)
    #[formwork(name = "TransportStreamId", required, min = 0, max = 65535)]
    pub transport_stream_id: Prop<i64>,
    /// `TransportStreamReservedBitrate`: an integer, 0 to 100000000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-multiplex-multiplexsettings.html#cfn-medialive-multiplex-multiplexsettings-transportstreamreservedbitrate)
    #[formwork(name = "TransportStreamReservedBitrate", min = 0, max = 100000000)]
    pub transport_stream_reserved_bitrate: Prop<i64>,
}
