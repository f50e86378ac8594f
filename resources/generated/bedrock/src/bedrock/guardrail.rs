// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Bedrock::Guardrail` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::application_inference_profile::Tag;
pub use super::application_inference_profile::TagBuilder;

/// `AWS::Bedrock::Guardrail`.
///
/// `Ref` gives its `GuardrailArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-guardrail.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Bedrock::Guardrail", reference = kinds::BedrockGuardrailArn)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    failure_recommendations: Vec<String> = "FailureRecommendations",
    guardrail_arn: kinds::BedrockGuardrailArn = "GuardrailArn",
    guardrail_id: kinds::BedrockGuardrailId = "GuardrailId",
    status: String = "Status",
    status_reasons: Vec<String> = "StatusReasons",
    updated_at: String = "UpdatedAt",
    version: String = "Version",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::BedrockGuardrailArn = Ref,
    kinds::BedrockGuardrailId = "GuardrailId",
    accepts::BedrockGuardrailIdOrArn = "GuardrailId",
))]
#[formwork(
    tags = "Tags", identifier("GuardrailArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-southeast-6", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "mx-central-1",
    ),
    read_permissions("bedrock:GetGuardrail", "kms:Decrypt", "bedrock:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Guardrail {
    /// `AutomatedReasoningPolicyConfig`: `AutomatedReasoningPolicyConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-guardrail.html#cfn-bedrock-guardrail-automatedreasoningpolicyconfig)
    #[formwork(name = "AutomatedReasoningPolicyConfig")]
    pub automated_reasoning_policy_config: Prop<AutomatedReasoningPolicyConfig>,
    /// `BlockedInputMessaging`, required: text, 1 to 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-guardrail.html#cfn-bedrock-guardrail-blockedinputmessaging)
    #[formwork(name = "BlockedInputMessaging", required, min_length = 1, max_length = 500)]
    pub blocked_input_messaging: Prop<String>,
    /// `BlockedOutputsMessaging`, required: text, 1 to 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-guardrail.html#cfn-bedrock-guardrail-blockedoutputsmessaging)
    #[formwork(name = "BlockedOutputsMessaging", required, min_length = 1, max_length = 500)]
    pub blocked_outputs_messaging: Prop<String>,
    /// `ContentPolicyConfig`: `ContentPolicyConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-guardrail.html#cfn-bedrock-guardrail-contentpolicyconfig)
    #[formwork(name = "ContentPolicyConfig")]
    pub content_policy_config: Prop<ContentPolicyConfig>,
    /// `ContextualGroundingPolicyConfig`: `ContextualGroundingPolicyConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-guardrail.html#cfn-bedrock-guardrail-contextualgroundingpolicyconfig)
    #[formwork(name = "ContextualGroundingPolicyConfig")]
    pub contextual_grounding_policy_config: Prop<ContextualGroundingPolicyConfig>,
    /// `CrossRegionConfig`: `GuardrailCrossRegionConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-guardrail.html#cfn-bedrock-guardrail-crossregionconfig)
    #[formwork(name = "CrossRegionConfig")]
    pub cross_region_config: Prop<GuardrailCrossRegionConfig>,
    /// `Description`: text, 1 to 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-guardrail.html#cfn-bedrock-guardrail-description)
    #[formwork(name = "Description", min_length = 1, max_length = 200)]
    pub description: Prop<String>,
    /// `KmsKeyArn`: `KeyArn`, 1 to 2048 characters, matching `^arn:aws(-[^:]+)?:kms:[a-zA-Z0-9-]*:[0-9]{12}:key/[a-zA-Z0-9-]{36}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-guardrail.html#cfn-bedrock-guardrail-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn", min_length = 1, max_length = 2048,
        pattern = "^arn:aws(-[^:]+)?:kms:[a-zA-Z0-9-]*:[0-9]{12}:key/[a-zA-Z0-9-]{36}$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `Name`, required: text, 1 to 50 characters, matching `^[0-9a-zA-Z-_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-guardrail.html#cfn-bedrock-guardrail-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 50, pattern = "^[0-9a-zA-Z-_]+$")]
    pub name: Prop<String>,
    /// `SensitiveInformationPolicyConfig`: `SensitiveInformationPolicyConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-guardrail.html#cfn-bedrock-guardrail-sensitiveinformationpolicyconfig)
    #[formwork(name = "SensitiveInformationPolicyConfig")]
    pub sensitive_information_policy_config: Prop<SensitiveInformationPolicyConfig>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-guardrail.html#cfn-bedrock-guardrail-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `TopicPolicyConfig`: `TopicPolicyConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-guardrail.html#cfn-bedrock-guardrail-topicpolicyconfig)
    #[formwork(name = "TopicPolicyConfig")]
    pub topic_policy_config: Prop<TopicPolicyConfig>,
    /// `WordPolicyConfig`: `WordPolicyConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-guardrail.html#cfn-bedrock-guardrail-wordpolicyconfig)
    #[formwork(name = "WordPolicyConfig")]
    pub word_policy_config: Prop<WordPolicyConfig>,
}

