// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Rbin::Rule` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Rbin::Rule`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rbin-rule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Rbin::Rule", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    identifier: kinds::OtherId = "Identifier",
    lock_state: String = "LockState",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("ResourceType"),
    write_only(
        "LockConfiguration", "LockConfiguration/UnlockDelayUnit", "LockConfiguration/UnlockDelayValue",
    ),
    read_permissions("rbin:GetRule", "rbin:ListTagsForResource", "iam:PassRole"),
)]
#[non_exhaustive]
pub struct Rule {
    /// `Description`: text, at most 255 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rbin-rule.html#cfn-rbin-rule-description)
    #[formwork(name = "Description", max_length = 255, pattern = r"^[\S ]{0,255}$")]
    pub description: Prop<String>,
    /// `ExcludeResourceTags`: a list without repeats, at most 5 items; each `ResourceTag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rbin-rule.html#cfn-rbin-rule-excluderesourcetags)
    #[formwork(name = "ExcludeResourceTags", max_items = 5, unique_items)]
    pub exclude_resource_tags: Prop<Vec<ResourceTag>>,
    /// `LockConfiguration`: `UnlockDelay`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rbin-rule.html#cfn-rbin-rule-lockconfiguration)
    #[formwork(name = "LockConfiguration")]
    pub lock_configuration: Prop<UnlockDelay>,
    /// `ResourceTags`: a list without repeats, at most 50 items; each `ResourceTag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rbin-rule.html#cfn-rbin-rule-resourcetags)
    #[formwork(name = "ResourceTags", max_items = 50, unique_items)]
    pub resource_tags: Prop<Vec<ResourceTag>>,
    /// `ResourceType`, required: `ResourceType`. Variants: `EbsSnapshot`, `Ec2Image`, `EbsVolume`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rbin-rule.html#cfn-rbin-rule-resourcetype)
    #[formwork(name = "ResourceType", required)]
    pub resource_type: Prop<ResourceType>,
    /// `RetentionPeriod`, required: `RetentionPeriod`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rbin-rule.html#cfn-rbin-rule-retentionperiod)
    #[formwork(name = "RetentionPeriod", required)]
    pub retention_period: Prop<RetentionPeriod>,
    /// `Status`: text, matching `pending|available`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rbin-rule.html#cfn-rbin-rule-status)
    #[formwork(name = "Status", pattern = "pending|available")]
    pub status: Prop<String>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rbin-rule.html#cfn-rbin-rule-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Rbin::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceTag {
    /// `ResourceTagKey`, required: text, 1 to 128 characters, matching `^[\S\s]{1,128}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rbin-rule-resourcetag.html#cfn-rbin-rule-resourcetag-resourcetagkey)
    #[formwork(
        name = "ResourceTagKey", required, min_length = 1, max_length = 128,
        pattern = r"^[\S\s]{1,128}$",
    )]
    pub resource_tag_key: Prop<String>,
    /// `ResourceTagValue`, required: text, at most 256 characters, matching `^[\S\s]{0,256}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rbin-rule-resourcetag.html#cfn-rbin-rule-resourcetag-resourcetagvalue)
    #[formwork(name = "ResourceTagValue", required, max_length = 256, pattern = r"^[\S\s]{0,256}$")]
    pub resource_tag_value: Prop<String>,
}

/// The listed values of some text within `AWS::Rbin::Rule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResourceType {
    /// `EBS_SNAPSHOT`
    #[formwork(name = "EBS_SNAPSHOT")]
    EbsSnapshot,
    /// `EC2_IMAGE`
    #[formwork(name = "EC2_IMAGE")]
    Ec2Image,
    /// `EBS_VOLUME`
    #[formwork(name = "EBS_VOLUME")]
    EbsVolume,
}

/// An object within `AWS::Rbin::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct RetentionPeriod {
    /// `RetentionPeriodUnit`, required: `RetentionPeriodUnit`. Variants: `Days`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rbin-rule-retentionperiod.html#cfn-rbin-rule-retentionperiod-retentionperiodunit)
    #[formwork(name = "RetentionPeriodUnit", required)]
    pub retention_period_unit: Prop<RetentionPeriodUnit>,
    /// `RetentionPeriodValue`, required: an integer, 1 to 3650. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rbin-rule-retentionperiod.html#cfn-rbin-rule-retentionperiod-retentionperiodvalue)
    #[formwork(name = "RetentionPeriodValue", required, min = 1, max = 3650)]
    pub retention_period_value: Prop<i64>,
}

/// The listed values of some text within `AWS::Rbin::Rule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RetentionPeriodUnit {
    /// `DAYS`
    #[formwork(name = "DAYS")]
    Days,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub value: Prop<String>,
}

/// An object within `AWS::Rbin::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct UnlockDelay {
    /// `UnlockDelayUnit`: `UnlockDelayUnit`. Variants: `Days`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rbin-rule-unlockdelay.html#cfn-rbin-rule-unlockdelay-unlockdelayunit)
    #[formwork(name = "UnlockDelayUnit")]
    pub unlock_delay_unit: Prop<UnlockDelayUnit>,
    /// `UnlockDelayValue`: an integer, 7 to 30. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rbin-rule-unlockdelay.html#cfn-rbin-rule-unlockdelay-unlockdelayvalue)
    #[formwork(name = "UnlockDelayValue", min = 7, max = 30)]
    pub unlock_delay_value: Prop<i64>,
}

/// The listed values of some text within `AWS::Rbin::Rule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UnlockDelayUnit {
    /// `DAYS`
    #[formwork(name = "DAYS")]
    Days,
}
