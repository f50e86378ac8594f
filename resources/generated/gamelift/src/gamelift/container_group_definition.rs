// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GameLift::ContainerGroupDefinition` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::container_fleet::Protocol;

/// `AWS::GameLift::ContainerGroupDefinition`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-containergroupdefinition.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::GameLift::ContainerGroupDefinition", reference = kinds::OtherId)]
#[formwork(attributes(
    container_group_definition_arn: kinds::OtherArn = "ContainerGroupDefinitionArn",
    creation_time: String = "CreationTime",
    name: kinds::OtherId = Ref,
    status: String = "Status",
    status_reason: String = "StatusReason",
    version_number: i64 = "VersionNumber",
))]
#[formwork(stands_for(
    AnyArn = "ContainerGroupDefinitionArn",
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"),
    create_only("ContainerGroupType", "Name"), write_only("SourceVersionNumber"),
    volatile("VersionNumber"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("gamelift:DescribeContainerGroupDefinition", "gamelift:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ContainerGroupDefinition {
    /// `ContainerGroupType`: `ContainerGroupType`. Variants: `GameServer`, `PerInstance`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-containergroupdefinition.html#cfn-gamelift-containergroupdefinition-containergrouptype)
    #[formwork(name = "ContainerGroupType")]
    pub container_group_type: Prop<ContainerGroupType>,
    /// `GameServerContainerDefinition`: `GameServerContainerDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-containergroupdefinition.html#cfn-gamelift-containergroupdefinition-gameservercontainerdefinition)
    #[formwork(name = "GameServerContainerDefinition")]
    pub game_server_container_definition: Prop<GameServerContainerDefinition>,
    /// `Name`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-containergroupdefinition.html#cfn-gamelift-containergroupdefinition-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9-]+$")]
    pub name: Prop<String>,
    /// `OperatingSystem`, required: `OperatingSystem`. Variants: `AmazonLinux2023`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-containergroupdefinition.html#cfn-gamelift-containergroupdefinition-operatingsystem)
    #[formwork(name = "OperatingSystem", required)]
    pub operating_system: Prop<OperatingSystem>,
    /// `SourceVersionNumber`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-containergroupdefinition.html#cfn-gamelift-containergroupdefinition-sourceversionnumber)
    #[formwork(name = "SourceVersionNumber", min = 0)]
    pub source_version_number: Prop<i64>,
    /// `SupportContainerDefinitions`: a list without repeats, 1 to 10 items; each `SupportContainerDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-containergroupdefinition.html#cfn-gamelift-containergroupdefinition-supportcontainerdefinitions)
    #[formwork(name = "SupportContainerDefinitions", min_items = 1, max_items = 10, unique_items)]
    pub support_container_definitions: Prop<Vec<SupportContainerDefinition>>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-containergroupdefinition.html#cfn-gamelift-containergroupdefinition-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TotalMemoryLimitMebibytes`, required: an integer, 4 to 1024000, in MiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-containergroupdefinition.html#cfn-gamelift-containergroupdefinition-totalmemorylimitmebibytes)
    #[formwork(name = "TotalMemoryLimitMebibytes", required, min = 4, max = 1024000)]
    pub total_memory_limit_mebibytes: Prop<i64>,
    /// `TotalVcpuLimit`: a number, 0.125 to 10. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-containergroupdefinition.html#cfn-gamelift-containergroupdefinition-totalvcpulimit)
    #[formwork(name = "TotalVcpuLimit", min = 0.125, max = 10)]
    pub total_vcpu_limit: Prop<f64>,
    /// `VersionDescription`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-containergroupdefinition.html#cfn-gamelift-containergroupdefinition-versiondescription)
    #[formwork(name = "VersionDescription", min_length = 1, max_length = 1024)]
    pub version_description: Prop<String>,
}

/// The listed values of some text within `AWS::GameLift::ContainerGroupDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AccessLevel {
    /// `READ_ONLY`
    #[formwork(name = "READ_ONLY")]
    ReadOnly,
    /// `READ_AND_WRITE`
    #[formwork(name = "READ_AND_WRITE")]
    ReadAndWrite,
}

