// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DirectoryService::SimpleAD` and its property types.

use formwork::{Enum, Prop, Property, Resource};

pub use super::microsoft_ad::VpcSettings;
pub use super::microsoft_ad::VpcSettingsBuilder;

/// `AWS::DirectoryService::SimpleAD`.
///
/// `Ref` gives its `DirectoryId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directoryservice-simplead.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DirectoryService::SimpleAD")]
#[formwork(attributes(
    alias: String = "Alias",
    directory_id: String = "DirectoryId",
    dns_ip_addresses: Vec<String> = "DnsIpAddresses",
))]
#[formwork(
    stateful, tags = "Tags", identifier("DirectoryId"),
    create_only(
        "CreateAlias", "Description", "Name", "Password", "ShortName", "Size", "VpcSettings",
    ),
    write_only("Password"), read_permissions("ds:DescribeDirectories", "ds:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct SimpleAd {
    /// `CreateAlias`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directoryservice-simplead.html#cfn-directoryservice-simplead-createalias)
    #[formwork(name = "CreateAlias")]
    pub create_alias: Prop<bool>,
    /// `Description`: text, at most 128 characters, matching `^([a-zA-Z0-9_])[\\a-zA-Z0-9_@#%*+=:?./!\s-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directoryservice-simplead.html#cfn-directoryservice-simplead-description)
    #[formwork(
        name = "Description", max_length = 128,
        pattern = r"^([a-zA-Z0-9_])[\\a-zA-Z0-9_@#%*+=:?./!\s-]*$",
    )]
    pub description: Prop<String>,
    /// `EnableSso`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directoryservice-simplead.html#cfn-directoryservice-simplead-enablesso)
    #[formwork(name = "EnableSso")]
    pub enable_sso: Prop<bool>,
    /// `Name`, required: text, matching `^([a-zA-Z0-9]+[\\.-])+([a-zA-Z0-9])+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directoryservice-simplead.html#cfn-directoryservice-simplead-name)
    #[formwork(name = "Name", required, pattern = r"^([a-zA-Z0-9]+[\\.-])+([a-zA-Z0-9])+$")]
    pub name: Prop<String>,
    /// `Password`: text, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directoryservice-simplead.html#cfn-directoryservice-simplead-password)
    #[formwork(
        name = "Password",
        pattern = r"^(?=^.{8,64}$)((?=.*\d)(?=.*[A-Z])(?=.*[a-z])|(?=.*\d)(?=.*[^A-Za-z0-9\s])(?=.*[a-z])|(?=.*[^A-Za-z0-9\s])(?=.*[A-Z])(?=.*[a-z])|(?=.*\d)(?=.*[A-Z])(?=.*[^A-Za-z0-9\s]))^",
    )]
    pub password: Prop<String>,
    /// `ShortName`: text, matching `^[^\\/:*?"<>|.]+[^\\/:*?"<>|]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directoryservice-simplead.html#cfn-directoryservice-simplead-shortname)
    #[formwork(name = "ShortName", pattern = "^[^\\\\/:*?\"<>|.]+[^\\\\/:*?\"<>|]*$")]
    pub short_name: Prop<String>,
    /// `Size`, required: `Size`. Variants: `Large`, `Small`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directoryservice-simplead.html#cfn-directoryservice-simplead-size)
    #[formwork(name = "Size", required)]
    pub size: Prop<Size>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directoryservice-simplead.html#cfn-directoryservice-simplead-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcSettings`, required: `VpcSettings`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directoryservice-simplead.html#cfn-directoryservice-simplead-vpcsettings)
    #[formwork(name = "VpcSettings", required)]
    pub vpc_settings: Prop<VpcSettings>,
}

/// The listed values of some text within `AWS::DirectoryService::SimpleAD`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Size {
    /// `Large`
    #[formwork(name = "Large")]
    Large,
    /// `Small`
    #[formwork(name = "Small")]
    Small,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub value: Prop<String>,
}