/// An object within `AWS::Bedrock::Guardrail`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutomatedReasoningPolicyConfig {
    /// `ConfidenceThreshold`: a number, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-automatedreasoningpolicyconfig.html#cfn-bedrock-guardrail-automatedreasoningpolicyconfig-confidencethreshold)
    #[formwork(name = "ConfidenceThreshold", min = 0, max = 1)]
    pub confidence_threshold: Prop<f64>,
    /// `Policies`, required: a list without repeats, 1 to 2 items; each `BedrockAutomatedReasoningPolicyArn`, 15 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-automatedreasoningpolicyconfig.html#cfn-bedrock-guardrail-automatedreasoningpolicyconfig-policies)
    #[formwork(
        name = "Policies", required, min_items = 1, max_items = 2, unique_items,
        items(min_length = 15, max_length = 2048, pattern = r"^arn:aws(-[^:]+)?:bedrock:[a-z0-9-]{1,20}:[0-9]{12}:automated-reasoning-policy\/[a-z0-9]{12}(:([1-9][0-9]{0,11}))?$"),
    )]
    pub policies: Prop<Vec<accepts::BedrockAutomatedReasoningPolicyArn>>,
}

/// The listed values of some text within `AWS::Bedrock::Guardrail`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContentFilterAction {
    /// `BLOCK`
    #[formwork(name = "BLOCK")]
    Block,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// An object within `AWS::Bedrock::Guardrail`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContentFilterConfig {
    /// `InputAction`: `ContentFilterAction`. Variants: `Block`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-contentfilterconfig.html#cfn-bedrock-guardrail-contentfilterconfig-inputaction)
    #[formwork(name = "InputAction")]
    pub input_action: Prop<ContentFilterAction>,
    /// `InputEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-contentfilterconfig.html#cfn-bedrock-guardrail-contentfilterconfig-inputenabled)
    #[formwork(name = "InputEnabled")]
    pub input_enabled: Prop<bool>,
    /// `InputModalities`: a list, 1 to 2 items; each `Modality`. Variants: `Text`, `Image`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-contentfilterconfig.html#cfn-bedrock-guardrail-contentfilterconfig-inputmodalities)
    #[formwork(name = "InputModalities", min_items = 1, max_items = 2)]
    pub input_modalities: Prop<Vec<Modality>>,
    /// `InputStrength`, required: `FilterStrength`. Variants: `None`, `Low`, `Medium`, `High`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-contentfilterconfig.html#cfn-bedrock-guardrail-contentfilterconfig-inputstrength)
    #[formwork(name = "InputStrength", required)]
    pub input_strength: Prop<FilterStrength>,
    /// `OutputAction`: `ContentFilterAction`. Variants: `Block`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-contentfilterconfig.html#cfn-bedrock-guardrail-contentfilterconfig-outputaction)
    #[formwork(name = "OutputAction")]
    pub output_action: Prop<ContentFilterAction>,
    /// `OutputEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-contentfilterconfig.html#cfn-bedrock-guardrail-contentfilterconfig-outputenabled)
    #[formwork(name = "OutputEnabled")]
    pub output_enabled: Prop<bool>,
    /// `OutputModalities`: a list, 1 to 2 items; each `Modality`. Variants: `Text`, `Image`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-contentfilterconfig.html#cfn-bedrock-guardrail-contentfilterconfig-outputmodalities)
    #[formwork(name = "OutputModalities", min_items = 1, max_items = 2)]
    pub output_modalities: Prop<Vec<Modality>>,
    /// `OutputStrength`, required: `FilterStrength`. Variants: `None`, `Low`, `Medium`, `High`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-contentfilterconfig.html#cfn-bedrock-guardrail-contentfilterconfig-outputstrength)
    #[formwork(name = "OutputStrength", required)]
    pub output_strength: Prop<FilterStrength>,
    /// `Type`, required: `ContentFilterType`. Variants: `Sexual`, `Violence`, `Hate`, `Insults`, `Misconduct`, `PromptAttack`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-contentfilterconfig.html#cfn-bedrock-guardrail-contentfilterconfig-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ContentFilterType>,
}

