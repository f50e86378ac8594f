// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SSMContacts::ContactChannel` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

/// `AWS::SSMContacts::ContactChannel`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmcontacts-contactchannel.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SSMContacts::ContactChannel", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn"), create_only("ChannelType", "ContactId"), write_only("DeferActivation"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("ssm-contacts:GetContactChannel"),
)]
#[non_exhaustive]
pub struct ContactChannel {
    /// `ChannelAddress`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmcontacts-contactchannel.html#cfn-ssmcontacts-contactchannel-channeladdress)
    #[formwork(name = "ChannelAddress")]
    pub channel_address: Prop<String>,
    /// `ChannelName`: text, 1 to 255 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmcontacts-contactchannel.html#cfn-ssmcontacts-contactchannel-channelname)
    #[formwork(
        name = "ChannelName", min_length = 1, max_length = 255,
        pattern = r"[a-zA-Z 0-9_\-+'&amp;\uD83C-\uDBFF\uDC00-\uDFFF\u2000-\u3300]+",
    )]
    pub channel_name: Prop<String>,
    /// `ChannelType`: `ChannelType`. Variants: `Sms`, `Voice`, `Email`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmcontacts-contactchannel.html#cfn-ssmcontacts-contactchannel-channeltype)
    #[formwork(name = "ChannelType")]
    pub channel_type: Prop<ChannelType>,
    /// `ContactId`, required: `SsmContactsContactArn`, 1 to 2048 characters, matching `arn:[-\w+=\/,.@]+:[-\w+=\/,.@]+:[-\w+=\/,.@]*:[0-9]+:([\w+=\/,.@:-]+)*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmcontacts-contactchannel.html#cfn-ssmcontacts-contactchannel-contactid)
    #[formwork(
        name = "ContactId", required, min_length = 1, max_length = 2048,
        pattern = r"arn:[-\w+=\/,.@]+:[-\w+=\/,.@]+:[-\w+=\/,.@]*:[0-9]+:([\w+=\/,.@:-]+)*",
    )]
    pub contact_id: Prop<accepts::SsmContactsContactArn>,
    /// `DeferActivation`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmcontacts-contactchannel.html#cfn-ssmcontacts-contactchannel-deferactivation)
    #[formwork(name = "DeferActivation")]
    pub defer_activation: Prop<bool>,
}

/// The listed values of some text within `AWS::SSMContacts::ContactChannel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ChannelType {
    /// `SMS`
    #[formwork(name = "SMS")]
    Sms,
    /// `VOICE`
    #[formwork(name = "VOICE")]
    Voice,
    /// `EMAIL`
    #[formwork(name = "EMAIL")]
    Email,
}
