// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Deadline::Queue` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

pub use super::farm::Tag;
pub use super::farm::TagBuilder;

/// `AWS::Deadline::Queue`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-queue.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Deadline::Queue", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    queue_id: kinds::DeadlineQueueId = "QueueId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::DeadlineQueueId = "QueueId",
    accepts::DeadlineQueueId = "QueueId",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), create_only("FarmId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "deadline:GetQueue", "identitystore:ListGroupMembershipsForMember", "deadline:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Queue {
    /// `AllowedStorageProfileIds`: a list without repeats, at most 20 items; each `DeadlineStorageProfileId`, matching `^sp-[0-9a-f]{32}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-queue.html#cfn-deadline-queue-allowedstorageprofileids)
    #[formwork(
        name = "AllowedStorageProfileIds", max_items = 20, unique_items,
        items(pattern = "^sp-[0-9a-f]{32}$"),
    )]
    pub allowed_storage_profile_ids: Prop<Vec<accepts::DeadlineStorageProfileId>>,
    /// `DefaultBudgetAction`: `DefaultQueueBudgetAction`. Variants: `None`, `StopSchedulingAndCompleteTasks`, `StopSchedulingAndCancelTasks`. Default: `NONE`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-queue.html#cfn-deadline-queue-defaultbudgetaction)
    #[formwork(name = "DefaultBudgetAction")]
    pub default_budget_action: Prop<DefaultQueueBudgetAction>,
    /// `Description`: text, at most 100 characters. Default: the empty string. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-queue.html#cfn-deadline-queue-description)
    #[formwork(name = "Description", max_length = 100)]
    pub description: Prop<String>,
    /// `DisplayName`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-queue.html#cfn-deadline-queue-displayname)
    #[formwork(name = "DisplayName", required, min_length = 1, max_length = 100)]
    pub display_name: Prop<String>,
    /// `FarmId`, required: `DeadlineFarmId`, matching `^farm-[0-9a-f]{32}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-queue.html#cfn-deadline-queue-farmid)
    #[formwork(name = "FarmId", required, pattern = "^farm-[0-9a-f]{32}$")]
    pub farm_id: Prop<accepts::DeadlineFarmId>,
    /// `JobAttachmentSettings`: `JobAttachmentSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-queue.html#cfn-deadline-queue-jobattachmentsettings)
    #[formwork(name = "JobAttachmentSettings")]
    pub job_attachment_settings: Prop<JobAttachmentSettings>,
    /// `JobRunAsUser`: `JobRunAsUser`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-queue.html#cfn-deadline-queue-jobrunasuser)
    #[formwork(name = "JobRunAsUser")]
    pub job_run_as_user: Prop<JobRunAsUser>,
    /// `RequiredFileSystemLocationNames`: a list without repeats, at most 20 items; each text, 1 to 64 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-queue.html#cfn-deadline-queue-requiredfilesystemlocationnames)
    #[formwork(
        name = "RequiredFileSystemLocationNames", max_items = 20, unique_items,
        items(min_length = 1, max_length = 64, pattern = "^[0-9A-Za-z ]*$"),
    )]
    pub required_file_system_location_names: Prop<Vec<String>>,
    /// `RoleArn`: `RoleArn`, matching `^arn:(aws[a-zA-Z-]*):iam::\d{12}:role(/[!-.0-~]+)*/[\w+=,.@-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-queue.html#cfn-deadline-queue-rolearn)
    #[formwork(
        name = "RoleArn",
        pattern = r"^arn:(aws[a-zA-Z-]*):iam::\d{12}:role(/[!-.0-~]+)*/[\w+=,.@-]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `SchedulingConfiguration`: `SchedulingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-queue.html#cfn-deadline-queue-schedulingconfiguration)
    #[formwork(name = "SchedulingConfiguration")]
    pub scheduling_configuration: Prop<SchedulingConfiguration>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-queue.html#cfn-deadline-queue-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Deadline::Queue`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DefaultQueueBudgetAction {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `STOP_SCHEDULING_AND_COMPLETE_TASKS`
    #[formwork(name = "STOP_SCHEDULING_AND_COMPLETE_TASKS")]
    StopSchedulingAndCompleteTasks,
    /// `STOP_SCHEDULING_AND_CANCEL_TASKS`
    #[formwork(name = "STOP_SCHEDULING_AND_CANCEL_TASKS")]
    StopSchedulingAndCancelTasks,
}

