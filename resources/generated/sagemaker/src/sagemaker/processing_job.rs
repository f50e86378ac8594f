// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::ProcessingJob` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::data_quality_job_definition::S3DataDistributionType;
pub use super::data_quality_job_definition::S3UploadMode;

/// `AWS::SageMaker::ProcessingJob`.
///
/// `Ref` gives its `ProcessingJobArn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-processingjob.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::ProcessingJob", reference = kinds::SageMakerProcessingJobArn)]
#[formwork(attributes(
    auto_ml_job_arn: String = "AutoMLJobArn",
    creation_time: String = "CreationTime",
    exit_message: String = "ExitMessage",
    failure_reason: String = "FailureReason",
    last_modified_time: String = "LastModifiedTime",
    monitoring_schedule_arn: String = "MonitoringScheduleArn",
    processing_end_time: String = "ProcessingEndTime",
    processing_job_arn: kinds::SageMakerProcessingJobArn = "ProcessingJobArn",
    processing_job_status: String = "ProcessingJobStatus",
    processing_start_time: String = "ProcessingStartTime",
    training_job_arn: String = "TrainingJobArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::SageMakerProcessingJobArn = Ref,
    accepts::SageMakerProcessingJobArn = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("ProcessingJobArn"),
    physical_name("ProcessingJobName"),
    create_only(
        "AppSpecification", "Environment", "ExperimentConfig", "NetworkConfig", "ProcessingInputs",
        "ProcessingJobName", "ProcessingOutputConfig", "ProcessingResources", "RoleArn",
        "StoppingCondition", "Tags",
    ),
    read_permissions("sagemaker:DescribeProcessingJob", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct ProcessingJob {
    /// `AppSpecification`, required: `AppSpecification`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-processingjob.html#cfn-sagemaker-processingjob-appspecification)
    #[formwork(name = "AppSpecification", required)]
    pub app_specification: Prop<AppSpecification>,
    /// `Environment`: a map, keys matching `^[a-zA-Z_][a-zA-Z0-9_]{0,255}$`; each text, at most 256 characters, matching `[\S\s]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-processingjob.html#cfn-sagemaker-processingjob-environment)
    #[formwork(
        name = "Environment", key_pattern = "^[a-zA-Z_][a-zA-Z0-9_]{0,255}$",
        items(max_length = 256, pattern = r"[\S\s]*"),
    )]
    pub environment: Prop<Map<String>>,
    /// `ExperimentConfig`: `ExperimentConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-processingjob.html#cfn-sagemaker-processingjob-experimentconfig)
    #[formwork(name = "ExperimentConfig")]
    pub experiment_config: Prop<ExperimentConfig>,
    /// `NetworkConfig`: `NetworkConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-processingjob.html#cfn-sagemaker-processingjob-networkconfig)
    #[formwork(name = "NetworkConfig")]
    pub network_config: Prop<NetworkConfig>,
    /// `ProcessingInputs`: a list, at most 10 items; each `ProcessingInputsObject`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-processingjob.html#cfn-sagemaker-processingjob-processinginputs)
    #[formwork(name = "ProcessingInputs", max_items = 10)]
    pub processing_inputs: Prop<Vec<ProcessingInputsObject>>,
    /// `ProcessingJobName`: text, 1 to 63 characters, matching `[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-processingjob.html#cfn-sagemaker-processingjob-processingjobname)
    #[formwork(
        name = "ProcessingJobName", min_length = 1, max_length = 63,
        pattern = "[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}",
    )]
    pub processing_job_name: Prop<String>,
    /// `ProcessingOutputConfig`: `ProcessingOutputConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-processingjob.html#cfn-sagemaker-processingjob-processingoutputconfig)
    #[formwork(name = "ProcessingOutputConfig")]
    pub processing_output_config: Prop<ProcessingOutputConfig>,
    /// `ProcessingResources`, required: `ProcessingResources`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-processingjob.html#cfn-sagemaker-processingjob-processingresources)
    #[formwork(name = "ProcessingResources", required)]
    pub processing_resources: Prop<ProcessingResources>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-processingjob.html#cfn-sagemaker-processingjob-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 20, max_length = 2048,
        pattern = r"arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `StoppingCondition`: `StoppingCondition`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-processingjob.html#cfn-sagemaker-processingjob-stoppingcondition)
    #[formwork(name = "StoppingCondition")]
    pub stopping_condition: Prop<StoppingCondition>,
    /// `Tags`: a list, at most 50 items; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-processingjob.html#cfn-sagemaker-processingjob-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SageMaker::ProcessingJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct AppSpecification {
    /// `ContainerArguments`: a list, at most 100 items; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-appspecification.html#cfn-sagemaker-processingjob-appspecification-containerarguments)
    #[formwork(name = "ContainerArguments", max_items = 100, items(max_length = 256))]
    pub container_arguments: Prop<Vec<String>>,
    /// `ContainerEntrypoint`: a list, at most 100 items; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-appspecification.html#cfn-sagemaker-processingjob-appspecification-containerentrypoint)
    #[formwork(name = "ContainerEntrypoint", max_items = 100, items(max_length = 256))]
    pub container_entrypoint: Prop<Vec<String>>,
    /// `ImageUri`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-appspecification.html#cfn-sagemaker-processingjob-appspecification-imageuri)
    #[formwork(name = "ImageUri", required, max_length = 256)]
    pub image_uri: Prop<String>,
}

