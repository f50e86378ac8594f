// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::Experiment` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;

/// `AWS::SageMaker::Experiment`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-experiment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::Experiment", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    creation_time: String = "CreationTime",
    last_modified_time: String = "LastModifiedTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), physical_name("ExperimentName"),
    create_only("ExperimentName"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("sagemaker:DescribeExperiment", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct Experiment {
    /// `Description`: text, at most 3072 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-experiment.html#cfn-sagemaker-experiment-description)
    #[formwork(name = "Description", max_length = 3072)]
    pub description: Prop<String>,
    /// `DisplayName`: text, 1 to 120 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,119}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-experiment.html#cfn-sagemaker-experiment-displayname)
    #[formwork(
        name = "DisplayName", min_length = 1, max_length = 120,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,119}$",
    )]
    pub display_name: Prop<String>,
    /// `ExperimentName`, required: text, 1 to 120 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,119}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-experiment.html#cfn-sagemaker-experiment-experimentname)
    #[formwork(
        name = "ExperimentName", required, min_length = 1, max_length = 120,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,119}$",
    )]
    pub experiment_name: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-experiment.html#cfn-sagemaker-experiment-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}
