// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::EIPAssociation` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::EC2::EIPAssociation`.
///
/// `AllocationId` rules out `EIP`. `EIP` rules out `AllocationId`.
///
/// `Ref` gives its `Id`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-eipassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::EIPAssociation")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    delete_then_create, identifier("Id"),
    create_only("AllocationId", "EIP", "InstanceId", "NetworkInterfaceId", "PrivateIpAddress"),
    read_permissions("ec2:DescribeAddresses"),
)]
#[formwork(excludes("AllocationId", "EIP"), excludes("EIP", "AllocationId"))]
#[non_exhaustive]
pub struct EipAssociation {
    /// `AllocationId`: `AllocationId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-eipassociation.html#cfn-ec2-eipassociation-allocationid)
    #[formwork(name = "AllocationId")]
    pub allocation_id: Prop<accepts::AllocationId>,
    /// `EIP`: `AllocationId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-eipassociation.html#cfn-ec2-eipassociation-eip)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "EIP")]
    pub eip: Prop<accepts::AllocationId>,
    /// `InstanceId`: `InstanceId` or `Ec2SqlHaStandbyDetectedInstanceId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-eipassociation.html#cfn-ec2-eipassociation-instanceid)
    #[formwork(name = "InstanceId")]
    pub instance_id: Prop<accepts::InstanceIdOrEc2SqlHaStandbyDetectedInstanceId>,
    /// `NetworkInterfaceId`: `NetworkInterfaceId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-eipassociation.html#cfn-ec2-eipassociation-networkinterfaceid)
    #[formwork(name = "NetworkInterfaceId")]
    pub network_interface_id: Prop<accepts::NetworkInterfaceId>,
    /// `PrivateIpAddress`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-eipassociation.html#cfn-ec2-eipassociation-privateipaddress)
    #[formwork(name = "PrivateIpAddress")]
    pub private_ip_address: Prop<String>,
}
