// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SSMQuickSetup::ConfigurationManager` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Map, Prop, Property, Resource};

/// `AWS::SSMQuickSetup::ConfigurationManager`.
///
/// `Ref` gives its `ManagerArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmquicksetup-configurationmanager.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SSMQuickSetup::ConfigurationManager", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    last_modified_at: String = "LastModifiedAt",
    manager_arn: kinds::OtherArn = "ManagerArn",
    status_summaries: Json = "StatusSummaries",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ManagerArn"),
    create_only("ConfigurationDefinitions/*/Type", "ConfigurationDefinitions/*/TypeVersion"),
    absent_from("ap-northeast-3", "me-central-1"),
    read_permissions(
        "ssm-quicksetup:GetConfigurationManager", "ssm:DescribeDocument", "ssm:GetDocument",
    ),
)]
#[non_exhaustive]
pub struct ConfigurationManager {
    /// `ConfigurationDefinitions`, required: a list; each `ConfigurationDefinition`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmquicksetup-configurationmanager.html#cfn-ssmquicksetup-configurationmanager-configurationdefinitions)
    #[formwork(name = "ConfigurationDefinitions", required)]
    pub configuration_definitions: Prop<Vec<ConfigurationDefinition>>,
    /// `Description`: text, matching `^.{0,512}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmquicksetup-configurationmanager.html#cfn-ssmquicksetup-configurationmanager-description)
    #[formwork(name = "Description", pattern = "^.{0,512}$")]
    pub description: Prop<String>,
    /// `Name`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmquicksetup-configurationmanager.html#cfn-ssmquicksetup-configurationmanager-name)
    #[formwork(name = "Name", pattern = "^[ A-Za-z0-9_-]{1,50}$")]
    pub name: Prop<String>,
    /// `Tags`: a map, keys matching a pattern; each text, 1 to 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmquicksetup-configurationmanager.html#cfn-ssmquicksetup-configurationmanager-tags)
    #[formwork(
        name = "Tags", key_pattern = r"^[A-Za-z0-9 +=@_\/:.-]+$",
        items(min_length = 1, max_length = 256, pattern = r"^[A-Za-z0-9 +=@_\/:.-]+$"),
    )]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::SSMQuickSetup::ConfigurationManager`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfigurationDefinition {
    /// `LocalDeploymentAdministrationRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmquicksetup-configurationmanager-configurationdefinition.html#cfn-ssmquicksetup-configurationmanager-configurationdefinition-localdeploymentadministrationrolearn)
    #[formwork(name = "LocalDeploymentAdministrationRoleArn")]
    pub local_deployment_administration_role_arn: Prop<accepts::RoleArn>,
    /// `LocalDeploymentExecutionRoleName`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmquicksetup-configurationmanager-configurationdefinition.html#cfn-ssmquicksetup-configurationmanager-configurationdefinition-localdeploymentexecutionrolename)
    #[formwork(name = "LocalDeploymentExecutionRoleName", min_length = 1, max_length = 256)]
    pub local_deployment_execution_role_name: Prop<String>,
    /// `Parameters`, required: a map, keys matching `^[A-Za-z0-9+=@_\/\s-]+$`; each text, at most 40960 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmquicksetup-configurationmanager-configurationdefinition.html#cfn-ssmquicksetup-configurationmanager-configurationdefinition-parameters)
    #[formwork(
        name = "Parameters", required, key_pattern = r"^[A-Za-z0-9+=@_\/\s-]+$",
        items(max_length = 40960),
    )]
    pub parameters: Prop<Map<String>>,
    /// `Type`, required: text, matching `^[a-zA-Z0-9_\-.:/]{3,200}$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmquicksetup-configurationmanager-configurationdefinition.html#cfn-ssmquicksetup-configurationmanager-configurationdefinition-type)
    #[formwork(name = "Type", required, pattern = r"^[a-zA-Z0-9_\-.:/]{3,200}$")]
    pub r#type: Prop<String>,
    /// `TypeVersion`: text, 1 to 128 characters. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmquicksetup-configurationmanager-configurationdefinition.html#cfn-ssmquicksetup-configurationmanager-configurationdefinition-typeversion)
    #[formwork(name = "TypeVersion", min_length = 1, max_length = 128)]
    pub type_version: Prop<String>,
}
