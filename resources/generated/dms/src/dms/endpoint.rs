// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DMS::Endpoint` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::DMS::Endpoint`.
///
/// `Ref` gives its `EndpointArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DMS::Endpoint", reference = kinds::DmsEndpointArn)]
#[formwork(attributes(
    endpoint_arn: kinds::DmsEndpointArn = "EndpointArn",
    external_id: String = "ExternalId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::DmsEndpointArn = Ref,
    accepts::DmsEndpointArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("EndpointArn"),
    create_only(
        "ElasticsearchSettings/EndpointUri", "KmsKeyId", "MongoDbSettings/AuthType", "ResourceIdentifier",
    ),
    write_only(
        "DocDbSettings/SecretsManagerSecretId", "ExtraConnectionAttributes", "GcpMySQLSettings/Password",
        "KafkaSettings/SaslPassword", "KafkaSettings/SslClientKeyPassword",
        "MicrosoftSqlServerSettings/Password", "MongoDbSettings/Password", "OracleSettings/AsmPassword",
        "OracleSettings/SecurityDbEncryption", "OracleSettings/SecurityDbEncryptionName", "Password",
        "RedisSettings/AuthPassword", "RedshiftSettings/ServerSideEncryptionKmsKeyId",
        "RedshiftSettings/TruncateColumns", "ResourceIdentifier",
        "S3Settings/ServerSideEncryptionKmsKeyId",
    ),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1",
    ),
    read_permissions("dms:DescribeEndpoints", "dms:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Endpoint {
    /// `CertificateArn`: `DmsCertificateArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html#cfn-dms-endpoint-certificatearn)
    #[formwork(name = "CertificateArn")]
    pub certificate_arn: Prop<accepts::DmsCertificateArn>,
    /// `DatabaseName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html#cfn-dms-endpoint-databasename)
    #[formwork(name = "DatabaseName")]
    pub database_name: Prop<String>,
    /// `DocDbSettings`: `DocDbSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html#cfn-dms-endpoint-docdbsettings)
    #[formwork(name = "DocDbSettings")]
    pub doc_db_settings: Prop<DocDbSettings>,
    /// `DynamoDbSettings`: `DynamoDbSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html#cfn-dms-endpoint-dynamodbsettings)
    #[formwork(name = "DynamoDbSettings")]
    pub dynamo_db_settings: Prop<DynamoDbSettings>,
    /// `ElasticsearchSettings`: `ElasticsearchSettings`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html#cfn-dms-endpoint-elasticsearchsettings)
    #[formwork(name = "ElasticsearchSettings")]
    pub elasticsearch_settings: Prop<ElasticsearchSettings>,
    /// `EndpointIdentifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html#cfn-dms-endpoint-endpointidentifier)
    #[formwork(name = "EndpointIdentifier")]
    pub endpoint_identifier: Prop<String>,
    /// `EndpointType`, required: text. Known values: `source`, `target`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html#cfn-dms-endpoint-endpointtype)
    #[formwork(name = "EndpointType", required)]
    pub endpoint_type: Prop<String>,
    /// `EngineName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html#cfn-dms-endpoint-enginename)
    #[formwork(name = "EngineName", required)]
    pub engine_name: Prop<String>,
    /// `ExtraConnectionAttributes`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html#cfn-dms-endpoint-extraconnectionattributes)
    #[formwork(name = "ExtraConnectionAttributes")]
    pub extra_connection_attributes: Prop<String>,
    /// `GcpMySQLSettings`: `GcpMysqlSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html#cfn-dms-endpoint-gcpmysqlsettings)
    #[formwork(name = "GcpMySQLSettings")]
    pub gcp_mysql_settings: Prop<GcpMysqlSettings>,
    /// `IbmDb2Settings`: `IbmDb2Settings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html#cfn-dms-endpoint-ibmdb2settings)
    #[formwork(name = "IbmDb2Settings")]
    pub ibm_db2_settings: Prop<IbmDb2Settings>,
    /// `KafkaSettings`: `KafkaSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html#cfn-dms-endpoint-kafkasettings)
    #[formwork(name = "KafkaSettings")]
    pub kafka_settings: Prop<KafkaSettings>,
    /// `KinesisSettings`: `KinesisSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html#cfn-dms-endpoint-kinesissettings)
    #[formwork(name = "KinesisSettings")]
    pub kinesis_settings: Prop<KinesisSettings>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html#cfn-dms-endpoint-kmskeyid)
    #[formwork(name = "KmsKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `MicrosoftSqlServerSettings`: `MicrosoftSqlServerSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html#cfn-dms-endpoint-microsoftsqlserversettings)
    #[formwork(name = "MicrosoftSqlServerSettings")]
    pub microsoft_sql_server_settings: Prop<MicrosoftSqlServerSettings>,
    /// `MongoDbSettings`: `MongoDbSettings`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html#cfn-dms-endpoint-mongodbsettings)
    #[formwork(name = "MongoDbSettings")]
    pub mongo_db_settings: Prop<MongoDbSettings>,
    /// `MySqlSettings`: `MySqlSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html#cfn-dms-endpoint-mysqlsettings)
    #[formwork(name = "MySqlSettings")]
    pub my_sql_settings: Prop<MySqlSettings>,
    /// `NeptuneSettings`: `NeptuneSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html#cfn-dms-endpoint-neptunesettings)
    #[formwork(name = "NeptuneSettings")]
    pub neptune_settings: Prop<NeptuneSettings>,
    /// `OracleSettings`: `OracleSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html#cfn-dms-endpoint-oraclesettings)
    #[formwork(name = "OracleSettings")]
    pub oracle_settings: Prop<OracleSettings>,
    /// `Password`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html#cfn-dms-endpoint-password)
    #[formwork(name = "Password")]
    pub password: Prop<String>,
    /// `Port`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html#cfn-dms-endpoint-port)
    #[formwork(name = "Port")]
    pub port: Prop<i64>,
    /// `PostgreSqlSettings`: `PostgreSqlSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html#cfn-dms-endpoint-postgresqlsettings)
    #[formwork(name = "PostgreSqlSettings")]
    pub postgre_sql_settings: Prop<PostgreSqlSettings>,
    /// `RedisSettings`: `RedisSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html#cfn-dms-endpoint-redissettings)
    #[formwork(name = "RedisSettings")]
    pub redis_settings: Prop<RedisSettings>,
    /// `RedshiftSettings`: `RedshiftSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html#cfn-dms-endpoint-redshiftsettings)
    #[formwork(name = "RedshiftSettings")]
    pub redshift_settings: Prop<RedshiftSettings>,
    /// `ResourceIdentifier`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html#cfn-dms-endpoint-resourceidentifier)
    #[formwork(name = "ResourceIdentifier")]
    pub resource_identifier: Prop<String>,
    /// `S3Settings`: `S3Settings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html#cfn-dms-endpoint-s3settings)
    #[formwork(name = "S3Settings")]
    pub s3_settings: Prop<S3Settings>,
    /// `ServerName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html#cfn-dms-endpoint-servername)
    #[formwork(name = "ServerName")]
    pub server_name: Prop<String>,
    /// `SslMode`: text. Known values: `none`, `require`, `verify-ca`, `verify-full`. Default: `none`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html#cfn-dms-endpoint-sslmode)
    #[formwork(name = "SslMode")]
    pub ssl_mode: Prop<String>,
    /// `SybaseSettings`: `SybaseSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html#cfn-dms-endpoint-sybasesettings)
    #[formwork(name = "SybaseSettings")]
    pub sybase_settings: Prop<SybaseSettings>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html#cfn-dms-endpoint-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `Username`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-endpoint.html#cfn-dms-endpoint-username)
    #[formwork(name = "Username")]
    pub username: Prop<String>,
}

