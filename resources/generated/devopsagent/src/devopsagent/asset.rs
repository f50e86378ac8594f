// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DevOpsAgent::Asset` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Property, Resource};

/// `AWS::DevOpsAgent::Asset`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-asset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DevOpsAgent::Asset")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    asset_id: kinds::OtherId = "AssetId",
    created_at: String = "CreatedAt",
    updated_at: String = "UpdatedAt",
    version: i64 = "Version",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, identifier("AgentSpaceId", "AssetId"), create_only("AgentSpaceId", "AssetType"),
    write_only("Files", "Zip"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("aidevops:GetAsset"),
)]
#[non_exhaustive]
pub struct Asset {
    /// `AgentSpaceId`, required: `DevOpsAgentAgentSpaceId`, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-asset.html#cfn-devopsagent-asset-agentspaceid)
    #[formwork(name = "AgentSpaceId", required, min_length = 1, max_length = 255)]
    pub agent_space_id: Prop<accepts::DevOpsAgentAgentSpaceId>,
    /// `AssetType`, required: text, 1 to 64 characters, matching `^[a-z][a-z0-9_]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-asset.html#cfn-devopsagent-asset-assettype)
    #[formwork(
        name = "AssetType", required, min_length = 1, max_length = 64,
        pattern = "^[a-z][a-z0-9_]*$",
    )]
    pub asset_type: Prop<String>,
    /// `Files`: a list, at least 1 item; each `AssetFile`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-asset.html#cfn-devopsagent-asset-files)
    #[formwork(name = "Files", min_items = 1)]
    pub files: Prop<Vec<AssetFile>>,
    /// `Metadata`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-asset.html#cfn-devopsagent-asset-metadata)
    #[formwork(name = "Metadata")]
    pub metadata: Prop<Json>,
    /// `Zip`: text, at most 8388608 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-asset.html#cfn-devopsagent-asset-zip)
    #[formwork(name = "Zip", max_length = 8388608)]
    pub zip: Prop<String>,
}

/// An object within `AWS::DevOpsAgent::Asset`.
///
/// Set exactly one of `ContentBytes`, `ContentText`.
#[derive(Property)]
#[formwork(exactly_one_of("ContentBytes", "ContentText"))]
#[non_exhaustive]
pub struct AssetFile {
    /// `ContentBytes`: text, at most 8388608 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-asset-assetfile.html#cfn-devopsagent-asset-assetfile-contentbytes)
    #[formwork(name = "ContentBytes", max_length = 8388608)]
    pub content_bytes: Prop<String>,
    /// `ContentText`: text, at most 1572864 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-asset-assetfile.html#cfn-devopsagent-asset-assetfile-contenttext)
    #[formwork(name = "ContentText", max_length = 1572864)]
    pub content_text: Prop<String>,
    /// `Metadata`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-asset-assetfile.html#cfn-devopsagent-asset-assetfile-metadata)
    #[formwork(name = "Metadata")]
    pub metadata: Prop<Json>,
    /// `Path`, required: text, 1 to 512 characters, matching `^[a-zA-Z0-9_./-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-asset-assetfile.html#cfn-devopsagent-asset-assetfile-path)
    #[formwork(name = "Path", required, min_length = 1, max_length = 512, pattern = "^[a-zA-Z0-9_./-]+$")]
    pub path: Prop<String>,
}
