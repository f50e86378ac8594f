// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataBrew::Job` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::dataset::S3Location;
pub use super::dataset::S3LocationBuilder;
pub use super::dataset::Tag;
pub use super::dataset::TagBuilder;

/// `AWS::DataBrew::Job`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-job.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataBrew::Job", reference = kinds::OtherId)]
#[formwork(attributes(
    name: kinds::OtherId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name", "Type"),
    absent_from(
        "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-2", "il-central-1",
        "me-central-1", "mx-central-1", "us-gov-east-1",
    ),
    read_permissions("databrew:DescribeJob", "iam:ListRoles"),
)]
#[non_exhaustive]
pub struct Job {
    /// `DataCatalogOutputs`: a list, at least 1 item; each `DataCatalogOutput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-job.html#cfn-databrew-job-datacatalogoutputs)
    #[formwork(name = "DataCatalogOutputs", min_items = 1)]
    pub data_catalog_outputs: Prop<Vec<DataCatalogOutput>>,
    /// `DatabaseOutputs`: a list, at least 1 item; each `DatabaseOutput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-job.html#cfn-databrew-job-databaseoutputs)
    #[formwork(name = "DatabaseOutputs", min_items = 1)]
    pub database_outputs: Prop<Vec<DatabaseOutput>>,
    /// `DatasetName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-job.html#cfn-databrew-job-datasetname)
    #[formwork(name = "DatasetName", min_length = 1, max_length = 255)]
    pub dataset_name: Prop<String>,
    /// `EncryptionKeyArn`: `KeyArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-job.html#cfn-databrew-job-encryptionkeyarn)
    #[formwork(name = "EncryptionKeyArn", min_length = 20, max_length = 2048)]
    pub encryption_key_arn: Prop<accepts::KeyArn>,
    /// `EncryptionMode`: `EncryptionMode`. Variants: `SseKms`, `SseS3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-job.html#cfn-databrew-job-encryptionmode)
    #[formwork(name = "EncryptionMode")]
    pub encryption_mode: Prop<EncryptionMode>,
    /// `JobSample`: `JobSample`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-job.html#cfn-databrew-job-jobsample)
    #[formwork(name = "JobSample")]
    pub job_sample: Prop<JobSample>,
    /// `LogSubscription`: `LogSubscription`. Variants: `Enable`, `Disable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-job.html#cfn-databrew-job-logsubscription)
    #[formwork(name = "LogSubscription")]
    pub log_subscription: Prop<LogSubscription>,
    /// `MaxCapacity`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-job.html#cfn-databrew-job-maxcapacity)
    #[formwork(name = "MaxCapacity")]
    pub max_capacity: Prop<i64>,
    /// `MaxRetries`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-job.html#cfn-databrew-job-maxretries)
    #[formwork(name = "MaxRetries", min = 0)]
    pub max_retries: Prop<i64>,
    /// `Name`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-job.html#cfn-databrew-job-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `OutputLocation`: `OutputLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-job.html#cfn-databrew-job-outputlocation)
    #[formwork(name = "OutputLocation")]
    pub output_location: Prop<OutputLocation>,
    /// `Outputs`: a list, at least 1 item; each `Output`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-job.html#cfn-databrew-job-outputs)
    #[formwork(name = "Outputs", min_items = 1)]
    pub outputs: Prop<Vec<Output>>,
    /// `ProfileConfiguration`: `ProfileConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-job.html#cfn-databrew-job-profileconfiguration)
    #[formwork(name = "ProfileConfiguration")]
    pub profile_configuration: Prop<ProfileConfiguration>,
    /// `ProjectName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-job.html#cfn-databrew-job-projectname)
    #[formwork(name = "ProjectName", min_length = 1, max_length = 255)]
    pub project_name: Prop<String>,
    /// `Recipe`: `Recipe`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-job.html#cfn-databrew-job-recipe)
    #[formwork(name = "Recipe")]
    pub recipe: Prop<Recipe>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-job.html#cfn-databrew-job-rolearn)
    #[formwork(name = "RoleArn", required, min_length = 20, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-job.html#cfn-databrew-job-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `Timeout`: an integer, at least 0, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-job.html#cfn-databrew-job-timeout)
    #[formwork(name = "Timeout", min = 0)]
    pub timeout: Prop<i64>,
    /// `Type`, required: `JobType`. Variants: `Profile`, `Recipe`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-job.html#cfn-databrew-job-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<JobType>,
    /// `ValidationConfigurations`: a list, at least 1 item; each `ValidationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-job.html#cfn-databrew-job-validationconfigurations)
    #[formwork(name = "ValidationConfigurations", min_items = 1)]
    pub validation_configurations: Prop<Vec<ValidationConfiguration>>,
}

