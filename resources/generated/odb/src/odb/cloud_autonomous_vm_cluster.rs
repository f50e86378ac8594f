// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ODB::CloudAutonomousVmCluster` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::autonomous_database::LicenseModel;
pub use super::autonomous_database::Tag;
pub use super::autonomous_database::TagBuilder;

/// `AWS::ODB::CloudAutonomousVmCluster`.
///
/// `Ref` gives its `CloudAutonomousVmClusterArn`. Deleting it loses data or an identity. A replacement
/// deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudautonomousvmcluster.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ODB::CloudAutonomousVmCluster", reference = kinds::OtherArn)]
#[formwork(attributes(
    autonomous_data_storage_percentage: f64 = "AutonomousDataStoragePercentage",
    available_autonomous_data_storage_size_in_tbs: f64 = "AvailableAutonomousDataStorageSizeInTBs",
    available_container_databases: i64 = "AvailableContainerDatabases",
    available_cpus: f64 = "AvailableCpus",
    cloud_autonomous_vm_cluster_arn: kinds::OtherArn = "CloudAutonomousVmClusterArn",
    cloud_autonomous_vm_cluster_id: kinds::OtherId = "CloudAutonomousVmClusterId",
    compute_model: String = "ComputeModel",
    cpu_core_count: i64 = "CpuCoreCount",
    cpu_percentage: f64 = "CpuPercentage",
    data_storage_size_in_gbs: f64 = "DataStorageSizeInGBs",
    data_storage_size_in_tbs: f64 = "DataStorageSizeInTBs",
    db_node_storage_size_in_gbs: i64 = "DbNodeStorageSizeInGBs",
    domain: String = "Domain",
    exadata_storage_in_tbs_lowest_scaled_value: f64 = "ExadataStorageInTBsLowestScaledValue",
    hostname: String = "Hostname",
    max_acds_lowest_scaled_value: i64 = "MaxAcdsLowestScaledValue",
    memory_size_in_gbs: i64 = "MemorySizeInGBs",
    node_count: i64 = "NodeCount",
    non_provisionable_autonomous_container_databases: i64 = "NonProvisionableAutonomousContainerDatabases",
    oci_resource_anchor_name: String = "OciResourceAnchorName",
    oci_url: String = "OciUrl",
    ocid: String = "Ocid",
    provisionable_autonomous_container_databases: i64 = "ProvisionableAutonomousContainerDatabases",
    provisioned_autonomous_container_databases: i64 = "ProvisionedAutonomousContainerDatabases",
    provisioned_cpus: f64 = "ProvisionedCpus",
    reclaimable_cpus: f64 = "ReclaimableCpus",
    reserved_cpus: f64 = "ReservedCpus",
    shape: String = "Shape",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, delete_then_create, tags = "Tags", identifier("CloudAutonomousVmClusterArn"),
    create_only(
        "AutonomousDataStorageSizeInTBs", "CloudExadataInfrastructureId", "CpuCoreCountPerNode",
        "DbServers", "Description", "DisplayName", "IsMtlsEnabledVmCluster", "LicenseModel",
        "MaintenanceWindow", "MemoryPerOracleComputeUnitInGBs", "OdbNetworkId", "ScanListenerPortNonTls",
        "ScanListenerPortTls", "TimeZone", "TotalContainerDatabases",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "odb:GetCloudAutonomousVmCluster", "odb:ListTagsForResource", "sts:GetCallerIdentity",
    ),
)]
#[non_exhaustive]
pub struct CloudAutonomousVmCluster {
    /// `AutonomousDataStorageSizeInTBs`: a number. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudautonomousvmcluster.html#cfn-odb-cloudautonomousvmcluster-autonomousdatastoragesizeintbs)
    #[formwork(name = "AutonomousDataStorageSizeInTBs")]
    pub autonomous_data_storage_size_in_tbs: Prop<f64>,
    /// `CloudExadataInfrastructureId`: `OdbCloudExadataInfrastructureId` or `OdbCloudExadataInfrastructureArn`, 6 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudautonomousvmcluster.html#cfn-odb-cloudautonomousvmcluster-cloudexadatainfrastructureid)
    #[formwork(
        name = "CloudExadataInfrastructureId", min_length = 6, max_length = 2048,
        pattern = r"^(arn:(?:aws|aws-cn|aws-us-gov|aws-iso-{0,1}[a-z]{0,1}|aws[a-z\-]*):[a-z0-9-]+:[a-z0-9-]*:[0-9]+:[a-z0-9-]+/[a-zA-Z0-9_~.-]{6,64}|[a-zA-Z0-9_~.-]{6,64})$",
    )]
    pub cloud_exadata_infrastructure_id: Prop<accepts::OdbCloudExadataInfrastructureIdOrArn>,
    /// `CpuCoreCountPerNode`: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudautonomousvmcluster.html#cfn-odb-cloudautonomousvmcluster-cpucorecountpernode)
    #[formwork(name = "CpuCoreCountPerNode")]
    pub cpu_core_count_per_node: Prop<i64>,
    /// `DbServers`: a list, 1 to 1024 items; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudautonomousvmcluster.html#cfn-odb-cloudautonomousvmcluster-dbservers)
    #[formwork(name = "DbServers", min_items = 1, max_items = 1024)]
    pub db_servers: Prop<Vec<String>>,
    /// `Description`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudautonomousvmcluster.html#cfn-odb-cloudautonomousvmcluster-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `DisplayName`: text, 1 to 255 characters, matching `^[a-zA-Z_](?!.*--)[a-zA-Z0-9_-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudautonomousvmcluster.html#cfn-odb-cloudautonomousvmcluster-displayname)
    #[formwork(
        name = "DisplayName", min_length = 1, max_length = 255,
        pattern = "^[a-zA-Z_](?!.*--)[a-zA-Z0-9_-]*$",
    )]
    pub display_name: Prop<String>,
    /// `IamRoles`: a list without repeats; each `IamRole`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudautonomousvmcluster.html#cfn-odb-cloudautonomousvmcluster-iamroles)
    #[formwork(name = "IamRoles", unique_items)]
    pub iam_roles: Prop<Vec<IamRole>>,
    /// `IsMtlsEnabledVmCluster`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudautonomousvmcluster.html#cfn-odb-cloudautonomousvmcluster-ismtlsenabledvmcluster)
    #[formwork(name = "IsMtlsEnabledVmCluster")]
    pub is_mtls_enabled_vm_cluster: Prop<bool>,
    /// `LicenseModel`: `LicenseModel`. Variants: `BringYourOwnLicense`, `LicenseIncluded`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudautonomousvmcluster.html#cfn-odb-cloudautonomousvmcluster-licensemodel)
    #[formwork(name = "LicenseModel")]
    pub license_model: Prop<LicenseModel>,
    /// `MaintenanceWindow`: `MaintenanceWindow`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudautonomousvmcluster.html#cfn-odb-cloudautonomousvmcluster-maintenancewindow)
    #[formwork(name = "MaintenanceWindow")]
    pub maintenance_window: Prop<MaintenanceWindow>,
    /// `MemoryPerOracleComputeUnitInGBs`: an integer, in GB. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudautonomousvmcluster.html#cfn-odb-cloudautonomousvmcluster-memoryperoraclecomputeunitingbs)
    #[formwork(name = "MemoryPerOracleComputeUnitInGBs")]
    pub memory_per_oracle_compute_unit_in_gbs: Prop<i64>,
    /// `OdbNetworkId`: `OdbOdbNetworkId` or `OdbOdbNetworkArn`, 6 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudautonomousvmcluster.html#cfn-odb-cloudautonomousvmcluster-odbnetworkid)
    #[formwork(
        name = "OdbNetworkId", min_length = 6, max_length = 2048,
        pattern = r"^(arn:(?:aws|aws-cn|aws-us-gov|aws-iso-{0,1}[a-z]{0,1}|aws[a-z\-]*):[a-z0-9-]+:[a-z0-9-]*:[0-9]+:[a-z0-9-]+/[a-zA-Z0-9_~.-]{6,64}|[a-zA-Z0-9_~.-]{6,64})$",
    )]
    pub odb_network_id: Prop<accepts::OdbOdbNetworkIdOrArn>,
    /// `ScanListenerPortNonTls`: an integer, 1024 to 8999. Default: `1521`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudautonomousvmcluster.html#cfn-odb-cloudautonomousvmcluster-scanlistenerportnontls)
    #[formwork(name = "ScanListenerPortNonTls", min = 1024, max = 8999)]
    pub scan_listener_port_non_tls: Prop<i64>,
    /// `ScanListenerPortTls`: an integer, 1024 to 8999. Default: `2484`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudautonomousvmcluster.html#cfn-odb-cloudautonomousvmcluster-scanlistenerporttls)
    #[formwork(name = "ScanListenerPortTls", min = 1024, max = 8999)]
    pub scan_listener_port_tls: Prop<i64>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudautonomousvmcluster.html#cfn-odb-cloudautonomousvmcluster-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TimeZone`: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudautonomousvmcluster.html#cfn-odb-cloudautonomousvmcluster-timezone)
    #[formwork(name = "TimeZone", min_length = 1, max_length = 255)]
    pub time_zone: Prop<String>,
    /// `TotalContainerDatabases`: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudautonomousvmcluster.html#cfn-odb-cloudautonomousvmcluster-totalcontainerdatabases)
    #[formwork(name = "TotalContainerDatabases")]
    pub total_container_databases: Prop<i64>,
}

