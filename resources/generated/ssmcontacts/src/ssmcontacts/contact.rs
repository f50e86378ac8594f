// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SSMContacts::Contact` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::SSMContacts::Contact`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmcontacts-contact.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SSMContacts::Contact", reference = kinds::SsmContactsContactArn)]
#[formwork(attributes(
    arn: kinds::SsmContactsContactArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::SsmContactsContactArn = Ref,
    accepts::SsmContactsContactArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("Alias", "Type"), write_only("Plan"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("ssm-contacts:GetContact", "ssm-contacts:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Contact {
    /// `Alias`, required: text, 1 to 255 characters, matching `^[a-z0-9_\-\.]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmcontacts-contact.html#cfn-ssmcontacts-contact-alias)
    #[formwork(name = "Alias", required, min_length = 1, max_length = 255, pattern = r"^[a-z0-9_\-\.]*$")]
    pub alias: Prop<String>,
    /// `DisplayName`, required: text, 1 to 255 characters, matching `^[a-zA-Z0-9_\-\s]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmcontacts-contact.html#cfn-ssmcontacts-contact-displayname)
    #[formwork(
        name = "DisplayName", required, min_length = 1, max_length = 255,
        pattern = r"^[a-zA-Z0-9_\-\s]*$",
    )]
    pub display_name: Prop<String>,
    /// `Plan`: a list; each `Stage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmcontacts-contact.html#cfn-ssmcontacts-contact-plan)
    #[formwork(name = "Plan")]
    pub plan: Prop<Vec<Stage>>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmcontacts-contact.html#cfn-ssmcontacts-contact-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: `ContactType`. Variants: `Personal`, `Escalation`, `OncallSchedule`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmcontacts-contact.html#cfn-ssmcontacts-contact-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ContactType>,
}

/// An object within `AWS::SSMContacts::Contact` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ChannelTargetInfo {
    /// `ChannelId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmcontacts-contact-channeltargetinfo.html#cfn-ssmcontacts-contact-channeltargetinfo-channelid)
    #[formwork(name = "ChannelId", required)]
    pub channel_id: Prop<String>,
    /// `RetryIntervalInMinutes`, required: an integer, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmcontacts-contact-channeltargetinfo.html#cfn-ssmcontacts-contact-channeltargetinfo-retryintervalinminutes)
    #[formwork(name = "RetryIntervalInMinutes", required)]
    pub retry_interval_in_minutes: Prop<i64>,
}

/// An object within `AWS::SSMContacts::Contact` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ContactTargetInfo {
    /// `ContactId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmcontacts-contact-contacttargetinfo.html#cfn-ssmcontacts-contact-contacttargetinfo-contactid)
    #[formwork(name = "ContactId", required)]
    pub contact_id: Prop<String>,
    /// `IsEssential`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmcontacts-contact-contacttargetinfo.html#cfn-ssmcontacts-contact-contacttargetinfo-isessential)
    #[formwork(name = "IsEssential", required)]
    pub is_essential: Prop<bool>,
}

/// The listed values of some text within `AWS::SSMContacts::Contact`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContactType {
    /// `PERSONAL`
    #[formwork(name = "PERSONAL")]
    Personal,
    /// `ESCALATION`
    #[formwork(name = "ESCALATION")]
    Escalation,
    /// `ONCALL_SCHEDULE`
    #[formwork(name = "ONCALL_SCHEDULE")]
    OncallSchedule,
}

/// An object within `AWS::SSMContacts::Contact`.
///
/// Set exactly one of `DurationInMinutes`, `RotationIds`.
#[derive(Property)]
#[formwork(exactly_one_of("DurationInMinutes", "RotationIds"))]
#[non_exhaustive]
pub struct Stage {
    /// `DurationInMinutes`: an integer, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmcontacts-contact-stage.html#cfn-ssmcontacts-contact-stage-durationinminutes)
    #[formwork(name = "DurationInMinutes")]
    pub duration_in_minutes: Prop<i64>,
    /// `RotationIds`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmcontacts-contact-stage.html#cfn-ssmcontacts-contact-stage-rotationids)
    #[formwork(name = "RotationIds")]
    pub rotation_ids: Prop<Vec<String>>,
    /// `Targets`: a list; each `Targets`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmcontacts-contact-stage.html#cfn-ssmcontacts-contact-stage-targets)
    #[formwork(name = "Targets")]
    pub targets: Prop<Vec<Targets>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^[\\\/a-zA-Z0-9_+=\-]*$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^[\\\/a-zA-Z0-9_+=\-]*$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^[\p{L}\p{Z}\p{N}_.:\/=+\-@]*$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^[\p{L}\p{Z}\p{N}_.:\/=+\-@]*$")]
    pub value: Prop<String>,
}

/// An object within `AWS::SSMContacts::Contact` and others.
///
/// Set exactly one of `ChannelTargetInfo`, `ContactTargetInfo`.
#[derive(Property)]
#[formwork(exactly_one_of("ChannelTargetInfo", "ContactTargetInfo"))]
#[non_exhaustive]
pub struct Targets {
    /// `ChannelTargetInfo`: `ChannelTargetInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmcontacts-contact-targets.html#cfn-ssmcontacts-contact-targets-channeltargetinfo)
    #[formwork(name = "ChannelTargetInfo")]
    pub channel_target_info: Prop<ChannelTargetInfo>,
    /// `ContactTargetInfo`: `ContactTargetInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmcontacts-contact-targets.html#cfn-ssmcontacts-contact-targets-contacttargetinfo)
    #[formwork(name = "ContactTargetInfo")]
    pub contact_target_info: Prop<ContactTargetInfo>,
}
