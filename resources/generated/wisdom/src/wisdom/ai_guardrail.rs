// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Wisdom::AIGuardrail` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::Wisdom::AIGuardrail`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiguardrail.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Wisdom::AIGuardrail")]
#[formwork(attributes(
    ai_guardrail_arn: kinds::OtherArn = "AIGuardrailArn",
    ai_guardrail_id: kinds::WisdomAiGuardrailId = "AIGuardrailId",
    assistant_arn: String = "AssistantArn",
    modified_time_seconds: f64 = "ModifiedTimeSeconds",
))]
#[formwork(stands_for(
    AnyArn = "AIGuardrailArn",
    kinds::WisdomAiGuardrailId = "AIGuardrailId",
    accepts::WisdomAiGuardrailIdOrSimilar = "AIGuardrailId",
))]
#[formwork(
    tags = "Tags", identifier("AIGuardrailId", "AssistantId"),
    create_only("AssistantId", "Name", "Tags"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("wisdom:GetAIGuardrail"),
)]
#[non_exhaustive]
pub struct AiGuardrail {
    /// `AssistantId`, required: `WisdomAssistantId` or `WisdomAssistantArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiguardrail.html#cfn-wisdom-aiguardrail-assistantid)
    #[formwork(
        name = "AssistantId", required,
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$|^arn:[a-z-]*?:wisdom:[a-z0-9-]*?:[0-9]{12}:[a-z-]*?/[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}(?:/[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}){0,2}$",
    )]
    pub assistant_id: Prop<accepts::WisdomAssistantIdOrArn>,
    /// `BlockedInputMessaging`, required: text, 1 to 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiguardrail.html#cfn-wisdom-aiguardrail-blockedinputmessaging)
    #[formwork(name = "BlockedInputMessaging", required, min_length = 1, max_length = 500)]
    pub blocked_input_messaging: Prop<String>,
    /// `BlockedOutputsMessaging`, required: text, 1 to 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiguardrail.html#cfn-wisdom-aiguardrail-blockedoutputsmessaging)
    #[formwork(name = "BlockedOutputsMessaging", required, min_length = 1, max_length = 500)]
    pub blocked_outputs_messaging: Prop<String>,
    /// `ContentPolicyConfig`: `AiGuardrailContentPolicyConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiguardrail.html#cfn-wisdom-aiguardrail-contentpolicyconfig)
    #[formwork(name = "ContentPolicyConfig")]
    pub content_policy_config: Prop<AiGuardrailContentPolicyConfig>,
    /// `ContextualGroundingPolicyConfig`: `AiGuardrailContextualGroundingPolicyConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiguardrail.html#cfn-wisdom-aiguardrail-contextualgroundingpolicyconfig)
    #[formwork(name = "ContextualGroundingPolicyConfig")]
    pub contextual_grounding_policy_config: Prop<AiGuardrailContextualGroundingPolicyConfig>,
    /// `Description`: text, 1 to 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiguardrail.html#cfn-wisdom-aiguardrail-description)
    #[formwork(name = "Description", min_length = 1, max_length = 200)]
    pub description: Prop<String>,
    /// `Name`: text, 1 to 255 characters, matching `^[a-zA-Z0-9\s_.,-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiguardrail.html#cfn-wisdom-aiguardrail-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255, pattern = r"^[a-zA-Z0-9\s_.,-]+")]
    pub name: Prop<String>,
    /// `SensitiveInformationPolicyConfig`: `AiGuardrailSensitiveInformationPolicyConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiguardrail.html#cfn-wisdom-aiguardrail-sensitiveinformationpolicyconfig)
    #[formwork(name = "SensitiveInformationPolicyConfig")]
    pub sensitive_information_policy_config: Prop<AiGuardrailSensitiveInformationPolicyConfig>,
    /// `Tags`: a map, keys matching `^(?!aws:)[a-zA-Z+-=._:/]+$`; each text, 1 to 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiguardrail.html#cfn-wisdom-aiguardrail-tags)
    #[formwork(
        name = "Tags", key_pattern = "^(?!aws:)[a-zA-Z+-=._:/]+$",
        items(min_length = 1, max_length = 256),
    )]
    pub tags: Prop<Map<String>>,
    /// `TopicPolicyConfig`: `AiGuardrailTopicPolicyConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiguardrail.html#cfn-wisdom-aiguardrail-topicpolicyconfig)
    #[formwork(name = "TopicPolicyConfig")]
    pub topic_policy_config: Prop<AiGuardrailTopicPolicyConfig>,
    /// `WordPolicyConfig`: `AiGuardrailWordPolicyConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-aiguardrail.html#cfn-wisdom-aiguardrail-wordpolicyconfig)
    #[formwork(name = "WordPolicyConfig")]
    pub word_policy_config: Prop<AiGuardrailWordPolicyConfig>,
}

