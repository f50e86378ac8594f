// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ODB::CloudVmCluster` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::cloud_autonomous_vm_cluster::IamRole;
pub use super::autonomous_database::LicenseModel;
pub use super::autonomous_database::Tag;
pub use super::autonomous_database::TagBuilder;

/// `AWS::ODB::CloudVmCluster`.
///
/// `Ref` gives its `CloudVmClusterArn`. Deleting it loses data or an identity. A replacement deletes the
/// old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudvmcluster.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ODB::CloudVmCluster", reference = kinds::OtherArn)]
#[formwork(attributes(
    cloud_vm_cluster_arn: kinds::OtherArn = "CloudVmClusterArn",
    cloud_vm_cluster_id: kinds::OtherId = "CloudVmClusterId",
    compute_model: String = "ComputeModel",
    disk_redundancy: String = "DiskRedundancy",
    domain: String = "Domain",
    listener_port: i64 = "ListenerPort",
    node_count: i64 = "NodeCount",
    oci_resource_anchor_name: String = "OciResourceAnchorName",
    oci_url: String = "OciUrl",
    ocid: String = "Ocid",
    scan_dns_name: String = "ScanDnsName",
    scan_ip_ids: Vec<String> = "ScanIpIds",
    shape: String = "Shape",
    storage_size_in_gbs: i64 = "StorageSizeInGBs",
    vip_ids: Vec<String> = "VipIds",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, delete_then_create, tags = "Tags", identifier("CloudVmClusterArn"),
    create_only(
        "CloudExadataInfrastructureId", "ClusterName", "CpuCoreCount", "DataCollectionOptions",
        "DataStorageSizeInTBs", "DbNodeStorageSizeInGBs", "DbNodes/*/DbServerId", "DbServers",
        "DisplayName", "GiVersion", "Hostname", "IsLocalBackupEnabled", "IsSparseDiskgroupEnabled",
        "LicenseModel", "MemorySizeInGBs", "OdbNetworkId", "ScanListenerPortTcp", "SshPublicKeys",
        "SystemVersion", "TimeZone",
    ),
    maybe_create_only("DbNodes"), write_only("ScanListenerPortTcp"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "odb:GetCloudVmCluster", "odb:ListTagsForResource", "odb:ListDbNodes", "odb:GetDbNode",
        "sts:GetCallerIdentity",
    ),
)]
#[non_exhaustive]
pub struct CloudVmCluster {
    /// `CloudExadataInfrastructureId`: `OdbCloudExadataInfrastructureId` or `OdbCloudExadataInfrastructureArn`, 6 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudvmcluster.html#cfn-odb-cloudvmcluster-cloudexadatainfrastructureid)
    #[formwork(
        name = "CloudExadataInfrastructureId", min_length = 6, max_length = 2048,
        pattern = r"^(arn:(?:aws|aws-cn|aws-us-gov|aws-iso-{0,1}[a-z]{0,1}|aws[a-z\-]*):[a-z0-9-]+:[a-z0-9-]*:[0-9]+:[a-z0-9-]+/[a-zA-Z0-9_~.-]{6,64}|[a-zA-Z0-9_~.-]{6,64})$",
    )]
    pub cloud_exadata_infrastructure_id: Prop<accepts::OdbCloudExadataInfrastructureIdOrArn>,
    /// `ClusterName`: text, 1 to 11 characters, matching `^[a-zA-Z][a-zA-Z0-9-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudvmcluster.html#cfn-odb-cloudvmcluster-clustername)
    #[formwork(name = "ClusterName", min_length = 1, max_length = 11, pattern = "^[a-zA-Z][a-zA-Z0-9-]*$")]
    pub cluster_name: Prop<String>,
    /// `CpuCoreCount`: an integer, 0 to 368. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudvmcluster.html#cfn-odb-cloudvmcluster-cpucorecount)
    #[formwork(name = "CpuCoreCount", min = 0, max = 368)]
    pub cpu_core_count: Prop<i64>,
    /// `DataCollectionOptions`: `DataCollectionOptions`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudvmcluster.html#cfn-odb-cloudvmcluster-datacollectionoptions)
    #[formwork(name = "DataCollectionOptions")]
    pub data_collection_options: Prop<DataCollectionOptions>,
    /// `DataStorageSizeInTBs`: a number. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudvmcluster.html#cfn-odb-cloudvmcluster-datastoragesizeintbs)
    #[formwork(name = "DataStorageSizeInTBs")]
    pub data_storage_size_in_tbs: Prop<f64>,
    /// `DbNodeStorageSizeInGBs`: an integer, in GB. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudvmcluster.html#cfn-odb-cloudvmcluster-dbnodestoragesizeingbs)
    #[formwork(name = "DbNodeStorageSizeInGBs")]
    pub db_node_storage_size_in_gbs: Prop<i64>,
    /// `DbNodes`: a list without repeats; each `DbNode`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudvmcluster.html#cfn-odb-cloudvmcluster-dbnodes)
    #[formwork(name = "DbNodes", unique_items)]
    pub db_nodes: Prop<Vec<DbNode>>,
    /// `DbServers`: a list, 1 to 1024 items; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudvmcluster.html#cfn-odb-cloudvmcluster-dbservers)
    #[formwork(name = "DbServers", min_items = 1, max_items = 1024)]
    pub db_servers: Prop<Vec<String>>,
    /// `DisplayName`: text, 1 to 255 characters, matching `^[a-zA-Z_](?!.*--)[a-zA-Z0-9_-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudvmcluster.html#cfn-odb-cloudvmcluster-displayname)
    #[formwork(
        name = "DisplayName", min_length = 1, max_length = 255,
        pattern = "^[a-zA-Z_](?!.*--)[a-zA-Z0-9_-]*$",
    )]
    pub display_name: Prop<String>,
    /// `GiVersion`: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudvmcluster.html#cfn-odb-cloudvmcluster-giversion)
    #[formwork(name = "GiVersion", min_length = 1, max_length = 255)]
    pub gi_version: Prop<String>,
    /// `Hostname`: text, 1 to 12 characters, matching `^[a-zA-Z][a-zA-Z0-9-]*[a-zA-Z0-9]$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudvmcluster.html#cfn-odb-cloudvmcluster-hostname)
    #[formwork(
        name = "Hostname", min_length = 1, max_length = 12,
        pattern = "^[a-zA-Z][a-zA-Z0-9-]*[a-zA-Z0-9]$",
    )]
    pub hostname: Prop<String>,
    /// `IamRoles`: a list without repeats; each `IamRole`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudvmcluster.html#cfn-odb-cloudvmcluster-iamroles)
    #[formwork(name = "IamRoles", unique_items)]
    pub iam_roles: Prop<Vec<IamRole>>,
    /// `IsLocalBackupEnabled`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudvmcluster.html#cfn-odb-cloudvmcluster-islocalbackupenabled)
    #[formwork(name = "IsLocalBackupEnabled")]
    pub is_local_backup_enabled: Prop<bool>,
    /// `IsSparseDiskgroupEnabled`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudvmcluster.html#cfn-odb-cloudvmcluster-issparsediskgroupenabled)
    #[formwork(name = "IsSparseDiskgroupEnabled")]
    pub is_sparse_diskgroup_enabled: Prop<bool>,
    /// `LicenseModel`: `LicenseModel`. Variants: `BringYourOwnLicense`, `LicenseIncluded`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudvmcluster.html#cfn-odb-cloudvmcluster-licensemodel)
    #[formwork(name = "LicenseModel")]
    pub license_model: Prop<LicenseModel>,
    /// `MemorySizeInGBs`: an integer, in GB. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudvmcluster.html#cfn-odb-cloudvmcluster-memorysizeingbs)
    #[formwork(name = "MemorySizeInGBs")]
    pub memory_size_in_gbs: Prop<i64>,
    /// `OdbNetworkId`: `OdbOdbNetworkId` or `OdbOdbNetworkArn`, 6 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudvmcluster.html#cfn-odb-cloudvmcluster-odbnetworkid)
    #[formwork(
        name = "OdbNetworkId", min_length = 6, max_length = 2048,
        pattern = r"^(arn:(?:aws|aws-cn|aws-us-gov|aws-iso-{0,1}[a-z]{0,1}|aws[a-z\-]*):[a-z0-9-]+:[a-z0-9-]*:[0-9]+:[a-z0-9-]+/[a-zA-Z0-9_~.-]{6,64}|[a-zA-Z0-9_~.-]{6,64})$",
    )]
    pub odb_network_id: Prop<accepts::OdbOdbNetworkIdOrArn>,
    /// `ScanListenerPortTcp`: an integer, 1024 to 8999. Default: `1521`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudvmcluster.html#cfn-odb-cloudvmcluster-scanlistenerporttcp)
    #[formwork(name = "ScanListenerPortTcp", min = 1024, max = 8999)]
    pub scan_listener_port_tcp: Prop<i64>,
    /// `SshPublicKeys`: a list, 1 to 1024 items; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudvmcluster.html#cfn-odb-cloudvmcluster-sshpublickeys)
    #[formwork(name = "SshPublicKeys", min_items = 1, max_items = 1024)]
    pub ssh_public_keys: Prop<Vec<String>>,
    /// `SystemVersion`: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudvmcluster.html#cfn-odb-cloudvmcluster-systemversion)
    #[formwork(name = "SystemVersion", min_length = 1, max_length = 255)]
    pub system_version: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudvmcluster.html#cfn-odb-cloudvmcluster-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TimeZone`: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudvmcluster.html#cfn-odb-cloudvmcluster-timezone)
    #[formwork(name = "TimeZone", min_length = 1, max_length = 255)]
    pub time_zone: Prop<String>,
}

