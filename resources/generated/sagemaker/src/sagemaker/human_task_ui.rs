// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::HumanTaskUi` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;

/// `AWS::SageMaker::HumanTaskUi`.
///
/// `Ref` gives its `HumanTaskUiArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-humantaskui.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::HumanTaskUi", reference = kinds::OtherArn)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    human_task_ui_arn: kinds::OtherArn = "HumanTaskUiArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("HumanTaskUiArn"), physical_name("HumanTaskUiName"),
    create_only("HumanTaskUiName", "UiTemplate"), write_only("UiTemplate"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions("sagemaker:DescribeHumanTaskUi", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct HumanTaskUi {
    /// `HumanTaskUiName`, required: text, 1 to 63 characters, matching `^[a-z0-9](-*[a-z0-9])*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-humantaskui.html#cfn-sagemaker-humantaskui-humantaskuiname)
    #[formwork(
        name = "HumanTaskUiName", required, min_length = 1, max_length = 63,
        pattern = "^[a-z0-9](-*[a-z0-9])*$",
    )]
    pub human_task_ui_name: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-humantaskui.html#cfn-sagemaker-humantaskui-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `UiTemplate`: `UiTemplate`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-humantaskui.html#cfn-sagemaker-humantaskui-uitemplate)
    #[formwork(name = "UiTemplate")]
    pub ui_template: Prop<UiTemplate>,
}

/// An object within `AWS::SageMaker::HumanTaskUi`.
#[derive(Property)]
#[non_exhaustive]
pub struct UiTemplate {
    /// `Content`, required: text, 1 to 128000 characters, matching `^[\S\s]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-humantaskui-uitemplate.html#cfn-sagemaker-humantaskui-uitemplate-content)
    #[formwork(name = "Content", required, min_length = 1, max_length = 128000, pattern = r"^[\S\s]+$")]
    pub content: Prop<String>,
}
