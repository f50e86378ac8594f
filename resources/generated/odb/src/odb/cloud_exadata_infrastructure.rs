// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ODB::CloudExadataInfrastructure` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::cloud_autonomous_vm_cluster::DaysOfWeek;
pub use super::cloud_autonomous_vm_cluster::Month;
pub use super::autonomous_database::Tag;
pub use super::autonomous_database::TagBuilder;

/// `AWS::ODB::CloudExadataInfrastructure`.
///
/// `Ref` gives its `CloudExadataInfrastructureArn`. Deleting it loses data or an identity. A replacement
/// deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudexadatainfrastructure.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::ODB::CloudExadataInfrastructure",
    reference = kinds::OdbCloudExadataInfrastructureArn,
)]
#[formwork(attributes(
    activated_storage_count: i64 = "ActivatedStorageCount",
    additional_storage_count: i64 = "AdditionalStorageCount",
    available_storage_size_in_gbs: i64 = "AvailableStorageSizeInGBs",
    cloud_exadata_infrastructure_arn: kinds::OdbCloudExadataInfrastructureArn = "CloudExadataInfrastructureArn",
    cloud_exadata_infrastructure_id: kinds::OdbCloudExadataInfrastructureId = "CloudExadataInfrastructureId",
    compute_model: String = "ComputeModel",
    cpu_count: i64 = "CpuCount",
    data_storage_size_in_tbs: f64 = "DataStorageSizeInTBs",
    db_node_storage_size_in_gbs: i64 = "DbNodeStorageSizeInGBs",
    db_server_ids: Vec<String> = "DbServerIds",
    db_server_version: String = "DbServerVersion",
    max_cpu_count: i64 = "MaxCpuCount",
    max_data_storage_in_tbs: f64 = "MaxDataStorageInTBs",
    max_db_node_storage_size_in_gbs: i64 = "MaxDbNodeStorageSizeInGBs",
    max_memory_in_gbs: i64 = "MaxMemoryInGBs",
    memory_size_in_gbs: i64 = "MemorySizeInGBs",
    oci_resource_anchor_name: String = "OciResourceAnchorName",
    oci_url: String = "OciUrl",
    ocid: String = "Ocid",
    storage_server_version: String = "StorageServerVersion",
    total_storage_size_in_gbs: i64 = "TotalStorageSizeInGBs",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::OdbCloudExadataInfrastructureArn = Ref,
    kinds::OdbCloudExadataInfrastructureId = "CloudExadataInfrastructureId",
    accepts::OdbCloudExadataInfrastructureIdOrArn = "CloudExadataInfrastructureId",
))]
#[formwork(
    stateful, delete_then_create, tags = "Tags", identifier("CloudExadataInfrastructureArn"),
    create_only(
        "AvailabilityZone", "AvailabilityZoneId", "ComputeCount", "CustomerContactsToSendToOCI",
        "DatabaseServerType", "DisplayName", "Shape", "StorageCount", "StorageServerType",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "odb:GetCloudExadataInfrastructure", "odb:ListDbServers", "sts:GetCallerIdentity",
        "odb:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct CloudExadataInfrastructure {
    /// `AvailabilityZone`: `AvailabilityZoneName`, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudexadatainfrastructure.html#cfn-odb-cloudexadatainfrastructure-availabilityzone)
    #[formwork(name = "AvailabilityZone", min_length = 1, max_length = 255)]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `AvailabilityZoneId`: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudexadatainfrastructure.html#cfn-odb-cloudexadatainfrastructure-availabilityzoneid)
    #[formwork(name = "AvailabilityZoneId", min_length = 1, max_length = 255)]
    pub availability_zone_id: Prop<String>,
    /// `ComputeCount`: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudexadatainfrastructure.html#cfn-odb-cloudexadatainfrastructure-computecount)
    #[formwork(name = "ComputeCount")]
    pub compute_count: Prop<i64>,
    /// `CustomerContactsToSendToOCI`: a list; each `CustomerContact`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudexadatainfrastructure.html#cfn-odb-cloudexadatainfrastructure-customercontactstosendtooci)
    #[formwork(name = "CustomerContactsToSendToOCI")]
    pub customer_contacts_to_send_to_oci: Prop<Vec<CustomerContact>>,
    /// `DatabaseServerType`: text, 1 to 255 characters, matching `^[a-zA-Z0-9_\/.=-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudexadatainfrastructure.html#cfn-odb-cloudexadatainfrastructure-databaseservertype)
    #[formwork(
        name = "DatabaseServerType", min_length = 1, max_length = 255,
        pattern = r"^[a-zA-Z0-9_\/.=-]+$",
    )]
    pub database_server_type: Prop<String>,
    /// `DisplayName`: text, 1 to 255 characters, matching `^[a-zA-Z_](?!.*--)[a-zA-Z0-9_-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudexadatainfrastructure.html#cfn-odb-cloudexadatainfrastructure-displayname)
    #[formwork(
        name = "DisplayName", min_length = 1, max_length = 255,
        pattern = "^[a-zA-Z_](?!.*--)[a-zA-Z0-9_-]*$",
    )]
    pub display_name: Prop<String>,
    /// `MaintenanceWindow`: `MaintenanceWindow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudexadatainfrastructure.html#cfn-odb-cloudexadatainfrastructure-maintenancewindow)
    #[formwork(name = "MaintenanceWindow")]
    pub maintenance_window: Prop<MaintenanceWindow>,
    /// `Shape`: text, 1 to 255 characters, matching `^[a-zA-Z0-9_\/.=-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudexadatainfrastructure.html#cfn-odb-cloudexadatainfrastructure-shape)
    #[formwork(name = "Shape", min_length = 1, max_length = 255, pattern = r"^[a-zA-Z0-9_\/.=-]+$")]
    pub shape: Prop<String>,
    /// `StorageCount`: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudexadatainfrastructure.html#cfn-odb-cloudexadatainfrastructure-storagecount)
    #[formwork(name = "StorageCount")]
    pub storage_count: Prop<i64>,
    /// `StorageServerType`: text, 1 to 255 characters, matching `^[a-zA-Z0-9_\/.=-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudexadatainfrastructure.html#cfn-odb-cloudexadatainfrastructure-storageservertype)
    #[formwork(
        name = "StorageServerType", min_length = 1, max_length = 255,
        pattern = r"^[a-zA-Z0-9_\/.=-]+$",
    )]
    pub storage_server_type: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-cloudexadatainfrastructure.html#cfn-odb-cloudexadatainfrastructure-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::ODB::CloudExadataInfrastructure`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomerContact {
    /// `Email`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-cloudexadatainfrastructure-customercontact.html#cfn-odb-cloudexadatainfrastructure-customercontact-email)
    #[formwork(name = "Email")]
    pub email: Prop<String>,
}

