// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Timestream::ScheduledQuery` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::influx_db_backup::Tag;
pub use super::influx_db_backup::TagBuilder;

/// `AWS::Timestream::ScheduledQuery`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-scheduledquery.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Timestream::ScheduledQuery", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    sq_error_report_configuration: String = "SQErrorReportConfiguration",
    sq_kms_key_id: String = "SQKmsKeyId",
    sq_name: String = "SQName",
    sq_notification_configuration: String = "SQNotificationConfiguration",
    sq_query_string: String = "SQQueryString",
    sq_schedule_configuration: String = "SQScheduleConfiguration",
    sq_scheduled_query_execution_role_arn: kinds::RoleArn = "SQScheduledQueryExecutionRoleArn",
    sq_target_configuration: String = "SQTargetConfiguration",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("ScheduledQueryName"),
    create_only(
        "ErrorReportConfiguration", "KmsKeyId", "NotificationConfiguration", "QueryString",
        "ScheduleConfiguration", "ScheduledQueryExecutionRoleArn", "ScheduledQueryName",
        "TargetConfiguration",
    ),
    write_only("ClientToken"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-gov-east-1", "us-west-1",
    ),
    read_permissions(
        "timestream:DescribeScheduledQuery", "timestream:ListTagsForResource",
        "timestream:DescribeEndpoints", "kms:GenerateDataKey", "kms:Decrypt",
    ),
)]
#[non_exhaustive]
pub struct ScheduledQuery {
    /// `ClientToken`: text, 32 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-scheduledquery.html#cfn-timestream-scheduledquery-clienttoken)
    #[formwork(name = "ClientToken", min_length = 32, max_length = 128)]
    pub client_token: Prop<String>,
    /// `ErrorReportConfiguration`, required: `ErrorReportConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-scheduledquery.html#cfn-timestream-scheduledquery-errorreportconfiguration)
    #[formwork(name = "ErrorReportConfiguration", required)]
    pub error_report_configuration: Prop<ErrorReportConfiguration>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-scheduledquery.html#cfn-timestream-scheduledquery-kmskeyid)
    #[formwork(name = "KmsKeyId", min_length = 1, max_length = 2048)]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `NotificationConfiguration`, required: `NotificationConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-scheduledquery.html#cfn-timestream-scheduledquery-notificationconfiguration)
    #[formwork(name = "NotificationConfiguration", required)]
    pub notification_configuration: Prop<NotificationConfiguration>,
    /// `QueryString`, required: text, 1 to 262144 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-scheduledquery.html#cfn-timestream-scheduledquery-querystring)
    #[formwork(name = "QueryString", required, min_length = 1, max_length = 262144)]
    pub query_string: Prop<String>,
    /// `ScheduleConfiguration`, required: `ScheduleConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-scheduledquery.html#cfn-timestream-scheduledquery-scheduleconfiguration)
    #[formwork(name = "ScheduleConfiguration", required)]
    pub schedule_configuration: Prop<ScheduleConfiguration>,
    /// `ScheduledQueryExecutionRoleArn`, required: `RoleArn`, 1 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-scheduledquery.html#cfn-timestream-scheduledquery-scheduledqueryexecutionrolearn)
    #[formwork(name = "ScheduledQueryExecutionRoleArn", required, min_length = 1, max_length = 2048)]
    pub scheduled_query_execution_role_arn: Prop<accepts::RoleArn>,
    /// `ScheduledQueryName`: text, 1 to 64 characters, matching `[a-zA-Z0-9_.-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-scheduledquery.html#cfn-timestream-scheduledquery-scheduledqueryname)
    #[formwork(name = "ScheduledQueryName", min_length = 1, max_length = 64, pattern = "[a-zA-Z0-9_.-]+")]
    pub scheduled_query_name: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-scheduledquery.html#cfn-timestream-scheduledquery-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetConfiguration`: `TargetConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-scheduledquery.html#cfn-timestream-scheduledquery-targetconfiguration)
    #[formwork(name = "TargetConfiguration")]
    pub target_configuration: Prop<TargetConfiguration>,
}

