// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Assurance::Environment` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Assurance::Environment`.
///
/// `Ref` gives its `EnvironmentArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-assurance-environment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Assurance::Environment", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    environment_arn: kinds::OtherArn = "EnvironmentArn",
    environment_id: kinds::OtherId = "EnvironmentId",
    identity_store_application_arn: String = "IdentityStore.ApplicationArn",
    identity_store_region: String = "IdentityStore.Region",
    service_role: String = "ServiceRole",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("EnvironmentArn"),
    create_only("DomainPrefix", "EnvironmentName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("assurance:GetEnvironment", "assurance:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Environment {
    /// `Description`: text, at most 512 characters.
    #[formwork(name = "Description", max_length = 512)]
    pub description: Prop<String>,
    /// `DomainPrefix`: text, 3 to 64 characters, matching `^[a-z][a-z0-9-]{1,62}[a-z0-9]$`. A change replaces the resource.
    #[formwork(
        name = "DomainPrefix", min_length = 3, max_length = 64,
        pattern = "^[a-z][a-z0-9-]{1,62}[a-z0-9]$",
    )]
    pub domain_prefix: Prop<String>,
    /// `EnvironmentName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9._-]+$`. A change replaces the resource.
    #[formwork(
        name = "EnvironmentName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9._-]+$",
    )]
    pub environment_name: Prop<String>,
    /// `EnvironmentScope`: `EnvironmentScope`. Variants: `Organization`, `SingleAccount`.
    #[formwork(name = "EnvironmentScope")]
    pub environment_scope: Prop<EnvironmentScope>,
    /// `IdentityStore`: `IdentityStore`.
    #[formwork(name = "IdentityStore")]
    pub identity_store: Prop<IdentityStore>,
    /// `KmsKeyArn`: `KeyArn`, 20 to 2048 characters, matching `^arn:aws[a-zA-Z-]*:kms:[a-z0-9-]+:[0-9]{12}:key/[a-zA-Z0-9-]+$`.
    #[formwork(
        name = "KmsKeyArn", min_length = 20, max_length = 2048,
        pattern = "^arn:aws[a-zA-Z-]*:kms:[a-z0-9-]+:[0-9]{12}:key/[a-zA-Z0-9-]+$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `OperatorRole`: `RoleArn`, 1 to 256 characters, matching `^arn:aws[a-zA-Z-]*:iam::[0-9]{12}:role/.+$`.
    #[formwork(
        name = "OperatorRole", min_length = 1, max_length = 256,
        pattern = "^arn:aws[a-zA-Z-]*:iam::[0-9]{12}:role/.+$",
    )]
    pub operator_role: Prop<accepts::RoleArn>,
    /// `OrganizationalUnitIds`: a list, 1 to 10 items; each text, 16 to 68 characters, matching `^ou-[0-9a-z]{4,32}-[0-9a-z]{8,32}$`.
    #[formwork(
        name = "OrganizationalUnitIds", min_items = 1, max_items = 10,
        items(min_length = 16, max_length = 68, pattern = "^ou-[0-9a-z]{4,32}-[0-9a-z]{8,32}$"),
    )]
    pub organizational_unit_ids: Prop<Vec<String>>,
    /// `Regions`: a list, at most 50 items; each text, 1 to 64 characters.
    #[formwork(name = "Regions", max_items = 50, items(min_length = 1, max_length = 64))]
    pub regions: Prop<Vec<String>>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`.
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Assurance::Environment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EnvironmentScope {
    /// `ORGANIZATION`
    #[formwork(name = "ORGANIZATION")]
    Organization,
    /// `SINGLE_ACCOUNT`
    #[formwork(name = "SINGLE_ACCOUNT")]
    SingleAccount,
}

/// An object within `AWS::Assurance::Environment`.
#[derive(Property)]
#[non_exhaustive]
pub struct IdentityStore {
    /// `IdentityCenterRole`, required: `RoleArn`, 1 to 256 characters, matching `^arn:aws[a-zA-Z-]*:iam::[0-9]{12}:role/.+$`.
    #[formwork(
        name = "IdentityCenterRole", required, min_length = 1, max_length = 256,
        pattern = "^arn:aws[a-zA-Z-]*:iam::[0-9]{12}:role/.+$",
    )]
    pub identity_center_role: Prop<accepts::RoleArn>,
    /// `InstanceArn`, required: `SsoInstanceArn`, 20 to 2048 characters, matching `^arn:aws[a-zA-Z-]*:sso:::instance/.*$`.
    #[formwork(
        name = "InstanceArn", required, min_length = 20, max_length = 2048,
        pattern = "^arn:aws[a-zA-Z-]*:sso:::instance/.*$",
    )]
    pub instance_arn: Prop<accepts::SsoInstanceArn>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
