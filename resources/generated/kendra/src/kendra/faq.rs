// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Kendra::Faq` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::data_source::Tag;
pub use super::data_source::TagBuilder;

/// `AWS::Kendra::Faq`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-faq.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Kendra::Faq")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id", "IndexId"),
    create_only("Description", "FileFormat", "IndexId", "Name", "RoleArn", "S3Path"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("kendra:DescribeFaq", "kendra:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Faq {
    /// `Description`: text, 1 to 1000 characters, matching `^\P{C}*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-faq.html#cfn-kendra-faq-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1000, pattern = r"^\P{C}*$")]
    pub description: Prop<String>,
    /// `FileFormat`: `FileFormat`. Variants: `Csv`, `CsvWithHeader`, `Json`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-faq.html#cfn-kendra-faq-fileformat)
    #[formwork(name = "FileFormat")]
    pub file_format: Prop<FileFormat>,
    /// `IndexId`, required: `KendraIndexId`, exactly 36 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-faq.html#cfn-kendra-faq-indexid)
    #[formwork(
        name = "IndexId", required, min_length = 36, max_length = 36,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9-]*$",
    )]
    pub index_id: Prop<accepts::KendraIndexId>,
    /// `LanguageCode`: text, 2 to 10 characters, matching `[a-zA-Z-]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-faq.html#cfn-kendra-faq-languagecode)
    #[formwork(name = "LanguageCode", min_length = 2, max_length = 10, pattern = "[a-zA-Z-]*")]
    pub language_code: Prop<String>,
    /// `Name`, required: text, 1 to 100 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9_-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-faq.html#cfn-kendra-faq-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 100,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9_-]*$",
    )]
    pub name: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, 1 to 1284 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-faq.html#cfn-kendra-faq-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 1, max_length = 1284,
        pattern = r"arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `S3Path`, required: `S3Path`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-faq.html#cfn-kendra-faq-s3path)
    #[formwork(name = "S3Path", required)]
    pub s3_path: Prop<S3Path>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-faq.html#cfn-kendra-faq-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Kendra::Faq`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FileFormat {
    /// `CSV`
    #[formwork(name = "CSV")]
    Csv,
    /// `CSV_WITH_HEADER`
    #[formwork(name = "CSV_WITH_HEADER")]
    CsvWithHeader,
    /// `JSON`
    #[formwork(name = "JSON")]
    Json,
}

/// An object within `AWS::Kendra::Faq`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Path {
    /// `Bucket`, required: text, 3 to 63 characters, matching `[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-faq-s3path.html#cfn-kendra-faq-s3path-bucket)
    #[formwork(
        name = "Bucket", required, min_length = 3, max_length = 63,
        pattern = r"[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]",
    )]
    pub bucket: Prop<String>,
    /// `Key`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-faq-s3path.html#cfn-kendra-faq-s3path-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 1024)]
    pub key: Prop<String>,
}
