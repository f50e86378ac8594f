// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MPA::IdentitySource` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::approval_team::Tag;
pub use super::approval_team::TagBuilder;

/// `AWS::MPA::IdentitySource`.
///
/// `Ref` gives its `IdentitySourceArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mpa-identitysource.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MPA::IdentitySource", reference = kinds::MpaIdentitySourceArn)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    identity_source_arn: kinds::MpaIdentitySourceArn = "IdentitySourceArn",
    identity_source_parameters_iam_identity_center_approval_portal_url: String = "IdentitySourceParameters.IamIdentityCenter.ApprovalPortalUrl",
    identity_source_type: String = "IdentitySourceType",
    status: String = "Status",
    status_code: String = "StatusCode",
    status_message: String = "StatusMessage",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::MpaIdentitySourceArn = Ref,
    accepts::MpaIdentitySourceArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("IdentitySourceArn"),
    create_only(
        "IdentitySourceParameters", "IdentitySourceParameters/IamIdentityCenter",
        "IdentitySourceParameters/IamIdentityCenter/InstanceArn",
        "IdentitySourceParameters/IamIdentityCenter/Region",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("mpa:GetIdentitySource", "mpa:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct IdentitySource {
    /// `IdentitySourceParameters`, required: `IdentitySourceParameters`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mpa-identitysource.html#cfn-mpa-identitysource-identitysourceparameters)
    #[formwork(name = "IdentitySourceParameters", required)]
    pub identity_source_parameters: Prop<IdentitySourceParameters>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mpa-identitysource.html#cfn-mpa-identitysource-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::MPA::IdentitySource`.
#[derive(Property)]
#[non_exhaustive]
pub struct IamIdentityCenter {
    /// `InstanceArn`, required: `SsoInstanceArn`, 20 to 2048 characters, matching `^arn:.+:sso:::instance/(?:sso)?ins-[a-zA-Z0-9-.]{16}$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mpa-identitysource-iamidentitycenter.html#cfn-mpa-identitysource-iamidentitycenter-instancearn)
    #[formwork(
        name = "InstanceArn", required, min_length = 20, max_length = 2048,
        pattern = "^arn:.+:sso:::instance/(?:sso)?ins-[a-zA-Z0-9-.]{16}$",
    )]
    pub instance_arn: Prop<accepts::SsoInstanceArn>,
    /// `Region`, required: text, at most 1000 characters. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mpa-identitysource-iamidentitycenter.html#cfn-mpa-identitysource-iamidentitycenter-region)
    #[formwork(name = "Region", required, max_length = 1000)]
    pub region: Prop<String>,
}

/// An object within `AWS::MPA::IdentitySource`.
#[derive(Property)]
#[non_exhaustive]
pub struct IdentitySourceParameters {
    /// `IamIdentityCenter`, required: `IamIdentityCenter`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mpa-identitysource-identitysourceparameters.html#cfn-mpa-identitysource-identitysourceparameters-iamidentitycenter)
    #[formwork(name = "IamIdentityCenter", required)]
    pub iam_identity_center: Prop<IamIdentityCenter>,
}