/// An object within `AWS::Deadline::Queue`.
#[derive(Property)]
#[non_exhaustive]
pub struct JobAttachmentSettings {
    /// `MultiRegionSettings`: `MultiRegionJobAttachmentSettings`.
    #[formwork(name = "MultiRegionSettings")]
    pub multi_region_settings: Prop<MultiRegionJobAttachmentSettings>,
    /// `RootPrefix`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9-_/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-queue-jobattachmentsettings.html#cfn-deadline-queue-jobattachmentsettings-rootprefix)
    #[formwork(
        name = "RootPrefix", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9-_/]+$",
    )]
    pub root_prefix: Prop<String>,
    /// `S3BucketName`, required: `BucketName`, 3 to 63 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-queue-jobattachmentsettings.html#cfn-deadline-queue-jobattachmentsettings-s3bucketname)
    #[formwork(
        name = "S3BucketName", required, min_length = 3, max_length = 63,
        pattern = r"(?!^(\d+\.)+\d+$)(^(([a-z0-9]|[a-z0-9][a-z0-9\-]*[a-z0-9])\.)*([a-z0-9]|[a-z0-9][a-z0-9\-]*[a-z0-9])$)",
    )]
    pub s3_bucket_name: Prop<accepts::BucketName>,
}

/// An object within `AWS::Deadline::Queue`.
#[derive(Property)]
#[non_exhaustive]
pub struct JobRunAsUser {
    /// `Posix`: `PosixUser`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-queue-jobrunasuser.html#cfn-deadline-queue-jobrunasuser-posix)
    #[formwork(name = "Posix")]
    pub posix: Prop<PosixUser>,
    /// `RunAs`, required: `RunAs`. Variants: `QueueConfiguredUser`, `WorkerAgentUser`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-queue-jobrunasuser.html#cfn-deadline-queue-jobrunasuser-runas)
    #[formwork(name = "RunAs", required)]
    pub run_as: Prop<RunAs>,
    /// `Windows`: `WindowsUser`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-queue-jobrunasuser.html#cfn-deadline-queue-jobrunasuser-windows)
    #[formwork(name = "Windows")]
    pub windows: Prop<WindowsUser>,
}

/// An object within `AWS::Deadline::Queue`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultiRegionJobAttachmentSettings {
    /// `Regions`, required: a list without repeats, 1 to 100 items; each `RegionalJobAttachmentSetting`.
    #[formwork(name = "Regions", required, min_items = 1, max_items = 100, unique_items)]
    pub regions: Prop<Vec<RegionalJobAttachmentSetting>>,
}

/// An object within `AWS::Deadline::Queue`.
#[derive(Property)]
#[non_exhaustive]
pub struct PosixUser {
    /// `Group`, required: text, at most 31 characters, matching `^(?:[a-z][a-z0-9-]{0,30})?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-queue-posixuser.html#cfn-deadline-queue-posixuser-group)
    #[formwork(name = "Group", required, max_length = 31, pattern = "^(?:[a-z][a-z0-9-]{0,30})?$")]
    pub group: Prop<String>,
    /// `User`, required: text, at most 31 characters, matching `^(?:[a-z][a-z0-9-]{0,30})?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-queue-posixuser.html#cfn-deadline-queue-posixuser-user)
    #[formwork(name = "User", required, max_length = 31, pattern = "^(?:[a-z][a-z0-9-]{0,30})?$")]
    pub user: Prop<String>,
}

