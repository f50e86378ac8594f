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
    /// `AnomalyDetectorConfig`, required: `AnomalyDetectorConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lookoutmetrics-anomalydetector.html#cfn-lookoutmetrics-anomalydetector-anomalydetectorconfig)
    #[formwork(name = "AnomalyDetectorConfig", required)]
    pub anomaly_detector_config: Prop<AnomalyDetectorConfig>,
    /// `AnomalyDetectorDescription`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lookoutmetrics-anomalydetector.html#cfn-lookoutmetrics-anomalydetector-anomalydetectordescription)
    #[formwork(name = "AnomalyDetectorDescription")]
    pub anomaly_detector_description: Prop<String>,
    /// `AnomalyDetectorName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lookoutmetrics-anomalydetector.html#cfn-lookoutmetrics-anomalydetector-anomalydetectorname)
    #[formwork(name = "AnomalyDetectorName")]
    pub anomaly_detector_name: Prop<String>,
    /// `KmsKeyArn`: `KeyArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lookoutmetrics-anomalydetector.html#cfn-lookoutmetrics-anomalydetector-kmskeyarn)
    #[formwork(name = "KmsKeyArn")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `MetricSetList`, required: a list; each `MetricSet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lookoutmetrics-anomalydetector.html#cfn-lookoutmetrics-anomalydetector-metricsetlist)
    #[formwork(name = "MetricSetList", required)]
    pub metric_set_list: Prop<Vec<MetricSet>>,
}

/// An object within `AWS::LookoutMetrics::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct AnomalyDetectorConfig {
    /// `AnomalyDetectorFrequency`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-anomalydetectorconfig.html#cfn-lookoutmetrics-anomalydetector-anomalydetectorconfig-anomalydetectorfrequency)
    #[formwork(name = "AnomalyDetectorFrequency", required)]
    pub anomaly_detector_frequency: Prop<String>,
}

/// An object within `AWS::LookoutMetrics::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct AppFlowConfig {
    /// `FlowName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-appflowconfig.html#cfn-lookoutmetrics-anomalydetector-appflowconfig-flowname)
    #[formwork(name = "FlowName", required)]
    pub flow_name: Prop<String>,
    /// `RoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-appflowconfig.html#cfn-lookoutmetrics-anomalydetector-appflowconfig-rolearn)
    #[formwork(name = "RoleArn", required)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::LookoutMetrics::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudwatchConfig {
    /// `RoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-cloudwatchconfig.html#cfn-lookoutmetrics-anomalydetector-cloudwatchconfig-rolearn)
    #[formwork(name = "RoleArn", required)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::LookoutMetrics::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct CsvFormatDescriptor {
    /// `Charset`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-csvformatdescriptor.html#cfn-lookoutmetrics-anomalydetector-csvformatdescriptor-charset)
    #[formwork(name = "Charset")]
    pub charset: Prop<String>,
    /// `ContainsHeader`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-csvformatdescriptor.html#cfn-lookoutmetrics-anomalydetector-csvformatdescriptor-containsheader)
    #[formwork(name = "ContainsHeader")]
    pub contains_header: Prop<bool>,
    /// `Delimiter`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-csvformatdescriptor.html#cfn-lookoutmetrics-anomalydetector-csvformatdescriptor-delimiter)
    #[formwork(name = "Delimiter")]
    pub delimiter: Prop<String>,
    /// `FileCompression`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-csvformatdescriptor.html#cfn-lookoutmetrics-anomalydetector-csvformatdescriptor-filecompression)
    #[formwork(name = "FileCompression")]
    pub file_compression: Prop<String>,
    /// `HeaderList`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-csvformatdescriptor.html#cfn-lookoutmetrics-anomalydetector-csvformatdescriptor-headerlist)
    #[formwork(name = "HeaderList")]
    pub header_list: Prop<Vec<String>>,
    /// `QuoteSymbol`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-csvformatdescriptor.html#cfn-lookoutmetrics-anomalydetector-csvformatdescriptor-quotesymbol)
    #[formwork(name = "QuoteSymbol")]
    pub quote_symbol: Prop<String>,
}

