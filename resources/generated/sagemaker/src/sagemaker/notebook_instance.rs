// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::NotebookInstance` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;

/// `AWS::SageMaker::NotebookInstance`.
///
/// `Ref` gives its `NotebookInstanceArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-notebookinstance.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::NotebookInstance", reference = kinds::OtherArn)]
#[formwork(attributes(
    notebook_instance_arn: kinds::OtherArn = "NotebookInstanceArn",
    notebook_instance_name: kinds::OtherId = "NotebookInstanceName",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("NotebookInstanceArn"),
    physical_name("NotebookInstanceName"),
    create_only(
        "DirectInternetAccess", "KmsKeyId", "NotebookInstanceName", "PlatformIdentifier",
        "SecurityGroupIds", "SubnetId",
    ),
    absent_from("me-central-1", "us-gov-east-1"),
    read_permissions("sagemaker:DescribeNotebookInstance", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct NotebookInstance {
    /// `AcceleratorTypes`: a list; each `AcceleratorType`. Variants: `MlEia1Large`, `MlEia1Medium`, `MlEia1Xlarge`, `MlEia2Large`, `MlEia2Medium`, `MlEia2Xlarge`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-notebookinstance.html#cfn-sagemaker-notebookinstance-acceleratortypes)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "AcceleratorTypes")]
    pub accelerator_types: Prop<Vec<AcceleratorType>>,
    /// `AdditionalCodeRepositories`: a list, at most 3 items; each text, 1 to 1024 characters, matching `^https://([^/]+)/?(.*)$|^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-notebookinstance.html#cfn-sagemaker-notebookinstance-additionalcoderepositories)
    #[formwork(
        name = "AdditionalCodeRepositories", max_items = 3,
        items(min_length = 1, max_length = 1024, pattern = "^https://([^/]+)/?(.*)$|^[a-zA-Z0-9](-*[a-zA-Z0-9])*$"),
    )]
    pub additional_code_repositories: Prop<Vec<String>>,
    /// `DefaultCodeRepository`: text, 1 to 1024 characters, matching `^https://([^/]+)/?(.*)$|^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-notebookinstance.html#cfn-sagemaker-notebookinstance-defaultcoderepository)
    #[formwork(
        name = "DefaultCodeRepository", min_length = 1, max_length = 1024,
        pattern = "^https://([^/]+)/?(.*)$|^[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub default_code_repository: Prop<String>,
    /// `DirectInternetAccess`: `DirectInternetAccess`. Variants: `Disabled`, `Enabled`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-notebookinstance.html#cfn-sagemaker-notebookinstance-directinternetaccess)
    #[formwork(name = "DirectInternetAccess")]
    pub direct_internet_access: Prop<DirectInternetAccess>,
    /// `InstanceMetadataServiceConfiguration`: `InstanceMetadataServiceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-notebookinstance.html#cfn-sagemaker-notebookinstance-instancemetadataserviceconfiguration)
    #[formwork(name = "InstanceMetadataServiceConfiguration")]
    pub instance_metadata_service_configuration: Prop<InstanceMetadataServiceConfiguration>,
    /// `InstanceType`, required: `InstanceType`. Variants: `MlC4_2xlarge`, `MlC4_4xlarge`, `MlC4_8xlarge`, `MlC4Xlarge`, `MlC5_18xlarge`, `MlC5_2xlarge`, `MlC5_4xlarge`, `MlC5_9xlarge`, `MlC5Xlarge`, `MlC5d18xlarge`, `MlC5d2xlarge`, `MlC5d4xlarge` and 177 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-notebookinstance.html#cfn-sagemaker-notebookinstance-instancetype)
    #[formwork(name = "InstanceType", required)]
    pub instance_type: Prop<InstanceType>,
    /// `KmsKeyId`: `KeyArn` or `KeyId` or `KeyAliasName`, at most 2048 characters, matching `^[a-zA-Z0-9:/_-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-notebookinstance.html#cfn-sagemaker-notebookinstance-kmskeyid)
    #[formwork(name = "KmsKeyId", max_length = 2048, pattern = "^[a-zA-Z0-9:/_-]*$")]
    pub kms_key_id: Prop<accepts::KeyArnOrIdOrKeyAliasName>,
    /// `LifecycleConfigName`: text, at most 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-notebookinstance.html#cfn-sagemaker-notebookinstance-lifecycleconfigname)
    #[formwork(name = "LifecycleConfigName", max_length = 63, pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$")]
    pub lifecycle_config_name: Prop<String>,
    /// `NotebookInstanceName`: text, 1 to 64 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-notebookinstance.html#cfn-sagemaker-notebookinstance-notebookinstancename)
    #[formwork(
        name = "NotebookInstanceName", min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub notebook_instance_name: Prop<String>,
    /// `PlatformIdentifier`: text, at most 20 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-notebookinstance.html#cfn-sagemaker-notebookinstance-platformidentifier)
    #[formwork(
        name = "PlatformIdentifier", max_length = 20,
        pattern = "^(notebook-al1-v1|notebook-al2-v1|notebook-al2-v2|notebook-al2-v3|notebook-al2023-v1|notebook-al2023-v2)$",
    )]
    pub platform_identifier: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-notebookinstance.html#cfn-sagemaker-notebookinstance-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `RootAccess`: `RootAccess`. Variants: `Disabled`, `Enabled`. Default: `Enabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-notebookinstance.html#cfn-sagemaker-notebookinstance-rootaccess)
    #[formwork(name = "RootAccess")]
    pub root_access: Prop<RootAccess>,
    /// `SecurityGroupIds`: a list, at most 5 items; each `SecurityGroupId`, at most 32 characters, matching `^[-0-9a-zA-Z]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-notebookinstance.html#cfn-sagemaker-notebookinstance-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", max_items = 5,
        items(max_length = 32, pattern = "^[-0-9a-zA-Z]+$"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetId`: `SubnetId`, at most 32 characters, matching `^[-0-9a-zA-Z]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-notebookinstance.html#cfn-sagemaker-notebookinstance-subnetid)
    #[formwork(name = "SubnetId", max_length = 32, pattern = "^[-0-9a-zA-Z]+$")]
    pub subnet_id: Prop<accepts::SubnetId>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-notebookinstance.html#cfn-sagemaker-notebookinstance-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `VolumeSizeInGB`: an integer, 5 to 16384, in GB. Default: `5`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-notebookinstance.html#cfn-sagemaker-notebookinstance-volumesizeingb)
    #[formwork(name = "VolumeSizeInGB", min = 5, max = 16384)]
    pub volume_size_in_gb: Prop<i64>,
}

