// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::AIWorkloadConfig` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::SageMaker::AIWorkloadConfig`.
///
/// `Ref` gives its `AIWorkloadConfigArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-aiworkloadconfig.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::AIWorkloadConfig", reference = kinds::OtherArn)]
#[formwork(attributes(
    ai_workload_config_arn: kinds::OtherArn = "AIWorkloadConfigArn",
    creation_time: String = "CreationTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("AIWorkloadConfigArn"), physical_name("AIWorkloadConfigName"),
    create_only("AIWorkloadConfigName", "AIWorkloadConfigs", "DatasetConfig"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("sagemaker:DescribeAIWorkloadConfig", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct AiWorkloadConfig {
    /// `AIWorkloadConfigName`, required: text, 1 to 63 characters, matching `^[a-z0-9](-*[a-z0-9]){0,62}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-aiworkloadconfig.html#cfn-sagemaker-aiworkloadconfig-aiworkloadconfigname)
    #[formwork(
        name = "AIWorkloadConfigName", required, min_length = 1, max_length = 63,
        pattern = "^[a-z0-9](-*[a-z0-9]){0,62}$",
    )]
    pub ai_workload_config_name: Prop<String>,
    /// `AIWorkloadConfigs`: `AiWorkloadConfigs`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-aiworkloadconfig.html#cfn-sagemaker-aiworkloadconfig-aiworkloadconfigs)
    #[formwork(name = "AIWorkloadConfigs")]
    pub ai_workload_configs: Prop<AiWorkloadConfigs>,
    /// `DatasetConfig`: `AiDatasetConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-aiworkloadconfig.html#cfn-sagemaker-aiworkloadconfig-datasetconfig)
    #[formwork(name = "DatasetConfig")]
    pub dataset_config: Prop<AiDatasetConfig>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-aiworkloadconfig.html#cfn-sagemaker-aiworkloadconfig-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SageMaker::AIWorkloadConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct AiDatasetConfig {
    /// `InputDataConfig`, required: a list; each `AiWorkloadInputDataConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-aiworkloadconfig-aidatasetconfig.html#cfn-sagemaker-aiworkloadconfig-aidatasetconfig-inputdataconfig)
    #[formwork(name = "InputDataConfig", required)]
    pub input_data_config: Prop<Vec<AiWorkloadInputDataConfig>>,
}

/// An object within `AWS::SageMaker::AIWorkloadConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct AiWorkloadConfigs {
    /// `WorkloadSpec`, required: `WorkloadSpec`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-aiworkloadconfig-aiworkloadconfigs.html#cfn-sagemaker-aiworkloadconfig-aiworkloadconfigs-workloadspec)
    #[formwork(name = "WorkloadSpec", required)]
    pub workload_spec: Prop<WorkloadSpec>,
}

/// An object within `AWS::SageMaker::AIWorkloadConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct AiWorkloadDataSource {
    /// `S3DataSource`: `AiWorkloadS3DataSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-aiworkloadconfig-aiworkloaddatasource.html#cfn-sagemaker-aiworkloadconfig-aiworkloaddatasource-s3datasource)
    #[formwork(name = "S3DataSource")]
    pub s3_data_source: Prop<AiWorkloadS3DataSource>,
}

/// An object within `AWS::SageMaker::AIWorkloadConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct AiWorkloadInputDataConfig {
    /// `ChannelName`, required: text, 1 to 64 characters, matching `^[A-Za-z0-9\.\-_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-aiworkloadconfig-aiworkloadinputdataconfig.html#cfn-sagemaker-aiworkloadconfig-aiworkloadinputdataconfig-channelname)
    #[formwork(
        name = "ChannelName", required, min_length = 1, max_length = 64,
        pattern = r"^[A-Za-z0-9\.\-_]+$",
    )]
    pub channel_name: Prop<String>,
    /// `DataSource`, required: `AiWorkloadDataSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-aiworkloadconfig-aiworkloadinputdataconfig.html#cfn-sagemaker-aiworkloadconfig-aiworkloadinputdataconfig-datasource)
    #[formwork(name = "DataSource", required)]
    pub data_source: Prop<AiWorkloadDataSource>,
}

/// An object within `AWS::SageMaker::AIWorkloadConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct AiWorkloadS3DataSource {
    /// `S3Uri`, required: text, at most 1024 characters, matching `^(https|s3)://([^/]+)/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-aiworkloadconfig-aiworkloads3datasource.html#cfn-sagemaker-aiworkloadconfig-aiworkloads3datasource-s3uri)
    #[formwork(name = "S3Uri", required, max_length = 1024, pattern = "^(https|s3)://([^/]+)/?(.*)$")]
    pub s3_uri: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub value: Prop<String>,
}

/// An object within `AWS::SageMaker::AIWorkloadConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkloadSpec {
    /// `Inline`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-aiworkloadconfig-workloadspec.html#cfn-sagemaker-aiworkloadconfig-workloadspec-inline)
    #[formwork(name = "Inline", required)]
    pub inline: Prop<String>,
}
