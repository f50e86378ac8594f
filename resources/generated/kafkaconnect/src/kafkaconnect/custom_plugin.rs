// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::KafkaConnect::CustomPlugin` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::connector::Tag;
pub use super::connector::TagBuilder;

/// `AWS::KafkaConnect::CustomPlugin`.
///
/// `Ref` gives its `CustomPluginArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kafkaconnect-customplugin.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::KafkaConnect::CustomPlugin", reference = kinds::KafkaConnectCustomPluginArn)]
#[formwork(attributes(
    custom_plugin_arn: kinds::KafkaConnectCustomPluginArn = "CustomPluginArn",
    file_description: Json = "FileDescription",
    revision: i64 = "Revision",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::KafkaConnectCustomPluginArn = Ref,
    accepts::KafkaConnectCustomPluginArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("CustomPluginArn"), physical_name("Name"),
    create_only("ContentType", "Description", "Location", "Name"),
    read_permissions("kafkaconnect:DescribeCustomPlugin", "kafkaconnect:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct CustomPlugin {
    /// `ContentType`, required: `ContentType`. Variants: `Jar`, `Zip`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kafkaconnect-customplugin.html#cfn-kafkaconnect-customplugin-contenttype)
    #[formwork(name = "ContentType", required)]
    pub content_type: Prop<ContentType>,
    /// `Description`: text, at most 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kafkaconnect-customplugin.html#cfn-kafkaconnect-customplugin-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `Location`, required: `CustomPluginLocation`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kafkaconnect-customplugin.html#cfn-kafkaconnect-customplugin-location)
    #[formwork(name = "Location", required)]
    pub location: Prop<CustomPluginLocation>,
    /// `Name`, required: text, 1 to 128 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kafkaconnect-customplugin.html#cfn-kafkaconnect-customplugin-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128)]
    pub name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kafkaconnect-customplugin.html#cfn-kafkaconnect-customplugin-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::KafkaConnect::CustomPlugin`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContentType {
    /// `JAR`
    #[formwork(name = "JAR")]
    Jar,
    /// `ZIP`
    #[formwork(name = "ZIP")]
    Zip,
}

/// An object within `AWS::KafkaConnect::CustomPlugin`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomPluginLocation {
    /// `S3Location`, required: `S3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-customplugin-custompluginlocation.html#cfn-kafkaconnect-customplugin-custompluginlocation-s3location)
    #[formwork(name = "S3Location", required)]
    pub s3_location: Prop<S3Location>,
}

/// An object within `AWS::KafkaConnect::CustomPlugin`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Location {
    /// `BucketArn`, required: `BucketArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-customplugin-s3location.html#cfn-kafkaconnect-customplugin-s3location-bucketarn)
    #[formwork(name = "BucketArn", required)]
    pub bucket_arn: Prop<accepts::BucketArn>,
    /// `FileKey`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-customplugin-s3location.html#cfn-kafkaconnect-customplugin-s3location-filekey)
    #[formwork(name = "FileKey", required)]
    pub file_key: Prop<String>,
    /// `ObjectVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-customplugin-s3location.html#cfn-kafkaconnect-customplugin-s3location-objectversion)
    #[formwork(name = "ObjectVersion")]
    pub object_version: Prop<String>,
}
