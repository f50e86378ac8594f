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
    /// `Admins`: a list; each `DataLakePrincipal`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-datalakesettings.html#cfn-lakeformation-datalakesettings-admins)
    #[formwork(name = "Admins")]
    pub admins: Prop<Vec<DataLakePrincipal>>,
    /// `AllowExternalDataFiltering`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-datalakesettings.html#cfn-lakeformation-datalakesettings-allowexternaldatafiltering)
    #[formwork(name = "AllowExternalDataFiltering")]
    pub allow_external_data_filtering: Prop<bool>,
    /// `AllowFullTableExternalDataAccess`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-datalakesettings.html#cfn-lakeformation-datalakesettings-allowfulltableexternaldataaccess)
    #[formwork(name = "AllowFullTableExternalDataAccess")]
    pub allow_full_table_external_data_access: Prop<bool>,
    /// `AuthorizedSessionTagValueList`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-datalakesettings.html#cfn-lakeformation-datalakesettings-authorizedsessiontagvaluelist)
    #[formwork(name = "AuthorizedSessionTagValueList")]
    pub authorized_session_tag_value_list: Prop<Vec<String>>,
    /// `CreateDatabaseDefaultPermissions`: a list; each `PrincipalPermissions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-datalakesettings.html#cfn-lakeformation-datalakesettings-createdatabasedefaultpermissions)
    #[formwork(name = "CreateDatabaseDefaultPermissions")]
    pub create_database_default_permissions: Prop<Vec<PrincipalPermissions>>,
    /// `CreateTableDefaultPermissions`: a list; each `PrincipalPermissions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-datalakesettings.html#cfn-lakeformation-datalakesettings-createtabledefaultpermissions)
    #[formwork(name = "CreateTableDefaultPermissions")]
    pub create_table_default_permissions: Prop<Vec<PrincipalPermissions>>,
    /// `ExternalDataFilteringAllowList`: a list; each `DataLakePrincipal`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-datalakesettings.html#cfn-lakeformation-datalakesettings-externaldatafilteringallowlist)
    #[formwork(name = "ExternalDataFilteringAllowList")]
    pub external_data_filtering_allow_list: Prop<Vec<DataLakePrincipal>>,
    /// `MutationType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-datalakesettings.html#cfn-lakeformation-datalakesettings-mutationtype)
    #[formwork(name = "MutationType")]
    pub mutation_type: Prop<String>,
    /// `Parameters`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-datalakesettings.html#cfn-lakeformation-datalakesettings-parameters)
    #[formwork(name = "Parameters")]
    pub parameters: Prop<Json>,
    /// `ReadOnlyAdmins`: a list; each `DataLakePrincipal`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-datalakesettings.html#cfn-lakeformation-datalakesettings-readonlyadmins)
    #[formwork(name = "ReadOnlyAdmins")]
    pub read_only_admins: Prop<Vec<DataLakePrincipal>>,
    /// `TrustedResourceOwners`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-datalakesettings.html#cfn-lakeformation-datalakesettings-trustedresourceowners)
    #[formwork(name = "TrustedResourceOwners")]
    pub trusted_resource_owners: Prop<Vec<String>>,
}

/// An object within `AWS::LakeFormation::DataLakeSettings`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataLakePrincipal {
    /// `DataLakePrincipalIdentifier`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-datalakesettings-datalakeprincipal.html#cfn-lakeformation-datalakesettings-datalakeprincipal-datalakeprincipalidentifier)
    #[formwork(name = "DataLakePrincipalIdentifier", required)]
    pub data_lake_principal_identifier: Prop<String>,
}

/// An object within `AWS::LakeFormation::DataLakeSettings`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrincipalPermissions {
    /// `Permissions`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-datalakesettings-principalpermissions.html#cfn-lakeformation-datalakesettings-principalpermissions-permissions)
    #[formwork(name = "Permissions", required)]
    pub permissions: Prop<Vec<String>>,
    /// `Principal`, required: `DataLakePrincipal`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-datalakesettings-principalpermissions.html#cfn-lakeformation-datalakesettings-principalpermissions-principal)
    #[formwork(name = "Principal", required)]
    pub principal: Prop<DataLakePrincipal>,
}