/// An object within `AWS::LookoutMetrics::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct FileFormatDescriptor {
    /// `CsvFormatDescriptor`: `CsvFormatDescriptor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-fileformatdescriptor.html#cfn-lookoutmetrics-anomalydetector-fileformatdescriptor-csvformatdescriptor)
    #[formwork(name = "CsvFormatDescriptor")]
    pub csv_format_descriptor: Prop<CsvFormatDescriptor>,
    /// `JsonFormatDescriptor`: `JsonFormatDescriptor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-fileformatdescriptor.html#cfn-lookoutmetrics-anomalydetector-fileformatdescriptor-jsonformatdescriptor)
    #[formwork(name = "JsonFormatDescriptor")]
    pub json_format_descriptor: Prop<JsonFormatDescriptor>,
}

/// An object within `AWS::LookoutMetrics::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct JsonFormatDescriptor {
    /// `Charset`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-jsonformatdescriptor.html#cfn-lookoutmetrics-anomalydetector-jsonformatdescriptor-charset)
    #[formwork(name = "Charset")]
    pub charset: Prop<String>,
    /// `FileCompression`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-jsonformatdescriptor.html#cfn-lookoutmetrics-anomalydetector-jsonformatdescriptor-filecompression)
    #[formwork(name = "FileCompression")]
    pub file_compression: Prop<String>,
}

/// An object within `AWS::LookoutMetrics::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct Metric {
    /// `AggregationFunction`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-metric.html#cfn-lookoutmetrics-anomalydetector-metric-aggregationfunction)
    #[formwork(name = "AggregationFunction", required)]
    pub aggregation_function: Prop<String>,
    /// `MetricName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-metric.html#cfn-lookoutmetrics-anomalydetector-metric-metricname)
    #[formwork(name = "MetricName", required)]
    pub metric_name: Prop<String>,
    /// `Namespace`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-metric.html#cfn-lookoutmetrics-anomalydetector-metric-namespace)
    #[formwork(name = "Namespace")]
    pub namespace: Prop<String>,
}

/// An object within `AWS::LookoutMetrics::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricSet {
    /// `DimensionList`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-metricset.html#cfn-lookoutmetrics-anomalydetector-metricset-dimensionlist)
    #[formwork(name = "DimensionList")]
    pub dimension_list: Prop<Vec<String>>,
    /// `MetricList`, required: a list; each `Metric`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-metricset.html#cfn-lookoutmetrics-anomalydetector-metricset-metriclist)
    #[formwork(name = "MetricList", required)]
    pub metric_list: Prop<Vec<Metric>>,
    /// `MetricSetDescription`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-metricset.html#cfn-lookoutmetrics-anomalydetector-metricset-metricsetdescription)
    #[formwork(name = "MetricSetDescription")]
    pub metric_set_description: Prop<String>,
    /// `MetricSetFrequency`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-metricset.html#cfn-lookoutmetrics-anomalydetector-metricset-metricsetfrequency)
    #[formwork(name = "MetricSetFrequency")]
    pub metric_set_frequency: Prop<String>,
    /// `MetricSetName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-metricset.html#cfn-lookoutmetrics-anomalydetector-metricset-metricsetname)
    #[formwork(name = "MetricSetName", required)]
    pub metric_set_name: Prop<String>,
    /// `MetricSource`, required: `MetricSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-metricset.html#cfn-lookoutmetrics-anomalydetector-metricset-metricsource)
    #[formwork(name = "MetricSource", required)]
    pub metric_source: Prop<MetricSource>,
    /// `Offset`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-metricset.html#cfn-lookoutmetrics-anomalydetector-metricset-offset)
    #[formwork(name = "Offset")]
    pub offset: Prop<i64>,
    /// `TimestampColumn`: `TimestampColumn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-metricset.html#cfn-lookoutmetrics-anomalydetector-metricset-timestampcolumn)
    #[formwork(name = "TimestampColumn")]
    pub timestamp_column: Prop<TimestampColumn>,
    /// `Timezone`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-metricset.html#cfn-lookoutmetrics-anomalydetector-metricset-timezone)
    #[formwork(name = "Timezone")]
    pub timezone: Prop<String>,
}

