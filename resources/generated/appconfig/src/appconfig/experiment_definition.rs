// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppConfig::ExperimentDefinition` and its property types.

use crate::{accepts, kinds};
use formwork::{Map, Prop, Property, Resource};

pub use super::environment::Tag;
pub use super::environment::TagBuilder;

/// `AWS::AppConfig::ExperimentDefinition`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-experimentdefinition.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppConfig::ExperimentDefinition")]
#[formwork(attributes(
    application_id: String = "ApplicationId",
    control_key: String = "Control.Key",
    created_at: String = "CreatedAt",
    id: kinds::AppConfigExperimentDefinitionId = "Id",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    kinds::AppConfigExperimentDefinitionId = "Id",
    accepts::AppConfigExperimentDefinitionId = "Id",
))]
#[formwork(
    stateful, tags = "Tags", identifier("ApplicationId", "Id"),
    physical_name("ApplicationIdentifier", "Name"),
    create_only(
        "ApplicationIdentifier", "ConfigurationProfileIdentifier", "EnvironmentIdentifier", "FlagKey",
        "Name",
    ),
    absent_from("ap-southeast-5", "me-central-1"),
    read_permissions("appconfig:GetExperimentDefinition", "appconfig:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ExperimentDefinition {
    /// `ApplicationIdentifier`, required: `AppConfigApplicationId`, 1 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-experimentdefinition.html#cfn-appconfig-experimentdefinition-applicationidentifier)
    #[formwork(name = "ApplicationIdentifier", required, min_length = 1, max_length = 2048)]
    pub application_identifier: Prop<accepts::AppConfigApplicationId>,
    /// `AudienceDescription`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-experimentdefinition.html#cfn-appconfig-experimentdefinition-audiencedescription)
    #[formwork(name = "AudienceDescription", max_length = 1024)]
    pub audience_description: Prop<String>,
    /// `AudienceRule`, required: text, 1 to 16384 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-experimentdefinition.html#cfn-appconfig-experimentdefinition-audiencerule)
    #[formwork(name = "AudienceRule", required, min_length = 1, max_length = 16384)]
    pub audience_rule: Prop<String>,
    /// `ConfigurationProfileIdentifier`, required: `AppConfigConfigurationProfileId`, 1 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-experimentdefinition.html#cfn-appconfig-experimentdefinition-configurationprofileidentifier)
    #[formwork(name = "ConfigurationProfileIdentifier", required, min_length = 1, max_length = 2048)]
    pub configuration_profile_identifier: Prop<accepts::AppConfigConfigurationProfileId>,
    /// `Control`, required: `Treatment`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-experimentdefinition.html#cfn-appconfig-experimentdefinition-control)
    #[formwork(name = "Control", required)]
    pub control: Prop<Treatment>,
    /// `EnvironmentIdentifier`, required: `AppConfigEnvironmentId`, 1 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-experimentdefinition.html#cfn-appconfig-experimentdefinition-environmentidentifier)
    #[formwork(name = "EnvironmentIdentifier", required, min_length = 1, max_length = 2048)]
    pub environment_identifier: Prop<accepts::AppConfigEnvironmentId>,
    /// `FlagKey`, required: text, 1 to 64 characters, matching `^[a-z][a-zA-Z0-9_-]{1,64}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-experimentdefinition.html#cfn-appconfig-experimentdefinition-flagkey)
    #[formwork(
        name = "FlagKey", required, min_length = 1, max_length = 64,
        pattern = "^[a-z][a-zA-Z0-9_-]{1,64}$",
    )]
    pub flag_key: Prop<String>,
    /// `Hypothesis`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-experimentdefinition.html#cfn-appconfig-experimentdefinition-hypothesis)
    #[formwork(name = "Hypothesis", max_length = 1024)]
    pub hypothesis: Prop<String>,
    /// `LaunchCriteria`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-experimentdefinition.html#cfn-appconfig-experimentdefinition-launchcriteria)
    #[formwork(name = "LaunchCriteria", max_length = 1024)]
    pub launch_criteria: Prop<String>,
    /// `Name`, required: text, 1 to 64 characters, matching `^(?!AWS\.).{1,64}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-experimentdefinition.html#cfn-appconfig-experimentdefinition-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64, pattern = r"^(?!AWS\.).{1,64}$")]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-experimentdefinition.html#cfn-appconfig-experimentdefinition-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Treatments`, required: a list, 1 to 5 items; each `Treatment`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-experimentdefinition.html#cfn-appconfig-experimentdefinition-treatments)
    #[formwork(name = "Treatments", required, min_items = 1, max_items = 5)]
    pub treatments: Prop<Vec<Treatment>>,
}

/// An object within `AWS::AppConfig::ExperimentDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct AttributeValue {
    /// `BooleanValue`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appconfig-experimentdefinition-attributevalue.html#cfn-appconfig-experimentdefinition-attributevalue-booleanvalue)
    #[formwork(name = "BooleanValue")]
    pub boolean_value: Prop<bool>,
    /// `NumberArray`: a list; each a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appconfig-experimentdefinition-attributevalue.html#cfn-appconfig-experimentdefinition-attributevalue-numberarray)
    #[formwork(name = "NumberArray")]
    pub number_array: Prop<Vec<f64>>,
    /// `NumberValue`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appconfig-experimentdefinition-attributevalue.html#cfn-appconfig-experimentdefinition-attributevalue-numbervalue)
    #[formwork(name = "NumberValue")]
    pub number_value: Prop<f64>,
    /// `StringArray`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appconfig-experimentdefinition-attributevalue.html#cfn-appconfig-experimentdefinition-attributevalue-stringarray)
    #[formwork(name = "StringArray")]
    pub string_array: Prop<Vec<String>>,
    /// `StringValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appconfig-experimentdefinition-attributevalue.html#cfn-appconfig-experimentdefinition-attributevalue-stringvalue)
    #[formwork(name = "StringValue")]
    pub string_value: Prop<String>,
}

/// An object within `AWS::AppConfig::ExperimentDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct Treatment {
    /// `AttributeValues`: a map, keys matching `^[a-zA-Z0-9._-]+$`; each `AttributeValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appconfig-experimentdefinition-treatment.html#cfn-appconfig-experimentdefinition-treatment-attributevalues)
    #[formwork(name = "AttributeValues", key_pattern = "^[a-zA-Z0-9._-]+$")]
    pub attribute_values: Prop<Map<AttributeValue>>,
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appconfig-experimentdefinition-treatment.html#cfn-appconfig-experimentdefinition-treatment-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appconfig-experimentdefinition-treatment.html#cfn-appconfig-experimentdefinition-treatment-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `Key`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appconfig-experimentdefinition-treatment.html#cfn-appconfig-experimentdefinition-treatment-key)
    #[formwork(name = "Key")]
    pub key: Prop<String>,
    /// `Weight`, required: a number, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appconfig-experimentdefinition-treatment.html#cfn-appconfig-experimentdefinition-treatment-weight)
    #[formwork(name = "Weight", required, min = 0)]
    pub weight: Prop<f64>,
}
