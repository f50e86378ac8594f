// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::LocalGatewayVirtualInterfaceGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::carrier_gateway::Tag;

/// `AWS::EC2::LocalGatewayVirtualInterfaceGroup`.
///
/// `Ref` gives its `LocalGatewayVirtualInterfaceGroupId`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-localgatewayvirtualinterfacegroup.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::EC2::LocalGatewayVirtualInterfaceGroup",
    reference = kinds::Ec2LocalGatewayVirtualInterfaceGroupId,
)]
#[formwork(attributes(
    configuration_state: String = "ConfigurationState",
    local_gateway_virtual_interface_group_arn: kinds::OtherArn = "LocalGatewayVirtualInterfaceGroupArn",
    local_gateway_virtual_interface_group_id: kinds::Ec2LocalGatewayVirtualInterfaceGroupId = "LocalGatewayVirtualInterfaceGroupId",
    local_gateway_virtual_interface_ids: Vec<String> = "LocalGatewayVirtualInterfaceIds",
    owner_id: String = "OwnerId",
))]
#[formwork(stands_for(
    AnyArn = "LocalGatewayVirtualInterfaceGroupArn",
    kinds::Ec2LocalGatewayVirtualInterfaceGroupId = Ref,
    accepts::Ec2LocalGatewayVirtualInterfaceGroupId = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("LocalGatewayVirtualInterfaceGroupId"),
    create_only("LocalBgpAsn", "LocalBgpAsnExtended", "LocalGatewayId"),
    absent_from(
        "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2",
    ),
    read_permissions("ec2:DescribeLocalGatewayVirtualInterfaceGroups", "ec2:DescribeTags"),
)]
#[non_exhaustive]
pub struct LocalGatewayVirtualInterfaceGroup {
    /// `LocalBgpAsn`: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-localgatewayvirtualinterfacegroup.html#cfn-ec2-localgatewayvirtualinterfacegroup-localbgpasn)
    #[formwork(name = "LocalBgpAsn")]
    pub local_bgp_asn: Prop<i64>,
    /// `LocalBgpAsnExtended`: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-localgatewayvirtualinterfacegroup.html#cfn-ec2-localgatewayvirtualinterfacegroup-localbgpasnextended)
    #[formwork(name = "LocalBgpAsnExtended")]
    pub local_bgp_asn_extended: Prop<i64>,
    /// `LocalGatewayId`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-localgatewayvirtualinterfacegroup.html#cfn-ec2-localgatewayvirtualinterfacegroup-localgatewayid)
    #[formwork(name = "LocalGatewayId", required)]
    pub local_gateway_id: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-localgatewayvirtualinterfacegroup.html#cfn-ec2-localgatewayvirtualinterfacegroup-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
