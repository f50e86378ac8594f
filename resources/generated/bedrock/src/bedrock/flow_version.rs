// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Bedrock::FlowVersion` and its property types.

use crate::{accepts, kinds};
use formwork::{Json, Prop, Resource};

/// `AWS::Bedrock::FlowVersion`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-flowversion.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Bedrock::FlowVersion")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    customer_encryption_key_arn: kinds::KeyArn = "CustomerEncryptionKeyArn",
    definition: Json = "Definition",
    execution_role_arn: kinds::RoleArn = "ExecutionRoleArn",
    flow_id: String = "FlowId",
    name: kinds::OtherId = "Name",
    status: String = "Status",
    version: String = "Version",
))]
#[formwork(
    identifier("FlowArn", "Version"), create_only("Description", "FlowArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "il-central-1",
        "me-central-1", "mx-central-1", "us-west-1",
    ),
    read_permissions("bedrock:GetFlowVersion", "kms:Decrypt", "bedrock:GetGuardrail"),
)]
#[non_exhaustive]
pub struct FlowVersion {
    /// `Description`: text, 1 to 200 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-flowversion.html#cfn-bedrock-flowversion-description)
    #[formwork(name = "Description", min_length = 1, max_length = 200)]
    pub description: Prop<String>,
    /// `FlowArn`, required: `BedrockFlowArn` or `BedrockFlowAliasArn`, matching `^arn:aws(-[^:]+)?:bedrock:[a-z0-9-]{1,20}:[0-9]{12}:flow/[0-9a-zA-Z]{10}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-flowversion.html#cfn-bedrock-flowversion-flowarn)
    #[formwork(
        name = "FlowArn", required,
        pattern = "^arn:aws(-[^:]+)?:bedrock:[a-z0-9-]{1,20}:[0-9]{12}:flow/[0-9a-zA-Z]{10}$",
    )]
    pub flow_arn: Prop<accepts::BedrockFlowArnOrBedrockFlowAliasArn>,
}
