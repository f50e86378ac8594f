// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::TrafficDistributionGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Connect::TrafficDistributionGroup`.
///
/// `Ref` gives its `TrafficDistributionGroupArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-trafficdistributiongroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::TrafficDistributionGroup", reference = kinds::OtherArn)]
#[formwork(attributes(
    is_default: bool = "IsDefault",
    status: String = "Status",
    traffic_distribution_group_arn: kinds::OtherArn = "TrafficDistributionGroupArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("TrafficDistributionGroupArn"),
    create_only("Description", "Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-south-1", "ap-south-2",
        "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions("connect:DescribeTrafficDistributionGroup"),
)]
#[non_exhaustive]
pub struct TrafficDistributionGroup {
    /// `Description`: text, 1 to 250 characters, matching `(^[\S].*[\S]$)|(^[\S]$)`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-trafficdistributiongroup.html#cfn-connect-trafficdistributiongroup-description)
    #[formwork(
        name = "Description", min_length = 1, max_length = 250,
        pattern = r"(^[\S].*[\S]$)|(^[\S]$)",
    )]
    pub description: Prop<String>,
    /// `InstanceArn`, required: `ConnectInstanceArn`, 1 to 250 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-trafficdistributiongroup.html#cfn-connect-trafficdistributiongroup-instancearn)
    #[formwork(
        name = "InstanceArn", required, min_length = 1, max_length = 250,
        pattern = r"^arn:(aws|aws-us-gov|aws[a-z\-]*):connect:[a-z]{2}-[a-z]+-[0-9]{1}:[0-9]{1,20}:instance/[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    pub instance_arn: Prop<accepts::ConnectInstanceArn>,
    /// `Name`, required: text, 1 to 128 characters, matching `(^[\S].*[\S]$)|(^[\S]$)`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-trafficdistributiongroup.html#cfn-connect-trafficdistributiongroup-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 128,
        pattern = r"(^[\S].*[\S]$)|(^[\S]$)",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-trafficdistributiongroup.html#cfn-connect-trafficdistributiongroup-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 256)]
    pub value: Prop<String>,
}
