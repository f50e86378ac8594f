// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SSM::MaintenanceWindowTask` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::SSM::MaintenanceWindowTask`.
///
/// `Ref` gives its `WindowTaskId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindowtask.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SSM::MaintenanceWindowTask", reference = kinds::OtherId)]
#[formwork(attributes(
    window_task_id: kinds::OtherId = "WindowTaskId",
))]
#[formwork(
    identifier("WindowId", "WindowTaskId"), create_only("TaskType", "WindowId"),
    ref_properties("WindowTaskId"), read_permissions("ssm:GetMaintenanceWindowTask"),
)]
#[non_exhaustive]
pub struct MaintenanceWindowTask {
    /// `CutoffBehavior`: `CutoffBehavior`. Variants: `CancelTask`, `ContinueTask`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindowtask.html#cfn-ssm-maintenancewindowtask-cutoffbehavior)
    #[formwork(name = "CutoffBehavior")]
    pub cutoff_behavior: Prop<CutoffBehavior>,
    /// `Description`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindowtask.html#cfn-ssm-maintenancewindowtask-description)
    #[formwork(name = "Description", min_length = 1, max_length = 128)]
    pub description: Prop<String>,
    /// `LoggingInfo`: `LoggingInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindowtask.html#cfn-ssm-maintenancewindowtask-logginginfo)
    #[formwork(name = "LoggingInfo")]
    pub logging_info: Prop<LoggingInfo>,
    /// `MaxConcurrency`: text, 1 to 7 characters, matching `^([1-9][0-9]*|[1-9][0-9]%|[1-9]%|100%)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindowtask.html#cfn-ssm-maintenancewindowtask-maxconcurrency)
    #[formwork(
        name = "MaxConcurrency", min_length = 1, max_length = 7,
        pattern = "^([1-9][0-9]*|[1-9][0-9]%|[1-9]%|100%)$",
    )]
    pub max_concurrency: Prop<String>,
    /// `MaxErrors`: text, 1 to 7 characters, matching `^([1-9][0-9]*|[0]|[1-9][0-9]%|[0-9]%|100%)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindowtask.html#cfn-ssm-maintenancewindowtask-maxerrors)
    #[formwork(
        name = "MaxErrors", min_length = 1, max_length = 7,
        pattern = "^([1-9][0-9]*|[0]|[1-9][0-9]%|[0-9]%|100%)$",
    )]
    pub max_errors: Prop<String>,
    /// `Name`: text, 3 to 128 characters, matching `^[a-zA-Z0-9_\-.]{3,128}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindowtask.html#cfn-ssm-maintenancewindowtask-name)
    #[formwork(name = "Name", min_length = 3, max_length = 128, pattern = r"^[a-zA-Z0-9_\-.]{3,128}$")]
    pub name: Prop<String>,
    /// `Priority`, required: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindowtask.html#cfn-ssm-maintenancewindowtask-priority)
    #[formwork(name = "Priority", required, min = 0)]
    pub priority: Prop<i64>,
    /// `ServiceRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindowtask.html#cfn-ssm-maintenancewindowtask-servicerolearn)
    #[formwork(name = "ServiceRoleArn")]
    pub service_role_arn: Prop<accepts::RoleArn>,
    /// `Targets`: a list, at most 5 items; each `Target`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindowtask.html#cfn-ssm-maintenancewindowtask-targets)
    #[formwork(name = "Targets", max_items = 5)]
    pub targets: Prop<Vec<Target>>,
    /// `TaskArn`, required: text, 1 to 1600 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindowtask.html#cfn-ssm-maintenancewindowtask-taskarn)
    #[formwork(name = "TaskArn", required, min_length = 1, max_length = 1600)]
    pub task_arn: Prop<String>,
    /// `TaskInvocationParameters`: `TaskInvocationParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindowtask.html#cfn-ssm-maintenancewindowtask-taskinvocationparameters)
    #[formwork(name = "TaskInvocationParameters")]
    pub task_invocation_parameters: Prop<TaskInvocationParameters>,
    /// `TaskParameters`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindowtask.html#cfn-ssm-maintenancewindowtask-taskparameters)
    #[formwork(name = "TaskParameters")]
    pub task_parameters: Prop<Json>,
    /// `TaskType`, required: `TaskType`. Variants: `Automation`, `Lambda`, `RunCommand`, `StepFunctions`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindowtask.html#cfn-ssm-maintenancewindowtask-tasktype)
    #[formwork(name = "TaskType", required)]
    pub task_type: Prop<TaskType>,
    /// `WindowId`, required: `SsmMaintenanceWindowId`, exactly 20 characters, matching `^mw-[0-9a-f]{17}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-maintenancewindowtask.html#cfn-ssm-maintenancewindowtask-windowid)
    #[formwork(
        name = "WindowId", required, min_length = 20, max_length = 20,
        pattern = "^mw-[0-9a-f]{17}$",
    )]
    pub window_id: Prop<accepts::SsmMaintenanceWindowId>,
}

