// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Pinpoint::InAppTemplate` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource};

/// `AWS::Pinpoint::InAppTemplate`.
///
/// `Ref` gives its `TemplateName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-inapptemplate.html>
#[deprecated = "AWS has announced the end of this service (2026-10-30)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Pinpoint::InAppTemplate", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    template_name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("TemplateName"), physical_name("TemplateName"),
    create_only("TemplateName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("mobiletargeting:GetInAppTemplate", "mobiletargeting:ListTemplates"),
)]
#[non_exhaustive]
pub struct InAppTemplate {
    /// `Content`: a list; each `InAppMessageContent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-inapptemplate.html#cfn-pinpoint-inapptemplate-content)
    #[formwork(name = "Content")]
    pub content: Prop<Vec<InAppMessageContent>>,
    /// `CustomConfig`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-inapptemplate.html#cfn-pinpoint-inapptemplate-customconfig)
    #[formwork(name = "CustomConfig")]
    pub custom_config: Prop<Json>,
    /// `Layout`: `Layout`. Variants: `BottomBanner`, `TopBanner`, `Overlays`, `MobileFeed`, `MiddleBanner`, `Carousel`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-inapptemplate.html#cfn-pinpoint-inapptemplate-layout)
    #[formwork(name = "Layout")]
    pub layout: Prop<Layout>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-inapptemplate.html#cfn-pinpoint-inapptemplate-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
    /// `TemplateDescription`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-inapptemplate.html#cfn-pinpoint-inapptemplate-templatedescription)
    #[formwork(name = "TemplateDescription")]
    pub template_description: Prop<String>,
    /// `TemplateName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-inapptemplate.html#cfn-pinpoint-inapptemplate-templatename)
    #[formwork(name = "TemplateName", required)]
    pub template_name: Prop<String>,
}

/// The listed values of some text within `AWS::Pinpoint::InAppTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Alignment {
    /// `LEFT`
    #[formwork(name = "LEFT")]
    Left,
    /// `CENTER`
    #[formwork(name = "CENTER")]
    Center,
    /// `RIGHT`
    #[formwork(name = "RIGHT")]
    Right,
}

/// An object within `AWS::Pinpoint::InAppTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct BodyConfig {
    /// `Alignment`: `Alignment`. Variants: `Left`, `Center`, `Right`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-inapptemplate-bodyconfig.html#cfn-pinpoint-inapptemplate-bodyconfig-alignment)
    #[formwork(name = "Alignment")]
    pub alignment: Prop<Alignment>,
    /// `Body`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-inapptemplate-bodyconfig.html#cfn-pinpoint-inapptemplate-bodyconfig-body)
    #[formwork(name = "Body")]
    pub body: Prop<String>,
    /// `TextColor`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-inapptemplate-bodyconfig.html#cfn-pinpoint-inapptemplate-bodyconfig-textcolor)
    #[formwork(name = "TextColor")]
    pub text_color: Prop<String>,
}

/// The listed values of some text within `AWS::Pinpoint::InAppTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ButtonAction {
    /// `LINK`
    #[formwork(name = "LINK")]
    Link,
    /// `DEEP_LINK`
    #[formwork(name = "DEEP_LINK")]
    DeepLink,
    /// `CLOSE`
    #[formwork(name = "CLOSE")]
    Close,
}

/// An object within `AWS::Pinpoint::InAppTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct ButtonConfig {
    /// `Android`: `OverrideButtonConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-inapptemplate-buttonconfig.html#cfn-pinpoint-inapptemplate-buttonconfig-android)
    #[formwork(name = "Android")]
    pub android: Prop<OverrideButtonConfiguration>,
    /// `DefaultConfig`: `DefaultButtonConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-inapptemplate-buttonconfig.html#cfn-pinpoint-inapptemplate-buttonconfig-defaultconfig)
    #[formwork(name = "DefaultConfig")]
    pub default_config: Prop<DefaultButtonConfiguration>,
    /// `IOS`: `OverrideButtonConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-inapptemplate-buttonconfig.html#cfn-pinpoint-inapptemplate-buttonconfig-ios)
    #[formwork(name = "IOS")]
    pub ios: Prop<OverrideButtonConfiguration>,
    /// `Web`: `OverrideButtonConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-inapptemplate-buttonconfig.html#cfn-pinpoint-inapptemplate-buttonconfig-web)
    #[formwork(name = "Web")]
    pub web: Prop<OverrideButtonConfiguration>,
}

