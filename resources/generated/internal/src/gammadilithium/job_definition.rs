// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GammaDilithium::JobDefinition` and its property types.

use crate::accepts;
use formwork::{Json, Prop, Property, Resource};

/// `AWS::GammaDilithium::JobDefinition`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gammadilithium-jobdefinition.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::GammaDilithium::JobDefinition")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("JobDefinitionName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-2", "ap-southeast-3", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-1", "us-east-2", "us-west-2",
    ),
)]
#[non_exhaustive]
pub struct JobDefinition {
    /// `ContainerProperties`: `ContainerProperties`.
    #[formwork(name = "ContainerProperties")]
    pub container_properties: Prop<ContainerProperties>,
    /// `EcsProperties`: `EcsProperties`.
    #[formwork(name = "EcsProperties")]
    pub ecs_properties: Prop<EcsProperties>,
    /// `EksProperties`: `EksProperties`.
    #[formwork(name = "EksProperties")]
    pub eks_properties: Prop<EksProperties>,
    /// `JobDefinitionName`: text. A change replaces the resource.
    #[formwork(name = "JobDefinitionName")]
    pub job_definition_name: Prop<String>,
    /// `NodeProperties`: `NodeProperties`.
    #[formwork(name = "NodeProperties")]
    pub node_properties: Prop<NodeProperties>,
    /// `Parameters`: JSON.
    #[formwork(name = "Parameters")]
    pub parameters: Prop<Json>,
    /// `PlatformCapabilities`: a list; each text.
    #[formwork(name = "PlatformCapabilities")]
    pub platform_capabilities: Prop<Vec<String>>,
    /// `PropagateTags`: a boolean.
    #[formwork(name = "PropagateTags")]
    pub propagate_tags: Prop<bool>,
    /// `RetryStrategy`: `RetryStrategy`.
    #[formwork(name = "RetryStrategy")]
    pub retry_strategy: Prop<RetryStrategy>,
    /// `SchedulingPriority`: an integer.
    #[formwork(name = "SchedulingPriority")]
    pub scheduling_priority: Prop<i64>,
    /// `Tags`: a list; each `Tag`.
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `Timeout`: `Timeout`.
    #[formwork(name = "Timeout")]
    pub timeout: Prop<Timeout>,
    /// `Type`, required: text.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
}

/// An object within `AWS::GammaDilithium::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuthorizationConfig {
    /// `AccessPointId`: text.
    #[formwork(name = "AccessPointId")]
    pub access_point_id: Prop<String>,
    /// `Iam`: text.
    #[formwork(name = "Iam")]
    pub iam: Prop<String>,
}

/// An object within `AWS::GammaDilithium::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContainerProperties {
    /// `Command`: a list; each text.
    #[formwork(name = "Command")]
    pub command: Prop<Vec<String>>,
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
    /// `MountPoints`: a list; each `MountPoints`.
    #[formwork(name = "MountPoints")]
    pub mount_points: Prop<Vec<MountPoints>>,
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
    /// `Volumes`: a list; each `Volumes`.
    #[formwork(name = "Volumes")]
    pub volumes: Prop<Vec<Volumes>>,
}

/// An object within `AWS::GammaDilithium::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct Device {
    /// `ContainerPath`: text.
    #[formwork(name = "ContainerPath")]
    pub container_path: Prop<String>,
    /// `HostPath`: text.
    #[formwork(name = "HostPath")]
    pub host_path: Prop<String>,
    /// `Permissions`: a list; each text.
    #[formwork(name = "Permissions")]
    pub permissions: Prop<Vec<String>>,
}

/// An object within `AWS::GammaDilithium::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EcsProperties {
    /// `TaskProperties`, required: a list; each `EcsTaskProperties`.
    #[formwork(name = "TaskProperties", required)]
    pub task_properties: Prop<Vec<EcsTaskProperties>>,
}

/// An object within `AWS::GammaDilithium::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EcsTaskProperties {
    /// `Containers`: a list; each `TaskContainerProperties`.
    #[formwork(name = "Containers")]
    pub containers: Prop<Vec<TaskContainerProperties>>,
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
    /// `Volumes`: a list; each `Volumes`.
    #[formwork(name = "Volumes")]
    pub volumes: Prop<Vec<Volumes>>,
}

