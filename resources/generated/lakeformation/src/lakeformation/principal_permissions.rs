// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::LakeFormation::PrincipalPermissions` and its property types.

use formwork::{AnyArn, Enum, Json, Prop, Property};

pub use super::data_cells_filter::ColumnWildcard;

/// `AWS::LakeFormation::PrincipalPermissions`.
///
/// A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-principalpermissions.html>
#[derive(formwork::Resource)]
#[formwork(type_name = "AWS::LakeFormation::PrincipalPermissions")]
#[formwork(attributes(
    principal_identifier: String = "PrincipalIdentifier",
    resource_identifier: String = "ResourceIdentifier",
))]
#[formwork(
    delete_then_create, identifier("PrincipalIdentifier", "ResourceIdentifier"),
    create_only("Catalog", "Permissions", "PermissionsWithGrantOption", "Principal", "Resource"),
    write_only("Catalog"),
    read_permissions("lakeformation:ListPermissions", "glue:GetTable", "glue:GetDatabase"),
)]
#[non_exhaustive]
pub struct PrincipalPermissions {
    /// `Catalog`: text, 12 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-principalpermissions.html#cfn-lakeformation-principalpermissions-catalog)
    #[formwork(name = "Catalog", min_length = 12, max_length = 255)]
    pub catalog: Prop<String>,
    /// `Permissions`, required: a list; each `Permission`. Variants: `All`, `Select`, `Alter`, `Drop`, `Delete`, `Insert`, `Describe`, `CreateDatabase`, `CreateTable`, `DataLocationAccess`, `CreateLfTag`, `Associate` and 1 more. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-principalpermissions.html#cfn-lakeformation-principalpermissions-permissions)
    #[formwork(name = "Permissions", required)]
    pub permissions: Prop<Vec<Permission>>,
    /// `PermissionsWithGrantOption`, required: a list; each `Permission`. Variants: `All`, `Select`, `Alter`, `Drop`, `Delete`, `Insert`, `Describe`, `CreateDatabase`, `CreateTable`, `DataLocationAccess`, `CreateLfTag`, `Associate` and 1 more. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-principalpermissions.html#cfn-lakeformation-principalpermissions-permissionswithgrantoption)
    #[formwork(name = "PermissionsWithGrantOption", required)]
    pub permissions_with_grant_option: Prop<Vec<Permission>>,
    /// `Principal`, required: `DataLakePrincipal`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-principalpermissions.html#cfn-lakeformation-principalpermissions-principal)
    #[formwork(name = "Principal", required)]
    pub principal: Prop<DataLakePrincipal>,
    /// `Resource`, required: `Resource`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-principalpermissions.html#cfn-lakeformation-principalpermissions-resource)
    #[formwork(name = "Resource", required)]
    pub resource: Prop<Resource>,
}

/// An object within `AWS::LakeFormation::PrincipalPermissions`.
#[derive(Property)]
#[non_exhaustive]
pub struct CatalogResource {
    /// `Id`: text, 12 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-catalogresource.html#cfn-lakeformation-principalpermissions-catalogresource-id)
    #[formwork(name = "Id", min_length = 12, max_length = 255)]
    pub id: Prop<String>,
}

/// An object within `AWS::LakeFormation::PrincipalPermissions`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataCellsFilterResource {
    /// `DatabaseName`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-datacellsfilterresource.html#cfn-lakeformation-principalpermissions-datacellsfilterresource-databasename)
    #[formwork(name = "DatabaseName", required, min_length = 1, max_length = 255)]
    pub database_name: Prop<String>,
    /// `Name`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-datacellsfilterresource.html#cfn-lakeformation-principalpermissions-datacellsfilterresource-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `TableCatalogId`, required: text, 12 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-datacellsfilterresource.html#cfn-lakeformation-principalpermissions-datacellsfilterresource-tablecatalogid)
    #[formwork(name = "TableCatalogId", required, min_length = 12, max_length = 255)]
    pub table_catalog_id: Prop<String>,
    /// `TableName`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-datacellsfilterresource.html#cfn-lakeformation-principalpermissions-datacellsfilterresource-tablename)
    #[formwork(name = "TableName", required, min_length = 1, max_length = 255)]
    pub table_name: Prop<String>,
}

/// An object within `AWS::LakeFormation::PrincipalPermissions`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataLakePrincipal {
    /// `DataLakePrincipalIdentifier`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-datalakeprincipal.html#cfn-lakeformation-principalpermissions-datalakeprincipal-datalakeprincipalidentifier)
    #[formwork(name = "DataLakePrincipalIdentifier", min_length = 1, max_length = 255)]
    pub data_lake_principal_identifier: Prop<String>,
}

