// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Bedrock::Agent` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource, Token};

/// `AWS::Bedrock::Agent`.
///
/// `Ref` gives its `AgentId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-agent.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Bedrock::Agent", reference = kinds::BedrockAgentId)]
#[formwork(attributes(
    agent_arn: kinds::BedrockAgentArn = "AgentArn",
    agent_id: kinds::BedrockAgentId = "AgentId",
    agent_status: String = "AgentStatus",
    agent_version: String = "AgentVersion",
    created_at: String = "CreatedAt",
    failure_reasons: Vec<String> = "FailureReasons",
    prepared_at: String = "PreparedAt",
    recommended_actions: Vec<String> = "RecommendedActions",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "AgentArn",
    kinds::BedrockAgentArn = "AgentArn",
    kinds::BedrockAgentId = Ref,
    accepts::BedrockAgentArnOrBedrockAgentAliasArn = "AgentArn",
    accepts::BedrockAgentIdOrBedrockAgentAliasId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("AgentId"),
    write_only(
        "ActionGroups/*/SkipResourceInUseCheckOnDelete", "AutoPrepare", "SkipResourceInUseCheckOnDelete",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "il-central-1",
        "me-central-1", "mx-central-1", "us-west-1",
    ),
    read_permissions(
        "bedrock:GetAgent", "bedrock:GetAgentActionGroup", "bedrock:ListAgentActionGroups",
        "bedrock:GetAgentKnowledgeBase", "bedrock:ListAgentKnowledgeBases", "bedrock:ListTagsForResource",
        "bedrock:GetGuardrail", "bedrock:GetAgentCollaborator", "bedrock:ListAgentCollaborators",
        "kms:Decrypt", "kms:GenerateDataKey", "kms:Encrypt",
    ),
)]
#[non_exhaustive]
pub struct Agent {
    /// `ActionGroups`: a list; each `AgentActionGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-agent.html#cfn-bedrock-agent-actiongroups)
    #[formwork(name = "ActionGroups")]
    pub action_groups: Prop<Vec<AgentActionGroup>>,
    /// `AgentCollaboration`: `AgentCollaboration`. Variants: `Disabled`, `Supervisor`, `SupervisorRouter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-agent.html#cfn-bedrock-agent-agentcollaboration)
    #[formwork(name = "AgentCollaboration")]
    pub agent_collaboration: Prop<AgentCollaboration>,
    /// `AgentCollaborators`: a list; each `AgentCollaborator`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-agent.html#cfn-bedrock-agent-agentcollaborators)
    #[formwork(name = "AgentCollaborators")]
    pub agent_collaborators: Prop<Vec<AgentCollaborator>>,
    /// `AgentName`, required: text, matching `^([0-9a-zA-Z][_-]?){1,100}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-agent.html#cfn-bedrock-agent-agentname)
    #[formwork(name = "AgentName", required, pattern = "^([0-9a-zA-Z][_-]?){1,100}$")]
    pub agent_name: Prop<String>,
    /// `AgentResourceRoleArn`: `RoleArn`, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-agent.html#cfn-bedrock-agent-agentresourcerolearn)
    #[formwork(name = "AgentResourceRoleArn", max_length = 2048)]
    pub agent_resource_role_arn: Prop<accepts::RoleArn>,
    /// `AutoPrepare`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-agent.html#cfn-bedrock-agent-autoprepare)
    #[formwork(name = "AutoPrepare")]
    pub auto_prepare: Prop<bool>,
    /// `CustomOrchestration`: `CustomOrchestration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-agent.html#cfn-bedrock-agent-customorchestration)
    #[formwork(name = "CustomOrchestration")]
    pub custom_orchestration: Prop<CustomOrchestration>,
    /// `CustomerEncryptionKeyArn`: `KeyArn`, 1 to 2048 characters, matching `^arn:aws(-[^:]+)?:kms:[a-zA-Z0-9-]*:[0-9]{12}:key/[a-zA-Z0-9-]{36}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-agent.html#cfn-bedrock-agent-customerencryptionkeyarn)
    #[formwork(
        name = "CustomerEncryptionKeyArn", min_length = 1, max_length = 2048,
        pattern = "^arn:aws(-[^:]+)?:kms:[a-zA-Z0-9-]*:[0-9]{12}:key/[a-zA-Z0-9-]{36}$",
    )]
    pub customer_encryption_key_arn: Prop<accepts::KeyArn>,
    /// `Description`: text, 1 to 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-agent.html#cfn-bedrock-agent-description)
    #[formwork(name = "Description", min_length = 1, max_length = 200)]
    pub description: Prop<String>,
    /// `FoundationModel`: text, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-agent.html#cfn-bedrock-agent-foundationmodel)
    #[formwork(
        name = "FoundationModel", min_length = 1, max_length = 2048,
        pattern = "^arn:aws(-[^:]+)?:bedrock:[a-z0-9-]{1,20}:(([0-9]{12}:custom-model/[a-z0-9-]{1,63}[.]{1}[a-z0-9-]{1,63}(([:][a-z0-9-]{1,63}){0,2})?/[a-z0-9]{12})|(:foundation-model/([a-z0-9-]{1,63}[.]{1}[a-z0-9-]{1,63}([.]?[a-z0-9-]{1,63})([:][a-z0-9-]{1,63}){0,2}))|([0-9]{12}:(inference-profile|application-inference-profile)/[a-zA-Z0-9-:.]+))|(([a-z0-9-]{1,63}[.]{1}[a-z0-9-]{1,63}([.]?[a-z0-9-]{1,63})([:][a-z0-9-]{1,63}){0,2}))|(([0-9a-zA-Z][_-]?)+)$",
    )]
    pub foundation_model: Prop<String>,
    /// `GuardrailConfiguration`: `GuardrailConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-agent.html#cfn-bedrock-agent-guardrailconfiguration)
    #[formwork(name = "GuardrailConfiguration")]
    pub guardrail_configuration: Prop<GuardrailConfiguration>,
    /// `IdleSessionTTLInSeconds`: a number, 60 to 5400, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-agent.html#cfn-bedrock-agent-idlesessionttlinseconds)
    #[formwork(name = "IdleSessionTTLInSeconds", min = 60, max = 5400)]
    pub idle_session_ttl_in_seconds: Prop<f64>,
    /// `Instruction`: text, at least 40 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-agent.html#cfn-bedrock-agent-instruction)
    #[formwork(name = "Instruction", min_length = 40)]
    pub instruction: Prop<String>,
    /// `KnowledgeBases`: a list; each `AgentKnowledgeBase`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-agent.html#cfn-bedrock-agent-knowledgebases)
    #[formwork(name = "KnowledgeBases")]
    pub knowledge_bases: Prop<Vec<AgentKnowledgeBase>>,
    /// `MemoryConfiguration`: `MemoryConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-agent.html#cfn-bedrock-agent-memoryconfiguration)
    #[formwork(name = "MemoryConfiguration")]
    pub memory_configuration: Prop<MemoryConfiguration>,
    /// `OrchestrationType`: `OrchestrationType`. Variants: `Default`, `CustomOrchestration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-agent.html#cfn-bedrock-agent-orchestrationtype)
    #[formwork(name = "OrchestrationType")]
    pub orchestration_type: Prop<OrchestrationType>,
    /// `PromptOverrideConfiguration`: `PromptOverrideConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-agent.html#cfn-bedrock-agent-promptoverrideconfiguration)
    #[formwork(name = "PromptOverrideConfiguration")]
    pub prompt_override_configuration: Prop<PromptOverrideConfiguration>,
    /// `SkipResourceInUseCheckOnDelete`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-agent.html#cfn-bedrock-agent-skipresourceinusecheckondelete)
    #[formwork(name = "SkipResourceInUseCheckOnDelete")]
    pub skip_resource_in_use_check_on_delete: Prop<bool>,
    /// `Tags`: a map, keys matching `^[a-zA-Z0-9\s._:/=+@-]*$`; each text, at most 256 characters, matching `^[a-zA-Z0-9\s._:/=+@-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-agent.html#cfn-bedrock-agent-tags)
    #[formwork(
        name = "Tags", key_pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$",
        items(max_length = 256, pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$"),
    )]
    pub tags: Prop<Map<String>>,
    /// `TestAliasTags`: a map, keys matching `^[a-zA-Z0-9\s._:/=+@-]*$`; each text, at most 256 characters, matching `^[a-zA-Z0-9\s._:/=+@-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-agent.html#cfn-bedrock-agent-testaliastags)
    #[formwork(
        name = "TestAliasTags", key_pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$",
        items(max_length = 256, pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$"),
    )]
    pub test_alias_tags: Prop<Map<String>>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ActionGroupExecutor {
    /// `Lambda`: `FunctionArn`, at most 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-actiongroupexecutor.html#cfn-bedrock-agent-actiongroupexecutor-lambda)
    #[formwork(
        name = "Lambda", max_length = 2048,
        pattern = r"^arn:(aws[a-zA-Z-]*)?:lambda:[a-z0-9-]{1,20}:\d{12}:function:[a-zA-Z0-9-_\.]+(:(\$LATEST|[a-zA-Z0-9-_]+))?$",
    )]
    Lambda(Token<accepts::FunctionArn>),
    /// `CustomControl`: `CustomControlMethod`. Variants: `ReturnControl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-actiongroupexecutor.html#cfn-bedrock-agent-actiongroupexecutor-customcontrol)
    #[formwork(name = "CustomControl")]
    CustomControl(Token<CustomControlMethod>),
}