/// An object within `AWS::SageMaker::ProcessingJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct AthenaDatasetDefinition {
    /// `Catalog`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-athenadatasetdefinition.html#cfn-sagemaker-processingjob-athenadatasetdefinition-catalog)
    #[formwork(name = "Catalog", required, min_length = 1, max_length = 256)]
    pub catalog: Prop<String>,
    /// `Database`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-athenadatasetdefinition.html#cfn-sagemaker-processingjob-athenadatasetdefinition-database)
    #[formwork(name = "Database", required, min_length = 1, max_length = 255)]
    pub database: Prop<String>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, at most 2048 characters, matching `[a-zA-Z0-9:/_-]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-athenadatasetdefinition.html#cfn-sagemaker-processingjob-athenadatasetdefinition-kmskeyid)
    #[formwork(name = "KmsKeyId", max_length = 2048, pattern = "[a-zA-Z0-9:/_-]*")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `OutputCompression`: `OutputCompression`. Variants: `Gzip`, `Snappy`, `Zlib`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-athenadatasetdefinition.html#cfn-sagemaker-processingjob-athenadatasetdefinition-outputcompression)
    #[formwork(name = "OutputCompression")]
    pub output_compression: Prop<OutputCompression>,
    /// `OutputFormat`, required: `OutputFormat`. Variants: `Parquet`, `Avro`, `Orc`, `Json`, `Textfile`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-athenadatasetdefinition.html#cfn-sagemaker-processingjob-athenadatasetdefinition-outputformat)
    #[formwork(name = "OutputFormat", required)]
    pub output_format: Prop<OutputFormat>,
    /// `OutputS3Uri`, required: text, at most 1024 characters, matching `(https|s3)://([^/]+)/?(.*)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-athenadatasetdefinition.html#cfn-sagemaker-processingjob-athenadatasetdefinition-outputs3uri)
    #[formwork(name = "OutputS3Uri", required, max_length = 1024, pattern = "(https|s3)://([^/]+)/?(.*)")]
    pub output_s3_uri: Prop<String>,
    /// `QueryString`, required: text, 1 to 4096 characters, matching `[\s\S]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-athenadatasetdefinition.html#cfn-sagemaker-processingjob-athenadatasetdefinition-querystring)
    #[formwork(name = "QueryString", required, min_length = 1, max_length = 4096, pattern = r"[\s\S]+")]
    pub query_string: Prop<String>,
    /// `WorkGroup`: text, 1 to 128 characters, matching `[a-zA-Z0-9._-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-athenadatasetdefinition.html#cfn-sagemaker-processingjob-athenadatasetdefinition-workgroup)
    #[formwork(name = "WorkGroup", min_length = 1, max_length = 128, pattern = "[a-zA-Z0-9._-]+")]
    pub work_group: Prop<String>,
}

/// An object within `AWS::SageMaker::ProcessingJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClusterConfig {
    /// `InstanceCount`, required: an integer, 1 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-clusterconfig.html#cfn-sagemaker-processingjob-clusterconfig-instancecount)
    #[formwork(name = "InstanceCount", required, min = 1, max = 100)]
    pub instance_count: Prop<i64>,
    /// `InstanceType`, required: `InstanceType`. Variants: `MlT3Medium`, `MlT3Large`, `MlT3Xlarge`, `MlT3_2xlarge`, `MlM4Xlarge`, `MlM4_2xlarge`, `MlM4_4xlarge`, `MlM4_10xlarge`, `MlM4_16xlarge`, `MlC4Xlarge`, `MlC4_2xlarge`, `MlC4_4xlarge` and 102 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-clusterconfig.html#cfn-sagemaker-processingjob-clusterconfig-instancetype)
    #[formwork(name = "InstanceType", required)]
    pub instance_type: Prop<InstanceType>,
    /// `VolumeKmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, at most 2048 characters, matching `[a-zA-Z0-9:/_-]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-clusterconfig.html#cfn-sagemaker-processingjob-clusterconfig-volumekmskeyid)
    #[formwork(name = "VolumeKmsKeyId", max_length = 2048, pattern = "[a-zA-Z0-9:/_-]*")]
    pub volume_kms_key_id: Prop<accepts::KmsKey>,
    /// `VolumeSizeInGB`, required: an integer, 1 to 16384, in GB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-clusterconfig.html#cfn-sagemaker-processingjob-clusterconfig-volumesizeingb)
    #[formwork(name = "VolumeSizeInGB", required, min = 1, max = 16384)]
    pub volume_size_in_gb: Prop<i64>,
}

/// The listed values of some text within `AWS::SageMaker::ProcessingJob`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataDistributionType {
    /// `FullyReplicated`
    #[formwork(name = "FullyReplicated")]
    FullyReplicated,
    /// `ShardedByS3Key`
    #[formwork(name = "ShardedByS3Key")]
    ShardedByS3Key,
}

/// An object within `AWS::SageMaker::ProcessingJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatasetDefinition {
    /// `AthenaDatasetDefinition`: `AthenaDatasetDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-datasetdefinition.html#cfn-sagemaker-processingjob-datasetdefinition-athenadatasetdefinition)
    #[formwork(name = "AthenaDatasetDefinition")]
    pub athena_dataset_definition: Prop<AthenaDatasetDefinition>,
    /// `DataDistributionType`: `DataDistributionType`. Variants: `FullyReplicated`, `ShardedByS3Key`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-datasetdefinition.html#cfn-sagemaker-processingjob-datasetdefinition-datadistributiontype)
    #[formwork(name = "DataDistributionType")]
    pub data_distribution_type: Prop<DataDistributionType>,
    /// `InputMode`: `InputMode`. Variants: `File`, `Pipe`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-datasetdefinition.html#cfn-sagemaker-processingjob-datasetdefinition-inputmode)
    #[formwork(name = "InputMode")]
    pub input_mode: Prop<InputMode>,
    /// `LocalPath`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-datasetdefinition.html#cfn-sagemaker-processingjob-datasetdefinition-localpath)
    #[formwork(name = "LocalPath", max_length = 256)]
    pub local_path: Prop<String>,
    /// `RedshiftDatasetDefinition`: `RedshiftDatasetDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-datasetdefinition.html#cfn-sagemaker-processingjob-datasetdefinition-redshiftdatasetdefinition)
    #[formwork(name = "RedshiftDatasetDefinition")]
    pub redshift_dataset_definition: Prop<RedshiftDatasetDefinition>,
}