/// An object within `AWS::LakeFormation::PrincipalPermissions`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataLocationResource {
    /// `CatalogId`, required: text, 12 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-datalocationresource.html#cfn-lakeformation-principalpermissions-datalocationresource-catalogid)
    #[formwork(name = "CatalogId", required, min_length = 12, max_length = 255)]
    pub catalog_id: Prop<String>,
    /// `ResourceArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-datalocationresource.html#cfn-lakeformation-principalpermissions-datalocationresource-resourcearn)
    #[formwork(name = "ResourceArn", required)]
    pub resource_arn: Prop<AnyArn>,
}

/// An object within `AWS::LakeFormation::PrincipalPermissions`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatabaseResource {
    /// `CatalogId`, required: text, 12 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-databaseresource.html#cfn-lakeformation-principalpermissions-databaseresource-catalogid)
    #[formwork(name = "CatalogId", required, min_length = 12, max_length = 255)]
    pub catalog_id: Prop<String>,
    /// `Name`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-databaseresource.html#cfn-lakeformation-principalpermissions-databaseresource-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255)]
    pub name: Prop<String>,
}

/// An object within `AWS::LakeFormation::PrincipalPermissions`.
#[derive(Property)]
#[non_exhaustive]
pub struct LfTag {
    /// `TagKey`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-lftag.html#cfn-lakeformation-principalpermissions-lftag-tagkey)
    #[formwork(name = "TagKey", min_length = 1, max_length = 128)]
    pub tag_key: Prop<String>,
    /// `TagValues`: a list, 1 to 50 items; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-lftag.html#cfn-lakeformation-principalpermissions-lftag-tagvalues)
    #[formwork(name = "TagValues", min_items = 1, max_items = 50, items(max_length = 256))]
    pub tag_values: Prop<Vec<String>>,
}

/// An object within `AWS::LakeFormation::PrincipalPermissions`.
#[derive(Property)]
#[non_exhaustive]
pub struct LfTagKeyResource {
    /// `CatalogId`, required: text, 12 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-lftagkeyresource.html#cfn-lakeformation-principalpermissions-lftagkeyresource-catalogid)
    #[formwork(name = "CatalogId", required, min_length = 12, max_length = 255)]
    pub catalog_id: Prop<String>,
    /// `TagKey`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-lftagkeyresource.html#cfn-lakeformation-principalpermissions-lftagkeyresource-tagkey)
    #[formwork(name = "TagKey", required, min_length = 1, max_length = 255)]
    pub tag_key: Prop<String>,
    /// `TagValues`, required: a list, 1 to 50 items; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-lftagkeyresource.html#cfn-lakeformation-principalpermissions-lftagkeyresource-tagvalues)
    #[formwork(name = "TagValues", required, min_items = 1, max_items = 50, items(max_length = 256))]
    pub tag_values: Prop<Vec<String>>,
}

/// An object within `AWS::LakeFormation::PrincipalPermissions`.
#[derive(Property)]
#[non_exhaustive]
pub struct LfTagPolicyResource {
    /// `CatalogId`, required: text, 12 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-lftagpolicyresource.html#cfn-lakeformation-principalpermissions-lftagpolicyresource-catalogid)
    #[formwork(name = "CatalogId", required, min_length = 12, max_length = 255)]
    pub catalog_id: Prop<String>,
    /// `Expression`, required: a list, 1 to 5 items; each `LfTag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-lftagpolicyresource.html#cfn-lakeformation-principalpermissions-lftagpolicyresource-expression)
    #[formwork(name = "Expression", required, min_items = 1, max_items = 5)]
    pub expression: Prop<Vec<LfTag>>,
    /// `ResourceType`, required: `ResourceType`. Variants: `Database`, `Table`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-lftagpolicyresource.html#cfn-lakeformation-principalpermissions-lftagpolicyresource-resourcetype)
    #[formwork(name = "ResourceType", required)]
    pub resource_type: Prop<ResourceType>,
}

/// The listed values of some text within `AWS::LakeFormation::PrincipalPermissions`.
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
    /// `DESCRIBE`
    #[formwork(name = "DESCRIBE")]
    Describe,
    /// `CREATE_DATABASE`
    #[formwork(name = "CREATE_DATABASE")]
    CreateDatabase,
    /// `CREATE_TABLE`
    #[formwork(name = "CREATE_TABLE")]
    CreateTable,
    /// `DATA_LOCATION_ACCESS`
    #[formwork(name = "DATA_LOCATION_ACCESS")]
    DataLocationAccess,
    /// `CREATE_LF_TAG`
    #[formwork(name = "CREATE_LF_TAG")]
    CreateLfTag,
    /// `ASSOCIATE`
    #[formwork(name = "ASSOCIATE")]
    Associate,
    /// `GRANT_WITH_LF_TAG_EXPRESSION`
    #[formwork(name = "GRANT_WITH_LF_TAG_EXPRESSION")]
    GrantWithLfTagExpression,
}

