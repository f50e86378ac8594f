// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Events::EventBusPolicy` and its property types.

use crate::accepts;
use formwork::{Enum, Json, Prop, Property, Resource};

/// `AWS::Events::EventBusPolicy`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-events-eventbuspolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Events::EventBusPolicy")]
#[formwork(
    identifier("EventBusName", "StatementId"), physical_name("EventBusName", "StatementId"),
    create_only("EventBusName", "StatementId"), write_only("Action", "Condition", "Principal"),
    ref_properties(), read_permissions("events:DescribeEventBus"),
)]
#[non_exhaustive]
pub struct EventBusPolicy {
    /// `Action`: `Action`. Variants: `EventsPutEvents`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-events-eventbuspolicy.html#cfn-events-eventbuspolicy-action)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "Action")]
    pub action: Prop<Action>,
    /// `Condition`: `Condition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-events-eventbuspolicy.html#cfn-events-eventbuspolicy-condition)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "Condition")]
    pub condition: Prop<Condition>,
    /// `EventBusName`: `EventBusName`, 1 to 256 characters, matching `[\.\-_A-Za-z0-9]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-events-eventbuspolicy.html#cfn-events-eventbuspolicy-eventbusname)
    #[formwork(name = "EventBusName", min_length = 1, max_length = 256, pattern = r"[\.\-_A-Za-z0-9]+")]
    pub event_bus_name: Prop<accepts::EventBusName>,
    /// `Principal`: text, 1 to 12 characters, matching `(\d{12}|\*)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-events-eventbuspolicy.html#cfn-events-eventbuspolicy-principal)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "Principal", min_length = 1, max_length = 12, pattern = r"(\d{12}|\*)")]
    pub principal: Prop<String>,
    /// `Statement`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-events-eventbuspolicy.html#cfn-events-eventbuspolicy-statement)
    #[formwork(name = "Statement")]
    pub statement: Prop<Json>,
    /// `StatementId`, required: text, 1 to 64 characters, matching `[a-zA-Z0-9-_]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-events-eventbuspolicy.html#cfn-events-eventbuspolicy-statementid)
    #[formwork(name = "StatementId", required, min_length = 1, max_length = 64, pattern = "[a-zA-Z0-9-_]+")]
    pub statement_id: Prop<String>,
}

/// The listed values of some text within `AWS::Events::EventBusPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Action {
    /// `events:PutEvents`
    #[formwork(name = "events:PutEvents")]
    EventsPutEvents,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Condition {
    /// `Key`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-eventbuspolicy-condition.html#cfn-events-eventbuspolicy-condition-key)
    #[formwork(name = "Key")]
    pub key: Prop<String>,
    /// `Type`: `ConditionType`. Variants: `StringEquals`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-eventbuspolicy-condition.html#cfn-events-eventbuspolicy-condition-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<ConditionType>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-eventbuspolicy-condition.html#cfn-events-eventbuspolicy-condition-value)
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::Events::EventBusPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConditionType {
    /// `StringEquals`
    #[formwork(name = "StringEquals")]
    StringEquals,
}
