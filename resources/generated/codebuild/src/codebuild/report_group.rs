// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CodeBuild::ReportGroup` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::project::Tag;
pub use super::project::TagBuilder;

/// `AWS::CodeBuild::ReportGroup`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codebuild-reportgroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CodeBuild::ReportGroup", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), physical_name("Name"), create_only("Name", "Type"),
    write_only("DeleteReports"), absent_from("ap-east-2", "ca-west-1", "mx-central-1"),
    read_permissions("codebuild:BatchGetReportGroups"),
)]
#[non_exhaustive]
pub struct ReportGroup {
    /// `DeleteReports`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codebuild-reportgroup.html#cfn-codebuild-reportgroup-deletereports)
    #[formwork(name = "DeleteReports")]
    pub delete_reports: Prop<bool>,
    /// `ExportConfig`, required: `ReportExportConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codebuild-reportgroup.html#cfn-codebuild-reportgroup-exportconfig)
    #[formwork(name = "ExportConfig", required)]
    pub export_config: Prop<ReportExportConfig>,
    /// `Name`: text, 2 to 128 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codebuild-reportgroup.html#cfn-codebuild-reportgroup-name)
    #[formwork(name = "Name", min_length = 2, max_length = 128)]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codebuild-reportgroup.html#cfn-codebuild-reportgroup-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: `ReportGroupType`. Variants: `Test`, `CodeCoverage`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codebuild-reportgroup.html#cfn-codebuild-reportgroup-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ReportGroupType>,
}

/// The listed values of some text within `AWS::CodeBuild::ReportGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ExportConfigType {
    /// `S3`
    #[formwork(name = "S3")]
    S3,
    /// `NO_EXPORT`
    #[formwork(name = "NO_EXPORT")]
    NoExport,
}

/// The listed values of some text within `AWS::CodeBuild::ReportGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Packaging {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `ZIP`
    #[formwork(name = "ZIP")]
    Zip,
}

/// An object within `AWS::CodeBuild::ReportGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReportExportConfig {
    /// `ExportConfigType`, required: `ExportConfigType`. Variants: `S3`, `NoExport`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codebuild-reportgroup-reportexportconfig.html#cfn-codebuild-reportgroup-reportexportconfig-exportconfigtype)
    #[formwork(name = "ExportConfigType", required)]
    pub export_config_type: Prop<ExportConfigType>,
    /// `S3Destination`: `S3ReportExportConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codebuild-reportgroup-reportexportconfig.html#cfn-codebuild-reportgroup-reportexportconfig-s3destination)
    #[formwork(name = "S3Destination")]
    pub s3_destination: Prop<S3ReportExportConfig>,
}

/// The listed values of some text within `AWS::CodeBuild::ReportGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ReportGroupType {
    /// `TEST`
    #[formwork(name = "TEST")]
    Test,
    /// `CODE_COVERAGE`
    #[formwork(name = "CODE_COVERAGE")]
    CodeCoverage,
}

/// An object within `AWS::CodeBuild::ReportGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3ReportExportConfig {
    /// `Bucket`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codebuild-reportgroup-s3reportexportconfig.html#cfn-codebuild-reportgroup-s3reportexportconfig-bucket)
    #[formwork(name = "Bucket", required, min_length = 1)]
    pub bucket: Prop<String>,
    /// `BucketOwner`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codebuild-reportgroup-s3reportexportconfig.html#cfn-codebuild-reportgroup-s3reportexportconfig-bucketowner)
    #[formwork(name = "BucketOwner")]
    pub bucket_owner: Prop<String>,
    /// `EncryptionDisabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codebuild-reportgroup-s3reportexportconfig.html#cfn-codebuild-reportgroup-s3reportexportconfig-encryptiondisabled)
    #[formwork(name = "EncryptionDisabled")]
    pub encryption_disabled: Prop<bool>,
    /// `EncryptionKey`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codebuild-reportgroup-s3reportexportconfig.html#cfn-codebuild-reportgroup-s3reportexportconfig-encryptionkey)
    #[formwork(name = "EncryptionKey", min_length = 1)]
    pub encryption_key: Prop<String>,
    /// `Packaging`: `Packaging`. Variants: `None`, `Zip`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codebuild-reportgroup-s3reportexportconfig.html#cfn-codebuild-reportgroup-s3reportexportconfig-packaging)
    #[formwork(name = "Packaging")]
    pub packaging: Prop<Packaging>,
    /// `Path`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codebuild-reportgroup-s3reportexportconfig.html#cfn-codebuild-reportgroup-s3reportexportconfig-path)
    #[formwork(name = "Path")]
    pub path: Prop<String>,
}
