// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFormation::GuardHook` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

/// `AWS::CloudFormation::GuardHook`.
///
/// `Ref` gives its `HookArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-guardhook.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudFormation::GuardHook", reference = kinds::OtherArn)]
#[formwork(attributes(
    hook_arn: kinds::OtherArn = "HookArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("HookArn"), create_only("Alias", "ExecutionRole"),
    absent_from("cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions(
        "cloudformation:DescribeType", "cloudformation:BatchDescribeTypeConfigurations",
    ),
)]
#[non_exhaustive]
pub struct GuardHook {
    /// `Alias`, required: text, matching `^(?!(?i)aws)[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-guardhook.html#cfn-cloudformation-guardhook-alias)
    #[formwork(
        name = "Alias", required,
        pattern = "^(?!(?i)aws)[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}$",
    )]
    pub alias: Prop<String>,
    /// `ExecutionRole`, required: `RoleArn`, at most 256 characters, matching `arn:.+:iam::[0-9]{12}:role/.+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-guardhook.html#cfn-cloudformation-guardhook-executionrole)
    #[formwork(
        name = "ExecutionRole", required, max_length = 256,
        pattern = "arn:.+:iam::[0-9]{12}:role/.+",
    )]
    pub execution_role: Prop<accepts::RoleArn>,
    /// `FailureMode`, required: `FailureMode`. Variants: `Fail`, `Warn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-guardhook.html#cfn-cloudformation-guardhook-failuremode)
    #[formwork(name = "FailureMode", required)]
    pub failure_mode: Prop<FailureMode>,
    /// `HookStatus`, required: `HookStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-guardhook.html#cfn-cloudformation-guardhook-hookstatus)
    #[formwork(name = "HookStatus", required)]
    pub hook_status: Prop<HookStatus>,
    /// `LogBucket`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-guardhook.html#cfn-cloudformation-guardhook-logbucket)
    #[formwork(name = "LogBucket")]
    pub log_bucket: Prop<String>,
    /// `Options`: `Options`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-guardhook.html#cfn-cloudformation-guardhook-options)
    #[formwork(name = "Options")]
    pub options: Prop<Options>,
    /// `RuleLocation`, required: `S3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-guardhook.html#cfn-cloudformation-guardhook-rulelocation)
    #[formwork(name = "RuleLocation", required)]
    pub rule_location: Prop<S3Location>,
    /// `StackFilters`: `StackFilters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-guardhook.html#cfn-cloudformation-guardhook-stackfilters)
    #[formwork(name = "StackFilters")]
    pub stack_filters: Prop<StackFilters>,
    /// `TargetFilters`: `TargetFilters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-guardhook.html#cfn-cloudformation-guardhook-targetfilters)
    #[formwork(name = "TargetFilters")]
    pub target_filters: Prop<TargetFilters>,
    /// `TargetOperations`, required: a list without repeats; each `TargetOperation`. Variants: `Resource`, `Stack`, `ChangeSet`, `CloudControl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-guardhook.html#cfn-cloudformation-guardhook-targetoperations)
    #[formwork(name = "TargetOperations", required, unique_items)]
    pub target_operations: Prop<Vec<TargetOperation>>,
}

/// The listed values of some text within `AWS::CloudFormation::GuardHook` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Action {
    /// `CREATE`
    #[formwork(name = "CREATE")]
    Create,
    /// `UPDATE`
    #[formwork(name = "UPDATE")]
    Update,
    /// `DELETE`
    #[formwork(name = "DELETE")]
    Delete,
}

/// The listed values of some text within `AWS::CloudFormation::GuardHook` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum FailureMode {
    /// `FAIL`
    #[formwork(name = "FAIL")]
    Fail,
    /// `WARN`
    #[formwork(name = "WARN")]
    Warn,
}

/// The listed values of some text within `AWS::CloudFormation::GuardHook` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum FilteringCriteria {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
    /// `ANY`
    #[formwork(name = "ANY")]
    Any,
}

/// The listed values of some text within `AWS::CloudFormation::GuardHook` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum HookStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::CloudFormation::GuardHook` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct HookTarget {
    /// `Action`, required: `Action`. Variants: `Create`, `Update`, `Delete`.
    #[formwork(name = "Action", required)]
    pub action: Prop<Action>,
    /// `InvocationPoint`, required: `InvocationPoint`. Variants: `PreProvision`.
    #[formwork(name = "InvocationPoint", required)]
    pub invocation_point: Prop<InvocationPoint>,
    /// `TargetName`, required: text, 1 to 256 characters, matching `^(?!.*\*\?).*$`.
    #[formwork(
        name = "TargetName", required, min_length = 1, max_length = 256,
        pattern = r"^(?!.*\*\?).*$",
    )]
    pub target_name: Prop<String>,
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum InputParams {
    /// `S3Location`: `S3Location`.
    S3Location(Token<S3Location>),
    /// `List`: a list, 1 to 10 items; each `S3Location`.
    #[formwork(min_items = 1, max_items = 10)]
    List(Token<Vec<S3Location>>),
}

/// The listed values of some text within `AWS::CloudFormation::GuardHook` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum InvocationPoint {
    /// `PRE_PROVISION`
    #[formwork(name = "PRE_PROVISION")]
    PreProvision,
}

/// An object within `AWS::CloudFormation::GuardHook`.
#[derive(Property)]
#[non_exhaustive]
pub struct Options {
    /// `InputParams`: `InputParams`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-guardhook-options.html#cfn-cloudformation-guardhook-options-inputparams)
    #[formwork(name = "InputParams")]
    pub input_params: Prop<InputParams>,
}

