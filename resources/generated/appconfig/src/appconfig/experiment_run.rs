// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppConfig::ExperimentRun` and its property types.

use crate::accepts;
use formwork::{Map, Prop, Property, Resource};

pub use super::environment::Tag;
pub use super::environment::TagBuilder;

/// `AWS::AppConfig::ExperimentRun`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-experimentrun.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppConfig::ExperimentRun")]
#[formwork(attributes(
    application_id: String = "ApplicationId",
    experiment_definition_id: String = "ExperimentDefinitionId",
    run: String = "Run",
    started_at: String = "StartedAt",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(
    stateful, tags = "Tags", identifier("ApplicationId", "ExperimentDefinitionId", "Run"),
    create_only("ApplicationIdentifier", "ExperimentDefinitionIdentifier"),
    absent_from("ap-southeast-5", "me-central-1"),
    read_permissions("appconfig:GetExperimentRun", "appconfig:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ExperimentRun {
    /// `ApplicationIdentifier`, required: `AppConfigApplicationId`, 1 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-experimentrun.html#cfn-appconfig-experimentrun-applicationidentifier)
    #[formwork(name = "ApplicationIdentifier", required, min_length = 1, max_length = 2048)]
    pub application_identifier: Prop<accepts::AppConfigApplicationId>,
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-experimentrun.html#cfn-appconfig-experimentrun-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `ExperimentDefinitionIdentifier`, required: `AppConfigExperimentDefinitionId`, 1 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-experimentrun.html#cfn-appconfig-experimentrun-experimentdefinitionidentifier)
    #[formwork(name = "ExperimentDefinitionIdentifier", required, min_length = 1, max_length = 2048)]
    pub experiment_definition_identifier: Prop<accepts::AppConfigExperimentDefinitionId>,
    /// `ExposurePercentage`, required: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-experimentrun.html#cfn-appconfig-experimentrun-exposurepercentage)
    #[formwork(name = "ExposurePercentage", required, min = 0, max = 100)]
    pub exposure_percentage: Prop<f64>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-experimentrun.html#cfn-appconfig-experimentrun-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TreatmentOverrides`: `TreatmentOverrides`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-experimentrun.html#cfn-appconfig-experimentrun-treatmentoverrides)
    #[formwork(name = "TreatmentOverrides")]
    pub treatment_overrides: Prop<TreatmentOverrides>,
}

/// An object within `AWS::AppConfig::ExperimentRun`.
#[derive(Property)]
#[non_exhaustive]
pub struct TreatmentOverrides {
    /// `Inline`: a map, keys matching `^.+$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appconfig-experimentrun-treatmentoverrides.html#cfn-appconfig-experimentrun-treatmentoverrides-inline)
    #[formwork(name = "Inline", key_pattern = "^.+$")]
    pub inline: Prop<Map<String>>,
}
