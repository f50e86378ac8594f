// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Translate::Terminology` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::parallel_data::EncryptionKey;
pub use super::parallel_data::EncryptionKeyBuilder;
pub use super::parallel_data::EncryptionKeyType;
pub use super::parallel_data::Tag;
pub use super::parallel_data::TagBuilder;

/// `AWS::Translate::Terminology`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-translate-terminology.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Translate::Terminology", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    directionality: String = "Directionality",
    format: String = "Format",
    last_updated_at: String = "LastUpdatedAt",
    size_bytes: i64 = "SizeBytes",
    source_language_code: String = "SourceLanguageCode",
    target_language_codes: Vec<String> = "TargetLanguageCodes",
    term_count: i64 = "TermCount",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("Name"), create_only("EncryptionKey", "Name"),
    write_only("MergeStrategy", "TerminologyData"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-gov-east-1",
    ),
    read_permissions(
        "translate:GetTerminology", "translate:ListTagsForResource", "kms:Decrypt", "kms:DescribeKey",
    ),
)]
#[non_exhaustive]
pub struct Terminology {
    /// `Description`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-translate-terminology.html#cfn-translate-terminology-description)
    #[formwork(name = "Description", max_length = 256)]
    pub description: Prop<String>,
    /// `EncryptionKey`: `EncryptionKey`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-translate-terminology.html#cfn-translate-terminology-encryptionkey)
    #[formwork(name = "EncryptionKey")]
    pub encryption_key: Prop<EncryptionKey>,
    /// `MergeStrategy`: `MergeStrategy`. Variants: `Overwrite`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-translate-terminology.html#cfn-translate-terminology-mergestrategy)
    #[formwork(name = "MergeStrategy")]
    pub merge_strategy: Prop<MergeStrategy>,
    /// `Name`, required: text, 1 to 256 characters, matching `^([A-Za-z0-9-]_?)+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-translate-terminology.html#cfn-translate-terminology-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256, pattern = "^([A-Za-z0-9-]_?)+$")]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-translate-terminology.html#cfn-translate-terminology-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `TerminologyData`: `TerminologyData`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-translate-terminology.html#cfn-translate-terminology-terminologydata)
    #[formwork(name = "TerminologyData")]
    pub terminology_data: Prop<TerminologyData>,
}

/// The listed values of some text within `AWS::Translate::Terminology`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Directionality {
    /// `UNI`
    #[formwork(name = "UNI")]
    Uni,
    /// `MULTI`
    #[formwork(name = "MULTI")]
    Multi,
}

/// The listed values of some text within `AWS::Translate::Terminology`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Format {
    /// `CSV`
    #[formwork(name = "CSV")]
    Csv,
    /// `TMX`
    #[formwork(name = "TMX")]
    Tmx,
    /// `TSV`
    #[formwork(name = "TSV")]
    Tsv,
}

/// The listed values of some text within `AWS::Translate::Terminology`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MergeStrategy {
    /// `OVERWRITE`
    #[formwork(name = "OVERWRITE")]
    Overwrite,
}

/// An object within `AWS::Translate::Terminology`.
#[derive(Property)]
#[non_exhaustive]
pub struct TerminologyData {
    /// `Directionality`: `Directionality`. Variants: `Uni`, `Multi`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-translate-terminology-terminologydata.html#cfn-translate-terminology-terminologydata-directionality)
    #[formwork(name = "Directionality")]
    pub directionality: Prop<Directionality>,
    /// `File`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-translate-terminology-terminologydata.html#cfn-translate-terminology-terminologydata-file)
    #[formwork(name = "File", required)]
    pub file: Prop<String>,
    /// `Format`, required: `Format`. Variants: `Csv`, `Tmx`, `Tsv`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-translate-terminology-terminologydata.html#cfn-translate-terminology-terminologydata-format)
    #[formwork(name = "Format", required)]
    pub format: Prop<Format>,
}
