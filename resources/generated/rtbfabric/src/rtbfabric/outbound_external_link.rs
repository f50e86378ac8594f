// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RTBFabric::OutboundExternalLink` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::inbound_external_link::Action;
pub use super::inbound_external_link::ApplicationLogs;
pub use super::inbound_external_link::ApplicationLogsBuilder;
pub use super::inbound_external_link::LinkApplicationLogSampling;
pub use super::inbound_external_link::LinkApplicationLogSamplingBuilder;
pub use super::inbound_external_link::LinkAttributes;
pub use super::inbound_external_link::LinkLogSettings;
pub use super::inbound_external_link::LinkLogSettingsBuilder;
pub use super::inbound_external_link::ResponderErrorMaskingForHttpCode;
pub use super::inbound_external_link::ResponderErrorMaskingForHttpCodeBuilder;
pub use super::inbound_external_link::ResponderErrorMaskingLoggingType;
pub use super::inbound_external_link::Tag;
pub use super::inbound_external_link::TagBuilder;

/// `AWS::RTBFabric::OutboundExternalLink`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-outboundexternallink.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RTBFabric::OutboundExternalLink", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_timestamp: String = "CreatedTimestamp",
    link_id: kinds::RtbFabricOutboundExternalLinkId = "LinkId",
    link_status: String = "LinkStatus",
    updated_timestamp: String = "UpdatedTimestamp",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::RtbFabricOutboundExternalLinkId = "LinkId",
    accepts::RtbFabricInboundExternalLinkIdOrSimilar = "LinkId",
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    maybe_create_only("GatewayId", "LinkAttributes", "LinkLogSettings", "PublicEndpoint"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions("rtbfabric:GetOutboundExternalLink", "rtbfabric:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct OutboundExternalLink {
    /// `GatewayId`, required: `RtbFabricRequesterGatewayId` or `RtbFabricResponderGatewayId`, matching `^rtb-gw-[a-z0-9-]{1,25}$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-outboundexternallink.html#cfn-rtbfabric-outboundexternallink-gatewayid)
    #[formwork(name = "GatewayId", required, pattern = "^rtb-gw-[a-z0-9-]{1,25}$")]
    pub gateway_id: Prop<accepts::RtbFabricRequesterGatewayIdOrSimilar>,
    /// `LinkAttributes`: `LinkAttributes`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-outboundexternallink.html#cfn-rtbfabric-outboundexternallink-linkattributes)
    #[formwork(name = "LinkAttributes")]
    pub link_attributes: Prop<LinkAttributes>,
    /// `LinkLogSettings`, required: `LinkLogSettings`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-outboundexternallink.html#cfn-rtbfabric-outboundexternallink-linklogsettings)
    #[formwork(name = "LinkLogSettings", required)]
    pub link_log_settings: Prop<LinkLogSettings>,
    /// `PublicEndpoint`, required: text, at most 255 characters, matching `^(https|http)://.+$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-outboundexternallink.html#cfn-rtbfabric-outboundexternallink-publicendpoint)
    #[formwork(name = "PublicEndpoint", required, max_length = 255, pattern = "^(https|http)://.+$")]
    pub public_endpoint: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-outboundexternallink.html#cfn-rtbfabric-outboundexternallink-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
