// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ConnectCampaignsV2::Campaign` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::ConnectCampaignsV2::Campaign`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connectcampaignsv2-campaign.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ConnectCampaignsV2::Campaign", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("ConnectInstanceId"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("connect-campaigns:DescribeCampaign"),
)]
#[non_exhaustive]
pub struct Campaign {
    /// `ChannelSubtypeConfig`: `ChannelSubtypeConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connectcampaignsv2-campaign.html#cfn-connectcampaignsv2-campaign-channelsubtypeconfig)
    #[formwork(name = "ChannelSubtypeConfig")]
    pub channel_subtype_config: Prop<ChannelSubtypeConfig>,
    /// `CommunicationLimitsOverride`: `CommunicationLimitsConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connectcampaignsv2-campaign.html#cfn-connectcampaignsv2-campaign-communicationlimitsoverride)
    #[formwork(name = "CommunicationLimitsOverride")]
    pub communication_limits_override: Prop<CommunicationLimitsConfig>,
    /// `CommunicationTimeConfig`: `CommunicationTimeConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connectcampaignsv2-campaign.html#cfn-connectcampaignsv2-campaign-communicationtimeconfig)
    #[formwork(name = "CommunicationTimeConfig")]
    pub communication_time_config: Prop<CommunicationTimeConfig>,
    /// `ConnectCampaignFlowArn`: an ARN, 20 to 500 characters, matching `^arn:.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connectcampaignsv2-campaign.html#cfn-connectcampaignsv2-campaign-connectcampaignflowarn)
    #[formwork(name = "ConnectCampaignFlowArn", min_length = 20, max_length = 500, pattern = "^arn:.*$")]
    pub connect_campaign_flow_arn: Prop<AnyArn>,
    /// `ConnectInstanceId`, required: text, at most 256 characters, matching `^[a-zA-Z0-9_\-.]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connectcampaignsv2-campaign.html#cfn-connectcampaignsv2-campaign-connectinstanceid)
    #[formwork(name = "ConnectInstanceId", required, max_length = 256, pattern = r"^[a-zA-Z0-9_\-.]*$")]
    pub connect_instance_id: Prop<String>,
    /// `EntryLimitsConfig`: `EntryLimitsConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connectcampaignsv2-campaign.html#cfn-connectcampaignsv2-campaign-entrylimitsconfig)
    #[formwork(name = "EntryLimitsConfig")]
    pub entry_limits_config: Prop<EntryLimitsConfig>,
    /// `Name`, required: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connectcampaignsv2-campaign.html#cfn-connectcampaignsv2-campaign-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 127)]
    pub name: Prop<String>,
    /// `Schedule`: `Schedule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connectcampaignsv2-campaign.html#cfn-connectcampaignsv2-campaign-schedule)
    #[formwork(name = "Schedule")]
    pub schedule: Prop<Schedule>,
    /// `Source`: `Source`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connectcampaignsv2-campaign.html#cfn-connectcampaignsv2-campaign-source)
    #[formwork(name = "Source")]
    pub source: Prop<Source>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connectcampaignsv2-campaign.html#cfn-connectcampaignsv2-campaign-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`: `CampaignType`. Variants: `Managed`, `Journey`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connectcampaignsv2-campaign.html#cfn-connectcampaignsv2-campaign-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<CampaignType>,
}

/// The listed values of some text within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AgentAction {
    /// `DISCARD`
    #[formwork(name = "DISCARD")]
    Discard,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct AgentlessConfig {}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct AnswerMachineDetectionConfig {
    /// `AwaitAnswerMachinePrompt`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-answermachinedetectionconfig.html#cfn-connectcampaignsv2-campaign-answermachinedetectionconfig-awaitanswermachineprompt)
    #[formwork(name = "AwaitAnswerMachinePrompt")]
    pub await_answer_machine_prompt: Prop<bool>,
    /// `EnableAnswerMachineDetection`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-answermachinedetectionconfig.html#cfn-connectcampaignsv2-campaign-answermachinedetectionconfig-enableanswermachinedetection)
    #[formwork(name = "EnableAnswerMachineDetection", required)]
    pub enable_answer_machine_detection: Prop<bool>,
}

