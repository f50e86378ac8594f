// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkManager::Link` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::connect_attachment::Tag;
pub use super::connect_attachment::TagBuilder;

/// `AWS::NetworkManager::Link`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-link.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NetworkManager::Link")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    link_arn: kinds::OtherArn = "LinkArn",
    link_id: kinds::NetworkManagerLinkId = "LinkId",
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = "LinkArn",
    kinds::NetworkManagerLinkId = "LinkId",
    accepts::NetworkManagerLinkId = "LinkId",
))]
#[formwork(
    tags = "Tags", identifier("GlobalNetworkId", "LinkId"),
    create_only("GlobalNetworkId", "SiteId"), absent_from("cn-north-1", "cn-northwest-1"),
    read_permissions("networkmanager:GetLinks"),
)]
#[non_exhaustive]
pub struct Link {
    /// `Bandwidth`, required: `Bandwidth`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-link.html#cfn-networkmanager-link-bandwidth)
    #[formwork(name = "Bandwidth", required)]
    pub bandwidth: Prop<Bandwidth>,
    /// `Description`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-link.html#cfn-networkmanager-link-description)
    #[formwork(name = "Description", max_length = 256)]
    pub description: Prop<String>,
    /// `GlobalNetworkId`, required: `NetworkManagerGlobalNetworkId`, at most 50 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-link.html#cfn-networkmanager-link-globalnetworkid)
    #[formwork(name = "GlobalNetworkId", required, max_length = 50)]
    pub global_network_id: Prop<accepts::NetworkManagerGlobalNetworkId>,
    /// `Provider`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-link.html#cfn-networkmanager-link-provider)
    #[formwork(name = "Provider", max_length = 256)]
    pub provider: Prop<String>,
    /// `SiteId`, required: `NetworkManagerSiteId`, at most 50 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-link.html#cfn-networkmanager-link-siteid)
    #[formwork(name = "SiteId", required, max_length = 50)]
    pub site_id: Prop<accepts::NetworkManagerSiteId>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-link.html#cfn-networkmanager-link-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-link.html#cfn-networkmanager-link-type)
    #[formwork(name = "Type", max_length = 256)]
    pub r#type: Prop<String>,
}

/// An object within `AWS::NetworkManager::Link`.
#[derive(Property)]
#[non_exhaustive]
pub struct Bandwidth {
    /// `DownloadSpeed`: an integer, in Mbps. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkmanager-link-bandwidth.html#cfn-networkmanager-link-bandwidth-downloadspeed)
    #[formwork(name = "DownloadSpeed")]
    pub download_speed: Prop<i64>,
    /// `UploadSpeed`: an integer, in Mbps. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkmanager-link-bandwidth.html#cfn-networkmanager-link-bandwidth-uploadspeed)
    #[formwork(name = "UploadSpeed")]
    pub upload_speed: Prop<i64>,
}