/// An object within `AWS::Deadline::Queue`.
#[derive(Property)]
#[non_exhaustive]
pub struct PriorityBalancedSchedulingConfiguration {
    /// `RenderingTaskBuffer`: an integer, 0 to 1000. Default: `1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-queue-prioritybalancedschedulingconfiguration.html#cfn-deadline-queue-prioritybalancedschedulingconfiguration-renderingtaskbuffer)
    #[formwork(name = "RenderingTaskBuffer", min = 0, max = 1000)]
    pub rendering_task_buffer: Prop<i64>,
}

/// An object within `AWS::Deadline::Queue`.
#[derive(Property)]
#[non_exhaustive]
pub struct PriorityFifoSchedulingConfiguration {}

/// An object within `AWS::Deadline::Queue`.
#[derive(Property)]
#[non_exhaustive]
pub struct RegionalJobAttachmentSetting {
    /// `Region`, required: text, 1 to 64 characters.
    #[formwork(name = "Region", required, min_length = 1, max_length = 64)]
    pub region: Prop<String>,
    /// `RootPrefix`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9-_/]+$`.
    #[formwork(
        name = "RootPrefix", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9-_/]+$",
    )]
    pub root_prefix: Prop<String>,
    /// `S3BucketName`, required: `BucketName`, 3 to 63 characters, matching a pattern.
    #[formwork(
        name = "S3BucketName", required, min_length = 3, max_length = 63,
        pattern = r"(?!^(\d+\.)+\d+$)(^(([a-z0-9]|[a-z0-9][a-z0-9\-]*[a-z0-9])\.)*([a-z0-9]|[a-z0-9][a-z0-9\-]*[a-z0-9])$)",
    )]
    pub s3_bucket_name: Prop<accepts::BucketName>,
}

