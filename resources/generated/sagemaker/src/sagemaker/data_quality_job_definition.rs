// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::DataQualityJobDefinition` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;
pub use super::cluster::VpcConfig;
pub use super::cluster::VpcConfigBuilder;

/// `AWS::SageMaker::DataQualityJobDefinition`.
///
/// `Ref` gives its `JobDefinitionArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-dataqualityjobdefinition.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::DataQualityJobDefinition", reference = kinds::OtherArn)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    job_definition_arn: kinds::OtherArn = "JobDefinitionArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("JobDefinitionArn"), physical_name("JobDefinitionName"),
    create_only(
        "DataQualityAppSpecification", "DataQualityBaselineConfig", "DataQualityJobInput",
        "DataQualityJobOutputConfig", "EndpointName", "JobDefinitionName", "JobResources", "NetworkConfig",
        "RoleArn", "StoppingCondition", "Tags",
    ),
    write_only("EndpointName"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("sagemaker:DescribeDataQualityJobDefinition", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct DataQualityJobDefinition {
    /// `DataQualityAppSpecification`, required: `DataQualityAppSpecification`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-dataqualityjobdefinition.html#cfn-sagemaker-dataqualityjobdefinition-dataqualityappspecification)
    #[formwork(name = "DataQualityAppSpecification", required)]
    pub data_quality_app_specification: Prop<DataQualityAppSpecification>,
    /// `DataQualityBaselineConfig`: `DataQualityBaselineConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-dataqualityjobdefinition.html#cfn-sagemaker-dataqualityjobdefinition-dataqualitybaselineconfig)
    #[formwork(name = "DataQualityBaselineConfig")]
    pub data_quality_baseline_config: Prop<DataQualityBaselineConfig>,
    /// `DataQualityJobInput`, required: `DataQualityJobInput`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-dataqualityjobdefinition.html#cfn-sagemaker-dataqualityjobdefinition-dataqualityjobinput)
    #[formwork(name = "DataQualityJobInput", required)]
    pub data_quality_job_input: Prop<DataQualityJobInput>,
    /// `DataQualityJobOutputConfig`, required: `MonitoringOutputConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-dataqualityjobdefinition.html#cfn-sagemaker-dataqualityjobdefinition-dataqualityjoboutputconfig)
    #[formwork(name = "DataQualityJobOutputConfig", required)]
    pub data_quality_job_output_config: Prop<MonitoringOutputConfig>,
    /// `EndpointName`: text, at most 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-dataqualityjobdefinition.html#cfn-sagemaker-dataqualityjobdefinition-endpointname)
    #[formwork(name = "EndpointName", max_length = 63, pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*")]
    pub endpoint_name: Prop<String>,
    /// `JobDefinitionName`: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-dataqualityjobdefinition.html#cfn-sagemaker-dataqualityjobdefinition-jobdefinitionname)
    #[formwork(
        name = "JobDefinitionName", min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub job_definition_name: Prop<String>,
    /// `JobResources`, required: `MonitoringResources`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-dataqualityjobdefinition.html#cfn-sagemaker-dataqualityjobdefinition-jobresources)
    #[formwork(name = "JobResources", required)]
    pub job_resources: Prop<MonitoringResources>,
    /// `NetworkConfig`: `NetworkConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-dataqualityjobdefinition.html#cfn-sagemaker-dataqualityjobdefinition-networkconfig)
    #[formwork(name = "NetworkConfig")]
    pub network_config: Prop<NetworkConfig>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-dataqualityjobdefinition.html#cfn-sagemaker-dataqualityjobdefinition-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `StoppingCondition`: `StoppingCondition`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-dataqualityjobdefinition.html#cfn-sagemaker-dataqualityjobdefinition-stoppingcondition)
    #[formwork(name = "StoppingCondition")]
    pub stopping_condition: Prop<StoppingCondition>,
    /// `Tags`: a list, at most 50 items; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-dataqualityjobdefinition.html#cfn-sagemaker-dataqualityjobdefinition-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SageMaker::DataQualityJobDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BatchTransformInput {
    /// `DataCapturedDestinationS3Uri`, required: text, at most 512 characters, matching `^(https|s3)://([^/]+)/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-batchtransforminput.html#cfn-sagemaker-dataqualityjobdefinition-batchtransforminput-datacaptureddestinations3uri)
    #[formwork(
        name = "DataCapturedDestinationS3Uri", required, max_length = 512,
        pattern = "^(https|s3)://([^/]+)/?(.*)$",
    )]
    pub data_captured_destination_s3_uri: Prop<String>,
    /// `DatasetFormat`, required: `DatasetFormat`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-batchtransforminput.html#cfn-sagemaker-dataqualityjobdefinition-batchtransforminput-datasetformat)
    #[formwork(name = "DatasetFormat", required)]
    pub dataset_format: Prop<DatasetFormat>,
    /// `ExcludeFeaturesAttribute`: text, at most 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-batchtransforminput.html#cfn-sagemaker-dataqualityjobdefinition-batchtransforminput-excludefeaturesattribute)
    #[formwork(name = "ExcludeFeaturesAttribute", max_length = 100)]
    pub exclude_features_attribute: Prop<String>,
    /// `LocalPath`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-batchtransforminput.html#cfn-sagemaker-dataqualityjobdefinition-batchtransforminput-localpath)
    #[formwork(name = "LocalPath", required, max_length = 256)]
    pub local_path: Prop<String>,
    /// `S3DataDistributionType`: `S3DataDistributionType`. Variants: `FullyReplicated`, `ShardedByS3Key`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-batchtransforminput.html#cfn-sagemaker-dataqualityjobdefinition-batchtransforminput-s3datadistributiontype)
    #[formwork(name = "S3DataDistributionType")]
    pub s3_data_distribution_type: Prop<S3DataDistributionType>,
    /// `S3InputMode`: `S3InputMode`. Variants: `Pipe`, `File`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-batchtransforminput.html#cfn-sagemaker-dataqualityjobdefinition-batchtransforminput-s3inputmode)
    #[formwork(name = "S3InputMode")]
    pub s3_input_mode: Prop<S3InputMode>,
}

