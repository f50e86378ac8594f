// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Pinpoint::Campaign` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Map, Prop, Property, Resource};

pub use super::application_settings::CampaignHook;
pub use super::application_settings::QuietTime;
pub use super::application_settings::QuietTimeBuilder;

/// `AWS::Pinpoint::Campaign`.
///
/// `Ref` gives its `CampaignId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-campaign.html>
#[deprecated = "AWS has announced the end of this service (2026-10-30)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Pinpoint::Campaign", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    campaign_id: kinds::OtherId = "CampaignId",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("CampaignId"), create_only("ApplicationId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1",
        "us-west-1",
    ),
)]
#[non_exhaustive]
pub struct Campaign {
    /// `AdditionalTreatments`: a list; each `WriteTreatmentResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-campaign.html#cfn-pinpoint-campaign-additionaltreatments)
    #[formwork(name = "AdditionalTreatments")]
    pub additional_treatments: Prop<Vec<WriteTreatmentResource>>,
    /// `ApplicationId`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-campaign.html#cfn-pinpoint-campaign-applicationid)
    #[formwork(name = "ApplicationId", required)]
    pub application_id: Prop<String>,
    /// `CampaignHook`: `CampaignHook`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-campaign.html#cfn-pinpoint-campaign-campaignhook)
    #[formwork(name = "CampaignHook")]
    pub campaign_hook: Prop<CampaignHook>,
    /// `CustomDeliveryConfiguration`: `CustomDeliveryConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-campaign.html#cfn-pinpoint-campaign-customdeliveryconfiguration)
    #[formwork(name = "CustomDeliveryConfiguration")]
    pub custom_delivery_configuration: Prop<CustomDeliveryConfiguration>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-campaign.html#cfn-pinpoint-campaign-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `HoldoutPercent`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-campaign.html#cfn-pinpoint-campaign-holdoutpercent)
    #[formwork(name = "HoldoutPercent")]
    pub holdout_percent: Prop<i64>,
    /// `IsPaused`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-campaign.html#cfn-pinpoint-campaign-ispaused)
    #[formwork(name = "IsPaused")]
    pub is_paused: Prop<bool>,
    /// `Limits`: `Limits`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-campaign.html#cfn-pinpoint-campaign-limits)
    #[formwork(name = "Limits")]
    pub limits: Prop<Limits>,
    /// `MessageConfiguration`: `MessageConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-campaign.html#cfn-pinpoint-campaign-messageconfiguration)
    #[formwork(name = "MessageConfiguration")]
    pub message_configuration: Prop<MessageConfiguration>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-campaign.html#cfn-pinpoint-campaign-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Priority`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-campaign.html#cfn-pinpoint-campaign-priority)
    #[formwork(name = "Priority")]
    pub priority: Prop<i64>,
    /// `Schedule`, required: `Schedule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-campaign.html#cfn-pinpoint-campaign-schedule)
    #[formwork(name = "Schedule", required)]
    pub schedule: Prop<Schedule>,
    /// `SegmentId`, required: `PinpointSegmentId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-campaign.html#cfn-pinpoint-campaign-segmentid)
    #[formwork(name = "SegmentId", required)]
    pub segment_id: Prop<accepts::PinpointSegmentId>,
    /// `SegmentVersion`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-campaign.html#cfn-pinpoint-campaign-segmentversion)
    #[formwork(name = "SegmentVersion")]
    pub segment_version: Prop<i64>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-campaign.html#cfn-pinpoint-campaign-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
    /// `TemplateConfiguration`: `TemplateConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-campaign.html#cfn-pinpoint-campaign-templateconfiguration)
    #[formwork(name = "TemplateConfiguration")]
    pub template_configuration: Prop<TemplateConfiguration>,
    /// `TreatmentDescription`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-campaign.html#cfn-pinpoint-campaign-treatmentdescription)
    #[formwork(name = "TreatmentDescription")]
    pub treatment_description: Prop<String>,
    /// `TreatmentName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-campaign.html#cfn-pinpoint-campaign-treatmentname)
    #[formwork(name = "TreatmentName")]
    pub treatment_name: Prop<String>,
}

/// An object within `AWS::Pinpoint::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct CampaignCustomMessage {
    /// `Data`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-campaigncustommessage.html#cfn-pinpoint-campaign-campaigncustommessage-data)
    #[formwork(name = "Data")]
    pub data: Prop<String>,
}

