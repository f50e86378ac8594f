// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Location::APIKey` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Location::APIKey`.
///
/// `Ref` gives its `KeyName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-apikey.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Location::APIKey", reference = kinds::LocationApiKeyName)]
#[formwork(attributes(
    arn: kinds::LocationApiKeyArn = "Arn",
    create_time: String = "CreateTime",
    key_arn: kinds::LocationApiKeyArn = "KeyArn",
    key_name: kinds::LocationApiKeyName = Ref,
    update_time: String = "UpdateTime",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::LocationApiKeyArn = "Arn",
    kinds::LocationApiKeyName = Ref,
    accepts::KeyIdOrArnOrSimilar = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("KeyName"), physical_name("KeyName"),
    create_only("KeyName"), write_only("ForceDelete", "ForceUpdate", "NoExpiry"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("geo:DescribeKey"),
)]
#[non_exhaustive]
pub struct ApiKey {
    /// `Description`: text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-apikey.html#cfn-location-apikey-description)
    #[formwork(name = "Description", max_length = 1000)]
    pub description: Prop<String>,
    /// `ExpireTime`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-apikey.html#cfn-location-apikey-expiretime)
    #[formwork(
        name = "ExpireTime",
        pattern = r"^([0-2]\d{3})-(0[0-9]|1[0-2])-([0-2]\d|3[01])T([01]\d|2[0-4]):([0-5]\d):([0-6]\d)((\.\d{3})?)Z$",
    )]
    pub expire_time: Prop<String>,
    /// `ForceDelete`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-apikey.html#cfn-location-apikey-forcedelete)
    #[formwork(name = "ForceDelete")]
    pub force_delete: Prop<bool>,
    /// `ForceUpdate`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-apikey.html#cfn-location-apikey-forceupdate)
    #[formwork(name = "ForceUpdate")]
    pub force_update: Prop<bool>,
    /// `KeyName`, required: text, 1 to 100 characters, matching `^[-._\w]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-apikey.html#cfn-location-apikey-keyname)
    #[formwork(name = "KeyName", required, min_length = 1, max_length = 100, pattern = r"^[-._\w]+$")]
    pub key_name: Prop<String>,
    /// `NoExpiry`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-apikey.html#cfn-location-apikey-noexpiry)
    #[formwork(name = "NoExpiry")]
    pub no_expiry: Prop<bool>,
    /// `Restrictions`, required: `ApiKeyRestrictions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-apikey.html#cfn-location-apikey-restrictions)
    #[formwork(name = "Restrictions", required)]
    pub restrictions: Prop<ApiKeyRestrictions>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-apikey.html#cfn-location-apikey-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Location::APIKey`.
#[derive(Property)]
#[non_exhaustive]
pub struct AndroidApp {
    /// `CertificateFingerprint`, required: text, exactly 59 characters, matching `^([A-Fa-f0-9]{2}:){19}[A-Fa-f0-9]{2}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-location-apikey-androidapp.html#cfn-location-apikey-androidapp-certificatefingerprint)
    #[formwork(
        name = "CertificateFingerprint", required, min_length = 59, max_length = 59,
        pattern = "^([A-Fa-f0-9]{2}:){19}[A-Fa-f0-9]{2}$",
    )]
    pub certificate_fingerprint: Prop<String>,
    /// `Package`, required: text, 1 to 255 characters, matching `^([A-Za-z][A-Za-z\d_]*\.)+[A-Za-z][A-Za-z\d_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-location-apikey-androidapp.html#cfn-location-apikey-androidapp-package)
    #[formwork(
        name = "Package", required, min_length = 1, max_length = 255,
        pattern = r"^([A-Za-z][A-Za-z\d_]*\.)+[A-Za-z][A-Za-z\d_]*$",
    )]
    pub package: Prop<String>,
}

/// An object within `AWS::Location::APIKey`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApiKeyRestrictions {
    /// `AllowActions`, required: a list, 1 to 24 items; each text, 5 to 200 characters, matching `^(geo|geo-routes|geo-places|geo-maps):\w*\*?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-location-apikey-apikeyrestrictions.html#cfn-location-apikey-apikeyrestrictions-allowactions)
    #[formwork(
        name = "AllowActions", required, min_items = 1, max_items = 24,
        items(min_length = 5, max_length = 200, pattern = r"^(geo|geo-routes|geo-places|geo-maps):\w*\*?$"),
    )]
    pub allow_actions: Prop<Vec<String>>,
    /// `AllowAndroidApps`: a list, at most 5 items; each `AndroidApp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-location-apikey-apikeyrestrictions.html#cfn-location-apikey-apikeyrestrictions-allowandroidapps)
    #[formwork(name = "AllowAndroidApps", max_items = 5)]
    pub allow_android_apps: Prop<Vec<AndroidApp>>,
    /// `AllowAppleApps`: a list, at most 5 items; each `AppleApp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-location-apikey-apikeyrestrictions.html#cfn-location-apikey-apikeyrestrictions-allowappleapps)
    #[formwork(name = "AllowAppleApps", max_items = 5)]
    pub allow_apple_apps: Prop<Vec<AppleApp>>,
    /// `AllowReferers`: a list, at most 5 items; each text, at most 253 characters, matching `^([\w!$&()*+,./:;=?@\x60-]|%([\dA-Fa-f]{2}|[\dA-Fa-f]?\*))+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-location-apikey-apikeyrestrictions.html#cfn-location-apikey-apikeyrestrictions-allowreferers)
    #[formwork(
        name = "AllowReferers", max_items = 5,
        items(max_length = 253, pattern = r"^([\w!$&()*+,./:;=?@\x60-]|%([\dA-Fa-f]{2}|[\dA-Fa-f]?\*))+$"),
    )]
    pub allow_referers: Prop<Vec<String>>,
    /// `AllowResources`, required: a list, 1 to 8 items; each text, at most 1600 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-location-apikey-apikeyrestrictions.html#cfn-location-apikey-apikeyrestrictions-allowresources)
    #[formwork(
        name = "AllowResources", required, min_items = 1, max_items = 8,
        items(max_length = 1600, pattern = r"(^arn(:[a-z0-9]+([.-][a-z0-9]+)*):geo(:([a-z0-9]+([.-][a-z0-9]+)*))(:[0-9]+):((\*)|([-a-z]+[/][*-._\w]+))$)|(^arn(:[a-z0-9]+([.-][a-z0-9]+)*):(geo-routes|geo-places|geo-maps)(:((\*)|([a-z0-9]+([.-][a-z0-9]+)*)))::((provider[\/][*-._\w]+))$)"),
    )]
    pub allow_resources: Prop<Vec<String>>,
}

/// An object within `AWS::Location::APIKey`.
#[derive(Property)]
#[non_exhaustive]
pub struct AppleApp {
    /// `BundleId`, required: text, 1 to 155 characters, matching `^[A-Za-z0-9\-]+(\.[A-Za-z0-9\-]+)+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-location-apikey-appleapp.html#cfn-location-apikey-appleapp-bundleid)
    #[formwork(
        name = "BundleId", required, min_length = 1, max_length = 155,
        pattern = r"^[A-Za-z0-9\-]+(\.[A-Za-z0-9\-]+)+$",
    )]
    pub bundle_id: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^[a-zA-Z+-=._:/]+$`.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128, pattern = "^[a-zA-Z+-=._:/]+$")]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching a pattern.
    #[formwork(name = "Value", required, max_length = 256, pattern = "^[A-Za-z0-9 _=@:.+-/]*$")]
    pub value: Prop<String>,
}
