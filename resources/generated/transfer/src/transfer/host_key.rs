// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Transfer::HostKey` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::agreement::Tag;
pub use super::agreement::TagBuilder;

/// `AWS::Transfer::HostKey`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-hostkey.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Transfer::HostKey", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    date_imported: String = "DateImported",
    host_key_fingerprint: String = "HostKeyFingerprint",
    host_key_id: kinds::OtherId = "HostKeyId",
    r#type: String = "Type",
    secret_id: String = "SecretId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), create_only("HostKeyBody", "ServerId"),
    write_only("HostKeyBody", "KmsKey"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("transfer:DescribeHostKey", "transfer:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct HostKey {
    /// `Description`: text, at most 200 characters, matching `^[\p{Print}]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-hostkey.html#cfn-transfer-hostkey-description)
    #[formwork(name = "Description", max_length = 200, pattern = r"^[\p{Print}]*$")]
    pub description: Prop<String>,
    /// `HostKeyBody`: text, at most 4096 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-hostkey.html#cfn-transfer-hostkey-hostkeybody)
    #[formwork(name = "HostKeyBody", max_length = 4096)]
    pub host_key_body: Prop<String>,
    /// `KmsKey`: an ARN, 20 to 1600 characters, matching `^arn:\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-hostkey.html#cfn-transfer-hostkey-kmskey)
    #[formwork(name = "KmsKey", min_length = 20, max_length = 1600, pattern = r"^arn:\S+$")]
    pub kms_key: Prop<AnyArn>,
    /// `ServerId`, required: `TransferServerId`, exactly 19 characters, matching `^s-([0-9a-f]{17})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-hostkey.html#cfn-transfer-hostkey-serverid)
    #[formwork(
        name = "ServerId", required, min_length = 19, max_length = 19,
        pattern = "^s-([0-9a-f]{17})$",
    )]
    pub server_id: Prop<accepts::TransferServerId>,
    /// `StorageType`: `StorageType`. Variants: `ServiceManaged`, `SecretsManager`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-hostkey.html#cfn-transfer-hostkey-storagetype)
    #[formwork(name = "StorageType")]
    pub storage_type: Prop<StorageType>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-hostkey.html#cfn-transfer-hostkey-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Transfer::HostKey`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StorageType {
    /// `SERVICE_MANAGED`
    #[formwork(name = "SERVICE_MANAGED")]
    ServiceManaged,
    /// `SECRETS_MANAGER`
    #[formwork(name = "SECRETS_MANAGER")]
    SecretsManager,
}