/// An object within `AWS::Pinpoint::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct CampaignEmailMessage {
    /// `Body`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-campaignemailmessage.html#cfn-pinpoint-campaign-campaignemailmessage-body)
    #[formwork(name = "Body")]
    pub body: Prop<String>,
    /// `FromAddress`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-campaignemailmessage.html#cfn-pinpoint-campaign-campaignemailmessage-fromaddress)
    #[formwork(name = "FromAddress")]
    pub from_address: Prop<String>,
    /// `HtmlBody`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-campaignemailmessage.html#cfn-pinpoint-campaign-campaignemailmessage-htmlbody)
    #[formwork(name = "HtmlBody")]
    pub html_body: Prop<String>,
    /// `Title`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-campaignemailmessage.html#cfn-pinpoint-campaign-campaignemailmessage-title)
    #[formwork(name = "Title")]
    pub title: Prop<String>,
}

/// An object within `AWS::Pinpoint::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct CampaignEventFilter {
    /// `Dimensions`: `EventDimensions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-campaigneventfilter.html#cfn-pinpoint-campaign-campaigneventfilter-dimensions)
    #[formwork(name = "Dimensions")]
    pub dimensions: Prop<EventDimensions>,
    /// `FilterType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-campaigneventfilter.html#cfn-pinpoint-campaign-campaigneventfilter-filtertype)
    #[formwork(name = "FilterType")]
    pub filter_type: Prop<String>,
}

/// An object within `AWS::Pinpoint::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct CampaignInAppMessage {
    /// `Content`: a list; each `InAppMessageContent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-campaigninappmessage.html#cfn-pinpoint-campaign-campaigninappmessage-content)
    #[formwork(name = "Content")]
    pub content: Prop<Vec<InAppMessageContent>>,
    /// `CustomConfig`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-campaigninappmessage.html#cfn-pinpoint-campaign-campaigninappmessage-customconfig)
    #[formwork(name = "CustomConfig")]
    pub custom_config: Prop<Json>,
    /// `Layout`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-campaigninappmessage.html#cfn-pinpoint-campaign-campaigninappmessage-layout)
    #[formwork(name = "Layout")]
    pub layout: Prop<String>,
}

/// An object within `AWS::Pinpoint::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct CampaignSmsMessage {
    /// `Body`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-campaignsmsmessage.html#cfn-pinpoint-campaign-campaignsmsmessage-body)
    #[formwork(name = "Body")]
    pub body: Prop<String>,
    /// `EntityId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-campaignsmsmessage.html#cfn-pinpoint-campaign-campaignsmsmessage-entityid)
    #[formwork(name = "EntityId")]
    pub entity_id: Prop<String>,
    /// `MessageType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-campaignsmsmessage.html#cfn-pinpoint-campaign-campaignsmsmessage-messagetype)
    #[formwork(name = "MessageType")]
    pub message_type: Prop<String>,
    /// `OriginationNumber`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-campaignsmsmessage.html#cfn-pinpoint-campaign-campaignsmsmessage-originationnumber)
    #[formwork(name = "OriginationNumber")]
    pub origination_number: Prop<String>,
    /// `SenderId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-campaignsmsmessage.html#cfn-pinpoint-campaign-campaignsmsmessage-senderid)
    #[formwork(name = "SenderId")]
    pub sender_id: Prop<String>,
    /// `TemplateId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-campaignsmsmessage.html#cfn-pinpoint-campaign-campaignsmsmessage-templateid)
    #[formwork(name = "TemplateId")]
    pub template_id: Prop<String>,
}

/// An object within `AWS::Pinpoint::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomDeliveryConfiguration {
    /// `DeliveryUri`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-customdeliveryconfiguration.html#cfn-pinpoint-campaign-customdeliveryconfiguration-deliveryuri)
    #[formwork(name = "DeliveryUri")]
    pub delivery_uri: Prop<String>,
    /// `EndpointTypes`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-customdeliveryconfiguration.html#cfn-pinpoint-campaign-customdeliveryconfiguration-endpointtypes)
    #[formwork(name = "EndpointTypes")]
    pub endpoint_types: Prop<Vec<String>>,
}