/// The listed values of some text within `AWS::GameLift::ContainerGroupDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Condition {
    /// `START`
    #[formwork(name = "START")]
    Start,
    /// `COMPLETE`
    #[formwork(name = "COMPLETE")]
    Complete,
    /// `SUCCESS`
    #[formwork(name = "SUCCESS")]
    Success,
    /// `HEALTHY`
    #[formwork(name = "HEALTHY")]
    Healthy,
}

/// An object within `AWS::GameLift::ContainerGroupDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContainerDependency {
    /// `Condition`, required: `Condition`. Variants: `Start`, `Complete`, `Success`, `Healthy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-containerdependency.html#cfn-gamelift-containergroupdefinition-containerdependency-condition)
    #[formwork(name = "Condition", required)]
    pub condition: Prop<Condition>,
    /// `ContainerName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-containerdependency.html#cfn-gamelift-containergroupdefinition-containerdependency-containername)
    #[formwork(
        name = "ContainerName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9-]+$",
    )]
    pub container_name: Prop<String>,
}

/// An object within `AWS::GameLift::ContainerGroupDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContainerEnvironment {
    /// `Name`, required: text, 1 to 255 characters, matching `^.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-containerenvironment.html#cfn-gamelift-containergroupdefinition-containerenvironment-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255, pattern = "^.*$")]
    pub name: Prop<String>,
    /// `Value`, required: text, 1 to 255 characters, matching `^.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-containerenvironment.html#cfn-gamelift-containergroupdefinition-containerenvironment-value)
    #[formwork(name = "Value", required, min_length = 1, max_length = 255, pattern = "^.*$")]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::GameLift::ContainerGroupDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContainerGroupType {
    /// `GAME_SERVER`
    #[formwork(name = "GAME_SERVER")]
    GameServer,
    /// `PER_INSTANCE`
    #[formwork(name = "PER_INSTANCE")]
    PerInstance,
}

/// An object within `AWS::GameLift::ContainerGroupDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContainerHealthCheck {
    /// `Command`, required: a list, 1 to 20 items; each text, 1 to 255 characters, matching `^.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-containerhealthcheck.html#cfn-gamelift-containergroupdefinition-containerhealthcheck-command)
    #[formwork(
        name = "Command", required, min_items = 1, max_items = 20,
        items(min_length = 1, max_length = 255, pattern = "^.*$"),
    )]
    pub command: Prop<Vec<String>>,
    /// `Interval`: an integer, 60 to 300, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-containerhealthcheck.html#cfn-gamelift-containergroupdefinition-containerhealthcheck-interval)
    #[formwork(name = "Interval", min = 60, max = 300)]
    pub interval: Prop<i64>,
    /// `Retries`: an integer, 5 to 10. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-containerhealthcheck.html#cfn-gamelift-containergroupdefinition-containerhealthcheck-retries)
    #[formwork(name = "Retries", min = 5, max = 10)]
    pub retries: Prop<i64>,
    /// `StartPeriod`: an integer, 0 to 300, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-containerhealthcheck.html#cfn-gamelift-containergroupdefinition-containerhealthcheck-startperiod)
    #[formwork(name = "StartPeriod", min = 0, max = 300)]
    pub start_period: Prop<i64>,
    /// `Timeout`: an integer, 30 to 60. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-containerhealthcheck.html#cfn-gamelift-containergroupdefinition-containerhealthcheck-timeout)
    #[formwork(name = "Timeout", min = 30, max = 60)]
    pub timeout: Prop<i64>,
}