/// An object within `AWS::ODB::CloudExadataInfrastructure`.
#[derive(Property)]
#[non_exhaustive]
pub struct MaintenanceWindow {
    /// `CustomActionTimeoutInMins`: an integer, 15 to 120, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-cloudexadatainfrastructure-maintenancewindow.html#cfn-odb-cloudexadatainfrastructure-maintenancewindow-customactiontimeoutinmins)
    #[formwork(name = "CustomActionTimeoutInMins", min = 15, max = 120)]
    pub custom_action_timeout_in_mins: Prop<i64>,
    /// `DaysOfWeek`: a list without repeats; each `DaysOfWeek`. Variants: `Monday`, `Tuesday`, `Wednesday`, `Thursday`, `Friday`, `Saturday`, `Sunday`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-cloudexadatainfrastructure-maintenancewindow.html#cfn-odb-cloudexadatainfrastructure-maintenancewindow-daysofweek)
    #[formwork(name = "DaysOfWeek", unique_items)]
    pub days_of_week: Prop<Vec<DaysOfWeek>>,
    /// `HoursOfDay`: a list without repeats; each an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-cloudexadatainfrastructure-maintenancewindow.html#cfn-odb-cloudexadatainfrastructure-maintenancewindow-hoursofday)
    #[formwork(name = "HoursOfDay", unique_items)]
    pub hours_of_day: Prop<Vec<i64>>,
    /// `IsCustomActionTimeoutEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-cloudexadatainfrastructure-maintenancewindow.html#cfn-odb-cloudexadatainfrastructure-maintenancewindow-iscustomactiontimeoutenabled)
    #[formwork(name = "IsCustomActionTimeoutEnabled")]
    pub is_custom_action_timeout_enabled: Prop<bool>,
    /// `LeadTimeInWeeks`: an integer, 1 to 4. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-cloudexadatainfrastructure-maintenancewindow.html#cfn-odb-cloudexadatainfrastructure-maintenancewindow-leadtimeinweeks)
    #[formwork(name = "LeadTimeInWeeks", min = 1, max = 4)]
    pub lead_time_in_weeks: Prop<i64>,
    /// `Months`: a list without repeats; each `Month`. Variants: `January`, `February`, `March`, `April`, `May`, `June`, `July`, `August`, `September`, `October`, `November`, `December`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-cloudexadatainfrastructure-maintenancewindow.html#cfn-odb-cloudexadatainfrastructure-maintenancewindow-months)
    #[formwork(name = "Months", unique_items)]
    pub months: Prop<Vec<Month>>,
    /// `PatchingMode`: `PatchingMode`. Variants: `Nonrolling`, `Rolling`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-cloudexadatainfrastructure-maintenancewindow.html#cfn-odb-cloudexadatainfrastructure-maintenancewindow-patchingmode)
    #[formwork(name = "PatchingMode")]
    pub patching_mode: Prop<PatchingMode>,
    /// `Preference`: `Preference`. Variants: `CustomPreference`, `NoPreference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-cloudexadatainfrastructure-maintenancewindow.html#cfn-odb-cloudexadatainfrastructure-maintenancewindow-preference)
    #[formwork(name = "Preference")]
    pub preference: Prop<Preference>,
    /// `WeeksOfMonth`: a list without repeats; each an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-odb-cloudexadatainfrastructure-maintenancewindow.html#cfn-odb-cloudexadatainfrastructure-maintenancewindow-weeksofmonth)
    #[formwork(name = "WeeksOfMonth", unique_items)]
    pub weeks_of_month: Prop<Vec<i64>>,
}

/// The listed values of some text within `AWS::ODB::CloudExadataInfrastructure`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PatchingMode {
    /// `NONROLLING`
    #[formwork(name = "NONROLLING")]
    Nonrolling,
    /// `ROLLING`
    #[formwork(name = "ROLLING")]
    Rolling,
}

/// The listed values of some text within `AWS::ODB::CloudExadataInfrastructure`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Preference {
    /// `CUSTOM_PREFERENCE`
    #[formwork(name = "CUSTOM_PREFERENCE")]
    CustomPreference,
    /// `NO_PREFERENCE`
    #[formwork(name = "NO_PREFERENCE")]
    NoPreference,
}
