// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Panorama::Package` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::application_instance::Tag;
pub use super::application_instance::TagBuilder;

/// `AWS::Panorama::Package`.
///
/// `Ref` gives its `PackageId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-panorama-package.html>
#[deprecated = "AWS has shut this service down (2026-05-20)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Panorama::Package", reference = kinds::PanoramaPackageId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_time: i64 = "CreatedTime",
    package_id: kinds::PanoramaPackageId = "PackageId",
    storage_location_binary_prefix_location: String = "StorageLocation.BinaryPrefixLocation",
    storage_location_bucket: String = "StorageLocation.Bucket",
    storage_location_generated_prefix_location: String = "StorageLocation.GeneratedPrefixLocation",
    storage_location_manifest_prefix_location: String = "StorageLocation.ManifestPrefixLocation",
    storage_location_repo_prefix_location: String = "StorageLocation.RepoPrefixLocation",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::PanoramaPackageId = Ref,
    accepts::PanoramaPackageId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("PackageId"), create_only("PackageName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "panorama:DescribePackage", "panorama:ListTagsForResource", "s3:ListBucket", "s3:GetObject",
        "s3:GetObjectVersion",
    ),
)]
#[non_exhaustive]
pub struct Package {
    /// `PackageName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9\-\_]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-panorama-package.html#cfn-panorama-package-packagename)
    #[formwork(
        name = "PackageName", required, min_length = 1, max_length = 128,
        pattern = r"^[a-zA-Z0-9\-\_]+$",
    )]
    pub package_name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-panorama-package.html#cfn-panorama-package-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
