// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AIOps::InvestigationGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::AIOps::InvestigationGroup`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aiops-investigationgroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AIOps::InvestigationGroup", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    created_by: String = "CreatedBy",
    last_modified_at: String = "LastModifiedAt",
    last_modified_by: String = "LastModifiedBy",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), create_only("Name", "RetentionInDays"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-6", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "aiops:GetInvestigationGroup", "aiops:GetInvestigationGroupPolicy",
        "aiops:ListInvestigationGroups", "aiops:ListTagsForResource", "kms:DescribeKey", "kms:ListAliases",
        "kms:Decrypt", "kms:Encrypt",
    ),
)]
#[non_exhaustive]
pub struct InvestigationGroup {
    /// `ChatbotNotificationChannels`: a list without repeats; each `ChatbotNotificationChannel`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aiops-investigationgroup.html#cfn-aiops-investigationgroup-chatbotnotificationchannels)
    #[formwork(name = "ChatbotNotificationChannels", unique_items)]
    pub chatbot_notification_channels: Prop<Vec<ChatbotNotificationChannel>>,
    /// `CrossAccountConfigurations`: a list without repeats, at most 25 items; each `CrossAccountConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aiops-investigationgroup.html#cfn-aiops-investigationgroup-crossaccountconfigurations)
    #[formwork(name = "CrossAccountConfigurations", max_items = 25, unique_items)]
    pub cross_account_configurations: Prop<Vec<CrossAccountConfiguration>>,
    /// `EncryptionConfig`: `EncryptionConfigMap`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aiops-investigationgroup.html#cfn-aiops-investigationgroup-encryptionconfig)
    #[formwork(name = "EncryptionConfig")]
    pub encryption_config: Prop<EncryptionConfigMap>,
    /// `InvestigationGroupPolicy`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aiops-investigationgroup.html#cfn-aiops-investigationgroup-investigationgrouppolicy)
    #[formwork(name = "InvestigationGroupPolicy")]
    pub investigation_group_policy: Prop<String>,
    /// `IsCloudTrailEventHistoryEnabled`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aiops-investigationgroup.html#cfn-aiops-investigationgroup-iscloudtraileventhistoryenabled)
    #[formwork(name = "IsCloudTrailEventHistoryEnabled")]
    pub is_cloud_trail_event_history_enabled: Prop<bool>,
    /// `Name`, required: text, 1 to 512 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aiops-investigationgroup.html#cfn-aiops-investigationgroup-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 512,
        pattern = r"^[\-_A-Za-z0-9\[\]\(\)\{\}\.: ]+$",
    )]
    pub name: Prop<String>,
    /// `RetentionInDays`: an integer, 7 to 90, in days. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aiops-investigationgroup.html#cfn-aiops-investigationgroup-retentionindays)
    #[formwork(name = "RetentionInDays", min = 7, max = 90)]
    pub retention_in_days: Prop<i64>,
    /// `RoleArn`: `RoleArn`, 20 to 2048 characters, matching `^arn:.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aiops-investigationgroup.html#cfn-aiops-investigationgroup-rolearn)
    #[formwork(name = "RoleArn", min_length = 20, max_length = 2048, pattern = "^arn:.*$")]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `TagKeyBoundaries`: a list without repeats; each text, 1 to 200 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aiops-investigationgroup.html#cfn-aiops-investigationgroup-tagkeyboundaries)
    #[formwork(
        name = "TagKeyBoundaries", unique_items,
        items(min_length = 1, max_length = 200, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]+)$"),
    )]
    pub tag_key_boundaries: Prop<Vec<String>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aiops-investigationgroup.html#cfn-aiops-investigationgroup-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::AIOps::InvestigationGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct ChatbotNotificationChannel {
    /// `ChatConfigurationArns`: a list without repeats; each an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aiops-investigationgroup-chatbotnotificationchannel.html#cfn-aiops-investigationgroup-chatbotnotificationchannel-chatconfigurationarns)
    #[formwork(name = "ChatConfigurationArns", unique_items)]
    pub chat_configuration_arns: Prop<Vec<AnyArn>>,
    /// `SNSTopicArn`: `TopicArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aiops-investigationgroup-chatbotnotificationchannel.html#cfn-aiops-investigationgroup-chatbotnotificationchannel-snstopicarn)
    #[formwork(name = "SNSTopicArn", min_length = 20, max_length = 2048)]
    pub sns_topic_arn: Prop<accepts::TopicArn>,
}

/// An object within `AWS::AIOps::InvestigationGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct CrossAccountConfiguration {
    /// `SourceRoleArn`: `RoleArn`, 20 to 2048 characters, matching `^arn:.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aiops-investigationgroup-crossaccountconfiguration.html#cfn-aiops-investigationgroup-crossaccountconfiguration-sourcerolearn)
    #[formwork(name = "SourceRoleArn", min_length = 20, max_length = 2048, pattern = "^arn:.*$")]
    pub source_role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::AIOps::InvestigationGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionConfigMap {
    /// `EncryptionConfigurationType`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aiops-investigationgroup-encryptionconfigmap.html#cfn-aiops-investigationgroup-encryptionconfigmap-encryptionconfigurationtype)
    #[formwork(name = "EncryptionConfigurationType", min_length = 1, max_length = 128)]
    pub encryption_configuration_type: Prop<String>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aiops-investigationgroup-encryptionconfigmap.html#cfn-aiops-investigationgroup-encryptionconfigmap-kmskeyid)
    #[formwork(name = "KmsKeyId", min_length = 1, max_length = 256)]
    pub kms_key_id: Prop<accepts::KmsKey>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 256)]
    pub value: Prop<String>,
}
