// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaPackage::PackagingGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::origin_endpoint::Authorization;
pub use super::origin_endpoint::AuthorizationBuilder;
pub use super::asset::Tag;
pub use super::asset::TagBuilder;

/// `AWS::MediaPackage::PackagingGroup`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackage-packaginggroup.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::MediaPackage::PackagingGroup",
    reference = kinds::MediaPackagePackagingGroupId,
)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    domain_name: String = "DomainName",
    id: kinds::MediaPackagePackagingGroupId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::MediaPackagePackagingGroupId = Ref,
    accepts::MediaPackagePackagingGroupId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"), physical_name("Id"), create_only("Id", "Tags"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "il-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("mediapackage-vod:DescribePackagingGroup"),
)]
#[non_exhaustive]
pub struct PackagingGroup {
    /// `Authorization`: `Authorization`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackage-packaginggroup.html#cfn-mediapackage-packaginggroup-authorization)
    #[formwork(name = "Authorization")]
    pub authorization: Prop<Authorization>,
    /// `EgressAccessLogs`: `LogConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackage-packaginggroup.html#cfn-mediapackage-packaginggroup-egressaccesslogs)
    #[formwork(name = "EgressAccessLogs")]
    pub egress_access_logs: Prop<LogConfiguration>,
    /// `Id`, required: text, 1 to 256 characters, matching `\A[0-9a-zA-Z-_]+\Z`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackage-packaginggroup.html#cfn-mediapackage-packaginggroup-id)
    #[formwork(name = "Id", required, min_length = 1, max_length = 256, pattern = r"\A[0-9a-zA-Z-_]+\Z")]
    pub id: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackage-packaginggroup.html#cfn-mediapackage-packaginggroup-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::MediaPackage::PackagingGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct LogConfiguration {
    /// `LogGroupName`: `LogGroupName`, 1 to 512 characters, matching `\A\/aws\/MediaPackage\/[0-9a-zA-Z-_\/\.#]+\Z`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-packaginggroup-logconfiguration.html#cfn-mediapackage-packaginggroup-logconfiguration-loggroupname)
    #[formwork(
        name = "LogGroupName", min_length = 1, max_length = 512,
        pattern = r"\A\/aws\/MediaPackage\/[0-9a-zA-Z-_\/\.#]+\Z",
    )]
    pub log_group_name: Prop<accepts::LogGroupName>,
}
