// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTSiteWise::Task` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::application::Tag;
pub use super::application::TagBuilder;

/// `AWS::IoTSiteWise::Task`.
///
/// `Ref` gives its `TaskArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-task.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTSiteWise::Task", reference = kinds::OtherArn)]
#[formwork(attributes(
    status: String = "Status",
    task_arn: kinds::OtherArn = "TaskArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("TaskArn"), physical_name("WorkspaceName", "TaskName"),
    create_only("TaskName", "WorkspaceName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("iotsitewise:DescribeTask", "iotsitewise:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Task {
    /// `Description`: text, at most 2048 characters, matching `^[^\u0000-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-task.html#cfn-iotsitewise-task-description)
    #[formwork(name = "Description", max_length = 2048, pattern = r"^[^\u0000-\u001F\u007F]+$")]
    pub description: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-task.html#cfn-iotsitewise-task-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `TaskConfiguration`, required: `TaskConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-task.html#cfn-iotsitewise-task-taskconfiguration)
    #[formwork(name = "TaskConfiguration", required)]
    pub task_configuration: Prop<TaskConfiguration>,
    /// `TaskName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-task.html#cfn-iotsitewise-task-taskname)
    #[formwork(name = "TaskName", required, min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9_-]+$")]
    pub task_name: Prop<String>,
    /// `WorkspaceName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-task.html#cfn-iotsitewise-task-workspacename)
    #[formwork(
        name = "WorkspaceName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub workspace_name: Prop<String>,
}

/// An object within `AWS::IoTSiteWise::Task`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContainerTaskConfiguration {
    /// `Command`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-task-containertaskconfiguration.html#cfn-iotsitewise-task-containertaskconfiguration-command)
    #[formwork(name = "Command")]
    pub command: Prop<Vec<String>>,
    /// `EcrUri`, required: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-task-containertaskconfiguration.html#cfn-iotsitewise-task-containertaskconfiguration-ecruri)
    #[formwork(
        name = "EcrUri", required, min_length = 1, max_length = 1024,
        pattern = r"^((\d{12}\.dkr\.ecr\.[a-z0-9-]+\.[a-z.]+)|public\.ecr\.aws/[a-z][a-z0-9]+([._-][a-z0-9]+)*)/[a-z0-9]+((\.||__|__|-+)[a-z0-9]+)*(/[a-z0-9]+((\.||__|__|-+)[a-z0-9]+)*)*(:[a-zA-Z0-9._-]+|@sha256:[a-f0-9]{64})?$",
    )]
    pub ecr_uri: Prop<String>,
    /// `EnvironmentVariables`: a map, at most 100 items, keys matching `^[a-zA-Z_][a-zA-Z0-9_]*$`; each text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-task-containertaskconfiguration.html#cfn-iotsitewise-task-containertaskconfiguration-environmentvariables)
    #[formwork(
        name = "EnvironmentVariables", max_items = 100, key_pattern = "^[a-zA-Z_][a-zA-Z0-9_]*$",
        items(max_length = 2048),
    )]
    pub environment_variables: Prop<Map<String>>,
    /// `EphemeralStorageConfiguration`: `EphemeralStorageConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-task-containertaskconfiguration.html#cfn-iotsitewise-task-containertaskconfiguration-ephemeralstorageconfiguration)
    #[formwork(name = "EphemeralStorageConfiguration")]
    pub ephemeral_storage_configuration: Prop<EphemeralStorageConfiguration>,
    /// `Mounts`: a list, at most 5 items; each `Mount`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-task-containertaskconfiguration.html#cfn-iotsitewise-task-containertaskconfiguration-mounts)
    #[formwork(name = "Mounts", max_items = 5)]
    pub mounts: Prop<Vec<Mount>>,
    /// `ProcessingType`, required: `ProcessingType`. Variants: `GenericComputeProcessing`, `HardwareAcceleratedProcessing`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-task-containertaskconfiguration.html#cfn-iotsitewise-task-containertaskconfiguration-processingtype)
    #[formwork(name = "ProcessingType", required)]
    pub processing_type: Prop<ProcessingType>,
    /// `ProcessingUnit`, required: `ProcessingUnit`. Variants: `Units2`, `Units4`, `Units8`, `Units12`, `Units16`, `Units24`, `Units32`, `Units36`, `Units48`, `Units60`, `Units64`, `Units72` and 2 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-task-containertaskconfiguration.html#cfn-iotsitewise-task-containertaskconfiguration-processingunit)
    #[formwork(name = "ProcessingUnit", required)]
    pub processing_unit: Prop<ProcessingUnit>,
    /// `TaskExecutionRole`, required: `RoleArn`, 20 to 2048 characters, matching `^arn:[\w+=\/,.@-]+:iam::[0-9]+:role/[\w+=,.@/-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-task-containertaskconfiguration.html#cfn-iotsitewise-task-containertaskconfiguration-taskexecutionrole)
    #[formwork(
        name = "TaskExecutionRole", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=\/,.@-]+:iam::[0-9]+:role/[\w+=,.@/-]+$",
    )]
    pub task_execution_role: Prop<accepts::RoleArn>,
    /// `TimeoutSeconds`: an integer, 60 to 86400, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-task-containertaskconfiguration.html#cfn-iotsitewise-task-containertaskconfiguration-timeoutseconds)
    #[formwork(name = "TimeoutSeconds", min = 60, max = 86400)]
    pub timeout_seconds: Prop<i64>,
}

