// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CustomerProfiles::Integration` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Property, Resource};

pub use super::domain::Tag;
pub use super::domain::TagBuilder;

/// `AWS::CustomerProfiles::Integration`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-integration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CustomerProfiles::Integration")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    last_updated_at: String = "LastUpdatedAt",
))]
#[formwork(
    tags = "Tags", identifier("DomainName", "Uri"), physical_name("DomainName", "Uri"),
    create_only("DomainName", "Uri"), write_only("FlowDefinition"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("profile:GetIntegration", "profile:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Integration {
    /// `DomainName`, required: `CustomerProfilesDomainName`, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-integration.html#cfn-customerprofiles-integration-domainname)
    #[formwork(
        name = "DomainName", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub domain_name: Prop<accepts::CustomerProfilesDomainName>,
    /// `EventTriggerNames`: a list, exactly 1 item; each text, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-integration.html#cfn-customerprofiles-integration-eventtriggernames)
    #[formwork(
        name = "EventTriggerNames", min_items = 1, max_items = 1,
        items(min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9_-]+$"),
    )]
    pub event_trigger_names: Prop<Vec<String>>,
    /// `FlowDefinition`: `FlowDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-integration.html#cfn-customerprofiles-integration-flowdefinition)
    #[formwork(name = "FlowDefinition")]
    pub flow_definition: Prop<FlowDefinition>,
    /// `ObjectTypeName`: text, 1 to 255 characters, matching `^[a-zA-Z_][a-zA-Z_0-9-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-integration.html#cfn-customerprofiles-integration-objecttypename)
    #[formwork(
        name = "ObjectTypeName", min_length = 1, max_length = 255,
        pattern = "^[a-zA-Z_][a-zA-Z_0-9-]*$",
    )]
    pub object_type_name: Prop<String>,
    /// `ObjectTypeNames`: a list; each `ObjectTypeMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-integration.html#cfn-customerprofiles-integration-objecttypenames)
    #[formwork(name = "ObjectTypeNames")]
    pub object_type_names: Prop<Vec<ObjectTypeMapping>>,
    /// `Scope`: `Scope`. Variants: `Profile`, `Domain`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-integration.html#cfn-customerprofiles-integration-scope)
    #[formwork(name = "Scope")]
    pub scope: Prop<Scope>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-integration.html#cfn-customerprofiles-integration-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `Uri`: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-integration.html#cfn-customerprofiles-integration-uri)
    #[formwork(name = "Uri", min_length = 1, max_length = 255)]
    pub uri: Prop<String>,
}

/// An object within `AWS::CustomerProfiles::Integration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectorOperator {
    /// `Marketo`: `MarketoConnectorOperator`. Variants: `Projection`, `LessThan`, `GreaterThan`, `Between`, `Addition`, `Multiplication`, `Division`, `Subtraction`, `MaskAll`, `MaskFirstN`, `MaskLastN`, `ValidateNonNull` and 4 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-connectoroperator.html#cfn-customerprofiles-integration-connectoroperator-marketo)
    #[formwork(name = "Marketo")]
    pub marketo: Prop<MarketoConnectorOperator>,
    /// `S3`: `S3ConnectorOperator`. Variants: `Projection`, `LessThan`, `GreaterThan`, `Between`, `LessThanOrEqualTo`, `GreaterThanOrEqualTo`, `EqualTo`, `NotEqualTo`, `Addition`, `Multiplication`, `Division`, `Subtraction` and 8 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-connectoroperator.html#cfn-customerprofiles-integration-connectoroperator-s3)
    #[formwork(name = "S3")]
    pub s3: Prop<S3ConnectorOperator>,
    /// `Salesforce`: `SalesforceConnectorOperator`. Variants: `Projection`, `LessThan`, `GreaterThan`, `Contains`, `Between`, `LessThanOrEqualTo`, `GreaterThanOrEqualTo`, `EqualTo`, `NotEqualTo`, `Addition`, `Multiplication`, `Division` and 9 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-connectoroperator.html#cfn-customerprofiles-integration-connectoroperator-salesforce)
    #[formwork(name = "Salesforce")]
    pub salesforce: Prop<SalesforceConnectorOperator>,
    /// `ServiceNow`: `ServiceNowConnectorOperator`. Variants: `Projection`, `LessThan`, `GreaterThan`, `Contains`, `Between`, `LessThanOrEqualTo`, `GreaterThanOrEqualTo`, `EqualTo`, `NotEqualTo`, `Addition`, `Multiplication`, `Division` and 9 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-connectoroperator.html#cfn-customerprofiles-integration-connectoroperator-servicenow)
    #[formwork(name = "ServiceNow")]
    pub service_now: Prop<ServiceNowConnectorOperator>,
    /// `Zendesk`: `ZendeskConnectorOperator`. Variants: `Projection`, `GreaterThan`, `Addition`, `Multiplication`, `Division`, `Subtraction`, `MaskAll`, `MaskFirstN`, `MaskLastN`, `ValidateNonNull`, `ValidateNonZero`, `ValidateNonNegative` and 2 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-connectoroperator.html#cfn-customerprofiles-integration-connectoroperator-zendesk)
    #[formwork(name = "Zendesk")]
    pub zendesk: Prop<ZendeskConnectorOperator>,
}

