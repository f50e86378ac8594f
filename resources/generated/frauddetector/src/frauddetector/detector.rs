// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::FraudDetector::Detector` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::FraudDetector::Detector`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-frauddetector-detector.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::FraudDetector::Detector", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_time: String = "CreatedTime",
    detector_version_id: String = "DetectorVersionId",
    event_type_arn: String = "EventType.Arn",
    event_type_created_time: String = "EventType.CreatedTime",
    event_type_last_updated_time: String = "EventType.LastUpdatedTime",
    last_updated_time: String = "LastUpdatedTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), create_only("DetectorId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "frauddetector:GetDetectors", "frauddetector:GetDetectorVersion", "frauddetector:DescribeDetector",
        "frauddetector:GetRules", "frauddetector:GetVariables", "frauddetector:GetEventTypes",
        "frauddetector:GetExternalModels", "frauddetector:GetModelVersion", "frauddetector:GetLabels",
        "frauddetector:GetOutcomes", "frauddetector:GetEntityTypes", "frauddetector:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Detector {
    /// `AssociatedModels`: a list, at most 10 items; each `Model`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-frauddetector-detector.html#cfn-frauddetector-detector-associatedmodels)
    #[formwork(name = "AssociatedModels", max_items = 10)]
    pub associated_models: Prop<Vec<Model>>,
    /// `Description`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-frauddetector-detector.html#cfn-frauddetector-detector-description)
    #[formwork(name = "Description", min_length = 1, max_length = 128)]
    pub description: Prop<String>,
    /// `DetectorId`, required: text, 1 to 64 characters, matching `^[0-9a-z_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-frauddetector-detector.html#cfn-frauddetector-detector-detectorid)
    #[formwork(name = "DetectorId", required, min_length = 1, max_length = 64, pattern = "^[0-9a-z_-]+$")]
    pub detector_id: Prop<String>,
    /// `DetectorVersionStatus`: `DetectorVersionStatus`. Variants: `Draft`, `Active`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-frauddetector-detector.html#cfn-frauddetector-detector-detectorversionstatus)
    #[formwork(name = "DetectorVersionStatus")]
    pub detector_version_status: Prop<DetectorVersionStatus>,
    /// `EventType`, required: `EventType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-frauddetector-detector.html#cfn-frauddetector-detector-eventtype)
    #[formwork(name = "EventType", required)]
    pub event_type: Prop<EventType>,
    /// `RuleExecutionMode`: `RuleExecutionMode`. Variants: `FirstMatched`, `AllMatched`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-frauddetector-detector.html#cfn-frauddetector-detector-ruleexecutionmode)
    #[formwork(name = "RuleExecutionMode")]
    pub rule_execution_mode: Prop<RuleExecutionMode>,
    /// `Rules`, required: a list, at least 1 item; each `Rule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-frauddetector-detector.html#cfn-frauddetector-detector-rules)
    #[formwork(name = "Rules", required, min_items = 1)]
    pub rules: Prop<Vec<Rule>>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-frauddetector-detector.html#cfn-frauddetector-detector-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::FraudDetector::Detector` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataSource {
    /// `EVENT`
    #[formwork(name = "EVENT")]
    Event,
}

/// The listed values of some text within `AWS::FraudDetector::Detector` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataType {
    /// `STRING`
    #[formwork(name = "STRING")]
    String,
    /// `INTEGER`
    #[formwork(name = "INTEGER")]
    Integer,
    /// `FLOAT`
    #[formwork(name = "FLOAT")]
    Float,
    /// `BOOLEAN`
    #[formwork(name = "BOOLEAN")]
    Boolean,
}

/// The listed values of some text within `AWS::FraudDetector::Detector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DetectorVersionStatus {
    /// `DRAFT`
    #[formwork(name = "DRAFT")]
    Draft,
    /// `ACTIVE`
    #[formwork(name = "ACTIVE")]
    Active,
}

