// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QuickSight::KnowledgeBase` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::data_source::ResourcePermission;
pub use super::data_source::ResourcePermissionBuilder;
pub use super::action_connector::Tag;
pub use super::action_connector::TagBuilder;

/// `AWS::QuickSight::KnowledgeBase`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-knowledgebase.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QuickSight::KnowledgeBase")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    document_count: f64 = "DocumentCount",
    knowledge_base_arn: kinds::OtherArn = "KnowledgeBaseArn",
    knowledge_base_size_bytes: f64 = "KnowledgeBaseSizeBytes",
    primary_owner_username: String = "PrimaryOwnerUsername",
    r#type: String = "Type",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "KnowledgeBaseArn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("AwsAccountId", "KnowledgeBaseId"),
    physical_name("AwsAccountId", "KnowledgeBaseId"),
    create_only("AwsAccountId", "DataSourceArn", "KnowledgeBaseId", "PrimaryOwnerArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions(
        "quicksight:DescribeKnowledgeBase", "quicksight:DescribeKnowledgeBasePermissions",
        "quicksight:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct KnowledgeBase {
    /// `AccessControlConfiguration`: `AccessControlConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-knowledgebase.html#cfn-quicksight-knowledgebase-accesscontrolconfiguration)
    #[formwork(name = "AccessControlConfiguration")]
    pub access_control_configuration: Prop<AccessControlConfiguration>,
    /// `AwsAccountId`, required: `AccountId`, exactly 12 characters, matching `^[0-9]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-knowledgebase.html#cfn-quicksight-knowledgebase-awsaccountid)
    #[formwork(name = "AwsAccountId", required, min_length = 12, max_length = 12, pattern = "^[0-9]*$")]
    pub aws_account_id: Prop<accepts::AccountId>,
    /// `DataSourceArn`, required: `QuickSightDataSourceArn`, at most 1284 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-knowledgebase.html#cfn-quicksight-knowledgebase-datasourcearn)
    #[formwork(
        name = "DataSourceArn", required, max_length = 1284,
        pattern = r"^arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}$",
    )]
    pub data_source_arn: Prop<accepts::QuickSightDataSourceArn>,
    /// `Description`: text, at most 1000 characters, matching `^\P{C}*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-knowledgebase.html#cfn-quicksight-knowledgebase-description)
    #[formwork(name = "Description", max_length = 1000, pattern = r"^\P{C}*$")]
    pub description: Prop<String>,
    /// `IsEmailNotificationOptedForIngestionFailures`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-knowledgebase.html#cfn-quicksight-knowledgebase-isemailnotificationoptedforingestionfailures)
    #[formwork(name = "IsEmailNotificationOptedForIngestionFailures")]
    pub is_email_notification_opted_for_ingestion_failures: Prop<bool>,
    /// `KnowledgeBaseConfiguration`, required: `KnowledgeBaseConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-knowledgebase.html#cfn-quicksight-knowledgebase-knowledgebaseconfiguration)
    #[formwork(name = "KnowledgeBaseConfiguration", required)]
    pub knowledge_base_configuration: Prop<KnowledgeBaseConfiguration>,
    /// `KnowledgeBaseId`, required: text, 1 to 1024 characters, matching `^[0-9a-zA-Z-_=.+]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-knowledgebase.html#cfn-quicksight-knowledgebase-knowledgebaseid)
    #[formwork(
        name = "KnowledgeBaseId", required, min_length = 1, max_length = 1024,
        pattern = "^[0-9a-zA-Z-_=.+]+$",
    )]
    pub knowledge_base_id: Prop<String>,
    /// `MediaExtractionConfiguration`: `MediaExtractionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-knowledgebase.html#cfn-quicksight-knowledgebase-mediaextractionconfiguration)
    #[formwork(name = "MediaExtractionConfiguration")]
    pub media_extraction_configuration: Prop<MediaExtractionConfiguration>,
    /// `Name`, required: text, at most 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-knowledgebase.html#cfn-quicksight-knowledgebase-name)
    #[formwork(name = "Name", required, max_length = 128, pattern = r"^[\p{L}\p{N}][\p{L}\p{N} _\-\.]*$")]
    pub name: Prop<String>,
    /// `Permissions`: a list, 1 to 64 items; each `ResourcePermission`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-knowledgebase.html#cfn-quicksight-knowledgebase-permissions)
    #[formwork(name = "Permissions", min_items = 1, max_items = 64)]
    pub permissions: Prop<Vec<ResourcePermission>>,
    /// `PrimaryOwnerArn`: an ARN. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-knowledgebase.html#cfn-quicksight-knowledgebase-primaryownerarn)
    #[formwork(name = "PrimaryOwnerArn")]
    pub primary_owner_arn: Prop<AnyArn>,
    /// `Tags`: a list, 1 to 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-knowledgebase.html#cfn-quicksight-knowledgebase-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::QuickSight::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessControlConfiguration {
    /// `IsACLEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-knowledgebase-accesscontrolconfiguration.html#cfn-quicksight-knowledgebase-accesscontrolconfiguration-isaclenabled)
    #[formwork(name = "IsACLEnabled")]
    pub is_acl_enabled: Prop<bool>,
}

