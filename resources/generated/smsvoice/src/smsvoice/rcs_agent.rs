// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SMSVOICE::RcsAgent` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Resource};

pub use super::notify_configuration::Tag;
pub use super::notify_configuration::TagBuilder;

/// `AWS::SMSVOICE::RcsAgent`.
///
/// `Ref` gives its `RcsAgentArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-rcsagent.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SMSVOICE::RcsAgent", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_timestamp: String = "CreatedTimestamp",
    pool_id: String = "PoolId",
    rcs_agent_arn: kinds::OtherArn = "RcsAgentArn",
    rcs_agent_id: kinds::OtherId = "RcsAgentId",
    status: String = "Status",
    testing_agent: Json = "TestingAgent",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("RcsAgentArn"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-southeast-5", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("sms-voice:DescribeRcsAgents", "sms-voice:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct RcsAgent {
    /// `DeletionProtectionEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-rcsagent.html#cfn-smsvoice-rcsagent-deletionprotectionenabled)
    #[formwork(name = "DeletionProtectionEnabled")]
    pub deletion_protection_enabled: Prop<bool>,
    /// `OptOutListName`: `SmsvoiceOptOutListName`, 1 to 64 characters, matching `^[A-Za-z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-rcsagent.html#cfn-smsvoice-rcsagent-optoutlistname)
    #[formwork(name = "OptOutListName", min_length = 1, max_length = 64, pattern = "^[A-Za-z0-9_-]+$")]
    pub opt_out_list_name: Prop<accepts::SmsvoiceOptOutListName>,
    /// `SelfManagedOptOutsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-rcsagent.html#cfn-smsvoice-rcsagent-selfmanagedoptoutsenabled)
    #[formwork(name = "SelfManagedOptOutsEnabled")]
    pub self_managed_opt_outs_enabled: Prop<bool>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-rcsagent.html#cfn-smsvoice-rcsagent-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TwoWayChannelArn`: an ARN, 20 to 2048 characters, matching `^\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-rcsagent.html#cfn-smsvoice-rcsagent-twowaychannelarn)
    #[formwork(name = "TwoWayChannelArn", min_length = 20, max_length = 2048, pattern = r"^\S+$")]
    pub two_way_channel_arn: Prop<AnyArn>,
    /// `TwoWayChannelRole`: an ARN, 20 to 2048 characters, matching `^arn:\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-rcsagent.html#cfn-smsvoice-rcsagent-twowaychannelrole)
    #[formwork(name = "TwoWayChannelRole", min_length = 20, max_length = 2048, pattern = r"^arn:\S+$")]
    pub two_way_channel_role: Prop<AnyArn>,
    /// `TwoWayEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-rcsagent.html#cfn-smsvoice-rcsagent-twowayenabled)
    #[formwork(name = "TwoWayEnabled")]
    pub two_way_enabled: Prop<bool>,
    /// `TwoWayMediaS3BucketName`: `BucketName`, 3 to 63 characters, matching `^[a-z0-9][a-z0-9.-]*[a-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-rcsagent.html#cfn-smsvoice-rcsagent-twowaymedias3bucketname)
    #[formwork(
        name = "TwoWayMediaS3BucketName", min_length = 3, max_length = 63,
        pattern = "^[a-z0-9][a-z0-9.-]*[a-z0-9]$",
    )]
    pub two_way_media_s3_bucket_name: Prop<accepts::BucketName>,
    /// `TwoWayMediaS3KeyPrefix`: text, 1 to 1024 characters, matching `^[\S]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-rcsagent.html#cfn-smsvoice-rcsagent-twowaymedias3keyprefix)
    #[formwork(name = "TwoWayMediaS3KeyPrefix", min_length = 1, max_length = 1024, pattern = r"^[\S]+$")]
    pub two_way_media_s3_key_prefix: Prop<String>,
    /// `TwoWayMediaS3Role`: an ARN, 20 to 2048 characters, matching `^arn:\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-rcsagent.html#cfn-smsvoice-rcsagent-twowaymedias3role)
    #[formwork(name = "TwoWayMediaS3Role", min_length = 20, max_length = 2048, pattern = r"^arn:\S+$")]
    pub two_way_media_s3_role: Prop<AnyArn>,
    /// `TwoWayRcsEventsEnabled`: a list, at most 100 items; each text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-rcsagent.html#cfn-smsvoice-rcsagent-twowayrcseventsenabled)
    #[formwork(name = "TwoWayRcsEventsEnabled", max_items = 100, items(min_length = 1, max_length = 50))]
    pub two_way_rcs_events_enabled: Prop<Vec<String>>,
}
