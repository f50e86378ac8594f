// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Batch::JobDefinition` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::Batch::JobDefinition`.
///
/// `Ref` gives its `JobDefinitionArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-jobdefinition.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Batch::JobDefinition", reference = kinds::OtherArn)]
#[formwork(attributes(
    job_definition_arn: kinds::OtherArn = "JobDefinitionArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("JobDefinitionName"), physical_name("JobDefinitionName"),
    create_only("JobDefinitionName"),
    write_only("ResourceRetentionPolicy", "ResourceRetentionPolicy/SkipDeregisterOnUpdate"),
    volatile("JobDefinitionArn", "Ref"), ref_properties("JobDefinitionArn"),
    read_permissions("Batch:DescribeJobDefinitions"),
)]
#[non_exhaustive]
pub struct JobDefinition {
    /// `ConsumableResourceProperties`: `ConsumableResourceProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-jobdefinition.html#cfn-batch-jobdefinition-consumableresourceproperties)
    #[formwork(name = "ConsumableResourceProperties")]
    pub consumable_resource_properties: Prop<ConsumableResourceProperties>,
    /// `ContainerProperties`: `ContainerProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-jobdefinition.html#cfn-batch-jobdefinition-containerproperties)
    #[formwork(name = "ContainerProperties")]
    pub container_properties: Prop<ContainerProperties>,
    /// `EcsProperties`: `EcsProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-jobdefinition.html#cfn-batch-jobdefinition-ecsproperties)
    #[formwork(name = "EcsProperties")]
    pub ecs_properties: Prop<EcsProperties>,
    /// `EksProperties`: `EksProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-jobdefinition.html#cfn-batch-jobdefinition-eksproperties)
    #[formwork(name = "EksProperties")]
    pub eks_properties: Prop<EksProperties>,
    /// `JobDefinitionName`: text, at most 128 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-jobdefinition.html#cfn-batch-jobdefinition-jobdefinitionname)
    #[formwork(name = "JobDefinitionName", max_length = 128)]
    pub job_definition_name: Prop<String>,
    /// `NodeProperties`: `NodeProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-jobdefinition.html#cfn-batch-jobdefinition-nodeproperties)
    #[formwork(name = "NodeProperties")]
    pub node_properties: Prop<NodeProperties>,
    /// `Parameters`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-jobdefinition.html#cfn-batch-jobdefinition-parameters)
    #[formwork(name = "Parameters")]
    pub parameters: Prop<Map<String>>,
    /// `PlatformCapabilities`: a list; each `PlatformCapability`. Variants: `EC2`, `FARGATE`, `MANAGED_INSTANCES`, `Ec2`, `Fargate`, `ManagedInstances`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-jobdefinition.html#cfn-batch-jobdefinition-platformcapabilities)
    #[formwork(name = "PlatformCapabilities")]
    pub platform_capabilities: Prop<Vec<PlatformCapability>>,
    /// `PropagateTags`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-jobdefinition.html#cfn-batch-jobdefinition-propagatetags)
    #[formwork(name = "PropagateTags")]
    pub propagate_tags: Prop<bool>,
    /// `ResourceRetentionPolicy`: `ResourceRetentionPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-jobdefinition.html#cfn-batch-jobdefinition-resourceretentionpolicy)
    #[formwork(name = "ResourceRetentionPolicy")]
    pub resource_retention_policy: Prop<ResourceRetentionPolicy>,
    /// `RetryStrategy`: `RetryStrategy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-jobdefinition.html#cfn-batch-jobdefinition-retrystrategy)
    #[formwork(name = "RetryStrategy")]
    pub retry_strategy: Prop<RetryStrategy>,
    /// `SchedulingPriority`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-jobdefinition.html#cfn-batch-jobdefinition-schedulingpriority)
    #[formwork(name = "SchedulingPriority")]
    pub scheduling_priority: Prop<i64>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-jobdefinition.html#cfn-batch-jobdefinition-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
    /// `Timeout`: `JobTimeout`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-jobdefinition.html#cfn-batch-jobdefinition-timeout)
    #[formwork(name = "Timeout")]
    pub timeout: Prop<JobTimeout>,
    /// `Type`, required: `JobDefinitionType`. Variants: `Container`, `Multinode`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-jobdefinition.html#cfn-batch-jobdefinition-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<JobDefinitionType>,
}

/// The listed values of some text within `AWS::Batch::JobDefinition`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum Action {
    /// `EXIT`
    #[formwork(name = "EXIT")]
    EXIT,
    /// `RETRY`
    #[formwork(name = "RETRY")]
    RETRY,
    /// `exit` (`EXIT` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "exit")]
    Exit,
    /// `retry` (`RETRY` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "retry")]
    Retry,
}