/// An object within `AWS::QuickSight::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioExtractionConfiguration {
    /// `AudioExtractionStatus`, required: `AudioExtractionStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-knowledgebase-audioextractionconfiguration.html#cfn-quicksight-knowledgebase-audioextractionconfiguration-audioextractionstatus)
    #[formwork(name = "AudioExtractionStatus", required)]
    pub audio_extraction_status: Prop<AudioExtractionStatus>,
}

/// The listed values of some text within `AWS::QuickSight::KnowledgeBase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AudioExtractionStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::QuickSight::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct ImageExtractionConfiguration {
    /// `ImageExtractionStatus`, required: `ImageExtractionStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-knowledgebase-imageextractionconfiguration.html#cfn-quicksight-knowledgebase-imageextractionconfiguration-imageextractionstatus)
    #[formwork(name = "ImageExtractionStatus", required)]
    pub image_extraction_status: Prop<ImageExtractionStatus>,
}

/// The listed values of some text within `AWS::QuickSight::KnowledgeBase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ImageExtractionStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::QuickSight::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct KbTemplateConfiguration {
    /// `Template`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-knowledgebase-kbtemplateconfiguration.html#cfn-quicksight-knowledgebase-kbtemplateconfiguration-template)
    #[formwork(name = "Template")]
    pub template: Prop<Json>,
}

/// An object within `AWS::QuickSight::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct KnowledgeBaseConfiguration {
    /// `TemplateConfiguration`: `KbTemplateConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-knowledgebase-knowledgebaseconfiguration.html#cfn-quicksight-knowledgebase-knowledgebaseconfiguration-templateconfiguration)
    #[formwork(name = "TemplateConfiguration")]
    pub template_configuration: Prop<KbTemplateConfiguration>,
}

/// An object within `AWS::QuickSight::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct MediaExtractionConfiguration {
    /// `AudioExtractionConfiguration`: `AudioExtractionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-knowledgebase-mediaextractionconfiguration.html#cfn-quicksight-knowledgebase-mediaextractionconfiguration-audioextractionconfiguration)
    #[formwork(name = "AudioExtractionConfiguration")]
    pub audio_extraction_configuration: Prop<AudioExtractionConfiguration>,
    /// `ImageExtractionConfiguration`: `ImageExtractionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-knowledgebase-mediaextractionconfiguration.html#cfn-quicksight-knowledgebase-mediaextractionconfiguration-imageextractionconfiguration)
    #[formwork(name = "ImageExtractionConfiguration")]
    pub image_extraction_configuration: Prop<ImageExtractionConfiguration>,
    /// `VideoExtractionConfiguration`: `VideoExtractionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-knowledgebase-mediaextractionconfiguration.html#cfn-quicksight-knowledgebase-mediaextractionconfiguration-videoextractionconfiguration)
    #[formwork(name = "VideoExtractionConfiguration")]
    pub video_extraction_configuration: Prop<VideoExtractionConfiguration>,
}

/// An object within `AWS::QuickSight::KnowledgeBase`.
#[derive(Property)]
#[non_exhaustive]
pub struct VideoExtractionConfiguration {
    /// `VideoExtractionStatus`, required: `VideoExtractionStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-knowledgebase-videoextractionconfiguration.html#cfn-quicksight-knowledgebase-videoextractionconfiguration-videoextractionstatus)
    #[formwork(name = "VideoExtractionStatus", required)]
    pub video_extraction_status: Prop<VideoExtractionStatus>,
    /// `VideoExtractionType`: `VideoExtractionType`. Variants: `AudioTranscriptionOnly`, `VisualContentAndAudioTranscription`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-knowledgebase-videoextractionconfiguration.html#cfn-quicksight-knowledgebase-videoextractionconfiguration-videoextractiontype)
    #[formwork(name = "VideoExtractionType")]
    pub video_extraction_type: Prop<VideoExtractionType>,
}

/// The listed values of some text within `AWS::QuickSight::KnowledgeBase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VideoExtractionStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::QuickSight::KnowledgeBase`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VideoExtractionType {
    /// `AUDIO_TRANSCRIPTION_ONLY`
    #[formwork(name = "AUDIO_TRANSCRIPTION_ONLY")]
    AudioTranscriptionOnly,
    /// `VISUAL_CONTENT_AND_AUDIO_TRANSCRIPTION`
    #[formwork(name = "VISUAL_CONTENT_AND_AUDIO_TRANSCRIPTION")]
    VisualContentAndAudioTranscription,
}