/// An object within `AWS::Wisdom::AIGuardrail`.
#[derive(Property)]
#[non_exhaustive]
pub struct AiGuardrailContentPolicyConfig {
    /// `FiltersConfig`, required: a list, 1 to 6 items; each `GuardrailContentFilterConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiguardrail-aiguardrailcontentpolicyconfig.html#cfn-wisdom-aiguardrail-aiguardrailcontentpolicyconfig-filtersconfig)
    #[formwork(name = "FiltersConfig", required, min_items = 1, max_items = 6)]
    pub filters_config: Prop<Vec<GuardrailContentFilterConfig>>,
}

/// An object within `AWS::Wisdom::AIGuardrail`.
#[derive(Property)]
#[non_exhaustive]
pub struct AiGuardrailContextualGroundingPolicyConfig {
    /// `FiltersConfig`, required: a list, at least 1 item; each `GuardrailContextualGroundingFilterConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiguardrail-aiguardrailcontextualgroundingpolicyconfig.html#cfn-wisdom-aiguardrail-aiguardrailcontextualgroundingpolicyconfig-filtersconfig)
    #[formwork(name = "FiltersConfig", required, min_items = 1)]
    pub filters_config: Prop<Vec<GuardrailContextualGroundingFilterConfig>>,
}

/// An object within `AWS::Wisdom::AIGuardrail`.
#[derive(Property)]
#[non_exhaustive]
pub struct AiGuardrailSensitiveInformationPolicyConfig {
    /// `PiiEntitiesConfig`: a list without repeats, at least 1 item; each `GuardrailPiiEntityConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiguardrail-aiguardrailsensitiveinformationpolicyconfig.html#cfn-wisdom-aiguardrail-aiguardrailsensitiveinformationpolicyconfig-piientitiesconfig)
    #[formwork(name = "PiiEntitiesConfig", min_items = 1, unique_items)]
    pub pii_entities_config: Prop<Vec<GuardrailPiiEntityConfig>>,
    /// `RegexesConfig`: a list, at least 1 item; each `GuardrailRegexConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiguardrail-aiguardrailsensitiveinformationpolicyconfig.html#cfn-wisdom-aiguardrail-aiguardrailsensitiveinformationpolicyconfig-regexesconfig)
    #[formwork(name = "RegexesConfig", min_items = 1)]
    pub regexes_config: Prop<Vec<GuardrailRegexConfig>>,
}

/// An object within `AWS::Wisdom::AIGuardrail`.
#[derive(Property)]
#[non_exhaustive]
pub struct AiGuardrailTopicPolicyConfig {
    /// `TopicsConfig`, required: a list, at least 1 item; each `GuardrailTopicConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiguardrail-aiguardrailtopicpolicyconfig.html#cfn-wisdom-aiguardrail-aiguardrailtopicpolicyconfig-topicsconfig)
    #[formwork(name = "TopicsConfig", required, min_items = 1)]
    pub topics_config: Prop<Vec<GuardrailTopicConfig>>,
}