/// An object within `AWS::DataBrew::Job`.
#[derive(Property)]
#[non_exhaustive]
pub struct AllowedStatistics {
    /// `Statistics`, required: a list, at least 1 item; each text, 1 to 128 characters, matching `^[A-Z\_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-allowedstatistics.html#cfn-databrew-job-allowedstatistics-statistics)
    #[formwork(
        name = "Statistics", required, min_items = 1,
        items(min_length = 1, max_length = 128, pattern = r"^[A-Z\_]+$"),
    )]
    pub statistics: Prop<Vec<String>>,
}

/// An object within `AWS::DataBrew::Job` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ColumnSelector {
    /// `Name`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-columnselector.html#cfn-databrew-job-columnselector-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `Regex`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-columnselector.html#cfn-databrew-job-columnselector-regex)
    #[formwork(name = "Regex", min_length = 1, max_length = 255)]
    pub regex: Prop<String>,
}

/// An object within `AWS::DataBrew::Job`.
#[derive(Property)]
#[non_exhaustive]
pub struct ColumnStatisticsConfiguration {
    /// `Selectors`: a list, at least 1 item; each `ColumnSelector`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-columnstatisticsconfiguration.html#cfn-databrew-job-columnstatisticsconfiguration-selectors)
    #[formwork(name = "Selectors", min_items = 1)]
    pub selectors: Prop<Vec<ColumnSelector>>,
    /// `Statistics`, required: `StatisticsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-columnstatisticsconfiguration.html#cfn-databrew-job-columnstatisticsconfiguration-statistics)
    #[formwork(name = "Statistics", required)]
    pub statistics: Prop<StatisticsConfiguration>,
}

/// The listed values of some text within `AWS::DataBrew::Job`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CompressionFormat {
    /// `GZIP`
    #[formwork(name = "GZIP")]
    Gzip,
    /// `LZ4`
    #[formwork(name = "LZ4")]
    Lz4,
    /// `SNAPPY`
    #[formwork(name = "SNAPPY")]
    Snappy,
    /// `BZIP2`
    #[formwork(name = "BZIP2")]
    Bzip2,
    /// `DEFLATE`
    #[formwork(name = "DEFLATE")]
    Deflate,
    /// `LZO`
    #[formwork(name = "LZO")]
    Lzo,
    /// `BROTLI`
    #[formwork(name = "BROTLI")]
    Brotli,
    /// `ZSTD`
    #[formwork(name = "ZSTD")]
    Zstd,
    /// `ZLIB`
    #[formwork(name = "ZLIB")]
    Zlib,
}

/// An object within `AWS::DataBrew::Job`.
#[derive(Property)]
#[non_exhaustive]
pub struct CsvOutputOptions {
    /// `Delimiter`: text, exactly 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-csvoutputoptions.html#cfn-databrew-job-csvoutputoptions-delimiter)
    #[formwork(name = "Delimiter", min_length = 1, max_length = 1)]
    pub delimiter: Prop<String>,
}

/// An object within `AWS::DataBrew::Job`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataCatalogOutput {
    /// `CatalogId`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-datacatalogoutput.html#cfn-databrew-job-datacatalogoutput-catalogid)
    #[formwork(name = "CatalogId", min_length = 1, max_length = 255)]
    pub catalog_id: Prop<String>,
    /// `DatabaseName`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-datacatalogoutput.html#cfn-databrew-job-datacatalogoutput-databasename)
    #[formwork(name = "DatabaseName", required, min_length = 1, max_length = 255)]
    pub database_name: Prop<String>,
    /// `DatabaseOptions`: `DatabaseTableOutputOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-datacatalogoutput.html#cfn-databrew-job-datacatalogoutput-databaseoptions)
    #[formwork(name = "DatabaseOptions")]
    pub database_options: Prop<DatabaseTableOutputOptions>,
    /// `Overwrite`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-datacatalogoutput.html#cfn-databrew-job-datacatalogoutput-overwrite)
    #[formwork(name = "Overwrite")]
    pub overwrite: Prop<bool>,
    /// `S3Options`: `S3TableOutputOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-datacatalogoutput.html#cfn-databrew-job-datacatalogoutput-s3options)
    #[formwork(name = "S3Options")]
    pub s3_options: Prop<S3TableOutputOptions>,
    /// `TableName`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-datacatalogoutput.html#cfn-databrew-job-datacatalogoutput-tablename)
    #[formwork(name = "TableName", required, min_length = 1, max_length = 255)]
    pub table_name: Prop<String>,
}

