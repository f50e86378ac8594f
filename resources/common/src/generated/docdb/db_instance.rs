// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DocDB::DBInstance` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::db_cluster::Tag;
pub use super::db_cluster::TagBuilder;

/// `AWS::DocDB::DBInstance`.
///
/// `Ref` gives its `DBInstanceIdentifier`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbinstance.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DocDB::DBInstance", reference = kinds::DocDbDbInstanceId)]
#[formwork(attributes(
    db_instance_identifier: kinds::DocDbDbInstanceId = Ref,
    endpoint: String = "Endpoint",
    port: String = "Port",
))]
#[formwork(stands_for(
    kinds::DocDbDbInstanceId = Ref,
    accepts::DbInstanceIdOrArnOrSimilar = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("DBInstanceIdentifier"),
    physical_name("DBInstanceIdentifier"),
    create_only("AvailabilityZone", "DBClusterIdentifier", "DBInstanceIdentifier"),
    write_only("CertificateRotationRestart"), absent_from("us-west-1"),
    read_permissions("rds:DescribeDBInstances"),
)]
#[non_exhaustive]
pub struct DbInstance {
    /// `AutoMinorVersionUpgrade`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbinstance.html#cfn-docdb-dbinstance-autominorversionupgrade)
    #[formwork(name = "AutoMinorVersionUpgrade")]
    pub auto_minor_version_upgrade: Prop<bool>,
    /// `AvailabilityZone`: `AvailabilityZoneName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbinstance.html#cfn-docdb-dbinstance-availabilityzone)
    #[formwork(name = "AvailabilityZone")]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `CACertificateIdentifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbinstance.html#cfn-docdb-dbinstance-cacertificateidentifier)
    #[formwork(name = "CACertificateIdentifier")]
    pub ca_certificate_identifier: Prop<String>,
    /// `CertificateRotationRestart`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbinstance.html#cfn-docdb-dbinstance-certificaterotationrestart)
    #[formwork(name = "CertificateRotationRestart")]
    pub certificate_rotation_restart: Prop<bool>,
    /// `DBClusterIdentifier`, required: `DocDbDbClusterId` or `DbClusterId` or `DbClusterArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbinstance.html#cfn-docdb-dbinstance-dbclusteridentifier)
    #[formwork(name = "DBClusterIdentifier", required)]
    pub db_cluster_identifier: Prop<accepts::DocDbDbClusterIdOrDbClusterIdOrArn>,
    /// `DBInstanceClass`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbinstance.html#cfn-docdb-dbinstance-dbinstanceclass)
    #[formwork(name = "DBInstanceClass", required)]
    pub db_instance_class: Prop<String>,
    /// `DBInstanceIdentifier`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbinstance.html#cfn-docdb-dbinstance-dbinstanceidentifier)
    #[formwork(name = "DBInstanceIdentifier")]
    pub db_instance_identifier: Prop<String>,
    /// `EnablePerformanceInsights`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbinstance.html#cfn-docdb-dbinstance-enableperformanceinsights)
    #[formwork(name = "EnablePerformanceInsights")]
    pub enable_performance_insights: Prop<bool>,
    /// `PreferredMaintenanceWindow`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbinstance.html#cfn-docdb-dbinstance-preferredmaintenancewindow)
    #[formwork(name = "PreferredMaintenanceWindow")]
    pub preferred_maintenance_window: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbinstance.html#cfn-docdb-dbinstance-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