/// An object within `AWS::FraudDetector::Detector` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct EntityType {
    /// `Description`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-entitytype.html#cfn-frauddetector-detector-entitytype-description)
    #[formwork(name = "Description", min_length = 1, max_length = 256)]
    pub description: Prop<String>,
    /// `Inline`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-entitytype.html#cfn-frauddetector-detector-entitytype-inline)
    #[formwork(name = "Inline")]
    pub inline: Prop<bool>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-entitytype.html#cfn-frauddetector-detector-entitytype-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-entitytype.html#cfn-frauddetector-detector-entitytype-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::FraudDetector::Detector`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventType {
    /// `Description`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-eventtype.html#cfn-frauddetector-detector-eventtype-description)
    #[formwork(name = "Description", min_length = 1, max_length = 128)]
    pub description: Prop<String>,
    /// `EntityTypes`: a list, at least 1 item; each `EntityType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-eventtype.html#cfn-frauddetector-detector-eventtype-entitytypes)
    #[formwork(name = "EntityTypes", min_items = 1)]
    pub entity_types: Prop<Vec<EntityType>>,
    /// `EventVariables`: a list, at least 1 item; each `EventVariable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-eventtype.html#cfn-frauddetector-detector-eventtype-eventvariables)
    #[formwork(name = "EventVariables", min_items = 1)]
    pub event_variables: Prop<Vec<EventVariable>>,
    /// `Inline`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-eventtype.html#cfn-frauddetector-detector-eventtype-inline)
    #[formwork(name = "Inline")]
    pub inline: Prop<bool>,
    /// `Labels`: a list, at least 2 items; each `Label`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-eventtype.html#cfn-frauddetector-detector-eventtype-labels)
    #[formwork(name = "Labels", min_items = 2)]
    pub labels: Prop<Vec<Label>>,
    /// `Name`: text, 1 to 64 characters, matching `^[0-9a-z_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-eventtype.html#cfn-frauddetector-detector-eventtype-name)
    #[formwork(name = "Name", min_length = 1, max_length = 64, pattern = "^[0-9a-z_-]+$")]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-eventtype.html#cfn-frauddetector-detector-eventtype-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::FraudDetector::Detector` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct EventVariable {
    /// `DataSource`: `DataSource`. Variants: `Event`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-eventvariable.html#cfn-frauddetector-detector-eventvariable-datasource)
    #[formwork(name = "DataSource")]
    pub data_source: Prop<DataSource>,
    /// `DataType`: `DataType`. Variants: `String`, `Integer`, `Float`, `Boolean`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-eventvariable.html#cfn-frauddetector-detector-eventvariable-datatype)
    #[formwork(name = "DataType")]
    pub data_type: Prop<DataType>,
    /// `DefaultValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-eventvariable.html#cfn-frauddetector-detector-eventvariable-defaultvalue)
    #[formwork(name = "DefaultValue")]
    pub default_value: Prop<String>,
    /// `Description`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-eventvariable.html#cfn-frauddetector-detector-eventvariable-description)
    #[formwork(name = "Description", min_length = 1, max_length = 256)]
    pub description: Prop<String>,
    /// `Inline`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-eventvariable.html#cfn-frauddetector-detector-eventvariable-inline)
    #[formwork(name = "Inline")]
    pub inline: Prop<bool>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-eventvariable.html#cfn-frauddetector-detector-eventvariable-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-eventvariable.html#cfn-frauddetector-detector-eventvariable-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `VariableType`: `VariableType`. Variants: `AuthCode`, `Avs`, `BillingAddressL1`, `BillingAddressL2`, `BillingCity`, `BillingCountry`, `BillingName`, `BillingPhone`, `BillingState`, `BillingZip`, `CardBin`, `Categorical` and 21 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-eventvariable.html#cfn-frauddetector-detector-eventvariable-variabletype)
    #[formwork(name = "VariableType")]
    pub variable_type: Prop<VariableType>,
}

/// An object within `AWS::FraudDetector::Detector` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Label {
    /// `Description`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-label.html#cfn-frauddetector-detector-label-description)
    #[formwork(name = "Description", min_length = 1, max_length = 256)]
    pub description: Prop<String>,
    /// `Inline`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-label.html#cfn-frauddetector-detector-label-inline)
    #[formwork(name = "Inline")]
    pub inline: Prop<bool>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-label.html#cfn-frauddetector-detector-label-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-label.html#cfn-frauddetector-detector-label-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::FraudDetector::Detector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Language {
    /// `DETECTORPL`
    #[formwork(name = "DETECTORPL")]
    Detectorpl,
}

/// An object within `AWS::FraudDetector::Detector`.
#[derive(Property)]
#[non_exhaustive]
pub struct Model {}

