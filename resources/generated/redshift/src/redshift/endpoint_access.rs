// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Redshift::EndpointAccess` and its property types.

use crate::{accepts, kinds};
use formwork::{Json, Prop, Resource};

/// `AWS::Redshift::EndpointAccess`.
///
/// `Ref` gives its `EndpointName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-endpointaccess.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Redshift::EndpointAccess")]
#[formwork(attributes(
    address: String = "Address",
    endpoint_create_time: String = "EndpointCreateTime",
    endpoint_name: String = Ref,
    endpoint_status: String = "EndpointStatus",
    port: i64 = "Port",
    vpc_endpoint_network_interfaces: Json = "VpcEndpoint.NetworkInterfaces",
    vpc_endpoint_vpc_endpoint_id: kinds::VpcEndpointId = "VpcEndpoint.VpcEndpointId",
    vpc_endpoint_vpc_id: kinds::VpcId = "VpcEndpoint.VpcId",
    vpc_security_groups: Json = "VpcSecurityGroups",
))]
#[formwork(
    identifier("EndpointName"), physical_name("EndpointName"),
    create_only("ClusterIdentifier", "EndpointName", "ResourceOwner", "SubnetGroupName"),
    read_permissions(
        "redshift:DescribeEndpointAccess", "ec2:DescribeClientVpnEndpoints", "ec2:DescribeVpcEndpoint",
        "ec2:DescribeVpcAttribute", "ec2:DescribeSecurityGroups", "ec2:DescribeAddresses",
        "ec2:DescribeInternetGateways", "ec2:DescribeSubnets",
    ),
)]
#[non_exhaustive]
pub struct EndpointAccess {
    /// `ClusterIdentifier`, required: `RedshiftClusterId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-endpointaccess.html#cfn-redshift-endpointaccess-clusteridentifier)
    #[formwork(name = "ClusterIdentifier", required)]
    pub cluster_identifier: Prop<accepts::RedshiftClusterId>,
    /// `EndpointName`, required: text, matching `^(?=^[a-z][a-z0-9]*(-[a-z0-9]+)*$).{1,30}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-endpointaccess.html#cfn-redshift-endpointaccess-endpointname)
    #[formwork(name = "EndpointName", required, pattern = "^(?=^[a-z][a-z0-9]*(-[a-z0-9]+)*$).{1,30}$")]
    pub endpoint_name: Prop<String>,
    /// `ResourceOwner`: text, matching `^\d{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-endpointaccess.html#cfn-redshift-endpointaccess-resourceowner)
    #[formwork(name = "ResourceOwner", pattern = r"^\d{12}$")]
    pub resource_owner: Prop<String>,
    /// `SubnetGroupName`, required: `RedshiftClusterSubnetGroupName`, matching `^(?=^[a-zA-Z0-9-]+$).{1,255}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-endpointaccess.html#cfn-redshift-endpointaccess-subnetgroupname)
    #[formwork(name = "SubnetGroupName", required, pattern = "^(?=^[a-zA-Z0-9-]+$).{1,255}$")]
    pub subnet_group_name: Prop<accepts::RedshiftClusterSubnetGroupName>,
    /// `VpcSecurityGroupIds`, required: a list; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-endpointaccess.html#cfn-redshift-endpointaccess-vpcsecuritygroupids)
    #[formwork(name = "VpcSecurityGroupIds", required)]
    pub vpc_security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
}