/// An object within `AWS::SageMaker::ProcessingJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExperimentConfig {
    /// `ExperimentName`: text, at most 120 characters, matching `[a-zA-Z0-9](-*[a-zA-Z0-9]){0,119}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-experimentconfig.html#cfn-sagemaker-processingjob-experimentconfig-experimentname)
    #[formwork(name = "ExperimentName", max_length = 120, pattern = "[a-zA-Z0-9](-*[a-zA-Z0-9]){0,119}")]
    pub experiment_name: Prop<String>,
    /// `RunName`: text, at most 120 characters, matching `[a-zA-Z0-9](-*[a-zA-Z0-9]){0,119}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-experimentconfig.html#cfn-sagemaker-processingjob-experimentconfig-runname)
    #[formwork(name = "RunName", max_length = 120, pattern = "[a-zA-Z0-9](-*[a-zA-Z0-9]){0,119}")]
    pub run_name: Prop<String>,
    /// `TrialComponentDisplayName`: text, at most 120 characters, matching `[a-zA-Z0-9](-*[a-zA-Z0-9]){0,119}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-experimentconfig.html#cfn-sagemaker-processingjob-experimentconfig-trialcomponentdisplayname)
    #[formwork(
        name = "TrialComponentDisplayName", max_length = 120,
        pattern = "[a-zA-Z0-9](-*[a-zA-Z0-9]){0,119}",
    )]
    pub trial_component_display_name: Prop<String>,
    /// `TrialName`: text, at most 120 characters, matching `[a-zA-Z0-9](-*[a-zA-Z0-9]){0,119}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-experimentconfig.html#cfn-sagemaker-processingjob-experimentconfig-trialname)
    #[formwork(name = "TrialName", max_length = 120, pattern = "[a-zA-Z0-9](-*[a-zA-Z0-9]){0,119}")]
    pub trial_name: Prop<String>,
}

