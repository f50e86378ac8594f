// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lightsail::Domain` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::Lightsail::Domain`.
///
/// `Ref` gives its `DomainName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-domain.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lightsail::Domain", reference = kinds::LightsailDomainName)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    domain_name: kinds::LightsailDomainName = Ref,
    location: Json = "Location",
    resource_type: String = "ResourceType",
    support_code: String = "SupportCode",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::LightsailDomainName = Ref,
    accepts::LightsailDomainName = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("DomainName"), physical_name("DomainName"),
    create_only("DomainName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("lightsail:GetDomain"),
)]
#[non_exhaustive]
pub struct Domain {
    /// `DomainEntries`: a list without repeats; each `DomainEntry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-domain.html#cfn-lightsail-domain-domainentries)
    #[formwork(name = "DomainEntries", unique_items)]
    pub domain_entries: Prop<Vec<DomainEntry>>,
    /// `DomainName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-domain.html#cfn-lightsail-domain-domainname)
    #[formwork(name = "DomainName", required)]
    pub domain_name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-domain.html#cfn-lightsail-domain-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Lightsail::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct DomainEntry {
    /// `IsAlias`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-domain-domainentry.html#cfn-lightsail-domain-domainentry-isalias)
    #[formwork(name = "IsAlias")]
    pub is_alias: Prop<bool>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-domain-domainentry.html#cfn-lightsail-domain-domainentry-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Target`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-domain-domainentry.html#cfn-lightsail-domain-domainentry-target)
    #[formwork(name = "Target", required)]
    pub target: Prop<String>,
    /// `Type`, required: `DomainEntryType`. Variants: `A`, `Aaaa`, `Cname`, `Mx`, `Ns`, `Soa`, `Srv`, `Txt`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-domain-domainentry.html#cfn-lightsail-domain-domainentry-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<DomainEntryType>,
}

/// The listed values of some text within `AWS::Lightsail::Domain`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DomainEntryType {
    /// `A`
    #[formwork(name = "A")]
    A,
    /// `AAAA`
    #[formwork(name = "AAAA")]
    Aaaa,
    /// `CNAME`
    #[formwork(name = "CNAME")]
    Cname,
    /// `MX`
    #[formwork(name = "MX")]
    Mx,
    /// `NS`
    #[formwork(name = "NS")]
    Ns,
    /// `SOA`
    #[formwork(name = "SOA")]
    Soa,
    /// `SRV`
    #[formwork(name = "SRV")]
    Srv,
    /// `TXT`
    #[formwork(name = "TXT")]
    Txt,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`: text.
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}