/// An object within `AWS::SageMaker::DataQualityJobDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ClusterConfig {
    /// `InstanceCount`, required: an integer, 1 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-clusterconfig.html#cfn-sagemaker-dataqualityjobdefinition-clusterconfig-instancecount)
    #[formwork(name = "InstanceCount", required, min = 1, max = 100)]
    pub instance_count: Prop<i64>,
    /// `InstanceType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-clusterconfig.html#cfn-sagemaker-dataqualityjobdefinition-clusterconfig-instancetype)
    #[formwork(name = "InstanceType", required)]
    pub instance_type: Prop<String>,
    /// `VolumeKmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, at most 2048 characters, matching `^[a-zA-Z0-9:/_-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-clusterconfig.html#cfn-sagemaker-dataqualityjobdefinition-clusterconfig-volumekmskeyid)
    #[formwork(name = "VolumeKmsKeyId", max_length = 2048, pattern = "^[a-zA-Z0-9:/_-]*$")]
    pub volume_kms_key_id: Prop<accepts::KmsKey>,
    /// `VolumeSizeInGB`, required: an integer, 1 to 16384, in GB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-clusterconfig.html#cfn-sagemaker-dataqualityjobdefinition-clusterconfig-volumesizeingb)
    #[formwork(name = "VolumeSizeInGB", required, min = 1, max = 16384)]
    pub volume_size_in_gb: Prop<i64>,
}

/// An object within `AWS::SageMaker::DataQualityJobDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ConstraintsResource {
    /// `S3Uri`: text, at most 1024 characters, matching `^(https|s3)://([^/]+)/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-constraintsresource.html#cfn-sagemaker-dataqualityjobdefinition-constraintsresource-s3uri)
    #[formwork(name = "S3Uri", max_length = 1024, pattern = "^(https|s3)://([^/]+)/?(.*)$")]
    pub s3_uri: Prop<String>,
}