/// An object within `AWS::SageMaker::ProcessingJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct FeatureStoreOutput {
    /// `FeatureGroupName`, required: text, at most 64 characters, matching `[a-zA-Z0-9]([_-]*[a-zA-Z0-9]){0,63}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-featurestoreoutput.html#cfn-sagemaker-processingjob-featurestoreoutput-featuregroupname)
    #[formwork(
        name = "FeatureGroupName", required, max_length = 64,
        pattern = "[a-zA-Z0-9]([_-]*[a-zA-Z0-9]){0,63}",
    )]
    pub feature_group_name: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::ProcessingJob`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InputMode {
    /// `File`
    #[formwork(name = "File")]
    File,
    /// `Pipe`
    #[formwork(name = "Pipe")]
    Pipe,
}

/// The listed values of some text within `AWS::SageMaker::ProcessingJob`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InstanceType {
    /// `ml.t3.medium`
    #[formwork(name = "ml.t3.medium")]
    MlT3Medium,
    /// `ml.t3.large`
    #[formwork(name = "ml.t3.large")]
    MlT3Large,
    /// `ml.t3.xlarge`
    #[formwork(name = "ml.t3.xlarge")]
    MlT3Xlarge,
    /// `ml.t3.2xlarge`
    #[formwork(name = "ml.t3.2xlarge")]
    MlT3_2xlarge,
    /// `ml.m4.xlarge`
    #[formwork(name = "ml.m4.xlarge")]
    MlM4Xlarge,
    /// `ml.m4.2xlarge`
    #[formwork(name = "ml.m4.2xlarge")]
    MlM4_2xlarge,
    /// `ml.m4.4xlarge`
    #[formwork(name = "ml.m4.4xlarge")]
    MlM4_4xlarge,
    /// `ml.m4.10xlarge`
    #[formwork(name = "ml.m4.10xlarge")]
    MlM4_10xlarge,
    /// `ml.m4.16xlarge`
    #[formwork(name = "ml.m4.16xlarge")]
    MlM4_16xlarge,
    /// `ml.c4.xlarge`
    #[formwork(name = "ml.c4.xlarge")]
    MlC4Xlarge,
    /// `ml.c4.2xlarge`
    #[formwork(name = "ml.c4.2xlarge")]
    MlC4_2xlarge,
    /// `ml.c4.4xlarge`
    #[formwork(name = "ml.c4.4xlarge")]
    MlC4_4xlarge,
    /// `ml.c4.8xlarge`
    #[formwork(name = "ml.c4.8xlarge")]
    MlC4_8xlarge,
    /// `ml.c5.xlarge`
    #[formwork(name = "ml.c5.xlarge")]
    MlC5Xlarge,
    /// `ml.c5.2xlarge`
    #[formwork(name = "ml.c5.2xlarge")]
    MlC5_2xlarge,
    /// `ml.c5.4xlarge`
    #[formwork(name = "ml.c5.4xlarge")]
    MlC5_4xlarge,
    /// `ml.c5.9xlarge`
    #[formwork(name = "ml.c5.9xlarge")]
    MlC5_9xlarge,
    /// `ml.c5.18xlarge`
    #[formwork(name = "ml.c5.18xlarge")]
    MlC5_18xlarge,
    /// `ml.m5.large`
    #[formwork(name = "ml.m5.large")]
    MlM5Large,
    /// `ml.m5.xlarge`
    #[formwork(name = "ml.m5.xlarge")]
    MlM5Xlarge,
    /// `ml.m5.2xlarge`
    #[formwork(name = "ml.m5.2xlarge")]
    MlM5_2xlarge,
    /// `ml.m5.4xlarge`
    #[formwork(name = "ml.m5.4xlarge")]
    MlM5_4xlarge,
    /// `ml.m5.12xlarge`
    #[formwork(name = "ml.m5.12xlarge")]
    MlM5_12xlarge,
    /// `ml.m5.24xlarge`
    #[formwork(name = "ml.m5.24xlarge")]
    MlM5_24xlarge,
    /// `ml.r5.large`
    #[formwork(name = "ml.r5.large")]
    MlR5Large,
    /// `ml.r5.xlarge`
    #[formwork(name = "ml.r5.xlarge")]
    MlR5Xlarge,
    /// `ml.r5.2xlarge`
    #[formwork(name = "ml.r5.2xlarge")]
    MlR5_2xlarge,
    /// `ml.r5.4xlarge`
    #[formwork(name = "ml.r5.4xlarge")]
    MlR5_4xlarge,
    /// `ml.r5.8xlarge`
    #[formwork(name = "ml.r5.8xlarge")]
    MlR5_8xlarge,
    /// `ml.r5.12xlarge`
    #[formwork(name = "ml.r5.12xlarge")]
    MlR5_12xlarge,
    /// `ml.r5.16xlarge`
    #[formwork(name = "ml.r5.16xlarge")]
    MlR5_16xlarge,
    /// `ml.r5.24xlarge`
    #[formwork(name = "ml.r5.24xlarge")]
    MlR5_24xlarge,
    /// `ml.g4dn.xlarge`
    #[formwork(name = "ml.g4dn.xlarge")]
    MlG4dnXlarge,
    /// `ml.g4dn.2xlarge`
    #[formwork(name = "ml.g4dn.2xlarge")]
    MlG4dn2xlarge,
    /// `ml.g4dn.4xlarge`
    #[formwork(name = "ml.g4dn.4xlarge")]
    MlG4dn4xlarge,
    /// `ml.g4dn.8xlarge`
    #[formwork(name = "ml.g4dn.8xlarge")]
    MlG4dn8xlarge,
    /// `ml.g4dn.12xlarge`
    #[formwork(name = "ml.g4dn.12xlarge")]
    MlG4dn12xlarge,
    /// `ml.g4dn.16xlarge`
    #[formwork(name = "ml.g4dn.16xlarge")]
    MlG4dn16xlarge,
    /// `ml.g5.xlarge`
    #[formwork(name = "ml.g5.xlarge")]
    MlG5Xlarge,
    /// `ml.g5.2xlarge`
    #[formwork(name = "ml.g5.2xlarge")]
    MlG5_2xlarge,
    /// `ml.g5.4xlarge`
    #[formwork(name = "ml.g5.4xlarge")]
    MlG5_4xlarge,
    /// `ml.g5.8xlarge`
    #[formwork(name = "ml.g5.8xlarge")]
    MlG5_8xlarge,
    /// `ml.g5.16xlarge`
    #[formwork(name = "ml.g5.16xlarge")]
    MlG5_16xlarge,
    /// `ml.g5.12xlarge`
    #[formwork(name = "ml.g5.12xlarge")]
    MlG5_12xlarge,
    /// `ml.g5.24xlarge`
    #[formwork(name = "ml.g5.24xlarge")]
    MlG5_24xlarge,
    /// `ml.g5.48xlarge`
    #[formwork(name = "ml.g5.48xlarge")]
    MlG5_48xlarge,
    /// `ml.r5d.large`
    #[formwork(name = "ml.r5d.large")]
    MlR5dLarge,
    /// `ml.r5d.xlarge`
    #[formwork(name = "ml.r5d.xlarge")]
    MlR5dXlarge,
    /// `ml.r5d.2xlarge`
    #[formwork(name = "ml.r5d.2xlarge")]
    MlR5d2xlarge,
    /// `ml.r5d.4xlarge`
    #[formwork(name = "ml.r5d.4xlarge")]
    MlR5d4xlarge,
    /// `ml.r5d.8xlarge`
    #[formwork(name = "ml.r5d.8xlarge")]
    MlR5d8xlarge,
    /// `ml.r5d.12xlarge`
    #[formwork(name = "ml.r5d.12xlarge")]
    MlR5d12xlarge,
    /// `ml.r5d.16xlarge`
    #[formwork(name = "ml.r5d.16xlarge")]
    MlR5d16xlarge,
    /// `ml.r5d.24xlarge`
    #[formwork(name = "ml.r5d.24xlarge")]
    MlR5d24xlarge,
    /// `ml.g6.xlarge`
    #[formwork(name = "ml.g6.xlarge")]
    MlG6Xlarge,
    /// `ml.g6.2xlarge`
    #[formwork(name = "ml.g6.2xlarge")]
    MlG6_2xlarge,
    /// `ml.g6.4xlarge`
    #[formwork(name = "ml.g6.4xlarge")]
    MlG6_4xlarge,
    /// `ml.g6.8xlarge`
    #[formwork(name = "ml.g6.8xlarge")]
    MlG6_8xlarge,
    /// `ml.g6.12xlarge`
    #[formwork(name = "ml.g6.12xlarge")]
    MlG6_12xlarge,
    /// `ml.g6.16xlarge`
    #[formwork(name = "ml.g6.16xlarge")]
    MlG6_16xlarge,
    /// `ml.g6.24xlarge`
    #[formwork(name = "ml.g6.24xlarge")]
    MlG6_24xlarge,
    /// `ml.g6.48xlarge`
    #[formwork(name = "ml.g6.48xlarge")]
    MlG6_48xlarge,
    /// `ml.g6e.xlarge`
    #[formwork(name = "ml.g6e.xlarge")]
    MlG6eXlarge,
    /// `ml.g6e.2xlarge`
    #[formwork(name = "ml.g6e.2xlarge")]
    MlG6e2xlarge,
    /// `ml.g6e.4xlarge`
    #[formwork(name = "ml.g6e.4xlarge")]
    MlG6e4xlarge,
    /// `ml.g6e.8xlarge`
    #[formwork(name = "ml.g6e.8xlarge")]
    MlG6e8xlarge,
    /// `ml.g6e.12xlarge`
    #[formwork(name = "ml.g6e.12xlarge")]
    MlG6e12xlarge,
    /// `ml.g6e.16xlarge`
    #[formwork(name = "ml.g6e.16xlarge")]
    MlG6e16xlarge,
    /// `ml.g6e.24xlarge`
    #[formwork(name = "ml.g6e.24xlarge")]
    MlG6e24xlarge,
    /// `ml.g6e.48xlarge`
    #[formwork(name = "ml.g6e.48xlarge")]
    MlG6e48xlarge,
    /// `ml.m6i.large`
    #[formwork(name = "ml.m6i.large")]
    MlM6iLarge,
    /// `ml.m6i.xlarge`
    #[formwork(name = "ml.m6i.xlarge")]
    MlM6iXlarge,
    /// `ml.m6i.2xlarge`
    #[formwork(name = "ml.m6i.2xlarge")]
    MlM6i2xlarge,
    /// `ml.m6i.4xlarge`
    #[formwork(name = "ml.m6i.4xlarge")]
    MlM6i4xlarge,
    /// `ml.m6i.8xlarge`
    #[formwork(name = "ml.m6i.8xlarge")]
    MlM6i8xlarge,
    /// `ml.m6i.12xlarge`
    #[formwork(name = "ml.m6i.12xlarge")]
    MlM6i12xlarge,
    /// `ml.m6i.16xlarge`
    #[formwork(name = "ml.m6i.16xlarge")]
    MlM6i16xlarge,
    /// `ml.m6i.24xlarge`
    #[formwork(name = "ml.m6i.24xlarge")]
    MlM6i24xlarge,
    /// `ml.m6i.32xlarge`
    #[formwork(name = "ml.m6i.32xlarge")]
    MlM6i32xlarge,
    /// `ml.c6i.xlarge`
    #[formwork(name = "ml.c6i.xlarge")]
    MlC6iXlarge,
    /// `ml.c6i.2xlarge`
    #[formwork(name = "ml.c6i.2xlarge")]
    MlC6i2xlarge,
    /// `ml.c6i.4xlarge`
    #[formwork(name = "ml.c6i.4xlarge")]
    MlC6i4xlarge,
    /// `ml.c6i.8xlarge`
    #[formwork(name = "ml.c6i.8xlarge")]
    MlC6i8xlarge,
    /// `ml.c6i.12xlarge`
    #[formwork(name = "ml.c6i.12xlarge")]
    MlC6i12xlarge,
    /// `ml.c6i.16xlarge`
    #[formwork(name = "ml.c6i.16xlarge")]
    MlC6i16xlarge,
    /// `ml.c6i.24xlarge`
    #[formwork(name = "ml.c6i.24xlarge")]
    MlC6i24xlarge,
    /// `ml.c6i.32xlarge`
    #[formwork(name = "ml.c6i.32xlarge")]
    MlC6i32xlarge,
    /// `ml.m7i.large`
    #[formwork(name = "ml.m7i.large")]
    MlM7iLarge,
    /// `ml.m7i.xlarge`
    #[formwork(name = "ml.m7i.xlarge")]
    MlM7iXlarge,
    /// `ml.m7i.2xlarge`
    #[formwork(name = "ml.m7i.2xlarge")]
    MlM7i2xlarge,
    /// `ml.m7i.4xlarge`
    #[formwork(name = "ml.m7i.4xlarge")]
    MlM7i4xlarge,
    /// `ml.m7i.8xlarge`
    #[formwork(name = "ml.m7i.8xlarge")]
    MlM7i8xlarge,
    /// `ml.m7i.12xlarge`
    #[formwork(name = "ml.m7i.12xlarge")]
    MlM7i12xlarge,
    /// `ml.m7i.16xlarge`
    #[formwork(name = "ml.m7i.16xlarge")]
    MlM7i16xlarge,
    /// `ml.m7i.24xlarge`
    #[formwork(name = "ml.m7i.24xlarge")]
    MlM7i24xlarge,
    /// `ml.m7i.48xlarge`
    #[formwork(name = "ml.m7i.48xlarge")]
    MlM7i48xlarge,
    /// `ml.c7i.large`
    #[formwork(name = "ml.c7i.large")]
    MlC7iLarge,
    /// `ml.c7i.xlarge`
    #[formwork(name = "ml.c7i.xlarge")]
    MlC7iXlarge,
    /// `ml.c7i.2xlarge`
    #[formwork(name = "ml.c7i.2xlarge")]
    MlC7i2xlarge,
    /// `ml.c7i.4xlarge`
    #[formwork(name = "ml.c7i.4xlarge")]
    MlC7i4xlarge,
    /// `ml.c7i.8xlarge`
    #[formwork(name = "ml.c7i.8xlarge")]
    MlC7i8xlarge,
    /// `ml.c7i.12xlarge`
    #[formwork(name = "ml.c7i.12xlarge")]
    MlC7i12xlarge,
    /// `ml.c7i.16xlarge`
    #[formwork(name = "ml.c7i.16xlarge")]
    MlC7i16xlarge,
    /// `ml.c7i.24xlarge`
    #[formwork(name = "ml.c7i.24xlarge")]
    MlC7i24xlarge,
    /// `ml.c7i.48xlarge`
    #[formwork(name = "ml.c7i.48xlarge")]
    MlC7i48xlarge,
    /// `ml.r7i.large`
    #[formwork(name = "ml.r7i.large")]
    MlR7iLarge,
    /// `ml.r7i.xlarge`
    #[formwork(name = "ml.r7i.xlarge")]
    MlR7iXlarge,
    /// `ml.r7i.2xlarge`
    #[formwork(name = "ml.r7i.2xlarge")]
    MlR7i2xlarge,
    /// `ml.r7i.4xlarge`
    #[formwork(name = "ml.r7i.4xlarge")]
    MlR7i4xlarge,
    /// `ml.r7i.8xlarge`
    #[formwork(name = "ml.r7i.8xlarge")]
    MlR7i8xlarge,
    /// `ml.r7i.12xlarge`
    #[formwork(name = "ml.r7i.12xlarge")]
    MlR7i12xlarge,
    /// `ml.r7i.16xlarge`
    #[formwork(name = "ml.r7i.16xlarge")]
    MlR7i16xlarge,
    /// `ml.r7i.24xlarge`
    #[formwork(name = "ml.r7i.24xlarge")]
    MlR7i24xlarge,
    /// `ml.r7i.48xlarge`
    #[formwork(name = "ml.r7i.48xlarge")]
    MlR7i48xlarge,
}

/// An object within `AWS::SageMaker::ProcessingJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct NetworkConfig {
    /// `EnableInterContainerTrafficEncryption`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-networkconfig.html#cfn-sagemaker-processingjob-networkconfig-enableintercontainertrafficencryption)
    #[formwork(name = "EnableInterContainerTrafficEncryption")]
    pub enable_inter_container_traffic_encryption: Prop<bool>,
    /// `EnableNetworkIsolation`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-networkconfig.html#cfn-sagemaker-processingjob-networkconfig-enablenetworkisolation)
    #[formwork(name = "EnableNetworkIsolation")]
    pub enable_network_isolation: Prop<bool>,
    /// `VpcConfig`: `VpcConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-networkconfig.html#cfn-sagemaker-processingjob-networkconfig-vpcconfig)
    #[formwork(name = "VpcConfig")]
    pub vpc_config: Prop<VpcConfig>,
}