/// An object within `AWS::DataBrew::Job`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatabaseOutput {
    /// `DatabaseOptions`, required: `DatabaseTableOutputOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-databaseoutput.html#cfn-databrew-job-databaseoutput-databaseoptions)
    #[formwork(name = "DatabaseOptions", required)]
    pub database_options: Prop<DatabaseTableOutputOptions>,
    /// `DatabaseOutputMode`: `DatabaseOutputMode`. Variants: `NewTable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-databaseoutput.html#cfn-databrew-job-databaseoutput-databaseoutputmode)
    #[formwork(name = "DatabaseOutputMode")]
    pub database_output_mode: Prop<DatabaseOutputMode>,
    /// `GlueConnectionName`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-databaseoutput.html#cfn-databrew-job-databaseoutput-glueconnectionname)
    #[formwork(name = "GlueConnectionName", required, min_length = 1, max_length = 255)]
    pub glue_connection_name: Prop<String>,
}

/// The listed values of some text within `AWS::DataBrew::Job`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DatabaseOutputMode {
    /// `NEW_TABLE`
    #[formwork(name = "NEW_TABLE")]
    NewTable,
}

/// An object within `AWS::DataBrew::Job`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatabaseTableOutputOptions {
    /// `TableName`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-databasetableoutputoptions.html#cfn-databrew-job-databasetableoutputoptions-tablename)
    #[formwork(name = "TableName", required, min_length = 1, max_length = 255)]
    pub table_name: Prop<String>,
    /// `TempDirectory`: `S3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-databasetableoutputoptions.html#cfn-databrew-job-databasetableoutputoptions-tempdirectory)
    #[formwork(name = "TempDirectory")]
    pub temp_directory: Prop<S3Location>,
}

/// The listed values of some text within `AWS::DataBrew::Job`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EncryptionMode {
    /// `SSE-KMS`
    #[formwork(name = "SSE-KMS")]
    SseKms,
    /// `SSE-S3`
    #[formwork(name = "SSE-S3")]
    SseS3,
}

