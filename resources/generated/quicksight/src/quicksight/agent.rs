// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QuickSight::Agent` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::QuickSight::Agent`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-agent.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QuickSight::Agent")]
#[formwork(attributes(
    agent_status: String = "AgentStatus",
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    creator: String = "Creator",
    custom_prompt_interface: Json = "CustomPromptInterface",
    error_message: String = "ErrorMessage",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("AwsAccountId", "AgentId"), physical_name("AwsAccountId", "AgentId"),
    create_only("AgentId", "AgentLifecycle", "AwsAccountId"), write_only("CustomPromptInput"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions(
        "quicksight:DescribeAgent", "quicksight:DescribeAgentPermissions",
        "quicksight:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Agent {
    /// `ActionConnectors`: a list, at most 10 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-agent.html#cfn-quicksight-agent-actionconnectors)
    #[formwork(name = "ActionConnectors", max_items = 10)]
    pub action_connectors: Prop<Vec<String>>,
    /// `AgentId`, required: text, 1 to 256 characters, matching `^[0-9a-zA-Z-_.+]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-agent.html#cfn-quicksight-agent-agentid)
    #[formwork(
        name = "AgentId", required, min_length = 1, max_length = 256,
        pattern = "^[0-9a-zA-Z-_.+]+$",
    )]
    pub agent_id: Prop<String>,
    /// `AgentLifecycle`: `AgentLifecycle`. Variants: `Preview`, `Published`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-agent.html#cfn-quicksight-agent-agentlifecycle)
    #[formwork(name = "AgentLifecycle")]
    pub agent_lifecycle: Prop<AgentLifecycle>,
    /// `AwsAccountId`, required: `AccountId`, exactly 12 characters, matching `^[0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-agent.html#cfn-quicksight-agent-awsaccountid)
    #[formwork(name = "AwsAccountId", required, min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub aws_account_id: Prop<accepts::AccountId>,
    /// `CustomPromptInput`: `CustomPromptInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-agent.html#cfn-quicksight-agent-custompromptinput)
    #[formwork(name = "CustomPromptInput")]
    pub custom_prompt_input: Prop<CustomPromptInput>,
    /// `Description`: text, at most 1000 characters, matching `^\P{C}*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-agent.html#cfn-quicksight-agent-description)
    #[formwork(name = "Description", max_length = 1000, pattern = r"^\P{C}*$")]
    pub description: Prop<String>,
    /// `IconId`: text, 1 to 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-agent.html#cfn-quicksight-agent-iconid)
    #[formwork(name = "IconId", min_length = 1, max_length = 200)]
    pub icon_id: Prop<String>,
    /// `Name`, required: text, 1 to 50 characters, matching `^(?!\s*$).+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-agent.html#cfn-quicksight-agent-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 50, pattern = r"^(?!\s*$).+$")]
    pub name: Prop<String>,
    /// `Spaces`: a list, at most 10 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-agent.html#cfn-quicksight-agent-spaces)
    #[formwork(name = "Spaces", max_items = 10)]
    pub spaces: Prop<Vec<String>>,
    /// `StarterPrompts`: a list, at most 3 items; each text, at most 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-agent.html#cfn-quicksight-agent-starterprompts)
    #[formwork(name = "StarterPrompts", max_items = 3, items(max_length = 100))]
    pub starter_prompts: Prop<Vec<String>>,
    /// `Tags`: a list, at most 200 items; each `AgentTag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-agent.html#cfn-quicksight-agent-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<AgentTag>>,
    /// `WelcomeMessage`: text, at most 300 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-agent.html#cfn-quicksight-agent-welcomemessage)
    #[formwork(name = "WelcomeMessage", max_length = 300)]
    pub welcome_message: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::Agent`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AgentLifecycle {
    /// `PREVIEW`
    #[formwork(name = "PREVIEW")]
    Preview,
    /// `PUBLISHED`
    #[formwork(name = "PUBLISHED")]
    Published,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct AgentTag {
    /// `Key`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-agent-agenttag.html#cfn-quicksight-agent-agenttag-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-agent-agenttag.html#cfn-quicksight-agent-agenttag-value)
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}

/// An object within `AWS::QuickSight::Agent`.
///
/// Set exactly one of `ExistingPrompt`, `NewPrompt`.
#[derive(Property)]
#[formwork(exactly_one_of("ExistingPrompt", "NewPrompt"))]
#[non_exhaustive]
pub struct CustomPromptInput {
    /// `ExistingPrompt`: `CustomPromptProfile`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-agent-custompromptinput.html#cfn-quicksight-agent-custompromptinput-existingprompt)
    #[formwork(name = "ExistingPrompt")]
    pub existing_prompt: Prop<CustomPromptProfile>,
    /// `NewPrompt`: `CustomPromptInputParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-agent-custompromptinput.html#cfn-quicksight-agent-custompromptinput-newprompt)
    #[formwork(name = "NewPrompt")]
    pub new_prompt: Prop<CustomPromptInputParameters>,
}

/// An object within `AWS::QuickSight::Agent`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomPromptInputParameters {
    /// `CustomInstructions`: text, 5 to 350000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-agent-custompromptinputparameters.html#cfn-quicksight-agent-custompromptinputparameters-custominstructions)
    #[formwork(name = "CustomInstructions", min_length = 5, max_length = 350000)]
    pub custom_instructions: Prop<String>,
    /// `Identity`: text, 5 to 350000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-agent-custompromptinputparameters.html#cfn-quicksight-agent-custompromptinputparameters-identity)
    #[formwork(name = "Identity", min_length = 5, max_length = 350000)]
    pub identity: Prop<String>,
    /// `OutputStyle`: text, 5 to 350000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-agent-custompromptinputparameters.html#cfn-quicksight-agent-custompromptinputparameters-outputstyle)
    #[formwork(name = "OutputStyle", min_length = 5, max_length = 350000)]
    pub output_style: Prop<String>,
    /// `ResponseLength`: text, 5 to 350000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-agent-custompromptinputparameters.html#cfn-quicksight-agent-custompromptinputparameters-responselength)
    #[formwork(name = "ResponseLength", min_length = 5, max_length = 350000)]
    pub response_length: Prop<String>,
    /// `Tone`: text, 5 to 350000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-agent-custompromptinputparameters.html#cfn-quicksight-agent-custompromptinputparameters-tone)
    #[formwork(name = "Tone", min_length = 5, max_length = 350000)]
    pub tone: Prop<String>,
}

/// An object within `AWS::QuickSight::Agent`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomPromptProfile {
    /// `ModelProfileId`, required: text, at most 36 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-agent-custompromptprofile.html#cfn-quicksight-agent-custompromptprofile-modelprofileid)
    #[formwork(name = "ModelProfileId", required, max_length = 36)]
    pub model_profile_id: Prop<String>,
    /// `QbsAwsAccountId`, required: `AccountId`, at most 15 characters, matching `^QBS[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-agent-custompromptprofile.html#cfn-quicksight-agent-custompromptprofile-qbsawsaccountid)
    #[formwork(name = "QbsAwsAccountId", required, max_length = 15, pattern = "^QBS[0-9]{12}$")]
    pub qbs_aws_account_id: Prop<accepts::AccountId>,
    /// `SubscriptionId`, required: text, at most 32 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-agent-custompromptprofile.html#cfn-quicksight-agent-custompromptprofile-subscriptionid)
    #[formwork(name = "SubscriptionId", required, max_length = 32)]
    pub subscription_id: Prop<String>,
}
