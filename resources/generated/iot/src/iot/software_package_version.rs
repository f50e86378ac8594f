// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoT::SoftwarePackageVersion` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Map, Prop, Property, Resource};

pub use super::billing_group::Tag;
pub use super::billing_group::TagBuilder;

/// `AWS::IoT::SoftwarePackageVersion`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-softwarepackageversion.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoT::SoftwarePackageVersion")]
#[formwork(attributes(
    error_reason: String = "ErrorReason",
    package_version_arn: kinds::IotSoftwarePackageVersionArn = "PackageVersionArn",
    sbom_validation_status: String = "SbomValidationStatus",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "PackageVersionArn",
    kinds::IotSoftwarePackageVersionArn = "PackageVersionArn",
    accepts::IotSoftwarePackageVersionArn = "PackageVersionArn",
))]
#[formwork(
    tags = "Tags", identifier("PackageName", "VersionName"),
    physical_name("PackageName", "VersionName"), create_only("PackageName", "VersionName"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "mx-central-1",
    ),
    read_permissions("iot:GetPackageVersion", "iot:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct SoftwarePackageVersion {
    /// `Artifact`: `PackageVersionArtifact`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-softwarepackageversion.html#cfn-iot-softwarepackageversion-artifact)
    #[formwork(name = "Artifact")]
    pub artifact: Prop<PackageVersionArtifact>,
    /// `Attributes`: a map, keys matching `^[a-zA-Z0-9:_-]+$`; each text, at least 1 character, matching `^[^\p{C}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-softwarepackageversion.html#cfn-iot-softwarepackageversion-attributes)
    #[formwork(
        name = "Attributes", key_pattern = "^[a-zA-Z0-9:_-]+$",
        items(min_length = 1, pattern = r"^[^\p{C}]+$"),
    )]
    pub attributes: Prop<Map<String>>,
    /// `Description`: text, at most 1024 characters, matching `^[^\p{C}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-softwarepackageversion.html#cfn-iot-softwarepackageversion-description)
    #[formwork(name = "Description", max_length = 1024, pattern = r"^[^\p{C}]+$")]
    pub description: Prop<String>,
    /// `PackageName`, required: `IotSoftwarePackageName`, 1 to 128 characters, matching `^[a-zA-Z0-9-_.]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-softwarepackageversion.html#cfn-iot-softwarepackageversion-packagename)
    #[formwork(
        name = "PackageName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9-_.]+$",
    )]
    pub package_name: Prop<accepts::IotSoftwarePackageName>,
    /// `Recipe`: text, at most 3072 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-softwarepackageversion.html#cfn-iot-softwarepackageversion-recipe)
    #[formwork(name = "Recipe", max_length = 3072)]
    pub recipe: Prop<String>,
    /// `Sbom`: `Sbom`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-softwarepackageversion.html#cfn-iot-softwarepackageversion-sbom)
    #[formwork(name = "Sbom")]
    pub sbom: Prop<Sbom>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-softwarepackageversion.html#cfn-iot-softwarepackageversion-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VersionName`: text, 1 to 64 characters, matching `^[a-zA-Z0-9-_.]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-softwarepackageversion.html#cfn-iot-softwarepackageversion-versionname)
    #[formwork(name = "VersionName", min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9-_.]+$")]
    pub version_name: Prop<String>,
}

/// An object within `AWS::IoT::SoftwarePackageVersion`.
#[derive(Property)]
#[non_exhaustive]
pub struct PackageVersionArtifact {
    /// `S3Location`, required: `S3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-softwarepackageversion-packageversionartifact.html#cfn-iot-softwarepackageversion-packageversionartifact-s3location)
    #[formwork(name = "S3Location", required)]
    pub s3_location: Prop<S3Location>,
}

/// An object within `AWS::IoT::SoftwarePackageVersion`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Location {
    /// `Bucket`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-softwarepackageversion-s3location.html#cfn-iot-softwarepackageversion-s3location-bucket)
    #[formwork(name = "Bucket", required, min_length = 1)]
    pub bucket: Prop<String>,
    /// `Key`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-softwarepackageversion-s3location.html#cfn-iot-softwarepackageversion-s3location-key)
    #[formwork(name = "Key", required, min_length = 1)]
    pub key: Prop<String>,
    /// `Version`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-softwarepackageversion-s3location.html#cfn-iot-softwarepackageversion-s3location-version)
    #[formwork(name = "Version", required)]
    pub version: Prop<String>,
}

/// An object within `AWS::IoT::SoftwarePackageVersion`.
#[derive(Property)]
#[non_exhaustive]
pub struct Sbom {
    /// `S3Location`, required: `S3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-softwarepackageversion-sbom.html#cfn-iot-softwarepackageversion-sbom-s3location)
    #[formwork(name = "S3Location", required)]
    pub s3_location: Prop<S3Location>,
}
