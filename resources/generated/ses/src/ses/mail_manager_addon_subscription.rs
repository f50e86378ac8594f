// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SES::MailManagerAddonSubscription` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::configuration_set::Tag;
pub use super::configuration_set::TagBuilder;

/// `AWS::SES::MailManagerAddonSubscription`.
///
/// `Ref` gives its `AddonSubscriptionId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanageraddonsubscription.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::SES::MailManagerAddonSubscription",
    reference = kinds::SesMailManagerAddonSubscriptionId,
)]
#[formwork(attributes(
    addon_subscription_arn: kinds::OtherArn = "AddonSubscriptionArn",
    addon_subscription_id: kinds::SesMailManagerAddonSubscriptionId = "AddonSubscriptionId",
))]
#[formwork(stands_for(
    AnyArn = "AddonSubscriptionArn",
    kinds::SesMailManagerAddonSubscriptionId = Ref,
    accepts::SesMailManagerAddonSubscriptionId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("AddonSubscriptionId"), create_only("AddonName"),
    absent_from("ap-east-1", "cn-north-1", "cn-northwest-1"),
    read_permissions("ses:ListTagsForResource", "ses:GetAddonSubscription"),
)]
#[non_exhaustive]
pub struct MailManagerAddonSubscription {
    /// `AddonName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanageraddonsubscription.html#cfn-ses-mailmanageraddonsubscription-addonname)
    #[formwork(name = "AddonName", required)]
    pub addon_name: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanageraddonsubscription.html#cfn-ses-mailmanageraddonsubscription-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}