/// The listed values of some text within `AWS::Bedrock::Guardrail`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContentFilterType {
    /// `SEXUAL`
    #[formwork(name = "SEXUAL")]
    Sexual,
    /// `VIOLENCE`
    #[formwork(name = "VIOLENCE")]
    Violence,
    /// `HATE`
    #[formwork(name = "HATE")]
    Hate,
    /// `INSULTS`
    #[formwork(name = "INSULTS")]
    Insults,
    /// `MISCONDUCT`
    #[formwork(name = "MISCONDUCT")]
    Misconduct,
    /// `PROMPT_ATTACK`
    #[formwork(name = "PROMPT_ATTACK")]
    PromptAttack,
}

/// An object within `AWS::Bedrock::Guardrail`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContentFiltersTierConfig {
    /// `TierName`, required: `ContentFiltersTierName`. Variants: `Classic`, `Standard`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-contentfilterstierconfig.html#cfn-bedrock-guardrail-contentfilterstierconfig-tiername)
    #[formwork(name = "TierName", required)]
    pub tier_name: Prop<ContentFiltersTierName>,
}

/// The listed values of some text within `AWS::Bedrock::Guardrail`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContentFiltersTierName {
    /// `CLASSIC`
    #[formwork(name = "CLASSIC")]
    Classic,
    /// `STANDARD`
    #[formwork(name = "STANDARD")]
    Standard,
}

/// An object within `AWS::Bedrock::Guardrail`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContentPolicyConfig {
    /// `ContentFiltersTierConfig`: `ContentFiltersTierConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-contentpolicyconfig.html#cfn-bedrock-guardrail-contentpolicyconfig-contentfilterstierconfig)
    #[formwork(name = "ContentFiltersTierConfig")]
    pub content_filters_tier_config: Prop<ContentFiltersTierConfig>,
    /// `FiltersConfig`, required: a list, 1 to 6 items; each `ContentFilterConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-contentpolicyconfig.html#cfn-bedrock-guardrail-contentpolicyconfig-filtersconfig)
    #[formwork(name = "FiltersConfig", required, min_items = 1, max_items = 6)]
    pub filters_config: Prop<Vec<ContentFilterConfig>>,
}

/// The listed values of some text within `AWS::Bedrock::Guardrail`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContextualGroundingAction {
    /// `BLOCK`
    #[formwork(name = "BLOCK")]
    Block,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// An object within `AWS::Bedrock::Guardrail`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContextualGroundingFilterConfig {
    /// `Action`: `ContextualGroundingAction`. Variants: `Block`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-contextualgroundingfilterconfig.html#cfn-bedrock-guardrail-contextualgroundingfilterconfig-action)
    #[formwork(name = "Action")]
    pub action: Prop<ContextualGroundingAction>,
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-contextualgroundingfilterconfig.html#cfn-bedrock-guardrail-contextualgroundingfilterconfig-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `Threshold`, required: a number, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-contextualgroundingfilterconfig.html#cfn-bedrock-guardrail-contextualgroundingfilterconfig-threshold)
    #[formwork(name = "Threshold", required, min = 0)]
    pub threshold: Prop<f64>,
    /// `Type`, required: `ContextualGroundingFilterType`. Variants: `Grounding`, `Relevance`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-contextualgroundingfilterconfig.html#cfn-bedrock-guardrail-contextualgroundingfilterconfig-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ContextualGroundingFilterType>,
}

