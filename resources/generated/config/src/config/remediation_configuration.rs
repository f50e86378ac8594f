// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Config::RemediationConfiguration` and its property types.

use crate::accepts;
use formwork::{Json, Prop, Property, Resource};

/// `AWS::Config::RemediationConfiguration`.
///
/// `Ref` gives its `ConfigRuleName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-remediationconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Config::RemediationConfiguration")]
#[formwork(attributes(
    config_rule_name: String = Ref,
))]
#[formwork(
    identifier("ConfigRuleName"), physical_name("ConfigRuleName"), create_only("ConfigRuleName"),
    absent_from("ap-east-2", "ap-southeast-6", "ap-southeast-7", "mx-central-1"),
    read_permissions("config:DescribeRemediationConfigurations"),
)]
#[non_exhaustive]
pub struct RemediationConfiguration {
    /// `Automatic`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-remediationconfiguration.html#cfn-config-remediationconfiguration-automatic)
    #[formwork(name = "Automatic")]
    pub automatic: Prop<bool>,
    /// `ConfigRuleName`, required: `ConfigConfigRuleName` or `ConfigOrganizationConfigRuleName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-remediationconfiguration.html#cfn-config-remediationconfiguration-configrulename)
    #[formwork(name = "ConfigRuleName", required)]
    pub config_rule_name: Prop<accepts::ConfigConfigRuleNameOrSimilar>,
    /// `ExecutionControls`: `ExecutionControls`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-remediationconfiguration.html#cfn-config-remediationconfiguration-executioncontrols)
    #[formwork(name = "ExecutionControls")]
    pub execution_controls: Prop<ExecutionControls>,
    /// `MaximumAutomaticAttempts`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-remediationconfiguration.html#cfn-config-remediationconfiguration-maximumautomaticattempts)
    #[formwork(name = "MaximumAutomaticAttempts")]
    pub maximum_automatic_attempts: Prop<i64>,
    /// `Parameters`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-remediationconfiguration.html#cfn-config-remediationconfiguration-parameters)
    #[formwork(name = "Parameters")]
    pub parameters: Prop<Json>,
    /// `ResourceType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-remediationconfiguration.html#cfn-config-remediationconfiguration-resourcetype)
    #[formwork(name = "ResourceType")]
    pub resource_type: Prop<String>,
    /// `RetryAttemptSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-remediationconfiguration.html#cfn-config-remediationconfiguration-retryattemptseconds)
    #[formwork(name = "RetryAttemptSeconds")]
    pub retry_attempt_seconds: Prop<i64>,
    /// `TargetId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-remediationconfiguration.html#cfn-config-remediationconfiguration-targetid)
    #[formwork(name = "TargetId", required)]
    pub target_id: Prop<String>,
    /// `TargetType`, required: text. Known values: `SSM_DOCUMENT`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-remediationconfiguration.html#cfn-config-remediationconfiguration-targettype)
    #[formwork(name = "TargetType", required)]
    pub target_type: Prop<String>,
    /// `TargetVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-remediationconfiguration.html#cfn-config-remediationconfiguration-targetversion)
    #[formwork(name = "TargetVersion")]
    pub target_version: Prop<String>,
}

/// An object within `AWS::Config::RemediationConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExecutionControls {
    /// `SsmControls`: `SsmControls`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-remediationconfiguration-executioncontrols.html#cfn-config-remediationconfiguration-executioncontrols-ssmcontrols)
    #[formwork(name = "SsmControls")]
    pub ssm_controls: Prop<SsmControls>,
}

/// An object within `AWS::Config::RemediationConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct SsmControls {
    /// `ConcurrentExecutionRatePercentage`: an integer. Default: `10`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-remediationconfiguration-ssmcontrols.html#cfn-config-remediationconfiguration-ssmcontrols-concurrentexecutionratepercentage)
    #[formwork(name = "ConcurrentExecutionRatePercentage")]
    pub concurrent_execution_rate_percentage: Prop<i64>,
    /// `ErrorPercentage`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-remediationconfiguration-ssmcontrols.html#cfn-config-remediationconfiguration-ssmcontrols-errorpercentage)
    #[formwork(name = "ErrorPercentage")]
    pub error_percentage: Prop<i64>,
}
