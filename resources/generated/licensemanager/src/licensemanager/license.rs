// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::LicenseManager::License` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::grant::Tag;
pub use super::grant::TagBuilder;

/// `AWS::LicenseManager::License`.
///
/// `Ref` gives its `LicenseArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-license.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::LicenseManager::License", reference = kinds::LicenseManagerLicenseArn)]
#[formwork(attributes(
    license_arn: kinds::LicenseManagerLicenseArn = "LicenseArn",
    version: String = "Version",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::LicenseManagerLicenseArn = Ref,
    accepts::LicenseManagerLicenseArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("LicenseArn"), volatile("Version"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1",
    ),
    read_permissions("license-manager:GetLicense", "license-manager:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct License {
    /// `Beneficiary`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-license.html#cfn-licensemanager-license-beneficiary)
    #[formwork(name = "Beneficiary", required)]
    pub beneficiary: Prop<String>,
    /// `ConsumptionConfiguration`, required: `ConsumptionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-license.html#cfn-licensemanager-license-consumptionconfiguration)
    #[formwork(name = "ConsumptionConfiguration", required)]
    pub consumption_configuration: Prop<ConsumptionConfiguration>,
    /// `Entitlements`, required: a list without repeats; each `Entitlement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-license.html#cfn-licensemanager-license-entitlements)
    #[formwork(name = "Entitlements", required, unique_items)]
    pub entitlements: Prop<Vec<Entitlement>>,
    /// `HomeRegion`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-license.html#cfn-licensemanager-license-homeregion)
    #[formwork(name = "HomeRegion", required)]
    pub home_region: Prop<String>,
    /// `Issuer`, required: `IssuerData`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-license.html#cfn-licensemanager-license-issuer)
    #[formwork(name = "Issuer", required)]
    pub issuer: Prop<IssuerData>,
    /// `LicenseMetadata`: a list without repeats; each `Metadata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-license.html#cfn-licensemanager-license-licensemetadata)
    #[formwork(name = "LicenseMetadata", unique_items)]
    pub license_metadata: Prop<Vec<Metadata>>,
    /// `LicenseName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-license.html#cfn-licensemanager-license-licensename)
    #[formwork(name = "LicenseName", required)]
    pub license_name: Prop<String>,
    /// `ProductName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-license.html#cfn-licensemanager-license-productname)
    #[formwork(name = "ProductName", required)]
    pub product_name: Prop<String>,
    /// `ProductSKU`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-license.html#cfn-licensemanager-license-productsku)
    #[formwork(name = "ProductSKU", required, min_length = 1, max_length = 1024)]
    pub product_sku: Prop<String>,
    /// `Status`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-license.html#cfn-licensemanager-license-status)
    #[formwork(name = "Status")]
    pub status: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-license.html#cfn-licensemanager-license-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `Validity`, required: `ValidityDateFormat`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-license.html#cfn-licensemanager-license-validity)
    #[formwork(name = "Validity", required)]
    pub validity: Prop<ValidityDateFormat>,
}

/// An object within `AWS::LicenseManager::License`.
#[derive(Property)]
#[non_exhaustive]
pub struct BorrowConfiguration {
    /// `AllowEarlyCheckIn`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-license-borrowconfiguration.html#cfn-licensemanager-license-borrowconfiguration-allowearlycheckin)
    #[formwork(name = "AllowEarlyCheckIn", required)]
    pub allow_early_check_in: Prop<bool>,
    /// `MaxTimeToLiveInMinutes`, required: an integer, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-license-borrowconfiguration.html#cfn-licensemanager-license-borrowconfiguration-maxtimetoliveinminutes)
    #[formwork(name = "MaxTimeToLiveInMinutes", required)]
    pub max_time_to_live_in_minutes: Prop<i64>,
}