/// An object within `AWS::SageMaker::DataQualityJobDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Csv {
    /// `Header`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-csv.html#cfn-sagemaker-dataqualityjobdefinition-csv-header)
    #[formwork(name = "Header")]
    pub header: Prop<bool>,
}

/// An object within `AWS::SageMaker::DataQualityJobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataQualityAppSpecification {
    /// `ContainerArguments`: a list, 1 to 50 items; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-dataqualityappspecification.html#cfn-sagemaker-dataqualityjobdefinition-dataqualityappspecification-containerarguments)
    #[formwork(
        name = "ContainerArguments", min_items = 1, max_items = 50,
        items(min_length = 1, max_length = 256),
    )]
    pub container_arguments: Prop<Vec<String>>,
    /// `ContainerEntrypoint`: a list, 1 to 100 items; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-dataqualityappspecification.html#cfn-sagemaker-dataqualityjobdefinition-dataqualityappspecification-containerentrypoint)
    #[formwork(
        name = "ContainerEntrypoint", min_items = 1, max_items = 100,
        items(min_length = 1, max_length = 256),
    )]
    pub container_entrypoint: Prop<Vec<String>>,
    /// `Environment`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-dataqualityappspecification.html#cfn-sagemaker-dataqualityjobdefinition-dataqualityappspecification-environment)
    #[formwork(name = "Environment")]
    pub environment: Prop<Map<String>>,
    /// `ImageUri`, required: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-dataqualityappspecification.html#cfn-sagemaker-dataqualityjobdefinition-dataqualityappspecification-imageuri)
    #[formwork(name = "ImageUri", required, max_length = 255)]
    pub image_uri: Prop<String>,
    /// `PostAnalyticsProcessorSourceUri`: text, at most 1024 characters, matching `^(https|s3)://([^/]+)/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-dataqualityappspecification.html#cfn-sagemaker-dataqualityjobdefinition-dataqualityappspecification-postanalyticsprocessorsourceuri)
    #[formwork(
        name = "PostAnalyticsProcessorSourceUri", max_length = 1024,
        pattern = "^(https|s3)://([^/]+)/?(.*)$",
    )]
    pub post_analytics_processor_source_uri: Prop<String>,
    /// `RecordPreprocessorSourceUri`: text, at most 1024 characters, matching `^(https|s3)://([^/]+)/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-dataqualityappspecification.html#cfn-sagemaker-dataqualityjobdefinition-dataqualityappspecification-recordpreprocessorsourceuri)
    #[formwork(
        name = "RecordPreprocessorSourceUri", max_length = 1024,
        pattern = "^(https|s3)://([^/]+)/?(.*)$",
    )]
    pub record_preprocessor_source_uri: Prop<String>,
}

/// An object within `AWS::SageMaker::DataQualityJobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataQualityBaselineConfig {
    /// `BaseliningJobName`: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-dataqualitybaselineconfig.html#cfn-sagemaker-dataqualityjobdefinition-dataqualitybaselineconfig-baseliningjobname)
    #[formwork(
        name = "BaseliningJobName", min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub baselining_job_name: Prop<String>,
    /// `ConstraintsResource`: `ConstraintsResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-dataqualitybaselineconfig.html#cfn-sagemaker-dataqualityjobdefinition-dataqualitybaselineconfig-constraintsresource)
    #[formwork(name = "ConstraintsResource")]
    pub constraints_resource: Prop<ConstraintsResource>,
    /// `StatisticsResource`: `StatisticsResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-dataqualitybaselineconfig.html#cfn-sagemaker-dataqualityjobdefinition-dataqualitybaselineconfig-statisticsresource)
    #[formwork(name = "StatisticsResource")]
    pub statistics_resource: Prop<StatisticsResource>,
}

/// An object within `AWS::SageMaker::DataQualityJobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataQualityJobInput {
    /// `BatchTransformInput`: `BatchTransformInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-dataqualityjobinput.html#cfn-sagemaker-dataqualityjobdefinition-dataqualityjobinput-batchtransforminput)
    #[formwork(name = "BatchTransformInput")]
    pub batch_transform_input: Prop<BatchTransformInput>,
    /// `EndpointInput`: `EndpointInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-dataqualityjobinput.html#cfn-sagemaker-dataqualityjobdefinition-dataqualityjobinput-endpointinput)
    #[formwork(name = "EndpointInput")]
    pub endpoint_input: Prop<EndpointInput>,
}

