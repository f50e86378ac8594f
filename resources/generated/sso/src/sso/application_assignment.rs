// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SSO::ApplicationAssignment` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Resource};

/// `AWS::SSO::ApplicationAssignment`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-applicationassignment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SSO::ApplicationAssignment")]
#[formwork(
    identifier("ApplicationArn", "PrincipalType", "PrincipalId"),
    physical_name("ApplicationArn", "PrincipalType", "PrincipalId"),
    create_only("ApplicationArn", "PrincipalId", "PrincipalType"),
    read_permissions("sso:DescribeApplicationAssignment"),
)]
#[non_exhaustive]
pub struct ApplicationAssignment {
    /// `ApplicationArn`, required: `SsoApplicationArn`, 10 to 1224 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-applicationassignment.html#cfn-sso-applicationassignment-applicationarn)
    #[formwork(
        name = "ApplicationArn", required, min_length = 10, max_length = 1224,
        pattern = r"arn:aws(-[a-z]{1,5}){0,3}:sso::\d{12}:application/(sso)?ins-[a-zA-Z0-9-.]{16}/apl-[a-zA-Z0-9]{16}",
    )]
    pub application_arn: Prop<accepts::SsoApplicationArn>,
    /// `PrincipalId`, required: text, 1 to 47 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-applicationassignment.html#cfn-sso-applicationassignment-principalid)
    #[formwork(
        name = "PrincipalId", required, min_length = 1, max_length = 47,
        pattern = "^([0-9a-f]{10}-|)[A-Fa-f0-9]{8}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{12}$",
    )]
    pub principal_id: Prop<String>,
    /// `PrincipalType`, required: `PrincipalType`. Variants: `User`, `Group`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-applicationassignment.html#cfn-sso-applicationassignment-principaltype)
    #[formwork(name = "PrincipalType", required)]
    pub principal_type: Prop<PrincipalType>,
}

/// The listed values of some text within `AWS::SSO::ApplicationAssignment` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum PrincipalType {
    /// `USER`
    #[formwork(name = "USER")]
    User,
    /// `GROUP`
    #[formwork(name = "GROUP")]
    Group,
}
