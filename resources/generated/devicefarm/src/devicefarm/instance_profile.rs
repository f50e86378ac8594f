// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DeviceFarm::InstanceProfile` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::device_pool::Tag;
pub use super::device_pool::TagBuilder;

/// `AWS::DeviceFarm::InstanceProfile`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-instanceprofile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DeviceFarm::InstanceProfile", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("devicefarm:GetInstanceProfile", "devicefarm:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct InstanceProfile {
    /// `Description`: text, 1 to 16384 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-instanceprofile.html#cfn-devicefarm-instanceprofile-description)
    #[formwork(name = "Description", min_length = 1, max_length = 16384)]
    pub description: Prop<String>,
    /// `ExcludeAppPackagesFromCleanup`: a list; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-instanceprofile.html#cfn-devicefarm-instanceprofile-excludeapppackagesfromcleanup)
    #[formwork(name = "ExcludeAppPackagesFromCleanup", items(min_length = 1, max_length = 256))]
    pub exclude_app_packages_from_cleanup: Prop<Vec<String>>,
    /// `Name`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-instanceprofile.html#cfn-devicefarm-instanceprofile-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256)]
    pub name: Prop<String>,
    /// `PackageCleanup`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-instanceprofile.html#cfn-devicefarm-instanceprofile-packagecleanup)
    #[formwork(name = "PackageCleanup")]
    pub package_cleanup: Prop<bool>,
    /// `RebootAfterUse`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-instanceprofile.html#cfn-devicefarm-instanceprofile-rebootafteruse)
    #[formwork(name = "RebootAfterUse")]
    pub reboot_after_use: Prop<bool>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-instanceprofile.html#cfn-devicefarm-instanceprofile-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
