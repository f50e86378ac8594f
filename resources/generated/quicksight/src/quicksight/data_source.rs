// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QuickSight::DataSource` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::action_connector::Tag;
pub use super::action_connector::TagBuilder;

/// `AWS::QuickSight::DataSource`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-datasource.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QuickSight::DataSource")]
#[formwork(attributes(
    arn: kinds::QuickSightDataSourceArn = "Arn",
    created_time: String = "CreatedTime",
    last_updated_time: String = "LastUpdatedTime",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::QuickSightDataSourceArn = "Arn",
    accepts::QuickSightDataSourceArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("AwsAccountId", "DataSourceId"),
    physical_name("AwsAccountId", "DataSourceId"),
    create_only("AwsAccountId", "DataSourceId", "Type"), write_only("Credentials", "FolderArns"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-4", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-northwest-1", "mx-central-1", "us-west-1",
    ),
    read_permissions(
        "quicksight:DescribeDataSource", "quicksight:DescribeDataSourcePermissions",
        "quicksight:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct DataSource {
    /// `AlternateDataSourceParameters`: a list, 1 to 50 items; each `DataSourceParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-datasource.html#cfn-quicksight-datasource-alternatedatasourceparameters)
    #[formwork(name = "AlternateDataSourceParameters", min_items = 1, max_items = 50)]
    pub alternate_data_source_parameters: Prop<Vec<DataSourceParameters>>,
    /// `AwsAccountId`: `AccountId`, exactly 12 characters, matching `^[0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-datasource.html#cfn-quicksight-datasource-awsaccountid)
    #[formwork(name = "AwsAccountId", min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub aws_account_id: Prop<accepts::AccountId>,
    /// `Credentials`: `DataSourceCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-datasource.html#cfn-quicksight-datasource-credentials)
    #[formwork(name = "Credentials")]
    pub credentials: Prop<DataSourceCredentials>,
    /// `DataSourceId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-datasource.html#cfn-quicksight-datasource-datasourceid)
    #[formwork(name = "DataSourceId")]
    pub data_source_id: Prop<String>,
    /// `DataSourceParameters`: `DataSourceParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-datasource.html#cfn-quicksight-datasource-datasourceparameters)
    #[formwork(name = "DataSourceParameters")]
    pub data_source_parameters: Prop<DataSourceParameters>,
    /// `ErrorInfo`: `DataSourceErrorInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-datasource.html#cfn-quicksight-datasource-errorinfo)
    #[formwork(name = "ErrorInfo")]
    pub error_info: Prop<DataSourceErrorInfo>,
    /// `FolderArns`: a list, at most 10 items; each `QuickSightFolderArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-datasource.html#cfn-quicksight-datasource-folderarns)
    #[formwork(name = "FolderArns", max_items = 10)]
    pub folder_arns: Prop<Vec<accepts::QuickSightFolderArn>>,
    /// `Name`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-datasource.html#cfn-quicksight-datasource-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128)]
    pub name: Prop<String>,
    /// `Permissions`: a list, 1 to 64 items; each `ResourcePermission`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-datasource.html#cfn-quicksight-datasource-permissions)
    #[formwork(name = "Permissions", min_items = 1, max_items = 64)]
    pub permissions: Prop<Vec<ResourcePermission>>,
    /// `SslProperties`: `SslProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-datasource.html#cfn-quicksight-datasource-sslproperties)
    #[formwork(name = "SslProperties")]
    pub ssl_properties: Prop<SslProperties>,
    /// `Tags`: a list, 1 to 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-datasource.html#cfn-quicksight-datasource-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: `DataSourceType`. Variants: `AdobeAnalytics`, `AmazonElasticsearch`, `AmazonOpensearch`, `Athena`, `Aurora`, `AuroraPostgresql`, `AwsIotAnalytics`, `Databricks`, `Denodo`, `Dremio`, `Dynamodb`, `Saphana` and 45 more. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-datasource.html#cfn-quicksight-datasource-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<DataSourceType>,
    /// `VpcConnectionProperties`: `VpcConnectionProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-datasource.html#cfn-quicksight-datasource-vpcconnectionproperties)
    #[formwork(name = "VpcConnectionProperties")]
    pub vpc_connection_properties: Prop<VpcConnectionProperties>,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct AmazonElasticsearchParameters {
    /// `Domain`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-amazonelasticsearchparameters.html#cfn-quicksight-datasource-amazonelasticsearchparameters-domain)
    #[formwork(name = "Domain", required, min_length = 1, max_length = 64)]
    pub domain: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct AmazonOpenSearchParameters {
    /// `Domain`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-amazonopensearchparameters.html#cfn-quicksight-datasource-amazonopensearchparameters-domain)
    #[formwork(name = "Domain", required, min_length = 1, max_length = 64)]
    pub domain: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct AthenaParameters {
    /// `ConsumerAccountRoleArn`: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-athenaparameters.html#cfn-quicksight-datasource-athenaparameters-consumeraccountrolearn)
    #[formwork(name = "ConsumerAccountRoleArn", min_length = 20, max_length = 2048)]
    pub consumer_account_role_arn: Prop<accepts::RoleArn>,
    /// `IdentityCenterConfiguration`: `IdentityCenterConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-athenaparameters.html#cfn-quicksight-datasource-athenaparameters-identitycenterconfiguration)
    #[formwork(name = "IdentityCenterConfiguration")]
    pub identity_center_configuration: Prop<IdentityCenterConfiguration>,
    /// `RoleArn`: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-athenaparameters.html#cfn-quicksight-datasource-athenaparameters-rolearn)
    #[formwork(name = "RoleArn", min_length = 20, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `WorkGroup`: `AthenaWorkGroupName`, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-athenaparameters.html#cfn-quicksight-datasource-athenaparameters-workgroup)
    #[formwork(name = "WorkGroup", min_length = 1, max_length = 128)]
    pub work_group: Prop<accepts::AthenaWorkGroupName>,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuroraParameters {
    /// `Database`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-auroraparameters.html#cfn-quicksight-datasource-auroraparameters-database)
    #[formwork(name = "Database", required, min_length = 1, max_length = 128)]
    pub database: Prop<String>,
    /// `Host`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-auroraparameters.html#cfn-quicksight-datasource-auroraparameters-host)
    #[formwork(name = "Host", required, min_length = 1, max_length = 256)]
    pub host: Prop<String>,
    /// `Port`, required: a number, 1 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-auroraparameters.html#cfn-quicksight-datasource-auroraparameters-port)
    #[formwork(name = "Port", required, min = 1, max = 65535)]
    pub port: Prop<f64>,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuroraPostgreSqlParameters {
    /// `Database`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-aurorapostgresqlparameters.html#cfn-quicksight-datasource-aurorapostgresqlparameters-database)
    #[formwork(name = "Database", required, min_length = 1, max_length = 128)]
    pub database: Prop<String>,
    /// `Host`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-aurorapostgresqlparameters.html#cfn-quicksight-datasource-aurorapostgresqlparameters-host)
    #[formwork(name = "Host", required, min_length = 1, max_length = 256)]
    pub host: Prop<String>,
    /// `Port`, required: a number, 1 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-aurorapostgresqlparameters.html#cfn-quicksight-datasource-aurorapostgresqlparameters-port)
    #[formwork(name = "Port", required, min = 1, max = 65535)]
    pub port: Prop<f64>,
}

/// The listed values of some text within `AWS::QuickSight::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthenticationType {
    /// `PASSWORD`
    #[formwork(name = "PASSWORD")]
    Password,
    /// `TOKEN`
    #[formwork(name = "TOKEN")]
    Token,
    /// `X509`
    #[formwork(name = "X509")]
    X509,
    /// `KEYPAIR`
    #[formwork(name = "KEYPAIR")]
    Keypair,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct CredentialPair {
    /// `AlternateDataSourceParameters`: a list, 1 to 50 items; each `DataSourceParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-credentialpair.html#cfn-quicksight-datasource-credentialpair-alternatedatasourceparameters)
    #[formwork(name = "AlternateDataSourceParameters", min_items = 1, max_items = 50)]
    pub alternate_data_source_parameters: Prop<Vec<DataSourceParameters>>,
    /// `Password`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-credentialpair.html#cfn-quicksight-datasource-credentialpair-password)
    #[formwork(name = "Password", required, min_length = 1, max_length = 1024)]
    pub password: Prop<String>,
    /// `Username`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-credentialpair.html#cfn-quicksight-datasource-credentialpair-username)
    #[formwork(name = "Username", required, min_length = 1, max_length = 64)]
    pub username: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSourceCredentials {
    /// `CopySourceArn`: `QuickSightDataSourceArn`, matching `^arn:[-a-z0-9]*:quicksight:[-a-z0-9]*:[0-9]{12}:datasource/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-datasourcecredentials.html#cfn-quicksight-datasource-datasourcecredentials-copysourcearn)
    #[formwork(
        name = "CopySourceArn",
        pattern = "^arn:[-a-z0-9]*:quicksight:[-a-z0-9]*:[0-9]{12}:datasource/.+$",
    )]
    pub copy_source_arn: Prop<accepts::QuickSightDataSourceArn>,
    /// `CredentialPair`: `CredentialPair`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-datasourcecredentials.html#cfn-quicksight-datasource-datasourcecredentials-credentialpair)
    #[formwork(name = "CredentialPair")]
    pub credential_pair: Prop<CredentialPair>,
    /// `KeyPairCredentials`: `KeyPairCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-datasourcecredentials.html#cfn-quicksight-datasource-datasourcecredentials-keypaircredentials)
    #[formwork(name = "KeyPairCredentials")]
    pub key_pair_credentials: Prop<KeyPairCredentials>,
    /// `OAuthClientCredentials`: `OauthClientCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-datasourcecredentials.html#cfn-quicksight-datasource-datasourcecredentials-oauthclientcredentials)
    #[formwork(name = "OAuthClientCredentials")]
    pub oauth_client_credentials: Prop<OauthClientCredentials>,
    /// `SecretArn`: `SecretArn`, 1 to 2048 characters, matching `^arn:[-a-z0-9]*:secretsmanager:[-a-z0-9]*:[0-9]{12}:secret:.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-datasourcecredentials.html#cfn-quicksight-datasource-datasourcecredentials-secretarn)
    #[formwork(
        name = "SecretArn", min_length = 1, max_length = 2048,
        pattern = "^arn:[-a-z0-9]*:secretsmanager:[-a-z0-9]*:[0-9]{12}:secret:.+$",
    )]
    pub secret_arn: Prop<accepts::SecretArn>,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSourceErrorInfo {
    /// `Message`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-datasourceerrorinfo.html#cfn-quicksight-datasource-datasourceerrorinfo-message)
    #[formwork(name = "Message")]
    pub message: Prop<String>,
    /// `Type`: `DataSourceErrorInfoType`. Variants: `AccessDenied`, `CopySourceNotFound`, `Timeout`, `EngineVersionNotSupported`, `UnknownHost`, `GenericSqlFailure`, `Conflict`, `Unknown`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-datasourceerrorinfo.html#cfn-quicksight-datasource-datasourceerrorinfo-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<DataSourceErrorInfoType>,
}

/// The listed values of some text within `AWS::QuickSight::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataSourceErrorInfoType {
    /// `ACCESS_DENIED`
    #[formwork(name = "ACCESS_DENIED")]
    AccessDenied,
    /// `COPY_SOURCE_NOT_FOUND`
    #[formwork(name = "COPY_SOURCE_NOT_FOUND")]
    CopySourceNotFound,
    /// `TIMEOUT`
    #[formwork(name = "TIMEOUT")]
    Timeout,
    /// `ENGINE_VERSION_NOT_SUPPORTED`
    #[formwork(name = "ENGINE_VERSION_NOT_SUPPORTED")]
    EngineVersionNotSupported,
    /// `UNKNOWN_HOST`
    #[formwork(name = "UNKNOWN_HOST")]
    UnknownHost,
    /// `GENERIC_SQL_FAILURE`
    #[formwork(name = "GENERIC_SQL_FAILURE")]
    GenericSqlFailure,
    /// `CONFLICT`
    #[formwork(name = "CONFLICT")]
    Conflict,
    /// `UNKNOWN`
    #[formwork(name = "UNKNOWN")]
    Unknown,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSourceParameters {
    /// `AmazonElasticsearchParameters`: `AmazonElasticsearchParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-datasourceparameters.html#cfn-quicksight-datasource-datasourceparameters-amazonelasticsearchparameters)
    #[formwork(name = "AmazonElasticsearchParameters")]
    pub amazon_elasticsearch_parameters: Prop<AmazonElasticsearchParameters>,
    /// `AmazonOpenSearchParameters`: `AmazonOpenSearchParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-datasourceparameters.html#cfn-quicksight-datasource-datasourceparameters-amazonopensearchparameters)
    #[formwork(name = "AmazonOpenSearchParameters")]
    pub amazon_open_search_parameters: Prop<AmazonOpenSearchParameters>,
    /// `AthenaParameters`: `AthenaParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-datasourceparameters.html#cfn-quicksight-datasource-datasourceparameters-athenaparameters)
    #[formwork(name = "AthenaParameters")]
    pub athena_parameters: Prop<AthenaParameters>,
    /// `AuroraParameters`: `AuroraParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-datasourceparameters.html#cfn-quicksight-datasource-datasourceparameters-auroraparameters)
    #[formwork(name = "AuroraParameters")]
    pub aurora_parameters: Prop<AuroraParameters>,
    /// `AuroraPostgreSqlParameters`: `AuroraPostgreSqlParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-datasourceparameters.html#cfn-quicksight-datasource-datasourceparameters-aurorapostgresqlparameters)
    #[formwork(name = "AuroraPostgreSqlParameters")]
    pub aurora_postgre_sql_parameters: Prop<AuroraPostgreSqlParameters>,
    /// `DatabricksParameters`: `DatabricksParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-datasourceparameters.html#cfn-quicksight-datasource-datasourceparameters-databricksparameters)
    #[formwork(name = "DatabricksParameters")]
    pub databricks_parameters: Prop<DatabricksParameters>,
    /// `MariaDbParameters`: `MariaDbParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-datasourceparameters.html#cfn-quicksight-datasource-datasourceparameters-mariadbparameters)
    #[formwork(name = "MariaDbParameters")]
    pub maria_db_parameters: Prop<MariaDbParameters>,
    /// `MySqlParameters`: `MySqlParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-datasourceparameters.html#cfn-quicksight-datasource-datasourceparameters-mysqlparameters)
    #[formwork(name = "MySqlParameters")]
    pub my_sql_parameters: Prop<MySqlParameters>,
    /// `OracleParameters`: `OracleParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-datasourceparameters.html#cfn-quicksight-datasource-datasourceparameters-oracleparameters)
    #[formwork(name = "OracleParameters")]
    pub oracle_parameters: Prop<OracleParameters>,
    /// `PostgreSqlParameters`: `PostgreSqlParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-datasourceparameters.html#cfn-quicksight-datasource-datasourceparameters-postgresqlparameters)
    #[formwork(name = "PostgreSqlParameters")]
    pub postgre_sql_parameters: Prop<PostgreSqlParameters>,
    /// `PrestoParameters`: `PrestoParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-datasourceparameters.html#cfn-quicksight-datasource-datasourceparameters-prestoparameters)
    #[formwork(name = "PrestoParameters")]
    pub presto_parameters: Prop<PrestoParameters>,
    /// `RdsParameters`: `RdsParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-datasourceparameters.html#cfn-quicksight-datasource-datasourceparameters-rdsparameters)
    #[formwork(name = "RdsParameters")]
    pub rds_parameters: Prop<RdsParameters>,
    /// `RedshiftParameters`: `RedshiftParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-datasourceparameters.html#cfn-quicksight-datasource-datasourceparameters-redshiftparameters)
    #[formwork(name = "RedshiftParameters")]
    pub redshift_parameters: Prop<RedshiftParameters>,
    /// `S3Parameters`: `S3Parameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-datasourceparameters.html#cfn-quicksight-datasource-datasourceparameters-s3parameters)
    #[formwork(name = "S3Parameters")]
    pub s3_parameters: Prop<S3Parameters>,
    /// `S3TablesParameters`: `S3TablesParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-datasourceparameters.html#cfn-quicksight-datasource-datasourceparameters-s3tablesparameters)
    #[formwork(name = "S3TablesParameters")]
    pub s3_tables_parameters: Prop<S3TablesParameters>,
    /// `SnowflakeParameters`: `SnowflakeParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-datasourceparameters.html#cfn-quicksight-datasource-datasourceparameters-snowflakeparameters)
    #[formwork(name = "SnowflakeParameters")]
    pub snowflake_parameters: Prop<SnowflakeParameters>,
    /// `SparkParameters`: `SparkParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-datasourceparameters.html#cfn-quicksight-datasource-datasourceparameters-sparkparameters)
    #[formwork(name = "SparkParameters")]
    pub spark_parameters: Prop<SparkParameters>,
    /// `SqlServerParameters`: `SqlServerParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-datasourceparameters.html#cfn-quicksight-datasource-datasourceparameters-sqlserverparameters)
    #[formwork(name = "SqlServerParameters")]
    pub sql_server_parameters: Prop<SqlServerParameters>,
    /// `StarburstParameters`: `StarburstParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-datasourceparameters.html#cfn-quicksight-datasource-datasourceparameters-starburstparameters)
    #[formwork(name = "StarburstParameters")]
    pub starburst_parameters: Prop<StarburstParameters>,
    /// `TeradataParameters`: `TeradataParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-datasourceparameters.html#cfn-quicksight-datasource-datasourceparameters-teradataparameters)
    #[formwork(name = "TeradataParameters")]
    pub teradata_parameters: Prop<TeradataParameters>,
    /// `TrinoParameters`: `TrinoParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-datasourceparameters.html#cfn-quicksight-datasource-datasourceparameters-trinoparameters)
    #[formwork(name = "TrinoParameters")]
    pub trino_parameters: Prop<TrinoParameters>,
}

/// The listed values of some text within `AWS::QuickSight::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataSourceType {
    /// `ADOBE_ANALYTICS`
    #[formwork(name = "ADOBE_ANALYTICS")]
    AdobeAnalytics,
    /// `AMAZON_ELASTICSEARCH`
    #[formwork(name = "AMAZON_ELASTICSEARCH")]
    AmazonElasticsearch,
    /// `AMAZON_OPENSEARCH`
    #[formwork(name = "AMAZON_OPENSEARCH")]
    AmazonOpensearch,
    /// `ATHENA`
    #[formwork(name = "ATHENA")]
    Athena,
    /// `AURORA`
    #[formwork(name = "AURORA")]
    Aurora,
    /// `AURORA_POSTGRESQL`
    #[formwork(name = "AURORA_POSTGRESQL")]
    AuroraPostgresql,
    /// `AWS_IOT_ANALYTICS`
    #[formwork(name = "AWS_IOT_ANALYTICS")]
    AwsIotAnalytics,
    /// `DATABRICKS`
    #[formwork(name = "DATABRICKS")]
    Databricks,
    /// `DENODO`
    #[formwork(name = "DENODO")]
    Denodo,
    /// `DREMIO`
    #[formwork(name = "DREMIO")]
    Dremio,
    /// `DYNAMODB`
    #[formwork(name = "DYNAMODB")]
    Dynamodb,
    /// `SAPHANA`
    #[formwork(name = "SAPHANA")]
    Saphana,
    /// `DB2_AS400`
    #[formwork(name = "DB2_AS400")]
    Db2As400,
    /// `EXASOL`
    #[formwork(name = "EXASOL")]
    Exasol,
    /// `FILE`
    #[formwork(name = "FILE")]
    File,
    /// `FULLY_MANAGED_KNOWLEDGE_BASE`
    #[formwork(name = "FULLY_MANAGED_KNOWLEDGE_BASE")]
    FullyManagedKnowledgeBase,
    /// `GITHUB`
    #[formwork(name = "GITHUB")]
    Github,
    /// `INTERNATIONAL_DATA_CORPORATION`
    #[formwork(name = "INTERNATIONAL_DATA_CORPORATION")]
    InternationalDataCorporation,
    /// `JIRA`
    #[formwork(name = "JIRA")]
    Jira,
    /// `MARIADB`
    #[formwork(name = "MARIADB")]
    Mariadb,
    /// `MYSQL`
    #[formwork(name = "MYSQL")]
    Mysql,
    /// `ORACLE`
    #[formwork(name = "ORACLE")]
    Oracle,
    /// `POSTGRESQL`
    #[formwork(name = "POSTGRESQL")]
    Postgresql,
    /// `PRESTO`
    #[formwork(name = "PRESTO")]
    Presto,
    /// `QBUSINESS`
    #[formwork(name = "QBUSINESS")]
    Qbusiness,
    /// `REDSHIFT`
    #[formwork(name = "REDSHIFT")]
    Redshift,
    /// `S3`
    #[formwork(name = "S3")]
    S3,
    /// `S3_TABLES`
    #[formwork(name = "S3_TABLES")]
    S3Tables,
    /// `S3_KNOWLEDGE_BASE`
    #[formwork(name = "S3_KNOWLEDGE_BASE")]
    S3KnowledgeBase,
    /// `SALESFORCE`
    #[formwork(name = "SALESFORCE")]
    Salesforce,
    /// `SERVICENOW`
    #[formwork(name = "SERVICENOW")]
    Servicenow,
    /// `SNOWFLAKE`
    #[formwork(name = "SNOWFLAKE")]
    Snowflake,
    /// `SPARK`
    #[formwork(name = "SPARK")]
    Spark,
    /// `SPICE`
    #[formwork(name = "SPICE")]
    Spice,
    /// `SQLSERVER`
    #[formwork(name = "SQLSERVER")]
    Sqlserver,
    /// `TERADATA`
    #[formwork(name = "TERADATA")]
    Teradata,
    /// `TIMESTREAM`
    #[formwork(name = "TIMESTREAM")]
    Timestream,
    /// `TWITTER`
    #[formwork(name = "TWITTER")]
    Twitter,
    /// `BIGQUERY`
    #[formwork(name = "BIGQUERY")]
    Bigquery,
    /// `GOOGLE_ANALYTICS`
    #[formwork(name = "GOOGLE_ANALYTICS")]
    GoogleAnalytics,
    /// `TRINO`
    #[formwork(name = "TRINO")]
    Trino,
    /// `STARBURST`
    #[formwork(name = "STARBURST")]
    Starburst,
    /// `MONGO`
    #[formwork(name = "MONGO")]
    Mongo,
    /// `MONGO_ATLAS`
    #[formwork(name = "MONGO_ATLAS")]
    MongoAtlas,
    /// `DOCUMENTDB`
    #[formwork(name = "DOCUMENTDB")]
    Documentdb,
    /// `APPFLOW`
    #[formwork(name = "APPFLOW")]
    Appflow,
    /// `IMPALA`
    #[formwork(name = "IMPALA")]
    Impala,
    /// `GLUE`
    #[formwork(name = "GLUE")]
    Glue,
    /// `GLUE_DATA_CATALOG`
    #[formwork(name = "GLUE_DATA_CATALOG")]
    GlueDataCatalog,
    /// `GOOGLE_DRIVE`
    #[formwork(name = "GOOGLE_DRIVE")]
    GoogleDrive,
    /// `CONFLUENCE`
    #[formwork(name = "CONFLUENCE")]
    Confluence,
    /// `SHAREPOINT`
    #[formwork(name = "SHAREPOINT")]
    Sharepoint,
    /// `ONE_DRIVE`
    #[formwork(name = "ONE_DRIVE")]
    OneDrive,
    /// `WEB_CRAWLER`
    #[formwork(name = "WEB_CRAWLER")]
    WebCrawler,
    /// `BOX`
    #[formwork(name = "BOX")]
    Box,
    /// `GOOGLESHEETS`
    #[formwork(name = "GOOGLESHEETS")]
    Googlesheets,
    /// `ATLAN`
    #[formwork(name = "ATLAN")]
    Atlan,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatabricksParameters {
    /// `AuthenticationType`: `AuthenticationType`. Variants: `Password`, `Token`, `X509`, `Keypair`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-databricksparameters.html#cfn-quicksight-datasource-databricksparameters-authenticationtype)
    #[formwork(name = "AuthenticationType")]
    pub authentication_type: Prop<AuthenticationType>,
    /// `Host`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-databricksparameters.html#cfn-quicksight-datasource-databricksparameters-host)
    #[formwork(name = "Host", required, min_length = 1, max_length = 256)]
    pub host: Prop<String>,
    /// `OAuthParameters`: `OauthParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-databricksparameters.html#cfn-quicksight-datasource-databricksparameters-oauthparameters)
    #[formwork(name = "OAuthParameters")]
    pub oauth_parameters: Prop<OauthParameters>,
    /// `Port`, required: a number, 1 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-databricksparameters.html#cfn-quicksight-datasource-databricksparameters-port)
    #[formwork(name = "Port", required, min = 1, max = 65535)]
    pub port: Prop<f64>,
    /// `SqlEndpointPath`, required: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-databricksparameters.html#cfn-quicksight-datasource-databricksparameters-sqlendpointpath)
    #[formwork(name = "SqlEndpointPath", required, min_length = 1, max_length = 4096)]
    pub sql_endpoint_path: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct IdentityCenterConfiguration {
    /// `EnableIdentityPropagation`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-identitycenterconfiguration.html#cfn-quicksight-datasource-identitycenterconfiguration-enableidentitypropagation)
    #[formwork(name = "EnableIdentityPropagation")]
    pub enable_identity_propagation: Prop<bool>,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct KeyPairCredentials {
    /// `KeyPairUsername`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-keypaircredentials.html#cfn-quicksight-datasource-keypaircredentials-keypairusername)
    #[formwork(name = "KeyPairUsername", required, min_length = 1, max_length = 64)]
    pub key_pair_username: Prop<String>,
    /// `PrivateKey`, required: text, 1600 to 8000 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-keypaircredentials.html#cfn-quicksight-datasource-keypaircredentials-privatekey)
    #[formwork(
        name = "PrivateKey", required, min_length = 1600, max_length = 8000,
        pattern = r"^-{5}BEGIN (ENCRYPTED )?PRIVATE KEY-{5}\u000D?\u000A([A-Za-z0-9/+]{64}\u000D?\u000A)*[A-Za-z0-9/+]{1,64}={0,2}\u000D?\u000A-{5}END (ENCRYPTED )?PRIVATE KEY-{5}(\u000D?\u000A)?$",
    )]
    pub private_key: Prop<String>,
    /// `PrivateKeyPassphrase`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-keypaircredentials.html#cfn-quicksight-datasource-keypaircredentials-privatekeypassphrase)
    #[formwork(name = "PrivateKeyPassphrase", max_length = 256)]
    pub private_key_passphrase: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManifestFileLocation {
    /// `Bucket`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-manifestfilelocation.html#cfn-quicksight-datasource-manifestfilelocation-bucket)
    #[formwork(name = "Bucket", required, min_length = 1, max_length = 1024)]
    pub bucket: Prop<String>,
    /// `Key`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-manifestfilelocation.html#cfn-quicksight-datasource-manifestfilelocation-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 1024)]
    pub key: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct MariaDbParameters {
    /// `Database`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-mariadbparameters.html#cfn-quicksight-datasource-mariadbparameters-database)
    #[formwork(name = "Database", required, min_length = 1, max_length = 128)]
    pub database: Prop<String>,
    /// `Host`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-mariadbparameters.html#cfn-quicksight-datasource-mariadbparameters-host)
    #[formwork(name = "Host", required, min_length = 1, max_length = 256)]
    pub host: Prop<String>,
    /// `Port`, required: a number, 1 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-mariadbparameters.html#cfn-quicksight-datasource-mariadbparameters-port)
    #[formwork(name = "Port", required, min = 1, max = 65535)]
    pub port: Prop<f64>,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct MySqlParameters {
    /// `Database`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-mysqlparameters.html#cfn-quicksight-datasource-mysqlparameters-database)
    #[formwork(name = "Database", required, min_length = 1, max_length = 128)]
    pub database: Prop<String>,
    /// `Host`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-mysqlparameters.html#cfn-quicksight-datasource-mysqlparameters-host)
    #[formwork(name = "Host", required, min_length = 1, max_length = 256)]
    pub host: Prop<String>,
    /// `Port`, required: a number, 1 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-mysqlparameters.html#cfn-quicksight-datasource-mysqlparameters-port)
    #[formwork(name = "Port", required, min = 1, max = 65535)]
    pub port: Prop<f64>,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct OauthClientCredentials {
    /// `ClientId`: text, 1 to 256 characters, matching `^[^\p{Cc}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-oauthclientcredentials.html#cfn-quicksight-datasource-oauthclientcredentials-clientid)
    #[formwork(name = "ClientId", min_length = 1, max_length = 256, pattern = r"^[^\p{Cc}]+$")]
    pub client_id: Prop<String>,
    /// `ClientSecret`: text, 1 to 2048 characters, matching `^[^\p{Cc}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-oauthclientcredentials.html#cfn-quicksight-datasource-oauthclientcredentials-clientsecret)
    #[formwork(name = "ClientSecret", min_length = 1, max_length = 2048, pattern = r"^[^\p{Cc}]+$")]
    pub client_secret: Prop<String>,
    /// `Username`: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-oauthclientcredentials.html#cfn-quicksight-datasource-oauthclientcredentials-username)
    #[formwork(name = "Username", min_length = 1, max_length = 64)]
    pub username: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct OauthParameters {
    /// `IdentityProviderResourceUri`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-oauthparameters.html#cfn-quicksight-datasource-oauthparameters-identityproviderresourceuri)
    #[formwork(name = "IdentityProviderResourceUri", min_length = 1, max_length = 2048)]
    pub identity_provider_resource_uri: Prop<String>,
    /// `IdentityProviderVpcConnectionProperties`: `VpcConnectionProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-oauthparameters.html#cfn-quicksight-datasource-oauthparameters-identityprovidervpcconnectionproperties)
    #[formwork(name = "IdentityProviderVpcConnectionProperties")]
    pub identity_provider_vpc_connection_properties: Prop<VpcConnectionProperties>,
    /// `OAuthScope`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-oauthparameters.html#cfn-quicksight-datasource-oauthparameters-oauthscope)
    #[formwork(name = "OAuthScope", min_length = 1, max_length = 128)]
    pub oauth_scope: Prop<String>,
    /// `TokenProviderUrl`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-oauthparameters.html#cfn-quicksight-datasource-oauthparameters-tokenproviderurl)
    #[formwork(name = "TokenProviderUrl", required, min_length = 1, max_length = 2048)]
    pub token_provider_url: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct OracleParameters {
    /// `Database`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-oracleparameters.html#cfn-quicksight-datasource-oracleparameters-database)
    #[formwork(name = "Database", required, min_length = 1, max_length = 128)]
    pub database: Prop<String>,
    /// `Host`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-oracleparameters.html#cfn-quicksight-datasource-oracleparameters-host)
    #[formwork(name = "Host", required, min_length = 1, max_length = 256)]
    pub host: Prop<String>,
    /// `Port`, required: a number, 1 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-oracleparameters.html#cfn-quicksight-datasource-oracleparameters-port)
    #[formwork(name = "Port", required, min = 1, max = 65535)]
    pub port: Prop<f64>,
    /// `UseServiceName`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-oracleparameters.html#cfn-quicksight-datasource-oracleparameters-useservicename)
    #[formwork(name = "UseServiceName")]
    pub use_service_name: Prop<bool>,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct PostgreSqlParameters {
    /// `Database`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-postgresqlparameters.html#cfn-quicksight-datasource-postgresqlparameters-database)
    #[formwork(name = "Database", required, min_length = 1, max_length = 128)]
    pub database: Prop<String>,
    /// `Host`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-postgresqlparameters.html#cfn-quicksight-datasource-postgresqlparameters-host)
    #[formwork(name = "Host", required, min_length = 1, max_length = 256)]
    pub host: Prop<String>,
    /// `Port`, required: a number, 1 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-postgresqlparameters.html#cfn-quicksight-datasource-postgresqlparameters-port)
    #[formwork(name = "Port", required, min = 1, max = 65535)]
    pub port: Prop<f64>,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrestoParameters {
    /// `Catalog`, required: text, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-prestoparameters.html#cfn-quicksight-datasource-prestoparameters-catalog)
    #[formwork(name = "Catalog", required, max_length = 128)]
    pub catalog: Prop<String>,
    /// `Host`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-prestoparameters.html#cfn-quicksight-datasource-prestoparameters-host)
    #[formwork(name = "Host", required, min_length = 1, max_length = 256)]
    pub host: Prop<String>,
    /// `Port`, required: a number, 1 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-prestoparameters.html#cfn-quicksight-datasource-prestoparameters-port)
    #[formwork(name = "Port", required, min = 1, max = 65535)]
    pub port: Prop<f64>,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct RdsParameters {
    /// `Database`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-rdsparameters.html#cfn-quicksight-datasource-rdsparameters-database)
    #[formwork(name = "Database", required, min_length = 1, max_length = 128)]
    pub database: Prop<String>,
    /// `InstanceId`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-rdsparameters.html#cfn-quicksight-datasource-rdsparameters-instanceid)
    #[formwork(name = "InstanceId", required, min_length = 1, max_length = 64)]
    pub instance_id: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct RedshiftIamParameters {
    /// `AutoCreateDatabaseUser`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-redshiftiamparameters.html#cfn-quicksight-datasource-redshiftiamparameters-autocreatedatabaseuser)
    #[formwork(name = "AutoCreateDatabaseUser")]
    pub auto_create_database_user: Prop<bool>,
    /// `DatabaseGroups`: a list, 1 to 50 items; each text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-redshiftiamparameters.html#cfn-quicksight-datasource-redshiftiamparameters-databasegroups)
    #[formwork(
        name = "DatabaseGroups", min_items = 1, max_items = 50,
        items(min_length = 1, max_length = 64),
    )]
    pub database_groups: Prop<Vec<String>>,
    /// `DatabaseUser`: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-redshiftiamparameters.html#cfn-quicksight-datasource-redshiftiamparameters-databaseuser)
    #[formwork(name = "DatabaseUser", min_length = 1, max_length = 64)]
    pub database_user: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-redshiftiamparameters.html#cfn-quicksight-datasource-redshiftiamparameters-rolearn)
    #[formwork(name = "RoleArn", required, min_length = 20, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct RedshiftParameters {
    /// `ClusterId`: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-redshiftparameters.html#cfn-quicksight-datasource-redshiftparameters-clusterid)
    #[formwork(name = "ClusterId", min_length = 1, max_length = 64)]
    pub cluster_id: Prop<String>,
    /// `Database`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-redshiftparameters.html#cfn-quicksight-datasource-redshiftparameters-database)
    #[formwork(name = "Database", required, min_length = 1, max_length = 128)]
    pub database: Prop<String>,
    /// `Host`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-redshiftparameters.html#cfn-quicksight-datasource-redshiftparameters-host)
    #[formwork(name = "Host", min_length = 1, max_length = 256)]
    pub host: Prop<String>,
    /// `IAMParameters`: `RedshiftIamParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-redshiftparameters.html#cfn-quicksight-datasource-redshiftparameters-iamparameters)
    #[formwork(name = "IAMParameters")]
    pub iam_parameters: Prop<RedshiftIamParameters>,
    /// `IdentityCenterConfiguration`: `IdentityCenterConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-redshiftparameters.html#cfn-quicksight-datasource-redshiftparameters-identitycenterconfiguration)
    #[formwork(name = "IdentityCenterConfiguration")]
    pub identity_center_configuration: Prop<IdentityCenterConfiguration>,
    /// `Port`: a number, 0 to 65535. Default: `0`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-redshiftparameters.html#cfn-quicksight-datasource-redshiftparameters-port)
    #[formwork(name = "Port", min = 0, max = 65535)]
    pub port: Prop<f64>,
}

/// An object within `AWS::QuickSight::DataSource` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourcePermission {
    /// `Actions`, required: a list, 1 to 30 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-resourcepermission.html#cfn-quicksight-datasource-resourcepermission-actions)
    #[formwork(name = "Actions", required, min_items = 1, max_items = 30)]
    pub actions: Prop<Vec<String>>,
    /// `Principal`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-resourcepermission.html#cfn-quicksight-datasource-resourcepermission-principal)
    #[formwork(name = "Principal", required, min_length = 1, max_length = 256)]
    pub principal: Prop<String>,
    /// `Resource`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-resourcepermission.html#cfn-quicksight-datasource-resourcepermission-resource)
    #[formwork(name = "Resource")]
    pub resource: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Parameters {
    /// `ManifestFileLocation`, required: `ManifestFileLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-s3parameters.html#cfn-quicksight-datasource-s3parameters-manifestfilelocation)
    #[formwork(name = "ManifestFileLocation", required)]
    pub manifest_file_location: Prop<ManifestFileLocation>,
    /// `RoleArn`: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-s3parameters.html#cfn-quicksight-datasource-s3parameters-rolearn)
    #[formwork(name = "RoleArn", min_length = 20, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3TablesParameters {
    /// `TableBucketArn`: `BucketArn` or `S3TablesTableBucketArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-s3tablesparameters.html#cfn-quicksight-datasource-s3tablesparameters-tablebucketarn)
    #[formwork(
        name = "TableBucketArn",
        pattern = "^(arn:aws[-a-z0-9]*:[a-z0-9]+:[-a-z0-9]*:[0-9]{12}:bucket/[a-zA-Z0-9-_]{3,63})$",
    )]
    pub table_bucket_arn: Prop<accepts::BucketArnOrS3TablesTableBucketArn>,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct SnowflakeParameters {
    /// `AuthenticationType`: `AuthenticationType`. Variants: `Password`, `Token`, `X509`, `Keypair`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-snowflakeparameters.html#cfn-quicksight-datasource-snowflakeparameters-authenticationtype)
    #[formwork(name = "AuthenticationType")]
    pub authentication_type: Prop<AuthenticationType>,
    /// `Database`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-snowflakeparameters.html#cfn-quicksight-datasource-snowflakeparameters-database)
    #[formwork(name = "Database", required, min_length = 1, max_length = 128)]
    pub database: Prop<String>,
    /// `DatabaseAccessControlRole`: text, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-snowflakeparameters.html#cfn-quicksight-datasource-snowflakeparameters-databaseaccesscontrolrole)
    #[formwork(name = "DatabaseAccessControlRole", max_length = 128)]
    pub database_access_control_role: Prop<String>,
    /// `Host`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-snowflakeparameters.html#cfn-quicksight-datasource-snowflakeparameters-host)
    #[formwork(name = "Host", required, min_length = 1, max_length = 256)]
    pub host: Prop<String>,
    /// `OAuthParameters`: `OauthParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-snowflakeparameters.html#cfn-quicksight-datasource-snowflakeparameters-oauthparameters)
    #[formwork(name = "OAuthParameters")]
    pub oauth_parameters: Prop<OauthParameters>,
    /// `Warehouse`, required: text, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-snowflakeparameters.html#cfn-quicksight-datasource-snowflakeparameters-warehouse)
    #[formwork(name = "Warehouse", required, max_length = 128)]
    pub warehouse: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct SparkParameters {
    /// `Host`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-sparkparameters.html#cfn-quicksight-datasource-sparkparameters-host)
    #[formwork(name = "Host", required, min_length = 1, max_length = 256)]
    pub host: Prop<String>,
    /// `Port`, required: a number, 1 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-sparkparameters.html#cfn-quicksight-datasource-sparkparameters-port)
    #[formwork(name = "Port", required, min = 1, max = 65535)]
    pub port: Prop<f64>,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct SqlServerParameters {
    /// `Database`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-sqlserverparameters.html#cfn-quicksight-datasource-sqlserverparameters-database)
    #[formwork(name = "Database", required, min_length = 1, max_length = 128)]
    pub database: Prop<String>,
    /// `Host`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-sqlserverparameters.html#cfn-quicksight-datasource-sqlserverparameters-host)
    #[formwork(name = "Host", required, min_length = 1, max_length = 256)]
    pub host: Prop<String>,
    /// `Port`, required: a number, 1 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-sqlserverparameters.html#cfn-quicksight-datasource-sqlserverparameters-port)
    #[formwork(name = "Port", required, min = 1, max = 65535)]
    pub port: Prop<f64>,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct SslProperties {
    /// `DisableSsl`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-sslproperties.html#cfn-quicksight-datasource-sslproperties-disablessl)
    #[formwork(name = "DisableSsl")]
    pub disable_ssl: Prop<bool>,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct StarburstParameters {
    /// `AuthenticationType`: `AuthenticationType`. Variants: `Password`, `Token`, `X509`, `Keypair`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-starburstparameters.html#cfn-quicksight-datasource-starburstparameters-authenticationtype)
    #[formwork(name = "AuthenticationType")]
    pub authentication_type: Prop<AuthenticationType>,
    /// `Catalog`, required: text, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-starburstparameters.html#cfn-quicksight-datasource-starburstparameters-catalog)
    #[formwork(name = "Catalog", required, max_length = 128)]
    pub catalog: Prop<String>,
    /// `DatabaseAccessControlRole`: text, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-starburstparameters.html#cfn-quicksight-datasource-starburstparameters-databaseaccesscontrolrole)
    #[formwork(name = "DatabaseAccessControlRole", max_length = 128)]
    pub database_access_control_role: Prop<String>,
    /// `Host`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-starburstparameters.html#cfn-quicksight-datasource-starburstparameters-host)
    #[formwork(name = "Host", required, min_length = 1, max_length = 256)]
    pub host: Prop<String>,
    /// `OAuthParameters`: `OauthParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-starburstparameters.html#cfn-quicksight-datasource-starburstparameters-oauthparameters)
    #[formwork(name = "OAuthParameters")]
    pub oauth_parameters: Prop<OauthParameters>,
    /// `Port`, required: a number, 1 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-starburstparameters.html#cfn-quicksight-datasource-starburstparameters-port)
    #[formwork(name = "Port", required, min = 1, max = 65535)]
    pub port: Prop<f64>,
    /// `ProductType`: `StarburstProductType`. Variants: `Galaxy`, `Enterprise`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-starburstparameters.html#cfn-quicksight-datasource-starburstparameters-producttype)
    #[formwork(name = "ProductType")]
    pub product_type: Prop<StarburstProductType>,
}

/// The listed values of some text within `AWS::QuickSight::DataSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StarburstProductType {
    /// `GALAXY`
    #[formwork(name = "GALAXY")]
    Galaxy,
    /// `ENTERPRISE`
    #[formwork(name = "ENTERPRISE")]
    Enterprise,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct TeradataParameters {
    /// `Database`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-teradataparameters.html#cfn-quicksight-datasource-teradataparameters-database)
    #[formwork(name = "Database", required, min_length = 1, max_length = 128)]
    pub database: Prop<String>,
    /// `Host`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-teradataparameters.html#cfn-quicksight-datasource-teradataparameters-host)
    #[formwork(name = "Host", required, min_length = 1, max_length = 256)]
    pub host: Prop<String>,
    /// `Port`, required: a number, 1 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-teradataparameters.html#cfn-quicksight-datasource-teradataparameters-port)
    #[formwork(name = "Port", required, min = 1, max = 65535)]
    pub port: Prop<f64>,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrinoParameters {
    /// `Catalog`, required: text, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-trinoparameters.html#cfn-quicksight-datasource-trinoparameters-catalog)
    #[formwork(name = "Catalog", required, max_length = 128)]
    pub catalog: Prop<String>,
    /// `Host`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-trinoparameters.html#cfn-quicksight-datasource-trinoparameters-host)
    #[formwork(name = "Host", required, min_length = 1, max_length = 256)]
    pub host: Prop<String>,
    /// `Port`, required: a number, 1 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-trinoparameters.html#cfn-quicksight-datasource-trinoparameters-port)
    #[formwork(name = "Port", required, min = 1, max = 65535)]
    pub port: Prop<f64>,
}

/// An object within `AWS::QuickSight::DataSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcConnectionProperties {
    /// `VpcConnectionArn`, required: `QuickSightVpcConnectionArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-datasource-vpcconnectionproperties.html#cfn-quicksight-datasource-vpcconnectionproperties-vpcconnectionarn)
    #[formwork(name = "VpcConnectionArn", required)]
    pub vpc_connection_arn: Prop<accepts::QuickSightVpcConnectionArn>,
}
