// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFormation::Macro` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::CloudFormation::Macro`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-macro.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudFormation::Macro")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(identifier("Id"), create_only("Name"))]
#[non_exhaustive]
pub struct Macro {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-macro.html#cfn-cloudformation-macro-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `FunctionName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-macro.html#cfn-cloudformation-macro-functionname)
    #[formwork(name = "FunctionName", required)]
    pub function_name: Prop<String>,
    /// `LogGroupName`: `LogGroupName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-macro.html#cfn-cloudformation-macro-loggroupname)
    #[formwork(name = "LogGroupName")]
    pub log_group_name: Prop<accepts::LogGroupName>,
    /// `LogRoleARN`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-macro.html#cfn-cloudformation-macro-logrolearn)
    #[formwork(name = "LogRoleARN")]
    pub log_role_arn: Prop<accepts::RoleArn>,
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-macro.html#cfn-cloudformation-macro-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
}
