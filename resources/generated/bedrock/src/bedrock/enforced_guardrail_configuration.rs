// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Bedrock::EnforcedGuardrailConfiguration` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::Bedrock::EnforcedGuardrailConfiguration`.
///
/// `Ref` gives its `ConfigId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-enforcedguardrailconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Bedrock::EnforcedGuardrailConfiguration")]
#[formwork(attributes(
    config_id: String = "ConfigId",
    created_at: String = "CreatedAt",
    created_by: String = "CreatedBy",
    guardrail_arn: String = "GuardrailArn",
    guardrail_id: String = "GuardrailId",
    owner: String = "Owner",
    updated_at: String = "UpdatedAt",
    updated_by: String = "UpdatedBy",
))]
#[formwork(
    identifier("ConfigId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-southeast-6", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "me-central-1", "mx-central-1",
    ),
    read_permissions("bedrock:ListEnforcedGuardrailsConfiguration"),
)]
#[non_exhaustive]
pub struct EnforcedGuardrailConfiguration {
    /// `GuardrailIdentifier`, required: `BedrockGuardrailId` or `BedrockGuardrailArn`, at most 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-enforcedguardrailconfiguration.html#cfn-bedrock-enforcedguardrailconfiguration-guardrailidentifier)
    #[formwork(
        name = "GuardrailIdentifier", required, max_length = 2048,
        pattern = "^(([a-z0-9]+)|(arn:aws(-[^:]+)?:bedrock:[a-z0-9-]{1,20}:[0-9]{12}:guardrail/[a-z0-9]+))$",
    )]
    pub guardrail_identifier: Prop<accepts::BedrockGuardrailIdOrArn>,
    /// `GuardrailVersion`, required: text, matching `^[1-9][0-9]{0,7}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-enforcedguardrailconfiguration.html#cfn-bedrock-enforcedguardrailconfiguration-guardrailversion)
    #[formwork(name = "GuardrailVersion", required, pattern = "^[1-9][0-9]{0,7}$")]
    pub guardrail_version: Prop<String>,
    /// `ModelEnforcement`: `ModelEnforcement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-enforcedguardrailconfiguration.html#cfn-bedrock-enforcedguardrailconfiguration-modelenforcement)
    #[formwork(name = "ModelEnforcement")]
    pub model_enforcement: Prop<ModelEnforcement>,
    /// `SelectiveContentGuarding`: `SelectiveContentGuarding`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-enforcedguardrailconfiguration.html#cfn-bedrock-enforcedguardrailconfiguration-selectivecontentguarding)
    #[formwork(name = "SelectiveContentGuarding")]
    pub selective_content_guarding: Prop<SelectiveContentGuarding>,
}

/// The listed values of some text within `AWS::Bedrock::EnforcedGuardrailConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Messages {
    /// `SELECTIVE`
    #[formwork(name = "SELECTIVE")]
    Selective,
    /// `COMPREHENSIVE`
    #[formwork(name = "COMPREHENSIVE")]
    Comprehensive,
}

/// An object within `AWS::Bedrock::EnforcedGuardrailConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModelEnforcement {
    /// `ExcludedModels`, required: a list; each text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-enforcedguardrailconfiguration-modelenforcement.html#cfn-bedrock-enforcedguardrailconfiguration-modelenforcement-excludedmodels)
    #[formwork(
        name = "ExcludedModels", required,
        items(pattern = "^([a-z0-9-]{1,63}[.]{1}[a-z0-9-]{1,63})([:][a-z0-9-]{1,63}){0,2}(/[a-z0-9]{12}){0,1}$"),
    )]
    pub excluded_models: Prop<Vec<String>>,
    /// `IncludedModels`, required: a list, at least 1 item; each text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-enforcedguardrailconfiguration-modelenforcement.html#cfn-bedrock-enforcedguardrailconfiguration-modelenforcement-includedmodels)
    #[formwork(
        name = "IncludedModels", required, min_items = 1,
        items(pattern = "^(ALL|([a-z0-9-]{1,63}[.]{1}[a-z0-9-]{1,63})([:][a-z0-9-]{1,63}){0,2}(/[a-z0-9]{12}){0,1})$"),
    )]
    pub included_models: Prop<Vec<String>>,
}

/// An object within `AWS::Bedrock::EnforcedGuardrailConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct SelectiveContentGuarding {
    /// `Messages`: `Messages`. Variants: `Selective`, `Comprehensive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-enforcedguardrailconfiguration-selectivecontentguarding.html#cfn-bedrock-enforcedguardrailconfiguration-selectivecontentguarding-messages)
    #[formwork(name = "Messages")]
    pub messages: Prop<Messages>,
    /// `System`: `System`. Variants: `Selective`, `Comprehensive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-enforcedguardrailconfiguration-selectivecontentguarding.html#cfn-bedrock-enforcedguardrailconfiguration-selectivecontentguarding-system)
    #[formwork(name = "System")]
    pub system: Prop<System>,
}

/// The listed values of some text within `AWS::Bedrock::EnforcedGuardrailConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum System {
    /// `SELECTIVE`
    #[formwork(name = "SELECTIVE")]
    Selective,
    /// `COMPREHENSIVE`
    #[formwork(name = "COMPREHENSIVE")]
    Comprehensive,
}
