// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFormation::StackSet` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

pub use super::change_set::Capability;

/// `AWS::CloudFormation::StackSet`.
///
/// Set exactly one of `TemplateBody`, `TemplateURL`.
///
/// `Ref` gives its `StackSetId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-stackset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudFormation::StackSet", reference = kinds::OtherId)]
#[formwork(attributes(
    stack_set_id: kinds::OtherId = "StackSetId",
))]
#[formwork(
    stateful, tags = "Tags", identifier("StackSetId"), physical_name("StackSetName"),
    create_only("PermissionModel", "StackSetName"),
    write_only("CallAs", "OperationPreferences", "StackInstancesGroup", "TemplateURL"),
    read_permissions(
        "cloudformation:DescribeStackSet", "cloudformation:ListStackInstances",
        "cloudformation:DescribeStackInstance",
    ),
)]
#[formwork(exactly_one_of("TemplateBody", "TemplateURL"))]
#[non_exhaustive]
pub struct StackSet {
    /// `AdministrationRoleARN`: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-stackset.html#cfn-cloudformation-stackset-administrationrolearn)
    #[formwork(name = "AdministrationRoleARN", min_length = 20, max_length = 2048)]
    pub administration_role_arn: Prop<accepts::RoleArn>,
    /// `AutoDeployment`: `AutoDeployment`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-stackset.html#cfn-cloudformation-stackset-autodeployment)
    #[formwork(name = "AutoDeployment")]
    pub auto_deployment: Prop<AutoDeployment>,
    /// `CallAs`: `CallAs`. Variants: `SelfValue`, `DelegatedAdmin`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-stackset.html#cfn-cloudformation-stackset-callas)
    #[formwork(name = "CallAs")]
    pub call_as: Prop<CallAs>,
    /// `Capabilities`: a list without repeats; each `Capability`. Variants: `CapabilityIam`, `CapabilityNamedIam`, `CapabilityAutoExpand`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-stackset.html#cfn-cloudformation-stackset-capabilities)
    #[formwork(name = "Capabilities", unique_items)]
    pub capabilities: Prop<Vec<Capability>>,
    /// `Description`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-stackset.html#cfn-cloudformation-stackset-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1024)]
    pub description: Prop<String>,
    /// `ExecutionRoleName`: `RoleName`, 1 to 64 characters, matching `^[a-zA-Z_0-9+=,.@/-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-stackset.html#cfn-cloudformation-stackset-executionrolename)
    #[formwork(
        name = "ExecutionRoleName", min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z_0-9+=,.@/-]+$",
    )]
    pub execution_role_name: Prop<accepts::RoleName>,
    /// `ManagedExecution`: `ManagedExecution`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-stackset.html#cfn-cloudformation-stackset-managedexecution)
    #[formwork(name = "ManagedExecution")]
    pub managed_execution: Prop<ManagedExecution>,
    /// `OperationPreferences`: `OperationPreferences`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-stackset.html#cfn-cloudformation-stackset-operationpreferences)
    #[formwork(name = "OperationPreferences")]
    pub operation_preferences: Prop<OperationPreferences>,
    /// `Parameters`: a list without repeats; each `Parameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-stackset.html#cfn-cloudformation-stackset-parameters)
    #[formwork(name = "Parameters", unique_items)]
    pub parameters: Prop<Vec<Parameter>>,
    /// `PermissionModel`, required: `PermissionModel`. Variants: `ServiceManaged`, `SelfManaged`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-stackset.html#cfn-cloudformation-stackset-permissionmodel)
    #[formwork(name = "PermissionModel", required)]
    pub permission_model: Prop<PermissionModel>,
    /// `StackInstancesGroup`: a list without repeats; each `StackInstances`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-stackset.html#cfn-cloudformation-stackset-stackinstancesgroup)
    #[formwork(name = "StackInstancesGroup", unique_items)]
    pub stack_instances_group: Prop<Vec<StackInstances>>,
    /// `StackSetName`, required: text, at most 128 characters, matching `^[a-zA-Z][a-zA-Z0-9\-]{0,127}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-stackset.html#cfn-cloudformation-stackset-stacksetname)
    #[formwork(
        name = "StackSetName", required, max_length = 128,
        pattern = r"^[a-zA-Z][a-zA-Z0-9\-]{0,127}$",
    )]
    pub stack_set_name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-stackset.html#cfn-cloudformation-stackset-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TemplateBody`: text, 1 to 51200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-stackset.html#cfn-cloudformation-stackset-templatebody)
    #[formwork(name = "TemplateBody", min_length = 1, max_length = 51200)]
    pub template_body: Prop<String>,
    /// `TemplateURL`: text, 1 to 5120 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-stackset.html#cfn-cloudformation-stackset-templateurl)
    #[formwork(name = "TemplateURL", min_length = 1, max_length = 5120)]
    pub template_url: Prop<String>,
}

