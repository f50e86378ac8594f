// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QuickSight::VPCConnection` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Resource};

pub use super::action_connector::Tag;
pub use super::action_connector::TagBuilder;

/// `AWS::QuickSight::VPCConnection`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-vpcconnection.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QuickSight::VPCConnection")]
#[formwork(attributes(
    arn: kinds::QuickSightVpcConnectionArn = "Arn",
    created_time: String = "CreatedTime",
    last_updated_time: String = "LastUpdatedTime",
    network_interfaces: Json = "NetworkInterfaces",
    status: String = "Status",
    vpc_id: kinds::VpcId = "VPCId",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::QuickSightVpcConnectionArn = "Arn",
    accepts::QuickSightVpcConnectionArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("AwsAccountId", "VPCConnectionId"),
    physical_name("AwsAccountId", "VPCConnectionId"),
    create_only("AwsAccountId", "VPCConnectionId"), write_only("SubnetIds"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-4", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-northwest-1", "mx-central-1", "us-west-1",
    ),
    read_permissions("quicksight:DescribeVPCConnection", "quicksight:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct VpcConnection {
    /// `AvailabilityStatus`: `VpcConnectionAvailabilityStatus`. Variants: `Available`, `Unavailable`, `PartiallyAvailable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-vpcconnection.html#cfn-quicksight-vpcconnection-availabilitystatus)
    #[formwork(name = "AvailabilityStatus")]
    pub availability_status: Prop<VpcConnectionAvailabilityStatus>,
    /// `AwsAccountId`: `AccountId`, exactly 12 characters, matching `^[0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-vpcconnection.html#cfn-quicksight-vpcconnection-awsaccountid)
    #[formwork(name = "AwsAccountId", min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub aws_account_id: Prop<accepts::AccountId>,
    /// `DnsResolvers`: a list, at most 15 items; each text, 7 to 15 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-vpcconnection.html#cfn-quicksight-vpcconnection-dnsresolvers)
    #[formwork(name = "DnsResolvers", max_items = 15, items(min_length = 7, max_length = 15))]
    pub dns_resolvers: Prop<Vec<String>>,
    /// `Name`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-vpcconnection.html#cfn-quicksight-vpcconnection-name)
    #[formwork(name = "Name", min_length = 1, max_length = 128)]
    pub name: Prop<String>,
    /// `RoleArn`: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-vpcconnection.html#cfn-quicksight-vpcconnection-rolearn)
    #[formwork(name = "RoleArn", min_length = 20, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `SecurityGroupIds`: a list, 1 to 16 items; each `SecurityGroupId`, 1 to 255 characters, matching `^sg-[0-9a-z]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-vpcconnection.html#cfn-quicksight-vpcconnection-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", min_items = 1, max_items = 16,
        items(min_length = 1, max_length = 255, pattern = "^sg-[0-9a-z]*$"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`: a list, 2 to 15 items; each `SubnetId`, 1 to 255 characters, matching `^subnet-[0-9a-z]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-vpcconnection.html#cfn-quicksight-vpcconnection-subnetids)
    #[formwork(
        name = "SubnetIds", min_items = 2, max_items = 15,
        items(min_length = 1, max_length = 255, pattern = "^subnet-[0-9a-z]*$"),
    )]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a list, 1 to 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-vpcconnection.html#cfn-quicksight-vpcconnection-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `VPCConnectionId`: text, 1 to 1000 characters, matching `[\w\-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-vpcconnection.html#cfn-quicksight-vpcconnection-vpcconnectionid)
    #[formwork(name = "VPCConnectionId", min_length = 1, max_length = 1000, pattern = r"[\w\-]+")]
    pub vpc_connection_id: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::VPCConnection`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VpcConnectionAvailabilityStatus {
    /// `AVAILABLE`
    #[formwork(name = "AVAILABLE")]
    Available,
    /// `UNAVAILABLE`
    #[formwork(name = "UNAVAILABLE")]
    Unavailable,
    /// `PARTIALLY_AVAILABLE`
    #[formwork(name = "PARTIALLY_AVAILABLE")]
    PartiallyAvailable,
}
