// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Chime::MediaPipelineKinesisVideoStreamPool` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::app_instance_user::Tag;
pub use super::app_instance_user::TagBuilder;

/// `AWS::Chime::MediaPipelineKinesisVideoStreamPool`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-mediapipelinekinesisvideostreampool.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Chime::MediaPipelineKinesisVideoStreamPool", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_timestamp: String = "CreatedTimestamp",
    pool_id: kinds::OtherId = "PoolId",
    pool_status: String = "PoolStatus",
    updated_timestamp: String = "UpdatedTimestamp",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("PoolName"),
    create_only("PoolName", "StreamConfiguration/Region"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("chime:GetMediaPipelineKinesisVideoStreamPool", "chime:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct MediaPipelineKinesisVideoStreamPool {
    /// `PoolName`, required: text, 1 to 128 characters, matching `^[0-9a-zA-Z._-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-mediapipelinekinesisvideostreampool.html#cfn-chime-mediapipelinekinesisvideostreampool-poolname)
    #[formwork(
        name = "PoolName", required, min_length = 1, max_length = 128,
        pattern = "^[0-9a-zA-Z._-]+$",
    )]
    pub pool_name: Prop<String>,
    /// `StreamConfiguration`, required: `StreamConfiguration`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-mediapipelinekinesisvideostreampool.html#cfn-chime-mediapipelinekinesisvideostreampool-streamconfiguration)
    #[formwork(name = "StreamConfiguration", required)]
    pub stream_configuration: Prop<StreamConfiguration>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-mediapipelinekinesisvideostreampool.html#cfn-chime-mediapipelinekinesisvideostreampool-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Chime::MediaPipelineKinesisVideoStreamPool`.
#[derive(Property)]
#[non_exhaustive]
pub struct StreamConfiguration {
    /// `DataRetentionInHours`: an integer, at least 0, in hours. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediapipelinekinesisvideostreampool-streamconfiguration.html#cfn-chime-mediapipelinekinesisvideostreampool-streamconfiguration-dataretentioninhours)
    #[formwork(name = "DataRetentionInHours", min = 0)]
    pub data_retention_in_hours: Prop<i64>,
    /// `Region`, required: text, 1 to 32 characters, matching `^([a-z]+-){2,}\d+$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediapipelinekinesisvideostreampool-streamconfiguration.html#cfn-chime-mediapipelinekinesisvideostreampool-streamconfiguration-region)
    #[formwork(name = "Region", required, min_length = 1, max_length = 32, pattern = r"^([a-z]+-){2,}\d+$")]
    pub region: Prop<String>,
}