/// An object within `AWS::GameLift::ContainerGroupDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContainerMountPoint {
    /// `AccessLevel`: `AccessLevel`. Variants: `ReadOnly`, `ReadAndWrite`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-containermountpoint.html#cfn-gamelift-containergroupdefinition-containermountpoint-accesslevel)
    #[formwork(name = "AccessLevel")]
    pub access_level: Prop<AccessLevel>,
    /// `ContainerPath`: text, 1 to 1024 characters, matching `^(\/+[^\/]+\/*)+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-containermountpoint.html#cfn-gamelift-containergroupdefinition-containermountpoint-containerpath)
    #[formwork(name = "ContainerPath", min_length = 1, max_length = 1024, pattern = r"^(\/+[^\/]+\/*)+$")]
    pub container_path: Prop<String>,
    /// `InstancePath`, required: text, 1 to 1024 characters, matching `^\/[\s\S]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-containermountpoint.html#cfn-gamelift-containergroupdefinition-containermountpoint-instancepath)
    #[formwork(
        name = "InstancePath", required, min_length = 1, max_length = 1024,
        pattern = r"^\/[\s\S]*$",
    )]
    pub instance_path: Prop<String>,
}

/// An object within `AWS::GameLift::ContainerGroupDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContainerPortRange {
    /// `FromPort`, required: an integer, 1 to 60000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-containerportrange.html#cfn-gamelift-containergroupdefinition-containerportrange-fromport)
    #[formwork(name = "FromPort", required, min = 1, max = 60000)]
    pub from_port: Prop<i64>,
    /// `Protocol`, required: `Protocol`. Variants: `Tcp`, `Udp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-containerportrange.html#cfn-gamelift-containergroupdefinition-containerportrange-protocol)
    #[formwork(name = "Protocol", required)]
    pub protocol: Prop<Protocol>,
    /// `ToPort`, required: an integer, 1 to 60000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-containerportrange.html#cfn-gamelift-containergroupdefinition-containerportrange-toport)
    #[formwork(name = "ToPort", required, min = 1, max = 60000)]
    pub to_port: Prop<i64>,
}

/// An object within `AWS::GameLift::ContainerGroupDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct GameServerContainerDefinition {
    /// `ContainerName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-gameservercontainerdefinition.html#cfn-gamelift-containergroupdefinition-gameservercontainerdefinition-containername)
    #[formwork(
        name = "ContainerName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9-]+$",
    )]
    pub container_name: Prop<String>,
    /// `DependsOn`: a list without repeats, 1 to 10 items; each `ContainerDependency`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-gameservercontainerdefinition.html#cfn-gamelift-containergroupdefinition-gameservercontainerdefinition-dependson)
    #[formwork(name = "DependsOn", min_items = 1, max_items = 10, unique_items)]
    pub depends_on: Prop<Vec<ContainerDependency>>,
    /// `EnvironmentOverride`: a list without repeats, 1 to 20 items; each `ContainerEnvironment`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-gameservercontainerdefinition.html#cfn-gamelift-containergroupdefinition-gameservercontainerdefinition-environmentoverride)
    #[formwork(name = "EnvironmentOverride", min_items = 1, max_items = 20, unique_items)]
    pub environment_override: Prop<Vec<ContainerEnvironment>>,
    /// `ImageUri`, required: text, 1 to 255 characters, matching `^[a-zA-Z0-9-_\.@\/:]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-gameservercontainerdefinition.html#cfn-gamelift-containergroupdefinition-gameservercontainerdefinition-imageuri)
    #[formwork(
        name = "ImageUri", required, min_length = 1, max_length = 255,
        pattern = r"^[a-zA-Z0-9-_\.@\/:]+$",
    )]
    pub image_uri: Prop<String>,
    /// `LinuxCapabilities`: `LinuxCapabilities`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-gameservercontainerdefinition.html#cfn-gamelift-containergroupdefinition-gameservercontainerdefinition-linuxcapabilities)
    #[formwork(name = "LinuxCapabilities")]
    pub linux_capabilities: Prop<LinuxCapabilities>,
    /// `MountPoints`: a list without repeats, 1 to 10 items; each `ContainerMountPoint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-gameservercontainerdefinition.html#cfn-gamelift-containergroupdefinition-gameservercontainerdefinition-mountpoints)
    #[formwork(name = "MountPoints", min_items = 1, max_items = 10, unique_items)]
    pub mount_points: Prop<Vec<ContainerMountPoint>>,
    /// `PortConfiguration`: `PortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-gameservercontainerdefinition.html#cfn-gamelift-containergroupdefinition-gameservercontainerdefinition-portconfiguration)
    #[formwork(name = "PortConfiguration")]
    pub port_configuration: Prop<PortConfiguration>,
    /// `ResolvedImageDigest`: text, matching `^sha256:[a-fA-F0-9]{64}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-gameservercontainerdefinition.html#cfn-gamelift-containergroupdefinition-gameservercontainerdefinition-resolvedimagedigest)
    #[formwork(name = "ResolvedImageDigest", pattern = "^sha256:[a-fA-F0-9]{64}$")]
    pub resolved_image_digest: Prop<String>,
    /// `ServerSdkVersion`, required: text, at most 128 characters, matching `^\d+\.\d+\.\d+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-gameservercontainerdefinition.html#cfn-gamelift-containergroupdefinition-gameservercontainerdefinition-serversdkversion)
    #[formwork(name = "ServerSdkVersion", required, max_length = 128, pattern = r"^\d+\.\d+\.\d+$")]
    pub server_sdk_version: Prop<String>,
    /// `Vcpu`: a number, 0.125 to 10. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-gameservercontainerdefinition.html#cfn-gamelift-containergroupdefinition-gameservercontainerdefinition-vcpu)
    #[formwork(name = "Vcpu", min = 0.125, max = 10)]
    pub vcpu: Prop<f64>,
}