/// The listed values of some text within `AWS::Bedrock::Agent`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ActionGroupSignature {
    /// `AMAZON.UserInput`
    #[formwork(name = "AMAZON.UserInput")]
    AmazonUserInput,
    /// `AMAZON.CodeInterpreter`
    #[formwork(name = "AMAZON.CodeInterpreter")]
    AmazonCodeInterpreter,
}

/// The listed values of some text within `AWS::Bedrock::Agent`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ActionGroupState {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::Bedrock::Agent`.
#[derive(Property)]
#[non_exhaustive]
pub struct AgentActionGroup {
    /// `ActionGroupExecutor`: `ActionGroupExecutor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-agentactiongroup.html#cfn-bedrock-agent-agentactiongroup-actiongroupexecutor)
    #[formwork(name = "ActionGroupExecutor")]
    pub action_group_executor: Prop<ActionGroupExecutor>,
    /// `ActionGroupName`, required: text, matching `^([0-9a-zA-Z][_-]?){1,100}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-agentactiongroup.html#cfn-bedrock-agent-agentactiongroup-actiongroupname)
    #[formwork(name = "ActionGroupName", required, pattern = "^([0-9a-zA-Z][_-]?){1,100}$")]
    pub action_group_name: Prop<String>,
    /// `ActionGroupState`: `ActionGroupState`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-agentactiongroup.html#cfn-bedrock-agent-agentactiongroup-actiongroupstate)
    #[formwork(name = "ActionGroupState")]
    pub action_group_state: Prop<ActionGroupState>,
    /// `ApiSchema`: `ApiSchema`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-agentactiongroup.html#cfn-bedrock-agent-agentactiongroup-apischema)
    #[formwork(name = "ApiSchema")]
    pub api_schema: Prop<ApiSchema>,
    /// `Description`: text, 1 to 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-agentactiongroup.html#cfn-bedrock-agent-agentactiongroup-description)
    #[formwork(name = "Description", min_length = 1, max_length = 200)]
    pub description: Prop<String>,
    /// `FunctionSchema`: `FunctionSchema`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-agentactiongroup.html#cfn-bedrock-agent-agentactiongroup-functionschema)
    #[formwork(name = "FunctionSchema")]
    pub function_schema: Prop<FunctionSchema>,
    /// `ParentActionGroupSignature`: `ActionGroupSignature`. Variants: `AmazonUserInput`, `AmazonCodeInterpreter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-agentactiongroup.html#cfn-bedrock-agent-agentactiongroup-parentactiongroupsignature)
    #[formwork(name = "ParentActionGroupSignature")]
    pub parent_action_group_signature: Prop<ActionGroupSignature>,
    /// `SkipResourceInUseCheckOnDelete`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-agentactiongroup.html#cfn-bedrock-agent-agentactiongroup-skipresourceinusecheckondelete)
    #[formwork(name = "SkipResourceInUseCheckOnDelete")]
    pub skip_resource_in_use_check_on_delete: Prop<bool>,
}

