// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53Resolver::FirewallDomainList` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Route53Resolver::FirewallDomainList`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-firewalldomainlist.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::Route53Resolver::FirewallDomainList",
    reference = kinds::Route53ResolverFirewallDomainListId,
)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    creation_time: String = "CreationTime",
    creator_request_id: String = "CreatorRequestId",
    domain_count: i64 = "DomainCount",
    id: kinds::Route53ResolverFirewallDomainListId = "Id",
    managed_owner_name: String = "ManagedOwnerName",
    modification_time: String = "ModificationTime",
    status: String = "Status",
    status_message: String = "StatusMessage",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::Route53ResolverFirewallDomainListId = Ref,
    accepts::Route53ResolverFirewallDomainListId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("Name"), write_only("DomainFileUrl", "Domains"),
    read_permissions(
        "route53resolver:GetFirewallDomainList", "route53resolver:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct FirewallDomainList {
    /// `DomainFileUrl`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-firewalldomainlist.html#cfn-route53resolver-firewalldomainlist-domainfileurl)
    #[formwork(name = "DomainFileUrl", min_length = 1, max_length = 1024)]
    pub domain_file_url: Prop<String>,
    /// `Domains`: a list without repeats; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-firewalldomainlist.html#cfn-route53resolver-firewalldomainlist-domains)
    #[formwork(name = "Domains", unique_items, items(min_length = 1, max_length = 255))]
    pub domains: Prop<Vec<String>>,
    /// `Name`: text, 1 to 64 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-firewalldomainlist.html#cfn-route53resolver-firewalldomainlist-name)
    #[formwork(
        name = "Name", min_length = 1, max_length = 64,
        pattern = r"(?!^[0-9]+$)([a-zA-Z0-9\-_' ']+)",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-firewalldomainlist.html#cfn-route53resolver-firewalldomainlist-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 127 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 127)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 255 characters.
    #[formwork(name = "Value", required, max_length = 255)]
    pub value: Prop<String>,
}
