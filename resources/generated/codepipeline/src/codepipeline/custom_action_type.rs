// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CodePipeline::CustomActionType` and its property types.

use formwork::{Enum, Prop, Property, Resource};

/// `AWS::CodePipeline::CustomActionType`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codepipeline-customactiontype.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CodePipeline::CustomActionType")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    tags = "Tags", identifier("Category", "Provider", "Version"),
    physical_name("Category", "Provider", "Version"),
    create_only(
        "Category", "ConfigurationProperties", "InputArtifactDetails", "OutputArtifactDetails", "Provider",
        "Settings", "Version",
    ),
    write_only("ConfigurationProperties/*/Type", "Settings/ThirdPartyConfigurationUrl"),
    ref_properties(),
    read_permissions("codepipeline:ListActionTypes", "codepipeline:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct CustomActionType {
    /// `Category`, required: `Category`. Variants: `Approval`, `Build`, `Compute`, `Deploy`, `Invoke`, `Source`, `Test`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codepipeline-customactiontype.html#cfn-codepipeline-customactiontype-category)
    #[formwork(name = "Category", required)]
    pub category: Prop<Category>,
    /// `ConfigurationProperties`: a list without repeats, at most 10 items; each `ConfigurationProperties`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codepipeline-customactiontype.html#cfn-codepipeline-customactiontype-configurationproperties)
    #[formwork(name = "ConfigurationProperties", max_items = 10, unique_items)]
    pub configuration_properties: Prop<Vec<ConfigurationProperties>>,
    /// `InputArtifactDetails`, required: `ArtifactDetails`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codepipeline-customactiontype.html#cfn-codepipeline-customactiontype-inputartifactdetails)
    #[formwork(name = "InputArtifactDetails", required)]
    pub input_artifact_details: Prop<ArtifactDetails>,
    /// `OutputArtifactDetails`, required: `ArtifactDetails`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codepipeline-customactiontype.html#cfn-codepipeline-customactiontype-outputartifactdetails)
    #[formwork(name = "OutputArtifactDetails", required)]
    pub output_artifact_details: Prop<ArtifactDetails>,
    /// `Provider`, required: text, 1 to 35 characters, matching `^[0-9A-Za-z_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codepipeline-customactiontype.html#cfn-codepipeline-customactiontype-provider)
    #[formwork(name = "Provider", required, min_length = 1, max_length = 35, pattern = "^[0-9A-Za-z_-]+$")]
    pub provider: Prop<String>,
    /// `Settings`: `Settings`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codepipeline-customactiontype.html#cfn-codepipeline-customactiontype-settings)
    #[formwork(name = "Settings")]
    pub settings: Prop<Settings>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codepipeline-customactiontype.html#cfn-codepipeline-customactiontype-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `Version`, required: text, 1 to 9 characters, matching `^[0-9A-Za-z_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codepipeline-customactiontype.html#cfn-codepipeline-customactiontype-version)
    #[formwork(name = "Version", required, min_length = 1, max_length = 9, pattern = "^[0-9A-Za-z_-]+$")]
    pub version: Prop<String>,
}

/// An object within `AWS::CodePipeline::CustomActionType`.
#[derive(Property)]
#[non_exhaustive]
pub struct ArtifactDetails {
    /// `MaximumCount`, required: an integer, 0 to 5. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codepipeline-customactiontype-artifactdetails.html#cfn-codepipeline-customactiontype-artifactdetails-maximumcount)
    #[formwork(name = "MaximumCount", required, min = 0, max = 5)]
    pub maximum_count: Prop<i64>,
    /// `MinimumCount`, required: an integer, 0 to 5. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codepipeline-customactiontype-artifactdetails.html#cfn-codepipeline-customactiontype-artifactdetails-minimumcount)
    #[formwork(name = "MinimumCount", required, min = 0, max = 5)]
    pub minimum_count: Prop<i64>,
}

