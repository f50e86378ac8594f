// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EntityResolution::MatchingWorkflow` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::id_mapping_workflow::AttributeMatchingModel;
pub use super::id_mapping_workflow::IntermediateSourceConfiguration;
pub use super::id_mapping_workflow::IntermediateSourceConfigurationBuilder;
pub use super::id_mapping_workflow::ProviderProperties;
pub use super::id_mapping_workflow::ProviderPropertiesBuilder;
pub use super::id_mapping_workflow::Rule;
pub use super::id_mapping_workflow::RuleBuilder;
pub use super::id_mapping_workflow::Tag;
pub use super::id_mapping_workflow::TagBuilder;

/// `AWS::EntityResolution::MatchingWorkflow`.
///
/// `Ref` gives its `WorkflowName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-matchingworkflow.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EntityResolution::MatchingWorkflow", reference = kinds::OtherId)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    updated_at: String = "UpdatedAt",
    workflow_arn: kinds::OtherArn = "WorkflowArn",
    workflow_name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "WorkflowArn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("WorkflowName"), physical_name("WorkflowName"),
    create_only("ResolutionTechniques/EnableRealTimeMatching", "WorkflowName"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions(
        "entityresolution:GetMatchingWorkflow", "entityresolution:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct MatchingWorkflow {
    /// `Description`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-matchingworkflow.html#cfn-entityresolution-matchingworkflow-description)
    #[formwork(name = "Description", max_length = 255)]
    pub description: Prop<String>,
    /// `IncrementalRunConfig`: `IncrementalRunConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-matchingworkflow.html#cfn-entityresolution-matchingworkflow-incrementalrunconfig)
    #[formwork(name = "IncrementalRunConfig")]
    pub incremental_run_config: Prop<IncrementalRunConfig>,
    /// `InputSourceConfig`, required: a list, 1 to 20 items; each `InputSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-matchingworkflow.html#cfn-entityresolution-matchingworkflow-inputsourceconfig)
    #[formwork(name = "InputSourceConfig", required, min_items = 1, max_items = 20)]
    pub input_source_config: Prop<Vec<InputSource>>,
    /// `OutputSourceConfig`, required: a list, exactly 1 item; each `OutputSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-matchingworkflow.html#cfn-entityresolution-matchingworkflow-outputsourceconfig)
    #[formwork(name = "OutputSourceConfig", required, min_items = 1, max_items = 1)]
    pub output_source_config: Prop<Vec<OutputSource>>,
    /// `ResolutionTechniques`, required: `ResolutionTechniques`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-matchingworkflow.html#cfn-entityresolution-matchingworkflow-resolutiontechniques)
    #[formwork(name = "ResolutionTechniques", required)]
    pub resolution_techniques: Prop<ResolutionTechniques>,
    /// `RoleArn`, required: `RoleArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-matchingworkflow.html#cfn-entityresolution-matchingworkflow-rolearn)
    #[formwork(
        name = "RoleArn", required,
        pattern = r"^arn:(aws|aws-us-gov|aws-cn|aws[a-z\-]*):iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-matchingworkflow.html#cfn-entityresolution-matchingworkflow-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `WorkflowName`, required: text, at most 255 characters, matching `^[a-zA-Z_0-9-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-matchingworkflow.html#cfn-entityresolution-matchingworkflow-workflowname)
    #[formwork(name = "WorkflowName", required, max_length = 255, pattern = "^[a-zA-Z_0-9-]*$")]
    pub workflow_name: Prop<String>,
}

/// An object within `AWS::EntityResolution::MatchingWorkflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomerProfilesIntegrationConfig {
    /// `DomainArn`, required: an ARN, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-matchingworkflow-customerprofilesintegrationconfig.html#cfn-entityresolution-matchingworkflow-customerprofilesintegrationconfig-domainarn)
    #[formwork(
        name = "DomainArn", required,
        pattern = r"^arn:(aws|aws-us-gov|aws-cn|aws[a-z\-]*):profile:[a-z]{2}-[a-z]{1,10}-[0-9]:[0-9]{12}:(domains/[a-zA-Z_0-9-]{1,255})$",
    )]
    pub domain_arn: Prop<AnyArn>,
    /// `ObjectTypeArn`, required: an ARN, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-matchingworkflow-customerprofilesintegrationconfig.html#cfn-entityresolution-matchingworkflow-customerprofilesintegrationconfig-objecttypearn)
    #[formwork(
        name = "ObjectTypeArn", required,
        pattern = r"^arn:(aws|aws-us-gov|aws-cn|aws[a-z\-]*):profile:[a-z]{2}-[a-z]{1,10}-[0-9]:[0-9]{12}:(domains/[a-zA-Z_0-9-]{1,255}/object-types/[a-zA-Z_0-9-]{1,255})$",
    )]
    pub object_type_arn: Prop<AnyArn>,
}

