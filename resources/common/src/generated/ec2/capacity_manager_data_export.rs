// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::CapacityManagerDataExport` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Resource};

pub use super::application_status_check::Tag;
pub use super::application_status_check::TagBuilder;

/// `AWS::EC2::CapacityManagerDataExport`.
///
/// `Ref` gives its `CapacityManagerDataExportId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacitymanagerdataexport.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::CapacityManagerDataExport", reference = kinds::OtherId)]
#[formwork(attributes(
    capacity_manager_data_export_id: kinds::OtherId = "CapacityManagerDataExportId",
))]
#[formwork(
    tags = "Tags", identifier("CapacityManagerDataExportId"),
    create_only("OutputFormat", "S3BucketName", "S3BucketPrefix", "Schedule"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("ec2:DescribeCapacityManagerDataExports", "ec2:DescribeTags"),
)]
#[non_exhaustive]
pub struct CapacityManagerDataExport {
    /// `OutputFormat`, required: `OutputFormat`. Variants: `Csv`, `Parquet`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacitymanagerdataexport.html#cfn-ec2-capacitymanagerdataexport-outputformat)
    #[formwork(name = "OutputFormat", required)]
    pub output_format: Prop<OutputFormat>,
    /// `S3BucketName`, required: `BucketName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacitymanagerdataexport.html#cfn-ec2-capacitymanagerdataexport-s3bucketname)
    #[formwork(name = "S3BucketName", required)]
    pub s3_bucket_name: Prop<accepts::BucketName>,
    /// `S3BucketPrefix`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacitymanagerdataexport.html#cfn-ec2-capacitymanagerdataexport-s3bucketprefix)
    #[formwork(name = "S3BucketPrefix")]
    pub s3_bucket_prefix: Prop<String>,
    /// `Schedule`, required: `Schedule`. Variants: `Hourly`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacitymanagerdataexport.html#cfn-ec2-capacitymanagerdataexport-schedule)
    #[formwork(name = "Schedule", required)]
    pub schedule: Prop<Schedule>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacitymanagerdataexport.html#cfn-ec2-capacitymanagerdataexport-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::EC2::CapacityManagerDataExport`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OutputFormat {
    /// `csv`
    #[formwork(name = "csv")]
    Csv,
    /// `parquet`
    #[formwork(name = "parquet")]
    Parquet,
}

/// The listed values of some text within `AWS::EC2::CapacityManagerDataExport`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Schedule {
    /// `hourly`
    #[formwork(name = "hourly")]
    Hourly,
}
