// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53Resolver::ResolverDNSSECConfig` and its property types.

use crate::kinds;
use formwork::{Prop, Resource};

/// `AWS::Route53Resolver::ResolverDNSSECConfig`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-resolverdnssecconfig.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Route53Resolver::ResolverDNSSECConfig", reference = kinds::OtherId)]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
    owner_id: String = "OwnerId",
    validation_status: String = "ValidationStatus",
))]
#[formwork(
    identifier("Id"), create_only("ResourceId"),
    read_permissions("resolverdnssec:GetConfig", "route53resolver:ListResolverDnssecConfigs"),
)]
#[non_exhaustive]
pub struct ResolverDnssecConfig {
    /// `ResourceId`: text, 1 to 64 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-resolverdnssecconfig.html#cfn-route53resolver-resolverdnssecconfig-resourceid)
    #[formwork(name = "ResourceId", min_length = 1, max_length = 64)]
    pub resource_id: Prop<String>,
}