/// The listed values of some text within `AWS::SageMaker::NotebookInstance`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AcceleratorType {
    /// `ml.eia1.large`
    #[formwork(name = "ml.eia1.large")]
    MlEia1Large,
    /// `ml.eia1.medium`
    #[formwork(name = "ml.eia1.medium")]
    MlEia1Medium,
    /// `ml.eia1.xlarge`
    #[formwork(name = "ml.eia1.xlarge")]
    MlEia1Xlarge,
    /// `ml.eia2.large`
    #[formwork(name = "ml.eia2.large")]
    MlEia2Large,
    /// `ml.eia2.medium`
    #[formwork(name = "ml.eia2.medium")]
    MlEia2Medium,
    /// `ml.eia2.xlarge`
    #[formwork(name = "ml.eia2.xlarge")]
    MlEia2Xlarge,
}

/// The listed values of some text within `AWS::SageMaker::NotebookInstance`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DirectInternetAccess {
    /// `Disabled`
    #[formwork(name = "Disabled")]
    Disabled,
    /// `Enabled`
    #[formwork(name = "Enabled")]
    Enabled,
}

/// An object within `AWS::SageMaker::NotebookInstance`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceMetadataServiceConfiguration {
    /// `MinimumInstanceMetadataServiceVersion`, required: text, at most 1 character, matching `^(1|2)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-notebookinstance-instancemetadataserviceconfiguration.html#cfn-sagemaker-notebookinstance-instancemetadataserviceconfiguration-minimuminstancemetadataserviceversion)
    #[formwork(
        name = "MinimumInstanceMetadataServiceVersion", required, max_length = 1,
        pattern = "^(1|2)$",
    )]
    pub minimum_instance_metadata_service_version: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::NotebookInstance`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InstanceType {
    /// `ml.c4.2xlarge`
    #[formwork(name = "ml.c4.2xlarge")]
    MlC4_2xlarge,
    /// `ml.c4.4xlarge`
    #[formwork(name = "ml.c4.4xlarge")]
    MlC4_4xlarge,
    /// `ml.c4.8xlarge`
    #[formwork(name = "ml.c4.8xlarge")]
    MlC4_8xlarge,
    /// `ml.c4.xlarge`
    #[formwork(name = "ml.c4.xlarge")]
    MlC4Xlarge,
    /// `ml.c5.18xlarge`
    #[formwork(name = "ml.c5.18xlarge")]
    MlC5_18xlarge,
    /// `ml.c5.2xlarge`
    #[formwork(name = "ml.c5.2xlarge")]
    MlC5_2xlarge,
    /// `ml.c5.4xlarge`
    #[formwork(name = "ml.c5.4xlarge")]
    MlC5_4xlarge,
    /// `ml.c5.9xlarge`
    #[formwork(name = "ml.c5.9xlarge")]
    MlC5_9xlarge,
    /// `ml.c5.xlarge`
    #[formwork(name = "ml.c5.xlarge")]
    MlC5Xlarge,
    /// `ml.c5d.18xlarge`
    #[formwork(name = "ml.c5d.18xlarge")]
    MlC5d18xlarge,
    /// `ml.c5d.2xlarge`
    #[formwork(name = "ml.c5d.2xlarge")]
    MlC5d2xlarge,
    /// `ml.c5d.4xlarge`
    #[formwork(name = "ml.c5d.4xlarge")]
    MlC5d4xlarge,
    /// `ml.c5d.9xlarge`
    #[formwork(name = "ml.c5d.9xlarge")]
    MlC5d9xlarge,
    /// `ml.c5d.xlarge`
    #[formwork(name = "ml.c5d.xlarge")]
    MlC5dXlarge,
    /// `ml.c6i.12xlarge`
    #[formwork(name = "ml.c6i.12xlarge")]
    MlC6i12xlarge,
    /// `ml.c6i.16xlarge`
    #[formwork(name = "ml.c6i.16xlarge")]
    MlC6i16xlarge,
    /// `ml.c6i.24xlarge`
    #[formwork(name = "ml.c6i.24xlarge")]
    MlC6i24xlarge,
    /// `ml.c6i.2xlarge`
    #[formwork(name = "ml.c6i.2xlarge")]
    MlC6i2xlarge,
    /// `ml.c6i.32xlarge`
    #[formwork(name = "ml.c6i.32xlarge")]
    MlC6i32xlarge,
    /// `ml.c6i.4xlarge`
    #[formwork(name = "ml.c6i.4xlarge")]
    MlC6i4xlarge,
    /// `ml.c6i.8xlarge`
    #[formwork(name = "ml.c6i.8xlarge")]
    MlC6i8xlarge,
    /// `ml.c6i.large`
    #[formwork(name = "ml.c6i.large")]
    MlC6iLarge,
    /// `ml.c6i.xlarge`
    #[formwork(name = "ml.c6i.xlarge")]
    MlC6iXlarge,
    /// `ml.c6id.12xlarge`
    #[formwork(name = "ml.c6id.12xlarge")]
    MlC6id12xlarge,
    /// `ml.c6id.16xlarge`
    #[formwork(name = "ml.c6id.16xlarge")]
    MlC6id16xlarge,
    /// `ml.c6id.24xlarge`
    #[formwork(name = "ml.c6id.24xlarge")]
    MlC6id24xlarge,
    /// `ml.c6id.2xlarge`
    #[formwork(name = "ml.c6id.2xlarge")]
    MlC6id2xlarge,
    /// `ml.c6id.32xlarge`
    #[formwork(name = "ml.c6id.32xlarge")]
    MlC6id32xlarge,
    /// `ml.c6id.4xlarge`
    #[formwork(name = "ml.c6id.4xlarge")]
    MlC6id4xlarge,
    /// `ml.c6id.8xlarge`
    #[formwork(name = "ml.c6id.8xlarge")]
    MlC6id8xlarge,
    /// `ml.c6id.large`
    #[formwork(name = "ml.c6id.large")]
    MlC6idLarge,
    /// `ml.c6id.xlarge`
    #[formwork(name = "ml.c6id.xlarge")]
    MlC6idXlarge,
    /// `ml.c7i.12xlarge`
    #[formwork(name = "ml.c7i.12xlarge")]
    MlC7i12xlarge,
    /// `ml.c7i.16xlarge`
    #[formwork(name = "ml.c7i.16xlarge")]
    MlC7i16xlarge,
    /// `ml.c7i.24xlarge`
    #[formwork(name = "ml.c7i.24xlarge")]
    MlC7i24xlarge,
    /// `ml.c7i.2xlarge`
    #[formwork(name = "ml.c7i.2xlarge")]
    MlC7i2xlarge,
    /// `ml.c7i.48xlarge`
    #[formwork(name = "ml.c7i.48xlarge")]
    MlC7i48xlarge,
    /// `ml.c7i.4xlarge`
    #[formwork(name = "ml.c7i.4xlarge")]
    MlC7i4xlarge,
    /// `ml.c7i.8xlarge`
    #[formwork(name = "ml.c7i.8xlarge")]
    MlC7i8xlarge,
    /// `ml.c7i.large`
    #[formwork(name = "ml.c7i.large")]
    MlC7iLarge,
    /// `ml.c7i.xlarge`
    #[formwork(name = "ml.c7i.xlarge")]
    MlC7iXlarge,
    /// `ml.g4dn.12xlarge`
    #[formwork(name = "ml.g4dn.12xlarge")]
    MlG4dn12xlarge,
    /// `ml.g4dn.16xlarge`
    #[formwork(name = "ml.g4dn.16xlarge")]
    MlG4dn16xlarge,
    /// `ml.g4dn.2xlarge`
    #[formwork(name = "ml.g4dn.2xlarge")]
    MlG4dn2xlarge,
    /// `ml.g4dn.4xlarge`
    #[formwork(name = "ml.g4dn.4xlarge")]
    MlG4dn4xlarge,
    /// `ml.g4dn.8xlarge`
    #[formwork(name = "ml.g4dn.8xlarge")]
    MlG4dn8xlarge,
    /// `ml.g4dn.xlarge`
    #[formwork(name = "ml.g4dn.xlarge")]
    MlG4dnXlarge,
    /// `ml.g5.12xlarge`
    #[formwork(name = "ml.g5.12xlarge")]
    MlG5_12xlarge,
    /// `ml.g5.16xlarge`
    #[formwork(name = "ml.g5.16xlarge")]
    MlG5_16xlarge,
    /// `ml.g5.24xlarge`
    #[formwork(name = "ml.g5.24xlarge")]
    MlG5_24xlarge,
    /// `ml.g5.2xlarge`
    #[formwork(name = "ml.g5.2xlarge")]
    MlG5_2xlarge,
    /// `ml.g5.48xlarge`
    #[formwork(name = "ml.g5.48xlarge")]
    MlG5_48xlarge,
    /// `ml.g5.4xlarge`
    #[formwork(name = "ml.g5.4xlarge")]
    MlG5_4xlarge,
    /// `ml.g5.8xlarge`
    #[formwork(name = "ml.g5.8xlarge")]
    MlG5_8xlarge,
    /// `ml.g5.xlarge`
    #[formwork(name = "ml.g5.xlarge")]
    MlG5Xlarge,
    /// `ml.g6.12xlarge`
    #[formwork(name = "ml.g6.12xlarge")]
    MlG6_12xlarge,
    /// `ml.g6.16xlarge`
    #[formwork(name = "ml.g6.16xlarge")]
    MlG6_16xlarge,
    /// `ml.g6.24xlarge`
    #[formwork(name = "ml.g6.24xlarge")]
    MlG6_24xlarge,
    /// `ml.g6.2xlarge`
    #[formwork(name = "ml.g6.2xlarge")]
    MlG6_2xlarge,
    /// `ml.g6.48xlarge`
    #[formwork(name = "ml.g6.48xlarge")]
    MlG6_48xlarge,
    /// `ml.g6.4xlarge`
    #[formwork(name = "ml.g6.4xlarge")]
    MlG6_4xlarge,
    /// `ml.g6.8xlarge`
    #[formwork(name = "ml.g6.8xlarge")]
    MlG6_8xlarge,
    /// `ml.g6.xlarge`
    #[formwork(name = "ml.g6.xlarge")]
    MlG6Xlarge,
    /// `ml.g6e.12xlarge`
    #[formwork(name = "ml.g6e.12xlarge")]
    MlG6e12xlarge,
    /// `ml.g6e.16xlarge`
    #[formwork(name = "ml.g6e.16xlarge")]
    MlG6e16xlarge,
    /// `ml.g6e.24xlarge`
    #[formwork(name = "ml.g6e.24xlarge")]
    MlG6e24xlarge,
    /// `ml.g6e.2xlarge`
    #[formwork(name = "ml.g6e.2xlarge")]
    MlG6e2xlarge,
    /// `ml.g6e.48xlarge`
    #[formwork(name = "ml.g6e.48xlarge")]
    MlG6e48xlarge,
    /// `ml.g6e.4xlarge`
    #[formwork(name = "ml.g6e.4xlarge")]
    MlG6e4xlarge,
    /// `ml.g6e.8xlarge`
    #[formwork(name = "ml.g6e.8xlarge")]
    MlG6e8xlarge,
    /// `ml.g6e.xlarge`
    #[formwork(name = "ml.g6e.xlarge")]
    MlG6eXlarge,
    /// `ml.g7e.12xlarge`
    #[formwork(name = "ml.g7e.12xlarge")]
    MlG7e12xlarge,
    /// `ml.g7e.24xlarge`
    #[formwork(name = "ml.g7e.24xlarge")]
    MlG7e24xlarge,
    /// `ml.g7e.2xlarge`
    #[formwork(name = "ml.g7e.2xlarge")]
    MlG7e2xlarge,
    /// `ml.g7e.48xlarge`
    #[formwork(name = "ml.g7e.48xlarge")]
    MlG7e48xlarge,
    /// `ml.g7e.4xlarge`
    #[formwork(name = "ml.g7e.4xlarge")]
    MlG7e4xlarge,
    /// `ml.g7e.8xlarge`
    #[formwork(name = "ml.g7e.8xlarge")]
    MlG7e8xlarge,
    /// `ml.inf1.24xlarge`
    #[formwork(name = "ml.inf1.24xlarge")]
    MlInf1_24xlarge,
    /// `ml.inf1.2xlarge`
    #[formwork(name = "ml.inf1.2xlarge")]
    MlInf1_2xlarge,
    /// `ml.inf1.6xlarge`
    #[formwork(name = "ml.inf1.6xlarge")]
    MlInf1_6xlarge,
    /// `ml.inf1.xlarge`
    #[formwork(name = "ml.inf1.xlarge")]
    MlInf1Xlarge,
    /// `ml.inf2.24xlarge`
    #[formwork(name = "ml.inf2.24xlarge")]
    MlInf2_24xlarge,
    /// `ml.inf2.48xlarge`
    #[formwork(name = "ml.inf2.48xlarge")]
    MlInf2_48xlarge,
    /// `ml.inf2.8xlarge`
    #[formwork(name = "ml.inf2.8xlarge")]
    MlInf2_8xlarge,
    /// `ml.inf2.xlarge`
    #[formwork(name = "ml.inf2.xlarge")]
    MlInf2Xlarge,
    /// `ml.m4.10xlarge`
    #[formwork(name = "ml.m4.10xlarge")]
    MlM4_10xlarge,
    /// `ml.m4.16xlarge`
    #[formwork(name = "ml.m4.16xlarge")]
    MlM4_16xlarge,
    /// `ml.m4.2xlarge`
    #[formwork(name = "ml.m4.2xlarge")]
    MlM4_2xlarge,
    /// `ml.m4.4xlarge`
    #[formwork(name = "ml.m4.4xlarge")]
    MlM4_4xlarge,
    /// `ml.m4.xlarge`
    #[formwork(name = "ml.m4.xlarge")]
    MlM4Xlarge,
    /// `ml.m5.12xlarge`
    #[formwork(name = "ml.m5.12xlarge")]
    MlM5_12xlarge,
    /// `ml.m5.24xlarge`
    #[formwork(name = "ml.m5.24xlarge")]
    MlM5_24xlarge,
    /// `ml.m5.2xlarge`
    #[formwork(name = "ml.m5.2xlarge")]
    MlM5_2xlarge,
    /// `ml.m5.4xlarge`
    #[formwork(name = "ml.m5.4xlarge")]
    MlM5_4xlarge,
    /// `ml.m5.xlarge`
    #[formwork(name = "ml.m5.xlarge")]
    MlM5Xlarge,
    /// `ml.m5d.12xlarge`
    #[formwork(name = "ml.m5d.12xlarge")]
    MlM5d12xlarge,
    /// `ml.m5d.16xlarge`
    #[formwork(name = "ml.m5d.16xlarge")]
    MlM5d16xlarge,
    /// `ml.m5d.24xlarge`
    #[formwork(name = "ml.m5d.24xlarge")]
    MlM5d24xlarge,
    /// `ml.m5d.2xlarge`
    #[formwork(name = "ml.m5d.2xlarge")]
    MlM5d2xlarge,
    /// `ml.m5d.4xlarge`
    #[formwork(name = "ml.m5d.4xlarge")]
    MlM5d4xlarge,
    /// `ml.m5d.8xlarge`
    #[formwork(name = "ml.m5d.8xlarge")]
    MlM5d8xlarge,
    /// `ml.m5d.large`
    #[formwork(name = "ml.m5d.large")]
    MlM5dLarge,
    /// `ml.m5d.xlarge`
    #[formwork(name = "ml.m5d.xlarge")]
    MlM5dXlarge,
    /// `ml.m6i.12xlarge`
    #[formwork(name = "ml.m6i.12xlarge")]
    MlM6i12xlarge,
    /// `ml.m6i.16xlarge`
    #[formwork(name = "ml.m6i.16xlarge")]
    MlM6i16xlarge,
    /// `ml.m6i.24xlarge`
    #[formwork(name = "ml.m6i.24xlarge")]
    MlM6i24xlarge,
    /// `ml.m6i.2xlarge`
    #[formwork(name = "ml.m6i.2xlarge")]
    MlM6i2xlarge,
    /// `ml.m6i.32xlarge`
    #[formwork(name = "ml.m6i.32xlarge")]
    MlM6i32xlarge,
    /// `ml.m6i.4xlarge`
    #[formwork(name = "ml.m6i.4xlarge")]
    MlM6i4xlarge,
    /// `ml.m6i.8xlarge`
    #[formwork(name = "ml.m6i.8xlarge")]
    MlM6i8xlarge,
    /// `ml.m6i.large`
    #[formwork(name = "ml.m6i.large")]
    MlM6iLarge,
    /// `ml.m6i.xlarge`
    #[formwork(name = "ml.m6i.xlarge")]
    MlM6iXlarge,
    /// `ml.m6id.12xlarge`
    #[formwork(name = "ml.m6id.12xlarge")]
    MlM6id12xlarge,
    /// `ml.m6id.16xlarge`
    #[formwork(name = "ml.m6id.16xlarge")]
    MlM6id16xlarge,
    /// `ml.m6id.24xlarge`
    #[formwork(name = "ml.m6id.24xlarge")]
    MlM6id24xlarge,
    /// `ml.m6id.2xlarge`
    #[formwork(name = "ml.m6id.2xlarge")]
    MlM6id2xlarge,
    /// `ml.m6id.32xlarge`
    #[formwork(name = "ml.m6id.32xlarge")]
    MlM6id32xlarge,
    /// `ml.m6id.4xlarge`
    #[formwork(name = "ml.m6id.4xlarge")]
    MlM6id4xlarge,
    /// `ml.m6id.8xlarge`
    #[formwork(name = "ml.m6id.8xlarge")]
    MlM6id8xlarge,
    /// `ml.m6id.large`
    #[formwork(name = "ml.m6id.large")]
    MlM6idLarge,
    /// `ml.m6id.xlarge`
    #[formwork(name = "ml.m6id.xlarge")]
    MlM6idXlarge,
    /// `ml.m7i.12xlarge`
    #[formwork(name = "ml.m7i.12xlarge")]
    MlM7i12xlarge,
    /// `ml.m7i.16xlarge`
    #[formwork(name = "ml.m7i.16xlarge")]
    MlM7i16xlarge,
    /// `ml.m7i.24xlarge`
    #[formwork(name = "ml.m7i.24xlarge")]
    MlM7i24xlarge,
    /// `ml.m7i.2xlarge`
    #[formwork(name = "ml.m7i.2xlarge")]
    MlM7i2xlarge,
    /// `ml.m7i.48xlarge`
    #[formwork(name = "ml.m7i.48xlarge")]
    MlM7i48xlarge,
    /// `ml.m7i.4xlarge`
    #[formwork(name = "ml.m7i.4xlarge")]
    MlM7i4xlarge,
    /// `ml.m7i.8xlarge`
    #[formwork(name = "ml.m7i.8xlarge")]
    MlM7i8xlarge,
    /// `ml.m7i.large`
    #[formwork(name = "ml.m7i.large")]
    MlM7iLarge,
    /// `ml.m7i.xlarge`
    #[formwork(name = "ml.m7i.xlarge")]
    MlM7iXlarge,
    /// `ml.p2.16xlarge`
    #[formwork(name = "ml.p2.16xlarge")]
    MlP2_16xlarge,
    /// `ml.p2.8xlarge`
    #[formwork(name = "ml.p2.8xlarge")]
    MlP2_8xlarge,
    /// `ml.p2.xlarge`
    #[formwork(name = "ml.p2.xlarge")]
    MlP2Xlarge,
    /// `ml.p3.16xlarge`
    #[formwork(name = "ml.p3.16xlarge")]
    MlP3_16xlarge,
    /// `ml.p3.2xlarge`
    #[formwork(name = "ml.p3.2xlarge")]
    MlP3_2xlarge,
    /// `ml.p3.8xlarge`
    #[formwork(name = "ml.p3.8xlarge")]
    MlP3_8xlarge,
    /// `ml.p3dn.24xlarge`
    #[formwork(name = "ml.p3dn.24xlarge")]
    MlP3dn24xlarge,
    /// `ml.p4d.24xlarge`
    #[formwork(name = "ml.p4d.24xlarge")]
    MlP4d24xlarge,
    /// `ml.p4de.24xlarge`
    #[formwork(name = "ml.p4de.24xlarge")]
    MlP4de24xlarge,
    /// `ml.p5.48xlarge`
    #[formwork(name = "ml.p5.48xlarge")]
    MlP5_48xlarge,
    /// `ml.p5.4xlarge`
    #[formwork(name = "ml.p5.4xlarge")]
    MlP5_4xlarge,
    /// `ml.p5en.48xlarge`
    #[formwork(name = "ml.p5en.48xlarge")]
    MlP5en48xlarge,
    /// `ml.p6-b200.48xlarge`
    #[formwork(name = "ml.p6-b200.48xlarge")]
    MlP6B200_48xlarge,
    /// `ml.r5.12xlarge`
    #[formwork(name = "ml.r5.12xlarge")]
    MlR5_12xlarge,
    /// `ml.r5.16xlarge`
    #[formwork(name = "ml.r5.16xlarge")]
    MlR5_16xlarge,
    /// `ml.r5.24xlarge`
    #[formwork(name = "ml.r5.24xlarge")]
    MlR5_24xlarge,
    /// `ml.r5.2xlarge`
    #[formwork(name = "ml.r5.2xlarge")]
    MlR5_2xlarge,
    /// `ml.r5.4xlarge`
    #[formwork(name = "ml.r5.4xlarge")]
    MlR5_4xlarge,
    /// `ml.r5.8xlarge`
    #[formwork(name = "ml.r5.8xlarge")]
    MlR5_8xlarge,
    /// `ml.r5.large`
    #[formwork(name = "ml.r5.large")]
    MlR5Large,
    /// `ml.r5.xlarge`
    #[formwork(name = "ml.r5.xlarge")]
    MlR5Xlarge,
    /// `ml.r6i.12xlarge`
    #[formwork(name = "ml.r6i.12xlarge")]
    MlR6i12xlarge,
    /// `ml.r6i.16xlarge`
    #[formwork(name = "ml.r6i.16xlarge")]
    MlR6i16xlarge,
    /// `ml.r6i.24xlarge`
    #[formwork(name = "ml.r6i.24xlarge")]
    MlR6i24xlarge,
    /// `ml.r6i.2xlarge`
    #[formwork(name = "ml.r6i.2xlarge")]
    MlR6i2xlarge,
    /// `ml.r6i.32xlarge`
    #[formwork(name = "ml.r6i.32xlarge")]
    MlR6i32xlarge,
    /// `ml.r6i.4xlarge`
    #[formwork(name = "ml.r6i.4xlarge")]
    MlR6i4xlarge,
    /// `ml.r6i.8xlarge`
    #[formwork(name = "ml.r6i.8xlarge")]
    MlR6i8xlarge,
    /// `ml.r6i.large`
    #[formwork(name = "ml.r6i.large")]
    MlR6iLarge,
    /// `ml.r6i.xlarge`
    #[formwork(name = "ml.r6i.xlarge")]
    MlR6iXlarge,
    /// `ml.r6id.12xlarge`
    #[formwork(name = "ml.r6id.12xlarge")]
    MlR6id12xlarge,
    /// `ml.r6id.16xlarge`
    #[formwork(name = "ml.r6id.16xlarge")]
    MlR6id16xlarge,
    /// `ml.r6id.24xlarge`
    #[formwork(name = "ml.r6id.24xlarge")]
    MlR6id24xlarge,
    /// `ml.r6id.2xlarge`
    #[formwork(name = "ml.r6id.2xlarge")]
    MlR6id2xlarge,
    /// `ml.r6id.32xlarge`
    #[formwork(name = "ml.r6id.32xlarge")]
    MlR6id32xlarge,
    /// `ml.r6id.4xlarge`
    #[formwork(name = "ml.r6id.4xlarge")]
    MlR6id4xlarge,
    /// `ml.r6id.8xlarge`
    #[formwork(name = "ml.r6id.8xlarge")]
    MlR6id8xlarge,
    /// `ml.r6id.large`
    #[formwork(name = "ml.r6id.large")]
    MlR6idLarge,
    /// `ml.r6id.xlarge`
    #[formwork(name = "ml.r6id.xlarge")]
    MlR6idXlarge,
    /// `ml.r7i.12xlarge`
    #[formwork(name = "ml.r7i.12xlarge")]
    MlR7i12xlarge,
    /// `ml.r7i.16xlarge`
    #[formwork(name = "ml.r7i.16xlarge")]
    MlR7i16xlarge,
    /// `ml.r7i.24xlarge`
    #[formwork(name = "ml.r7i.24xlarge")]
    MlR7i24xlarge,
    /// `ml.r7i.2xlarge`
    #[formwork(name = "ml.r7i.2xlarge")]
    MlR7i2xlarge,
    /// `ml.r7i.48xlarge`
    #[formwork(name = "ml.r7i.48xlarge")]
    MlR7i48xlarge,
    /// `ml.r7i.4xlarge`
    #[formwork(name = "ml.r7i.4xlarge")]
    MlR7i4xlarge,
    /// `ml.r7i.8xlarge`
    #[formwork(name = "ml.r7i.8xlarge")]
    MlR7i8xlarge,
    /// `ml.r7i.large`
    #[formwork(name = "ml.r7i.large")]
    MlR7iLarge,
    /// `ml.r7i.xlarge`
    #[formwork(name = "ml.r7i.xlarge")]
    MlR7iXlarge,
    /// `ml.t2.2xlarge`
    #[formwork(name = "ml.t2.2xlarge")]
    MlT2_2xlarge,
    /// `ml.t2.large`
    #[formwork(name = "ml.t2.large")]
    MlT2Large,
    /// `ml.t2.medium`
    #[formwork(name = "ml.t2.medium")]
    MlT2Medium,
    /// `ml.t2.xlarge`
    #[formwork(name = "ml.t2.xlarge")]
    MlT2Xlarge,
    /// `ml.t3.2xlarge`
    #[formwork(name = "ml.t3.2xlarge")]
    MlT3_2xlarge,
    /// `ml.t3.large`
    #[formwork(name = "ml.t3.large")]
    MlT3Large,
    /// `ml.t3.medium`
    #[formwork(name = "ml.t3.medium")]
    MlT3Medium,
    /// `ml.t3.xlarge`
    #[formwork(name = "ml.t3.xlarge")]
    MlT3Xlarge,
    /// `ml.trn1.2xlarge`
    #[formwork(name = "ml.trn1.2xlarge")]
    MlTrn1_2xlarge,
    /// `ml.trn1.32xlarge`
    #[formwork(name = "ml.trn1.32xlarge")]
    MlTrn1_32xlarge,
    /// `ml.trn1n.32xlarge`
    #[formwork(name = "ml.trn1n.32xlarge")]
    MlTrn1n32xlarge,
}

/// The listed values of some text within `AWS::SageMaker::NotebookInstance`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RootAccess {
    /// `Disabled`
    #[formwork(name = "Disabled")]
    Disabled,
    /// `Enabled`
    #[formwork(name = "Enabled")]
    Enabled,
}
