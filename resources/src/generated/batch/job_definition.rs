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
    /// `ConsumableResourceProperties`: `ConsumableResourceProperties`.
    #[formwork(name = "ConsumableResourceProperties")]
    pub consumable_resource_properties: Prop<ConsumableResourceProperties>,
    /// `ContainerProperties`: `ContainerProperties`.
    #[formwork(name = "ContainerProperties")]
    pub container_properties: Prop<ContainerProperties>,
    /// `EcsProperties`: `EcsProperties`.
    #[formwork(name = "EcsProperties")]
    pub ecs_properties: Prop<EcsProperties>,
    /// `EksProperties`: `EksProperties`.
    #[formwork(name = "EksProperties")]
    pub eks_properties: Prop<EksProperties>,
    /// `JobDefinitionName`: text, at most 128 characters. A change replaces the resource.
    #[formwork(name = "JobDefinitionName", max_length = 128)]
    pub job_definition_name: Prop<String>,
    /// `NodeProperties`: `NodeProperties`.
    #[formwork(name = "NodeProperties")]
    pub node_properties: Prop<NodeProperties>,
    /// `Parameters`: a map; each text.
    #[formwork(name = "Parameters")]
    pub parameters: Prop<Map<String>>,
    /// `PlatformCapabilities`: a list; each `PlatformCapability`.
    #[formwork(name = "PlatformCapabilities")]
    pub platform_capabilities: Prop<Vec<PlatformCapability>>,
    /// `PropagateTags`: a boolean.
    #[formwork(name = "PropagateTags")]
    pub propagate_tags: Prop<bool>,
    /// `ResourceRetentionPolicy`: `ResourceRetentionPolicy`.
    #[formwork(name = "ResourceRetentionPolicy")]
    pub resource_retention_policy: Prop<ResourceRetentionPolicy>,
    /// `RetryStrategy`: `RetryStrategy`.
    #[formwork(name = "RetryStrategy")]
    pub retry_strategy: Prop<RetryStrategy>,
    /// `SchedulingPriority`: an integer.
    #[formwork(name = "SchedulingPriority")]
    pub scheduling_priority: Prop<i64>,
    /// `Tags`: a map; each text.
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
    /// `Timeout`: `JobTimeout`.
    #[formwork(name = "Timeout")]
    pub timeout: Prop<JobTimeout>,
    /// `Type`, required: `JobDefinitionType`.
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
    /// `ConsumableResourceList`, required: a list without repeats; each `ConsumableResourceRequirement`.
    #[formwork(name = "ConsumableResourceList", required, unique_items)]
    pub consumable_resource_list: Prop<Vec<ConsumableResourceRequirement>>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConsumableResourceRequirement {
    /// `ConsumableResource`, required: `BatchConsumableResourceArn`, matching a pattern.
    #[formwork(
        name = "ConsumableResource", required,
        pattern = r"arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}",
    )]
    pub consumable_resource: Prop<accepts::BatchConsumableResourceArn>,
    /// `Quantity`, required: an integer.
    #[formwork(name = "Quantity", required)]
    pub quantity: Prop<i64>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContainerProperties {
    /// `Command`: a list; each text.
    #[formwork(name = "Command")]
    pub command: Prop<Vec<String>>,
    /// `EnableExecuteCommand`: a boolean.
    #[formwork(name = "EnableExecuteCommand")]
    pub enable_execute_command: Prop<bool>,
    /// `Environment`: a list; each `Environment`.
    #[formwork(name = "Environment")]
    pub environment: Prop<Vec<Environment>>,
    /// `EphemeralStorage`: `EphemeralStorage`.
    #[formwork(name = "EphemeralStorage")]
    pub ephemeral_storage: Prop<EphemeralStorage>,
    /// `ExecutionRoleArn`: `RoleArn`.
    #[formwork(name = "ExecutionRoleArn")]
    pub execution_role_arn: Prop<accepts::RoleArn>,
    /// `FargatePlatformConfiguration`: `FargatePlatformConfiguration`.
    #[formwork(name = "FargatePlatformConfiguration")]
    pub fargate_platform_configuration: Prop<FargatePlatformConfiguration>,
    /// `Image`, required: text.
    #[formwork(name = "Image", required)]
    pub image: Prop<String>,
    /// `JobRoleArn`: `RoleArn`.
    #[formwork(name = "JobRoleArn")]
    pub job_role_arn: Prop<accepts::RoleArn>,
    /// `LinuxParameters`: `LinuxParameters`.
    #[formwork(name = "LinuxParameters")]
    pub linux_parameters: Prop<LinuxParameters>,
    /// `LogConfiguration`: `LogConfiguration`.
    #[formwork(name = "LogConfiguration")]
    pub log_configuration: Prop<LogConfiguration>,
    /// `Memory`: an integer.
    #[formwork(name = "Memory")]
    pub memory: Prop<i64>,
    /// `MountPoints`: a list; each `MountPoint`.
    #[formwork(name = "MountPoints")]
    pub mount_points: Prop<Vec<MountPoint>>,
    /// `NetworkConfiguration`: `NetworkConfiguration`.
    #[formwork(name = "NetworkConfiguration")]
    pub network_configuration: Prop<NetworkConfiguration>,
    /// `Privileged`: a boolean.
    #[formwork(name = "Privileged")]
    pub privileged: Prop<bool>,
    /// `ReadonlyRootFilesystem`: a boolean.
    #[formwork(name = "ReadonlyRootFilesystem")]
    pub readonly_root_filesystem: Prop<bool>,
    /// `RepositoryCredentials`: `RepositoryCredentials`.
    #[formwork(name = "RepositoryCredentials")]
    pub repository_credentials: Prop<RepositoryCredentials>,
    /// `ResourceRequirements`: a list; each `ResourceRequirement`.
    #[formwork(name = "ResourceRequirements")]
    pub resource_requirements: Prop<Vec<ResourceRequirement>>,
    /// `RuntimePlatform`: `RuntimePlatform`.
    #[formwork(name = "RuntimePlatform")]
    pub runtime_platform: Prop<RuntimePlatform>,
    /// `Secrets`: a list; each `Secret`.
    #[formwork(name = "Secrets")]
    pub secrets: Prop<Vec<Secret>>,
    /// `Ulimits`: a list; each `Ulimit`.
    #[formwork(name = "Ulimits")]
    pub ulimits: Prop<Vec<Ulimit>>,
    /// `User`: text.
    #[formwork(name = "User")]
    pub user: Prop<String>,
    /// `Vcpus`: an integer.
    #[formwork(name = "Vcpus")]
    pub vcpus: Prop<i64>,
    /// `Volumes`: a list; each `Volume`.
    #[formwork(name = "Volumes")]
    pub volumes: Prop<Vec<Volume>>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct Device {
    /// `ContainerPath`: text.
    #[formwork(name = "ContainerPath")]
    pub container_path: Prop<String>,
    /// `HostPath`: text.
    #[formwork(name = "HostPath")]
    pub host_path: Prop<String>,
    /// `Permissions`: a list; each `Permission`.
    #[formwork(name = "Permissions")]
    pub permissions: Prop<Vec<Permission>>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EcsProperties {
    /// `TaskProperties`, required: a list; each `EcsTaskProperties`.
    #[formwork(name = "TaskProperties", required)]
    pub task_properties: Prop<Vec<EcsTaskProperties>>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EcsTaskProperties {
    /// `Containers`: a list; each `TaskContainerProperties`.
    #[formwork(name = "Containers")]
    pub containers: Prop<Vec<TaskContainerProperties>>,
    /// `EnableExecuteCommand`: a boolean.
    #[formwork(name = "EnableExecuteCommand")]
    pub enable_execute_command: Prop<bool>,
    /// `EphemeralStorage`: `EphemeralStorage`.
    #[formwork(name = "EphemeralStorage")]
    pub ephemeral_storage: Prop<EphemeralStorage>,
    /// `ExecutionRoleArn`: `RoleArn`.
    #[formwork(name = "ExecutionRoleArn")]
    pub execution_role_arn: Prop<accepts::RoleArn>,
    /// `IpcMode`: text.
    #[formwork(name = "IpcMode")]
    pub ipc_mode: Prop<String>,
    /// `NetworkConfiguration`: `NetworkConfiguration`.
    #[formwork(name = "NetworkConfiguration")]
    pub network_configuration: Prop<NetworkConfiguration>,
    /// `NetworkMode`: text.
    #[formwork(name = "NetworkMode")]
    pub network_mode: Prop<String>,
    /// `PidMode`: text.
    #[formwork(name = "PidMode")]
    pub pid_mode: Prop<String>,
    /// `PlatformVersion`: text.
    #[formwork(name = "PlatformVersion")]
    pub platform_version: Prop<String>,
    /// `RuntimePlatform`: `RuntimePlatform`.
    #[formwork(name = "RuntimePlatform")]
    pub runtime_platform: Prop<RuntimePlatform>,
    /// `TaskRoleArn`: `RoleArn`.
    #[formwork(name = "TaskRoleArn")]
    pub task_role_arn: Prop<accepts::RoleArn>,
    /// `Volumes`: a list; each `Volume`.
    #[formwork(name = "Volumes")]
    pub volumes: Prop<Vec<Volume>>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EfsAuthorizationConfig {
    /// `AccessPointId`: text.
    #[formwork(name = "AccessPointId")]
    pub access_point_id: Prop<String>,
    /// `Iam`: `Iam`.
    #[formwork(name = "Iam")]
    pub iam: Prop<Iam>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EfsVolumeConfiguration {
    /// `AuthorizationConfig`: `EfsAuthorizationConfig`.
    #[formwork(name = "AuthorizationConfig")]
    pub authorization_config: Prop<EfsAuthorizationConfig>,
    /// `FileSystemId`, required: text.
    #[formwork(name = "FileSystemId", required)]
    pub file_system_id: Prop<String>,
    /// `RootDirectory`: text.
    #[formwork(name = "RootDirectory")]
    pub root_directory: Prop<String>,
    /// `TransitEncryption`: `TransitEncryption`.
    #[formwork(name = "TransitEncryption")]
    pub transit_encryption: Prop<TransitEncryption>,
    /// `TransitEncryptionPort`: an integer.
    #[formwork(name = "TransitEncryptionPort")]
    pub transit_encryption_port: Prop<i64>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksContainer {
    /// `Args`: a list; each text.
    #[formwork(name = "Args")]
    pub args: Prop<Vec<String>>,
    /// `Command`: a list; each text.
    #[formwork(name = "Command")]
    pub command: Prop<Vec<String>>,
    /// `Env`: a list; each `EksContainerEnvironmentVariable`.
    #[formwork(name = "Env")]
    pub env: Prop<Vec<EksContainerEnvironmentVariable>>,
    /// `Image`, required: text.
    #[formwork(name = "Image", required)]
    pub image: Prop<String>,
    /// `ImagePullPolicy`: text.
    #[formwork(name = "ImagePullPolicy")]
    pub image_pull_policy: Prop<String>,
    /// `Name`: text.
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Resources`: `EksContainerResourceRequirements`.
    #[formwork(name = "Resources")]
    pub resources: Prop<EksContainerResourceRequirements>,
    /// `SecurityContext`: `EksContainerSecurityContext`.
    #[formwork(name = "SecurityContext")]
    pub security_context: Prop<EksContainerSecurityContext>,
    /// `VolumeMounts`: a list; each `EksContainerVolumeMount`.
    #[formwork(name = "VolumeMounts")]
    pub volume_mounts: Prop<Vec<EksContainerVolumeMount>>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksContainerEnvironmentVariable {
    /// `Name`, required: text.
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Value`: text.
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksContainerLinuxCapabilities {
    /// `Add`: a list, at most 64 items; each text, 1 to 128 characters.
    #[formwork(name = "Add", max_items = 64, items(min_length = 1, max_length = 128))]
    pub add: Prop<Vec<String>>,
    /// `Drop`: a list, at most 64 items; each text, 1 to 128 characters.
    #[formwork(name = "Drop", max_items = 64, items(min_length = 1, max_length = 128))]
    pub drop: Prop<Vec<String>>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksContainerResourceRequirements {
    /// `Limits`: a map; each text.
    #[formwork(name = "Limits")]
    pub limits: Prop<Map<String>>,
    /// `Requests`: a map; each text.
    #[formwork(name = "Requests")]
    pub requests: Prop<Map<String>>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksContainerSecurityContext {
    /// `AllowPrivilegeEscalation`: a boolean.
    #[formwork(name = "AllowPrivilegeEscalation")]
    pub allow_privilege_escalation: Prop<bool>,
    /// `Capabilities`: `EksContainerLinuxCapabilities`.
    #[formwork(name = "Capabilities")]
    pub capabilities: Prop<EksContainerLinuxCapabilities>,
    /// `Privileged`: a boolean.
    #[formwork(name = "Privileged")]
    pub privileged: Prop<bool>,
    /// `ReadOnlyRootFilesystem`: a boolean.
    #[formwork(name = "ReadOnlyRootFilesystem")]
    pub read_only_root_filesystem: Prop<bool>,
    /// `RunAsGroup`: an integer.
    #[formwork(name = "RunAsGroup")]
    pub run_as_group: Prop<i64>,
    /// `RunAsNonRoot`: a boolean.
    #[formwork(name = "RunAsNonRoot")]
    pub run_as_non_root: Prop<bool>,
    /// `RunAsUser`: an integer.
    #[formwork(name = "RunAsUser")]
    pub run_as_user: Prop<i64>,
    /// `SeccompProfile`: `EksSeccompProfile`.
    #[formwork(name = "SeccompProfile")]
    pub seccomp_profile: Prop<EksSeccompProfile>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksContainerVolumeMount {
    /// `MountPath`: text.
    #[formwork(name = "MountPath")]
    pub mount_path: Prop<String>,
    /// `Name`: text.
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `ReadOnly`: a boolean.
    #[formwork(name = "ReadOnly")]
    pub read_only: Prop<bool>,
    /// `SubPath`: text.
    #[formwork(name = "SubPath")]
    pub sub_path: Prop<String>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksEmptyDir {
    /// `Medium`: text.
    #[formwork(name = "Medium")]
    pub medium: Prop<String>,
    /// `SizeLimit`: text, 1 to 256 characters.
    #[formwork(name = "SizeLimit", min_length = 1, max_length = 256)]
    pub size_limit: Prop<String>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksHostPath {
    /// `Path`: text.
    #[formwork(name = "Path")]
    pub path: Prop<String>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksMetadata {
    /// `Annotations`: a map; each text.
    #[formwork(name = "Annotations")]
    pub annotations: Prop<Map<String>>,
    /// `Labels`: a map; each text.
    #[formwork(name = "Labels")]
    pub labels: Prop<Map<String>>,
    /// `Namespace`: text.
    #[formwork(name = "Namespace")]
    pub namespace: Prop<String>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksPersistentVolumeClaim {
    /// `ClaimName`, required: text.
    #[formwork(name = "ClaimName", required)]
    pub claim_name: Prop<String>,
    /// `ReadOnly`: a boolean.
    #[formwork(name = "ReadOnly")]
    pub read_only: Prop<bool>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksPodProperties {
    /// `Containers`: a list; each `EksContainer`.
    #[formwork(name = "Containers")]
    pub containers: Prop<Vec<EksContainer>>,
    /// `DnsPolicy`: text.
    #[formwork(name = "DnsPolicy")]
    pub dns_policy: Prop<String>,
    /// `HostNetwork`: a boolean.
    #[formwork(name = "HostNetwork")]
    pub host_network: Prop<bool>,
    /// `ImagePullSecrets`: a list; each `ImagePullSecret`.
    #[formwork(name = "ImagePullSecrets")]
    pub image_pull_secrets: Prop<Vec<ImagePullSecret>>,
    /// `InitContainers`: a list; each `EksContainer`.
    #[formwork(name = "InitContainers")]
    pub init_containers: Prop<Vec<EksContainer>>,
    /// `Metadata`: `EksMetadata`.
    #[formwork(name = "Metadata")]
    pub metadata: Prop<EksMetadata>,
    /// `SecurityContext`: `EksPodSecurityContext`.
    #[formwork(name = "SecurityContext")]
    pub security_context: Prop<EksPodSecurityContext>,
    /// `ServiceAccountName`: text.
    #[formwork(name = "ServiceAccountName")]
    pub service_account_name: Prop<String>,
    /// `ShareProcessNamespace`: a boolean.
    #[formwork(name = "ShareProcessNamespace")]
    pub share_process_namespace: Prop<bool>,
    /// `Volumes`: a list; each `EksVolume`.
    #[formwork(name = "Volumes")]
    pub volumes: Prop<Vec<EksVolume>>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksPodSecurityContext {
    /// `FsGroup`: an integer.
    #[formwork(name = "FsGroup")]
    pub fs_group: Prop<i64>,
    /// `RunAsGroup`: an integer.
    #[formwork(name = "RunAsGroup")]
    pub run_as_group: Prop<i64>,
    /// `RunAsNonRoot`: a boolean.
    #[formwork(name = "RunAsNonRoot")]
    pub run_as_non_root: Prop<bool>,
    /// `RunAsUser`: an integer.
    #[formwork(name = "RunAsUser")]
    pub run_as_user: Prop<i64>,
    /// `SeccompProfile`: `EksSeccompProfile`.
    #[formwork(name = "SeccompProfile")]
    pub seccomp_profile: Prop<EksSeccompProfile>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksProperties {
    /// `PodProperties`: `EksPodProperties`.
    #[formwork(name = "PodProperties")]
    pub pod_properties: Prop<EksPodProperties>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksSeccompProfile {
    /// `LocalhostProfile`: text, 1 to 4095 characters.
    #[formwork(name = "LocalhostProfile", min_length = 1, max_length = 4095)]
    pub localhost_profile: Prop<String>,
    /// `Type`, required: `EksSeccompProfileType`.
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
    /// `Optional`: a boolean.
    #[formwork(name = "Optional")]
    pub optional: Prop<bool>,
    /// `SecretName`, required: text.
    #[formwork(name = "SecretName", required)]
    pub secret_name: Prop<String>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksVolume {
    /// `EmptyDir`: `EksEmptyDir`.
    #[formwork(name = "EmptyDir")]
    pub empty_dir: Prop<EksEmptyDir>,
    /// `HostPath`: `EksHostPath`.
    #[formwork(name = "HostPath")]
    pub host_path: Prop<EksHostPath>,
    /// `Name`, required: text.
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `PersistentVolumeClaim`: `EksPersistentVolumeClaim`.
    #[formwork(name = "PersistentVolumeClaim")]
    pub persistent_volume_claim: Prop<EksPersistentVolumeClaim>,
    /// `Secret`: `EksSecret`.
    #[formwork(name = "Secret")]
    pub secret: Prop<EksSecret>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct Environment {
    /// `Name`: text.
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Value`: text.
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EphemeralStorage {
    /// `SizeInGiB`, required: an integer.
    #[formwork(name = "SizeInGiB", required)]
    pub size_in_gib: Prop<i64>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluateOnExit {
    /// `Action`, required: `Action`.
    #[formwork(name = "Action", required)]
    pub action: Prop<Action>,
    /// `OnExitCode`: text.
    #[formwork(name = "OnExitCode")]
    pub on_exit_code: Prop<String>,
    /// `OnReason`: text.
    #[formwork(name = "OnReason")]
    pub on_reason: Prop<String>,
    /// `OnStatusReason`: text.
    #[formwork(name = "OnStatusReason")]
    pub on_status_reason: Prop<String>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct FargatePlatformConfiguration {
    /// `PlatformVersion`: text.
    #[formwork(name = "PlatformVersion")]
    pub platform_version: Prop<String>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct FirelensConfiguration {
    /// `Options`: a map; each text.
    #[formwork(name = "Options")]
    pub options: Prop<Map<String>>,
    /// `Type`, required: `FirelensConfigurationType`.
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
    /// `SourcePath`: text.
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
    /// `Name`: text.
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
    /// `AttemptDurationSeconds`: an integer.
    #[formwork(name = "AttemptDurationSeconds")]
    pub attempt_duration_seconds: Prop<i64>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct LinuxParameters {
    /// `Devices`: a list; each `Device`.
    #[formwork(name = "Devices")]
    pub devices: Prop<Vec<Device>>,
    /// `InitProcessEnabled`: a boolean.
    #[formwork(name = "InitProcessEnabled")]
    pub init_process_enabled: Prop<bool>,
    /// `MaxSwap`: an integer.
    #[formwork(name = "MaxSwap")]
    pub max_swap: Prop<i64>,
    /// `SharedMemorySize`: an integer.
    #[formwork(name = "SharedMemorySize")]
    pub shared_memory_size: Prop<i64>,
    /// `Swappiness`: an integer.
    #[formwork(name = "Swappiness")]
    pub swappiness: Prop<i64>,
    /// `Tmpfs`: a list; each `Tmpfs`.
    #[formwork(name = "Tmpfs")]
    pub tmpfs: Prop<Vec<Tmpfs>>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct LogConfiguration {
    /// `LogDriver`, required: `LogDriver`.
    #[formwork(name = "LogDriver", required)]
    pub log_driver: Prop<LogDriver>,
    /// `Options`: a map; each text.
    #[formwork(name = "Options")]
    pub options: Prop<Map<String>>,
    /// `SecretOptions`: a list; each `Secret`.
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
    /// `ContainerPath`: text.
    #[formwork(name = "ContainerPath")]
    pub container_path: Prop<String>,
    /// `ReadOnly`: a boolean.
    #[formwork(name = "ReadOnly")]
    pub read_only: Prop<bool>,
    /// `SourceVolume`: text.
    #[formwork(name = "SourceVolume")]
    pub source_volume: Prop<String>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultiNodeContainerProperties {
    /// `Command`: a list; each text.
    #[formwork(name = "Command")]
    pub command: Prop<Vec<String>>,
    /// `EnableExecuteCommand`: a boolean.
    #[formwork(name = "EnableExecuteCommand")]
    pub enable_execute_command: Prop<bool>,
    /// `Environment`: a list; each `Environment`.
    #[formwork(name = "Environment")]
    pub environment: Prop<Vec<Environment>>,
    /// `EphemeralStorage`: `EphemeralStorage`.
    #[formwork(name = "EphemeralStorage")]
    pub ephemeral_storage: Prop<EphemeralStorage>,
    /// `ExecutionRoleArn`: `RoleArn`.
    #[formwork(name = "ExecutionRoleArn")]
    pub execution_role_arn: Prop<accepts::RoleArn>,
    /// `Image`, required: text.
    #[formwork(name = "Image", required)]
    pub image: Prop<String>,
    /// `InstanceType`: text.
    #[formwork(name = "InstanceType")]
    pub instance_type: Prop<String>,
    /// `JobRoleArn`: `RoleArn`.
    #[formwork(name = "JobRoleArn")]
    pub job_role_arn: Prop<accepts::RoleArn>,
    /// `LinuxParameters`: `LinuxParameters`.
    #[formwork(name = "LinuxParameters")]
    pub linux_parameters: Prop<LinuxParameters>,
    /// `LogConfiguration`: `LogConfiguration`.
    #[formwork(name = "LogConfiguration")]
    pub log_configuration: Prop<LogConfiguration>,
    /// `Memory`: an integer.
    #[formwork(name = "Memory")]
    pub memory: Prop<i64>,
    /// `MountPoints`: a list; each `MountPoint`.
    #[formwork(name = "MountPoints")]
    pub mount_points: Prop<Vec<MountPoint>>,
    /// `Privileged`: a boolean.
    #[formwork(name = "Privileged")]
    pub privileged: Prop<bool>,
    /// `ReadonlyRootFilesystem`: a boolean.
    #[formwork(name = "ReadonlyRootFilesystem")]
    pub readonly_root_filesystem: Prop<bool>,
    /// `RepositoryCredentials`: `RepositoryCredentials`.
    #[formwork(name = "RepositoryCredentials")]
    pub repository_credentials: Prop<RepositoryCredentials>,
    /// `ResourceRequirements`: a list; each `ResourceRequirement`.
    #[formwork(name = "ResourceRequirements")]
    pub resource_requirements: Prop<Vec<ResourceRequirement>>,
    /// `RuntimePlatform`: `RuntimePlatform`.
    #[formwork(name = "RuntimePlatform")]
    pub runtime_platform: Prop<RuntimePlatform>,
    /// `Secrets`: a list; each `Secret`.
    #[formwork(name = "Secrets")]
    pub secrets: Prop<Vec<Secret>>,
    /// `Ulimits`: a list; each `Ulimit`.
    #[formwork(name = "Ulimits")]
    pub ulimits: Prop<Vec<Ulimit>>,
    /// `User`: text.
    #[formwork(name = "User")]
    pub user: Prop<String>,
    /// `Vcpus`: an integer.
    #[formwork(name = "Vcpus")]
    pub vcpus: Prop<i64>,
    /// `Volumes`: a list; each `Volume`.
    #[formwork(name = "Volumes")]
    pub volumes: Prop<Vec<Volume>>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultiNodeEcsProperties {
    /// `TaskProperties`, required: a list; each `MultiNodeEcsTaskProperties`.
    #[formwork(name = "TaskProperties", required)]
    pub task_properties: Prop<Vec<MultiNodeEcsTaskProperties>>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultiNodeEcsTaskProperties {
    /// `Containers`: a list; each `TaskContainerProperties`.
    #[formwork(name = "Containers")]
    pub containers: Prop<Vec<TaskContainerProperties>>,
    /// `EnableExecuteCommand`: a boolean.
    #[formwork(name = "EnableExecuteCommand")]
    pub enable_execute_command: Prop<bool>,
    /// `ExecutionRoleArn`: `RoleArn`.
    #[formwork(name = "ExecutionRoleArn")]
    pub execution_role_arn: Prop<accepts::RoleArn>,
    /// `IpcMode`: text.
    #[formwork(name = "IpcMode")]
    pub ipc_mode: Prop<String>,
    /// `PidMode`: text.
    #[formwork(name = "PidMode")]
    pub pid_mode: Prop<String>,
    /// `TaskRoleArn`: `RoleArn`.
    #[formwork(name = "TaskRoleArn")]
    pub task_role_arn: Prop<accepts::RoleArn>,
    /// `Volumes`: a list; each `Volume`.
    #[formwork(name = "Volumes")]
    pub volumes: Prop<Vec<Volume>>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct NetworkConfiguration {
    /// `AssignPublicIp`: `AssignPublicIp`.
    #[formwork(name = "AssignPublicIp")]
    pub assign_public_ip: Prop<AssignPublicIp>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct NodeProperties {
    /// `MainNode`, required: an integer.
    #[formwork(name = "MainNode", required)]
    pub main_node: Prop<i64>,
    /// `NodeRangeProperties`, required: a list; each `NodeRangeProperty`.
    #[formwork(name = "NodeRangeProperties", required)]
    pub node_range_properties: Prop<Vec<NodeRangeProperty>>,
    /// `NumNodes`, required: an integer.
    #[formwork(name = "NumNodes", required)]
    pub num_nodes: Prop<i64>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct NodeRangeProperty {
    /// `ConsumableResourceProperties`: `ConsumableResourceProperties`.
    #[formwork(name = "ConsumableResourceProperties")]
    pub consumable_resource_properties: Prop<ConsumableResourceProperties>,
    /// `Container`: `MultiNodeContainerProperties`.
    #[formwork(name = "Container")]
    pub container: Prop<MultiNodeContainerProperties>,
    /// `EcsProperties`: `MultiNodeEcsProperties`.
    #[formwork(name = "EcsProperties")]
    pub ecs_properties: Prop<MultiNodeEcsProperties>,
    /// `EksProperties`: `EksProperties`.
    #[formwork(name = "EksProperties")]
    pub eks_properties: Prop<EksProperties>,
    /// `InstanceTypes`: a list; each text.
    #[formwork(name = "InstanceTypes")]
    pub instance_types: Prop<Vec<String>>,
    /// `TargetNodes`, required: text.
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
    /// `CredentialsParameter`, required: text.
    #[formwork(name = "CredentialsParameter", required)]
    pub credentials_parameter: Prop<String>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceRequirement {
    /// `Type`: `ResourceRequirementType`.
    #[formwork(name = "Type")]
    pub r#type: Prop<ResourceRequirementType>,
    /// `Value`: text.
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
    /// `SkipDeregisterOnUpdate`: a boolean.
    #[formwork(name = "SkipDeregisterOnUpdate")]
    pub skip_deregister_on_update: Prop<bool>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct RetryStrategy {
    /// `Attempts`: an integer.
    #[formwork(name = "Attempts")]
    pub attempts: Prop<i64>,
    /// `EvaluateOnExit`: a list; each `EvaluateOnExit`.
    #[formwork(name = "EvaluateOnExit")]
    pub evaluate_on_exit: Prop<Vec<EvaluateOnExit>>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct RuntimePlatform {
    /// `CpuArchitecture`: text.
    #[formwork(name = "CpuArchitecture")]
    pub cpu_architecture: Prop<String>,
    /// `OperatingSystemFamily`: text.
    #[formwork(name = "OperatingSystemFamily")]
    pub operating_system_family: Prop<String>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3FilesVolumeConfiguration {
    /// `AccessPointArn`: an ARN.
    #[formwork(name = "AccessPointArn")]
    pub access_point_arn: Prop<AnyArn>,
    /// `FileSystemArn`, required: an ARN.
    #[formwork(name = "FileSystemArn", required)]
    pub file_system_arn: Prop<AnyArn>,
    /// `RootDirectory`: text.
    #[formwork(name = "RootDirectory")]
    pub root_directory: Prop<String>,
    /// `TransitEncryptionPort`: an integer.
    #[formwork(name = "TransitEncryptionPort")]
    pub transit_encryption_port: Prop<i64>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct Secret {
    /// `Name`, required: text.
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `ValueFrom`, required: text.
    #[formwork(name = "ValueFrom", required)]
    pub value_from: Prop<String>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct TaskContainerDependency {
    /// `Condition`, required: text.
    #[formwork(name = "Condition", required)]
    pub condition: Prop<String>,
    /// `ContainerName`, required: text.
    #[formwork(name = "ContainerName", required)]
    pub container_name: Prop<String>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct TaskContainerProperties {
    /// `Command`: a list; each text.
    #[formwork(name = "Command")]
    pub command: Prop<Vec<String>>,
    /// `DependsOn`: a list; each `TaskContainerDependency`.
    #[formwork(name = "DependsOn")]
    pub depends_on: Prop<Vec<TaskContainerDependency>>,
    /// `Environment`: a list; each `Environment`.
    #[formwork(name = "Environment")]
    pub environment: Prop<Vec<Environment>>,
    /// `Essential`: a boolean.
    #[formwork(name = "Essential")]
    pub essential: Prop<bool>,
    /// `FirelensConfiguration`: `FirelensConfiguration`.
    #[formwork(name = "FirelensConfiguration")]
    pub firelens_configuration: Prop<FirelensConfiguration>,
    /// `Image`, required: text.
    #[formwork(name = "Image", required)]
    pub image: Prop<String>,
    /// `LinuxParameters`: `LinuxParameters`.
    #[formwork(name = "LinuxParameters")]
    pub linux_parameters: Prop<LinuxParameters>,
    /// `LogConfiguration`: `LogConfiguration`.
    #[formwork(name = "LogConfiguration")]
    pub log_configuration: Prop<LogConfiguration>,
    /// `MountPoints`: a list; each `MountPoint`.
    #[formwork(name = "MountPoints")]
    pub mount_points: Prop<Vec<MountPoint>>,
    /// `Name`: text.
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Privileged`: a boolean.
    #[formwork(name = "Privileged")]
    pub privileged: Prop<bool>,
    /// `ReadonlyRootFilesystem`: a boolean.
    #[formwork(name = "ReadonlyRootFilesystem")]
    pub readonly_root_filesystem: Prop<bool>,
    /// `RepositoryCredentials`: `RepositoryCredentials`.
    #[formwork(name = "RepositoryCredentials")]
    pub repository_credentials: Prop<RepositoryCredentials>,
    /// `ResourceRequirements`: a list; each `ResourceRequirement`.
    #[formwork(name = "ResourceRequirements")]
    pub resource_requirements: Prop<Vec<ResourceRequirement>>,
    /// `Secrets`: a list; each `Secret`.
    #[formwork(name = "Secrets")]
    pub secrets: Prop<Vec<Secret>>,
    /// `StartTimeout`: an integer.
    #[formwork(name = "StartTimeout")]
    pub start_timeout: Prop<i64>,
    /// `StopTimeout`: an integer.
    #[formwork(name = "StopTimeout")]
    pub stop_timeout: Prop<i64>,
    /// `Ulimits`: a list; each `Ulimit`.
    #[formwork(name = "Ulimits")]
    pub ulimits: Prop<Vec<Ulimit>>,
    /// `User`: text.
    #[formwork(name = "User")]
    pub user: Prop<String>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct Tmpfs {
    /// `ContainerPath`, required: text.
    #[formwork(name = "ContainerPath", required)]
    pub container_path: Prop<String>,
    /// `MountOptions`: a list; each text.
    #[formwork(name = "MountOptions")]
    pub mount_options: Prop<Vec<String>>,
    /// `Size`, required: an integer.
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
    /// `HardLimit`, required: an integer.
    #[formwork(name = "HardLimit", required)]
    pub hard_limit: Prop<i64>,
    /// `Name`, required: text.
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `SoftLimit`, required: an integer.
    #[formwork(name = "SoftLimit", required)]
    pub soft_limit: Prop<i64>,
}

/// An object within `AWS::Batch::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct Volume {
    /// `EfsVolumeConfiguration`: `EfsVolumeConfiguration`.
    #[formwork(name = "EfsVolumeConfiguration")]
    pub efs_volume_configuration: Prop<EfsVolumeConfiguration>,
    /// `Host`: `Host`.
    #[formwork(name = "Host")]
    pub host: Prop<Host>,
    /// `Name`: text.
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `S3FilesVolumeConfiguration`: `S3FilesVolumeConfiguration`.
    #[formwork(name = "S3FilesVolumeConfiguration")]
    pub s3_files_volume_configuration: Prop<S3FilesVolumeConfiguration>,
}
