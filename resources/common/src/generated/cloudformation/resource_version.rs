// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFormation::ResourceVersion` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::hook_version::LoggingConfig;

/// `AWS::CloudFormation::ResourceVersion`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-resourceversion.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::CloudFormation::ResourceVersion",
    reference = kinds::CloudFormationResourceVersionArn,
)]
#[formwork(attributes(
    arn: kinds::CloudFormationResourceVersionArn = "Arn",
    is_default_version: bool = "IsDefaultVersion",
    provisioning_type: String = "ProvisioningType",
    type_arn: String = "TypeArn",
    version_id: kinds::OtherId = "VersionId",
    visibility: String = "Visibility",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::CloudFormationResourceVersionArn = Ref,
    accepts::CloudFormationPublicTypeVersionArnOrSimilar = Ref,
))]
#[formwork(
    identifier("Arn"),
    create_only("ExecutionRoleArn", "LoggingConfig", "SchemaHandlerPackage", "TypeName"),
    write_only("SchemaHandlerPackage"), read_permissions("cloudformation:DescribeType"),
)]
#[non_exhaustive]
pub struct ResourceVersion {
    /// `ExecutionRoleArn`: `RoleArn`, 1 to 256 characters, matching `^arn:.+:iam::[0-9]{12}:role/.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-resourceversion.html#cfn-cloudformation-resourceversion-executionrolearn)
    #[formwork(
        name = "ExecutionRoleArn", min_length = 1, max_length = 256,
        pattern = "^arn:.+:iam::[0-9]{12}:role/.+$",
    )]
    pub execution_role_arn: Prop<accepts::RoleArn>,
    /// `LoggingConfig`: `LoggingConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-resourceversion.html#cfn-cloudformation-resourceversion-loggingconfig)
    #[formwork(name = "LoggingConfig")]
    pub logging_config: Prop<LoggingConfig>,
    /// `SchemaHandlerPackage`, required: text, 1 to 4096 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-resourceversion.html#cfn-cloudformation-resourceversion-schemahandlerpackage)
    #[formwork(name = "SchemaHandlerPackage", required, min_length = 1, max_length = 4096)]
    pub schema_handler_package: Prop<String>,
    /// `TypeName`, required: text, matching `^[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-resourceversion.html#cfn-cloudformation-resourceversion-typename)
    #[formwork(
        name = "TypeName", required,
        pattern = "^[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}$",
    )]
    pub type_name: Prop<String>,
}