/// The listed values of some text within `AWS::Bedrock::Agent`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AgentCollaboration {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `SUPERVISOR`
    #[formwork(name = "SUPERVISOR")]
    Supervisor,
    /// `SUPERVISOR_ROUTER`
    #[formwork(name = "SUPERVISOR_ROUTER")]
    SupervisorRouter,
}

/// An object within `AWS::Bedrock::Agent`.
#[derive(Property)]
#[non_exhaustive]
pub struct AgentCollaborator {
    /// `AgentDescriptor`, required: `AgentDescriptor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-agentcollaborator.html#cfn-bedrock-agent-agentcollaborator-agentdescriptor)
    #[formwork(name = "AgentDescriptor", required)]
    pub agent_descriptor: Prop<AgentDescriptor>,
    /// `CollaborationInstruction`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-agentcollaborator.html#cfn-bedrock-agent-agentcollaborator-collaborationinstruction)
    #[formwork(name = "CollaborationInstruction", required)]
    pub collaboration_instruction: Prop<String>,
    /// `CollaboratorName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-agentcollaborator.html#cfn-bedrock-agent-agentcollaborator-collaboratorname)
    #[formwork(name = "CollaboratorName", required)]
    pub collaborator_name: Prop<String>,
    /// `RelayConversationHistory`: `RelayConversationHistory`. Variants: `ToCollaborator`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-agentcollaborator.html#cfn-bedrock-agent-agentcollaborator-relayconversationhistory)
    #[formwork(name = "RelayConversationHistory")]
    pub relay_conversation_history: Prop<RelayConversationHistory>,
}