/// The listed values of some text within `AWS::CustomerProfiles::Integration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConnectorType {
    /// `Salesforce`
    #[formwork(name = "Salesforce")]
    Salesforce,
    /// `Marketo`
    #[formwork(name = "Marketo")]
    Marketo,
    /// `ServiceNow`
    #[formwork(name = "ServiceNow")]
    ServiceNow,
    /// `Zendesk`
    #[formwork(name = "Zendesk")]
    Zendesk,
    /// `S3`
    #[formwork(name = "S3")]
    S3,
}

/// The listed values of some text within `AWS::CustomerProfiles::Integration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataPullMode {
    /// `Incremental`
    #[formwork(name = "Incremental")]
    Incremental,
    /// `Complete`
    #[formwork(name = "Complete")]
    Complete,
}

/// An object within `AWS::CustomerProfiles::Integration`.
#[derive(Property)]
#[non_exhaustive]
pub struct FlowDefinition {
    /// `Description`: text, at most 2048 characters, matching `[\w!@#\-.?,\s]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-flowdefinition.html#cfn-customerprofiles-integration-flowdefinition-description)
    #[formwork(name = "Description", max_length = 2048, pattern = r"[\w!@#\-.?,\s]*")]
    pub description: Prop<String>,
    /// `FlowName`, required: text, at most 256 characters, matching `[a-zA-Z0-9][\w!@#.-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-flowdefinition.html#cfn-customerprofiles-integration-flowdefinition-flowname)
    #[formwork(name = "FlowName", required, max_length = 256, pattern = r"[a-zA-Z0-9][\w!@#.-]+")]
    pub flow_name: Prop<String>,
    /// `KmsArn`, required: `KeyArn`, 20 to 2048 characters, matching `arn:aws[a-z\-]*:kms:.*:[0-9]+:.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-flowdefinition.html#cfn-customerprofiles-integration-flowdefinition-kmsarn)
    #[formwork(
        name = "KmsArn", required, min_length = 20, max_length = 2048,
        pattern = r"arn:aws[a-z\-]*:kms:.*:[0-9]+:.*",
    )]
    pub kms_arn: Prop<accepts::KeyArn>,
    /// `SourceFlowConfig`, required: `SourceFlowConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-flowdefinition.html#cfn-customerprofiles-integration-flowdefinition-sourceflowconfig)
    #[formwork(name = "SourceFlowConfig", required)]
    pub source_flow_config: Prop<SourceFlowConfig>,
    /// `Tasks`, required: a list; each `Task`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-flowdefinition.html#cfn-customerprofiles-integration-flowdefinition-tasks)
    #[formwork(name = "Tasks", required)]
    pub tasks: Prop<Vec<Task>>,
    /// `TriggerConfig`, required: `TriggerConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-flowdefinition.html#cfn-customerprofiles-integration-flowdefinition-triggerconfig)
    #[formwork(name = "TriggerConfig", required)]
    pub trigger_config: Prop<TriggerConfig>,
}

/// An object within `AWS::CustomerProfiles::Integration`.
#[derive(Property)]
#[non_exhaustive]
pub struct IncrementalPullConfig {
    /// `DatetimeTypeFieldName`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-incrementalpullconfig.html#cfn-customerprofiles-integration-incrementalpullconfig-datetimetypefieldname)
    #[formwork(name = "DatetimeTypeFieldName", max_length = 256)]
    pub datetime_type_field_name: Prop<String>,
}

