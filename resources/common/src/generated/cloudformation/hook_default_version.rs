// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFormation::HookDefaultVersion` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

/// `AWS::CloudFormation::HookDefaultVersion`.
///
/// Set at least one of `TypeName`, `TypeVersionArn`.
///
/// `Ref` gives its `Arn`.
///
/// It outlives its deletion: the version stays the default.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-hookdefaultversion.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::CloudFormation::HookDefaultVersion",
    reference = kinds::CloudFormationHookDefaultVersionArn,
)]
#[formwork(attributes(
    arn: kinds::CloudFormationHookDefaultVersionArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::CloudFormationHookDefaultVersionArn = Ref,
    accepts::CloudFormationPublicTypeVersionArnOrSimilar = Ref,
))]
#[formwork(
    survives_deletion = "the version stays the default", identifier("Arn"),
    read_permissions("cloudformation:DescribeType"),
)]
#[formwork(at_least_one_of("TypeName", "TypeVersionArn"))]
#[non_exhaustive]
pub struct HookDefaultVersion {
    /// `TypeName`: text, matching `^[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-hookdefaultversion.html#cfn-cloudformation-hookdefaultversion-typename)
    #[formwork(name = "TypeName", pattern = "^[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}$")]
    pub type_name: Prop<String>,
    /// `TypeVersionArn`: `CloudFormationPublicTypeVersionArn` or `CloudFormationHookDefaultVersionArn` or `CloudFormationHookVersionArn` or `CloudFormationModuleDefaultVersionArn` or `CloudFormationModuleVersionArn` or `CloudFormationResourceDefaultVersionArn` or `CloudFormationResourceVersionArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-hookdefaultversion.html#cfn-cloudformation-hookdefaultversion-typeversionarn)
    #[formwork(
        name = "TypeVersionArn",
        pattern = "^arn:aws[A-Za-z0-9-]{0,64}:cloudformation:[A-Za-z0-9-]{1,64}:([0-9]{12})?:type/hook/.+$",
    )]
    pub type_version_arn: Prop<accepts::CloudFormationPublicTypeVersionArnOrSimilar>,
    /// `VersionId`: text, matching `^[A-Za-z0-9-]{1,128}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-hookdefaultversion.html#cfn-cloudformation-hookdefaultversion-versionid)
    #[formwork(name = "VersionId", pattern = "^[A-Za-z0-9-]{1,128}$")]
    pub version_id: Prop<String>,
}
