// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkManager::CoreNetwork` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Resource};

pub use super::connect_attachment::Tag;
pub use super::connect_attachment::TagBuilder;

/// `AWS::NetworkManager::CoreNetwork`.
///
/// `Ref` gives its `CoreNetworkId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-corenetwork.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NetworkManager::CoreNetwork", reference = kinds::NetworkManagerCoreNetworkId)]
#[formwork(attributes(
    core_network_arn: kinds::OtherArn = "CoreNetworkArn",
    core_network_id: kinds::NetworkManagerCoreNetworkId = "CoreNetworkId",
    created_at: String = "CreatedAt",
    edges: Json = "Edges",
    network_function_groups: Json = "NetworkFunctionGroups",
    owner_account: String = "OwnerAccount",
    segments: Json = "Segments",
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = "CoreNetworkArn",
    kinds::NetworkManagerCoreNetworkId = Ref,
    accepts::NetworkManagerCoreNetworkId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("CoreNetworkId"), physical_name("GlobalNetworkId"),
    create_only("GlobalNetworkId"),
    absent_from("ap-east-1", "cn-north-1", "cn-northwest-1", "mx-central-1"),
    read_permissions("networkmanager:GetCoreNetwork", "networkmanager:GetCoreNetworkPolicy"),
)]
#[non_exhaustive]
pub struct CoreNetwork {
    /// `Description`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-corenetwork.html#cfn-networkmanager-corenetwork-description)
    #[formwork(name = "Description", max_length = 256)]
    pub description: Prop<String>,
    /// `GlobalNetworkId`, required: `NetworkManagerGlobalNetworkId`, at most 50 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-corenetwork.html#cfn-networkmanager-corenetwork-globalnetworkid)
    #[formwork(name = "GlobalNetworkId", required, max_length = 50)]
    pub global_network_id: Prop<accepts::NetworkManagerGlobalNetworkId>,
    /// `PolicyDocument`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-corenetwork.html#cfn-networkmanager-corenetwork-policydocument)
    #[formwork(name = "PolicyDocument")]
    pub policy_document: Prop<Json>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-corenetwork.html#cfn-networkmanager-corenetwork-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