/// The listed values of some text within `AWS::GameLift::ContainerGroupDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Include {
    /// `AUDIT_CONTROL`
    #[formwork(name = "AUDIT_CONTROL")]
    AuditControl,
    /// `AUDIT_WRITE`
    #[formwork(name = "AUDIT_WRITE")]
    AuditWrite,
    /// `BLOCK_SUSPEND`
    #[formwork(name = "BLOCK_SUSPEND")]
    BlockSuspend,
    /// `CHOWN`
    #[formwork(name = "CHOWN")]
    Chown,
    /// `DAC_OVERRIDE`
    #[formwork(name = "DAC_OVERRIDE")]
    DacOverride,
    /// `DAC_READ_SEARCH`
    #[formwork(name = "DAC_READ_SEARCH")]
    DacReadSearch,
    /// `FOWNER`
    #[formwork(name = "FOWNER")]
    Fowner,
    /// `FSETID`
    #[formwork(name = "FSETID")]
    Fsetid,
    /// `IPC_LOCK`
    #[formwork(name = "IPC_LOCK")]
    IpcLock,
    /// `IPC_OWNER`
    #[formwork(name = "IPC_OWNER")]
    IpcOwner,
    /// `KILL`
    #[formwork(name = "KILL")]
    Kill,
    /// `LEASE`
    #[formwork(name = "LEASE")]
    Lease,
    /// `LINUX_IMMUTABLE`
    #[formwork(name = "LINUX_IMMUTABLE")]
    LinuxImmutable,
    /// `MAC_ADMIN`
    #[formwork(name = "MAC_ADMIN")]
    MacAdmin,
    /// `MAC_OVERRIDE`
    #[formwork(name = "MAC_OVERRIDE")]
    MacOverride,
    /// `MKNOD`
    #[formwork(name = "MKNOD")]
    Mknod,
    /// `NET_ADMIN`
    #[formwork(name = "NET_ADMIN")]
    NetAdmin,
    /// `NET_BIND_SERVICE`
    #[formwork(name = "NET_BIND_SERVICE")]
    NetBindService,
    /// `NET_BROADCAST`
    #[formwork(name = "NET_BROADCAST")]
    NetBroadcast,
    /// `NET_RAW`
    #[formwork(name = "NET_RAW")]
    NetRaw,
    /// `SETFCAP`
    #[formwork(name = "SETFCAP")]
    Setfcap,
    /// `SETGID`
    #[formwork(name = "SETGID")]
    Setgid,
    /// `SETPCAP`
    #[formwork(name = "SETPCAP")]
    Setpcap,
    /// `SETUID`
    #[formwork(name = "SETUID")]
    Setuid,
    /// `SYS_ADMIN`
    #[formwork(name = "SYS_ADMIN")]
    SysAdmin,
    /// `SYS_BOOT`
    #[formwork(name = "SYS_BOOT")]
    SysBoot,
    /// `SYS_CHROOT`
    #[formwork(name = "SYS_CHROOT")]
    SysChroot,
    /// `SYS_MODULE`
    #[formwork(name = "SYS_MODULE")]
    SysModule,
    /// `SYS_NICE`
    #[formwork(name = "SYS_NICE")]
    SysNice,
    /// `SYS_PACCT`
    #[formwork(name = "SYS_PACCT")]
    SysPacct,
    /// `SYS_PTRACE`
    #[formwork(name = "SYS_PTRACE")]
    SysPtrace,
    /// `SYS_RAWIO`
    #[formwork(name = "SYS_RAWIO")]
    SysRawio,
    /// `SYS_RESOURCE`
    #[formwork(name = "SYS_RESOURCE")]
    SysResource,
    /// `SYS_TIME`
    #[formwork(name = "SYS_TIME")]
    SysTime,
    /// `SYS_TTY_CONFIG`
    #[formwork(name = "SYS_TTY_CONFIG")]
    SysTtyConfig,
    /// `SYSLOG`
    #[formwork(name = "SYSLOG")]
    Syslog,
    /// `WAKE_ALARM`
    #[formwork(name = "WAKE_ALARM")]
    WakeAlarm,
}