/// An object within `AWS::SageMaker::DataQualityJobDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DatasetFormat {
    /// `Csv`: `Csv`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-datasetformat.html#cfn-sagemaker-dataqualityjobdefinition-datasetformat-csv)
    #[formwork(name = "Csv")]
    pub csv: Prop<Csv>,
    /// `Json`: `Json`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-datasetformat.html#cfn-sagemaker-dataqualityjobdefinition-datasetformat-json)
    #[formwork(name = "Json")]
    pub json: Prop<Json>,
    /// `Parquet`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-datasetformat.html#cfn-sagemaker-dataqualityjobdefinition-datasetformat-parquet)
    #[formwork(name = "Parquet")]
    pub parquet: Prop<bool>,
}

/// An object within `AWS::SageMaker::DataQualityJobDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct EndpointInput {
    /// `EndpointName`, required: text, at most 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-endpointinput.html#cfn-sagemaker-dataqualityjobdefinition-endpointinput-endpointname)
    #[formwork(name = "EndpointName", required, max_length = 63, pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*")]
    pub endpoint_name: Prop<String>,
    /// `ExcludeFeaturesAttribute`: text, at most 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-endpointinput.html#cfn-sagemaker-dataqualityjobdefinition-endpointinput-excludefeaturesattribute)
    #[formwork(name = "ExcludeFeaturesAttribute", max_length = 100)]
    pub exclude_features_attribute: Prop<String>,
    /// `LocalPath`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-endpointinput.html#cfn-sagemaker-dataqualityjobdefinition-endpointinput-localpath)
    #[formwork(name = "LocalPath", required, max_length = 256)]
    pub local_path: Prop<String>,
    /// `S3DataDistributionType`: `S3DataDistributionType`. Variants: `FullyReplicated`, `ShardedByS3Key`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-endpointinput.html#cfn-sagemaker-dataqualityjobdefinition-endpointinput-s3datadistributiontype)
    #[formwork(name = "S3DataDistributionType")]
    pub s3_data_distribution_type: Prop<S3DataDistributionType>,
    /// `S3InputMode`: `S3InputMode`. Variants: `Pipe`, `File`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-endpointinput.html#cfn-sagemaker-dataqualityjobdefinition-endpointinput-s3inputmode)
    #[formwork(name = "S3InputMode")]
    pub s3_input_mode: Prop<S3InputMode>,
}

/// An object within `AWS::SageMaker::DataQualityJobDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Json {
    /// `Line`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-json.html#cfn-sagemaker-dataqualityjobdefinition-json-line)
    #[formwork(name = "Line")]
    pub line: Prop<bool>,
}

/// An object within `AWS::SageMaker::DataQualityJobDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct MonitoringOutput {
    /// `S3Output`, required: `S3Output`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-monitoringoutput.html#cfn-sagemaker-dataqualityjobdefinition-monitoringoutput-s3output)
    #[formwork(name = "S3Output", required)]
    pub s3_output: Prop<S3Output>,
}

/// An object within `AWS::SageMaker::DataQualityJobDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct MonitoringOutputConfig {
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-monitoringoutputconfig.html#cfn-sagemaker-dataqualityjobdefinition-monitoringoutputconfig-kmskeyid)
    #[formwork(name = "KmsKeyId", max_length = 2048)]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `MonitoringOutputs`, required: a list, exactly 1 item; each `MonitoringOutput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-monitoringoutputconfig.html#cfn-sagemaker-dataqualityjobdefinition-monitoringoutputconfig-monitoringoutputs)
    #[formwork(name = "MonitoringOutputs", required, min_items = 1, max_items = 1)]
    pub monitoring_outputs: Prop<Vec<MonitoringOutput>>,
}

