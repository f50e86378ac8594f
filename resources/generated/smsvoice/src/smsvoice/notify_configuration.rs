// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SMSVOICE::NotifyConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::SMSVOICE::NotifyConfiguration`.
///
/// `Ref` gives its `NotifyConfigurationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-notifyconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SMSVOICE::NotifyConfiguration", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_timestamp: String = "CreatedTimestamp",
    notify_configuration_arn: kinds::OtherArn = "NotifyConfigurationArn",
    notify_configuration_id: kinds::OtherId = "NotifyConfigurationId",
    status: String = "Status",
    tier: String = "Tier",
    tier_upgrade_status: String = "TierUpgradeStatus",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("NotifyConfigurationArn"), create_only("DisplayName", "UseCase"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-southeast-5", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("sms-voice:DescribeNotifyConfigurations", "sms-voice:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct NotifyConfiguration {
    /// `DefaultTemplateId`: text, at most 256 characters, matching `^[A-Za-z0-9_-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-notifyconfiguration.html#cfn-smsvoice-notifyconfiguration-defaulttemplateid)
    #[formwork(name = "DefaultTemplateId", max_length = 256, pattern = "^[A-Za-z0-9_-]*$")]
    pub default_template_id: Prop<String>,
    /// `DeletionProtectionEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-notifyconfiguration.html#cfn-smsvoice-notifyconfiguration-deletionprotectionenabled)
    #[formwork(name = "DeletionProtectionEnabled")]
    pub deletion_protection_enabled: Prop<bool>,
    /// `DisplayName`, required: text, 1 to 15 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-notifyconfiguration.html#cfn-smsvoice-notifyconfiguration-displayname)
    #[formwork(
        name = "DisplayName", required, min_length = 1, max_length = 15,
        pattern = "^[A-Za-z0-9_ -]+$",
    )]
    pub display_name: Prop<String>,
    /// `EnabledChannels`, required: a list, 1 to 4 items; each `EnabledChannel`. Variants: `Sms`, `Voice`, `Mms`, `Rcs`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-notifyconfiguration.html#cfn-smsvoice-notifyconfiguration-enabledchannels)
    #[formwork(name = "EnabledChannels", required, min_items = 1, max_items = 4)]
    pub enabled_channels: Prop<Vec<EnabledChannel>>,
    /// `EnabledCountries`: a list, at most 300 items; each text, exactly 2 characters, matching `^[A-Z]{2}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-notifyconfiguration.html#cfn-smsvoice-notifyconfiguration-enabledcountries)
    #[formwork(
        name = "EnabledCountries", max_items = 300,
        items(min_length = 2, max_length = 2, pattern = "^[A-Z]{2}$"),
    )]
    pub enabled_countries: Prop<Vec<String>>,
    /// `PoolId`: `SmsvoicePoolId`, 1 to 256 characters, matching `^[A-Za-z0-9_:/-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-notifyconfiguration.html#cfn-smsvoice-notifyconfiguration-poolid)
    #[formwork(name = "PoolId", min_length = 1, max_length = 256, pattern = "^[A-Za-z0-9_:/-]+$")]
    pub pool_id: Prop<accepts::SmsvoicePoolId>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-notifyconfiguration.html#cfn-smsvoice-notifyconfiguration-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `UseCase`, required: `UseCase`. Variants: `CodeVerification`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-notifyconfiguration.html#cfn-smsvoice-notifyconfiguration-usecase)
    #[formwork(name = "UseCase", required)]
    pub use_case: Prop<UseCase>,
}

/// The listed values of some text within `AWS::SMSVOICE::NotifyConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EnabledChannel {
    /// `SMS`
    #[formwork(name = "SMS")]
    Sms,
    /// `VOICE`
    #[formwork(name = "VOICE")]
    Voice,
    /// `MMS`
    #[formwork(name = "MMS")]
    Mms,
    /// `RCS`
    #[formwork(name = "RCS")]
    Rcs,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^.+$`.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128, pattern = "^.+$")]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^.*$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = "^.*$")]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::SMSVOICE::NotifyConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UseCase {
    /// `CODE_VERIFICATION`
    #[formwork(name = "CODE_VERIFICATION")]
    CodeVerification,
}