/// An object within `AWS::IoTSiteWise::Task`.
#[derive(Property)]
#[non_exhaustive]
pub struct EphemeralStorageConfiguration {
    /// `StorageClass`, required: `StorageClass`. Variants: `Standard1`, `Standard2`, `Throughput1`, `Throughput2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-task-ephemeralstorageconfiguration.html#cfn-iotsitewise-task-ephemeralstorageconfiguration-storageclass)
    #[formwork(name = "StorageClass", required)]
    pub storage_class: Prop<StorageClass>,
    /// `StorageSizeInGiB`, required: an integer, 1 to 16384, in GiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-task-ephemeralstorageconfiguration.html#cfn-iotsitewise-task-ephemeralstorageconfiguration-storagesizeingib)
    #[formwork(name = "StorageSizeInGiB", required, min = 1, max = 16384)]
    pub storage_size_in_gib: Prop<i64>,
}

/// An object within `AWS::IoTSiteWise::Task`.
#[derive(Property)]
#[non_exhaustive]
pub struct Mount {
    /// `Name`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-task-mount.html#cfn-iotsitewise-task-mount-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9_-]+$")]
    pub name: Prop<String>,
    /// `RelativePath`, required: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-task-mount.html#cfn-iotsitewise-task-mount-relativepath)
    #[formwork(
        name = "RelativePath", required, min_length = 1, max_length = 1024,
        pattern = r"^((?!.*(^|/)\.\.?(/|$))(?!.*//)[a-zA-Z0-9._-][a-zA-Z0-9._/-]*[a-zA-Z0-9._-]|[a-zA-Z0-9_-])$",
    )]
    pub relative_path: Prop<String>,
    /// `Source`, required: `MountSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-task-mount.html#cfn-iotsitewise-task-mount-source)
    #[formwork(name = "Source", required)]
    pub source: Prop<MountSource>,
    /// `StorageType`, required: `StorageType`. Variants: `SharedStorage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-task-mount.html#cfn-iotsitewise-task-mount-storagetype)
    #[formwork(name = "StorageType", required)]
    pub storage_type: Prop<StorageType>,
}

/// An object within `AWS::IoTSiteWise::Task`.
#[derive(Property)]
#[non_exhaustive]
pub struct MountSource {
    /// `S3AccessPoint`, required: `S3AccessPointSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-task-mountsource.html#cfn-iotsitewise-task-mountsource-s3accesspoint)
    #[formwork(name = "S3AccessPoint", required)]
    pub s3_access_point: Prop<S3AccessPointSource>,
}