/// An object within `AWS::Pinpoint::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultButtonConfiguration {
    /// `BackgroundColor`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-defaultbuttonconfiguration.html#cfn-pinpoint-campaign-defaultbuttonconfiguration-backgroundcolor)
    #[formwork(name = "BackgroundColor")]
    pub background_color: Prop<String>,
    /// `BorderRadius`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-defaultbuttonconfiguration.html#cfn-pinpoint-campaign-defaultbuttonconfiguration-borderradius)
    #[formwork(name = "BorderRadius")]
    pub border_radius: Prop<i64>,
    /// `ButtonAction`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-defaultbuttonconfiguration.html#cfn-pinpoint-campaign-defaultbuttonconfiguration-buttonaction)
    #[formwork(name = "ButtonAction")]
    pub button_action: Prop<String>,
    /// `Link`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-defaultbuttonconfiguration.html#cfn-pinpoint-campaign-defaultbuttonconfiguration-link)
    #[formwork(name = "Link")]
    pub link: Prop<String>,
    /// `Text`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-defaultbuttonconfiguration.html#cfn-pinpoint-campaign-defaultbuttonconfiguration-text)
    #[formwork(name = "Text")]
    pub text: Prop<String>,
    /// `TextColor`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-defaultbuttonconfiguration.html#cfn-pinpoint-campaign-defaultbuttonconfiguration-textcolor)
    #[formwork(name = "TextColor")]
    pub text_color: Prop<String>,
}

/// An object within `AWS::Pinpoint::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventDimensions {
    /// `Attributes`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-eventdimensions.html#cfn-pinpoint-campaign-eventdimensions-attributes)
    #[formwork(name = "Attributes")]
    pub attributes: Prop<Json>,
    /// `EventType`: `SetDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-eventdimensions.html#cfn-pinpoint-campaign-eventdimensions-eventtype)
    #[formwork(name = "EventType")]
    pub event_type: Prop<SetDimension>,
    /// `Metrics`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-eventdimensions.html#cfn-pinpoint-campaign-eventdimensions-metrics)
    #[formwork(name = "Metrics")]
    pub metrics: Prop<Json>,
}

/// An object within `AWS::Pinpoint::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct InAppMessageBodyConfig {
    /// `Alignment`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-inappmessagebodyconfig.html#cfn-pinpoint-campaign-inappmessagebodyconfig-alignment)
    #[formwork(name = "Alignment")]
    pub alignment: Prop<String>,
    /// `Body`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-inappmessagebodyconfig.html#cfn-pinpoint-campaign-inappmessagebodyconfig-body)
    #[formwork(name = "Body")]
    pub body: Prop<String>,
    /// `TextColor`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-inappmessagebodyconfig.html#cfn-pinpoint-campaign-inappmessagebodyconfig-textcolor)
    #[formwork(name = "TextColor")]
    pub text_color: Prop<String>,
}

/// An object within `AWS::Pinpoint::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct InAppMessageButton {
    /// `Android`: `OverrideButtonConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-inappmessagebutton.html#cfn-pinpoint-campaign-inappmessagebutton-android)
    #[formwork(name = "Android")]
    pub android: Prop<OverrideButtonConfiguration>,
    /// `DefaultConfig`: `DefaultButtonConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-inappmessagebutton.html#cfn-pinpoint-campaign-inappmessagebutton-defaultconfig)
    #[formwork(name = "DefaultConfig")]
    pub default_config: Prop<DefaultButtonConfiguration>,
    /// `IOS`: `OverrideButtonConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-inappmessagebutton.html#cfn-pinpoint-campaign-inappmessagebutton-ios)
    #[formwork(name = "IOS")]
    pub ios: Prop<OverrideButtonConfiguration>,
    /// `Web`: `OverrideButtonConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-inappmessagebutton.html#cfn-pinpoint-campaign-inappmessagebutton-web)
    #[formwork(name = "Web")]
    pub web: Prop<OverrideButtonConfiguration>,
}