/// The listed values of some text within `AWS::CustomerProfiles::Integration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MarketoConnectorOperator {
    /// `PROJECTION`
    #[formwork(name = "PROJECTION")]
    Projection,
    /// `LESS_THAN`
    #[formwork(name = "LESS_THAN")]
    LessThan,
    /// `GREATER_THAN`
    #[formwork(name = "GREATER_THAN")]
    GreaterThan,
    /// `BETWEEN`
    #[formwork(name = "BETWEEN")]
    Between,
    /// `ADDITION`
    #[formwork(name = "ADDITION")]
    Addition,
    /// `MULTIPLICATION`
    #[formwork(name = "MULTIPLICATION")]
    Multiplication,
    /// `DIVISION`
    #[formwork(name = "DIVISION")]
    Division,
    /// `SUBTRACTION`
    #[formwork(name = "SUBTRACTION")]
    Subtraction,
    /// `MASK_ALL`
    #[formwork(name = "MASK_ALL")]
    MaskAll,
    /// `MASK_FIRST_N`
    #[formwork(name = "MASK_FIRST_N")]
    MaskFirstN,
    /// `MASK_LAST_N`
    #[formwork(name = "MASK_LAST_N")]
    MaskLastN,
    /// `VALIDATE_NON_NULL`
    #[formwork(name = "VALIDATE_NON_NULL")]
    ValidateNonNull,
    /// `VALIDATE_NON_ZERO`
    #[formwork(name = "VALIDATE_NON_ZERO")]
    ValidateNonZero,
    /// `VALIDATE_NON_NEGATIVE`
    #[formwork(name = "VALIDATE_NON_NEGATIVE")]
    ValidateNonNegative,
    /// `VALIDATE_NUMERIC`
    #[formwork(name = "VALIDATE_NUMERIC")]
    ValidateNumeric,
    /// `NO_OP`
    #[formwork(name = "NO_OP")]
    NoOp,
}

/// An object within `AWS::CustomerProfiles::Integration`.
#[derive(Property)]
#[non_exhaustive]
pub struct MarketoSourceProperties {
    /// `Object`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-marketosourceproperties.html#cfn-customerprofiles-integration-marketosourceproperties-object)
    #[formwork(name = "Object", required, max_length = 512, pattern = r"\S+")]
    pub object: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct ObjectTypeMapping {
    /// `Key`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-objecttypemapping.html#cfn-customerprofiles-integration-objecttypemapping-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 255)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 255 characters, matching `^[a-zA-Z_][a-zA-Z_0-9-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-objecttypemapping.html#cfn-customerprofiles-integration-objecttypemapping-value)
    #[formwork(
        name = "Value", required, min_length = 1, max_length = 255,
        pattern = "^[a-zA-Z_][a-zA-Z_0-9-]*$",
    )]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::CustomerProfiles::Integration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OperatorPropertiesKeys {
    /// `VALUE`
    #[formwork(name = "VALUE")]
    Value,
    /// `VALUES`
    #[formwork(name = "VALUES")]
    Values,
    /// `DATA_TYPE`
    #[formwork(name = "DATA_TYPE")]
    DataType,
    /// `UPPER_BOUND`
    #[formwork(name = "UPPER_BOUND")]
    UpperBound,
    /// `LOWER_BOUND`
    #[formwork(name = "LOWER_BOUND")]
    LowerBound,
    /// `SOURCE_DATA_TYPE`
    #[formwork(name = "SOURCE_DATA_TYPE")]
    SourceDataType,
    /// `DESTINATION_DATA_TYPE`
    #[formwork(name = "DESTINATION_DATA_TYPE")]
    DestinationDataType,
    /// `VALIDATION_ACTION`
    #[formwork(name = "VALIDATION_ACTION")]
    ValidationAction,
    /// `MASK_VALUE`
    #[formwork(name = "MASK_VALUE")]
    MaskValue,
    /// `MASK_LENGTH`
    #[formwork(name = "MASK_LENGTH")]
    MaskLength,
    /// `TRUNCATE_LENGTH`
    #[formwork(name = "TRUNCATE_LENGTH")]
    TruncateLength,
    /// `MATH_OPERATION_FIELDS_ORDER`
    #[formwork(name = "MATH_OPERATION_FIELDS_ORDER")]
    MathOperationFieldsOrder,
    /// `CONCAT_FORMAT`
    #[formwork(name = "CONCAT_FORMAT")]
    ConcatFormat,
    /// `SUBFIELD_CATEGORY_MAP`
    #[formwork(name = "SUBFIELD_CATEGORY_MAP")]
    SubfieldCategoryMap,
}

