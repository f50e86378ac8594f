// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::LakeFormation::DataLakeSettings` and its property types.

use formwork::{Json, Prop, Property, Resource};

/// `AWS::LakeFormation::DataLakeSettings`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-datalakesettings.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::LakeFormation::DataLakeSettings")]
#[formwork(attributes(
    catalog_id: String = "CatalogId",
    unique_id: String = "UniqueId",
))]
#[formwork(
    identifier("CatalogId", "UniqueId"), write_only("MutationType"), ref_properties(),
    read_permissions("lakeformation:GetDataLakeSettings"),
)]
#[non_exhaustive]
pub struct DataLakeSettings {
    /// `Admins`: a list; each `DataLakePrincipal`.
    #[formwork(name = "Admins")]
    pub admins: Prop<Vec<DataLakePrincipal>>,
    /// `AllowExternalDataFiltering`: a boolean.
    #[formwork(name = "AllowExternalDataFiltering")]
    pub allow_external_data_filtering: Prop<bool>,
    /// `AllowFullTableExternalDataAccess`: a boolean.
    #[formwork(name = "AllowFullTableExternalDataAccess")]
    pub allow_full_table_external_data_access: Prop<bool>,
    /// `AuthorizedSessionTagValueList`: a list; each text.
    #[formwork(name = "AuthorizedSessionTagValueList")]
    pub authorized_session_tag_value_list: Prop<Vec<String>>,
    /// `CreateDatabaseDefaultPermissions`: a list; each `PrincipalPermissions`.
    #[formwork(name = "CreateDatabaseDefaultPermissions")]
    pub create_database_default_permissions: Prop<Vec<PrincipalPermissions>>,
    /// `CreateTableDefaultPermissions`: a list; each `PrincipalPermissions`.
    #[formwork(name = "CreateTableDefaultPermissions")]
    pub create_table_default_permissions: Prop<Vec<PrincipalPermissions>>,
    /// `ExternalDataFilteringAllowList`: a list; each `DataLakePrincipal`.
    #[formwork(name = "ExternalDataFilteringAllowList")]
    pub external_data_filtering_allow_list: Prop<Vec<DataLakePrincipal>>,
    /// `MutationType`: text.
    #[formwork(name = "MutationType")]
    pub mutation_type: Prop<String>,
    /// `Parameters`: JSON.
    #[formwork(name = "Parameters")]
    pub parameters: Prop<Json>,
    /// `ReadOnlyAdmins`: a list; each `DataLakePrincipal`.
    #[formwork(name = "ReadOnlyAdmins")]
    pub read_only_admins: Prop<Vec<DataLakePrincipal>>,
    /// `TrustedResourceOwners`: a list; each text.
    #[formwork(name = "TrustedResourceOwners")]
    pub trusted_resource_owners: Prop<Vec<String>>,
}

/// An object within `AWS::LakeFormation::DataLakeSettings`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataLakePrincipal {
    /// `DataLakePrincipalIdentifier`, required: text.
    #[formwork(name = "DataLakePrincipalIdentifier", required)]
    pub data_lake_principal_identifier: Prop<String>,
}

/// An object within `AWS::LakeFormation::DataLakeSettings`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrincipalPermissions {
    /// `Permissions`, required: a list; each text.
    #[formwork(name = "Permissions", required)]
    pub permissions: Prop<Vec<String>>,
    /// `Principal`, required: `DataLakePrincipal`.
    #[formwork(name = "Principal", required)]
    pub principal: Prop<DataLakePrincipal>,
}