/// The listed values of some text within `AWS::IoTSiteWise::Task`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ProcessingType {
    /// `GENERIC_COMPUTE_PROCESSING`
    #[formwork(name = "GENERIC_COMPUTE_PROCESSING")]
    GenericComputeProcessing,
    /// `HARDWARE_ACCELERATED_PROCESSING`
    #[formwork(name = "HARDWARE_ACCELERATED_PROCESSING")]
    HardwareAcceleratedProcessing,
}

/// The listed values of some text within `AWS::IoTSiteWise::Task`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ProcessingUnit {
    /// `UNITS_2`
    #[formwork(name = "UNITS_2")]
    Units2,
    /// `UNITS_4`
    #[formwork(name = "UNITS_4")]
    Units4,
    /// `UNITS_8`
    #[formwork(name = "UNITS_8")]
    Units8,
    /// `UNITS_12`
    #[formwork(name = "UNITS_12")]
    Units12,
    /// `UNITS_16`
    #[formwork(name = "UNITS_16")]
    Units16,
    /// `UNITS_24`
    #[formwork(name = "UNITS_24")]
    Units24,
    /// `UNITS_32`
    #[formwork(name = "UNITS_32")]
    Units32,
    /// `UNITS_36`
    #[formwork(name = "UNITS_36")]
    Units36,
    /// `UNITS_48`
    #[formwork(name = "UNITS_48")]
    Units48,
    /// `UNITS_60`
    #[formwork(name = "UNITS_60")]
    Units60,
    /// `UNITS_64`
    #[formwork(name = "UNITS_64")]
    Units64,
    /// `UNITS_72`
    #[formwork(name = "UNITS_72")]
    Units72,
    /// `UNITS_84`
    #[formwork(name = "UNITS_84")]
    Units84,
    /// `UNITS_96`
    #[formwork(name = "UNITS_96")]
    Units96,
}

/// An object within `AWS::IoTSiteWise::Task`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3AccessPointSource {
    /// `AccessPointArn`, required: an ARN, 4 to 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-task-s3accesspointsource.html#cfn-iotsitewise-task-s3accesspointsource-accesspointarn)
    #[formwork(
        name = "AccessPointArn", required, min_length = 4, max_length = 128,
        pattern = r"^arn:(?:aws(-cn|-us-gov)?|aws[a-z\-]*):s3:[a-z0-9-]*:\d{12}:accesspoint[/:][a-zA-Z0-9._-]+$",
    )]
    pub access_point_arn: Prop<AnyArn>,
    /// `Prefix`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-task-s3accesspointsource.html#cfn-iotsitewise-task-s3accesspointsource-prefix)
    #[formwork(name = "Prefix", min_length = 1, max_length = 1024)]
    pub prefix: Prop<String>,
}

/// The listed values of some text within `AWS::IoTSiteWise::Task`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StorageClass {
    /// `STANDARD_1`
    #[formwork(name = "STANDARD_1")]
    Standard1,
    /// `STANDARD_2`
    #[formwork(name = "STANDARD_2")]
    Standard2,
    /// `THROUGHPUT_1`
    #[formwork(name = "THROUGHPUT_1")]
    Throughput1,
    /// `THROUGHPUT_2`
    #[formwork(name = "THROUGHPUT_2")]
    Throughput2,
}

/// The listed values of some text within `AWS::IoTSiteWise::Task`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StorageType {
    /// `SHARED_STORAGE`
    #[formwork(name = "SHARED_STORAGE")]
    SharedStorage,
}

/// An object within `AWS::IoTSiteWise::Task`.
#[derive(Property)]
#[non_exhaustive]
pub struct TaskConfiguration {
    /// `ContainerTaskConfiguration`, required: `ContainerTaskConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-task-taskconfiguration.html#cfn-iotsitewise-task-taskconfiguration-containertaskconfiguration)
    #[formwork(name = "ContainerTaskConfiguration", required)]
    pub container_task_configuration: Prop<ContainerTaskConfiguration>,
}