/// An object within `AWS::Bedrock::Agent`.
#[derive(Property)]
#[non_exhaustive]
pub struct AgentDescriptor {
    /// `AliasArn`: `BedrockAgentAliasArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-agentdescriptor.html#cfn-bedrock-agent-agentdescriptor-aliasarn)
    #[formwork(
        name = "AliasArn",
        pattern = "^arn:(aws[a-zA-Z-]*)?:bedrock:[a-z0-9-]{1,20}:[0-9]{12}:agent-alias/[0-9a-zA-Z]{10}/[0-9a-zA-Z]{10}$",
    )]
    pub alias_arn: Prop<accepts::BedrockAgentAliasArn>,
}

/// An object within `AWS::Bedrock::Agent`.
#[derive(Property)]
#[non_exhaustive]
pub struct AgentKnowledgeBase {
    /// `Description`, required: text, 1 to 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-agentknowledgebase.html#cfn-bedrock-agent-agentknowledgebase-description)
    #[formwork(name = "Description", required, min_length = 1, max_length = 200)]
    pub description: Prop<String>,
    /// `KnowledgeBaseId`, required: `BedrockKnowledgeBaseId`, matching `^[0-9a-zA-Z]{10}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-agentknowledgebase.html#cfn-bedrock-agent-agentknowledgebase-knowledgebaseid)
    #[formwork(name = "KnowledgeBaseId", required, pattern = "^[0-9a-zA-Z]{10}$")]
    pub knowledge_base_id: Prop<accepts::BedrockKnowledgeBaseId>,
    /// `KnowledgeBaseState`: `KnowledgeBaseState`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-agentknowledgebase.html#cfn-bedrock-agent-agentknowledgebase-knowledgebasestate)
    #[formwork(name = "KnowledgeBaseState")]
    pub knowledge_base_state: Prop<KnowledgeBaseState>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ApiSchema {
    /// `S3`: `S3Identifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-apischema.html#cfn-bedrock-agent-apischema-s3)
    #[formwork(name = "S3")]
    S3(Token<S3Identifier>),
    /// `Payload`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-apischema.html#cfn-bedrock-agent-apischema-payload)
    #[formwork(name = "Payload")]
    Payload(Token<String>),
}

/// The listed values of some text within `AWS::Bedrock::Agent`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CreationMode {
    /// `DEFAULT`
    #[formwork(name = "DEFAULT")]
    Default,
    /// `OVERRIDDEN`
    #[formwork(name = "OVERRIDDEN")]
    Overridden,
}

