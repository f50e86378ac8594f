// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::IPv4Pool` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::application_status_check::Tag;
pub use super::application_status_check::TagBuilder;

/// `AWS::EC2::IPv4Pool`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipv4pool.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::IPv4Pool", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    description: String = "Description",
    network_border_group: String = "NetworkBorderGroup",
    pool_id: kinds::OtherId = "PoolId",
    total_address_count: i64 = "TotalAddressCount",
    total_available_address_count: i64 = "TotalAvailableAddressCount",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"),
    absent_from(
        "ap-east-2", "ca-west-1", "cn-north-1", "cn-northwest-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("ec2:DescribePublicIpv4Pools"),
)]
#[non_exhaustive]
pub struct Ipv4Pool {
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipv4pool.html#cfn-ec2-ipv4pool-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