/// An object within `AWS::LakeFormation::PrincipalPermissions`.
#[derive(Property)]
#[non_exhaustive]
pub struct Resource {
    /// `Catalog`: `CatalogResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-resource.html#cfn-lakeformation-principalpermissions-resource-catalog)
    #[formwork(name = "Catalog")]
    pub catalog: Prop<CatalogResource>,
    /// `DataCellsFilter`: `DataCellsFilterResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-resource.html#cfn-lakeformation-principalpermissions-resource-datacellsfilter)
    #[formwork(name = "DataCellsFilter")]
    pub data_cells_filter: Prop<DataCellsFilterResource>,
    /// `DataLocation`: `DataLocationResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-resource.html#cfn-lakeformation-principalpermissions-resource-datalocation)
    #[formwork(name = "DataLocation")]
    pub data_location: Prop<DataLocationResource>,
    /// `Database`: `DatabaseResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-resource.html#cfn-lakeformation-principalpermissions-resource-database)
    #[formwork(name = "Database")]
    pub database: Prop<DatabaseResource>,
    /// `LFTag`: `LfTagKeyResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-resource.html#cfn-lakeformation-principalpermissions-resource-lftag)
    #[formwork(name = "LFTag")]
    pub lf_tag: Prop<LfTagKeyResource>,
    /// `LFTagPolicy`: `LfTagPolicyResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-resource.html#cfn-lakeformation-principalpermissions-resource-lftagpolicy)
    #[formwork(name = "LFTagPolicy")]
    pub lf_tag_policy: Prop<LfTagPolicyResource>,
    /// `Table`: `TableResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-resource.html#cfn-lakeformation-principalpermissions-resource-table)
    #[formwork(name = "Table")]
    pub table: Prop<TableResource>,
    /// `TableWithColumns`: `TableWithColumnsResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-resource.html#cfn-lakeformation-principalpermissions-resource-tablewithcolumns)
    #[formwork(name = "TableWithColumns")]
    pub table_with_columns: Prop<TableWithColumnsResource>,
}

/// The listed values of some text within `AWS::LakeFormation::PrincipalPermissions`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResourceType {
    /// `DATABASE`
    #[formwork(name = "DATABASE")]
    Database,
    /// `TABLE`
    #[formwork(name = "TABLE")]
    Table,
}

/// An object within `AWS::LakeFormation::PrincipalPermissions`.
#[derive(Property)]
#[non_exhaustive]
pub struct TableResource {
    /// `CatalogId`, required: text, 12 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-tableresource.html#cfn-lakeformation-principalpermissions-tableresource-catalogid)
    #[formwork(name = "CatalogId", required, min_length = 12, max_length = 255)]
    pub catalog_id: Prop<String>,
    /// `DatabaseName`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-tableresource.html#cfn-lakeformation-principalpermissions-tableresource-databasename)
    #[formwork(name = "DatabaseName", required, min_length = 1, max_length = 255)]
    pub database_name: Prop<String>,
    /// `Name`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-tableresource.html#cfn-lakeformation-principalpermissions-tableresource-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `TableWildcard`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-tableresource.html#cfn-lakeformation-principalpermissions-tableresource-tablewildcard)
    #[formwork(name = "TableWildcard")]
    pub table_wildcard: Prop<Json>,
}

/// An object within `AWS::LakeFormation::PrincipalPermissions`.
#[derive(Property)]
#[non_exhaustive]
pub struct TableWithColumnsResource {
    /// `CatalogId`, required: text, 12 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-tablewithcolumnsresource.html#cfn-lakeformation-principalpermissions-tablewithcolumnsresource-catalogid)
    #[formwork(name = "CatalogId", required, min_length = 12, max_length = 255)]
    pub catalog_id: Prop<String>,
    /// `ColumnNames`: a list; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-tablewithcolumnsresource.html#cfn-lakeformation-principalpermissions-tablewithcolumnsresource-columnnames)
    #[formwork(name = "ColumnNames", items(min_length = 1, max_length = 255))]
    pub column_names: Prop<Vec<String>>,
    /// `ColumnWildcard`: `ColumnWildcard`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-tablewithcolumnsresource.html#cfn-lakeformation-principalpermissions-tablewithcolumnsresource-columnwildcard)
    #[formwork(name = "ColumnWildcard")]
    pub column_wildcard: Prop<ColumnWildcard>,
    /// `DatabaseName`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-tablewithcolumnsresource.html#cfn-lakeformation-principalpermissions-tablewithcolumnsresource-databasename)
    #[formwork(name = "DatabaseName", required, min_length = 1, max_length = 255)]
    pub database_name: Prop<String>,
    /// `Name`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-principalpermissions-tablewithcolumnsresource.html#cfn-lakeformation-principalpermissions-tablewithcolumnsresource-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255)]
    pub name: Prop<String>,
}
