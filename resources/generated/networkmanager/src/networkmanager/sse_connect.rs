// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkManager::SseConnect` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::NetworkManager::SseConnect`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-sseconnect.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NetworkManager::SseConnect", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    partner_link_status: String = "PartnerLinkStatus",
    sse_connect_arn: kinds::OtherArn = "SseConnectArn",
    sse_connect_id: kinds::NetworkManagerSseConnectId = "SseConnectId",
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::NetworkManagerSseConnectId = "SseConnectId",
    accepts::NetworkManagerSseConnectId = "SseConnectId",
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("SseLicenseModel", "SseVendor"),
    write_only("SseLicenseModel"),
    absent_from(
        "ap-east-1", "cn-north-1", "cn-northwest-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("networkmanager:GetSseConnect", "networkmanager:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct SseConnect {
    /// `Description`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-sseconnect.html#cfn-networkmanager-sseconnect-description)
    #[formwork(name = "Description", max_length = 256)]
    pub description: Prop<String>,
    /// `SseLicenseModel`: `SseLicenseModel`. Variants: `BringYourOwnLicense`, `AwsMarketplace`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-sseconnect.html#cfn-networkmanager-sseconnect-sselicensemodel)
    #[formwork(name = "SseLicenseModel")]
    pub sse_license_model: Prop<SseLicenseModel>,
    /// `SseRegions`, required: a list, 2 to 30 items; each `SseRegion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-sseconnect.html#cfn-networkmanager-sseconnect-sseregions)
    #[formwork(name = "SseRegions", required, min_items = 2, max_items = 30)]
    pub sse_regions: Prop<Vec<SseRegion>>,
    /// `SseVendor`, required: `SseVendor`. Variants: `Cisco`, `PaloAlto`, `Netskope`, `Versa`, `Mock`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-sseconnect.html#cfn-networkmanager-sseconnect-ssevendor)
    #[formwork(name = "SseVendor", required)]
    pub sse_vendor: Prop<SseVendor>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-sseconnect.html#cfn-networkmanager-sseconnect-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::NetworkManager::SseConnect`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SseLicenseModel {
    /// `BRING_YOUR_OWN_LICENSE`
    #[formwork(name = "BRING_YOUR_OWN_LICENSE")]
    BringYourOwnLicense,
    /// `AWS_MARKETPLACE`
    #[formwork(name = "AWS_MARKETPLACE")]
    AwsMarketplace,
}

/// An object within `AWS::NetworkManager::SseConnect`.
#[derive(Property)]
#[non_exhaustive]
pub struct SseRegion {
    /// `RegionName`, required: text, 1 to 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkmanager-sseconnect-sseregion.html#cfn-networkmanager-sseconnect-sseregion-regionname)
    #[formwork(name = "RegionName", required, min_length = 1, max_length = 63)]
    pub region_name: Prop<String>,
}

/// The listed values of some text within `AWS::NetworkManager::SseConnect`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SseVendor {
    /// `CISCO`
    #[formwork(name = "CISCO")]
    Cisco,
    /// `PALO_ALTO`
    #[formwork(name = "PALO_ALTO")]
    PaloAlto,
    /// `NETSKOPE`
    #[formwork(name = "NETSKOPE")]
    Netskope,
    /// `VERSA`
    #[formwork(name = "VERSA")]
    Versa,
    /// `MOCK`
    #[formwork(name = "MOCK")]
    Mock,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
