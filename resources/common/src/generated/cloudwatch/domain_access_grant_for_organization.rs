// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudWatch::DomainAccessGrantForOrganization` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::access_grant::Tag;
pub use super::access_grant::TagBuilder;

/// `AWS::CloudWatch::DomainAccessGrantForOrganization`.
///
/// `Ref` gives its `Arn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-domainaccessgrantfororganization.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudWatch::DomainAccessGrantForOrganization", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    created_by: String = "CreatedBy",
    grant_id: String = "GrantId",
    grant_type: String = "GrantType",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("Arn"),
    create_only("DomainId", "Name", "Permission", "Principal", "Tags"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "cloudwatch:GetDomainAccessGrantForOrganization", "cloudwatch:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct DomainAccessGrantForOrganization {
    /// `DomainId`, required: `CloudWatchDomainId`, matching `^d-[0-9a-z]{1,25}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-domainaccessgrantfororganization.html#cfn-cloudwatch-domainaccessgrantfororganization-domainid)
    #[formwork(name = "DomainId", required, pattern = "^d-[0-9a-z]{1,25}$")]
    pub domain_id: Prop<accepts::CloudWatchDomainId>,
    /// `Name`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-domainaccessgrantfororganization.html#cfn-cloudwatch-domainaccessgrantfororganization-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9_-]+$")]
    pub name: Prop<String>,
    /// `Permission`, required: `Permission`. Variants: `Admin`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-domainaccessgrantfororganization.html#cfn-cloudwatch-domainaccessgrantfororganization-permission)
    #[formwork(name = "Permission", required)]
    pub permission: Prop<Permission>,
    /// `Principal`, required: `OrganizationAccessGrantPrincipal`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-domainaccessgrantfororganization.html#cfn-cloudwatch-domainaccessgrantfororganization-principal)
    #[formwork(name = "Principal", required)]
    pub principal: Prop<OrganizationAccessGrantPrincipal>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-domainaccessgrantfororganization.html#cfn-cloudwatch-domainaccessgrantfororganization-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::CloudWatch::DomainAccessGrantForOrganization`.
#[derive(Property)]
#[non_exhaustive]
pub struct OrganizationAccessGrantPrincipal {
    /// `PrincipalAttributes`: a list without repeats, at most 10 items; each `PrincipalAttribute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-domainaccessgrantfororganization-organizationaccessgrantprincipal.html#cfn-cloudwatch-domainaccessgrantfororganization-organizationaccessgrantprincipal-principalattributes)
    #[formwork(name = "PrincipalAttributes", max_items = 10, unique_items)]
    pub principal_attributes: Prop<Vec<PrincipalAttribute>>,
    /// `PrincipalId`: text, 1 to 2048 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9:/_+=,.@-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-domainaccessgrantfororganization-organizationaccessgrantprincipal.html#cfn-cloudwatch-domainaccessgrantfororganization-organizationaccessgrantprincipal-principalid)
    #[formwork(
        name = "PrincipalId", min_length = 1, max_length = 2048,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9:/_+=,.@-]*$",
    )]
    pub principal_id: Prop<String>,
    /// `PrincipalType`, required: `PrincipalType`. Variants: `IdcUser`, `IdcGroup`, `IamUser`, `IamRole`, `IamRoot`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-domainaccessgrantfororganization-organizationaccessgrantprincipal.html#cfn-cloudwatch-domainaccessgrantfororganization-organizationaccessgrantprincipal-principaltype)
    #[formwork(name = "PrincipalType", required)]
    pub principal_type: Prop<PrincipalType>,
}

/// The listed values of some text within `AWS::CloudWatch::DomainAccessGrantForOrganization`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Permission {
    /// `ADMIN`
    #[formwork(name = "ADMIN")]
    Admin,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct PrincipalAttribute {
    /// `Key`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-domainaccessgrantfororganization-principalattribute.html#cfn-cloudwatch-domainaccessgrantfororganization-principalattribute-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-domainaccessgrantfororganization-principalattribute.html#cfn-cloudwatch-domainaccessgrantfororganization-principalattribute-value)
    #[formwork(name = "Value", required, min_length = 1, max_length = 512)]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::CloudWatch::DomainAccessGrantForOrganization`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PrincipalType {
    /// `IDC_USER`
    #[formwork(name = "IDC_USER")]
    IdcUser,
    /// `IDC_GROUP`
    #[formwork(name = "IDC_GROUP")]
    IdcGroup,
    /// `IAM_USER`
    #[formwork(name = "IAM_USER")]
    IamUser,
    /// `IAM_ROLE`
    #[formwork(name = "IAM_ROLE")]
    IamRole,
    /// `IAM_ROOT`
    #[formwork(name = "IAM_ROOT")]
    IamRoot,
}
