// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::LakeFormation::Permissions` and its property types.

use crate::kinds;
use formwork::{Json, Prop, Property};

/// `AWS::LakeFormation::Permissions`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-permissions.html>
#[derive(formwork::Resource)]
#[formwork(type_name = "AWS::LakeFormation::Permissions", reference = kinds::OtherId)]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
))]
#[formwork(
    identifier("Id"), create_only("DataLakePrincipal", "Resource"),
    read_permissions("lakeformation:ListPermissions", "glue:GetTable", "glue:GetDatabase"),
)]
#[non_exhaustive]
pub struct Permissions {
    /// `DataLakePrincipal`, required: `DataLakePrincipal`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-permissions.html#cfn-lakeformation-permissions-datalakeprincipal)
    #[formwork(name = "DataLakePrincipal", required)]
    pub data_lake_principal: Prop<DataLakePrincipal>,
    /// `Permissions`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-permissions.html#cfn-lakeformation-permissions-permissions)
    #[formwork(name = "Permissions")]
    pub permissions: Prop<Vec<String>>,
    /// `PermissionsWithGrantOption`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-permissions.html#cfn-lakeformation-permissions-permissionswithgrantoption)
    #[formwork(name = "PermissionsWithGrantOption")]
    pub permissions_with_grant_option: Prop<Vec<String>>,
    /// `Resource`, required: `Resource`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-permissions.html#cfn-lakeformation-permissions-resource)
    #[formwork(name = "Resource", required)]
    pub resource: Prop<Resource>,
}

/// An object within `AWS::LakeFormation::Permissions`.
#[derive(Property)]
#[non_exhaustive]
pub struct ColumnWildcard {
    /// `ExcludedColumnNames`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-permissions-columnwildcard.html#cfn-lakeformation-permissions-columnwildcard-excludedcolumnnames)
    #[formwork(name = "ExcludedColumnNames")]
    pub excluded_column_names: Prop<Vec<String>>,
}

/// An object within `AWS::LakeFormation::Permissions`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataLakePrincipal {
    /// `DataLakePrincipalIdentifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-permissions-datalakeprincipal.html#cfn-lakeformation-permissions-datalakeprincipal-datalakeprincipalidentifier)
    #[formwork(name = "DataLakePrincipalIdentifier")]
    pub data_lake_principal_identifier: Prop<String>,
}

/// An object within `AWS::LakeFormation::Permissions`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataLocationResource {
    /// `CatalogId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-permissions-datalocationresource.html#cfn-lakeformation-permissions-datalocationresource-catalogid)
    #[formwork(name = "CatalogId")]
    pub catalog_id: Prop<String>,
    /// `S3Resource`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-permissions-datalocationresource.html#cfn-lakeformation-permissions-datalocationresource-s3resource)
    #[formwork(name = "S3Resource")]
    pub s3_resource: Prop<String>,
}

/// An object within `AWS::LakeFormation::Permissions`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatabaseResource {
    /// `CatalogId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-permissions-databaseresource.html#cfn-lakeformation-permissions-databaseresource-catalogid)
    #[formwork(name = "CatalogId")]
    pub catalog_id: Prop<String>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-permissions-databaseresource.html#cfn-lakeformation-permissions-databaseresource-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
}

/// An object within `AWS::LakeFormation::Permissions`.
#[derive(Property)]
#[non_exhaustive]
pub struct Resource {
    /// `DataLocationResource`: `DataLocationResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-permissions-resource.html#cfn-lakeformation-permissions-resource-datalocationresource)
    #[formwork(name = "DataLocationResource")]
    pub data_location_resource: Prop<DataLocationResource>,
    /// `DatabaseResource`: `DatabaseResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-permissions-resource.html#cfn-lakeformation-permissions-resource-databaseresource)
    #[formwork(name = "DatabaseResource")]
    pub database_resource: Prop<DatabaseResource>,
    /// `TableResource`: `TableResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-permissions-resource.html#cfn-lakeformation-permissions-resource-tableresource)
    #[formwork(name = "TableResource")]
    pub table_resource: Prop<TableResource>,
    /// `TableWithColumnsResource`: `TableWithColumnsResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-permissions-resource.html#cfn-lakeformation-permissions-resource-tablewithcolumnsresource)
    #[formwork(name = "TableWithColumnsResource")]
    pub table_with_columns_resource: Prop<TableWithColumnsResource>,
}

/// An object within `AWS::LakeFormation::Permissions`.
#[derive(Property)]
#[non_exhaustive]
pub struct TableResource {
    /// `CatalogId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-permissions-tableresource.html#cfn-lakeformation-permissions-tableresource-catalogid)
    #[formwork(name = "CatalogId")]
    pub catalog_id: Prop<String>,
    /// `DatabaseName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-permissions-tableresource.html#cfn-lakeformation-permissions-tableresource-databasename)
    #[formwork(name = "DatabaseName")]
    pub database_name: Prop<String>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-permissions-tableresource.html#cfn-lakeformation-permissions-tableresource-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `TableWildcard`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-permissions-tableresource.html#cfn-lakeformation-permissions-tableresource-tablewildcard)
    #[formwork(name = "TableWildcard")]
    pub table_wildcard: Prop<Json>,
}

/// An object within `AWS::LakeFormation::Permissions`.
#[derive(Property)]
#[non_exhaustive]
pub struct TableWithColumnsResource {
    /// `CatalogId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-permissions-tablewithcolumnsresource.html#cfn-lakeformation-permissions-tablewithcolumnsresource-catalogid)
    #[formwork(name = "CatalogId")]
    pub catalog_id: Prop<String>,
    /// `ColumnNames`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-permissions-tablewithcolumnsresource.html#cfn-lakeformation-permissions-tablewithcolumnsresource-columnnames)
    #[formwork(name = "ColumnNames")]
    pub column_names: Prop<Vec<String>>,
    /// `ColumnWildcard`: `ColumnWildcard`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-permissions-tablewithcolumnsresource.html#cfn-lakeformation-permissions-tablewithcolumnsresource-columnwildcard)
    #[formwork(name = "ColumnWildcard")]
    pub column_wildcard: Prop<ColumnWildcard>,
    /// `DatabaseName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-permissions-tablewithcolumnsresource.html#cfn-lakeformation-permissions-tablewithcolumnsresource-databasename)
    #[formwork(name = "DatabaseName")]
    pub database_name: Prop<String>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-permissions-tablewithcolumnsresource.html#cfn-lakeformation-permissions-tablewithcolumnsresource-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
}