/// An object within `AWS::SSM::MaintenanceWindowTask`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchOutputConfig {
    /// `CloudWatchLogGroupName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-cloudwatchoutputconfig.html#cfn-ssm-maintenancewindowtask-cloudwatchoutputconfig-cloudwatchloggroupname)
    #[formwork(name = "CloudWatchLogGroupName")]
    pub cloud_watch_log_group_name: Prop<String>,
    /// `CloudWatchOutputEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-cloudwatchoutputconfig.html#cfn-ssm-maintenancewindowtask-cloudwatchoutputconfig-cloudwatchoutputenabled)
    #[formwork(name = "CloudWatchOutputEnabled")]
    pub cloud_watch_output_enabled: Prop<bool>,
}

/// The listed values of some text within `AWS::SSM::MaintenanceWindowTask`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CutoffBehavior {
    /// `CANCEL_TASK`
    #[formwork(name = "CANCEL_TASK")]
    CancelTask,
    /// `CONTINUE_TASK`
    #[formwork(name = "CONTINUE_TASK")]
    ContinueTask,
}

/// An object within `AWS::SSM::MaintenanceWindowTask`.
#[derive(Property)]
#[non_exhaustive]
pub struct LoggingInfo {
    /// `Region`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-logginginfo.html#cfn-ssm-maintenancewindowtask-logginginfo-region)
    #[formwork(name = "Region", required)]
    pub region: Prop<String>,
    /// `S3Bucket`, required: `BucketName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-logginginfo.html#cfn-ssm-maintenancewindowtask-logginginfo-s3bucket)
    #[formwork(name = "S3Bucket", required)]
    pub s3_bucket: Prop<accepts::BucketName>,
    /// `S3Prefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-logginginfo.html#cfn-ssm-maintenancewindowtask-logginginfo-s3prefix)
    #[formwork(name = "S3Prefix")]
    pub s3_prefix: Prop<String>,
}

/// An object within `AWS::SSM::MaintenanceWindowTask`.
#[derive(Property)]
#[non_exhaustive]
pub struct MaintenanceWindowAutomationParameters {
    /// `DocumentVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-maintenancewindowautomationparameters.html#cfn-ssm-maintenancewindowtask-maintenancewindowautomationparameters-documentversion)
    #[formwork(name = "DocumentVersion")]
    pub document_version: Prop<String>,
    /// `Parameters`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-maintenancewindowautomationparameters.html#cfn-ssm-maintenancewindowtask-maintenancewindowautomationparameters-parameters)
    #[formwork(name = "Parameters")]
    pub parameters: Prop<Json>,
}

/// An object within `AWS::SSM::MaintenanceWindowTask`.
#[derive(Property)]
#[non_exhaustive]
pub struct MaintenanceWindowLambdaParameters {
    /// `ClientContext`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-maintenancewindowlambdaparameters.html#cfn-ssm-maintenancewindowtask-maintenancewindowlambdaparameters-clientcontext)
    #[formwork(name = "ClientContext")]
    pub client_context: Prop<String>,
    /// `Payload`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-maintenancewindowlambdaparameters.html#cfn-ssm-maintenancewindowtask-maintenancewindowlambdaparameters-payload)
    #[formwork(name = "Payload")]
    pub payload: Prop<String>,
    /// `Qualifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-maintenancewindowlambdaparameters.html#cfn-ssm-maintenancewindowtask-maintenancewindowlambdaparameters-qualifier)
    #[formwork(name = "Qualifier")]
    pub qualifier: Prop<String>,
}

