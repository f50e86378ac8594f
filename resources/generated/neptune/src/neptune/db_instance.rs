// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Neptune::DBInstance` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::db_cluster_parameter_group::Tag;
pub use super::db_cluster_parameter_group::TagBuilder;

/// `AWS::Neptune::DBInstance`.
///
/// `Ref` gives its `DBInstanceIdentifier`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbinstance.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Neptune::DBInstance", reference = kinds::NeptuneDbInstanceId)]
#[formwork(attributes(
    db_instance_identifier: kinds::NeptuneDbInstanceId = Ref,
    endpoint: String = "Endpoint",
    port: String = "Port",
))]
#[formwork(stands_for(
    kinds::NeptuneDbInstanceId = Ref,
    accepts::DbInstanceIdOrArnOrSimilar = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("DBInstanceIdentifier"),
    physical_name("DBInstanceIdentifier"),
    create_only(
        "AvailabilityZone", "DBClusterIdentifier", "DBInstanceIdentifier", "DBSnapshotIdentifier",
        "DBSubnetGroupName",
    ),
    maybe_create_only(
        "AutoMinorVersionUpgrade", "DBParameterGroupName", "PreferredMaintenanceWindow",
    ),
    write_only("AllowMajorVersionUpgrade", "DBSnapshotIdentifier"),
    absent_from("ap-east-2", "ap-southeast-6", "ap-southeast-7", "eu-south-1", "mx-central-1"),
    read_permissions(
        "ec2:DescribeAccountAttributes", "ec2:DescribeAvailabilityZones", "ec2:DescribeInternetGateways",
        "rds:DescribeDBInstances", "rds:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct DbInstance {
    /// `AllowMajorVersionUpgrade`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbinstance.html#cfn-neptune-dbinstance-allowmajorversionupgrade)
    #[formwork(name = "AllowMajorVersionUpgrade")]
    pub allow_major_version_upgrade: Prop<bool>,
    /// `AutoMinorVersionUpgrade`: a boolean. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbinstance.html#cfn-neptune-dbinstance-autominorversionupgrade)
    #[formwork(name = "AutoMinorVersionUpgrade")]
    pub auto_minor_version_upgrade: Prop<bool>,
    /// `AvailabilityZone`: `AvailabilityZoneName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbinstance.html#cfn-neptune-dbinstance-availabilityzone)
    #[formwork(name = "AvailabilityZone")]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `DBClusterIdentifier`: `NeptuneDbClusterId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbinstance.html#cfn-neptune-dbinstance-dbclusteridentifier)
    #[formwork(name = "DBClusterIdentifier")]
    pub db_cluster_identifier: Prop<accepts::NeptuneDbClusterId>,
    /// `DBInstanceClass`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbinstance.html#cfn-neptune-dbinstance-dbinstanceclass)
    #[formwork(name = "DBInstanceClass", required)]
    pub db_instance_class: Prop<String>,
    /// `DBInstanceIdentifier`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbinstance.html#cfn-neptune-dbinstance-dbinstanceidentifier)
    #[formwork(name = "DBInstanceIdentifier")]
    pub db_instance_identifier: Prop<String>,
    /// `DBParameterGroupName`: `NeptuneDbParameterGroupName` or `RdsDbParameterGroupName`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbinstance.html#cfn-neptune-dbinstance-dbparametergroupname)
    #[formwork(name = "DBParameterGroupName")]
    pub db_parameter_group_name: Prop<accepts::NeptuneDbParameterGroupNameOrSimilar>,
    /// `DBSnapshotIdentifier`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbinstance.html#cfn-neptune-dbinstance-dbsnapshotidentifier)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "DBSnapshotIdentifier")]
    pub db_snapshot_identifier: Prop<String>,
    /// `DBSubnetGroupName`: `DbSubnetGroupName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbinstance.html#cfn-neptune-dbinstance-dbsubnetgroupname)
    #[formwork(name = "DBSubnetGroupName")]
    pub db_subnet_group_name: Prop<accepts::DbSubnetGroupName>,
    /// `PreferredMaintenanceWindow`: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbinstance.html#cfn-neptune-dbinstance-preferredmaintenancewindow)
    #[formwork(name = "PreferredMaintenanceWindow")]
    pub preferred_maintenance_window: Prop<String>,
    /// `PubliclyAccessible`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbinstance.html#cfn-neptune-dbinstance-publiclyaccessible)
    #[formwork(name = "PubliclyAccessible")]
    pub publicly_accessible: Prop<bool>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbinstance.html#cfn-neptune-dbinstance-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
