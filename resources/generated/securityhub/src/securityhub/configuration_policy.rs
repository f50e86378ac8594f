// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecurityHub::ConfigurationPolicy` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::SecurityHub::ConfigurationPolicy`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-configurationpolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SecurityHub::ConfigurationPolicy", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    id: kinds::SecurityHubConfigurationPolicyId = "Id",
    service_enabled: bool = "ServiceEnabled",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::SecurityHubConfigurationPolicyId = "Id",
    accepts::SecurityHubConfigurationPolicyId = "Id",
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
    ),
    read_permissions("securityhub:GetConfigurationPolicy", "securityhub:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ConfigurationPolicy {
    /// `ConfigurationPolicy`, required: `Policy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-configurationpolicy.html#cfn-securityhub-configurationpolicy-configurationpolicy)
    #[formwork(name = "ConfigurationPolicy", required)]
    pub configuration_policy: Prop<Policy>,
    /// `Description`: text, at most 512 characters, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-configurationpolicy.html#cfn-securityhub-configurationpolicy-description)
    #[formwork(name = "Description", max_length = 512, pattern = r"\S")]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 128 characters, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-configurationpolicy.html#cfn-securityhub-configurationpolicy-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128, pattern = r"\S")]
    pub name: Prop<String>,
    /// `Tags`: a map, keys matching `^(?!aws:)[a-zA-Z+-=._:/]{1,128}$`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-configurationpolicy.html#cfn-securityhub-configurationpolicy-tags)
    #[formwork(name = "Tags", key_pattern = "^(?!aws:)[a-zA-Z+-=._:/]{1,128}$", items(max_length = 256))]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::SecurityHub::ConfigurationPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParameterConfiguration {
    /// `Value`: `ParameterValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-configurationpolicy-parameterconfiguration.html#cfn-securityhub-configurationpolicy-parameterconfiguration-value)
    #[formwork(name = "Value")]
    pub value: Prop<ParameterValue>,
    /// `ValueType`, required: `ValueType`. Variants: `Default`, `Custom`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-configurationpolicy-parameterconfiguration.html#cfn-securityhub-configurationpolicy-parameterconfiguration-valuetype)
    #[formwork(name = "ValueType", required)]
    pub value_type: Prop<ValueType>,
}

/// An object within `AWS::SecurityHub::ConfigurationPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParameterValue {
    /// `Boolean`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-configurationpolicy-parametervalue.html#cfn-securityhub-configurationpolicy-parametervalue-boolean)
    #[formwork(name = "Boolean")]
    pub boolean: Prop<bool>,
    /// `Double`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-configurationpolicy-parametervalue.html#cfn-securityhub-configurationpolicy-parametervalue-double)
    #[formwork(name = "Double")]
    pub double: Prop<f64>,
    /// `Enum`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-configurationpolicy-parametervalue.html#cfn-securityhub-configurationpolicy-parametervalue-enum)
    #[formwork(name = "Enum", max_length = 2048)]
    pub r#enum: Prop<String>,
    /// `EnumList`: a list without repeats, at most 100 items; each text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-configurationpolicy-parametervalue.html#cfn-securityhub-configurationpolicy-parametervalue-enumlist)
    #[formwork(name = "EnumList", max_items = 100, unique_items, items(max_length = 2048))]
    pub enum_list: Prop<Vec<String>>,
    /// `Integer`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-configurationpolicy-parametervalue.html#cfn-securityhub-configurationpolicy-parametervalue-integer)
    #[formwork(name = "Integer")]
    pub integer: Prop<i64>,
    /// `IntegerList`: a list without repeats, at most 100 items; each an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-configurationpolicy-parametervalue.html#cfn-securityhub-configurationpolicy-parametervalue-integerlist)
    #[formwork(name = "IntegerList", max_items = 100, unique_items)]
    pub integer_list: Prop<Vec<i64>>,
    /// `String`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-configurationpolicy-parametervalue.html#cfn-securityhub-configurationpolicy-parametervalue-string)
    #[formwork(name = "String", max_length = 2048)]
    pub string: Prop<String>,
    /// `StringList`: a list without repeats, at most 100 items; each text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-configurationpolicy-parametervalue.html#cfn-securityhub-configurationpolicy-parametervalue-stringlist)
    #[formwork(name = "StringList", max_items = 100, unique_items, items(max_length = 2048))]
    pub string_list: Prop<Vec<String>>,
}