/// The listed values of some text within `AWS::Bedrock::Guardrail`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContextualGroundingFilterType {
    /// `GROUNDING`
    #[formwork(name = "GROUNDING")]
    Grounding,
    /// `RELEVANCE`
    #[formwork(name = "RELEVANCE")]
    Relevance,
}

/// An object within `AWS::Bedrock::Guardrail`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContextualGroundingPolicyConfig {
    /// `FiltersConfig`, required: a list, at least 1 item; each `ContextualGroundingFilterConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-contextualgroundingpolicyconfig.html#cfn-bedrock-guardrail-contextualgroundingpolicyconfig-filtersconfig)
    #[formwork(name = "FiltersConfig", required, min_items = 1)]
    pub filters_config: Prop<Vec<ContextualGroundingFilterConfig>>,
}

/// The listed values of some text within `AWS::Bedrock::Guardrail`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FilterStrength {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `LOW`
    #[formwork(name = "LOW")]
    Low,
    /// `MEDIUM`
    #[formwork(name = "MEDIUM")]
    Medium,
    /// `HIGH`
    #[formwork(name = "HIGH")]
    High,
}

/// An object within `AWS::Bedrock::Guardrail`.
#[derive(Property)]
#[non_exhaustive]
pub struct GuardrailCrossRegionConfig {
    /// `GuardrailProfileArn`, required: an ARN, 15 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-guardrailcrossregionconfig.html#cfn-bedrock-guardrail-guardrailcrossregionconfig-guardrailprofilearn)
    #[formwork(
        name = "GuardrailProfileArn", required, min_length = 15, max_length = 2048,
        pattern = "^arn:aws(-[^:]+)?:bedrock:[a-z0-9-]{1,20}:[0-9]{12}:guardrail-profile/[a-z0-9-]+[.]{1}guardrail[.]{1}v[0-9:]+$",
    )]
    pub guardrail_profile_arn: Prop<AnyArn>,
}

/// An object within `AWS::Bedrock::Guardrail`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManagedWordsConfig {
    /// `InputAction`: `WordAction`. Variants: `Block`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-managedwordsconfig.html#cfn-bedrock-guardrail-managedwordsconfig-inputaction)
    #[formwork(name = "InputAction")]
    pub input_action: Prop<WordAction>,
    /// `InputEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-managedwordsconfig.html#cfn-bedrock-guardrail-managedwordsconfig-inputenabled)
    #[formwork(name = "InputEnabled")]
    pub input_enabled: Prop<bool>,
    /// `OutputAction`: `WordAction`. Variants: `Block`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-managedwordsconfig.html#cfn-bedrock-guardrail-managedwordsconfig-outputaction)
    #[formwork(name = "OutputAction")]
    pub output_action: Prop<WordAction>,
    /// `OutputEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-managedwordsconfig.html#cfn-bedrock-guardrail-managedwordsconfig-outputenabled)
    #[formwork(name = "OutputEnabled")]
    pub output_enabled: Prop<bool>,
    /// `Type`, required: `ManagedWordsType`. Variants: `Profanity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-managedwordsconfig.html#cfn-bedrock-guardrail-managedwordsconfig-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ManagedWordsType>,
}

/// The listed values of some text within `AWS::Bedrock::Guardrail`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ManagedWordsType {
    /// `PROFANITY`
    #[formwork(name = "PROFANITY")]
    Profanity,
}

