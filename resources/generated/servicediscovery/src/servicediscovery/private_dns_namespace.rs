// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ServiceDiscovery::PrivateDnsNamespace` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::http_namespace::Tag;
pub use super::http_namespace::TagBuilder;

/// `AWS::ServiceDiscovery::PrivateDnsNamespace`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicediscovery-privatednsnamespace.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ServiceDiscovery::PrivateDnsNamespace", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    hosted_zone_id: kinds::HostedZoneId = "HostedZoneId",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"), physical_name("Name"), create_only("Name", "Vpc"),
    write_only("Vpc"),
    read_permissions("servicediscovery:GetNamespace", "servicediscovery:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct PrivateDnsNamespace {
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicediscovery-privatednsnamespace.html#cfn-servicediscovery-privatednsnamespace-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 1024 characters, matching `^(?!arn:)[!-~]{1,253}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicediscovery-privatednsnamespace.html#cfn-servicediscovery-privatednsnamespace-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 1024,
        pattern = "^(?!arn:)[!-~]{1,253}$",
    )]
    pub name: Prop<String>,
    /// `Properties`: `Properties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicediscovery-privatednsnamespace.html#cfn-servicediscovery-privatednsnamespace-properties)
    #[formwork(name = "Properties")]
    pub properties: Prop<Properties>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicediscovery-privatednsnamespace.html#cfn-servicediscovery-privatednsnamespace-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `Vpc`: text, at most 64 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicediscovery-privatednsnamespace.html#cfn-servicediscovery-privatednsnamespace-vpc)
    #[formwork(name = "Vpc", max_length = 64)]
    pub vpc: Prop<String>,
}

/// An object within `AWS::ServiceDiscovery::PrivateDnsNamespace`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrivateDnsPropertiesMutable {
    /// `SOA`: `Soa`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-servicediscovery-privatednsnamespace-privatednspropertiesmutable.html#cfn-servicediscovery-privatednsnamespace-privatednspropertiesmutable-soa)
    #[formwork(name = "SOA")]
    pub soa: Prop<Soa>,
}

/// An object within `AWS::ServiceDiscovery::PrivateDnsNamespace`.
#[derive(Property)]
#[non_exhaustive]
pub struct Properties {
    /// `DnsProperties`: `PrivateDnsPropertiesMutable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-servicediscovery-privatednsnamespace-properties.html#cfn-servicediscovery-privatednsnamespace-properties-dnsproperties)
    #[formwork(name = "DnsProperties")]
    pub dns_properties: Prop<PrivateDnsPropertiesMutable>,
}

/// An object within `AWS::ServiceDiscovery::PrivateDnsNamespace` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Soa {
    /// `TTL`: a number, 0 to 2147483647. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-servicediscovery-privatednsnamespace-soa.html#cfn-servicediscovery-privatednsnamespace-soa-ttl)
    #[formwork(name = "TTL", min = 0, max = 2147483647)]
    pub ttl: Prop<f64>,
}
