// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::StepFunctions::StateMachineVersion` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

/// `AWS::StepFunctions::StateMachineVersion`.
///
/// `Ref` gives its `Arn`. Every change replaces it.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-stepfunctions-statemachineversion.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::StepFunctions::StateMachineVersion",
    reference = kinds::StepFunctionsStateMachineVersionArn,
)]
#[formwork(attributes(
    arn: kinds::StepFunctionsStateMachineVersionArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::StepFunctionsStateMachineVersionArn = Ref,
    accepts::StateMachineArnOrSimilar = Ref,
    accepts::StepFunctionsStateMachineVersionArn = Ref,
))]
#[formwork(
    immutable, identifier("Arn"),
    create_only("Description", "StateMachineArn", "StateMachineRevisionId"),
    read_permissions("states:DescribeStateMachine"),
)]
#[non_exhaustive]
pub struct StateMachineVersion {
    /// `Description`: text, 1 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-stepfunctions-statemachineversion.html#cfn-stepfunctions-statemachineversion-description)
    #[formwork(name = "Description", min_length = 1, max_length = 2048)]
    pub description: Prop<String>,
    /// `StateMachineArn`, required: `StateMachineArn` or `StepFunctionsStateMachineAliasArn` or `StepFunctionsStateMachineVersionArn`, 1 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-stepfunctions-statemachineversion.html#cfn-stepfunctions-statemachineversion-statemachinearn)
    #[formwork(name = "StateMachineArn", required, min_length = 1, max_length = 2048)]
    pub state_machine_arn: Prop<accepts::StateMachineArnOrSimilar>,
    /// `StateMachineRevisionId`: text, 1 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-stepfunctions-statemachineversion.html#cfn-stepfunctions-statemachineversion-statemachinerevisionid)
    #[formwork(name = "StateMachineRevisionId", min_length = 1, max_length = 2048)]
    pub state_machine_revision_id: Prop<String>,
}
