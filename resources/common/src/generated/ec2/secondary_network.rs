// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::SecondaryNetwork` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Json, Prop, Resource};

pub use super::application_status_check::Tag;
pub use super::application_status_check::TagBuilder;

/// `AWS::EC2::SecondaryNetwork`.
///
/// `Ref` gives its `SecondaryNetworkArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-secondarynetwork.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::SecondaryNetwork", reference = kinds::OtherArn)]
#[formwork(attributes(
    ipv4_cidr_block_associations: Json = "Ipv4CidrBlockAssociations",
    owner_id: String = "OwnerId",
    secondary_network_arn: kinds::OtherArn = "SecondaryNetworkArn",
    secondary_network_id: kinds::OtherId = "SecondaryNetworkId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("SecondaryNetworkArn"), create_only("Ipv4CidrBlock", "NetworkType"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("ec2:DescribeSecondaryNetworks", "ec2:DescribeTags"),
)]
#[non_exhaustive]
pub struct SecondaryNetwork {
    /// `Ipv4CidrBlock`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-secondarynetwork.html#cfn-ec2-secondarynetwork-ipv4cidrblock)
    #[formwork(name = "Ipv4CidrBlock", required)]
    pub ipv4_cidr_block: Prop<String>,
    /// `NetworkType`, required: `NetworkType`. Variants: `Rdma`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-secondarynetwork.html#cfn-ec2-secondarynetwork-networktype)
    #[formwork(name = "NetworkType", required)]
    pub network_type: Prop<NetworkType>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-secondarynetwork.html#cfn-ec2-secondarynetwork-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::EC2::SecondaryNetwork`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NetworkType {
    /// `rdma`
    #[formwork(name = "rdma")]
    Rdma,
}
