// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Pinpoint::PushTemplate` and its property types.

use crate::kinds;
use formwork::{AnyArn, Map, Prop, Property, Resource};

/// `AWS::Pinpoint::PushTemplate`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-pushtemplate.html>
#[deprecated = "AWS has announced the end of this service (2026-10-30)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Pinpoint::PushTemplate")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: String = "Id",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"), physical_name("TemplateName"), create_only("TemplateName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1",
        "us-west-1",
    ),
)]
#[non_exhaustive]
pub struct PushTemplate {
    /// `ADM`: `AndroidPushNotificationTemplate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-pushtemplate.html#cfn-pinpoint-pushtemplate-adm)
    #[formwork(name = "ADM")]
    pub adm: Prop<AndroidPushNotificationTemplate>,
    /// `APNS`: `ApnsPushNotificationTemplate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-pushtemplate.html#cfn-pinpoint-pushtemplate-apns)
    #[formwork(name = "APNS")]
    pub apns: Prop<ApnsPushNotificationTemplate>,
    /// `Baidu`: `AndroidPushNotificationTemplate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-pushtemplate.html#cfn-pinpoint-pushtemplate-baidu)
    #[formwork(name = "Baidu")]
    pub baidu: Prop<AndroidPushNotificationTemplate>,
    /// `Default`: `DefaultPushNotificationTemplate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-pushtemplate.html#cfn-pinpoint-pushtemplate-default)
    #[formwork(name = "Default")]
    pub default: Prop<DefaultPushNotificationTemplate>,
    /// `DefaultSubstitutions`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-pushtemplate.html#cfn-pinpoint-pushtemplate-defaultsubstitutions)
    #[formwork(name = "DefaultSubstitutions")]
    pub default_substitutions: Prop<String>,
    /// `GCM`: `AndroidPushNotificationTemplate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-pushtemplate.html#cfn-pinpoint-pushtemplate-gcm)
    #[formwork(name = "GCM")]
    pub gcm: Prop<AndroidPushNotificationTemplate>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-pushtemplate.html#cfn-pinpoint-pushtemplate-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
    /// `TemplateDescription`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-pushtemplate.html#cfn-pinpoint-pushtemplate-templatedescription)
    #[formwork(name = "TemplateDescription")]
    pub template_description: Prop<String>,
    /// `TemplateName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-pushtemplate.html#cfn-pinpoint-pushtemplate-templatename)
    #[formwork(name = "TemplateName", required)]
    pub template_name: Prop<String>,
}

/// An object within `AWS::Pinpoint::PushTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct AndroidPushNotificationTemplate {
    /// `Action`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-pushtemplate-androidpushnotificationtemplate.html#cfn-pinpoint-pushtemplate-androidpushnotificationtemplate-action)
    #[formwork(name = "Action")]
    pub action: Prop<String>,
    /// `Body`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-pushtemplate-androidpushnotificationtemplate.html#cfn-pinpoint-pushtemplate-androidpushnotificationtemplate-body)
    #[formwork(name = "Body")]
    pub body: Prop<String>,
    /// `ImageIconUrl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-pushtemplate-androidpushnotificationtemplate.html#cfn-pinpoint-pushtemplate-androidpushnotificationtemplate-imageiconurl)
    #[formwork(name = "ImageIconUrl")]
    pub image_icon_url: Prop<String>,
    /// `ImageUrl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-pushtemplate-androidpushnotificationtemplate.html#cfn-pinpoint-pushtemplate-androidpushnotificationtemplate-imageurl)
    #[formwork(name = "ImageUrl")]
    pub image_url: Prop<String>,
    /// `SmallImageIconUrl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-pushtemplate-androidpushnotificationtemplate.html#cfn-pinpoint-pushtemplate-androidpushnotificationtemplate-smallimageiconurl)
    #[formwork(name = "SmallImageIconUrl")]
    pub small_image_icon_url: Prop<String>,
    /// `Sound`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-pushtemplate-androidpushnotificationtemplate.html#cfn-pinpoint-pushtemplate-androidpushnotificationtemplate-sound)
    #[formwork(name = "Sound")]
    pub sound: Prop<String>,
    /// `Title`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-pushtemplate-androidpushnotificationtemplate.html#cfn-pinpoint-pushtemplate-androidpushnotificationtemplate-title)
    #[formwork(name = "Title")]
    pub title: Prop<String>,
    /// `Url`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-pushtemplate-androidpushnotificationtemplate.html#cfn-pinpoint-pushtemplate-androidpushnotificationtemplate-url)
    #[formwork(name = "Url")]
    pub url: Prop<String>,
}

/// An object within `AWS::Pinpoint::PushTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApnsPushNotificationTemplate {
    /// `Action`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-pushtemplate-apnspushnotificationtemplate.html#cfn-pinpoint-pushtemplate-apnspushnotificationtemplate-action)
    #[formwork(name = "Action")]
    pub action: Prop<String>,
    /// `Body`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-pushtemplate-apnspushnotificationtemplate.html#cfn-pinpoint-pushtemplate-apnspushnotificationtemplate-body)
    #[formwork(name = "Body")]
    pub body: Prop<String>,
    /// `MediaUrl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-pushtemplate-apnspushnotificationtemplate.html#cfn-pinpoint-pushtemplate-apnspushnotificationtemplate-mediaurl)
    #[formwork(name = "MediaUrl")]
    pub media_url: Prop<String>,
    /// `Sound`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-pushtemplate-apnspushnotificationtemplate.html#cfn-pinpoint-pushtemplate-apnspushnotificationtemplate-sound)
    #[formwork(name = "Sound")]
    pub sound: Prop<String>,
    /// `Title`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-pushtemplate-apnspushnotificationtemplate.html#cfn-pinpoint-pushtemplate-apnspushnotificationtemplate-title)
    #[formwork(name = "Title")]
    pub title: Prop<String>,
    /// `Url`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-pushtemplate-apnspushnotificationtemplate.html#cfn-pinpoint-pushtemplate-apnspushnotificationtemplate-url)
    #[formwork(name = "Url")]
    pub url: Prop<String>,
}

/// An object within `AWS::Pinpoint::PushTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultPushNotificationTemplate {
    /// `Action`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-pushtemplate-defaultpushnotificationtemplate.html#cfn-pinpoint-pushtemplate-defaultpushnotificationtemplate-action)
    #[formwork(name = "Action")]
    pub action: Prop<String>,
    /// `Body`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-pushtemplate-defaultpushnotificationtemplate.html#cfn-pinpoint-pushtemplate-defaultpushnotificationtemplate-body)
    #[formwork(name = "Body")]
    pub body: Prop<String>,
    /// `Sound`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-pushtemplate-defaultpushnotificationtemplate.html#cfn-pinpoint-pushtemplate-defaultpushnotificationtemplate-sound)
    #[formwork(name = "Sound")]
    pub sound: Prop<String>,
    /// `Title`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-pushtemplate-defaultpushnotificationtemplate.html#cfn-pinpoint-pushtemplate-defaultpushnotificationtemplate-title)
    #[formwork(name = "Title")]
    pub title: Prop<String>,
    /// `Url`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-pushtemplate-defaultpushnotificationtemplate.html#cfn-pinpoint-pushtemplate-defaultpushnotificationtemplate-url)
    #[formwork(name = "Url")]
    pub url: Prop<String>,
}
