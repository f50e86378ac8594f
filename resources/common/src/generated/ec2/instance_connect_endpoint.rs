// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::InstanceConnectEndpoint` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Resource};

pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::EC2::InstanceConnectEndpoint`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-instanceconnectendpoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::InstanceConnectEndpoint", reference = kinds::OtherId)]
#[formwork(attributes(
    availability_zone: kinds::AvailabilityZoneName = "AvailabilityZone",
    availability_zone_id: String = "AvailabilityZoneId",
    created_at: String = "CreatedAt",
    id: kinds::OtherId = "Id",
    instance_connect_endpoint_arn: kinds::OtherArn = "InstanceConnectEndpointArn",
    network_interface_ids: Vec<kinds::NetworkInterfaceId> = "NetworkInterfaceIds",
    owner_id: String = "OwnerId",
    public_dns_names: Json = "PublicDnsNames",
    state: String = "State",
    state_message: String = "StateMessage",
    vpc_id: kinds::VpcId = "VpcId",
))]
#[formwork(stands_for(
    AnyArn = "InstanceConnectEndpointArn",
))]
#[formwork(
    tags = "Tags", identifier("Id"),
    create_only("ClientToken", "PreserveClientIp", "SecurityGroupIds", "SubnetId"),
    write_only("ClientToken"), read_permissions("ec2:DescribeInstanceConnectEndpoints"),
)]
#[non_exhaustive]
pub struct InstanceConnectEndpoint {
    /// `ClientToken`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-instanceconnectendpoint.html#cfn-ec2-instanceconnectendpoint-clienttoken)
    #[formwork(name = "ClientToken")]
    pub client_token: Prop<String>,
    /// `PreserveClientIp`: a boolean. Default: `false`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-instanceconnectendpoint.html#cfn-ec2-instanceconnectendpoint-preserveclientip)
    #[formwork(name = "PreserveClientIp")]
    pub preserve_client_ip: Prop<bool>,
    /// `SecurityGroupIds`: a list without repeats, at most 16 items; each `SecurityGroupId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-instanceconnectendpoint.html#cfn-ec2-instanceconnectendpoint-securitygroupids)
    #[formwork(name = "SecurityGroupIds", max_items = 16, unique_items)]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetId`, required: `SubnetId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-instanceconnectendpoint.html#cfn-ec2-instanceconnectendpoint-subnetid)
    #[formwork(name = "SubnetId", required)]
    pub subnet_id: Prop<accepts::SubnetId>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-instanceconnectendpoint.html#cfn-ec2-instanceconnectendpoint-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
