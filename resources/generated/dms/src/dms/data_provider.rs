// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DMS::DataProvider` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::data_migration::Tag;
pub use super::data_migration::TagBuilder;

/// `AWS::DMS::DataProvider`.
///
/// `Ref` gives its `DataProviderArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-dataprovider.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DMS::DataProvider", reference = kinds::DmsDataProviderArn)]
#[formwork(attributes(
    data_provider_arn: kinds::DmsDataProviderArn = "DataProviderArn",
    data_provider_creation_time: String = "DataProviderCreationTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::DmsDataProviderArn = Ref,
    accepts::DmsDataProviderArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("DataProviderArn"), physical_name("DataProviderName"),
    write_only("DataProviderIdentifier", "ExactSettings"),
    absent_from("us-gov-east-1", "us-gov-west-1"),
    read_permissions(
        "dms:ListDataProviders", "dms:DescribeDataProviders", "dms:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct DataProvider {
    /// `DataProviderIdentifier`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-dataprovider.html#cfn-dms-dataprovider-dataprovideridentifier)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "DataProviderIdentifier", min_length = 1, max_length = 255)]
    pub data_provider_identifier: Prop<String>,
    /// `DataProviderName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-dataprovider.html#cfn-dms-dataprovider-dataprovidername)
    #[formwork(name = "DataProviderName", min_length = 1, max_length = 255)]
    pub data_provider_name: Prop<String>,
    /// `Description`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-dataprovider.html#cfn-dms-dataprovider-description)
    #[formwork(name = "Description", min_length = 1, max_length = 255)]
    pub description: Prop<String>,
    /// `Engine`, required: `Engine`. Variants: `Aurora`, `AuroraPostgresql`, `Mysql`, `Oracle`, `Postgres`, `Sqlserver`, `Redshift`, `Mariadb`, `Mongodb`, `Docdb`, `Db2`, `Db2Zos` and 1 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-dataprovider.html#cfn-dms-dataprovider-engine)
    #[formwork(name = "Engine", required)]
    pub engine: Prop<Engine>,
    /// `ExactSettings`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-dataprovider.html#cfn-dms-dataprovider-exactsettings)
    #[formwork(name = "ExactSettings")]
    pub exact_settings: Prop<bool>,
    /// `Settings`: `Settings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-dataprovider.html#cfn-dms-dataprovider-settings)
    #[formwork(name = "Settings")]
    pub settings: Prop<Settings>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-dataprovider.html#cfn-dms-dataprovider-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Virtual`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-dataprovider.html#cfn-dms-dataprovider-virtual)
    #[formwork(name = "Virtual")]
    pub r#virtual: Prop<bool>,
}

/// The listed values of some text within `AWS::DMS::DataProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Db2SslModeValue {
    /// `none`
    #[formwork(name = "none")]
    None,
    /// `verify-ca`
    #[formwork(name = "verify-ca")]
    VerifyCa,
}

/// The listed values of some text within `AWS::DMS::DataProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DmsSslModeValue {
    /// `none`
    #[formwork(name = "none")]
    None,
    /// `require`
    #[formwork(name = "require")]
    Require,
    /// `verify-ca`
    #[formwork(name = "verify-ca")]
    VerifyCa,
    /// `verify-full`
    #[formwork(name = "verify-full")]
    VerifyFull,
}

/// An object within `AWS::DMS::DataProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct DocDbSettings {
    /// `CertificateArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-docdbsettings.html#cfn-dms-dataprovider-docdbsettings-certificatearn)
    #[formwork(name = "CertificateArn")]
    pub certificate_arn: Prop<AnyArn>,
    /// `DatabaseName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-docdbsettings.html#cfn-dms-dataprovider-docdbsettings-databasename)
    #[formwork(name = "DatabaseName", required)]
    pub database_name: Prop<String>,
    /// `Port`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-docdbsettings.html#cfn-dms-dataprovider-docdbsettings-port)
    #[formwork(name = "Port", required)]
    pub port: Prop<i64>,
    /// `ServerName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-docdbsettings.html#cfn-dms-dataprovider-docdbsettings-servername)
    #[formwork(name = "ServerName", required)]
    pub server_name: Prop<String>,
    /// `SslMode`: `MongoDbSslModeValue`. Variants: `None`, `Require`, `VerifyFull`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-docdbsettings.html#cfn-dms-dataprovider-docdbsettings-sslmode)
    #[formwork(name = "SslMode")]
    pub ssl_mode: Prop<MongoDbSslModeValue>,
}

