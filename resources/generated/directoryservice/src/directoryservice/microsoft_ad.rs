// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DirectoryService::MicrosoftAD` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::DirectoryService::MicrosoftAD`.
///
/// `Ref` gives its `DirectoryId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directoryservice-microsoftad.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DirectoryService::MicrosoftAD")]
#[formwork(attributes(
    alias: String = "Alias",
    directory_id: String = "DirectoryId",
    dns_ip_addresses: Vec<String> = "DnsIpAddresses",
))]
#[formwork(
    stateful, identifier("DirectoryId"),
    create_only("CreateAlias", "Edition", "Name", "Password", "ShortName", "VpcSettings"),
    write_only("Password"), read_permissions("ds:DescribeDirectories"),
)]
#[non_exhaustive]
pub struct MicrosoftAd {
    /// `CreateAlias`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directoryservice-microsoftad.html#cfn-directoryservice-microsoftad-createalias)
    #[formwork(name = "CreateAlias")]
    pub create_alias: Prop<bool>,
    /// `Edition`: `Edition`. Variants: `Enterprise`, `Standard`. Default: `Enterprise`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directoryservice-microsoftad.html#cfn-directoryservice-microsoftad-edition)
    #[formwork(name = "Edition")]
    pub edition: Prop<Edition>,
    /// `EnableSso`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directoryservice-microsoftad.html#cfn-directoryservice-microsoftad-enablesso)
    #[formwork(name = "EnableSso")]
    pub enable_sso: Prop<bool>,
    /// `Name`, required: text, matching `^([a-zA-Z0-9]+[\\.-])+([a-zA-Z0-9])+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directoryservice-microsoftad.html#cfn-directoryservice-microsoftad-name)
    #[formwork(name = "Name", required, pattern = r"^([a-zA-Z0-9]+[\\.-])+([a-zA-Z0-9])+$")]
    pub name: Prop<String>,
    /// `Password`: text, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directoryservice-microsoftad.html#cfn-directoryservice-microsoftad-password)
    #[formwork(
        name = "Password",
        pattern = r"^(?=^.{8,64}$)((?=.*\d)(?=.*[A-Z])(?=.*[a-z])|(?=.*\d)(?=.*[^A-Za-z0-9\s])(?=.*[a-z])|(?=.*[^A-Za-z0-9\s])(?=.*[A-Z])(?=.*[a-z])|(?=.*\d)(?=.*[A-Z])(?=.*[^A-Za-z0-9\s]))^",
    )]
    pub password: Prop<String>,
    /// `ShortName`: text, matching `^[^\\/:*?"<>|.]+[^\\/:*?"<>|]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directoryservice-microsoftad.html#cfn-directoryservice-microsoftad-shortname)
    #[formwork(name = "ShortName", pattern = "^[^\\\\/:*?\"<>|.]+[^\\\\/:*?\"<>|]*$")]
    pub short_name: Prop<String>,
    /// `VpcSettings`, required: `VpcSettings`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directoryservice-microsoftad.html#cfn-directoryservice-microsoftad-vpcsettings)
    #[formwork(name = "VpcSettings", required)]
    pub vpc_settings: Prop<VpcSettings>,
}

/// The listed values of some text within `AWS::DirectoryService::MicrosoftAD`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Edition {
    /// `Enterprise`
    #[formwork(name = "Enterprise")]
    Enterprise,
    /// `Standard`
    #[formwork(name = "Standard")]
    Standard,
}

/// An object within `AWS::DirectoryService::MicrosoftAD` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcSettings {
    /// `SubnetIds`, required: a list without repeats; each `SubnetId`, matching `^(subnet-[0-9a-f]{8}|subnet-[0-9a-f]{17})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-directoryservice-microsoftad-vpcsettings.html#cfn-directoryservice-microsoftad-vpcsettings-subnetids)
    #[formwork(
        name = "SubnetIds", required, unique_items,
        items(pattern = "^(subnet-[0-9a-f]{8}|subnet-[0-9a-f]{17})$"),
    )]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `VpcId`, required: `VpcId`, matching `^(vpc-[0-9a-f]{8}|vpc-[0-9a-f]{17})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-directoryservice-microsoftad-vpcsettings.html#cfn-directoryservice-microsoftad-vpcsettings-vpcid)
    #[formwork(name = "VpcId", required, pattern = "^(vpc-[0-9a-f]{8}|vpc-[0-9a-f]{17})$")]
    pub vpc_id: Prop<accepts::VpcId>,
}
