// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BedrockAgentCore::CodeInterpreterCustom` and its property types.

use crate::accepts;
use formwork::{Enum, Map, Prop, Property, Resource};

pub use super::browser_custom::Certificate;
pub use super::browser_custom::CertificateBuilder;
pub use super::browser_custom::CertificateLocation;
pub use super::browser_custom::CertificateLocationBuilder;
pub use super::browser_custom::VpcConfig;
pub use super::browser_custom::VpcConfigBuilder;

/// `AWS::BedrockAgentCore::CodeInterpreterCustom`.
///
/// `Ref` gives its `CodeInterpreterId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-codeinterpretercustom.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::BedrockAgentCore::CodeInterpreterCustom")]
#[formwork(attributes(
    code_interpreter_arn: String = "CodeInterpreterArn",
    code_interpreter_id: String = "CodeInterpreterId",
    created_at: String = "CreatedAt",
    failure_reason: String = "FailureReason",
    last_updated_at: String = "LastUpdatedAt",
    status: String = "Status",
))]
#[formwork(
    tags = "Tags", identifier("CodeInterpreterId"),
    create_only(
        "Certificates", "Description", "ExecutionRoleArn", "Name", "NetworkConfiguration",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "eu-central-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1",
    ),
    read_permissions(
        "bedrock-agentcore:GetCodeInterpreter", "bedrock-agentcore:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct CodeInterpreterCustom {
    /// `Certificates`: a list, at most 10 items; each `Certificate`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-codeinterpretercustom.html#cfn-bedrockagentcore-codeinterpretercustom-certificates)
    #[formwork(name = "Certificates", max_items = 10)]
    pub certificates: Prop<Vec<Certificate>>,
    /// `Description`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-codeinterpretercustom.html#cfn-bedrockagentcore-codeinterpretercustom-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `ExecutionRoleArn`: `RoleArn`, matching `^arn:(aws(?:-cn|-us-gov|-iso(?:-[bef])?)?|aws[a-z\-]*):iam::[0-9]{12}:role/.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-codeinterpretercustom.html#cfn-bedrockagentcore-codeinterpretercustom-executionrolearn)
    #[formwork(
        name = "ExecutionRoleArn",
        pattern = r"^arn:(aws(?:-cn|-us-gov|-iso(?:-[bef])?)?|aws[a-z\-]*):iam::[0-9]{12}:role/.+$",
    )]
    pub execution_role_arn: Prop<accepts::RoleArn>,
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-codeinterpretercustom.html#cfn-bedrockagentcore-codeinterpretercustom-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `NetworkConfiguration`, required: `CodeInterpreterNetworkConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-codeinterpretercustom.html#cfn-bedrockagentcore-codeinterpretercustom-networkconfiguration)
    #[formwork(name = "NetworkConfiguration", required)]
    pub network_configuration: Prop<CodeInterpreterNetworkConfiguration>,
    /// `Tags`: a map, keys matching `^[a-zA-Z0-9\s._:/=+@-]*$`; each text, at most 256 characters, matching `^[a-zA-Z0-9\s._:/=+@-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-codeinterpretercustom.html#cfn-bedrockagentcore-codeinterpretercustom-tags)
    #[formwork(
        name = "Tags", key_pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$",
        items(max_length = 256, pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$"),
    )]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::BedrockAgentCore::CodeInterpreterCustom`.
#[derive(Property)]
#[non_exhaustive]
pub struct CodeInterpreterNetworkConfiguration {
    /// `NetworkMode`, required: `CodeInterpreterNetworkMode`. Variants: `Public`, `Sandbox`, `Vpc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-codeinterpretercustom-codeinterpreternetworkconfiguration.html#cfn-bedrockagentcore-codeinterpretercustom-codeinterpreternetworkconfiguration-networkmode)
    #[formwork(name = "NetworkMode", required)]
    pub network_mode: Prop<CodeInterpreterNetworkMode>,
    /// `VpcConfig`: `VpcConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-codeinterpretercustom-codeinterpreternetworkconfiguration.html#cfn-bedrockagentcore-codeinterpretercustom-codeinterpreternetworkconfiguration-vpcconfig)
    #[formwork(name = "VpcConfig")]
    pub vpc_config: Prop<VpcConfig>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::CodeInterpreterCustom`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CodeInterpreterNetworkMode {
    /// `PUBLIC`
    #[formwork(name = "PUBLIC")]
    Public,
    /// `SANDBOX`
    #[formwork(name = "SANDBOX")]
    Sandbox,
    /// `VPC`
    #[formwork(name = "VPC")]
    Vpc,
}
