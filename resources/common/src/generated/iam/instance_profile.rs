// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IAM::InstanceProfile` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

/// `AWS::IAM::InstanceProfile`.
///
/// `Ref` gives its `InstanceProfileName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-instanceprofile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IAM::InstanceProfile", reference = kinds::InstanceProfileName)]
#[formwork(attributes(
    arn: kinds::InstanceProfileArn = "Arn",
    instance_profile_name: kinds::InstanceProfileName = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::InstanceProfileArn = "Arn",
    kinds::InstanceProfileName = Ref,
    accepts::InstanceProfileArn = "Arn",
    accepts::InstanceProfileName = Ref,
    accepts::InstanceProfileNameOrArn = Ref,
))]
#[formwork(
    identifier("InstanceProfileName"), physical_name("InstanceProfileName"),
    create_only("InstanceProfileName", "Path"), read_permissions("iam:GetInstanceProfile"),
)]
#[non_exhaustive]
pub struct InstanceProfile {
    /// `InstanceProfileName`: text, at most 128 characters, matching `^([\w+=,.@-]+)?$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-instanceprofile.html#cfn-iam-instanceprofile-instanceprofilename)
    #[formwork(name = "InstanceProfileName", max_length = 128, pattern = r"^([\w+=,.@-]+)?$")]
    pub instance_profile_name: Prop<String>,
    /// `Path`: text, 1 to 512 characters, matching `^(\u002F)|(\u002F[\u0021-\u007E]+\u002F)$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-instanceprofile.html#cfn-iam-instanceprofile-path)
    #[formwork(
        name = "Path", min_length = 1, max_length = 512,
        pattern = r"^(\u002F)|(\u002F[\u0021-\u007E]+\u002F)$",
    )]
    pub path: Prop<String>,
    /// `Roles`, required: a list without repeats, at most 1 item; each `RoleName`, matching `[a-zA-Z0-9+=,.@\-_]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-instanceprofile.html#cfn-iam-instanceprofile-roles)
    #[formwork(
        name = "Roles", required, max_items = 1, unique_items,
        items(pattern = r"[a-zA-Z0-9+=,.@\-_]+"),
    )]
    pub roles: Prop<Vec<accepts::RoleName>>,
}