/// An object within `AWS::Wisdom::AIGuardrail`.
#[derive(Property)]
#[non_exhaustive]
pub struct AiGuardrailWordPolicyConfig {
    /// `ManagedWordListsConfig`: a list; each `GuardrailManagedWordsConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiguardrail-aiguardrailwordpolicyconfig.html#cfn-wisdom-aiguardrail-aiguardrailwordpolicyconfig-managedwordlistsconfig)
    #[formwork(name = "ManagedWordListsConfig")]
    pub managed_word_lists_config: Prop<Vec<GuardrailManagedWordsConfig>>,
    /// `WordsConfig`: a list, at least 1 item; each `GuardrailWordConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiguardrail-aiguardrailwordpolicyconfig.html#cfn-wisdom-aiguardrail-aiguardrailwordpolicyconfig-wordsconfig)
    #[formwork(name = "WordsConfig", min_items = 1)]
    pub words_config: Prop<Vec<GuardrailWordConfig>>,
}

/// An object within `AWS::Wisdom::AIGuardrail`.
#[derive(Property)]
#[non_exhaustive]
pub struct GuardrailContentFilterConfig {
    /// `InputStrength`, required: `GuardrailFilterStrength`. Variants: `None`, `Low`, `Medium`, `High`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiguardrail-guardrailcontentfilterconfig.html#cfn-wisdom-aiguardrail-guardrailcontentfilterconfig-inputstrength)
    #[formwork(name = "InputStrength", required)]
    pub input_strength: Prop<GuardrailFilterStrength>,
    /// `OutputStrength`, required: `GuardrailFilterStrength`. Variants: `None`, `Low`, `Medium`, `High`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiguardrail-guardrailcontentfilterconfig.html#cfn-wisdom-aiguardrail-guardrailcontentfilterconfig-outputstrength)
    #[formwork(name = "OutputStrength", required)]
    pub output_strength: Prop<GuardrailFilterStrength>,
    /// `Type`, required: `GuardrailContentFilterType`. Variants: `Sexual`, `Violence`, `Hate`, `Insults`, `Misconduct`, `PromptAttack`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiguardrail-guardrailcontentfilterconfig.html#cfn-wisdom-aiguardrail-guardrailcontentfilterconfig-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<GuardrailContentFilterType>,
}

/// The listed values of some text within `AWS::Wisdom::AIGuardrail`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GuardrailContentFilterType {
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

/// An object within `AWS::Wisdom::AIGuardrail`.
#[derive(Property)]
#[non_exhaustive]
pub struct GuardrailContextualGroundingFilterConfig {
    /// `Threshold`, required: a number, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiguardrail-guardrailcontextualgroundingfilterconfig.html#cfn-wisdom-aiguardrail-guardrailcontextualgroundingfilterconfig-threshold)
    #[formwork(name = "Threshold", required, min = 0)]
    pub threshold: Prop<f64>,
    /// `Type`, required: `GuardrailContextualGroundingFilterType`. Variants: `Grounding`, `Relevance`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiguardrail-guardrailcontextualgroundingfilterconfig.html#cfn-wisdom-aiguardrail-guardrailcontextualgroundingfilterconfig-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<GuardrailContextualGroundingFilterType>,
}

/// The listed values of some text within `AWS::Wisdom::AIGuardrail`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GuardrailContextualGroundingFilterType {
    /// `GROUNDING`
    #[formwork(name = "GROUNDING")]
    Grounding,
    /// `RELEVANCE`
    #[formwork(name = "RELEVANCE")]
    Relevance,
}

/// The listed values of some text within `AWS::Wisdom::AIGuardrail`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GuardrailFilterStrength {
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

/// An object within `AWS::Wisdom::AIGuardrail`.
#[derive(Property)]
#[non_exhaustive]
pub struct GuardrailManagedWordsConfig {
    /// `Type`, required: `GuardrailManagedWordsType`. Variants: `Profanity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiguardrail-guardrailmanagedwordsconfig.html#cfn-wisdom-aiguardrail-guardrailmanagedwordsconfig-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<GuardrailManagedWordsType>,
}

/// The listed values of some text within `AWS::Wisdom::AIGuardrail`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GuardrailManagedWordsType {
    /// `PROFANITY`
    #[formwork(name = "PROFANITY")]
    Profanity,
}