/// An object within `AWS::DMS::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct DocDbSettings {
    /// `DocsToInvestigate`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-docdbsettings.html#cfn-dms-endpoint-docdbsettings-docstoinvestigate)
    #[formwork(name = "DocsToInvestigate")]
    pub docs_to_investigate: Prop<i64>,
    /// `ExtractDocId`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-docdbsettings.html#cfn-dms-endpoint-docdbsettings-extractdocid)
    #[formwork(name = "ExtractDocId")]
    pub extract_doc_id: Prop<bool>,
    /// `NestingLevel`: text. Known values: `none`, `one`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-docdbsettings.html#cfn-dms-endpoint-docdbsettings-nestinglevel)
    #[formwork(name = "NestingLevel")]
    pub nesting_level: Prop<String>,
    /// `SecretsManagerAccessRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-docdbsettings.html#cfn-dms-endpoint-docdbsettings-secretsmanageraccessrolearn)
    #[formwork(name = "SecretsManagerAccessRoleArn")]
    pub secrets_manager_access_role_arn: Prop<accepts::RoleArn>,
    /// `SecretsManagerSecretId`: `SecretArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-docdbsettings.html#cfn-dms-endpoint-docdbsettings-secretsmanagersecretid)
    #[formwork(name = "SecretsManagerSecretId")]
    pub secrets_manager_secret_id: Prop<accepts::SecretArn>,
}

/// An object within `AWS::DMS::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct DynamoDbSettings {
    /// `ServiceAccessRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-dynamodbsettings.html#cfn-dms-endpoint-dynamodbsettings-serviceaccessrolearn)
    #[formwork(name = "ServiceAccessRoleArn")]
    pub service_access_role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::DMS::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct ElasticsearchSettings {
    /// `EndpointUri`: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-elasticsearchsettings.html#cfn-dms-endpoint-elasticsearchsettings-endpointuri)
    #[formwork(name = "EndpointUri")]
    pub endpoint_uri: Prop<String>,
    /// `ErrorRetryDuration`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-elasticsearchsettings.html#cfn-dms-endpoint-elasticsearchsettings-errorretryduration)
    #[formwork(name = "ErrorRetryDuration")]
    pub error_retry_duration: Prop<i64>,
    /// `FullLoadErrorPercentage`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-elasticsearchsettings.html#cfn-dms-endpoint-elasticsearchsettings-fullloaderrorpercentage)
    #[formwork(name = "FullLoadErrorPercentage")]
    pub full_load_error_percentage: Prop<i64>,
    /// `ServiceAccessRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-elasticsearchsettings.html#cfn-dms-endpoint-elasticsearchsettings-serviceaccessrolearn)
    #[formwork(name = "ServiceAccessRoleArn")]
    pub service_access_role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::DMS::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct GcpMysqlSettings {
    /// `AfterConnectScript`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-gcpmysqlsettings.html#cfn-dms-endpoint-gcpmysqlsettings-afterconnectscript)
    #[formwork(name = "AfterConnectScript")]
    pub after_connect_script: Prop<String>,
    /// `CleanSourceMetadataOnMismatch`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-gcpmysqlsettings.html#cfn-dms-endpoint-gcpmysqlsettings-cleansourcemetadataonmismatch)
    #[formwork(name = "CleanSourceMetadataOnMismatch")]
    pub clean_source_metadata_on_mismatch: Prop<bool>,
    /// `DatabaseName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-gcpmysqlsettings.html#cfn-dms-endpoint-gcpmysqlsettings-databasename)
    #[formwork(name = "DatabaseName")]
    pub database_name: Prop<String>,
    /// `EventsPollInterval`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-gcpmysqlsettings.html#cfn-dms-endpoint-gcpmysqlsettings-eventspollinterval)
    #[formwork(name = "EventsPollInterval")]
    pub events_poll_interval: Prop<i64>,
    /// `MaxFileSize`: an integer, in KB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-gcpmysqlsettings.html#cfn-dms-endpoint-gcpmysqlsettings-maxfilesize)
    #[formwork(name = "MaxFileSize")]
    pub max_file_size: Prop<i64>,
    /// `ParallelLoadThreads`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-gcpmysqlsettings.html#cfn-dms-endpoint-gcpmysqlsettings-parallelloadthreads)
    #[formwork(name = "ParallelLoadThreads")]
    pub parallel_load_threads: Prop<i64>,
    /// `Password`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-gcpmysqlsettings.html#cfn-dms-endpoint-gcpmysqlsettings-password)
    #[formwork(name = "Password")]
    pub password: Prop<String>,
    /// `Port`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-gcpmysqlsettings.html#cfn-dms-endpoint-gcpmysqlsettings-port)
    #[formwork(name = "Port")]
    pub port: Prop<i64>,
    /// `SecretsManagerAccessRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-gcpmysqlsettings.html#cfn-dms-endpoint-gcpmysqlsettings-secretsmanageraccessrolearn)
    #[formwork(name = "SecretsManagerAccessRoleArn")]
    pub secrets_manager_access_role_arn: Prop<accepts::RoleArn>,
    /// `SecretsManagerSecretId`: `SecretArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-gcpmysqlsettings.html#cfn-dms-endpoint-gcpmysqlsettings-secretsmanagersecretid)
    #[formwork(name = "SecretsManagerSecretId")]
    pub secrets_manager_secret_id: Prop<accepts::SecretArn>,
    /// `ServerName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-gcpmysqlsettings.html#cfn-dms-endpoint-gcpmysqlsettings-servername)
    #[formwork(name = "ServerName")]
    pub server_name: Prop<String>,
    /// `ServerTimezone`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-gcpmysqlsettings.html#cfn-dms-endpoint-gcpmysqlsettings-servertimezone)
    #[formwork(name = "ServerTimezone")]
    pub server_timezone: Prop<String>,
    /// `Username`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-gcpmysqlsettings.html#cfn-dms-endpoint-gcpmysqlsettings-username)
    #[formwork(name = "Username")]
    pub username: Prop<String>,
}

/// An object within `AWS::DMS::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct IbmDb2Settings {
    /// `CurrentLsn`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-ibmdb2settings.html#cfn-dms-endpoint-ibmdb2settings-currentlsn)
    #[formwork(name = "CurrentLsn")]
    pub current_lsn: Prop<String>,
    /// `KeepCsvFiles`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-ibmdb2settings.html#cfn-dms-endpoint-ibmdb2settings-keepcsvfiles)
    #[formwork(name = "KeepCsvFiles")]
    pub keep_csv_files: Prop<bool>,
    /// `LoadTimeout`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-ibmdb2settings.html#cfn-dms-endpoint-ibmdb2settings-loadtimeout)
    #[formwork(name = "LoadTimeout")]
    pub load_timeout: Prop<i64>,
    /// `MaxFileSize`: an integer, in KB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-ibmdb2settings.html#cfn-dms-endpoint-ibmdb2settings-maxfilesize)
    #[formwork(name = "MaxFileSize")]
    pub max_file_size: Prop<i64>,
    /// `MaxKBytesPerRead`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-ibmdb2settings.html#cfn-dms-endpoint-ibmdb2settings-maxkbytesperread)
    #[formwork(name = "MaxKBytesPerRead")]
    pub max_k_bytes_per_read: Prop<i64>,
    /// `SecretsManagerAccessRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-ibmdb2settings.html#cfn-dms-endpoint-ibmdb2settings-secretsmanageraccessrolearn)
    #[formwork(name = "SecretsManagerAccessRoleArn")]
    pub secrets_manager_access_role_arn: Prop<accepts::RoleArn>,
    /// `SecretsManagerSecretId`: `SecretArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-ibmdb2settings.html#cfn-dms-endpoint-ibmdb2settings-secretsmanagersecretid)
    #[formwork(name = "SecretsManagerSecretId")]
    pub secrets_manager_secret_id: Prop<accepts::SecretArn>,
    /// `SetDataCaptureChanges`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-ibmdb2settings.html#cfn-dms-endpoint-ibmdb2settings-setdatacapturechanges)
    #[formwork(name = "SetDataCaptureChanges")]
    pub set_data_capture_changes: Prop<bool>,
    /// `WriteBufferSize`: an integer, in KB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-ibmdb2settings.html#cfn-dms-endpoint-ibmdb2settings-writebuffersize)
    #[formwork(name = "WriteBufferSize")]
    pub write_buffer_size: Prop<i64>,
}

