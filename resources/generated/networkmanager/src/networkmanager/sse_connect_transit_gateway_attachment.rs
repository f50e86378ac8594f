// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkManager::SseConnectTransitGatewayAttachment` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::sse_connect::Tag;
pub use super::sse_connect::TagBuilder;

/// `AWS::NetworkManager::SseConnectTransitGatewayAttachment`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-sseconnecttransitgatewayattachment.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::NetworkManager::SseConnectTransitGatewayAttachment",
    reference = kinds::OtherArn,
)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    owner_account_id: kinds::AccountId = "OwnerAccountId",
    sse_connect_transit_gateway_attachment_arn: kinds::OtherArn = "SseConnectTransitGatewayAttachmentArn",
    sse_connect_transit_gateway_attachment_id: kinds::OtherId = "SseConnectTransitGatewayAttachmentId",
    state: String = "State",
    transit_gateway_attachment_id: kinds::OtherId = "TransitGatewayAttachmentId",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("SseConnectId", "TransitGatewayArn"),
    absent_from(
        "ap-east-1", "cn-north-1", "cn-northwest-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "networkmanager:GetSseConnectTransitGatewayAttachment", "networkmanager:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct SseConnectTransitGatewayAttachment {
    /// `SseConnectId`, required: `NetworkManagerSseConnectId`, 1 to 50 characters, matching `^sse-connect-[0-9a-f]{8,17}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-sseconnecttransitgatewayattachment.html#cfn-networkmanager-sseconnecttransitgatewayattachment-sseconnectid)
    #[formwork(
        name = "SseConnectId", required, min_length = 1, max_length = 50,
        pattern = "^sse-connect-[0-9a-f]{8,17}$",
    )]
    pub sse_connect_id: Prop<accepts::NetworkManagerSseConnectId>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-sseconnecttransitgatewayattachment.html#cfn-networkmanager-sseconnecttransitgatewayattachment-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TransitGatewayArn`, required: an ARN, at most 500 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmanager-sseconnecttransitgatewayattachment.html#cfn-networkmanager-sseconnecttransitgatewayattachment-transitgatewayarn)
    #[formwork(name = "TransitGatewayArn", required, max_length = 500)]
    pub transit_gateway_arn: Prop<AnyArn>,
}
