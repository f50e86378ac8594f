// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTTwinMaker::SyncJob` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Map, Prop, Resource};

/// `AWS::IoTTwinMaker::SyncJob`.
///
/// A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-syncjob.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTTwinMaker::SyncJob")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    creation_date_time: String = "CreationDateTime",
    state: String = "State",
    update_date_time: String = "UpdateDateTime",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("WorkspaceId", "SyncSource"),
    physical_name("WorkspaceId", "SyncSource"),
    create_only("SyncRole", "SyncSource", "Tags", "WorkspaceId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1",
        "ca-west-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-west-1",
    ),
    read_permissions(
        "iottwinmaker:GetSyncJob", "iottwinmaker:GetWorkspace", "iottwinmaker:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct SyncJob {
    /// `SyncRole`, required: `RoleArn`, 20 to 2048 characters, matching `arn:((aws)|(aws-cn)|(aws-us-gov)|aws[a-z\-]*):iam::[0-9]{12}:role/.*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-syncjob.html#cfn-iottwinmaker-syncjob-syncrole)
    #[formwork(
        name = "SyncRole", required, min_length = 20, max_length = 2048,
        pattern = r"arn:((aws)|(aws-cn)|(aws-us-gov)|aws[a-z\-]*):iam::[0-9]{12}:role/.*",
    )]
    pub sync_role: Prop<accepts::RoleArn>,
    /// `SyncSource`, required: text, 1 to 128 characters, matching `^[a-zA-Z_0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-syncjob.html#cfn-iottwinmaker-syncjob-syncsource)
    #[formwork(
        name = "SyncSource", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z_0-9]+$",
    )]
    pub sync_source: Prop<String>,
    /// `Tags`: a map, keys matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`; each text, 1 to 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-syncjob.html#cfn-iottwinmaker-syncjob-tags)
    #[formwork(
        name = "Tags", key_pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
        items(min_length = 1, max_length = 256),
    )]
    pub tags: Prop<Map<String>>,
    /// `WorkspaceId`, required: `IotTwinMakerWorkspaceId`, 1 to 128 characters, matching `[a-zA-Z_0-9][a-zA-Z_\-0-9]*[a-zA-Z0-9]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iottwinmaker-syncjob.html#cfn-iottwinmaker-syncjob-workspaceid)
    #[formwork(
        name = "WorkspaceId", required, min_length = 1, max_length = 128,
        pattern = r"[a-zA-Z_0-9][a-zA-Z_\-0-9]*[a-zA-Z0-9]+",
    )]
    pub workspace_id: Prop<accepts::IotTwinMakerWorkspaceId>,
}
