// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkManager::ContextStoreAssociation` and its property types.

use crate::accepts;
use formwork::{AnyArn, Prop, Resource};

/// `AWS::NetworkManager::ContextStoreAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-contextstoreassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NetworkManager::ContextStoreAssociation")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    state: String = "State",
))]
#[formwork(
    identifier("ContextStoreId", "ResourceArn"), physical_name("ContextStoreId", "ResourceArn"),
    create_only("ContextStoreId", "ResourceArn"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1"),
    read_permissions("networkmanager:GetContextStoreAssociation"),
)]
#[non_exhaustive]
pub struct ContextStoreAssociation {
    /// `ContextStoreId`, required: `NetworkManagerContextStoreId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-contextstoreassociation.html#cfn-networkmanager-contextstoreassociation-contextstoreid)
    #[formwork(name = "ContextStoreId", required)]
    pub context_store_id: Prop<accepts::NetworkManagerContextStoreId>,
    /// `ResourceArn`, required: an ARN. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-contextstoreassociation.html#cfn-networkmanager-contextstoreassociation-resourcearn)
    #[formwork(name = "ResourceArn", required)]
    pub resource_arn: Prop<AnyArn>,
}