/// An object within `AWS::CloudFormation::GuardHook`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Location {
    /// `Uri`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-guardhook-s3location.html#cfn-cloudformation-guardhook-s3location-uri)
    #[formwork(name = "Uri", required)]
    pub uri: Prop<String>,
    /// `VersionId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-guardhook-s3location.html#cfn-cloudformation-guardhook-s3location-versionid)
    #[formwork(name = "VersionId")]
    pub version_id: Prop<String>,
}

/// An object within `AWS::CloudFormation::GuardHook` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct StackFilters {
    /// `FilteringCriteria`, required: `FilteringCriteria`. Variants: `All`, `Any`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-guardhook-stackfilters.html#cfn-cloudformation-guardhook-stackfilters-filteringcriteria)
    #[formwork(name = "FilteringCriteria", required)]
    pub filtering_criteria: Prop<FilteringCriteria>,
    /// `StackNames`: `StackNames`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-guardhook-stackfilters.html#cfn-cloudformation-guardhook-stackfilters-stacknames)
    #[formwork(name = "StackNames")]
    pub stack_names: Prop<StackNames>,
    /// `StackRoles`: `StackRoles`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-guardhook-stackfilters.html#cfn-cloudformation-guardhook-stackfilters-stackroles)
    #[formwork(name = "StackRoles")]
    pub stack_roles: Prop<StackRoles>,
}

/// An object within `AWS::CloudFormation::GuardHook` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct StackNames {
    /// `Exclude`: a list without repeats, 1 to 50 items; each text, at most 128 characters, matching `^[a-zA-Z*?][-a-zA-Z0-9*?]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-guardhook-stacknames.html#cfn-cloudformation-guardhook-stacknames-exclude)
    #[formwork(
        name = "Exclude", min_items = 1, max_items = 50, unique_items,
        items(max_length = 128, pattern = "^[a-zA-Z*?][-a-zA-Z0-9*?]*$"),
    )]
    pub exclude: Prop<Vec<String>>,
    /// `Include`: a list without repeats, 1 to 50 items; each text, at most 128 characters, matching `^[a-zA-Z*?][-a-zA-Z0-9*?]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-guardhook-stacknames.html#cfn-cloudformation-guardhook-stacknames-include)
    #[formwork(
        name = "Include", min_items = 1, max_items = 50, unique_items,
        items(max_length = 128, pattern = "^[a-zA-Z*?][-a-zA-Z0-9*?]*$"),
    )]
    pub include: Prop<Vec<String>>,
}

/// An object within `AWS::CloudFormation::GuardHook` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct StackRoles {
    /// `Exclude`: a list without repeats, 1 to 50 items; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-guardhook-stackroles.html#cfn-cloudformation-guardhook-stackroles-exclude)
    #[formwork(name = "Exclude", min_items = 1, max_items = 50, unique_items, items(max_length = 256))]
    pub exclude: Prop<Vec<String>>,
    /// `Include`: a list without repeats, 1 to 50 items; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-guardhook-stackroles.html#cfn-cloudformation-guardhook-stackroles-include)
    #[formwork(name = "Include", min_items = 1, max_items = 50, unique_items, items(max_length = 256))]
    pub include: Prop<Vec<String>>,
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum TargetFilters {
    /// `Object`: `TargetFiltersObject`.
    Object(Token<TargetFiltersObject>),
    /// `Object2`: `TargetFiltersObject2`.
    Object2(Token<TargetFiltersObject2>),
}

/// An object within `AWS::CloudFormation::GuardHook` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetFiltersObject {
    /// `Actions`: a list without repeats, 1 to 50 items; each `Action`. Variants: `Create`, `Update`, `Delete`.
    #[formwork(name = "Actions", min_items = 1, max_items = 50, unique_items)]
    pub actions: Prop<Vec<Action>>,
    /// `InvocationPoints`: a list without repeats, 1 to 50 items; each `InvocationPoint`. Variants: `PreProvision`.
    #[formwork(name = "InvocationPoints", min_items = 1, max_items = 50, unique_items)]
    pub invocation_points: Prop<Vec<InvocationPoint>>,
    /// `TargetNames`: a list without repeats, 1 to 50 items; each text, 1 to 256 characters, matching `^(?!.*\*\?).*$`.
    #[formwork(
        name = "TargetNames", min_items = 1, max_items = 50, unique_items,
        items(min_length = 1, max_length = 256, pattern = r"^(?!.*\*\?).*$"),
    )]
    pub target_names: Prop<Vec<String>>,
}

/// An object within `AWS::CloudFormation::GuardHook` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetFiltersObject2 {
    /// `Targets`, required: a list without repeats, 1 to 50 items; each `HookTarget`.
    #[formwork(name = "Targets", required, min_items = 1, max_items = 50, unique_items)]
    pub targets: Prop<Vec<HookTarget>>,
}

/// The listed values of some text within `AWS::CloudFormation::GuardHook` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum TargetOperation {
    /// `RESOURCE`
    #[formwork(name = "RESOURCE")]
    Resource,
    /// `STACK`
    #[formwork(name = "STACK")]
    Stack,
    /// `CHANGE_SET`
    #[formwork(name = "CHANGE_SET")]
    ChangeSet,
    /// `CLOUD_CONTROL`
    #[formwork(name = "CLOUD_CONTROL")]
    CloudControl,
}
