// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::ContactFlow` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::agent_status::Tag;
pub use super::agent_status::TagBuilder;

/// `AWS::Connect::ContactFlow`.
///
/// `Ref` gives its `ContactFlowArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-contactflow.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::ContactFlow", reference = kinds::ConnectContactFlowArn)]
#[formwork(attributes(
    contact_flow_arn: kinds::ConnectContactFlowArn = "ContactFlowArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ConnectContactFlowArn = Ref,
    accepts::ConnectContactFlowArnOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ContactFlowArn"), create_only("Type"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("connect:DescribeContactFlow"),
)]
#[non_exhaustive]
pub struct ContactFlow {
    /// `Content`, required: text, 1 to 256000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-contactflow.html#cfn-connect-contactflow-content)
    #[formwork(name = "Content", required, min_length = 1, max_length = 256000)]
    pub content: Prop<String>,
    /// `Description`: text, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-contactflow.html#cfn-connect-contactflow-description)
    #[formwork(name = "Description", max_length = 500)]
    pub description: Prop<String>,
    /// `InstanceArn`, required: `ConnectInstanceArn`, 1 to 256 characters, matching `^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-contactflow.html#cfn-connect-contactflow-instancearn)
    #[formwork(
        name = "InstanceArn", required, min_length = 1, max_length = 256,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$",
    )]
    pub instance_arn: Prop<accepts::ConnectInstanceArn>,
    /// `Name`, required: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-contactflow.html#cfn-connect-contactflow-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 127)]
    pub name: Prop<String>,
    /// `State`: `ContactFlowState`. Variants: `Active`, `Archived`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-contactflow.html#cfn-connect-contactflow-state)
    #[formwork(name = "State")]
    pub state: Prop<ContactFlowState>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-contactflow.html#cfn-connect-contactflow-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: `ContactFlowType`. Variants: `ContactFlow`, `CustomerQueue`, `CustomerHold`, `CustomerWhisper`, `AgentHold`, `AgentWhisper`, `OutboundWhisper`, `AgentTransfer`, `QueueTransfer`, `Campaign`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-contactflow.html#cfn-connect-contactflow-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ContactFlowType>,
}

/// The listed values of some text within `AWS::Connect::ContactFlow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContactFlowState {
    /// `ACTIVE`
    #[formwork(name = "ACTIVE")]
    Active,
    /// `ARCHIVED`
    #[formwork(name = "ARCHIVED")]
    Archived,
}

/// The listed values of some text within `AWS::Connect::ContactFlow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContactFlowType {
    /// `CONTACT_FLOW`
    #[formwork(name = "CONTACT_FLOW")]
    ContactFlow,
    /// `CUSTOMER_QUEUE`
    #[formwork(name = "CUSTOMER_QUEUE")]
    CustomerQueue,
    /// `CUSTOMER_HOLD`
    #[formwork(name = "CUSTOMER_HOLD")]
    CustomerHold,
    /// `CUSTOMER_WHISPER`
    #[formwork(name = "CUSTOMER_WHISPER")]
    CustomerWhisper,
    /// `AGENT_HOLD`
    #[formwork(name = "AGENT_HOLD")]
    AgentHold,
    /// `AGENT_WHISPER`
    #[formwork(name = "AGENT_WHISPER")]
    AgentWhisper,
    /// `OUTBOUND_WHISPER`
    #[formwork(name = "OUTBOUND_WHISPER")]
    OutboundWhisper,
    /// `AGENT_TRANSFER`
    #[formwork(name = "AGENT_TRANSFER")]
    AgentTransfer,
    /// `QUEUE_TRANSFER`
    #[formwork(name = "QUEUE_TRANSFER")]
    QueueTransfer,
    /// `CAMPAIGN`
    #[formwork(name = "CAMPAIGN")]
    Campaign,
}