/// The listed values of some text within `AWS::Bedrock::Agent`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CustomControlMethod {
    /// `RETURN_CONTROL`
    #[formwork(name = "RETURN_CONTROL")]
    ReturnControl,
}

/// An object within `AWS::Bedrock::Agent`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomOrchestration {
    /// `Executor`: `OrchestrationExecutor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-customorchestration.html#cfn-bedrock-agent-customorchestration-executor)
    #[formwork(name = "Executor")]
    pub executor: Prop<OrchestrationExecutor>,
}

/// An object within `AWS::Bedrock::Agent`.
#[derive(Property)]
#[non_exhaustive]
pub struct Function {
    /// `Description`: text, 1 to 1200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-function.html#cfn-bedrock-agent-function-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1200)]
    pub description: Prop<String>,
    /// `Name`, required: text, matching `^([0-9a-zA-Z][_-]?){1,100}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-function.html#cfn-bedrock-agent-function-name)
    #[formwork(name = "Name", required, pattern = "^([0-9a-zA-Z][_-]?){1,100}$")]
    pub name: Prop<String>,
    /// `Parameters`: a map, keys matching `^([0-9a-zA-Z][_-]?){1,100}$`; each `ParameterDetail`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-function.html#cfn-bedrock-agent-function-parameters)
    #[formwork(name = "Parameters", key_pattern = "^([0-9a-zA-Z][_-]?){1,100}$")]
    pub parameters: Prop<Map<ParameterDetail>>,
    /// `RequireConfirmation`: `RequireConfirmation`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-function.html#cfn-bedrock-agent-function-requireconfirmation)
    #[formwork(name = "RequireConfirmation")]
    pub require_confirmation: Prop<RequireConfirmation>,
}

/// An object within `AWS::Bedrock::Agent`.
#[derive(Property)]
#[non_exhaustive]
pub struct FunctionSchema {
    /// `Functions`, required: a list; each `Function`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-functionschema.html#cfn-bedrock-agent-functionschema-functions)
    #[formwork(name = "Functions", required)]
    pub functions: Prop<Vec<Function>>,
}

/// An object within `AWS::Bedrock::Agent` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GuardrailConfiguration {
    /// `GuardrailIdentifier`: text, at most 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-guardrailconfiguration.html#cfn-bedrock-agent-guardrailconfiguration-guardrailidentifier)
    #[formwork(
        name = "GuardrailIdentifier", max_length = 2048,
        pattern = "^(([a-z0-9]+)|(arn:aws(-[^:]+)?:bedrock:[a-z0-9-]{1,20}:[0-9]{12}:guardrail/[a-z0-9]+))$",
    )]
    pub guardrail_identifier: Prop<String>,
    /// `GuardrailVersion`: text, matching `^(([0-9]{1,8})|(DRAFT))$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-guardrailconfiguration.html#cfn-bedrock-agent-guardrailconfiguration-guardrailversion)
    #[formwork(name = "GuardrailVersion", pattern = "^(([0-9]{1,8})|(DRAFT))$")]
    pub guardrail_version: Prop<String>,
}

