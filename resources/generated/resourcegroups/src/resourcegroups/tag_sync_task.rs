// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ResourceGroups::TagSyncTask` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

/// `AWS::ResourceGroups::TagSyncTask`.
///
/// `Ref` gives its `TaskArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resourcegroups-tagsynctask.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ResourceGroups::TagSyncTask", reference = kinds::OtherArn)]
#[formwork(attributes(
    group_arn: String = "GroupArn",
    group_name: String = "GroupName",
    status: String = "Status",
    task_arn: kinds::OtherArn = "TaskArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("TaskArn"), create_only("Group", "RoleArn", "TagKey", "TagValue"),
    absent_from(
        "ap-east-2", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "cn-north-1", "cn-northwest-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("resource-groups:GetTagSyncTask"),
)]
#[non_exhaustive]
pub struct TagSyncTask {
    /// `Group`, required: text, 12 to 1600 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resourcegroups-tagsynctask.html#cfn-resourcegroups-tagsynctask-group)
    #[formwork(
        name = "Group", required, min_length = 12, max_length = 1600,
        pattern = r"([a-zA-Z0-9_\\.-]{1,150}/[a-z0-9]{26})|(arn:aws(-[a-z]+)*:resource-groups(-(test|beta|gamma))?:[a-z]{2}(-[a-z]+)+-\d{1}:[0-9]{12}:group/[a-zA-Z0-9_\\.-]{1,150}/[a-z0-9]{26})",
    )]
    pub group: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `arn:(aws[a-zA-Z-]*)?:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resourcegroups-tagsynctask.html#cfn-resourcegroups-tagsynctask-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 20, max_length = 2048,
        pattern = r"arn:(aws[a-zA-Z-]*)?:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `TagKey`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resourcegroups-tagsynctask.html#cfn-resourcegroups-tagsynctask-tagkey)
    #[formwork(
        name = "TagKey", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub tag_key: Prop<String>,
    /// `TagValue`, required: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resourcegroups-tagsynctask.html#cfn-resourcegroups-tagsynctask-tagvalue)
    #[formwork(name = "TagValue", required, max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub tag_value: Prop<String>,
}
