// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::Context` and its property types.

use crate::kinds;
use formwork::{AnyArn, Map, Prop, Property, Resource};

pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;

/// `AWS::SageMaker::Context`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-context.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::Context", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    creation_time: String = "CreationTime",
    last_modified_time: String = "LastModifiedTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("ContextName"),
    create_only("ContextName", "ContextType", "Source"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("sagemaker:DescribeContext", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct Context {
    /// `ContextName`, required: text, 1 to 120 characters, matching `^[a-zA-Z0-9]([-_]*[a-zA-Z0-9]){0,119}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-context.html#cfn-sagemaker-context-contextname)
    #[formwork(
        name = "ContextName", required, min_length = 1, max_length = 120,
        pattern = "^[a-zA-Z0-9]([-_]*[a-zA-Z0-9]){0,119}$",
    )]
    pub context_name: Prop<String>,
    /// `ContextType`, required: text, at most 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-context.html#cfn-sagemaker-context-contexttype)
    #[formwork(name = "ContextType", required, max_length = 256)]
    pub context_type: Prop<String>,
    /// `Description`: text, at most 3072 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-context.html#cfn-sagemaker-context-description)
    #[formwork(name = "Description", max_length = 3072)]
    pub description: Prop<String>,
    /// `Properties`: a map, at most 30 items, keys matching `^.{0,2500}$`; each text, at most 2500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-context.html#cfn-sagemaker-context-properties)
    #[formwork(name = "Properties", max_items = 30, key_pattern = "^.{0,2500}$", items(max_length = 2500))]
    pub properties: Prop<Map<String>>,
    /// `Source`, required: `Source`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-context.html#cfn-sagemaker-context-source)
    #[formwork(name = "Source", required)]
    pub source: Prop<Source>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-context.html#cfn-sagemaker-context-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SageMaker::Context`.
#[derive(Property)]
#[non_exhaustive]
pub struct Source {
    /// `SourceId`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-context-source.html#cfn-sagemaker-context-source-sourceid)
    #[formwork(name = "SourceId", max_length = 256)]
    pub source_id: Prop<String>,
    /// `SourceType`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-context-source.html#cfn-sagemaker-context-source-sourcetype)
    #[formwork(name = "SourceType", max_length = 256)]
    pub source_type: Prop<String>,
    /// `SourceUri`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-context-source.html#cfn-sagemaker-context-source-sourceuri)
    #[formwork(name = "SourceUri", required, min_length = 1, max_length = 2048)]
    pub source_uri: Prop<String>,
}