/// The listed values of some text within `AWS::CustomerProfiles::Integration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum S3ConnectorOperator {
    /// `PROJECTION`
    #[formwork(name = "PROJECTION")]
    Projection,
    /// `LESS_THAN`
    #[formwork(name = "LESS_THAN")]
    LessThan,
    /// `GREATER_THAN`
    #[formwork(name = "GREATER_THAN")]
    GreaterThan,
    /// `BETWEEN`
    #[formwork(name = "BETWEEN")]
    Between,
    /// `LESS_THAN_OR_EQUAL_TO`
    #[formwork(name = "LESS_THAN_OR_EQUAL_TO")]
    LessThanOrEqualTo,
    /// `GREATER_THAN_OR_EQUAL_TO`
    #[formwork(name = "GREATER_THAN_OR_EQUAL_TO")]
    GreaterThanOrEqualTo,
    /// `EQUAL_TO`
    #[formwork(name = "EQUAL_TO")]
    EqualTo,
    /// `NOT_EQUAL_TO`
    #[formwork(name = "NOT_EQUAL_TO")]
    NotEqualTo,
    /// `ADDITION`
    #[formwork(name = "ADDITION")]
    Addition,
    /// `MULTIPLICATION`
    #[formwork(name = "MULTIPLICATION")]
    Multiplication,
    /// `DIVISION`
    #[formwork(name = "DIVISION")]
    Division,
    /// `SUBTRACTION`
    #[formwork(name = "SUBTRACTION")]
    Subtraction,
    /// `MASK_ALL`
    #[formwork(name = "MASK_ALL")]
    MaskAll,
    /// `MASK_FIRST_N`
    #[formwork(name = "MASK_FIRST_N")]
    MaskFirstN,
    /// `MASK_LAST_N`
    #[formwork(name = "MASK_LAST_N")]
    MaskLastN,
    /// `VALIDATE_NON_NULL`
    #[formwork(name = "VALIDATE_NON_NULL")]
    ValidateNonNull,
    /// `VALIDATE_NON_ZERO`
    #[formwork(name = "VALIDATE_NON_ZERO")]
    ValidateNonZero,
    /// `VALIDATE_NON_NEGATIVE`
    #[formwork(name = "VALIDATE_NON_NEGATIVE")]
    ValidateNonNegative,
    /// `VALIDATE_NUMERIC`
    #[formwork(name = "VALIDATE_NUMERIC")]
    ValidateNumeric,
    /// `NO_OP`
    #[formwork(name = "NO_OP")]
    NoOp,
}

/// An object within `AWS::CustomerProfiles::Integration`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3SourceProperties {
    /// `BucketName`, required: `BucketName`, 3 to 63 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-s3sourceproperties.html#cfn-customerprofiles-integration-s3sourceproperties-bucketname)
    #[formwork(name = "BucketName", required, min_length = 3, max_length = 63, pattern = r"\S+")]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `BucketPrefix`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-s3sourceproperties.html#cfn-customerprofiles-integration-s3sourceproperties-bucketprefix)
    #[formwork(name = "BucketPrefix", max_length = 512)]
    pub bucket_prefix: Prop<String>,
}

/// The listed values of some text within `AWS::CustomerProfiles::Integration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SalesforceConnectorOperator {
    /// `PROJECTION`
    #[formwork(name = "PROJECTION")]
    Projection,
    /// `LESS_THAN`
    #[formwork(name = "LESS_THAN")]
    LessThan,
    /// `GREATER_THAN`
    #[formwork(name = "GREATER_THAN")]
    GreaterThan,
    /// `CONTAINS`
    #[formwork(name = "CONTAINS")]
    Contains,
    /// `BETWEEN`
    #[formwork(name = "BETWEEN")]
    Between,
    /// `LESS_THAN_OR_EQUAL_TO`
    #[formwork(name = "LESS_THAN_OR_EQUAL_TO")]
    LessThanOrEqualTo,
    /// `GREATER_THAN_OR_EQUAL_TO`
    #[formwork(name = "GREATER_THAN_OR_EQUAL_TO")]
    GreaterThanOrEqualTo,
    /// `EQUAL_TO`
    #[formwork(name = "EQUAL_TO")]
    EqualTo,
    /// `NOT_EQUAL_TO`
    #[formwork(name = "NOT_EQUAL_TO")]
    NotEqualTo,
    /// `ADDITION`
    #[formwork(name = "ADDITION")]
    Addition,
    /// `MULTIPLICATION`
    #[formwork(name = "MULTIPLICATION")]
    Multiplication,
    /// `DIVISION`
    #[formwork(name = "DIVISION")]
    Division,
    /// `SUBTRACTION`
    #[formwork(name = "SUBTRACTION")]
    Subtraction,
    /// `MASK_ALL`
    #[formwork(name = "MASK_ALL")]
    MaskAll,
    /// `MASK_FIRST_N`
    #[formwork(name = "MASK_FIRST_N")]
    MaskFirstN,
    /// `MASK_LAST_N`
    #[formwork(name = "MASK_LAST_N")]
    MaskLastN,
    /// `VALIDATE_NON_NULL`
    #[formwork(name = "VALIDATE_NON_NULL")]
    ValidateNonNull,
    /// `VALIDATE_NON_ZERO`
    #[formwork(name = "VALIDATE_NON_ZERO")]
    ValidateNonZero,
    /// `VALIDATE_NON_NEGATIVE`
    #[formwork(name = "VALIDATE_NON_NEGATIVE")]
    ValidateNonNegative,
    /// `VALIDATE_NUMERIC`
    #[formwork(name = "VALIDATE_NUMERIC")]
    ValidateNumeric,
    /// `NO_OP`
    #[formwork(name = "NO_OP")]
    NoOp,
}