/// The listed values of some text within `AWS::Batch::JobDefinition`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum AssignPublicIp {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    DISABLED,
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    ENABLED,
    /// `disabled` (`DISABLED` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "disabled")]
    Disabled,
    /// `enabled` (`ENABLED` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "enabled")]
    Enabled,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConsumableResourceProperties {
    /// `ConsumableResourceList`, required: a list without repeats; each `ConsumableResourceRequirement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-consumableresourceproperties.html#cfn-batch-jobdefinition-consumableresourceproperties-consumableresourcelist)
    #[formwork(name = "ConsumableResourceList", required, unique_items)]
    pub consumable_resource_list: Prop<Vec<ConsumableResourceRequirement>>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConsumableResourceRequirement {
    /// `ConsumableResource`, required: `BatchConsumableResourceArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-consumableresourcerequirement.html#cfn-batch-jobdefinition-consumableresourcerequirement-consumableresource)
    #[formwork(
        name = "ConsumableResource", required,
        pattern = r"arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}",
    )]
    pub consumable_resource: Prop<accepts::BatchConsumableResourceArn>,
    /// `Quantity`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-consumableresourcerequirement.html#cfn-batch-jobdefinition-consumableresourcerequirement-quantity)
    #[formwork(name = "Quantity", required)]
    pub quantity: Prop<i64>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContainerProperties {
    /// `Command`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-containerproperties.html#cfn-batch-jobdefinition-containerproperties-command)
    #[formwork(name = "Command")]
    pub command: Prop<Vec<String>>,
    /// `EnableExecuteCommand`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-containerproperties.html#cfn-batch-jobdefinition-containerproperties-enableexecutecommand)
    #[formwork(name = "EnableExecuteCommand")]
    pub enable_execute_command: Prop<bool>,
    /// `Environment`: a list; each `Environment`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-containerproperties.html#cfn-batch-jobdefinition-containerproperties-environment)
    #[formwork(name = "Environment")]
    pub environment: Prop<Vec<Environment>>,
    /// `EphemeralStorage`: `EphemeralStorage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-containerproperties.html#cfn-batch-jobdefinition-containerproperties-ephemeralstorage)
    #[formwork(name = "EphemeralStorage")]
    pub ephemeral_storage: Prop<EphemeralStorage>,
    /// `ExecutionRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-containerproperties.html#cfn-batch-jobdefinition-containerproperties-executionrolearn)
    #[formwork(name = "ExecutionRoleArn")]
    pub execution_role_arn: Prop<accepts::RoleArn>,
    /// `FargatePlatformConfiguration`: `FargatePlatformConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-containerproperties.html#cfn-batch-jobdefinition-containerproperties-fargateplatformconfiguration)
    #[formwork(name = "FargatePlatformConfiguration")]
    pub fargate_platform_configuration: Prop<FargatePlatformConfiguration>,
    /// `Image`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-containerproperties.html#cfn-batch-jobdefinition-containerproperties-image)
    #[formwork(name = "Image", required)]
    pub image: Prop<String>,
    /// `JobRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-containerproperties.html#cfn-batch-jobdefinition-containerproperties-jobrolearn)
    #[formwork(name = "JobRoleArn")]
    pub job_role_arn: Prop<accepts::RoleArn>,
    /// `LinuxParameters`: `LinuxParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-containerproperties.html#cfn-batch-jobdefinition-containerproperties-linuxparameters)
    #[formwork(name = "LinuxParameters")]
    pub linux_parameters: Prop<LinuxParameters>,
    /// `LogConfiguration`: `LogConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-containerproperties.html#cfn-batch-jobdefinition-containerproperties-logconfiguration)
    #[formwork(name = "LogConfiguration")]
    pub log_configuration: Prop<LogConfiguration>,
    /// `Memory`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-containerproperties.html#cfn-batch-jobdefinition-containerproperties-memory)
    #[formwork(name = "Memory")]
    pub memory: Prop<i64>,
    /// `MountPoints`: a list; each `MountPoint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-containerproperties.html#cfn-batch-jobdefinition-containerproperties-mountpoints)
    #[formwork(name = "MountPoints")]
    pub mount_points: Prop<Vec<MountPoint>>,
    /// `NetworkConfiguration`: `NetworkConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-containerproperties.html#cfn-batch-jobdefinition-containerproperties-networkconfiguration)
    #[formwork(name = "NetworkConfiguration")]
    pub network_configuration: Prop<NetworkConfiguration>,
    /// `Privileged`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-containerproperties.html#cfn-batch-jobdefinition-containerproperties-privileged)
    #[formwork(name = "Privileged")]
    pub privileged: Prop<bool>,
    /// `ReadonlyRootFilesystem`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-containerproperties.html#cfn-batch-jobdefinition-containerproperties-readonlyrootfilesystem)
    #[formwork(name = "ReadonlyRootFilesystem")]
    pub readonly_root_filesystem: Prop<bool>,
    /// `RepositoryCredentials`: `RepositoryCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-containerproperties.html#cfn-batch-jobdefinition-containerproperties-repositorycredentials)
    #[formwork(name = "RepositoryCredentials")]
    pub repository_credentials: Prop<RepositoryCredentials>,
    /// `ResourceRequirements`: a list; each `ResourceRequirement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-containerproperties.html#cfn-batch-jobdefinition-containerproperties-resourcerequirements)
    #[formwork(name = "ResourceRequirements")]
    pub resource_requirements: Prop<Vec<ResourceRequirement>>,
    /// `RuntimePlatform`: `RuntimePlatform`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-containerproperties.html#cfn-batch-jobdefinition-containerproperties-runtimeplatform)
    #[formwork(name = "RuntimePlatform")]
    pub runtime_platform: Prop<RuntimePlatform>,
    /// `Secrets`: a list; each `Secret`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-containerproperties.html#cfn-batch-jobdefinition-containerproperties-secrets)
    #[formwork(name = "Secrets")]
    pub secrets: Prop<Vec<Secret>>,
    /// `Ulimits`: a list; each `Ulimit`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-containerproperties.html#cfn-batch-jobdefinition-containerproperties-ulimits)
    #[formwork(name = "Ulimits")]
    pub ulimits: Prop<Vec<Ulimit>>,
    /// `User`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-containerproperties.html#cfn-batch-jobdefinition-containerproperties-user)
    #[formwork(name = "User")]
    pub user: Prop<String>,
    /// `Vcpus`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-containerproperties.html#cfn-batch-jobdefinition-containerproperties-vcpus)
    #[formwork(name = "Vcpus")]
    pub vcpus: Prop<i64>,
    /// `Volumes`: a list; each `Volume`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-containerproperties.html#cfn-batch-jobdefinition-containerproperties-volumes)
    #[formwork(name = "Volumes")]
    pub volumes: Prop<Vec<Volume>>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct Device {
    /// `ContainerPath`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-device.html#cfn-batch-jobdefinition-device-containerpath)
    #[formwork(name = "ContainerPath")]
    pub container_path: Prop<String>,
    /// `HostPath`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-device.html#cfn-batch-jobdefinition-device-hostpath)
    #[formwork(name = "HostPath")]
    pub host_path: Prop<String>,
    /// `Permissions`: a list; each `Permission`. Variants: `MKNOD`, `READ`, `WRITE`, `Mknod`, `Read`, `Write`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-device.html#cfn-batch-jobdefinition-device-permissions)
    #[formwork(name = "Permissions")]
    pub permissions: Prop<Vec<Permission>>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EcsProperties {
    /// `TaskProperties`, required: a list; each `EcsTaskProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ecsproperties.html#cfn-batch-jobdefinition-ecsproperties-taskproperties)
    #[formwork(name = "TaskProperties", required)]
    pub task_properties: Prop<Vec<EcsTaskProperties>>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EcsTaskProperties {
    /// `Containers`: a list; each `TaskContainerProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ecstaskproperties.html#cfn-batch-jobdefinition-ecstaskproperties-containers)
    #[formwork(name = "Containers")]
    pub containers: Prop<Vec<TaskContainerProperties>>,
    /// `EnableExecuteCommand`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ecstaskproperties.html#cfn-batch-jobdefinition-ecstaskproperties-enableexecutecommand)
    #[formwork(name = "EnableExecuteCommand")]
    pub enable_execute_command: Prop<bool>,
    /// `EphemeralStorage`: `EphemeralStorage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ecstaskproperties.html#cfn-batch-jobdefinition-ecstaskproperties-ephemeralstorage)
    #[formwork(name = "EphemeralStorage")]
    pub ephemeral_storage: Prop<EphemeralStorage>,
    /// `ExecutionRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ecstaskproperties.html#cfn-batch-jobdefinition-ecstaskproperties-executionrolearn)
    #[formwork(name = "ExecutionRoleArn")]
    pub execution_role_arn: Prop<accepts::RoleArn>,
    /// `IpcMode`: text. Known values: `host`, `none`, `task`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ecstaskproperties.html#cfn-batch-jobdefinition-ecstaskproperties-ipcmode)
    #[formwork(name = "IpcMode")]
    pub ipc_mode: Prop<String>,
    /// `NetworkConfiguration`: `NetworkConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ecstaskproperties.html#cfn-batch-jobdefinition-ecstaskproperties-networkconfiguration)
    #[formwork(name = "NetworkConfiguration")]
    pub network_configuration: Prop<NetworkConfiguration>,
    /// `NetworkMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ecstaskproperties.html#cfn-batch-jobdefinition-ecstaskproperties-networkmode)
    #[formwork(name = "NetworkMode")]
    pub network_mode: Prop<String>,
    /// `PidMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ecstaskproperties.html#cfn-batch-jobdefinition-ecstaskproperties-pidmode)
    #[formwork(name = "PidMode")]
    pub pid_mode: Prop<String>,
    /// `PlatformVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ecstaskproperties.html#cfn-batch-jobdefinition-ecstaskproperties-platformversion)
    #[formwork(name = "PlatformVersion")]
    pub platform_version: Prop<String>,
    /// `RuntimePlatform`: `RuntimePlatform`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ecstaskproperties.html#cfn-batch-jobdefinition-ecstaskproperties-runtimeplatform)
    #[formwork(name = "RuntimePlatform")]
    pub runtime_platform: Prop<RuntimePlatform>,
    /// `TaskRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ecstaskproperties.html#cfn-batch-jobdefinition-ecstaskproperties-taskrolearn)
    #[formwork(name = "TaskRoleArn")]
    pub task_role_arn: Prop<accepts::RoleArn>,
    /// `Volumes`: a list; each `Volume`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ecstaskproperties.html#cfn-batch-jobdefinition-ecstaskproperties-volumes)
    #[formwork(name = "Volumes")]
    pub volumes: Prop<Vec<Volume>>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EfsAuthorizationConfig {
    /// `AccessPointId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-efsauthorizationconfig.html#cfn-batch-jobdefinition-efsauthorizationconfig-accesspointid)
    #[formwork(name = "AccessPointId")]
    pub access_point_id: Prop<String>,
    /// `Iam`: `Iam`. Variants: `DISABLED`, `ENABLED`, `Disabled`, `Enabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-efsauthorizationconfig.html#cfn-batch-jobdefinition-efsauthorizationconfig-iam)
    #[formwork(name = "Iam")]
    pub iam: Prop<Iam>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EfsVolumeConfiguration {
    /// `AuthorizationConfig`: `EfsAuthorizationConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-efsvolumeconfiguration.html#cfn-batch-jobdefinition-efsvolumeconfiguration-authorizationconfig)
    #[formwork(name = "AuthorizationConfig")]
    pub authorization_config: Prop<EfsAuthorizationConfig>,
    /// `FileSystemId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-efsvolumeconfiguration.html#cfn-batch-jobdefinition-efsvolumeconfiguration-filesystemid)
    #[formwork(name = "FileSystemId", required)]
    pub file_system_id: Prop<String>,
    /// `RootDirectory`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-efsvolumeconfiguration.html#cfn-batch-jobdefinition-efsvolumeconfiguration-rootdirectory)
    #[formwork(name = "RootDirectory")]
    pub root_directory: Prop<String>,
    /// `TransitEncryption`: `TransitEncryption`. Variants: `DISABLED`, `ENABLED`, `Disabled`, `Enabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-efsvolumeconfiguration.html#cfn-batch-jobdefinition-efsvolumeconfiguration-transitencryption)
    #[formwork(name = "TransitEncryption")]
    pub transit_encryption: Prop<TransitEncryption>,
    /// `TransitEncryptionPort`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-efsvolumeconfiguration.html#cfn-batch-jobdefinition-efsvolumeconfiguration-transitencryptionport)
    #[formwork(name = "TransitEncryptionPort")]
    pub transit_encryption_port: Prop<i64>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksContainer {
    /// `Args`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ekscontainer.html#cfn-batch-jobdefinition-ekscontainer-args)
    #[formwork(name = "Args")]
    pub args: Prop<Vec<String>>,
    /// `Command`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ekscontainer.html#cfn-batch-jobdefinition-ekscontainer-command)
    #[formwork(name = "Command")]
    pub command: Prop<Vec<String>>,
    /// `Env`: a list; each `EksContainerEnvironmentVariable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ekscontainer.html#cfn-batch-jobdefinition-ekscontainer-env)
    #[formwork(name = "Env")]
    pub env: Prop<Vec<EksContainerEnvironmentVariable>>,
    /// `Image`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ekscontainer.html#cfn-batch-jobdefinition-ekscontainer-image)
    #[formwork(name = "Image", required)]
    pub image: Prop<String>,
    /// `ImagePullPolicy`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ekscontainer.html#cfn-batch-jobdefinition-ekscontainer-imagepullpolicy)
    #[formwork(name = "ImagePullPolicy")]
    pub image_pull_policy: Prop<String>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ekscontainer.html#cfn-batch-jobdefinition-ekscontainer-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Resources`: `EksContainerResourceRequirements`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ekscontainer.html#cfn-batch-jobdefinition-ekscontainer-resources)
    #[formwork(name = "Resources")]
    pub resources: Prop<EksContainerResourceRequirements>,
    /// `SecurityContext`: `EksContainerSecurityContext`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ekscontainer.html#cfn-batch-jobdefinition-ekscontainer-securitycontext)
    #[formwork(name = "SecurityContext")]
    pub security_context: Prop<EksContainerSecurityContext>,
    /// `VolumeMounts`: a list; each `EksContainerVolumeMount`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ekscontainer.html#cfn-batch-jobdefinition-ekscontainer-volumemounts)
    #[formwork(name = "VolumeMounts")]
    pub volume_mounts: Prop<Vec<EksContainerVolumeMount>>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksContainerEnvironmentVariable {
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ekscontainerenvironmentvariable.html#cfn-batch-jobdefinition-ekscontainerenvironmentvariable-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ekscontainerenvironmentvariable.html#cfn-batch-jobdefinition-ekscontainerenvironmentvariable-value)
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksContainerLinuxCapabilities {
    /// `Add`: a list, at most 64 items; each text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ekscontainerlinuxcapabilities.html#cfn-batch-jobdefinition-ekscontainerlinuxcapabilities-add)
    #[formwork(name = "Add", max_items = 64, items(min_length = 1, max_length = 128))]
    pub add: Prop<Vec<String>>,
    /// `Drop`: a list, at most 64 items; each text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ekscontainerlinuxcapabilities.html#cfn-batch-jobdefinition-ekscontainerlinuxcapabilities-drop)
    #[formwork(name = "Drop", max_items = 64, items(min_length = 1, max_length = 128))]
    pub drop: Prop<Vec<String>>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksContainerResourceRequirements {
    /// `Limits`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-resources.html#cfn-batch-jobdefinition-resources-limits)
    #[formwork(name = "Limits")]
    pub limits: Prop<Map<String>>,
    /// `Requests`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-resources.html#cfn-batch-jobdefinition-resources-requests)
    #[formwork(name = "Requests")]
    pub requests: Prop<Map<String>>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksContainerSecurityContext {
    /// `AllowPrivilegeEscalation`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-securitycontext.html#cfn-batch-jobdefinition-securitycontext-allowprivilegeescalation)
    #[formwork(name = "AllowPrivilegeEscalation")]
    pub allow_privilege_escalation: Prop<bool>,
    /// `Capabilities`: `EksContainerLinuxCapabilities`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-securitycontext.html#cfn-batch-jobdefinition-securitycontext-capabilities)
    #[formwork(name = "Capabilities")]
    pub capabilities: Prop<EksContainerLinuxCapabilities>,
    /// `Privileged`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-securitycontext.html#cfn-batch-jobdefinition-securitycontext-privileged)
    #[formwork(name = "Privileged")]
    pub privileged: Prop<bool>,
    /// `ReadOnlyRootFilesystem`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-securitycontext.html#cfn-batch-jobdefinition-securitycontext-readonlyrootfilesystem)
    #[formwork(name = "ReadOnlyRootFilesystem")]
    pub read_only_root_filesystem: Prop<bool>,
    /// `RunAsGroup`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-securitycontext.html#cfn-batch-jobdefinition-securitycontext-runasgroup)
    #[formwork(name = "RunAsGroup")]
    pub run_as_group: Prop<i64>,
    /// `RunAsNonRoot`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-securitycontext.html#cfn-batch-jobdefinition-securitycontext-runasnonroot)
    #[formwork(name = "RunAsNonRoot")]
    pub run_as_non_root: Prop<bool>,
    /// `RunAsUser`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-securitycontext.html#cfn-batch-jobdefinition-securitycontext-runasuser)
    #[formwork(name = "RunAsUser")]
    pub run_as_user: Prop<i64>,
    /// `SeccompProfile`: `EksSeccompProfile`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-securitycontext.html#cfn-batch-jobdefinition-securitycontext-seccompprofile)
    #[formwork(name = "SeccompProfile")]
    pub seccomp_profile: Prop<EksSeccompProfile>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksContainerVolumeMount {
    /// `MountPath`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ekscontainervolumemount.html#cfn-batch-jobdefinition-ekscontainervolumemount-mountpath)
    #[formwork(name = "MountPath")]
    pub mount_path: Prop<String>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ekscontainervolumemount.html#cfn-batch-jobdefinition-ekscontainervolumemount-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `ReadOnly`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ekscontainervolumemount.html#cfn-batch-jobdefinition-ekscontainervolumemount-readonly)
    #[formwork(name = "ReadOnly")]
    pub read_only: Prop<bool>,
    /// `SubPath`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ekscontainervolumemount.html#cfn-batch-jobdefinition-ekscontainervolumemount-subpath)
    #[formwork(name = "SubPath")]
    pub sub_path: Prop<String>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksEmptyDir {
    /// `Medium`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-emptydir.html#cfn-batch-jobdefinition-emptydir-medium)
    #[formwork(name = "Medium")]
    pub medium: Prop<String>,
    /// `SizeLimit`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-emptydir.html#cfn-batch-jobdefinition-emptydir-sizelimit)
    #[formwork(name = "SizeLimit", min_length = 1, max_length = 256)]
    pub size_limit: Prop<String>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksHostPath {
    /// `Path`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-hostpath.html#cfn-batch-jobdefinition-hostpath-path)
    #[formwork(name = "Path")]
    pub path: Prop<String>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksMetadata {
    /// `Annotations`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-eksmetadata.html#cfn-batch-jobdefinition-eksmetadata-annotations)
    #[formwork(name = "Annotations")]
    pub annotations: Prop<Map<String>>,
    /// `Labels`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-eksmetadata.html#cfn-batch-jobdefinition-eksmetadata-labels)
    #[formwork(name = "Labels")]
    pub labels: Prop<Map<String>>,
    /// `Namespace`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-eksmetadata.html#cfn-batch-jobdefinition-eksmetadata-namespace)
    #[formwork(name = "Namespace")]
    pub namespace: Prop<String>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksPersistentVolumeClaim {
    /// `ClaimName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ekspersistentvolumeclaim.html#cfn-batch-jobdefinition-ekspersistentvolumeclaim-claimname)
    #[formwork(name = "ClaimName", required)]
    pub claim_name: Prop<String>,
    /// `ReadOnly`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ekspersistentvolumeclaim.html#cfn-batch-jobdefinition-ekspersistentvolumeclaim-readonly)
    #[formwork(name = "ReadOnly")]
    pub read_only: Prop<bool>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksPodProperties {
    /// `Containers`: a list; each `EksContainer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-podproperties.html#cfn-batch-jobdefinition-podproperties-containers)
    #[formwork(name = "Containers")]
    pub containers: Prop<Vec<EksContainer>>,
    /// `DnsPolicy`: text. Known values: `ClusterFirst`, `ClusterFirstWithHostNet`, `Default`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-podproperties.html#cfn-batch-jobdefinition-podproperties-dnspolicy)
    #[formwork(name = "DnsPolicy")]
    pub dns_policy: Prop<String>,
    /// `HostNetwork`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-podproperties.html#cfn-batch-jobdefinition-podproperties-hostnetwork)
    #[formwork(name = "HostNetwork")]
    pub host_network: Prop<bool>,
    /// `ImagePullSecrets`: a list; each `ImagePullSecret`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-podproperties.html#cfn-batch-jobdefinition-podproperties-imagepullsecrets)
    #[formwork(name = "ImagePullSecrets")]
    pub image_pull_secrets: Prop<Vec<ImagePullSecret>>,
    /// `InitContainers`: a list; each `EksContainer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-podproperties.html#cfn-batch-jobdefinition-podproperties-initcontainers)
    #[formwork(name = "InitContainers")]
    pub init_containers: Prop<Vec<EksContainer>>,
    /// `Metadata`: `EksMetadata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-podproperties.html#cfn-batch-jobdefinition-podproperties-metadata)
    #[formwork(name = "Metadata")]
    pub metadata: Prop<EksMetadata>,
    /// `SecurityContext`: `EksPodSecurityContext`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-podproperties.html#cfn-batch-jobdefinition-podproperties-securitycontext)
    #[formwork(name = "SecurityContext")]
    pub security_context: Prop<EksPodSecurityContext>,
    /// `ServiceAccountName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-podproperties.html#cfn-batch-jobdefinition-podproperties-serviceaccountname)
    #[formwork(name = "ServiceAccountName")]
    pub service_account_name: Prop<String>,
    /// `ShareProcessNamespace`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-podproperties.html#cfn-batch-jobdefinition-podproperties-shareprocessnamespace)
    #[formwork(name = "ShareProcessNamespace")]
    pub share_process_namespace: Prop<bool>,
    /// `Volumes`: a list; each `EksVolume`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-podproperties.html#cfn-batch-jobdefinition-podproperties-volumes)
    #[formwork(name = "Volumes")]
    pub volumes: Prop<Vec<EksVolume>>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksPodSecurityContext {
    /// `FsGroup`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ekspodsecuritycontext.html#cfn-batch-jobdefinition-ekspodsecuritycontext-fsgroup)
    #[formwork(name = "FsGroup")]
    pub fs_group: Prop<i64>,
    /// `RunAsGroup`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ekspodsecuritycontext.html#cfn-batch-jobdefinition-ekspodsecuritycontext-runasgroup)
    #[formwork(name = "RunAsGroup")]
    pub run_as_group: Prop<i64>,
    /// `RunAsNonRoot`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ekspodsecuritycontext.html#cfn-batch-jobdefinition-ekspodsecuritycontext-runasnonroot)
    #[formwork(name = "RunAsNonRoot")]
    pub run_as_non_root: Prop<bool>,
    /// `RunAsUser`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ekspodsecuritycontext.html#cfn-batch-jobdefinition-ekspodsecuritycontext-runasuser)
    #[formwork(name = "RunAsUser")]
    pub run_as_user: Prop<i64>,
    /// `SeccompProfile`: `EksSeccompProfile`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ekspodsecuritycontext.html#cfn-batch-jobdefinition-ekspodsecuritycontext-seccompprofile)
    #[formwork(name = "SeccompProfile")]
    pub seccomp_profile: Prop<EksSeccompProfile>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksProperties {
    /// `PodProperties`: `EksPodProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-eksproperties.html#cfn-batch-jobdefinition-eksproperties-podproperties)
    #[formwork(name = "PodProperties")]
    pub pod_properties: Prop<EksPodProperties>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksSeccompProfile {
    /// `LocalhostProfile`: text, 1 to 4095 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-eksseccompprofile.html#cfn-batch-jobdefinition-eksseccompprofile-localhostprofile)
    #[formwork(name = "LocalhostProfile", min_length = 1, max_length = 4095)]
    pub localhost_profile: Prop<String>,
    /// `Type`, required: `EksSeccompProfileType`. Variants: `LOCALHOST`, `RUNTIMEDEFAULT`, `UNCONFINED`, `Localhost`, `Runtimedefault`, `Unconfined`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-eksseccompprofile.html#cfn-batch-jobdefinition-eksseccompprofile-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<EksSeccompProfileType>,
}

/// The listed values of some text within `AWS::Batch::JobDefinition`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum EksSeccompProfileType {
    /// `Localhost`
    #[formwork(name = "Localhost")]
    LOCALHOST,
    /// `RuntimeDefault`
    #[formwork(name = "RuntimeDefault")]
    RUNTIMEDEFAULT,
    /// `Unconfined`
    #[formwork(name = "Unconfined")]
    UNCONFINED,
    /// `localhost` (`LOCALHOST` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "localhost")]
    Localhost,
    /// `runtimedefault` (`RUNTIMEDEFAULT` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "runtimedefault")]
    Runtimedefault,
    /// `unconfined` (`UNCONFINED` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "unconfined")]
    Unconfined,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksSecret {
    /// `Optional`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ekssecret.html#cfn-batch-jobdefinition-ekssecret-optional)
    #[formwork(name = "Optional")]
    pub optional: Prop<bool>,
    /// `SecretName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ekssecret.html#cfn-batch-jobdefinition-ekssecret-secretname)
    #[formwork(name = "SecretName", required)]
    pub secret_name: Prop<String>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksVolume {
    /// `EmptyDir`: `EksEmptyDir`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-eksvolume.html#cfn-batch-jobdefinition-eksvolume-emptydir)
    #[formwork(name = "EmptyDir")]
    pub empty_dir: Prop<EksEmptyDir>,
    /// `HostPath`: `EksHostPath`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-eksvolume.html#cfn-batch-jobdefinition-eksvolume-hostpath)
    #[formwork(name = "HostPath")]
    pub host_path: Prop<EksHostPath>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-eksvolume.html#cfn-batch-jobdefinition-eksvolume-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `PersistentVolumeClaim`: `EksPersistentVolumeClaim`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-eksvolume.html#cfn-batch-jobdefinition-eksvolume-persistentvolumeclaim)
    #[formwork(name = "PersistentVolumeClaim")]
    pub persistent_volume_claim: Prop<EksPersistentVolumeClaim>,
    /// `Secret`: `EksSecret`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-eksvolume.html#cfn-batch-jobdefinition-eksvolume-secret)
    #[formwork(name = "Secret")]
    pub secret: Prop<EksSecret>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct Environment {
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-environment.html#cfn-batch-jobdefinition-environment-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-environment.html#cfn-batch-jobdefinition-environment-value)
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EphemeralStorage {
    /// `SizeInGiB`, required: an integer, in GiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ephemeralstorage.html#cfn-batch-jobdefinition-ephemeralstorage-sizeingib)
    #[formwork(name = "SizeInGiB", required)]
    pub size_in_gib: Prop<i64>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluateOnExit {
    /// `Action`, required: `Action`. Variants: `EXIT`, `RETRY`, `Exit`, `Retry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-evaluateonexit.html#cfn-batch-jobdefinition-evaluateonexit-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<Action>,
    /// `OnExitCode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-evaluateonexit.html#cfn-batch-jobdefinition-evaluateonexit-onexitcode)
    #[formwork(name = "OnExitCode")]
    pub on_exit_code: Prop<String>,
    /// `OnReason`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-evaluateonexit.html#cfn-batch-jobdefinition-evaluateonexit-onreason)
    #[formwork(name = "OnReason")]
    pub on_reason: Prop<String>,
    /// `OnStatusReason`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-evaluateonexit.html#cfn-batch-jobdefinition-evaluateonexit-onstatusreason)
    #[formwork(name = "OnStatusReason")]
    pub on_status_reason: Prop<String>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct FargatePlatformConfiguration {
    /// `PlatformVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-fargateplatformconfiguration.html#cfn-batch-jobdefinition-fargateplatformconfiguration-platformversion)
    #[formwork(name = "PlatformVersion")]
    pub platform_version: Prop<String>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct FirelensConfiguration {
    /// `Options`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-firelensconfiguration.html#cfn-batch-jobdefinition-firelensconfiguration-options)
    #[formwork(name = "Options")]
    pub options: Prop<Map<String>>,
    /// `Type`, required: `FirelensConfigurationType`. Variants: `Fluentbit`, `Fluentd`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-firelensconfiguration.html#cfn-batch-jobdefinition-firelensconfiguration-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<FirelensConfigurationType>,
}

/// The listed values of some text within `AWS::Batch::JobDefinition`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum FirelensConfigurationType {
    /// `fluentbit`
    #[formwork(name = "fluentbit")]
    Fluentbit,
    /// `fluentd`
    #[formwork(name = "fluentd")]
    Fluentd,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct Host {
    /// `SourcePath`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-host.html#cfn-batch-jobdefinition-host-sourcepath)
    #[formwork(name = "SourcePath")]
    pub source_path: Prop<String>,
}

/// The listed values of some text within `AWS::Batch::JobDefinition`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum Iam {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    DISABLED,
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    ENABLED,
    /// `disabled` (`DISABLED` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "disabled")]
    Disabled,
    /// `enabled` (`ENABLED` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "enabled")]
    Enabled,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ImagePullSecret {
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-imagepullsecret.html#cfn-batch-jobdefinition-imagepullsecret-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
}

/// The listed values of some text within `AWS::Batch::JobDefinition`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum JobDefinitionType {
    /// `container`
    #[formwork(name = "container")]
    Container,
    /// `multinode`
    #[formwork(name = "multinode")]
    Multinode,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct JobTimeout {
    /// `AttemptDurationSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-jobtimeout.html#cfn-batch-jobdefinition-jobtimeout-attemptdurationseconds)
    #[formwork(name = "AttemptDurationSeconds")]
    pub attempt_duration_seconds: Prop<i64>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct LinuxParameters {
    /// `Devices`: a list; each `Device`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-linuxparameters.html#cfn-batch-jobdefinition-linuxparameters-devices)
    #[formwork(name = "Devices")]
    pub devices: Prop<Vec<Device>>,
    /// `InitProcessEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-linuxparameters.html#cfn-batch-jobdefinition-linuxparameters-initprocessenabled)
    #[formwork(name = "InitProcessEnabled")]
    pub init_process_enabled: Prop<bool>,
    /// `MaxSwap`: an integer, in MiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-linuxparameters.html#cfn-batch-jobdefinition-linuxparameters-maxswap)
    #[formwork(name = "MaxSwap")]
    pub max_swap: Prop<i64>,
    /// `SharedMemorySize`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-linuxparameters.html#cfn-batch-jobdefinition-linuxparameters-sharedmemorysize)
    #[formwork(name = "SharedMemorySize")]
    pub shared_memory_size: Prop<i64>,
    /// `Swappiness`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-linuxparameters.html#cfn-batch-jobdefinition-linuxparameters-swappiness)
    #[formwork(name = "Swappiness")]
    pub swappiness: Prop<i64>,
    /// `Tmpfs`: a list; each `Tmpfs`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-linuxparameters.html#cfn-batch-jobdefinition-linuxparameters-tmpfs)
    #[formwork(name = "Tmpfs")]
    pub tmpfs: Prop<Vec<Tmpfs>>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct LogConfiguration {
    /// `LogDriver`, required: `LogDriver`. Variants: `Awsfirelens`, `Awslogs`, `Fluentd`, `Gelf`, `Journald`, `JsonFile`, `Splunk`, `Syslog`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-logconfiguration.html#cfn-batch-jobdefinition-logconfiguration-logdriver)
    #[formwork(name = "LogDriver", required)]
    pub log_driver: Prop<LogDriver>,
    /// `Options`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-logconfiguration.html#cfn-batch-jobdefinition-logconfiguration-options)
    #[formwork(name = "Options")]
    pub options: Prop<Map<String>>,
    /// `SecretOptions`: a list; each `Secret`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-logconfiguration.html#cfn-batch-jobdefinition-logconfiguration-secretoptions)
    #[formwork(name = "SecretOptions")]
    pub secret_options: Prop<Vec<Secret>>,
}

/// The listed values of some text within `AWS::Batch::JobDefinition`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum LogDriver {
    /// `awsfirelens`
    #[formwork(name = "awsfirelens")]
    Awsfirelens,
    /// `awslogs`
    #[formwork(name = "awslogs")]
    Awslogs,
    /// `fluentd`
    #[formwork(name = "fluentd")]
    Fluentd,
    /// `gelf`
    #[formwork(name = "gelf")]
    Gelf,
    /// `journald`
    #[formwork(name = "journald")]
    Journald,
    /// `json-file`
    #[formwork(name = "json-file")]
    JsonFile,
    /// `splunk`
    #[formwork(name = "splunk")]
    Splunk,
    /// `syslog`
    #[formwork(name = "syslog")]
    Syslog,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct MountPoint {
    /// `ContainerPath`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-mountpoint.html#cfn-batch-jobdefinition-mountpoint-containerpath)
    #[formwork(name = "ContainerPath")]
    pub container_path: Prop<String>,
    /// `ReadOnly`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-mountpoint.html#cfn-batch-jobdefinition-mountpoint-readonly)
    #[formwork(name = "ReadOnly")]
    pub read_only: Prop<bool>,
    /// `SourceVolume`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-mountpoint.html#cfn-batch-jobdefinition-mountpoint-sourcevolume)
    #[formwork(name = "SourceVolume")]
    pub source_volume: Prop<String>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultiNodeContainerProperties {
    /// `Command`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-multinodecontainerproperties.html#cfn-batch-jobdefinition-multinodecontainerproperties-command)
    #[formwork(name = "Command")]
    pub command: Prop<Vec<String>>,
    /// `EnableExecuteCommand`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-multinodecontainerproperties.html#cfn-batch-jobdefinition-multinodecontainerproperties-enableexecutecommand)
    #[formwork(name = "EnableExecuteCommand")]
    pub enable_execute_command: Prop<bool>,
    /// `Environment`: a list; each `Environment`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-multinodecontainerproperties.html#cfn-batch-jobdefinition-multinodecontainerproperties-environment)
    #[formwork(name = "Environment")]
    pub environment: Prop<Vec<Environment>>,
    /// `EphemeralStorage`: `EphemeralStorage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-multinodecontainerproperties.html#cfn-batch-jobdefinition-multinodecontainerproperties-ephemeralstorage)
    #[formwork(name = "EphemeralStorage")]
    pub ephemeral_storage: Prop<EphemeralStorage>,
    /// `ExecutionRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-multinodecontainerproperties.html#cfn-batch-jobdefinition-multinodecontainerproperties-executionrolearn)
    #[formwork(name = "ExecutionRoleArn")]
    pub execution_role_arn: Prop<accepts::RoleArn>,
    /// `Image`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-multinodecontainerproperties.html#cfn-batch-jobdefinition-multinodecontainerproperties-image)
    #[formwork(name = "Image", required)]
    pub image: Prop<String>,
    /// `InstanceType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-multinodecontainerproperties.html#cfn-batch-jobdefinition-multinodecontainerproperties-instancetype)
    #[formwork(name = "InstanceType")]
    pub instance_type: Prop<String>,
    /// `JobRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-multinodecontainerproperties.html#cfn-batch-jobdefinition-multinodecontainerproperties-jobrolearn)
    #[formwork(name = "JobRoleArn")]
    pub job_role_arn: Prop<accepts::RoleArn>,
    /// `LinuxParameters`: `LinuxParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-multinodecontainerproperties.html#cfn-batch-jobdefinition-multinodecontainerproperties-linuxparameters)
    #[formwork(name = "LinuxParameters")]
    pub linux_parameters: Prop<LinuxParameters>,
    /// `LogConfiguration`: `LogConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-multinodecontainerproperties.html#cfn-batch-jobdefinition-multinodecontainerproperties-logconfiguration)
    #[formwork(name = "LogConfiguration")]
    pub log_configuration: Prop<LogConfiguration>,
    /// `Memory`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-multinodecontainerproperties.html#cfn-batch-jobdefinition-multinodecontainerproperties-memory)
    #[formwork(name = "Memory")]
    pub memory: Prop<i64>,
    /// `MountPoints`: a list; each `MountPoint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-multinodecontainerproperties.html#cfn-batch-jobdefinition-multinodecontainerproperties-mountpoints)
    #[formwork(name = "MountPoints")]
    pub mount_points: Prop<Vec<MountPoint>>,
    /// `Privileged`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-multinodecontainerproperties.html#cfn-batch-jobdefinition-multinodecontainerproperties-privileged)
    #[formwork(name = "Privileged")]
    pub privileged: Prop<bool>,
    /// `ReadonlyRootFilesystem`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-multinodecontainerproperties.html#cfn-batch-jobdefinition-multinodecontainerproperties-readonlyrootfilesystem)
    #[formwork(name = "ReadonlyRootFilesystem")]
    pub readonly_root_filesystem: Prop<bool>,
    /// `RepositoryCredentials`: `RepositoryCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-multinodecontainerproperties.html#cfn-batch-jobdefinition-multinodecontainerproperties-repositorycredentials)
    #[formwork(name = "RepositoryCredentials")]
    pub repository_credentials: Prop<RepositoryCredentials>,
    /// `ResourceRequirements`: a list; each `ResourceRequirement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-multinodecontainerproperties.html#cfn-batch-jobdefinition-multinodecontainerproperties-resourcerequirements)
    #[formwork(name = "ResourceRequirements")]
    pub resource_requirements: Prop<Vec<ResourceRequirement>>,
    /// `RuntimePlatform`: `RuntimePlatform`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-multinodecontainerproperties.html#cfn-batch-jobdefinition-multinodecontainerproperties-runtimeplatform)
    #[formwork(name = "RuntimePlatform")]
    pub runtime_platform: Prop<RuntimePlatform>,
    /// `Secrets`: a list; each `Secret`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-multinodecontainerproperties.html#cfn-batch-jobdefinition-multinodecontainerproperties-secrets)
    #[formwork(name = "Secrets")]
    pub secrets: Prop<Vec<Secret>>,
    /// `Ulimits`: a list; each `Ulimit`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-multinodecontainerproperties.html#cfn-batch-jobdefinition-multinodecontainerproperties-ulimits)
    #[formwork(name = "Ulimits")]
    pub ulimits: Prop<Vec<Ulimit>>,
    /// `User`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-multinodecontainerproperties.html#cfn-batch-jobdefinition-multinodecontainerproperties-user)
    #[formwork(name = "User")]
    pub user: Prop<String>,
    /// `Vcpus`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-multinodecontainerproperties.html#cfn-batch-jobdefinition-multinodecontainerproperties-vcpus)
    #[formwork(name = "Vcpus")]
    pub vcpus: Prop<i64>,
    /// `Volumes`: a list; each `Volume`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-multinodecontainerproperties.html#cfn-batch-jobdefinition-multinodecontainerproperties-volumes)
    #[formwork(name = "Volumes")]
    pub volumes: Prop<Vec<Volume>>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultiNodeEcsProperties {
    /// `TaskProperties`, required: a list; each `MultiNodeEcsTaskProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-multinodeecsproperties.html#cfn-batch-jobdefinition-multinodeecsproperties-taskproperties)
    #[formwork(name = "TaskProperties", required)]
    pub task_properties: Prop<Vec<MultiNodeEcsTaskProperties>>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultiNodeEcsTaskProperties {
    /// `Containers`: a list; each `TaskContainerProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-multinodeecstaskproperties.html#cfn-batch-jobdefinition-multinodeecstaskproperties-containers)
    #[formwork(name = "Containers")]
    pub containers: Prop<Vec<TaskContainerProperties>>,
    /// `EnableExecuteCommand`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-multinodeecstaskproperties.html#cfn-batch-jobdefinition-multinodeecstaskproperties-enableexecutecommand)
    #[formwork(name = "EnableExecuteCommand")]
    pub enable_execute_command: Prop<bool>,
    /// `ExecutionRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-multinodeecstaskproperties.html#cfn-batch-jobdefinition-multinodeecstaskproperties-executionrolearn)
    #[formwork(name = "ExecutionRoleArn")]
    pub execution_role_arn: Prop<accepts::RoleArn>,
    /// `IpcMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-multinodeecstaskproperties.html#cfn-batch-jobdefinition-multinodeecstaskproperties-ipcmode)
    #[formwork(name = "IpcMode")]
    pub ipc_mode: Prop<String>,
    /// `PidMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-multinodeecstaskproperties.html#cfn-batch-jobdefinition-multinodeecstaskproperties-pidmode)
    #[formwork(name = "PidMode")]
    pub pid_mode: Prop<String>,
    /// `TaskRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-multinodeecstaskproperties.html#cfn-batch-jobdefinition-multinodeecstaskproperties-taskrolearn)
    #[formwork(name = "TaskRoleArn")]
    pub task_role_arn: Prop<accepts::RoleArn>,
    /// `Volumes`: a list; each `Volume`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-multinodeecstaskproperties.html#cfn-batch-jobdefinition-multinodeecstaskproperties-volumes)
    #[formwork(name = "Volumes")]
    pub volumes: Prop<Vec<Volume>>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct NetworkConfiguration {
    /// `AssignPublicIp`: `AssignPublicIp`. Variants: `DISABLED`, `ENABLED`, `Disabled`, `Enabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-networkconfiguration.html#cfn-batch-jobdefinition-networkconfiguration-assignpublicip)
    #[formwork(name = "AssignPublicIp")]
    pub assign_public_ip: Prop<AssignPublicIp>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct NodeProperties {
    /// `MainNode`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-nodeproperties.html#cfn-batch-jobdefinition-nodeproperties-mainnode)
    #[formwork(name = "MainNode", required)]
    pub main_node: Prop<i64>,
    /// `NodeRangeProperties`, required: a list; each `NodeRangeProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-nodeproperties.html#cfn-batch-jobdefinition-nodeproperties-noderangeproperties)
    #[formwork(name = "NodeRangeProperties", required)]
    pub node_range_properties: Prop<Vec<NodeRangeProperty>>,
    /// `NumNodes`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-nodeproperties.html#cfn-batch-jobdefinition-nodeproperties-numnodes)
    #[formwork(name = "NumNodes", required)]
    pub num_nodes: Prop<i64>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct NodeRangeProperty {
    /// `ConsumableResourceProperties`: `ConsumableResourceProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-noderangeproperty.html#cfn-batch-jobdefinition-noderangeproperty-consumableresourceproperties)
    #[formwork(name = "ConsumableResourceProperties")]
    pub consumable_resource_properties: Prop<ConsumableResourceProperties>,
    /// `Container`: `MultiNodeContainerProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-noderangeproperty.html#cfn-batch-jobdefinition-noderangeproperty-container)
    #[formwork(name = "Container")]
    pub container: Prop<MultiNodeContainerProperties>,
    /// `EcsProperties`: `MultiNodeEcsProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-noderangeproperty.html#cfn-batch-jobdefinition-noderangeproperty-ecsproperties)
    #[formwork(name = "EcsProperties")]
    pub ecs_properties: Prop<MultiNodeEcsProperties>,
    /// `EksProperties`: `EksProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-noderangeproperty.html#cfn-batch-jobdefinition-noderangeproperty-eksproperties)
    #[formwork(name = "EksProperties")]
    pub eks_properties: Prop<EksProperties>,
    /// `InstanceTypes`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-noderangeproperty.html#cfn-batch-jobdefinition-noderangeproperty-instancetypes)
    #[formwork(name = "InstanceTypes")]
    pub instance_types: Prop<Vec<String>>,
    /// `TargetNodes`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-noderangeproperty.html#cfn-batch-jobdefinition-noderangeproperty-targetnodes)
    #[formwork(name = "TargetNodes", required)]
    pub target_nodes: Prop<String>,
}

/// The listed values of some text within `AWS::Batch::JobDefinition`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum Permission {
    /// `MKNOD`
    #[formwork(name = "MKNOD")]
    MKNOD,
    /// `READ`
    #[formwork(name = "READ")]
    READ,
    /// `WRITE`
    #[formwork(name = "WRITE")]
    WRITE,
    /// `mknod` (`MKNOD` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "mknod")]
    Mknod,
    /// `read` (`READ` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "read")]
    Read,
    /// `write` (`WRITE` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "write")]
    Write,
}

/// The listed values of some text within `AWS::Batch::JobDefinition`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum PlatformCapability {
    /// `EC2`
    #[formwork(name = "EC2")]
    EC2,
    /// `FARGATE`
    #[formwork(name = "FARGATE")]
    FARGATE,
    /// `MANAGED_INSTANCES`
    #[formwork(name = "MANAGED_INSTANCES")]
    MANAGED_INSTANCES,
    /// `ec2` (`EC2` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "ec2")]
    Ec2,
    /// `fargate` (`FARGATE` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "fargate")]
    Fargate,
    /// `managed_instances` (`MANAGED_INSTANCES` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "managed_instances")]
    ManagedInstances,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct RepositoryCredentials {
    /// `CredentialsParameter`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-repositorycredentials.html#cfn-batch-jobdefinition-repositorycredentials-credentialsparameter)
    #[formwork(name = "CredentialsParameter", required)]
    pub credentials_parameter: Prop<String>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceRequirement {
    /// `Type`: `ResourceRequirementType`. Variants: `GPU`, `MEMORY`, `VCPU`, `Gpu`, `Memory`, `Vcpu`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-resourcerequirement.html#cfn-batch-jobdefinition-resourcerequirement-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<ResourceRequirementType>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-resourcerequirement.html#cfn-batch-jobdefinition-resourcerequirement-value)
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::Batch::JobDefinition`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum ResourceRequirementType {
    /// `GPU`
    #[formwork(name = "GPU")]
    GPU,
    /// `MEMORY`
    #[formwork(name = "MEMORY")]
    MEMORY,
    /// `VCPU`
    #[formwork(name = "VCPU")]
    VCPU,
    /// `gpu` (`GPU` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "gpu")]
    Gpu,
    /// `memory` (`MEMORY` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "memory")]
    Memory,
    /// `vcpu` (`VCPU` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "vcpu")]
    Vcpu,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceRetentionPolicy {
    /// `SkipDeregisterOnUpdate`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-resourceretentionpolicy.html#cfn-batch-jobdefinition-resourceretentionpolicy-skipderegisteronupdate)
    #[formwork(name = "SkipDeregisterOnUpdate")]
    pub skip_deregister_on_update: Prop<bool>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct RetryStrategy {
    /// `Attempts`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-retrystrategy.html#cfn-batch-jobdefinition-retrystrategy-attempts)
    #[formwork(name = "Attempts")]
    pub attempts: Prop<i64>,
    /// `EvaluateOnExit`: a list; each `EvaluateOnExit`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-retrystrategy.html#cfn-batch-jobdefinition-retrystrategy-evaluateonexit)
    #[formwork(name = "EvaluateOnExit")]
    pub evaluate_on_exit: Prop<Vec<EvaluateOnExit>>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct RuntimePlatform {
    /// `CpuArchitecture`: text. Known values: `ARM64`, `X86_64`. Default: `X86_64`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-runtimeplatform.html#cfn-batch-jobdefinition-runtimeplatform-cpuarchitecture)
    #[formwork(name = "CpuArchitecture")]
    pub cpu_architecture: Prop<String>,
    /// `OperatingSystemFamily`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-runtimeplatform.html#cfn-batch-jobdefinition-runtimeplatform-operatingsystemfamily)
    #[formwork(name = "OperatingSystemFamily")]
    pub operating_system_family: Prop<String>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3FilesVolumeConfiguration {
    /// `AccessPointArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-s3filesvolumeconfiguration.html#cfn-batch-jobdefinition-s3filesvolumeconfiguration-accesspointarn)
    #[formwork(name = "AccessPointArn")]
    pub access_point_arn: Prop<AnyArn>,
    /// `FileSystemArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-s3filesvolumeconfiguration.html#cfn-batch-jobdefinition-s3filesvolumeconfiguration-filesystemarn)
    #[formwork(name = "FileSystemArn", required)]
    pub file_system_arn: Prop<AnyArn>,
    /// `RootDirectory`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-s3filesvolumeconfiguration.html#cfn-batch-jobdefinition-s3filesvolumeconfiguration-rootdirectory)
    #[formwork(name = "RootDirectory")]
    pub root_directory: Prop<String>,
    /// `TransitEncryptionPort`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-s3filesvolumeconfiguration.html#cfn-batch-jobdefinition-s3filesvolumeconfiguration-transitencryptionport)
    #[formwork(name = "TransitEncryptionPort")]
    pub transit_encryption_port: Prop<i64>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct Secret {
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-secret.html#cfn-batch-jobdefinition-secret-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `ValueFrom`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-secret.html#cfn-batch-jobdefinition-secret-valuefrom)
    #[formwork(name = "ValueFrom", required)]
    pub value_from: Prop<String>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct TaskContainerDependency {
    /// `Condition`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-taskcontainerdependency.html#cfn-batch-jobdefinition-taskcontainerdependency-condition)
    #[formwork(name = "Condition", required)]
    pub condition: Prop<String>,
    /// `ContainerName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-taskcontainerdependency.html#cfn-batch-jobdefinition-taskcontainerdependency-containername)
    #[formwork(name = "ContainerName", required)]
    pub container_name: Prop<String>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct TaskContainerProperties {
    /// `Command`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-taskcontainerproperties.html#cfn-batch-jobdefinition-taskcontainerproperties-command)
    #[formwork(name = "Command")]
    pub command: Prop<Vec<String>>,
    /// `DependsOn`: a list; each `TaskContainerDependency`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-taskcontainerproperties.html#cfn-batch-jobdefinition-taskcontainerproperties-dependson)
    #[formwork(name = "DependsOn")]
    pub depends_on: Prop<Vec<TaskContainerDependency>>,
    /// `Environment`: a list; each `Environment`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-taskcontainerproperties.html#cfn-batch-jobdefinition-taskcontainerproperties-environment)
    #[formwork(name = "Environment")]
    pub environment: Prop<Vec<Environment>>,
    /// `Essential`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-taskcontainerproperties.html#cfn-batch-jobdefinition-taskcontainerproperties-essential)
    #[formwork(name = "Essential")]
    pub essential: Prop<bool>,
    /// `FirelensConfiguration`: `FirelensConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-taskcontainerproperties.html#cfn-batch-jobdefinition-taskcontainerproperties-firelensconfiguration)
    #[formwork(name = "FirelensConfiguration")]
    pub firelens_configuration: Prop<FirelensConfiguration>,
    /// `Image`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-taskcontainerproperties.html#cfn-batch-jobdefinition-taskcontainerproperties-image)
    #[formwork(name = "Image", required)]
    pub image: Prop<String>,
    /// `LinuxParameters`: `LinuxParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-taskcontainerproperties.html#cfn-batch-jobdefinition-taskcontainerproperties-linuxparameters)
    #[formwork(name = "LinuxParameters")]
    pub linux_parameters: Prop<LinuxParameters>,
    /// `LogConfiguration`: `LogConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-taskcontainerproperties.html#cfn-batch-jobdefinition-taskcontainerproperties-logconfiguration)
    #[formwork(name = "LogConfiguration")]
    pub log_configuration: Prop<LogConfiguration>,
    /// `MountPoints`: a list; each `MountPoint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-taskcontainerproperties.html#cfn-batch-jobdefinition-taskcontainerproperties-mountpoints)
    #[formwork(name = "MountPoints")]
    pub mount_points: Prop<Vec<MountPoint>>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-taskcontainerproperties.html#cfn-batch-jobdefinition-taskcontainerproperties-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Privileged`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-taskcontainerproperties.html#cfn-batch-jobdefinition-taskcontainerproperties-privileged)
    #[formwork(name = "Privileged")]
    pub privileged: Prop<bool>,
    /// `ReadonlyRootFilesystem`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-taskcontainerproperties.html#cfn-batch-jobdefinition-taskcontainerproperties-readonlyrootfilesystem)
    #[formwork(name = "ReadonlyRootFilesystem")]
    pub readonly_root_filesystem: Prop<bool>,
    /// `RepositoryCredentials`: `RepositoryCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-taskcontainerproperties.html#cfn-batch-jobdefinition-taskcontainerproperties-repositorycredentials)
    #[formwork(name = "RepositoryCredentials")]
    pub repository_credentials: Prop<RepositoryCredentials>,
    /// `ResourceRequirements`: a list; each `ResourceRequirement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-taskcontainerproperties.html#cfn-batch-jobdefinition-taskcontainerproperties-resourcerequirements)
    #[formwork(name = "ResourceRequirements")]
    pub resource_requirements: Prop<Vec<ResourceRequirement>>,
    /// `Secrets`: a list; each `Secret`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-taskcontainerproperties.html#cfn-batch-jobdefinition-taskcontainerproperties-secrets)
    #[formwork(name = "Secrets")]
    pub secrets: Prop<Vec<Secret>>,
    /// `StartTimeout`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-taskcontainerproperties.html#cfn-batch-jobdefinition-taskcontainerproperties-starttimeout)
    #[formwork(name = "StartTimeout")]
    pub start_timeout: Prop<i64>,
    /// `StopTimeout`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-taskcontainerproperties.html#cfn-batch-jobdefinition-taskcontainerproperties-stoptimeout)
    #[formwork(name = "StopTimeout")]
    pub stop_timeout: Prop<i64>,
    /// `Ulimits`: a list; each `Ulimit`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-taskcontainerproperties.html#cfn-batch-jobdefinition-taskcontainerproperties-ulimits)
    #[formwork(name = "Ulimits")]
    pub ulimits: Prop<Vec<Ulimit>>,
    /// `User`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-taskcontainerproperties.html#cfn-batch-jobdefinition-taskcontainerproperties-user)
    #[formwork(name = "User")]
    pub user: Prop<String>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct Tmpfs {
    /// `ContainerPath`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-tmpfs.html#cfn-batch-jobdefinition-tmpfs-containerpath)
    #[formwork(name = "ContainerPath", required)]
    pub container_path: Prop<String>,
    /// `MountOptions`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-tmpfs.html#cfn-batch-jobdefinition-tmpfs-mountoptions)
    #[formwork(name = "MountOptions")]
    pub mount_options: Prop<Vec<String>>,
    /// `Size`, required: an integer, in MiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-tmpfs.html#cfn-batch-jobdefinition-tmpfs-size)
    #[formwork(name = "Size", required)]
    pub size: Prop<i64>,
}

/// The listed values of some text within `AWS::Batch::JobDefinition`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum TransitEncryption {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    DISABLED,
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    ENABLED,
    /// `disabled` (`DISABLED` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "disabled")]
    Disabled,
    /// `enabled` (`ENABLED` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "enabled")]
    Enabled,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct Ulimit {
    /// `HardLimit`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ulimit.html#cfn-batch-jobdefinition-ulimit-hardlimit)
    #[formwork(name = "HardLimit", required)]
    pub hard_limit: Prop<i64>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ulimit.html#cfn-batch-jobdefinition-ulimit-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `SoftLimit`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-ulimit.html#cfn-batch-jobdefinition-ulimit-softlimit)
    #[formwork(name = "SoftLimit", required)]
    pub soft_limit: Prop<i64>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct Volume {
    /// `EfsVolumeConfiguration`: `EfsVolumeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-volumes.html#cfn-batch-jobdefinition-volumes-efsvolumeconfiguration)
    #[formwork(name = "EfsVolumeConfiguration")]
    pub efs_volume_configuration: Prop<EfsVolumeConfiguration>,
    /// `Host`: `Host`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-volumes.html#cfn-batch-jobdefinition-volumes-host)
    #[formwork(name = "Host")]
    pub host: Prop<Host>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-volumes.html#cfn-batch-jobdefinition-volumes-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `S3FilesVolumeConfiguration`: `S3FilesVolumeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-jobdefinition-volumes.html#cfn-batch-jobdefinition-volumes-s3filesvolumeconfiguration)
    #[formwork(name = "S3FilesVolumeConfiguration")]
    pub s3_files_volume_configuration: Prop<S3FilesVolumeConfiguration>,
}
