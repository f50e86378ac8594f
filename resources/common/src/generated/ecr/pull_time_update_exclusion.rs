// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ECR::PullTimeUpdateExclusion` and its property types.

use formwork::{AnyArn, Prop, Resource};

/// `AWS::ECR::PullTimeUpdateExclusion`.
///
/// `Ref` gives its `PrincipalArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-pulltimeupdateexclusion.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ECR::PullTimeUpdateExclusion")]
#[formwork(attributes(
    principal_arn: String = Ref,
))]
#[formwork(
    identifier("PrincipalArn"), physical_name("PrincipalArn"), create_only("PrincipalArn"),
    read_permissions("ecr:ListPullTimeUpdateExclusions"),
)]
#[non_exhaustive]
pub struct PullTimeUpdateExclusion {
    /// `PrincipalArn`, required: an ARN, at most 200 characters, matching `^arn:aws(-[a-z]+)*:iam::[0-9]{12}:(role|user)/[\w+=,.@-]+(/[\w+=,.@-]+)*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-pulltimeupdateexclusion.html#cfn-ecr-pulltimeupdateexclusion-principalarn)
    #[formwork(
        name = "PrincipalArn", required, max_length = 200,
        pattern = r"^arn:aws(-[a-z]+)*:iam::[0-9]{12}:(role|user)/[\w+=,.@-]+(/[\w+=,.@-]+)*$",
    )]
    pub principal_arn: Prop<AnyArn>,
}
