// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IAM::ServiceLinkedRole` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::IAM::ServiceLinkedRole`.
///
/// `Ref` gives its `RoleName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-servicelinkedrole.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IAM::ServiceLinkedRole", reference = kinds::RoleName)]
#[formwork(attributes(
    role_name: kinds::RoleName = "RoleName",
))]
#[formwork(stands_for(
    kinds::RoleName = Ref,
    accepts::RoleArnOrName = Ref,
    accepts::RoleName = Ref,
    accepts::RoleNameOrArn = Ref,
    accepts::RoleNameOrArnOrId = Ref,
))]
#[formwork(
    identifier("RoleName"), create_only("AWSServiceName", "CustomSuffix"),
    write_only("AWSServiceName", "CustomSuffix"), read_permissions("iam:GetRole"),
)]
#[non_exhaustive]
pub struct ServiceLinkedRole {
    /// `AWSServiceName`: text, 1 to 128 characters, matching `^[\w+=,.@-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-servicelinkedrole.html#cfn-iam-servicelinkedrole-awsservicename)
    #[formwork(name = "AWSServiceName", min_length = 1, max_length = 128, pattern = r"^[\w+=,.@-]+$")]
    pub aws_service_name: Prop<String>,
    /// `CustomSuffix`: text, 1 to 64 characters, matching `^[\w+=,.@-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-servicelinkedrole.html#cfn-iam-servicelinkedrole-customsuffix)
    #[formwork(name = "CustomSuffix", min_length = 1, max_length = 64, pattern = r"^[\w+=,.@-]+$")]
    pub custom_suffix: Prop<String>,
    /// `Description`: text, at most 1000 characters, matching `^[\u0009\u000A\u000D\u0020-\u007E\u00A1-\u00FF]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-servicelinkedrole.html#cfn-iam-servicelinkedrole-description)
    #[formwork(
        name = "Description", max_length = 1000,
        pattern = r"^[\u0009\u000A\u000D\u0020-\u007E\u00A1-\u00FF]*$",
    )]
    pub description: Prop<String>,
}
