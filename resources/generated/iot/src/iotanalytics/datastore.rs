// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTAnalytics::Datastore` and its property types.

use crate::{accepts, kinds};
use formwork::{Json, Prop, Property, Resource};

pub use super::channel::RetentionPeriod;
pub use super::channel::Tag;
pub use super::channel::TagBuilder;

/// `AWS::IoTAnalytics::Datastore`.
///
/// `Ref` gives its `DatastoreName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotanalytics-datastore.html>
#[deprecated = "AWS has shut this service down (2025-12-15)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTAnalytics::Datastore", reference = kinds::OtherId)]
#[formwork(attributes(
    datastore_name: kinds::OtherId = Ref,
    id: String = "Id",
))]
#[formwork(
    stateful, tags = "Tags", identifier("DatastoreName"), physical_name("DatastoreName"),
    create_only("DatastoreName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("iotanalytics:DescribeDatastore", "iotanalytics:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Datastore {
    /// `DatastoreName`: text, 1 to 128 characters, matching `[a-zA-Z0-9_]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotanalytics-datastore.html#cfn-iotanalytics-datastore-datastorename)
    #[formwork(name = "DatastoreName", min_length = 1, max_length = 128, pattern = "[a-zA-Z0-9_]+")]
    pub datastore_name: Prop<String>,
    /// `DatastorePartitions`: `DatastorePartitions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotanalytics-datastore.html#cfn-iotanalytics-datastore-datastorepartitions)
    #[formwork(name = "DatastorePartitions")]
    pub datastore_partitions: Prop<DatastorePartitions>,
    /// `DatastoreStorage`: `DatastoreStorage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotanalytics-datastore.html#cfn-iotanalytics-datastore-datastorestorage)
    #[formwork(name = "DatastoreStorage")]
    pub datastore_storage: Prop<DatastoreStorage>,
    /// `FileFormatConfiguration`: `FileFormatConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotanalytics-datastore.html#cfn-iotanalytics-datastore-fileformatconfiguration)
    #[formwork(name = "FileFormatConfiguration")]
    pub file_format_configuration: Prop<FileFormatConfiguration>,
    /// `RetentionPeriod`: `RetentionPeriod`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotanalytics-datastore.html#cfn-iotanalytics-datastore-retentionperiod)
    #[formwork(name = "RetentionPeriod")]
    pub retention_period: Prop<RetentionPeriod>,
    /// `Tags`: a list, 1 to 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotanalytics-datastore.html#cfn-iotanalytics-datastore-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::IoTAnalytics::Datastore`.
#[derive(Property)]
#[non_exhaustive]
pub struct Column {
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-datastore-column.html#cfn-iotanalytics-datastore-column-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Type`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-datastore-column.html#cfn-iotanalytics-datastore-column-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
}

/// An object within `AWS::IoTAnalytics::Datastore`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomerManagedS3 {
    /// `Bucket`, required: text, 3 to 255 characters, matching `[a-zA-Z0-9.\-_]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-datastore-customermanageds3.html#cfn-iotanalytics-datastore-customermanageds3-bucket)
    #[formwork(name = "Bucket", required, min_length = 3, max_length = 255, pattern = r"[a-zA-Z0-9.\-_]*")]
    pub bucket: Prop<String>,
    /// `KeyPrefix`: text, 1 to 255 characters, matching `[a-zA-Z0-9!_.*'()/{}:-]*/`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-datastore-customermanageds3.html#cfn-iotanalytics-datastore-customermanageds3-keyprefix)
    #[formwork(name = "KeyPrefix", min_length = 1, max_length = 255, pattern = "[a-zA-Z0-9!_.*'()/{}:-]*/")]
    pub key_prefix: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-datastore-customermanageds3.html#cfn-iotanalytics-datastore-customermanageds3-rolearn)
    #[formwork(name = "RoleArn", required, min_length = 20, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::IoTAnalytics::Datastore`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomerManagedS3Storage {
    /// `Bucket`, required: text, 3 to 255 characters, matching `[a-zA-Z0-9.\-_]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-datastore-customermanageds3storage.html#cfn-iotanalytics-datastore-customermanageds3storage-bucket)
    #[formwork(name = "Bucket", required, min_length = 3, max_length = 255, pattern = r"[a-zA-Z0-9.\-_]*")]
    pub bucket: Prop<String>,
    /// `KeyPrefix`: text, 1 to 255 characters, matching `[a-zA-Z0-9!_.*'()/{}:-]*/`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-datastore-customermanageds3storage.html#cfn-iotanalytics-datastore-customermanageds3storage-keyprefix)
    #[formwork(name = "KeyPrefix", min_length = 1, max_length = 255, pattern = "[a-zA-Z0-9!_.*'()/{}:-]*/")]
    pub key_prefix: Prop<String>,
}

/// An object within `AWS::IoTAnalytics::Datastore`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatastorePartition {
    /// `Partition`: `Partition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-datastore-datastorepartition.html#cfn-iotanalytics-datastore-datastorepartition-partition)
    #[formwork(name = "Partition")]
    pub partition: Prop<Partition>,
    /// `TimestampPartition`: `TimestampPartition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-datastore-datastorepartition.html#cfn-iotanalytics-datastore-datastorepartition-timestamppartition)
    #[formwork(name = "TimestampPartition")]
    pub timestamp_partition: Prop<TimestampPartition>,
}

