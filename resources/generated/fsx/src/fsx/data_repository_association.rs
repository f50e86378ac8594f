// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::FSx::DataRepositoryAssociation` and its property types.

use crate::kinds;
use formwork::{Enum, Prop, Property, Resource};

pub use super::backup::Tag;
pub use super::backup::TagBuilder;

/// `AWS::FSx::DataRepositoryAssociation`.
///
/// `Ref` gives its `AssociationId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-datarepositoryassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::FSx::DataRepositoryAssociation", reference = kinds::OtherId)]
#[formwork(attributes(
    association_id: kinds::OtherId = "AssociationId",
    resource_arn: String = "ResourceARN",
))]
#[formwork(
    tags = "Tags", identifier("AssociationId"),
    create_only(
        "BatchImportMetaDataOnCreate", "DataRepositoryPath", "FileSystemId", "FileSystemPath",
    ),
    read_permissions("fsx:DescribeDataRepositoryAssociations"),
)]
#[non_exhaustive]
pub struct DataRepositoryAssociation {
    /// `BatchImportMetaDataOnCreate`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-datarepositoryassociation.html#cfn-fsx-datarepositoryassociation-batchimportmetadataoncreate)
    #[formwork(name = "BatchImportMetaDataOnCreate")]
    pub batch_import_meta_data_on_create: Prop<bool>,
    /// `DataRepositoryPath`, required: text, 3 to 4357 characters, matching `^[^\u0000\u0085\u2028\u2029\r\n]{3,4357}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-datarepositoryassociation.html#cfn-fsx-datarepositoryassociation-datarepositorypath)
    #[formwork(
        name = "DataRepositoryPath", required, min_length = 3, max_length = 4357,
        pattern = r"^[^\u0000\u0085\u2028\u2029\r\n]{3,4357}$",
    )]
    pub data_repository_path: Prop<String>,
    /// `FileSystemId`, required: text, 11 to 21 characters, matching `^(fs-[0-9a-f]{8,})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-datarepositoryassociation.html#cfn-fsx-datarepositoryassociation-filesystemid)
    #[formwork(
        name = "FileSystemId", required, min_length = 11, max_length = 21,
        pattern = "^(fs-[0-9a-f]{8,})$",
    )]
    pub file_system_id: Prop<String>,
    /// `FileSystemPath`, required: text, 1 to 4096 characters, matching `^[^\u0000\u0085\u2028\u2029\r\n]{1,4096}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-datarepositoryassociation.html#cfn-fsx-datarepositoryassociation-filesystempath)
    #[formwork(
        name = "FileSystemPath", required, min_length = 1, max_length = 4096,
        pattern = r"^[^\u0000\u0085\u2028\u2029\r\n]{1,4096}$",
    )]
    pub file_system_path: Prop<String>,
    /// `ImportedFileChunkSize`: an integer, 1 to 512000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-datarepositoryassociation.html#cfn-fsx-datarepositoryassociation-importedfilechunksize)
    #[formwork(name = "ImportedFileChunkSize", min = 1, max = 512000)]
    pub imported_file_chunk_size: Prop<i64>,
    /// `S3`: `S3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-datarepositoryassociation.html#cfn-fsx-datarepositoryassociation-s3)
    #[formwork(name = "S3")]
    pub s3: Prop<S3>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-datarepositoryassociation.html#cfn-fsx-datarepositoryassociation-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::FSx::DataRepositoryAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoExportPolicy {
    /// `Events`, required: a list without repeats, at most 3 items; each `EventType`. Variants: `New`, `Changed`, `Deleted`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-datarepositoryassociation-autoexportpolicy.html#cfn-fsx-datarepositoryassociation-autoexportpolicy-events)
    #[formwork(name = "Events", required, max_items = 3, unique_items)]
    pub events: Prop<Vec<EventType>>,
}

/// An object within `AWS::FSx::DataRepositoryAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoImportPolicy {
    /// `Events`, required: a list without repeats, at most 3 items; each `EventType`. Variants: `New`, `Changed`, `Deleted`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-datarepositoryassociation-autoimportpolicy.html#cfn-fsx-datarepositoryassociation-autoimportpolicy-events)
    #[formwork(name = "Events", required, max_items = 3, unique_items)]
    pub events: Prop<Vec<EventType>>,
}

/// The listed values of some text within `AWS::FSx::DataRepositoryAssociation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EventType {
    /// `NEW`
    #[formwork(name = "NEW")]
    New,
    /// `CHANGED`
    #[formwork(name = "CHANGED")]
    Changed,
    /// `DELETED`
    #[formwork(name = "DELETED")]
    Deleted,
}

/// An object within `AWS::FSx::DataRepositoryAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3 {
    /// `AutoExportPolicy`: `AutoExportPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-datarepositoryassociation-s3.html#cfn-fsx-datarepositoryassociation-s3-autoexportpolicy)
    #[formwork(name = "AutoExportPolicy")]
    pub auto_export_policy: Prop<AutoExportPolicy>,
    /// `AutoImportPolicy`: `AutoImportPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-datarepositoryassociation-s3.html#cfn-fsx-datarepositoryassociation-s3-autoimportpolicy)
    #[formwork(name = "AutoImportPolicy")]
    pub auto_import_policy: Prop<AutoImportPolicy>,
}