/// An object within `AWS::EntityResolution::MatchingWorkflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct IncrementalRunConfig {
    /// `IncrementalRunType`, required: `IncrementalRunType`. Variants: `Immediate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-matchingworkflow-incrementalrunconfig.html#cfn-entityresolution-matchingworkflow-incrementalrunconfig-incrementalruntype)
    #[formwork(name = "IncrementalRunType", required)]
    pub incremental_run_type: Prop<IncrementalRunType>,
}

/// The listed values of some text within `AWS::EntityResolution::MatchingWorkflow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IncrementalRunType {
    /// `IMMEDIATE`
    #[formwork(name = "IMMEDIATE")]
    Immediate,
}

/// An object within `AWS::EntityResolution::MatchingWorkflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputSource {
    /// `ApplyNormalization`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-matchingworkflow-inputsource.html#cfn-entityresolution-matchingworkflow-inputsource-applynormalization)
    #[formwork(name = "ApplyNormalization")]
    pub apply_normalization: Prop<bool>,
    /// `InputSourceARN`, required: an ARN, matching `arn:(aws|aws-us-gov|aws-cn|aws[a-z\-]*):.*:.*:[0-9]+:.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-matchingworkflow-inputsource.html#cfn-entityresolution-matchingworkflow-inputsource-inputsourcearn)
    #[formwork(
        name = "InputSourceARN", required,
        pattern = r"arn:(aws|aws-us-gov|aws-cn|aws[a-z\-]*):.*:.*:[0-9]+:.*$",
    )]
    pub input_source_arn: Prop<AnyArn>,
    /// `SchemaArn`, required: an ARN, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-matchingworkflow-inputsource.html#cfn-entityresolution-matchingworkflow-inputsource-schemaarn)
    #[formwork(
        name = "SchemaArn", required,
        pattern = r"^arn:(aws|aws-us-gov|aws-cn|aws[a-z\-]*):entityresolution:.*:[0-9]+:(schemamapping/.*)$",
    )]
    pub schema_arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::EntityResolution::MatchingWorkflow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MatchPurpose {
    /// `IDENTIFIER_GENERATION`
    #[formwork(name = "IDENTIFIER_GENERATION")]
    IdentifierGeneration,
    /// `INDEXING`
    #[formwork(name = "INDEXING")]
    Indexing,
}

/// An object within `AWS::EntityResolution::MatchingWorkflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct MatchingConfig {
    /// `EnableTransitiveMatching`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-matchingworkflow-matchingconfig.html#cfn-entityresolution-matchingworkflow-matchingconfig-enabletransitivematching)
    #[formwork(name = "EnableTransitiveMatching")]
    pub enable_transitive_matching: Prop<bool>,
}

/// An object within `AWS::EntityResolution::MatchingWorkflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct OutputAttribute {
    /// `Hashed`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-matchingworkflow-outputattribute.html#cfn-entityresolution-matchingworkflow-outputattribute-hashed)
    #[formwork(name = "Hashed")]
    pub hashed: Prop<bool>,
    /// `Name`, required: text, at most 255 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-matchingworkflow-outputattribute.html#cfn-entityresolution-matchingworkflow-outputattribute-name)
    #[formwork(name = "Name", required, max_length = 255, pattern = r"^[a-zA-Z_0-9- \t]*$")]
    pub name: Prop<String>,
}

/// An object within `AWS::EntityResolution::MatchingWorkflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct OutputSource {
    /// `ApplyNormalization`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-matchingworkflow-outputsource.html#cfn-entityresolution-matchingworkflow-outputsource-applynormalization)
    #[formwork(name = "ApplyNormalization")]
    pub apply_normalization: Prop<bool>,
    /// `CustomerProfilesIntegrationConfig`: `CustomerProfilesIntegrationConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-matchingworkflow-outputsource.html#cfn-entityresolution-matchingworkflow-outputsource-customerprofilesintegrationconfig)
    #[formwork(name = "CustomerProfilesIntegrationConfig")]
    pub customer_profiles_integration_config: Prop<CustomerProfilesIntegrationConfig>,
    /// `KMSArn`: `KeyArn`, matching `^arn:(aws|aws-us-gov|aws-cn|aws[a-z\-]*):kms:.*:[0-9]+:.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-matchingworkflow-outputsource.html#cfn-entityresolution-matchingworkflow-outputsource-kmsarn)
    #[formwork(name = "KMSArn", pattern = r"^arn:(aws|aws-us-gov|aws-cn|aws[a-z\-]*):kms:.*:[0-9]+:.*$")]
    pub kms_arn: Prop<accepts::KeyArn>,
    /// `Output`, required: a list, at most 750 items; each `OutputAttribute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-matchingworkflow-outputsource.html#cfn-entityresolution-matchingworkflow-outputsource-output)
    #[formwork(name = "Output", required, max_items = 750)]
    pub output: Prop<Vec<OutputAttribute>>,
    /// `OutputS3Path`: text, at most 1024 characters, matching `^s3://([^/]+)/?(.*?([^/]+)/?)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-matchingworkflow-outputsource.html#cfn-entityresolution-matchingworkflow-outputsource-outputs3path)
    #[formwork(name = "OutputS3Path", max_length = 1024, pattern = "^s3://([^/]+)/?(.*?([^/]+)/?)$")]
    pub output_s3_path: Prop<String>,
}

