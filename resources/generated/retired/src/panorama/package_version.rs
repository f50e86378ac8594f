// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Panorama::PackageVersion` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::Panorama::PackageVersion`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-panorama-packageversion.html>
#[deprecated = "AWS has shut this service down (2026-05-20)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Panorama::PackageVersion")]
#[formwork(attributes(
    is_latest_patch: bool = "IsLatestPatch",
    package_arn: String = "PackageArn",
    package_name: String = "PackageName",
    registered_time: i64 = "RegisteredTime",
    status: String = "Status",
    status_description: String = "StatusDescription",
))]
#[formwork(
    identifier("PackageId", "PackageVersion", "PatchVersion"),
    physical_name("PackageId", "PackageVersion", "PatchVersion"),
    create_only("OwnerAccount", "PackageId", "PackageVersion", "PatchVersion"),
    write_only("UpdatedLatestPatchVersion"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    ref_properties(),
    read_permissions(
        "panorama:DescribePackageVersion", "s3:ListBucket", "s3:GetObject", "s3:GetObjectVersion",
    ),
)]
#[non_exhaustive]
pub struct PackageVersion {
    /// `MarkLatest`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-panorama-packageversion.html#cfn-panorama-packageversion-marklatest)
    #[formwork(name = "MarkLatest")]
    pub mark_latest: Prop<bool>,
    /// `OwnerAccount`: text, 1 to 12 characters, matching `^[0-9a-z\_]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-panorama-packageversion.html#cfn-panorama-packageversion-owneraccount)
    #[formwork(name = "OwnerAccount", min_length = 1, max_length = 12, pattern = r"^[0-9a-z\_]+$")]
    pub owner_account: Prop<String>,
    /// `PackageId`, required: `PanoramaPackageId`, 1 to 255 characters, matching `^[a-zA-Z0-9\-\_\/]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-panorama-packageversion.html#cfn-panorama-packageversion-packageid)
    #[formwork(
        name = "PackageId", required, min_length = 1, max_length = 255,
        pattern = r"^[a-zA-Z0-9\-\_\/]+$",
    )]
    pub package_id: Prop<accepts::PanoramaPackageId>,
    /// `PackageVersion`, required: text, 1 to 255 characters, matching `^([0-9]+)\.([0-9]+)$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-panorama-packageversion.html#cfn-panorama-packageversion-packageversion)
    #[formwork(
        name = "PackageVersion", required, min_length = 1, max_length = 255,
        pattern = r"^([0-9]+)\.([0-9]+)$",
    )]
    pub package_version: Prop<String>,
    /// `PatchVersion`, required: text, 1 to 255 characters, matching `^[a-z0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-panorama-packageversion.html#cfn-panorama-packageversion-patchversion)
    #[formwork(name = "PatchVersion", required, min_length = 1, max_length = 255, pattern = "^[a-z0-9]+$")]
    pub patch_version: Prop<String>,
    /// `UpdatedLatestPatchVersion`: text, 1 to 255 characters, matching `^[a-z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-panorama-packageversion.html#cfn-panorama-packageversion-updatedlatestpatchversion)
    #[formwork(
        name = "UpdatedLatestPatchVersion", min_length = 1, max_length = 255,
        pattern = "^[a-z0-9]+$",
    )]
    pub updated_latest_patch_version: Prop<String>,
}
