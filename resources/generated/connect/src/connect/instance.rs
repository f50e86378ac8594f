// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::Instance` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::contact_flow_module::Tag;
pub use super::contact_flow_module::TagBuilder;

/// `AWS::Connect::Instance`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-instance.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::Instance", reference = kinds::ConnectInstanceArn)]
#[formwork(attributes(
    arn: kinds::ConnectInstanceArn = "Arn",
    created_time: String = "CreatedTime",
    id: kinds::ConnectInstanceId = "Id",
    instance_status: String = "InstanceStatus",
    service_role: String = "ServiceRole",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ConnectInstanceArn = Ref,
    kinds::ConnectInstanceId = "Id",
    accepts::ConnectInstanceArn = Ref,
    accepts::ConnectInstanceId = "Id",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"),
    create_only("DirectoryId", "IdentityManagementType", "InstanceAlias"),
    write_only("DirectoryId"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-west-1",
    ),
    read_permissions(
        "connect:DescribeInstance", "connect:ListInstanceAttributes", "ds:DescribeDirectories",
    ),
)]
#[non_exhaustive]
pub struct Instance {
    /// `Attributes`, required: `Attributes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-instance.html#cfn-connect-instance-attributes)
    #[formwork(name = "Attributes", required)]
    pub attributes: Prop<Attributes>,
    /// `DirectoryId`: text, exactly 12 characters, matching `^d-[0-9a-f]{10}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-instance.html#cfn-connect-instance-directoryid)
    #[formwork(name = "DirectoryId", min_length = 12, max_length = 12, pattern = "^d-[0-9a-f]{10}$")]
    pub directory_id: Prop<String>,
    /// `IdentityManagementType`, required: `IdentityManagementType`. Variants: `Saml`, `ConnectManaged`, `ExistingDirectory`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-instance.html#cfn-connect-instance-identitymanagementtype)
    #[formwork(name = "IdentityManagementType", required)]
    pub identity_management_type: Prop<IdentityManagementType>,
    /// `InstanceAlias`: text, 1 to 45 characters, matching `^(?!d-)([\da-zA-Z]+)([-]*[\da-zA-Z])*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-instance.html#cfn-connect-instance-instancealias)
    #[formwork(
        name = "InstanceAlias", min_length = 1, max_length = 45,
        pattern = r"^(?!d-)([\da-zA-Z]+)([-]*[\da-zA-Z])*$",
    )]
    pub instance_alias: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-instance.html#cfn-connect-instance-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Connect::Instance`.
#[derive(Property)]
#[non_exhaustive]
pub struct Attributes {
    /// `AutoMuteAgentOnHold`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-instance-attributes.html#cfn-connect-instance-attributes-automuteagentonhold)
    #[formwork(name = "AutoMuteAgentOnHold")]
    pub auto_mute_agent_on_hold: Prop<bool>,
    /// `AutoResolveBestVoices`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-instance-attributes.html#cfn-connect-instance-attributes-autoresolvebestvoices)
    #[formwork(name = "AutoResolveBestVoices")]
    pub auto_resolve_best_voices: Prop<bool>,
    /// `ContactLens`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-instance-attributes.html#cfn-connect-instance-attributes-contactlens)
    #[formwork(name = "ContactLens")]
    pub contact_lens: Prop<bool>,
    /// `ContactflowLogs`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-instance-attributes.html#cfn-connect-instance-attributes-contactflowlogs)
    #[formwork(name = "ContactflowLogs")]
    pub contactflow_logs: Prop<bool>,
    /// `EarlyMedia`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-instance-attributes.html#cfn-connect-instance-attributes-earlymedia)
    #[formwork(name = "EarlyMedia")]
    pub early_media: Prop<bool>,
    /// `EnhancedChatMonitoring`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-instance-attributes.html#cfn-connect-instance-attributes-enhancedchatmonitoring)
    #[formwork(name = "EnhancedChatMonitoring")]
    pub enhanced_chat_monitoring: Prop<bool>,
    /// `EnhancedContactMonitoring`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-instance-attributes.html#cfn-connect-instance-attributes-enhancedcontactmonitoring)
    #[formwork(name = "EnhancedContactMonitoring")]
    pub enhanced_contact_monitoring: Prop<bool>,
    /// `HighVolumeOutBound`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-instance-attributes.html#cfn-connect-instance-attributes-highvolumeoutbound)
    #[formwork(name = "HighVolumeOutBound")]
    pub high_volume_out_bound: Prop<bool>,
    /// `InboundCalls`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-instance-attributes.html#cfn-connect-instance-attributes-inboundcalls)
    #[formwork(name = "InboundCalls", required)]
    pub inbound_calls: Prop<bool>,
    /// `MessageStreaming`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-instance-attributes.html#cfn-connect-instance-attributes-messagestreaming)
    #[formwork(name = "MessageStreaming")]
    pub message_streaming: Prop<bool>,
    /// `MultiPartyChatConference`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-instance-attributes.html#cfn-connect-instance-attributes-multipartychatconference)
    #[formwork(name = "MultiPartyChatConference")]
    pub multi_party_chat_conference: Prop<bool>,
    /// `MultiPartyConference`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-instance-attributes.html#cfn-connect-instance-attributes-multipartyconference)
    #[formwork(name = "MultiPartyConference")]
    pub multi_party_conference: Prop<bool>,
    /// `OutboundCalls`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-instance-attributes.html#cfn-connect-instance-attributes-outboundcalls)
    #[formwork(name = "OutboundCalls", required)]
    pub outbound_calls: Prop<bool>,
    /// `UseCustomTTSVoices`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-instance-attributes.html#cfn-connect-instance-attributes-usecustomttsvoices)
    #[formwork(name = "UseCustomTTSVoices")]
    pub use_custom_tts_voices: Prop<bool>,
}

/// The listed values of some text within `AWS::Connect::Instance`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IdentityManagementType {
    /// `SAML`
    #[formwork(name = "SAML")]
    Saml,
    /// `CONNECT_MANAGED`
    #[formwork(name = "CONNECT_MANAGED")]
    ConnectManaged,
    /// `EXISTING_DIRECTORY`
    #[formwork(name = "EXISTING_DIRECTORY")]
    ExistingDirectory,
}