/// An object within `AWS::Pinpoint::InAppTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultButtonConfiguration {
    /// `BackgroundColor`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-inapptemplate-defaultbuttonconfiguration.html#cfn-pinpoint-inapptemplate-defaultbuttonconfiguration-backgroundcolor)
    #[formwork(name = "BackgroundColor")]
    pub background_color: Prop<String>,
    /// `BorderRadius`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-inapptemplate-defaultbuttonconfiguration.html#cfn-pinpoint-inapptemplate-defaultbuttonconfiguration-borderradius)
    #[formwork(name = "BorderRadius")]
    pub border_radius: Prop<i64>,
    /// `ButtonAction`: `ButtonAction`. Variants: `Link`, `DeepLink`, `Close`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-inapptemplate-defaultbuttonconfiguration.html#cfn-pinpoint-inapptemplate-defaultbuttonconfiguration-buttonaction)
    #[formwork(name = "ButtonAction")]
    pub button_action: Prop<ButtonAction>,
    /// `Link`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-inapptemplate-defaultbuttonconfiguration.html#cfn-pinpoint-inapptemplate-defaultbuttonconfiguration-link)
    #[formwork(name = "Link")]
    pub link: Prop<String>,
    /// `Text`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-inapptemplate-defaultbuttonconfiguration.html#cfn-pinpoint-inapptemplate-defaultbuttonconfiguration-text)
    #[formwork(name = "Text")]
    pub text: Prop<String>,
    /// `TextColor`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-inapptemplate-defaultbuttonconfiguration.html#cfn-pinpoint-inapptemplate-defaultbuttonconfiguration-textcolor)
    #[formwork(name = "TextColor")]
    pub text_color: Prop<String>,
}

/// An object within `AWS::Pinpoint::InAppTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct HeaderConfig {
    /// `Alignment`: `Alignment`. Variants: `Left`, `Center`, `Right`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-inapptemplate-headerconfig.html#cfn-pinpoint-inapptemplate-headerconfig-alignment)
    #[formwork(name = "Alignment")]
    pub alignment: Prop<Alignment>,
    /// `Header`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-inapptemplate-headerconfig.html#cfn-pinpoint-inapptemplate-headerconfig-header)
    #[formwork(name = "Header")]
    pub header: Prop<String>,
    /// `TextColor`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-inapptemplate-headerconfig.html#cfn-pinpoint-inapptemplate-headerconfig-textcolor)
    #[formwork(name = "TextColor")]
    pub text_color: Prop<String>,
}

/// An object within `AWS::Pinpoint::InAppTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct InAppMessageContent {
    /// `BackgroundColor`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-inapptemplate-inappmessagecontent.html#cfn-pinpoint-inapptemplate-inappmessagecontent-backgroundcolor)
    #[formwork(name = "BackgroundColor")]
    pub background_color: Prop<String>,
    /// `BodyConfig`: `BodyConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-inapptemplate-inappmessagecontent.html#cfn-pinpoint-inapptemplate-inappmessagecontent-bodyconfig)
    #[formwork(name = "BodyConfig")]
    pub body_config: Prop<BodyConfig>,
    /// `HeaderConfig`: `HeaderConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-inapptemplate-inappmessagecontent.html#cfn-pinpoint-inapptemplate-inappmessagecontent-headerconfig)
    #[formwork(name = "HeaderConfig")]
    pub header_config: Prop<HeaderConfig>,
    /// `ImageUrl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-inapptemplate-inappmessagecontent.html#cfn-pinpoint-inapptemplate-inappmessagecontent-imageurl)
    #[formwork(name = "ImageUrl")]
    pub image_url: Prop<String>,
    /// `PrimaryBtn`: `ButtonConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-inapptemplate-inappmessagecontent.html#cfn-pinpoint-inapptemplate-inappmessagecontent-primarybtn)
    #[formwork(name = "PrimaryBtn")]
    pub primary_btn: Prop<ButtonConfig>,
    /// `SecondaryBtn`: `ButtonConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-inapptemplate-inappmessagecontent.html#cfn-pinpoint-inapptemplate-inappmessagecontent-secondarybtn)
    #[formwork(name = "SecondaryBtn")]
    pub secondary_btn: Prop<ButtonConfig>,
}

/// The listed values of some text within `AWS::Pinpoint::InAppTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Layout {
    /// `BOTTOM_BANNER`
    #[formwork(name = "BOTTOM_BANNER")]
    BottomBanner,
    /// `TOP_BANNER`
    #[formwork(name = "TOP_BANNER")]
    TopBanner,
    /// `OVERLAYS`
    #[formwork(name = "OVERLAYS")]
    Overlays,
    /// `MOBILE_FEED`
    #[formwork(name = "MOBILE_FEED")]
    MobileFeed,
    /// `MIDDLE_BANNER`
    #[formwork(name = "MIDDLE_BANNER")]
    MiddleBanner,
    /// `CAROUSEL`
    #[formwork(name = "CAROUSEL")]
    Carousel,
}

/// An object within `AWS::Pinpoint::InAppTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct OverrideButtonConfiguration {
    /// `ButtonAction`: `ButtonAction`. Variants: `Link`, `DeepLink`, `Close`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-inapptemplate-overridebuttonconfiguration.html#cfn-pinpoint-inapptemplate-overridebuttonconfiguration-buttonaction)
    #[formwork(name = "ButtonAction")]
    pub button_action: Prop<ButtonAction>,
    /// `Link`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-inapptemplate-overridebuttonconfiguration.html#cfn-pinpoint-inapptemplate-overridebuttonconfiguration-link)
    #[formwork(name = "Link")]
    pub link: Prop<String>,
}