/// An object within `AWS::GameLift::ContainerGroupDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct LinuxCapabilities {
    /// `Include`: a list without repeats, at most 37 items; each `Include`. Variants: `AuditControl`, `AuditWrite`, `BlockSuspend`, `Chown`, `DacOverride`, `DacReadSearch`, `Fowner`, `Fsetid`, `IpcLock`, `IpcOwner`, `Kill`, `Lease` and 25 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-linuxcapabilities.html#cfn-gamelift-containergroupdefinition-linuxcapabilities-include)
    #[formwork(name = "Include", max_items = 37, unique_items)]
    pub include: Prop<Vec<Include>>,
}

/// The listed values of some text within `AWS::GameLift::ContainerGroupDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OperatingSystem {
    /// `AMAZON_LINUX_2023`
    #[formwork(name = "AMAZON_LINUX_2023")]
    AmazonLinux2023,
}

/// An object within `AWS::GameLift::ContainerGroupDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct PortConfiguration {
    /// `ContainerPortRanges`, required: a list without repeats, 1 to 100 items; each `ContainerPortRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-portconfiguration.html#cfn-gamelift-containergroupdefinition-portconfiguration-containerportranges)
    #[formwork(name = "ContainerPortRanges", required, min_items = 1, max_items = 100, unique_items)]
    pub container_port_ranges: Prop<Vec<ContainerPortRange>>,
}

