// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFormation::ModuleDefaultVersion` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

/// `AWS::CloudFormation::ModuleDefaultVersion`.
///
/// Set at least one of `Arn`, `ModuleName`.
///
/// `Ref` gives its `Arn`.
///
/// It outlives its deletion: the version stays the default.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-moduledefaultversion.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::CloudFormation::ModuleDefaultVersion",
    reference = kinds::CloudFormationModuleDefaultVersionArn,
)]
#[formwork(attributes(
    arn: kinds::CloudFormationModuleDefaultVersionArn = Ref,
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::CloudFormationModuleDefaultVersionArn = Ref,
    accepts::CloudFormationPublicTypeVersionArnOrSimilar = Ref,
))]
#[formwork(
    survives_deletion = "the version stays the default", identifier("Arn"), physical_name("Arn"),
    create_only("Arn", "ModuleName", "VersionId"), write_only("ModuleName", "VersionId"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "eu-central-2", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
    ),
    read_permissions("cloudformation:DescribeType"),
)]
#[formwork(at_least_one_of("Arn", "ModuleName"))]
#[non_exhaustive]
pub struct ModuleDefaultVersion {
    /// `Arn`: an ARN, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-moduledefaultversion.html#cfn-cloudformation-moduledefaultversion-arn)
    #[formwork(
        name = "Arn",
        pattern = "^arn:aws[A-Za-z0-9-]{0,64}:cloudformation:[A-Za-z0-9-]{1,64}:([0-9]{12})?:type/module/.+/[0-9]{8}$",
    )]
    pub arn: Prop<AnyArn>,
    /// `ModuleName`: text, matching `^[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}::MODULE`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-moduledefaultversion.html#cfn-cloudformation-moduledefaultversion-modulename)
    #[formwork(
        name = "ModuleName",
        pattern = "^[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}::MODULE",
    )]
    pub module_name: Prop<String>,
    /// `VersionId`: text, matching `^[0-9]{8}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-moduledefaultversion.html#cfn-cloudformation-moduledefaultversion-versionid)
    #[formwork(name = "VersionId", pattern = "^[0-9]{8}$")]
    pub version_id: Prop<String>,
}
