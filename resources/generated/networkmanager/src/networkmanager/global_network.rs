// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkManager::GlobalNetwork` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::connect_attachment::Tag;
pub use super::connect_attachment::TagBuilder;

/// `AWS::NetworkManager::GlobalNetwork`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-globalnetwork.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::NetworkManager::GlobalNetwork",
    reference = kinds::NetworkManagerGlobalNetworkId,
)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::NetworkManagerGlobalNetworkId = "Id",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::NetworkManagerGlobalNetworkId = Ref,
    accepts::NetworkManagerGlobalNetworkId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"), absent_from("cn-north-1", "cn-northwest-1"),
    read_permissions("networkmanager:DescribeGlobalNetworks"),
)]
#[non_exhaustive]
pub struct GlobalNetwork {
    /// `CreatedAt`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-globalnetwork.html#cfn-networkmanager-globalnetwork-createdat)
    #[formwork(name = "CreatedAt")]
    pub created_at: Prop<String>,
    /// `Description`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-globalnetwork.html#cfn-networkmanager-globalnetwork-description)
    #[formwork(name = "Description", max_length = 256)]
    pub description: Prop<String>,
    /// `State`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-globalnetwork.html#cfn-networkmanager-globalnetwork-state)
    #[formwork(name = "State")]
    pub state: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-globalnetwork.html#cfn-networkmanager-globalnetwork-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
