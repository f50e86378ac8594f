// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::LookoutMetrics::AnomalyDetector` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::LookoutMetrics::AnomalyDetector`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lookoutmetrics-anomalydetector.html>
#[deprecated = "no region offers this type any more"]
#[derive(Resource)]
#[formwork(type_name = "AWS::LookoutMetrics::AnomalyDetector")]
#[formwork(attributes(
    arn: kinds::LookoutMetricsAnomalyDetectorArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::LookoutMetricsAnomalyDetectorArn = "Arn",
    accepts::LookoutMetricsAnomalyDetectorArn = "Arn",
))]
#[formwork(stateful, create_only("AnomalyDetectorName"))]
#[non_exhaustive]
pub struct AnomalyDetector {
    /// `AnomalyDetectorConfig`, required: `AnomalyDetectorConfig`.
    #[formwork(name = "AnomalyDetectorConfig", required)]
    pub anomaly_detector_config: Prop<AnomalyDetectorConfig>,
    /// `AnomalyDetectorDescription`: text.
    #[formwork(name = "AnomalyDetectorDescription")]
    pub anomaly_detector_description: Prop<String>,
    /// `AnomalyDetectorName`: text. A change replaces the resource.
    #[formwork(name = "AnomalyDetectorName")]
    pub anomaly_detector_name: Prop<String>,
    /// `KmsKeyArn`: `KeyArn`.
    #[formwork(name = "KmsKeyArn")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `MetricSetList`, required: a list; each `MetricSet`.
    #[formwork(name = "MetricSetList", required)]
    pub metric_set_list: Prop<Vec<MetricSet>>,
}

/// An object within `AWS::LookoutMetrics::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct AnomalyDetectorConfig {
    /// `AnomalyDetectorFrequency`, required: text.
    #[formwork(name = "AnomalyDetectorFrequency", required)]
    pub anomaly_detector_frequency: Prop<String>,
}

/// An object within `AWS::LookoutMetrics::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct AppFlowConfig {
    /// `FlowName`, required: text.
    #[formwork(name = "FlowName", required)]
    pub flow_name: Prop<String>,
    /// `RoleArn`, required: `RoleArn`.
    #[formwork(name = "RoleArn", required)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::LookoutMetrics::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudwatchConfig {
    /// `RoleArn`, required: `RoleArn`.
    #[formwork(name = "RoleArn", required)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::LookoutMetrics::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct CsvFormatDescriptor {
    /// `Charset`: text.
    #[formwork(name = "Charset")]
    pub charset: Prop<String>,
    /// `ContainsHeader`: a boolean.
    #[formwork(name = "ContainsHeader")]
    pub contains_header: Prop<bool>,
    /// `Delimiter`: text.
    #[formwork(name = "Delimiter")]
    pub delimiter: Prop<String>,
    /// `FileCompression`: text.
    #[formwork(name = "FileCompression")]
    pub file_compression: Prop<String>,
    /// `HeaderList`: a list; each text.
    #[formwork(name = "HeaderList")]
    pub header_list: Prop<Vec<String>>,
    /// `QuoteSymbol`: text.
    #[formwork(name = "QuoteSymbol")]
    pub quote_symbol: Prop<String>,
}

/// An object within `AWS::LookoutMetrics::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct FileFormatDescriptor {
    /// `CsvFormatDescriptor`: `CsvFormatDescriptor`.
    #[formwork(name = "CsvFormatDescriptor")]
    pub csv_format_descriptor: Prop<CsvFormatDescriptor>,
    /// `JsonFormatDescriptor`: `JsonFormatDescriptor`.
    #[formwork(name = "JsonFormatDescriptor")]
    pub json_format_descriptor: Prop<JsonFormatDescriptor>,
}

/// An object within `AWS::LookoutMetrics::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct JsonFormatDescriptor {
    /// `Charset`: text.
    #[formwork(name = "Charset")]
    pub charset: Prop<String>,
    /// `FileCompression`: text.
    #[formwork(name = "FileCompression")]
    pub file_compression: Prop<String>,
}

/// An object within `AWS::LookoutMetrics::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct Metric {
    /// `AggregationFunction`, required: text.
    #[formwork(name = "AggregationFunction", required)]
    pub aggregation_function: Prop<String>,
    /// `MetricName`, required: text.
    #[formwork(name = "MetricName", required)]
    pub metric_name: Prop<String>,
    /// `Namespace`: text.
    #[formwork(name = "Namespace")]
    pub namespace: Prop<String>,
}

/// An object within `AWS::LookoutMetrics::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricSet {
    /// `DimensionList`: a list; each text.
    #[formwork(name = "DimensionList")]
    pub dimension_list: Prop<Vec<String>>,
    /// `MetricList`, required: a list; each `Metric`.
    #[formwork(name = "MetricList", required)]
    pub metric_list: Prop<Vec<Metric>>,
    /// `MetricSetDescription`: text.
    #[formwork(name = "MetricSetDescription")]
    pub metric_set_description: Prop<String>,
    /// `MetricSetFrequency`: text.
    #[formwork(name = "MetricSetFrequency")]
    pub metric_set_frequency: Prop<String>,
    /// `MetricSetName`, required: text.
    #[formwork(name = "MetricSetName", required)]
    pub metric_set_name: Prop<String>,
    /// `MetricSource`, required: `MetricSource`.
    #[formwork(name = "MetricSource", required)]
    pub metric_source: Prop<MetricSource>,
    /// `Offset`: an integer.
    #[formwork(name = "Offset")]
    pub offset: Prop<i64>,
    /// `TimestampColumn`: `TimestampColumn`.
    #[formwork(name = "TimestampColumn")]
    pub timestamp_column: Prop<TimestampColumn>,
    /// `Timezone`: text.
    #[formwork(name = "Timezone")]
    pub timezone: Prop<String>,
}