/// The listed values of some text within `AWS::CloudFormation::StackSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AccountFilterType {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `UNION`
    #[formwork(name = "UNION")]
    Union,
    /// `INTERSECTION`
    #[formwork(name = "INTERSECTION")]
    Intersection,
    /// `DIFFERENCE`
    #[formwork(name = "DIFFERENCE")]
    Difference,
}

/// An object within `AWS::CloudFormation::StackSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoDeployment {
    /// `DependsOn`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-stackset-autodeployment.html#cfn-cloudformation-stackset-autodeployment-dependson)
    #[formwork(name = "DependsOn", unique_items)]
    pub depends_on: Prop<Vec<String>>,
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-stackset-autodeployment.html#cfn-cloudformation-stackset-autodeployment-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `RetainStacksOnAccountRemoval`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-stackset-autodeployment.html#cfn-cloudformation-stackset-autodeployment-retainstacksonaccountremoval)
    #[formwork(name = "RetainStacksOnAccountRemoval")]
    pub retain_stacks_on_account_removal: Prop<bool>,
}

/// The listed values of some text within `AWS::CloudFormation::StackSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CallAs {
    /// `SELF`
    #[formwork(name = "SELF")]
    SelfValue,
    /// `DELEGATED_ADMIN`
    #[formwork(name = "DELEGATED_ADMIN")]
    DelegatedAdmin,
}

/// The listed values of some text within `AWS::CloudFormation::StackSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConcurrencyMode {
    /// `STRICT_FAILURE_TOLERANCE`
    #[formwork(name = "STRICT_FAILURE_TOLERANCE")]
    StrictFailureTolerance,
    /// `SOFT_FAILURE_TOLERANCE`
    #[formwork(name = "SOFT_FAILURE_TOLERANCE")]
    SoftFailureTolerance,
}

/// An object within `AWS::CloudFormation::StackSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeploymentTargets {
    /// `AccountFilterType`: `AccountFilterType`. Variants: `None`, `Union`, `Intersection`, `Difference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-stackset-deploymenttargets.html#cfn-cloudformation-stackset-deploymenttargets-accountfiltertype)
    #[formwork(name = "AccountFilterType")]
    pub account_filter_type: Prop<AccountFilterType>,
    /// `Accounts`: a list without repeats, at least 1 item; each text, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-stackset-deploymenttargets.html#cfn-cloudformation-stackset-deploymenttargets-accounts)
    #[formwork(name = "Accounts", min_items = 1, unique_items, items(pattern = "^[0-9]{12}$"))]
    pub accounts: Prop<Vec<String>>,
    /// `AccountsUrl`: text, 1 to 5120 characters, matching `(s3://|http(s?)://).+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-stackset-deploymenttargets.html#cfn-cloudformation-stackset-deploymenttargets-accountsurl)
    #[formwork(name = "AccountsUrl", min_length = 1, max_length = 5120, pattern = "(s3://|http(s?)://).+")]
    pub accounts_url: Prop<String>,
    /// `OrganizationalUnitIds`: a list without repeats, at least 1 item; each text, matching `^(ou-[a-z0-9]{4,32}-[a-z0-9]{8,32}|r-[a-z0-9]{4,32})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-stackset-deploymenttargets.html#cfn-cloudformation-stackset-deploymenttargets-organizationalunitids)
    #[formwork(
        name = "OrganizationalUnitIds", min_items = 1, unique_items,
        items(pattern = "^(ou-[a-z0-9]{4,32}-[a-z0-9]{8,32}|r-[a-z0-9]{4,32})$"),
    )]
    pub organizational_unit_ids: Prop<Vec<String>>,
}

/// An object within `AWS::CloudFormation::StackSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManagedExecution {
    /// `Active`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-stackset-managedexecution.html#cfn-cloudformation-stackset-managedexecution-active)
    #[formwork(name = "Active")]
    pub active: Prop<bool>,
}

