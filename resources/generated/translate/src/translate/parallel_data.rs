// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Translate::ParallelData` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Translate::ParallelData`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-translate-paralleldata.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Translate::ParallelData", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    failed_record_count: i64 = "FailedRecordCount",
    imported_data_size: i64 = "ImportedDataSize",
    imported_record_count: i64 = "ImportedRecordCount",
    last_updated_at: String = "LastUpdatedAt",
    skipped_record_count: i64 = "SkippedRecordCount",
    source_language_code: String = "SourceLanguageCode",
    status: String = "Status",
    target_language_codes: Vec<String> = "TargetLanguageCodes",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("Name"),
    create_only("Description", "EncryptionKey", "Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "translate:GetParallelData", "translate:ListTagsForResource", "kms:DescribeKey", "kms:Decrypt",
    ),
)]
#[non_exhaustive]
pub struct ParallelData {
    /// `Description`: text, at most 256 characters, matching `^[\P{M}\p{M}]{0,256}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-translate-paralleldata.html#cfn-translate-paralleldata-description)
    #[formwork(name = "Description", max_length = 256, pattern = r"^[\P{M}\p{M}]{0,256}$")]
    pub description: Prop<String>,
    /// `EncryptionKey`: `EncryptionKey`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-translate-paralleldata.html#cfn-translate-paralleldata-encryptionkey)
    #[formwork(name = "EncryptionKey")]
    pub encryption_key: Prop<EncryptionKey>,
    /// `Name`, required: text, 1 to 256 characters, matching `^([A-Za-z0-9-]_?)+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-translate-paralleldata.html#cfn-translate-paralleldata-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256, pattern = "^([A-Za-z0-9-]_?)+$")]
    pub name: Prop<String>,
    /// `ParallelDataConfig`, required: `ParallelDataConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-translate-paralleldata.html#cfn-translate-paralleldata-paralleldataconfig)
    #[formwork(name = "ParallelDataConfig", required)]
    pub parallel_data_config: Prop<ParallelDataConfig>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-translate-paralleldata.html#cfn-translate-paralleldata-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Translate::ParallelData` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionKey {
    /// `Id`, required: text, 1 to 400 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-translate-paralleldata-encryptionkey.html#cfn-translate-paralleldata-encryptionkey-id)
    #[formwork(
        name = "Id", required, min_length = 1, max_length = 400,
        pattern = r"^(arn:(?:aws((-us-gov)|(-iso)|(-iso-b)|(-cn))?|aws[a-z\-]*):kms:)?([a-z]{2}-[a-z]+(-[a-z]+)?-\d:)?(\d{12}:)?(((key/)?[a-zA-Z0-9-_]+)|(alias/[a-zA-Z0-9:/_-]+))$",
    )]
    pub id: Prop<String>,
    /// `Type`, required: `EncryptionKeyType`. Variants: `Kms`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-translate-paralleldata-encryptionkey.html#cfn-translate-paralleldata-encryptionkey-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<EncryptionKeyType>,
}

/// The listed values of some text within `AWS::Translate::ParallelData` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum EncryptionKeyType {
    /// `KMS`
    #[formwork(name = "KMS")]
    Kms,
}

/// The listed values of some text within `AWS::Translate::ParallelData`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Format {
    /// `TSV`
    #[formwork(name = "TSV")]
    Tsv,
    /// `CSV`
    #[formwork(name = "CSV")]
    Csv,
    /// `TMX`
    #[formwork(name = "TMX")]
    Tmx,
}

/// An object within `AWS::Translate::ParallelData`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParallelDataConfig {
    /// `Format`, required: `Format`. Variants: `Tsv`, `Csv`, `Tmx`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-translate-paralleldata-paralleldataconfig.html#cfn-translate-paralleldata-paralleldataconfig-format)
    #[formwork(name = "Format", required)]
    pub format: Prop<Format>,
    /// `S3Uri`, required: text, at most 1024 characters, matching `^s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-translate-paralleldata-paralleldataconfig.html#cfn-translate-paralleldata-paralleldataconfig-s3uri)
    #[formwork(
        name = "S3Uri", required, max_length = 1024,
        pattern = r"^s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?$",
    )]
    pub s3_uri: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-translate-paralleldata-tagsitems.html#cfn-translate-paralleldata-tagsitems-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-translate-paralleldata-tagsitems.html#cfn-translate-paralleldata-tagsitems-value)
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