/// An object within `AWS::SSM::MaintenanceWindowTask`.
#[derive(Property)]
#[non_exhaustive]
pub struct MaintenanceWindowRunCommandParameters {
    /// `CloudWatchOutputConfig`: `CloudWatchOutputConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-maintenancewindowruncommandparameters.html#cfn-ssm-maintenancewindowtask-maintenancewindowruncommandparameters-cloudwatchoutputconfig)
    #[formwork(name = "CloudWatchOutputConfig")]
    pub cloud_watch_output_config: Prop<CloudWatchOutputConfig>,
    /// `Comment`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-maintenancewindowruncommandparameters.html#cfn-ssm-maintenancewindowtask-maintenancewindowruncommandparameters-comment)
    #[formwork(name = "Comment")]
    pub comment: Prop<String>,
    /// `DocumentHash`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-maintenancewindowruncommandparameters.html#cfn-ssm-maintenancewindowtask-maintenancewindowruncommandparameters-documenthash)
    #[formwork(name = "DocumentHash")]
    pub document_hash: Prop<String>,
    /// `DocumentHashType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-maintenancewindowruncommandparameters.html#cfn-ssm-maintenancewindowtask-maintenancewindowruncommandparameters-documenthashtype)
    #[formwork(name = "DocumentHashType")]
    pub document_hash_type: Prop<String>,
    /// `DocumentVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-maintenancewindowruncommandparameters.html#cfn-ssm-maintenancewindowtask-maintenancewindowruncommandparameters-documentversion)
    #[formwork(name = "DocumentVersion")]
    pub document_version: Prop<String>,
    /// `NotificationConfig`: `NotificationConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-maintenancewindowruncommandparameters.html#cfn-ssm-maintenancewindowtask-maintenancewindowruncommandparameters-notificationconfig)
    #[formwork(name = "NotificationConfig")]
    pub notification_config: Prop<NotificationConfig>,
    /// `OutputS3BucketName`: `BucketName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-maintenancewindowruncommandparameters.html#cfn-ssm-maintenancewindowtask-maintenancewindowruncommandparameters-outputs3bucketname)
    #[formwork(name = "OutputS3BucketName")]
    pub output_s3_bucket_name: Prop<accepts::BucketName>,
    /// `OutputS3KeyPrefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-maintenancewindowruncommandparameters.html#cfn-ssm-maintenancewindowtask-maintenancewindowruncommandparameters-outputs3keyprefix)
    #[formwork(name = "OutputS3KeyPrefix")]
    pub output_s3_key_prefix: Prop<String>,
    /// `Parameters`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-maintenancewindowruncommandparameters.html#cfn-ssm-maintenancewindowtask-maintenancewindowruncommandparameters-parameters)
    #[formwork(name = "Parameters")]
    pub parameters: Prop<Json>,
    /// `ServiceRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-maintenancewindowruncommandparameters.html#cfn-ssm-maintenancewindowtask-maintenancewindowruncommandparameters-servicerolearn)
    #[formwork(name = "ServiceRoleArn")]
    pub service_role_arn: Prop<accepts::RoleArn>,
    /// `TimeoutSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-maintenancewindowruncommandparameters.html#cfn-ssm-maintenancewindowtask-maintenancewindowruncommandparameters-timeoutseconds)
    #[formwork(name = "TimeoutSeconds")]
    pub timeout_seconds: Prop<i64>,
}

/// An object within `AWS::SSM::MaintenanceWindowTask`.
#[derive(Property)]
#[non_exhaustive]
pub struct MaintenanceWindowStepFunctionsParameters {
    /// `Input`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-maintenancewindowstepfunctionsparameters.html#cfn-ssm-maintenancewindowtask-maintenancewindowstepfunctionsparameters-input)
    #[formwork(name = "Input")]
    pub input: Prop<String>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-maintenancewindowstepfunctionsparameters.html#cfn-ssm-maintenancewindowtask-maintenancewindowstepfunctionsparameters-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
}

