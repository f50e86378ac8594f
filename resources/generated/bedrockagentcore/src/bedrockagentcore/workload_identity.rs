// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BedrockAgentCore::WorkloadIdentity` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::online_evaluation_config::Tag;
pub use super::online_evaluation_config::TagBuilder;

/// `AWS::BedrockAgentCore::WorkloadIdentity`.
///
/// `Ref` gives its `Name`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-workloadidentity.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::BedrockAgentCore::WorkloadIdentity", reference = kinds::OtherId)]
#[formwork(attributes(
    created_time: f64 = "CreatedTime",
    last_updated_time: f64 = "LastUpdatedTime",
    name: kinds::OtherId = Ref,
    workload_identity_arn: kinds::OtherArn = "WorkloadIdentityArn",
))]
#[formwork(stands_for(
    AnyArn = "WorkloadIdentityArn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "eu-central-2", "me-central-1", "mx-central-1",
    ),
    read_permissions(
        "bedrock-agentcore:GetWorkloadIdentity", "bedrock-agentcore:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct WorkloadIdentity {
    /// `AllowedResourceOauth2ReturnUrls`: a list; each text, 1 to 2048 characters, matching `\w+:(/?/?)[^\s]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-workloadidentity.html#cfn-bedrockagentcore-workloadidentity-allowedresourceoauth2returnurls)
    #[formwork(
        name = "AllowedResourceOauth2ReturnUrls",
        items(min_length = 1, max_length = 2048, pattern = r"\w+:(/?/?)[^\s]+"),
    )]
    pub allowed_resource_oauth2_return_urls: Prop<Vec<String>>,
    /// `Name`, required: text, 3 to 255 characters, matching `[A-Za-z0-9_.-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-workloadidentity.html#cfn-bedrockagentcore-workloadidentity-name)
    #[formwork(name = "Name", required, min_length = 3, max_length = 255, pattern = "[A-Za-z0-9_.-]+")]
    pub name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-workloadidentity.html#cfn-bedrockagentcore-workloadidentity-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
