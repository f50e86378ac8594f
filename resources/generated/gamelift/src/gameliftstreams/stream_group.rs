// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GameLiftStreams::StreamGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Map, Prop, Property, Resource};

/// `AWS::GameLiftStreams::StreamGroup`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gameliftstreams-streamgroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::GameLiftStreams::StreamGroup", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("DefaultApplication/Id", "StreamClass"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("gameliftstreams:GetStreamGroup", "gameliftstreams:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct StreamGroup {
    /// `DefaultApplication`: `DefaultApplication`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gameliftstreams-streamgroup.html#cfn-gameliftstreams-streamgroup-defaultapplication)
    #[formwork(name = "DefaultApplication")]
    pub default_application: Prop<DefaultApplication>,
    /// `Description`, required: text, 1 to 80 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gameliftstreams-streamgroup.html#cfn-gameliftstreams-streamgroup-description)
    #[formwork(
        name = "Description", required, min_length = 1, max_length = 80,
        pattern = "^[a-zA-Z0-9-_.!+@/][a-zA-Z0-9-_.!+@/ ]*$",
    )]
    pub description: Prop<String>,
    /// `LocationConfigurations`, required: a list without repeats, 1 to 100 items; each `LocationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gameliftstreams-streamgroup.html#cfn-gameliftstreams-streamgroup-locationconfigurations)
    #[formwork(name = "LocationConfigurations", required, min_items = 1, max_items = 100, unique_items)]
    pub location_configurations: Prop<Vec<LocationConfiguration>>,
    /// `StreamClass`, required: text, 1 to 20 characters. Known values: `gen4n_high`, `gen4n_ultra`, `gen4n_win2022`, `gen5n_high`, `gen5n_ultra`, `gen5n_win2022`, `gen6e_pro`, `gen6e_pro_win2022`, `gen6n_high`, `gen6n_medium`, `gen6n_medium_win2022`, `gen6n_pro` and 5 more. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gameliftstreams-streamgroup.html#cfn-gameliftstreams-streamgroup-streamclass)
    #[formwork(name = "StreamClass", required, min_length = 1, max_length = 20)]
    pub stream_class: Prop<String>,
    /// `Tags`: a map, 1 to 50 items, keys matching `.+`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gameliftstreams-streamgroup.html#cfn-gameliftstreams-streamgroup-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 50, key_pattern = ".+", items(max_length = 256))]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::GameLiftStreams::StreamGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultApplication {
    /// `Arn`: an ARN, 1 to 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gameliftstreams-streamgroup-defaultapplication.html#cfn-gameliftstreams-streamgroup-defaultapplication-arn)
    #[formwork(
        name = "Arn", min_length = 1, max_length = 128,
        pattern = "^arn:aws[a-z\\-]*:gameliftstreams:([^:\n]*):([0-9]{12}):([^:\n]*)$",
    )]
    pub arn: Prop<AnyArn>,
    /// `Id`: text, 1 to 32 characters, matching `^[a-zA-Z0-9-]+$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gameliftstreams-streamgroup-defaultapplication.html#cfn-gameliftstreams-streamgroup-defaultapplication-id)
    #[formwork(name = "Id", min_length = 1, max_length = 32, pattern = "^[a-zA-Z0-9-]+$")]
    pub id: Prop<String>,
}

/// An object within `AWS::GameLiftStreams::StreamGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct LocationConfiguration {
    /// `AlwaysOnCapacity`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gameliftstreams-streamgroup-locationconfiguration.html#cfn-gameliftstreams-streamgroup-locationconfiguration-alwaysoncapacity)
    #[formwork(name = "AlwaysOnCapacity", min = 0)]
    pub always_on_capacity: Prop<i64>,
    /// `LocationName`, required: text, 1 to 20 characters, matching `^[a-zA-Z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gameliftstreams-streamgroup-locationconfiguration.html#cfn-gameliftstreams-streamgroup-locationconfiguration-locationname)
    #[formwork(
        name = "LocationName", required, min_length = 1, max_length = 20,
        pattern = "^[a-zA-Z0-9-]+$",
    )]
    pub location_name: Prop<String>,
    /// `MaximumCapacity`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gameliftstreams-streamgroup-locationconfiguration.html#cfn-gameliftstreams-streamgroup-locationconfiguration-maximumcapacity)
    #[formwork(name = "MaximumCapacity", min = 0)]
    pub maximum_capacity: Prop<i64>,
    /// `OnDemandCapacity`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gameliftstreams-streamgroup-locationconfiguration.html#cfn-gameliftstreams-streamgroup-locationconfiguration-ondemandcapacity)
    #[formwork(name = "OnDemandCapacity", min = 0)]
    pub on_demand_capacity: Prop<i64>,
    /// `TargetIdleCapacity`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gameliftstreams-streamgroup-locationconfiguration.html#cfn-gameliftstreams-streamgroup-locationconfiguration-targetidlecapacity)
    #[formwork(name = "TargetIdleCapacity", min = 0)]
    pub target_idle_capacity: Prop<i64>,
    /// `VpcTransitConfiguration`: `VpcTransitConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gameliftstreams-streamgroup-locationconfiguration.html#cfn-gameliftstreams-streamgroup-locationconfiguration-vpctransitconfiguration)
    #[formwork(name = "VpcTransitConfiguration")]
    pub vpc_transit_configuration: Prop<VpcTransitConfiguration>,
}

/// An object within `AWS::GameLiftStreams::StreamGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcTransitConfiguration {
    /// `Ipv4CidrBlocks`, required: a list without repeats, 1 to 5 items; each text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gameliftstreams-streamgroup-vpctransitconfiguration.html#cfn-gameliftstreams-streamgroup-vpctransitconfiguration-ipv4cidrblocks)
    #[formwork(
        name = "Ipv4CidrBlocks", required, min_items = 1, max_items = 5, unique_items,
        items(pattern = r"^(([0-9]|[1-9][0-9]|1[0-9]{2}|2[0-4][0-9]|25[0-5])\.){3}([0-9]|[1-9][0-9]|1[0-9]{2}|2[0-4][0-9]|25[0-5])/([0-9]|[1-2][0-9]|3[0-2])$"),
    )]
    pub ipv4_cidr_blocks: Prop<Vec<String>>,
    /// `VpcId`, required: `VpcId`, 1 to 32 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gameliftstreams-streamgroup-vpctransitconfiguration.html#cfn-gameliftstreams-streamgroup-vpctransitconfiguration-vpcid)
    #[formwork(name = "VpcId", required, min_length = 1, max_length = 32)]
    pub vpc_id: Prop<accepts::VpcId>,
}