/// An object within `AWS::GameLift::ContainerGroupDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct SupportContainerDefinition {
    /// `ContainerName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-supportcontainerdefinition.html#cfn-gamelift-containergroupdefinition-supportcontainerdefinition-containername)
    #[formwork(
        name = "ContainerName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9-]+$",
    )]
    pub container_name: Prop<String>,
    /// `DependsOn`: a list without repeats, 1 to 10 items; each `ContainerDependency`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-supportcontainerdefinition.html#cfn-gamelift-containergroupdefinition-supportcontainerdefinition-dependson)
    #[formwork(name = "DependsOn", min_items = 1, max_items = 10, unique_items)]
    pub depends_on: Prop<Vec<ContainerDependency>>,
    /// `EnvironmentOverride`: a list without repeats, 1 to 20 items; each `ContainerEnvironment`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-supportcontainerdefinition.html#cfn-gamelift-containergroupdefinition-supportcontainerdefinition-environmentoverride)
    #[formwork(name = "EnvironmentOverride", min_items = 1, max_items = 20, unique_items)]
    pub environment_override: Prop<Vec<ContainerEnvironment>>,
    /// `Essential`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-supportcontainerdefinition.html#cfn-gamelift-containergroupdefinition-supportcontainerdefinition-essential)
    #[formwork(name = "Essential")]
    pub essential: Prop<bool>,
    /// `HealthCheck`: `ContainerHealthCheck`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-supportcontainerdefinition.html#cfn-gamelift-containergroupdefinition-supportcontainerdefinition-healthcheck)
    #[formwork(name = "HealthCheck")]
    pub health_check: Prop<ContainerHealthCheck>,
    /// `ImageUri`, required: text, 1 to 255 characters, matching `^[a-zA-Z0-9-_\.@\/:]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-supportcontainerdefinition.html#cfn-gamelift-containergroupdefinition-supportcontainerdefinition-imageuri)
    #[formwork(
        name = "ImageUri", required, min_length = 1, max_length = 255,
        pattern = r"^[a-zA-Z0-9-_\.@\/:]+$",
    )]
    pub image_uri: Prop<String>,
    /// `LinuxCapabilities`: `LinuxCapabilities`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-supportcontainerdefinition.html#cfn-gamelift-containergroupdefinition-supportcontainerdefinition-linuxcapabilities)
    #[formwork(name = "LinuxCapabilities")]
    pub linux_capabilities: Prop<LinuxCapabilities>,
    /// `MemoryHardLimitMebibytes`: an integer, 4 to 1024000, in MiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-supportcontainerdefinition.html#cfn-gamelift-containergroupdefinition-supportcontainerdefinition-memoryhardlimitmebibytes)
    #[formwork(name = "MemoryHardLimitMebibytes", min = 4, max = 1024000)]
    pub memory_hard_limit_mebibytes: Prop<i64>,
    /// `MountPoints`: a list without repeats, 1 to 10 items; each `ContainerMountPoint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-supportcontainerdefinition.html#cfn-gamelift-containergroupdefinition-supportcontainerdefinition-mountpoints)
    #[formwork(name = "MountPoints", min_items = 1, max_items = 10, unique_items)]
    pub mount_points: Prop<Vec<ContainerMountPoint>>,
    /// `PortConfiguration`: `PortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-supportcontainerdefinition.html#cfn-gamelift-containergroupdefinition-supportcontainerdefinition-portconfiguration)
    #[formwork(name = "PortConfiguration")]
    pub port_configuration: Prop<PortConfiguration>,
    /// `ResolvedImageDigest`: text, matching `^sha256:[a-fA-F0-9]{64}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-supportcontainerdefinition.html#cfn-gamelift-containergroupdefinition-supportcontainerdefinition-resolvedimagedigest)
    #[formwork(name = "ResolvedImageDigest", pattern = "^sha256:[a-fA-F0-9]{64}$")]
    pub resolved_image_digest: Prop<String>,
    /// `Vcpu`: a number, 0.125 to 10. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-containergroupdefinition-supportcontainerdefinition.html#cfn-gamelift-containergroupdefinition-supportcontainerdefinition-vcpu)
    #[formwork(name = "Vcpu", min = 0.125, max = 10)]
    pub vcpu: Prop<f64>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^.*$`.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128, pattern = "^.*$")]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^.*$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = "^.*$")]
    pub value: Prop<String>,
}
