// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Proton::EnvironmentTemplate` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::environment_account_connection::Tag;
pub use super::environment_account_connection::TagBuilder;

/// `AWS::Proton::EnvironmentTemplate`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-proton-environmenttemplate.html>
#[deprecated = "AWS has announced the end of this service (2026-10-07)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Proton::EnvironmentTemplate", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), physical_name("Name"),
    create_only("EncryptionKey", "Name", "Provisioning"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "proton:CreateEnvironmentTemplate", "proton:DeleteEnvironmentTemplate",
        "proton:ListTagsForResource", "proton:GetEnvironmentTemplate", "kms:CancelKeyDeletion",
        "kms:CreateAlias", "kms:CreateCustomKeyStore", "kms:CreateGrant", "kms:CreateKey",
        "kms:DeleteAlias", "kms:DeleteCustomKeyStore", "kms:DeleteImportedKeyMaterial",
        "kms:DescribeCustomKeyStores", "kms:DescribeKey", "kms:DisableKey", "kms:DisableKeyRotation",
        "kms:EnableKey", "kms:EnableKeyRotation", "kms:GenerateDataKey", "kms:GetKeyPolicy",
        "kms:GetKeyRotationStatus", "kms:GetParametersForImport", "kms:GetPublicKey", "kms:ListAliases",
        "kms:ListGrants", "kms:ListKeyPolicies", "kms:ListKeyRotations", "kms:ListKeys",
        "kms:ListResourceTags", "kms:ListRetirableGrants", "kms:PutKeyPolicy", "kms:RevokeGrant",
        "kms:ScheduleKeyDeletion", "kms:TagResource", "kms:UntagResource", "kms:UpdateAlias",
        "kms:UpdateCustomKeyStore", "kms:UpdateKeyDescription", "kms:UpdatePrimaryRegion",
    ),
)]
#[non_exhaustive]
pub struct EnvironmentTemplate {
    /// `Description`: text, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-proton-environmenttemplate.html#cfn-proton-environmenttemplate-description)
    #[formwork(name = "Description", max_length = 500)]
    pub description: Prop<String>,
    /// `DisplayName`: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-proton-environmenttemplate.html#cfn-proton-environmenttemplate-displayname)
    #[formwork(name = "DisplayName", min_length = 1, max_length = 100)]
    pub display_name: Prop<String>,
    /// `EncryptionKey`: an ARN, 1 to 200 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-proton-environmenttemplate.html#cfn-proton-environmenttemplate-encryptionkey)
    #[formwork(
        name = "EncryptionKey", min_length = 1, max_length = 200,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws[a-z\-]*):[a-zA-Z0-9-]+:[a-zA-Z0-9-]*:\d{12}:([\w+=,.@-]+[/:])*[\w+=,.@-]+$",
    )]
    pub encryption_key: Prop<AnyArn>,
    /// `Name`: text, 1 to 100 characters, matching `^[0-9A-Za-z]+[0-9A-Za-z_\-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-proton-environmenttemplate.html#cfn-proton-environmenttemplate-name)
    #[formwork(name = "Name", min_length = 1, max_length = 100, pattern = r"^[0-9A-Za-z]+[0-9A-Za-z_\-]*$")]
    pub name: Prop<String>,
    /// `Provisioning`: `Provisioning`. Variants: `CustomerManaged`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-proton-environmenttemplate.html#cfn-proton-environmenttemplate-provisioning)
    #[formwork(name = "Provisioning")]
    pub provisioning: Prop<Provisioning>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-proton-environmenttemplate.html#cfn-proton-environmenttemplate-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Proton::EnvironmentTemplate` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Provisioning {
    /// `CUSTOMER_MANAGED`
    #[formwork(name = "CUSTOMER_MANAGED")]
    CustomerManaged,
}
