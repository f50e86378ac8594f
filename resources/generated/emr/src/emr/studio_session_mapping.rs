// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EMR::StudioSessionMapping` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Resource};

/// `AWS::EMR::StudioSessionMapping`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-studiosessionmapping.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EMR::StudioSessionMapping")]
#[formwork(
    identifier("StudioId", "IdentityType", "IdentityName"),
    physical_name("StudioId", "IdentityType", "IdentityName"),
    create_only("IdentityName", "IdentityType", "StudioId"), absent_from("ap-south-2"),
    read_permissions(
        "elasticmapreduce:GetStudioSessionMapping", "sso-directory:SearchUsers",
        "sso-directory:SearchGroups", "sso-directory:DescribeUser", "sso-directory:DescribeGroup",
        "sso:GetManagedApplicationInstance", "sso:DescribeInstance",
    ),
)]
#[non_exhaustive]
pub struct StudioSessionMapping {
    /// `IdentityName`, required: text, at most 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-studiosessionmapping.html#cfn-emr-studiosessionmapping-identityname)
    #[formwork(name = "IdentityName", required, max_length = 256)]
    pub identity_name: Prop<String>,
    /// `IdentityType`, required: `IdentityType`. Variants: `User`, `Group`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-studiosessionmapping.html#cfn-emr-studiosessionmapping-identitytype)
    #[formwork(name = "IdentityType", required)]
    pub identity_type: Prop<IdentityType>,
    /// `SessionPolicyArn`, required: `ManagedPolicyArn`, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-studiosessionmapping.html#cfn-emr-studiosessionmapping-sessionpolicyarn)
    #[formwork(
        name = "SessionPolicyArn", required, max_length = 256,
        pattern = r"^arn:(?:aws(-(cn|us-gov|iso-f|iso-e))?|aws[a-z\-]*):iam::([0-9]{12})?:policy\/[^.]+$",
    )]
    pub session_policy_arn: Prop<accepts::ManagedPolicyArn>,
    /// `StudioId`, required: `EmrStudioId`, 4 to 256 characters, matching `^es-[0-9A-Z]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-studiosessionmapping.html#cfn-emr-studiosessionmapping-studioid)
    #[formwork(name = "StudioId", required, min_length = 4, max_length = 256, pattern = "^es-[0-9A-Z]+")]
    pub studio_id: Prop<accepts::EmrStudioId>,
}

/// The listed values of some text within `AWS::EMR::StudioSessionMapping`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IdentityType {
    /// `USER`
    #[formwork(name = "USER")]
    User,
    /// `GROUP`
    #[formwork(name = "GROUP")]
    Group,
}
