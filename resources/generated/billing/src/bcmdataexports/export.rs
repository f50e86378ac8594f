// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BCMDataExports::Export` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::BCMDataExports::Export`.
///
/// `Ref` gives its `ExportArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcmdataexports-export.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::BCMDataExports::Export", reference = kinds::OtherArn)]
#[formwork(attributes(
    export_arn: kinds::OtherArn = "ExportArn",
    export_export_arn: String = "Export.ExportArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ExportArn"), create_only("Export/Name", "Export/RefreshCadence"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("bcm-data-exports:GetExport", "bcm-data-exports:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Export {
    /// `Export`, required: `ExportProperty`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcmdataexports-export.html#cfn-bcmdataexports-export-export)
    #[formwork(name = "Export", required)]
    pub export: Prop<ExportProperty>,
    /// `Tags`: a list, at most 200 items; each `ResourceTag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bcmdataexports-export.html#cfn-bcmdataexports-export-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<ResourceTag>>,
}

/// The listed values of some text within `AWS::BCMDataExports::Export`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CompressionOption {
    /// `GZIP`
    #[formwork(name = "GZIP")]
    Gzip,
    /// `PARQUET`
    #[formwork(name = "PARQUET")]
    Parquet,
    /// `ZIP`
    #[formwork(name = "ZIP")]
    Zip,
}

/// An object within `AWS::BCMDataExports::Export`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataQuery {
    /// `QueryStatement`, required: text, 1 to 36000 characters, matching `^[\S\s]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcmdataexports-export-dataquery.html#cfn-bcmdataexports-export-dataquery-querystatement)
    #[formwork(
        name = "QueryStatement", required, min_length = 1, max_length = 36000,
        pattern = r"^[\S\s]*$",
    )]
    pub query_statement: Prop<String>,
    /// `TableConfigurations`: a map, keys matching `^[\S\s]*$`; each a map, keys matching `^[\S\s]*$`; each text, at most 16384 characters, matching `^[\S\s]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcmdataexports-export-dataquery.html#cfn-bcmdataexports-export-dataquery-tableconfigurations)
    #[formwork(
        name = "TableConfigurations", key_pattern = r"^[\S\s]*$",
        items(key_pattern = r"^[\S\s]*$", items(max_length = 16384, pattern = r"^[\S\s]*$")),
    )]
    pub table_configurations: Prop<Map<Map<String>>>,
}

/// An object within `AWS::BCMDataExports::Export`.
#[derive(Property)]
#[non_exhaustive]
pub struct DestinationConfigurations {
    /// `S3Destination`, required: `S3Destination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcmdataexports-export-destinationconfigurations.html#cfn-bcmdataexports-export-destinationconfigurations-s3destination)
    #[formwork(name = "S3Destination", required)]
    pub s3_destination: Prop<S3Destination>,
}

/// An object within `AWS::BCMDataExports::Export`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExportProperty {
    /// `DataQuery`, required: `DataQuery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcmdataexports-export-export.html#cfn-bcmdataexports-export-export-dataquery)
    #[formwork(name = "DataQuery", required)]
    pub data_query: Prop<DataQuery>,
    /// `Description`: text, at most 1024 characters, matching `^[\S\s]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcmdataexports-export-export.html#cfn-bcmdataexports-export-export-description)
    #[formwork(name = "Description", max_length = 1024, pattern = r"^[\S\s]*$")]
    pub description: Prop<String>,
    /// `DestinationConfigurations`, required: `DestinationConfigurations`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcmdataexports-export-export.html#cfn-bcmdataexports-export-export-destinationconfigurations)
    #[formwork(name = "DestinationConfigurations", required)]
    pub destination_configurations: Prop<DestinationConfigurations>,
    /// `Name`, required: text, 1 to 128 characters, matching `^[0-9A-Za-z\-_]+$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcmdataexports-export-export.html#cfn-bcmdataexports-export-export-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128, pattern = r"^[0-9A-Za-z\-_]+$")]
    pub name: Prop<String>,
    /// `RefreshCadence`, required: `RefreshCadence`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcmdataexports-export-export.html#cfn-bcmdataexports-export-export-refreshcadence)
    #[formwork(name = "RefreshCadence", required)]
    pub refresh_cadence: Prop<RefreshCadence>,
}

/// The listed values of some text within `AWS::BCMDataExports::Export`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FormatOption {
    /// `TEXT_OR_CSV`
    #[formwork(name = "TEXT_OR_CSV")]
    TextOrCsv,
    /// `PARQUET`
    #[formwork(name = "PARQUET")]
    Parquet,
}

