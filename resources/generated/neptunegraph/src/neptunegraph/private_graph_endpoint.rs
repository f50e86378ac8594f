// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NeptuneGraph::PrivateGraphEndpoint` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::NeptuneGraph::PrivateGraphEndpoint`.
///
/// `Ref` gives its `PrivateGraphEndpointIdentifier`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptunegraph-privategraphendpoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NeptuneGraph::PrivateGraphEndpoint", reference = kinds::OtherId)]
#[formwork(attributes(
    private_graph_endpoint_identifier: kinds::OtherId = "PrivateGraphEndpointIdentifier",
    vpc_endpoint_id: String = "VpcEndpointId",
))]
#[formwork(
    identifier("PrivateGraphEndpointIdentifier"), physical_name("GraphIdentifier", "VpcId"),
    create_only("GraphIdentifier", "SecurityGroupIds", "SubnetIds", "VpcId"),
    write_only("SecurityGroupIds"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-6", "ap-southeast-7",
        "cn-north-1", "cn-northwest-1", "eu-south-1", "eu-south-2", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("neptune-graph:GetPrivateGraphEndpoint"),
)]
#[non_exhaustive]
pub struct PrivateGraphEndpoint {
    /// `GraphIdentifier`, required: `NeptuneGraphGraphId` or `NeptuneGraphGraphArn`, matching `^g-[a-z0-9]{10}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptunegraph-privategraphendpoint.html#cfn-neptunegraph-privategraphendpoint-graphidentifier)
    #[formwork(name = "GraphIdentifier", required, pattern = "^g-[a-z0-9]{10}$")]
    pub graph_identifier: Prop<accepts::NeptuneGraphGraphIdOrArn>,
    /// `SecurityGroupIds`: a list; each `SecurityGroupId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptunegraph-privategraphendpoint.html#cfn-neptunegraph-privategraphendpoint-securitygroupids)
    #[formwork(name = "SecurityGroupIds")]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`: a list, 1 to 6 items; each `SubnetId`, matching `^subnet-[a-z0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptunegraph-privategraphendpoint.html#cfn-neptunegraph-privategraphendpoint-subnetids)
    #[formwork(name = "SubnetIds", min_items = 1, max_items = 6, items(pattern = "^subnet-[a-z0-9]+$"))]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `VpcId`, required: `VpcId`, matching `^vpc-[a-z0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptunegraph-privategraphendpoint.html#cfn-neptunegraph-privategraphendpoint-vpcid)
    #[formwork(name = "VpcId", required, pattern = "^vpc-[a-z0-9]+$")]
    pub vpc_id: Prop<accepts::VpcId>,
}