/// The listed values of some text within `AWS::SageMaker::ProcessingJob`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OutputCompression {
    /// `GZIP`
    #[formwork(name = "GZIP")]
    Gzip,
    /// `SNAPPY`
    #[formwork(name = "SNAPPY")]
    Snappy,
    /// `ZLIB`
    #[formwork(name = "ZLIB")]
    Zlib,
}

/// The listed values of some text within `AWS::SageMaker::ProcessingJob`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OutputFormat {
    /// `PARQUET`
    #[formwork(name = "PARQUET")]
    Parquet,
    /// `AVRO`
    #[formwork(name = "AVRO")]
    Avro,
    /// `ORC`
    #[formwork(name = "ORC")]
    Orc,
    /// `JSON`
    #[formwork(name = "JSON")]
    Json,
    /// `TEXTFILE`
    #[formwork(name = "TEXTFILE")]
    Textfile,
}

/// An object within `AWS::SageMaker::ProcessingJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProcessingInputsObject {
    /// `AppManaged`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-processinginputsobject.html#cfn-sagemaker-processingjob-processinginputsobject-appmanaged)
    #[formwork(name = "AppManaged")]
    pub app_managed: Prop<bool>,
    /// `DatasetDefinition`: `DatasetDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-processinginputsobject.html#cfn-sagemaker-processingjob-processinginputsobject-datasetdefinition)
    #[formwork(name = "DatasetDefinition")]
    pub dataset_definition: Prop<DatasetDefinition>,
    /// `InputName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-processinginputsobject.html#cfn-sagemaker-processingjob-processinginputsobject-inputname)
    #[formwork(name = "InputName", required)]
    pub input_name: Prop<String>,
    /// `S3Input`: `S3Input`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-processinginputsobject.html#cfn-sagemaker-processingjob-processinginputsobject-s3input)
    #[formwork(name = "S3Input")]
    pub s3_input: Prop<S3Input>,
}

