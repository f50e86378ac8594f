// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ImageBuilder::Image` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::ImageBuilder::Image`.
///
/// Set at least one of `ContainerRecipeArn`, `ImagePipelineExecutionSettings`, `ImageRecipeArn`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-image.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ImageBuilder::Image", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    image_id: kinds::ImageId = "ImageId",
    image_uri: String = "ImageUri",
    latest_version_arn: String = "LatestVersion.Arn",
    latest_version_major: String = "LatestVersion.Major",
    latest_version_minor: String = "LatestVersion.Minor",
    latest_version_patch: String = "LatestVersion.Patch",
    name: kinds::OtherId = "Name",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only(
        "ContainerRecipeArn", "DistributionConfigurationArn", "EnhancedImageMetadataEnabled",
        "ImageRecipeArn", "ImageScanningConfiguration", "ImageTestsConfiguration",
        "InfrastructureConfigurationArn", "Workflows",
    ),
    maybe_create_only("ImagePipelineExecutionSettings"),
    write_only("DeletionSettings", "ImagePipelineExecutionSettings"),
    read_permissions("imagebuilder:GetImage"),
)]
#[formwork(at_least_one_of("ContainerRecipeArn", "ImagePipelineExecutionSettings", "ImageRecipeArn"))]
#[non_exhaustive]
pub struct Image {
    /// `ContainerRecipeArn`: `ImageBuilderContainerRecipeArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-image.html#cfn-imagebuilder-image-containerrecipearn)
    #[formwork(
        name = "ContainerRecipeArn",
        pattern = r"^arn:aws[^:]*:imagebuilder:[^:]+:(?:[0-9]{12}|aws):container-recipe/[a-z0-9-_]+/(?:[0-9]+|x)\.(?:[0-9]+|x)\.(?:[0-9]+|x)$",
    )]
    pub container_recipe_arn: Prop<accepts::ImageBuilderContainerRecipeArn>,
    /// `DeletionSettings`: `DeletionSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-image.html#cfn-imagebuilder-image-deletionsettings)
    #[formwork(name = "DeletionSettings")]
    pub deletion_settings: Prop<DeletionSettings>,
    /// `DistributionConfigurationArn`: `ImageBuilderDistributionConfigurationArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-image.html#cfn-imagebuilder-image-distributionconfigurationarn)
    #[formwork(
        name = "DistributionConfigurationArn",
        pattern = "^arn:aws[^:]*:imagebuilder:[^:]+:(?:[0-9]{12}|aws):distribution-configuration/[a-z0-9-_]+$",
    )]
    pub distribution_configuration_arn: Prop<accepts::ImageBuilderDistributionConfigurationArn>,
    /// `EnhancedImageMetadataEnabled`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-image.html#cfn-imagebuilder-image-enhancedimagemetadataenabled)
    #[formwork(name = "EnhancedImageMetadataEnabled")]
    pub enhanced_image_metadata_enabled: Prop<bool>,
    /// `ExecutionRole`: text, 1 to 2048 characters, matching `^(?:arn:aws(?:-[a-z]+)*:iam::[0-9]{12}:role/)?[a-zA-Z_0-9+=,.@\-_/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-image.html#cfn-imagebuilder-image-executionrole)
    #[formwork(
        name = "ExecutionRole", min_length = 1, max_length = 2048,
        pattern = r"^(?:arn:aws(?:-[a-z]+)*:iam::[0-9]{12}:role/)?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub execution_role: Prop<String>,
    /// `ImagePipelineExecutionSettings`: `ImagePipelineExecutionSettings`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-image.html#cfn-imagebuilder-image-imagepipelineexecutionsettings)
    #[formwork(name = "ImagePipelineExecutionSettings")]
    pub image_pipeline_execution_settings: Prop<ImagePipelineExecutionSettings>,
    /// `ImageRecipeArn`: `ImageBuilderImageRecipeArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-image.html#cfn-imagebuilder-image-imagerecipearn)
    #[formwork(
        name = "ImageRecipeArn",
        pattern = r"^arn:aws[^:]*:imagebuilder:[^:]+:(?:[0-9]{12}|aws):image-recipe/[a-z0-9-_]+/(?:[0-9]+|x)\.(?:[0-9]+|x)\.(?:[0-9]+|x)$",
    )]
    pub image_recipe_arn: Prop<accepts::ImageBuilderImageRecipeArn>,
    /// `ImageScanningConfiguration`: `ImageScanningConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-image.html#cfn-imagebuilder-image-imagescanningconfiguration)
    #[formwork(name = "ImageScanningConfiguration")]
    pub image_scanning_configuration: Prop<ImageScanningConfiguration>,
    /// `ImageTestsConfiguration`: `ImageTestsConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-image.html#cfn-imagebuilder-image-imagetestsconfiguration)
    #[formwork(name = "ImageTestsConfiguration")]
    pub image_tests_configuration: Prop<ImageTestsConfiguration>,
    /// `InfrastructureConfigurationArn`: `ImageBuilderInfrastructureConfigurationArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-image.html#cfn-imagebuilder-image-infrastructureconfigurationarn)
    #[formwork(
        name = "InfrastructureConfigurationArn",
        pattern = "^arn:aws[^:]*:imagebuilder:[^:]+:(?:[0-9]{12}|aws):infrastructure-configuration/[a-z0-9-_]+$",
    )]
    pub infrastructure_configuration_arn: Prop<accepts::ImageBuilderInfrastructureConfigurationArn>,
    /// `LoggingConfiguration`: `ImageLoggingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-image.html#cfn-imagebuilder-image-loggingconfiguration)
    #[formwork(name = "LoggingConfiguration")]
    pub logging_configuration: Prop<ImageLoggingConfiguration>,
    /// `Tags`: a map, keys matching `.{1,}`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-image.html#cfn-imagebuilder-image-tags)
    #[formwork(name = "Tags", key_pattern = ".{1,}")]
    pub tags: Prop<Map<String>>,
    /// `Workflows`: a list; each `WorkflowConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-image.html#cfn-imagebuilder-image-workflows)
    #[formwork(name = "Workflows")]
    pub workflows: Prop<Vec<WorkflowConfiguration>>,
}