/// An object within `AWS::DMS::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct KafkaSettings {
    /// `Broker`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-kafkasettings.html#cfn-dms-endpoint-kafkasettings-broker)
    #[formwork(name = "Broker")]
    pub broker: Prop<String>,
    /// `IncludeControlDetails`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-kafkasettings.html#cfn-dms-endpoint-kafkasettings-includecontroldetails)
    #[formwork(name = "IncludeControlDetails")]
    pub include_control_details: Prop<bool>,
    /// `IncludeNullAndEmpty`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-kafkasettings.html#cfn-dms-endpoint-kafkasettings-includenullandempty)
    #[formwork(name = "IncludeNullAndEmpty")]
    pub include_null_and_empty: Prop<bool>,
    /// `IncludePartitionValue`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-kafkasettings.html#cfn-dms-endpoint-kafkasettings-includepartitionvalue)
    #[formwork(name = "IncludePartitionValue")]
    pub include_partition_value: Prop<bool>,
    /// `IncludeTableAlterOperations`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-kafkasettings.html#cfn-dms-endpoint-kafkasettings-includetablealteroperations)
    #[formwork(name = "IncludeTableAlterOperations")]
    pub include_table_alter_operations: Prop<bool>,
    /// `IncludeTransactionDetails`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-kafkasettings.html#cfn-dms-endpoint-kafkasettings-includetransactiondetails)
    #[formwork(name = "IncludeTransactionDetails")]
    pub include_transaction_details: Prop<bool>,
    /// `MessageFormat`: text. Known values: `json`, `json-unformatted`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-kafkasettings.html#cfn-dms-endpoint-kafkasettings-messageformat)
    #[formwork(name = "MessageFormat")]
    pub message_format: Prop<String>,
    /// `MessageMaxBytes`: an integer, in bytes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-kafkasettings.html#cfn-dms-endpoint-kafkasettings-messagemaxbytes)
    #[formwork(name = "MessageMaxBytes")]
    pub message_max_bytes: Prop<i64>,
    /// `NoHexPrefix`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-kafkasettings.html#cfn-dms-endpoint-kafkasettings-nohexprefix)
    #[formwork(name = "NoHexPrefix")]
    pub no_hex_prefix: Prop<bool>,
    /// `PartitionIncludeSchemaTable`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-kafkasettings.html#cfn-dms-endpoint-kafkasettings-partitionincludeschematable)
    #[formwork(name = "PartitionIncludeSchemaTable")]
    pub partition_include_schema_table: Prop<bool>,
    /// `SaslPassword`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-kafkasettings.html#cfn-dms-endpoint-kafkasettings-saslpassword)
    #[formwork(name = "SaslPassword")]
    pub sasl_password: Prop<String>,
    /// `SaslUserName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-kafkasettings.html#cfn-dms-endpoint-kafkasettings-saslusername)
    #[formwork(name = "SaslUserName")]
    pub sasl_user_name: Prop<String>,
    /// `SecurityProtocol`: text. Known values: `plaintext`, `sasl-ssl`, `ssl-authentication`, `ssl-encryption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-kafkasettings.html#cfn-dms-endpoint-kafkasettings-securityprotocol)
    #[formwork(name = "SecurityProtocol")]
    pub security_protocol: Prop<String>,
    /// `SslCaCertificateArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-kafkasettings.html#cfn-dms-endpoint-kafkasettings-sslcacertificatearn)
    #[formwork(name = "SslCaCertificateArn")]
    pub ssl_ca_certificate_arn: Prop<AnyArn>,
    /// `SslClientCertificateArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-kafkasettings.html#cfn-dms-endpoint-kafkasettings-sslclientcertificatearn)
    #[formwork(name = "SslClientCertificateArn")]
    pub ssl_client_certificate_arn: Prop<AnyArn>,
    /// `SslClientKeyArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-kafkasettings.html#cfn-dms-endpoint-kafkasettings-sslclientkeyarn)
    #[formwork(name = "SslClientKeyArn")]
    pub ssl_client_key_arn: Prop<AnyArn>,
    /// `SslClientKeyPassword`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-kafkasettings.html#cfn-dms-endpoint-kafkasettings-sslclientkeypassword)
    #[formwork(name = "SslClientKeyPassword")]
    pub ssl_client_key_password: Prop<String>,
    /// `Topic`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-kafkasettings.html#cfn-dms-endpoint-kafkasettings-topic)
    #[formwork(name = "Topic")]
    pub topic: Prop<String>,
}

/// An object within `AWS::DMS::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct KinesisSettings {
    /// `IncludeControlDetails`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-kinesissettings.html#cfn-dms-endpoint-kinesissettings-includecontroldetails)
    #[formwork(name = "IncludeControlDetails")]
    pub include_control_details: Prop<bool>,
    /// `IncludeNullAndEmpty`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-kinesissettings.html#cfn-dms-endpoint-kinesissettings-includenullandempty)
    #[formwork(name = "IncludeNullAndEmpty")]
    pub include_null_and_empty: Prop<bool>,
    /// `IncludePartitionValue`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-kinesissettings.html#cfn-dms-endpoint-kinesissettings-includepartitionvalue)
    #[formwork(name = "IncludePartitionValue")]
    pub include_partition_value: Prop<bool>,
    /// `IncludeTableAlterOperations`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-kinesissettings.html#cfn-dms-endpoint-kinesissettings-includetablealteroperations)
    #[formwork(name = "IncludeTableAlterOperations")]
    pub include_table_alter_operations: Prop<bool>,
    /// `IncludeTransactionDetails`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-kinesissettings.html#cfn-dms-endpoint-kinesissettings-includetransactiondetails)
    #[formwork(name = "IncludeTransactionDetails")]
    pub include_transaction_details: Prop<bool>,
    /// `MessageFormat`: text. Known values: `json`, `json-unformatted`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-kinesissettings.html#cfn-dms-endpoint-kinesissettings-messageformat)
    #[formwork(name = "MessageFormat")]
    pub message_format: Prop<String>,
    /// `NoHexPrefix`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-kinesissettings.html#cfn-dms-endpoint-kinesissettings-nohexprefix)
    #[formwork(name = "NoHexPrefix")]
    pub no_hex_prefix: Prop<bool>,
    /// `PartitionIncludeSchemaTable`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-kinesissettings.html#cfn-dms-endpoint-kinesissettings-partitionincludeschematable)
    #[formwork(name = "PartitionIncludeSchemaTable")]
    pub partition_include_schema_table: Prop<bool>,
    /// `ServiceAccessRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-kinesissettings.html#cfn-dms-endpoint-kinesissettings-serviceaccessrolearn)
    #[formwork(name = "ServiceAccessRoleArn")]
    pub service_access_role_arn: Prop<accepts::RoleArn>,
    /// `StreamArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-kinesissettings.html#cfn-dms-endpoint-kinesissettings-streamarn)
    #[formwork(name = "StreamArn")]
    pub stream_arn: Prop<AnyArn>,
}

