// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::StudioLifecycleConfig` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::app::Tag;
pub use super::app::TagBuilder;

/// `AWS::SageMaker::StudioLifecycleConfig`.
///
/// `Ref` gives its `StudioLifecycleConfigName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-studiolifecycleconfig.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::StudioLifecycleConfig", reference = kinds::OtherId)]
#[formwork(attributes(
    studio_lifecycle_config_arn: kinds::SageMakerStudioLifecycleConfigArn = "StudioLifecycleConfigArn",
    studio_lifecycle_config_name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "StudioLifecycleConfigArn",
    kinds::SageMakerStudioLifecycleConfigArn = "StudioLifecycleConfigArn",
    accepts::SageMakerStudioLifecycleConfigArn = "StudioLifecycleConfigArn",
))]
#[formwork(
    tags = "Tags", identifier("StudioLifecycleConfigName"),
    physical_name("StudioLifecycleConfigName"),
    create_only(
        "StudioLifecycleConfigAppType", "StudioLifecycleConfigContent", "StudioLifecycleConfigName",
        "Tags",
    ),
    absent_from("ca-west-1", "mx-central-1"),
    read_permissions("sagemaker:DescribeStudioLifecycleConfig", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct StudioLifecycleConfig {
    /// `StudioLifecycleConfigAppType`, required: `StudioLifecycleConfigAppType`. Variants: `JupyterServer`, `KernelGateway`, `CodeEditor`, `JupyterLab`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-studiolifecycleconfig.html#cfn-sagemaker-studiolifecycleconfig-studiolifecycleconfigapptype)
    #[formwork(name = "StudioLifecycleConfigAppType", required)]
    pub studio_lifecycle_config_app_type: Prop<StudioLifecycleConfigAppType>,
    /// `StudioLifecycleConfigContent`, required: text, 1 to 16384 characters, matching `[\S\s]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-studiolifecycleconfig.html#cfn-sagemaker-studiolifecycleconfig-studiolifecycleconfigcontent)
    #[formwork(
        name = "StudioLifecycleConfigContent", required, min_length = 1, max_length = 16384,
        pattern = r"[\S\s]+",
    )]
    pub studio_lifecycle_config_content: Prop<String>,
    /// `StudioLifecycleConfigName`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-studiolifecycleconfig.html#cfn-sagemaker-studiolifecycleconfig-studiolifecycleconfigname)
    #[formwork(
        name = "StudioLifecycleConfigName", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}",
    )]
    pub studio_lifecycle_config_name: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-studiolifecycleconfig.html#cfn-sagemaker-studiolifecycleconfig-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::SageMaker::StudioLifecycleConfig`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StudioLifecycleConfigAppType {
    /// `JupyterServer`
    #[formwork(name = "JupyterServer")]
    JupyterServer,
    /// `KernelGateway`
    #[formwork(name = "KernelGateway")]
    KernelGateway,
    /// `CodeEditor`
    #[formwork(name = "CodeEditor")]
    CodeEditor,
    /// `JupyterLab`
    #[formwork(name = "JupyterLab")]
    JupyterLab,
}
