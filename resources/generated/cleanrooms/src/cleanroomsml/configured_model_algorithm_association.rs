// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CleanRoomsML::ConfiguredModelAlgorithmAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::configured_model_algorithm::Tag;
pub use super::configured_model_algorithm::TagBuilder;

/// `AWS::CleanRoomsML::ConfiguredModelAlgorithmAssociation`.
///
/// `Ref` gives its `ConfiguredModelAlgorithmAssociationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanroomsml-configuredmodelalgorithmassociation.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::CleanRoomsML::ConfiguredModelAlgorithmAssociation",
    reference = kinds::OtherArn,
)]
#[formwork(attributes(
    collaboration_identifier: String = "CollaborationIdentifier",
    configured_model_algorithm_association_arn: kinds::OtherArn = "ConfiguredModelAlgorithmAssociationArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ConfiguredModelAlgorithmAssociationArn"),
    create_only(
        "ConfiguredModelAlgorithmArn", "Description", "MembershipIdentifier", "Name",
        "PrivacyConfiguration",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "cleanrooms-ml:GetConfiguredModelAlgorithmAssociation", "cleanrooms:GetMembership",
        "cleanrooms:PassMembership",
    ),
)]
#[non_exhaustive]
pub struct ConfiguredModelAlgorithmAssociation {
    /// `ConfiguredModelAlgorithmArn`, required: `CleanRoomsMlConfiguredModelAlgorithmArn`, 20 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanroomsml-configuredmodelalgorithmassociation.html#cfn-cleanroomsml-configuredmodelalgorithmassociation-configuredmodelalgorithmarn)
    #[formwork(
        name = "ConfiguredModelAlgorithmArn", required, min_length = 20, max_length = 2048,
        pattern = "^arn:aws[-a-z]*:cleanrooms-ml:[-a-z0-9]+:[0-9]{12}:configured-model-algorithm/[-a-zA-Z0-9_/.]+$",
    )]
    pub configured_model_algorithm_arn: Prop<accepts::CleanRoomsMlConfiguredModelAlgorithmArn>,
    /// `Description`: text, at most 255 characters, matching `^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t\r\n]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanroomsml-configuredmodelalgorithmassociation.html#cfn-cleanroomsml-configuredmodelalgorithmassociation-description)
    #[formwork(
        name = "Description", max_length = 255,
        pattern = r"^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t\r\n]*$",
    )]
    pub description: Prop<String>,
    /// `MembershipIdentifier`, required: text, exactly 36 characters, matching `^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanroomsml-configuredmodelalgorithmassociation.html#cfn-cleanroomsml-configuredmodelalgorithmassociation-membershipidentifier)
    #[formwork(
        name = "MembershipIdentifier", required, min_length = 36, max_length = 36,
        pattern = "^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$",
    )]
    pub membership_identifier: Prop<String>,
    /// `Name`, required: text, 1 to 63 characters, matching `^(?!\s*$)[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanroomsml-configuredmodelalgorithmassociation.html#cfn-cleanroomsml-configuredmodelalgorithmassociation-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 63,
        pattern = r"^(?!\s*$)[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t]*$",
    )]
    pub name: Prop<String>,
    /// `PrivacyConfiguration`: `PrivacyConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanroomsml-configuredmodelalgorithmassociation.html#cfn-cleanroomsml-configuredmodelalgorithmassociation-privacyconfiguration)
    #[formwork(name = "PrivacyConfiguration")]
    pub privacy_configuration: Prop<PrivacyConfiguration>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanroomsml-configuredmodelalgorithmassociation.html#cfn-cleanroomsml-configuredmodelalgorithmassociation-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::CleanRoomsML::ConfiguredModelAlgorithmAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomEntityConfig {
    /// `CustomDataIdentifiers`, required: a list without repeats, 1 to 10 items; each text, 1 to 200 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithmassociation-customentityconfig.html#cfn-cleanroomsml-configuredmodelalgorithmassociation-customentityconfig-customdataidentifiers)
    #[formwork(
        name = "CustomDataIdentifiers", required, min_items = 1, max_items = 10, unique_items,
        items(min_length = 1, max_length = 200, pattern = r"^[a-zA-Z0-9\_\#\=\@\/\;\,\-\ \^\$\?\[\]\{\}\|\\\*\+\.\(\)]+$"),
    )]
    pub custom_data_identifiers: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::CleanRoomsML::ConfiguredModelAlgorithmAssociation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EntityType {
    /// `ALL_PERSONALLY_IDENTIFIABLE_INFORMATION`
    #[formwork(name = "ALL_PERSONALLY_IDENTIFIABLE_INFORMATION")]
    AllPersonallyIdentifiableInformation,
    /// `NUMBERS`
    #[formwork(name = "NUMBERS")]
    Numbers,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
}

