// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::AgentStatus` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Connect::AgentStatus`.
///
/// `Ref` gives its `AgentStatusArn`.
///
/// It outlives its deletion: Amazon Connect cannot delete an agent status.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-agentstatus.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::AgentStatus", reference = kinds::OtherArn)]
#[formwork(attributes(
    agent_status_arn: kinds::OtherArn = "AgentStatusArn",
    last_modified_region: String = "LastModifiedRegion",
    last_modified_time: f64 = "LastModifiedTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", survives_deletion = "Amazon Connect cannot delete an agent status",
    identifier("AgentStatusArn"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("connect:DescribeAgentStatus"),
)]
#[non_exhaustive]
pub struct AgentStatus {
    /// `Description`: text, 1 to 250 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-agentstatus.html#cfn-connect-agentstatus-description)
    #[formwork(name = "Description", min_length = 1, max_length = 250)]
    pub description: Prop<String>,
    /// `DisplayOrder`: an integer, 1 to 50. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-agentstatus.html#cfn-connect-agentstatus-displayorder)
    #[formwork(name = "DisplayOrder", min = 1, max = 50)]
    pub display_order: Prop<i64>,
    /// `InstanceArn`, required: `ConnectInstanceArn`, matching `^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-agentstatus.html#cfn-connect-agentstatus-instancearn)
    #[formwork(
        name = "InstanceArn", required,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$",
    )]
    pub instance_arn: Prop<accepts::ConnectInstanceArn>,
    /// `Name`, required: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-agentstatus.html#cfn-connect-agentstatus-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 127)]
    pub name: Prop<String>,
    /// `ResetOrderNumber`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-agentstatus.html#cfn-connect-agentstatus-resetordernumber)
    #[formwork(name = "ResetOrderNumber")]
    pub reset_order_number: Prop<bool>,
    /// `State`, required: `AgentStatusState`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-agentstatus.html#cfn-connect-agentstatus-state)
    #[formwork(name = "State", required)]
    pub state: Prop<AgentStatusState>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-agentstatus.html#cfn-connect-agentstatus-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`: `AgentStatusType`. Variants: `Routable`, `Custom`, `Offline`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-agentstatus.html#cfn-connect-agentstatus-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<AgentStatusType>,
}

/// The listed values of some text within `AWS::Connect::AgentStatus`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AgentStatusState {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::Connect::AgentStatus`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AgentStatusType {
    /// `ROUTABLE`
    #[formwork(name = "ROUTABLE")]
    Routable,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
    /// `OFFLINE`
    #[formwork(name = "OFFLINE")]
    Offline,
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
