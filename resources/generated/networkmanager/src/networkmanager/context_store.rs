// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkManager::ContextStore` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::connect_attachment::Tag;
pub use super::connect_attachment::TagBuilder;

/// `AWS::NetworkManager::ContextStore`.
///
/// `Ref` gives its `ContextStoreId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-contextstore.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::NetworkManager::ContextStore",
    reference = kinds::NetworkManagerContextStoreId,
)]
#[formwork(attributes(
    context_store_arn: kinds::OtherArn = "ContextStoreArn",
    context_store_id: kinds::NetworkManagerContextStoreId = "ContextStoreId",
    created_at: String = "CreatedAt",
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = "ContextStoreArn",
    kinds::NetworkManagerContextStoreId = Ref,
    accepts::NetworkManagerContextStoreId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("ContextStoreId"), create_only("GlobalNetworkId"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1"),
    read_permissions("networkmanager:GetContextStore", "networkmanager:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ContextStore {
    /// `Description`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-contextstore.html#cfn-networkmanager-contextstore-description)
    #[formwork(name = "Description", max_length = 256)]
    pub description: Prop<String>,
    /// `GlobalNetworkId`: `NetworkManagerGlobalNetworkId`, at most 50 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-contextstore.html#cfn-networkmanager-contextstore-globalnetworkid)
    #[formwork(name = "GlobalNetworkId", max_length = 50)]
    pub global_network_id: Prop<accepts::NetworkManagerGlobalNetworkId>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-contextstore.html#cfn-networkmanager-contextstore-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
