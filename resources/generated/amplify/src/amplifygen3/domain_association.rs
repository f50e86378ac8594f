// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AmplifyGen3::DomainAssociation` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::app::Tag;
pub use super::app::TagBuilder;

/// `AWS::AmplifyGen3::DomainAssociation`.
///
/// `Ref` gives its `DomainAssociationArn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-domainassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AmplifyGen3::DomainAssociation", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    domain_association_arn: kinds::OtherArn = "DomainAssociationArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("DomainAssociationArn"),
    physical_name("AppName", "DomainName"),
    create_only("AppName", "DnsManagementType", "DomainName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("amplifygen3:GetDomainAssociation", "amplifygen3:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct DomainAssociation {
    /// `AppName`, required: text, 1 to 40 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-domainassociation.html#cfn-amplifygen3-domainassociation-appname)
    #[formwork(name = "AppName", required, min_length = 1, max_length = 40)]
    pub app_name: Prop<String>,
    /// `DnsManagementType`, required: `DnsManagementType`. Variants: `Route53`, `Manual`, `NsDelegation`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-domainassociation.html#cfn-amplifygen3-domainassociation-dnsmanagementtype)
    #[formwork(name = "DnsManagementType", required)]
    pub dns_management_type: Prop<DnsManagementType>,
    /// `DomainName`, required: text, 4 to 64 characters, matching `^([a-z0-9]([a-z0-9-]*[a-z0-9])?\.){1,31}[a-z]{2,}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-domainassociation.html#cfn-amplifygen3-domainassociation-domainname)
    #[formwork(
        name = "DomainName", required, min_length = 4, max_length = 64,
        pattern = r"^([a-z0-9]([a-z0-9-]*[a-z0-9])?\.){1,31}[a-z]{2,}$",
    )]
    pub domain_name: Prop<String>,
    /// `Routing`, required: `Routing`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-domainassociation.html#cfn-amplifygen3-domainassociation-routing)
    #[formwork(name = "Routing", required)]
    pub routing: Prop<Routing>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-domainassociation.html#cfn-amplifygen3-domainassociation-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::AmplifyGen3::DomainAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct AliasRouting {
    /// `AliasArn`, required: an ARN, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-domainassociation-aliasrouting.html#cfn-amplifygen3-domainassociation-aliasrouting-aliasarn)
    #[formwork(name = "AliasArn", required, min_length = 1, max_length = 512)]
    pub alias_arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::AmplifyGen3::DomainAssociation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DnsManagementType {
    /// `ROUTE_53`
    #[formwork(name = "ROUTE_53")]
    Route53,
    /// `MANUAL`
    #[formwork(name = "MANUAL")]
    Manual,
    /// `NS_DELEGATION`
    #[formwork(name = "NS_DELEGATION")]
    NsDelegation,
}

/// An object within `AWS::AmplifyGen3::DomainAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct RedirectRouting {
    /// `StatusCode`, required: `StatusCode`. Variants: `Http301`, `Http302`, `Http307`, `Http308`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-domainassociation-redirectrouting.html#cfn-amplifygen3-domainassociation-redirectrouting-statuscode)
    #[formwork(name = "StatusCode", required)]
    pub status_code: Prop<StatusCode>,
    /// `TargetUrl`, required: text, 8 to 2048 characters, matching `^https://.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-domainassociation-redirectrouting.html#cfn-amplifygen3-domainassociation-redirectrouting-targeturl)
    #[formwork(name = "TargetUrl", required, min_length = 8, max_length = 2048, pattern = "^https://.*$")]
    pub target_url: Prop<String>,
}

/// An object within `AWS::AmplifyGen3::DomainAssociation`.
///
/// Set exactly one of `Alias`, `Redirect`.
#[derive(Property)]
#[formwork(exactly_one_of("Alias", "Redirect"))]
#[non_exhaustive]
pub struct Routing {
    /// `Alias`: `AliasRouting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-domainassociation-routing.html#cfn-amplifygen3-domainassociation-routing-alias)
    #[formwork(name = "Alias")]
    pub alias: Prop<AliasRouting>,
    /// `Redirect`: `RedirectRouting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplifygen3-domainassociation-routing.html#cfn-amplifygen3-domainassociation-routing-redirect)
    #[formwork(name = "Redirect")]
    pub redirect: Prop<RedirectRouting>,
}

/// The listed values of some text within `AWS::AmplifyGen3::DomainAssociation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StatusCode {
    /// `HTTP_301`
    #[formwork(name = "HTTP_301")]
    Http301,
    /// `HTTP_302`
    #[formwork(name = "HTTP_302")]
    Http302,
    /// `HTTP_307`
    #[formwork(name = "HTTP_307")]
    Http307,
    /// `HTTP_308`
    #[formwork(name = "HTTP_308")]
    Http308,
}
