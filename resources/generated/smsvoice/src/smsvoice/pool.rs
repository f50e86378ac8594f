// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SMSVOICE::Pool` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::phone_number::Action;
pub use super::phone_number::MandatoryKeyword;
pub use super::phone_number::MandatoryKeywordBuilder;
pub use super::phone_number::MandatoryKeywords;
pub use super::phone_number::MandatoryKeywordsBuilder;
pub use super::phone_number::OptionalKeyword;
pub use super::phone_number::OptionalKeywordBuilder;
pub use super::configuration_set::Tag;
pub use super::configuration_set::TagBuilder;

/// `AWS::SMSVOICE::Pool`.
///
/// `Ref` gives its `PoolId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-pool.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SMSVOICE::Pool", reference = kinds::SmsvoicePoolId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    pool_id: kinds::SmsvoicePoolId = "PoolId",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::SmsvoicePoolId = Ref,
    accepts::SmsvoicePoolId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("PoolId"),
    absent_from("ap-east-1", "ap-southeast-5", "ap-southeast-7", "cn-north-1", "cn-northwest-1"),
    read_permissions(
        "sms-voice:DescribePools", "sms-voice:ListPoolOriginationIdentities", "sms-voice:DescribeKeywords",
        "sms-voice:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Pool {
    /// `DeletionProtectionEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-pool.html#cfn-smsvoice-pool-deletionprotectionenabled)
    #[formwork(name = "DeletionProtectionEnabled")]
    pub deletion_protection_enabled: Prop<bool>,
    /// `MandatoryKeywords`, required: `MandatoryKeywords`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-pool.html#cfn-smsvoice-pool-mandatorykeywords)
    #[formwork(name = "MandatoryKeywords", required)]
    pub mandatory_keywords: Prop<MandatoryKeywords>,
    /// `OptOutListName`: `SmsvoiceOptOutListName`, 1 to 256 characters, matching `^[A-Za-z0-9_:/-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-pool.html#cfn-smsvoice-pool-optoutlistname)
    #[formwork(name = "OptOutListName", min_length = 1, max_length = 256, pattern = "^[A-Za-z0-9_:/-]+$")]
    pub opt_out_list_name: Prop<accepts::SmsvoiceOptOutListName>,
    /// `OptionalKeywords`: a list without repeats; each `OptionalKeyword`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-pool.html#cfn-smsvoice-pool-optionalkeywords)
    #[formwork(name = "OptionalKeywords", unique_items)]
    pub optional_keywords: Prop<Vec<OptionalKeyword>>,
    /// `OriginationIdentities`, required: a list without repeats, at least 1 item; each an ARN, 20 to 256 characters, matching `^arn:\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-pool.html#cfn-smsvoice-pool-originationidentities)
    #[formwork(
        name = "OriginationIdentities", required, min_items = 1, unique_items,
        items(min_length = 20, max_length = 256, pattern = r"^arn:\S+"),
    )]
    pub origination_identities: Prop<Vec<AnyArn>>,
    /// `SelfManagedOptOutsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-pool.html#cfn-smsvoice-pool-selfmanagedoptoutsenabled)
    #[formwork(name = "SelfManagedOptOutsEnabled")]
    pub self_managed_opt_outs_enabled: Prop<bool>,
    /// `SharedRoutesEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-pool.html#cfn-smsvoice-pool-sharedroutesenabled)
    #[formwork(name = "SharedRoutesEnabled")]
    pub shared_routes_enabled: Prop<bool>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-pool.html#cfn-smsvoice-pool-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TwoWay`: `TwoWay`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-pool.html#cfn-smsvoice-pool-twoway)
    #[formwork(name = "TwoWay")]
    pub two_way: Prop<TwoWay>,
}

/// An object within `AWS::SMSVOICE::Pool`.
#[derive(Property)]
#[non_exhaustive]
pub struct TwoWay {
    /// `ChannelArn`: an ARN, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-smsvoice-pool-twoway.html#cfn-smsvoice-pool-twoway-channelarn)
    #[formwork(name = "ChannelArn", pattern = r"^[ \S]+")]
    pub channel_arn: Prop<AnyArn>,
    /// `ChannelRole`: an ARN, matching `^arn:\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-smsvoice-pool-twoway.html#cfn-smsvoice-pool-twoway-channelrole)
    #[formwork(name = "ChannelRole", pattern = r"^arn:\S+$")]
    pub channel_role: Prop<AnyArn>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-smsvoice-pool-twoway.html#cfn-smsvoice-pool-twoway-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
}
