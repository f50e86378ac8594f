// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::PCAConnectorAD::Connector` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::PCAConnectorAD::Connector`.
///
/// `Ref` gives its `ConnectorArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcaconnectorad-connector.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::PCAConnectorAD::Connector", reference = kinds::PcaConnectorAdConnectorArn)]
#[formwork(attributes(
    connector_arn: kinds::PcaConnectorAdConnectorArn = "ConnectorArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::PcaConnectorAdConnectorArn = Ref,
    accepts::PcaConnectorAdConnectorArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ConnectorArn"),
    create_only("CertificateAuthorityArn", "DirectoryId", "VpcInformation"),
    absent_from("cn-north-1", "cn-northwest-1"),
    read_permissions("pca-connector-ad:ListTagsForResource", "pca-connector-ad:GetConnector"),
)]
#[non_exhaustive]
pub struct Connector {
    /// `CertificateAuthorityArn`, required: `AcmpcaCertificateAuthorityArn`, 5 to 200 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcaconnectorad-connector.html#cfn-pcaconnectorad-connector-certificateauthorityarn)
    #[formwork(
        name = "CertificateAuthorityArn", required, min_length = 5, max_length = 200,
        pattern = r"^arn:[\w-]+:acm-pca:[\w-]+:[0-9]+:certificate-authority\/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$",
    )]
    pub certificate_authority_arn: Prop<accepts::AcmpcaCertificateAuthorityArn>,
    /// `DirectoryId`, required: text, matching `^d-[0-9a-f]{10}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcaconnectorad-connector.html#cfn-pcaconnectorad-connector-directoryid)
    #[formwork(name = "DirectoryId", required, pattern = "^d-[0-9a-f]{10}$")]
    pub directory_id: Prop<String>,
    /// `Tags`: a map, keys matching `.+`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcaconnectorad-connector.html#cfn-pcaconnectorad-connector-tags)
    #[formwork(name = "Tags", key_pattern = ".+")]
    pub tags: Prop<Map<String>>,
    /// `VpcInformation`, required: `VpcInformation`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcaconnectorad-connector.html#cfn-pcaconnectorad-connector-vpcinformation)
    #[formwork(name = "VpcInformation", required)]
    pub vpc_information: Prop<VpcInformation>,
}

/// The listed values of some text within `AWS::PCAConnectorAD::Connector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IpAddressType {
    /// `IPV4`
    #[formwork(name = "IPV4")]
    Ipv4,
    /// `DUALSTACK`
    #[formwork(name = "DUALSTACK")]
    Dualstack,
}

/// An object within `AWS::PCAConnectorAD::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcInformation {
    /// `IpAddressType`: `IpAddressType`. Variants: `Ipv4`, `Dualstack`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-connector-vpcinformation.html#cfn-pcaconnectorad-connector-vpcinformation-ipaddresstype)
    #[formwork(name = "IpAddressType")]
    pub ip_address_type: Prop<IpAddressType>,
    /// `SecurityGroupIds`, required: a list without repeats, 1 to 5 items; each `SecurityGroupId`, 11 to 20 characters, matching `^(?:sg-[0-9a-f]{8}|sg-[0-9a-f]{17})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcaconnectorad-connector-vpcinformation.html#cfn-pcaconnectorad-connector-vpcinformation-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", required, min_items = 1, max_items = 5, unique_items,
        items(min_length = 11, max_length = 20, pattern = "^(?:sg-[0-9a-f]{8}|sg-[0-9a-f]{17})$"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
}
