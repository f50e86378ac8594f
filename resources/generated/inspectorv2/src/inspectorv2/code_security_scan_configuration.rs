// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::InspectorV2::CodeSecurityScanConfiguration` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::InspectorV2::CodeSecurityScanConfiguration`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspectorv2-codesecurityscanconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::InspectorV2::CodeSecurityScanConfiguration", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("Level", "Name", "ScopeSettings"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "inspector2:GetCodeSecurityScanConfiguration", "inspector2:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct CodeSecurityScanConfiguration {
    /// `Configuration`: `CodeSecurityScanConfigurationProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspectorv2-codesecurityscanconfiguration.html#cfn-inspectorv2-codesecurityscanconfiguration-configuration)
    #[formwork(name = "Configuration")]
    pub configuration: Prop<CodeSecurityScanConfigurationProperty>,
    /// `Level`: `ConfigurationLevel`. Variants: `Organization`, `Account`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspectorv2-codesecurityscanconfiguration.html#cfn-inspectorv2-codesecurityscanconfiguration-level)
    #[formwork(name = "Level")]
    pub level: Prop<ConfigurationLevel>,
    /// `Name`: text, 1 to 60 characters, matching `^[a-zA-Z0-9-_$:.]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspectorv2-codesecurityscanconfiguration.html#cfn-inspectorv2-codesecurityscanconfiguration-name)
    #[formwork(name = "Name", min_length = 1, max_length = 60, pattern = "^[a-zA-Z0-9-_$:.]*$")]
    pub name: Prop<String>,
    /// `ScopeSettings`: `ScopeSettings`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspectorv2-codesecurityscanconfiguration.html#cfn-inspectorv2-codesecurityscanconfiguration-scopesettings)
    #[formwork(name = "ScopeSettings")]
    pub scope_settings: Prop<ScopeSettings>,
    /// `Tags`: a map, keys matching `^.{2,127}$`; each text, matching `^.{1,255}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspectorv2-codesecurityscanconfiguration.html#cfn-inspectorv2-codesecurityscanconfiguration-tags)
    #[formwork(name = "Tags", key_pattern = "^.{2,127}$", items(pattern = "^.{1,255}$"))]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::InspectorV2::CodeSecurityScanConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct CodeSecurityScanConfigurationProperty {
    /// `continuousIntegrationScanConfiguration`: `ContinuousIntegrationScanConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-codesecurityscanconfiguration-codesecurityscanconfiguration.html#cfn-inspectorv2-codesecurityscanconfiguration-codesecurityscanconfiguration-continuousintegrationscanconfiguration)
    #[formwork(name = "continuousIntegrationScanConfiguration")]
    pub continuous_integration_scan_configuration: Prop<ContinuousIntegrationScanConfiguration>,
    /// `periodicScanConfiguration`: `PeriodicScanConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-codesecurityscanconfiguration-codesecurityscanconfiguration.html#cfn-inspectorv2-codesecurityscanconfiguration-codesecurityscanconfiguration-periodicscanconfiguration)
    #[formwork(name = "periodicScanConfiguration")]
    pub periodic_scan_configuration: Prop<PeriodicScanConfiguration>,
    /// `ruleSetCategories`, required: a list, 1 to 3 items; each `RuleSetCategory`. Variants: `Sast`, `Iac`, `Sca`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-codesecurityscanconfiguration-codesecurityscanconfiguration.html#cfn-inspectorv2-codesecurityscanconfiguration-codesecurityscanconfiguration-rulesetcategories)
    #[formwork(name = "ruleSetCategories", required, min_items = 1, max_items = 3)]
    pub rule_set_categories: Prop<Vec<RuleSetCategory>>,
}

/// The listed values of some text within `AWS::InspectorV2::CodeSecurityScanConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConfigurationLevel {
    /// `ORGANIZATION`
    #[formwork(name = "ORGANIZATION")]
    Organization,
    /// `ACCOUNT`
    #[formwork(name = "ACCOUNT")]
    Account,
}

/// An object within `AWS::InspectorV2::CodeSecurityScanConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContinuousIntegrationScanConfiguration {
    /// `supportedEvents`, required: a list, 1 to 2 items; each `ContinuousIntegrationScanEvent`. Variants: `PullRequest`, `Push`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-codesecurityscanconfiguration-continuousintegrationscanconfiguration.html#cfn-inspectorv2-codesecurityscanconfiguration-continuousintegrationscanconfiguration-supportedevents)
    #[formwork(name = "supportedEvents", required, min_items = 1, max_items = 2)]
    pub supported_events: Prop<Vec<ContinuousIntegrationScanEvent>>,
}

/// The listed values of some text within `AWS::InspectorV2::CodeSecurityScanConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContinuousIntegrationScanEvent {
    /// `PULL_REQUEST`
    #[formwork(name = "PULL_REQUEST")]
    PullRequest,
    /// `PUSH`
    #[formwork(name = "PUSH")]
    Push,
}

/// An object within `AWS::InspectorV2::CodeSecurityScanConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct PeriodicScanConfiguration {
    /// `frequency`: `PeriodicScanFrequency`. Variants: `Weekly`, `Monthly`, `Never`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-codesecurityscanconfiguration-periodicscanconfiguration.html#cfn-inspectorv2-codesecurityscanconfiguration-periodicscanconfiguration-frequency)
    #[formwork(name = "frequency")]
    pub frequency: Prop<PeriodicScanFrequency>,
    /// `frequencyExpression`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-codesecurityscanconfiguration-periodicscanconfiguration.html#cfn-inspectorv2-codesecurityscanconfiguration-periodicscanconfiguration-frequencyexpression)
    #[formwork(name = "frequencyExpression", min_length = 1, max_length = 256)]
    pub frequency_expression: Prop<String>,
}

/// The listed values of some text within `AWS::InspectorV2::CodeSecurityScanConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PeriodicScanFrequency {
    /// `WEEKLY`
    #[formwork(name = "WEEKLY")]
    Weekly,
    /// `MONTHLY`
    #[formwork(name = "MONTHLY")]
    Monthly,
    /// `NEVER`
    #[formwork(name = "NEVER")]
    Never,
}

/// The listed values of some text within `AWS::InspectorV2::CodeSecurityScanConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ProjectSelectionScope {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
}

/// The listed values of some text within `AWS::InspectorV2::CodeSecurityScanConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuleSetCategory {
    /// `SAST`
    #[formwork(name = "SAST")]
    Sast,
    /// `IAC`
    #[formwork(name = "IAC")]
    Iac,
    /// `SCA`
    #[formwork(name = "SCA")]
    Sca,
}

/// An object within `AWS::InspectorV2::CodeSecurityScanConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScopeSettings {
    /// `projectSelectionScope`: `ProjectSelectionScope`. Variants: `All`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-codesecurityscanconfiguration-scopesettings.html#cfn-inspectorv2-codesecurityscanconfiguration-scopesettings-projectselectionscope)
    #[formwork(name = "projectSelectionScope")]
    pub project_selection_scope: Prop<ProjectSelectionScope>,
}
