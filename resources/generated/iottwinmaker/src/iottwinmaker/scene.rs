// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTTwinMaker::Scene` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Map, Prop, Resource};

/// `AWS::IoTTwinMaker::Scene`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-scene.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTTwinMaker::Scene")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    creation_date_time: String = "CreationDateTime",
    generated_scene_metadata: Json = "GeneratedSceneMetadata",
    update_date_time: String = "UpdateDateTime",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("WorkspaceId", "SceneId"), physical_name("WorkspaceId", "SceneId"),
    create_only("SceneId", "WorkspaceId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1",
        "ca-west-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-west-1",
    ),
    read_permissions(
        "iottwinmaker:GetWorkspace", "iottwinmaker:GetScene", "iottwinmaker:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Scene {
    /// `Capabilities`: a list without repeats, at most 50 items; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-scene.html#cfn-iottwinmaker-scene-capabilities)
    #[formwork(name = "Capabilities", max_items = 50, unique_items, items(max_length = 256))]
    pub capabilities: Prop<Vec<String>>,
    /// `ContentLocation`, required: text, at most 256 characters, matching `[sS]3://[A-Za-z0-9._/-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-scene.html#cfn-iottwinmaker-scene-contentlocation)
    #[formwork(name = "ContentLocation", required, max_length = 256, pattern = "[sS]3://[A-Za-z0-9._/-]+")]
    pub content_location: Prop<String>,
    /// `Description`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-scene.html#cfn-iottwinmaker-scene-description)
    #[formwork(name = "Description", max_length = 512)]
    pub description: Prop<String>,
    /// `SceneId`, required: text, 1 to 128 characters, matching `[a-zA-Z_0-9][a-zA-Z_\-0-9]*[a-zA-Z0-9]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-scene.html#cfn-iottwinmaker-scene-sceneid)
    #[formwork(
        name = "SceneId", required, min_length = 1, max_length = 128,
        pattern = r"[a-zA-Z_0-9][a-zA-Z_\-0-9]*[a-zA-Z0-9]+",
    )]
    pub scene_id: Prop<String>,
    /// `SceneMetadata`: a map, keys matching `[a-zA-Z_\-0-9]+`; each text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-scene.html#cfn-iottwinmaker-scene-scenemetadata)
    #[formwork(name = "SceneMetadata", key_pattern = r"[a-zA-Z_\-0-9]+", items(max_length = 2048))]
    pub scene_metadata: Prop<Map<String>>,
    /// `Tags`: a map, keys matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-scene.html#cfn-iottwinmaker-scene-tags)
    #[formwork(
        name = "Tags", key_pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
        items(min_length = 1, max_length = 256),
    )]
    pub tags: Prop<Map<String>>,
    /// `WorkspaceId`, required: `IotTwinMakerWorkspaceId`, 1 to 128 characters, matching `[a-zA-Z_0-9][a-zA-Z_\-0-9]*[a-zA-Z0-9]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-scene.html#cfn-iottwinmaker-scene-workspaceid)
    #[formwork(
        name = "WorkspaceId", required, min_length = 1, max_length = 128,
        pattern = r"[a-zA-Z_0-9][a-zA-Z_\-0-9]*[a-zA-Z0-9]+",
    )]
    pub workspace_id: Prop<accepts::IotTwinMakerWorkspaceId>,
}