/// An object within `AWS::DMS::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct MicrosoftSqlServerSettings {
    /// `BcpPacketSize`: an integer, in bytes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-microsoftsqlserversettings.html#cfn-dms-endpoint-microsoftsqlserversettings-bcppacketsize)
    #[formwork(name = "BcpPacketSize")]
    pub bcp_packet_size: Prop<i64>,
    /// `ControlTablesFileGroup`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-microsoftsqlserversettings.html#cfn-dms-endpoint-microsoftsqlserversettings-controltablesfilegroup)
    #[formwork(name = "ControlTablesFileGroup")]
    pub control_tables_file_group: Prop<String>,
    /// `DatabaseName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-microsoftsqlserversettings.html#cfn-dms-endpoint-microsoftsqlserversettings-databasename)
    #[formwork(name = "DatabaseName")]
    pub database_name: Prop<String>,
    /// `ForceLobLookup`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-microsoftsqlserversettings.html#cfn-dms-endpoint-microsoftsqlserversettings-forceloblookup)
    #[formwork(name = "ForceLobLookup")]
    pub force_lob_lookup: Prop<bool>,
    /// `Password`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-microsoftsqlserversettings.html#cfn-dms-endpoint-microsoftsqlserversettings-password)
    #[formwork(name = "Password")]
    pub password: Prop<String>,
    /// `Port`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-microsoftsqlserversettings.html#cfn-dms-endpoint-microsoftsqlserversettings-port)
    #[formwork(name = "Port")]
    pub port: Prop<i64>,
    /// `QuerySingleAlwaysOnNode`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-microsoftsqlserversettings.html#cfn-dms-endpoint-microsoftsqlserversettings-querysinglealwaysonnode)
    #[formwork(name = "QuerySingleAlwaysOnNode")]
    pub query_single_always_on_node: Prop<bool>,
    /// `ReadBackupOnly`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-microsoftsqlserversettings.html#cfn-dms-endpoint-microsoftsqlserversettings-readbackuponly)
    #[formwork(name = "ReadBackupOnly")]
    pub read_backup_only: Prop<bool>,
    /// `SafeguardPolicy`: text. Known values: `exclusive-automatic-truncation`, `rely-on-sql-server-replication-agent`, `shared-automatic-truncation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-microsoftsqlserversettings.html#cfn-dms-endpoint-microsoftsqlserversettings-safeguardpolicy)
    #[formwork(name = "SafeguardPolicy")]
    pub safeguard_policy: Prop<String>,
    /// `SecretsManagerAccessRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-microsoftsqlserversettings.html#cfn-dms-endpoint-microsoftsqlserversettings-secretsmanageraccessrolearn)
    #[formwork(name = "SecretsManagerAccessRoleArn")]
    pub secrets_manager_access_role_arn: Prop<accepts::RoleArn>,
    /// `SecretsManagerSecretId`: `SecretArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-microsoftsqlserversettings.html#cfn-dms-endpoint-microsoftsqlserversettings-secretsmanagersecretid)
    #[formwork(name = "SecretsManagerSecretId")]
    pub secrets_manager_secret_id: Prop<accepts::SecretArn>,
    /// `ServerName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-microsoftsqlserversettings.html#cfn-dms-endpoint-microsoftsqlserversettings-servername)
    #[formwork(name = "ServerName")]
    pub server_name: Prop<String>,
    /// `TlogAccessMode`: text. Known values: `BackupOnly`, `PreferBackup`, `PreferTlog`, `TlogOnly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-microsoftsqlserversettings.html#cfn-dms-endpoint-microsoftsqlserversettings-tlogaccessmode)
    #[formwork(name = "TlogAccessMode")]
    pub tlog_access_mode: Prop<String>,
    /// `TrimSpaceInChar`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-microsoftsqlserversettings.html#cfn-dms-endpoint-microsoftsqlserversettings-trimspaceinchar)
    #[formwork(name = "TrimSpaceInChar")]
    pub trim_space_in_char: Prop<bool>,
    /// `UseBcpFullLoad`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-microsoftsqlserversettings.html#cfn-dms-endpoint-microsoftsqlserversettings-usebcpfullload)
    #[formwork(name = "UseBcpFullLoad")]
    pub use_bcp_full_load: Prop<bool>,
    /// `UseThirdPartyBackupDevice`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-microsoftsqlserversettings.html#cfn-dms-endpoint-microsoftsqlserversettings-usethirdpartybackupdevice)
    #[formwork(name = "UseThirdPartyBackupDevice")]
    pub use_third_party_backup_device: Prop<bool>,
    /// `Username`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-microsoftsqlserversettings.html#cfn-dms-endpoint-microsoftsqlserversettings-username)
    #[formwork(name = "Username")]
    pub username: Prop<String>,
}

/// An object within `AWS::DMS::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct MongoDbSettings {
    /// `AuthMechanism`: text. Known values: `default`, `mongodb_cr`, `scram_sha_1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-mongodbsettings.html#cfn-dms-endpoint-mongodbsettings-authmechanism)
    #[formwork(name = "AuthMechanism")]
    pub auth_mechanism: Prop<String>,
    /// `AuthSource`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-mongodbsettings.html#cfn-dms-endpoint-mongodbsettings-authsource)
    #[formwork(name = "AuthSource")]
    pub auth_source: Prop<String>,
    /// `AuthType`: text. Known values: `auth-role`, `auth-token`, `no`, `none`, `password`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-mongodbsettings.html#cfn-dms-endpoint-mongodbsettings-authtype)
    #[formwork(name = "AuthType")]
    pub auth_type: Prop<String>,
    /// `DatabaseName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-mongodbsettings.html#cfn-dms-endpoint-mongodbsettings-databasename)
    #[formwork(name = "DatabaseName")]
    pub database_name: Prop<String>,
    /// `DocsToInvestigate`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-mongodbsettings.html#cfn-dms-endpoint-mongodbsettings-docstoinvestigate)
    #[formwork(name = "DocsToInvestigate")]
    pub docs_to_investigate: Prop<String>,
    /// `ExtractDocId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-mongodbsettings.html#cfn-dms-endpoint-mongodbsettings-extractdocid)
    #[formwork(name = "ExtractDocId")]
    pub extract_doc_id: Prop<String>,
    /// `NestingLevel`: text. Known values: `none`, `one`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-mongodbsettings.html#cfn-dms-endpoint-mongodbsettings-nestinglevel)
    #[formwork(name = "NestingLevel")]
    pub nesting_level: Prop<String>,
    /// `Password`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-mongodbsettings.html#cfn-dms-endpoint-mongodbsettings-password)
    #[formwork(name = "Password")]
    pub password: Prop<String>,
    /// `Port`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-mongodbsettings.html#cfn-dms-endpoint-mongodbsettings-port)
    #[formwork(name = "Port")]
    pub port: Prop<i64>,
    /// `SecretsManagerAccessRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-mongodbsettings.html#cfn-dms-endpoint-mongodbsettings-secretsmanageraccessrolearn)
    #[formwork(name = "SecretsManagerAccessRoleArn")]
    pub secrets_manager_access_role_arn: Prop<accepts::RoleArn>,
    /// `SecretsManagerSecretId`: `SecretArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-mongodbsettings.html#cfn-dms-endpoint-mongodbsettings-secretsmanagersecretid)
    #[formwork(name = "SecretsManagerSecretId")]
    pub secrets_manager_secret_id: Prop<accepts::SecretArn>,
    /// `ServerName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-mongodbsettings.html#cfn-dms-endpoint-mongodbsettings-servername)
    #[formwork(name = "ServerName")]
    pub server_name: Prop<String>,
    /// `Username`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-mongodbsettings.html#cfn-dms-endpoint-mongodbsettings-username)
    #[formwork(name = "Username")]
    pub username: Prop<String>,
}

