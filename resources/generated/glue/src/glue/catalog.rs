// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Glue::Catalog` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource};

pub use super::blueprint::Tag;
pub use super::blueprint::TagBuilder;

/// `AWS::Glue::Catalog`.
///
/// `Ref` gives its `ResourceArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-catalog.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Glue::Catalog", reference = kinds::OtherArn)]
#[formwork(attributes(
    catalog_id: kinds::OtherId = "CatalogId",
    catalog_properties_custom_properties: Json = "CatalogProperties.CustomProperties",
    catalog_properties_data_lake_access_properties_managed_workgroup_name: String = "CatalogProperties.DataLakeAccessProperties.ManagedWorkgroupName",
    catalog_properties_data_lake_access_properties_managed_workgroup_status: String = "CatalogProperties.DataLakeAccessProperties.ManagedWorkgroupStatus",
    catalog_properties_data_lake_access_properties_redshift_database_name: String = "CatalogProperties.DataLakeAccessProperties.RedshiftDatabaseName",
    create_time: String = "CreateTime",
    federated_catalog_sync_configuration_assets_sync_configuration_managed_crawler_details_crawler_arn: String = "FederatedCatalog.SyncConfiguration.AssetsSyncConfiguration.ManagedCrawlerDetails.CrawlerArn",
    federated_catalog_sync_configuration_assets_sync_configuration_managed_crawler_details_error_error_code: String = "FederatedCatalog.SyncConfiguration.AssetsSyncConfiguration.ManagedCrawlerDetails.Error.ErrorCode",
    federated_catalog_sync_configuration_assets_sync_configuration_managed_crawler_details_error_error_message: String = "FederatedCatalog.SyncConfiguration.AssetsSyncConfiguration.ManagedCrawlerDetails.Error.ErrorMessage",
    federated_catalog_sync_configuration_assets_sync_configuration_managed_crawler_details_status: String = "FederatedCatalog.SyncConfiguration.AssetsSyncConfiguration.ManagedCrawlerDetails.Status",
    federated_catalog_sync_configuration_lineage_sync_configuration_managed_crawler_details_crawler_arn: String = "FederatedCatalog.SyncConfiguration.LineageSyncConfiguration.ManagedCrawlerDetails.CrawlerArn",
    federated_catalog_sync_configuration_lineage_sync_configuration_managed_crawler_details_error_error_code: String = "FederatedCatalog.SyncConfiguration.LineageSyncConfiguration.ManagedCrawlerDetails.Error.ErrorCode",
    federated_catalog_sync_configuration_lineage_sync_configuration_managed_crawler_details_error_error_message: String = "FederatedCatalog.SyncConfiguration.LineageSyncConfiguration.ManagedCrawlerDetails.Error.ErrorMessage",
    federated_catalog_sync_configuration_lineage_sync_configuration_managed_crawler_details_status: String = "FederatedCatalog.SyncConfiguration.LineageSyncConfiguration.ManagedCrawlerDetails.Status",
    resource_arn: kinds::OtherArn = "ResourceArn",
    update_time: String = "UpdateTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("ResourceArn"), physical_name("Name"), create_only("Name"),
    write_only(
        "CatalogProperties/DataLakeAccessProperties/AllowFullTableExternalDataAccess",
        "OverwriteChildResourcePermissionsWithDefault",
    ),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("glue:GetCatalog", "glue:GetTags", "kms:Decrypt"),
)]
#[non_exhaustive]
pub struct Catalog {
    /// `AllowFullTableExternalDataAccess`: `AllowFullTableExternalDataAccess`. Variants: `True`, `False`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-catalog.html#cfn-glue-catalog-allowfulltableexternaldataaccess)
    #[formwork(name = "AllowFullTableExternalDataAccess")]
    pub allow_full_table_external_data_access: Prop<AllowFullTableExternalDataAccess>,
    /// `CatalogProperties`: `CatalogProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-catalog.html#cfn-glue-catalog-catalogproperties)
    #[formwork(name = "CatalogProperties")]
    pub catalog_properties: Prop<CatalogProperties>,
    /// `CreateDatabaseDefaultPermissions`: a list; each `PrincipalPermissions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-catalog.html#cfn-glue-catalog-createdatabasedefaultpermissions)
    #[formwork(name = "CreateDatabaseDefaultPermissions")]
    pub create_database_default_permissions: Prop<Vec<PrincipalPermissions>>,
    /// `CreateTableDefaultPermissions`: a list; each `PrincipalPermissions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-catalog.html#cfn-glue-catalog-createtabledefaultpermissions)
    #[formwork(name = "CreateTableDefaultPermissions")]
    pub create_table_default_permissions: Prop<Vec<PrincipalPermissions>>,
    /// `Description`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-catalog.html#cfn-glue-catalog-description)
    #[formwork(name = "Description", max_length = 2048)]
    pub description: Prop<String>,
    /// `FederatedCatalog`: `FederatedCatalog`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-catalog.html#cfn-glue-catalog-federatedcatalog)
    #[formwork(name = "FederatedCatalog")]
    pub federated_catalog: Prop<FederatedCatalog>,
    /// `Name`, required: text, 1 to 255 characters, matching `^(?!(.*[.\/\\]|aws:)).*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-catalog.html#cfn-glue-catalog-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 255,
        pattern = r"^(?!(.*[.\/\\]|aws:)).*$",
    )]
    pub name: Prop<String>,
    /// `OverwriteChildResourcePermissionsWithDefault`: `OverwriteChildResourcePermissionsWithDefault`. Variants: `Accept`, `Deny`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-catalog.html#cfn-glue-catalog-overwritechildresourcepermissionswithdefault)
    #[formwork(name = "OverwriteChildResourcePermissionsWithDefault")]
    pub overwrite_child_resource_permissions_with_default: Prop<OverwriteChildResourcePermissionsWithDefault>,
    /// `Parameters`: a map, keys matching `^.+$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-catalog.html#cfn-glue-catalog-parameters)
    #[formwork(name = "Parameters", key_pattern = "^.+$")]
    pub parameters: Prop<Map<String>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-catalog.html#cfn-glue-catalog-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetRedshiftCatalog`: `TargetRedshiftCatalog`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-catalog.html#cfn-glue-catalog-targetredshiftcatalog)
    #[formwork(name = "TargetRedshiftCatalog")]
    pub target_redshift_catalog: Prop<TargetRedshiftCatalog>,
}