/// An object within `AWS::SageMaker::ProcessingJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProcessingOutputConfig {
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, at most 2048 characters, matching `[a-zA-Z0-9:/_-]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-processingoutputconfig.html#cfn-sagemaker-processingjob-processingoutputconfig-kmskeyid)
    #[formwork(name = "KmsKeyId", max_length = 2048, pattern = "[a-zA-Z0-9:/_-]*")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `Outputs`, required: a list, at most 10 items; each `ProcessingOutputsObject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-processingoutputconfig.html#cfn-sagemaker-processingjob-processingoutputconfig-outputs)
    #[formwork(name = "Outputs", required, max_items = 10)]
    pub outputs: Prop<Vec<ProcessingOutputsObject>>,
}

/// An object within `AWS::SageMaker::ProcessingJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProcessingOutputsObject {
    /// `AppManaged`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-processingoutputsobject.html#cfn-sagemaker-processingjob-processingoutputsobject-appmanaged)
    #[formwork(name = "AppManaged")]
    pub app_managed: Prop<bool>,
    /// `FeatureStoreOutput`: `FeatureStoreOutput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-processingoutputsobject.html#cfn-sagemaker-processingjob-processingoutputsobject-featurestoreoutput)
    #[formwork(name = "FeatureStoreOutput")]
    pub feature_store_output: Prop<FeatureStoreOutput>,
    /// `OutputName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-processingoutputsobject.html#cfn-sagemaker-processingjob-processingoutputsobject-outputname)
    #[formwork(name = "OutputName", required)]
    pub output_name: Prop<String>,
    /// `S3Output`: `S3Output`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-processingoutputsobject.html#cfn-sagemaker-processingjob-processingoutputsobject-s3output)
    #[formwork(name = "S3Output")]
    pub s3_output: Prop<S3Output>,
}

