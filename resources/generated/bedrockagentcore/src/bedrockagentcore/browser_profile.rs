// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BedrockAgentCore::BrowserProfile` and its property types.

use crate::kinds;
use formwork::{AnyArn, Map, Prop, Resource};

/// `AWS::BedrockAgentCore::BrowserProfile`.
///
/// `Ref` gives its `ProfileId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-browserprofile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::BedrockAgentCore::BrowserProfile", reference = kinds::OtherId)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    last_saved_at: String = "LastSavedAt",
    last_saved_browser_id: String = "LastSavedBrowserId",
    last_saved_browser_session_id: String = "LastSavedBrowserSessionId",
    last_updated_at: String = "LastUpdatedAt",
    profile_arn: kinds::OtherArn = "ProfileArn",
    profile_id: kinds::OtherId = "ProfileId",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "ProfileArn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("ProfileId"), create_only("Description", "Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "eu-central-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1",
    ),
    read_permissions(
        "bedrock-agentcore:GetBrowserProfile", "bedrock-agentcore:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct BrowserProfile {
    /// `Description`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-browserprofile.html#cfn-bedrockagentcore-browserprofile-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `Name`, required: text, matching `^[a-zA-Z][a-zA-Z0-9_]{0,47}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-browserprofile.html#cfn-bedrockagentcore-browserprofile-name)
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z][a-zA-Z0-9_]{0,47}$")]
    pub name: Prop<String>,
    /// `Tags`: a map, keys matching `^[a-zA-Z0-9\s._:/=+@-]*$`; each text, at most 256 characters, matching `^[a-zA-Z0-9\s._:/=+@-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-browserprofile.html#cfn-bedrockagentcore-browserprofile-tags)
    #[formwork(
        name = "Tags", key_pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$",
        items(max_length = 256, pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$"),
    )]
    pub tags: Prop<Map<String>>,
}
