// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoT::Command` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::billing_group::Tag;
pub use super::billing_group::TagBuilder;

/// `AWS::IoT::Command`.
///
/// `Ref` gives its `CommandId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-command.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoT::Command", reference = kinds::OtherId)]
#[formwork(attributes(
    command_arn: kinds::OtherArn = "CommandArn",
    command_id: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "CommandArn",
))]
#[formwork(
    tags = "Tags", identifier("CommandId"), physical_name("CommandId"),
    create_only("CommandId", "PayloadTemplate", "Preprocessor"), write_only("LastUpdatedAt"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "mx-central-1",
    ),
    read_permissions("iot:GetCommand", "iot:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Command {
    /// `CommandId`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-command.html#cfn-iot-command-commandid)
    #[formwork(name = "CommandId", required, min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9_-]+$")]
    pub command_id: Prop<String>,
    /// `CreatedAt`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-command.html#cfn-iot-command-createdat)
    #[formwork(name = "CreatedAt")]
    pub created_at: Prop<String>,
    /// `Deprecated`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-command.html#cfn-iot-command-deprecated)
    #[formwork(name = "Deprecated")]
    pub deprecated: Prop<bool>,
    /// `Description`: text, at most 2028 characters, matching `^[^\p{C}]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-command.html#cfn-iot-command-description)
    #[formwork(name = "Description", max_length = 2028, pattern = r"^[^\p{C}]*$")]
    pub description: Prop<String>,
    /// `DisplayName`: text, at most 64 characters, matching `^[^\p{C}]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-command.html#cfn-iot-command-displayname)
    #[formwork(name = "DisplayName", max_length = 64, pattern = r"^[^\p{C}]*$")]
    pub display_name: Prop<String>,
    /// `LastUpdatedAt`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-command.html#cfn-iot-command-lastupdatedat)
    #[formwork(name = "LastUpdatedAt")]
    pub last_updated_at: Prop<String>,
    /// `MandatoryParameters`: a list, at least 1 item; each `CommandParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-command.html#cfn-iot-command-mandatoryparameters)
    #[formwork(name = "MandatoryParameters", min_items = 1)]
    pub mandatory_parameters: Prop<Vec<CommandParameter>>,
    /// `Namespace`: `Namespace`. Variants: `AwsIot`, `AwsIotFleetWise`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-command.html#cfn-iot-command-namespace)
    #[formwork(name = "Namespace")]
    pub namespace: Prop<Namespace>,
    /// `Payload`: `CommandPayload`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-command.html#cfn-iot-command-payload)
    #[formwork(name = "Payload")]
    pub payload: Prop<CommandPayload>,
    /// `PayloadTemplate`: text, at most 32768 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-command.html#cfn-iot-command-payloadtemplate)
    #[formwork(name = "PayloadTemplate", max_length = 32768)]
    pub payload_template: Prop<String>,
    /// `PendingDeletion`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-command.html#cfn-iot-command-pendingdeletion)
    #[formwork(name = "PendingDeletion")]
    pub pending_deletion: Prop<bool>,
    /// `Preprocessor`: `CommandPreprocessor`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-command.html#cfn-iot-command-preprocessor)
    #[formwork(name = "Preprocessor")]
    pub preprocessor: Prop<CommandPreprocessor>,
    /// `RoleArn`: `RoleArn`, 20 to 2028 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-command.html#cfn-iot-command-rolearn)
    #[formwork(name = "RoleArn", min_length = 20, max_length = 2028)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-command.html#cfn-iot-command-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::IoT::Command`.
#[derive(Property)]
#[non_exhaustive]
pub struct AwsJsonSubstitutionCommandPreprocessorConfig {
    /// `OutputFormat`, required: `OutputFormat`. Variants: `Json`, `Cbor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-command-awsjsonsubstitutioncommandpreprocessorconfig.html#cfn-iot-command-awsjsonsubstitutioncommandpreprocessorconfig-outputformat)
    #[formwork(name = "OutputFormat", required)]
    pub output_format: Prop<OutputFormat>,
}

/// An object within `AWS::IoT::Command`.
#[derive(Property)]
#[non_exhaustive]
pub struct CommandParameter {
    /// `DefaultValue`: `CommandParameterValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-command-commandparameter.html#cfn-iot-command-commandparameter-defaultvalue)
    #[formwork(name = "DefaultValue")]
    pub default_value: Prop<CommandParameterValue>,
    /// `Description`: text, at most 2028 characters, matching `^[^\p{C}]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-command-commandparameter.html#cfn-iot-command-commandparameter-description)
    #[formwork(name = "Description", max_length = 2028, pattern = r"^[^\p{C}]*$")]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 192 characters, matching `^[.$a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-command-commandparameter.html#cfn-iot-command-commandparameter-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 192, pattern = "^[.$a-zA-Z0-9_-]+$")]
    pub name: Prop<String>,
    /// `Type`: `CommandParameterType`. Variants: `String`, `Integer`, `Double`, `Long`, `Unsignedlong`, `Boolean`, `Binary`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-command-commandparameter.html#cfn-iot-command-commandparameter-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<CommandParameterType>,
    /// `Value`: `CommandParameterValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-command-commandparameter.html#cfn-iot-command-commandparameter-value)
    #[formwork(name = "Value")]
    pub value: Prop<CommandParameterValue>,
    /// `ValueConditions`: a list, at least 1 item; each `CommandParameterValueCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-command-commandparameter.html#cfn-iot-command-commandparameter-valueconditions)
    #[formwork(name = "ValueConditions", min_items = 1)]
    pub value_conditions: Prop<Vec<CommandParameterValueCondition>>,
}

/// The listed values of some text within `AWS::IoT::Command`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CommandParameterType {
    /// `STRING`
    #[formwork(name = "STRING")]
    String,
    /// `INTEGER`
    #[formwork(name = "INTEGER")]
    Integer,
    /// `DOUBLE`
    #[formwork(name = "DOUBLE")]
    Double,
    /// `LONG`
    #[formwork(name = "LONG")]
    Long,
    /// `UNSIGNEDLONG`
    #[formwork(name = "UNSIGNEDLONG")]
    Unsignedlong,
    /// `BOOLEAN`
    #[formwork(name = "BOOLEAN")]
    Boolean,
    /// `BINARY`
    #[formwork(name = "BINARY")]
    Binary,
}

