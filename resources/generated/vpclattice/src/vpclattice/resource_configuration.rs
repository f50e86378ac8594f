// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::VpcLattice::ResourceConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

pub use super::domain_verification::Tag;
pub use super::domain_verification::TagBuilder;

/// `AWS::VpcLattice::ResourceConfiguration`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-resourceconfiguration.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::VpcLattice::ResourceConfiguration",
    reference = kinds::VpcLatticeResourceConfigurationArn,
)]
#[formwork(attributes(
    arn: kinds::VpcLatticeResourceConfigurationArn = "Arn",
    id: kinds::VpcLatticeResourceConfigurationId = "Id",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::VpcLatticeResourceConfigurationArn = Ref,
    kinds::VpcLatticeResourceConfigurationId = "Id",
    accepts::VpcLatticeResourceConfigurationArn = Ref,
    accepts::VpcLatticeResourceConfigurationId = "Id",
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only(
        "CustomDomainName", "DomainVerificationId", "GroupDomain", "ProtocolType",
        "ResourceConfigurationAuthType", "ResourceConfigurationType", "ResourceGatewayId",
    ),
    write_only("ResourceConfigurationAuthType", "ResourceConfigurationGroupId"),
    absent_from(
        "ap-east-2", "ap-southeast-6", "ap-southeast-7", "cn-north-1", "cn-northwest-1", "il-central-1",
        "me-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("vpc-lattice:GetResourceConfiguration", "vpc-lattice:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ResourceConfiguration {
    /// `AllowAssociationToSharableServiceNetwork`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-resourceconfiguration.html#cfn-vpclattice-resourceconfiguration-allowassociationtosharableservicenetwork)
    #[formwork(name = "AllowAssociationToSharableServiceNetwork")]
    pub allow_association_to_sharable_service_network: Prop<bool>,
    /// `CustomDomainName`: text, 3 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-resourceconfiguration.html#cfn-vpclattice-resourceconfiguration-customdomainname)
    #[formwork(name = "CustomDomainName", min_length = 3, max_length = 255)]
    pub custom_domain_name: Prop<String>,
    /// `DomainVerificationId`: `VpcLatticeDomainVerificationId`, exactly 20 characters, matching `^dv-[a-fA-F0-9]{17}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-resourceconfiguration.html#cfn-vpclattice-resourceconfiguration-domainverificationid)
    #[formwork(
        name = "DomainVerificationId", min_length = 20, max_length = 20,
        pattern = "^dv-[a-fA-F0-9]{17}$",
    )]
    pub domain_verification_id: Prop<accepts::VpcLatticeDomainVerificationId>,
    /// `GroupDomain`: text, 3 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-resourceconfiguration.html#cfn-vpclattice-resourceconfiguration-groupdomain)
    #[formwork(name = "GroupDomain", min_length = 3, max_length = 255)]
    pub group_domain: Prop<String>,
    /// `Name`, required: text, 3 to 40 characters, matching `^(?!rcfg-)(?![-])(?!.*[-]$)(?!.*[-]{2})[a-z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-resourceconfiguration.html#cfn-vpclattice-resourceconfiguration-name)
    #[formwork(
        name = "Name", required, min_length = 3, max_length = 40,
        pattern = "^(?!rcfg-)(?![-])(?!.*[-]$)(?!.*[-]{2})[a-z0-9-]+$",
    )]
    pub name: Prop<String>,
    /// `PortRanges`: a list; each text, 1 to 11 characters, matching `^((\d{1,5}\-\d{1,5})|(\d+))$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-resourceconfiguration.html#cfn-vpclattice-resourceconfiguration-portranges)
    #[formwork(
        name = "PortRanges",
        items(min_length = 1, max_length = 11, pattern = r"^((\d{1,5}\-\d{1,5})|(\d+))$"),
    )]
    pub port_ranges: Prop<Vec<String>>,
    /// `ProtocolType`: `ProtocolType`. Variants: `Tcp`, `TcpUdp`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-resourceconfiguration.html#cfn-vpclattice-resourceconfiguration-protocoltype)
    #[formwork(name = "ProtocolType")]
    pub protocol_type: Prop<ProtocolType>,
    /// `ResourceConfigurationAuthType`: `ResourceConfigurationAuthType`. Variants: `None`, `AwsIam`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-resourceconfiguration.html#cfn-vpclattice-resourceconfiguration-resourceconfigurationauthtype)
    #[formwork(name = "ResourceConfigurationAuthType")]
    pub resource_configuration_auth_type: Prop<ResourceConfigurationAuthType>,
    /// `ResourceConfigurationDefinition`: `ResourceConfigurationDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-resourceconfiguration.html#cfn-vpclattice-resourceconfiguration-resourceconfigurationdefinition)
    #[formwork(name = "ResourceConfigurationDefinition")]
    pub resource_configuration_definition: Prop<ResourceConfigurationDefinition>,
    /// `ResourceConfigurationGroupId`: text, exactly 22 characters, matching `^rcfg-[0-9a-z]{17}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-resourceconfiguration.html#cfn-vpclattice-resourceconfiguration-resourceconfigurationgroupid)
    #[formwork(
        name = "ResourceConfigurationGroupId", min_length = 22, max_length = 22,
        pattern = "^rcfg-[0-9a-z]{17}$",
    )]
    pub resource_configuration_group_id: Prop<String>,
    /// `ResourceConfigurationType`, required: `ResourceConfigurationType`. Variants: `Group`, `Child`, `Single`, `Arn`, `Cidr`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-resourceconfiguration.html#cfn-vpclattice-resourceconfiguration-resourceconfigurationtype)
    #[formwork(name = "ResourceConfigurationType", required)]
    pub resource_configuration_type: Prop<ResourceConfigurationType>,
    /// `ResourceGatewayId`: `VpcLatticeResourceGatewayId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-resourceconfiguration.html#cfn-vpclattice-resourceconfiguration-resourcegatewayid)
    #[formwork(name = "ResourceGatewayId")]
    pub resource_gateway_id: Prop<accepts::VpcLatticeResourceGatewayId>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-resourceconfiguration.html#cfn-vpclattice-resourceconfiguration-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::VpcLattice::ResourceConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct CidrResource {
    /// `CidrRanges`, required: a list, 1 to 10 items; each text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-resourceconfiguration-cidrresource.html#cfn-vpclattice-resourceconfiguration-cidrresource-cidrranges)
    #[formwork(
        name = "CidrRanges", required, min_items = 1, max_items = 10,
        items(min_length = 1, max_length = 50),
    )]
    pub cidr_ranges: Prop<Vec<String>>,
}

