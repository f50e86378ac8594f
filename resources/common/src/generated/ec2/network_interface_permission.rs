// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::NetworkInterfacePermission` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::EC2::NetworkInterfacePermission`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinterfacepermission.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::NetworkInterfacePermission")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(identifier("Id"), create_only("AwsAccountId", "NetworkInterfaceId", "Permission"))]
#[non_exhaustive]
pub struct NetworkInterfacePermission {
    /// `AwsAccountId`, required: `AccountId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinterfacepermission.html#cfn-ec2-networkinterfacepermission-awsaccountid)
    #[formwork(name = "AwsAccountId", required)]
    pub aws_account_id: Prop<accepts::AccountId>,
    /// `NetworkInterfaceId`, required: `NetworkInterfaceId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinterfacepermission.html#cfn-ec2-networkinterfacepermission-networkinterfaceid)
    #[formwork(name = "NetworkInterfaceId", required)]
    pub network_interface_id: Prop<accepts::NetworkInterfaceId>,
    /// `Permission`, required: text. Known values: `EIP-ASSOCIATE`, `INSTANCE-ATTACH`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinterfacepermission.html#cfn-ec2-networkinterfacepermission-permission)
    #[formwork(name = "Permission", required)]
    pub permission: Prop<String>,
}
