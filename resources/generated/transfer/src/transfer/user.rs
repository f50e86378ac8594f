// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Transfer::User` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::server::Tag;
pub use super::server::TagBuilder;

/// `AWS::Transfer::User`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-user.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Transfer::User", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    server_id: String = "ServerId",
    user_name: kinds::OtherId = "UserName",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), physical_name("ServerId", "UserName"),
    create_only("ServerId", "UserName"), read_permissions("transfer:DescribeUser"),
)]
#[non_exhaustive]
pub struct User {
    /// `HomeDirectory`: text, at most 1024 characters, matching `^(|/.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-user.html#cfn-transfer-user-homedirectory)
    #[formwork(name = "HomeDirectory", max_length = 1024, pattern = "^(|/.*)$")]
    pub home_directory: Prop<String>,
    /// `HomeDirectoryMappings`: a list, 1 to 50000 items; each `HomeDirectoryMapEntry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-user.html#cfn-transfer-user-homedirectorymappings)
    #[formwork(name = "HomeDirectoryMappings", min_items = 1, max_items = 50000)]
    pub home_directory_mappings: Prop<Vec<HomeDirectoryMapEntry>>,
    /// `HomeDirectoryType`: `HomeDirectoryType`. Variants: `Path`, `Logical`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-user.html#cfn-transfer-user-homedirectorytype)
    #[formwork(name = "HomeDirectoryType")]
    pub home_directory_type: Prop<HomeDirectoryType>,
    /// `Policy`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-user.html#cfn-transfer-user-policy)
    #[formwork(name = "Policy", max_length = 2048)]
    pub policy: Prop<String>,
    /// `PosixProfile`: `PosixProfile`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-user.html#cfn-transfer-user-posixprofile)
    #[formwork(name = "PosixProfile")]
    pub posix_profile: Prop<PosixProfile>,
    /// `Role`, required: an ARN, 20 to 2048 characters, matching `^arn:.*role/\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-user.html#cfn-transfer-user-role)
    #[formwork(name = "Role", required, min_length = 20, max_length = 2048, pattern = r"^arn:.*role/\S+$")]
    pub role: Prop<AnyArn>,
    /// `ServerId`, required: `TransferServerId`, exactly 19 characters, matching `^s-([0-9a-f]{17})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-user.html#cfn-transfer-user-serverid)
    #[formwork(
        name = "ServerId", required, min_length = 19, max_length = 19,
        pattern = "^s-([0-9a-f]{17})$",
    )]
    pub server_id: Prop<accepts::TransferServerId>,
    /// `SshPublicKeys`: a list; each text, at most 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-user.html#cfn-transfer-user-sshpublickeys)
    #[formwork(
        name = "SshPublicKeys",
        items(max_length = 2048, pattern = r"^\s*(ssh|ecdsa)-[a-z0-9-]+[ \t]+(([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{1,3})?(={0,3})?)(\s*|[ \t]+[\S \t]*\s*)$"),
    )]
    pub ssh_public_keys: Prop<Vec<String>>,
    /// `Tags`: a list, 1 to 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-user.html#cfn-transfer-user-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `UserName`, required: text, 3 to 100 characters, matching `^[\w][\w@.-]{2,99}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-user.html#cfn-transfer-user-username)
    #[formwork(
        name = "UserName", required, min_length = 3, max_length = 100,
        pattern = r"^[\w][\w@.-]{2,99}$",
    )]
    pub user_name: Prop<String>,
}

/// An object within `AWS::Transfer::User`.
#[derive(Property)]
#[non_exhaustive]
pub struct HomeDirectoryMapEntry {
    /// `Entry`, required: text, at most 1024 characters, matching `^/.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-user-homedirectorymapentry.html#cfn-transfer-user-homedirectorymapentry-entry)
    #[formwork(name = "Entry", required, max_length = 1024, pattern = "^/.*$")]
    pub entry: Prop<String>,
    /// `Target`, required: text, at most 1024 characters, matching `^/.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-user-homedirectorymapentry.html#cfn-transfer-user-homedirectorymapentry-target)
    #[formwork(name = "Target", required, max_length = 1024, pattern = "^/.*$")]
    pub target: Prop<String>,
    /// `Type`: `MapType`. Variants: `File`, `Directory`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-user-homedirectorymapentry.html#cfn-transfer-user-homedirectorymapentry-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<MapType>,
}

/// The listed values of some text within `AWS::Transfer::User`.
#[derive(Enum)]
#[non_exhaustive]
pub enum HomeDirectoryType {
    /// `PATH`
    #[formwork(name = "PATH")]
    Path,
    /// `LOGICAL`
    #[formwork(name = "LOGICAL")]
    Logical,
}

/// The listed values of some text within `AWS::Transfer::User`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MapType {
    /// `FILE`
    #[formwork(name = "FILE")]
    File,
    /// `DIRECTORY`
    #[formwork(name = "DIRECTORY")]
    Directory,
}

/// An object within `AWS::Transfer::User`.
#[derive(Property)]
#[non_exhaustive]
pub struct PosixProfile {
    /// `Gid`, required: a number, 0 to 4294967295. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-user-posixprofile.html#cfn-transfer-user-posixprofile-gid)
    #[formwork(name = "Gid", required, min = 0, max = 4294967295)]
    pub gid: Prop<f64>,
    /// `SecondaryGids`: a list, at most 16 items; each a number, 0 to 4294967295. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-user-posixprofile.html#cfn-transfer-user-posixprofile-secondarygids)
    #[formwork(name = "SecondaryGids", max_items = 16, items(min = 0, max = 4294967295))]
    pub secondary_gids: Prop<Vec<f64>>,
    /// `Uid`, required: a number, 0 to 4294967295. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-user-posixprofile.html#cfn-transfer-user-posixprofile-uid)
    #[formwork(name = "Uid", required, min = 0, max = 4294967295)]
    pub uid: Prop<f64>,
}
