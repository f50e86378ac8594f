// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::NetworkAcl` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::EC2::NetworkAcl`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkacl.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::NetworkAcl", reference = kinds::NetworkAclId)]
#[formwork(attributes(
    id: kinds::NetworkAclId = "Id",
))]
#[formwork(stands_for(
    kinds::NetworkAclId = Ref,
    accepts::NetworkAclId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("VpcId"),
    read_permissions("ec2:DescribeNetworkAcls", "ec2:DescribeTags"),
)]
#[non_exhaustive]
pub struct NetworkAcl {
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkacl.html#cfn-ec2-networkacl-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcId`, required: `VpcId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkacl.html#cfn-ec2-networkacl-vpcid)
    #[formwork(name = "VpcId", required)]
    pub vpc_id: Prop<accepts::VpcId>,
}
