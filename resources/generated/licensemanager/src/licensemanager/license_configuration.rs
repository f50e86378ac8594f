// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::LicenseManager::LicenseConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::license_asset_group::Tag;
pub use super::license_asset_group::TagBuilder;

/// `AWS::LicenseManager::LicenseConfiguration`.
///
/// `Ref` gives its `LicenseConfigurationArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-licenseconfiguration.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::LicenseManager::LicenseConfiguration",
    reference = kinds::LicenseManagerLicenseConfigurationArn,
)]
#[formwork(attributes(
    license_configuration_arn: kinds::LicenseManagerLicenseConfigurationArn = "LicenseConfigurationArn",
    license_configuration_id: kinds::OtherId = "LicenseConfigurationId",
    owner_account_id: kinds::AccountId = "OwnerAccountId",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::LicenseManagerLicenseConfigurationArn = Ref,
    accepts::LicenseManagerLicenseConfigurationArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("LicenseConfigurationArn"),
    create_only("LicenseCountingType", "LicenseRules"),
    absent_from(
        "ap-east-2", "ca-west-1", "cn-north-1", "cn-northwest-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "license-manager:GetLicenseConfiguration", "license-manager:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct LicenseConfiguration {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-licenseconfiguration.html#cfn-licensemanager-licenseconfiguration-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `DisassociateWhenNotFound`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-licenseconfiguration.html#cfn-licensemanager-licenseconfiguration-disassociatewhennotfound)
    #[formwork(name = "DisassociateWhenNotFound")]
    pub disassociate_when_not_found: Prop<bool>,
    /// `LicenseCount`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-licenseconfiguration.html#cfn-licensemanager-licenseconfiguration-licensecount)
    #[formwork(name = "LicenseCount")]
    pub license_count: Prop<i64>,
    /// `LicenseCountHardLimit`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-licenseconfiguration.html#cfn-licensemanager-licenseconfiguration-licensecounthardlimit)
    #[formwork(name = "LicenseCountHardLimit")]
    pub license_count_hard_limit: Prop<bool>,
    /// `LicenseCountingType`, required: `LicenseCountingType`. Variants: `VCpu`, `Instance`, `Core`, `Socket`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-licenseconfiguration.html#cfn-licensemanager-licenseconfiguration-licensecountingtype)
    #[formwork(name = "LicenseCountingType", required)]
    pub license_counting_type: Prop<LicenseCountingType>,
    /// `LicenseExpiry`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-licenseconfiguration.html#cfn-licensemanager-licenseconfiguration-licenseexpiry)
    #[formwork(name = "LicenseExpiry")]
    pub license_expiry: Prop<i64>,
    /// `LicenseRules`: a list; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-licenseconfiguration.html#cfn-licensemanager-licenseconfiguration-licenserules)
    #[formwork(name = "LicenseRules")]
    pub license_rules: Prop<Vec<String>>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-licenseconfiguration.html#cfn-licensemanager-licenseconfiguration-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `ProductInformationList`: a list; each `ProductInformation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-licenseconfiguration.html#cfn-licensemanager-licenseconfiguration-productinformationlist)
    #[formwork(name = "ProductInformationList")]
    pub product_information_list: Prop<Vec<ProductInformation>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-licenseconfiguration.html#cfn-licensemanager-licenseconfiguration-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::LicenseManager::LicenseConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LicenseCountingType {
    /// `vCPU`
    #[formwork(name = "vCPU")]
    VCpu,
    /// `Instance`
    #[formwork(name = "Instance")]
    Instance,
    /// `Core`
    #[formwork(name = "Core")]
    Core,
    /// `Socket`
    #[formwork(name = "Socket")]
    Socket,
}

/// An object within `AWS::LicenseManager::LicenseConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProductInformation {
    /// `ProductInformationFilterList`, required: a list; each `ProductInformationFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-licenseconfiguration-productinformation.html#cfn-licensemanager-licenseconfiguration-productinformation-productinformationfilterlist)
    #[formwork(name = "ProductInformationFilterList", required)]
    pub product_information_filter_list: Prop<Vec<ProductInformationFilter>>,
    /// `ResourceType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-licenseconfiguration-productinformation.html#cfn-licensemanager-licenseconfiguration-productinformation-resourcetype)
    #[formwork(name = "ResourceType", required)]
    pub resource_type: Prop<String>,
}

/// An object within `AWS::LicenseManager::LicenseConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProductInformationFilter {
    /// `ProductInformationFilterComparator`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-licenseconfiguration-productinformationfilter.html#cfn-licensemanager-licenseconfiguration-productinformationfilter-productinformationfiltercomparator)
    #[formwork(name = "ProductInformationFilterComparator", required)]
    pub product_information_filter_comparator: Prop<String>,
    /// `ProductInformationFilterName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-licenseconfiguration-productinformationfilter.html#cfn-licensemanager-licenseconfiguration-productinformationfilter-productinformationfiltername)
    #[formwork(name = "ProductInformationFilterName", required)]
    pub product_information_filter_name: Prop<String>,
    /// `ProductInformationFilterValue`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-licenseconfiguration-productinformationfilter.html#cfn-licensemanager-licenseconfiguration-productinformationfilter-productinformationfiltervalue)
    #[formwork(name = "ProductInformationFilterValue")]
    pub product_information_filter_value: Prop<Vec<String>>,
}