/// An object within `AWS::IoT::Command`.
#[derive(Property)]
#[non_exhaustive]
pub struct CommandParameterValue {
    /// `B`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-command-commandparametervalue.html#cfn-iot-command-commandparametervalue-b)
    #[formwork(name = "B")]
    pub b: Prop<bool>,
    /// `BIN`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-command-commandparametervalue.html#cfn-iot-command-commandparametervalue-bin)
    #[formwork(name = "BIN", min_length = 1)]
    pub bin: Prop<String>,
    /// `D`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-command-commandparametervalue.html#cfn-iot-command-commandparametervalue-d)
    #[formwork(name = "D")]
    pub d: Prop<f64>,
    /// `I`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-command-commandparametervalue.html#cfn-iot-command-commandparametervalue-i)
    #[formwork(name = "I")]
    pub i: Prop<i64>,
    /// `L`: text, at most 19 characters, matching `^-?\d+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-command-commandparametervalue.html#cfn-iot-command-commandparametervalue-l)
    #[formwork(name = "L", max_length = 19, pattern = r"^-?\d+$")]
    pub l: Prop<String>,
    /// `S`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-command-commandparametervalue.html#cfn-iot-command-commandparametervalue-s)
    #[formwork(name = "S", min_length = 1)]
    pub s: Prop<String>,
    /// `UL`: text, 1 to 20 characters, matching `^[0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-command-commandparametervalue.html#cfn-iot-command-commandparametervalue-ul)
    #[formwork(name = "UL", min_length = 1, max_length = 20, pattern = "^[0-9]*$")]
    pub ul: Prop<String>,
}

