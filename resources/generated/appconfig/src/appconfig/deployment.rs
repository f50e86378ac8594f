// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppConfig::Deployment` and its property types.

use crate::accepts;
use formwork::{Prop, Property, Resource};

/// `AWS::AppConfig::Deployment`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-deployment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppConfig::Deployment")]
#[formwork(attributes(
    deployment_number: String = "DeploymentNumber",
    state: String = "State",
))]
#[formwork(
    tags = "Tags", identifier("ApplicationId", "EnvironmentId", "DeploymentNumber"),
    create_only(
        "ApplicationId", "ConfigurationProfileId", "ConfigurationVersion", "DeploymentStrategyId",
        "Description", "DynamicExtensionParameters", "EnvironmentId", "KmsKeyIdentifier", "Tags",
    ),
    write_only("DynamicExtensionParameters"), ref_properties(),
    read_permissions("appconfig:GetDeployment", "appconfig:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Deployment {
    /// `ApplicationId`, required: `AppConfigApplicationId`, 1 to 64 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-deployment.html#cfn-appconfig-deployment-applicationid)
    #[formwork(name = "ApplicationId", required, min_length = 1, max_length = 64)]
    pub application_id: Prop<accepts::AppConfigApplicationId>,
    /// `ConfigurationProfileId`, required: `AppConfigConfigurationProfileId`, 1 to 128 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-deployment.html#cfn-appconfig-deployment-configurationprofileid)
    #[formwork(name = "ConfigurationProfileId", required, min_length = 1, max_length = 128)]
    pub configuration_profile_id: Prop<accepts::AppConfigConfigurationProfileId>,
    /// `ConfigurationVersion`, required: text, 1 to 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-deployment.html#cfn-appconfig-deployment-configurationversion)
    #[formwork(name = "ConfigurationVersion", required, min_length = 1, max_length = 1024)]
    pub configuration_version: Prop<String>,
    /// `DeploymentStrategyId`, required: `AppConfigDeploymentStrategyId`, matching `^(^[a-z0-9]{4,7}$|^AppConfig\.[A-Za-z0-9]{9,40}$)$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-deployment.html#cfn-appconfig-deployment-deploymentstrategyid)
    #[formwork(
        name = "DeploymentStrategyId", required,
        pattern = r"^(^[a-z0-9]{4,7}$|^AppConfig\.[A-Za-z0-9]{9,40}$)$",
    )]
    pub deployment_strategy_id: Prop<accepts::AppConfigDeploymentStrategyId>,
    /// `Description`: text, at most 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-deployment.html#cfn-appconfig-deployment-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `DynamicExtensionParameters`: a list; each `DynamicExtensionParameters`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-deployment.html#cfn-appconfig-deployment-dynamicextensionparameters)
    #[formwork(name = "DynamicExtensionParameters")]
    pub dynamic_extension_parameters: Prop<Vec<DynamicExtensionParameters>>,
    /// `EnvironmentId`, required: `AppConfigEnvironmentId`, 1 to 64 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-deployment.html#cfn-appconfig-deployment-environmentid)
    #[formwork(name = "EnvironmentId", required, min_length = 1, max_length = 64)]
    pub environment_id: Prop<accepts::AppConfigEnvironmentId>,
    /// `KmsKeyIdentifier`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-deployment.html#cfn-appconfig-deployment-kmskeyidentifier)
    #[formwork(name = "KmsKeyIdentifier", min_length = 1, max_length = 2048)]
    pub kms_key_identifier: Prop<accepts::KmsKey>,
    /// `Tags`: a list without repeats; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-deployment.html#cfn-appconfig-deployment-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::AppConfig::Deployment`.
#[derive(Property)]
#[non_exhaustive]
pub struct DynamicExtensionParameters {
    /// `ExtensionReference`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appconfig-deployment-dynamicextensionparameters.html#cfn-appconfig-deployment-dynamicextensionparameters-extensionreference)
    #[formwork(name = "ExtensionReference")]
    pub extension_reference: Prop<String>,
    /// `ParameterName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appconfig-deployment-dynamicextensionparameters.html#cfn-appconfig-deployment-dynamicextensionparameters-parametername)
    #[formwork(name = "ParameterName")]
    pub parameter_name: Prop<String>,
    /// `ParameterValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appconfig-deployment-dynamicextensionparameters.html#cfn-appconfig-deployment-dynamicextensionparameters-parametervalue)
    #[formwork(name = "ParameterValue")]
    pub parameter_value: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`: text.
    #[formwork(name = "Key")]
    pub key: Prop<String>,
    /// `Value`: text.
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}