/// The listed values of some text within `AWS::Bedrock::Guardrail`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Modality {
    /// `TEXT`
    #[formwork(name = "TEXT")]
    Text,
    /// `IMAGE`
    #[formwork(name = "IMAGE")]
    Image,
}

/// An object within `AWS::Bedrock::Guardrail`.
#[derive(Property)]
#[non_exhaustive]
pub struct PiiEntityConfig {
    /// `Action`, required: `SensitiveInformationAction`. Variants: `Block`, `Anonymize`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-piientityconfig.html#cfn-bedrock-guardrail-piientityconfig-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<SensitiveInformationAction>,
    /// `InputAction`: `SensitiveInformationAction`. Variants: `Block`, `Anonymize`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-piientityconfig.html#cfn-bedrock-guardrail-piientityconfig-inputaction)
    #[formwork(name = "InputAction")]
    pub input_action: Prop<SensitiveInformationAction>,
    /// `InputEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-piientityconfig.html#cfn-bedrock-guardrail-piientityconfig-inputenabled)
    #[formwork(name = "InputEnabled")]
    pub input_enabled: Prop<bool>,
    /// `OutputAction`: `SensitiveInformationAction`. Variants: `Block`, `Anonymize`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-piientityconfig.html#cfn-bedrock-guardrail-piientityconfig-outputaction)
    #[formwork(name = "OutputAction")]
    pub output_action: Prop<SensitiveInformationAction>,
    /// `OutputEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-piientityconfig.html#cfn-bedrock-guardrail-piientityconfig-outputenabled)
    #[formwork(name = "OutputEnabled")]
    pub output_enabled: Prop<bool>,
    /// `Type`, required: `PiiEntityType`. Variants: `Address`, `Age`, `AwsAccessKey`, `AwsSecretKey`, `CaHealthNumber`, `CaSocialInsuranceNumber`, `CreditDebitCardCvv`, `CreditDebitCardExpiry`, `CreditDebitCardNumber`, `DriverId`, `Email`, `InternationalBankAccountNumber` and 19 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-piientityconfig.html#cfn-bedrock-guardrail-piientityconfig-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<PiiEntityType>,
}

