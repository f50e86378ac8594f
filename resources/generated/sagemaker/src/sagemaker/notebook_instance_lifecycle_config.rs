// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::NotebookInstanceLifecycleConfig` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;

/// `AWS::SageMaker::NotebookInstanceLifecycleConfig`.
///
/// `Ref` gives its `NotebookInstanceLifecycleConfigArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-notebookinstancelifecycleconfig.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::NotebookInstanceLifecycleConfig", reference = kinds::OtherArn)]
#[formwork(attributes(
    notebook_instance_lifecycle_config_arn: kinds::OtherArn = "NotebookInstanceLifecycleConfigArn",
    notebook_instance_lifecycle_config_name: kinds::OtherId = "NotebookInstanceLifecycleConfigName",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("NotebookInstanceLifecycleConfigArn"),
    physical_name("NotebookInstanceLifecycleConfigName"),
    create_only("NotebookInstanceLifecycleConfigName"),
    absent_from("me-central-1", "us-gov-east-1"),
    read_permissions("sagemaker:DescribeNotebookInstanceLifecycleConfig", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct NotebookInstanceLifecycleConfig {
    /// `NotebookInstanceLifecycleConfigName`: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-notebookinstancelifecycleconfig.html#cfn-sagemaker-notebookinstancelifecycleconfig-notebookinstancelifecycleconfigname)
    #[formwork(
        name = "NotebookInstanceLifecycleConfigName", min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub notebook_instance_lifecycle_config_name: Prop<String>,
    /// `OnCreate`: a list, at most 1 item; each `NotebookInstanceLifecycleHook`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-notebookinstancelifecycleconfig.html#cfn-sagemaker-notebookinstancelifecycleconfig-oncreate)
    #[formwork(name = "OnCreate", max_items = 1)]
    pub on_create: Prop<Vec<NotebookInstanceLifecycleHook>>,
    /// `OnStart`: a list, at most 1 item; each `NotebookInstanceLifecycleHook`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-notebookinstancelifecycleconfig.html#cfn-sagemaker-notebookinstancelifecycleconfig-onstart)
    #[formwork(name = "OnStart", max_items = 1)]
    pub on_start: Prop<Vec<NotebookInstanceLifecycleHook>>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-notebookinstancelifecycleconfig.html#cfn-sagemaker-notebookinstancelifecycleconfig-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SageMaker::NotebookInstanceLifecycleConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct NotebookInstanceLifecycleHook {
    /// `Content`: text, 1 to 16384 characters, matching `^[\S\s]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-notebookinstancelifecycleconfig-notebookinstancelifecyclehook.html#cfn-sagemaker-notebookinstancelifecycleconfig-notebookinstancelifecyclehook-content)
    #[formwork(name = "Content", min_length = 1, max_length = 16384, pattern = r"^[\S\s]+$")]
    pub content: Prop<String>,
}