/// An object within `AWS::Bedrock::Agent`.
#[derive(Property)]
#[non_exhaustive]
pub struct InferenceConfiguration {
    /// `MaximumLength`: a number, 0 to 131072. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-inferenceconfiguration.html#cfn-bedrock-agent-inferenceconfiguration-maximumlength)
    #[formwork(name = "MaximumLength", min = 0, max = 131072)]
    pub maximum_length: Prop<f64>,
    /// `StopSequences`: a list, at most 4 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-inferenceconfiguration.html#cfn-bedrock-agent-inferenceconfiguration-stopsequences)
    #[formwork(name = "StopSequences", max_items = 4)]
    pub stop_sequences: Prop<Vec<String>>,
    /// `Temperature`: a number, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-inferenceconfiguration.html#cfn-bedrock-agent-inferenceconfiguration-temperature)
    #[formwork(name = "Temperature", min = 0, max = 1)]
    pub temperature: Prop<f64>,
    /// `TopK`: a number, 0 to 500. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-inferenceconfiguration.html#cfn-bedrock-agent-inferenceconfiguration-topk)
    #[formwork(name = "TopK", min = 0, max = 500)]
    pub top_k: Prop<f64>,
    /// `TopP`: a number, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-inferenceconfiguration.html#cfn-bedrock-agent-inferenceconfiguration-topp)
    #[formwork(name = "TopP", min = 0, max = 1)]
    pub top_p: Prop<f64>,
}

/// The listed values of some text within `AWS::Bedrock::Agent`.
#[derive(Enum)]
#[non_exhaustive]
pub enum KnowledgeBaseState {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::Bedrock::Agent`.
#[derive(Property)]
#[non_exhaustive]
pub struct MemoryConfiguration {
    /// `EnabledMemoryTypes`: a list; each `MemoryType`. Variants: `SessionSummary`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-memoryconfiguration.html#cfn-bedrock-agent-memoryconfiguration-enabledmemorytypes)
    #[formwork(name = "EnabledMemoryTypes")]
    pub enabled_memory_types: Prop<Vec<MemoryType>>,
    /// `SessionSummaryConfiguration`: `SessionSummaryConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-memoryconfiguration.html#cfn-bedrock-agent-memoryconfiguration-sessionsummaryconfiguration)
    #[formwork(name = "SessionSummaryConfiguration")]
    pub session_summary_configuration: Prop<SessionSummaryConfiguration>,
    /// `StorageDays`: a number, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-memoryconfiguration.html#cfn-bedrock-agent-memoryconfiguration-storagedays)
    #[formwork(name = "StorageDays")]
    pub storage_days: Prop<f64>,
}

/// The listed values of some text within `AWS::Bedrock::Agent`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MemoryType {
    /// `SESSION_SUMMARY`
    #[formwork(name = "SESSION_SUMMARY")]
    SessionSummary,
}

/// An object within `AWS::Bedrock::Agent`.
#[derive(Property)]
#[non_exhaustive]
pub struct OrchestrationExecutor {
    /// `Lambda`, required: `FunctionArn`, at most 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-orchestrationexecutor.html#cfn-bedrock-agent-orchestrationexecutor-lambda)
    #[formwork(
        name = "Lambda", required, max_length = 2048,
        pattern = r"^arn:(aws[a-zA-Z-]*)?:lambda:[a-z0-9-]{1,20}:\d{12}:function:[a-zA-Z0-9-_\.]+(:(\$LATEST|[a-zA-Z0-9-_]+))?$",
    )]
    pub lambda: Prop<accepts::FunctionArn>,
}

/// The listed values of some text within `AWS::Bedrock::Agent`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OrchestrationType {
    /// `DEFAULT`
    #[formwork(name = "DEFAULT")]
    Default,
    /// `CUSTOM_ORCHESTRATION`
    #[formwork(name = "CUSTOM_ORCHESTRATION")]
    CustomOrchestration,
}

/// An object within `AWS::Bedrock::Agent`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParameterDetail {
    /// `Description`: text, 1 to 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-parameterdetail.html#cfn-bedrock-agent-parameterdetail-description)
    #[formwork(name = "Description", min_length = 1, max_length = 500)]
    pub description: Prop<String>,
    /// `Required`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-parameterdetail.html#cfn-bedrock-agent-parameterdetail-required)
    #[formwork(name = "Required")]
    pub required: Prop<bool>,
    /// `Type`, required: `Type`. Variants: `String`, `Number`, `Integer`, `Boolean`, `Array`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-parameterdetail.html#cfn-bedrock-agent-parameterdetail-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<Type>,
}

