// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SES::MailManagerAddonInstance` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::configuration_set::Tag;
pub use super::configuration_set::TagBuilder;

/// `AWS::SES::MailManagerAddonInstance`.
///
/// `Ref` gives its `AddonInstanceId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanageraddoninstance.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SES::MailManagerAddonInstance", reference = kinds::OtherId)]
#[formwork(attributes(
    addon_instance_arn: kinds::OtherArn = "AddonInstanceArn",
    addon_instance_id: kinds::OtherId = "AddonInstanceId",
    addon_name: String = "AddonName",
))]
#[formwork(stands_for(
    AnyArn = "AddonInstanceArn",
))]
#[formwork(
    tags = "Tags", identifier("AddonInstanceId"), create_only("AddonSubscriptionId"),
    absent_from("ap-east-1", "cn-north-1", "cn-northwest-1"),
    read_permissions("ses:ListTagsForResource", "ses:GetAddonInstance"),
)]
#[non_exhaustive]
pub struct MailManagerAddonInstance {
    /// `AddonSubscriptionId`, required: `SesMailManagerAddonSubscriptionId`, 4 to 67 characters, matching `^as-[a-zA-Z0-9]{1,64}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanageraddoninstance.html#cfn-ses-mailmanageraddoninstance-addonsubscriptionid)
    #[formwork(
        name = "AddonSubscriptionId", required, min_length = 4, max_length = 67,
        pattern = "^as-[a-zA-Z0-9]{1,64}$",
    )]
    pub addon_subscription_id: Prop<accepts::SesMailManagerAddonSubscriptionId>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanageraddoninstance.html#cfn-ses-mailmanageraddoninstance-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}