/// An object within `AWS::DataBrew::Job`.
#[derive(Property)]
#[non_exhaustive]
pub struct EntityDetectorConfiguration {
    /// `AllowedStatistics`: `AllowedStatistics`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-entitydetectorconfiguration.html#cfn-databrew-job-entitydetectorconfiguration-allowedstatistics)
    #[formwork(name = "AllowedStatistics")]
    pub allowed_statistics: Prop<AllowedStatistics>,
    /// `EntityTypes`, required: a list, at least 1 item; each text, 1 to 128 characters, matching `^[A-Z_][A-Z\\d_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-entitydetectorconfiguration.html#cfn-databrew-job-entitydetectorconfiguration-entitytypes)
    #[formwork(
        name = "EntityTypes", required, min_items = 1,
        items(min_length = 1, max_length = 128, pattern = r"^[A-Z_][A-Z\\d_]*$"),
    )]
    pub entity_types: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::DataBrew::Job`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Format {
    /// `CSV`
    #[formwork(name = "CSV")]
    Csv,
    /// `JSON`
    #[formwork(name = "JSON")]
    Json,
    /// `PARQUET`
    #[formwork(name = "PARQUET")]
    Parquet,
    /// `GLUEPARQUET`
    #[formwork(name = "GLUEPARQUET")]
    Glueparquet,
    /// `AVRO`
    #[formwork(name = "AVRO")]
    Avro,
    /// `ORC`
    #[formwork(name = "ORC")]
    Orc,
    /// `XML`
    #[formwork(name = "XML")]
    Xml,
    /// `TABLEAUHYPER`
    #[formwork(name = "TABLEAUHYPER")]
    Tableauhyper,
}

/// An object within `AWS::DataBrew::Job`.
#[derive(Property)]
#[non_exhaustive]
pub struct JobSample {
    /// `Mode`: `SampleMode`. Variants: `FullDataset`, `CustomRows`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-jobsample.html#cfn-databrew-job-jobsample-mode)
    #[formwork(name = "Mode")]
    pub mode: Prop<SampleMode>,
    /// `Size`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-jobsample.html#cfn-databrew-job-jobsample-size)
    #[formwork(name = "Size")]
    pub size: Prop<i64>,
}

/// The listed values of some text within `AWS::DataBrew::Job`.
#[derive(Enum)]
#[non_exhaustive]
pub enum JobType {
    /// `PROFILE`
    #[formwork(name = "PROFILE")]
    Profile,
    /// `RECIPE`
    #[formwork(name = "RECIPE")]
    Recipe,
}

/// The listed values of some text within `AWS::DataBrew::Job`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LogSubscription {
    /// `ENABLE`
    #[formwork(name = "ENABLE")]
    Enable,
    /// `DISABLE`
    #[formwork(name = "DISABLE")]
    Disable,
}

/// An object within `AWS::DataBrew::Job`.
#[derive(Property)]
#[non_exhaustive]
pub struct Output {
    /// `CompressionFormat`: `CompressionFormat`. Variants: `Gzip`, `Lz4`, `Snappy`, `Bzip2`, `Deflate`, `Lzo`, `Brotli`, `Zstd`, `Zlib`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-output.html#cfn-databrew-job-output-compressionformat)
    #[formwork(name = "CompressionFormat")]
    pub compression_format: Prop<CompressionFormat>,
    /// `Format`: `Format`. Variants: `Csv`, `Json`, `Parquet`, `Glueparquet`, `Avro`, `Orc`, `Xml`, `Tableauhyper`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-output.html#cfn-databrew-job-output-format)
    #[formwork(name = "Format")]
    pub format: Prop<Format>,
    /// `FormatOptions`: `OutputFormatOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-output.html#cfn-databrew-job-output-formatoptions)
    #[formwork(name = "FormatOptions")]
    pub format_options: Prop<OutputFormatOptions>,
    /// `Location`, required: `S3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-output.html#cfn-databrew-job-output-location)
    #[formwork(name = "Location", required)]
    pub location: Prop<S3Location>,
    /// `MaxOutputFiles`: an integer, 1 to 999. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-output.html#cfn-databrew-job-output-maxoutputfiles)
    #[formwork(name = "MaxOutputFiles", min = 1, max = 999)]
    pub max_output_files: Prop<i64>,
    /// `Overwrite`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-output.html#cfn-databrew-job-output-overwrite)
    #[formwork(name = "Overwrite")]
    pub overwrite: Prop<bool>,
    /// `PartitionColumns`: a list without repeats, at most 200 items; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-output.html#cfn-databrew-job-output-partitioncolumns)
    #[formwork(
        name = "PartitionColumns", max_items = 200, unique_items,
        items(min_length = 1, max_length = 255),
    )]
    pub partition_columns: Prop<Vec<String>>,
}

/// An object within `AWS::DataBrew::Job`.
#[derive(Property)]
#[non_exhaustive]
pub struct OutputFormatOptions {
    /// `Csv`: `CsvOutputOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-outputformatoptions.html#cfn-databrew-job-outputformatoptions-csv)
    #[formwork(name = "Csv")]
    pub csv: Prop<CsvOutputOptions>,
}

/// An object within `AWS::DataBrew::Job`.
#[derive(Property)]
#[non_exhaustive]
pub struct OutputLocation {
    /// `Bucket`, required: text, 3 to 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-outputlocation.html#cfn-databrew-job-outputlocation-bucket)
    #[formwork(name = "Bucket", required, min_length = 3, max_length = 63)]
    pub bucket: Prop<String>,
    /// `BucketOwner`: text, exactly 12 characters, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-outputlocation.html#cfn-databrew-job-outputlocation-bucketowner)
    #[formwork(name = "BucketOwner", min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub bucket_owner: Prop<String>,
    /// `Key`: text, 1 to 1280 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-outputlocation.html#cfn-databrew-job-outputlocation-key)
    #[formwork(name = "Key", min_length = 1, max_length = 1280)]
    pub key: Prop<String>,
}

