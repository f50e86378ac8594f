// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ServiceDiscovery::PublicDnsNamespace` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::private_dns_namespace::Soa;
pub use super::http_namespace::Tag;
pub use super::http_namespace::TagBuilder;

/// `AWS::ServiceDiscovery::PublicDnsNamespace`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicediscovery-publicdnsnamespace.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ServiceDiscovery::PublicDnsNamespace", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    hosted_zone_id: kinds::HostedZoneId = "HostedZoneId",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Id"), physical_name("Name"), create_only("Name"),
    read_permissions("servicediscovery:GetNamespace", "servicediscovery:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct PublicDnsNamespace {
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicediscovery-publicdnsnamespace.html#cfn-servicediscovery-publicdnsnamespace-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 1024 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicediscovery-publicdnsnamespace.html#cfn-servicediscovery-publicdnsnamespace-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 1024,
        pattern = r"^([a-zA-Z0-9]([a-zA-Z0-9\-]{0,61}[a-zA-Z0-9])?\.)+[a-zA-Z0-9]([a-zA-Z0-9\-]{0,61}[a-zA-Z0-9])?$",
    )]
    pub name: Prop<String>,
    /// `Properties`: `Properties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicediscovery-publicdnsnamespace.html#cfn-servicediscovery-publicdnsnamespace-properties)
    #[formwork(name = "Properties")]
    pub properties: Prop<Properties>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicediscovery-publicdnsnamespace.html#cfn-servicediscovery-publicdnsnamespace-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::ServiceDiscovery::PublicDnsNamespace`.
#[derive(Property)]
#[non_exhaustive]
pub struct Properties {
    /// `DnsProperties`: `PublicDnsPropertiesMutable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-servicediscovery-publicdnsnamespace-properties.html#cfn-servicediscovery-publicdnsnamespace-properties-dnsproperties)
    #[formwork(name = "DnsProperties")]
    pub dns_properties: Prop<PublicDnsPropertiesMutable>,
}

/// An object within `AWS::ServiceDiscovery::PublicDnsNamespace`.
#[derive(Property)]
#[non_exhaustive]
pub struct PublicDnsPropertiesMutable {
    /// `SOA`: `Soa`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-servicediscovery-publicdnsnamespace-publicdnspropertiesmutable.html#cfn-servicediscovery-publicdnsnamespace-publicdnspropertiesmutable-soa)
    #[formwork(name = "SOA")]
    pub soa: Prop<Soa>,
}
