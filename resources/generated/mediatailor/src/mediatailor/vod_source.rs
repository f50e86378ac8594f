// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaTailor::VodSource` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::live_source::HttpPackageConfiguration;
pub use super::live_source::HttpPackageConfigurationBuilder;
pub use super::channel::Tag;
pub use super::channel::TagBuilder;
pub use super::live_source::Type;

/// `AWS::MediaTailor::VodSource`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-vodsource.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaTailor::VodSource")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("SourceLocationName", "VodSourceName"),
    physical_name("SourceLocationName", "VodSourceName"),
    create_only("SourceLocationName", "VodSourceName"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-6", "ap-southeast-7", "ca-west-1",
        "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("mediatailor:DescribeVodSource"),
)]
#[non_exhaustive]
pub struct VodSource {
    /// `HttpPackageConfigurations`, required: a list; each `HttpPackageConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-vodsource.html#cfn-mediatailor-vodsource-httppackageconfigurations)
    #[formwork(name = "HttpPackageConfigurations", required)]
    pub http_package_configurations: Prop<Vec<HttpPackageConfiguration>>,
    /// `SourceLocationName`, required: `MediaTailorSourceLocationName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-vodsource.html#cfn-mediatailor-vodsource-sourcelocationname)
    #[formwork(name = "SourceLocationName", required)]
    pub source_location_name: Prop<accepts::MediaTailorSourceLocationName>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-vodsource.html#cfn-mediatailor-vodsource-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VodSourceName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-vodsource.html#cfn-mediatailor-vodsource-vodsourcename)
    #[formwork(name = "VodSourceName", required)]
    pub vod_source_name: Prop<String>,
}
