// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoT::SoftwarePackage` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::billing_group::Tag;
pub use super::billing_group::TagBuilder;

/// `AWS::IoT::SoftwarePackage`.
///
/// `Ref` gives its `PackageName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-softwarepackage.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoT::SoftwarePackage", reference = kinds::IotSoftwarePackageName)]
#[formwork(attributes(
    package_arn: kinds::OtherArn = "PackageArn",
    package_name: kinds::IotSoftwarePackageName = Ref,
))]
#[formwork(stands_for(
    AnyArn = "PackageArn",
    kinds::IotSoftwarePackageName = Ref,
    accepts::IotSoftwarePackageName = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("PackageName"), physical_name("PackageName"),
    create_only("PackageName"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "mx-central-1",
    ),
    read_permissions("iot:GetPackage", "iot:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct SoftwarePackage {
    /// `Description`: text, at most 1024 characters, matching `^[^\p{C}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-softwarepackage.html#cfn-iot-softwarepackage-description)
    #[formwork(name = "Description", max_length = 1024, pattern = r"^[^\p{C}]+$")]
    pub description: Prop<String>,
    /// `PackageName`: text, 1 to 128 characters, matching `^[a-zA-Z0-9-_.]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-softwarepackage.html#cfn-iot-softwarepackage-packagename)
    #[formwork(name = "PackageName", min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9-_.]+$")]
    pub package_name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-softwarepackage.html#cfn-iot-softwarepackage-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
