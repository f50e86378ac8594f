// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EntityResolution::IdMappingWorkflow` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::EntityResolution::IdMappingWorkflow`.
///
/// `Ref` gives its `WorkflowName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-idmappingworkflow.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EntityResolution::IdMappingWorkflow", reference = kinds::OtherId)]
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
    tags = "Tags", identifier("WorkflowName"), physical_name("WorkflowName"),
    create_only("WorkflowName"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions(
        "entityresolution:GetIdMappingWorkflow", "entityresolution:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct IdMappingWorkflow {
    /// `Description`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-idmappingworkflow.html#cfn-entityresolution-idmappingworkflow-description)
    #[formwork(name = "Description", max_length = 255)]
    pub description: Prop<String>,
    /// `IdMappingIncrementalRunConfig`: `IdMappingIncrementalRunConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-idmappingworkflow.html#cfn-entityresolution-idmappingworkflow-idmappingincrementalrunconfig)
    #[formwork(name = "IdMappingIncrementalRunConfig")]
    pub id_mapping_incremental_run_config: Prop<IdMappingIncrementalRunConfig>,
    /// `IdMappingTechniques`, required: `IdMappingTechniques`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-idmappingworkflow.html#cfn-entityresolution-idmappingworkflow-idmappingtechniques)
    #[formwork(name = "IdMappingTechniques", required)]
    pub id_mapping_techniques: Prop<IdMappingTechniques>,
    /// `InputSourceConfig`, required: a list, 1 to 20 items; each `IdMappingWorkflowInputSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-idmappingworkflow.html#cfn-entityresolution-idmappingworkflow-inputsourceconfig)
    #[formwork(name = "InputSourceConfig", required, min_items = 1, max_items = 20)]
    pub input_source_config: Prop<Vec<IdMappingWorkflowInputSource>>,
    /// `OutputSourceConfig`: a list, exactly 1 item; each `IdMappingWorkflowOutputSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-idmappingworkflow.html#cfn-entityresolution-idmappingworkflow-outputsourceconfig)
    #[formwork(name = "OutputSourceConfig", min_items = 1, max_items = 1)]
    pub output_source_config: Prop<Vec<IdMappingWorkflowOutputSource>>,
    /// `RoleArn`, required: `RoleArn`, at most 512 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-idmappingworkflow.html#cfn-entityresolution-idmappingworkflow-rolearn)
    #[formwork(
        name = "RoleArn", required, max_length = 512,
        pattern = r"^arn:(aws|aws-us-gov|aws-cn|aws[a-z\-]*):iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-idmappingworkflow.html#cfn-entityresolution-idmappingworkflow-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `WorkflowName`, required: text, at most 255 characters, matching `^[a-zA-Z_0-9-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-idmappingworkflow.html#cfn-entityresolution-idmappingworkflow-workflowname)
    #[formwork(name = "WorkflowName", required, max_length = 255, pattern = "^[a-zA-Z_0-9-]*$")]
    pub workflow_name: Prop<String>,
}

/// The listed values of some text within `AWS::EntityResolution::IdMappingWorkflow` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum AttributeMatchingModel {
    /// `ONE_TO_ONE`
    #[formwork(name = "ONE_TO_ONE")]
    OneToOne,
    /// `MANY_TO_MANY`
    #[formwork(name = "MANY_TO_MANY")]
    ManyToMany,
}

/// An object within `AWS::EntityResolution::IdMappingWorkflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct IdMappingIncrementalRunConfig {
    /// `IncrementalRunType`, required: `IncrementalRunType`. Variants: `OnDemand`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idmappingworkflow-idmappingincrementalrunconfig.html#cfn-entityresolution-idmappingworkflow-idmappingincrementalrunconfig-incrementalruntype)
    #[formwork(name = "IncrementalRunType", required)]
    pub incremental_run_type: Prop<IncrementalRunType>,
}

/// An object within `AWS::EntityResolution::IdMappingWorkflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct IdMappingRuleBasedProperties {
    /// `AttributeMatchingModel`, required: `AttributeMatchingModel`. Variants: `OneToOne`, `ManyToMany`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idmappingworkflow-idmappingrulebasedproperties.html#cfn-entityresolution-idmappingworkflow-idmappingrulebasedproperties-attributematchingmodel)
    #[formwork(name = "AttributeMatchingModel", required)]
    pub attribute_matching_model: Prop<AttributeMatchingModel>,
    /// `RecordMatchingModel`, required: `RecordMatchingModel`. Variants: `OneSourceToOneTarget`, `ManySourceToOneTarget`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idmappingworkflow-idmappingrulebasedproperties.html#cfn-entityresolution-idmappingworkflow-idmappingrulebasedproperties-recordmatchingmodel)
    #[formwork(name = "RecordMatchingModel", required)]
    pub record_matching_model: Prop<RecordMatchingModel>,
    /// `RuleDefinitionType`: `RuleDefinitionType`. Variants: `Source`, `Target`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idmappingworkflow-idmappingrulebasedproperties.html#cfn-entityresolution-idmappingworkflow-idmappingrulebasedproperties-ruledefinitiontype)
    #[formwork(name = "RuleDefinitionType")]
    pub rule_definition_type: Prop<RuleDefinitionType>,
    /// `Rules`: a list, 1 to 25 items; each `Rule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idmappingworkflow-idmappingrulebasedproperties.html#cfn-entityresolution-idmappingworkflow-idmappingrulebasedproperties-rules)
    #[formwork(name = "Rules", min_items = 1, max_items = 25)]
    pub rules: Prop<Vec<Rule>>,
}

