// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Glue::IdentityCenterConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::Glue::IdentityCenterConfiguration`.
///
/// `Ref` gives its `AccountId`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-identitycenterconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Glue::IdentityCenterConfiguration", reference = kinds::AccountId)]
#[formwork(attributes(
    account_id: kinds::AccountId = "AccountId",
    application_arn: String = "ApplicationArn",
))]
#[formwork(
    delete_then_create, identifier("AccountId"), create_only("InstanceArn"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-2", "il-central-1",
        "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("glue:GetGlueIdentityCenterConfiguration"),
)]
#[non_exhaustive]
pub struct IdentityCenterConfiguration {
    /// `InstanceArn`, required: `SsoInstanceArn`, 10 to 1224 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-identitycenterconfiguration.html#cfn-glue-identitycenterconfiguration-instancearn)
    #[formwork(
        name = "InstanceArn", required, min_length = 10, max_length = 1224,
        pattern = r"^arn:(aws|aws-us-gov|aws-cn|aws-iso|aws-iso-b|aws[a-z\-]*):sso:::instance/(sso)?ins-[a-zA-Z0-9-.]{16}$",
    )]
    pub instance_arn: Prop<accepts::SsoInstanceArn>,
    /// `Scopes`: a list without repeats, 1 to 50 items; each text, at most 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-identitycenterconfiguration.html#cfn-glue-identitycenterconfiguration-scopes)
    #[formwork(name = "Scopes", min_items = 1, max_items = 50, unique_items, items(max_length = 50))]
    pub scopes: Prop<Vec<String>>,
    /// `UserBackgroundSessionsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-identitycenterconfiguration.html#cfn-glue-identitycenterconfiguration-userbackgroundsessionsenabled)
    #[formwork(name = "UserBackgroundSessionsEnabled")]
    pub user_background_sessions_enabled: Prop<bool>,
}
