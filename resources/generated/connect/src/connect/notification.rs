// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::Notification` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::contact_flow_module::Tag;
pub use super::contact_flow_module::TagBuilder;

/// `AWS::Connect::Notification`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-notification.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::Notification", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only("ExpiresAt", "InstanceArn", "Priority", "Recipients"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("connect:DescribeNotification"),
)]
#[non_exhaustive]
pub struct Notification {
    /// `Content`, required: `NotificationContent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-notification.html#cfn-connect-notification-content)
    #[formwork(name = "Content", required)]
    pub content: Prop<NotificationContent>,
    /// `ExpiresAt`: text, matching `^[0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-notification.html#cfn-connect-notification-expiresat)
    #[formwork(name = "ExpiresAt", pattern = "^[0-9]+$")]
    pub expires_at: Prop<String>,
    /// `InstanceArn`, required: `ConnectInstanceArn`, matching `^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-notification.html#cfn-connect-notification-instancearn)
    #[formwork(
        name = "InstanceArn", required,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$",
    )]
    pub instance_arn: Prop<accepts::ConnectInstanceArn>,
    /// `Priority`: `Priority`. Variants: `High`, `Low`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-notification.html#cfn-connect-notification-priority)
    #[formwork(name = "Priority")]
    pub priority: Prop<Priority>,
    /// `Recipients`: a list without repeats, at most 200 items; each text, matching `^.{0,2048}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-notification.html#cfn-connect-notification-recipients)
    #[formwork(name = "Recipients", max_items = 200, unique_items, items(pattern = "^.{0,2048}$"))]
    pub recipients: Prop<Vec<String>>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-notification.html#cfn-connect-notification-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Connect::Notification`.
#[derive(Property)]
#[non_exhaustive]
pub struct NotificationContent {
    /// `DeDE`: text, matching `^.{0,500}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-notification-notificationcontent.html#cfn-connect-notification-notificationcontent-dede)
    #[formwork(name = "DeDE", pattern = "^.{0,500}$")]
    pub de_de: Prop<String>,
    /// `EnUS`: text, matching `^.{0,500}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-notification-notificationcontent.html#cfn-connect-notification-notificationcontent-enus)
    #[formwork(name = "EnUS", pattern = "^.{0,500}$")]
    pub en_us: Prop<String>,
    /// `EsES`: text, matching `^.{0,500}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-notification-notificationcontent.html#cfn-connect-notification-notificationcontent-eses)
    #[formwork(name = "EsES", pattern = "^.{0,500}$")]
    pub es_es: Prop<String>,
    /// `FrFR`: text, matching `^.{0,500}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-notification-notificationcontent.html#cfn-connect-notification-notificationcontent-frfr)
    #[formwork(name = "FrFR", pattern = "^.{0,500}$")]
    pub fr_fr: Prop<String>,
    /// `IdID`: text, matching `^.{0,500}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-notification-notificationcontent.html#cfn-connect-notification-notificationcontent-idid)
    #[formwork(name = "IdID", pattern = "^.{0,500}$")]
    pub id_id: Prop<String>,
    /// `ItIT`: text, matching `^.{0,500}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-notification-notificationcontent.html#cfn-connect-notification-notificationcontent-itit)
    #[formwork(name = "ItIT", pattern = "^.{0,500}$")]
    pub it_it: Prop<String>,
    /// `JaJP`: text, matching `^.{0,500}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-notification-notificationcontent.html#cfn-connect-notification-notificationcontent-jajp)
    #[formwork(name = "JaJP", pattern = "^.{0,500}$")]
    pub ja_jp: Prop<String>,
    /// `KoKR`: text, matching `^.{0,500}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-notification-notificationcontent.html#cfn-connect-notification-notificationcontent-kokr)
    #[formwork(name = "KoKR", pattern = "^.{0,500}$")]
    pub ko_kr: Prop<String>,
    /// `PtBR`: text, matching `^.{0,500}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-notification-notificationcontent.html#cfn-connect-notification-notificationcontent-ptbr)
    #[formwork(name = "PtBR", pattern = "^.{0,500}$")]
    pub pt_br: Prop<String>,
    /// `ZhCN`: text, matching `^.{0,500}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-notification-notificationcontent.html#cfn-connect-notification-notificationcontent-zhcn)
    #[formwork(name = "ZhCN", pattern = "^.{0,500}$")]
    pub zh_cn: Prop<String>,
    /// `ZhTW`: text, matching `^.{0,500}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-notification-notificationcontent.html#cfn-connect-notification-notificationcontent-zhtw)
    #[formwork(name = "ZhTW", pattern = "^.{0,500}$")]
    pub zh_tw: Prop<String>,
}

/// The listed values of some text within `AWS::Connect::Notification` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Priority {
    /// `HIGH`
    #[formwork(name = "HIGH")]
    High,
    /// `LOW`
    #[formwork(name = "LOW")]
    Low,
}