/// The listed values of some text within `AWS::DMS::DataProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Engine {
    /// `aurora`
    #[formwork(name = "aurora")]
    Aurora,
    /// `aurora_postgresql`
    #[formwork(name = "aurora_postgresql")]
    AuroraPostgresql,
    /// `mysql`
    #[formwork(name = "mysql")]
    Mysql,
    /// `oracle`
    #[formwork(name = "oracle")]
    Oracle,
    /// `postgres`
    #[formwork(name = "postgres")]
    Postgres,
    /// `sqlserver`
    #[formwork(name = "sqlserver")]
    Sqlserver,
    /// `redshift`
    #[formwork(name = "redshift")]
    Redshift,
    /// `mariadb`
    #[formwork(name = "mariadb")]
    Mariadb,
    /// `mongodb`
    #[formwork(name = "mongodb")]
    Mongodb,
    /// `docdb`
    #[formwork(name = "docdb")]
    Docdb,
    /// `db2`
    #[formwork(name = "db2")]
    Db2,
    /// `db2_zos`
    #[formwork(name = "db2_zos")]
    Db2Zos,
    /// `sybase`
    #[formwork(name = "sybase")]
    Sybase,
}

/// An object within `AWS::DMS::DataProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct IbmDb2LuwSettings {
    /// `CertificateArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-ibmdb2luwsettings.html#cfn-dms-dataprovider-ibmdb2luwsettings-certificatearn)
    #[formwork(name = "CertificateArn")]
    pub certificate_arn: Prop<AnyArn>,
    /// `DatabaseName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-ibmdb2luwsettings.html#cfn-dms-dataprovider-ibmdb2luwsettings-databasename)
    #[formwork(name = "DatabaseName", required)]
    pub database_name: Prop<String>,
    /// `EncryptionAlgorithm`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-ibmdb2luwsettings.html#cfn-dms-dataprovider-ibmdb2luwsettings-encryptionalgorithm)
    #[formwork(name = "EncryptionAlgorithm")]
    pub encryption_algorithm: Prop<i64>,
    /// `Port`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-ibmdb2luwsettings.html#cfn-dms-dataprovider-ibmdb2luwsettings-port)
    #[formwork(name = "Port", required)]
    pub port: Prop<i64>,
    /// `SecurityMechanism`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-ibmdb2luwsettings.html#cfn-dms-dataprovider-ibmdb2luwsettings-securitymechanism)
    #[formwork(name = "SecurityMechanism")]
    pub security_mechanism: Prop<i64>,
    /// `ServerName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-ibmdb2luwsettings.html#cfn-dms-dataprovider-ibmdb2luwsettings-servername)
    #[formwork(name = "ServerName", required)]
    pub server_name: Prop<String>,
    /// `SslMode`, required: `Db2SslModeValue`. Variants: `None`, `VerifyCa`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-ibmdb2luwsettings.html#cfn-dms-dataprovider-ibmdb2luwsettings-sslmode)
    #[formwork(name = "SslMode", required)]
    pub ssl_mode: Prop<Db2SslModeValue>,
}

/// An object within `AWS::DMS::DataProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct IbmDb2zOsSettings {
    /// `CertificateArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-ibmdb2zossettings.html#cfn-dms-dataprovider-ibmdb2zossettings-certificatearn)
    #[formwork(name = "CertificateArn")]
    pub certificate_arn: Prop<AnyArn>,
    /// `DatabaseName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-ibmdb2zossettings.html#cfn-dms-dataprovider-ibmdb2zossettings-databasename)
    #[formwork(name = "DatabaseName", required)]
    pub database_name: Prop<String>,
    /// `Port`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-ibmdb2zossettings.html#cfn-dms-dataprovider-ibmdb2zossettings-port)
    #[formwork(name = "Port", required)]
    pub port: Prop<i64>,
    /// `ServerName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-ibmdb2zossettings.html#cfn-dms-dataprovider-ibmdb2zossettings-servername)
    #[formwork(name = "ServerName", required)]
    pub server_name: Prop<String>,
    /// `SslMode`, required: `Db2SslModeValue`. Variants: `None`, `VerifyCa`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-ibmdb2zossettings.html#cfn-dms-dataprovider-ibmdb2zossettings-sslmode)
    #[formwork(name = "SslMode", required)]
    pub ssl_mode: Prop<Db2SslModeValue>,
}