/// An object within `AWS::Timestream::ScheduledQuery`.
#[derive(Property)]
#[non_exhaustive]
pub struct DimensionMapping {
    /// `DimensionValueType`, required: `DimensionValueType`. Variants: `Varchar`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-scheduledquery-dimensionmapping.html#cfn-timestream-scheduledquery-dimensionmapping-dimensionvaluetype)
    #[formwork(name = "DimensionValueType", required)]
    pub dimension_value_type: Prop<DimensionValueType>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-scheduledquery-dimensionmapping.html#cfn-timestream-scheduledquery-dimensionmapping-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
}

/// The listed values of some text within `AWS::Timestream::ScheduledQuery`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DimensionValueType {
    /// `VARCHAR`
    #[formwork(name = "VARCHAR")]
    Varchar,
}

/// The listed values of some text within `AWS::Timestream::ScheduledQuery`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EncryptionOption {
    /// `SSE_S3`
    #[formwork(name = "SSE_S3")]
    SseS3,
    /// `SSE_KMS`
    #[formwork(name = "SSE_KMS")]
    SseKms,
}

/// An object within `AWS::Timestream::ScheduledQuery`.
#[derive(Property)]
#[non_exhaustive]
pub struct ErrorReportConfiguration {
    /// `S3Configuration`, required: `S3Configuration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-scheduledquery-errorreportconfiguration.html#cfn-timestream-scheduledquery-errorreportconfiguration-s3configuration)
    #[formwork(name = "S3Configuration", required)]
    pub s3_configuration: Prop<S3Configuration>,
}

/// An object within `AWS::Timestream::ScheduledQuery`.
#[derive(Property)]
#[non_exhaustive]
pub struct MixedMeasureMapping {
    /// `MeasureName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-scheduledquery-mixedmeasuremapping.html#cfn-timestream-scheduledquery-mixedmeasuremapping-measurename)
    #[formwork(name = "MeasureName")]
    pub measure_name: Prop<String>,
    /// `MeasureValueType`, required: `MixedMeasureMappingMeasureValueType`. Variants: `Bigint`, `Boolean`, `Double`, `Varchar`, `Multi`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-scheduledquery-mixedmeasuremapping.html#cfn-timestream-scheduledquery-mixedmeasuremapping-measurevaluetype)
    #[formwork(name = "MeasureValueType", required)]
    pub measure_value_type: Prop<MixedMeasureMappingMeasureValueType>,
    /// `MultiMeasureAttributeMappings`: a list, at least 1 item; each `MultiMeasureAttributeMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-scheduledquery-mixedmeasuremapping.html#cfn-timestream-scheduledquery-mixedmeasuremapping-multimeasureattributemappings)
    #[formwork(name = "MultiMeasureAttributeMappings", min_items = 1)]
    pub multi_measure_attribute_mappings: Prop<Vec<MultiMeasureAttributeMapping>>,
    /// `SourceColumn`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-scheduledquery-mixedmeasuremapping.html#cfn-timestream-scheduledquery-mixedmeasuremapping-sourcecolumn)
    #[formwork(name = "SourceColumn")]
    pub source_column: Prop<String>,
    /// `TargetMeasureName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-scheduledquery-mixedmeasuremapping.html#cfn-timestream-scheduledquery-mixedmeasuremapping-targetmeasurename)
    #[formwork(name = "TargetMeasureName")]
    pub target_measure_name: Prop<String>,
}

/// The listed values of some text within `AWS::Timestream::ScheduledQuery`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MixedMeasureMappingMeasureValueType {
    /// `BIGINT`
    #[formwork(name = "BIGINT")]
    Bigint,
    /// `BOOLEAN`
    #[formwork(name = "BOOLEAN")]
    Boolean,
    /// `DOUBLE`
    #[formwork(name = "DOUBLE")]
    Double,
    /// `VARCHAR`
    #[formwork(name = "VARCHAR")]
    Varchar,
    /// `MULTI`
    #[formwork(name = "MULTI")]
    Multi,
}

