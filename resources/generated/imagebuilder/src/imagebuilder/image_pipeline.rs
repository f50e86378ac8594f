// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ImageBuilder::ImagePipeline` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::image::EcrConfiguration;
pub use super::image::ImageScanningConfiguration;
pub use super::image::ImageScanningType;
pub use super::image::ImageTestsConfiguration;
pub use super::image::MaximumSeverityLabel;
pub use super::image::OnFailure;
pub use super::image::ScanResultCondition;
pub use super::image::ScanResultConditionBuilder;
pub use super::image::WorkflowConfiguration;
pub use super::image::WorkflowParameter;

/// `AWS::ImageBuilder::ImagePipeline`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-imagepipeline.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ImageBuilder::ImagePipeline", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    deployment_id: String = "DeploymentId",
    name: kinds::OtherId = "Name",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("Name"), create_only("Name"),
    read_permissions("imagebuilder:GetImagePipeline"),
)]
#[non_exhaustive]
pub struct ImagePipeline {
    /// `ContainerRecipeArn`: `ImageBuilderContainerRecipeArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-imagepipeline.html#cfn-imagebuilder-imagepipeline-containerrecipearn)
    #[formwork(
        name = "ContainerRecipeArn",
        pattern = r"^arn:aws[^:]*:imagebuilder:[^:]+:(?:[0-9]{12}|aws):container-recipe/[a-z0-9-_]+/(?:[0-9]+|x)\.(?:[0-9]+|x)\.(?:[0-9]+|x)$",
    )]
    pub container_recipe_arn: Prop<accepts::ImageBuilderContainerRecipeArn>,
    /// `Description`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-imagepipeline.html#cfn-imagebuilder-imagepipeline-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1024)]
    pub description: Prop<String>,
    /// `DistributionConfigurationArn`: `ImageBuilderDistributionConfigurationArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-imagepipeline.html#cfn-imagebuilder-imagepipeline-distributionconfigurationarn)
    #[formwork(
        name = "DistributionConfigurationArn",
        pattern = "^arn:aws[^:]*:imagebuilder:[^:]+:(?:[0-9]{12}|aws):distribution-configuration/[a-z0-9-_]+$",
    )]
    pub distribution_configuration_arn: Prop<accepts::ImageBuilderDistributionConfigurationArn>,
    /// `EnhancedImageMetadataEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-imagepipeline.html#cfn-imagebuilder-imagepipeline-enhancedimagemetadataenabled)
    #[formwork(name = "EnhancedImageMetadataEnabled")]
    pub enhanced_image_metadata_enabled: Prop<bool>,
    /// `ExecutionRole`: text, 1 to 2048 characters, matching `^(?:arn:aws(?:-[a-z]+)*:iam::[0-9]{12}:role/)?[a-zA-Z_0-9+=,.@\-_/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-imagepipeline.html#cfn-imagebuilder-imagepipeline-executionrole)
    #[formwork(
        name = "ExecutionRole", min_length = 1, max_length = 2048,
        pattern = r"^(?:arn:aws(?:-[a-z]+)*:iam::[0-9]{12}:role/)?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub execution_role: Prop<String>,
    /// `ImageRecipeArn`: `ImageBuilderImageRecipeArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-imagepipeline.html#cfn-imagebuilder-imagepipeline-imagerecipearn)
    #[formwork(
        name = "ImageRecipeArn",
        pattern = r"^arn:aws[^:]*:imagebuilder:[^:]+:(?:[0-9]{12}|aws):image-recipe/[a-z0-9-_]+/(?:[0-9]+|x)\.(?:[0-9]+|x)\.(?:[0-9]+|x)$",
    )]
    pub image_recipe_arn: Prop<accepts::ImageBuilderImageRecipeArn>,
    /// `ImageScanningConfiguration`: `ImageScanningConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-imagepipeline.html#cfn-imagebuilder-imagepipeline-imagescanningconfiguration)
    #[formwork(name = "ImageScanningConfiguration")]
    pub image_scanning_configuration: Prop<ImageScanningConfiguration>,
    /// `ImageTags`: a map, keys matching `.{1,}`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-imagepipeline.html#cfn-imagebuilder-imagepipeline-imagetags)
    #[formwork(name = "ImageTags", key_pattern = ".{1,}")]
    pub image_tags: Prop<Map<String>>,
    /// `ImageTestsConfiguration`: `ImageTestsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-imagepipeline.html#cfn-imagebuilder-imagepipeline-imagetestsconfiguration)
    #[formwork(name = "ImageTestsConfiguration")]
    pub image_tests_configuration: Prop<ImageTestsConfiguration>,
    /// `InfrastructureConfigurationArn`: `ImageBuilderInfrastructureConfigurationArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-imagepipeline.html#cfn-imagebuilder-imagepipeline-infrastructureconfigurationarn)
    #[formwork(
        name = "InfrastructureConfigurationArn",
        pattern = "^arn:aws[^:]*:imagebuilder:[^:]+:(?:[0-9]{12}|aws):infrastructure-configuration/[a-z0-9-_]+$",
    )]
    pub infrastructure_configuration_arn: Prop<accepts::ImageBuilderInfrastructureConfigurationArn>,
    /// `LoggingConfiguration`: `PipelineLoggingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-imagepipeline.html#cfn-imagebuilder-imagepipeline-loggingconfiguration)
    #[formwork(name = "LoggingConfiguration")]
    pub logging_configuration: Prop<PipelineLoggingConfiguration>,
    /// `Name`, required: text, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-imagepipeline.html#cfn-imagebuilder-imagepipeline-name)
    #[formwork(name = "Name", required, pattern = "^[-_A-Za-z-0-9][-_A-Za-z0-9 ]{1,126}[-_A-Za-z-0-9]$")]
    pub name: Prop<String>,
    /// `Schedule`: `Schedule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-imagepipeline.html#cfn-imagebuilder-imagepipeline-schedule)
    #[formwork(name = "Schedule")]
    pub schedule: Prop<Schedule>,
    /// `Status`: `ImagePipelineStatus`. Variants: `Disabled`, `Enabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-imagepipeline.html#cfn-imagebuilder-imagepipeline-status)
    #[formwork(name = "Status")]
    pub status: Prop<ImagePipelineStatus>,
    /// `Tags`: a map, keys matching `.{1,}`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-imagepipeline.html#cfn-imagebuilder-imagepipeline-tags)
    #[formwork(name = "Tags", key_pattern = ".{1,}")]
    pub tags: Prop<Map<String>>,
    /// `Workflows`: a list; each `WorkflowConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-imagepipeline.html#cfn-imagebuilder-imagepipeline-workflows)
    #[formwork(name = "Workflows")]
    pub workflows: Prop<Vec<WorkflowConfiguration>>,
}