/// An object within `AWS::CustomerProfiles::Integration`.
#[derive(Property)]
#[non_exhaustive]
pub struct SalesforceSourceProperties {
    /// `EnableDynamicFieldUpdate`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-salesforcesourceproperties.html#cfn-customerprofiles-integration-salesforcesourceproperties-enabledynamicfieldupdate)
    #[formwork(name = "EnableDynamicFieldUpdate")]
    pub enable_dynamic_field_update: Prop<bool>,
    /// `IncludeDeletedRecords`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-salesforcesourceproperties.html#cfn-customerprofiles-integration-salesforcesourceproperties-includedeletedrecords)
    #[formwork(name = "IncludeDeletedRecords")]
    pub include_deleted_records: Prop<bool>,
    /// `Object`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-salesforcesourceproperties.html#cfn-customerprofiles-integration-salesforcesourceproperties-object)
    #[formwork(name = "Object", required, max_length = 512, pattern = r"\S+")]
    pub object: Prop<String>,
}

/// The listed values of some text within `AWS::CustomerProfiles::Integration`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum ScheduleExpression {
    /// `rate(5minutes)`
    #[formwork(name = "rate(5minutes)")]
    Rate5minutes,
    /// `rate(15minutes)`
    #[formwork(name = "rate(15minutes)")]
    Rate15minutes,
    /// `rate(1hours)`
    #[formwork(name = "rate(1hours)")]
    Rate1hours,
    /// `rate(1days)`
    #[formwork(name = "rate(1days)")]
    Rate1days,
}

/// An object within `AWS::CustomerProfiles::Integration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScheduledTriggerProperties {
    /// `DataPullMode`: `DataPullMode`. Variants: `Incremental`, `Complete`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-scheduledtriggerproperties.html#cfn-customerprofiles-integration-scheduledtriggerproperties-datapullmode)
    #[formwork(name = "DataPullMode")]
    pub data_pull_mode: Prop<DataPullMode>,
    /// `FirstExecutionFrom`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-scheduledtriggerproperties.html#cfn-customerprofiles-integration-scheduledtriggerproperties-firstexecutionfrom)
    #[formwork(name = "FirstExecutionFrom")]
    pub first_execution_from: Prop<f64>,
    /// `ScheduleEndTime`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-scheduledtriggerproperties.html#cfn-customerprofiles-integration-scheduledtriggerproperties-scheduleendtime)
    #[formwork(name = "ScheduleEndTime")]
    pub schedule_end_time: Prop<f64>,
    /// `ScheduleExpression`, required: `ScheduleExpression`. Variants: `Rate5minutes`, `Rate15minutes`, `Rate1hours`, `Rate1days`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-scheduledtriggerproperties.html#cfn-customerprofiles-integration-scheduledtriggerproperties-scheduleexpression)
    #[formwork(name = "ScheduleExpression", required)]
    pub schedule_expression: Prop<ScheduleExpression>,
    /// `ScheduleOffset`: an integer, 0 to 36000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-scheduledtriggerproperties.html#cfn-customerprofiles-integration-scheduledtriggerproperties-scheduleoffset)
    #[formwork(name = "ScheduleOffset", min = 0, max = 36000)]
    pub schedule_offset: Prop<i64>,
    /// `ScheduleStartTime`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-scheduledtriggerproperties.html#cfn-customerprofiles-integration-scheduledtriggerproperties-schedulestarttime)
    #[formwork(name = "ScheduleStartTime")]
    pub schedule_start_time: Prop<f64>,
    /// `Timezone`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-scheduledtriggerproperties.html#cfn-customerprofiles-integration-scheduledtriggerproperties-timezone)
    #[formwork(name = "Timezone", max_length = 256)]
    pub timezone: Prop<String>,
}

