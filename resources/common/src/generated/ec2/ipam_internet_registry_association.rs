// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::IpamInternetRegistryAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::EC2::IpamInternetRegistryAssociation`.
///
/// `Ref` gives its `IpamInternetRegistryAssociationArn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipaminternetregistryassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::IpamInternetRegistryAssociation", reference = kinds::OtherArn)]
#[formwork(attributes(
    child_request_xml: String = "ChildRequestXml",
    ipam_internet_registry_association_arn: kinds::OtherArn = "IpamInternetRegistryAssociationArn",
    ipam_internet_registry_association_id: kinds::OtherId = "IpamInternetRegistryAssociationId",
    ipam_region: String = "IpamRegion",
    owner_id: String = "OwnerId",
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("IpamInternetRegistryAssociationArn"),
    create_only("Description", "IpamId", "OrganizationHandle", "Rir"),
    absent_from(
        "ap-east-2", "ca-west-1", "cn-north-1", "cn-northwest-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("ec2:DescribeIpamInternetRegistryAssociations"),
)]
#[non_exhaustive]
pub struct IpamInternetRegistryAssociation {
    /// `Description`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipaminternetregistryassociation.html#cfn-ec2-ipaminternetregistryassociation-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `IpamId`, required: `Ec2IpamId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipaminternetregistryassociation.html#cfn-ec2-ipaminternetregistryassociation-ipamid)
    #[formwork(name = "IpamId", required)]
    pub ipam_id: Prop<accepts::Ec2IpamId>,
    /// `OrganizationHandle`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipaminternetregistryassociation.html#cfn-ec2-ipaminternetregistryassociation-organizationhandle)
    #[formwork(name = "OrganizationHandle", required)]
    pub organization_handle: Prop<String>,
    /// `Rir`, required: `Rir`. Variants: `Ripe`, `Apnic`, `Arin`, `Lacnic`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipaminternetregistryassociation.html#cfn-ec2-ipaminternetregistryassociation-rir)
    #[formwork(name = "Rir", required)]
    pub rir: Prop<Rir>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipaminternetregistryassociation.html#cfn-ec2-ipaminternetregistryassociation-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::EC2::IpamInternetRegistryAssociation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Rir {
    /// `RIPE`
    #[formwork(name = "RIPE")]
    Ripe,
    /// `APNIC`
    #[formwork(name = "APNIC")]
    Apnic,
    /// `ARIN`
    #[formwork(name = "ARIN")]
    Arin,
    /// `LACNIC`
    #[formwork(name = "LACNIC")]
    Lacnic,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 127 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 127)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