/// An object within `AWS::Bedrock::Agent`.
#[derive(Property)]
#[non_exhaustive]
pub struct PromptConfiguration {
    /// `AdditionalModelRequestFields`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-promptconfiguration.html#cfn-bedrock-agent-promptconfiguration-additionalmodelrequestfields)
    #[formwork(name = "AdditionalModelRequestFields")]
    pub additional_model_request_fields: Prop<Json>,
    /// `BasePromptTemplate`: text, 1 to 100000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-promptconfiguration.html#cfn-bedrock-agent-promptconfiguration-baseprompttemplate)
    #[formwork(name = "BasePromptTemplate", min_length = 1, max_length = 100000)]
    pub base_prompt_template: Prop<String>,
    /// `FoundationModel`: text, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-promptconfiguration.html#cfn-bedrock-agent-promptconfiguration-foundationmodel)
    #[formwork(
        name = "FoundationModel", min_length = 1, max_length = 2048,
        pattern = "^arn:aws(-[^:]+)?:bedrock:[a-z0-9-]{1,20}:(([0-9]{12}:custom-model/[a-z0-9-]{1,63}[.]{1}[a-z0-9-]{1,63}(([:][a-z0-9-]{1,63}){0,2})?/[a-z0-9]{12})|(:foundation-model/([a-z0-9-]{1,63}[.]{1}[a-z0-9-]{1,63}([.]?[a-z0-9-]{1,63})([:][a-z0-9-]{1,63}){0,2}))|([0-9]{12}:(inference-profile|application-inference-profile)/[a-zA-Z0-9-:.]+))|(([a-z0-9-]{1,63}[.]{1}[a-z0-9-]{1,63}([.]?[a-z0-9-]{1,63})([:][a-z0-9-]{1,63}){0,2}))|(([0-9a-zA-Z][_-]?)+)$",
    )]
    pub foundation_model: Prop<String>,
    /// `InferenceConfiguration`: `InferenceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-promptconfiguration.html#cfn-bedrock-agent-promptconfiguration-inferenceconfiguration)
    #[formwork(name = "InferenceConfiguration")]
    pub inference_configuration: Prop<InferenceConfiguration>,
    /// `ParserMode`: `CreationMode`. Variants: `Default`, `Overridden`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-promptconfiguration.html#cfn-bedrock-agent-promptconfiguration-parsermode)
    #[formwork(name = "ParserMode")]
    pub parser_mode: Prop<CreationMode>,
    /// `PromptCreationMode`: `CreationMode`. Variants: `Default`, `Overridden`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-promptconfiguration.html#cfn-bedrock-agent-promptconfiguration-promptcreationmode)
    #[formwork(name = "PromptCreationMode")]
    pub prompt_creation_mode: Prop<CreationMode>,
    /// `PromptState`: `PromptState`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-promptconfiguration.html#cfn-bedrock-agent-promptconfiguration-promptstate)
    #[formwork(name = "PromptState")]
    pub prompt_state: Prop<PromptState>,
    /// `PromptType`: `PromptType`. Variants: `PreProcessing`, `Orchestration`, `PostProcessing`, `RoutingClassifier`, `MemorySummarization`, `KnowledgeBaseResponseGeneration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-promptconfiguration.html#cfn-bedrock-agent-promptconfiguration-prompttype)
    #[formwork(name = "PromptType")]
    pub prompt_type: Prop<PromptType>,
}

