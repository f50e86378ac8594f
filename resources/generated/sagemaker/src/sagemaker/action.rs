// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::Action` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;

/// `AWS::SageMaker::Action`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-action.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::Action", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    creation_time: String = "CreationTime",
    last_modified_time: String = "LastModifiedTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("ActionName"),
    create_only("ActionName", "ActionType", "MetadataProperties", "Source"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("sagemaker:DescribeAction", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct Action {
    /// `ActionName`, required: text, 1 to 120 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,119}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-action.html#cfn-sagemaker-action-actionname)
    #[formwork(
        name = "ActionName", required, min_length = 1, max_length = 120,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,119}$",
    )]
    pub action_name: Prop<String>,
    /// `ActionType`, required: text, at most 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-action.html#cfn-sagemaker-action-actiontype)
    #[formwork(name = "ActionType", required, max_length = 256)]
    pub action_type: Prop<String>,
    /// `Description`: text, at most 3072 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-action.html#cfn-sagemaker-action-description)
    #[formwork(name = "Description", max_length = 3072)]
    pub description: Prop<String>,
    /// `MetadataProperties`: `MetadataProperties`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-action.html#cfn-sagemaker-action-metadataproperties)
    #[formwork(name = "MetadataProperties")]
    pub metadata_properties: Prop<MetadataProperties>,
    /// `Properties`: a map, at most 30 items, keys matching `.+`; each text, at most 2500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-action.html#cfn-sagemaker-action-properties)
    #[formwork(name = "Properties", max_items = 30, key_pattern = ".+", items(max_length = 2500))]
    pub properties: Prop<Map<String>>,
    /// `Source`, required: `ActionSource`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-action.html#cfn-sagemaker-action-source)
    #[formwork(name = "Source", required)]
    pub source: Prop<ActionSource>,
    /// `Status`: `ActionStatus`. Variants: `Unknown`, `InProgress`, `Completed`, `Failed`, `Stopping`, `Stopped`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-action.html#cfn-sagemaker-action-status)
    #[formwork(name = "Status")]
    pub status: Prop<ActionStatus>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-action.html#cfn-sagemaker-action-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SageMaker::Action`.
#[derive(Property)]
#[non_exhaustive]
pub struct ActionSource {
    /// `SourceId`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-action-actionsource.html#cfn-sagemaker-action-actionsource-sourceid)
    #[formwork(name = "SourceId", max_length = 256)]
    pub source_id: Prop<String>,
    /// `SourceType`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-action-actionsource.html#cfn-sagemaker-action-actionsource-sourcetype)
    #[formwork(name = "SourceType", max_length = 256)]
    pub source_type: Prop<String>,
    /// `SourceUri`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-action-actionsource.html#cfn-sagemaker-action-actionsource-sourceuri)
    #[formwork(name = "SourceUri", required, min_length = 1, max_length = 2048)]
    pub source_uri: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::Action`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ActionStatus {
    /// `Unknown`
    #[formwork(name = "Unknown")]
    Unknown,
    /// `InProgress`
    #[formwork(name = "InProgress")]
    InProgress,
    /// `Completed`
    #[formwork(name = "Completed")]
    Completed,
    /// `Failed`
    #[formwork(name = "Failed")]
    Failed,
    /// `Stopping`
    #[formwork(name = "Stopping")]
    Stopping,
    /// `Stopped`
    #[formwork(name = "Stopped")]
    Stopped,
}

/// An object within `AWS::SageMaker::Action` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct MetadataProperties {
    /// `CommitId`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-action-metadataproperties.html#cfn-sagemaker-action-metadataproperties-commitid)
    #[formwork(name = "CommitId", max_length = 1024)]
    pub commit_id: Prop<String>,
    /// `GeneratedBy`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-action-metadataproperties.html#cfn-sagemaker-action-metadataproperties-generatedby)
    #[formwork(name = "GeneratedBy", max_length = 1024)]
    pub generated_by: Prop<String>,
    /// `ProjectId`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-action-metadataproperties.html#cfn-sagemaker-action-metadataproperties-projectid)
    #[formwork(name = "ProjectId", max_length = 1024)]
    pub project_id: Prop<String>,
    /// `Repository`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-action-metadataproperties.html#cfn-sagemaker-action-metadataproperties-repository)
    #[formwork(name = "Repository", max_length = 1024)]
    pub repository: Prop<String>,
}