/// An object within `AWS::CloudFormation::StackSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct OperationPreferences {
    /// `ConcurrencyMode`: `ConcurrencyMode`. Variants: `StrictFailureTolerance`, `SoftFailureTolerance`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-stackset-operationpreferences.html#cfn-cloudformation-stackset-operationpreferences-concurrencymode)
    #[formwork(name = "ConcurrencyMode")]
    pub concurrency_mode: Prop<ConcurrencyMode>,
    /// `FailureToleranceCount`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-stackset-operationpreferences.html#cfn-cloudformation-stackset-operationpreferences-failuretolerancecount)
    #[formwork(name = "FailureToleranceCount", min = 0)]
    pub failure_tolerance_count: Prop<i64>,
    /// `FailureTolerancePercentage`: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-stackset-operationpreferences.html#cfn-cloudformation-stackset-operationpreferences-failuretolerancepercentage)
    #[formwork(name = "FailureTolerancePercentage", min = 0, max = 100)]
    pub failure_tolerance_percentage: Prop<i64>,
    /// `MaxConcurrentCount`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-stackset-operationpreferences.html#cfn-cloudformation-stackset-operationpreferences-maxconcurrentcount)
    #[formwork(name = "MaxConcurrentCount", min = 1)]
    pub max_concurrent_count: Prop<i64>,
    /// `MaxConcurrentPercentage`: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-stackset-operationpreferences.html#cfn-cloudformation-stackset-operationpreferences-maxconcurrentpercentage)
    #[formwork(name = "MaxConcurrentPercentage", min = 0, max = 100)]
    pub max_concurrent_percentage: Prop<i64>,
    /// `RegionConcurrencyType`: `RegionConcurrencyType`. Variants: `Sequential`, `Parallel`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-stackset-operationpreferences.html#cfn-cloudformation-stackset-operationpreferences-regionconcurrencytype)
    #[formwork(name = "RegionConcurrencyType")]
    pub region_concurrency_type: Prop<RegionConcurrencyType>,
    /// `RegionOrder`: a list; each text, matching `^[a-zA-Z0-9-]{1,128}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-stackset-operationpreferences.html#cfn-cloudformation-stackset-operationpreferences-regionorder)
    #[formwork(name = "RegionOrder", items(pattern = "^[a-zA-Z0-9-]{1,128}$"))]
    pub region_order: Prop<Vec<String>>,
}

/// An object within `AWS::CloudFormation::StackSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct Parameter {
    /// `ParameterKey`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-stackset-parameter.html#cfn-cloudformation-stackset-parameter-parameterkey)
    #[formwork(name = "ParameterKey", required)]
    pub parameter_key: Prop<String>,
    /// `ParameterValue`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-stackset-parameter.html#cfn-cloudformation-stackset-parameter-parametervalue)
    #[formwork(name = "ParameterValue", required)]
    pub parameter_value: Prop<String>,
}

/// The listed values of some text within `AWS::CloudFormation::StackSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PermissionModel {
    /// `SERVICE_MANAGED`
    #[formwork(name = "SERVICE_MANAGED")]
    ServiceManaged,
    /// `SELF_MANAGED`
    #[formwork(name = "SELF_MANAGED")]
    SelfManaged,
}

/// The listed values of some text within `AWS::CloudFormation::StackSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RegionConcurrencyType {
    /// `SEQUENTIAL`
    #[formwork(name = "SEQUENTIAL")]
    Sequential,
    /// `PARALLEL`
    #[formwork(name = "PARALLEL")]
    Parallel,
}

/// An object within `AWS::CloudFormation::StackSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct StackInstances {
    /// `DeploymentTargets`, required: `DeploymentTargets`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-stackset-stackinstances.html#cfn-cloudformation-stackset-stackinstances-deploymenttargets)
    #[formwork(name = "DeploymentTargets", required)]
    pub deployment_targets: Prop<DeploymentTargets>,
    /// `ParameterOverrides`: a list without repeats; each `Parameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-stackset-stackinstances.html#cfn-cloudformation-stackset-stackinstances-parameteroverrides)
    #[formwork(name = "ParameterOverrides", unique_items)]
    pub parameter_overrides: Prop<Vec<Parameter>>,
    /// `Regions`, required: a list without repeats, at least 1 item; each text, matching `^[a-zA-Z0-9-]{1,128}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-stackset-stackinstances.html#cfn-cloudformation-stackset-stackinstances-regions)
    #[formwork(
        name = "Regions", required, min_items = 1, unique_items,
        items(pattern = "^[a-zA-Z0-9-]{1,128}$"),
    )]
    pub regions: Prop<Vec<String>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^(?!aws:.*)[a-zA-Z0-9\s\:\_\.\/\=\+\-]+$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^(?!aws:.*)[a-zA-Z0-9\s\:\_\.\/\=\+\-]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 256)]
    pub value: Prop<String>,
}
