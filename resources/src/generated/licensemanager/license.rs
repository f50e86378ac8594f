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
    /// `Beneficiary`, required: text.
    #[formwork(name = "Beneficiary", required)]
    pub beneficiary: Prop<String>,
    /// `ConsumptionConfiguration`, required: `ConsumptionConfiguration`.
    #[formwork(name = "ConsumptionConfiguration", required)]
    pub consumption_configuration: Prop<ConsumptionConfiguration>,
    /// `Entitlements`, required: a list without repeats; each `Entitlement`.
    #[formwork(name = "Entitlements", required, unique_items)]
    pub entitlements: Prop<Vec<Entitlement>>,
    /// `HomeRegion`, required: text.
    #[formwork(name = "HomeRegion", required)]
    pub home_region: Prop<String>,
    /// `Issuer`, required: `IssuerData`.
    #[formwork(name = "Issuer", required)]
    pub issuer: Prop<IssuerData>,
    /// `LicenseMetadata`: a list without repeats; each `Metadata`.
    #[formwork(name = "LicenseMetadata", unique_items)]
    pub license_metadata: Prop<Vec<Metadata>>,
    /// `LicenseName`, required: text.
    #[formwork(name = "LicenseName", required)]
    pub license_name: Prop<String>,
    /// `ProductName`, required: text.
    #[formwork(name = "ProductName", required)]
    pub product_name: Prop<String>,
    /// `ProductSKU`, required: text, 1 to 1024 characters.
    #[formwork(name = "ProductSKU", required, min_length = 1, max_length = 1024)]
    pub product_sku: Prop<String>,
    /// `Status`: text.
    #[formwork(name = "Status")]
    pub status: Prop<String>,
    /// `Tags`: a list; each `Tag`.
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `Validity`, required: `ValidityDateFormat`.
    #[formwork(name = "Validity", required)]
    pub validity: Prop<ValidityDateFormat>,
}

/// An object within `AWS::LicenseManager::License`.
#[derive(Property)]
#[non_exhaustive]
pub struct BorrowConfiguration {
    /// `AllowEarlyCheckIn`, required: a boolean.
    #[formwork(name = "AllowEarlyCheckIn", required)]
    pub allow_early_check_in: Prop<bool>,
    /// `MaxTimeToLiveInMinutes`, required: an integer.
    #[formwork(name = "MaxTimeToLiveInMinutes", required)]
    pub max_time_to_live_in_minutes: Prop<i64>,
}

/// An object within `AWS::LicenseManager::License`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConsumptionConfiguration {
    /// `BorrowConfiguration`: `BorrowConfiguration`.
    #[formwork(name = "BorrowConfiguration")]
    pub borrow_configuration: Prop<BorrowConfiguration>,
    /// `ProvisionalConfiguration`: `ProvisionalConfiguration`.
    #[formwork(name = "ProvisionalConfiguration")]
    pub provisional_configuration: Prop<ProvisionalConfiguration>,
    /// `RenewType`: `RenewType`.
    #[formwork(name = "RenewType")]
    pub renew_type: Prop<RenewType>,
}

/// An object within `AWS::LicenseManager::License`.
#[derive(Property)]
#[non_exhaustive]
pub struct Entitlement {
    /// `AllowCheckIn`: a boolean.
    #[formwork(name = "AllowCheckIn")]
    pub allow_check_in: Prop<bool>,
    /// `MaxCount`: an integer.
    #[formwork(name = "MaxCount")]
    pub max_count: Prop<i64>,
    /// `Name`, required: text.
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Overage`: a boolean.
    #[formwork(name = "Overage")]
    pub overage: Prop<bool>,
    /// `Unit`, required: `Unit`.
    #[formwork(name = "Unit", required)]
    pub unit: Prop<Unit>,
    /// `Value`: text.
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// An object within `AWS::LicenseManager::License`.
#[derive(Property)]
#[non_exhaustive]
pub struct IssuerData {
    /// `Name`, required: text.
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `SignKey`: text.
    #[formwork(name = "SignKey")]
    pub sign_key: Prop<String>,
}

/// An object within `AWS::LicenseManager::License`.
#[derive(Property)]
#[non_exhaustive]
pub struct Metadata {
    /// `Name`, required: text.
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// An object within `AWS::LicenseManager::License`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProvisionalConfiguration {
    /// `MaxTimeToLiveInMinutes`, required: an integer.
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
    /// `Begin`, required: text, at most 50 characters, matching a pattern.
    #[formwork(
        name = "Begin", required, max_length = 50,
        pattern = r"^(-?(?:[1-9][0-9]*)?[0-9]{4})-(1[0-2]|0[1-9])-(3[0-1]|0[1-9]|[1-2][0-9])T(2[0-3]|[0-1][0-9]):([0-5][0-9]):([0-5][0-9])(\.[0-9]+)?(Z|[+-](?:2[ 0-3]|[0-1][0-9]):[0-5][0-9])+$",
    )]
    pub begin: Prop<String>,
    /// `End`, required: text, at most 50 characters, matching a pattern.
    #[formwork(
        name = "End", required, max_length = 50,
        pattern = r"^(-?(?:[1-9][0-9]*)?[0-9]{4})-(1[0-2]|0[1-9])-(3[0-1]|0[1-9]|[1-2][0-9])T(2[0-3]|[0-1][0-9]):([0-5][0-9]):([0-5][0-9])(\.[0-9]+)?(Z|[+-](?:2[ 0-3]|[0-1][0-9]):[0-5][0-9])+$",
    )]
    pub end: Prop<String>,
}
