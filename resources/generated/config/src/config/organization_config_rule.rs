// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Config::OrganizationConfigRule` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::aggregation_authorization::Tag;
pub use super::aggregation_authorization::TagBuilder;

/// `AWS::Config::OrganizationConfigRule`.
///
/// `Ref` gives its `OrganizationConfigRuleName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-organizationconfigrule.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::Config::OrganizationConfigRule",
    reference = kinds::ConfigOrganizationConfigRuleName,
)]
#[formwork(attributes(
    organization_config_rule_arn: kinds::OtherArn = "OrganizationConfigRuleArn",
    organization_config_rule_name: kinds::ConfigOrganizationConfigRuleName = Ref,
))]
#[formwork(stands_for(
    AnyArn = "OrganizationConfigRuleArn",
    kinds::ConfigOrganizationConfigRuleName = Ref,
    accepts::ConfigConfigRuleNameOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("OrganizationConfigRuleName"),
    physical_name("OrganizationConfigRuleName"), create_only("OrganizationConfigRuleName"),
    read_permissions(
        "config:DescribeOrganizationConfigRules", "config:GetOrganizationCustomRulePolicy",
        "config:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct OrganizationConfigRule {
    /// `ExcludedAccounts`: a list, at most 1000 items; each text, matching `^\d{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-organizationconfigrule.html#cfn-config-organizationconfigrule-excludedaccounts)
    #[formwork(name = "ExcludedAccounts", max_items = 1000, items(pattern = r"^\d{12}$"))]
    pub excluded_accounts: Prop<Vec<String>>,
    /// `OrganizationConfigRuleName`, required: text, 1 to 64 characters, matching `^[A-Za-z0-9-_]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-organizationconfigrule.html#cfn-config-organizationconfigrule-organizationconfigrulename)
    #[formwork(
        name = "OrganizationConfigRuleName", required, min_length = 1, max_length = 64,
        pattern = "^[A-Za-z0-9-_]+$",
    )]
    pub organization_config_rule_name: Prop<String>,
    /// `OrganizationCustomPolicyRuleMetadata`: `OrganizationCustomPolicyRuleMetadata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-organizationconfigrule.html#cfn-config-organizationconfigrule-organizationcustompolicyrulemetadata)
    #[formwork(name = "OrganizationCustomPolicyRuleMetadata")]
    pub organization_custom_policy_rule_metadata: Prop<OrganizationCustomPolicyRuleMetadata>,
    /// `OrganizationCustomRuleMetadata`: `OrganizationCustomRuleMetadata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-organizationconfigrule.html#cfn-config-organizationconfigrule-organizationcustomrulemetadata)
    #[formwork(name = "OrganizationCustomRuleMetadata")]
    pub organization_custom_rule_metadata: Prop<OrganizationCustomRuleMetadata>,
    /// `OrganizationManagedRuleMetadata`: `OrganizationManagedRuleMetadata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-organizationconfigrule.html#cfn-config-organizationconfigrule-organizationmanagedrulemetadata)
    #[formwork(name = "OrganizationManagedRuleMetadata")]
    pub organization_managed_rule_metadata: Prop<OrganizationManagedRuleMetadata>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`.
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Config::OrganizationConfigRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MaximumExecutionFrequency {
    /// `One_Hour`
    #[formwork(name = "One_Hour")]
    OneHour,
    /// `Six_Hours`
    #[formwork(name = "Six_Hours")]
    SixHours,
    /// `Three_Hours`
    #[formwork(name = "Three_Hours")]
    ThreeHours,
    /// `Twelve_Hours`
    #[formwork(name = "Twelve_Hours")]
    TwelveHours,
    /// `TwentyFour_Hours`
    #[formwork(name = "TwentyFour_Hours")]
    TwentyFourHours,
}

/// The listed values of some text within `AWS::Config::OrganizationConfigRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OrganizationConfigRuleTriggerType {
    /// `ConfigurationItemChangeNotification`
    #[formwork(name = "ConfigurationItemChangeNotification")]
    ConfigurationItemChangeNotification,
    /// `OversizedConfigurationItemChangeNotification`
    #[formwork(name = "OversizedConfigurationItemChangeNotification")]
    OversizedConfigurationItemChangeNotification,
}