/// An object within `AWS::VpcLattice::ResourceConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct DnsResource {
    /// `DomainName`, required: text, 3 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-resourceconfiguration-dnsresource.html#cfn-vpclattice-resourceconfiguration-dnsresource-domainname)
    #[formwork(name = "DomainName", required, min_length = 3, max_length = 255)]
    pub domain_name: Prop<String>,
    /// `IpAddressType`, required: `IpAddressType`. Variants: `Ipv4`, `Ipv6`, `Dualstack`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-resourceconfiguration-dnsresource.html#cfn-vpclattice-resourceconfiguration-dnsresource-ipaddresstype)
    #[formwork(name = "IpAddressType", required)]
    pub ip_address_type: Prop<IpAddressType>,
}

/// The listed values of some text within `AWS::VpcLattice::ResourceConfiguration` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum IpAddressType {
    /// `IPV4`
    #[formwork(name = "IPV4")]
    Ipv4,
    /// `IPV6`
    #[formwork(name = "IPV6")]
    Ipv6,
    /// `DUALSTACK`
    #[formwork(name = "DUALSTACK")]
    Dualstack,
}

/// The listed values of some text within `AWS::VpcLattice::ResourceConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ProtocolType {
    /// `TCP`
    #[formwork(name = "TCP")]
    Tcp,
    /// `TCP_UDP`
    #[formwork(name = "TCP_UDP")]
    TcpUdp,
}

/// The listed values of some text within `AWS::VpcLattice::ResourceConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResourceConfigurationAuthType {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `AWS_IAM`
    #[formwork(name = "AWS_IAM")]
    AwsIam,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ResourceConfigurationDefinition {
    /// `IpResource`: text, 4 to 39 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-resourceconfiguration-resourceconfigurationdefinition.html#cfn-vpclattice-resourceconfiguration-resourceconfigurationdefinition-ipresource)
    #[formwork(name = "IpResource", min_length = 4, max_length = 39)]
    IpResource(Token<String>),
    /// `ArnResource`: text, at most 1224 characters, matching `^arn.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-resourceconfiguration-resourceconfigurationdefinition.html#cfn-vpclattice-resourceconfiguration-resourceconfigurationdefinition-arnresource)
    #[formwork(name = "ArnResource", max_length = 1224, pattern = "^arn.*")]
    ArnResource(Token<String>),
    /// `DnsResource`: `DnsResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-resourceconfiguration-resourceconfigurationdefinition.html#cfn-vpclattice-resourceconfiguration-resourceconfigurationdefinition-dnsresource)
    #[formwork(name = "DnsResource")]
    DnsResource(Token<DnsResource>),
    /// `CidrResource`: `CidrResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-vpclattice-resourceconfiguration-resourceconfigurationdefinition.html#cfn-vpclattice-resourceconfiguration-resourceconfigurationdefinition-cidrresource)
    #[formwork(name = "CidrResource")]
    CidrResource(Token<CidrResource>),
}

/// The listed values of some text within `AWS::VpcLattice::ResourceConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResourceConfigurationType {
    /// `GROUP`
    #[formwork(name = "GROUP")]
    Group,
    /// `CHILD`
    #[formwork(name = "CHILD")]
    Child,
    /// `SINGLE`
    #[formwork(name = "SINGLE")]
    Single,
    /// `ARN`
    #[formwork(name = "ARN")]
    Arn,
    /// `CIDR`
    #[formwork(name = "CIDR")]
    Cidr,
}