/// An object within `AWS::DMS::DataProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct MariaDbSettings {
    /// `CertificateArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-mariadbsettings.html#cfn-dms-dataprovider-mariadbsettings-certificatearn)
    #[formwork(name = "CertificateArn")]
    pub certificate_arn: Prop<AnyArn>,
    /// `Port`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-mariadbsettings.html#cfn-dms-dataprovider-mariadbsettings-port)
    #[formwork(name = "Port", required)]
    pub port: Prop<i64>,
    /// `ServerName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-mariadbsettings.html#cfn-dms-dataprovider-mariadbsettings-servername)
    #[formwork(name = "ServerName", required)]
    pub server_name: Prop<String>,
    /// `SslMode`, required: `DmsSslModeValue`. Variants: `None`, `Require`, `VerifyCa`, `VerifyFull`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-mariadbsettings.html#cfn-dms-dataprovider-mariadbsettings-sslmode)
    #[formwork(name = "SslMode", required)]
    pub ssl_mode: Prop<DmsSslModeValue>,
}

/// An object within `AWS::DMS::DataProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct MicrosoftSqlServerSettings {
    /// `CertificateArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-microsoftsqlserversettings.html#cfn-dms-dataprovider-microsoftsqlserversettings-certificatearn)
    #[formwork(name = "CertificateArn")]
    pub certificate_arn: Prop<AnyArn>,
    /// `DatabaseName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-microsoftsqlserversettings.html#cfn-dms-dataprovider-microsoftsqlserversettings-databasename)
    #[formwork(name = "DatabaseName", required)]
    pub database_name: Prop<String>,
    /// `Port`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-microsoftsqlserversettings.html#cfn-dms-dataprovider-microsoftsqlserversettings-port)
    #[formwork(name = "Port", required)]
    pub port: Prop<i64>,
    /// `S3AccessRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-microsoftsqlserversettings.html#cfn-dms-dataprovider-microsoftsqlserversettings-s3accessrolearn)
    #[formwork(name = "S3AccessRoleArn")]
    pub s3_access_role_arn: Prop<accepts::RoleArn>,
    /// `S3Path`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-microsoftsqlserversettings.html#cfn-dms-dataprovider-microsoftsqlserversettings-s3path)
    #[formwork(name = "S3Path")]
    pub s3_path: Prop<String>,
    /// `ServerName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-microsoftsqlserversettings.html#cfn-dms-dataprovider-microsoftsqlserversettings-servername)
    #[formwork(name = "ServerName", required)]
    pub server_name: Prop<String>,
    /// `SslMode`, required: `DmsSslModeValue`. Variants: `None`, `Require`, `VerifyCa`, `VerifyFull`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-microsoftsqlserversettings.html#cfn-dms-dataprovider-microsoftsqlserversettings-sslmode)
    #[formwork(name = "SslMode", required)]
    pub ssl_mode: Prop<DmsSslModeValue>,
}

/// The listed values of some text within `AWS::DMS::DataProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MongoDbAuthMechanism {
    /// `default`
    #[formwork(name = "default")]
    Default,
    /// `mongodb_cr`
    #[formwork(name = "mongodb_cr")]
    MongodbCr,
    /// `scram_sha_1`
    #[formwork(name = "scram_sha_1")]
    ScramSha1,
}

/// The listed values of some text within `AWS::DMS::DataProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MongoDbAuthType {
    /// `no`
    #[formwork(name = "no")]
    No,
    /// `password`
    #[formwork(name = "password")]
    Password,
}