/// An object within `AWS::IoTAnalytics::Datastore`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatastorePartitions {
    /// `Partitions`: a list, at most 25 items; each `DatastorePartition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-datastore-datastorepartitions.html#cfn-iotanalytics-datastore-datastorepartitions-partitions)
    #[formwork(name = "Partitions", max_items = 25)]
    pub partitions: Prop<Vec<DatastorePartition>>,
}

/// An object within `AWS::IoTAnalytics::Datastore`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatastoreStorage {
    /// `CustomerManagedS3`: `CustomerManagedS3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-datastore-datastorestorage.html#cfn-iotanalytics-datastore-datastorestorage-customermanageds3)
    #[formwork(name = "CustomerManagedS3")]
    pub customer_managed_s3: Prop<CustomerManagedS3>,
    /// `IotSiteWiseMultiLayerStorage`: `IotSiteWiseMultiLayerStorage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-datastore-datastorestorage.html#cfn-iotanalytics-datastore-datastorestorage-iotsitewisemultilayerstorage)
    #[formwork(name = "IotSiteWiseMultiLayerStorage")]
    pub iot_site_wise_multi_layer_storage: Prop<IotSiteWiseMultiLayerStorage>,
    /// `ServiceManagedS3`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-datastore-datastorestorage.html#cfn-iotanalytics-datastore-datastorestorage-servicemanageds3)
    #[formwork(name = "ServiceManagedS3")]
    pub service_managed_s3: Prop<Json>,
}

/// An object within `AWS::IoTAnalytics::Datastore`.
#[derive(Property)]
#[non_exhaustive]
pub struct FileFormatConfiguration {
    /// `JsonConfiguration`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-datastore-fileformatconfiguration.html#cfn-iotanalytics-datastore-fileformatconfiguration-jsonconfiguration)
    #[formwork(name = "JsonConfiguration")]
    pub json_configuration: Prop<Json>,
    /// `ParquetConfiguration`: `ParquetConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-datastore-fileformatconfiguration.html#cfn-iotanalytics-datastore-fileformatconfiguration-parquetconfiguration)
    #[formwork(name = "ParquetConfiguration")]
    pub parquet_configuration: Prop<ParquetConfiguration>,
}

/// An object within `AWS::IoTAnalytics::Datastore`.
#[derive(Property)]
#[non_exhaustive]
pub struct IotSiteWiseMultiLayerStorage {
    /// `CustomerManagedS3Storage`: `CustomerManagedS3Storage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-datastore-iotsitewisemultilayerstorage.html#cfn-iotanalytics-datastore-iotsitewisemultilayerstorage-customermanageds3storage)
    #[formwork(name = "CustomerManagedS3Storage")]
    pub customer_managed_s3_storage: Prop<CustomerManagedS3Storage>,
}

/// An object within `AWS::IoTAnalytics::Datastore`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParquetConfiguration {
    /// `SchemaDefinition`: `SchemaDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-datastore-parquetconfiguration.html#cfn-iotanalytics-datastore-parquetconfiguration-schemadefinition)
    #[formwork(name = "SchemaDefinition")]
    pub schema_definition: Prop<SchemaDefinition>,
}

/// An object within `AWS::IoTAnalytics::Datastore`.
#[derive(Property)]
#[non_exhaustive]
pub struct Partition {
    /// `AttributeName`, required: text, matching `[a-zA-Z0-9_]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-datastore-partition.html#cfn-iotanalytics-datastore-partition-attributename)
    #[formwork(name = "AttributeName", required, pattern = "[a-zA-Z0-9_]+")]
    pub attribute_name: Prop<String>,
}

/// An object within `AWS::IoTAnalytics::Datastore`.
#[derive(Property)]
#[non_exhaustive]
pub struct SchemaDefinition {
    /// `Columns`: a list, 1 to 100 items; each `Column`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-datastore-schemadefinition.html#cfn-iotanalytics-datastore-schemadefinition-columns)
    #[formwork(name = "Columns", min_items = 1, max_items = 100)]
    pub columns: Prop<Vec<Column>>,
}

/// An object within `AWS::IoTAnalytics::Datastore`.
#[derive(Property)]
#[non_exhaustive]
pub struct TimestampPartition {
    /// `AttributeName`, required: text, matching `[a-zA-Z0-9_]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-datastore-timestamppartition.html#cfn-iotanalytics-datastore-timestamppartition-attributename)
    #[formwork(name = "AttributeName", required, pattern = "[a-zA-Z0-9_]+")]
    pub attribute_name: Prop<String>,
    /// `TimestampFormat`: text, matching `[a-zA-Z0-9\s\[\]_,.'/:-]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-datastore-timestamppartition.html#cfn-iotanalytics-datastore-timestamppartition-timestampformat)
    #[formwork(name = "TimestampFormat", pattern = r"[a-zA-Z0-9\s\[\]_,.'/:-]*")]
    pub timestamp_format: Prop<String>,
}
