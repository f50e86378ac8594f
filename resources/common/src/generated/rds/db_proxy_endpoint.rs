// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RDS::DBProxyEndpoint` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::db_proxy::EndpointNetworkType;
pub use super::db_proxy::TagFormat;

/// `AWS::RDS::DBProxyEndpoint`.
///
/// `Ref` gives its `DBProxyEndpointName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbproxyendpoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RDS::DBProxyEndpoint", reference = kinds::OtherId)]
#[formwork(attributes(
    db_proxy_endpoint_arn: kinds::OtherArn = "DBProxyEndpointArn",
    db_proxy_endpoint_name: kinds::OtherId = Ref,
    endpoint: String = "Endpoint",
    is_default: bool = "IsDefault",
    vpc_id: kinds::VpcId = "VpcId",
))]
#[formwork(stands_for(
    AnyArn = "DBProxyEndpointArn",
))]
#[formwork(
    tags = "Tags", identifier("DBProxyEndpointName"), physical_name("DBProxyEndpointName"),
    create_only("DBProxyEndpointName", "DBProxyName", "EndpointNetworkType", "VpcSubnetIds"),
    absent_from("ap-east-2"),
    read_permissions("rds:DescribeDBProxyEndpoints", "rds:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct DbProxyEndpoint {
    /// `DBProxyEndpointName`, required: text, 1 to 64 characters, matching `[0-z]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbproxyendpoint.html#cfn-rds-dbproxyendpoint-dbproxyendpointname)
    #[formwork(name = "DBProxyEndpointName", required, min_length = 1, max_length = 64, pattern = "[0-z]*")]
    pub db_proxy_endpoint_name: Prop<String>,
    /// `DBProxyName`, required: `RdsDbProxyName`, 1 to 64 characters, matching `[0-z]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbproxyendpoint.html#cfn-rds-dbproxyendpoint-dbproxyname)
    #[formwork(name = "DBProxyName", required, min_length = 1, max_length = 64, pattern = "[0-z]*")]
    pub db_proxy_name: Prop<accepts::RdsDbProxyName>,
    /// `EndpointNetworkType`: `EndpointNetworkType`. Variants: `Ipv4`, `Ipv6`, `Dual`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbproxyendpoint.html#cfn-rds-dbproxyendpoint-endpointnetworktype)
    #[formwork(name = "EndpointNetworkType")]
    pub endpoint_network_type: Prop<EndpointNetworkType>,
    /// `Tags`: a list; each `TagFormat`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbproxyendpoint.html#cfn-rds-dbproxyendpoint-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<TagFormat>>,
    /// `TargetRole`: `TargetRole`. Variants: `ReadWrite`, `ReadOnly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbproxyendpoint.html#cfn-rds-dbproxyendpoint-targetrole)
    #[formwork(name = "TargetRole")]
    pub target_role: Prop<TargetRole>,
    /// `VpcSecurityGroupIds`: a list, at least 1 item; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbproxyendpoint.html#cfn-rds-dbproxyendpoint-vpcsecuritygroupids)
    #[formwork(name = "VpcSecurityGroupIds", min_items = 1)]
    pub vpc_security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `VpcSubnetIds`, required: a list, at least 2 items; each `SubnetId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbproxyendpoint.html#cfn-rds-dbproxyendpoint-vpcsubnetids)
    #[formwork(name = "VpcSubnetIds", required, min_items = 2)]
    pub vpc_subnet_ids: Prop<Vec<accepts::SubnetId>>,
}

/// The listed values of some text within `AWS::RDS::DBProxyEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TargetRole {
    /// `READ_WRITE`
    #[formwork(name = "READ_WRITE")]
    ReadWrite,
    /// `READ_ONLY`
    #[formwork(name = "READ_ONLY")]
    ReadOnly,
}
