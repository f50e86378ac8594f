// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTSiteWise::Workspace` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::application::Tag;
pub use super::application::TagBuilder;

/// `AWS::IoTSiteWise::Workspace`.
///
/// `Ref` gives its `WorkspaceArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-workspace.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTSiteWise::Workspace", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
    workspace_arn: kinds::OtherArn = "WorkspaceArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("WorkspaceArn"), physical_name("WorkspaceName"),
    create_only("EncryptionConfiguration", "KmsKeyId", "WorkspaceName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("iotsitewise:DescribeWorkspace", "iotsitewise:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Workspace {
    /// `EncryptionConfiguration`, required: `EncryptionConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-workspace.html#cfn-iotsitewise-workspace-encryptionconfiguration)
    #[formwork(name = "EncryptionConfiguration", required)]
    pub encryption_configuration: Prop<EncryptionConfiguration>,
    /// `KmsKeyId`: `KeyArn`, 1 to 2048 characters, matching `^arn:aws[a-zA-Z-]*:kms:[a-z0-9-]+:[0-9]{12}:key/.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-workspace.html#cfn-iotsitewise-workspace-kmskeyid)
    #[formwork(
        name = "KmsKeyId", min_length = 1, max_length = 2048,
        pattern = "^arn:aws[a-zA-Z-]*:kms:[a-z0-9-]+:[0-9]{12}:key/.+$",
    )]
    pub kms_key_id: Prop<accepts::KeyArn>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-workspace.html#cfn-iotsitewise-workspace-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `WorkspaceDescription`: text, at most 2048 characters, matching `^[^\u0000-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-workspace.html#cfn-iotsitewise-workspace-workspacedescription)
    #[formwork(name = "WorkspaceDescription", max_length = 2048, pattern = r"^[^\u0000-\u001F\u007F]+$")]
    pub workspace_description: Prop<String>,
    /// `WorkspaceName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotsitewise-workspace.html#cfn-iotsitewise-workspace-workspacename)
    #[formwork(
        name = "WorkspaceName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub workspace_name: Prop<String>,
}

/// An object within `AWS::IoTSiteWise::Workspace`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionConfiguration {
    /// `EncryptionType`, required: `EncryptionType`. Variants: `SitewiseDefaultEncryption`, `KmsBasedEncryption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotsitewise-workspace-encryptionconfiguration.html#cfn-iotsitewise-workspace-encryptionconfiguration-encryptiontype)
    #[formwork(name = "EncryptionType", required)]
    pub encryption_type: Prop<EncryptionType>,
}

/// The listed values of some text within `AWS::IoTSiteWise::Workspace`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EncryptionType {
    /// `SITEWISE_DEFAULT_ENCRYPTION`
    #[formwork(name = "SITEWISE_DEFAULT_ENCRYPTION")]
    SitewiseDefaultEncryption,
    /// `KMS_BASED_ENCRYPTION`
    #[formwork(name = "KMS_BASED_ENCRYPTION")]
    KmsBasedEncryption,
}
