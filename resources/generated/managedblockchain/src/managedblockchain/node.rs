// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ManagedBlockchain::Node` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::ManagedBlockchain::Node`.
///
/// `Ref` gives its `NodeId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-managedblockchain-node.html>
#[deprecated = "AWS has announced the end of this service (2027-09-29)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::ManagedBlockchain::Node", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    member_id: String = "MemberId",
    network_id: String = "NetworkId",
    node_id: kinds::OtherId = "NodeId",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, identifier("NodeId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
        "us-west-2",
    ),
)]
#[non_exhaustive]
pub struct Node {
    /// `MemberId`: `ManagedBlockchainMemberId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-managedblockchain-node.html#cfn-managedblockchain-node-memberid)
    #[formwork(name = "MemberId")]
    pub member_id: Prop<accepts::ManagedBlockchainMemberId>,
    /// `NetworkId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-managedblockchain-node.html#cfn-managedblockchain-node-networkid)
    #[formwork(name = "NetworkId", required)]
    pub network_id: Prop<String>,
    /// `NodeConfiguration`, required: `NodeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-managedblockchain-node.html#cfn-managedblockchain-node-nodeconfiguration)
    #[formwork(name = "NodeConfiguration", required)]
    pub node_configuration: Prop<NodeConfiguration>,
}

/// An object within `AWS::ManagedBlockchain::Node`.
#[derive(Property)]
#[non_exhaustive]
pub struct NodeConfiguration {
    /// `AvailabilityZone`, required: `AvailabilityZoneName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-managedblockchain-node-nodeconfiguration.html#cfn-managedblockchain-node-nodeconfiguration-availabilityzone)
    #[formwork(name = "AvailabilityZone", required)]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `InstanceType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-managedblockchain-node-nodeconfiguration.html#cfn-managedblockchain-node-nodeconfiguration-instancetype)
    #[formwork(name = "InstanceType", required)]
    pub instance_type: Prop<String>,
}