/// The listed values of some text within `AWS::Bedrock::Guardrail`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PiiEntityType {
    /// `ADDRESS`
    #[formwork(name = "ADDRESS")]
    Address,
    /// `AGE`
    #[formwork(name = "AGE")]
    Age,
    /// `AWS_ACCESS_KEY`
    #[formwork(name = "AWS_ACCESS_KEY")]
    AwsAccessKey,
    /// `AWS_SECRET_KEY`
    #[formwork(name = "AWS_SECRET_KEY")]
    AwsSecretKey,
    /// `CA_HEALTH_NUMBER`
    #[formwork(name = "CA_HEALTH_NUMBER")]
    CaHealthNumber,
    /// `CA_SOCIAL_INSURANCE_NUMBER`
    #[formwork(name = "CA_SOCIAL_INSURANCE_NUMBER")]
    CaSocialInsuranceNumber,
    /// `CREDIT_DEBIT_CARD_CVV`
    #[formwork(name = "CREDIT_DEBIT_CARD_CVV")]
    CreditDebitCardCvv,
    /// `CREDIT_DEBIT_CARD_EXPIRY`
    #[formwork(name = "CREDIT_DEBIT_CARD_EXPIRY")]
    CreditDebitCardExpiry,
    /// `CREDIT_DEBIT_CARD_NUMBER`
    #[formwork(name = "CREDIT_DEBIT_CARD_NUMBER")]
    CreditDebitCardNumber,
    /// `DRIVER_ID`
    #[formwork(name = "DRIVER_ID")]
    DriverId,
    /// `EMAIL`
    #[formwork(name = "EMAIL")]
    Email,
    /// `INTERNATIONAL_BANK_ACCOUNT_NUMBER`
    #[formwork(name = "INTERNATIONAL_BANK_ACCOUNT_NUMBER")]
    InternationalBankAccountNumber,
    /// `IP_ADDRESS`
    #[formwork(name = "IP_ADDRESS")]
    IpAddress,
    /// `LICENSE_PLATE`
    #[formwork(name = "LICENSE_PLATE")]
    LicensePlate,
    /// `MAC_ADDRESS`
    #[formwork(name = "MAC_ADDRESS")]
    MacAddress,
    /// `NAME`
    #[formwork(name = "NAME")]
    Name,
    /// `PASSWORD`
    #[formwork(name = "PASSWORD")]
    Password,
    /// `PHONE`
    #[formwork(name = "PHONE")]
    Phone,
    /// `PIN`
    #[formwork(name = "PIN")]
    Pin,
    /// `SWIFT_CODE`
    #[formwork(name = "SWIFT_CODE")]
    SwiftCode,
    /// `UK_NATIONAL_HEALTH_SERVICE_NUMBER`
    #[formwork(name = "UK_NATIONAL_HEALTH_SERVICE_NUMBER")]
    UkNationalHealthServiceNumber,
    /// `UK_NATIONAL_INSURANCE_NUMBER`
    #[formwork(name = "UK_NATIONAL_INSURANCE_NUMBER")]
    UkNationalInsuranceNumber,
    /// `UK_UNIQUE_TAXPAYER_REFERENCE_NUMBER`
    #[formwork(name = "UK_UNIQUE_TAXPAYER_REFERENCE_NUMBER")]
    UkUniqueTaxpayerReferenceNumber,
    /// `URL`
    #[formwork(name = "URL")]
    Url,
    /// `USERNAME`
    #[formwork(name = "USERNAME")]
    Username,
    /// `US_BANK_ACCOUNT_NUMBER`
    #[formwork(name = "US_BANK_ACCOUNT_NUMBER")]
    UsBankAccountNumber,
    /// `US_BANK_ROUTING_NUMBER`
    #[formwork(name = "US_BANK_ROUTING_NUMBER")]
    UsBankRoutingNumber,
    /// `US_INDIVIDUAL_TAX_IDENTIFICATION_NUMBER`
    #[formwork(name = "US_INDIVIDUAL_TAX_IDENTIFICATION_NUMBER")]
    UsIndividualTaxIdentificationNumber,
    /// `US_PASSPORT_NUMBER`
    #[formwork(name = "US_PASSPORT_NUMBER")]
    UsPassportNumber,
    /// `US_SOCIAL_SECURITY_NUMBER`
    #[formwork(name = "US_SOCIAL_SECURITY_NUMBER")]
    UsSocialSecurityNumber,
    /// `VEHICLE_IDENTIFICATION_NUMBER`
    #[formwork(name = "VEHICLE_IDENTIFICATION_NUMBER")]
    VehicleIdentificationNumber,
}

/// An object within `AWS::Bedrock::Guardrail`.
#[derive(Property)]
#[non_exhaustive]
pub struct RegexConfig {
    /// `Action`, required: `SensitiveInformationAction`. Variants: `Block`, `Anonymize`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-regexconfig.html#cfn-bedrock-guardrail-regexconfig-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<SensitiveInformationAction>,
    /// `Description`: text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-regexconfig.html#cfn-bedrock-guardrail-regexconfig-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1000)]
    pub description: Prop<String>,
    /// `InputAction`: `SensitiveInformationAction`. Variants: `Block`, `Anonymize`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-regexconfig.html#cfn-bedrock-guardrail-regexconfig-inputaction)
    #[formwork(name = "InputAction")]
    pub input_action: Prop<SensitiveInformationAction>,
    /// `InputEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-regexconfig.html#cfn-bedrock-guardrail-regexconfig-inputenabled)
    #[formwork(name = "InputEnabled")]
    pub input_enabled: Prop<bool>,
    /// `Name`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-regexconfig.html#cfn-bedrock-guardrail-regexconfig-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 100)]
    pub name: Prop<String>,
    /// `OutputAction`: `SensitiveInformationAction`. Variants: `Block`, `Anonymize`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-regexconfig.html#cfn-bedrock-guardrail-regexconfig-outputaction)
    #[formwork(name = "OutputAction")]
    pub output_action: Prop<SensitiveInformationAction>,
    /// `OutputEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-regexconfig.html#cfn-bedrock-guardrail-regexconfig-outputenabled)
    #[formwork(name = "OutputEnabled")]
    pub output_enabled: Prop<bool>,
    /// `Pattern`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-regexconfig.html#cfn-bedrock-guardrail-regexconfig-pattern)
    #[formwork(name = "Pattern", required, min_length = 1)]
    pub pattern: Prop<String>,
}