/// An object within `AWS::ImageBuilder::ImagePipeline`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoDisablePolicy {
    /// `FailureCount`, required: an integer, 1 to 10. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-imagepipeline-autodisablepolicy.html#cfn-imagebuilder-imagepipeline-autodisablepolicy-failurecount)
    #[formwork(name = "FailureCount", required, min = 1, max = 10)]
    pub failure_count: Prop<i64>,
}

/// The listed values of some text within `AWS::ImageBuilder::ImagePipeline`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ImagePipelineStatus {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
}

/// The listed values of some text within `AWS::ImageBuilder::ImagePipeline`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PipelineExecutionStartCondition {
    /// `EXPRESSION_MATCH_ONLY`
    #[formwork(name = "EXPRESSION_MATCH_ONLY")]
    ExpressionMatchOnly,
    /// `EXPRESSION_MATCH_AND_DEPENDENCY_UPDATES_AVAILABLE`
    #[formwork(name = "EXPRESSION_MATCH_AND_DEPENDENCY_UPDATES_AVAILABLE")]
    ExpressionMatchAndDependencyUpdatesAvailable,
}

/// An object within `AWS::ImageBuilder::ImagePipeline`.
#[derive(Property)]
#[non_exhaustive]
pub struct PipelineLoggingConfiguration {
    /// `ImageLogGroupName`: text, 1 to 512 characters, matching `^[a-zA-Z0-9\-_/\.]{1,512}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-imagepipeline-pipelineloggingconfiguration.html#cfn-imagebuilder-imagepipeline-pipelineloggingconfiguration-imageloggroupname)
    #[formwork(
        name = "ImageLogGroupName", min_length = 1, max_length = 512,
        pattern = r"^[a-zA-Z0-9\-_/\.]{1,512}$",
    )]
    pub image_log_group_name: Prop<String>,
    /// `PipelineLogGroupName`: text, 1 to 512 characters, matching `^[a-zA-Z0-9\-_/\.]{1,512}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-imagepipeline-pipelineloggingconfiguration.html#cfn-imagebuilder-imagepipeline-pipelineloggingconfiguration-pipelineloggroupname)
    #[formwork(
        name = "PipelineLogGroupName", min_length = 1, max_length = 512,
        pattern = r"^[a-zA-Z0-9\-_/\.]{1,512}$",
    )]
    pub pipeline_log_group_name: Prop<String>,
}

/// An object within `AWS::ImageBuilder::ImagePipeline`.
#[derive(Property)]
#[non_exhaustive]
pub struct Schedule {
    /// `AutoDisablePolicy`: `AutoDisablePolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-imagepipeline-schedule.html#cfn-imagebuilder-imagepipeline-schedule-autodisablepolicy)
    #[formwork(name = "AutoDisablePolicy")]
    pub auto_disable_policy: Prop<AutoDisablePolicy>,
    /// `PipelineExecutionStartCondition`: `PipelineExecutionStartCondition`. Variants: `ExpressionMatchOnly`, `ExpressionMatchAndDependencyUpdatesAvailable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-imagepipeline-schedule.html#cfn-imagebuilder-imagepipeline-schedule-pipelineexecutionstartcondition)
    #[formwork(name = "PipelineExecutionStartCondition")]
    pub pipeline_execution_start_condition: Prop<PipelineExecutionStartCondition>,
    /// `ScheduleExpression`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-imagepipeline-schedule.html#cfn-imagebuilder-imagepipeline-schedule-scheduleexpression)
    #[formwork(name = "ScheduleExpression", min_length = 1, max_length = 1024)]
    pub schedule_expression: Prop<String>,
    /// `Timezone`: text, 3 to 100 characters, matching `^[a-zA-Z0-9]{2,}(?:\/[a-zA-Z0-9\-_+]+)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-imagepipeline-schedule.html#cfn-imagebuilder-imagepipeline-schedule-timezone)
    #[formwork(
        name = "Timezone", min_length = 3, max_length = 100,
        pattern = r"^[a-zA-Z0-9]{2,}(?:\/[a-zA-Z0-9\-_+]+)*$",
    )]
    pub timezone: Prop<String>,
}
