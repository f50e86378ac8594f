// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppRunner::VpcConnector` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::auto_scaling_configuration::Tag;

/// `AWS::AppRunner::VpcConnector`.
///
/// `Ref` gives its `VpcConnectorArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apprunner-vpcconnector.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppRunner::VpcConnector", reference = kinds::AppRunnerVpcConnectorArn)]
#[formwork(attributes(
    vpc_connector_arn: kinds::AppRunnerVpcConnectorArn = "VpcConnectorArn",
    vpc_connector_revision: i64 = "VpcConnectorRevision",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::AppRunnerVpcConnectorArn = Ref,
    accepts::AppRunnerVpcConnectorArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("VpcConnectorArn"),
    create_only("SecurityGroups", "Subnets", "Tags", "VpcConnectorName"), write_only("Tags"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("apprunner:DescribeVpcConnector"),
)]
#[non_exhaustive]
pub struct VpcConnector {
    /// `SecurityGroups`: a list without repeats; each `SecurityGroupId`, at most 51200 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apprunner-vpcconnector.html#cfn-apprunner-vpcconnector-securitygroups)
    #[formwork(name = "SecurityGroups", unique_items, items(max_length = 51200))]
    pub security_groups: Prop<Vec<accepts::SecurityGroupId>>,
    /// `Subnets`, required: a list without repeats, at least 1 item; each `SubnetId`, at most 51200 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apprunner-vpcconnector.html#cfn-apprunner-vpcconnector-subnets)
    #[formwork(name = "Subnets", required, min_items = 1, unique_items, items(max_length = 51200))]
    pub subnets: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a list; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apprunner-vpcconnector.html#cfn-apprunner-vpcconnector-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcConnectorName`: text, 4 to 40 characters, matching `^[A-Za-z0-9][A-Za-z0-9-\\_]{3,39}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apprunner-vpcconnector.html#cfn-apprunner-vpcconnector-vpcconnectorname)
    #[formwork(
        name = "VpcConnectorName", min_length = 4, max_length = 40,
        pattern = r"^[A-Za-z0-9][A-Za-z0-9-\\_]{3,39}$",
    )]
    pub vpc_connector_name: Prop<String>,
}
