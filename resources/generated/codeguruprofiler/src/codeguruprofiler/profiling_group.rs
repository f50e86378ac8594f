// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CodeGuruProfiler::ProfilingGroup` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::CodeGuruProfiler::ProfilingGroup`.
///
/// `Ref` gives its `ProfilingGroupName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeguruprofiler-profilinggroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CodeGuruProfiler::ProfilingGroup", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    profiling_group_name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("ProfilingGroupName"), physical_name("ProfilingGroupName"),
    create_only("ComputePlatform", "ProfilingGroupName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "codeguru-profiler:DescribeProfilingGroup", "codeguru-profiler:ListTagsForResource",
        "codeguru-profiler:GetNotificationConfiguration", "codeguru-profiler:GetPolicy",
    ),
)]
#[non_exhaustive]
pub struct ProfilingGroup {
    /// `AgentPermissions`: `AgentPermissions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeguruprofiler-profilinggroup.html#cfn-codeguruprofiler-profilinggroup-agentpermissions)
    #[formwork(name = "AgentPermissions")]
    pub agent_permissions: Prop<AgentPermissions>,
    /// `AnomalyDetectionNotificationConfiguration`: a list; each `Channel`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeguruprofiler-profilinggroup.html#cfn-codeguruprofiler-profilinggroup-anomalydetectionnotificationconfiguration)
    #[formwork(name = "AnomalyDetectionNotificationConfiguration")]
    pub anomaly_detection_notification_configuration: Prop<Vec<Channel>>,
    /// `ComputePlatform`: `ComputePlatform`. Variants: `Default`, `AwsLambda`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeguruprofiler-profilinggroup.html#cfn-codeguruprofiler-profilinggroup-computeplatform)
    #[formwork(name = "ComputePlatform")]
    pub compute_platform: Prop<ComputePlatform>,
    /// `ProfilingGroupName`, required: text, 1 to 255 characters, matching `^[\w-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeguruprofiler-profilinggroup.html#cfn-codeguruprofiler-profilinggroup-profilinggroupname)
    #[formwork(
        name = "ProfilingGroupName", required, min_length = 1, max_length = 255,
        pattern = r"^[\w-]+$",
    )]
    pub profiling_group_name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeguruprofiler-profilinggroup.html#cfn-codeguruprofiler-profilinggroup-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::CodeGuruProfiler::ProfilingGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct AgentPermissions {
    /// `Principals`, required: a list; each an ARN, matching `^arn:aws([-\w]*):iam::([0-9]{12}):[\S]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codeguruprofiler-profilinggroup-agentpermissions.html#cfn-codeguruprofiler-profilinggroup-agentpermissions-principals)
    #[formwork(name = "Principals", required, items(pattern = r"^arn:aws([-\w]*):iam::([0-9]{12}):[\S]+$"))]
    pub principals: Prop<Vec<AnyArn>>,
}

/// An object within `AWS::CodeGuruProfiler::ProfilingGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct Channel {
    /// `channelId`: text, matching `[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codeguruprofiler-profilinggroup-channel.html#cfn-codeguruprofiler-profilinggroup-channel-channelid)
    #[formwork(
        name = "channelId",
        pattern = "[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}",
    )]
    pub channel_id: Prop<String>,
    /// `channelUri`, required: an ARN, matching `^arn:aws([-\w]*):[a-z-]+:(([a-z]+-)+[0-9]+)?:([0-9]{12}):[^.]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codeguruprofiler-profilinggroup-channel.html#cfn-codeguruprofiler-profilinggroup-channel-channeluri)
    #[formwork(
        name = "channelUri", required,
        pattern = r"^arn:aws([-\w]*):[a-z-]+:(([a-z]+-)+[0-9]+)?:([0-9]{12}):[^.]+$",
    )]
    pub channel_uri: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::CodeGuruProfiler::ProfilingGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ComputePlatform {
    /// `Default`
    #[formwork(name = "Default")]
    Default,
    /// `AWSLambda`
    #[formwork(name = "AWSLambda")]
    AwsLambda,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
