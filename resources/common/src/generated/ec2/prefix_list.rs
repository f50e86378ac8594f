// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::PrefixList` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::EC2::PrefixList`.
///
/// `Ref` gives its `PrefixListId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-prefixlist.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::PrefixList", reference = kinds::PrefixListId)]
#[formwork(attributes(
    arn: kinds::PrefixListArn = "Arn",
    owner_id: String = "OwnerId",
    prefix_list_id: kinds::PrefixListId = "PrefixListId",
    version: i64 = "Version",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::PrefixListArn = "Arn",
    kinds::PrefixListId = Ref,
    accepts::PrefixListId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("PrefixListId"), volatile("Version"),
    read_permissions("EC2:GetManagedPrefixListEntries", "EC2:DescribeManagedPrefixLists"),
)]
#[non_exhaustive]
pub struct PrefixList {
    /// `AddressFamily`, required: `AddressFamily`. Variants: `Ipv4`, `Ipv6`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-prefixlist.html#cfn-ec2-prefixlist-addressfamily)
    #[formwork(name = "AddressFamily", required)]
    pub address_family: Prop<AddressFamily>,
    /// `Entries`: a list; each `Entry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-prefixlist.html#cfn-ec2-prefixlist-entries)
    #[formwork(name = "Entries")]
    pub entries: Prop<Vec<Entry>>,
    /// `MaxEntries`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-prefixlist.html#cfn-ec2-prefixlist-maxentries)
    #[formwork(name = "MaxEntries", min = 1)]
    pub max_entries: Prop<i64>,
    /// `PrefixListName`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-prefixlist.html#cfn-ec2-prefixlist-prefixlistname)
    #[formwork(name = "PrefixListName", required, min_length = 1, max_length = 255)]
    pub prefix_list_name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-prefixlist.html#cfn-ec2-prefixlist-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::EC2::PrefixList`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AddressFamily {
    /// `IPv4`
    #[formwork(name = "IPv4")]
    Ipv4,
    /// `IPv6`
    #[formwork(name = "IPv6")]
    Ipv6,
}

/// An object within `AWS::EC2::PrefixList`.
#[derive(Property)]
#[non_exhaustive]
pub struct Entry {
    /// `Cidr`, required: text, 1 to 46 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-prefixlist-entry.html#cfn-ec2-prefixlist-entry-cidr)
    #[formwork(name = "Cidr", required, min_length = 1, max_length = 46)]
    pub cidr: Prop<String>,
    /// `Description`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-prefixlist-entry.html#cfn-ec2-prefixlist-entry-description)
    #[formwork(name = "Description", max_length = 255)]
    pub description: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`: text, at most 256 characters.
    #[formwork(name = "Value", max_length = 256)]
    pub value: Prop<String>,
}