/// An object within `AWS::DMS::DataProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct MongoDbSettings {
    /// `AuthMechanism`: `MongoDbAuthMechanism`. Variants: `Default`, `MongodbCr`, `ScramSha1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-mongodbsettings.html#cfn-dms-dataprovider-mongodbsettings-authmechanism)
    #[formwork(name = "AuthMechanism")]
    pub auth_mechanism: Prop<MongoDbAuthMechanism>,
    /// `AuthSource`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-mongodbsettings.html#cfn-dms-dataprovider-mongodbsettings-authsource)
    #[formwork(name = "AuthSource")]
    pub auth_source: Prop<String>,
    /// `AuthType`: `MongoDbAuthType`. Variants: `No`, `Password`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-mongodbsettings.html#cfn-dms-dataprovider-mongodbsettings-authtype)
    #[formwork(name = "AuthType")]
    pub auth_type: Prop<MongoDbAuthType>,
    /// `CertificateArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-mongodbsettings.html#cfn-dms-dataprovider-mongodbsettings-certificatearn)
    #[formwork(name = "CertificateArn")]
    pub certificate_arn: Prop<AnyArn>,
    /// `DatabaseName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-mongodbsettings.html#cfn-dms-dataprovider-mongodbsettings-databasename)
    #[formwork(name = "DatabaseName")]
    pub database_name: Prop<String>,
    /// `Port`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-mongodbsettings.html#cfn-dms-dataprovider-mongodbsettings-port)
    #[formwork(name = "Port", required)]
    pub port: Prop<i64>,
    /// `ServerName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-mongodbsettings.html#cfn-dms-dataprovider-mongodbsettings-servername)
    #[formwork(name = "ServerName", required)]
    pub server_name: Prop<String>,
    /// `SslMode`: `MongoDbSslModeValue`. Variants: `None`, `Require`, `VerifyFull`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-mongodbsettings.html#cfn-dms-dataprovider-mongodbsettings-sslmode)
    #[formwork(name = "SslMode")]
    pub ssl_mode: Prop<MongoDbSslModeValue>,
}

/// The listed values of some text within `AWS::DMS::DataProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MongoDbSslModeValue {
    /// `none`
    #[formwork(name = "none")]
    None,
    /// `require`
    #[formwork(name = "require")]
    Require,
    /// `verify-full`
    #[formwork(name = "verify-full")]
    VerifyFull,
}

/// An object within `AWS::DMS::DataProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct MySqlSettings {
    /// `CertificateArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-mysqlsettings.html#cfn-dms-dataprovider-mysqlsettings-certificatearn)
    #[formwork(name = "CertificateArn")]
    pub certificate_arn: Prop<AnyArn>,
    /// `Port`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-mysqlsettings.html#cfn-dms-dataprovider-mysqlsettings-port)
    #[formwork(name = "Port", required)]
    pub port: Prop<i64>,
    /// `ServerName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-mysqlsettings.html#cfn-dms-dataprovider-mysqlsettings-servername)
    #[formwork(name = "ServerName", required)]
    pub server_name: Prop<String>,
    /// `SslMode`, required: `DmsSslModeValue`. Variants: `None`, `Require`, `VerifyCa`, `VerifyFull`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-mysqlsettings.html#cfn-dms-dataprovider-mysqlsettings-sslmode)
    #[formwork(name = "SslMode", required)]
    pub ssl_mode: Prop<DmsSslModeValue>,
}

/// An object within `AWS::DMS::DataProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct OracleSettings {
    /// `AsmServer`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-oraclesettings.html#cfn-dms-dataprovider-oraclesettings-asmserver)
    #[formwork(name = "AsmServer")]
    pub asm_server: Prop<String>,
    /// `CertificateArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-oraclesettings.html#cfn-dms-dataprovider-oraclesettings-certificatearn)
    #[formwork(name = "CertificateArn")]
    pub certificate_arn: Prop<AnyArn>,
    /// `DatabaseName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-oraclesettings.html#cfn-dms-dataprovider-oraclesettings-databasename)
    #[formwork(name = "DatabaseName", required)]
    pub database_name: Prop<String>,
    /// `Port`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-oraclesettings.html#cfn-dms-dataprovider-oraclesettings-port)
    #[formwork(name = "Port", required)]
    pub port: Prop<i64>,
    /// `S3AccessRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-oraclesettings.html#cfn-dms-dataprovider-oraclesettings-s3accessrolearn)
    #[formwork(name = "S3AccessRoleArn")]
    pub s3_access_role_arn: Prop<accepts::RoleArn>,
    /// `S3Path`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-oraclesettings.html#cfn-dms-dataprovider-oraclesettings-s3path)
    #[formwork(name = "S3Path")]
    pub s3_path: Prop<String>,
    /// `SecretsManagerOracleAsmAccessRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-oraclesettings.html#cfn-dms-dataprovider-oraclesettings-secretsmanageroracleasmaccessrolearn)
    #[formwork(name = "SecretsManagerOracleAsmAccessRoleArn")]
    pub secrets_manager_oracle_asm_access_role_arn: Prop<accepts::RoleArn>,
    /// `SecretsManagerOracleAsmSecretId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-oraclesettings.html#cfn-dms-dataprovider-oraclesettings-secretsmanageroracleasmsecretid)
    #[formwork(name = "SecretsManagerOracleAsmSecretId")]
    pub secrets_manager_oracle_asm_secret_id: Prop<String>,
    /// `SecretsManagerSecurityDbEncryptionAccessRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-oraclesettings.html#cfn-dms-dataprovider-oraclesettings-secretsmanagersecuritydbencryptionaccessrolearn)
    #[formwork(name = "SecretsManagerSecurityDbEncryptionAccessRoleArn")]
    pub secrets_manager_security_db_encryption_access_role_arn: Prop<accepts::RoleArn>,
    /// `SecretsManagerSecurityDbEncryptionSecretId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-oraclesettings.html#cfn-dms-dataprovider-oraclesettings-secretsmanagersecuritydbencryptionsecretid)
    #[formwork(name = "SecretsManagerSecurityDbEncryptionSecretId")]
    pub secrets_manager_security_db_encryption_secret_id: Prop<String>,
    /// `ServerName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-oraclesettings.html#cfn-dms-dataprovider-oraclesettings-servername)
    #[formwork(name = "ServerName", required)]
    pub server_name: Prop<String>,
    /// `SslMode`, required: `DmsSslModeValue`. Variants: `None`, `Require`, `VerifyCa`, `VerifyFull`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-oraclesettings.html#cfn-dms-dataprovider-oraclesettings-sslmode)
    #[formwork(name = "SslMode", required)]
    pub ssl_mode: Prop<DmsSslModeValue>,
}