/// The listed values of some text within `AWS::Bedrock::Guardrail`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SensitiveInformationAction {
    /// `BLOCK`
    #[formwork(name = "BLOCK")]
    Block,
    /// `ANONYMIZE`
    #[formwork(name = "ANONYMIZE")]
    Anonymize,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// An object within `AWS::Bedrock::Guardrail`.
#[derive(Property)]
#[non_exhaustive]
pub struct SensitiveInformationPolicyConfig {
    /// `PiiEntitiesConfig`: a list without repeats, at least 1 item; each `PiiEntityConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-sensitiveinformationpolicyconfig.html#cfn-bedrock-guardrail-sensitiveinformationpolicyconfig-piientitiesconfig)
    #[formwork(name = "PiiEntitiesConfig", min_items = 1, unique_items)]
    pub pii_entities_config: Prop<Vec<PiiEntityConfig>>,
    /// `RegexesConfig`: a list, 1 to 30 items; each `RegexConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-sensitiveinformationpolicyconfig.html#cfn-bedrock-guardrail-sensitiveinformationpolicyconfig-regexesconfig)
    #[formwork(name = "RegexesConfig", min_items = 1, max_items = 30)]
    pub regexes_config: Prop<Vec<RegexConfig>>,
}

/// The listed values of some text within `AWS::Bedrock::Guardrail`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TopicAction {
    /// `BLOCK`
    #[formwork(name = "BLOCK")]
    Block,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// An object within `AWS::Bedrock::Guardrail`.
#[derive(Property)]
#[non_exhaustive]
pub struct TopicConfig {
    /// `Definition`, required: text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-topicconfig.html#cfn-bedrock-guardrail-topicconfig-definition)
    #[formwork(name = "Definition", required, min_length = 1, max_length = 1000)]
    pub definition: Prop<String>,
    /// `Examples`: a list, at most 5 items; each text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-topicconfig.html#cfn-bedrock-guardrail-topicconfig-examples)
    #[formwork(name = "Examples", max_items = 5, items(min_length = 1, max_length = 100))]
    pub examples: Prop<Vec<String>>,
    /// `InputAction`: `TopicAction`. Variants: `Block`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-topicconfig.html#cfn-bedrock-guardrail-topicconfig-inputaction)
    #[formwork(name = "InputAction")]
    pub input_action: Prop<TopicAction>,
    /// `InputEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-topicconfig.html#cfn-bedrock-guardrail-topicconfig-inputenabled)
    #[formwork(name = "InputEnabled")]
    pub input_enabled: Prop<bool>,
    /// `Name`, required: text, 1 to 100 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-topicconfig.html#cfn-bedrock-guardrail-topicconfig-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 100, pattern = "^[0-9a-zA-Z-_ !?.]+$")]
    pub name: Prop<String>,
    /// `OutputAction`: `TopicAction`. Variants: `Block`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-topicconfig.html#cfn-bedrock-guardrail-topicconfig-outputaction)
    #[formwork(name = "OutputAction")]
    pub output_action: Prop<TopicAction>,
    /// `OutputEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-topicconfig.html#cfn-bedrock-guardrail-topicconfig-outputenabled)
    #[formwork(name = "OutputEnabled")]
    pub output_enabled: Prop<bool>,
    /// `Type`, required: `TopicType`. Variants: `Deny`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-topicconfig.html#cfn-bedrock-guardrail-topicconfig-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<TopicType>,
}