/// An object within `AWS::Wisdom::AIGuardrail`.
#[derive(Property)]
#[non_exhaustive]
pub struct GuardrailPiiEntityConfig {
    /// `Action`, required: `GuardrailSensitiveInformationAction`. Variants: `Block`, `Anonymize`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiguardrail-guardrailpiientityconfig.html#cfn-wisdom-aiguardrail-guardrailpiientityconfig-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<GuardrailSensitiveInformationAction>,
    /// `Type`, required: `GuardrailPiiEntityType`. Variants: `Address`, `Age`, `AwsAccessKey`, `AwsSecretKey`, `CaHealthNumber`, `CaSocialInsuranceNumber`, `CreditDebitCardCvv`, `CreditDebitCardExpiry`, `CreditDebitCardNumber`, `DriverId`, `Email`, `InternationalBankAccountNumber` and 19 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiguardrail-guardrailpiientityconfig.html#cfn-wisdom-aiguardrail-guardrailpiientityconfig-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<GuardrailPiiEntityType>,
}

/// The listed values of some text within `AWS::Wisdom::AIGuardrail`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GuardrailPiiEntityType {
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

/// An object within `AWS::Wisdom::AIGuardrail`.
#[derive(Property)]
#[non_exhaustive]
pub struct GuardrailRegexConfig {
    /// `Action`, required: `GuardrailSensitiveInformationAction`. Variants: `Block`, `Anonymize`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiguardrail-guardrailregexconfig.html#cfn-wisdom-aiguardrail-guardrailregexconfig-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<GuardrailSensitiveInformationAction>,
    /// `Description`: text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiguardrail-guardrailregexconfig.html#cfn-wisdom-aiguardrail-guardrailregexconfig-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1000)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiguardrail-guardrailregexconfig.html#cfn-wisdom-aiguardrail-guardrailregexconfig-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 100)]
    pub name: Prop<String>,
    /// `Pattern`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiguardrail-guardrailregexconfig.html#cfn-wisdom-aiguardrail-guardrailregexconfig-pattern)
    #[formwork(name = "Pattern", required, min_length = 1)]
    pub pattern: Prop<String>,
}

/// The listed values of some text within `AWS::Wisdom::AIGuardrail`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GuardrailSensitiveInformationAction {
    /// `BLOCK`
    #[formwork(name = "BLOCK")]
    Block,
    /// `ANONYMIZE`
    #[formwork(name = "ANONYMIZE")]
    Anonymize,
}

/// An object within `AWS::Wisdom::AIGuardrail`.
#[derive(Property)]
#[non_exhaustive]
pub struct GuardrailTopicConfig {
    /// `Definition`, required: text, 1 to 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiguardrail-guardrailtopicconfig.html#cfn-wisdom-aiguardrail-guardrailtopicconfig-definition)
    #[formwork(name = "Definition", required, min_length = 1, max_length = 200)]
    pub definition: Prop<String>,
    /// `Examples`: a list; each text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiguardrail-guardrailtopicconfig.html#cfn-wisdom-aiguardrail-guardrailtopicconfig-examples)
    #[formwork(name = "Examples", items(min_length = 1, max_length = 100))]
    pub examples: Prop<Vec<String>>,
    /// `Name`, required: text, 1 to 100 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiguardrail-guardrailtopicconfig.html#cfn-wisdom-aiguardrail-guardrailtopicconfig-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 100, pattern = "^[0-9a-zA-Z-_ !?.]+$")]
    pub name: Prop<String>,
    /// `Type`, required: `GuardrailTopicType`. Variants: `Deny`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiguardrail-guardrailtopicconfig.html#cfn-wisdom-aiguardrail-guardrailtopicconfig-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<GuardrailTopicType>,
}

/// The listed values of some text within `AWS::Wisdom::AIGuardrail`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GuardrailTopicType {
    /// `DENY`
    #[formwork(name = "DENY")]
    Deny,
}

/// An object within `AWS::Wisdom::AIGuardrail`.
#[derive(Property)]
#[non_exhaustive]
pub struct GuardrailWordConfig {
    /// `Text`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-aiguardrail-guardrailwordconfig.html#cfn-wisdom-aiguardrail-guardrailwordconfig-text)
    #[formwork(name = "Text", required, min_length = 1)]
    pub text: Prop<String>,
}