/// An object within `AWS::LookoutMetrics::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricSource {
    /// `AppFlowConfig`: `AppFlowConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-metricsource.html#cfn-lookoutmetrics-anomalydetector-metricsource-appflowconfig)
    #[formwork(name = "AppFlowConfig")]
    pub app_flow_config: Prop<AppFlowConfig>,
    /// `CloudwatchConfig`: `CloudwatchConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-metricsource.html#cfn-lookoutmetrics-anomalydetector-metricsource-cloudwatchconfig)
    #[formwork(name = "CloudwatchConfig")]
    pub cloudwatch_config: Prop<CloudwatchConfig>,
    /// `RDSSourceConfig`: `RdsSourceConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-metricsource.html#cfn-lookoutmetrics-anomalydetector-metricsource-rdssourceconfig)
    #[formwork(name = "RDSSourceConfig")]
    pub rds_source_config: Prop<RdsSourceConfig>,
    /// `RedshiftSourceConfig`: `RedshiftSourceConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-metricsource.html#cfn-lookoutmetrics-anomalydetector-metricsource-redshiftsourceconfig)
    #[formwork(name = "RedshiftSourceConfig")]
    pub redshift_source_config: Prop<RedshiftSourceConfig>,
    /// `S3SourceConfig`: `S3SourceConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-metricsource.html#cfn-lookoutmetrics-anomalydetector-metricsource-s3sourceconfig)
    #[formwork(name = "S3SourceConfig")]
    pub s3_source_config: Prop<S3SourceConfig>,
}

/// An object within `AWS::LookoutMetrics::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct RdsSourceConfig {
    /// `DBInstanceIdentifier`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-rdssourceconfig.html#cfn-lookoutmetrics-anomalydetector-rdssourceconfig-dbinstanceidentifier)
    #[formwork(name = "DBInstanceIdentifier", required)]
    pub db_instance_identifier: Prop<String>,
    /// `DatabaseHost`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-rdssourceconfig.html#cfn-lookoutmetrics-anomalydetector-rdssourceconfig-databasehost)
    #[formwork(name = "DatabaseHost", required)]
    pub database_host: Prop<String>,
    /// `DatabaseName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-rdssourceconfig.html#cfn-lookoutmetrics-anomalydetector-rdssourceconfig-databasename)
    #[formwork(name = "DatabaseName", required)]
    pub database_name: Prop<String>,
    /// `DatabasePort`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-rdssourceconfig.html#cfn-lookoutmetrics-anomalydetector-rdssourceconfig-databaseport)
    #[formwork(name = "DatabasePort", required)]
    pub database_port: Prop<i64>,
    /// `RoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-rdssourceconfig.html#cfn-lookoutmetrics-anomalydetector-rdssourceconfig-rolearn)
    #[formwork(name = "RoleArn", required)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `SecretManagerArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-rdssourceconfig.html#cfn-lookoutmetrics-anomalydetector-rdssourceconfig-secretmanagerarn)
    #[formwork(name = "SecretManagerArn", required)]
    pub secret_manager_arn: Prop<AnyArn>,
    /// `TableName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-rdssourceconfig.html#cfn-lookoutmetrics-anomalydetector-rdssourceconfig-tablename)
    #[formwork(name = "TableName", required)]
    pub table_name: Prop<String>,
    /// `VpcConfiguration`, required: `VpcConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-rdssourceconfig.html#cfn-lookoutmetrics-anomalydetector-rdssourceconfig-vpcconfiguration)
    #[formwork(name = "VpcConfiguration", required)]
    pub vpc_configuration: Prop<VpcConfiguration>,
}