/// An object within `AWS::SSM::MaintenanceWindowTask`.
#[derive(Property)]
#[non_exhaustive]
pub struct NotificationConfig {
    /// `NotificationArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-notificationconfig.html#cfn-ssm-maintenancewindowtask-notificationconfig-notificationarn)
    #[formwork(name = "NotificationArn", required)]
    pub notification_arn: Prop<AnyArn>,
    /// `NotificationEvents`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-notificationconfig.html#cfn-ssm-maintenancewindowtask-notificationconfig-notificationevents)
    #[formwork(name = "NotificationEvents")]
    pub notification_events: Prop<Vec<String>>,
    /// `NotificationType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-notificationconfig.html#cfn-ssm-maintenancewindowtask-notificationconfig-notificationtype)
    #[formwork(name = "NotificationType")]
    pub notification_type: Prop<String>,
}

/// An object within `AWS::SSM::MaintenanceWindowTask`.
#[derive(Property)]
#[non_exhaustive]
pub struct Target {
    /// `Key`, required: text, 1 to 163 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-target.html#cfn-ssm-maintenancewindowtask-target-key)
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 163,
        pattern = r"^[\p{L}\p{Z}\p{N}_.:/=\-@]*$|resource-groups:ResourceTypeFilters|resource-groups:Name$",
    )]
    pub key: Prop<String>,
    /// `Values`, required: a list, at most 50 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-target.html#cfn-ssm-maintenancewindowtask-target-values)
    #[formwork(name = "Values", required, max_items = 50)]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::SSM::MaintenanceWindowTask`.
#[derive(Property)]
#[non_exhaustive]
pub struct TaskInvocationParameters {
    /// `MaintenanceWindowAutomationParameters`: `MaintenanceWindowAutomationParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-taskinvocationparameters.html#cfn-ssm-maintenancewindowtask-taskinvocationparameters-maintenancewindowautomationparameters)
    #[formwork(name = "MaintenanceWindowAutomationParameters")]
    pub maintenance_window_automation_parameters: Prop<MaintenanceWindowAutomationParameters>,
    /// `MaintenanceWindowLambdaParameters`: `MaintenanceWindowLambdaParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-taskinvocationparameters.html#cfn-ssm-maintenancewindowtask-taskinvocationparameters-maintenancewindowlambdaparameters)
    #[formwork(name = "MaintenanceWindowLambdaParameters")]
    pub maintenance_window_lambda_parameters: Prop<MaintenanceWindowLambdaParameters>,
    /// `MaintenanceWindowRunCommandParameters`: `MaintenanceWindowRunCommandParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-taskinvocationparameters.html#cfn-ssm-maintenancewindowtask-taskinvocationparameters-maintenancewindowruncommandparameters)
    #[formwork(name = "MaintenanceWindowRunCommandParameters")]
    pub maintenance_window_run_command_parameters: Prop<MaintenanceWindowRunCommandParameters>,
    /// `MaintenanceWindowStepFunctionsParameters`: `MaintenanceWindowStepFunctionsParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-maintenancewindowtask-taskinvocationparameters.html#cfn-ssm-maintenancewindowtask-taskinvocationparameters-maintenancewindowstepfunctionsparameters)
    #[formwork(name = "MaintenanceWindowStepFunctionsParameters")]
    pub maintenance_window_step_functions_parameters: Prop<MaintenanceWindowStepFunctionsParameters>,
}

/// The listed values of some text within `AWS::SSM::MaintenanceWindowTask`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TaskType {
    /// `AUTOMATION`
    #[formwork(name = "AUTOMATION")]
    Automation,
    /// `LAMBDA`
    #[formwork(name = "LAMBDA")]
    Lambda,
    /// `RUN_COMMAND`
    #[formwork(name = "RUN_COMMAND")]
    RunCommand,
    /// `STEP_FUNCTIONS`
    #[formwork(name = "STEP_FUNCTIONS")]
    StepFunctions,
}