/// An object within `AWS::LookoutMetrics::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricSource {
    /// `AppFlowConfig`: `AppFlowConfig`.
    #[formwork(name = "AppFlowConfig")]
    pub app_flow_config: Prop<AppFlowConfig>,
    /// `CloudwatchConfig`: `CloudwatchConfig`.
    #[formwork(name = "CloudwatchConfig")]
    pub cloudwatch_config: Prop<CloudwatchConfig>,
    /// `RDSSourceConfig`: `RdsSourceConfig`.
    #[formwork(name = "RDSSourceConfig")]
    pub rds_source_config: Prop<RdsSourceConfig>,
    /// `RedshiftSourceConfig`: `RedshiftSourceConfig`.
    #[formwork(name = "RedshiftSourceConfig")]
    pub redshift_source_config: Prop<RedshiftSourceConfig>,
    /// `S3SourceConfig`: `S3SourceConfig`.
    #[formwork(name = "S3SourceConfig")]
    pub s3_source_config: Prop<S3SourceConfig>,
}

/// An object within `AWS::LookoutMetrics::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct RdsSourceConfig {
    /// `DBInstanceIdentifier`, required: text.
    #[formwork(name = "DBInstanceIdentifier", required)]
    pub db_instance_identifier: Prop<String>,
    /// `DatabaseHost`, required: text.
    #[formwork(name = "DatabaseHost", required)]
    pub database_host: Prop<String>,
    /// `DatabaseName`, required: text.
    #[formwork(name = "DatabaseName", required)]
    pub database_name: Prop<String>,
    /// `DatabasePort`, required: an integer.
    #[formwork(name = "DatabasePort", required)]
    pub database_port: Prop<i64>,
    /// `RoleArn`, required: `RoleArn`.
    #[formwork(name = "RoleArn", required)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `SecretManagerArn`, required: an ARN.
    #[formwork(name = "SecretManagerArn", required)]
    pub secret_manager_arn: Prop<AnyArn>,
    /// `TableName`, required: text.
    #[formwork(name = "TableName", required)]
    pub table_name: Prop<String>,
    /// `VpcConfiguration`, required: `VpcConfiguration`.
    #[formwork(name = "VpcConfiguration", required)]
    pub vpc_configuration: Prop<VpcConfiguration>,
}

/// An object within `AWS::LookoutMetrics::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct RedshiftSourceConfig {
    /// `ClusterIdentifier`, required: text.
    #[formwork(name = "ClusterIdentifier", required)]
    pub cluster_identifier: Prop<String>,
    /// `DatabaseHost`, required: text.
    #[formwork(name = "DatabaseHost", required)]
    pub database_host: Prop<String>,
    /// `DatabaseName`, required: text.
    #[formwork(name = "DatabaseName", required)]
    pub database_name: Prop<String>,
    /// `DatabasePort`, required: an integer.
    #[formwork(name = "DatabasePort", required)]
    pub database_port: Prop<i64>,
    /// `RoleArn`, required: `RoleArn`.
    #[formwork(name = "RoleArn", required)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `SecretManagerArn`, required: an ARN.
    #[formwork(name = "SecretManagerArn", required)]
    pub secret_manager_arn: Prop<AnyArn>,
    /// `TableName`, required: text.
    #[formwork(name = "TableName", required)]
    pub table_name: Prop<String>,
    /// `VpcConfiguration`, required: `VpcConfiguration`.
    #[formwork(name = "VpcConfiguration", required)]
    pub vpc_configuration: Prop<VpcConfiguration>,
}

/// An object within `AWS::LookoutMetrics::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3SourceConfig {
    /// `FileFormatDescriptor`, required: `FileFormatDescriptor`.
    #[formwork(name = "FileFormatDescriptor", required)]
    pub file_format_descriptor: Prop<FileFormatDescriptor>,
    /// `HistoricalDataPathList`: a list; each text.
    #[formwork(name = "HistoricalDataPathList")]
    pub historical_data_path_list: Prop<Vec<String>>,
    /// `RoleArn`, required: `RoleArn`.
    #[formwork(name = "RoleArn", required)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `TemplatedPathList`: a list; each text.
    #[formwork(name = "TemplatedPathList")]
    pub templated_path_list: Prop<Vec<String>>,
}

/// An object within `AWS::LookoutMetrics::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct TimestampColumn {
    /// `ColumnFormat`: text.
    #[formwork(name = "ColumnFormat")]
    pub column_format: Prop<String>,
    /// `ColumnName`: text.
    #[formwork(name = "ColumnName")]
    pub column_name: Prop<String>,
}

/// An object within `AWS::LookoutMetrics::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcConfiguration {
    /// `SecurityGroupIdList`, required: a list; each `SecurityGroupId`.
    #[formwork(name = "SecurityGroupIdList", required)]
    pub security_group_id_list: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIdList`, required: a list; each `SubnetId`.
    #[formwork(name = "SubnetIdList", required)]
    pub subnet_id_list: Prop<Vec<accepts::SubnetId>>,
}