/// An object within `AWS::GammaDilithium::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EfsVolumeConfiguration {
    /// `AuthorizationConfig`: `AuthorizationConfig`.
    #[formwork(name = "AuthorizationConfig")]
    pub authorization_config: Prop<AuthorizationConfig>,
    /// `FileSystemId`, required: text.
    #[formwork(name = "FileSystemId", required)]
    pub file_system_id: Prop<String>,
    /// `RootDirectory`: text.
    #[formwork(name = "RootDirectory")]
    pub root_directory: Prop<String>,
    /// `TransitEncryption`: text.
    #[formwork(name = "TransitEncryption")]
    pub transit_encryption: Prop<String>,
    /// `TransitEncryptionPort`: an integer.
    #[formwork(name = "TransitEncryptionPort")]
    pub transit_encryption_port: Prop<i64>,
}

/// An object within `AWS::GammaDilithium::JobDefinition`.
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

/// An object within `AWS::GammaDilithium::JobDefinition`.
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

/// An object within `AWS::GammaDilithium::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksContainerResourceRequirements {
    /// `Limits`: JSON.
    #[formwork(name = "Limits")]
    pub limits: Prop<Json>,
    /// `Requests`: JSON.
    #[formwork(name = "Requests")]
    pub requests: Prop<Json>,
}

/// An object within `AWS::GammaDilithium::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksContainerSecurityContext {
    /// `AllowPrivilegeEscalation`: a boolean.
    #[formwork(name = "AllowPrivilegeEscalation")]
    pub allow_privilege_escalation: Prop<bool>,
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
}

/// An object within `AWS::GammaDilithium::JobDefinition`.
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
}

/// An object within `AWS::GammaDilithium::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksEmptyDir {
    /// `Medium`: text.
    #[formwork(name = "Medium")]
    pub medium: Prop<String>,
    /// `SizeLimit`: text.
    #[formwork(name = "SizeLimit")]
    pub size_limit: Prop<String>,
}

/// An object within `AWS::GammaDilithium::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksHostPath {
    /// `Path`: text.
    #[formwork(name = "Path")]
    pub path: Prop<String>,
}

/// An object within `AWS::GammaDilithium::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksProperties {
    /// `PodProperties`: `PodProperties`.
    #[formwork(name = "PodProperties")]
    pub pod_properties: Prop<PodProperties>,
}

/// An object within `AWS::GammaDilithium::JobDefinition`.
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

/// An object within `AWS::GammaDilithium::JobDefinition`.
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
    /// `Secret`: `EksSecret`.
    #[formwork(name = "Secret")]
    pub secret: Prop<EksSecret>,
}

/// An object within `AWS::GammaDilithium::JobDefinition`.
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

/// An object within `AWS::GammaDilithium::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EphemeralStorage {
    /// `SizeInGiB`, required: an integer, in GiB.
    #[formwork(name = "SizeInGiB", required)]
    pub size_in_gib: Prop<i64>,
}

/// An object within `AWS::GammaDilithium::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluateOnExit {
    /// `Action`, required: text.
    #[formwork(name = "Action", required)]
    pub action: Prop<String>,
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

/// An object within `AWS::GammaDilithium::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct FargatePlatformConfiguration {
    /// `PlatformVersion`: text.
    #[formwork(name = "PlatformVersion")]
    pub platform_version: Prop<String>,
}

/// An object within `AWS::GammaDilithium::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ImagePullSecret {
    /// `Name`, required: text.
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
}

/// An object within `AWS::GammaDilithium::JobDefinition`.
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

/// An object within `AWS::GammaDilithium::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct LogConfiguration {
    /// `LogDriver`, required: text.
    #[formwork(name = "LogDriver", required)]
    pub log_driver: Prop<String>,
    /// `Options`: JSON.
    #[formwork(name = "Options")]
    pub options: Prop<Json>,
    /// `SecretOptions`: a list; each `Secret`.
    #[formwork(name = "SecretOptions")]
    pub secret_options: Prop<Vec<Secret>>,
}

