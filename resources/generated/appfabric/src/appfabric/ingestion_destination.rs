// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppFabric::IngestionDestination` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::app_authorization::Tag;
pub use super::app_authorization::TagBuilder;

/// `AWS::AppFabric::IngestionDestination`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appfabric-ingestiondestination.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppFabric::IngestionDestination", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only("AppBundleArn", "IngestionArn", "ProcessingConfiguration"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("appfabric:GetIngestionDestination", "appfabric:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct IngestionDestination {
    /// `AppBundleArn`, required: `AppFabricAppBundleArn`, 1 to 1011 characters, matching `^arn:.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appfabric-ingestiondestination.html#cfn-appfabric-ingestiondestination-appbundlearn)
    #[formwork(name = "AppBundleArn", required, min_length = 1, max_length = 1011, pattern = "^arn:.+$")]
    pub app_bundle_arn: Prop<accepts::AppFabricAppBundleArn>,
    /// `DestinationConfiguration`, required: `DestinationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appfabric-ingestiondestination.html#cfn-appfabric-ingestiondestination-destinationconfiguration)
    #[formwork(name = "DestinationConfiguration", required)]
    pub destination_configuration: Prop<DestinationConfiguration>,
    /// `IngestionArn`, required: `AppFabricIngestionArn`, 1 to 1011 characters, matching `^arn:.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appfabric-ingestiondestination.html#cfn-appfabric-ingestiondestination-ingestionarn)
    #[formwork(name = "IngestionArn", required, min_length = 1, max_length = 1011, pattern = "^arn:.+$")]
    pub ingestion_arn: Prop<accepts::AppFabricIngestionArn>,
    /// `ProcessingConfiguration`, required: `ProcessingConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appfabric-ingestiondestination.html#cfn-appfabric-ingestiondestination-processingconfiguration)
    #[formwork(name = "ProcessingConfiguration", required)]
    pub processing_configuration: Prop<ProcessingConfiguration>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appfabric-ingestiondestination.html#cfn-appfabric-ingestiondestination-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::AppFabric::IngestionDestination`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuditLogDestinationConfiguration {
    /// `Destination`, required: `Destination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appfabric-ingestiondestination-auditlogdestinationconfiguration.html#cfn-appfabric-ingestiondestination-auditlogdestinationconfiguration-destination)
    #[formwork(name = "Destination", required)]
    pub destination: Prop<Destination>,
}

/// An object within `AWS::AppFabric::IngestionDestination`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuditLogProcessingConfiguration {
    /// `Format`, required: `Format`. Variants: `Json`, `Parquet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appfabric-ingestiondestination-auditlogprocessingconfiguration.html#cfn-appfabric-ingestiondestination-auditlogprocessingconfiguration-format)
    #[formwork(name = "Format", required)]
    pub format: Prop<Format>,
    /// `Schema`, required: `Schema`. Variants: `Ocsf`, `Raw`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appfabric-ingestiondestination-auditlogprocessingconfiguration.html#cfn-appfabric-ingestiondestination-auditlogprocessingconfiguration-schema)
    #[formwork(name = "Schema", required)]
    pub schema: Prop<Schema>,
}

/// An object within `AWS::AppFabric::IngestionDestination`.
///
/// Set exactly one of `FirehoseStream`, `S3Bucket`.
#[derive(Property)]
#[formwork(exactly_one_of("FirehoseStream", "S3Bucket"))]
#[non_exhaustive]
pub struct Destination {
    /// `FirehoseStream`: `FirehoseStream`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appfabric-ingestiondestination-destination.html#cfn-appfabric-ingestiondestination-destination-firehosestream)
    #[formwork(name = "FirehoseStream")]
    pub firehose_stream: Prop<FirehoseStream>,
    /// `S3Bucket`: `S3Bucket`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appfabric-ingestiondestination-destination.html#cfn-appfabric-ingestiondestination-destination-s3bucket)
    #[formwork(name = "S3Bucket")]
    pub s3_bucket: Prop<S3Bucket>,
}

/// An object within `AWS::AppFabric::IngestionDestination`.
#[derive(Property)]
#[non_exhaustive]
pub struct DestinationConfiguration {
    /// `AuditLog`, required: `AuditLogDestinationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appfabric-ingestiondestination-destinationconfiguration.html#cfn-appfabric-ingestiondestination-destinationconfiguration-auditlog)
    #[formwork(name = "AuditLog", required)]
    pub audit_log: Prop<AuditLogDestinationConfiguration>,
}

/// An object within `AWS::AppFabric::IngestionDestination`.
#[derive(Property)]
#[non_exhaustive]
pub struct FirehoseStream {
    /// `StreamName`, required: text, 3 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appfabric-ingestiondestination-firehosestream.html#cfn-appfabric-ingestiondestination-firehosestream-streamname)
    #[formwork(name = "StreamName", required, min_length = 3, max_length = 64)]
    pub stream_name: Prop<String>,
}

/// The listed values of some text within `AWS::AppFabric::IngestionDestination`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Format {
    /// `json`
    #[formwork(name = "json")]
    Json,
    /// `parquet`
    #[formwork(name = "parquet")]
    Parquet,
}

/// An object within `AWS::AppFabric::IngestionDestination`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProcessingConfiguration {
    /// `AuditLog`, required: `AuditLogProcessingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appfabric-ingestiondestination-processingconfiguration.html#cfn-appfabric-ingestiondestination-processingconfiguration-auditlog)
    #[formwork(name = "AuditLog", required)]
    pub audit_log: Prop<AuditLogProcessingConfiguration>,
}

/// An object within `AWS::AppFabric::IngestionDestination`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Bucket {
    /// `BucketName`, required: `BucketName`, 3 to 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appfabric-ingestiondestination-s3bucket.html#cfn-appfabric-ingestiondestination-s3bucket-bucketname)
    #[formwork(name = "BucketName", required, min_length = 3, max_length = 63)]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `Prefix`: text, 1 to 120 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appfabric-ingestiondestination-s3bucket.html#cfn-appfabric-ingestiondestination-s3bucket-prefix)
    #[formwork(name = "Prefix", min_length = 1, max_length = 120)]
    pub prefix: Prop<String>,
}

/// The listed values of some text within `AWS::AppFabric::IngestionDestination`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Schema {
    /// `ocsf`
    #[formwork(name = "ocsf")]
    Ocsf,
    /// `raw`
    #[formwork(name = "raw")]
    Raw,
}
