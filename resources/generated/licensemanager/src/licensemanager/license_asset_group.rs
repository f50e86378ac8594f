// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::LicenseManager::LicenseAssetGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::LicenseManager::LicenseAssetGroup`.
///
/// `Ref` gives its `LicenseAssetGroupArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-licenseassetgroup.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::LicenseManager::LicenseAssetGroup",
    reference = kinds::LicenseManagerLicenseAssetGroupArn,
)]
#[formwork(attributes(
    license_asset_group_arn: kinds::LicenseManagerLicenseAssetGroupArn = "LicenseAssetGroupArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::LicenseManagerLicenseAssetGroupArn = Ref,
    accepts::LicenseManagerLicenseAssetGroupArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("LicenseAssetGroupArn"),
    create_only("LicenseAssetGroupConfigurations"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions(
        "license-manager:GetLicenseAssetGroup", "license-manager:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct LicenseAssetGroup {
    /// `AssociatedLicenseAssetRulesetARNs`, required: a list; each `LicenseManagerLicenseAssetRuleSetArn`, at most 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-licenseassetgroup.html#cfn-licensemanager-licenseassetgroup-associatedlicenseassetrulesetarns)
    #[formwork(
        name = "AssociatedLicenseAssetRulesetARNs", required,
        items(max_length = 2048, pattern = "^arn:aws[a-zA-Z-]*:[A-Za-z0-9][A-Za-z0-9_/.-]{0,62}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9][A-Za-z0-9:_/+=,@.-]{0,1023}$"),
    )]
    pub associated_license_asset_ruleset_arns: Prop<Vec<accepts::LicenseManagerLicenseAssetRuleSetArn>>,
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-licenseassetgroup.html#cfn-licensemanager-licenseassetgroup-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `LicenseAssetGroupConfigurations`, required: a list; each `LicenseAssetGroupConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-licenseassetgroup.html#cfn-licensemanager-licenseassetgroup-licenseassetgroupconfigurations)
    #[formwork(name = "LicenseAssetGroupConfigurations", required)]
    pub license_asset_group_configurations: Prop<Vec<LicenseAssetGroupConfiguration>>,
    /// `Name`, required: text, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-licenseassetgroup.html#cfn-licensemanager-licenseassetgroup-name)
    #[formwork(name = "Name", required, max_length = 128)]
    pub name: Prop<String>,
    /// `Properties`: a list; each `LicenseAssetGroupProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-licenseassetgroup.html#cfn-licensemanager-licenseassetgroup-properties)
    #[formwork(name = "Properties")]
    pub properties: Prop<Vec<LicenseAssetGroupProperty>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-licenseassetgroup.html#cfn-licensemanager-licenseassetgroup-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::LicenseManager::LicenseAssetGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct LicenseAssetGroupConfiguration {
    /// `UsageDimension`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-licenseassetgroup-licenseassetgroupconfiguration.html#cfn-licensemanager-licenseassetgroup-licenseassetgroupconfiguration-usagedimension)
    #[formwork(name = "UsageDimension")]
    pub usage_dimension: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct LicenseAssetGroupProperty {
    /// `Key`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-licenseassetgroup-licenseassetgroupproperty.html#cfn-licensemanager-licenseassetgroup-licenseassetgroupproperty-key)
    #[formwork(name = "Key")]
    pub key: Prop<String>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-licenseassetgroup-licenseassetgroupproperty.html#cfn-licensemanager-licenseassetgroup-licenseassetgroupproperty-value)
    #[formwork(name = "Value")]
    pub value: Prop<String>,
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
