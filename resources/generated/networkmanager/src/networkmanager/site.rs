// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkManager::Site` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::device::Location;
pub use super::connect_attachment::Tag;
pub use super::connect_attachment::TagBuilder;

/// `AWS::NetworkManager::Site`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-site.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NetworkManager::Site")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    site_arn: kinds::OtherArn = "SiteArn",
    site_id: kinds::NetworkManagerSiteId = "SiteId",
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = "SiteArn",
    kinds::NetworkManagerSiteId = "SiteId",
    accepts::NetworkManagerSiteId = "SiteId",
))]
#[formwork(
    tags = "Tags", identifier("GlobalNetworkId", "SiteId"), create_only("GlobalNetworkId"),
    absent_from("cn-north-1", "cn-northwest-1"), read_permissions("networkmanager:GetSites"),
)]
#[non_exhaustive]
pub struct Site {
    /// `Description`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-site.html#cfn-networkmanager-site-description)
    #[formwork(name = "Description", max_length = 256)]
    pub description: Prop<String>,
    /// `GlobalNetworkId`, required: `NetworkManagerGlobalNetworkId`, at most 50 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-site.html#cfn-networkmanager-site-globalnetworkid)
    #[formwork(name = "GlobalNetworkId", required, max_length = 50)]
    pub global_network_id: Prop<accepts::NetworkManagerGlobalNetworkId>,
    /// `Location`: `Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-site.html#cfn-networkmanager-site-location)
    #[formwork(name = "Location")]
    pub location: Prop<Location>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-site.html#cfn-networkmanager-site-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