/// The listed values of some text within `AWS::ODB::CloudAutonomousVmCluster` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum DaysOfWeek {
    /// `MONDAY`
    #[formwork(name = "MONDAY")]
    Monday,
    /// `TUESDAY`
    #[formwork(name = "TUESDAY")]
    Tuesday,
    /// `WEDNESDAY`
    #[formwork(name = "WEDNESDAY")]
    Wednesday,
    /// `THURSDAY`
    #[formwork(name = "THURSDAY")]
    Thursday,
    /// `FRIDAY`
    #[formwork(name = "FRIDAY")]
    Friday,
    /// `SATURDAY`
    #[formwork(name = "SATURDAY")]
    Saturday,
    /// `SUNDAY`
    #[formwork(name = "SUNDAY")]
    Sunday,
}

/// An object within `AWS::ODB::CloudAutonomousVmCluster` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct IamRole {
    /// `AwsIntegration`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-cloudautonomousvmcluster-iamrole.html#cfn-odb-cloudautonomousvmcluster-iamrole-awsintegration)
    #[formwork(name = "AwsIntegration")]
    pub aws_integration: Prop<String>,
    /// `IamRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-cloudautonomousvmcluster-iamrole.html#cfn-odb-cloudautonomousvmcluster-iamrole-iamrolearn)
    #[formwork(name = "IamRoleArn")]
    pub iam_role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::ODB::CloudAutonomousVmCluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct MaintenanceWindow {
    /// `DaysOfWeek`: a list; each `DaysOfWeek`. Variants: `Monday`, `Tuesday`, `Wednesday`, `Thursday`, `Friday`, `Saturday`, `Sunday`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-cloudautonomousvmcluster-maintenancewindow.html#cfn-odb-cloudautonomousvmcluster-maintenancewindow-daysofweek)
    #[formwork(name = "DaysOfWeek")]
    pub days_of_week: Prop<Vec<DaysOfWeek>>,
    /// `HoursOfDay`: a list; each an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-cloudautonomousvmcluster-maintenancewindow.html#cfn-odb-cloudautonomousvmcluster-maintenancewindow-hoursofday)
    #[formwork(name = "HoursOfDay")]
    pub hours_of_day: Prop<Vec<i64>>,
    /// `LeadTimeInWeeks`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-cloudautonomousvmcluster-maintenancewindow.html#cfn-odb-cloudautonomousvmcluster-maintenancewindow-leadtimeinweeks)
    #[formwork(name = "LeadTimeInWeeks")]
    pub lead_time_in_weeks: Prop<i64>,
    /// `Months`: a list; each `Month`. Variants: `January`, `February`, `March`, `April`, `May`, `June`, `July`, `August`, `September`, `October`, `November`, `December`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-cloudautonomousvmcluster-maintenancewindow.html#cfn-odb-cloudautonomousvmcluster-maintenancewindow-months)
    #[formwork(name = "Months")]
    pub months: Prop<Vec<Month>>,
    /// `Preference`: `Preference`. Variants: `NoPreference`, `CustomPreference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-cloudautonomousvmcluster-maintenancewindow.html#cfn-odb-cloudautonomousvmcluster-maintenancewindow-preference)
    #[formwork(name = "Preference")]
    pub preference: Prop<Preference>,
    /// `WeeksOfMonth`: a list; each an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-cloudautonomousvmcluster-maintenancewindow.html#cfn-odb-cloudautonomousvmcluster-maintenancewindow-weeksofmonth)
    #[formwork(name = "WeeksOfMonth")]
    pub weeks_of_month: Prop<Vec<i64>>,
}