/// An object within `AWS::DMS::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct MySqlSettings {
    /// `AfterConnectScript`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-mysqlsettings.html#cfn-dms-endpoint-mysqlsettings-afterconnectscript)
    #[formwork(name = "AfterConnectScript")]
    pub after_connect_script: Prop<String>,
    /// `CleanSourceMetadataOnMismatch`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-mysqlsettings.html#cfn-dms-endpoint-mysqlsettings-cleansourcemetadataonmismatch)
    #[formwork(name = "CleanSourceMetadataOnMismatch")]
    pub clean_source_metadata_on_mismatch: Prop<bool>,
    /// `EventsPollInterval`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-mysqlsettings.html#cfn-dms-endpoint-mysqlsettings-eventspollinterval)
    #[formwork(name = "EventsPollInterval")]
    pub events_poll_interval: Prop<i64>,
    /// `MaxFileSize`: an integer, in KB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-mysqlsettings.html#cfn-dms-endpoint-mysqlsettings-maxfilesize)
    #[formwork(name = "MaxFileSize")]
    pub max_file_size: Prop<i64>,
    /// `ParallelLoadThreads`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-mysqlsettings.html#cfn-dms-endpoint-mysqlsettings-parallelloadthreads)
    #[formwork(name = "ParallelLoadThreads")]
    pub parallel_load_threads: Prop<i64>,
    /// `SecretsManagerAccessRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-mysqlsettings.html#cfn-dms-endpoint-mysqlsettings-secretsmanageraccessrolearn)
    #[formwork(name = "SecretsManagerAccessRoleArn")]
    pub secrets_manager_access_role_arn: Prop<accepts::RoleArn>,
    /// `SecretsManagerSecretId`: `SecretArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-mysqlsettings.html#cfn-dms-endpoint-mysqlsettings-secretsmanagersecretid)
    #[formwork(name = "SecretsManagerSecretId")]
    pub secrets_manager_secret_id: Prop<accepts::SecretArn>,
    /// `ServerTimezone`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-mysqlsettings.html#cfn-dms-endpoint-mysqlsettings-servertimezone)
    #[formwork(name = "ServerTimezone")]
    pub server_timezone: Prop<String>,
    /// `TargetDbType`: text. Known values: `multiple-databases`, `specific-database`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-mysqlsettings.html#cfn-dms-endpoint-mysqlsettings-targetdbtype)
    #[formwork(name = "TargetDbType")]
    pub target_db_type: Prop<String>,
}

/// An object within `AWS::DMS::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct NeptuneSettings {
    /// `ErrorRetryDuration`: an integer, in milliseconds. Default: `250`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-neptunesettings.html#cfn-dms-endpoint-neptunesettings-errorretryduration)
    #[formwork(name = "ErrorRetryDuration")]
    pub error_retry_duration: Prop<i64>,
    /// `IamAuthEnabled`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-neptunesettings.html#cfn-dms-endpoint-neptunesettings-iamauthenabled)
    #[formwork(name = "IamAuthEnabled")]
    pub iam_auth_enabled: Prop<bool>,
    /// `MaxFileSize`: an integer, in KB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-neptunesettings.html#cfn-dms-endpoint-neptunesettings-maxfilesize)
    #[formwork(name = "MaxFileSize")]
    pub max_file_size: Prop<i64>,
    /// `MaxRetryCount`: an integer. Default: `5`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-neptunesettings.html#cfn-dms-endpoint-neptunesettings-maxretrycount)
    #[formwork(name = "MaxRetryCount")]
    pub max_retry_count: Prop<i64>,
    /// `S3BucketFolder`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-neptunesettings.html#cfn-dms-endpoint-neptunesettings-s3bucketfolder)
    #[formwork(name = "S3BucketFolder")]
    pub s3_bucket_folder: Prop<String>,
    /// `S3BucketName`: `BucketName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-neptunesettings.html#cfn-dms-endpoint-neptunesettings-s3bucketname)
    #[formwork(name = "S3BucketName")]
    pub s3_bucket_name: Prop<accepts::BucketName>,
    /// `ServiceAccessRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-neptunesettings.html#cfn-dms-endpoint-neptunesettings-serviceaccessrolearn)
    #[formwork(name = "ServiceAccessRoleArn")]
    pub service_access_role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::DMS::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct OracleSettings {
    /// `AccessAlternateDirectly`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-accessalternatedirectly)
    #[formwork(name = "AccessAlternateDirectly")]
    pub access_alternate_directly: Prop<bool>,
    /// `AddSupplementalLogging`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-addsupplementallogging)
    #[formwork(name = "AddSupplementalLogging")]
    pub add_supplemental_logging: Prop<bool>,
    /// `AdditionalArchivedLogDestId`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-additionalarchivedlogdestid)
    #[formwork(name = "AdditionalArchivedLogDestId")]
    pub additional_archived_log_dest_id: Prop<i64>,
    /// `AllowSelectNestedTables`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-allowselectnestedtables)
    #[formwork(name = "AllowSelectNestedTables")]
    pub allow_select_nested_tables: Prop<bool>,
    /// `ArchivedLogDestId`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-archivedlogdestid)
    #[formwork(name = "ArchivedLogDestId")]
    pub archived_log_dest_id: Prop<i64>,
    /// `ArchivedLogsOnly`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-archivedlogsonly)
    #[formwork(name = "ArchivedLogsOnly")]
    pub archived_logs_only: Prop<bool>,
    /// `AsmPassword`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-asmpassword)
    #[formwork(name = "AsmPassword")]
    pub asm_password: Prop<String>,
    /// `AsmServer`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-asmserver)
    #[formwork(name = "AsmServer")]
    pub asm_server: Prop<String>,
    /// `AsmUser`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-asmuser)
    #[formwork(name = "AsmUser")]
    pub asm_user: Prop<String>,
    /// `CharLengthSemantics`: text. Known values: `byte`, `char`, `default`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-charlengthsemantics)
    #[formwork(name = "CharLengthSemantics")]
    pub char_length_semantics: Prop<String>,
    /// `DirectPathNoLog`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-directpathnolog)
    #[formwork(name = "DirectPathNoLog")]
    pub direct_path_no_log: Prop<bool>,
    /// `DirectPathParallelLoad`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-directpathparallelload)
    #[formwork(name = "DirectPathParallelLoad")]
    pub direct_path_parallel_load: Prop<bool>,
    /// `EnableHomogenousTablespace`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-enablehomogenoustablespace)
    #[formwork(name = "EnableHomogenousTablespace")]
    pub enable_homogenous_tablespace: Prop<bool>,
    /// `ExtraArchivedLogDestIds`: a list; each an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-extraarchivedlogdestids)
    #[formwork(name = "ExtraArchivedLogDestIds")]
    pub extra_archived_log_dest_ids: Prop<Vec<i64>>,
    /// `FailTasksOnLobTruncation`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-failtasksonlobtruncation)
    #[formwork(name = "FailTasksOnLobTruncation")]
    pub fail_tasks_on_lob_truncation: Prop<bool>,
    /// `NumberDatatypeScale`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-numberdatatypescale)
    #[formwork(name = "NumberDatatypeScale")]
    pub number_datatype_scale: Prop<i64>,
    /// `OraclePathPrefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-oraclepathprefix)
    #[formwork(name = "OraclePathPrefix")]
    pub oracle_path_prefix: Prop<String>,
    /// `ParallelAsmReadThreads`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-parallelasmreadthreads)
    #[formwork(name = "ParallelAsmReadThreads")]
    pub parallel_asm_read_threads: Prop<i64>,
    /// `ReadAheadBlocks`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-readaheadblocks)
    #[formwork(name = "ReadAheadBlocks")]
    pub read_ahead_blocks: Prop<i64>,
    /// `ReadTableSpaceName`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-readtablespacename)
    #[formwork(name = "ReadTableSpaceName")]
    pub read_table_space_name: Prop<bool>,
    /// `ReplacePathPrefix`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-replacepathprefix)
    #[formwork(name = "ReplacePathPrefix")]
    pub replace_path_prefix: Prop<bool>,
    /// `RetryInterval`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-retryinterval)
    #[formwork(name = "RetryInterval")]
    pub retry_interval: Prop<i64>,
    /// `SecretsManagerAccessRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-secretsmanageraccessrolearn)
    #[formwork(name = "SecretsManagerAccessRoleArn")]
    pub secrets_manager_access_role_arn: Prop<accepts::RoleArn>,
    /// `SecretsManagerOracleAsmAccessRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-secretsmanageroracleasmaccessrolearn)
    #[formwork(name = "SecretsManagerOracleAsmAccessRoleArn")]
    pub secrets_manager_oracle_asm_access_role_arn: Prop<accepts::RoleArn>,
    /// `SecretsManagerOracleAsmSecretId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-secretsmanageroracleasmsecretid)
    #[formwork(name = "SecretsManagerOracleAsmSecretId")]
    pub secrets_manager_oracle_asm_secret_id: Prop<String>,
    /// `SecretsManagerSecretId`: `SecretArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-secretsmanagersecretid)
    #[formwork(name = "SecretsManagerSecretId")]
    pub secrets_manager_secret_id: Prop<accepts::SecretArn>,
    /// `SecurityDbEncryption`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-securitydbencryption)
    #[formwork(name = "SecurityDbEncryption")]
    pub security_db_encryption: Prop<String>,
    /// `SecurityDbEncryptionName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-securitydbencryptionname)
    #[formwork(name = "SecurityDbEncryptionName")]
    pub security_db_encryption_name: Prop<String>,
    /// `SpatialDataOptionToGeoJsonFunctionName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-spatialdataoptiontogeojsonfunctionname)
    #[formwork(name = "SpatialDataOptionToGeoJsonFunctionName")]
    pub spatial_data_option_to_geo_json_function_name: Prop<String>,
    /// `StandbyDelayTime`: an integer, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-standbydelaytime)
    #[formwork(name = "StandbyDelayTime")]
    pub standby_delay_time: Prop<i64>,
    /// `UseAlternateFolderForOnline`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-usealternatefolderforonline)
    #[formwork(name = "UseAlternateFolderForOnline")]
    pub use_alternate_folder_for_online: Prop<bool>,
    /// `UseBFile`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-usebfile)
    #[formwork(name = "UseBFile")]
    pub use_b_file: Prop<bool>,
    /// `UseDirectPathFullLoad`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-usedirectpathfullload)
    #[formwork(name = "UseDirectPathFullLoad")]
    pub use_direct_path_full_load: Prop<bool>,
    /// `UseLogminerReader`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-uselogminerreader)
    #[formwork(name = "UseLogminerReader")]
    pub use_logminer_reader: Prop<bool>,
    /// `UsePathPrefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-oraclesettings.html#cfn-dms-endpoint-oraclesettings-usepathprefix)
    #[formwork(name = "UsePathPrefix")]
    pub use_path_prefix: Prop<String>,
}

