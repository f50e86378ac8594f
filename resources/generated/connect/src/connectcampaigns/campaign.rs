// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ConnectCampaigns::Campaign` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::ConnectCampaigns::Campaign`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connectcampaigns-campaign.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ConnectCampaigns::Campaign", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("ConnectInstanceArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("connect-campaigns:DescribeCampaign"),
)]
#[non_exhaustive]
pub struct Campaign {
    /// `ConnectInstanceArn`, required: `ConnectInstanceArn`, at most 256 characters, matching `^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connectcampaigns-campaign.html#cfn-connectcampaigns-campaign-connectinstancearn)
    #[formwork(
        name = "ConnectInstanceArn", required, max_length = 256,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$",
    )]
    pub connect_instance_arn: Prop<accepts::ConnectInstanceArn>,
    /// `DialerConfig`, required: `DialerConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connectcampaigns-campaign.html#cfn-connectcampaigns-campaign-dialerconfig)
    #[formwork(name = "DialerConfig", required)]
    pub dialer_config: Prop<DialerConfig>,
    /// `Name`, required: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connectcampaigns-campaign.html#cfn-connectcampaigns-campaign-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 127)]
    pub name: Prop<String>,
    /// `OutboundCallConfig`, required: `OutboundCallConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connectcampaigns-campaign.html#cfn-connectcampaigns-campaign-outboundcallconfig)
    #[formwork(name = "OutboundCallConfig", required)]
    pub outbound_call_config: Prop<OutboundCallConfig>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connectcampaigns-campaign.html#cfn-connectcampaigns-campaign-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::ConnectCampaigns::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct AgentlessDialerConfig {
    /// `DialingCapacity`: a number, 0.01 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaigns-campaign-agentlessdialerconfig.html#cfn-connectcampaigns-campaign-agentlessdialerconfig-dialingcapacity)
    #[formwork(name = "DialingCapacity", min = 0.01, max = 1)]
    pub dialing_capacity: Prop<f64>,
}

/// An object within `AWS::ConnectCampaigns::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct AnswerMachineDetectionConfig {
    /// `AwaitAnswerMachinePrompt`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaigns-campaign-answermachinedetectionconfig.html#cfn-connectcampaigns-campaign-answermachinedetectionconfig-awaitanswermachineprompt)
    #[formwork(name = "AwaitAnswerMachinePrompt")]
    pub await_answer_machine_prompt: Prop<bool>,
    /// `EnableAnswerMachineDetection`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaigns-campaign-answermachinedetectionconfig.html#cfn-connectcampaigns-campaign-answermachinedetectionconfig-enableanswermachinedetection)
    #[formwork(name = "EnableAnswerMachineDetection", required)]
    pub enable_answer_machine_detection: Prop<bool>,
}

/// An object within `AWS::ConnectCampaigns::Campaign`.
///
/// Set exactly one of `AgentlessDialerConfig`, `PredictiveDialerConfig`, `ProgressiveDialerConfig`.
#[derive(Property)]
#[formwork(exactly_one_of("AgentlessDialerConfig", "PredictiveDialerConfig", "ProgressiveDialerConfig"))]
#[non_exhaustive]
pub struct DialerConfig {
    /// `AgentlessDialerConfig`: `AgentlessDialerConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaigns-campaign-dialerconfig.html#cfn-connectcampaigns-campaign-dialerconfig-agentlessdialerconfig)
    #[formwork(name = "AgentlessDialerConfig")]
    pub agentless_dialer_config: Prop<AgentlessDialerConfig>,
    /// `PredictiveDialerConfig`: `PredictiveDialerConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaigns-campaign-dialerconfig.html#cfn-connectcampaigns-campaign-dialerconfig-predictivedialerconfig)
    #[formwork(name = "PredictiveDialerConfig")]
    pub predictive_dialer_config: Prop<PredictiveDialerConfig>,
    /// `ProgressiveDialerConfig`: `ProgressiveDialerConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaigns-campaign-dialerconfig.html#cfn-connectcampaigns-campaign-dialerconfig-progressivedialerconfig)
    #[formwork(name = "ProgressiveDialerConfig")]
    pub progressive_dialer_config: Prop<ProgressiveDialerConfig>,
}

/// An object within `AWS::ConnectCampaigns::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct OutboundCallConfig {
    /// `AnswerMachineDetectionConfig`: `AnswerMachineDetectionConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaigns-campaign-outboundcallconfig.html#cfn-connectcampaigns-campaign-outboundcallconfig-answermachinedetectionconfig)
    #[formwork(name = "AnswerMachineDetectionConfig")]
    pub answer_machine_detection_config: Prop<AnswerMachineDetectionConfig>,
    /// `ConnectContactFlowArn`, required: `ConnectContactFlowArn` or `ConnectContactFlowVersionArn`, at most 500 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaigns-campaign-outboundcallconfig.html#cfn-connectcampaigns-campaign-outboundcallconfig-connectcontactflowarn)
    #[formwork(
        name = "ConnectContactFlowArn", required, max_length = 500,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*/contact-flow/[-a-zA-Z0-9]*$",
    )]
    pub connect_contact_flow_arn: Prop<accepts::ConnectContactFlowArnOrSimilar>,
    /// `ConnectQueueArn`: `ConnectQueueArn`, at most 500 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaigns-campaign-outboundcallconfig.html#cfn-connectcampaigns-campaign-outboundcallconfig-connectqueuearn)
    #[formwork(
        name = "ConnectQueueArn", max_length = 500,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*/queue/[-a-zA-Z0-9]*$",
    )]
    pub connect_queue_arn: Prop<accepts::ConnectQueueArn>,
    /// `ConnectSourcePhoneNumber`: text, at most 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaigns-campaign-outboundcallconfig.html#cfn-connectcampaigns-campaign-outboundcallconfig-connectsourcephonenumber)
    #[formwork(name = "ConnectSourcePhoneNumber", max_length = 100)]
    pub connect_source_phone_number: Prop<String>,
}

/// An object within `AWS::ConnectCampaigns::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct PredictiveDialerConfig {
    /// `BandwidthAllocation`, required: a number, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaigns-campaign-predictivedialerconfig.html#cfn-connectcampaigns-campaign-predictivedialerconfig-bandwidthallocation)
    #[formwork(name = "BandwidthAllocation", required, min = 0, max = 1)]
    pub bandwidth_allocation: Prop<f64>,
    /// `DialingCapacity`: a number, 0.01 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaigns-campaign-predictivedialerconfig.html#cfn-connectcampaigns-campaign-predictivedialerconfig-dialingcapacity)
    #[formwork(name = "DialingCapacity", min = 0.01, max = 1)]
    pub dialing_capacity: Prop<f64>,
}

/// An object within `AWS::ConnectCampaigns::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProgressiveDialerConfig {
    /// `BandwidthAllocation`, required: a number, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaigns-campaign-progressivedialerconfig.html#cfn-connectcampaigns-campaign-progressivedialerconfig-bandwidthallocation)
    #[formwork(name = "BandwidthAllocation", required, min = 0, max = 1)]
    pub bandwidth_allocation: Prop<f64>,
    /// `DialingCapacity`: a number, 0.01 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaigns-campaign-progressivedialerconfig.html#cfn-connectcampaigns-campaign-progressivedialerconfig-dialingcapacity)
    #[formwork(name = "DialingCapacity", min = 0.01, max = 1)]
    pub dialing_capacity: Prop<f64>,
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
    /// `Value`, required: text, 1 to 256 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 256)]
    pub value: Prop<String>,
}
