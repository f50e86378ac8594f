// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Pinpoint::VoiceChannel` and its property types.

use formwork::{Prop, Resource};

/// `AWS::Pinpoint::VoiceChannel`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-voicechannel.html>
#[deprecated = "AWS has announced the end of this service (2026-10-30)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Pinpoint::VoiceChannel")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    identifier("Id"), create_only("ApplicationId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1",
        "us-west-1",
    ),
)]
#[non_exhaustive]
pub struct VoiceChannel {
    /// `ApplicationId`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-voicechannel.html#cfn-pinpoint-voicechannel-applicationid)
    #[formwork(name = "ApplicationId", required)]
    pub application_id: Prop<String>,
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-voicechannel.html#cfn-pinpoint-voicechannel-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
}