/// The listed values of some text within `AWS::CustomerProfiles::Integration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Scope {
    /// `PROFILE`
    #[formwork(name = "PROFILE")]
    Profile,
    /// `DOMAIN`
    #[formwork(name = "DOMAIN")]
    Domain,
}

/// The listed values of some text within `AWS::CustomerProfiles::Integration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ServiceNowConnectorOperator {
    /// `PROJECTION`
    #[formwork(name = "PROJECTION")]
    Projection,
    /// `LESS_THAN`
    #[formwork(name = "LESS_THAN")]
    LessThan,
    /// `GREATER_THAN`
    #[formwork(name = "GREATER_THAN")]
    GreaterThan,
    /// `CONTAINS`
    #[formwork(name = "CONTAINS")]
    Contains,
    /// `BETWEEN`
    #[formwork(name = "BETWEEN")]
    Between,
    /// `LESS_THAN_OR_EQUAL_TO`
    #[formwork(name = "LESS_THAN_OR_EQUAL_TO")]
    LessThanOrEqualTo,
    /// `GREATER_THAN_OR_EQUAL_TO`
    #[formwork(name = "GREATER_THAN_OR_EQUAL_TO")]
    GreaterThanOrEqualTo,
    /// `EQUAL_TO`
    #[formwork(name = "EQUAL_TO")]
    EqualTo,
    /// `NOT_EQUAL_TO`
    #[formwork(name = "NOT_EQUAL_TO")]
    NotEqualTo,
    /// `ADDITION`
    #[formwork(name = "ADDITION")]
    Addition,
    /// `MULTIPLICATION`
    #[formwork(name = "MULTIPLICATION")]
    Multiplication,
    /// `DIVISION`
    #[formwork(name = "DIVISION")]
    Division,
    /// `SUBTRACTION`
    #[formwork(name = "SUBTRACTION")]
    Subtraction,
    /// `MASK_ALL`
    #[formwork(name = "MASK_ALL")]
    MaskAll,
    /// `MASK_FIRST_N`
    #[formwork(name = "MASK_FIRST_N")]
    MaskFirstN,
    /// `MASK_LAST_N`
    #[formwork(name = "MASK_LAST_N")]
    MaskLastN,
    /// `VALIDATE_NON_NULL`
    #[formwork(name = "VALIDATE_NON_NULL")]
    ValidateNonNull,
    /// `VALIDATE_NON_ZERO`
    #[formwork(name = "VALIDATE_NON_ZERO")]
    ValidateNonZero,
    /// `VALIDATE_NON_NEGATIVE`
    #[formwork(name = "VALIDATE_NON_NEGATIVE")]
    ValidateNonNegative,
    /// `VALIDATE_NUMERIC`
    #[formwork(name = "VALIDATE_NUMERIC")]
    ValidateNumeric,
    /// `NO_OP`
    #[formwork(name = "NO_OP")]
    NoOp,
}

/// An object within `AWS::CustomerProfiles::Integration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServiceNowSourceProperties {
    /// `Object`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-servicenowsourceproperties.html#cfn-customerprofiles-integration-servicenowsourceproperties-object)
    #[formwork(name = "Object", required, max_length = 512, pattern = r"\S+")]
    pub object: Prop<String>,
}