/// The listed values of some text within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CampaignType {
    /// `MANAGED`
    #[formwork(name = "MANAGED")]
    Managed,
    /// `JOURNEY`
    #[formwork(name = "JOURNEY")]
    Journey,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
///
/// Set at least one of `Email`, `Sms`, `Telephony`, `WhatsApp`.
#[derive(Property)]
#[formwork(at_least_one_of("Email", "Sms", "Telephony", "WhatsApp"))]
#[non_exhaustive]
pub struct ChannelSubtypeConfig {
    /// `Email`: `EmailChannelSubtypeConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-channelsubtypeconfig.html#cfn-connectcampaignsv2-campaign-channelsubtypeconfig-email)
    #[formwork(name = "Email")]
    pub email: Prop<EmailChannelSubtypeConfig>,
    /// `Sms`: `SmsChannelSubtypeConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-channelsubtypeconfig.html#cfn-connectcampaignsv2-campaign-channelsubtypeconfig-sms)
    #[formwork(name = "Sms")]
    pub sms: Prop<SmsChannelSubtypeConfig>,
    /// `Telephony`: `TelephonyChannelSubtypeConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-channelsubtypeconfig.html#cfn-connectcampaignsv2-campaign-channelsubtypeconfig-telephony)
    #[formwork(name = "Telephony")]
    pub telephony: Prop<TelephonyChannelSubtypeConfig>,
    /// `WhatsApp`: `WhatsAppChannelSubtypeConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-channelsubtypeconfig.html#cfn-connectcampaignsv2-campaign-channelsubtypeconfig-whatsapp)
    #[formwork(name = "WhatsApp")]
    pub whats_app: Prop<WhatsAppChannelSubtypeConfig>,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct CommunicationLimit {
    /// `Frequency`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-communicationlimit.html#cfn-connectcampaignsv2-campaign-communicationlimit-frequency)
    #[formwork(name = "Frequency", required, min = 1)]
    pub frequency: Prop<i64>,
    /// `MaxCountPerRecipient`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-communicationlimit.html#cfn-connectcampaignsv2-campaign-communicationlimit-maxcountperrecipient)
    #[formwork(name = "MaxCountPerRecipient", required, min = 1)]
    pub max_count_per_recipient: Prop<i64>,
    /// `Unit`, required: `CommunicationLimitTimeUnit`. Variants: `Day`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-communicationlimit.html#cfn-connectcampaignsv2-campaign-communicationlimit-unit)
    #[formwork(name = "Unit", required)]
    pub unit: Prop<CommunicationLimitTimeUnit>,
}

/// The listed values of some text within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CommunicationLimitTimeUnit {
    /// `DAY`
    #[formwork(name = "DAY")]
    Day,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct CommunicationLimits {
    /// `CommunicationLimitList`: a list; each `CommunicationLimit`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-communicationlimits.html#cfn-connectcampaignsv2-campaign-communicationlimits-communicationlimitlist)
    #[formwork(name = "CommunicationLimitList")]
    pub communication_limit_list: Prop<Vec<CommunicationLimit>>,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct CommunicationLimitsConfig {
    /// `AllChannelsSubtypes`: `CommunicationLimits`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-communicationlimitsconfig.html#cfn-connectcampaignsv2-campaign-communicationlimitsconfig-allchannelssubtypes)
    #[formwork(name = "AllChannelsSubtypes")]
    pub all_channels_subtypes: Prop<CommunicationLimits>,
    /// `InstanceLimitsHandling`: `InstanceLimitsHandling`. Variants: `OptIn`, `OptOut`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-communicationlimitsconfig.html#cfn-connectcampaignsv2-campaign-communicationlimitsconfig-instancelimitshandling)
    #[formwork(name = "InstanceLimitsHandling")]
    pub instance_limits_handling: Prop<InstanceLimitsHandling>,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct CommunicationTimeConfig {
    /// `Email`: `TimeWindow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-communicationtimeconfig.html#cfn-connectcampaignsv2-campaign-communicationtimeconfig-email)
    #[formwork(name = "Email")]
    pub email: Prop<TimeWindow>,
    /// `LocalTimeZoneConfig`, required: `LocalTimeZoneConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-communicationtimeconfig.html#cfn-connectcampaignsv2-campaign-communicationtimeconfig-localtimezoneconfig)
    #[formwork(name = "LocalTimeZoneConfig", required)]
    pub local_time_zone_config: Prop<LocalTimeZoneConfig>,
    /// `Sms`: `TimeWindow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-communicationtimeconfig.html#cfn-connectcampaignsv2-campaign-communicationtimeconfig-sms)
    #[formwork(name = "Sms")]
    pub sms: Prop<TimeWindow>,
    /// `Telephony`: `TimeWindow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-communicationtimeconfig.html#cfn-connectcampaignsv2-campaign-communicationtimeconfig-telephony)
    #[formwork(name = "Telephony")]
    pub telephony: Prop<TimeWindow>,
    /// `WhatsApp`: `TimeWindow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-communicationtimeconfig.html#cfn-connectcampaignsv2-campaign-communicationtimeconfig-whatsapp)
    #[formwork(name = "WhatsApp")]
    pub whats_app: Prop<TimeWindow>,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct DailyHour {
    /// `Key`: `DayOfWeek`. Variants: `Monday`, `Tuesday`, `Wednesday`, `Thursday`, `Friday`, `Saturday`, `Sunday`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-dailyhour.html#cfn-connectcampaignsv2-campaign-dailyhour-key)
    #[formwork(name = "Key")]
    pub key: Prop<DayOfWeek>,
    /// `Value`: a list; each `TimeRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-dailyhour.html#cfn-connectcampaignsv2-campaign-dailyhour-value)
    #[formwork(name = "Value")]
    pub value: Prop<Vec<TimeRange>>,
}

/// The listed values of some text within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DayOfWeek {
    /// `MONDAY`
    #[formwork(name = "MONDAY")]
    Monday,
    /// `TUESDAY`
    #[formwork(name = "TUESDAY")]
    Tuesday,
    /// `WEDNESDAY`
    #[formwork(name = "WEDNESDAY")]
    Wednesday,
    /// `THURSDAY`
    #[formwork(name = "THURSDAY")]
    Thursday,
    /// `FRIDAY`
    #[formwork(name = "FRIDAY")]
    Friday,
    /// `SATURDAY`
    #[formwork(name = "SATURDAY")]
    Saturday,
    /// `SUNDAY`
    #[formwork(name = "SUNDAY")]
    Sunday,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct EmailChannelSubtypeConfig {
    /// `Capacity`: a number, 0.01 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-emailchannelsubtypeconfig.html#cfn-connectcampaignsv2-campaign-emailchannelsubtypeconfig-capacity)
    #[formwork(name = "Capacity", min = 0.01, max = 1)]
    pub capacity: Prop<f64>,
    /// `DefaultOutboundConfig`, required: `EmailOutboundConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-emailchannelsubtypeconfig.html#cfn-connectcampaignsv2-campaign-emailchannelsubtypeconfig-defaultoutboundconfig)
    #[formwork(name = "DefaultOutboundConfig", required)]
    pub default_outbound_config: Prop<EmailOutboundConfig>,
    /// `OutboundMode`, required: `EmailOutboundMode`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-emailchannelsubtypeconfig.html#cfn-connectcampaignsv2-campaign-emailchannelsubtypeconfig-outboundmode)
    #[formwork(name = "OutboundMode", required)]
    pub outbound_mode: Prop<EmailOutboundMode>,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct EmailOutboundConfig {
    /// `ConnectSourceEmailAddress`, required: text, 1 to 255 characters, matching `^[\w-\.\+]+@([\w-]+\.)+[\w-]{2,4}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-emailoutboundconfig.html#cfn-connectcampaignsv2-campaign-emailoutboundconfig-connectsourceemailaddress)
    #[formwork(
        name = "ConnectSourceEmailAddress", required, min_length = 1, max_length = 255,
        pattern = r"^[\w-\.\+]+@([\w-]+\.)+[\w-]{2,4}$",
    )]
    pub connect_source_email_address: Prop<String>,
    /// `SourceEmailAddressDisplayName`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-emailoutboundconfig.html#cfn-connectcampaignsv2-campaign-emailoutboundconfig-sourceemailaddressdisplayname)
    #[formwork(name = "SourceEmailAddressDisplayName", max_length = 256)]
    pub source_email_address_display_name: Prop<String>,
    /// `WisdomTemplateArn`, required: an ARN, 20 to 500 characters, matching `^arn:.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-emailoutboundconfig.html#cfn-connectcampaignsv2-campaign-emailoutboundconfig-wisdomtemplatearn)
    #[formwork(
        name = "WisdomTemplateArn", required, min_length = 20, max_length = 500,
        pattern = "^arn:.*$",
    )]
    pub wisdom_template_arn: Prop<AnyArn>,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct EmailOutboundMode {
    /// `AgentlessConfig`: `AgentlessConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-emailoutboundmode.html#cfn-connectcampaignsv2-campaign-emailoutboundmode-agentlessconfig)
    #[formwork(name = "AgentlessConfig")]
    pub agentless_config: Prop<AgentlessConfig>,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct EntryLimitsConfig {
    /// `MaxEntryCount`, required: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-entrylimitsconfig.html#cfn-connectcampaignsv2-campaign-entrylimitsconfig-maxentrycount)
    #[formwork(name = "MaxEntryCount", required, min = 0)]
    pub max_entry_count: Prop<i64>,
    /// `MinEntryInterval`, required: text, at most 50 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-entrylimitsconfig.html#cfn-connectcampaignsv2-campaign-entrylimitsconfig-minentryinterval)
    #[formwork(
        name = "MinEntryInterval", required, max_length = 50,
        pattern = "^P(?:([-+]?[0-9]+)D)?(T(?:([-+]?[0-9]+)H)?(?:([-+]?[0-9]+)M)?(?:([-+]?[0-9]+)(?:[.,]([0-9]{0,9}))?S)?)?$",
    )]
    pub min_entry_interval: Prop<String>,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventTrigger {
    /// `CustomerProfilesDomainArn`: an ARN, 20 to 500 characters, matching `^arn:.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-eventtrigger.html#cfn-connectcampaignsv2-campaign-eventtrigger-customerprofilesdomainarn)
    #[formwork(name = "CustomerProfilesDomainArn", min_length = 20, max_length = 500, pattern = "^arn:.*$")]
    pub customer_profiles_domain_arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InstanceLimitsHandling {
    /// `OPT_IN`
    #[formwork(name = "OPT_IN")]
    OptIn,
    /// `OPT_OUT`
    #[formwork(name = "OPT_OUT")]
    OptOut,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct LocalTimeZoneConfig {
    /// `DefaultTimeZone`: text, at most 50 characters, matching `^[a-zA-Z0-9_\-/]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-localtimezoneconfig.html#cfn-connectcampaignsv2-campaign-localtimezoneconfig-defaulttimezone)
    #[formwork(name = "DefaultTimeZone", max_length = 50, pattern = r"^[a-zA-Z0-9_\-/]*$")]
    pub default_time_zone: Prop<String>,
    /// `LocalTimeZoneDetection`: a list; each `LocalTimeZoneDetectionType`. Variants: `ZipCode`, `AreaCode`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-localtimezoneconfig.html#cfn-connectcampaignsv2-campaign-localtimezoneconfig-localtimezonedetection)
    #[formwork(name = "LocalTimeZoneDetection")]
    pub local_time_zone_detection: Prop<Vec<LocalTimeZoneDetectionType>>,
    /// `LocalTimeZoneDetectionScope`: `LocalTimeZoneDetectionScope`. Variants: `PrimaryOnly`, `AllAvailable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-localtimezoneconfig.html#cfn-connectcampaignsv2-campaign-localtimezoneconfig-localtimezonedetectionscope)
    #[formwork(name = "LocalTimeZoneDetectionScope")]
    pub local_time_zone_detection_scope: Prop<LocalTimeZoneDetectionScope>,
}

/// The listed values of some text within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LocalTimeZoneDetectionScope {
    /// `PRIMARY_ONLY`
    #[formwork(name = "PRIMARY_ONLY")]
    PrimaryOnly,
    /// `ALL_AVAILABLE`
    #[formwork(name = "ALL_AVAILABLE")]
    AllAvailable,
}

/// The listed values of some text within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LocalTimeZoneDetectionType {
    /// `ZIP_CODE`
    #[formwork(name = "ZIP_CODE")]
    ZipCode,
    /// `AREA_CODE`
    #[formwork(name = "AREA_CODE")]
    AreaCode,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct OpenHours {
    /// `DailyHours`, required: a list without repeats; each `DailyHour`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-openhours.html#cfn-connectcampaignsv2-campaign-openhours-dailyhours)
    #[formwork(name = "DailyHours", required, unique_items)]
    pub daily_hours: Prop<Vec<DailyHour>>,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct PredictiveConfig {
    /// `BandwidthAllocation`, required: a number, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-predictiveconfig.html#cfn-connectcampaignsv2-campaign-predictiveconfig-bandwidthallocation)
    #[formwork(name = "BandwidthAllocation", required, min = 0, max = 1)]
    pub bandwidth_allocation: Prop<f64>,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct PreviewConfig {
    /// `AgentActions`: a list; each `AgentAction`. Variants: `Discard`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-previewconfig.html#cfn-connectcampaignsv2-campaign-previewconfig-agentactions)
    #[formwork(name = "AgentActions")]
    pub agent_actions: Prop<Vec<AgentAction>>,
    /// `BandwidthAllocation`, required: a number, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-previewconfig.html#cfn-connectcampaignsv2-campaign-previewconfig-bandwidthallocation)
    #[formwork(name = "BandwidthAllocation", required, min = 0, max = 1)]
    pub bandwidth_allocation: Prop<f64>,
    /// `TimeoutConfig`, required: `TimeoutConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-previewconfig.html#cfn-connectcampaignsv2-campaign-previewconfig-timeoutconfig)
    #[formwork(name = "TimeoutConfig", required)]
    pub timeout_config: Prop<TimeoutConfig>,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProgressiveConfig {
    /// `BandwidthAllocation`, required: a number, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-progressiveconfig.html#cfn-connectcampaignsv2-campaign-progressiveconfig-bandwidthallocation)
    #[formwork(name = "BandwidthAllocation", required, min = 0, max = 1)]
    pub bandwidth_allocation: Prop<f64>,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct RestrictedPeriod {
    /// `EndDate`, required: text, matching `^\d{4}-\d{2}-\d{2}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-restrictedperiod.html#cfn-connectcampaignsv2-campaign-restrictedperiod-enddate)
    #[formwork(name = "EndDate", required, pattern = r"^\d{4}-\d{2}-\d{2}$")]
    pub end_date: Prop<String>,
    /// `Name`: text, at most 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-restrictedperiod.html#cfn-connectcampaignsv2-campaign-restrictedperiod-name)
    #[formwork(name = "Name", max_length = 127)]
    pub name: Prop<String>,
    /// `StartDate`, required: text, matching `^\d{4}-\d{2}-\d{2}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-restrictedperiod.html#cfn-connectcampaignsv2-campaign-restrictedperiod-startdate)
    #[formwork(name = "StartDate", required, pattern = r"^\d{4}-\d{2}-\d{2}$")]
    pub start_date: Prop<String>,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct RestrictedPeriods {
    /// `RestrictedPeriodList`, required: a list; each `RestrictedPeriod`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-restrictedperiods.html#cfn-connectcampaignsv2-campaign-restrictedperiods-restrictedperiodlist)
    #[formwork(name = "RestrictedPeriodList", required)]
    pub restricted_period_list: Prop<Vec<RestrictedPeriod>>,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct Schedule {
    /// `EndTime`, required: text, at most 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-schedule.html#cfn-connectcampaignsv2-campaign-schedule-endtime)
    #[formwork(name = "EndTime", required, max_length = 100)]
    pub end_time: Prop<String>,
    /// `RefreshFrequency`: text, at most 50 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-schedule.html#cfn-connectcampaignsv2-campaign-schedule-refreshfrequency)
    #[formwork(
        name = "RefreshFrequency", max_length = 50,
        pattern = "^P(?:([-+]?[0-9]+)D)?(T(?:([-+]?[0-9]+)H)?(?:([-+]?[0-9]+)M)?(?:([-+]?[0-9]+)(?:[.,]([0-9]{0,9}))?S)?)?$",
    )]
    pub refresh_frequency: Prop<String>,
    /// `StartTime`, required: text, at most 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-schedule.html#cfn-connectcampaignsv2-campaign-schedule-starttime)
    #[formwork(name = "StartTime", required, max_length = 100)]
    pub start_time: Prop<String>,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct SmsChannelSubtypeConfig {
    /// `Capacity`: a number, 0.01 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-smschannelsubtypeconfig.html#cfn-connectcampaignsv2-campaign-smschannelsubtypeconfig-capacity)
    #[formwork(name = "Capacity", min = 0.01, max = 1)]
    pub capacity: Prop<f64>,
    /// `DefaultOutboundConfig`, required: `SmsOutboundConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-smschannelsubtypeconfig.html#cfn-connectcampaignsv2-campaign-smschannelsubtypeconfig-defaultoutboundconfig)
    #[formwork(name = "DefaultOutboundConfig", required)]
    pub default_outbound_config: Prop<SmsOutboundConfig>,
    /// `OutboundMode`, required: `SmsOutboundMode`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-smschannelsubtypeconfig.html#cfn-connectcampaignsv2-campaign-smschannelsubtypeconfig-outboundmode)
    #[formwork(name = "OutboundMode", required)]
    pub outbound_mode: Prop<SmsOutboundMode>,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct SmsOutboundConfig {
    /// `ConnectSourcePhoneNumberArn`, required: an ARN, 20 to 500 characters, matching `^arn:.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-smsoutboundconfig.html#cfn-connectcampaignsv2-campaign-smsoutboundconfig-connectsourcephonenumberarn)
    #[formwork(
        name = "ConnectSourcePhoneNumberArn", required, min_length = 20, max_length = 500,
        pattern = "^arn:.*$",
    )]
    pub connect_source_phone_number_arn: Prop<AnyArn>,
    /// `WisdomTemplateArn`, required: an ARN, 20 to 500 characters, matching `^arn:.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-smsoutboundconfig.html#cfn-connectcampaignsv2-campaign-smsoutboundconfig-wisdomtemplatearn)
    #[formwork(
        name = "WisdomTemplateArn", required, min_length = 20, max_length = 500,
        pattern = "^arn:.*$",
    )]
    pub wisdom_template_arn: Prop<AnyArn>,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct SmsOutboundMode {
    /// `AgentlessConfig`: `AgentlessConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-smsoutboundmode.html#cfn-connectcampaignsv2-campaign-smsoutboundmode-agentlessconfig)
    #[formwork(name = "AgentlessConfig")]
    pub agentless_config: Prop<AgentlessConfig>,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
///
/// Set exactly one of `CustomerProfilesSegmentArn`, `EventTrigger`.
#[derive(Property)]
#[formwork(exactly_one_of("CustomerProfilesSegmentArn", "EventTrigger"))]
#[non_exhaustive]
pub struct Source {
    /// `CustomerProfilesSegmentArn`: an ARN, 20 to 500 characters, matching `^arn:.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-source.html#cfn-connectcampaignsv2-campaign-source-customerprofilessegmentarn)
    #[formwork(
        name = "CustomerProfilesSegmentArn", min_length = 20, max_length = 500,
        pattern = "^arn:.*$",
    )]
    pub customer_profiles_segment_arn: Prop<AnyArn>,
    /// `EventTrigger`: `EventTrigger`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-source.html#cfn-connectcampaignsv2-campaign-source-eventtrigger)
    #[formwork(name = "EventTrigger")]
    pub event_trigger: Prop<EventTrigger>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct TelephonyChannelSubtypeConfig {
    /// `Capacity`: a number, 0.01 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-telephonychannelsubtypeconfig.html#cfn-connectcampaignsv2-campaign-telephonychannelsubtypeconfig-capacity)
    #[formwork(name = "Capacity", min = 0.01, max = 1)]
    pub capacity: Prop<f64>,
    /// `ConnectQueueId`: text, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-telephonychannelsubtypeconfig.html#cfn-connectcampaignsv2-campaign-telephonychannelsubtypeconfig-connectqueueid)
    #[formwork(name = "ConnectQueueId", max_length = 500)]
    pub connect_queue_id: Prop<String>,
    /// `DefaultOutboundConfig`, required: `TelephonyOutboundConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-telephonychannelsubtypeconfig.html#cfn-connectcampaignsv2-campaign-telephonychannelsubtypeconfig-defaultoutboundconfig)
    #[formwork(name = "DefaultOutboundConfig", required)]
    pub default_outbound_config: Prop<TelephonyOutboundConfig>,
    /// `OutboundMode`, required: `TelephonyOutboundMode`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-telephonychannelsubtypeconfig.html#cfn-connectcampaignsv2-campaign-telephonychannelsubtypeconfig-outboundmode)
    #[formwork(name = "OutboundMode", required)]
    pub outbound_mode: Prop<TelephonyOutboundMode>,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct TelephonyOutboundConfig {
    /// `AnswerMachineDetectionConfig`: `AnswerMachineDetectionConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-telephonyoutboundconfig.html#cfn-connectcampaignsv2-campaign-telephonyoutboundconfig-answermachinedetectionconfig)
    #[formwork(name = "AnswerMachineDetectionConfig")]
    pub answer_machine_detection_config: Prop<AnswerMachineDetectionConfig>,
    /// `ConnectContactFlowId`, required: text, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-telephonyoutboundconfig.html#cfn-connectcampaignsv2-campaign-telephonyoutboundconfig-connectcontactflowid)
    #[formwork(name = "ConnectContactFlowId", required, max_length = 500)]
    pub connect_contact_flow_id: Prop<String>,
    /// `ConnectSourcePhoneNumber`: text, at most 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-telephonyoutboundconfig.html#cfn-connectcampaignsv2-campaign-telephonyoutboundconfig-connectsourcephonenumber)
    #[formwork(name = "ConnectSourcePhoneNumber", max_length = 100)]
    pub connect_source_phone_number: Prop<String>,
    /// `RingTimeout`: an integer, 15 to 60, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-telephonyoutboundconfig.html#cfn-connectcampaignsv2-campaign-telephonyoutboundconfig-ringtimeout)
    #[formwork(name = "RingTimeout", min = 15, max = 60)]
    pub ring_timeout: Prop<i64>,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
///
/// Set exactly one of `AgentlessConfig`, `PredictiveConfig`, `PreviewConfig`, `ProgressiveConfig`.
#[derive(Property)]
#[formwork(exactly_one_of("AgentlessConfig", "PredictiveConfig", "PreviewConfig", "ProgressiveConfig"))]
#[non_exhaustive]
pub struct TelephonyOutboundMode {
    /// `AgentlessConfig`: `AgentlessConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-telephonyoutboundmode.html#cfn-connectcampaignsv2-campaign-telephonyoutboundmode-agentlessconfig)
    #[formwork(name = "AgentlessConfig")]
    pub agentless_config: Prop<AgentlessConfig>,
    /// `PredictiveConfig`: `PredictiveConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-telephonyoutboundmode.html#cfn-connectcampaignsv2-campaign-telephonyoutboundmode-predictiveconfig)
    #[formwork(name = "PredictiveConfig")]
    pub predictive_config: Prop<PredictiveConfig>,
    /// `PreviewConfig`: `PreviewConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-telephonyoutboundmode.html#cfn-connectcampaignsv2-campaign-telephonyoutboundmode-previewconfig)
    #[formwork(name = "PreviewConfig")]
    pub preview_config: Prop<PreviewConfig>,
    /// `ProgressiveConfig`: `ProgressiveConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-telephonyoutboundmode.html#cfn-connectcampaignsv2-campaign-telephonyoutboundmode-progressiveconfig)
    #[formwork(name = "ProgressiveConfig")]
    pub progressive_config: Prop<ProgressiveConfig>,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct TimeRange {
    /// `EndTime`, required: text, matching `^T\d{2}:\d{2}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-timerange.html#cfn-connectcampaignsv2-campaign-timerange-endtime)
    #[formwork(name = "EndTime", required, pattern = r"^T\d{2}:\d{2}$")]
    pub end_time: Prop<String>,
    /// `StartTime`, required: text, matching `^T\d{2}:\d{2}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-timerange.html#cfn-connectcampaignsv2-campaign-timerange-starttime)
    #[formwork(name = "StartTime", required, pattern = r"^T\d{2}:\d{2}$")]
    pub start_time: Prop<String>,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct TimeWindow {
    /// `OpenHours`, required: `OpenHours`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-timewindow.html#cfn-connectcampaignsv2-campaign-timewindow-openhours)
    #[formwork(name = "OpenHours", required)]
    pub open_hours: Prop<OpenHours>,
    /// `RestrictedPeriods`: `RestrictedPeriods`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-timewindow.html#cfn-connectcampaignsv2-campaign-timewindow-restrictedperiods)
    #[formwork(name = "RestrictedPeriods")]
    pub restricted_periods: Prop<RestrictedPeriods>,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct TimeoutConfig {
    /// `DurationInSeconds`: an integer, 1 to 300, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-timeoutconfig.html#cfn-connectcampaignsv2-campaign-timeoutconfig-durationinseconds)
    #[formwork(name = "DurationInSeconds", min = 1, max = 300)]
    pub duration_in_seconds: Prop<i64>,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct WhatsAppChannelSubtypeConfig {
    /// `Capacity`: a number, 0.01 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-whatsappchannelsubtypeconfig.html#cfn-connectcampaignsv2-campaign-whatsappchannelsubtypeconfig-capacity)
    #[formwork(name = "Capacity", min = 0.01, max = 1)]
    pub capacity: Prop<f64>,
    /// `DefaultOutboundConfig`, required: `WhatsAppOutboundConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-whatsappchannelsubtypeconfig.html#cfn-connectcampaignsv2-campaign-whatsappchannelsubtypeconfig-defaultoutboundconfig)
    #[formwork(name = "DefaultOutboundConfig", required)]
    pub default_outbound_config: Prop<WhatsAppOutboundConfig>,
    /// `OutboundMode`, required: `WhatsAppOutboundMode`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-whatsappchannelsubtypeconfig.html#cfn-connectcampaignsv2-campaign-whatsappchannelsubtypeconfig-outboundmode)
    #[formwork(name = "OutboundMode", required)]
    pub outbound_mode: Prop<WhatsAppOutboundMode>,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct WhatsAppOutboundConfig {
    /// `ConnectSourcePhoneNumberArn`, required: an ARN, 20 to 500 characters, matching `^arn:.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-whatsappoutboundconfig.html#cfn-connectcampaignsv2-campaign-whatsappoutboundconfig-connectsourcephonenumberarn)
    #[formwork(
        name = "ConnectSourcePhoneNumberArn", required, min_length = 20, max_length = 500,
        pattern = "^arn:.*$",
    )]
    pub connect_source_phone_number_arn: Prop<AnyArn>,
    /// `WisdomTemplateArn`, required: an ARN, 20 to 500 characters, matching `^arn:.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-whatsappoutboundconfig.html#cfn-connectcampaignsv2-campaign-whatsappoutboundconfig-wisdomtemplatearn)
    #[formwork(
        name = "WisdomTemplateArn", required, min_length = 20, max_length = 500,
        pattern = "^arn:.*$",
    )]
    pub wisdom_template_arn: Prop<AnyArn>,
}

/// An object within `AWS::ConnectCampaignsV2::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct WhatsAppOutboundMode {
    /// `AgentlessConfig`: `AgentlessConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connectcampaignsv2-campaign-whatsappoutboundmode.html#cfn-connectcampaignsv2-campaign-whatsappoutboundmode-agentlessconfig)
    #[formwork(name = "AgentlessConfig")]
    pub agentless_config: Prop<AgentlessConfig>,
}