/// An object within `AWS::ImageBuilder::Image`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeletionSettings {
    /// `ExecutionRole`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-image-deletionsettings.html#cfn-imagebuilder-image-deletionsettings-executionrole)
    #[formwork(name = "ExecutionRole", required)]
    pub execution_role: Prop<String>,
}

/// An object within `AWS::ImageBuilder::Image` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct EcrConfiguration {
    /// `ContainerTags`: a list; each text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-image-ecrconfiguration.html#cfn-imagebuilder-image-ecrconfiguration-containertags)
    #[formwork(name = "ContainerTags", items(min_length = 1, max_length = 1024))]
    pub container_tags: Prop<Vec<String>>,
    /// `RepositoryName`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-image-ecrconfiguration.html#cfn-imagebuilder-image-ecrconfiguration-repositoryname)
    #[formwork(name = "RepositoryName", min_length = 1, max_length = 1024)]
    pub repository_name: Prop<String>,
}

/// An object within `AWS::ImageBuilder::Image`.
#[derive(Property)]
#[non_exhaustive]
pub struct ImageLoggingConfiguration {
    /// `LogGroupName`: `LogGroupName`, 1 to 512 characters, matching `^[a-zA-Z0-9\-_/\.]{1,512}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-image-imageloggingconfiguration.html#cfn-imagebuilder-image-imageloggingconfiguration-loggroupname)
    #[formwork(
        name = "LogGroupName", min_length = 1, max_length = 512,
        pattern = r"^[a-zA-Z0-9\-_/\.]{1,512}$",
    )]
    pub log_group_name: Prop<accepts::LogGroupName>,
}

/// An object within `AWS::ImageBuilder::Image`.
#[derive(Property)]
#[non_exhaustive]
pub struct ImagePipelineExecutionSettings {
    /// `DeploymentId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-image-imagepipelineexecutionsettings.html#cfn-imagebuilder-image-imagepipelineexecutionsettings-deploymentid)
    #[formwork(name = "DeploymentId")]
    pub deployment_id: Prop<String>,
    /// `OnUpdate`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-image-imagepipelineexecutionsettings.html#cfn-imagebuilder-image-imagepipelineexecutionsettings-onupdate)
    #[formwork(name = "OnUpdate")]
    pub on_update: Prop<bool>,
}

/// An object within `AWS::ImageBuilder::Image` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ImageScanningConfiguration {
    /// `EcrConfiguration`: `EcrConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-image-imagescanningconfiguration.html#cfn-imagebuilder-image-imagescanningconfiguration-ecrconfiguration)
    #[formwork(name = "EcrConfiguration")]
    pub ecr_configuration: Prop<EcrConfiguration>,
    /// `ImageScanningEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-image-imagescanningconfiguration.html#cfn-imagebuilder-image-imagescanningconfiguration-imagescanningenabled)
    #[formwork(name = "ImageScanningEnabled")]
    pub image_scanning_enabled: Prop<bool>,
    /// `ImageScanningTypes`: a list, exactly 1 item; each `ImageScanningType`. Variants: `TestInstanceCve`, `OnDemandAmiCve`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-image-imagescanningconfiguration.html#cfn-imagebuilder-image-imagescanningconfiguration-imagescanningtypes)
    #[formwork(name = "ImageScanningTypes", min_items = 1, max_items = 1)]
    pub image_scanning_types: Prop<Vec<ImageScanningType>>,
    /// `ScanResultCondition`: `ScanResultCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-image-imagescanningconfiguration.html#cfn-imagebuilder-image-imagescanningconfiguration-scanresultcondition)
    #[formwork(name = "ScanResultCondition")]
    pub scan_result_condition: Prop<ScanResultCondition>,
}