/// The listed values of some text within `AWS::ODB::CloudAutonomousVmCluster` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Month {
    /// `JANUARY`
    #[formwork(name = "JANUARY")]
    January,
    /// `FEBRUARY`
    #[formwork(name = "FEBRUARY")]
    February,
    /// `MARCH`
    #[formwork(name = "MARCH")]
    March,
    /// `APRIL`
    #[formwork(name = "APRIL")]
    April,
    /// `MAY`
    #[formwork(name = "MAY")]
    May,
    /// `JUNE`
    #[formwork(name = "JUNE")]
    June,
    /// `JULY`
    #[formwork(name = "JULY")]
    July,
    /// `AUGUST`
    #[formwork(name = "AUGUST")]
    August,
    /// `SEPTEMBER`
    #[formwork(name = "SEPTEMBER")]
    September,
    /// `OCTOBER`
    #[formwork(name = "OCTOBER")]
    October,
    /// `NOVEMBER`
    #[formwork(name = "NOVEMBER")]
    November,
    /// `DECEMBER`
    #[formwork(name = "DECEMBER")]
    December,
}

/// The listed values of some text within `AWS::ODB::CloudAutonomousVmCluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Preference {
    /// `NO_PREFERENCE`
    #[formwork(name = "NO_PREFERENCE")]
    NoPreference,
    /// `CUSTOM_PREFERENCE`
    #[formwork(name = "CUSTOM_PREFERENCE")]
    CustomPreference,
}