/// An object within `AWS::EntityResolution::IdMappingWorkflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct IdMappingTechniques {
    /// `IdMappingType`: `IdMappingType`. Variants: `Provider`, `RuleBased`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idmappingworkflow-idmappingtechniques.html#cfn-entityresolution-idmappingworkflow-idmappingtechniques-idmappingtype)
    #[formwork(name = "IdMappingType")]
    pub id_mapping_type: Prop<IdMappingType>,
    /// `NormalizationVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idmappingworkflow-idmappingtechniques.html#cfn-entityresolution-idmappingworkflow-idmappingtechniques-normalizationversion)
    #[formwork(name = "NormalizationVersion")]
    pub normalization_version: Prop<String>,
    /// `ProviderProperties`: `ProviderProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idmappingworkflow-idmappingtechniques.html#cfn-entityresolution-idmappingworkflow-idmappingtechniques-providerproperties)
    #[formwork(name = "ProviderProperties")]
    pub provider_properties: Prop<ProviderProperties>,
    /// `RuleBasedProperties`: `IdMappingRuleBasedProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idmappingworkflow-idmappingtechniques.html#cfn-entityresolution-idmappingworkflow-idmappingtechniques-rulebasedproperties)
    #[formwork(name = "RuleBasedProperties")]
    pub rule_based_properties: Prop<IdMappingRuleBasedProperties>,
}

/// The listed values of some text within `AWS::EntityResolution::IdMappingWorkflow` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum IdMappingType {
    /// `PROVIDER`
    #[formwork(name = "PROVIDER")]
    Provider,
    /// `RULE_BASED`
    #[formwork(name = "RULE_BASED")]
    RuleBased,
}

/// An object within `AWS::EntityResolution::IdMappingWorkflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct IdMappingWorkflowInputSource {
    /// `InputSourceARN`, required: an ARN, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idmappingworkflow-idmappingworkflowinputsource.html#cfn-entityresolution-idmappingworkflow-idmappingworkflowinputsource-inputsourcearn)
    #[formwork(
        name = "InputSourceARN", required,
        pattern = r"^arn:(aws|aws-us-gov|aws-cn|aws[a-z\-]*):entityresolution:[a-z]{2}-[a-z]{1,10}-[0-9]:[0-9]{12}:(idnamespace/[a-zA-Z_0-9-]{1,255})$|^arn:(aws|aws-us-gov|aws-cn|aws[a-z\-]*):entityresolution:[a-z]{2}-[a-z]{1,10}-[0-9]:[0-9]{12}:(matchingworkflow/[a-zA-Z_0-9-]{1,255})$|^arn:(aws|aws-us-gov|aws-cn|aws[a-z\-]*):glue:[a-z]{2}-[a-z]{1,10}-[0-9]:[0-9]{12}:(table/[a-zA-Z_0-9-]{1,255}/[a-zA-Z_0-9-]{1,255})$",
    )]
    pub input_source_arn: Prop<AnyArn>,
    /// `SchemaArn`: an ARN, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idmappingworkflow-idmappingworkflowinputsource.html#cfn-entityresolution-idmappingworkflow-idmappingworkflowinputsource-schemaarn)
    #[formwork(
        name = "SchemaArn",
        pattern = r"^arn:(aws|aws-us-gov|aws-cn|aws[a-z\-]*):entityresolution:.*:[0-9]+:(schemamapping/.*)$",
    )]
    pub schema_arn: Prop<AnyArn>,
    /// `Type`: `IdMappingWorkflowInputSourceType`. Variants: `Source`, `Target`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idmappingworkflow-idmappingworkflowinputsource.html#cfn-entityresolution-idmappingworkflow-idmappingworkflowinputsource-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<IdMappingWorkflowInputSourceType>,
}

/// The listed values of some text within `AWS::EntityResolution::IdMappingWorkflow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IdMappingWorkflowInputSourceType {
    /// `SOURCE`
    #[formwork(name = "SOURCE")]
    Source,
    /// `TARGET`
    #[formwork(name = "TARGET")]
    Target,
}