/// An object within `AWS::SageMaker::ProcessingJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProcessingResources {
    /// `ClusterConfig`, required: `ClusterConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-processingresources.html#cfn-sagemaker-processingjob-processingresources-clusterconfig)
    #[formwork(name = "ClusterConfig", required)]
    pub cluster_config: Prop<ClusterConfig>,
}

/// An object within `AWS::SageMaker::ProcessingJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct RedshiftDatasetDefinition {
    /// `ClusterId`, required: text, 1 to 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-redshiftdatasetdefinition.html#cfn-sagemaker-processingjob-redshiftdatasetdefinition-clusterid)
    #[formwork(name = "ClusterId", required, min_length = 1, max_length = 63)]
    pub cluster_id: Prop<String>,
    /// `ClusterRoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-redshiftdatasetdefinition.html#cfn-sagemaker-processingjob-redshiftdatasetdefinition-clusterrolearn)
    #[formwork(
        name = "ClusterRoleArn", required, min_length = 20, max_length = 2048,
        pattern = r"arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+",
    )]
    pub cluster_role_arn: Prop<accepts::RoleArn>,
    /// `Database`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-redshiftdatasetdefinition.html#cfn-sagemaker-processingjob-redshiftdatasetdefinition-database)
    #[formwork(name = "Database", required, min_length = 1, max_length = 64)]
    pub database: Prop<String>,
    /// `DbUser`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-redshiftdatasetdefinition.html#cfn-sagemaker-processingjob-redshiftdatasetdefinition-dbuser)
    #[formwork(name = "DbUser", required, min_length = 1, max_length = 128)]
    pub db_user: Prop<String>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, at most 2048 characters, matching `[a-zA-Z0-9:/_-]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-redshiftdatasetdefinition.html#cfn-sagemaker-processingjob-redshiftdatasetdefinition-kmskeyid)
    #[formwork(name = "KmsKeyId", max_length = 2048, pattern = "[a-zA-Z0-9:/_-]*")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `OutputCompression`: `RedshiftDatasetDefinitionOutputCompression`. Variants: `None`, `Gzip`, `Snappy`, `Zstd`, `Bzip2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-redshiftdatasetdefinition.html#cfn-sagemaker-processingjob-redshiftdatasetdefinition-outputcompression)
    #[formwork(name = "OutputCompression")]
    pub output_compression: Prop<RedshiftDatasetDefinitionOutputCompression>,
    /// `OutputFormat`, required: `RedshiftDatasetDefinitionOutputFormat`. Variants: `Parquet`, `Csv`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-redshiftdatasetdefinition.html#cfn-sagemaker-processingjob-redshiftdatasetdefinition-outputformat)
    #[formwork(name = "OutputFormat", required)]
    pub output_format: Prop<RedshiftDatasetDefinitionOutputFormat>,
    /// `OutputS3Uri`, required: text, at most 1024 characters, matching `(https|s3)://([^/]+)/?(.*)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-redshiftdatasetdefinition.html#cfn-sagemaker-processingjob-redshiftdatasetdefinition-outputs3uri)
    #[formwork(name = "OutputS3Uri", required, max_length = 1024, pattern = "(https|s3)://([^/]+)/?(.*)")]
    pub output_s3_uri: Prop<String>,
    /// `QueryString`, required: text, 1 to 4096 characters, matching `[\s\S]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-redshiftdatasetdefinition.html#cfn-sagemaker-processingjob-redshiftdatasetdefinition-querystring)
    #[formwork(name = "QueryString", required, min_length = 1, max_length = 4096, pattern = r"[\s\S]+")]
    pub query_string: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::ProcessingJob`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RedshiftDatasetDefinitionOutputCompression {
    /// `None`
    #[formwork(name = "None")]
    None,
    /// `GZIP`
    #[formwork(name = "GZIP")]
    Gzip,
    /// `SNAPPY`
    #[formwork(name = "SNAPPY")]
    Snappy,
    /// `ZSTD`
    #[formwork(name = "ZSTD")]
    Zstd,
    /// `BZIP2`
    #[formwork(name = "BZIP2")]
    Bzip2,
}

/// The listed values of some text within `AWS::SageMaker::ProcessingJob`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RedshiftDatasetDefinitionOutputFormat {
    /// `PARQUET`
    #[formwork(name = "PARQUET")]
    Parquet,
    /// `CSV`
    #[formwork(name = "CSV")]
    Csv,
}

/// The listed values of some text within `AWS::SageMaker::ProcessingJob`.
#[derive(Enum)]
#[non_exhaustive]
pub enum S3CompressionType {
    /// `None`
    #[formwork(name = "None")]
    None,
    /// `Gzip`
    #[formwork(name = "Gzip")]
    Gzip,
}

/// The listed values of some text within `AWS::SageMaker::ProcessingJob`.
#[derive(Enum)]
#[non_exhaustive]
pub enum S3DataType {
    /// `ManifestFile`
    #[formwork(name = "ManifestFile")]
    ManifestFile,
    /// `S3Prefix`
    #[formwork(name = "S3Prefix")]
    S3Prefix,
}

/// An object within `AWS::SageMaker::ProcessingJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Input {
    /// `LocalPath`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-s3input.html#cfn-sagemaker-processingjob-s3input-localpath)
    #[formwork(name = "LocalPath", max_length = 256)]
    pub local_path: Prop<String>,
    /// `S3CompressionType`: `S3CompressionType`. Variants: `None`, `Gzip`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-s3input.html#cfn-sagemaker-processingjob-s3input-s3compressiontype)
    #[formwork(name = "S3CompressionType")]
    pub s3_compression_type: Prop<S3CompressionType>,
    /// `S3DataDistributionType`: `S3DataDistributionType`. Variants: `FullyReplicated`, `ShardedByS3Key`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-s3input.html#cfn-sagemaker-processingjob-s3input-s3datadistributiontype)
    #[formwork(name = "S3DataDistributionType")]
    pub s3_data_distribution_type: Prop<S3DataDistributionType>,
    /// `S3DataType`, required: `S3DataType`. Variants: `ManifestFile`, `S3Prefix`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-s3input.html#cfn-sagemaker-processingjob-s3input-s3datatype)
    #[formwork(name = "S3DataType", required)]
    pub s3_data_type: Prop<S3DataType>,
    /// `S3InputMode`: `S3InputMode`. Variants: `File`, `Pipe`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-s3input.html#cfn-sagemaker-processingjob-s3input-s3inputmode)
    #[formwork(name = "S3InputMode")]
    pub s3_input_mode: Prop<S3InputMode>,
    /// `S3Uri`, required: text, at most 1024 characters, matching `(https|s3)://([^/]+)/?(.*)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-s3input.html#cfn-sagemaker-processingjob-s3input-s3uri)
    #[formwork(name = "S3Uri", required, max_length = 1024, pattern = "(https|s3)://([^/]+)/?(.*)")]
    pub s3_uri: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::ProcessingJob`.
#[derive(Enum)]
#[non_exhaustive]
pub enum S3InputMode {
    /// `File`
    #[formwork(name = "File")]
    File,
    /// `Pipe`
    #[formwork(name = "Pipe")]
    Pipe,
}

/// An object within `AWS::SageMaker::ProcessingJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Output {
    /// `LocalPath`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-s3output.html#cfn-sagemaker-processingjob-s3output-localpath)
    #[formwork(name = "LocalPath", max_length = 256)]
    pub local_path: Prop<String>,
    /// `S3UploadMode`, required: `S3UploadMode`. Variants: `Continuous`, `EndOfJob`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-s3output.html#cfn-sagemaker-processingjob-s3output-s3uploadmode)
    #[formwork(name = "S3UploadMode", required)]
    pub s3_upload_mode: Prop<S3UploadMode>,
    /// `S3Uri`, required: text, at most 1024 characters, matching `(https|s3)://([^/]+)/?(.*)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-s3output.html#cfn-sagemaker-processingjob-s3output-s3uri)
    #[formwork(name = "S3Uri", required, max_length = 1024, pattern = "(https|s3)://([^/]+)/?(.*)")]
    pub s3_uri: Prop<String>,
}

/// An object within `AWS::SageMaker::ProcessingJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct StoppingCondition {
    /// `MaxRuntimeInSeconds`, required: an integer, 1 to 777600, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-stoppingcondition.html#cfn-sagemaker-processingjob-stoppingcondition-maxruntimeinseconds)
    #[formwork(name = "MaxRuntimeInSeconds", required, min = 1, max = 777600)]
    pub max_runtime_in_seconds: Prop<i64>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `([\p{L}\p{Z}\p{N}_.:/=+\-@]*)`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"([\p{L}\p{Z}\p{N}_.:/=+\-@]*)",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `([\p{L}\p{Z}\p{N}_.:/=+\-@]*)`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"([\p{L}\p{Z}\p{N}_.:/=+\-@]*)")]
    pub value: Prop<String>,
}

/// An object within `AWS::SageMaker::ProcessingJob`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcConfig {
    /// `SecurityGroupIds`, required: a list, at most 5 items; each `SecurityGroupId`, at most 32 characters, matching `[-0-9a-zA-Z]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-vpcconfig.html#cfn-sagemaker-processingjob-vpcconfig-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", required, max_items = 5,
        items(max_length = 32, pattern = "[-0-9a-zA-Z]+"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `Subnets`, required: a list, at most 16 items; each `SubnetId`, at most 32 characters, matching `[-0-9a-zA-Z]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-processingjob-vpcconfig.html#cfn-sagemaker-processingjob-vpcconfig-subnets)
    #[formwork(
        name = "Subnets", required, max_items = 16,
        items(max_length = 32, pattern = "[-0-9a-zA-Z]+"),
    )]
    pub subnets: Prop<Vec<accepts::SubnetId>>,
}