/// An object within `AWS::IoT::Command`.
#[derive(Property)]
#[non_exhaustive]
pub struct CommandParameterValueComparisonOperand {
    /// `Number`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-command-commandparametervaluecomparisonoperand.html#cfn-iot-command-commandparametervaluecomparisonoperand-number)
    #[formwork(name = "Number", min_length = 1)]
    pub number: Prop<String>,
    /// `NumberRange`: `CommandParameterValueNumberRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-command-commandparametervaluecomparisonoperand.html#cfn-iot-command-commandparametervaluecomparisonoperand-numberrange)
    #[formwork(name = "NumberRange")]
    pub number_range: Prop<CommandParameterValueNumberRange>,
    /// `Numbers`: a list, 1 to 10 items; each text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-command-commandparametervaluecomparisonoperand.html#cfn-iot-command-commandparametervaluecomparisonoperand-numbers)
    #[formwork(name = "Numbers", min_items = 1, max_items = 10, items(min_length = 1))]
    pub numbers: Prop<Vec<String>>,
    /// `String`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-command-commandparametervaluecomparisonoperand.html#cfn-iot-command-commandparametervaluecomparisonoperand-string)
    #[formwork(name = "String", min_length = 1)]
    pub string: Prop<String>,
    /// `Strings`: a list, 1 to 10 items; each text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-command-commandparametervaluecomparisonoperand.html#cfn-iot-command-commandparametervaluecomparisonoperand-strings)
    #[formwork(name = "Strings", min_items = 1, max_items = 10, items(min_length = 1))]
    pub strings: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::IoT::Command`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CommandParameterValueComparisonOperator {
    /// `EQUALS`
    #[formwork(name = "EQUALS")]
    Equals,
    /// `NOT_EQUALS`
    #[formwork(name = "NOT_EQUALS")]
    NotEquals,
    /// `LESS_THAN`
    #[formwork(name = "LESS_THAN")]
    LessThan,
    /// `LESS_THAN_EQUALS`
    #[formwork(name = "LESS_THAN_EQUALS")]
    LessThanEquals,
    /// `GREATER_THAN`
    #[formwork(name = "GREATER_THAN")]
    GreaterThan,
    /// `GREATER_THAN_EQUALS`
    #[formwork(name = "GREATER_THAN_EQUALS")]
    GreaterThanEquals,
    /// `IN_SET`
    #[formwork(name = "IN_SET")]
    InSet,
    /// `NOT_IN_SET`
    #[formwork(name = "NOT_IN_SET")]
    NotInSet,
    /// `IN_RANGE`
    #[formwork(name = "IN_RANGE")]
    InRange,
    /// `NOT_IN_RANGE`
    #[formwork(name = "NOT_IN_RANGE")]
    NotInRange,
}

/// An object within `AWS::IoT::Command`.
#[derive(Property)]
#[non_exhaustive]
pub struct CommandParameterValueCondition {
    /// `ComparisonOperator`, required: `CommandParameterValueComparisonOperator`. Variants: `Equals`, `NotEquals`, `LessThan`, `LessThanEquals`, `GreaterThan`, `GreaterThanEquals`, `InSet`, `NotInSet`, `InRange`, `NotInRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-command-commandparametervaluecondition.html#cfn-iot-command-commandparametervaluecondition-comparisonoperator)
    #[formwork(name = "ComparisonOperator", required)]
    pub comparison_operator: Prop<CommandParameterValueComparisonOperator>,
    /// `Operand`, required: `CommandParameterValueComparisonOperand`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-command-commandparametervaluecondition.html#cfn-iot-command-commandparametervaluecondition-operand)
    #[formwork(name = "Operand", required)]
    pub operand: Prop<CommandParameterValueComparisonOperand>,
}

/// An object within `AWS::IoT::Command`.
#[derive(Property)]
#[non_exhaustive]
pub struct CommandParameterValueNumberRange {
    /// `Max`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-command-commandparametervaluenumberrange.html#cfn-iot-command-commandparametervaluenumberrange-max)
    #[formwork(name = "Max", required, min_length = 1)]
    pub max: Prop<String>,
    /// `Min`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-command-commandparametervaluenumberrange.html#cfn-iot-command-commandparametervaluenumberrange-min)
    #[formwork(name = "Min", required, min_length = 1)]
    pub min: Prop<String>,
}

/// An object within `AWS::IoT::Command`.
#[derive(Property)]
#[non_exhaustive]
pub struct CommandPayload {
    /// `Content`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-command-commandpayload.html#cfn-iot-command-commandpayload-content)
    #[formwork(name = "Content")]
    pub content: Prop<String>,
    /// `ContentType`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-command-commandpayload.html#cfn-iot-command-commandpayload-contenttype)
    #[formwork(name = "ContentType", min_length = 1)]
    pub content_type: Prop<String>,
}

/// An object within `AWS::IoT::Command`.
#[derive(Property)]
#[non_exhaustive]
pub struct CommandPreprocessor {
    /// `AwsJsonSubstitution`: `AwsJsonSubstitutionCommandPreprocessorConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-command-commandpreprocessor.html#cfn-iot-command-commandpreprocessor-awsjsonsubstitution)
    #[formwork(name = "AwsJsonSubstitution")]
    pub aws_json_substitution: Prop<AwsJsonSubstitutionCommandPreprocessorConfig>,
}

/// The listed values of some text within `AWS::IoT::Command`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Namespace {
    /// `AWS-IoT`
    #[formwork(name = "AWS-IoT")]
    AwsIot,
    /// `AWS-IoT-FleetWise`
    #[formwork(name = "AWS-IoT-FleetWise")]
    AwsIotFleetWise,
}

/// The listed values of some text within `AWS::IoT::Command`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OutputFormat {
    /// `JSON`
    #[formwork(name = "JSON")]
    Json,
    /// `CBOR`
    #[formwork(name = "CBOR")]
    Cbor,
}