/// The listed values of some text within `AWS::CodePipeline::CustomActionType`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Category {
    /// `Approval`
    #[formwork(name = "Approval")]
    Approval,
    /// `Build`
    #[formwork(name = "Build")]
    Build,
    /// `Compute`
    #[formwork(name = "Compute")]
    Compute,
    /// `Deploy`
    #[formwork(name = "Deploy")]
    Deploy,
    /// `Invoke`
    #[formwork(name = "Invoke")]
    Invoke,
    /// `Source`
    #[formwork(name = "Source")]
    Source,
    /// `Test`
    #[formwork(name = "Test")]
    Test,
}

/// An object within `AWS::CodePipeline::CustomActionType`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfigurationProperties {
    /// `Description`: text, 1 to 160 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codepipeline-customactiontype-configurationproperties.html#cfn-codepipeline-customactiontype-configurationproperties-description)
    #[formwork(name = "Description", min_length = 1, max_length = 160)]
    pub description: Prop<String>,
    /// `Key`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codepipeline-customactiontype-configurationproperties.html#cfn-codepipeline-customactiontype-configurationproperties-key)
    #[formwork(name = "Key", required)]
    pub key: Prop<bool>,
    /// `Name`, required: text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codepipeline-customactiontype-configurationproperties.html#cfn-codepipeline-customactiontype-configurationproperties-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 50)]
    pub name: Prop<String>,
    /// `Queryable`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codepipeline-customactiontype-configurationproperties.html#cfn-codepipeline-customactiontype-configurationproperties-queryable)
    #[formwork(name = "Queryable")]
    pub queryable: Prop<bool>,
    /// `Required`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codepipeline-customactiontype-configurationproperties.html#cfn-codepipeline-customactiontype-configurationproperties-required)
    #[formwork(name = "Required", required)]
    pub required: Prop<bool>,
    /// `Secret`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codepipeline-customactiontype-configurationproperties.html#cfn-codepipeline-customactiontype-configurationproperties-secret)
    #[formwork(name = "Secret", required)]
    pub secret: Prop<bool>,
    /// `Type`: `ConfigurationPropertiesType`. Variants: `Boolean`, `Number`, `String`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codepipeline-customactiontype-configurationproperties.html#cfn-codepipeline-customactiontype-configurationproperties-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<ConfigurationPropertiesType>,
}

/// The listed values of some text within `AWS::CodePipeline::CustomActionType`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConfigurationPropertiesType {
    /// `Boolean`
    #[formwork(name = "Boolean")]
    Boolean,
    /// `Number`
    #[formwork(name = "Number")]
    Number,
    /// `String`
    #[formwork(name = "String")]
    String,
}

/// An object within `AWS::CodePipeline::CustomActionType`.
#[derive(Property)]
#[non_exhaustive]
pub struct Settings {
    /// `EntityUrlTemplate`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codepipeline-customactiontype-settings.html#cfn-codepipeline-customactiontype-settings-entityurltemplate)
    #[formwork(name = "EntityUrlTemplate", min_length = 1, max_length = 2048)]
    pub entity_url_template: Prop<String>,
    /// `ExecutionUrlTemplate`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codepipeline-customactiontype-settings.html#cfn-codepipeline-customactiontype-settings-executionurltemplate)
    #[formwork(name = "ExecutionUrlTemplate", min_length = 1, max_length = 2048)]
    pub execution_url_template: Prop<String>,
    /// `RevisionUrlTemplate`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codepipeline-customactiontype-settings.html#cfn-codepipeline-customactiontype-settings-revisionurltemplate)
    #[formwork(name = "RevisionUrlTemplate", min_length = 1, max_length = 2048)]
    pub revision_url_template: Prop<String>,
    /// `ThirdPartyConfigurationUrl`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codepipeline-customactiontype-settings.html#cfn-codepipeline-customactiontype-settings-thirdpartyconfigurationurl)
    #[formwork(name = "ThirdPartyConfigurationUrl", min_length = 1, max_length = 2048)]
    pub third_party_configuration_url: Prop<String>,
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
