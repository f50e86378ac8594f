// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaLive::CloudWatchAlarmTemplateGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Map, Prop, Resource};

/// `AWS::MediaLive::CloudWatchAlarmTemplateGroup`.
///
/// `Ref` gives its `Identifier`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-cloudwatchalarmtemplategroup.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::MediaLive::CloudWatchAlarmTemplateGroup",
    reference = kinds::MediaLiveCloudWatchAlarmTemplateGroupId,
)]
#[formwork(attributes(
    arn: kinds::MediaLiveCloudWatchAlarmTemplateGroupArn = "Arn",
    created_at: String = "CreatedAt",
    id: kinds::MediaLiveCloudWatchAlarmTemplateGroupId = "Id",
    identifier: kinds::MediaLiveCloudWatchAlarmTemplateGroupId = "Identifier",
    modified_at: String = "ModifiedAt",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::MediaLiveCloudWatchAlarmTemplateGroupArn = "Arn",
    kinds::MediaLiveCloudWatchAlarmTemplateGroupId = Ref,
    accepts::MediaLiveCloudWatchAlarmTemplateGroupIdOrArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Identifier"), create_only("Name", "Tags"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "il-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("medialive:GetCloudWatchAlarmTemplateGroup"),
)]
#[non_exhaustive]
pub struct CloudWatchAlarmTemplateGroup {
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-cloudwatchalarmtemplategroup.html#cfn-medialive-cloudwatchalarmtemplategroup-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 255 characters, matching `^[^\s]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-cloudwatchalarmtemplategroup.html#cfn-medialive-cloudwatchalarmtemplategroup-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255, pattern = r"^[^\s]+$")]
    pub name: Prop<String>,
    /// `Tags`: a map, keys matching `.+`; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-cloudwatchalarmtemplategroup.html#cfn-medialive-cloudwatchalarmtemplategroup-tags)
    #[formwork(name = "Tags", key_pattern = ".+")]
    pub tags: Prop<Map<String>>,
}
