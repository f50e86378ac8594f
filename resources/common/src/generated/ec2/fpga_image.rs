// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::FpgaImage` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::EC2::FpgaImage`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-fpgaimage.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::FpgaImage", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    create_time: String = "CreateTime",
    data_retention_support: bool = "DataRetentionSupport",
    fpga_image_global_id: String = "FpgaImageGlobalId",
    fpga_image_id: kinds::OtherId = "FpgaImageId",
    owner_id: String = "OwnerId",
    public: bool = "Public",
    state: String = "State",
    update_time: String = "UpdateTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"),
    create_only("InputStorageLocation", "LogsStorageLocation"),
    write_only("InputStorageLocation", "LogsStorageLocation"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "eu-west-3", "me-central-1",
        "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("ec2:DescribeFpgaImages", "ec2:DescribeTags"),
)]
#[non_exhaustive]
pub struct FpgaImage {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-fpgaimage.html#cfn-ec2-fpgaimage-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `InputStorageLocation`: `StorageLocation`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-fpgaimage.html#cfn-ec2-fpgaimage-inputstoragelocation)
    #[formwork(name = "InputStorageLocation")]
    pub input_storage_location: Prop<StorageLocation>,
    /// `LogsStorageLocation`: `StorageLocation`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-fpgaimage.html#cfn-ec2-fpgaimage-logsstoragelocation)
    #[formwork(name = "LogsStorageLocation")]
    pub logs_storage_location: Prop<StorageLocation>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-fpgaimage.html#cfn-ec2-fpgaimage-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-fpgaimage.html#cfn-ec2-fpgaimage-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::EC2::FpgaImage`.
#[derive(Property)]
#[non_exhaustive]
pub struct StorageLocation {
    /// `Bucket`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-fpgaimage-storagelocation.html#cfn-ec2-fpgaimage-storagelocation-bucket)
    #[formwork(name = "Bucket")]
    pub bucket: Prop<String>,
    /// `Key`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-fpgaimage-storagelocation.html#cfn-ec2-fpgaimage-storagelocation-key)
    #[formwork(name = "Key")]
    pub key: Prop<String>,
}