/// An object within `AWS::DMS::DataProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct PostgreSqlSettings {
    /// `CertificateArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-postgresqlsettings.html#cfn-dms-dataprovider-postgresqlsettings-certificatearn)
    #[formwork(name = "CertificateArn")]
    pub certificate_arn: Prop<AnyArn>,
    /// `DatabaseName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-postgresqlsettings.html#cfn-dms-dataprovider-postgresqlsettings-databasename)
    #[formwork(name = "DatabaseName", required)]
    pub database_name: Prop<String>,
    /// `Port`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-postgresqlsettings.html#cfn-dms-dataprovider-postgresqlsettings-port)
    #[formwork(name = "Port", required)]
    pub port: Prop<i64>,
    /// `ServerName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-postgresqlsettings.html#cfn-dms-dataprovider-postgresqlsettings-servername)
    #[formwork(name = "ServerName", required)]
    pub server_name: Prop<String>,
    /// `SslMode`, required: `DmsSslModeValue`. Variants: `None`, `Require`, `VerifyCa`, `VerifyFull`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-postgresqlsettings.html#cfn-dms-dataprovider-postgresqlsettings-sslmode)
    #[formwork(name = "SslMode", required)]
    pub ssl_mode: Prop<DmsSslModeValue>,
}

/// An object within `AWS::DMS::DataProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct RedshiftSettings {
    /// `DatabaseName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-redshiftsettings.html#cfn-dms-dataprovider-redshiftsettings-databasename)
    #[formwork(name = "DatabaseName", required)]
    pub database_name: Prop<String>,
    /// `Port`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-redshiftsettings.html#cfn-dms-dataprovider-redshiftsettings-port)
    #[formwork(name = "Port", required)]
    pub port: Prop<i64>,
    /// `ServerName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-redshiftsettings.html#cfn-dms-dataprovider-redshiftsettings-servername)
    #[formwork(name = "ServerName", required)]
    pub server_name: Prop<String>,
}

/// An object within `AWS::DMS::DataProvider`.
///
/// Set at least one of `DocDbSettings`, `IbmDb2LuwSettings`, `IbmDb2zOsSettings`, `MariaDbSettings`,
/// `MicrosoftSqlServerSettings`, `MongoDbSettings`, `MySqlSettings`, `OracleSettings`,
/// `PostgreSqlSettings`, `RedshiftSettings`, `SybaseAseSettings`.
#[derive(Property)]
#[formwork(at_least_one_of(
        "DocDbSettings", "IbmDb2LuwSettings", "IbmDb2zOsSettings", "MariaDbSettings",
        "MicrosoftSqlServerSettings", "MongoDbSettings", "MySqlSettings", "OracleSettings",
        "PostgreSqlSettings", "RedshiftSettings", "SybaseAseSettings",
    ))]
