// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaTailor::LiveSource` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::channel::Tag;
pub use super::channel::TagBuilder;

/// `AWS::MediaTailor::LiveSource`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-livesource.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaTailor::LiveSource")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("LiveSourceName", "SourceLocationName"),
    physical_name("LiveSourceName", "SourceLocationName"),
    create_only("LiveSourceName", "SourceLocationName"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-6", "ap-southeast-7", "ca-west-1",
        "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("mediatailor:DescribeLiveSource"),
)]
#[non_exhaustive]
pub struct LiveSource {
    /// `HttpPackageConfigurations`, required: a list; each `HttpPackageConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-livesource.html#cfn-mediatailor-livesource-httppackageconfigurations)
    #[formwork(name = "HttpPackageConfigurations", required)]
    pub http_package_configurations: Prop<Vec<HttpPackageConfiguration>>,
    /// `LiveSourceName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-livesource.html#cfn-mediatailor-livesource-livesourcename)
    #[formwork(name = "LiveSourceName", required)]
    pub live_source_name: Prop<String>,
    /// `SourceLocationName`, required: `MediaTailorSourceLocationName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-livesource.html#cfn-mediatailor-livesource-sourcelocationname)
    #[formwork(name = "SourceLocationName", required)]
    pub source_location_name: Prop<accepts::MediaTailorSourceLocationName>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediatailor-livesource.html#cfn-mediatailor-livesource-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::MediaTailor::LiveSource` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpPackageConfiguration {
    /// `Path`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-livesource-httppackageconfiguration.html#cfn-mediatailor-livesource-httppackageconfiguration-path)
    #[formwork(name = "Path", required)]
    pub path: Prop<String>,
    /// `SourceGroup`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-livesource-httppackageconfiguration.html#cfn-mediatailor-livesource-httppackageconfiguration-sourcegroup)
    #[formwork(name = "SourceGroup", required)]
    pub source_group: Prop<String>,
    /// `Type`, required: `Type`. Variants: `Dash`, `Hls`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediatailor-livesource-httppackageconfiguration.html#cfn-mediatailor-livesource-httppackageconfiguration-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<Type>,
}

/// The listed values of some text within `AWS::MediaTailor::LiveSource` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Type {
    /// `DASH`
    #[formwork(name = "DASH")]
    Dash,
    /// `HLS`
    #[formwork(name = "HLS")]
    Hls,
}