/// An object within `AWS::DMS::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct PostgreSqlSettings {
    /// `AfterConnectScript`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-postgresqlsettings.html#cfn-dms-endpoint-postgresqlsettings-afterconnectscript)
    #[formwork(name = "AfterConnectScript")]
    pub after_connect_script: Prop<String>,
    /// `BabelfishDatabaseName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-postgresqlsettings.html#cfn-dms-endpoint-postgresqlsettings-babelfishdatabasename)
    #[formwork(name = "BabelfishDatabaseName")]
    pub babelfish_database_name: Prop<String>,
    /// `CaptureDdls`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-postgresqlsettings.html#cfn-dms-endpoint-postgresqlsettings-captureddls)
    #[formwork(name = "CaptureDdls")]
    pub capture_ddls: Prop<bool>,
    /// `DatabaseMode`: text. Known values: `babelfish`, `default`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-postgresqlsettings.html#cfn-dms-endpoint-postgresqlsettings-databasemode)
    #[formwork(name = "DatabaseMode")]
    pub database_mode: Prop<String>,
    /// `DdlArtifactsSchema`: text. Default: `public`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-postgresqlsettings.html#cfn-dms-endpoint-postgresqlsettings-ddlartifactsschema)
    #[formwork(name = "DdlArtifactsSchema")]
    pub ddl_artifacts_schema: Prop<String>,
    /// `ExecuteTimeout`: an integer, in seconds. Default: `60`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-postgresqlsettings.html#cfn-dms-endpoint-postgresqlsettings-executetimeout)
    #[formwork(name = "ExecuteTimeout")]
    pub execute_timeout: Prop<i64>,
    /// `FailTasksOnLobTruncation`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-postgresqlsettings.html#cfn-dms-endpoint-postgresqlsettings-failtasksonlobtruncation)
    #[formwork(name = "FailTasksOnLobTruncation")]
    pub fail_tasks_on_lob_truncation: Prop<bool>,
    /// `HeartbeatEnable`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-postgresqlsettings.html#cfn-dms-endpoint-postgresqlsettings-heartbeatenable)
    #[formwork(name = "HeartbeatEnable")]
    pub heartbeat_enable: Prop<bool>,
    /// `HeartbeatFrequency`: an integer, in minutes. Default: `5`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-postgresqlsettings.html#cfn-dms-endpoint-postgresqlsettings-heartbeatfrequency)
    #[formwork(name = "HeartbeatFrequency")]
    pub heartbeat_frequency: Prop<i64>,
    /// `HeartbeatSchema`: text. Default: `public`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-postgresqlsettings.html#cfn-dms-endpoint-postgresqlsettings-heartbeatschema)
    #[formwork(name = "HeartbeatSchema")]
    pub heartbeat_schema: Prop<String>,
    /// `MapBooleanAsBoolean`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-postgresqlsettings.html#cfn-dms-endpoint-postgresqlsettings-mapbooleanasboolean)
    #[formwork(name = "MapBooleanAsBoolean")]
    pub map_boolean_as_boolean: Prop<bool>,
    /// `MaxFileSize`: an integer, in KB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-postgresqlsettings.html#cfn-dms-endpoint-postgresqlsettings-maxfilesize)
    #[formwork(name = "MaxFileSize")]
    pub max_file_size: Prop<i64>,
    /// `PluginName`: text. Known values: `no-preference`, `pglogical`, `test-decoding`. Default: `pglogical`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-postgresqlsettings.html#cfn-dms-endpoint-postgresqlsettings-pluginname)
    #[formwork(name = "PluginName")]
    pub plugin_name: Prop<String>,
    /// `SecretsManagerAccessRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-postgresqlsettings.html#cfn-dms-endpoint-postgresqlsettings-secretsmanageraccessrolearn)
    #[formwork(name = "SecretsManagerAccessRoleArn")]
    pub secrets_manager_access_role_arn: Prop<accepts::RoleArn>,
    /// `SecretsManagerSecretId`: `SecretArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-postgresqlsettings.html#cfn-dms-endpoint-postgresqlsettings-secretsmanagersecretid)
    #[formwork(name = "SecretsManagerSecretId")]
    pub secrets_manager_secret_id: Prop<accepts::SecretArn>,
    /// `SlotName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-postgresqlsettings.html#cfn-dms-endpoint-postgresqlsettings-slotname)
    #[formwork(name = "SlotName")]
    pub slot_name: Prop<String>,
}

/// An object within `AWS::DMS::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct RedisSettings {
    /// `AuthPassword`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redissettings.html#cfn-dms-endpoint-redissettings-authpassword)
    #[formwork(name = "AuthPassword")]
    pub auth_password: Prop<String>,
    /// `AuthType`: text. Known values: `auth-role`, `auth-token`, `no`, `none`, `password`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redissettings.html#cfn-dms-endpoint-redissettings-authtype)
    #[formwork(name = "AuthType")]
    pub auth_type: Prop<String>,
    /// `AuthUserName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redissettings.html#cfn-dms-endpoint-redissettings-authusername)
    #[formwork(name = "AuthUserName")]
    pub auth_user_name: Prop<String>,
    /// `Port`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redissettings.html#cfn-dms-endpoint-redissettings-port)
    #[formwork(name = "Port")]
    pub port: Prop<f64>,
    /// `ServerName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redissettings.html#cfn-dms-endpoint-redissettings-servername)
    #[formwork(name = "ServerName")]
    pub server_name: Prop<String>,
    /// `SslCaCertificateArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redissettings.html#cfn-dms-endpoint-redissettings-sslcacertificatearn)
    #[formwork(name = "SslCaCertificateArn")]
    pub ssl_ca_certificate_arn: Prop<AnyArn>,
    /// `SslSecurityProtocol`: text. Known values: `plaintext`, `ssl-encryption`. Default: `ssl-encryption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redissettings.html#cfn-dms-endpoint-redissettings-sslsecurityprotocol)
    #[formwork(name = "SslSecurityProtocol")]
    pub ssl_security_protocol: Prop<String>,
}