/// The listed values of some text within `AWS::Glue::Catalog`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AllowFullTableExternalDataAccess {
    /// `True`
    #[formwork(name = "True")]
    True,
    /// `False`
    #[formwork(name = "False")]
    False,
}

/// An object within `AWS::Glue::Catalog`.
#[derive(Property)]
#[non_exhaustive]
pub struct AssetsSyncConfiguration {
    /// `RefreshIntervalMinutes`: an integer, 15 to 10080, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-catalog-assetssyncconfiguration.html#cfn-glue-catalog-assetssyncconfiguration-refreshintervalminutes)
    #[formwork(name = "RefreshIntervalMinutes", min = 15, max = 10080)]
    pub refresh_interval_minutes: Prop<i64>,
    /// `Status`, required: `AssetsSyncConfigurationStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-catalog-assetssyncconfiguration.html#cfn-glue-catalog-assetssyncconfiguration-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<AssetsSyncConfigurationStatus>,
}

/// The listed values of some text within `AWS::Glue::Catalog`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AssetsSyncConfigurationStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::Glue::Catalog`.
#[derive(Property)]
#[non_exhaustive]
pub struct CatalogProperties {
    /// `DataLakeAccessProperties`: `DataLakeAccessProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-catalog-catalogproperties.html#cfn-glue-catalog-catalogproperties-datalakeaccessproperties)
    #[formwork(name = "DataLakeAccessProperties")]
    pub data_lake_access_properties: Prop<DataLakeAccessProperties>,
}

/// An object within `AWS::Glue::Catalog`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataLakeAccessProperties {
    /// `AllowFullTableExternalDataAccess`: `AllowFullTableExternalDataAccess`. Variants: `True`, `False`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-catalog-datalakeaccessproperties.html#cfn-glue-catalog-datalakeaccessproperties-allowfulltableexternaldataaccess)
    #[formwork(name = "AllowFullTableExternalDataAccess")]
    pub allow_full_table_external_data_access: Prop<AllowFullTableExternalDataAccess>,
    /// `CatalogType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-catalog-datalakeaccessproperties.html#cfn-glue-catalog-datalakeaccessproperties-catalogtype)
    #[formwork(name = "CatalogType")]
    pub catalog_type: Prop<String>,
    /// `DataLakeAccess`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-catalog-datalakeaccessproperties.html#cfn-glue-catalog-datalakeaccessproperties-datalakeaccess)
    #[formwork(name = "DataLakeAccess")]
    pub data_lake_access: Prop<bool>,
    /// `DataTransferRole`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-catalog-datalakeaccessproperties.html#cfn-glue-catalog-datalakeaccessproperties-datatransferrole)
    #[formwork(name = "DataTransferRole")]
    pub data_transfer_role: Prop<String>,
    /// `KmsKey`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-catalog-datalakeaccessproperties.html#cfn-glue-catalog-datalakeaccessproperties-kmskey)
    #[formwork(name = "KmsKey")]
    pub kms_key: Prop<String>,
}

/// An object within `AWS::Glue::Catalog` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DataLakePrincipal {
    /// `DataLakePrincipalIdentifier`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-catalog-datalakeprincipal.html#cfn-glue-catalog-datalakeprincipal-datalakeprincipalidentifier)
    #[formwork(name = "DataLakePrincipalIdentifier", min_length = 1, max_length = 255)]
    pub data_lake_principal_identifier: Prop<String>,
}

