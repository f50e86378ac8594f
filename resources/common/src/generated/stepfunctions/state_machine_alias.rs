// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::StepFunctions::StateMachineAlias` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::StepFunctions::StateMachineAlias`.
///
/// Set at least one of `DeploymentPreference`, `RoutingConfiguration`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-stepfunctions-statemachinealias.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::StepFunctions::StateMachineAlias",
    reference = kinds::StepFunctionsStateMachineAliasArn,
)]
#[formwork(attributes(
    arn: kinds::StepFunctionsStateMachineAliasArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::StepFunctionsStateMachineAliasArn = Ref,
    accepts::StateMachineArnOrSimilar = Ref,
))]
#[formwork(
    identifier("Arn"), create_only("Name"), write_only("DeploymentPreference"),
    read_permissions("states:DescribeStateMachineAlias"),
)]
#[formwork(at_least_one_of("DeploymentPreference", "RoutingConfiguration"))]
#[non_exhaustive]
pub struct StateMachineAlias {
    /// `DeploymentPreference`: `DeploymentPreference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-stepfunctions-statemachinealias.html#cfn-stepfunctions-statemachinealias-deploymentpreference)
    #[formwork(name = "DeploymentPreference")]
    pub deployment_preference: Prop<DeploymentPreference>,
    /// `Description`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-stepfunctions-statemachinealias.html#cfn-stepfunctions-statemachinealias-description)
    #[formwork(name = "Description", min_length = 1, max_length = 256)]
    pub description: Prop<String>,
    /// `Name`: text, 1 to 80 characters, matching `^(?=.*[a-zA-Z_\-\.])[a-zA-Z0-9_\-\.]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-stepfunctions-statemachinealias.html#cfn-stepfunctions-statemachinealias-name)
    #[formwork(
        name = "Name", min_length = 1, max_length = 80,
        pattern = r"^(?=.*[a-zA-Z_\-\.])[a-zA-Z0-9_\-\.]+$",
    )]
    pub name: Prop<String>,
    /// `RoutingConfiguration`: a list without repeats, 1 to 2 items; each `RoutingConfigurationVersion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-stepfunctions-statemachinealias.html#cfn-stepfunctions-statemachinealias-routingconfiguration)
    #[formwork(name = "RoutingConfiguration", min_items = 1, max_items = 2, unique_items)]
    pub routing_configuration: Prop<Vec<RoutingConfigurationVersion>>,
    /// `StateMachineArn`: `StateMachineArn` or `StepFunctionsStateMachineAliasArn` or `StepFunctionsStateMachineVersionArn`, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-stepfunctions-statemachinealias.html#cfn-stepfunctions-statemachinealias-statemachinearn)
    #[formwork(name = "StateMachineArn", min_length = 1, max_length = 2048)]
    pub state_machine_arn: Prop<accepts::StateMachineArnOrSimilar>,
}

/// An object within `AWS::StepFunctions::StateMachineAlias`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeploymentPreference {
    /// `Alarms`: a list without repeats, 1 to 100 items; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-stepfunctions-statemachinealias-deploymentpreference.html#cfn-stepfunctions-statemachinealias-deploymentpreference-alarms)
    #[formwork(
        name = "Alarms", min_items = 1, max_items = 100, unique_items,
        items(min_length = 1, max_length = 256),
    )]
    pub alarms: Prop<Vec<String>>,
    /// `Interval`: an integer, 1 to 2100, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-stepfunctions-statemachinealias-deploymentpreference.html#cfn-stepfunctions-statemachinealias-deploymentpreference-interval)
    #[formwork(name = "Interval", min = 1, max = 2100)]
    pub interval: Prop<i64>,
    /// `Percentage`: an integer, 1 to 99. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-stepfunctions-statemachinealias-deploymentpreference.html#cfn-stepfunctions-statemachinealias-deploymentpreference-percentage)
    #[formwork(name = "Percentage", min = 1, max = 99)]
    pub percentage: Prop<i64>,
    /// `StateMachineVersionArn`, required: `StepFunctionsStateMachineVersionArn`, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-stepfunctions-statemachinealias-deploymentpreference.html#cfn-stepfunctions-statemachinealias-deploymentpreference-statemachineversionarn)
    #[formwork(name = "StateMachineVersionArn", required, min_length = 1, max_length = 2048)]
    pub state_machine_version_arn: Prop<accepts::StepFunctionsStateMachineVersionArn>,
    /// `Type`, required: `DeploymentPreferenceType`. Variants: `Linear`, `AllAtOnce`, `Canary`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-stepfunctions-statemachinealias-deploymentpreference.html#cfn-stepfunctions-statemachinealias-deploymentpreference-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<DeploymentPreferenceType>,
}

/// The listed values of some text within `AWS::StepFunctions::StateMachineAlias`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeploymentPreferenceType {
    /// `LINEAR`
    #[formwork(name = "LINEAR")]
    Linear,
    /// `ALL_AT_ONCE`
    #[formwork(name = "ALL_AT_ONCE")]
    AllAtOnce,
    /// `CANARY`
    #[formwork(name = "CANARY")]
    Canary,
}

/// An object within `AWS::StepFunctions::StateMachineAlias`.
#[derive(Property)]
#[non_exhaustive]
pub struct RoutingConfigurationVersion {
    /// `StateMachineVersionArn`, required: `StepFunctionsStateMachineVersionArn`, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-stepfunctions-statemachinealias-routingconfigurationversion.html#cfn-stepfunctions-statemachinealias-routingconfigurationversion-statemachineversionarn)
    #[formwork(name = "StateMachineVersionArn", required, min_length = 1, max_length = 2048)]
    pub state_machine_version_arn: Prop<accepts::StepFunctionsStateMachineVersionArn>,
    /// `Weight`, required: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-stepfunctions-statemachinealias-routingconfigurationversion.html#cfn-stepfunctions-statemachinealias-routingconfigurationversion-weight)
    #[formwork(name = "Weight", required, min = 0, max = 100)]
    pub weight: Prop<i64>,
}
