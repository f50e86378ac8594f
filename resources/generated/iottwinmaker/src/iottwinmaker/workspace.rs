// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTTwinMaker::Workspace` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Map, Prop, Resource};

/// `AWS::IoTTwinMaker::Workspace`.
///
/// `Ref` gives its `WorkspaceId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-workspace.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTTwinMaker::Workspace", reference = kinds::IotTwinMakerWorkspaceId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    creation_date_time: String = "CreationDateTime",
    update_date_time: String = "UpdateDateTime",
    workspace_id: kinds::IotTwinMakerWorkspaceId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::IotTwinMakerWorkspaceId = Ref,
    accepts::IotTwinMakerWorkspaceId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("WorkspaceId"), physical_name("WorkspaceId"),
    create_only("WorkspaceId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1",
        "ca-west-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-west-1",
    ),
    read_permissions("iottwinmaker:GetWorkspace", "iottwinmaker:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Workspace {
    /// `Description`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-workspace.html#cfn-iottwinmaker-workspace-description)
    #[formwork(name = "Description", max_length = 512)]
    pub description: Prop<String>,
    /// `Role`, required: `RoleArn`, 20 to 2048 characters, matching `arn:((aws)|(aws-cn)|(aws-us-gov)|aws[a-z\-]*):iam::[0-9]{12}:role/.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-workspace.html#cfn-iottwinmaker-workspace-role)
    #[formwork(
        name = "Role", required, min_length = 20, max_length = 2048,
        pattern = r"arn:((aws)|(aws-cn)|(aws-us-gov)|aws[a-z\-]*):iam::[0-9]{12}:role/.*",
    )]
    pub role: Prop<accepts::RoleArn>,
    /// `S3Location`, required: text, at most 1024 characters, matching `(^arn:((aws)|(aws-cn)|(aws-us-gov)|aws[a-z\-]*):s3:::)([a-zA-Z0-9_-]+$)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-workspace.html#cfn-iottwinmaker-workspace-s3location)
    #[formwork(
        name = "S3Location", required, max_length = 1024,
        pattern = r"(^arn:((aws)|(aws-cn)|(aws-us-gov)|aws[a-z\-]*):s3:::)([a-zA-Z0-9_-]+$)",
    )]
    pub s3_location: Prop<String>,
    /// `Tags`: a map, at most 50 items, keys matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-workspace.html#cfn-iottwinmaker-workspace-tags)
    #[formwork(
        name = "Tags", max_items = 50, key_pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
        items(min_length = 1, max_length = 256),
    )]
    pub tags: Prop<Map<String>>,
    /// `WorkspaceId`, required: text, 1 to 128 characters, matching `[a-zA-Z_0-9][a-zA-Z_\-0-9]*[a-zA-Z0-9]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-workspace.html#cfn-iottwinmaker-workspace-workspaceid)
    #[formwork(
        name = "WorkspaceId", required, min_length = 1, max_length = 128,
        pattern = r"[a-zA-Z_0-9][a-zA-Z_\-0-9]*[a-zA-Z0-9]+",
    )]
    pub workspace_id: Prop<String>,
}
