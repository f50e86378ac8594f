// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AccountAccess::Application` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::AccountAccess::Application`.
///
/// `Ref` gives its `ApplicationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-accountaccess-application.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AccountAccess::Application", reference = kinds::AccountAccessApplicationArn)]
#[formwork(attributes(
    application_arn: kinds::AccountAccessApplicationArn = "ApplicationArn",
    created_at: String = "CreatedAt",
    identity_source_identity_center_application_arn: String = "IdentitySource.IdentityCenter.ApplicationArn",
    status: String = "Status",
    tenant_id: String = "TenantId",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::AccountAccessApplicationArn = Ref,
    accepts::AccountAccessApplicationArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ApplicationArn"), create_only("IdentitySource"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-1", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("account-access:GetApplication", "account-access:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Application {
    /// `IdentitySource`, required: `IdentitySource`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-accountaccess-application.html#cfn-accountaccess-application-identitysource)
    #[formwork(name = "IdentitySource", required)]
    pub identity_source: Prop<IdentitySource>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-accountaccess-application.html#cfn-accountaccess-application-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::AccountAccess::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct IdentityCenter {
    /// `InstanceArn`, required: `SsoInstanceArn`, 10 to 1224 characters, matching `^arn:[a-z0-9-]+:sso:::instance/(sso)?ins-[a-zA-Z0-9-.]{16}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-accountaccess-application-identitycenter.html#cfn-accountaccess-application-identitycenter-instancearn)
    #[formwork(
        name = "InstanceArn", required, min_length = 10, max_length = 1224,
        pattern = "^arn:[a-z0-9-]+:sso:::instance/(sso)?ins-[a-zA-Z0-9-.]{16}$",
    )]
    pub instance_arn: Prop<accepts::SsoInstanceArn>,
}

/// An object within `AWS::AccountAccess::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct IdentitySource {
    /// `IdentityCenter`, required: `IdentityCenter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-accountaccess-application-identitysource.html#cfn-accountaccess-application-identitysource-identitycenter)
    #[formwork(name = "IdentityCenter", required)]
    pub identity_center: Prop<IdentityCenter>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 127 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 127)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 255 characters.
    #[formwork(name = "Value", required, max_length = 255)]
    pub value: Prop<String>,
}