/// An object within `AWS::ODB::CloudVmCluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataCollectionOptions {
    /// `IsDiagnosticsEventsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-cloudvmcluster-datacollectionoptions.html#cfn-odb-cloudvmcluster-datacollectionoptions-isdiagnosticseventsenabled)
    #[formwork(name = "IsDiagnosticsEventsEnabled")]
    pub is_diagnostics_events_enabled: Prop<bool>,
    /// `IsHealthMonitoringEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-cloudvmcluster-datacollectionoptions.html#cfn-odb-cloudvmcluster-datacollectionoptions-ishealthmonitoringenabled)
    #[formwork(name = "IsHealthMonitoringEnabled")]
    pub is_health_monitoring_enabled: Prop<bool>,
    /// `IsIncidentLogsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-cloudvmcluster-datacollectionoptions.html#cfn-odb-cloudvmcluster-datacollectionoptions-isincidentlogsenabled)
    #[formwork(name = "IsIncidentLogsEnabled")]
    pub is_incident_logs_enabled: Prop<bool>,
}

/// An object within `AWS::ODB::CloudVmCluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct DbNode {
    /// `DbServerId`, required: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-cloudvmcluster-dbnode.html#cfn-odb-cloudvmcluster-dbnode-dbserverid)
    #[formwork(name = "DbServerId", required)]
    pub db_server_id: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-cloudvmcluster-dbnode.html#cfn-odb-cloudvmcluster-dbnode-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