/// An object within `AWS::SageMaker::DataQualityJobDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct MonitoringResources {
    /// `ClusterConfig`, required: `ClusterConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-monitoringresources.html#cfn-sagemaker-dataqualityjobdefinition-monitoringresources-clusterconfig)
    #[formwork(name = "ClusterConfig", required)]
    pub cluster_config: Prop<ClusterConfig>,
}

/// An object within `AWS::SageMaker::DataQualityJobDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NetworkConfig {
    /// `EnableInterContainerTrafficEncryption`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-networkconfig.html#cfn-sagemaker-dataqualityjobdefinition-networkconfig-enableintercontainertrafficencryption)
    #[formwork(name = "EnableInterContainerTrafficEncryption")]
    pub enable_inter_container_traffic_encryption: Prop<bool>,
    /// `EnableNetworkIsolation`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-networkconfig.html#cfn-sagemaker-dataqualityjobdefinition-networkconfig-enablenetworkisolation)
    #[formwork(name = "EnableNetworkIsolation")]
    pub enable_network_isolation: Prop<bool>,
    /// `VpcConfig`: `VpcConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-networkconfig.html#cfn-sagemaker-dataqualityjobdefinition-networkconfig-vpcconfig)
    #[formwork(name = "VpcConfig")]
    pub vpc_config: Prop<VpcConfig>,
}

/// The listed values of some text within `AWS::SageMaker::DataQualityJobDefinition` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum S3DataDistributionType {
    /// `FullyReplicated`
    #[formwork(name = "FullyReplicated")]
    FullyReplicated,
    /// `ShardedByS3Key`
    #[formwork(name = "ShardedByS3Key")]
    ShardedByS3Key,
}

/// The listed values of some text within `AWS::SageMaker::DataQualityJobDefinition` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum S3InputMode {
    /// `Pipe`
    #[formwork(name = "Pipe")]
    Pipe,
    /// `File`
    #[formwork(name = "File")]
    File,
}

/// An object within `AWS::SageMaker::DataQualityJobDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Output {
    /// `LocalPath`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-s3output.html#cfn-sagemaker-dataqualityjobdefinition-s3output-localpath)
    #[formwork(name = "LocalPath", required, max_length = 256)]
    pub local_path: Prop<String>,
    /// `S3UploadMode`: `S3UploadMode`. Variants: `Continuous`, `EndOfJob`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-s3output.html#cfn-sagemaker-dataqualityjobdefinition-s3output-s3uploadmode)
    #[formwork(name = "S3UploadMode")]
    pub s3_upload_mode: Prop<S3UploadMode>,
    /// `S3Uri`, required: text, at most 512 characters, matching `^(https|s3)://([^/]+)/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-s3output.html#cfn-sagemaker-dataqualityjobdefinition-s3output-s3uri)
    #[formwork(name = "S3Uri", required, max_length = 512, pattern = "^(https|s3)://([^/]+)/?(.*)$")]
    pub s3_uri: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::DataQualityJobDefinition` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum S3UploadMode {
    /// `Continuous`
    #[formwork(name = "Continuous")]
    Continuous,
    /// `EndOfJob`
    #[formwork(name = "EndOfJob")]
    EndOfJob,
}

/// An object within `AWS::SageMaker::DataQualityJobDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct StatisticsResource {
    /// `S3Uri`: text, at most 1024 characters, matching `^(https|s3)://([^/]+)/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-statisticsresource.html#cfn-sagemaker-dataqualityjobdefinition-statisticsresource-s3uri)
    #[formwork(name = "S3Uri", max_length = 1024, pattern = "^(https|s3)://([^/]+)/?(.*)$")]
    pub s3_uri: Prop<String>,
}

/// An object within `AWS::SageMaker::DataQualityJobDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct StoppingCondition {
    /// `MaxRuntimeInSeconds`, required: an integer, 1 to 86400, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-dataqualityjobdefinition-stoppingcondition.html#cfn-sagemaker-dataqualityjobdefinition-stoppingcondition-maxruntimeinseconds)
    #[formwork(name = "MaxRuntimeInSeconds", required, min = 1, max = 86400)]
    pub max_runtime_in_seconds: Prop<i64>,
}