/// An object within `AWS::Pinpoint::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct InAppMessageContent {
    /// `BackgroundColor`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-inappmessagecontent.html#cfn-pinpoint-campaign-inappmessagecontent-backgroundcolor)
    #[formwork(name = "BackgroundColor")]
    pub background_color: Prop<String>,
    /// `BodyConfig`: `InAppMessageBodyConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-inappmessagecontent.html#cfn-pinpoint-campaign-inappmessagecontent-bodyconfig)
    #[formwork(name = "BodyConfig")]
    pub body_config: Prop<InAppMessageBodyConfig>,
    /// `HeaderConfig`: `InAppMessageHeaderConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-inappmessagecontent.html#cfn-pinpoint-campaign-inappmessagecontent-headerconfig)
    #[formwork(name = "HeaderConfig")]
    pub header_config: Prop<InAppMessageHeaderConfig>,
    /// `ImageUrl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-inappmessagecontent.html#cfn-pinpoint-campaign-inappmessagecontent-imageurl)
    #[formwork(name = "ImageUrl")]
    pub image_url: Prop<String>,
    /// `PrimaryBtn`: `InAppMessageButton`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-inappmessagecontent.html#cfn-pinpoint-campaign-inappmessagecontent-primarybtn)
    #[formwork(name = "PrimaryBtn")]
    pub primary_btn: Prop<InAppMessageButton>,
    /// `SecondaryBtn`: `InAppMessageButton`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-inappmessagecontent.html#cfn-pinpoint-campaign-inappmessagecontent-secondarybtn)
    #[formwork(name = "SecondaryBtn")]
    pub secondary_btn: Prop<InAppMessageButton>,
}

/// An object within `AWS::Pinpoint::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct InAppMessageHeaderConfig {
    /// `Alignment`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-inappmessageheaderconfig.html#cfn-pinpoint-campaign-inappmessageheaderconfig-alignment)
    #[formwork(name = "Alignment")]
    pub alignment: Prop<String>,
    /// `Header`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-inappmessageheaderconfig.html#cfn-pinpoint-campaign-inappmessageheaderconfig-header)
    #[formwork(name = "Header")]
    pub header: Prop<String>,
    /// `TextColor`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-inappmessageheaderconfig.html#cfn-pinpoint-campaign-inappmessageheaderconfig-textcolor)
    #[formwork(name = "TextColor")]
    pub text_color: Prop<String>,
}

/// An object within `AWS::Pinpoint::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct Limits {
    /// `Daily`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-limits.html#cfn-pinpoint-campaign-limits-daily)
    #[formwork(name = "Daily")]
    pub daily: Prop<i64>,
    /// `MaximumDuration`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-limits.html#cfn-pinpoint-campaign-limits-maximumduration)
    #[formwork(name = "MaximumDuration")]
    pub maximum_duration: Prop<i64>,
    /// `MessagesPerSecond`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-limits.html#cfn-pinpoint-campaign-limits-messagespersecond)
    #[formwork(name = "MessagesPerSecond")]
    pub messages_per_second: Prop<i64>,
    /// `Session`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-limits.html#cfn-pinpoint-campaign-limits-session)
    #[formwork(name = "Session")]
    pub session: Prop<i64>,
    /// `Total`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-limits.html#cfn-pinpoint-campaign-limits-total)
    #[formwork(name = "Total")]
    pub total: Prop<i64>,
}

/// An object within `AWS::Pinpoint::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct Message {
    /// `Action`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-message.html#cfn-pinpoint-campaign-message-action)
    #[formwork(name = "Action")]
    pub action: Prop<String>,
    /// `Body`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-message.html#cfn-pinpoint-campaign-message-body)
    #[formwork(name = "Body")]
    pub body: Prop<String>,
    /// `ImageIconUrl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-message.html#cfn-pinpoint-campaign-message-imageiconurl)
    #[formwork(name = "ImageIconUrl")]
    pub image_icon_url: Prop<String>,
    /// `ImageSmallIconUrl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-message.html#cfn-pinpoint-campaign-message-imagesmalliconurl)
    #[formwork(name = "ImageSmallIconUrl")]
    pub image_small_icon_url: Prop<String>,
    /// `ImageUrl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-message.html#cfn-pinpoint-campaign-message-imageurl)
    #[formwork(name = "ImageUrl")]
    pub image_url: Prop<String>,
    /// `JsonBody`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-message.html#cfn-pinpoint-campaign-message-jsonbody)
    #[formwork(name = "JsonBody")]
    pub json_body: Prop<String>,
    /// `MediaUrl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-message.html#cfn-pinpoint-campaign-message-mediaurl)
    #[formwork(name = "MediaUrl")]
    pub media_url: Prop<String>,
    /// `RawContent`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-message.html#cfn-pinpoint-campaign-message-rawcontent)
    #[formwork(name = "RawContent")]
    pub raw_content: Prop<String>,
    /// `SilentPush`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-message.html#cfn-pinpoint-campaign-message-silentpush)
    #[formwork(name = "SilentPush")]
    pub silent_push: Prop<bool>,
    /// `TimeToLive`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-message.html#cfn-pinpoint-campaign-message-timetolive)
    #[formwork(name = "TimeToLive")]
    pub time_to_live: Prop<i64>,
    /// `Title`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-message.html#cfn-pinpoint-campaign-message-title)
    #[formwork(name = "Title")]
    pub title: Prop<String>,
    /// `Url`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-message.html#cfn-pinpoint-campaign-message-url)
    #[formwork(name = "Url")]
    pub url: Prop<String>,
}