/// An object within `AWS::EntityResolution::MatchingWorkflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResolutionTechniques {
    /// `EnableRealTimeMatching`: a boolean. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-matchingworkflow-resolutiontechniques.html#cfn-entityresolution-matchingworkflow-resolutiontechniques-enablerealtimematching)
    #[formwork(name = "EnableRealTimeMatching")]
    pub enable_real_time_matching: Prop<bool>,
    /// `ProviderProperties`: `ProviderProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-matchingworkflow-resolutiontechniques.html#cfn-entityresolution-matchingworkflow-resolutiontechniques-providerproperties)
    #[formwork(name = "ProviderProperties")]
    pub provider_properties: Prop<ProviderProperties>,
    /// `ResolutionType`: `ResolutionType`. Variants: `RuleMatching`, `MlMatching`, `Provider`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-matchingworkflow-resolutiontechniques.html#cfn-entityresolution-matchingworkflow-resolutiontechniques-resolutiontype)
    #[formwork(name = "ResolutionType")]
    pub resolution_type: Prop<ResolutionType>,
    /// `RuleBasedProperties`: `RuleBasedProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-matchingworkflow-resolutiontechniques.html#cfn-entityresolution-matchingworkflow-resolutiontechniques-rulebasedproperties)
    #[formwork(name = "RuleBasedProperties")]
    pub rule_based_properties: Prop<RuleBasedProperties>,
    /// `RuleConditionProperties`: `RuleConditionProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-matchingworkflow-resolutiontechniques.html#cfn-entityresolution-matchingworkflow-resolutiontechniques-ruleconditionproperties)
    #[formwork(name = "RuleConditionProperties")]
    pub rule_condition_properties: Prop<RuleConditionProperties>,
}

/// The listed values of some text within `AWS::EntityResolution::MatchingWorkflow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResolutionType {
    /// `RULE_MATCHING`
    #[formwork(name = "RULE_MATCHING")]
    RuleMatching,
    /// `ML_MATCHING`
    #[formwork(name = "ML_MATCHING")]
    MlMatching,
    /// `PROVIDER`
    #[formwork(name = "PROVIDER")]
    Provider,
}

/// An object within `AWS::EntityResolution::MatchingWorkflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct RuleBasedProperties {
    /// `AttributeMatchingModel`, required: `AttributeMatchingModel`. Variants: `OneToOne`, `ManyToMany`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-matchingworkflow-rulebasedproperties.html#cfn-entityresolution-matchingworkflow-rulebasedproperties-attributematchingmodel)
    #[formwork(name = "AttributeMatchingModel", required)]
    pub attribute_matching_model: Prop<AttributeMatchingModel>,
    /// `MatchPurpose`: `MatchPurpose`. Variants: `IdentifierGeneration`, `Indexing`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-matchingworkflow-rulebasedproperties.html#cfn-entityresolution-matchingworkflow-rulebasedproperties-matchpurpose)
    #[formwork(name = "MatchPurpose")]
    pub match_purpose: Prop<MatchPurpose>,
    /// `Rules`, required: a list, 1 to 25 items; each `Rule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-matchingworkflow-rulebasedproperties.html#cfn-entityresolution-matchingworkflow-rulebasedproperties-rules)
    #[formwork(name = "Rules", required, min_items = 1, max_items = 25)]
    pub rules: Prop<Vec<Rule>>,
}

/// An object within `AWS::EntityResolution::MatchingWorkflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct RuleCondition {
    /// `Condition`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-matchingworkflow-rulecondition.html#cfn-entityresolution-matchingworkflow-rulecondition-condition)
    #[formwork(name = "Condition")]
    pub condition: Prop<String>,
    /// `RuleName`: text, at most 255 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-matchingworkflow-rulecondition.html#cfn-entityresolution-matchingworkflow-rulecondition-rulename)
    #[formwork(name = "RuleName", max_length = 255, pattern = r"^[a-zA-Z_0-9- \t]*$")]
    pub rule_name: Prop<String>,
}

/// An object within `AWS::EntityResolution::MatchingWorkflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct RuleConditionProperties {
    /// `MatchingConfig`: `MatchingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-matchingworkflow-ruleconditionproperties.html#cfn-entityresolution-matchingworkflow-ruleconditionproperties-matchingconfig)
    #[formwork(name = "MatchingConfig")]
    pub matching_config: Prop<MatchingConfig>,
    /// `Rules`, required: a list, 1 to 25 items; each `RuleCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-matchingworkflow-ruleconditionproperties.html#cfn-entityresolution-matchingworkflow-ruleconditionproperties-rules)
    #[formwork(name = "Rules", required, min_items = 1, max_items = 25)]
    pub rules: Prop<Vec<RuleCondition>>,
}
