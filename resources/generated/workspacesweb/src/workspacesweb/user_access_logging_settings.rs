// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WorkSpacesWeb::UserAccessLoggingSettings` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::browser_settings::Tag;
pub use super::browser_settings::TagBuilder;

/// `AWS::WorkSpacesWeb::UserAccessLoggingSettings`.
///
/// `Ref` gives its `UserAccessLoggingSettingsArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-useraccessloggingsettings.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::WorkSpacesWeb::UserAccessLoggingSettings",
    reference = kinds::WorkSpacesWebUserAccessLoggingSettingsArn,
)]
#[formwork(attributes(
    associated_portal_arns: Vec<String> = "AssociatedPortalArns",
    user_access_logging_settings_arn: kinds::WorkSpacesWebUserAccessLoggingSettingsArn = "UserAccessLoggingSettingsArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::WorkSpacesWebUserAccessLoggingSettingsArn = Ref,
    accepts::WorkSpacesWebUserAccessLoggingSettingsArn = Ref,
    accepts::WorkSpacesWebUserSettingsArnOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("UserAccessLoggingSettingsArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "workspaces-web:GetUserAccessLoggingSettings", "workspaces-web:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct UserAccessLoggingSettings {
    /// `KinesisStreamArn`, required: `KinesisStreamArn`, 20 to 2048 characters, matching `arn:[\w+=/,.@-]+:kinesis:[a-zA-Z0-9\-]*:[a-zA-Z0-9]{1,12}:stream/.+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-useraccessloggingsettings.html#cfn-workspacesweb-useraccessloggingsettings-kinesisstreamarn)
    #[formwork(
        name = "KinesisStreamArn", required, min_length = 20, max_length = 2048,
        pattern = r"arn:[\w+=/,.@-]+:kinesis:[a-zA-Z0-9\-]*:[a-zA-Z0-9]{1,12}:stream/.+",
    )]
    pub kinesis_stream_arn: Prop<accepts::KinesisStreamArn>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-useraccessloggingsettings.html#cfn-workspacesweb-useraccessloggingsettings-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}
