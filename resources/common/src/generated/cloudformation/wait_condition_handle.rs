// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFormation::WaitConditionHandle` and its property types.

use formwork::Resource;

/// `AWS::CloudFormation::WaitConditionHandle`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-waitconditionhandle.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudFormation::WaitConditionHandle")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(identifier("Id"))]
#[non_exhaustive]
pub struct WaitConditionHandle {}
