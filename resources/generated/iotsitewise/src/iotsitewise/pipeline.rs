// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTSiteWise::Pipeline` and its property types.

use crate::kinds;
use formwork::{AnyArn, Map, Prop, Property, Resource};

pub use super::application::Tag;
pub use super::application::TagBuilder;

/// `AWS::IoTSiteWise::Pipeline`.
///
/// `Ref` gives its `PipelineArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-pipeline.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTSiteWise::Pipeline", reference = kinds::OtherArn)]
#[formwork(attributes(
    pipeline_arn: kinds::OtherArn = "PipelineArn",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("PipelineArn"), physical_name("WorkspaceName", "PipelineName"),
    create_only("PipelineName", "WorkspaceName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("iotsitewise:DescribePipeline", "iotsitewise:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Pipeline {
    /// `Computations`, required: a list, 1 to 50 items; each `ComputeNode`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-pipeline.html#cfn-iotsitewise-pipeline-computations)
    #[formwork(name = "Computations", required, min_items = 1, max_items = 50)]
    pub computations: Prop<Vec<ComputeNode>>,
    /// `Description`: text, at most 2048 characters, matching `^[^\u0000-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-pipeline.html#cfn-iotsitewise-pipeline-description)
    #[formwork(name = "Description", max_length = 2048, pattern = r"^[^\u0000-\u001F\u007F]+$")]
    pub description: Prop<String>,
    /// `EnvironmentVariables`: a map, at most 100 items, keys matching `^[a-zA-Z_][a-zA-Z0-9_]*$`; each text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-pipeline.html#cfn-iotsitewise-pipeline-environmentvariables)
    #[formwork(
        name = "EnvironmentVariables", max_items = 100, key_pattern = "^[a-zA-Z_][a-zA-Z0-9_]*$",
        items(max_length = 2048),
    )]
    pub environment_variables: Prop<Map<String>>,
    /// `PipelineName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-pipeline.html#cfn-iotsitewise-pipeline-pipelinename)
    #[formwork(
        name = "PipelineName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub pipeline_name: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-pipeline.html#cfn-iotsitewise-pipeline-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `WorkspaceName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-pipeline.html#cfn-iotsitewise-pipeline-workspacename)
    #[formwork(
        name = "WorkspaceName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub workspace_name: Prop<String>,
}

/// An object within `AWS::IoTSiteWise::Pipeline`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComputeNode {
    /// `ComputeNodeName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-pipeline-computenode.html#cfn-iotsitewise-pipeline-computenode-computenodename)
    #[formwork(
        name = "ComputeNodeName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub compute_node_name: Prop<String>,
    /// `DependsOn`: a list, at most 50 items; each text, 1 to 128 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-pipeline-computenode.html#cfn-iotsitewise-pipeline-computenode-dependson)
    #[formwork(
        name = "DependsOn", max_items = 50,
        items(min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9_-]+$"),
    )]
    pub depends_on: Prop<Vec<String>>,
    /// `EnvironmentVariables`: a map, at most 100 items, keys matching `^[a-zA-Z_][a-zA-Z0-9_]*$`; each text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-pipeline-computenode.html#cfn-iotsitewise-pipeline-computenode-environmentvariables)
    #[formwork(
        name = "EnvironmentVariables", max_items = 100, key_pattern = "^[a-zA-Z_][a-zA-Z0-9_]*$",
        items(max_length = 2048),
    )]
    pub environment_variables: Prop<Map<String>>,
    /// `TaskName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-pipeline-computenode.html#cfn-iotsitewise-pipeline-computenode-taskname)
    #[formwork(name = "TaskName", required, min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9_-]+$")]
    pub task_name: Prop<String>,
}
