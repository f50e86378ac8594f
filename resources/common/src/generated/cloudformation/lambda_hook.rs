// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFormation::LambdaHook` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::guard_hook::Action;
pub use super::guard_hook::FailureMode;
pub use super::guard_hook::FilteringCriteria;
pub use super::guard_hook::HookStatus;
pub use super::guard_hook::HookTarget;
pub use super::guard_hook::HookTargetBuilder;
pub use super::guard_hook::InvocationPoint;
pub use super::guard_hook::StackFilters;
pub use super::guard_hook::StackFiltersBuilder;
pub use super::guard_hook::StackNames;
pub use super::guard_hook::StackRoles;
pub use super::guard_hook::TargetFilters;
pub use super::guard_hook::TargetFiltersObject;
pub use super::guard_hook::TargetFiltersObject2;
pub use super::guard_hook::TargetFiltersObject2Builder;
pub use super::guard_hook::TargetOperation;

/// `AWS::CloudFormation::LambdaHook`.
///
/// `Ref` gives its `HookArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-lambdahook.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudFormation::LambdaHook", reference = kinds::OtherArn)]
#[formwork(attributes(
    hook_arn: kinds::OtherArn = "HookArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("HookArn"), create_only("Alias", "AutoUpdate", "LoggingConfig"),
    write_only("AutoUpdate", "LoggingConfig"),
    absent_from("cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions(
        "cloudformation:BatchDescribeTypeConfigurations", "cloudformation:DescribeType",
    ),
)]
#[non_exhaustive]
pub struct LambdaHook {
    /// `Alias`, required: text, matching `^(?!(?i)aws)[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-lambdahook.html#cfn-cloudformation-lambdahook-alias)
    #[formwork(
        name = "Alias", required,
        pattern = "^(?!(?i)aws)[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}$",
    )]
    pub alias: Prop<String>,
    /// `AutoUpdate`: a boolean. Default: `true`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-lambdahook.html#cfn-cloudformation-lambdahook-autoupdate)
    #[formwork(name = "AutoUpdate")]
    pub auto_update: Prop<bool>,
    /// `ExecutionRole`, required: `RoleArn`, at most 256 characters, matching `arn:.+:iam::[0-9]{12}:role/.+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-lambdahook.html#cfn-cloudformation-lambdahook-executionrole)
    #[formwork(
        name = "ExecutionRole", required, max_length = 256,
        pattern = "arn:.+:iam::[0-9]{12}:role/.+",
    )]
    pub execution_role: Prop<accepts::RoleArn>,
    /// `FailureMode`, required: `FailureMode`. Variants: `Fail`, `Warn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-lambdahook.html#cfn-cloudformation-lambdahook-failuremode)
    #[formwork(name = "FailureMode", required)]
    pub failure_mode: Prop<FailureMode>,
    /// `HookStatus`, required: `HookStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-lambdahook.html#cfn-cloudformation-lambdahook-hookstatus)
    #[formwork(name = "HookStatus", required)]
    pub hook_status: Prop<HookStatus>,
    /// `LambdaFunction`, required: text, 1 to 170 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-lambdahook.html#cfn-cloudformation-lambdahook-lambdafunction)
    #[formwork(
        name = "LambdaFunction", required, min_length = 1, max_length = 170,
        pattern = r"(arn:(aws[a-zA-Z-]*)?:lambda:)?([a-z]{2}(-gov)?(-iso([a-z])?)?-[a-z]+-\d{1}:)?(\d{12}:)?(function:)?([a-zA-Z0-9-_]+)(:(\$LATEST|[a-zA-Z0-9-_]+))?",
    )]
    pub lambda_function: Prop<String>,
    /// `LoggingConfig`: `LoggingConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-lambdahook.html#cfn-cloudformation-lambdahook-loggingconfig)
    #[formwork(name = "LoggingConfig")]
    pub logging_config: Prop<LoggingConfig>,
    /// `StackFilters`: `StackFilters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-lambdahook.html#cfn-cloudformation-lambdahook-stackfilters)
    #[formwork(name = "StackFilters")]
    pub stack_filters: Prop<StackFilters>,
    /// `TargetFilters`: `TargetFilters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-lambdahook.html#cfn-cloudformation-lambdahook-targetfilters)
    #[formwork(name = "TargetFilters")]
    pub target_filters: Prop<TargetFilters>,
    /// `TargetOperations`, required: a list without repeats; each `TargetOperation`. Variants: `Resource`, `Stack`, `ChangeSet`, `CloudControl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-lambdahook.html#cfn-cloudformation-lambdahook-targetoperations)
    #[formwork(name = "TargetOperations", required, unique_items)]
    pub target_operations: Prop<Vec<TargetOperation>>,
}

/// An object within `AWS::CloudFormation::LambdaHook`.
#[derive(Property)]
#[non_exhaustive]
pub struct LoggingConfig {
    /// `LogGroupName`, required: `LogGroupName`, 1 to 512 characters, matching `^[\.\-_/#A-Za-z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-lambdahook-loggingconfig.html#cfn-cloudformation-lambdahook-loggingconfig-loggroupname)
    #[formwork(
        name = "LogGroupName", required, min_length = 1, max_length = 512,
        pattern = r"^[\.\-_/#A-Za-z0-9]+$",
    )]
    pub log_group_name: Prop<accepts::LogGroupName>,
    /// `LogRoleArn`, required: `RoleArn`, 1 to 256 characters, matching `arn:.+:iam::[0-9]{12}:role/.+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-lambdahook-loggingconfig.html#cfn-cloudformation-lambdahook-loggingconfig-logrolearn)
    #[formwork(
        name = "LogRoleArn", required, min_length = 1, max_length = 256,
        pattern = "arn:.+:iam::[0-9]{12}:role/.+",
    )]
    pub log_role_arn: Prop<accepts::RoleArn>,
}
