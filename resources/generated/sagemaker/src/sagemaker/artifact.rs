// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::Artifact` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::action::MetadataProperties;
pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;

/// `AWS::SageMaker::Artifact`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-artifact.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::Artifact", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    creation_time: String = "CreationTime",
    last_modified_time: String = "LastModifiedTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("ArtifactType", "MetadataProperties", "Source"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("sagemaker:DescribeArtifact", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct Artifact {
    /// `ArtifactName`: text, 1 to 120 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,119}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-artifact.html#cfn-sagemaker-artifact-artifactname)
    #[formwork(
        name = "ArtifactName", min_length = 1, max_length = 120,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,119}$",
    )]
    pub artifact_name: Prop<String>,
    /// `ArtifactType`, required: text, at most 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-artifact.html#cfn-sagemaker-artifact-artifacttype)
    #[formwork(name = "ArtifactType", required, max_length = 256)]
    pub artifact_type: Prop<String>,
    /// `MetadataProperties`: `MetadataProperties`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-artifact.html#cfn-sagemaker-artifact-metadataproperties)
    #[formwork(name = "MetadataProperties")]
    pub metadata_properties: Prop<MetadataProperties>,
    /// `Properties`: a map, at most 30 items, keys matching `.+`; each text, at most 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-artifact.html#cfn-sagemaker-artifact-properties)
    #[formwork(name = "Properties", max_items = 30, key_pattern = ".+", items(max_length = 4096))]
    pub properties: Prop<Map<String>>,
    /// `Source`, required: `ArtifactSource`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-artifact.html#cfn-sagemaker-artifact-source)
    #[formwork(name = "Source", required)]
    pub source: Prop<ArtifactSource>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-artifact.html#cfn-sagemaker-artifact-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SageMaker::Artifact`.
#[derive(Property)]
#[non_exhaustive]
pub struct ArtifactSource {
    /// `SourceTypes`: a list; each `ArtifactSourceType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-artifact-artifactsource.html#cfn-sagemaker-artifact-artifactsource-sourcetypes)
    #[formwork(name = "SourceTypes")]
    pub source_types: Prop<Vec<ArtifactSourceType>>,
    /// `SourceUri`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-artifact-artifactsource.html#cfn-sagemaker-artifact-artifactsource-sourceuri)
    #[formwork(name = "SourceUri", required, min_length = 1, max_length = 2048)]
    pub source_uri: Prop<String>,
}

/// An object within `AWS::SageMaker::Artifact`.
#[derive(Property)]
#[non_exhaustive]
pub struct ArtifactSourceType {
    /// `SourceIdType`, required: `SourceIdType`. Variants: `Md5Hash`, `S3ETag`, `S3Version`, `Custom`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-artifact-artifactsourcetype.html#cfn-sagemaker-artifact-artifactsourcetype-sourceidtype)
    #[formwork(name = "SourceIdType", required)]
    pub source_id_type: Prop<SourceIdType>,
    /// `Value`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-artifact-artifactsourcetype.html#cfn-sagemaker-artifact-artifactsourcetype-value)
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::Artifact`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SourceIdType {
    /// `MD5Hash`
    #[formwork(name = "MD5Hash")]
    Md5Hash,
    /// `S3ETag`
    #[formwork(name = "S3ETag")]
    S3ETag,
    /// `S3Version`
    #[formwork(name = "S3Version")]
    S3Version,
    /// `Custom`
    #[formwork(name = "Custom")]
    Custom,
}
