// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::OpenSearchServerless::VpcEndpoint` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::OpenSearchServerless::VpcEndpoint`.
///
/// `Ref` gives its `Id`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-vpcendpoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::OpenSearchServerless::VpcEndpoint", reference = kinds::OtherId)]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
))]
#[formwork(
    delete_then_create, identifier("Id"), physical_name("Name"), create_only("Name", "VpcId"),
    absent_from(
        "ap-east-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "il-central-1", "me-central-1",
        "mx-central-1",
    ),
    read_permissions("aoss:BatchGetVpcEndpoint", "ec2:DescribeVpcEndpoints"),
)]
#[non_exhaustive]
pub struct VpcEndpoint {
    /// `Name`, required: text, 3 to 32 characters, matching `^[a-z][a-z0-9-]{2,31}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-vpcendpoint.html#cfn-opensearchserverless-vpcendpoint-name)
    #[formwork(
        name = "Name", required, min_length = 3, max_length = 32,
        pattern = "^[a-z][a-z0-9-]{2,31}$",
    )]
    pub name: Prop<String>,
    /// `SecurityGroupIds`: a list, 1 to 5 items; each `SecurityGroupId`, 1 to 128 characters, matching `^[\w+\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-vpcendpoint.html#cfn-opensearchserverless-vpcendpoint-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", min_items = 1, max_items = 5,
        items(min_length = 1, max_length = 128, pattern = r"^[\w+\-]+$"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`, required: a list, 1 to 6 items; each `SubnetId`, 1 to 32 characters, matching `^subnet-([0-9a-f]{8}|[0-9a-f]{17})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-vpcendpoint.html#cfn-opensearchserverless-vpcendpoint-subnetids)
    #[formwork(
        name = "SubnetIds", required, min_items = 1, max_items = 6,
        items(min_length = 1, max_length = 32, pattern = "^subnet-([0-9a-f]{8}|[0-9a-f]{17})$"),
    )]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `VpcId`, required: `VpcId`, 1 to 255 characters, matching `^vpc-[0-9a-z]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-vpcendpoint.html#cfn-opensearchserverless-vpcendpoint-vpcid)
    #[formwork(name = "VpcId", required, min_length = 1, max_length = 255, pattern = "^vpc-[0-9a-z]*$")]
    pub vpc_id: Prop<accepts::VpcId>,
}