/// An object within `AWS::EntityResolution::IdMappingWorkflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct IdMappingWorkflowOutputSource {
    /// `KMSArn`: `KeyArn`, matching `^arn:(aws|aws-us-gov|aws-cn|aws[a-z\-]*):kms:.*:[0-9]+:.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idmappingworkflow-idmappingworkflowoutputsource.html#cfn-entityresolution-idmappingworkflow-idmappingworkflowoutputsource-kmsarn)
    #[formwork(name = "KMSArn", pattern = r"^arn:(aws|aws-us-gov|aws-cn|aws[a-z\-]*):kms:.*:[0-9]+:.*$")]
    pub kms_arn: Prop<accepts::KeyArn>,
    /// `OutputS3Path`, required: text, 1 to 1024 characters, matching `^s3://([^/]+)/?(.*?([^/]+)/?)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idmappingworkflow-idmappingworkflowoutputsource.html#cfn-entityresolution-idmappingworkflow-idmappingworkflowoutputsource-outputs3path)
    #[formwork(
        name = "OutputS3Path", required, min_length = 1, max_length = 1024,
        pattern = "^s3://([^/]+)/?(.*?([^/]+)/?)$",
    )]
    pub output_s3_path: Prop<String>,
}

/// The listed values of some text within `AWS::EntityResolution::IdMappingWorkflow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IncrementalRunType {
    /// `ON_DEMAND`
    #[formwork(name = "ON_DEMAND")]
    OnDemand,
}

/// An object within `AWS::EntityResolution::IdMappingWorkflow` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct IntermediateSourceConfiguration {
    /// `IntermediateS3Path`, required: text, 1 to 1024 characters, matching `^s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idmappingworkflow-intermediatesourceconfiguration.html#cfn-entityresolution-idmappingworkflow-intermediatesourceconfiguration-intermediates3path)
    #[formwork(
        name = "IntermediateS3Path", required, min_length = 1, max_length = 1024,
        pattern = r"^s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?$",
    )]
    pub intermediate_s3_path: Prop<String>,
}

/// An object within `AWS::EntityResolution::IdMappingWorkflow` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ProviderProperties {
    /// `IntermediateSourceConfiguration`: `IntermediateSourceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idmappingworkflow-providerproperties.html#cfn-entityresolution-idmappingworkflow-providerproperties-intermediatesourceconfiguration)
    #[formwork(name = "IntermediateSourceConfiguration")]
    pub intermediate_source_configuration: Prop<IntermediateSourceConfiguration>,
    /// `ProviderConfiguration`: a map, keys matching `^.+$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idmappingworkflow-providerproperties.html#cfn-entityresolution-idmappingworkflow-providerproperties-providerconfiguration)
    #[formwork(name = "ProviderConfiguration", key_pattern = "^.+$")]
    pub provider_configuration: Prop<Map<String>>,
    /// `ProviderServiceArn`, required: an ARN, 20 to 255 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idmappingworkflow-providerproperties.html#cfn-entityresolution-idmappingworkflow-providerproperties-providerservicearn)
    #[formwork(
        name = "ProviderServiceArn", required, min_length = 20, max_length = 255,
        pattern = r"^arn:(aws|aws-us-gov|aws-cn|aws[a-z\-]*):(entityresolution):([a-z]{2}-[a-z]{1,10}-[0-9])::providerservice/([a-zA-Z0-9_-]{1,255})/([a-zA-Z0-9_-]{1,255})$",
    )]
    pub provider_service_arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::EntityResolution::IdMappingWorkflow` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum RecordMatchingModel {
    /// `ONE_SOURCE_TO_ONE_TARGET`
    #[formwork(name = "ONE_SOURCE_TO_ONE_TARGET")]
    OneSourceToOneTarget,
    /// `MANY_SOURCE_TO_ONE_TARGET`
    #[formwork(name = "MANY_SOURCE_TO_ONE_TARGET")]
    ManySourceToOneTarget,
}

/// An object within `AWS::EntityResolution::IdMappingWorkflow` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Rule {
    /// `MatchingKeys`, required: a list, 1 to 15 items; each text, at most 255 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idmappingworkflow-rule.html#cfn-entityresolution-idmappingworkflow-rule-matchingkeys)
    #[formwork(
        name = "MatchingKeys", required, min_items = 1, max_items = 15,
        items(max_length = 255, pattern = r"^[a-zA-Z_0-9- \t]*$"),
    )]
    pub matching_keys: Prop<Vec<String>>,
    /// `RuleName`, required: text, at most 255 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-idmappingworkflow-rule.html#cfn-entityresolution-idmappingworkflow-rule-rulename)
    #[formwork(name = "RuleName", required, max_length = 255, pattern = r"^[a-zA-Z_0-9- \t]*$")]
    pub rule_name: Prop<String>,
}

/// The listed values of some text within `AWS::EntityResolution::IdMappingWorkflow` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuleDefinitionType {
    /// `SOURCE`
    #[formwork(name = "SOURCE")]
    Source,
    /// `TARGET`
    #[formwork(name = "TARGET")]
    Target,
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
