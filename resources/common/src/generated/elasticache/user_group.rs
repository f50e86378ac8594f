// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ElastiCache::UserGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::user::Engine;
pub use super::global_replication_group::Tag;
pub use super::global_replication_group::TagBuilder;

/// `AWS::ElastiCache::UserGroup`.
///
/// `Ref` gives its `UserGroupId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-usergroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ElastiCache::UserGroup", reference = kinds::ElastiCacheUserGroupId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    status: String = "Status",
    user_group_id: kinds::ElastiCacheUserGroupId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::ElastiCacheUserGroupId = Ref,
    accepts::ElastiCacheUserGroupId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("UserGroupId"), physical_name("UserGroupId"),
    create_only("UserGroupId"),
    read_permissions("elasticache:DescribeUserGroups", "elasticache:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct UserGroup {
    /// `Engine`, required: `Engine`. Variants: `Redis`, `Valkey`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-usergroup.html#cfn-elasticache-usergroup-engine)
    #[formwork(name = "Engine", required)]
    pub engine: Prop<Engine>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-usergroup.html#cfn-elasticache-usergroup-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `UserGroupId`, required: text, matching `[a-z][a-z0-9\\-]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-usergroup.html#cfn-elasticache-usergroup-usergroupid)
    #[formwork(name = "UserGroupId", required, pattern = r"[a-z][a-z0-9\\-]*")]
    pub user_group_id: Prop<String>,
    /// `UserIds`, required: a list without repeats; each text, at least 1 character, matching `^[a-zA-Z][a-zA-Z0-9\-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-usergroup.html#cfn-elasticache-usergroup-userids)
    #[formwork(
        name = "UserIds", required, unique_items,
        items(min_length = 1, pattern = r"^[a-zA-Z][a-zA-Z0-9\-]*$"),
    )]
    pub user_ids: Prop<Vec<String>>,
}