/// An object within `AWS::GammaDilithium::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct Metadata {
    /// `Labels`: JSON.
    #[formwork(name = "Labels")]
    pub labels: Prop<Json>,
}

/// An object within `AWS::GammaDilithium::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct MountPoints {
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

/// An object within `AWS::GammaDilithium::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct NetworkConfiguration {
    /// `AssignPublicIp`: text.
    #[formwork(name = "AssignPublicIp")]
    pub assign_public_ip: Prop<String>,
}

/// An object within `AWS::GammaDilithium::JobDefinition`.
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

/// An object within `AWS::GammaDilithium::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct NodeRangeProperty {
    /// `Container`: `ContainerProperties`.
    #[formwork(name = "Container")]
    pub container: Prop<ContainerProperties>,
    /// `EcsProperties`: `EcsProperties`.
    #[formwork(name = "EcsProperties")]
    pub ecs_properties: Prop<EcsProperties>,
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

/// An object within `AWS::GammaDilithium::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct PodProperties {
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
    /// `Metadata`: `Metadata`.
    #[formwork(name = "Metadata")]
    pub metadata: Prop<Metadata>,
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

/// An object within `AWS::GammaDilithium::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct RepositoryCredentials {
    /// `CredentialsParameter`, required: text.
    #[formwork(name = "CredentialsParameter", required)]
    pub credentials_parameter: Prop<String>,
}

/// An object within `AWS::GammaDilithium::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceRequirement {
    /// `Type`: text.
    #[formwork(name = "Type")]
    pub r#type: Prop<String>,
    /// `Value`: text.
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// An object within `AWS::GammaDilithium::JobDefinition`.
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

/// An object within `AWS::GammaDilithium::JobDefinition`.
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

/// An object within `AWS::GammaDilithium::JobDefinition`.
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

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// An object within `AWS::GammaDilithium::JobDefinition`.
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

/// An object within `AWS::GammaDilithium::JobDefinition`.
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
    /// `Image`, required: text.
    #[formwork(name = "Image", required)]
    pub image: Prop<String>,
    /// `LinuxParameters`: `LinuxParameters`.
    #[formwork(name = "LinuxParameters")]
    pub linux_parameters: Prop<LinuxParameters>,
    /// `LogConfiguration`: `LogConfiguration`.
    #[formwork(name = "LogConfiguration")]
    pub log_configuration: Prop<LogConfiguration>,
    /// `MountPoints`: a list; each `MountPoints`.
    #[formwork(name = "MountPoints")]
    pub mount_points: Prop<Vec<MountPoints>>,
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
    /// `Ulimits`: a list; each `Ulimit`.
    #[formwork(name = "Ulimits")]
    pub ulimits: Prop<Vec<Ulimit>>,
    /// `User`: text.
    #[formwork(name = "User")]
    pub user: Prop<String>,
}

/// An object within `AWS::GammaDilithium::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct Timeout {
    /// `AttemptDurationSeconds`: an integer, in seconds.
    #[formwork(name = "AttemptDurationSeconds")]
    pub attempt_duration_seconds: Prop<i64>,
}

/// An object within `AWS::GammaDilithium::JobDefinition`.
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

/// An object within `AWS::GammaDilithium::JobDefinition`.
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

/// An object within `AWS::GammaDilithium::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct Volumes {
    /// `EfsVolumeConfiguration`: `EfsVolumeConfiguration`.
    #[formwork(name = "EfsVolumeConfiguration")]
    pub efs_volume_configuration: Prop<EfsVolumeConfiguration>,
    /// `Host`: `VolumesHost`.
    #[formwork(name = "Host")]
    pub host: Prop<VolumesHost>,
    /// `Name`: text.
    #[formwork(name = "Name")]
    pub name: Prop<String>,
}

/// An object within `AWS::GammaDilithium::JobDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct VolumesHost {
    /// `SourcePath`: text.
    #[formwork(name = "SourcePath")]
    pub source_path: Prop<String>,
}