/// An object within `AWS::CustomerProfiles::Integration`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceConnectorProperties {
    /// `Marketo`: `MarketoSourceProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-sourceconnectorproperties.html#cfn-customerprofiles-integration-sourceconnectorproperties-marketo)
    #[formwork(name = "Marketo")]
    pub marketo: Prop<MarketoSourceProperties>,
    /// `S3`: `S3SourceProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-sourceconnectorproperties.html#cfn-customerprofiles-integration-sourceconnectorproperties-s3)
    #[formwork(name = "S3")]
    pub s3: Prop<S3SourceProperties>,
    /// `Salesforce`: `SalesforceSourceProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-sourceconnectorproperties.html#cfn-customerprofiles-integration-sourceconnectorproperties-salesforce)
    #[formwork(name = "Salesforce")]
    pub salesforce: Prop<SalesforceSourceProperties>,
    /// `ServiceNow`: `ServiceNowSourceProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-sourceconnectorproperties.html#cfn-customerprofiles-integration-sourceconnectorproperties-servicenow)
    #[formwork(name = "ServiceNow")]
    pub service_now: Prop<ServiceNowSourceProperties>,
    /// `Zendesk`: `ZendeskSourceProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-sourceconnectorproperties.html#cfn-customerprofiles-integration-sourceconnectorproperties-zendesk)
    #[formwork(name = "Zendesk")]
    pub zendesk: Prop<ZendeskSourceProperties>,
}

/// An object within `AWS::CustomerProfiles::Integration`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceFlowConfig {
    /// `ConnectorProfileName`: text, at most 256 characters, matching `[\w/!@#+=.-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-sourceflowconfig.html#cfn-customerprofiles-integration-sourceflowconfig-connectorprofilename)
    #[formwork(name = "ConnectorProfileName", max_length = 256, pattern = r"[\w/!@#+=.-]+")]
    pub connector_profile_name: Prop<String>,
    /// `ConnectorType`, required: `ConnectorType`. Variants: `Salesforce`, `Marketo`, `ServiceNow`, `Zendesk`, `S3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-sourceflowconfig.html#cfn-customerprofiles-integration-sourceflowconfig-connectortype)
    #[formwork(name = "ConnectorType", required)]
    pub connector_type: Prop<ConnectorType>,
    /// `IncrementalPullConfig`: `IncrementalPullConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-sourceflowconfig.html#cfn-customerprofiles-integration-sourceflowconfig-incrementalpullconfig)
    #[formwork(name = "IncrementalPullConfig")]
    pub incremental_pull_config: Prop<IncrementalPullConfig>,
    /// `SourceConnectorProperties`, required: `SourceConnectorProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-sourceflowconfig.html#cfn-customerprofiles-integration-sourceflowconfig-sourceconnectorproperties)
    #[formwork(name = "SourceConnectorProperties", required)]
    pub source_connector_properties: Prop<SourceConnectorProperties>,
}

/// An object within `AWS::CustomerProfiles::Integration`.
#[derive(Property)]
#[non_exhaustive]
pub struct Task {
    /// `ConnectorOperator`: `ConnectorOperator`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-task.html#cfn-customerprofiles-integration-task-connectoroperator)
    #[formwork(name = "ConnectorOperator")]
    pub connector_operator: Prop<ConnectorOperator>,
    /// `DestinationField`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-task.html#cfn-customerprofiles-integration-task-destinationfield)
    #[formwork(name = "DestinationField", max_length = 256)]
    pub destination_field: Prop<String>,
    /// `SourceFields`, required: a list; each text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-task.html#cfn-customerprofiles-integration-task-sourcefields)
    #[formwork(name = "SourceFields", required, items(max_length = 2048))]
    pub source_fields: Prop<Vec<String>>,
    /// `TaskProperties`: a list; each `TaskPropertiesMap`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-task.html#cfn-customerprofiles-integration-task-taskproperties)
    #[formwork(name = "TaskProperties")]
    pub task_properties: Prop<Vec<TaskPropertiesMap>>,
    /// `TaskType`, required: `TaskType`. Variants: `Arithmetic`, `Filter`, `Map`, `Mask`, `Merge`, `Truncate`, `Validate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-task.html#cfn-customerprofiles-integration-task-tasktype)
    #[formwork(name = "TaskType", required)]
    pub task_type: Prop<TaskType>,
}

/// An object within `AWS::CustomerProfiles::Integration`.
#[derive(Property)]
#[non_exhaustive]
pub struct TaskPropertiesMap {
    /// `OperatorPropertyKey`, required: `OperatorPropertiesKeys`. Variants: `Value`, `Values`, `DataType`, `UpperBound`, `LowerBound`, `SourceDataType`, `DestinationDataType`, `ValidationAction`, `MaskValue`, `MaskLength`, `TruncateLength`, `MathOperationFieldsOrder` and 2 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-taskpropertiesmap.html#cfn-customerprofiles-integration-taskpropertiesmap-operatorpropertykey)
    #[formwork(name = "OperatorPropertyKey", required)]
    pub operator_property_key: Prop<OperatorPropertiesKeys>,
    /// `Property`, required: text, at most 2048 characters, matching `.+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-taskpropertiesmap.html#cfn-customerprofiles-integration-taskpropertiesmap-property)
    #[formwork(name = "Property", required, max_length = 2048, pattern = ".+")]
    pub property: Prop<String>,
}