/// An object within `AWS::Pinpoint::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct MessageConfiguration {
    /// `ADMMessage`: `Message`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-messageconfiguration.html#cfn-pinpoint-campaign-messageconfiguration-admmessage)
    #[formwork(name = "ADMMessage")]
    pub adm_message: Prop<Message>,
    /// `APNSMessage`: `Message`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-messageconfiguration.html#cfn-pinpoint-campaign-messageconfiguration-apnsmessage)
    #[formwork(name = "APNSMessage")]
    pub apns_message: Prop<Message>,
    /// `BaiduMessage`: `Message`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-messageconfiguration.html#cfn-pinpoint-campaign-messageconfiguration-baidumessage)
    #[formwork(name = "BaiduMessage")]
    pub baidu_message: Prop<Message>,
    /// `CustomMessage`: `CampaignCustomMessage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-messageconfiguration.html#cfn-pinpoint-campaign-messageconfiguration-custommessage)
    #[formwork(name = "CustomMessage")]
    pub custom_message: Prop<CampaignCustomMessage>,
    /// `DefaultMessage`: `Message`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-messageconfiguration.html#cfn-pinpoint-campaign-messageconfiguration-defaultmessage)
    #[formwork(name = "DefaultMessage")]
    pub default_message: Prop<Message>,
    /// `EmailMessage`: `CampaignEmailMessage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-messageconfiguration.html#cfn-pinpoint-campaign-messageconfiguration-emailmessage)
    #[formwork(name = "EmailMessage")]
    pub email_message: Prop<CampaignEmailMessage>,
    /// `GCMMessage`: `Message`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-messageconfiguration.html#cfn-pinpoint-campaign-messageconfiguration-gcmmessage)
    #[formwork(name = "GCMMessage")]
    pub gcm_message: Prop<Message>,
    /// `InAppMessage`: `CampaignInAppMessage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-messageconfiguration.html#cfn-pinpoint-campaign-messageconfiguration-inappmessage)
    #[formwork(name = "InAppMessage")]
    pub in_app_message: Prop<CampaignInAppMessage>,
    /// `SMSMessage`: `CampaignSmsMessage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-messageconfiguration.html#cfn-pinpoint-campaign-messageconfiguration-smsmessage)
    #[formwork(name = "SMSMessage")]
    pub sms_message: Prop<CampaignSmsMessage>,
}

/// An object within `AWS::Pinpoint::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct OverrideButtonConfiguration {
    /// `ButtonAction`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-overridebuttonconfiguration.html#cfn-pinpoint-campaign-overridebuttonconfiguration-buttonaction)
    #[formwork(name = "ButtonAction")]
    pub button_action: Prop<String>,
    /// `Link`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-overridebuttonconfiguration.html#cfn-pinpoint-campaign-overridebuttonconfiguration-link)
    #[formwork(name = "Link")]
    pub link: Prop<String>,
}

