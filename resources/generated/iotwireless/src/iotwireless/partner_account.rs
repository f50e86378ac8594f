// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTWireless::PartnerAccount` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::destination::Tag;

/// `AWS::IoTWireless::PartnerAccount`.
///
/// `Ref` gives its `PartnerAccountId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-partneraccount.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTWireless::PartnerAccount", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    fingerprint: String = "Fingerprint",
    partner_account_id: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("PartnerAccountId"), physical_name("PartnerAccountId"),
    create_only("PartnerAccountId"), write_only("Sidewalk", "SidewalkUpdate"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("iotwireless:GetPartnerAccount", "iotwireless:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct PartnerAccount {
    /// `AccountLinked`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-partneraccount.html#cfn-iotwireless-partneraccount-accountlinked)
    #[formwork(name = "AccountLinked")]
    pub account_linked: Prop<bool>,
    /// `PartnerAccountId`: text, at most 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-partneraccount.html#cfn-iotwireless-partneraccount-partneraccountid)
    #[formwork(name = "PartnerAccountId", max_length = 256)]
    pub partner_account_id: Prop<String>,
    /// `PartnerType`: `PartnerType`. Variants: `Sidewalk`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-partneraccount.html#cfn-iotwireless-partneraccount-partnertype)
    #[formwork(name = "PartnerType")]
    pub partner_type: Prop<PartnerType>,
    /// `Sidewalk`: `SidewalkAccountInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-partneraccount.html#cfn-iotwireless-partneraccount-sidewalk)
    #[formwork(name = "Sidewalk")]
    pub sidewalk: Prop<SidewalkAccountInfo>,
    /// `SidewalkResponse`: `SidewalkAccountInfoWithFingerprint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-partneraccount.html#cfn-iotwireless-partneraccount-sidewalkresponse)
    #[formwork(name = "SidewalkResponse")]
    pub sidewalk_response: Prop<SidewalkAccountInfoWithFingerprint>,
    /// `SidewalkUpdate`: `SidewalkUpdateAccount`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-partneraccount.html#cfn-iotwireless-partneraccount-sidewalkupdate)
    #[formwork(name = "SidewalkUpdate")]
    pub sidewalk_update: Prop<SidewalkUpdateAccount>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-partneraccount.html#cfn-iotwireless-partneraccount-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::IoTWireless::PartnerAccount`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PartnerType {
    /// `Sidewalk`
    #[formwork(name = "Sidewalk")]
    Sidewalk,
}

/// An object within `AWS::IoTWireless::PartnerAccount`.
#[derive(Property)]
#[non_exhaustive]
pub struct SidewalkAccountInfo {
    /// `AppServerPrivateKey`, required: text, 1 to 4096 characters, matching `[a-fA-F0-9]{64}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-partneraccount-sidewalkaccountinfo.html#cfn-iotwireless-partneraccount-sidewalkaccountinfo-appserverprivatekey)
    #[formwork(
        name = "AppServerPrivateKey", required, min_length = 1, max_length = 4096,
        pattern = "[a-fA-F0-9]{64}",
    )]
    pub app_server_private_key: Prop<String>,
}

/// An object within `AWS::IoTWireless::PartnerAccount`.
#[derive(Property)]
#[non_exhaustive]
pub struct SidewalkAccountInfoWithFingerprint {
    /// `AmazonId`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-partneraccount-sidewalkaccountinfowithfingerprint.html#cfn-iotwireless-partneraccount-sidewalkaccountinfowithfingerprint-amazonid)
    #[formwork(name = "AmazonId", max_length = 2048)]
    pub amazon_id: Prop<String>,
    /// `Arn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-partneraccount-sidewalkaccountinfowithfingerprint.html#cfn-iotwireless-partneraccount-sidewalkaccountinfowithfingerprint-arn)
    #[formwork(name = "Arn")]
    pub arn: Prop<AnyArn>,
    /// `Fingerprint`: text, exactly 64 characters, matching `[a-fA-F0-9]{64}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-partneraccount-sidewalkaccountinfowithfingerprint.html#cfn-iotwireless-partneraccount-sidewalkaccountinfowithfingerprint-fingerprint)
    #[formwork(name = "Fingerprint", min_length = 64, max_length = 64, pattern = "[a-fA-F0-9]{64}")]
    pub fingerprint: Prop<String>,
}

/// An object within `AWS::IoTWireless::PartnerAccount`.
#[derive(Property)]
#[non_exhaustive]
pub struct SidewalkUpdateAccount {
    /// `AppServerPrivateKey`: text, 1 to 4096 characters, matching `[a-fA-F0-9]{64}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-partneraccount-sidewalkupdateaccount.html#cfn-iotwireless-partneraccount-sidewalkupdateaccount-appserverprivatekey)
    #[formwork(
        name = "AppServerPrivateKey", min_length = 1, max_length = 4096,
        pattern = "[a-fA-F0-9]{64}",
    )]
    pub app_server_private_key: Prop<String>,
}
