// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GreengrassV2::ComponentVersion` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::GreengrassV2::ComponentVersion`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrassv2-componentversion.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::GreengrassV2::ComponentVersion", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    component_name: String = "ComponentName",
    component_version: String = "ComponentVersion",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("InlineRecipe", "LambdaFunction"),
    write_only("InlineRecipe", "LambdaFunction"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-west-1",
    ),
    read_permissions("greengrass:DescribeComponent", "greengrass:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ComponentVersion {
    /// `InlineRecipe`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrassv2-componentversion.html#cfn-greengrassv2-componentversion-inlinerecipe)
    #[formwork(name = "InlineRecipe")]
    pub inline_recipe: Prop<String>,
    /// `LambdaFunction`: `LambdaFunctionRecipeSource`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrassv2-componentversion.html#cfn-greengrassv2-componentversion-lambdafunction)
    #[formwork(name = "LambdaFunction")]
    pub lambda_function: Prop<LambdaFunctionRecipeSource>,
    /// `Tags`: a map, at most 50 items, keys matching `^(?!aws:)[a-zA-Z+-=._:/]{1,128}$`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrassv2-componentversion.html#cfn-greengrassv2-componentversion-tags)
    #[formwork(
        name = "Tags", max_items = 50, key_pattern = "^(?!aws:)[a-zA-Z+-=._:/]{1,128}$",
        items(max_length = 256),
    )]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::GreengrassV2::ComponentVersion`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComponentDependencyRequirement {
    /// `DependencyType`: `DependencyType`. Variants: `Soft`, `Hard`. Default: `HARD`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-componentdependencyrequirement.html#cfn-greengrassv2-componentversion-componentdependencyrequirement-dependencytype)
    #[formwork(name = "DependencyType")]
    pub dependency_type: Prop<DependencyType>,
    /// `VersionRequirement`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-componentdependencyrequirement.html#cfn-greengrassv2-componentversion-componentdependencyrequirement-versionrequirement)
    #[formwork(name = "VersionRequirement")]
    pub version_requirement: Prop<String>,
}

/// An object within `AWS::GreengrassV2::ComponentVersion`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComponentPlatform {
    /// `Attributes`: a map, keys matching `.+`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-componentplatform.html#cfn-greengrassv2-componentversion-componentplatform-attributes)
    #[formwork(name = "Attributes", key_pattern = ".+")]
    pub attributes: Prop<Map<String>>,
    /// `Name`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-componentplatform.html#cfn-greengrassv2-componentversion-componentplatform-name)
    #[formwork(name = "Name", min_length = 1)]
    pub name: Prop<String>,
}

/// The listed values of some text within `AWS::GreengrassV2::ComponentVersion`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DependencyType {
    /// `SOFT`
    #[formwork(name = "SOFT")]
    Soft,
    /// `HARD`
    #[formwork(name = "HARD")]
    Hard,
}

/// The listed values of some text within `AWS::GreengrassV2::ComponentVersion`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InputPayloadEncodingType {
    /// `json`
    #[formwork(name = "json")]
    Json,
    /// `binary`
    #[formwork(name = "binary")]
    Binary,
}

/// The listed values of some text within `AWS::GreengrassV2::ComponentVersion`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IsolationMode {
    /// `GreengrassContainer`
    #[formwork(name = "GreengrassContainer")]
    GreengrassContainer,
    /// `NoContainer`
    #[formwork(name = "NoContainer")]
    NoContainer,
}

/// An object within `AWS::GreengrassV2::ComponentVersion`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaContainerParams {
    /// `Devices`: a list; each `LambdaDeviceMount`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdacontainerparams.html#cfn-greengrassv2-componentversion-lambdacontainerparams-devices)
    #[formwork(name = "Devices")]
    pub devices: Prop<Vec<LambdaDeviceMount>>,
    /// `MemorySizeInKB`: an integer, in KB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdacontainerparams.html#cfn-greengrassv2-componentversion-lambdacontainerparams-memorysizeinkb)
    #[formwork(name = "MemorySizeInKB")]
    pub memory_size_in_kb: Prop<i64>,
    /// `MountROSysfs`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdacontainerparams.html#cfn-greengrassv2-componentversion-lambdacontainerparams-mountrosysfs)
    #[formwork(name = "MountROSysfs")]
    pub mount_ro_sysfs: Prop<bool>,
    /// `Volumes`: a list; each `LambdaVolumeMount`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdacontainerparams.html#cfn-greengrassv2-componentversion-lambdacontainerparams-volumes)
    #[formwork(name = "Volumes")]
    pub volumes: Prop<Vec<LambdaVolumeMount>>,
}

/// An object within `AWS::GreengrassV2::ComponentVersion`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaDeviceMount {
    /// `AddGroupOwner`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdadevicemount.html#cfn-greengrassv2-componentversion-lambdadevicemount-addgroupowner)
    #[formwork(name = "AddGroupOwner")]
    pub add_group_owner: Prop<bool>,
    /// `Path`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdadevicemount.html#cfn-greengrassv2-componentversion-lambdadevicemount-path)
    #[formwork(name = "Path")]
    pub path: Prop<String>,
    /// `Permission`: `LambdaFilesystemPermission`. Variants: `Ro`, `Rw`. Default: `ro`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdadevicemount.html#cfn-greengrassv2-componentversion-lambdadevicemount-permission)
    #[formwork(name = "Permission")]
    pub permission: Prop<LambdaFilesystemPermission>,
}

/// An object within `AWS::GreengrassV2::ComponentVersion`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaEventSource {
    /// `Topic`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdaeventsource.html#cfn-greengrassv2-componentversion-lambdaeventsource-topic)
    #[formwork(name = "Topic")]
    pub topic: Prop<String>,
    /// `Type`: `LambdaEventSourceType`. Variants: `PubSub`, `IotCore`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdaeventsource.html#cfn-greengrassv2-componentversion-lambdaeventsource-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<LambdaEventSourceType>,
}

/// The listed values of some text within `AWS::GreengrassV2::ComponentVersion`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LambdaEventSourceType {
    /// `PUB_SUB`
    #[formwork(name = "PUB_SUB")]
    PubSub,
    /// `IOT_CORE`
    #[formwork(name = "IOT_CORE")]
    IotCore,
}

/// An object within `AWS::GreengrassV2::ComponentVersion`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaExecutionParameters {
    /// `EnvironmentVariables`: a map, keys matching `.+`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdaexecutionparameters.html#cfn-greengrassv2-componentversion-lambdaexecutionparameters-environmentvariables)
    #[formwork(name = "EnvironmentVariables", key_pattern = ".+")]
    pub environment_variables: Prop<Map<String>>,
    /// `EventSources`: a list; each `LambdaEventSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdaexecutionparameters.html#cfn-greengrassv2-componentversion-lambdaexecutionparameters-eventsources)
    #[formwork(name = "EventSources")]
    pub event_sources: Prop<Vec<LambdaEventSource>>,
    /// `ExecArgs`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdaexecutionparameters.html#cfn-greengrassv2-componentversion-lambdaexecutionparameters-execargs)
    #[formwork(name = "ExecArgs")]
    pub exec_args: Prop<Vec<String>>,
    /// `InputPayloadEncodingType`: `InputPayloadEncodingType`. Variants: `Json`, `Binary`. Default: `json`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdaexecutionparameters.html#cfn-greengrassv2-componentversion-lambdaexecutionparameters-inputpayloadencodingtype)
    #[formwork(name = "InputPayloadEncodingType")]
    pub input_payload_encoding_type: Prop<InputPayloadEncodingType>,
    /// `LinuxProcessParams`: `LambdaLinuxProcessParams`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdaexecutionparameters.html#cfn-greengrassv2-componentversion-lambdaexecutionparameters-linuxprocessparams)
    #[formwork(name = "LinuxProcessParams")]
    pub linux_process_params: Prop<LambdaLinuxProcessParams>,
    /// `MaxIdleTimeInSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdaexecutionparameters.html#cfn-greengrassv2-componentversion-lambdaexecutionparameters-maxidletimeinseconds)
    #[formwork(name = "MaxIdleTimeInSeconds")]
    pub max_idle_time_in_seconds: Prop<i64>,
    /// `MaxInstancesCount`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdaexecutionparameters.html#cfn-greengrassv2-componentversion-lambdaexecutionparameters-maxinstancescount)
    #[formwork(name = "MaxInstancesCount")]
    pub max_instances_count: Prop<i64>,
    /// `MaxQueueSize`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdaexecutionparameters.html#cfn-greengrassv2-componentversion-lambdaexecutionparameters-maxqueuesize)
    #[formwork(name = "MaxQueueSize")]
    pub max_queue_size: Prop<i64>,
    /// `Pinned`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdaexecutionparameters.html#cfn-greengrassv2-componentversion-lambdaexecutionparameters-pinned)
    #[formwork(name = "Pinned")]
    pub pinned: Prop<bool>,
    /// `StatusTimeoutInSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdaexecutionparameters.html#cfn-greengrassv2-componentversion-lambdaexecutionparameters-statustimeoutinseconds)
    #[formwork(name = "StatusTimeoutInSeconds")]
    pub status_timeout_in_seconds: Prop<i64>,
    /// `TimeoutInSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdaexecutionparameters.html#cfn-greengrassv2-componentversion-lambdaexecutionparameters-timeoutinseconds)
    #[formwork(name = "TimeoutInSeconds")]
    pub timeout_in_seconds: Prop<i64>,
}

