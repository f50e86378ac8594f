// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RedshiftServerless::Workgroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::express_configuration::ConfigParameter;
pub use super::namespace::Tag;
pub use super::namespace::TagBuilder;

/// `AWS::RedshiftServerless::Workgroup`.
///
/// `Ref` gives its `WorkgroupName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-workgroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RedshiftServerless::Workgroup", reference = kinds::OtherId)]
#[formwork(attributes(
    workgroup_base_capacity: i64 = "Workgroup.BaseCapacity",
    workgroup_config_parameters: Json = "Workgroup.ConfigParameters",
    workgroup_creation_date: String = "Workgroup.CreationDate",
    workgroup_endpoint_address: String = "Workgroup.Endpoint.Address",
    workgroup_endpoint_port: i64 = "Workgroup.Endpoint.Port",
    workgroup_endpoint_vpc_endpoints: Json = "Workgroup.Endpoint.VpcEndpoints",
    workgroup_enhanced_vpc_routing: bool = "Workgroup.EnhancedVpcRouting",
    workgroup_max_capacity: i64 = "Workgroup.MaxCapacity",
    workgroup_name: kinds::OtherId = Ref,
    workgroup_namespace_name: String = "Workgroup.NamespaceName",
    workgroup_publicly_accessible: bool = "Workgroup.PubliclyAccessible",
    workgroup_security_group_ids: Vec<kinds::SecurityGroupId> = "Workgroup.SecurityGroupIds",
    workgroup_status: String = "Workgroup.Status",
    workgroup_subnet_ids: Vec<kinds::SubnetId> = "Workgroup.SubnetIds",
    workgroup_track_name: String = "Workgroup.TrackName",
    workgroup_workgroup_arn: String = "Workgroup.WorkgroupArn",
    workgroup_workgroup_id: String = "Workgroup.WorkgroupId",
    workgroup_workgroup_name: String = "Workgroup.WorkgroupName",
))]
#[formwork(
    tags = "Tags", identifier("WorkgroupName"), physical_name("WorkgroupName"),
    create_only("NamespaceName", "WorkgroupName"),
    write_only(
        "ConfigParameters", "RecoveryPointId", "SecurityGroupIds", "SnapshotArn", "SnapshotName",
        "SnapshotOwnerAccount", "SubnetIds",
    ),
    read_permissions(
        "ec2:DescribeVpcAttribute", "ec2:DescribeSecurityGroups", "ec2:DescribeAddresses",
        "ec2:DescribeInternetGateways", "ec2:DescribeSubnets", "ec2:DescribeAccountAttributes",
        "ec2:DescribeAvailabilityZones", "redshift-serverless:GetWorkgroup",
        "redshift-serverless:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Workgroup {
    /// `BaseCapacity`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-workgroup.html#cfn-redshiftserverless-workgroup-basecapacity)
    #[formwork(name = "BaseCapacity")]
    pub base_capacity: Prop<i64>,
    /// `ConfigParameters`: a list without repeats, at least 1 item; each `ConfigParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-workgroup.html#cfn-redshiftserverless-workgroup-configparameters)
    #[formwork(name = "ConfigParameters", min_items = 1, unique_items)]
    pub config_parameters: Prop<Vec<ConfigParameter>>,
    /// `EnhancedVpcRouting`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-workgroup.html#cfn-redshiftserverless-workgroup-enhancedvpcrouting)
    #[formwork(name = "EnhancedVpcRouting")]
    pub enhanced_vpc_routing: Prop<bool>,
    /// `MaxCapacity`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-workgroup.html#cfn-redshiftserverless-workgroup-maxcapacity)
    #[formwork(name = "MaxCapacity")]
    pub max_capacity: Prop<i64>,
    /// `NamespaceName`: text, 3 to 64 characters, matching `^(?=^[a-z0-9-]+$).{3,64}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-workgroup.html#cfn-redshiftserverless-workgroup-namespacename)
    #[formwork(
        name = "NamespaceName", min_length = 3, max_length = 64,
        pattern = "^(?=^[a-z0-9-]+$).{3,64}$",
    )]
    pub namespace_name: Prop<String>,
    /// `Port`: an integer. Default: `5439`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-workgroup.html#cfn-redshiftserverless-workgroup-port)
    #[formwork(name = "Port")]
    pub port: Prop<i64>,
    /// `PricePerformanceTarget`: `PerformanceTarget`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-workgroup.html#cfn-redshiftserverless-workgroup-priceperformancetarget)
    #[formwork(name = "PricePerformanceTarget")]
    pub price_performance_target: Prop<PerformanceTarget>,
    /// `PubliclyAccessible`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-workgroup.html#cfn-redshiftserverless-workgroup-publiclyaccessible)
    #[formwork(name = "PubliclyAccessible")]
    pub publicly_accessible: Prop<bool>,
    /// `RecoveryPointId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-workgroup.html#cfn-redshiftserverless-workgroup-recoverypointid)
    #[formwork(name = "RecoveryPointId")]
    pub recovery_point_id: Prop<String>,
    /// `SecurityGroupIds`: a list, 1 to 32 items; each `SecurityGroupId`, at most 255 characters, matching `^sg-[0-9a-fA-F]{8,}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-workgroup.html#cfn-redshiftserverless-workgroup-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", min_items = 1, max_items = 32,
        items(max_length = 255, pattern = "^sg-[0-9a-fA-F]{8,}$"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SnapshotArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-workgroup.html#cfn-redshiftserverless-workgroup-snapshotarn)
    #[formwork(name = "SnapshotArn")]
    pub snapshot_arn: Prop<AnyArn>,
    /// `SnapshotName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-workgroup.html#cfn-redshiftserverless-workgroup-snapshotname)
    #[formwork(name = "SnapshotName")]
    pub snapshot_name: Prop<String>,
    /// `SnapshotOwnerAccount`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-workgroup.html#cfn-redshiftserverless-workgroup-snapshotowneraccount)
    #[formwork(name = "SnapshotOwnerAccount")]
    pub snapshot_owner_account: Prop<String>,
    /// `SubnetIds`: a list, 1 to 32 items; each `SubnetId`, at most 255 characters, matching `^subnet-[0-9a-fA-F]{8,}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-workgroup.html#cfn-redshiftserverless-workgroup-subnetids)
    #[formwork(
        name = "SubnetIds", min_items = 1, max_items = 32,
        items(max_length = 255, pattern = "^subnet-[0-9a-fA-F]{8,}$"),
    )]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-workgroup.html#cfn-redshiftserverless-workgroup-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `TrackName`: text, 1 to 256 characters, matching `^[a-zA-Z0-9_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-workgroup.html#cfn-redshiftserverless-workgroup-trackname)
    #[formwork(name = "TrackName", min_length = 1, max_length = 256, pattern = "^[a-zA-Z0-9_]+$")]
    pub track_name: Prop<String>,
    /// `Workgroup`: `WorkgroupProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-workgroup.html#cfn-redshiftserverless-workgroup-workgroup)
    #[formwork(name = "Workgroup")]
    pub workgroup: Prop<WorkgroupProperty>,
    /// `WorkgroupName`, required: text, 3 to 64 characters, matching `^(?=^[a-z0-9-]+$).{3,64}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-workgroup.html#cfn-redshiftserverless-workgroup-workgroupname)
    #[formwork(
        name = "WorkgroupName", required, min_length = 3, max_length = 64,
        pattern = "^(?=^[a-z0-9-]+$).{3,64}$",
    )]
    pub workgroup_name: Prop<String>,
}

