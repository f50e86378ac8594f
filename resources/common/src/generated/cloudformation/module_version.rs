// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFormation::ModuleVersion` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

/// `AWS::CloudFormation::ModuleVersion`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-moduleversion.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::CloudFormation::ModuleVersion",
    reference = kinds::CloudFormationModuleVersionArn,
)]
#[formwork(attributes(
    arn: kinds::CloudFormationModuleVersionArn = "Arn",
    description: String = "Description",
    documentation_url: String = "DocumentationUrl",
    is_default_version: bool = "IsDefaultVersion",
    schema: String = "Schema",
    time_created: String = "TimeCreated",
    version_id: kinds::OtherId = "VersionId",
    visibility: String = "Visibility",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::CloudFormationModuleVersionArn = Ref,
    accepts::CloudFormationPublicTypeVersionArnOrSimilar = Ref,
))]
#[formwork(
    identifier("Arn"), create_only("ModuleName", "ModulePackage"), write_only("ModulePackage"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "eu-central-2", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
    ),
    read_permissions("cloudformation:DescribeType"),
)]
#[non_exhaustive]
pub struct ModuleVersion {
    /// `ModuleName`, required: text, matching `^[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}::MODULE`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-moduleversion.html#cfn-cloudformation-moduleversion-modulename)
    #[formwork(
        name = "ModuleName", required,
        pattern = "^[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}::MODULE",
    )]
    pub module_name: Prop<String>,
    /// `ModulePackage`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-moduleversion.html#cfn-cloudformation-moduleversion-modulepackage)
    #[formwork(name = "ModulePackage", required)]
    pub module_package: Prop<String>,
}