/// An object within `AWS::LicenseManager::License`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConsumptionConfiguration {
    /// `BorrowConfiguration`: `BorrowConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-license-consumptionconfiguration.html#cfn-licensemanager-license-consumptionconfiguration-borrowconfiguration)
    #[formwork(name = "BorrowConfiguration")]
    pub borrow_configuration: Prop<BorrowConfiguration>,
    /// `ProvisionalConfiguration`: `ProvisionalConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-license-consumptionconfiguration.html#cfn-licensemanager-license-consumptionconfiguration-provisionalconfiguration)
    #[formwork(name = "ProvisionalConfiguration")]
    pub provisional_configuration: Prop<ProvisionalConfiguration>,
    /// `RenewType`: `RenewType`. Variants: `Monthly`, `None`, `Weekly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-license-consumptionconfiguration.html#cfn-licensemanager-license-consumptionconfiguration-renewtype)
    #[formwork(name = "RenewType")]
    pub renew_type: Prop<RenewType>,
}

/// An object within `AWS::LicenseManager::License`.
#[derive(Property)]
#[non_exhaustive]
pub struct Entitlement {
    /// `AllowCheckIn`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-license-entitlement.html#cfn-licensemanager-license-entitlement-allowcheckin)
    #[formwork(name = "AllowCheckIn")]
    pub allow_check_in: Prop<bool>,
    /// `MaxCount`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-license-entitlement.html#cfn-licensemanager-license-entitlement-maxcount)
    #[formwork(name = "MaxCount")]
    pub max_count: Prop<i64>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-license-entitlement.html#cfn-licensemanager-license-entitlement-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Overage`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-license-entitlement.html#cfn-licensemanager-license-entitlement-overage)
    #[formwork(name = "Overage")]
    pub overage: Prop<bool>,
    /// `Unit`, required: `Unit`. Variants: `Bits`, `BitsSecond`, `Bytes`, `BytesSecond`, `Count`, `CountSecond`, `Gigabits`, `GigabitsSecond`, `Gigabytes`, `GigabytesSecond`, `Kilobits`, `KilobitsSecond` and 15 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-license-entitlement.html#cfn-licensemanager-license-entitlement-unit)
    #[formwork(name = "Unit", required)]
    pub unit: Prop<Unit>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-license-entitlement.html#cfn-licensemanager-license-entitlement-value)
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// An object within `AWS::LicenseManager::License`.
#[derive(Property)]
#[non_exhaustive]
pub struct IssuerData {
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-license-issuerdata.html#cfn-licensemanager-license-issuerdata-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `SignKey`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-license-issuerdata.html#cfn-licensemanager-license-issuerdata-signkey)
    #[formwork(name = "SignKey")]
    pub sign_key: Prop<String>,
}

/// An object within `AWS::LicenseManager::License`.
#[derive(Property)]
#[non_exhaustive]
pub struct Metadata {
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-license-metadata.html#cfn-licensemanager-license-metadata-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Value`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-license-metadata.html#cfn-licensemanager-license-metadata-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// An object within `AWS::LicenseManager::License`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProvisionalConfiguration {
    /// `MaxTimeToLiveInMinutes`, required: an integer, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-license-provisionalconfiguration.html#cfn-licensemanager-license-provisionalconfiguration-maxtimetoliveinminutes)
    #[formwork(name = "MaxTimeToLiveInMinutes", required)]
    pub max_time_to_live_in_minutes: Prop<i64>,
}

/// The listed values of some text within `AWS::LicenseManager::License`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RenewType {
    /// `Monthly`
    #[formwork(name = "Monthly")]
    Monthly,
    /// `None`
    #[formwork(name = "None")]
    None,
    /// `Weekly`
    #[formwork(name = "Weekly")]
    Weekly,
}

