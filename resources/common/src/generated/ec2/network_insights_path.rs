// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::NetworkInsightsPath` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::network_insights_access_scope::Protocol;
pub use super::network_insights_access_scope::Tag;
pub use super::network_insights_access_scope::TagBuilder;

/// `AWS::EC2::NetworkInsightsPath`.
///
/// `Ref` gives its `NetworkInsightsPathId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinsightspath.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::NetworkInsightsPath", reference = kinds::Ec2NetworkInsightsPathId)]
#[formwork(attributes(
    created_date: String = "CreatedDate",
    destination_arn: String = "DestinationArn",
    network_insights_path_arn: kinds::OtherArn = "NetworkInsightsPathArn",
    network_insights_path_id: kinds::Ec2NetworkInsightsPathId = "NetworkInsightsPathId",
    source_arn: String = "SourceArn",
))]
#[formwork(stands_for(
    AnyArn = "NetworkInsightsPathArn",
    kinds::Ec2NetworkInsightsPathId = Ref,
    accepts::Ec2NetworkInsightsPathId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("NetworkInsightsPathId"),
    create_only(
        "Destination", "DestinationIp", "DestinationPort", "FilterAtDestination", "FilterAtSource",
        "Protocol", "Source", "SourceIp",
    ),
    absent_from("cn-north-1", "cn-northwest-1"),
    read_permissions("ec2:DescribeNetworkInsightsPaths"),
)]
#[non_exhaustive]
pub struct NetworkInsightsPath {
    /// `Destination`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinsightspath.html#cfn-ec2-networkinsightspath-destination)
    #[formwork(name = "Destination")]
    pub destination: Prop<String>,
    /// `DestinationIp`: text, at most 15 characters, matching `^([0-9]{1,3}.){3}[0-9]{1,3}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinsightspath.html#cfn-ec2-networkinsightspath-destinationip)
    #[formwork(name = "DestinationIp", max_length = 15, pattern = "^([0-9]{1,3}.){3}[0-9]{1,3}$")]
    pub destination_ip: Prop<String>,
    /// `DestinationPort`: an integer, 0 to 65535. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinsightspath.html#cfn-ec2-networkinsightspath-destinationport)
    #[formwork(name = "DestinationPort", min = 0, max = 65535)]
    pub destination_port: Prop<i64>,
    /// `FilterAtDestination`: `PathFilter`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinsightspath.html#cfn-ec2-networkinsightspath-filteratdestination)
    #[formwork(name = "FilterAtDestination")]
    pub filter_at_destination: Prop<PathFilter>,
    /// `FilterAtSource`: `PathFilter`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinsightspath.html#cfn-ec2-networkinsightspath-filteratsource)
    #[formwork(name = "FilterAtSource")]
    pub filter_at_source: Prop<PathFilter>,
    /// `Protocol`, required: `Protocol`. Variants: `Tcp`, `Udp`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinsightspath.html#cfn-ec2-networkinsightspath-protocol)
    #[formwork(name = "Protocol", required)]
    pub protocol: Prop<Protocol>,
    /// `Source`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinsightspath.html#cfn-ec2-networkinsightspath-source)
    #[formwork(name = "Source", required)]
    pub source: Prop<String>,
    /// `SourceIp`: text, at most 15 characters, matching `^([0-9]{1,3}.){3}[0-9]{1,3}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinsightspath.html#cfn-ec2-networkinsightspath-sourceip)
    #[formwork(name = "SourceIp", max_length = 15, pattern = "^([0-9]{1,3}.){3}[0-9]{1,3}$")]
    pub source_ip: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinsightspath.html#cfn-ec2-networkinsightspath-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::EC2::NetworkInsightsPath`.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterPortRange {
    /// `FromPort`: an integer, 0 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-networkinsightspath-filterportrange.html#cfn-ec2-networkinsightspath-filterportrange-fromport)
    #[formwork(name = "FromPort", min = 0, max = 65535)]
    pub from_port: Prop<i64>,
    /// `ToPort`: an integer, 0 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-networkinsightspath-filterportrange.html#cfn-ec2-networkinsightspath-filterportrange-toport)
    #[formwork(name = "ToPort", min = 0, max = 65535)]
    pub to_port: Prop<i64>,
}

/// An object within `AWS::EC2::NetworkInsightsPath`.
#[derive(Property)]
#[non_exhaustive]
pub struct PathFilter {
    /// `DestinationAddress`: text, at most 15 characters, matching `^([0-9]{1,3}.){3}[0-9]{1,3}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-networkinsightspath-pathfilter.html#cfn-ec2-networkinsightspath-pathfilter-destinationaddress)
    #[formwork(name = "DestinationAddress", max_length = 15, pattern = "^([0-9]{1,3}.){3}[0-9]{1,3}$")]
    pub destination_address: Prop<String>,
    /// `DestinationPortRange`: `FilterPortRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-networkinsightspath-pathfilter.html#cfn-ec2-networkinsightspath-pathfilter-destinationportrange)
    #[formwork(name = "DestinationPortRange")]
    pub destination_port_range: Prop<FilterPortRange>,
    /// `SourceAddress`: text, at most 15 characters, matching `^([0-9]{1,3}.){3}[0-9]{1,3}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-networkinsightspath-pathfilter.html#cfn-ec2-networkinsightspath-pathfilter-sourceaddress)
    #[formwork(name = "SourceAddress", max_length = 15, pattern = "^([0-9]{1,3}.){3}[0-9]{1,3}$")]
    pub source_address: Prop<String>,
    /// `SourcePortRange`: `FilterPortRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-networkinsightspath-pathfilter.html#cfn-ec2-networkinsightspath-pathfilter-sourceportrange)
    #[formwork(name = "SourcePortRange")]
    pub source_port_range: Prop<FilterPortRange>,
}