/// An object within `AWS::Timestream::ScheduledQuery`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultiMeasureAttributeMapping {
    /// `MeasureValueType`, required: `MultiMeasureAttributeMappingMeasureValueType`. Variants: `Bigint`, `Boolean`, `Double`, `Varchar`, `Timestamp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-scheduledquery-multimeasureattributemapping.html#cfn-timestream-scheduledquery-multimeasureattributemapping-measurevaluetype)
    #[formwork(name = "MeasureValueType", required)]
    pub measure_value_type: Prop<MultiMeasureAttributeMappingMeasureValueType>,
    /// `SourceColumn`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-scheduledquery-multimeasureattributemapping.html#cfn-timestream-scheduledquery-multimeasureattributemapping-sourcecolumn)
    #[formwork(name = "SourceColumn", required)]
    pub source_column: Prop<String>,
    /// `TargetMultiMeasureAttributeName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-scheduledquery-multimeasureattributemapping.html#cfn-timestream-scheduledquery-multimeasureattributemapping-targetmultimeasureattributename)
    #[formwork(name = "TargetMultiMeasureAttributeName")]
    pub target_multi_measure_attribute_name: Prop<String>,
}

/// The listed values of some text within `AWS::Timestream::ScheduledQuery`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MultiMeasureAttributeMappingMeasureValueType {
    /// `BIGINT`
    #[formwork(name = "BIGINT")]
    Bigint,
    /// `BOOLEAN`
    #[formwork(name = "BOOLEAN")]
    Boolean,
    /// `DOUBLE`
    #[formwork(name = "DOUBLE")]
    Double,
    /// `VARCHAR`
    #[formwork(name = "VARCHAR")]
    Varchar,
    /// `TIMESTAMP`
    #[formwork(name = "TIMESTAMP")]
    Timestamp,
}

/// An object within `AWS::Timestream::ScheduledQuery`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultiMeasureMappings {
    /// `MultiMeasureAttributeMappings`, required: a list, at least 1 item; each `MultiMeasureAttributeMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-scheduledquery-multimeasuremappings.html#cfn-timestream-scheduledquery-multimeasuremappings-multimeasureattributemappings)
    #[formwork(name = "MultiMeasureAttributeMappings", required, min_items = 1)]
    pub multi_measure_attribute_mappings: Prop<Vec<MultiMeasureAttributeMapping>>,
    /// `TargetMultiMeasureName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-scheduledquery-multimeasuremappings.html#cfn-timestream-scheduledquery-multimeasuremappings-targetmultimeasurename)
    #[formwork(name = "TargetMultiMeasureName")]
    pub target_multi_measure_name: Prop<String>,
}

/// An object within `AWS::Timestream::ScheduledQuery`.
#[derive(Property)]
#[non_exhaustive]
pub struct NotificationConfiguration {
    /// `SnsConfiguration`, required: `SnsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-scheduledquery-notificationconfiguration.html#cfn-timestream-scheduledquery-notificationconfiguration-snsconfiguration)
    #[formwork(name = "SnsConfiguration", required)]
    pub sns_configuration: Prop<SnsConfiguration>,
}

/// An object within `AWS::Timestream::ScheduledQuery`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Configuration {
    /// `BucketName`, required: `BucketName`, 3 to 63 characters, matching `[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-scheduledquery-s3configuration.html#cfn-timestream-scheduledquery-s3configuration-bucketname)
    #[formwork(
        name = "BucketName", required, min_length = 3, max_length = 63,
        pattern = r"[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]",
    )]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `EncryptionOption`: `EncryptionOption`. Variants: `SseS3`, `SseKms`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-scheduledquery-s3configuration.html#cfn-timestream-scheduledquery-s3configuration-encryptionoption)
    #[formwork(name = "EncryptionOption")]
    pub encryption_option: Prop<EncryptionOption>,
    /// `ObjectKeyPrefix`: text, 1 to 896 characters, matching `[a-zA-Z0-9|!\-_*'\(\)]([a-zA-Z0-9]|[!\-_*'\(\)\/.])+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-scheduledquery-s3configuration.html#cfn-timestream-scheduledquery-s3configuration-objectkeyprefix)
    #[formwork(
        name = "ObjectKeyPrefix", min_length = 1, max_length = 896,
        pattern = r"[a-zA-Z0-9|!\-_*'\(\)]([a-zA-Z0-9]|[!\-_*'\(\)\/.])+",
    )]
    pub object_key_prefix: Prop<String>,
}