/// An object within `AWS::Bedrock::Guardrail`.
#[derive(Property)]
#[non_exhaustive]
pub struct TopicPolicyConfig {
    /// `TopicsConfig`, required: a list, 1 to 30 items; each `TopicConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-topicpolicyconfig.html#cfn-bedrock-guardrail-topicpolicyconfig-topicsconfig)
    #[formwork(name = "TopicsConfig", required, min_items = 1, max_items = 30)]
    pub topics_config: Prop<Vec<TopicConfig>>,
    /// `TopicsTierConfig`: `TopicsTierConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-topicpolicyconfig.html#cfn-bedrock-guardrail-topicpolicyconfig-topicstierconfig)
    #[formwork(name = "TopicsTierConfig")]
    pub topics_tier_config: Prop<TopicsTierConfig>,
}

/// The listed values of some text within `AWS::Bedrock::Guardrail`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TopicType {
    /// `DENY`
    #[formwork(name = "DENY")]
    Deny,
}

/// An object within `AWS::Bedrock::Guardrail`.
#[derive(Property)]
#[non_exhaustive]
pub struct TopicsTierConfig {
    /// `TierName`, required: `TopicsTierName`. Variants: `Classic`, `Standard`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-topicstierconfig.html#cfn-bedrock-guardrail-topicstierconfig-tiername)
    #[formwork(name = "TierName", required)]
    pub tier_name: Prop<TopicsTierName>,
}

/// The listed values of some text within `AWS::Bedrock::Guardrail`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TopicsTierName {
    /// `CLASSIC`
    #[formwork(name = "CLASSIC")]
    Classic,
    /// `STANDARD`
    #[formwork(name = "STANDARD")]
    Standard,
}

/// The listed values of some text within `AWS::Bedrock::Guardrail`.
#[derive(Enum)]
#[non_exhaustive]
pub enum WordAction {
    /// `BLOCK`
    #[formwork(name = "BLOCK")]
    Block,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// An object within `AWS::Bedrock::Guardrail`.
#[derive(Property)]
#[non_exhaustive]
pub struct WordConfig {
    /// `InputAction`: `WordAction`. Variants: `Block`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-wordconfig.html#cfn-bedrock-guardrail-wordconfig-inputaction)
    #[formwork(name = "InputAction")]
    pub input_action: Prop<WordAction>,
    /// `InputEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-wordconfig.html#cfn-bedrock-guardrail-wordconfig-inputenabled)
    #[formwork(name = "InputEnabled")]
    pub input_enabled: Prop<bool>,
    /// `OutputAction`: `WordAction`. Variants: `Block`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-wordconfig.html#cfn-bedrock-guardrail-wordconfig-outputaction)
    #[formwork(name = "OutputAction")]
    pub output_action: Prop<WordAction>,
    /// `OutputEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-wordconfig.html#cfn-bedrock-guardrail-wordconfig-outputenabled)
    #[formwork(name = "OutputEnabled")]
    pub output_enabled: Prop<bool>,
    /// `Text`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-wordconfig.html#cfn-bedrock-guardrail-wordconfig-text)
    #[formwork(name = "Text", required, min_length = 1)]
    pub text: Prop<String>,
}

/// An object within `AWS::Bedrock::Guardrail`.
#[derive(Property)]
#[non_exhaustive]
pub struct WordPolicyConfig {
    /// `ManagedWordListsConfig`: a list; each `ManagedWordsConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-wordpolicyconfig.html#cfn-bedrock-guardrail-wordpolicyconfig-managedwordlistsconfig)
    #[formwork(name = "ManagedWordListsConfig")]
    pub managed_word_lists_config: Prop<Vec<ManagedWordsConfig>>,
    /// `WordsConfig`: a list, 1 to 10000 items; each `WordConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-guardrail-wordpolicyconfig.html#cfn-bedrock-guardrail-wordpolicyconfig-wordsconfig)
    #[formwork(name = "WordsConfig", min_items = 1, max_items = 10000)]
    pub words_config: Prop<Vec<WordConfig>>,
}
