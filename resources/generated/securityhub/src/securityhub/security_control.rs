// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecurityHub::SecurityControl` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Map, Prop, Property, Resource};

pub use super::configuration_policy::ValueType;

/// `AWS::SecurityHub::SecurityControl`.
///
/// Set at least one of `SecurityControlArn`, `SecurityControlId`.
///
/// `Ref` gives its `SecurityControlId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-securitycontrol.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::SecurityHub::SecurityControl",
    reference = kinds::SecurityHubSecurityControlId,
)]
#[formwork(attributes(
    security_control_id: kinds::SecurityHubSecurityControlId = Ref,
))]
#[formwork(stands_for(
    kinds::SecurityHubSecurityControlId = Ref,
    accepts::SecurityHubSecurityControlId = Ref,
))]
#[formwork(
    identifier("SecurityControlId"), physical_name("SecurityControlId"),
    create_only("SecurityControlId"),
    read_permissions(
        "securityhub:BatchGetSecurityControls", "securityhub:DescribeStandardsControls",
    ),
)]
#[formwork(at_least_one_of("SecurityControlArn", "SecurityControlId"))]
#[non_exhaustive]
pub struct SecurityControl {
    /// `LastUpdateReason`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-securitycontrol.html#cfn-securityhub-securitycontrol-lastupdatereason)
    #[formwork(name = "LastUpdateReason", pattern = "^([^\0-\u{7f}]|[-_ a-zA-Z0-9])+$")]
    pub last_update_reason: Prop<String>,
    /// `Parameters`, required: a map, keys matching `.*\S.*`; each `ParameterConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-securitycontrol.html#cfn-securityhub-securitycontrol-parameters)
    #[formwork(name = "Parameters", required, key_pattern = r".*\S.*")]
    pub parameters: Prop<Map<ParameterConfiguration>>,
    /// `SecurityControlArn`: an ARN, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-securitycontrol.html#cfn-securityhub-securitycontrol-securitycontrolarn)
    #[formwork(name = "SecurityControlArn", pattern = r".*\S.*")]
    pub security_control_arn: Prop<AnyArn>,
    /// `SecurityControlId`: text, matching `.*\S.*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-securitycontrol.html#cfn-securityhub-securitycontrol-securitycontrolid)
    #[formwork(name = "SecurityControlId", pattern = r".*\S.*")]
    pub security_control_id: Prop<String>,
}

/// An object within `AWS::SecurityHub::SecurityControl`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParameterConfiguration {
    /// `Value`: `ParameterValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-securitycontrol-parameterconfiguration.html#cfn-securityhub-securitycontrol-parameterconfiguration-value)
    #[formwork(name = "Value")]
    pub value: Prop<ParameterValue>,
    /// `ValueType`, required: `ValueType`. Variants: `Default`, `Custom`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-securitycontrol-parameterconfiguration.html#cfn-securityhub-securitycontrol-parameterconfiguration-valuetype)
    #[formwork(name = "ValueType", required)]
    pub value_type: Prop<ValueType>,
}

/// An object within `AWS::SecurityHub::SecurityControl`.
///
/// Set exactly one of `Boolean`, `Double`, `Enum`, `EnumList`, `Integer`, `IntegerList`, `String`,
/// `StringList`.
#[derive(Property)]
#[formwork(exactly_one_of(
        "Boolean", "Double", "Enum", "EnumList", "Integer", "IntegerList", "String", "StringList",
    ))]
#[non_exhaustive]
pub struct ParameterValue {
    /// `Boolean`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-securitycontrol-parametervalue.html#cfn-securityhub-securitycontrol-parametervalue-boolean)
    #[formwork(name = "Boolean")]
    pub boolean: Prop<bool>,
    /// `Double`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-securitycontrol-parametervalue.html#cfn-securityhub-securitycontrol-parametervalue-double)
    #[formwork(name = "Double")]
    pub double: Prop<f64>,
    /// `Enum`: text, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-securitycontrol-parametervalue.html#cfn-securityhub-securitycontrol-parametervalue-enum)
    #[formwork(name = "Enum", pattern = r".*\S.*")]
    pub r#enum: Prop<String>,
    /// `EnumList`: a list; each text, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-securitycontrol-parametervalue.html#cfn-securityhub-securitycontrol-parametervalue-enumlist)
    #[formwork(name = "EnumList", items(pattern = r".*\S.*"))]
    pub enum_list: Prop<Vec<String>>,
    /// `Integer`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-securitycontrol-parametervalue.html#cfn-securityhub-securitycontrol-parametervalue-integer)
    #[formwork(name = "Integer")]
    pub integer: Prop<i64>,
    /// `IntegerList`: a list; each an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-securitycontrol-parametervalue.html#cfn-securityhub-securitycontrol-parametervalue-integerlist)
    #[formwork(name = "IntegerList")]
    pub integer_list: Prop<Vec<i64>>,
    /// `String`: text, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-securitycontrol-parametervalue.html#cfn-securityhub-securitycontrol-parametervalue-string)
    #[formwork(name = "String", pattern = r".*\S.*")]
    pub string: Prop<String>,
    /// `StringList`: a list; each text, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-securitycontrol-parametervalue.html#cfn-securityhub-securitycontrol-parametervalue-stringlist)
    #[formwork(name = "StringList", items(pattern = r".*\S.*"))]
    pub string_list: Prop<Vec<String>>,
}