/// An object within `AWS::CleanRoomsML::ConfiguredModelAlgorithmAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct LogRedactionConfiguration {
    /// `CustomEntityConfig`: `CustomEntityConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithmassociation-logredactionconfiguration.html#cfn-cleanroomsml-configuredmodelalgorithmassociation-logredactionconfiguration-customentityconfig)
    #[formwork(name = "CustomEntityConfig")]
    pub custom_entity_config: Prop<CustomEntityConfig>,
    /// `EntitiesToRedact`, required: a list without repeats, at least 1 item; each `EntityType`. Variants: `AllPersonallyIdentifiableInformation`, `Numbers`, `Custom`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithmassociation-logredactionconfiguration.html#cfn-cleanroomsml-configuredmodelalgorithmassociation-logredactionconfiguration-entitiestoredact)
    #[formwork(name = "EntitiesToRedact", required, min_items = 1, unique_items)]
    pub entities_to_redact: Prop<Vec<EntityType>>,
}

/// The listed values of some text within `AWS::CleanRoomsML::ConfiguredModelAlgorithmAssociation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LogType {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
    /// `ERROR_SUMMARY`
    #[formwork(name = "ERROR_SUMMARY")]
    ErrorSummary,
}

/// An object within `AWS::CleanRoomsML::ConfiguredModelAlgorithmAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct LogsConfigurationPolicy {
    /// `AllowedAccountIds`, required: a list, 1 to 5 items; each `AccountId`, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithmassociation-logsconfigurationpolicy.html#cfn-cleanroomsml-configuredmodelalgorithmassociation-logsconfigurationpolicy-allowedaccountids)
    #[formwork(
        name = "AllowedAccountIds", required, min_items = 1, max_items = 5,
        items(pattern = "^[0-9]{12}$"),
    )]
    pub allowed_account_ids: Prop<Vec<accepts::AccountId>>,
    /// `FilterPattern`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithmassociation-logsconfigurationpolicy.html#cfn-cleanroomsml-configuredmodelalgorithmassociation-logsconfigurationpolicy-filterpattern)
    #[formwork(name = "FilterPattern", max_length = 1024)]
    pub filter_pattern: Prop<String>,
    /// `LogRedactionConfiguration`: `LogRedactionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithmassociation-logsconfigurationpolicy.html#cfn-cleanroomsml-configuredmodelalgorithmassociation-logsconfigurationpolicy-logredactionconfiguration)
    #[formwork(name = "LogRedactionConfiguration")]
    pub log_redaction_configuration: Prop<LogRedactionConfiguration>,
    /// `LogType`: `LogType`. Variants: `All`, `ErrorSummary`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithmassociation-logsconfigurationpolicy.html#cfn-cleanroomsml-configuredmodelalgorithmassociation-logsconfigurationpolicy-logtype)
    #[formwork(name = "LogType")]
    pub log_type: Prop<LogType>,
}

/// An object within `AWS::CleanRoomsML::ConfiguredModelAlgorithmAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricsConfigurationPolicy {
    /// `NoiseLevel`, required: `NoiseLevelType`. Variants: `High`, `Medium`, `Low`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithmassociation-metricsconfigurationpolicy.html#cfn-cleanroomsml-configuredmodelalgorithmassociation-metricsconfigurationpolicy-noiselevel)
    #[formwork(name = "NoiseLevel", required)]
    pub noise_level: Prop<NoiseLevelType>,
}

