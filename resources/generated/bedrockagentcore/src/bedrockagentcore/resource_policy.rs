// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BedrockAgentCore::ResourcePolicy` and its property types.

use formwork::{AnyArn, Prop, Resource};

/// `AWS::BedrockAgentCore::ResourcePolicy`.
///
/// `Ref` gives its `ResourceArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-resourcepolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::BedrockAgentCore::ResourcePolicy")]
#[formwork(attributes(
    resource_arn: String = Ref,
))]
#[formwork(
    identifier("ResourceArn"), physical_name("ResourceArn"), create_only("ResourceArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "il-central-1",
        "me-central-1", "mx-central-1", "us-gov-east-1",
    ),
    read_permissions("bedrock-agentcore:GetResourcePolicy"),
)]
#[non_exhaustive]
pub struct ResourcePolicy {
    /// `Policy`, required: text, 1 to 20480 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-resourcepolicy.html#cfn-bedrockagentcore-resourcepolicy-policy)
    #[formwork(name = "Policy", required, min_length = 1, max_length = 20480)]
    pub policy: Prop<String>,
    /// `ResourceArn`, required: an ARN, 20 to 1011 characters, matching `^arn:[a-z0-9-]+:bedrock-agentcore:[a-z0-9-]*:[0-9]{12}:.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-resourcepolicy.html#cfn-bedrockagentcore-resourcepolicy-resourcearn)
    #[formwork(
        name = "ResourceArn", required, min_length = 20, max_length = 1011,
        pattern = "^arn:[a-z0-9-]+:bedrock-agentcore:[a-z0-9-]*:[0-9]{12}:.+$",
    )]
    pub resource_arn: Prop<AnyArn>,
}