/// The listed values of some text within `AWS::Deadline::Queue`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RunAs {
    /// `QUEUE_CONFIGURED_USER`
    #[formwork(name = "QUEUE_CONFIGURED_USER")]
    QueueConfiguredUser,
    /// `WORKER_AGENT_USER`
    #[formwork(name = "WORKER_AGENT_USER")]
    WorkerAgentUser,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum SchedulingConfiguration {
    /// `PriorityFifo`: `PriorityFifoSchedulingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-queue-schedulingconfiguration.html#cfn-deadline-queue-schedulingconfiguration-priorityfifo)
    #[formwork(name = "PriorityFifo")]
    PriorityFifo(Token<PriorityFifoSchedulingConfiguration>),
    /// `PriorityBalanced`: `PriorityBalancedSchedulingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-queue-schedulingconfiguration.html#cfn-deadline-queue-schedulingconfiguration-prioritybalanced)
    #[formwork(name = "PriorityBalanced")]
    PriorityBalanced(Token<PriorityBalancedSchedulingConfiguration>),
    /// `WeightedBalanced`: `WeightedBalancedSchedulingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-queue-schedulingconfiguration.html#cfn-deadline-queue-schedulingconfiguration-weightedbalanced)
    #[formwork(name = "WeightedBalanced")]
    WeightedBalanced(Token<WeightedBalancedSchedulingConfiguration>),
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum SchedulingMaxPriorityOverride {
    /// `AlwaysScheduleFirst`: `SchedulingMaxPriorityOverrideAlwaysScheduleFirst`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-queue-schedulingmaxpriorityoverride.html#cfn-deadline-queue-schedulingmaxpriorityoverride-alwaysschedulefirst)
    #[formwork(name = "AlwaysScheduleFirst")]
    AlwaysScheduleFirst(Token<SchedulingMaxPriorityOverrideAlwaysScheduleFirst>),
}

/// An object within `AWS::Deadline::Queue`.
#[derive(Property)]
#[non_exhaustive]
pub struct SchedulingMaxPriorityOverrideAlwaysScheduleFirst {}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum SchedulingMinPriorityOverride {
    /// `AlwaysScheduleLast`: `SchedulingMinPriorityOverrideAlwaysScheduleLast`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-queue-schedulingminpriorityoverride.html#cfn-deadline-queue-schedulingminpriorityoverride-alwaysschedulelast)
    #[formwork(name = "AlwaysScheduleLast")]
    AlwaysScheduleLast(Token<SchedulingMinPriorityOverrideAlwaysScheduleLast>),
}

/// An object within `AWS::Deadline::Queue`.
#[derive(Property)]
#[non_exhaustive]
pub struct SchedulingMinPriorityOverrideAlwaysScheduleLast {}

/// An object within `AWS::Deadline::Queue`.
#[derive(Property)]
#[non_exhaustive]
pub struct WeightedBalancedSchedulingConfiguration {
    /// `ErrorWeight`: a number, -10000 to 10000. Default: `-10.0`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-queue-weightedbalancedschedulingconfiguration.html#cfn-deadline-queue-weightedbalancedschedulingconfiguration-errorweight)
    #[formwork(name = "ErrorWeight", min = -10000, max = 10000)]
    pub error_weight: Prop<f64>,
    /// `MaxPriorityOverride`: `SchedulingMaxPriorityOverride`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-queue-weightedbalancedschedulingconfiguration.html#cfn-deadline-queue-weightedbalancedschedulingconfiguration-maxpriorityoverride)
    #[formwork(name = "MaxPriorityOverride")]
    pub max_priority_override: Prop<SchedulingMaxPriorityOverride>,
    /// `MinPriorityOverride`: `SchedulingMinPriorityOverride`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-queue-weightedbalancedschedulingconfiguration.html#cfn-deadline-queue-weightedbalancedschedulingconfiguration-minpriorityoverride)
    #[formwork(name = "MinPriorityOverride")]
    pub min_priority_override: Prop<SchedulingMinPriorityOverride>,
    /// `PriorityWeight`: a number, 0 to 10000. Default: `100.0`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-queue-weightedbalancedschedulingconfiguration.html#cfn-deadline-queue-weightedbalancedschedulingconfiguration-priorityweight)
    #[formwork(name = "PriorityWeight", min = 0, max = 10000)]
    pub priority_weight: Prop<f64>,
    /// `RenderingTaskBuffer`: an integer, 0 to 1000. Default: `1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-queue-weightedbalancedschedulingconfiguration.html#cfn-deadline-queue-weightedbalancedschedulingconfiguration-renderingtaskbuffer)
    #[formwork(name = "RenderingTaskBuffer", min = 0, max = 1000)]
    pub rendering_task_buffer: Prop<i64>,
    /// `RenderingTaskWeight`: a number, -10000 to 10000. Default: `-100.0`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-queue-weightedbalancedschedulingconfiguration.html#cfn-deadline-queue-weightedbalancedschedulingconfiguration-renderingtaskweight)
    #[formwork(name = "RenderingTaskWeight", min = -10000, max = 10000)]
    pub rendering_task_weight: Prop<f64>,
    /// `SubmissionTimeWeight`: a number, 0 to 10000. Default: `3.0`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-queue-weightedbalancedschedulingconfiguration.html#cfn-deadline-queue-weightedbalancedschedulingconfiguration-submissiontimeweight)
    #[formwork(name = "SubmissionTimeWeight", min = 0, max = 10000)]
    pub submission_time_weight: Prop<f64>,
}

/// An object within `AWS::Deadline::Queue`.
#[derive(Property)]
#[non_exhaustive]
pub struct WindowsUser {
    /// `PasswordArn`, required: `SecretArn`, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-queue-windowsuser.html#cfn-deadline-queue-windowsuser-passwordarn)
    #[formwork(
        name = "PasswordArn", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:(aws[a-zA-Z-]*):secretsmanager:[a-z]{2}((-gov)|(-iso(b?)))?-[a-z]+-\d{1}:\d{12}:secret:[a-zA-Z0-9-/_+=.@]{1,2028}$",
    )]
    pub password_arn: Prop<accepts::SecretArn>,
    /// `User`, required: text, at most 111 characters, matching `^[^"'/\[\]:;|=,+*?<>\s]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-queue-windowsuser.html#cfn-deadline-queue-windowsuser-user)
    #[formwork(name = "User", required, max_length = 111, pattern = "^[^\"'/\\[\\]:;|=,+*?<>\\s]*$")]
    pub user: Prop<String>,
}
