// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RedshiftServerless::ExpressConfiguration` and its property types.

use crate::accepts;
use formwork::{Enum, Json, Prop, Property, Resource};

/// `AWS::RedshiftServerless::ExpressConfiguration`.
///
/// `Ref` gives its `WorkgroupName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshiftserverless-expressconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RedshiftServerless::ExpressConfiguration")]
#[formwork(attributes(
    db_name: String = "DbName",
    endpoint: Json = "Endpoint",
    logging_configuration_s3_table_publish_status: Json = "LoggingConfiguration.S3TablePublishStatus",
    workgroup_arn: String = "WorkgroupArn",
    workgroup_name: String = "WorkgroupName",
))]
#[formwork(
    identifier("WorkgroupName"),
    write_only(
        "LoggingConfiguration/LogDestinationType", "LoggingConfiguration/S3TableAction",
        "LoggingConfiguration/S3TableGranularity", "LoggingConfiguration/S3TableKmsKeyId",
        "LoggingConfiguration/S3TableNames",
    ),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("redshift-serverless:GetExpressConfiguration"),
)]
#[non_exhaustive]
pub struct ExpressConfiguration {
    /// `ConfigParameters`: a list without repeats; each `ConfigParameter`.
    #[formwork(name = "ConfigParameters", unique_items)]
    pub config_parameters: Prop<Vec<ConfigParameter>>,
    /// `LoggingConfiguration`: `LoggingConfiguration`.
    #[formwork(name = "LoggingConfiguration")]
    pub logging_configuration: Prop<LoggingConfiguration>,
    /// `MaxCapacity`: an integer.
    #[formwork(name = "MaxCapacity")]
    pub max_capacity: Prop<i64>,
}

/// An object within `AWS::RedshiftServerless::ExpressConfiguration` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfigParameter {
    /// `ParameterKey`: text, at most 255 characters.
    #[formwork(name = "ParameterKey", max_length = 255)]
    pub parameter_key: Prop<String>,
    /// `ParameterValue`: text, at most 15000 characters.
    #[formwork(name = "ParameterValue", max_length = 15000)]
    pub parameter_value: Prop<String>,
}

/// The listed values of some text within `AWS::RedshiftServerless::ExpressConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LogDestinationType {
    /// `s3table`
    #[formwork(name = "s3table")]
    S3table,
    /// `cloudwatch`
    #[formwork(name = "cloudwatch")]
    Cloudwatch,
}

/// The listed values of some text within `AWS::RedshiftServerless::ExpressConfiguration` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum LogExport {
    /// `useractivitylog`
    #[formwork(name = "useractivitylog")]
    Useractivitylog,
    /// `userlog`
    #[formwork(name = "userlog")]
    Userlog,
    /// `connectionlog`
    #[formwork(name = "connectionlog")]
    Connectionlog,
}

/// An object within `AWS::RedshiftServerless::ExpressConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct LoggingConfiguration {
    /// `LogDestinationType`: `LogDestinationType`. Variants: `S3table`, `Cloudwatch`.
    #[formwork(name = "LogDestinationType")]
    pub log_destination_type: Prop<LogDestinationType>,
    /// `LogExports`: a list, at most 16 items; each `LogExport`. Variants: `Useractivitylog`, `Userlog`, `Connectionlog`.
    #[formwork(name = "LogExports", max_items = 16)]
    pub log_exports: Prop<Vec<LogExport>>,
    /// `S3TableAction`: `S3TableAction`. Variants: `Enable`, `Disable`.
    #[formwork(name = "S3TableAction")]
    pub s3_table_action: Prop<S3TableAction>,
    /// `S3TableGranularity`: `S3TableGranularity`. Variants: `Workgroup`, `Account`.
    #[formwork(name = "S3TableGranularity")]
    pub s3_table_granularity: Prop<S3TableGranularity>,
    /// `S3TableKmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`.
    #[formwork(name = "S3TableKmsKeyId")]
    pub s3_table_kms_key_id: Prop<accepts::KmsKey>,
    /// `S3TableNames`: a list, at most 256 items; each text, 1 to 128 characters, matching `^(all|sys_[a-z0-9_]+)$`.
    #[formwork(
        name = "S3TableNames", max_items = 256,
        items(min_length = 1, max_length = 128, pattern = "^(all|sys_[a-z0-9_]+)$"),
    )]
    pub s3_table_names: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::RedshiftServerless::ExpressConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum S3TableAction {
    /// `Enable`
    #[formwork(name = "Enable")]
    Enable,
    /// `Disable`
    #[formwork(name = "Disable")]
    Disable,
}

/// The listed values of some text within `AWS::RedshiftServerless::ExpressConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum S3TableGranularity {
    /// `workgroup`
    #[formwork(name = "workgroup")]
    Workgroup,
    /// `account`
    #[formwork(name = "account")]
    Account,
}