/// The listed values of some text within `AWS::ImageBuilder::Image` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ImageScanningType {
    /// `TEST_INSTANCE_CVE`
    #[formwork(name = "TEST_INSTANCE_CVE")]
    TestInstanceCve,
    /// `ON_DEMAND_AMI_CVE`
    #[formwork(name = "ON_DEMAND_AMI_CVE")]
    OnDemandAmiCve,
}

/// An object within `AWS::ImageBuilder::Image` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ImageTestsConfiguration {
    /// `ImageTestsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-image-imagetestsconfiguration.html#cfn-imagebuilder-image-imagetestsconfiguration-imagetestsenabled)
    #[formwork(name = "ImageTestsEnabled")]
    pub image_tests_enabled: Prop<bool>,
    /// `TimeoutMinutes`: an integer, 60 to 1440, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-image-imagetestsconfiguration.html#cfn-imagebuilder-image-imagetestsconfiguration-timeoutminutes)
    #[formwork(name = "TimeoutMinutes", min = 60, max = 1440)]
    pub timeout_minutes: Prop<i64>,
}

/// The listed values of some text within `AWS::ImageBuilder::Image` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum MaximumSeverityLabel {
    /// `INFORMATIONAL`
    #[formwork(name = "INFORMATIONAL")]
    Informational,
    /// `LOW`
    #[formwork(name = "LOW")]
    Low,
    /// `MEDIUM`
    #[formwork(name = "MEDIUM")]
    Medium,
    /// `HIGH`
    #[formwork(name = "HIGH")]
    High,
}

/// The listed values of some text within `AWS::ImageBuilder::Image` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum OnFailure {
    /// `CONTINUE`
    #[formwork(name = "CONTINUE")]
    Continue,
    /// `ABORT`
    #[formwork(name = "ABORT")]
    Abort,
}

/// An object within `AWS::ImageBuilder::Image` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ScanResultCondition {
    /// `FixAvailable`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-image-scanresultcondition.html#cfn-imagebuilder-image-scanresultcondition-fixavailable)
    #[formwork(name = "FixAvailable")]
    pub fix_available: Prop<bool>,
    /// `MaximumSeverityLabel`, required: `MaximumSeverityLabel`. Variants: `Informational`, `Low`, `Medium`, `High`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-image-scanresultcondition.html#cfn-imagebuilder-image-scanresultcondition-maximumseveritylabel)
    #[formwork(name = "MaximumSeverityLabel", required)]
    pub maximum_severity_label: Prop<MaximumSeverityLabel>,
}

/// An object within `AWS::ImageBuilder::Image` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkflowConfiguration {
    /// `OnFailure`: `OnFailure`. Variants: `Continue`, `Abort`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-image-workflowconfiguration.html#cfn-imagebuilder-image-workflowconfiguration-onfailure)
    #[formwork(name = "OnFailure")]
    pub on_failure: Prop<OnFailure>,
    /// `ParallelGroup`: text, 1 to 100 characters, matching `^[A-Za-z0-9][A-Za-z0-9-_+#]{0,99}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-image-workflowconfiguration.html#cfn-imagebuilder-image-workflowconfiguration-parallelgroup)
    #[formwork(
        name = "ParallelGroup", min_length = 1, max_length = 100,
        pattern = "^[A-Za-z0-9][A-Za-z0-9-_+#]{0,99}$",
    )]
    pub parallel_group: Prop<String>,
    /// `Parameters`: a list, at least 1 item; each `WorkflowParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-image-workflowconfiguration.html#cfn-imagebuilder-image-workflowconfiguration-parameters)
    #[formwork(name = "Parameters", min_items = 1)]
    pub parameters: Prop<Vec<WorkflowParameter>>,
    /// `WorkflowArn`: `ImageBuilderWorkflowArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-image-workflowconfiguration.html#cfn-imagebuilder-image-workflowconfiguration-workflowarn)
    #[formwork(
        name = "WorkflowArn",
        pattern = r"^arn:aws(?:-[a-z]+)*:imagebuilder:[a-z]{2,}(?:-[a-z]+)+-[0-9]+:(?:[0-9]{12}|aws(?:-[a-z-]+)?):workflow/(build|test|distribution)/[a-z0-9-_]+/(?:(?:([0-9]+|x)\.([0-9]+|x)\.([0-9]+|x))|(?:[0-9]+\.[0-9]+\.[0-9]+/[0-9]+))$",
    )]
    pub workflow_arn: Prop<accepts::ImageBuilderWorkflowArn>,
}

/// An object within `AWS::ImageBuilder::Image` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkflowParameter {
    /// `Name`: text, 1 to 128 characters, matching `^[^\x00]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-image-workflowparameter.html#cfn-imagebuilder-image-workflowparameter-name)
    #[formwork(name = "Name", min_length = 1, max_length = 128, pattern = r"^[^\x00]+$")]
    pub name: Prop<String>,
    /// `Value`: a list; each text, matching `^[^\x00]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-image-workflowparameter.html#cfn-imagebuilder-image-workflowparameter-value)
    #[formwork(name = "Value", items(pattern = r"^[^\x00]*$"))]
    pub value: Prop<Vec<String>>,
}