/// The listed values of some text within `AWS::LicenseManager::License`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Unit {
    /// `Bits`
    #[formwork(name = "Bits")]
    Bits,
    /// `Bits/Second`
    #[formwork(name = "Bits/Second")]
    BitsSecond,
    /// `Bytes`
    #[formwork(name = "Bytes")]
    Bytes,
    /// `Bytes/Second`
    #[formwork(name = "Bytes/Second")]
    BytesSecond,
    /// `Count`
    #[formwork(name = "Count")]
    Count,
    /// `Count/Second`
    #[formwork(name = "Count/Second")]
    CountSecond,
    /// `Gigabits`
    #[formwork(name = "Gigabits")]
    Gigabits,
    /// `Gigabits/Second`
    #[formwork(name = "Gigabits/Second")]
    GigabitsSecond,
    /// `Gigabytes`
    #[formwork(name = "Gigabytes")]
    Gigabytes,
    /// `Gigabytes/Second`
    #[formwork(name = "Gigabytes/Second")]
    GigabytesSecond,
    /// `Kilobits`
    #[formwork(name = "Kilobits")]
    Kilobits,
    /// `Kilobits/Second`
    #[formwork(name = "Kilobits/Second")]
    KilobitsSecond,
    /// `Kilobytes`
    #[formwork(name = "Kilobytes")]
    Kilobytes,
    /// `Kilobytes/Second`
    #[formwork(name = "Kilobytes/Second")]
    KilobytesSecond,
    /// `Megabits`
    #[formwork(name = "Megabits")]
    Megabits,
    /// `Megabits/Second`
    #[formwork(name = "Megabits/Second")]
    MegabitsSecond,
    /// `Megabytes`
    #[formwork(name = "Megabytes")]
    Megabytes,
    /// `Megabytes/Second`
    #[formwork(name = "Megabytes/Second")]
    MegabytesSecond,
    /// `Microseconds`
    #[formwork(name = "Microseconds")]
    Microseconds,
    /// `Milliseconds`
    #[formwork(name = "Milliseconds")]
    Milliseconds,
    /// `None`
    #[formwork(name = "None")]
    None,
    /// `Percent`
    #[formwork(name = "Percent")]
    Percent,
    /// `Seconds`
    #[formwork(name = "Seconds")]
    Seconds,
    /// `Terabits`
    #[formwork(name = "Terabits")]
    Terabits,
    /// `Terabits/Second`
    #[formwork(name = "Terabits/Second")]
    TerabitsSecond,
    /// `Terabytes`
    #[formwork(name = "Terabytes")]
    Terabytes,
    /// `Terabytes/Second`
    #[formwork(name = "Terabytes/Second")]
    TerabytesSecond,
}

/// An object within `AWS::LicenseManager::License`.
#[derive(Property)]
#[non_exhaustive]
pub struct ValidityDateFormat {
    /// `Begin`, required: text, at most 50 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-license-validitydateformat.html#cfn-licensemanager-license-validitydateformat-begin)
    #[formwork(
        name = "Begin", required, max_length = 50,
        pattern = r"^(-?(?:[1-9][0-9]*)?[0-9]{4})-(1[0-2]|0[1-9])-(3[0-1]|0[1-9]|[1-2][0-9])T(2[0-3]|[0-1][0-9]):([0-5][0-9]):([0-5][0-9])(\.[0-9]+)?(Z|[+-](?:2[ 0-3]|[0-1][0-9]):[0-5][0-9])+$",
    )]
    pub begin: Prop<String>,
    /// `End`, required: text, at most 50 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-license-validitydateformat.html#cfn-licensemanager-license-validitydateformat-end)
    #[formwork(
        name = "End", required, max_length = 50,
        pattern = r"^(-?(?:[1-9][0-9]*)?[0-9]{4})-(1[0-2]|0[1-9])-(3[0-1]|0[1-9]|[1-2][0-9])T(2[0-3]|[0-1][0-9]):([0-5][0-9]):([0-5][0-9])(\.[0-9]+)?(Z|[+-](?:2[ 0-3]|[0-1][0-9]):[0-5][0-9])+$",
    )]
    pub end: Prop<String>,
}