/// An object within `AWS::DMS::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct RedshiftSettings {
    /// `AcceptAnyDate`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redshiftsettings.html#cfn-dms-endpoint-redshiftsettings-acceptanydate)
    #[formwork(name = "AcceptAnyDate")]
    pub accept_any_date: Prop<bool>,
    /// `AfterConnectScript`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redshiftsettings.html#cfn-dms-endpoint-redshiftsettings-afterconnectscript)
    #[formwork(name = "AfterConnectScript")]
    pub after_connect_script: Prop<String>,
    /// `BucketFolder`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redshiftsettings.html#cfn-dms-endpoint-redshiftsettings-bucketfolder)
    #[formwork(name = "BucketFolder")]
    pub bucket_folder: Prop<String>,
    /// `BucketName`: `BucketName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redshiftsettings.html#cfn-dms-endpoint-redshiftsettings-bucketname)
    #[formwork(name = "BucketName")]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `CaseSensitiveNames`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redshiftsettings.html#cfn-dms-endpoint-redshiftsettings-casesensitivenames)
    #[formwork(name = "CaseSensitiveNames")]
    pub case_sensitive_names: Prop<bool>,
    /// `CompUpdate`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redshiftsettings.html#cfn-dms-endpoint-redshiftsettings-compupdate)
    #[formwork(name = "CompUpdate")]
    pub comp_update: Prop<bool>,
    /// `ConnectionTimeout`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redshiftsettings.html#cfn-dms-endpoint-redshiftsettings-connectiontimeout)
    #[formwork(name = "ConnectionTimeout")]
    pub connection_timeout: Prop<i64>,
    /// `DateFormat`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redshiftsettings.html#cfn-dms-endpoint-redshiftsettings-dateformat)
    #[formwork(name = "DateFormat")]
    pub date_format: Prop<String>,
    /// `EmptyAsNull`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redshiftsettings.html#cfn-dms-endpoint-redshiftsettings-emptyasnull)
    #[formwork(name = "EmptyAsNull")]
    pub empty_as_null: Prop<bool>,
    /// `EncryptionMode`: text. Known values: `sse-kms`, `sse-s3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redshiftsettings.html#cfn-dms-endpoint-redshiftsettings-encryptionmode)
    #[formwork(name = "EncryptionMode")]
    pub encryption_mode: Prop<String>,
    /// `ExplicitIds`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redshiftsettings.html#cfn-dms-endpoint-redshiftsettings-explicitids)
    #[formwork(name = "ExplicitIds")]
    pub explicit_ids: Prop<bool>,
    /// `FileTransferUploadStreams`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redshiftsettings.html#cfn-dms-endpoint-redshiftsettings-filetransferuploadstreams)
    #[formwork(name = "FileTransferUploadStreams")]
    pub file_transfer_upload_streams: Prop<i64>,
    /// `LoadTimeout`: an integer, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redshiftsettings.html#cfn-dms-endpoint-redshiftsettings-loadtimeout)
    #[formwork(name = "LoadTimeout")]
    pub load_timeout: Prop<i64>,
    /// `MapBooleanAsBoolean`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redshiftsettings.html#cfn-dms-endpoint-redshiftsettings-mapbooleanasboolean)
    #[formwork(name = "MapBooleanAsBoolean")]
    pub map_boolean_as_boolean: Prop<bool>,
    /// `MaxFileSize`: an integer, in KB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redshiftsettings.html#cfn-dms-endpoint-redshiftsettings-maxfilesize)
    #[formwork(name = "MaxFileSize")]
    pub max_file_size: Prop<i64>,
    /// `RemoveQuotes`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redshiftsettings.html#cfn-dms-endpoint-redshiftsettings-removequotes)
    #[formwork(name = "RemoveQuotes")]
    pub remove_quotes: Prop<bool>,
    /// `ReplaceChars`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redshiftsettings.html#cfn-dms-endpoint-redshiftsettings-replacechars)
    #[formwork(name = "ReplaceChars")]
    pub replace_chars: Prop<String>,
    /// `ReplaceInvalidChars`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redshiftsettings.html#cfn-dms-endpoint-redshiftsettings-replaceinvalidchars)
    #[formwork(name = "ReplaceInvalidChars")]
    pub replace_invalid_chars: Prop<String>,
    /// `SecretsManagerAccessRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redshiftsettings.html#cfn-dms-endpoint-redshiftsettings-secretsmanageraccessrolearn)
    #[formwork(name = "SecretsManagerAccessRoleArn")]
    pub secrets_manager_access_role_arn: Prop<accepts::RoleArn>,
    /// `SecretsManagerSecretId`: `SecretArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redshiftsettings.html#cfn-dms-endpoint-redshiftsettings-secretsmanagersecretid)
    #[formwork(name = "SecretsManagerSecretId")]
    pub secrets_manager_secret_id: Prop<accepts::SecretArn>,
    /// `ServerSideEncryptionKmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redshiftsettings.html#cfn-dms-endpoint-redshiftsettings-serversideencryptionkmskeyid)
    #[formwork(name = "ServerSideEncryptionKmsKeyId")]
    pub server_side_encryption_kms_key_id: Prop<accepts::KmsKey>,
    /// `ServiceAccessRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redshiftsettings.html#cfn-dms-endpoint-redshiftsettings-serviceaccessrolearn)
    #[formwork(name = "ServiceAccessRoleArn")]
    pub service_access_role_arn: Prop<accepts::RoleArn>,
    /// `TimeFormat`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redshiftsettings.html#cfn-dms-endpoint-redshiftsettings-timeformat)
    #[formwork(name = "TimeFormat")]
    pub time_format: Prop<String>,
    /// `TrimBlanks`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redshiftsettings.html#cfn-dms-endpoint-redshiftsettings-trimblanks)
    #[formwork(name = "TrimBlanks")]
    pub trim_blanks: Prop<bool>,
    /// `TruncateColumns`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redshiftsettings.html#cfn-dms-endpoint-redshiftsettings-truncatecolumns)
    #[formwork(name = "TruncateColumns")]
    pub truncate_columns: Prop<bool>,
    /// `WriteBufferSize`: an integer, in KB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-redshiftsettings.html#cfn-dms-endpoint-redshiftsettings-writebuffersize)
    #[formwork(name = "WriteBufferSize")]
    pub write_buffer_size: Prop<i64>,
}