/// An object within `AWS::Glue::Catalog`.
#[derive(Property)]
#[non_exhaustive]
pub struct FederatedCatalog {
    /// `ConnectionName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-catalog-federatedcatalog.html#cfn-glue-catalog-federatedcatalog-connectionname)
    #[formwork(name = "ConnectionName")]
    pub connection_name: Prop<String>,
    /// `ConnectionType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-catalog-federatedcatalog.html#cfn-glue-catalog-federatedcatalog-connectiontype)
    #[formwork(name = "ConnectionType")]
    pub connection_type: Prop<String>,
    /// `Identifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-catalog-federatedcatalog.html#cfn-glue-catalog-federatedcatalog-identifier)
    #[formwork(name = "Identifier")]
    pub identifier: Prop<String>,
    /// `SyncConfiguration`: `SyncConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-catalog-federatedcatalog.html#cfn-glue-catalog-federatedcatalog-syncconfiguration)
    #[formwork(name = "SyncConfiguration")]
    pub sync_configuration: Prop<SyncConfiguration>,
}

/// An object within `AWS::Glue::Catalog`.
#[derive(Property)]
#[non_exhaustive]
pub struct LineageSyncConfiguration {
    /// `RefreshIntervalMinutes`: an integer, 15 to 10080, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-catalog-lineagesyncconfiguration.html#cfn-glue-catalog-lineagesyncconfiguration-refreshintervalminutes)
    #[formwork(name = "RefreshIntervalMinutes", min = 15, max = 10080)]
    pub refresh_interval_minutes: Prop<i64>,
    /// `Status`, required: `LineageSyncConfigurationStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-catalog-lineagesyncconfiguration.html#cfn-glue-catalog-lineagesyncconfiguration-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<LineageSyncConfigurationStatus>,
}

/// The listed values of some text within `AWS::Glue::Catalog`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LineageSyncConfigurationStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::Glue::Catalog`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OverwriteChildResourcePermissionsWithDefault {
    /// `Accept`
    #[formwork(name = "Accept")]
    Accept,
    /// `Deny`
    #[formwork(name = "Deny")]
    Deny,
}

/// The listed values of some text within `AWS::Glue::Catalog`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Permission {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
    /// `SELECT`
    #[formwork(name = "SELECT")]
    Select,
    /// `ALTER`
    #[formwork(name = "ALTER")]
    Alter,
    /// `DROP`
    #[formwork(name = "DROP")]
    Drop,
    /// `DELETE`
    #[formwork(name = "DELETE")]
    Delete,
    /// `INSERT`
    #[formwork(name = "INSERT")]
    Insert,
    /// `CREATE_DATABASE`
    #[formwork(name = "CREATE_DATABASE")]
    CreateDatabase,
    /// `CREATE_TABLE`
    #[formwork(name = "CREATE_TABLE")]
    CreateTable,
    /// `DATA_LOCATION_ACCESS`
    #[formwork(name = "DATA_LOCATION_ACCESS")]
    DataLocationAccess,
}

/// An object within `AWS::Glue::Catalog`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrincipalPermissions {
    /// `Permissions`: a list; each `Permission`. Variants: `All`, `Select`, `Alter`, `Drop`, `Delete`, `Insert`, `CreateDatabase`, `CreateTable`, `DataLocationAccess`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-catalog-principalpermissions.html#cfn-glue-catalog-principalpermissions-permissions)
    #[formwork(name = "Permissions")]
    pub permissions: Prop<Vec<Permission>>,
    /// `Principal`: `DataLakePrincipal`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-catalog-principalpermissions.html#cfn-glue-catalog-principalpermissions-principal)
    #[formwork(name = "Principal")]
    pub principal: Prop<DataLakePrincipal>,
}

/// An object within `AWS::Glue::Catalog`.
#[derive(Property)]
#[non_exhaustive]
pub struct SyncConfiguration {
    /// `AssetsSyncConfiguration`: `AssetsSyncConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-catalog-syncconfiguration.html#cfn-glue-catalog-syncconfiguration-assetssyncconfiguration)
    #[formwork(name = "AssetsSyncConfiguration")]
    pub assets_sync_configuration: Prop<AssetsSyncConfiguration>,
    /// `LineageSyncConfiguration`: `LineageSyncConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-catalog-syncconfiguration.html#cfn-glue-catalog-syncconfiguration-lineagesyncconfiguration)
    #[formwork(name = "LineageSyncConfiguration")]
    pub lineage_sync_configuration: Prop<LineageSyncConfiguration>,
    /// `RoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-catalog-syncconfiguration.html#cfn-glue-catalog-syncconfiguration-rolearn)
    #[formwork(name = "RoleArn", required)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::Glue::Catalog`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetRedshiftCatalog {
    /// `CatalogArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-catalog-targetredshiftcatalog.html#cfn-glue-catalog-targetredshiftcatalog-catalogarn)
    #[formwork(name = "CatalogArn", required)]
    pub catalog_arn: Prop<AnyArn>,
}