/// An object within `AWS::LookoutMetrics::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct RedshiftSourceConfig {
    /// `ClusterIdentifier`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-redshiftsourceconfig.html#cfn-lookoutmetrics-anomalydetector-redshiftsourceconfig-clusteridentifier)
    #[formwork(name = "ClusterIdentifier", required)]
    pub cluster_identifier: Prop<String>,
    /// `DatabaseHost`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-redshiftsourceconfig.html#cfn-lookoutmetrics-anomalydetector-redshiftsourceconfig-databasehost)
    #[formwork(name = "DatabaseHost", required)]
    pub database_host: Prop<String>,
    /// `DatabaseName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-redshiftsourceconfig.html#cfn-lookoutmetrics-anomalydetector-redshiftsourceconfig-databasename)
    #[formwork(name = "DatabaseName", required)]
    pub database_name: Prop<String>,
    /// `DatabasePort`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-redshiftsourceconfig.html#cfn-lookoutmetrics-anomalydetector-redshiftsourceconfig-databaseport)
    #[formwork(name = "DatabasePort", required)]
    pub database_port: Prop<i64>,
    /// `RoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-redshiftsourceconfig.html#cfn-lookoutmetrics-anomalydetector-redshiftsourceconfig-rolearn)
    #[formwork(name = "RoleArn", required)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `SecretManagerArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-redshiftsourceconfig.html#cfn-lookoutmetrics-anomalydetector-redshiftsourceconfig-secretmanagerarn)
    #[formwork(name = "SecretManagerArn", required)]
    pub secret_manager_arn: Prop<AnyArn>,
    /// `TableName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-redshiftsourceconfig.html#cfn-lookoutmetrics-anomalydetector-redshiftsourceconfig-tablename)
    #[formwork(name = "TableName", required)]
    pub table_name: Prop<String>,
    /// `VpcConfiguration`, required: `VpcConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-redshiftsourceconfig.html#cfn-lookoutmetrics-anomalydetector-redshiftsourceconfig-vpcconfiguration)
    #[formwork(name = "VpcConfiguration", required)]
    pub vpc_configuration: Prop<VpcConfiguration>,
}

/// An object within `AWS::LookoutMetrics::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3SourceConfig {
    /// `FileFormatDescriptor`, required: `FileFormatDescriptor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-s3sourceconfig.html#cfn-lookoutmetrics-anomalydetector-s3sourceconfig-fileformatdescriptor)
    #[formwork(name = "FileFormatDescriptor", required)]
    pub file_format_descriptor: Prop<FileFormatDescriptor>,
    /// `HistoricalDataPathList`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-s3sourceconfig.html#cfn-lookoutmetrics-anomalydetector-s3sourceconfig-historicaldatapathlist)
    #[formwork(name = "HistoricalDataPathList")]
    pub historical_data_path_list: Prop<Vec<String>>,
    /// `RoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-s3sourceconfig.html#cfn-lookoutmetrics-anomalydetector-s3sourceconfig-rolearn)
    #[formwork(name = "RoleArn", required)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `TemplatedPathList`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-s3sourceconfig.html#cfn-lookoutmetrics-anomalydetector-s3sourceconfig-templatedpathlist)
    #[formwork(name = "TemplatedPathList")]
    pub templated_path_list: Prop<Vec<String>>,
}

/// An object within `AWS::LookoutMetrics::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct TimestampColumn {
    /// `ColumnFormat`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-timestampcolumn.html#cfn-lookoutmetrics-anomalydetector-timestampcolumn-columnformat)
    #[formwork(name = "ColumnFormat")]
    pub column_format: Prop<String>,
    /// `ColumnName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-timestampcolumn.html#cfn-lookoutmetrics-anomalydetector-timestampcolumn-columnname)
    #[formwork(name = "ColumnName")]
    pub column_name: Prop<String>,
}

/// An object within `AWS::LookoutMetrics::AnomalyDetector`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcConfiguration {
    /// `SecurityGroupIdList`, required: a list; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-vpcconfiguration.html#cfn-lookoutmetrics-anomalydetector-vpcconfiguration-securitygroupidlist)
    #[formwork(name = "SecurityGroupIdList", required)]
    pub security_group_id_list: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIdList`, required: a list; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lookoutmetrics-anomalydetector-vpcconfiguration.html#cfn-lookoutmetrics-anomalydetector-vpcconfiguration-subnetidlist)
    #[formwork(name = "SubnetIdList", required)]
    pub subnet_id_list: Prop<Vec<accepts::SubnetId>>,
}