/// An object within `AWS::Pinpoint::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct Schedule {
    /// `EndTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-schedule.html#cfn-pinpoint-campaign-schedule-endtime)
    #[formwork(name = "EndTime")]
    pub end_time: Prop<String>,
    /// `EventFilter`: `CampaignEventFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-schedule.html#cfn-pinpoint-campaign-schedule-eventfilter)
    #[formwork(name = "EventFilter")]
    pub event_filter: Prop<CampaignEventFilter>,
    /// `Frequency`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-schedule.html#cfn-pinpoint-campaign-schedule-frequency)
    #[formwork(name = "Frequency")]
    pub frequency: Prop<String>,
    /// `IsLocalTime`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-schedule.html#cfn-pinpoint-campaign-schedule-islocaltime)
    #[formwork(name = "IsLocalTime")]
    pub is_local_time: Prop<bool>,
    /// `QuietTime`: `QuietTime`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-schedule.html#cfn-pinpoint-campaign-schedule-quiettime)
    #[formwork(name = "QuietTime")]
    pub quiet_time: Prop<QuietTime>,
    /// `StartTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-schedule.html#cfn-pinpoint-campaign-schedule-starttime)
    #[formwork(name = "StartTime")]
    pub start_time: Prop<String>,
    /// `TimeZone`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-schedule.html#cfn-pinpoint-campaign-schedule-timezone)
    #[formwork(name = "TimeZone")]
    pub time_zone: Prop<String>,
}

/// An object within `AWS::Pinpoint::Campaign` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SetDimension {
    /// `DimensionType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-setdimension.html#cfn-pinpoint-campaign-setdimension-dimensiontype)
    #[formwork(name = "DimensionType")]
    pub dimension_type: Prop<String>,
    /// `Values`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-setdimension.html#cfn-pinpoint-campaign-setdimension-values)
    #[formwork(name = "Values")]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::Pinpoint::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct Template {
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-template.html#cfn-pinpoint-campaign-template-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Version`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-template.html#cfn-pinpoint-campaign-template-version)
    #[formwork(name = "Version")]
    pub version: Prop<String>,
}

/// An object within `AWS::Pinpoint::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct TemplateConfiguration {
    /// `EmailTemplate`: `Template`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-templateconfiguration.html#cfn-pinpoint-campaign-templateconfiguration-emailtemplate)
    #[formwork(name = "EmailTemplate")]
    pub email_template: Prop<Template>,
    /// `PushTemplate`: `Template`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-templateconfiguration.html#cfn-pinpoint-campaign-templateconfiguration-pushtemplate)
    #[formwork(name = "PushTemplate")]
    pub push_template: Prop<Template>,
    /// `SMSTemplate`: `Template`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-templateconfiguration.html#cfn-pinpoint-campaign-templateconfiguration-smstemplate)
    #[formwork(name = "SMSTemplate")]
    pub sms_template: Prop<Template>,
    /// `VoiceTemplate`: `Template`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-templateconfiguration.html#cfn-pinpoint-campaign-templateconfiguration-voicetemplate)
    #[formwork(name = "VoiceTemplate")]
    pub voice_template: Prop<Template>,
}

/// An object within `AWS::Pinpoint::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct WriteTreatmentResource {
    /// `CustomDeliveryConfiguration`: `CustomDeliveryConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-writetreatmentresource.html#cfn-pinpoint-campaign-writetreatmentresource-customdeliveryconfiguration)
    #[formwork(name = "CustomDeliveryConfiguration")]
    pub custom_delivery_configuration: Prop<CustomDeliveryConfiguration>,
    /// `MessageConfiguration`: `MessageConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-writetreatmentresource.html#cfn-pinpoint-campaign-writetreatmentresource-messageconfiguration)
    #[formwork(name = "MessageConfiguration")]
    pub message_configuration: Prop<MessageConfiguration>,
    /// `Schedule`: `Schedule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-writetreatmentresource.html#cfn-pinpoint-campaign-writetreatmentresource-schedule)
    #[formwork(name = "Schedule")]
    pub schedule: Prop<Schedule>,
    /// `SizePercent`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-writetreatmentresource.html#cfn-pinpoint-campaign-writetreatmentresource-sizepercent)
    #[formwork(name = "SizePercent")]
    pub size_percent: Prop<i64>,
    /// `TemplateConfiguration`: `TemplateConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-writetreatmentresource.html#cfn-pinpoint-campaign-writetreatmentresource-templateconfiguration)
    #[formwork(name = "TemplateConfiguration")]
    pub template_configuration: Prop<TemplateConfiguration>,
    /// `TreatmentDescription`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-writetreatmentresource.html#cfn-pinpoint-campaign-writetreatmentresource-treatmentdescription)
    #[formwork(name = "TreatmentDescription")]
    pub treatment_description: Prop<String>,
    /// `TreatmentName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-campaign-writetreatmentresource.html#cfn-pinpoint-campaign-writetreatmentresource-treatmentname)
    #[formwork(name = "TreatmentName")]
    pub treatment_name: Prop<String>,
}
