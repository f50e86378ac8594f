// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SMSVOICE::PhoneNumber` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::configuration_set::Tag;
pub use super::configuration_set::TagBuilder;

/// `AWS::SMSVOICE::PhoneNumber`.
///
/// `Ref` gives its `PhoneNumberId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-phonenumber.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SMSVOICE::PhoneNumber", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    phone_number: String = "PhoneNumber",
    phone_number_id: kinds::OtherId = "PhoneNumberId",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("PhoneNumberId"),
    create_only("IsoCountryCode", "NumberCapabilities", "NumberType"),
    absent_from("ap-east-1", "ap-southeast-5", "ap-southeast-7", "cn-north-1", "cn-northwest-1"),
    read_permissions(
        "sms-voice:DescribePhoneNumbers", "sms-voice:DescribeKeywords", "sms-voice:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct PhoneNumber {
    /// `DeletionProtectionEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-phonenumber.html#cfn-smsvoice-phonenumber-deletionprotectionenabled)
    #[formwork(name = "DeletionProtectionEnabled")]
    pub deletion_protection_enabled: Prop<bool>,
    /// `IsoCountryCode`, required: text, matching `^[A-Z]{2}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-phonenumber.html#cfn-smsvoice-phonenumber-isocountrycode)
    #[formwork(name = "IsoCountryCode", required, pattern = "^[A-Z]{2}$")]
    pub iso_country_code: Prop<String>,
    /// `MandatoryKeywords`, required: `MandatoryKeywords`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-phonenumber.html#cfn-smsvoice-phonenumber-mandatorykeywords)
    #[formwork(name = "MandatoryKeywords", required)]
    pub mandatory_keywords: Prop<MandatoryKeywords>,
    /// `NumberCapabilities`, required: a list without repeats; each `NumberCapability`. Variants: `Sms`, `Voice`, `Mms`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-phonenumber.html#cfn-smsvoice-phonenumber-numbercapabilities)
    #[formwork(name = "NumberCapabilities", required, unique_items)]
    pub number_capabilities: Prop<Vec<NumberCapability>>,
    /// `NumberType`, required: `NumberType`. Variants: `LongCode`, `TollFree`, `TenDlc`, `Simulator`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-phonenumber.html#cfn-smsvoice-phonenumber-numbertype)
    #[formwork(name = "NumberType", required)]
    pub number_type: Prop<NumberType>,
    /// `OptOutListName`: `SmsvoiceOptOutListName`, 1 to 256 characters, matching `^[A-Za-z0-9_:/-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-phonenumber.html#cfn-smsvoice-phonenumber-optoutlistname)
    #[formwork(name = "OptOutListName", min_length = 1, max_length = 256, pattern = "^[A-Za-z0-9_:/-]+$")]
    pub opt_out_list_name: Prop<accepts::SmsvoiceOptOutListName>,
    /// `OptionalKeywords`: a list without repeats; each `OptionalKeyword`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-phonenumber.html#cfn-smsvoice-phonenumber-optionalkeywords)
    #[formwork(name = "OptionalKeywords", unique_items)]
    pub optional_keywords: Prop<Vec<OptionalKeyword>>,
    /// `SelfManagedOptOutsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-phonenumber.html#cfn-smsvoice-phonenumber-selfmanagedoptoutsenabled)
    #[formwork(name = "SelfManagedOptOutsEnabled")]
    pub self_managed_opt_outs_enabled: Prop<bool>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-phonenumber.html#cfn-smsvoice-phonenumber-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TwoWay`: `TwoWay`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-phonenumber.html#cfn-smsvoice-phonenumber-twoway)
    #[formwork(name = "TwoWay")]
    pub two_way: Prop<TwoWay>,
}

/// The listed values of some text within `AWS::SMSVOICE::PhoneNumber` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Action {
    /// `AUTOMATIC_RESPONSE`
    #[formwork(name = "AUTOMATIC_RESPONSE")]
    AutomaticResponse,
    /// `OPT_OUT`
    #[formwork(name = "OPT_OUT")]
    OptOut,
    /// `OPT_IN`
    #[formwork(name = "OPT_IN")]
    OptIn,
}

