// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Cases::CaseRule` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource, Token};

/// `AWS::Cases::CaseRule`.
///
/// `Ref` gives its `CaseRuleArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-caserule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Cases::CaseRule", reference = kinds::OtherArn)]
#[formwork(attributes(
    case_rule_arn: kinds::OtherArn = "CaseRuleArn",
    case_rule_id: kinds::CasesCaseRuleId = "CaseRuleId",
    created_time: String = "CreatedTime",
    last_modified_time: String = "LastModifiedTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::CasesCaseRuleId = "CaseRuleId",
    accepts::CasesCaseRuleId = "CaseRuleId",
))]
#[formwork(
    tags = "Tags", identifier("CaseRuleArn"), create_only("DomainId"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions("cases:BatchGetCaseRule"),
)]
#[non_exhaustive]
pub struct CaseRule {
    /// `Description`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-caserule.html#cfn-cases-caserule-description)
    #[formwork(name = "Description", max_length = 255)]
    pub description: Prop<String>,
    /// `DomainId`: text, 1 to 500 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-caserule.html#cfn-cases-caserule-domainid)
    #[formwork(name = "DomainId", min_length = 1, max_length = 500)]
    pub domain_id: Prop<String>,
    /// `Name`, required: text, 1 to 100 characters, matching `^.*[\S]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-caserule.html#cfn-cases-caserule-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 100, pattern = r"^.*[\S]$")]
    pub name: Prop<String>,
    /// `Rule`, required: `CaseRuleDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-caserule.html#cfn-cases-caserule-rule)
    #[formwork(name = "Rule", required)]
    pub rule: Prop<CaseRuleDetails>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-caserule.html#cfn-cases-caserule-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum BooleanCondition {
    /// `EqualTo`: `BooleanOperands`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-caserule-booleancondition.html#cfn-cases-caserule-booleancondition-equalto)
    #[formwork(name = "EqualTo")]
    EqualTo(Token<BooleanOperands>),
    /// `NotEqualTo`: `BooleanOperands`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-caserule-booleancondition.html#cfn-cases-caserule-booleancondition-notequalto)
    #[formwork(name = "NotEqualTo")]
    NotEqualTo(Token<BooleanOperands>),
}

/// An object within `AWS::Cases::CaseRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct BooleanOperands {
    /// `OperandOne`, required: `OperandOne`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-caserule-booleanoperands.html#cfn-cases-caserule-booleanoperands-operandone)
    #[formwork(name = "OperandOne", required)]
    pub operand_one: Prop<OperandOne>,
    /// `OperandTwo`, required: `OperandTwo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-caserule-booleanoperands.html#cfn-cases-caserule-booleanoperands-operandtwo)
    #[formwork(name = "OperandTwo", required)]
    pub operand_two: Prop<OperandTwo>,
    /// `Result`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-caserule-booleanoperands.html#cfn-cases-caserule-booleanoperands-result)
    #[formwork(name = "Result", required)]
    pub result: Prop<bool>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum CaseRuleDetails {
    /// `Required`: `RequiredCaseRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-caserule-caseruledetails.html#cfn-cases-caserule-caseruledetails-required)
    #[formwork(name = "Required")]
    Required(Token<RequiredCaseRule>),
    /// `Hidden`: `HiddenCaseRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-caserule-caseruledetails.html#cfn-cases-caserule-caseruledetails-hidden)
    #[formwork(name = "Hidden")]
    Hidden(Token<HiddenCaseRule>),
}

/// An object within `AWS::Cases::CaseRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct EmptyOperandValue {}

/// An object within `AWS::Cases::CaseRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct HiddenCaseRule {
    /// `Conditions`, required: a list, at most 100 items; each `BooleanCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-caserule-hiddencaserule.html#cfn-cases-caserule-hiddencaserule-conditions)
    #[formwork(name = "Conditions", required, max_items = 100)]
    pub conditions: Prop<Vec<BooleanCondition>>,
    /// `DefaultValue`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-caserule-hiddencaserule.html#cfn-cases-caserule-hiddencaserule-defaultvalue)
    #[formwork(name = "DefaultValue", required)]
    pub default_value: Prop<bool>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum OperandOne {
    /// `FieldId`: text, 1 to 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-caserule-operandone.html#cfn-cases-caserule-operandone-fieldid)
    #[formwork(name = "FieldId", min_length = 1, max_length = 500)]
    FieldId(Token<String>),
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum OperandTwo {
    /// `StringValue`: text, 1 to 1500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-caserule-operandtwo.html#cfn-cases-caserule-operandtwo-stringvalue)
    #[formwork(name = "StringValue", min_length = 1, max_length = 1500)]
    StringValue(Token<String>),
    /// `BooleanValue`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-caserule-operandtwo.html#cfn-cases-caserule-operandtwo-booleanvalue)
    #[formwork(name = "BooleanValue")]
    BooleanValue(Token<bool>),
    /// `DoubleValue`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-caserule-operandtwo.html#cfn-cases-caserule-operandtwo-doublevalue)
    #[formwork(name = "DoubleValue")]
    DoubleValue(Token<f64>),
    /// `EmptyValue`: `EmptyOperandValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-caserule-operandtwo.html#cfn-cases-caserule-operandtwo-emptyvalue)
    #[formwork(name = "EmptyValue")]
    EmptyValue(Token<EmptyOperandValue>),
}

/// An object within `AWS::Cases::CaseRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct RequiredCaseRule {
    /// `Conditions`, required: a list, at most 100 items; each `BooleanCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-caserule-requiredcaserule.html#cfn-cases-caserule-requiredcaserule-conditions)
    #[formwork(name = "Conditions", required, max_items = 100)]
    pub conditions: Prop<Vec<BooleanCondition>>,
    /// `DefaultValue`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-caserule-requiredcaserule.html#cfn-cases-caserule-requiredcaserule-defaultvalue)
    #[formwork(name = "DefaultValue", required)]
    pub default_value: Prop<bool>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^(?!aws:)[a-zA-Z+-=._:/]+$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = "^(?!aws:)[a-zA-Z+-=._:/]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
