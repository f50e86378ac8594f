// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Glue::Database` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Json, Prop, Property, Resource};

pub use super::catalog::DataLakePrincipal;

/// `AWS::Glue::Database`.
///
/// `Ref` gives its `DatabaseName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-database.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Glue::Database", reference = kinds::GlueDatabaseName)]
#[formwork(attributes(
    database_name: kinds::GlueDatabaseName = Ref,
))]
#[formwork(stands_for(
    kinds::GlueDatabaseName = Ref,
    accepts::GlueDatabaseName = Ref,
))]
#[formwork(
    stateful, identifier("DatabaseName"), physical_name("DatabaseName"),
    create_only("DatabaseName"),
    read_permissions(
        "glue:GetDatabase", "glue:GetConnection", "lakeformation:ListResources",
        "lakeformation:DescribeResource", "lakeformation:DescribeLakeFormationIdentityCenterConfiguration",
    ),
)]
#[non_exhaustive]
pub struct Database {
    /// `CatalogId`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-database.html#cfn-glue-database-catalogid)
    #[formwork(name = "CatalogId", required, min_length = 1, max_length = 255)]
    pub catalog_id: Prop<String>,
    /// `DatabaseInput`, required: `DatabaseInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-database.html#cfn-glue-database-databaseinput)
    #[formwork(name = "DatabaseInput", required)]
    pub database_input: Prop<DatabaseInput>,
    /// `DatabaseName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-database.html#cfn-glue-database-databasename)
    #[formwork(name = "DatabaseName")]
    pub database_name: Prop<String>,
}

/// An object within `AWS::Glue::Database`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatabaseIdentifier {
    /// `CatalogId`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-database-databaseidentifier.html#cfn-glue-database-databaseidentifier-catalogid)
    #[formwork(name = "CatalogId", min_length = 1, max_length = 255)]
    pub catalog_id: Prop<String>,
    /// `DatabaseName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-database-databaseidentifier.html#cfn-glue-database-databaseidentifier-databasename)
    #[formwork(name = "DatabaseName", min_length = 1, max_length = 255)]
    pub database_name: Prop<String>,
    /// `Region`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-database-databaseidentifier.html#cfn-glue-database-databaseidentifier-region)
    #[formwork(name = "Region", min_length = 1, max_length = 255)]
    pub region: Prop<String>,
}

/// An object within `AWS::Glue::Database`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatabaseInput {
    /// `CreateTableDefaultPermissions`: a list; each `PrincipalPrivileges`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-database-databaseinput.html#cfn-glue-database-databaseinput-createtabledefaultpermissions)
    #[formwork(name = "CreateTableDefaultPermissions")]
    pub create_table_default_permissions: Prop<Vec<PrincipalPrivileges>>,
    /// `Description`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-database-databaseinput.html#cfn-glue-database-databaseinput-description)
    #[formwork(name = "Description", max_length = 2048)]
    pub description: Prop<String>,
    /// `FederatedDatabase`: `FederatedDatabase`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-database-databaseinput.html#cfn-glue-database-databaseinput-federateddatabase)
    #[formwork(name = "FederatedDatabase")]
    pub federated_database: Prop<FederatedDatabase>,
    /// `LocationUri`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-database-databaseinput.html#cfn-glue-database-databaseinput-locationuri)
    #[formwork(name = "LocationUri", max_length = 1024)]
    pub location_uri: Prop<String>,
    /// `Name`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-database-databaseinput.html#cfn-glue-database-databaseinput-name)
    #[formwork(name = "Name", max_length = 255)]
    pub name: Prop<String>,
    /// `Parameters`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-database-databaseinput.html#cfn-glue-database-databaseinput-parameters)
    #[formwork(name = "Parameters")]
    pub parameters: Prop<Json>,
    /// `TargetDatabase`: `DatabaseIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-database-databaseinput.html#cfn-glue-database-databaseinput-targetdatabase)
    #[formwork(name = "TargetDatabase")]
    pub target_database: Prop<DatabaseIdentifier>,
}

/// An object within `AWS::Glue::Database`.
#[derive(Property)]
#[non_exhaustive]
pub struct FederatedDatabase {
    /// `ConnectionName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-database-federateddatabase.html#cfn-glue-database-federateddatabase-connectionname)
    #[formwork(name = "ConnectionName", min_length = 1, max_length = 255)]
    pub connection_name: Prop<String>,
    /// `Identifier`: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-database-federateddatabase.html#cfn-glue-database-federateddatabase-identifier)
    #[formwork(name = "Identifier", min_length = 1, max_length = 512)]
    pub identifier: Prop<String>,
}

/// The listed values of some text within `AWS::Glue::Database`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Permission {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
    /// `ALTER`
    #[formwork(name = "ALTER")]
    Alter,
    /// `CREATE_DATABASE`
    #[formwork(name = "CREATE_DATABASE")]
    CreateDatabase,
    /// `CREATE_TABLE`
    #[formwork(name = "CREATE_TABLE")]
    CreateTable,
    /// `DATA_LOCATION_ACCESS`
    #[formwork(name = "DATA_LOCATION_ACCESS")]
    DataLocationAccess,
    /// `DELETE`
    #[formwork(name = "DELETE")]
    Delete,
    /// `DROP`
    #[formwork(name = "DROP")]
    Drop,
    /// `INSERT`
    #[formwork(name = "INSERT")]
    Insert,
    /// `SELECT`
    #[formwork(name = "SELECT")]
    Select,
}

/// An object within `AWS::Glue::Database`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrincipalPrivileges {
    /// `Permissions`: a list; each `Permission`. Variants: `All`, `Alter`, `CreateDatabase`, `CreateTable`, `DataLocationAccess`, `Delete`, `Drop`, `Insert`, `Select`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-database-principalprivileges.html#cfn-glue-database-principalprivileges-permissions)
    #[formwork(name = "Permissions")]
    pub permissions: Prop<Vec<Permission>>,
    /// `Principal`: `DataLakePrincipal`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-database-principalprivileges.html#cfn-glue-database-principalprivileges-principal)
    #[formwork(name = "Principal")]
    pub principal: Prop<DataLakePrincipal>,
}
