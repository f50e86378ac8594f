// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Greengrass::FunctionDefinition` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Map, Prop, Property, Resource};

/// `AWS::Greengrass::FunctionDefinition`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-functiondefinition.html>
#[deprecated = "AWS has announced the end of this service (2026-10-07)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Greengrass::FunctionDefinition")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: String = "Id",
    latest_version_arn: String = "LatestVersionArn",
    name: kinds::OtherId = "Name",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("InitialVersion"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1",
        "ca-west-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
    ),
)]
#[non_exhaustive]
pub struct FunctionDefinition {
    /// `InitialVersion`: `FunctionDefinitionVersion`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-functiondefinition.html#cfn-greengrass-functiondefinition-initialversion)
    #[formwork(name = "InitialVersion")]
    pub initial_version: Prop<FunctionDefinitionVersion>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-functiondefinition.html#cfn-greengrass-functiondefinition-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-functiondefinition.html#cfn-greengrass-functiondefinition-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::Greengrass::FunctionDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultConfig {
    /// `Execution`, required: `Execution`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-functiondefinition-defaultconfig.html#cfn-greengrass-functiondefinition-defaultconfig-execution)
    #[formwork(name = "Execution", required)]
    pub execution: Prop<Execution>,
}

/// An object within `AWS::Greengrass::FunctionDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Environment {
    /// `AccessSysfs`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-functiondefinition-environment.html#cfn-greengrass-functiondefinition-environment-accesssysfs)
    #[formwork(name = "AccessSysfs")]
    pub access_sysfs: Prop<bool>,
    /// `Execution`: `Execution`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-functiondefinition-environment.html#cfn-greengrass-functiondefinition-environment-execution)
    #[formwork(name = "Execution")]
    pub execution: Prop<Execution>,
    /// `ResourceAccessPolicies`: a list; each `ResourceAccessPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-functiondefinition-environment.html#cfn-greengrass-functiondefinition-environment-resourceaccesspolicies)
    #[formwork(name = "ResourceAccessPolicies")]
    pub resource_access_policies: Prop<Vec<ResourceAccessPolicy>>,
    /// `Variables`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-functiondefinition-environment.html#cfn-greengrass-functiondefinition-environment-variables)
    #[formwork(name = "Variables")]
    pub variables: Prop<Json>,
}

/// An object within `AWS::Greengrass::FunctionDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Execution {
    /// `IsolationMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-functiondefinition-execution.html#cfn-greengrass-functiondefinition-execution-isolationmode)
    #[formwork(name = "IsolationMode")]
    pub isolation_mode: Prop<String>,
    /// `RunAs`: `RunAs`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-functiondefinition-execution.html#cfn-greengrass-functiondefinition-execution-runas)
    #[formwork(name = "RunAs")]
    pub run_as: Prop<RunAs>,
}

/// An object within `AWS::Greengrass::FunctionDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Function {
    /// `FunctionArn`, required: `FunctionArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-functiondefinition-function.html#cfn-greengrass-functiondefinition-function-functionarn)
    #[formwork(name = "FunctionArn", required)]
    pub function_arn: Prop<accepts::FunctionArn>,
    /// `FunctionConfiguration`, required: `FunctionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-functiondefinition-function.html#cfn-greengrass-functiondefinition-function-functionconfiguration)
    #[formwork(name = "FunctionConfiguration", required)]
    pub function_configuration: Prop<FunctionConfiguration>,
    /// `Id`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-functiondefinition-function.html#cfn-greengrass-functiondefinition-function-id)
    #[formwork(name = "Id", required)]
    pub id: Prop<String>,
}

/// An object within `AWS::Greengrass::FunctionDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FunctionConfiguration {
    /// `EncodingType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-functiondefinition-functionconfiguration.html#cfn-greengrass-functiondefinition-functionconfiguration-encodingtype)
    #[formwork(name = "EncodingType")]
    pub encoding_type: Prop<String>,
    /// `Environment`: `Environment`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-functiondefinition-functionconfiguration.html#cfn-greengrass-functiondefinition-functionconfiguration-environment)
    #[formwork(name = "Environment")]
    pub environment: Prop<Environment>,
    /// `ExecArgs`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-functiondefinition-functionconfiguration.html#cfn-greengrass-functiondefinition-functionconfiguration-execargs)
    #[formwork(name = "ExecArgs")]
    pub exec_args: Prop<String>,
    /// `Executable`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-functiondefinition-functionconfiguration.html#cfn-greengrass-functiondefinition-functionconfiguration-executable)
    #[formwork(name = "Executable")]
    pub executable: Prop<String>,
    /// `MemorySize`: an integer, in KB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-functiondefinition-functionconfiguration.html#cfn-greengrass-functiondefinition-functionconfiguration-memorysize)
    #[formwork(name = "MemorySize")]
    pub memory_size: Prop<i64>,
    /// `Pinned`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-functiondefinition-functionconfiguration.html#cfn-greengrass-functiondefinition-functionconfiguration-pinned)
    #[formwork(name = "Pinned")]
    pub pinned: Prop<bool>,
    /// `Timeout`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-functiondefinition-functionconfiguration.html#cfn-greengrass-functiondefinition-functionconfiguration-timeout)
    #[formwork(name = "Timeout")]
    pub timeout: Prop<i64>,
}

/// An object within `AWS::Greengrass::FunctionDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct FunctionDefinitionVersion {
    /// `DefaultConfig`: `DefaultConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-functiondefinition-functiondefinitionversion.html#cfn-greengrass-functiondefinition-functiondefinitionversion-defaultconfig)
    #[formwork(name = "DefaultConfig")]
    pub default_config: Prop<DefaultConfig>,
    /// `Functions`, required: a list; each `Function`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-functiondefinition-functiondefinitionversion.html#cfn-greengrass-functiondefinition-functiondefinitionversion-functions)
    #[formwork(name = "Functions", required)]
    pub functions: Prop<Vec<Function>>,
}

/// An object within `AWS::Greengrass::FunctionDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceAccessPolicy {
    /// `Permission`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-functiondefinition-resourceaccesspolicy.html#cfn-greengrass-functiondefinition-resourceaccesspolicy-permission)
    #[formwork(name = "Permission")]
    pub permission: Prop<String>,
    /// `ResourceId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-functiondefinition-resourceaccesspolicy.html#cfn-greengrass-functiondefinition-resourceaccesspolicy-resourceid)
    #[formwork(name = "ResourceId", required)]
    pub resource_id: Prop<String>,
}

/// An object within `AWS::Greengrass::FunctionDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct RunAs {
    /// `Gid`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-functiondefinition-runas.html#cfn-greengrass-functiondefinition-runas-gid)
    #[formwork(name = "Gid")]
    pub gid: Prop<i64>,
    /// `Uid`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-functiondefinition-runas.html#cfn-greengrass-functiondefinition-runas-uid)
    #[formwork(name = "Uid")]
    pub uid: Prop<i64>,
}
