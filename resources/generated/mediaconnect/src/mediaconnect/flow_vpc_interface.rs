// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaConnect::FlowVpcInterface` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

pub use super::destination_endpoint::Tag;
pub use super::destination_endpoint::TagBuilder;

/// `AWS::MediaConnect::FlowVpcInterface`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowvpcinterface.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaConnect::FlowVpcInterface")]
#[formwork(attributes(
    network_interface_ids: Vec<String> = "NetworkInterfaceIds",
))]
#[formwork(
    tags = "Tags", identifier("FlowArn", "Name"), physical_name("FlowArn", "Name"),
    create_only("FlowArn", "Name"),
    absent_from(
        "ap-east-2", "ap-southeast-3", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("mediaconnect:DescribeFlow", "mediaconnect:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct FlowVpcInterface {
    /// `FlowArn`, required: `MediaConnectFlowArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowvpcinterface.html#cfn-mediaconnect-flowvpcinterface-flowarn)
    #[formwork(
        name = "FlowArn", required,
        pattern = "^arn:(aws[a-zA-Z-]*):mediaconnect:[a-z0-9-]+:[0-9]{12}:flow:[a-zA-Z0-9-]+:[a-zA-Z0-9_-]+$",
    )]
    pub flow_arn: Prop<accepts::MediaConnectFlowArn>,
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowvpcinterface.html#cfn-mediaconnect-flowvpcinterface-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, matching `^arn:(aws[a-zA-Z-]*):iam::[0-9]{12}:role/[a-zA-Z0-9_+=,.@-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowvpcinterface.html#cfn-mediaconnect-flowvpcinterface-rolearn)
    #[formwork(
        name = "RoleArn", required,
        pattern = "^arn:(aws[a-zA-Z-]*):iam::[0-9]{12}:role/[a-zA-Z0-9_+=,.@-]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `SecurityGroupIds`, required: a list; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowvpcinterface.html#cfn-mediaconnect-flowvpcinterface-securitygroupids)
    #[formwork(name = "SecurityGroupIds", required)]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetId`, required: `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowvpcinterface.html#cfn-mediaconnect-flowvpcinterface-subnetid)
    #[formwork(name = "SubnetId", required)]
    pub subnet_id: Prop<accepts::SubnetId>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowvpcinterface.html#cfn-mediaconnect-flowvpcinterface-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