/// An object within `AWS::RedshiftServerless::Workgroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct Endpoint {
    /// `VpcEndpoints`: a list; each `VpcEndpoint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshiftserverless-workgroup-endpoint.html#cfn-redshiftserverless-workgroup-endpoint-vpcendpoints)
    #[formwork(name = "VpcEndpoints")]
    pub vpc_endpoints: Prop<Vec<VpcEndpoint>>,
}

/// An object within `AWS::RedshiftServerless::Workgroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct NetworkInterface {}

/// An object within `AWS::RedshiftServerless::Workgroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct PerformanceTarget {
    /// `Level`: an integer, 1 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshiftserverless-workgroup-performancetarget.html#cfn-redshiftserverless-workgroup-performancetarget-level)
    #[formwork(name = "Level", min = 1, max = 100)]
    pub level: Prop<i64>,
    /// `Status`: `PerformanceTargetStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshiftserverless-workgroup-performancetarget.html#cfn-redshiftserverless-workgroup-performancetarget-status)
    #[formwork(name = "Status")]
    pub status: Prop<PerformanceTargetStatus>,
}

/// The listed values of some text within `AWS::RedshiftServerless::Workgroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PerformanceTargetStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::RedshiftServerless::Workgroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcEndpoint {
    /// `NetworkInterfaces`: a list; each `NetworkInterface`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshiftserverless-workgroup-vpcendpoint.html#cfn-redshiftserverless-workgroup-vpcendpoint-networkinterfaces)
    #[formwork(name = "NetworkInterfaces")]
    pub network_interfaces: Prop<Vec<NetworkInterface>>,
}

/// An object within `AWS::RedshiftServerless::Workgroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkgroupProperty {
    /// `Endpoint`: `Endpoint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshiftserverless-workgroup-workgroup.html#cfn-redshiftserverless-workgroup-workgroup-endpoint)
    #[formwork(name = "Endpoint")]
    pub endpoint: Prop<Endpoint>,
    /// `PricePerformanceTarget`: `PerformanceTarget`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshiftserverless-workgroup-workgroup.html#cfn-redshiftserverless-workgroup-workgroup-priceperformancetarget)
    #[formwork(name = "PricePerformanceTarget")]
    pub price_performance_target: Prop<PerformanceTarget>,
}