#[non_exhaustive]
pub struct Settings {
    /// `DocDbSettings`: `DocDbSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-settings.html#cfn-dms-dataprovider-settings-docdbsettings)
    #[formwork(name = "DocDbSettings")]
    pub doc_db_settings: Prop<DocDbSettings>,
    /// `IbmDb2LuwSettings`: `IbmDb2LuwSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-settings.html#cfn-dms-dataprovider-settings-ibmdb2luwsettings)
    #[formwork(name = "IbmDb2LuwSettings")]
    pub ibm_db2_luw_settings: Prop<IbmDb2LuwSettings>,
    /// `IbmDb2zOsSettings`: `IbmDb2zOsSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-settings.html#cfn-dms-dataprovider-settings-ibmdb2zossettings)
    #[formwork(name = "IbmDb2zOsSettings")]
    pub ibm_db2z_os_settings: Prop<IbmDb2zOsSettings>,
    /// `MariaDbSettings`: `MariaDbSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-settings.html#cfn-dms-dataprovider-settings-mariadbsettings)
    #[formwork(name = "MariaDbSettings")]
    pub maria_db_settings: Prop<MariaDbSettings>,
    /// `MicrosoftSqlServerSettings`: `MicrosoftSqlServerSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-settings.html#cfn-dms-dataprovider-settings-microsoftsqlserversettings)
    #[formwork(name = "MicrosoftSqlServerSettings")]
    pub microsoft_sql_server_settings: Prop<MicrosoftSqlServerSettings>,
    /// `MongoDbSettings`: `MongoDbSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-settings.html#cfn-dms-dataprovider-settings-mongodbsettings)
    #[formwork(name = "MongoDbSettings")]
    pub mongo_db_settings: Prop<MongoDbSettings>,
    /// `MySqlSettings`: `MySqlSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-settings.html#cfn-dms-dataprovider-settings-mysqlsettings)
    #[formwork(name = "MySqlSettings")]
    pub my_sql_settings: Prop<MySqlSettings>,
    /// `OracleSettings`: `OracleSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-settings.html#cfn-dms-dataprovider-settings-oraclesettings)
    #[formwork(name = "OracleSettings")]
    pub oracle_settings: Prop<OracleSettings>,
    /// `PostgreSqlSettings`: `PostgreSqlSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-settings.html#cfn-dms-dataprovider-settings-postgresqlsettings)
    #[formwork(name = "PostgreSqlSettings")]
    pub postgre_sql_settings: Prop<PostgreSqlSettings>,
    /// `RedshiftSettings`: `RedshiftSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-settings.html#cfn-dms-dataprovider-settings-redshiftsettings)
    #[formwork(name = "RedshiftSettings")]
    pub redshift_settings: Prop<RedshiftSettings>,
    /// `SybaseAseSettings`: `SybaseAseSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-settings.html#cfn-dms-dataprovider-settings-sybaseasesettings)
    #[formwork(name = "SybaseAseSettings")]
    pub sybase_ase_settings: Prop<SybaseAseSettings>,
}

/// An object within `AWS::DMS::DataProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct SybaseAseSettings {
    /// `CertificateArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-sybaseasesettings.html#cfn-dms-dataprovider-sybaseasesettings-certificatearn)
    #[formwork(name = "CertificateArn")]
    pub certificate_arn: Prop<AnyArn>,
    /// `DatabaseName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-sybaseasesettings.html#cfn-dms-dataprovider-sybaseasesettings-databasename)
    #[formwork(name = "DatabaseName")]
    pub database_name: Prop<String>,
    /// `EncryptPassword`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-sybaseasesettings.html#cfn-dms-dataprovider-sybaseasesettings-encryptpassword)
    #[formwork(name = "EncryptPassword")]
    pub encrypt_password: Prop<bool>,
    /// `Port`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-sybaseasesettings.html#cfn-dms-dataprovider-sybaseasesettings-port)
    #[formwork(name = "Port", required)]
    pub port: Prop<i64>,
    /// `ServerName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-sybaseasesettings.html#cfn-dms-dataprovider-sybaseasesettings-servername)
    #[formwork(name = "ServerName", required)]
    pub server_name: Prop<String>,
    /// `SslMode`, required: `SybaseSslModeValue`. Variants: `None`, `Require`, `VerifyCa`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-dataprovider-sybaseasesettings.html#cfn-dms-dataprovider-sybaseasesettings-sslmode)
    #[formwork(name = "SslMode", required)]
    pub ssl_mode: Prop<SybaseSslModeValue>,
}

/// The listed values of some text within `AWS::DMS::DataProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SybaseSslModeValue {
    /// `none`
    #[formwork(name = "none")]
    None,
    /// `require`
    #[formwork(name = "require")]
    Require,
    /// `verify-ca`
    #[formwork(name = "verify-ca")]
    VerifyCa,
}
