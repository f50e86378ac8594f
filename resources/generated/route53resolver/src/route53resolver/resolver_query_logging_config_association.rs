// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53Resolver::ResolverQueryLoggingConfigAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::Route53Resolver::ResolverQueryLoggingConfigAssociation`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-resolverqueryloggingconfigassociation.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::Route53Resolver::ResolverQueryLoggingConfigAssociation",
    reference = kinds::OtherId,
)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    error: String = "Error",
    error_message: String = "ErrorMessage",
    id: kinds::OtherId = "Id",
    status: String = "Status",
))]
#[formwork(
    identifier("Id"), create_only("ResolverQueryLogConfigId", "ResourceId"),
    read_permissions(
        "resolverquerylogging:GetConfigAssociation",
        "route53resolver:GetResolverQueryLogConfigAssociation",
    ),
)]
#[non_exhaustive]
pub struct ResolverQueryLoggingConfigAssociation {
    /// `ResolverQueryLogConfigId`: `Route53ResolverResolverQueryLoggingConfigId`, 1 to 64 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-resolverqueryloggingconfigassociation.html#cfn-route53resolver-resolverqueryloggingconfigassociation-resolverquerylogconfigid)
    #[formwork(name = "ResolverQueryLogConfigId", min_length = 1, max_length = 64)]
    pub resolver_query_log_config_id: Prop<accepts::Route53ResolverResolverQueryLoggingConfigId>,
    /// `ResourceId`: text, 1 to 64 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-resolverqueryloggingconfigassociation.html#cfn-route53resolver-resolverqueryloggingconfigassociation-resourceid)
    #[formwork(name = "ResourceId", min_length = 1, max_length = 64)]
    pub resource_id: Prop<String>,
}