/// An object within `AWS::DMS::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Settings {
    /// `AddColumnName`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-addcolumnname)
    #[formwork(name = "AddColumnName")]
    pub add_column_name: Prop<bool>,
    /// `AddTrailingPaddingCharacter`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-addtrailingpaddingcharacter)
    #[formwork(name = "AddTrailingPaddingCharacter")]
    pub add_trailing_padding_character: Prop<bool>,
    /// `BucketFolder`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-bucketfolder)
    #[formwork(name = "BucketFolder")]
    pub bucket_folder: Prop<String>,
    /// `BucketName`: `BucketName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-bucketname)
    #[formwork(name = "BucketName")]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `CannedAclForObjects`: text. Known values: `authenticated-read`, `aws-exec-read`, `bucket-owner-full-control`, `bucket-owner-read`, `none`, `private`, `public-read`, `public-read-write`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-cannedaclforobjects)
    #[formwork(name = "CannedAclForObjects")]
    pub canned_acl_for_objects: Prop<String>,
    /// `CdcInsertsAndUpdates`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-cdcinsertsandupdates)
    #[formwork(name = "CdcInsertsAndUpdates")]
    pub cdc_inserts_and_updates: Prop<bool>,
    /// `CdcInsertsOnly`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-cdcinsertsonly)
    #[formwork(name = "CdcInsertsOnly")]
    pub cdc_inserts_only: Prop<bool>,
    /// `CdcMaxBatchInterval`: an integer, in seconds. Default: `60`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-cdcmaxbatchinterval)
    #[formwork(name = "CdcMaxBatchInterval")]
    pub cdc_max_batch_interval: Prop<i64>,
    /// `CdcMinFileSize`: an integer, in KB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-cdcminfilesize)
    #[formwork(name = "CdcMinFileSize")]
    pub cdc_min_file_size: Prop<i64>,
    /// `CdcPath`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-cdcpath)
    #[formwork(name = "CdcPath")]
    pub cdc_path: Prop<String>,
    /// `CompressionType`: text. Known values: `gzip`, `none`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-compressiontype)
    #[formwork(name = "CompressionType")]
    pub compression_type: Prop<String>,
    /// `CsvDelimiter`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-csvdelimiter)
    #[formwork(name = "CsvDelimiter")]
    pub csv_delimiter: Prop<String>,
    /// `CsvNoSupValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-csvnosupvalue)
    #[formwork(name = "CsvNoSupValue")]
    pub csv_no_sup_value: Prop<String>,
    /// `CsvNullValue`: text. Default: `NULL`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-csvnullvalue)
    #[formwork(name = "CsvNullValue")]
    pub csv_null_value: Prop<String>,
    /// `CsvRowDelimiter`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-csvrowdelimiter)
    #[formwork(name = "CsvRowDelimiter")]
    pub csv_row_delimiter: Prop<String>,
    /// `DataFormat`: text. Known values: `csv`, `parquet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-dataformat)
    #[formwork(name = "DataFormat")]
    pub data_format: Prop<String>,
    /// `DataPageSize`: an integer, in bytes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-datapagesize)
    #[formwork(name = "DataPageSize")]
    pub data_page_size: Prop<i64>,
    /// `DatePartitionDelimiter`: text. Known values: `DASH`, `NONE`, `SLASH`, `UNDERSCORE`. Default: `SLASH`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-datepartitiondelimiter)
    #[formwork(name = "DatePartitionDelimiter")]
    pub date_partition_delimiter: Prop<String>,
    /// `DatePartitionEnabled`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-datepartitionenabled)
    #[formwork(name = "DatePartitionEnabled")]
    pub date_partition_enabled: Prop<bool>,
    /// `DatePartitionSequence`: text. Known values: `DDMMYYYY`, `MMYYYYDD`, `YYYYMM`, `YYYYMMDD`, `YYYYMMDDHH`. Default: `YYYYMMDD`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-datepartitionsequence)
    #[formwork(name = "DatePartitionSequence")]
    pub date_partition_sequence: Prop<String>,
    /// `DatePartitionTimezone`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-datepartitiontimezone)
    #[formwork(name = "DatePartitionTimezone")]
    pub date_partition_timezone: Prop<String>,
    /// `DictPageSizeLimit`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-dictpagesizelimit)
    #[formwork(name = "DictPageSizeLimit")]
    pub dict_page_size_limit: Prop<i64>,
    /// `EnableStatistics`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-enablestatistics)
    #[formwork(name = "EnableStatistics")]
    pub enable_statistics: Prop<bool>,
    /// `EncodingType`: text. Known values: `plain`, `plain-dictionary`, `rle-dictionary`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-encodingtype)
    #[formwork(name = "EncodingType")]
    pub encoding_type: Prop<String>,
    /// `EncryptionMode`: text. Known values: `sse-kms`, `sse-s3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-encryptionmode)
    #[formwork(name = "EncryptionMode")]
    pub encryption_mode: Prop<String>,
    /// `ExpectedBucketOwner`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-expectedbucketowner)
    #[formwork(name = "ExpectedBucketOwner")]
    pub expected_bucket_owner: Prop<String>,
    /// `ExternalTableDefinition`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-externaltabledefinition)
    #[formwork(name = "ExternalTableDefinition")]
    pub external_table_definition: Prop<String>,
    /// `GlueCatalogGeneration`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-gluecataloggeneration)
    #[formwork(name = "GlueCatalogGeneration")]
    pub glue_catalog_generation: Prop<bool>,
    /// `IgnoreHeaderRows`: an integer. Default: `0`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-ignoreheaderrows)
    #[formwork(name = "IgnoreHeaderRows")]
    pub ignore_header_rows: Prop<i64>,
    /// `IncludeOpForFullLoad`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-includeopforfullload)
    #[formwork(name = "IncludeOpForFullLoad")]
    pub include_op_for_full_load: Prop<bool>,
    /// `MaxFileSize`: an integer, in KB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-maxfilesize)
    #[formwork(name = "MaxFileSize")]
    pub max_file_size: Prop<i64>,
    /// `ParquetTimestampInMillisecond`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-parquettimestampinmillisecond)
    #[formwork(name = "ParquetTimestampInMillisecond")]
    pub parquet_timestamp_in_millisecond: Prop<bool>,
    /// `ParquetVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-parquetversion)
    #[formwork(name = "ParquetVersion")]
    pub parquet_version: Prop<String>,
    /// `PreserveTransactions`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-preservetransactions)
    #[formwork(name = "PreserveTransactions")]
    pub preserve_transactions: Prop<bool>,
    /// `Rfc4180`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-rfc4180)
    #[formwork(name = "Rfc4180")]
    pub rfc4180: Prop<bool>,
    /// `RowGroupLength`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-rowgrouplength)
    #[formwork(name = "RowGroupLength")]
    pub row_group_length: Prop<i64>,
    /// `ServerSideEncryptionKmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-serversideencryptionkmskeyid)
    #[formwork(name = "ServerSideEncryptionKmsKeyId")]
    pub server_side_encryption_kms_key_id: Prop<accepts::KmsKey>,
    /// `ServiceAccessRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-serviceaccessrolearn)
    #[formwork(name = "ServiceAccessRoleArn")]
    pub service_access_role_arn: Prop<accepts::RoleArn>,
    /// `TimestampColumnName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-timestampcolumnname)
    #[formwork(name = "TimestampColumnName")]
    pub timestamp_column_name: Prop<String>,
    /// `UseCsvNoSupValue`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-usecsvnosupvalue)
    #[formwork(name = "UseCsvNoSupValue")]
    pub use_csv_no_sup_value: Prop<bool>,
    /// `UseTaskStartTimeForFullLoadTimestamp`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-s3settings.html#cfn-dms-endpoint-s3settings-usetaskstarttimeforfullloadtimestamp)
    #[formwork(name = "UseTaskStartTimeForFullLoadTimestamp")]
    pub use_task_start_time_for_full_load_timestamp: Prop<bool>,
}

/// An object within `AWS::DMS::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct SybaseSettings {
    /// `SecretsManagerAccessRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-sybasesettings.html#cfn-dms-endpoint-sybasesettings-secretsmanageraccessrolearn)
    #[formwork(name = "SecretsManagerAccessRoleArn")]
    pub secrets_manager_access_role_arn: Prop<accepts::RoleArn>,
    /// `SecretsManagerSecretId`: `SecretArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-endpoint-sybasesettings.html#cfn-dms-endpoint-sybasesettings-secretsmanagersecretid)
    #[formwork(name = "SecretsManagerSecretId")]
    pub secrets_manager_secret_id: Prop<accepts::SecretArn>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}
