// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::ClusterSchedulerConfig` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;

/// `AWS::SageMaker::ClusterSchedulerConfig`.
///
/// `Ref` gives its `ClusterSchedulerConfigArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-clusterschedulerconfig.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::ClusterSchedulerConfig", reference = kinds::OtherArn)]
#[formwork(attributes(
    cluster_scheduler_config_arn: kinds::OtherArn = "ClusterSchedulerConfigArn",
    cluster_scheduler_config_id: kinds::OtherId = "ClusterSchedulerConfigId",
    cluster_scheduler_config_version: i64 = "ClusterSchedulerConfigVersion",
    creation_time: String = "CreationTime",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ClusterSchedulerConfigArn"), create_only("ClusterArn", "Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("sagemaker:DescribeClusterSchedulerConfig", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct ClusterSchedulerConfig {
    /// `ClusterArn`, required: `SageMakerClusterArn`, at most 256 characters, matching `^arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:cluster/[a-z0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-clusterschedulerconfig.html#cfn-sagemaker-clusterschedulerconfig-clusterarn)
    #[formwork(
        name = "ClusterArn", required, max_length = 256,
        pattern = r"^arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:cluster/[a-z0-9]{12}$",
    )]
    pub cluster_arn: Prop<accepts::SageMakerClusterArn>,
    /// `Description`: text, at most 1024 characters, matching `^[\p{L}\p{M}\p{Z}\p{S}\p{N}\p{P}]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-clusterschedulerconfig.html#cfn-sagemaker-clusterschedulerconfig-description)
    #[formwork(name = "Description", max_length = 1024, pattern = r"^[\p{L}\p{M}\p{Z}\p{S}\p{N}\p{P}]*$")]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-clusterschedulerconfig.html#cfn-sagemaker-clusterschedulerconfig-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$",
    )]
    pub name: Prop<String>,
    /// `SchedulerConfig`, required: `SchedulerConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-clusterschedulerconfig.html#cfn-sagemaker-clusterschedulerconfig-schedulerconfig)
    #[formwork(name = "SchedulerConfig", required)]
    pub scheduler_config: Prop<SchedulerConfig>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-clusterschedulerconfig.html#cfn-sagemaker-clusterschedulerconfig-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::SageMaker::ClusterSchedulerConfig`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FairShare {
    /// `Enabled`
    #[formwork(name = "Enabled")]
    Enabled,
    /// `Disabled`
    #[formwork(name = "Disabled")]
    Disabled,
}

/// The listed values of some text within `AWS::SageMaker::ClusterSchedulerConfig`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IdleResourceSharing {
    /// `Enabled`
    #[formwork(name = "Enabled")]
    Enabled,
    /// `Disabled`
    #[formwork(name = "Disabled")]
    Disabled,
}

/// An object within `AWS::SageMaker::ClusterSchedulerConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct PriorityClass {
    /// `Name`, required: text, matching `^[a-z0-9]([-a-z0-9]*[a-z0-9]){0,39}?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-clusterschedulerconfig-priorityclass.html#cfn-sagemaker-clusterschedulerconfig-priorityclass-name)
    #[formwork(name = "Name", required, pattern = "^[a-z0-9]([-a-z0-9]*[a-z0-9]){0,39}?$")]
    pub name: Prop<String>,
    /// `Weight`, required: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-clusterschedulerconfig-priorityclass.html#cfn-sagemaker-clusterschedulerconfig-priorityclass-weight)
    #[formwork(name = "Weight", required, min = 0, max = 100)]
    pub weight: Prop<i64>,
}

/// An object within `AWS::SageMaker::ClusterSchedulerConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct SchedulerConfig {
    /// `FairShare`: `FairShare`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-clusterschedulerconfig-schedulerconfig.html#cfn-sagemaker-clusterschedulerconfig-schedulerconfig-fairshare)
    #[formwork(name = "FairShare")]
    pub fair_share: Prop<FairShare>,
    /// `IdleResourceSharing`: `IdleResourceSharing`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-clusterschedulerconfig-schedulerconfig.html#cfn-sagemaker-clusterschedulerconfig-schedulerconfig-idleresourcesharing)
    #[formwork(name = "IdleResourceSharing")]
    pub idle_resource_sharing: Prop<IdleResourceSharing>,
    /// `PriorityClasses`: a list, at most 10 items; each `PriorityClass`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-clusterschedulerconfig-schedulerconfig.html#cfn-sagemaker-clusterschedulerconfig-schedulerconfig-priorityclasses)
    #[formwork(name = "PriorityClasses", max_items = 10)]
    pub priority_classes: Prop<Vec<PriorityClass>>,
}