/// The listed values of some text within `AWS::CleanRoomsML::ConfiguredModelAlgorithmAssociation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NoiseLevelType {
    /// `HIGH`
    #[formwork(name = "HIGH")]
    High,
    /// `MEDIUM`
    #[formwork(name = "MEDIUM")]
    Medium,
    /// `LOW`
    #[formwork(name = "LOW")]
    Low,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// An object within `AWS::CleanRoomsML::ConfiguredModelAlgorithmAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrivacyConfiguration {
    /// `Policies`, required: `PrivacyConfigurationPolicies`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithmassociation-privacyconfiguration.html#cfn-cleanroomsml-configuredmodelalgorithmassociation-privacyconfiguration-policies)
    #[formwork(name = "Policies", required)]
    pub policies: Prop<PrivacyConfigurationPolicies>,
}

/// An object within `AWS::CleanRoomsML::ConfiguredModelAlgorithmAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrivacyConfigurationPolicies {
    /// `TrainedModelExports`: `TrainedModelExportsConfigurationPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithmassociation-privacyconfigurationpolicies.html#cfn-cleanroomsml-configuredmodelalgorithmassociation-privacyconfigurationpolicies-trainedmodelexports)
    #[formwork(name = "TrainedModelExports")]
    pub trained_model_exports: Prop<TrainedModelExportsConfigurationPolicy>,
    /// `TrainedModelInferenceJobs`: `TrainedModelInferenceJobsConfigurationPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithmassociation-privacyconfigurationpolicies.html#cfn-cleanroomsml-configuredmodelalgorithmassociation-privacyconfigurationpolicies-trainedmodelinferencejobs)
    #[formwork(name = "TrainedModelInferenceJobs")]
    pub trained_model_inference_jobs: Prop<TrainedModelInferenceJobsConfigurationPolicy>,
    /// `TrainedModels`: `TrainedModelsConfigurationPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithmassociation-privacyconfigurationpolicies.html#cfn-cleanroomsml-configuredmodelalgorithmassociation-privacyconfigurationpolicies-trainedmodels)
    #[formwork(name = "TrainedModels")]
    pub trained_models: Prop<TrainedModelsConfigurationPolicy>,
}

/// An object within `AWS::CleanRoomsML::ConfiguredModelAlgorithmAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrainedModelArtifactMaxSize {
    /// `Unit`, required: `TrainedModelArtifactMaxSizeUnitType`. Variants: `Gb`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelartifactmaxsize.html#cfn-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelartifactmaxsize-unit)
    #[formwork(name = "Unit", required)]
    pub unit: Prop<TrainedModelArtifactMaxSizeUnitType>,
    /// `Value`, required: a number, 0.01 to 10. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelartifactmaxsize.html#cfn-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelartifactmaxsize-value)
    #[formwork(name = "Value", required, min = 0.01, max = 10)]
    pub value: Prop<f64>,
}

/// The listed values of some text within `AWS::CleanRoomsML::ConfiguredModelAlgorithmAssociation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TrainedModelArtifactMaxSizeUnitType {
    /// `GB`
    #[formwork(name = "GB")]
    Gb,
}

/// The listed values of some text within `AWS::CleanRoomsML::ConfiguredModelAlgorithmAssociation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TrainedModelExportFileType {
    /// `MODEL`
    #[formwork(name = "MODEL")]
    Model,
    /// `OUTPUT`
    #[formwork(name = "OUTPUT")]
    Output,
}

/// An object within `AWS::CleanRoomsML::ConfiguredModelAlgorithmAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrainedModelExportsConfigurationPolicy {
    /// `FilesToExport`, required: a list without repeats, 1 to 2 items; each `TrainedModelExportFileType`. Variants: `Model`, `Output`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelexportsconfigurationpolicy.html#cfn-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelexportsconfigurationpolicy-filestoexport)
    #[formwork(name = "FilesToExport", required, min_items = 1, max_items = 2, unique_items)]
    pub files_to_export: Prop<Vec<TrainedModelExportFileType>>,
    /// `MaxSize`, required: `TrainedModelExportsMaxSize`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelexportsconfigurationpolicy.html#cfn-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelexportsconfigurationpolicy-maxsize)
    #[formwork(name = "MaxSize", required)]
    pub max_size: Prop<TrainedModelExportsMaxSize>,
}