/// The listed values of some text within `AWS::CustomerProfiles::Integration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TaskType {
    /// `Arithmetic`
    #[formwork(name = "Arithmetic")]
    Arithmetic,
    /// `Filter`
    #[formwork(name = "Filter")]
    Filter,
    /// `Map`
    #[formwork(name = "Map")]
    Map,
    /// `Mask`
    #[formwork(name = "Mask")]
    Mask,
    /// `Merge`
    #[formwork(name = "Merge")]
    Merge,
    /// `Truncate`
    #[formwork(name = "Truncate")]
    Truncate,
    /// `Validate`
    #[formwork(name = "Validate")]
    Validate,
}

/// An object within `AWS::CustomerProfiles::Integration`.
#[derive(Property)]
#[non_exhaustive]
pub struct TriggerConfig {
    /// `TriggerProperties`: `TriggerProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-triggerconfig.html#cfn-customerprofiles-integration-triggerconfig-triggerproperties)
    #[formwork(name = "TriggerProperties")]
    pub trigger_properties: Prop<TriggerProperties>,
    /// `TriggerType`, required: `TriggerType`. Variants: `Scheduled`, `Event`, `OnDemand`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-triggerconfig.html#cfn-customerprofiles-integration-triggerconfig-triggertype)
    #[formwork(name = "TriggerType", required)]
    pub trigger_type: Prop<TriggerType>,
}

/// An object within `AWS::CustomerProfiles::Integration`.
#[derive(Property)]
#[non_exhaustive]
pub struct TriggerProperties {
    /// `Scheduled`: `ScheduledTriggerProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-triggerproperties.html#cfn-customerprofiles-integration-triggerproperties-scheduled)
    #[formwork(name = "Scheduled")]
    pub scheduled: Prop<ScheduledTriggerProperties>,
}

/// The listed values of some text within `AWS::CustomerProfiles::Integration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TriggerType {
    /// `Scheduled`
    #[formwork(name = "Scheduled")]
    Scheduled,
    /// `Event`
    #[formwork(name = "Event")]
    Event,
    /// `OnDemand`
    #[formwork(name = "OnDemand")]
    OnDemand,
}

/// The listed values of some text within `AWS::CustomerProfiles::Integration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ZendeskConnectorOperator {
    /// `PROJECTION`
    #[formwork(name = "PROJECTION")]
    Projection,
    /// `GREATER_THAN`
    #[formwork(name = "GREATER_THAN")]
    GreaterThan,
    /// `ADDITION`
    #[formwork(name = "ADDITION")]
    Addition,
    /// `MULTIPLICATION`
    #[formwork(name = "MULTIPLICATION")]
    Multiplication,
    /// `DIVISION`
    #[formwork(name = "DIVISION")]
    Division,
    /// `SUBTRACTION`
    #[formwork(name = "SUBTRACTION")]
    Subtraction,
    /// `MASK_ALL`
    #[formwork(name = "MASK_ALL")]
    MaskAll,
    /// `MASK_FIRST_N`
    #[formwork(name = "MASK_FIRST_N")]
    MaskFirstN,
    /// `MASK_LAST_N`
    #[formwork(name = "MASK_LAST_N")]
    MaskLastN,
    /// `VALIDATE_NON_NULL`
    #[formwork(name = "VALIDATE_NON_NULL")]
    ValidateNonNull,
    /// `VALIDATE_NON_ZERO`
    #[formwork(name = "VALIDATE_NON_ZERO")]
    ValidateNonZero,
    /// `VALIDATE_NON_NEGATIVE`
    #[formwork(name = "VALIDATE_NON_NEGATIVE")]
    ValidateNonNegative,
    /// `VALIDATE_NUMERIC`
    #[formwork(name = "VALIDATE_NUMERIC")]
    ValidateNumeric,
    /// `NO_OP`
    #[formwork(name = "NO_OP")]
    NoOp,
}

/// An object within `AWS::CustomerProfiles::Integration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ZendeskSourceProperties {
    /// `Object`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-integration-zendesksourceproperties.html#cfn-customerprofiles-integration-zendesksourceproperties-object)
    #[formwork(name = "Object", required, max_length = 512, pattern = r"\S+")]
    pub object: Prop<String>,
}
