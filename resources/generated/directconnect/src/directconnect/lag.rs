// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DirectConnect::Lag` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::connection::Tag;
pub use super::connection::TagBuilder;

/// `AWS::DirectConnect::Lag`.
///
/// `Ref` gives its `LagArn`. Deleting it loses data or an identity. A replacement deletes the old resource
/// first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-lag.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DirectConnect::Lag", reference = kinds::DirectConnectLagArn)]
#[formwork(attributes(
    lag_arn: kinds::DirectConnectLagArn = "LagArn",
    lag_id: kinds::DirectConnectLagId = "LagId",
    lag_state: String = "LagState",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::DirectConnectLagArn = Ref,
    kinds::DirectConnectLagId = "LagId",
    accepts::DirectConnectLagIdOrArn = "LagId",
))]
#[formwork(
    stateful, delete_then_create, tags = "Tags", identifier("LagArn"),
    create_only("ConnectionsBandwidth", "Location", "ProviderName", "RequestMACSec"),
    write_only("RequestMACSec"), absent_from("me-central-1", "us-gov-east-1"),
    read_permissions("directconnect:DescribeLags"),
)]
#[non_exhaustive]
pub struct Lag {
    /// `ConnectionsBandwidth`, required: text, matching `^[1-9][0-9]*(M|G)bps$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-lag.html#cfn-directconnect-lag-connectionsbandwidth)
    #[formwork(name = "ConnectionsBandwidth", required, pattern = "^[1-9][0-9]*(M|G)bps$")]
    pub connections_bandwidth: Prop<String>,
    /// `LagName`, required: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-lag.html#cfn-directconnect-lag-lagname)
    #[formwork(name = "LagName", required, pattern = r"^[\w \-_,\/]{1,200}$")]
    pub lag_name: Prop<String>,
    /// `Location`, required: text, matching `^[a-zA-Z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-lag.html#cfn-directconnect-lag-location)
    #[formwork(name = "Location", required, pattern = "^[a-zA-Z0-9-]+$")]
    pub location: Prop<String>,
    /// `MinimumLinks`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-lag.html#cfn-directconnect-lag-minimumlinks)
    #[formwork(name = "MinimumLinks")]
    pub minimum_links: Prop<i64>,
    /// `ProviderName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-lag.html#cfn-directconnect-lag-providername)
    #[formwork(name = "ProviderName")]
    pub provider_name: Prop<String>,
    /// `RequestMACSec`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-lag.html#cfn-directconnect-lag-requestmacsec)
    #[formwork(name = "RequestMACSec")]
    pub request_mac_sec: Prop<bool>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-lag.html#cfn-directconnect-lag-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