/// An object within `AWS::CleanRoomsML::ConfiguredModelAlgorithmAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrainedModelExportsMaxSize {
    /// `Unit`, required: `TrainedModelExportsMaxSizeUnitType`. Variants: `Gb`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelexportsmaxsize.html#cfn-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelexportsmaxsize-unit)
    #[formwork(name = "Unit", required)]
    pub unit: Prop<TrainedModelExportsMaxSizeUnitType>,
    /// `Value`, required: a number, 0.01 to 10. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelexportsmaxsize.html#cfn-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelexportsmaxsize-value)
    #[formwork(name = "Value", required, min = 0.01, max = 10)]
    pub value: Prop<f64>,
}

/// The listed values of some text within `AWS::CleanRoomsML::ConfiguredModelAlgorithmAssociation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TrainedModelExportsMaxSizeUnitType {
    /// `GB`
    #[formwork(name = "GB")]
    Gb,
}

/// An object within `AWS::CleanRoomsML::ConfiguredModelAlgorithmAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrainedModelInferenceJobsConfigurationPolicy {
    /// `ContainerLogs`: a list without repeats, 1 to 5 items; each `LogsConfigurationPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelinferencejobsconfigurationpolicy.html#cfn-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelinferencejobsconfigurationpolicy-containerlogs)
    #[formwork(name = "ContainerLogs", min_items = 1, max_items = 5, unique_items)]
    pub container_logs: Prop<Vec<LogsConfigurationPolicy>>,
    /// `MaxOutputSize`: `TrainedModelInferenceMaxOutputSize`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelinferencejobsconfigurationpolicy.html#cfn-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelinferencejobsconfigurationpolicy-maxoutputsize)
    #[formwork(name = "MaxOutputSize")]
    pub max_output_size: Prop<TrainedModelInferenceMaxOutputSize>,
}

/// An object within `AWS::CleanRoomsML::ConfiguredModelAlgorithmAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrainedModelInferenceMaxOutputSize {
    /// `Unit`, required: `TrainedModelInferenceMaxOutputSizeUnitType`. Variants: `Gb`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelinferencemaxoutputsize.html#cfn-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelinferencemaxoutputsize-unit)
    #[formwork(name = "Unit", required)]
    pub unit: Prop<TrainedModelInferenceMaxOutputSizeUnitType>,
    /// `Value`, required: a number, 0.01 to 50. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelinferencemaxoutputsize.html#cfn-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelinferencemaxoutputsize-value)
    #[formwork(name = "Value", required, min = 0.01, max = 50)]
    pub value: Prop<f64>,
}

/// The listed values of some text within `AWS::CleanRoomsML::ConfiguredModelAlgorithmAssociation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TrainedModelInferenceMaxOutputSizeUnitType {
    /// `GB`
    #[formwork(name = "GB")]
    Gb,
}

/// An object within `AWS::CleanRoomsML::ConfiguredModelAlgorithmAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrainedModelsConfigurationPolicy {
    /// `ContainerLogs`: a list without repeats, 1 to 5 items; each `LogsConfigurationPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelsconfigurationpolicy.html#cfn-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelsconfigurationpolicy-containerlogs)
    #[formwork(name = "ContainerLogs", min_items = 1, max_items = 5, unique_items)]
    pub container_logs: Prop<Vec<LogsConfigurationPolicy>>,
    /// `ContainerMetrics`: `MetricsConfigurationPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelsconfigurationpolicy.html#cfn-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelsconfigurationpolicy-containermetrics)
    #[formwork(name = "ContainerMetrics")]
    pub container_metrics: Prop<MetricsConfigurationPolicy>,
    /// `MaxArtifactSize`: `TrainedModelArtifactMaxSize`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelsconfigurationpolicy.html#cfn-cleanroomsml-configuredmodelalgorithmassociation-trainedmodelsconfigurationpolicy-maxartifactsize)
    #[formwork(name = "MaxArtifactSize")]
    pub max_artifact_size: Prop<TrainedModelArtifactMaxSize>,
}
