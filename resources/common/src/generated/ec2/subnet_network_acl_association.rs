// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::SubnetNetworkAclAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::EC2::SubnetNetworkAclAssociation`.
///
/// `Ref` gives its `AssociationId`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnetnetworkaclassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::SubnetNetworkAclAssociation", reference = kinds::OtherId)]
#[formwork(attributes(
    association_id: kinds::OtherId = "AssociationId",
))]
#[formwork(
    delete_then_create, identifier("AssociationId"), create_only("NetworkAclId", "SubnetId"),
    read_permissions("ec2:DescribeNetworkAcls"),
)]
#[non_exhaustive]
pub struct SubnetNetworkAclAssociation {
    /// `NetworkAclId`, required: `NetworkAclId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnetnetworkaclassociation.html#cfn-ec2-subnetnetworkaclassociation-networkaclid)
    #[formwork(name = "NetworkAclId", required)]
    pub network_acl_id: Prop<accepts::NetworkAclId>,
    /// `SubnetId`, required: `SubnetId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-subnetnetworkaclassociation.html#cfn-ec2-subnetnetworkaclassociation-subnetid)
    #[formwork(name = "SubnetId", required)]
    pub subnet_id: Prop<accepts::SubnetId>,
}
