// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Bedrock::Flow` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource, Scalar, Token};

pub use super::agent::GuardrailConfiguration;

/// `AWS::Bedrock::Flow`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-flow.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Bedrock::Flow", reference = kinds::BedrockFlowArn)]
#[formwork(attributes(
    arn: kinds::BedrockFlowArn = "Arn",
    created_at: String = "CreatedAt",
    id: kinds::OtherId = "Id",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
    validations: Json = "Validations",
    version: String = "Version",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::BedrockFlowArn = Ref,
    accepts::BedrockFlowArnOrBedrockFlowAliasArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    write_only("DefinitionS3Location", "DefinitionString", "DefinitionSubstitutions"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "il-central-1",
        "me-central-1", "mx-central-1", "us-west-1",
    ),
    read_permissions(
        "bedrock:GetFlow", "bedrock:ListTagsForResource", "kms:Decrypt", "bedrock:GetGuardrail",
    ),
)]
#[non_exhaustive]
pub struct Flow {
    /// `CustomerEncryptionKeyArn`: `KeyArn`, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-flow.html#cfn-bedrock-flow-customerencryptionkeyarn)
    #[formwork(
        name = "CustomerEncryptionKeyArn", min_length = 1, max_length = 2048,
        pattern = r"^arn:(?:aws(|-cn|-us-gov)|aws[a-z\-]*):kms:[a-zA-Z0-9-]*:[0-9]{12}:key/[a-zA-Z0-9-]{36}$",
    )]
    pub customer_encryption_key_arn: Prop<accepts::KeyArn>,
    /// `Definition`: `FlowDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-flow.html#cfn-bedrock-flow-definition)
    #[formwork(name = "Definition")]
    pub definition: Prop<FlowDefinition>,
    /// `DefinitionS3Location`: `S3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-flow.html#cfn-bedrock-flow-definitions3location)
    #[formwork(name = "DefinitionS3Location")]
    pub definition_s3_location: Prop<S3Location>,
    /// `DefinitionString`: text, at most 512000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-flow.html#cfn-bedrock-flow-definitionstring)
    #[formwork(name = "DefinitionString", max_length = 512000)]
    pub definition_string: Prop<String>,
    /// `DefinitionSubstitutions`: a map, 1 to 500 items, keys matching `^[a-zA-Z0-9]+$`; each text, a number or a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-flow.html#cfn-bedrock-flow-definitionsubstitutions)
    #[formwork(
        name = "DefinitionSubstitutions", min_items = 1, max_items = 500,
        key_pattern = "^[a-zA-Z0-9]+$",
    )]
    pub definition_substitutions: Prop<Map<Scalar>>,
    /// `Description`: text, 1 to 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-flow.html#cfn-bedrock-flow-description)
    #[formwork(name = "Description", min_length = 1, max_length = 200)]
    pub description: Prop<String>,
    /// `ExecutionRoleArn`, required: `RoleArn`, at most 2048 characters, matching `^arn:aws(-[^:]+)?:iam::([0-9]{12})?:role/(service-role/)?.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-flow.html#cfn-bedrock-flow-executionrolearn)
    #[formwork(
        name = "ExecutionRoleArn", required, max_length = 2048,
        pattern = "^arn:aws(-[^:]+)?:iam::([0-9]{12})?:role/(service-role/)?.+$",
    )]
    pub execution_role_arn: Prop<accepts::RoleArn>,
    /// `Name`, required: text, matching `^([0-9a-zA-Z][_-]?){1,100}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-flow.html#cfn-bedrock-flow-name)
    #[formwork(name = "Name", required, pattern = "^([0-9a-zA-Z][_-]?){1,100}$")]
    pub name: Prop<String>,
    /// `Tags`: a map, keys matching `^[a-zA-Z0-9\s._:/=+@-]*$`; each text, at most 256 characters, matching `^[a-zA-Z0-9\s._:/=+@-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-flow.html#cfn-bedrock-flow-tags)
    #[formwork(
        name = "Tags", key_pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$",
        items(max_length = 256, pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$"),
    )]
    pub tags: Prop<Map<String>>,
    /// `TestAliasTags`: a map, keys matching `^[a-zA-Z0-9\s._:/=+@-]*$`; each text, at most 256 characters, matching `^[a-zA-Z0-9\s._:/=+@-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-flow.html#cfn-bedrock-flow-testaliastags)
    #[formwork(
        name = "TestAliasTags", key_pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$",
        items(max_length = 256, pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$"),
    )]
    pub test_alias_tags: Prop<Map<String>>,
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct AgentFlowNodeConfiguration {
    /// `AgentAliasArn`, required: `BedrockAgentAliasArn`, at most 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-agentflownodeconfiguration.html#cfn-bedrock-flow-agentflownodeconfiguration-agentaliasarn)
    #[formwork(
        name = "AgentAliasArn", required, max_length = 2048,
        pattern = "^arn:aws(-[^:]+)?:bedrock:[a-z0-9-]{1,20}:[0-9]{12}:agent-alias/[0-9a-zA-Z]{10}/[0-9a-zA-Z]{10}$",
    )]
    pub agent_alias_arn: Prop<accepts::BedrockAgentAliasArn>,
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct CollectorFlowNodeConfiguration {}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConditionFlowNodeConfiguration {
    /// `Conditions`, required: a list, 1 to 5 items; each `FlowCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-conditionflownodeconfiguration.html#cfn-bedrock-flow-conditionflownodeconfiguration-conditions)
    #[formwork(name = "Conditions", required, min_items = 1, max_items = 5)]
    pub conditions: Prop<Vec<FlowCondition>>,
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct FieldForReranking {
    /// `FieldName`, required: text, 1 to 2000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-fieldforreranking.html#cfn-bedrock-flow-fieldforreranking-fieldname)
    #[formwork(name = "FieldName", required, min_length = 1, max_length = 2000)]
    pub field_name: Prop<String>,
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct FlowCondition {
    /// `Expression`: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flowcondition.html#cfn-bedrock-flow-flowcondition-expression)
    #[formwork(name = "Expression", min_length = 1, max_length = 64)]
    pub expression: Prop<String>,
    /// `Name`, required: text, matching `^[a-zA-Z]([_]?[0-9a-zA-Z]){1,50}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flowcondition.html#cfn-bedrock-flow-flowcondition-name)
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z]([_]?[0-9a-zA-Z]){1,50}$")]
    pub name: Prop<String>,
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct FlowConditionalConnectionConfiguration {
    /// `Condition`, required: text, matching `^[a-zA-Z]([_]?[0-9a-zA-Z]){1,50}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flowconditionalconnectionconfiguration.html#cfn-bedrock-flow-flowconditionalconnectionconfiguration-condition)
    #[formwork(name = "Condition", required, pattern = "^[a-zA-Z]([_]?[0-9a-zA-Z]){1,50}$")]
    pub condition: Prop<String>,
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct FlowConnection {
    /// `Configuration`: `FlowConnectionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flowconnection.html#cfn-bedrock-flow-flowconnection-configuration)
    #[formwork(name = "Configuration")]
    pub configuration: Prop<FlowConnectionConfiguration>,
    /// `Name`, required: text, matching `^[a-zA-Z]([_]?[0-9a-zA-Z]){1,100}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flowconnection.html#cfn-bedrock-flow-flowconnection-name)
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z]([_]?[0-9a-zA-Z]){1,100}$")]
    pub name: Prop<String>,
    /// `Source`, required: text, matching `^[a-zA-Z]([_]?[0-9a-zA-Z]){1,50}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flowconnection.html#cfn-bedrock-flow-flowconnection-source)
    #[formwork(name = "Source", required, pattern = "^[a-zA-Z]([_]?[0-9a-zA-Z]){1,50}$")]
    pub source: Prop<String>,
    /// `Target`, required: text, matching `^[a-zA-Z]([_]?[0-9a-zA-Z]){1,50}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flowconnection.html#cfn-bedrock-flow-flowconnection-target)
    #[formwork(name = "Target", required, pattern = "^[a-zA-Z]([_]?[0-9a-zA-Z]){1,50}$")]
    pub target: Prop<String>,
    /// `Type`, required: `FlowConnectionType`. Variants: `Data`, `Conditional`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flowconnection.html#cfn-bedrock-flow-flowconnection-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<FlowConnectionType>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum FlowConnectionConfiguration {
    /// `Data`: `FlowDataConnectionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flowconnectionconfiguration.html#cfn-bedrock-flow-flowconnectionconfiguration-data)
    #[formwork(name = "Data")]
    Data(Token<FlowDataConnectionConfiguration>),
    /// `Conditional`: `FlowConditionalConnectionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flowconnectionconfiguration.html#cfn-bedrock-flow-flowconnectionconfiguration-conditional)
    #[formwork(name = "Conditional")]
    Conditional(Token<FlowConditionalConnectionConfiguration>),
}

/// The listed values of some text within `AWS::Bedrock::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FlowConnectionType {
    /// `Data`
    #[formwork(name = "Data")]
    Data,
    /// `Conditional`
    #[formwork(name = "Conditional")]
    Conditional,
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct FlowDataConnectionConfiguration {
    /// `SourceOutput`, required: text, matching `^[a-zA-Z]([_]?[0-9a-zA-Z]){1,50}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flowdataconnectionconfiguration.html#cfn-bedrock-flow-flowdataconnectionconfiguration-sourceoutput)
    #[formwork(name = "SourceOutput", required, pattern = "^[a-zA-Z]([_]?[0-9a-zA-Z]){1,50}$")]
    pub source_output: Prop<String>,
    /// `TargetInput`, required: text, matching `^[a-zA-Z]([_]?[0-9a-zA-Z]){1,50}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flowdataconnectionconfiguration.html#cfn-bedrock-flow-flowdataconnectionconfiguration-targetinput)
    #[formwork(name = "TargetInput", required, pattern = "^[a-zA-Z]([_]?[0-9a-zA-Z]){1,50}$")]
    pub target_input: Prop<String>,
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct FlowDefinition {
    /// `Connections`: a list, at most 100 items; each `FlowConnection`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flowdefinition.html#cfn-bedrock-flow-flowdefinition-connections)
    #[formwork(name = "Connections", max_items = 100)]
    pub connections: Prop<Vec<FlowConnection>>,
    /// `Nodes`: a list, at most 40 items; each `FlowNode`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flowdefinition.html#cfn-bedrock-flow-flowdefinition-nodes)
    #[formwork(name = "Nodes", max_items = 40)]
    pub nodes: Prop<Vec<FlowNode>>,
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct FlowNode {
    /// `Configuration`: `FlowNodeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flownode.html#cfn-bedrock-flow-flownode-configuration)
    #[formwork(name = "Configuration")]
    pub configuration: Prop<FlowNodeConfiguration>,
    /// `Inputs`: a list, at most 20 items; each `FlowNodeInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flownode.html#cfn-bedrock-flow-flownode-inputs)
    #[formwork(name = "Inputs", max_items = 20)]
    pub inputs: Prop<Vec<FlowNodeInput>>,
    /// `Name`, required: text, matching `^[a-zA-Z]([_]?[0-9a-zA-Z]){1,50}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flownode.html#cfn-bedrock-flow-flownode-name)
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z]([_]?[0-9a-zA-Z]){1,50}$")]
    pub name: Prop<String>,
    /// `Outputs`: a list, at most 5 items; each `FlowNodeOutput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flownode.html#cfn-bedrock-flow-flownode-outputs)
    #[formwork(name = "Outputs", max_items = 5)]
    pub outputs: Prop<Vec<FlowNodeOutput>>,
    /// `Type`, required: `FlowNodeType`. Variants: `Input`, `Output`, `KnowledgeBase`, `Condition`, `Lex`, `Prompt`, `LambdaFunction`, `Agent`, `Storage`, `Retrieval`, `Iterator`, `Collector` and 4 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flownode.html#cfn-bedrock-flow-flownode-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<FlowNodeType>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum FlowNodeConfiguration {
    /// `Input`: `InputFlowNodeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flownodeconfiguration.html#cfn-bedrock-flow-flownodeconfiguration-input)
    #[formwork(name = "Input")]
    Input(Token<InputFlowNodeConfiguration>),
    /// `Output`: `OutputFlowNodeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flownodeconfiguration.html#cfn-bedrock-flow-flownodeconfiguration-output)
    #[formwork(name = "Output")]
    Output(Token<OutputFlowNodeConfiguration>),
    /// `KnowledgeBase`: `KnowledgeBaseFlowNodeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flownodeconfiguration.html#cfn-bedrock-flow-flownodeconfiguration-knowledgebase)
    #[formwork(name = "KnowledgeBase")]
    KnowledgeBase(Token<KnowledgeBaseFlowNodeConfiguration>),
    /// `Condition`: `ConditionFlowNodeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flownodeconfiguration.html#cfn-bedrock-flow-flownodeconfiguration-condition)
    #[formwork(name = "Condition")]
    Condition(Token<ConditionFlowNodeConfiguration>),
    /// `Lex`: `LexFlowNodeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flownodeconfiguration.html#cfn-bedrock-flow-flownodeconfiguration-lex)
    #[formwork(name = "Lex")]
    Lex(Token<LexFlowNodeConfiguration>),
    /// `Prompt`: `PromptFlowNodeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flownodeconfiguration.html#cfn-bedrock-flow-flownodeconfiguration-prompt)
    #[formwork(name = "Prompt")]
    Prompt(Token<PromptFlowNodeConfiguration>),
    /// `LambdaFunction`: `LambdaFunctionFlowNodeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flownodeconfiguration.html#cfn-bedrock-flow-flownodeconfiguration-lambdafunction)
    #[formwork(name = "LambdaFunction")]
    LambdaFunction(Token<LambdaFunctionFlowNodeConfiguration>),
    /// `Agent`: `AgentFlowNodeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flownodeconfiguration.html#cfn-bedrock-flow-flownodeconfiguration-agent)
    #[formwork(name = "Agent")]
    Agent(Token<AgentFlowNodeConfiguration>),
    /// `Storage`: `StorageFlowNodeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flownodeconfiguration.html#cfn-bedrock-flow-flownodeconfiguration-storage)
    #[formwork(name = "Storage")]
    Storage(Token<StorageFlowNodeConfiguration>),
    /// `Iterator`: `IteratorFlowNodeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flownodeconfiguration.html#cfn-bedrock-flow-flownodeconfiguration-iterator)
    #[formwork(name = "Iterator")]
    Iterator(Token<IteratorFlowNodeConfiguration>),
    /// `Collector`: `CollectorFlowNodeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flownodeconfiguration.html#cfn-bedrock-flow-flownodeconfiguration-collector)
    #[formwork(name = "Collector")]
    Collector(Token<CollectorFlowNodeConfiguration>),
    /// `Retrieval`: `RetrievalFlowNodeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flownodeconfiguration.html#cfn-bedrock-flow-flownodeconfiguration-retrieval)
    #[formwork(name = "Retrieval")]
    Retrieval(Token<RetrievalFlowNodeConfiguration>),
    /// `InlineCode`: `InlineCodeFlowNodeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flownodeconfiguration.html#cfn-bedrock-flow-flownodeconfiguration-inlinecode)
    #[formwork(name = "InlineCode")]
    InlineCode(Token<InlineCodeFlowNodeConfiguration>),
    /// `Loop`: `LoopFlowNodeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flownodeconfiguration.html#cfn-bedrock-flow-flownodeconfiguration-loop)
    #[formwork(name = "Loop")]
    Loop(Token<LoopFlowNodeConfiguration>),
    /// `LoopInput`: `LoopInputFlowNodeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flownodeconfiguration.html#cfn-bedrock-flow-flownodeconfiguration-loopinput)
    #[formwork(name = "LoopInput")]
    LoopInput(Token<LoopInputFlowNodeConfiguration>),
    /// `LoopController`: `LoopControllerFlowNodeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flownodeconfiguration.html#cfn-bedrock-flow-flownodeconfiguration-loopcontroller)
    #[formwork(name = "LoopController")]
    LoopController(Token<LoopControllerFlowNodeConfiguration>),
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct FlowNodeInput {
    /// `Category`: `FlowNodeInputCategory`. Variants: `LoopCondition`, `ReturnValueToLoopStart`, `ExitLoop`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flownodeinput.html#cfn-bedrock-flow-flownodeinput-category)
    #[formwork(name = "Category")]
    pub category: Prop<FlowNodeInputCategory>,
    /// `Expression`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flownodeinput.html#cfn-bedrock-flow-flownodeinput-expression)
    #[formwork(name = "Expression", required, min_length = 1, max_length = 64)]
    pub expression: Prop<String>,
    /// `Name`, required: text, matching `^[a-zA-Z]([_]?[0-9a-zA-Z]){1,50}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flownodeinput.html#cfn-bedrock-flow-flownodeinput-name)
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z]([_]?[0-9a-zA-Z]){1,50}$")]
    pub name: Prop<String>,
    /// `Type`, required: `FlowNodeIoDataType`. Variants: `String`, `Number`, `Boolean`, `Object`, `Array`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flownodeinput.html#cfn-bedrock-flow-flownodeinput-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<FlowNodeIoDataType>,
}

/// The listed values of some text within `AWS::Bedrock::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FlowNodeInputCategory {
    /// `LoopCondition`
    #[formwork(name = "LoopCondition")]
    LoopCondition,
    /// `ReturnValueToLoopStart`
    #[formwork(name = "ReturnValueToLoopStart")]
    ReturnValueToLoopStart,
    /// `ExitLoop`
    #[formwork(name = "ExitLoop")]
    ExitLoop,
}

/// The listed values of some text within `AWS::Bedrock::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FlowNodeIoDataType {
    /// `String`
    #[formwork(name = "String")]
    String,
    /// `Number`
    #[formwork(name = "Number")]
    Number,
    /// `Boolean`
    #[formwork(name = "Boolean")]
    Boolean,
    /// `Object`
    #[formwork(name = "Object")]
    Object,
    /// `Array`
    #[formwork(name = "Array")]
    Array,
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct FlowNodeOutput {
    /// `Name`, required: text, matching `^[a-zA-Z]([_]?[0-9a-zA-Z]){1,50}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flownodeoutput.html#cfn-bedrock-flow-flownodeoutput-name)
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z]([_]?[0-9a-zA-Z]){1,50}$")]
    pub name: Prop<String>,
    /// `Type`, required: `FlowNodeIoDataType`. Variants: `String`, `Number`, `Boolean`, `Object`, `Array`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-flownodeoutput.html#cfn-bedrock-flow-flownodeoutput-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<FlowNodeIoDataType>,
}

/// The listed values of some text within `AWS::Bedrock::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FlowNodeType {
    /// `Input`
    #[formwork(name = "Input")]
    Input,
    /// `Output`
    #[formwork(name = "Output")]
    Output,
    /// `KnowledgeBase`
    #[formwork(name = "KnowledgeBase")]
    KnowledgeBase,
    /// `Condition`
    #[formwork(name = "Condition")]
    Condition,
    /// `Lex`
    #[formwork(name = "Lex")]
    Lex,
    /// `Prompt`
    #[formwork(name = "Prompt")]
    Prompt,
    /// `LambdaFunction`
    #[formwork(name = "LambdaFunction")]
    LambdaFunction,
    /// `Agent`
    #[formwork(name = "Agent")]
    Agent,
    /// `Storage`
    #[formwork(name = "Storage")]
    Storage,
    /// `Retrieval`
    #[formwork(name = "Retrieval")]
    Retrieval,
    /// `Iterator`
    #[formwork(name = "Iterator")]
    Iterator,
    /// `Collector`
    #[formwork(name = "Collector")]
    Collector,
    /// `InlineCode`
    #[formwork(name = "InlineCode")]
    InlineCode,
    /// `Loop`
    #[formwork(name = "Loop")]
    Loop,
    /// `LoopInput`
    #[formwork(name = "LoopInput")]
    LoopInput,
    /// `LoopController`
    #[formwork(name = "LoopController")]
    LoopController,
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct InlineCodeFlowNodeConfiguration {
    /// `Code`, required: text, at most 5000000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-inlinecodeflownodeconfiguration.html#cfn-bedrock-flow-inlinecodeflownodeconfiguration-code)
    #[formwork(name = "Code", required, max_length = 5000000)]
    pub code: Prop<String>,
    /// `Language`, required: `SupportedLanguages`. Variants: `Python3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-inlinecodeflownodeconfiguration.html#cfn-bedrock-flow-inlinecodeflownodeconfiguration-language)
    #[formwork(name = "Language", required)]
    pub language: Prop<SupportedLanguages>,
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputFlowNodeConfiguration {}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct IteratorFlowNodeConfiguration {}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct KnowledgeBaseFlowNodeConfiguration {
    /// `GuardrailConfiguration`: `GuardrailConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-knowledgebaseflownodeconfiguration.html#cfn-bedrock-flow-knowledgebaseflownodeconfiguration-guardrailconfiguration)
    #[formwork(name = "GuardrailConfiguration")]
    pub guardrail_configuration: Prop<GuardrailConfiguration>,
    /// `InferenceConfiguration`: `PromptInferenceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-knowledgebaseflownodeconfiguration.html#cfn-bedrock-flow-knowledgebaseflownodeconfiguration-inferenceconfiguration)
    #[formwork(name = "InferenceConfiguration")]
    pub inference_configuration: Prop<PromptInferenceConfiguration>,
    /// `KnowledgeBaseId`, required: `BedrockKnowledgeBaseId`, at most 10 characters, matching `^[0-9a-zA-Z]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-knowledgebaseflownodeconfiguration.html#cfn-bedrock-flow-knowledgebaseflownodeconfiguration-knowledgebaseid)
    #[formwork(name = "KnowledgeBaseId", required, max_length = 10, pattern = "^[0-9a-zA-Z]+$")]
    pub knowledge_base_id: Prop<accepts::BedrockKnowledgeBaseId>,
    /// `ModelId`: text, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-knowledgebaseflownodeconfiguration.html#cfn-bedrock-flow-knowledgebaseflownodeconfiguration-modelid)
    #[formwork(
        name = "ModelId", min_length = 1, max_length = 2048,
        pattern = "^(arn:aws(-[^:]{1,12})?:(bedrock|sagemaker):[a-z0-9-]{1,20}:([0-9]{12})?:([a-z-]+/)?)?([a-zA-Z0-9.-]{1,63}){0,2}(([:][a-z0-9-]{1,63}){0,2})?(/[a-z0-9]{1,12})?$",
    )]
    pub model_id: Prop<String>,
    /// `NumberOfResults`: a number, 1 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-knowledgebaseflownodeconfiguration.html#cfn-bedrock-flow-knowledgebaseflownodeconfiguration-numberofresults)
    #[formwork(name = "NumberOfResults", min = 1, max = 100)]
    pub number_of_results: Prop<f64>,
    /// `OrchestrationConfiguration`: `KnowledgeBaseOrchestrationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-knowledgebaseflownodeconfiguration.html#cfn-bedrock-flow-knowledgebaseflownodeconfiguration-orchestrationconfiguration)
    #[formwork(name = "OrchestrationConfiguration")]
    pub orchestration_configuration: Prop<KnowledgeBaseOrchestrationConfiguration>,
    /// `PromptTemplate`: `KnowledgeBasePromptTemplate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-knowledgebaseflownodeconfiguration.html#cfn-bedrock-flow-knowledgebaseflownodeconfiguration-prompttemplate)
    #[formwork(name = "PromptTemplate")]
    pub prompt_template: Prop<KnowledgeBasePromptTemplate>,
    /// `RerankingConfiguration`: `VectorSearchRerankingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-knowledgebaseflownodeconfiguration.html#cfn-bedrock-flow-knowledgebaseflownodeconfiguration-rerankingconfiguration)
    #[formwork(name = "RerankingConfiguration")]
    pub reranking_configuration: Prop<VectorSearchRerankingConfiguration>,
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct KnowledgeBaseOrchestrationConfiguration {
    /// `AdditionalModelRequestFields`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-knowledgebaseorchestrationconfiguration.html#cfn-bedrock-flow-knowledgebaseorchestrationconfiguration-additionalmodelrequestfields)
    #[formwork(name = "AdditionalModelRequestFields")]
    pub additional_model_request_fields: Prop<Json>,
    /// `InferenceConfig`: `PromptInferenceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-knowledgebaseorchestrationconfiguration.html#cfn-bedrock-flow-knowledgebaseorchestrationconfiguration-inferenceconfig)
    #[formwork(name = "InferenceConfig")]
    pub inference_config: Prop<PromptInferenceConfiguration>,
    /// `PerformanceConfig`: `PerformanceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-knowledgebaseorchestrationconfiguration.html#cfn-bedrock-flow-knowledgebaseorchestrationconfiguration-performanceconfig)
    #[formwork(name = "PerformanceConfig")]
    pub performance_config: Prop<PerformanceConfiguration>,
    /// `PromptTemplate`: `KnowledgeBasePromptTemplate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-knowledgebaseorchestrationconfiguration.html#cfn-bedrock-flow-knowledgebaseorchestrationconfiguration-prompttemplate)
    #[formwork(name = "PromptTemplate")]
    pub prompt_template: Prop<KnowledgeBasePromptTemplate>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum KnowledgeBasePromptTemplate {
    /// `TextPromptTemplate`: text, 1 to 100000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-knowledgebaseprompttemplate.html#cfn-bedrock-flow-knowledgebaseprompttemplate-textprompttemplate)
    #[formwork(name = "TextPromptTemplate", min_length = 1, max_length = 100000)]
    TextPromptTemplate(Token<String>),
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaFunctionFlowNodeConfiguration {
    /// `LambdaArn`, required: `FunctionArn`, at most 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-lambdafunctionflownodeconfiguration.html#cfn-bedrock-flow-lambdafunctionflownodeconfiguration-lambdaarn)
    #[formwork(
        name = "LambdaArn", required, max_length = 2048,
        pattern = r"^arn:(aws[a-zA-Z-]*)?:lambda:[a-z]{2}(-gov)?-[a-z]+-\d{1}:\d{12}:function:[a-zA-Z0-9-_\.]+(:(\$LATEST|[a-zA-Z0-9-_]+))?$",
    )]
    pub lambda_arn: Prop<accepts::FunctionArn>,
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct LexFlowNodeConfiguration {
    /// `BotAliasArn`, required: an ARN, at most 78 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-lexflownodeconfiguration.html#cfn-bedrock-flow-lexflownodeconfiguration-botaliasarn)
    #[formwork(
        name = "BotAliasArn", required, max_length = 78,
        pattern = r"^arn:(?:aws(|-us-gov)|aws[a-z\-]*):lex:[a-z]{2}(-gov)?-[a-z]+-\d{1}:\d{12}:bot-alias/[0-9a-zA-Z]+/[0-9a-zA-Z]+$",
    )]
    pub bot_alias_arn: Prop<AnyArn>,
    /// `LocaleId`, required: text, 1 to 10 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-lexflownodeconfiguration.html#cfn-bedrock-flow-lexflownodeconfiguration-localeid)
    #[formwork(name = "LocaleId", required, min_length = 1, max_length = 10)]
    pub locale_id: Prop<String>,
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct LoopControllerFlowNodeConfiguration {
    /// `ContinueCondition`, required: `FlowCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-loopcontrollerflownodeconfiguration.html#cfn-bedrock-flow-loopcontrollerflownodeconfiguration-continuecondition)
    #[formwork(name = "ContinueCondition", required)]
    pub continue_condition: Prop<FlowCondition>,
    /// `MaxIterations`: a number, 1 to 1000. Default: `10`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-loopcontrollerflownodeconfiguration.html#cfn-bedrock-flow-loopcontrollerflownodeconfiguration-maxiterations)
    #[formwork(name = "MaxIterations", min = 1, max = 1000)]
    pub max_iterations: Prop<f64>,
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct LoopFlowNodeConfiguration {
    /// `Definition`, required: `FlowDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-loopflownodeconfiguration.html#cfn-bedrock-flow-loopflownodeconfiguration-definition)
    #[formwork(name = "Definition", required)]
    pub definition: Prop<FlowDefinition>,
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct LoopInputFlowNodeConfiguration {}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetadataConfigurationForReranking {
    /// `SelectionMode`, required: `RerankingMetadataSelectionMode`. Variants: `Selective`, `All`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-metadataconfigurationforreranking.html#cfn-bedrock-flow-metadataconfigurationforreranking-selectionmode)
    #[formwork(name = "SelectionMode", required)]
    pub selection_mode: Prop<RerankingMetadataSelectionMode>,
    /// `SelectiveModeConfiguration`: `RerankingMetadataSelectiveModeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-metadataconfigurationforreranking.html#cfn-bedrock-flow-metadataconfigurationforreranking-selectivemodeconfiguration)
    #[formwork(name = "SelectiveModeConfiguration")]
    pub selective_mode_configuration: Prop<RerankingMetadataSelectiveModeConfiguration>,
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct OutputFlowNodeConfiguration {}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct PerformanceConfiguration {
    /// `Latency`: `PerformanceConfigurationLatency`. Variants: `Standard`, `Optimized`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-performanceconfiguration.html#cfn-bedrock-flow-performanceconfiguration-latency)
    #[formwork(name = "Latency")]
    pub latency: Prop<PerformanceConfigurationLatency>,
}

/// The listed values of some text within `AWS::Bedrock::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PerformanceConfigurationLatency {
    /// `standard`
    #[formwork(name = "standard")]
    Standard,
    /// `optimized`
    #[formwork(name = "optimized")]
    Optimized,
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct PromptFlowNodeConfiguration {
    /// `GuardrailConfiguration`: `GuardrailConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-promptflownodeconfiguration.html#cfn-bedrock-flow-promptflownodeconfiguration-guardrailconfiguration)
    #[formwork(name = "GuardrailConfiguration")]
    pub guardrail_configuration: Prop<GuardrailConfiguration>,
    /// `SourceConfiguration`, required: `PromptFlowNodeSourceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-promptflownodeconfiguration.html#cfn-bedrock-flow-promptflownodeconfiguration-sourceconfiguration)
    #[formwork(name = "SourceConfiguration", required)]
    pub source_configuration: Prop<PromptFlowNodeSourceConfiguration>,
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct PromptFlowNodeInlineConfiguration {
    /// `InferenceConfiguration`: `PromptInferenceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-promptflownodeinlineconfiguration.html#cfn-bedrock-flow-promptflownodeinlineconfiguration-inferenceconfiguration)
    #[formwork(name = "InferenceConfiguration")]
    pub inference_configuration: Prop<PromptInferenceConfiguration>,
    /// `ModelId`, required: text, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-promptflownodeinlineconfiguration.html#cfn-bedrock-flow-promptflownodeinlineconfiguration-modelid)
    #[formwork(
        name = "ModelId", required, min_length = 1, max_length = 2048,
        pattern = "^(arn:aws(-[^:]{1,12})?:(bedrock|sagemaker):[a-z0-9-]{1,20}:([0-9]{12})?:([a-z-]+/)?)?([a-zA-Z0-9.-]{1,63}){0,2}(([:][a-z0-9-]{1,63}){0,2})?(/[a-z0-9]{1,12})?$",
    )]
    pub model_id: Prop<String>,
    /// `TemplateConfiguration`, required: `PromptTemplateConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-promptflownodeinlineconfiguration.html#cfn-bedrock-flow-promptflownodeinlineconfiguration-templateconfiguration)
    #[formwork(name = "TemplateConfiguration", required)]
    pub template_configuration: Prop<PromptTemplateConfiguration>,
    /// `TemplateType`, required: `PromptTemplateType`. Variants: `Text`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-promptflownodeinlineconfiguration.html#cfn-bedrock-flow-promptflownodeinlineconfiguration-templatetype)
    #[formwork(name = "TemplateType", required)]
    pub template_type: Prop<PromptTemplateType>,
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct PromptFlowNodeResourceConfiguration {
    /// `PromptArn`, required: `BedrockPromptArn` or `BedrockPromptVersionArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-promptflownoderesourceconfiguration.html#cfn-bedrock-flow-promptflownoderesourceconfiguration-promptarn)
    #[formwork(
        name = "PromptArn", required,
        pattern = "^(arn:aws(-[^:]+)?:bedrock:[a-z0-9-]{1,20}:[0-9]{12}:prompt/[0-9a-zA-Z]{10}(?::[0-9]{1,5})?)$",
    )]
    pub prompt_arn: Prop<accepts::BedrockPromptArnOrBedrockPromptVersionArn>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum PromptFlowNodeSourceConfiguration {
    /// `Resource`: `PromptFlowNodeResourceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-promptflownodesourceconfiguration.html#cfn-bedrock-flow-promptflownodesourceconfiguration-resource)
    #[formwork(name = "Resource")]
    Resource(Token<PromptFlowNodeResourceConfiguration>),
    /// `Inline`: `PromptFlowNodeInlineConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-promptflownodesourceconfiguration.html#cfn-bedrock-flow-promptflownodesourceconfiguration-inline)
    #[formwork(name = "Inline")]
    Inline(Token<PromptFlowNodeInlineConfiguration>),
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum PromptInferenceConfiguration {
    /// `Text`: `PromptModelInferenceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-promptinferenceconfiguration.html#cfn-bedrock-flow-promptinferenceconfiguration-text)
    #[formwork(name = "Text")]
    Text(Token<PromptModelInferenceConfiguration>),
}

/// An object within `AWS::Bedrock::Flow` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PromptInputVariable {
    /// `Name`: text, matching `^([0-9a-zA-Z][_-]?){1,100}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-promptinputvariable.html#cfn-bedrock-flow-promptinputvariable-name)
    #[formwork(name = "Name", pattern = "^([0-9a-zA-Z][_-]?){1,100}$")]
    pub name: Prop<String>,
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct PromptModelInferenceConfiguration {
    /// `MaxTokens`: a number, 0 to 4096. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-promptmodelinferenceconfiguration.html#cfn-bedrock-flow-promptmodelinferenceconfiguration-maxtokens)
    #[formwork(name = "MaxTokens", min = 0, max = 4096)]
    pub max_tokens: Prop<f64>,
    /// `StopSequences`: a list, at most 4 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-promptmodelinferenceconfiguration.html#cfn-bedrock-flow-promptmodelinferenceconfiguration-stopsequences)
    #[formwork(name = "StopSequences", max_items = 4)]
    pub stop_sequences: Prop<Vec<String>>,
    /// `Temperature`: a number, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-promptmodelinferenceconfiguration.html#cfn-bedrock-flow-promptmodelinferenceconfiguration-temperature)
    #[formwork(name = "Temperature", min = 0, max = 1)]
    pub temperature: Prop<f64>,
    /// `TopP`: a number, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-promptmodelinferenceconfiguration.html#cfn-bedrock-flow-promptmodelinferenceconfiguration-topp)
    #[formwork(name = "TopP", min = 0, max = 1)]
    pub top_p: Prop<f64>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum PromptTemplateConfiguration {
    /// `Text`: `TextPromptTemplateConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-prompttemplateconfiguration.html#cfn-bedrock-flow-prompttemplateconfiguration-text)
    #[formwork(name = "Text")]
    Text(Token<TextPromptTemplateConfiguration>),
}

/// The listed values of some text within `AWS::Bedrock::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PromptTemplateType {
    /// `TEXT`
    #[formwork(name = "TEXT")]
    Text,
}

/// The listed values of some text within `AWS::Bedrock::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RerankingMetadataSelectionMode {
    /// `SELECTIVE`
    #[formwork(name = "SELECTIVE")]
    Selective,
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum RerankingMetadataSelectiveModeConfiguration {
    /// `FieldsToInclude`: a list, 1 to 100 items; each `FieldForReranking`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-rerankingmetadataselectivemodeconfiguration.html#cfn-bedrock-flow-rerankingmetadataselectivemodeconfiguration-fieldstoinclude)
    #[formwork(name = "FieldsToInclude", min_items = 1, max_items = 100)]
    FieldsToInclude(Token<Vec<FieldForReranking>>),
    /// `FieldsToExclude`: a list, 1 to 100 items; each `FieldForReranking`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-rerankingmetadataselectivemodeconfiguration.html#cfn-bedrock-flow-rerankingmetadataselectivemodeconfiguration-fieldstoexclude)
    #[formwork(name = "FieldsToExclude", min_items = 1, max_items = 100)]
    FieldsToExclude(Token<Vec<FieldForReranking>>),
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct RetrievalFlowNodeConfiguration {
    /// `ServiceConfiguration`, required: `RetrievalFlowNodeServiceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-retrievalflownodeconfiguration.html#cfn-bedrock-flow-retrievalflownodeconfiguration-serviceconfiguration)
    #[formwork(name = "ServiceConfiguration", required)]
    pub service_configuration: Prop<RetrievalFlowNodeServiceConfiguration>,
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct RetrievalFlowNodeS3Configuration {
    /// `BucketName`, required: `BucketName`, matching `^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-retrievalflownodes3configuration.html#cfn-bedrock-flow-retrievalflownodes3configuration-bucketname)
    #[formwork(name = "BucketName", required, pattern = r"^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$")]
    pub bucket_name: Prop<accepts::BucketName>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum RetrievalFlowNodeServiceConfiguration {
    /// `S3`: `RetrievalFlowNodeS3Configuration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-retrievalflownodeserviceconfiguration.html#cfn-bedrock-flow-retrievalflownodeserviceconfiguration-s3)
    #[formwork(name = "S3")]
    S3(Token<RetrievalFlowNodeS3Configuration>),
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Location {
    /// `Bucket`, required: text, 3 to 63 characters, matching `^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-s3location.html#cfn-bedrock-flow-s3location-bucket)
    #[formwork(
        name = "Bucket", required, min_length = 3, max_length = 63,
        pattern = r"^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$",
    )]
    pub bucket: Prop<String>,
    /// `Key`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-s3location.html#cfn-bedrock-flow-s3location-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 1024)]
    pub key: Prop<String>,
    /// `Version`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-s3location.html#cfn-bedrock-flow-s3location-version)
    #[formwork(name = "Version", min_length = 1, max_length = 1024)]
    pub version: Prop<String>,
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct StorageFlowNodeConfiguration {
    /// `ServiceConfiguration`, required: `StorageFlowNodeServiceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-storageflownodeconfiguration.html#cfn-bedrock-flow-storageflownodeconfiguration-serviceconfiguration)
    #[formwork(name = "ServiceConfiguration", required)]
    pub service_configuration: Prop<StorageFlowNodeServiceConfiguration>,
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct StorageFlowNodeS3Configuration {
    /// `BucketName`, required: `BucketName`, matching `^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-storageflownodes3configuration.html#cfn-bedrock-flow-storageflownodes3configuration-bucketname)
    #[formwork(name = "BucketName", required, pattern = r"^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$")]
    pub bucket_name: Prop<accepts::BucketName>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum StorageFlowNodeServiceConfiguration {
    /// `S3`: `StorageFlowNodeS3Configuration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-storageflownodeserviceconfiguration.html#cfn-bedrock-flow-storageflownodeserviceconfiguration-s3)
    #[formwork(name = "S3")]
    S3(Token<StorageFlowNodeS3Configuration>),
}

/// The listed values of some text within `AWS::Bedrock::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SupportedLanguages {
    /// `Python_3`
    #[formwork(name = "Python_3")]
    Python3,
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct TextPromptTemplateConfiguration {
    /// `InputVariables`: a list, at most 20 items; each `PromptInputVariable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-textprompttemplateconfiguration.html#cfn-bedrock-flow-textprompttemplateconfiguration-inputvariables)
    #[formwork(name = "InputVariables", max_items = 20)]
    pub input_variables: Prop<Vec<PromptInputVariable>>,
    /// `Text`, required: text, 1 to 200000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-textprompttemplateconfiguration.html#cfn-bedrock-flow-textprompttemplateconfiguration-text)
    #[formwork(name = "Text", required, min_length = 1, max_length = 200000)]
    pub text: Prop<String>,
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct VectorSearchBedrockRerankingConfiguration {
    /// `MetadataConfiguration`: `MetadataConfigurationForReranking`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-vectorsearchbedrockrerankingconfiguration.html#cfn-bedrock-flow-vectorsearchbedrockrerankingconfiguration-metadataconfiguration)
    #[formwork(name = "MetadataConfiguration")]
    pub metadata_configuration: Prop<MetadataConfigurationForReranking>,
    /// `ModelConfiguration`, required: `VectorSearchBedrockRerankingModelConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-vectorsearchbedrockrerankingconfiguration.html#cfn-bedrock-flow-vectorsearchbedrockrerankingconfiguration-modelconfiguration)
    #[formwork(name = "ModelConfiguration", required)]
    pub model_configuration: Prop<VectorSearchBedrockRerankingModelConfiguration>,
    /// `NumberOfRerankedResults`: a number, 1 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-vectorsearchbedrockrerankingconfiguration.html#cfn-bedrock-flow-vectorsearchbedrockrerankingconfiguration-numberofrerankedresults)
    #[formwork(name = "NumberOfRerankedResults", min = 1, max = 100)]
    pub number_of_reranked_results: Prop<f64>,
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct VectorSearchBedrockRerankingModelConfiguration {
    /// `AdditionalModelRequestFields`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-vectorsearchbedrockrerankingmodelconfiguration.html#cfn-bedrock-flow-vectorsearchbedrockrerankingmodelconfiguration-additionalmodelrequestfields)
    #[formwork(name = "AdditionalModelRequestFields")]
    pub additional_model_request_fields: Prop<Json>,
    /// `ModelArn`, required: an ARN, 1 to 2048 characters, matching `^(arn:aws(-[^:]+)?:bedrock:[a-z0-9-]{1,20}::foundation-model/(.*))?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-vectorsearchbedrockrerankingmodelconfiguration.html#cfn-bedrock-flow-vectorsearchbedrockrerankingmodelconfiguration-modelarn)
    #[formwork(
        name = "ModelArn", required, min_length = 1, max_length = 2048,
        pattern = "^(arn:aws(-[^:]+)?:bedrock:[a-z0-9-]{1,20}::foundation-model/(.*))?$",
    )]
    pub model_arn: Prop<AnyArn>,
}

/// An object within `AWS::Bedrock::Flow`.
#[derive(Property)]
#[non_exhaustive]
pub struct VectorSearchRerankingConfiguration {
    /// `BedrockRerankingConfiguration`: `VectorSearchBedrockRerankingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-vectorsearchrerankingconfiguration.html#cfn-bedrock-flow-vectorsearchrerankingconfiguration-bedrockrerankingconfiguration)
    #[formwork(name = "BedrockRerankingConfiguration")]
    pub bedrock_reranking_configuration: Prop<VectorSearchBedrockRerankingConfiguration>,
    /// `Type`, required: `VectorSearchRerankingConfigurationType`. Variants: `BedrockRerankingModel`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-flow-vectorsearchrerankingconfiguration.html#cfn-bedrock-flow-vectorsearchrerankingconfiguration-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<VectorSearchRerankingConfigurationType>,
}

/// The listed values of some text within `AWS::Bedrock::Flow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VectorSearchRerankingConfigurationType {
    /// `BEDROCK_RERANKING_MODEL`
    #[formwork(name = "BEDROCK_RERANKING_MODEL")]
    BedrockRerankingModel,
}