/// The listed values of some text within `AWS::GreengrassV2::ComponentVersion`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LambdaFilesystemPermission {
    /// `ro`
    #[formwork(name = "ro")]
    Ro,
    /// `rw`
    #[formwork(name = "rw")]
    Rw,
}

/// An object within `AWS::GreengrassV2::ComponentVersion`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaFunctionRecipeSource {
    /// `ComponentDependencies`: a map; each `ComponentDependencyRequirement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdafunctionrecipesource.html#cfn-greengrassv2-componentversion-lambdafunctionrecipesource-componentdependencies)
    #[formwork(name = "ComponentDependencies")]
    pub component_dependencies: Prop<Map<ComponentDependencyRequirement>>,
    /// `ComponentLambdaParameters`: `LambdaExecutionParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdafunctionrecipesource.html#cfn-greengrassv2-componentversion-lambdafunctionrecipesource-componentlambdaparameters)
    #[formwork(name = "ComponentLambdaParameters")]
    pub component_lambda_parameters: Prop<LambdaExecutionParameters>,
    /// `ComponentName`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdafunctionrecipesource.html#cfn-greengrassv2-componentversion-lambdafunctionrecipesource-componentname)
    #[formwork(name = "ComponentName", min_length = 1, max_length = 128)]
    pub component_name: Prop<String>,
    /// `ComponentPlatforms`: a list; each `ComponentPlatform`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdafunctionrecipesource.html#cfn-greengrassv2-componentversion-lambdafunctionrecipesource-componentplatforms)
    #[formwork(name = "ComponentPlatforms")]
    pub component_platforms: Prop<Vec<ComponentPlatform>>,
    /// `ComponentVersion`: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdafunctionrecipesource.html#cfn-greengrassv2-componentversion-lambdafunctionrecipesource-componentversion)
    #[formwork(name = "ComponentVersion", min_length = 1, max_length = 64)]
    pub component_version: Prop<String>,
    /// `LambdaArn`: `FunctionArn`, at least 1 character, matching `^arn:[^:]*:lambda:(([a-z]+-)+[0-9])?:([0-9]{12})?:[^.]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdafunctionrecipesource.html#cfn-greengrassv2-componentversion-lambdafunctionrecipesource-lambdaarn)
    #[formwork(
        name = "LambdaArn", min_length = 1,
        pattern = "^arn:[^:]*:lambda:(([a-z]+-)+[0-9])?:([0-9]{12})?:[^.]+$",
    )]
    pub lambda_arn: Prop<accepts::FunctionArn>,
}

