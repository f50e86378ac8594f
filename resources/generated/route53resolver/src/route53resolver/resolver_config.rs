// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53Resolver::ResolverConfig` and its property types.

use crate::kinds;
use formwork::{Enum, Prop, Resource};

/// `AWS::Route53Resolver::ResolverConfig`.
///
/// `Ref` gives its `ResourceId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-resolverconfig.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Route53Resolver::ResolverConfig")]
#[formwork(attributes(
    autodefined_reverse: String = "AutodefinedReverse",
    id: kinds::OtherId = "Id",
    owner_id: String = "OwnerId",
    resource_id: String = Ref,
))]
#[formwork(
    identifier("ResourceId"), physical_name("ResourceId"),
    create_only("AutodefinedReverseFlag", "ResourceId"),
    read_permissions("route53resolver:GetResolverConfig", "ec2:DescribeVpcs"),
)]
#[non_exhaustive]
pub struct ResolverConfig {
    /// `AutodefinedReverseFlag`, required: `AutodefinedReverseFlag`. Variants: `Disable`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-resolverconfig.html#cfn-route53resolver-resolverconfig-autodefinedreverseflag)
    #[formwork(name = "AutodefinedReverseFlag", required)]
    pub autodefined_reverse_flag: Prop<AutodefinedReverseFlag>,
    /// `ResourceId`, required: text, 1 to 64 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-resolverconfig.html#cfn-route53resolver-resolverconfig-resourceid)
    #[formwork(name = "ResourceId", required, min_length = 1, max_length = 64)]
    pub resource_id: Prop<String>,
}

/// The listed values of some text within `AWS::Route53Resolver::ResolverConfig`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AutodefinedReverseFlag {
    /// `DISABLE`
    #[formwork(name = "DISABLE")]
    Disable,
}
