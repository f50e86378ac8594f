// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Omics::AnnotationStore` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource, Token};

/// `AWS::Omics::AnnotationStore`.
///
/// `Ref` gives its `Name`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-annotationstore.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Omics::AnnotationStore", reference = kinds::OtherId)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    id: kinds::OtherId = "Id",
    name: kinds::OtherId = Ref,
    status: String = "Status",
    status_message: String = "StatusMessage",
    store_arn: kinds::OtherArn = "StoreArn",
    store_size_bytes: f64 = "StoreSizeBytes",
    update_time: String = "UpdateTime",
))]
#[formwork(stands_for(
    AnyArn = "StoreArn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Name"), physical_name("Name"),
    create_only("Name", "Reference", "SseConfig", "StoreFormat", "StoreOptions", "Tags"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("omics:GetAnnotationStore"),
)]
#[non_exhaustive]
pub struct AnnotationStore {
    /// `Description`: text, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-annotationstore.html#cfn-omics-annotationstore-description)
    #[formwork(name = "Description", max_length = 500)]
    pub description: Prop<String>,
    /// `Name`, required: text, matching `^([a-z]){1}([a-z0-9_]){2,254}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-annotationstore.html#cfn-omics-annotationstore-name)
    #[formwork(name = "Name", required, pattern = "^([a-z]){1}([a-z0-9_]){2,254}")]
    pub name: Prop<String>,
    /// `Reference`: `ReferenceItem`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-annotationstore.html#cfn-omics-annotationstore-reference)
    #[formwork(name = "Reference")]
    pub reference: Prop<ReferenceItem>,
    /// `SseConfig`: `SseConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-annotationstore.html#cfn-omics-annotationstore-sseconfig)
    #[formwork(name = "SseConfig")]
    pub sse_config: Prop<SseConfig>,
    /// `StoreFormat`, required: `StoreFormat`. Variants: `Gff`, `Tsv`, `Vcf`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-annotationstore.html#cfn-omics-annotationstore-storeformat)
    #[formwork(name = "StoreFormat", required)]
    pub store_format: Prop<StoreFormat>,
    /// `StoreOptions`: `StoreOptions`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-annotationstore.html#cfn-omics-annotationstore-storeoptions)
    #[formwork(name = "StoreOptions")]
    pub store_options: Prop<StoreOptions>,
    /// `Tags`: a map, keys matching `.+`; each text, at most 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-annotationstore.html#cfn-omics-annotationstore-tags)
    #[formwork(name = "Tags", key_pattern = ".+", items(max_length = 256))]
    pub tags: Prop<Map<String>>,
}

/// The listed values of some text within `AWS::Omics::AnnotationStore`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AnnotationType {
    /// `GENERIC`
    #[formwork(name = "GENERIC")]
    Generic,
    /// `CHR_POS`
    #[formwork(name = "CHR_POS")]
    ChrPos,
    /// `CHR_POS_REF_ALT`
    #[formwork(name = "CHR_POS_REF_ALT")]
    ChrPosRefAlt,
    /// `CHR_START_END_ONE_BASE`
    #[formwork(name = "CHR_START_END_ONE_BASE")]
    ChrStartEndOneBase,
    /// `CHR_START_END_REF_ALT_ONE_BASE`
    #[formwork(name = "CHR_START_END_REF_ALT_ONE_BASE")]
    ChrStartEndRefAltOneBase,
    /// `CHR_START_END_ZERO_BASE`
    #[formwork(name = "CHR_START_END_ZERO_BASE")]
    ChrStartEndZeroBase,
    /// `CHR_START_END_REF_ALT_ZERO_BASE`
    #[formwork(name = "CHR_START_END_REF_ALT_ZERO_BASE")]
    ChrStartEndRefAltZeroBase,
}

/// The listed values of some text within `AWS::Omics::AnnotationStore` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum EncryptionType {
    /// `KMS`
    #[formwork(name = "KMS")]
    Kms,
}