/// An object within `AWS::DataBrew::Job`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProfileConfiguration {
    /// `ColumnStatisticsConfigurations`: a list, at least 1 item; each `ColumnStatisticsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-profileconfiguration.html#cfn-databrew-job-profileconfiguration-columnstatisticsconfigurations)
    #[formwork(name = "ColumnStatisticsConfigurations", min_items = 1)]
    pub column_statistics_configurations: Prop<Vec<ColumnStatisticsConfiguration>>,
    /// `DatasetStatisticsConfiguration`: `StatisticsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-profileconfiguration.html#cfn-databrew-job-profileconfiguration-datasetstatisticsconfiguration)
    #[formwork(name = "DatasetStatisticsConfiguration")]
    pub dataset_statistics_configuration: Prop<StatisticsConfiguration>,
    /// `EntityDetectorConfiguration`: `EntityDetectorConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-profileconfiguration.html#cfn-databrew-job-profileconfiguration-entitydetectorconfiguration)
    #[formwork(name = "EntityDetectorConfiguration")]
    pub entity_detector_configuration: Prop<EntityDetectorConfiguration>,
    /// `ProfileColumns`: a list, at least 1 item; each `ColumnSelector`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-profileconfiguration.html#cfn-databrew-job-profileconfiguration-profilecolumns)
    #[formwork(name = "ProfileColumns", min_items = 1)]
    pub profile_columns: Prop<Vec<ColumnSelector>>,
}

/// An object within `AWS::DataBrew::Job`.
#[derive(Property)]
#[non_exhaustive]
pub struct Recipe {
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-recipe.html#cfn-databrew-job-recipe-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Version`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-recipe.html#cfn-databrew-job-recipe-version)
    #[formwork(name = "Version")]
    pub version: Prop<String>,
}

/// An object within `AWS::DataBrew::Job`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3TableOutputOptions {
    /// `Location`, required: `S3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-s3tableoutputoptions.html#cfn-databrew-job-s3tableoutputoptions-location)
    #[formwork(name = "Location", required)]
    pub location: Prop<S3Location>,
}

/// The listed values of some text within `AWS::DataBrew::Job`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SampleMode {
    /// `FULL_DATASET`
    #[formwork(name = "FULL_DATASET")]
    FullDataset,
    /// `CUSTOM_ROWS`
    #[formwork(name = "CUSTOM_ROWS")]
    CustomRows,
}

/// An object within `AWS::DataBrew::Job`.
#[derive(Property)]
#[non_exhaustive]
pub struct StatisticOverride {
    /// `Parameters`, required: a map, keys matching `^[A-Za-z0-9]{1,128}$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-statisticoverride.html#cfn-databrew-job-statisticoverride-parameters)
    #[formwork(name = "Parameters", required, key_pattern = "^[A-Za-z0-9]{1,128}$")]
    pub parameters: Prop<Map<String>>,
    /// `Statistic`, required: text, 1 to 128 characters, matching `^[A-Z\_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-statisticoverride.html#cfn-databrew-job-statisticoverride-statistic)
    #[formwork(name = "Statistic", required, min_length = 1, max_length = 128, pattern = r"^[A-Z\_]+$")]
    pub statistic: Prop<String>,
}

/// An object within `AWS::DataBrew::Job`.
#[derive(Property)]
#[non_exhaustive]
pub struct StatisticsConfiguration {
    /// `IncludedStatistics`: a list, at least 1 item; each text, 1 to 128 characters, matching `^[A-Z\_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-statisticsconfiguration.html#cfn-databrew-job-statisticsconfiguration-includedstatistics)
    #[formwork(
        name = "IncludedStatistics", min_items = 1,
        items(min_length = 1, max_length = 128, pattern = r"^[A-Z\_]+$"),
    )]
    pub included_statistics: Prop<Vec<String>>,
    /// `Overrides`: a list, at least 1 item; each `StatisticOverride`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-statisticsconfiguration.html#cfn-databrew-job-statisticsconfiguration-overrides)
    #[formwork(name = "Overrides", min_items = 1)]
    pub overrides: Prop<Vec<StatisticOverride>>,
}

/// An object within `AWS::DataBrew::Job`.
#[derive(Property)]
#[non_exhaustive]
pub struct ValidationConfiguration {
    /// `RulesetArn`, required: an ARN, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-validationconfiguration.html#cfn-databrew-job-validationconfiguration-rulesetarn)
    #[formwork(name = "RulesetArn", required, min_length = 20, max_length = 2048)]
    pub ruleset_arn: Prop<AnyArn>,
    /// `ValidationMode`: `ValidationMode`. Variants: `CheckAll`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-job-validationconfiguration.html#cfn-databrew-job-validationconfiguration-validationmode)
    #[formwork(name = "ValidationMode")]
    pub validation_mode: Prop<ValidationMode>,
}

/// The listed values of some text within `AWS::DataBrew::Job`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ValidationMode {
    /// `CHECK_ALL`
    #[formwork(name = "CHECK_ALL")]
    CheckAll,
}
