// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::KMS::ReplicaKey` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Resource};

pub use super::key::Tag;
pub use super::key::TagBuilder;

/// `AWS::KMS::ReplicaKey`.
///
/// `Ref` gives its `KeyId`. Deleting it loses data or an identity.
///
/// Left behind by its deletion: the key, pending deletion for 7 to 30 days.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kms-replicakey.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::KMS::ReplicaKey", reference = kinds::KeyId)]
#[formwork(attributes(
    arn: kinds::KeyArn = "Arn",
    key_id: kinds::KeyId = "KeyId",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::KeyArn = "Arn",
    kinds::KeyId = Ref,
    accepts::KeyArn = "Arn",
    accepts::KeyArnOrIdOrKeyAliasName = "Arn",
    accepts::KeyId = Ref,
    accepts::KeyIdOrArn = Ref,
    accepts::KeyIdOrArnOrSimilar = Ref,
    accepts::KmsKey = Ref,
))]
#[formwork(
    stateful, tags = "Tags", leaves_behind = "the key, pending deletion for 7 to 30 days",
    identifier("KeyId"), create_only("PrimaryKeyArn"), write_only("PendingWindowInDays"),
    read_permissions("kms:DescribeKey", "kms:GetKeyPolicy", "kms:ListResourceTags"),
)]
#[non_exhaustive]
pub struct ReplicaKey {
    /// `Description`: text, at most 8192 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kms-replicakey.html#cfn-kms-replicakey-description)
    #[formwork(name = "Description", max_length = 8192)]
    pub description: Prop<String>,
    /// `Enabled`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kms-replicakey.html#cfn-kms-replicakey-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `KeyPolicy`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kms-replicakey.html#cfn-kms-replicakey-keypolicy)
    #[formwork(name = "KeyPolicy", required)]
    pub key_policy: Prop<Json>,
    /// `PendingWindowInDays`: an integer, 7 to 30, in days. Default: `30`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kms-replicakey.html#cfn-kms-replicakey-pendingwindowindays)
    #[formwork(name = "PendingWindowInDays", min = 7, max = 30)]
    pub pending_window_in_days: Prop<i64>,
    /// `PrimaryKeyArn`, required: `KeyArn`, 1 to 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kms-replicakey.html#cfn-kms-replicakey-primarykeyarn)
    #[formwork(name = "PrimaryKeyArn", required, min_length = 1, max_length = 256)]
    pub primary_key_arn: Prop<accepts::KeyArn>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kms-replicakey.html#cfn-kms-replicakey-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