/// An object within `AWS::SMSVOICE::PhoneNumber` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct MandatoryKeyword {
    /// `Message`, required: text, at most 1600 characters, matching `^(?!\s*$)[\s\S]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-smsvoice-phonenumber-mandatorykeyword.html#cfn-smsvoice-phonenumber-mandatorykeyword-message)
    #[formwork(name = "Message", required, max_length = 1600, pattern = r"^(?!\s*$)[\s\S]+$")]
    pub message: Prop<String>,
}

/// An object within `AWS::SMSVOICE::PhoneNumber` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct MandatoryKeywords {
    /// `HELP`, required: `MandatoryKeyword`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-smsvoice-phonenumber-mandatorykeywords.html#cfn-smsvoice-phonenumber-mandatorykeywords-help)
    #[formwork(name = "HELP", required)]
    pub help: Prop<MandatoryKeyword>,
    /// `STOP`, required: `MandatoryKeyword`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-smsvoice-phonenumber-mandatorykeywords.html#cfn-smsvoice-phonenumber-mandatorykeywords-stop)
    #[formwork(name = "STOP", required)]
    pub stop: Prop<MandatoryKeyword>,
}

/// The listed values of some text within `AWS::SMSVOICE::PhoneNumber`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NumberCapability {
    /// `SMS`
    #[formwork(name = "SMS")]
    Sms,
    /// `VOICE`
    #[formwork(name = "VOICE")]
    Voice,
    /// `MMS`
    #[formwork(name = "MMS")]
    Mms,
}

/// The listed values of some text within `AWS::SMSVOICE::PhoneNumber`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NumberType {
    /// `LONG_CODE`
    #[formwork(name = "LONG_CODE")]
    LongCode,
    /// `TOLL_FREE`
    #[formwork(name = "TOLL_FREE")]
    TollFree,
    /// `TEN_DLC`
    #[formwork(name = "TEN_DLC")]
    TenDlc,
    /// `SIMULATOR`
    #[formwork(name = "SIMULATOR")]
    Simulator,
}

/// An object within `AWS::SMSVOICE::PhoneNumber` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct OptionalKeyword {
    /// `Action`, required: `Action`. Variants: `AutomaticResponse`, `OptOut`, `OptIn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-smsvoice-phonenumber-optionalkeyword.html#cfn-smsvoice-phonenumber-optionalkeyword-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<Action>,
    /// `Keyword`, required: text, at most 30 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-smsvoice-phonenumber-optionalkeyword.html#cfn-smsvoice-phonenumber-optionalkeyword-keyword)
    #[formwork(name = "Keyword", required, max_length = 30, pattern = r"^(?!(?i)(stop|help)$)[ \S]+")]
    pub keyword: Prop<String>,
    /// `Message`, required: text, at most 1600 characters, matching `^(?!\s*$)[\s\S]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-smsvoice-phonenumber-optionalkeyword.html#cfn-smsvoice-phonenumber-optionalkeyword-message)
    #[formwork(name = "Message", required, max_length = 1600, pattern = r"^(?!\s*$)[\s\S]+$")]
    pub message: Prop<String>,
}

/// An object within `AWS::SMSVOICE::PhoneNumber`.
#[derive(Property)]
#[non_exhaustive]
pub struct TwoWay {
    /// `ChannelArn`: an ARN, matching `^arn:\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-smsvoice-phonenumber-twoway.html#cfn-smsvoice-phonenumber-twoway-channelarn)
    #[formwork(name = "ChannelArn", pattern = r"^arn:\S+$")]
    pub channel_arn: Prop<AnyArn>,
    /// `ChannelRole`: an ARN, matching `^arn:\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-smsvoice-phonenumber-twoway.html#cfn-smsvoice-phonenumber-twoway-channelrole)
    #[formwork(name = "ChannelRole", pattern = r"^arn:\S+$")]
    pub channel_role: Prop<AnyArn>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-smsvoice-phonenumber-twoway.html#cfn-smsvoice-phonenumber-twoway-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
}