/// An object within `AWS::Timestream::ScheduledQuery`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScheduleConfiguration {
    /// `ScheduleExpression`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-scheduledquery-scheduleconfiguration.html#cfn-timestream-scheduledquery-scheduleconfiguration-scheduleexpression)
    #[formwork(name = "ScheduleExpression", required, min_length = 1, max_length = 256)]
    pub schedule_expression: Prop<String>,
}

/// An object within `AWS::Timestream::ScheduledQuery`.
#[derive(Property)]
#[non_exhaustive]
pub struct SnsConfiguration {
    /// `TopicArn`, required: `TopicArn`, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-scheduledquery-snsconfiguration.html#cfn-timestream-scheduledquery-snsconfiguration-topicarn)
    #[formwork(name = "TopicArn", required, min_length = 1, max_length = 2048)]
    pub topic_arn: Prop<accepts::TopicArn>,
}

/// An object within `AWS::Timestream::ScheduledQuery`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetConfiguration {
    /// `TimestreamConfiguration`, required: `TimestreamConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-scheduledquery-targetconfiguration.html#cfn-timestream-scheduledquery-targetconfiguration-timestreamconfiguration)
    #[formwork(name = "TimestreamConfiguration", required)]
    pub timestream_configuration: Prop<TimestreamConfiguration>,
}

/// An object within `AWS::Timestream::ScheduledQuery`.
#[derive(Property)]
#[non_exhaustive]
pub struct TimestreamConfiguration {
    /// `DatabaseName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-scheduledquery-timestreamconfiguration.html#cfn-timestream-scheduledquery-timestreamconfiguration-databasename)
    #[formwork(name = "DatabaseName", required)]
    pub database_name: Prop<String>,
    /// `DimensionMappings`, required: a list; each `DimensionMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-scheduledquery-timestreamconfiguration.html#cfn-timestream-scheduledquery-timestreamconfiguration-dimensionmappings)
    #[formwork(name = "DimensionMappings", required)]
    pub dimension_mappings: Prop<Vec<DimensionMapping>>,
    /// `MeasureNameColumn`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-scheduledquery-timestreamconfiguration.html#cfn-timestream-scheduledquery-timestreamconfiguration-measurenamecolumn)
    #[formwork(name = "MeasureNameColumn")]
    pub measure_name_column: Prop<String>,
    /// `MixedMeasureMappings`: a list, at least 1 item; each `MixedMeasureMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-scheduledquery-timestreamconfiguration.html#cfn-timestream-scheduledquery-timestreamconfiguration-mixedmeasuremappings)
    #[formwork(name = "MixedMeasureMappings", min_items = 1)]
    pub mixed_measure_mappings: Prop<Vec<MixedMeasureMapping>>,
    /// `MultiMeasureMappings`: `MultiMeasureMappings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-scheduledquery-timestreamconfiguration.html#cfn-timestream-scheduledquery-timestreamconfiguration-multimeasuremappings)
    #[formwork(name = "MultiMeasureMappings")]
    pub multi_measure_mappings: Prop<MultiMeasureMappings>,
    /// `TableName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-scheduledquery-timestreamconfiguration.html#cfn-timestream-scheduledquery-timestreamconfiguration-tablename)
    #[formwork(name = "TableName", required)]
    pub table_name: Prop<String>,
    /// `TimeColumn`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-scheduledquery-timestreamconfiguration.html#cfn-timestream-scheduledquery-timestreamconfiguration-timecolumn)
    #[formwork(name = "TimeColumn", required)]
    pub time_column: Prop<String>,
}