/// An object within `AWS::Config::OrganizationConfigRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct OrganizationCustomPolicyRuleMetadata {
    /// `DebugLogDeliveryAccounts`: a list, at most 1000 items; each text, matching `^\d{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-organizationconfigrule-organizationcustompolicyrulemetadata.html#cfn-config-organizationconfigrule-organizationcustompolicyrulemetadata-debuglogdeliveryaccounts)
    #[formwork(name = "DebugLogDeliveryAccounts", max_items = 1000, items(pattern = r"^\d{12}$"))]
    pub debug_log_delivery_accounts: Prop<Vec<String>>,
    /// `Description`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-organizationconfigrule-organizationcustompolicyrulemetadata.html#cfn-config-organizationconfigrule-organizationcustompolicyrulemetadata-description)
    #[formwork(name = "Description", max_length = 256)]
    pub description: Prop<String>,
    /// `InputParameters`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-organizationconfigrule-organizationcustompolicyrulemetadata.html#cfn-config-organizationconfigrule-organizationcustompolicyrulemetadata-inputparameters)
    #[formwork(name = "InputParameters", min_length = 1, max_length = 1024)]
    pub input_parameters: Prop<String>,
    /// `OrganizationConfigRuleTriggerTypes`: a list; each `OrganizationConfigRuleTriggerType`. Variants: `ConfigurationItemChangeNotification`, `OversizedConfigurationItemChangeNotification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-organizationconfigrule-organizationcustompolicyrulemetadata.html#cfn-config-organizationconfigrule-organizationcustompolicyrulemetadata-organizationconfigruletriggertypes)
    #[formwork(name = "OrganizationConfigRuleTriggerTypes")]
    pub organization_config_rule_trigger_types: Prop<Vec<OrganizationConfigRuleTriggerType>>,
    /// `PolicyText`, required: text, at most 10000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-organizationconfigrule-organizationcustompolicyrulemetadata.html#cfn-config-organizationconfigrule-organizationcustompolicyrulemetadata-policytext)
    #[formwork(name = "PolicyText", required, max_length = 10000)]
    pub policy_text: Prop<String>,
    /// `ResourceIdScope`: text, 1 to 768 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-organizationconfigrule-organizationcustompolicyrulemetadata.html#cfn-config-organizationconfigrule-organizationcustompolicyrulemetadata-resourceidscope)
    #[formwork(name = "ResourceIdScope", min_length = 1, max_length = 768)]
    pub resource_id_scope: Prop<String>,
    /// `ResourceTypesScope`: a list, at most 100 items; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-organizationconfigrule-organizationcustompolicyrulemetadata.html#cfn-config-organizationconfigrule-organizationcustompolicyrulemetadata-resourcetypesscope)
    #[formwork(name = "ResourceTypesScope", max_items = 100, items(min_length = 1, max_length = 256))]
    pub resource_types_scope: Prop<Vec<String>>,
    /// `Runtime`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-organizationconfigrule-organizationcustompolicyrulemetadata.html#cfn-config-organizationconfigrule-organizationcustompolicyrulemetadata-runtime)
    #[formwork(name = "Runtime", required)]
    pub runtime: Prop<String>,
    /// `TagKeyScope`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-organizationconfigrule-organizationcustompolicyrulemetadata.html#cfn-config-organizationconfigrule-organizationcustompolicyrulemetadata-tagkeyscope)
    #[formwork(name = "TagKeyScope", min_length = 1, max_length = 128)]
    pub tag_key_scope: Prop<String>,
    /// `TagValueScope`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-organizationconfigrule-organizationcustompolicyrulemetadata.html#cfn-config-organizationconfigrule-organizationcustompolicyrulemetadata-tagvaluescope)
    #[formwork(name = "TagValueScope", min_length = 1, max_length = 256)]
    pub tag_value_scope: Prop<String>,
}

/// An object within `AWS::Config::OrganizationConfigRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct OrganizationCustomRuleMetadata {
    /// `Description`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-organizationconfigrule-organizationcustomrulemetadata.html#cfn-config-organizationconfigrule-organizationcustomrulemetadata-description)
    #[formwork(name = "Description", max_length = 256)]
    pub description: Prop<String>,
    /// `InputParameters`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-organizationconfigrule-organizationcustomrulemetadata.html#cfn-config-organizationconfigrule-organizationcustomrulemetadata-inputparameters)
    #[formwork(name = "InputParameters", min_length = 1, max_length = 1024)]
    pub input_parameters: Prop<String>,
    /// `LambdaFunctionArn`, required: `FunctionArn`, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-organizationconfigrule-organizationcustomrulemetadata.html#cfn-config-organizationconfigrule-organizationcustomrulemetadata-lambdafunctionarn)
    #[formwork(name = "LambdaFunctionArn", required, min_length = 1, max_length = 256)]
    pub lambda_function_arn: Prop<accepts::FunctionArn>,
    /// `MaximumExecutionFrequency`: `MaximumExecutionFrequency`. Variants: `OneHour`, `SixHours`, `ThreeHours`, `TwelveHours`, `TwentyFourHours`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-organizationconfigrule-organizationcustomrulemetadata.html#cfn-config-organizationconfigrule-organizationcustomrulemetadata-maximumexecutionfrequency)
    #[formwork(name = "MaximumExecutionFrequency")]
    pub maximum_execution_frequency: Prop<MaximumExecutionFrequency>,
    /// `OrganizationConfigRuleTriggerTypes`, required: a list; each `OrganizationCustomRuleMetadataOrganizationConfigRuleTriggerType`. Variants: `ConfigurationItemChangeNotification`, `OversizedConfigurationItemChangeNotification`, `ScheduledNotification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-organizationconfigrule-organizationcustomrulemetadata.html#cfn-config-organizationconfigrule-organizationcustomrulemetadata-organizationconfigruletriggertypes)
    #[formwork(name = "OrganizationConfigRuleTriggerTypes", required)]
    pub organization_config_rule_trigger_types: Prop<Vec<OrganizationCustomRuleMetadataOrganizationConfigRuleTriggerType>>,
    /// `ResourceIdScope`: text, 1 to 768 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-organizationconfigrule-organizationcustomrulemetadata.html#cfn-config-organizationconfigrule-organizationcustomrulemetadata-resourceidscope)
    #[formwork(name = "ResourceIdScope", min_length = 1, max_length = 768)]
    pub resource_id_scope: Prop<String>,
    /// `ResourceTypesScope`: a list, at most 100 items; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-organizationconfigrule-organizationcustomrulemetadata.html#cfn-config-organizationconfigrule-organizationcustomrulemetadata-resourcetypesscope)
    #[formwork(name = "ResourceTypesScope", max_items = 100, items(min_length = 1, max_length = 256))]
    pub resource_types_scope: Prop<Vec<String>>,
    /// `TagKeyScope`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-organizationconfigrule-organizationcustomrulemetadata.html#cfn-config-organizationconfigrule-organizationcustomrulemetadata-tagkeyscope)
    #[formwork(name = "TagKeyScope", min_length = 1, max_length = 128)]
    pub tag_key_scope: Prop<String>,
    /// `TagValueScope`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-organizationconfigrule-organizationcustomrulemetadata.html#cfn-config-organizationconfigrule-organizationcustomrulemetadata-tagvaluescope)
    #[formwork(name = "TagValueScope", min_length = 1, max_length = 256)]
    pub tag_value_scope: Prop<String>,
}