/// An object within `AWS::SecurityHub::ConfigurationPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct Policy {
    /// `SecurityHub`: `SecurityHubPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-configurationpolicy-policy.html#cfn-securityhub-configurationpolicy-policy-securityhub)
    #[formwork(name = "SecurityHub")]
    pub security_hub: Prop<SecurityHubPolicy>,
}

/// An object within `AWS::SecurityHub::ConfigurationPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct SecurityControlCustomParameter {
    /// `Parameters`: a map, at least 1 item, keys matching `^[-_+=.:/@\w\s]{1,128}$`; each `ParameterConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-configurationpolicy-securitycontrolcustomparameter.html#cfn-securityhub-configurationpolicy-securitycontrolcustomparameter-parameters)
    #[formwork(name = "Parameters", min_items = 1, key_pattern = r"^[-_+=.:/@\w\s]{1,128}$")]
    pub parameters: Prop<Map<ParameterConfiguration>>,
    /// `SecurityControlId`: `SecurityHubSecurityControlId`, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-configurationpolicy-securitycontrolcustomparameter.html#cfn-securityhub-configurationpolicy-securitycontrolcustomparameter-securitycontrolid)
    #[formwork(name = "SecurityControlId", max_length = 2048)]
    pub security_control_id: Prop<accepts::SecurityHubSecurityControlId>,
}

/// An object within `AWS::SecurityHub::ConfigurationPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct SecurityControlsConfiguration {
    /// `DisabledSecurityControlIdentifiers`: a list without repeats, at most 1000 items; each text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-configurationpolicy-securitycontrolsconfiguration.html#cfn-securityhub-configurationpolicy-securitycontrolsconfiguration-disabledsecuritycontrolidentifiers)
    #[formwork(
        name = "DisabledSecurityControlIdentifiers", max_items = 1000, unique_items,
        items(max_length = 2048),
    )]
    pub disabled_security_control_identifiers: Prop<Vec<String>>,
    /// `EnabledSecurityControlIdentifiers`: a list without repeats, at most 1000 items; each text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-configurationpolicy-securitycontrolsconfiguration.html#cfn-securityhub-configurationpolicy-securitycontrolsconfiguration-enabledsecuritycontrolidentifiers)
    #[formwork(
        name = "EnabledSecurityControlIdentifiers", max_items = 1000, unique_items,
        items(max_length = 2048),
    )]
    pub enabled_security_control_identifiers: Prop<Vec<String>>,
    /// `SecurityControlCustomParameters`: a list without repeats, at most 1000 items; each `SecurityControlCustomParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-configurationpolicy-securitycontrolsconfiguration.html#cfn-securityhub-configurationpolicy-securitycontrolsconfiguration-securitycontrolcustomparameters)
    #[formwork(name = "SecurityControlCustomParameters", max_items = 1000, unique_items)]
    pub security_control_custom_parameters: Prop<Vec<SecurityControlCustomParameter>>,
}

/// An object within `AWS::SecurityHub::ConfigurationPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct SecurityHubPolicy {
    /// `EnabledStandardIdentifiers`: a list without repeats, at most 1000 items; each text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-configurationpolicy-securityhubpolicy.html#cfn-securityhub-configurationpolicy-securityhubpolicy-enabledstandardidentifiers)
    #[formwork(
        name = "EnabledStandardIdentifiers", max_items = 1000, unique_items,
        items(max_length = 2048),
    )]
    pub enabled_standard_identifiers: Prop<Vec<String>>,
    /// `SecurityControlsConfiguration`: `SecurityControlsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-configurationpolicy-securityhubpolicy.html#cfn-securityhub-configurationpolicy-securityhubpolicy-securitycontrolsconfiguration)
    #[formwork(name = "SecurityControlsConfiguration")]
    pub security_controls_configuration: Prop<SecurityControlsConfiguration>,
    /// `ServiceEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-configurationpolicy-securityhubpolicy.html#cfn-securityhub-configurationpolicy-securityhubpolicy-serviceenabled)
    #[formwork(name = "ServiceEnabled")]
    pub service_enabled: Prop<bool>,
}

/// The listed values of some text within `AWS::SecurityHub::ConfigurationPolicy` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ValueType {
    /// `DEFAULT`
    #[formwork(name = "DEFAULT")]
    Default,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
}
