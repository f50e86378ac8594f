// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Chime::AppInstanceUser` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Chime::AppInstanceUser`.
///
/// `Ref` gives its `AppInstanceUserArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-appinstanceuser.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Chime::AppInstanceUser", reference = kinds::OtherArn)]
#[formwork(attributes(
    app_instance_user_arn: kinds::OtherArn = "AppInstanceUserArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("AppInstanceUserArn"),
    create_only("AppInstanceArn", "AppInstanceUserId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("chime:DescribeAppInstanceUser", "chime:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct AppInstanceUser {
    /// `AppInstanceArn`, required: `ChimeAppInstanceArn`, 5 to 1600 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-appinstanceuser.html#cfn-chime-appinstanceuser-appinstancearn)
    #[formwork(
        name = "AppInstanceArn", required, min_length = 5, max_length = 1600,
        pattern = r"^arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}$",
    )]
    pub app_instance_arn: Prop<accepts::ChimeAppInstanceArn>,
    /// `AppInstanceUserId`, required: text, 1 to 64 characters, matching `^[A-Za-z0-9]([A-Za-z0-9\:\-\_\.\@]{0,62}[A-Za-z0-9])?$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-appinstanceuser.html#cfn-chime-appinstanceuser-appinstanceuserid)
    #[formwork(
        name = "AppInstanceUserId", required, min_length = 1, max_length = 64,
        pattern = r"^[A-Za-z0-9]([A-Za-z0-9\:\-\_\.\@]{0,62}[A-Za-z0-9])?$",
    )]
    pub app_instance_user_id: Prop<String>,
    /// `ExpirationSettings`: `ExpirationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-appinstanceuser.html#cfn-chime-appinstanceuser-expirationsettings)
    #[formwork(name = "ExpirationSettings")]
    pub expiration_settings: Prop<ExpirationSettings>,
    /// `Metadata`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-appinstanceuser.html#cfn-chime-appinstanceuser-metadata)
    #[formwork(name = "Metadata", max_length = 1024)]
    pub metadata: Prop<String>,
    /// `Name`: text, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-appinstanceuser.html#cfn-chime-appinstanceuser-name)
    #[formwork(
        name = "Name", max_length = 256,
        pattern = r"^[\u0009\u000A\u000D\u0020-\u007E\u0085\u00A0-\uD7FF\uE000-\uFFFD\u10000-\u10FFFF]*$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-appinstanceuser.html#cfn-chime-appinstanceuser-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Chime::AppInstanceUser`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ExpirationCriterion {
    /// `CREATED_TIMESTAMP`
    #[formwork(name = "CREATED_TIMESTAMP")]
    CreatedTimestamp,
}

/// An object within `AWS::Chime::AppInstanceUser`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExpirationSettings {
    /// `ExpirationCriterion`, required: `ExpirationCriterion`. Variants: `CreatedTimestamp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-appinstanceuser-expirationsettings.html#cfn-chime-appinstanceuser-expirationsettings-expirationcriterion)
    #[formwork(name = "ExpirationCriterion", required)]
    pub expiration_criterion: Prop<ExpirationCriterion>,
    /// `ExpirationDays`, required: an integer, 1 to 5475, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-appinstanceuser-expirationsettings.html#cfn-chime-appinstanceuser-expirationsettings-expirationdays)
    #[formwork(name = "ExpirationDays", required, min = 1, max = 5475)]
    pub expiration_days: Prop<i64>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
