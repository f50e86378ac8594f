// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Chime::VoiceConnector` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::app_instance_user::Tag;
pub use super::app_instance_user::TagBuilder;

/// `AWS::Chime::VoiceConnector`.
///
/// `Ref` gives its `VoiceConnectorArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-voiceconnector.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Chime::VoiceConnector", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_timestamp: String = "CreatedTimestamp",
    outbound_host_name: String = "OutboundHostName",
    updated_timestamp: String = "UpdatedTimestamp",
    voice_connector_arn: kinds::OtherArn = "VoiceConnectorArn",
    voice_connector_id: kinds::OtherId = "VoiceConnectorId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("VoiceConnectorArn"),
    create_only("AwsRegion", "NetworkType"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("chime:GetVoiceConnector", "chime:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct VoiceConnector {
    /// `AwsRegion`: `AwsRegion`. Variants: `UsEast1`, `UsWest2`, `CaCentral1`, `EuCentral1`, `EuWest1`, `EuWest2`, `ApNortheast2`, `ApNortheast1`, `ApSoutheast1`, `ApSoutheast2`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-voiceconnector.html#cfn-chime-voiceconnector-awsregion)
    #[formwork(name = "AwsRegion")]
    pub aws_region: Prop<AwsRegion>,
    /// `Name`, required: text, 1 to 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-voiceconnector.html#cfn-chime-voiceconnector-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256, pattern = "^[a-zA-Z0-9 _.-]+$")]
    pub name: Prop<String>,
    /// `NetworkType`: `NetworkType`. Variants: `Ipv4Only`, `DualStack`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-voiceconnector.html#cfn-chime-voiceconnector-networktype)
    #[formwork(name = "NetworkType")]
    pub network_type: Prop<NetworkType>,
    /// `RequireEncryption`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-voiceconnector.html#cfn-chime-voiceconnector-requireencryption)
    #[formwork(name = "RequireEncryption", required)]
    pub require_encryption: Prop<bool>,
    /// `Tags`: a list without repeats, 1 to 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-voiceconnector.html#cfn-chime-voiceconnector-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Chime::VoiceConnector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AwsRegion {
    /// `us-east-1`
    #[formwork(name = "us-east-1")]
    UsEast1,
    /// `us-west-2`
    #[formwork(name = "us-west-2")]
    UsWest2,
    /// `ca-central-1`
    #[formwork(name = "ca-central-1")]
    CaCentral1,
    /// `eu-central-1`
    #[formwork(name = "eu-central-1")]
    EuCentral1,
    /// `eu-west-1`
    #[formwork(name = "eu-west-1")]
    EuWest1,
    /// `eu-west-2`
    #[formwork(name = "eu-west-2")]
    EuWest2,
    /// `ap-northeast-2`
    #[formwork(name = "ap-northeast-2")]
    ApNortheast2,
    /// `ap-northeast-1`
    #[formwork(name = "ap-northeast-1")]
    ApNortheast1,
    /// `ap-southeast-1`
    #[formwork(name = "ap-southeast-1")]
    ApSoutheast1,
    /// `ap-southeast-2`
    #[formwork(name = "ap-southeast-2")]
    ApSoutheast2,
}

/// The listed values of some text within `AWS::Chime::VoiceConnector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NetworkType {
    /// `IPV4_ONLY`
    #[formwork(name = "IPV4_ONLY")]
    Ipv4Only,
    /// `DUAL_STACK`
    #[formwork(name = "DUAL_STACK")]
    DualStack,
}