/// The listed values of some text within `AWS::Config::OrganizationConfigRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OrganizationCustomRuleMetadataOrganizationConfigRuleTriggerType {
    /// `ConfigurationItemChangeNotification`
    #[formwork(name = "ConfigurationItemChangeNotification")]
    ConfigurationItemChangeNotification,
    /// `OversizedConfigurationItemChangeNotification`
    #[formwork(name = "OversizedConfigurationItemChangeNotification")]
    OversizedConfigurationItemChangeNotification,
    /// `ScheduledNotification`
    #[formwork(name = "ScheduledNotification")]
    ScheduledNotification,
}

/// An object within `AWS::Config::OrganizationConfigRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct OrganizationManagedRuleMetadata {
    /// `Description`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-organizationconfigrule-organizationmanagedrulemetadata.html#cfn-config-organizationconfigrule-organizationmanagedrulemetadata-description)
    #[formwork(name = "Description", max_length = 256)]
    pub description: Prop<String>,
    /// `InputParameters`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-organizationconfigrule-organizationmanagedrulemetadata.html#cfn-config-organizationconfigrule-organizationmanagedrulemetadata-inputparameters)
    #[formwork(name = "InputParameters", min_length = 1, max_length = 1024)]
    pub input_parameters: Prop<String>,
    /// `MaximumExecutionFrequency`: `MaximumExecutionFrequency`. Variants: `OneHour`, `SixHours`, `ThreeHours`, `TwelveHours`, `TwentyFourHours`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-organizationconfigrule-organizationmanagedrulemetadata.html#cfn-config-organizationconfigrule-organizationmanagedrulemetadata-maximumexecutionfrequency)
    #[formwork(name = "MaximumExecutionFrequency")]
    pub maximum_execution_frequency: Prop<MaximumExecutionFrequency>,
    /// `ResourceIdScope`: text, 1 to 768 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-organizationconfigrule-organizationmanagedrulemetadata.html#cfn-config-organizationconfigrule-organizationmanagedrulemetadata-resourceidscope)
    #[formwork(name = "ResourceIdScope", min_length = 1, max_length = 768)]
    pub resource_id_scope: Prop<String>,
    /// `ResourceTypesScope`: a list, at most 100 items; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-organizationconfigrule-organizationmanagedrulemetadata.html#cfn-config-organizationconfigrule-organizationmanagedrulemetadata-resourcetypesscope)
    #[formwork(name = "ResourceTypesScope", max_items = 100, items(min_length = 1, max_length = 256))]
    pub resource_types_scope: Prop<Vec<String>>,
    /// `RuleIdentifier`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-organizationconfigrule-organizationmanagedrulemetadata.html#cfn-config-organizationconfigrule-organizationmanagedrulemetadata-ruleidentifier)
    #[formwork(name = "RuleIdentifier", required, min_length = 1, max_length = 256)]
    pub rule_identifier: Prop<String>,
    /// `TagKeyScope`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-organizationconfigrule-organizationmanagedrulemetadata.html#cfn-config-organizationconfigrule-organizationmanagedrulemetadata-tagkeyscope)
    #[formwork(name = "TagKeyScope", min_length = 1, max_length = 128)]
    pub tag_key_scope: Prop<String>,
    /// `TagValueScope`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-config-organizationconfigrule-organizationmanagedrulemetadata.html#cfn-config-organizationconfigrule-organizationmanagedrulemetadata-tagvaluescope)
    #[formwork(name = "TagValueScope", min_length = 1, max_length = 256)]
    pub tag_value_scope: Prop<String>,
}