/// An object within `AWS::Omics::AnnotationStore` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ReferenceItem {
    /// `ReferenceArn`, required: an ARN, 1 to 127 characters, matching `^arn:.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-omics-annotationstore-referenceitem.html#cfn-omics-annotationstore-referenceitem-referencearn)
    #[formwork(name = "ReferenceArn", required, min_length = 1, max_length = 127, pattern = "^arn:.+$")]
    pub reference_arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::Omics::AnnotationStore`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SchemaValueType {
    /// `LONG`
    #[formwork(name = "LONG")]
    Long,
    /// `INT`
    #[formwork(name = "INT")]
    Int,
    /// `STRING`
    #[formwork(name = "STRING")]
    String,
    /// `FLOAT`
    #[formwork(name = "FLOAT")]
    Float,
    /// `DOUBLE`
    #[formwork(name = "DOUBLE")]
    Double,
    /// `BOOLEAN`
    #[formwork(name = "BOOLEAN")]
    Boolean,
}

/// An object within `AWS::Omics::AnnotationStore` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SseConfig {
    /// `KeyArn`: an ARN, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-omics-annotationstore-sseconfig.html#cfn-omics-annotationstore-sseconfig-keyarn)
    #[formwork(
        name = "KeyArn", min_length = 20, max_length = 2048,
        pattern = "arn:([^:\n]*):([^:\n]*):([^:\n]*):([0-9]{12}):([^:\n]*)",
    )]
    pub key_arn: Prop<AnyArn>,
    /// `Type`, required: `EncryptionType`. Variants: `Kms`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-omics-annotationstore-sseconfig.html#cfn-omics-annotationstore-sseconfig-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<EncryptionType>,
}

/// The listed values of some text within `AWS::Omics::AnnotationStore`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StoreFormat {
    /// `GFF`
    #[formwork(name = "GFF")]
    Gff,
    /// `TSV`
    #[formwork(name = "TSV")]
    Tsv,
    /// `VCF`
    #[formwork(name = "VCF")]
    Vcf,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum StoreOptions {
    /// `TsvStoreOptions`: `TsvStoreOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-omics-annotationstore-storeoptions.html#cfn-omics-annotationstore-storeoptions-tsvstoreoptions)
    #[formwork(name = "TsvStoreOptions")]
    TsvStoreOptions(Token<TsvStoreOptions>),
}

/// An object within `AWS::Omics::AnnotationStore`.
#[derive(Property)]
#[non_exhaustive]
pub struct TsvStoreOptions {
    /// `AnnotationType`: `AnnotationType`. Variants: `Generic`, `ChrPos`, `ChrPosRefAlt`, `ChrStartEndOneBase`, `ChrStartEndRefAltOneBase`, `ChrStartEndZeroBase`, `ChrStartEndRefAltZeroBase`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-omics-annotationstore-tsvstoreoptions.html#cfn-omics-annotationstore-tsvstoreoptions-annotationtype)
    #[formwork(name = "AnnotationType")]
    pub annotation_type: Prop<AnnotationType>,
    /// `FormatToHeader`: a map, keys matching `.+`; each text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-omics-annotationstore-tsvstoreoptions.html#cfn-omics-annotationstore-tsvstoreoptions-formattoheader)
    #[formwork(name = "FormatToHeader", key_pattern = ".+", items(max_length = 1000))]
    pub format_to_header: Prop<Map<String>>,
    /// `Schema`: a list, 1 to 5000 items; each a map, exactly 1 item, keys matching `^[a-z0-9_]{1,255}$`; each `SchemaValueType`. Variants: `Long`, `Int`, `String`, `Float`, `Double`, `Boolean`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-omics-annotationstore-tsvstoreoptions.html#cfn-omics-annotationstore-tsvstoreoptions-schema)
    #[formwork(
        name = "Schema", min_items = 1, max_items = 5000,
        items(min_items = 1, max_items = 1, key_pattern = "^[a-z0-9_]{1,255}$"),
    )]
    pub schema: Prop<Vec<Map<SchemaValueType>>>,
}
