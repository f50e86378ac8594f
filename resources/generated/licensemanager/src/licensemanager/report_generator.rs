// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::LicenseManager::ReportGenerator` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::grant::Tag;
pub use super::grant::TagBuilder;

/// `AWS::LicenseManager::ReportGenerator`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-reportgenerator.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::LicenseManager::ReportGenerator", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    create_time: String = "CreateTime",
    report_creator_account: String = "ReportCreatorAccount",
    s3_location: Json = "S3Location",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    absent_from(
        "ap-east-2", "ca-west-1", "cn-north-1", "cn-northwest-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("license-manager:GetLicenseManagerReportGenerator"),
)]
#[non_exhaustive]
pub struct ReportGenerator {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-reportgenerator.html#cfn-licensemanager-reportgenerator-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `ReportContext`, required: `ReportContext`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-reportgenerator.html#cfn-licensemanager-reportgenerator-reportcontext)
    #[formwork(name = "ReportContext", required)]
    pub report_context: Prop<ReportContext>,
    /// `ReportFrequency`, required: `ReportFrequency`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-reportgenerator.html#cfn-licensemanager-reportgenerator-reportfrequency)
    #[formwork(name = "ReportFrequency", required)]
    pub report_frequency: Prop<ReportFrequency>,
    /// `ReportGeneratorName`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-reportgenerator.html#cfn-licensemanager-reportgenerator-reportgeneratorname)
    #[formwork(name = "ReportGeneratorName", required, min_length = 1, max_length = 100)]
    pub report_generator_name: Prop<String>,
    /// `ReportType`, required: a list; each `ReportType`. Variants: `LicenseConfigurationSummaryReport`, `LicenseConfigurationUsageReport`, `LicenseAssetGroupUsageReport`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-reportgenerator.html#cfn-licensemanager-reportgenerator-reporttype)
    #[formwork(name = "ReportType", required)]
    pub report_type: Prop<Vec<ReportType>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-reportgenerator.html#cfn-licensemanager-reportgenerator-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::LicenseManager::ReportGenerator`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Period {
    /// `DAY`
    #[formwork(name = "DAY")]
    Day,
    /// `WEEK`
    #[formwork(name = "WEEK")]
    Week,
    /// `MONTH`
    #[formwork(name = "MONTH")]
    Month,
    /// `ONE_TIME`
    #[formwork(name = "ONE_TIME")]
    OneTime,
}

/// An object within `AWS::LicenseManager::ReportGenerator`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReportContext {
    /// `LicenseAssetGroupArns`: a list; each `LicenseManagerLicenseAssetGroupArn`, at most 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-reportgenerator-reportcontext.html#cfn-licensemanager-reportgenerator-reportcontext-licenseassetgrouparns)
    #[formwork(
        name = "LicenseAssetGroupArns",
        items(max_length = 2048, pattern = "^arn:aws[a-zA-Z-]*:[A-Za-z0-9][A-Za-z0-9_/.-]{0,62}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9][A-Za-z0-9:_/+=,@.-]{0,1023}$"),
    )]
    pub license_asset_group_arns: Prop<Vec<accepts::LicenseManagerLicenseAssetGroupArn>>,
    /// `LicenseConfigurationArns`: a list; each `LicenseManagerLicenseConfigurationArn`, at most 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-reportgenerator-reportcontext.html#cfn-licensemanager-reportgenerator-reportcontext-licenseconfigurationarns)
    #[formwork(
        name = "LicenseConfigurationArns",
        items(max_length = 2048, pattern = "^arn:aws[a-zA-Z-]*:[A-Za-z0-9][A-Za-z0-9_/.-]{0,62}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9][A-Za-z0-9:_/+=,@.-]{0,1023}$"),
    )]
    pub license_configuration_arns: Prop<Vec<accepts::LicenseManagerLicenseConfigurationArn>>,
    /// `ReportEndDate`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-reportgenerator-reportcontext.html#cfn-licensemanager-reportgenerator-reportcontext-reportenddate)
    #[formwork(name = "ReportEndDate")]
    pub report_end_date: Prop<String>,
    /// `ReportStartDate`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-reportgenerator-reportcontext.html#cfn-licensemanager-reportgenerator-reportcontext-reportstartdate)
    #[formwork(name = "ReportStartDate")]
    pub report_start_date: Prop<String>,
}

/// An object within `AWS::LicenseManager::ReportGenerator`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReportFrequency {
    /// `Period`: `Period`. Variants: `Day`, `Week`, `Month`, `OneTime`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-reportgenerator-reportfrequency.html#cfn-licensemanager-reportgenerator-reportfrequency-period)
    #[formwork(name = "Period")]
    pub period: Prop<Period>,
    /// `Value`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-reportgenerator-reportfrequency.html#cfn-licensemanager-reportgenerator-reportfrequency-value)
    #[formwork(name = "Value")]
    pub value: Prop<i64>,
}

/// The listed values of some text within `AWS::LicenseManager::ReportGenerator`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ReportType {
    /// `LicenseConfigurationSummaryReport`
    #[formwork(name = "LicenseConfigurationSummaryReport")]
    LicenseConfigurationSummaryReport,
    /// `LicenseConfigurationUsageReport`
    #[formwork(name = "LicenseConfigurationUsageReport")]
    LicenseConfigurationUsageReport,
    /// `LicenseAssetGroupUsageReport`
    #[formwork(name = "LicenseAssetGroupUsageReport")]
    LicenseAssetGroupUsageReport,
}
