// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::FSx::ClusterPeer` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Resource};

pub use super::backup::Tag;
pub use super::backup::TagBuilder;

/// `AWS::FSx::ClusterPeer`.
///
/// `Ref` gives its `ResourceARN`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-clusterpeer.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::FSx::ClusterPeer", reference = kinds::OtherArn)]
#[formwork(attributes(
    authentication_status: Json = "AuthenticationStatus",
    cluster_peer_id: kinds::OtherId = "ClusterPeerId",
    lifecycle: String = "Lifecycle",
    resource_arn: kinds::OtherArn = "ResourceARN",
    status: String = "Status",
    uuid: String = "UUID",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ResourceARN"),
    create_only("AllowedSvmIds", "AllowedSvmMode", "FileSystemId", "PassphraseSecretArn"),
    write_only("PassphraseSecretArn"), absent_from("me-central-1"),
    read_permissions("fsx:DescribeClusterPeers", "fsx:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ClusterPeer {
    /// `AllowedSvmIds`: a list without repeats, at most 24 items; each text, exactly 21 characters, matching `^(svm-[0-9a-f]{17,})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-clusterpeer.html#cfn-fsx-clusterpeer-allowedsvmids)
    #[formwork(
        name = "AllowedSvmIds", max_items = 24, unique_items,
        items(min_length = 21, max_length = 21, pattern = "^(svm-[0-9a-f]{17,})$"),
    )]
    pub allowed_svm_ids: Prop<Vec<String>>,
    /// `AllowedSvmMode`, required: `AllowedSvmMode`. Variants: `All`, `None`, `Specified`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-clusterpeer.html#cfn-fsx-clusterpeer-allowedsvmmode)
    #[formwork(name = "AllowedSvmMode", required)]
    pub allowed_svm_mode: Prop<AllowedSvmMode>,
    /// `FileSystemId`, required: text, 11 to 21 characters, matching `^(fs-[0-9a-f]{8,})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-clusterpeer.html#cfn-fsx-clusterpeer-filesystemid)
    #[formwork(
        name = "FileSystemId", required, min_length = 11, max_length = 21,
        pattern = "^(fs-[0-9a-f]{8,})$",
    )]
    pub file_system_id: Prop<String>,
    /// `PassphraseSecretArn`: `SecretArn`, 64 to 1024 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-clusterpeer.html#cfn-fsx-clusterpeer-passphrasesecretarn)
    #[formwork(
        name = "PassphraseSecretArn", min_length = 64, max_length = 1024,
        pattern = "^arn:[^:]{1,63}:secretsmanager:[a-z0-9-]+:[0-9]{12}:secret:[a-zA-Z0-9/_+=.@-]+-[a-zA-Z0-9]{6}$",
    )]
    pub passphrase_secret_arn: Prop<accepts::SecretArn>,
    /// `PeerAddresses`, required: a list without repeats, 1 to 24 items; each text, 1 to 45 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-clusterpeer.html#cfn-fsx-clusterpeer-peeraddresses)
    #[formwork(
        name = "PeerAddresses", required, min_items = 1, max_items = 24, unique_items,
        items(min_length = 1, max_length = 45, pattern = r"(^((([0-9]|[1-9][0-9]|1[0-9]{2}|2[0-4][0-9]|25[0-5])\.){3}([0-9]|[1-9][0-9]|1[0-9]{2}|2[0-4][0-9]|25[0-5]))$|^(([0-9a-fA-F]{1,4}:){7,7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:)|fe80:(:[0-9a-fA-F]{0,4}){0,4}%[0-9a-zA-Z]{1,}|::(ffff(:0{1,4}){0,1}:){0,1}((25[0-5]|(2[0-4]|1{0,1}[0-9]){0,1}[0-9])\.){3,3}(25[0-5]|(2[0-4]|1{0,1}[0-9]){0,1}[0-9])|([0-9a-fA-F]{1,4}:){1,4}:((25[0-5]|(2[0-4]|1{0,1}[0-9]){0,1}[0-9])\.){3,3}(25[0-5]|(2[0-4]|1{0,1}[0-9]){0,1}[0-9]))$)"),
    )]
    pub peer_addresses: Prop<Vec<String>>,
    /// `PeerClusterName`: text, 1 to 44 characters, matching `^[^\u0000\u0085\u2028\u2029\r\n]{1,44}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-clusterpeer.html#cfn-fsx-clusterpeer-peerclustername)
    #[formwork(
        name = "PeerClusterName", min_length = 1, max_length = 44,
        pattern = r"^[^\u0000\u0085\u2028\u2029\r\n]{1,44}$",
    )]
    pub peer_cluster_name: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-clusterpeer.html#cfn-fsx-clusterpeer-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::FSx::ClusterPeer`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AllowedSvmMode {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `SPECIFIED`
    #[formwork(name = "SPECIFIED")]
    Specified,
}
