// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::DeviceFleet` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

pub use super::device::Tag;
pub use super::device::TagBuilder;

/// `AWS::SageMaker::DeviceFleet`.
///
/// `Ref` gives its `DeviceFleetName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-devicefleet.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::DeviceFleet", reference = kinds::SageMakerDeviceFleetName)]
#[formwork(attributes(
    device_fleet_name: kinds::SageMakerDeviceFleetName = Ref,
))]
#[formwork(stands_for(
    kinds::SageMakerDeviceFleetName = Ref,
    accepts::SageMakerDeviceFleetName = Ref,
))]
#[formwork(
    tags = "Tags", identifier("DeviceFleetName"), physical_name("DeviceFleetName"),
    create_only("DeviceFleetName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("sagemaker:DescribeDeviceFleet"),
)]
#[non_exhaustive]
pub struct DeviceFleet {
    /// `Description`: text, at most 800 characters, matching `[\S\s]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-devicefleet.html#cfn-sagemaker-devicefleet-description)
    #[formwork(name = "Description", max_length = 800, pattern = r"[\S\s]+")]
    pub description: Prop<String>,
    /// `DeviceFleetName`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*_*[a-zA-Z0-9])*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-devicefleet.html#cfn-sagemaker-devicefleet-devicefleetname)
    #[formwork(
        name = "DeviceFleetName", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*_*[a-zA-Z0-9])*$",
    )]
    pub device_fleet_name: Prop<String>,
    /// `OutputConfig`, required: `EdgeOutputConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-devicefleet.html#cfn-sagemaker-devicefleet-outputconfig)
    #[formwork(name = "OutputConfig", required)]
    pub output_config: Prop<EdgeOutputConfig>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-devicefleet.html#cfn-sagemaker-devicefleet-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-devicefleet.html#cfn-sagemaker-devicefleet-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SageMaker::DeviceFleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct EdgeOutputConfig {
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters, matching `[a-zA-Z0-9:_-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-devicefleet-edgeoutputconfig.html#cfn-sagemaker-devicefleet-edgeoutputconfig-kmskeyid)
    #[formwork(name = "KmsKeyId", min_length = 1, max_length = 2048, pattern = "[a-zA-Z0-9:_-]+")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `S3OutputLocation`, required: text, at most 1024 characters, matching `^s3://([^/]+)/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-devicefleet-edgeoutputconfig.html#cfn-sagemaker-devicefleet-edgeoutputconfig-s3outputlocation)
    #[formwork(name = "S3OutputLocation", required, max_length = 1024, pattern = "^s3://([^/]+)/?(.*)$")]
    pub s3_output_location: Prop<String>,
}