/// An object within `AWS::GreengrassV2::ComponentVersion`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaLinuxProcessParams {
    /// `ContainerParams`: `LambdaContainerParams`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdalinuxprocessparams.html#cfn-greengrassv2-componentversion-lambdalinuxprocessparams-containerparams)
    #[formwork(name = "ContainerParams")]
    pub container_params: Prop<LambdaContainerParams>,
    /// `IsolationMode`: `IsolationMode`. Variants: `GreengrassContainer`, `NoContainer`. Default: `GreengrassContainer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdalinuxprocessparams.html#cfn-greengrassv2-componentversion-lambdalinuxprocessparams-isolationmode)
    #[formwork(name = "IsolationMode")]
    pub isolation_mode: Prop<IsolationMode>,
}

/// An object within `AWS::GreengrassV2::ComponentVersion`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaVolumeMount {
    /// `AddGroupOwner`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdavolumemount.html#cfn-greengrassv2-componentversion-lambdavolumemount-addgroupowner)
    #[formwork(name = "AddGroupOwner")]
    pub add_group_owner: Prop<bool>,
    /// `DestinationPath`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdavolumemount.html#cfn-greengrassv2-componentversion-lambdavolumemount-destinationpath)
    #[formwork(name = "DestinationPath")]
    pub destination_path: Prop<String>,
    /// `Permission`: `LambdaFilesystemPermission`. Variants: `Ro`, `Rw`. Default: `ro`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdavolumemount.html#cfn-greengrassv2-componentversion-lambdavolumemount-permission)
    #[formwork(name = "Permission")]
    pub permission: Prop<LambdaFilesystemPermission>,
    /// `SourcePath`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrassv2-componentversion-lambdavolumemount.html#cfn-greengrassv2-componentversion-lambdavolumemount-sourcepath)
    #[formwork(name = "SourcePath")]
    pub source_path: Prop<String>,
}