/// An object within `AWS::FraudDetector::Detector`.
#[derive(Property)]
#[non_exhaustive]
pub struct Outcome {
    /// `Description`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-outcome.html#cfn-frauddetector-detector-outcome-description)
    #[formwork(name = "Description", min_length = 1, max_length = 256)]
    pub description: Prop<String>,
    /// `Inline`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-outcome.html#cfn-frauddetector-detector-outcome-inline)
    #[formwork(name = "Inline")]
    pub inline: Prop<bool>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-outcome.html#cfn-frauddetector-detector-outcome-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-outcome.html#cfn-frauddetector-detector-outcome-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::FraudDetector::Detector`.
#[derive(Property)]
#[non_exhaustive]
pub struct Rule {
    /// `Description`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-rule.html#cfn-frauddetector-detector-rule-description)
    #[formwork(name = "Description", min_length = 1, max_length = 256)]
    pub description: Prop<String>,
    /// `DetectorId`: text, 1 to 64 characters, matching `^[0-9a-z_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-rule.html#cfn-frauddetector-detector-rule-detectorid)
    #[formwork(name = "DetectorId", min_length = 1, max_length = 64, pattern = "^[0-9a-z_-]+$")]
    pub detector_id: Prop<String>,
    /// `Expression`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-rule.html#cfn-frauddetector-detector-rule-expression)
    #[formwork(name = "Expression")]
    pub expression: Prop<String>,
    /// `Language`: `Language`. Variants: `Detectorpl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-rule.html#cfn-frauddetector-detector-rule-language)
    #[formwork(name = "Language")]
    pub language: Prop<Language>,
    /// `Outcomes`: a list, at least 1 item; each `Outcome`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-rule.html#cfn-frauddetector-detector-rule-outcomes)
    #[formwork(name = "Outcomes", min_items = 1)]
    pub outcomes: Prop<Vec<Outcome>>,
    /// `RuleId`: text, 1 to 64 characters, matching `^[0-9a-z_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-rule.html#cfn-frauddetector-detector-rule-ruleid)
    #[formwork(name = "RuleId", min_length = 1, max_length = 64, pattern = "^[0-9a-z_-]+$")]
    pub rule_id: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-frauddetector-detector-rule.html#cfn-frauddetector-detector-rule-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::FraudDetector::Detector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuleExecutionMode {
    /// `FIRST_MATCHED`
    #[formwork(name = "FIRST_MATCHED")]
    FirstMatched,
    /// `ALL_MATCHED`
    #[formwork(name = "ALL_MATCHED")]
    AllMatched,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::FraudDetector::Detector` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum VariableType {
    /// `AUTH_CODE`
    #[formwork(name = "AUTH_CODE")]
    AuthCode,
    /// `AVS`
    #[formwork(name = "AVS")]
    Avs,
    /// `BILLING_ADDRESS_L1`
    #[formwork(name = "BILLING_ADDRESS_L1")]
    BillingAddressL1,
    /// `BILLING_ADDRESS_L2`
    #[formwork(name = "BILLING_ADDRESS_L2")]
    BillingAddressL2,
    /// `BILLING_CITY`
    #[formwork(name = "BILLING_CITY")]
    BillingCity,
    /// `BILLING_COUNTRY`
    #[formwork(name = "BILLING_COUNTRY")]
    BillingCountry,
    /// `BILLING_NAME`
    #[formwork(name = "BILLING_NAME")]
    BillingName,
    /// `BILLING_PHONE`
    #[formwork(name = "BILLING_PHONE")]
    BillingPhone,
    /// `BILLING_STATE`
    #[formwork(name = "BILLING_STATE")]
    BillingState,
    /// `BILLING_ZIP`
    #[formwork(name = "BILLING_ZIP")]
    BillingZip,
    /// `CARD_BIN`
    #[formwork(name = "CARD_BIN")]
    CardBin,
    /// `CATEGORICAL`
    #[formwork(name = "CATEGORICAL")]
    Categorical,
    /// `CURRENCY_CODE`
    #[formwork(name = "CURRENCY_CODE")]
    CurrencyCode,
    /// `EMAIL_ADDRESS`
    #[formwork(name = "EMAIL_ADDRESS")]
    EmailAddress,
    /// `FINGERPRINT`
    #[formwork(name = "FINGERPRINT")]
    Fingerprint,
    /// `FRAUD_LABEL`
    #[formwork(name = "FRAUD_LABEL")]
    FraudLabel,
    /// `FREE_FORM_TEXT`
    #[formwork(name = "FREE_FORM_TEXT")]
    FreeFormText,
    /// `IP_ADDRESS`
    #[formwork(name = "IP_ADDRESS")]
    IpAddress,
    /// `NUMERIC`
    #[formwork(name = "NUMERIC")]
    Numeric,
    /// `ORDER_ID`
    #[formwork(name = "ORDER_ID")]
    OrderId,
    /// `PAYMENT_TYPE`
    #[formwork(name = "PAYMENT_TYPE")]
    PaymentType,
    /// `PHONE_NUMBER`
    #[formwork(name = "PHONE_NUMBER")]
    PhoneNumber,
    /// `PRICE`
    #[formwork(name = "PRICE")]
    Price,
    /// `PRODUCT_CATEGORY`
    #[formwork(name = "PRODUCT_CATEGORY")]
    ProductCategory,
    /// `SHIPPING_ADDRESS_L1`
    #[formwork(name = "SHIPPING_ADDRESS_L1")]
    ShippingAddressL1,
    /// `SHIPPING_ADDRESS_L2`
    #[formwork(name = "SHIPPING_ADDRESS_L2")]
    ShippingAddressL2,
    /// `SHIPPING_CITY`
    #[formwork(name = "SHIPPING_CITY")]
    ShippingCity,
    /// `SHIPPING_COUNTRY`
    #[formwork(name = "SHIPPING_COUNTRY")]
    ShippingCountry,
    /// `SHIPPING_NAME`
    #[formwork(name = "SHIPPING_NAME")]
    ShippingName,
    /// `SHIPPING_PHONE`
    #[formwork(name = "SHIPPING_PHONE")]
    ShippingPhone,
    /// `SHIPPING_STATE`
    #[formwork(name = "SHIPPING_STATE")]
    ShippingState,
    /// `SHIPPING_ZIP`
    #[formwork(name = "SHIPPING_ZIP")]
    ShippingZip,
    /// `USERAGENT`
    #[formwork(name = "USERAGENT")]
    Useragent,
}
