// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CodeStarNotifications::NotificationRule` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::CodeStarNotifications::NotificationRule`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestarnotifications-notificationrule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CodeStarNotifications::NotificationRule", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("Resource"),
    write_only("EventTypeId", "TargetAddress"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("codestar-notifications:describeNotificationRule"),
)]
#[non_exhaustive]
pub struct NotificationRule {
    /// `CreatedBy`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestarnotifications-notificationrule.html#cfn-codestarnotifications-notificationrule-createdby)
    #[formwork(name = "CreatedBy", min_length = 1, max_length = 2048)]
    pub created_by: Prop<String>,
    /// `DetailType`, required: `DetailType`. Variants: `Basic`, `Full`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestarnotifications-notificationrule.html#cfn-codestarnotifications-notificationrule-detailtype)
    #[formwork(name = "DetailType", required)]
    pub detail_type: Prop<DetailType>,
    /// `EventTypeId`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestarnotifications-notificationrule.html#cfn-codestarnotifications-notificationrule-eventtypeid)
    #[formwork(name = "EventTypeId", min_length = 1, max_length = 2048)]
    pub event_type_id: Prop<String>,
    /// `EventTypeIds`, required: a list; each text, 1 to 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestarnotifications-notificationrule.html#cfn-codestarnotifications-notificationrule-eventtypeids)
    #[formwork(name = "EventTypeIds", required, items(min_length = 1, max_length = 200))]
    pub event_type_ids: Prop<Vec<String>>,
    /// `Name`, required: text, 1 to 64 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestarnotifications-notificationrule.html#cfn-codestarnotifications-notificationrule-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64, pattern = r"[A-Za-z0-9\-_ ]+$")]
    pub name: Prop<String>,
    /// `Resource`, required: an ARN, matching `^arn:aws[^:\s]*:[^:\s]*:[^:\s]*:[0-9]{12}:[^\s]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestarnotifications-notificationrule.html#cfn-codestarnotifications-notificationrule-resource)
    #[formwork(name = "Resource", required, pattern = r"^arn:aws[^:\s]*:[^:\s]*:[^:\s]*:[0-9]{12}:[^\s]+$")]
    pub resource: Prop<AnyArn>,
    /// `Status`: `NotificationRuleStatus`. Variants: `Enabled`, `Disabled`. Default: `ENABLED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestarnotifications-notificationrule.html#cfn-codestarnotifications-notificationrule-status)
    #[formwork(name = "Status")]
    pub status: Prop<NotificationRuleStatus>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestarnotifications-notificationrule.html#cfn-codestarnotifications-notificationrule-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
    /// `TargetAddress`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestarnotifications-notificationrule.html#cfn-codestarnotifications-notificationrule-targetaddress)
    #[formwork(name = "TargetAddress", min_length = 1, max_length = 2048)]
    pub target_address: Prop<String>,
    /// `Targets`, required: a list, at most 10 items; each `Target`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestarnotifications-notificationrule.html#cfn-codestarnotifications-notificationrule-targets)
    #[formwork(name = "Targets", required, max_items = 10)]
    pub targets: Prop<Vec<Target>>,
}

/// The listed values of some text within `AWS::CodeStarNotifications::NotificationRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DetailType {
    /// `BASIC`
    #[formwork(name = "BASIC")]
    Basic,
    /// `FULL`
    #[formwork(name = "FULL")]
    Full,
}

/// The listed values of some text within `AWS::CodeStarNotifications::NotificationRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NotificationRuleStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::CodeStarNotifications::NotificationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct Target {
    /// `TargetAddress`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codestarnotifications-notificationrule-target.html#cfn-codestarnotifications-notificationrule-target-targetaddress)
    #[formwork(name = "TargetAddress", required)]
    pub target_address: Prop<String>,
    /// `TargetType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codestarnotifications-notificationrule-target.html#cfn-codestarnotifications-notificationrule-target-targettype)
    #[formwork(name = "TargetType", required)]
    pub target_type: Prop<String>,
}
