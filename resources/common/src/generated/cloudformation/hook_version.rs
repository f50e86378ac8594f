// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFormation::HookVersion` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::CloudFormation::HookVersion`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-hookversion.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudFormation::HookVersion", reference = kinds::CloudFormationHookVersionArn)]
#[formwork(attributes(
    arn: kinds::CloudFormationHookVersionArn = "Arn",
    is_default_version: bool = "IsDefaultVersion",
    type_arn: String = "TypeArn",
    version_id: kinds::OtherId = "VersionId",
    visibility: String = "Visibility",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::CloudFormationHookVersionArn = Ref,
    accepts::CloudFormationPublicTypeVersionArnOrSimilar = Ref,
))]
#[formwork(
    identifier("Arn"),
    create_only("ExecutionRoleArn", "LoggingConfig", "SchemaHandlerPackage", "TypeName"),
    write_only("SchemaHandlerPackage"), read_permissions("cloudformation:DescribeType"),
)]
#[non_exhaustive]
pub struct HookVersion {
    /// `ExecutionRoleArn`: `RoleArn`, 1 to 256 characters, matching `arn:.+:iam::[0-9]{12}:role/.+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-hookversion.html#cfn-cloudformation-hookversion-executionrolearn)
    #[formwork(
        name = "ExecutionRoleArn", min_length = 1, max_length = 256,
        pattern = "arn:.+:iam::[0-9]{12}:role/.+",
    )]
    pub execution_role_arn: Prop<accepts::RoleArn>,
    /// `LoggingConfig`: `LoggingConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-hookversion.html#cfn-cloudformation-hookversion-loggingconfig)
    #[formwork(name = "LoggingConfig")]
    pub logging_config: Prop<LoggingConfig>,
    /// `SchemaHandlerPackage`, required: text, 1 to 4096 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-hookversion.html#cfn-cloudformation-hookversion-schemahandlerpackage)
    #[formwork(name = "SchemaHandlerPackage", required, min_length = 1, max_length = 4096)]
    pub schema_handler_package: Prop<String>,
    /// `TypeName`, required: text, matching `^[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-hookversion.html#cfn-cloudformation-hookversion-typename)
    #[formwork(
        name = "TypeName", required,
        pattern = "^[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}$",
    )]
    pub type_name: Prop<String>,
}

/// An object within `AWS::CloudFormation::HookVersion` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LoggingConfig {
    /// `LogGroupName`: `LogGroupName`, 1 to 512 characters, matching `^[\.\-_/#A-Za-z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-hookversion-loggingconfig.html#cfn-cloudformation-hookversion-loggingconfig-loggroupname)
    #[formwork(name = "LogGroupName", min_length = 1, max_length = 512, pattern = r"^[\.\-_/#A-Za-z0-9]+$")]
    pub log_group_name: Prop<accepts::LogGroupName>,
    /// `LogRoleArn`: `RoleArn`, 1 to 256 characters, matching `^arn:.+:iam::[0-9]{12}:role/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-hookversion-loggingconfig.html#cfn-cloudformation-hookversion-loggingconfig-logrolearn)
    #[formwork(
        name = "LogRoleArn", min_length = 1, max_length = 256,
        pattern = "^arn:.+:iam::[0-9]{12}:role/.+$",
    )]
    pub log_role_arn: Prop<accepts::RoleArn>,
}
