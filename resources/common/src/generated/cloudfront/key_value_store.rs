// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFront::KeyValueStore` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::connection_function::Tag;
pub use super::connection_function::TagBuilder;

/// `AWS::CloudFront::KeyValueStore`.
///
/// `Ref` gives its `Name`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-keyvaluestore.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudFront::KeyValueStore", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::CloudFrontKeyValueStoreArn = "Arn",
    id: kinds::OtherId = "Id",
    name: kinds::OtherId = Ref,
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::CloudFrontKeyValueStoreArn = "Arn",
    accepts::CloudFrontKeyValueStoreArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name"),
    write_only("ImportSource"),
    absent_from("cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("cloudfront:DescribeKeyValueStore", "cloudfront:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct KeyValueStore {
    /// `Comment`: text, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-keyvaluestore.html#cfn-cloudfront-keyvaluestore-comment)
    #[formwork(name = "Comment", max_length = 128)]
    pub comment: Prop<String>,
    /// `ImportSource`: `ImportSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-keyvaluestore.html#cfn-cloudfront-keyvaluestore-importsource)
    #[formwork(name = "ImportSource")]
    pub import_source: Prop<ImportSource>,
    /// `Name`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9-_]{1,64}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-keyvaluestore.html#cfn-cloudfront-keyvaluestore-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9-_]{1,64}$")]
    pub name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-keyvaluestore.html#cfn-cloudfront-keyvaluestore-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::CloudFront::KeyValueStore`.
#[derive(Property)]
#[non_exhaustive]
pub struct ImportSource {
    /// `SourceArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-keyvaluestore-importsource.html#cfn-cloudfront-keyvaluestore-importsource-sourcearn)
    #[formwork(name = "SourceArn", required)]
    pub source_arn: Prop<AnyArn>,
    /// `SourceType`, required: `SourceType`. Variants: `S3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-keyvaluestore-importsource.html#cfn-cloudfront-keyvaluestore-importsource-sourcetype)
    #[formwork(name = "SourceType", required)]
    pub source_type: Prop<SourceType>,
}

/// The listed values of some text within `AWS::CloudFront::KeyValueStore`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SourceType {
    /// `S3`
    #[formwork(name = "S3")]
    S3,
}
