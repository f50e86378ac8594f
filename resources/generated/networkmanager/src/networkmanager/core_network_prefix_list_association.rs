// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkManager::CoreNetworkPrefixListAssociation` and its property types.

use crate::accepts;
use formwork::{AnyArn, Prop, Resource};

/// `AWS::NetworkManager::CoreNetworkPrefixListAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-corenetworkprefixlistassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NetworkManager::CoreNetworkPrefixListAssociation")]
#[formwork(
    identifier("CoreNetworkId", "PrefixListArn"), physical_name("CoreNetworkId", "PrefixListArn"),
    create_only("CoreNetworkId", "PrefixListAlias", "PrefixListArn"),
    absent_from(
        "ap-east-1", "cn-north-1", "cn-northwest-1", "mx-central-1", "sa-east-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions(
        "networkmanager:ListCoreNetworkPrefixListAssociations", "networkmanager:GetCoreNetwork",
    ),
)]
#[non_exhaustive]
pub struct CoreNetworkPrefixListAssociation {
    /// `CoreNetworkId`, required: `NetworkManagerCoreNetworkId`, at most 50 characters, matching `^core-network-([0-9a-f]{8,17})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-corenetworkprefixlistassociation.html#cfn-networkmanager-corenetworkprefixlistassociation-corenetworkid)
    #[formwork(
        name = "CoreNetworkId", required, max_length = 50,
        pattern = "^core-network-([0-9a-f]{8,17})$",
    )]
    pub core_network_id: Prop<accepts::NetworkManagerCoreNetworkId>,
    /// `PrefixListAlias`, required: text, at most 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-corenetworkprefixlistassociation.html#cfn-networkmanager-corenetworkprefixlistassociation-prefixlistalias)
    #[formwork(name = "PrefixListAlias", required, max_length = 256)]
    pub prefix_list_alias: Prop<String>,
    /// `PrefixListArn`, required: an ARN, at most 500 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-corenetworkprefixlistassociation.html#cfn-networkmanager-corenetworkprefixlistassociation-prefixlistarn)
    #[formwork(name = "PrefixListArn", required, max_length = 500)]
    pub prefix_list_arn: Prop<AnyArn>,
}
