// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Config::ConfigRule` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Property, Resource};

/// `AWS::Config::ConfigRule`.
///
/// `Ref` gives its `ConfigRuleName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-configrule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Config::ConfigRule", reference = kinds::ConfigConfigRuleName)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    compliance_type: String = "Compliance.Type",
    config_rule_id: kinds::OtherId = "ConfigRuleId",
    config_rule_name: kinds::ConfigConfigRuleName = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::ConfigConfigRuleName = Ref,
    accepts::ConfigConfigRuleNameOrSimilar = Ref,
))]
#[formwork(
    identifier("ConfigRuleName"), physical_name("ConfigRuleName"), create_only("ConfigRuleName"),
    write_only("Source/CustomPolicyDetails/PolicyText"),
    read_permissions("config:DescribeConfigRules", "config:DescribeComplianceByConfigRule"),
)]
#[non_exhaustive]
pub struct ConfigRule {
    /// `ConfigRuleName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-configrule.html#cfn-config-configrule-configrulename)
    #[formwork(name = "ConfigRuleName")]
    pub config_rule_name: Prop<String>,
    /// `Description`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-configrule.html#cfn-config-configrule-description)
    #[formwork(name = "Description", max_length = 256)]
    pub description: Prop<String>,
    /// `EvaluationModes`: a list; each `EvaluationModeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-configrule.html#cfn-config-configrule-evaluationmodes)
    #[formwork(name = "EvaluationModes")]
    pub evaluation_modes: Prop<Vec<EvaluationModeConfiguration>>,
    /// `InputParameters`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-configrule.html#cfn-config-configrule-inputparameters)
    #[formwork(name = "InputParameters")]
    pub input_parameters: Prop<Json>,
    /// `MaximumExecutionFrequency`: text. Known values: `One_Hour`, `Six_Hours`, `Three_Hours`, `Twelve_Hours`, `TwentyFour_Hours`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-configrule.html#cfn-config-configrule-maximumexecutionfrequency)
    #[formwork(name = "MaximumExecutionFrequency")]
    pub maximum_execution_frequency: Prop<String>,
    /// `Scope`: `Scope`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-configrule.html#cfn-config-configrule-scope)
    #[formwork(name = "Scope")]
    pub scope: Prop<Scope>,
    /// `Source`, required: `Source`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-configrule.html#cfn-config-configrule-source)
    #[formwork(name = "Source", required)]
    pub source: Prop<Source>,
}

/// An object within `AWS::Config::ConfigRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomPolicyDetails {
    /// `EnableDebugLogDelivery`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configrule-custompolicydetails.html#cfn-config-configrule-custompolicydetails-enabledebuglogdelivery)
    #[formwork(name = "EnableDebugLogDelivery")]
    pub enable_debug_log_delivery: Prop<bool>,
    /// `PolicyRuntime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configrule-custompolicydetails.html#cfn-config-configrule-custompolicydetails-policyruntime)
    #[formwork(name = "PolicyRuntime")]
    pub policy_runtime: Prop<String>,
    /// `PolicyText`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configrule-custompolicydetails.html#cfn-config-configrule-custompolicydetails-policytext)
    #[formwork(name = "PolicyText")]
    pub policy_text: Prop<String>,
}

/// An object within `AWS::Config::ConfigRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct EvaluationModeConfiguration {
    /// `Mode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configrule-evaluationmodeconfiguration.html#cfn-config-configrule-evaluationmodeconfiguration-mode)
    #[formwork(name = "Mode")]
    pub mode: Prop<String>,
}

/// An object within `AWS::Config::ConfigRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct Scope {
    /// `ComplianceResourceId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configrule-scope.html#cfn-config-configrule-scope-complianceresourceid)
    #[formwork(name = "ComplianceResourceId")]
    pub compliance_resource_id: Prop<String>,
    /// `ComplianceResourceTypes`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configrule-scope.html#cfn-config-configrule-scope-complianceresourcetypes)
    #[formwork(name = "ComplianceResourceTypes", unique_items)]
    pub compliance_resource_types: Prop<Vec<String>>,
    /// `TagKey`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configrule-scope.html#cfn-config-configrule-scope-tagkey)
    #[formwork(name = "TagKey")]
    pub tag_key: Prop<String>,
    /// `TagValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configrule-scope.html#cfn-config-configrule-scope-tagvalue)
    #[formwork(name = "TagValue")]
    pub tag_value: Prop<String>,
}

/// An object within `AWS::Config::ConfigRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct Source {
    /// `CustomPolicyDetails`: `CustomPolicyDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configrule-source.html#cfn-config-configrule-source-custompolicydetails)
    #[formwork(name = "CustomPolicyDetails")]
    pub custom_policy_details: Prop<CustomPolicyDetails>,
    /// `Owner`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configrule-source.html#cfn-config-configrule-source-owner)
    #[formwork(name = "Owner", required)]
    pub owner: Prop<String>,
    /// `SourceDetails`: a list without repeats; each `SourceDetail`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configrule-source.html#cfn-config-configrule-source-sourcedetails)
    #[formwork(name = "SourceDetails", unique_items)]
    pub source_details: Prop<Vec<SourceDetail>>,
    /// `SourceIdentifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configrule-source.html#cfn-config-configrule-source-sourceidentifier)
    #[formwork(name = "SourceIdentifier")]
    pub source_identifier: Prop<String>,
}

/// An object within `AWS::Config::ConfigRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceDetail {
    /// `EventSource`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configrule-sourcedetail.html#cfn-config-configrule-sourcedetail-eventsource)
    #[formwork(name = "EventSource", required)]
    pub event_source: Prop<String>,
    /// `MaximumExecutionFrequency`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configrule-sourcedetail.html#cfn-config-configrule-sourcedetail-maximumexecutionfrequency)
    #[formwork(name = "MaximumExecutionFrequency")]
    pub maximum_execution_frequency: Prop<String>,
    /// `MessageType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-configrule-sourcedetail.html#cfn-config-configrule-sourcedetail-messagetype)
    #[formwork(name = "MessageType", required)]
    pub message_type: Prop<String>,
}