/// An object within `AWS::Bedrock::Agent`.
#[derive(Property)]
#[non_exhaustive]
pub struct PromptOverrideConfiguration {
    /// `OverrideLambda`: `FunctionArn`, at most 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-promptoverrideconfiguration.html#cfn-bedrock-agent-promptoverrideconfiguration-overridelambda)
    #[formwork(
        name = "OverrideLambda", max_length = 2048,
        pattern = r"^arn:(aws[a-zA-Z-]*)?:lambda:[a-z0-9-]{1,20}:\d{12}:function:[a-zA-Z0-9-_\.]+(:(\$LATEST|[a-zA-Z0-9-_]+))?$",
    )]
    pub override_lambda: Prop<accepts::FunctionArn>,
    /// `PromptConfigurations`, required: a list, at most 10 items; each `PromptConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-promptoverrideconfiguration.html#cfn-bedrock-agent-promptoverrideconfiguration-promptconfigurations)
    #[formwork(name = "PromptConfigurations", required, max_items = 10)]
    pub prompt_configurations: Prop<Vec<PromptConfiguration>>,
}

/// The listed values of some text within `AWS::Bedrock::Agent`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PromptState {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::Bedrock::Agent`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PromptType {
    /// `PRE_PROCESSING`
    #[formwork(name = "PRE_PROCESSING")]
    PreProcessing,
    /// `ORCHESTRATION`
    #[formwork(name = "ORCHESTRATION")]
    Orchestration,
    /// `POST_PROCESSING`
    #[formwork(name = "POST_PROCESSING")]
    PostProcessing,
    /// `ROUTING_CLASSIFIER`
    #[formwork(name = "ROUTING_CLASSIFIER")]
    RoutingClassifier,
    /// `MEMORY_SUMMARIZATION`
    #[formwork(name = "MEMORY_SUMMARIZATION")]
    MemorySummarization,
    /// `KNOWLEDGE_BASE_RESPONSE_GENERATION`
    #[formwork(name = "KNOWLEDGE_BASE_RESPONSE_GENERATION")]
    KnowledgeBaseResponseGeneration,
}

/// The listed values of some text within `AWS::Bedrock::Agent`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RelayConversationHistory {
    /// `TO_COLLABORATOR`
    #[formwork(name = "TO_COLLABORATOR")]
    ToCollaborator,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::Bedrock::Agent`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RequireConfirmation {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::Bedrock::Agent`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Identifier {
    /// `S3BucketName`: `BucketName`, 3 to 63 characters, matching `^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-s3identifier.html#cfn-bedrock-agent-s3identifier-s3bucketname)
    #[formwork(
        name = "S3BucketName", min_length = 3, max_length = 63,
        pattern = r"^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$",
    )]
    pub s3_bucket_name: Prop<accepts::BucketName>,
    /// `S3ObjectKey`: text, 1 to 1024 characters, matching `^[\.\-\!\*\_\'\(\)a-zA-Z0-9][\.\-\!\*\_\'\(\)\/a-zA-Z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-s3identifier.html#cfn-bedrock-agent-s3identifier-s3objectkey)
    #[formwork(
        name = "S3ObjectKey", min_length = 1, max_length = 1024,
        pattern = r"^[\.\-\!\*\_\'\(\)a-zA-Z0-9][\.\-\!\*\_\'\(\)\/a-zA-Z0-9]*$",
    )]
    pub s3_object_key: Prop<String>,
}

/// An object within `AWS::Bedrock::Agent`.
#[derive(Property)]
#[non_exhaustive]
pub struct SessionSummaryConfiguration {
    /// `MaxRecentSessions`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-agent-sessionsummaryconfiguration.html#cfn-bedrock-agent-sessionsummaryconfiguration-maxrecentsessions)
    #[formwork(name = "MaxRecentSessions")]
    pub max_recent_sessions: Prop<f64>,
}

/// The listed values of some text within `AWS::Bedrock::Agent`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Type {
    /// `string`
    #[formwork(name = "string")]
    String,
    /// `number`
    #[formwork(name = "number")]
    Number,
    /// `integer`
    #[formwork(name = "integer")]
    Integer,
    /// `boolean`
    #[formwork(name = "boolean")]
    Boolean,
    /// `array`
    #[formwork(name = "array")]
    Array,
}
