// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53Resolver::ResolverQueryLoggingConfig` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::outpost_resolver::Tag;
pub use super::outpost_resolver::TagBuilder;

/// `AWS::Route53Resolver::ResolverQueryLoggingConfig`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-resolverqueryloggingconfig.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::Route53Resolver::ResolverQueryLoggingConfig",
    reference = kinds::Route53ResolverResolverQueryLoggingConfigId,
)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    association_count: i64 = "AssociationCount",
    creation_time: String = "CreationTime",
    creator_request_id: String = "CreatorRequestId",
    id: kinds::Route53ResolverResolverQueryLoggingConfigId = "Id",
    owner_id: String = "OwnerId",
    share_status: String = "ShareStatus",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::Route53ResolverResolverQueryLoggingConfigId = Ref,
    accepts::Route53ResolverResolverQueryLoggingConfigId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("DestinationArn", "Name", "Tags"),
    read_permissions(
        "resolverquerylogging:GetConfig", "route53resolver:GetResolverQueryLogConfig",
        "route53resolver:ListTagsForResource", "route53resolver:ListResolverQueryLogConfigs",
    ),
)]
#[non_exhaustive]
pub struct ResolverQueryLoggingConfig {
    /// `DestinationArn`: an ARN, 1 to 600 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-resolverqueryloggingconfig.html#cfn-route53resolver-resolverqueryloggingconfig-destinationarn)
    #[formwork(name = "DestinationArn", min_length = 1, max_length = 600)]
    pub destination_arn: Prop<AnyArn>,
    /// `Name`: text, 1 to 64 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-resolverqueryloggingconfig.html#cfn-route53resolver-resolverqueryloggingconfig-name)
    #[formwork(
        name = "Name", min_length = 1, max_length = 64,
        pattern = r"(?!^[0-9]+$)([a-zA-Z0-9\-_' ']+)",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-resolverqueryloggingconfig.html#cfn-route53resolver-resolverqueryloggingconfig-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