/// The listed values of some text within `AWS::BCMDataExports::Export`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FrequencyOption {
    /// `SYNCHRONOUS`
    #[formwork(name = "SYNCHRONOUS")]
    Synchronous,
}

/// The listed values of some text within `AWS::BCMDataExports::Export`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OverwriteOption {
    /// `CREATE_NEW_REPORT`
    #[formwork(name = "CREATE_NEW_REPORT")]
    CreateNewReport,
    /// `OVERWRITE_REPORT`
    #[formwork(name = "OVERWRITE_REPORT")]
    OverwriteReport,
}

/// An object within `AWS::BCMDataExports::Export`.
#[derive(Property)]
#[non_exhaustive]
pub struct RefreshCadence {
    /// `Frequency`, required: `FrequencyOption`. Variants: `Synchronous`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcmdataexports-export-refreshcadence.html#cfn-bcmdataexports-export-refreshcadence-frequency)
    #[formwork(name = "Frequency", required)]
    pub frequency: Prop<FrequencyOption>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct ResourceTag {
    /// `Key`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcmdataexports-export-resourcetag.html#cfn-bcmdataexports-export-resourcetag-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcmdataexports-export-resourcetag.html#cfn-bcmdataexports-export-resourcetag-value)
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}

/// An object within `AWS::BCMDataExports::Export`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Destination {
    /// `S3Bucket`, required: `BucketName`, at most 1024 characters, matching `^[\S\s]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcmdataexports-export-s3destination.html#cfn-bcmdataexports-export-s3destination-s3bucket)
    #[formwork(name = "S3Bucket", required, max_length = 1024, pattern = r"^[\S\s]*$")]
    pub s3_bucket: Prop<accepts::BucketName>,
    /// `S3BucketOwner`: text, exactly 12 characters, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcmdataexports-export-s3destination.html#cfn-bcmdataexports-export-s3destination-s3bucketowner)
    #[formwork(name = "S3BucketOwner", min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub s3_bucket_owner: Prop<String>,
    /// `S3OutputConfigurations`, required: `S3OutputConfigurations`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcmdataexports-export-s3destination.html#cfn-bcmdataexports-export-s3destination-s3outputconfigurations)
    #[formwork(name = "S3OutputConfigurations", required)]
    pub s3_output_configurations: Prop<S3OutputConfigurations>,
    /// `S3Prefix`, required: text, at most 1024 characters, matching `^[\S\s]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcmdataexports-export-s3destination.html#cfn-bcmdataexports-export-s3destination-s3prefix)
    #[formwork(name = "S3Prefix", required, max_length = 1024, pattern = r"^[\S\s]*$")]
    pub s3_prefix: Prop<String>,
    /// `S3Region`, required: text, at most 1024 characters, matching `^[\S\s]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcmdataexports-export-s3destination.html#cfn-bcmdataexports-export-s3destination-s3region)
    #[formwork(name = "S3Region", required, max_length = 1024, pattern = r"^[\S\s]*$")]
    pub s3_region: Prop<String>,
}

/// An object within `AWS::BCMDataExports::Export`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3OutputConfigurations {
    /// `Compression`, required: `CompressionOption`. Variants: `Gzip`, `Parquet`, `Zip`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcmdataexports-export-s3outputconfigurations.html#cfn-bcmdataexports-export-s3outputconfigurations-compression)
    #[formwork(name = "Compression", required)]
    pub compression: Prop<CompressionOption>,
    /// `Format`, required: `FormatOption`. Variants: `TextOrCsv`, `Parquet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcmdataexports-export-s3outputconfigurations.html#cfn-bcmdataexports-export-s3outputconfigurations-format)
    #[formwork(name = "Format", required)]
    pub format: Prop<FormatOption>,
    /// `OutputType`, required: `S3OutputType`. Variants: `Custom`, `Athena`, `Redshift`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcmdataexports-export-s3outputconfigurations.html#cfn-bcmdataexports-export-s3outputconfigurations-outputtype)
    #[formwork(name = "OutputType", required)]
    pub output_type: Prop<S3OutputType>,
    /// `Overwrite`, required: `OverwriteOption`. Variants: `CreateNewReport`, `OverwriteReport`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bcmdataexports-export-s3outputconfigurations.html#cfn-bcmdataexports-export-s3outputconfigurations-overwrite)
    #[formwork(name = "Overwrite", required)]
    pub overwrite: Prop<OverwriteOption>,
}

/// The listed values of some text within `AWS::BCMDataExports::Export`.
#[derive(Enum)]
#[non_exhaustive]
pub enum S3OutputType {
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
    /// `ATHENA`
    #[formwork(name = "ATHENA")]
    Athena,
    /// `REDSHIFT`
    #[formwork(name = "REDSHIFT")]
    Redshift,
}
