// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaPackage::Channel` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::asset::Tag;
pub use super::asset::TagBuilder;

/// `AWS::MediaPackage::Channel`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackage-channel.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaPackage::Channel", reference = kinds::MediaPackageChannelId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::MediaPackageChannelId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::MediaPackageChannelId = Ref,
    accepts::MediaPackageChannelId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Id"), physical_name("Id"), create_only("Id", "Tags"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("mediapackage:DescribeChannel"),
)]
#[non_exhaustive]
pub struct Channel {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackage-channel.html#cfn-mediapackage-channel-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `EgressAccessLogs`: `LogConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackage-channel.html#cfn-mediapackage-channel-egressaccesslogs)
    #[formwork(name = "EgressAccessLogs")]
    pub egress_access_logs: Prop<LogConfiguration>,
    /// `HlsIngest`: `HlsIngest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackage-channel.html#cfn-mediapackage-channel-hlsingest)
    #[formwork(name = "HlsIngest")]
    pub hls_ingest: Prop<HlsIngest>,
    /// `Id`, required: text, 1 to 256 characters, matching `\A[0-9a-zA-Z-_]+\Z`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackage-channel.html#cfn-mediapackage-channel-id)
    #[formwork(name = "Id", required, min_length = 1, max_length = 256, pattern = r"\A[0-9a-zA-Z-_]+\Z")]
    pub id: Prop<String>,
    /// `IngressAccessLogs`: `LogConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackage-channel.html#cfn-mediapackage-channel-ingressaccesslogs)
    #[formwork(name = "IngressAccessLogs")]
    pub ingress_access_logs: Prop<LogConfiguration>,
    /// `Tags`: a list without repeats; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediapackage-channel.html#cfn-mediapackage-channel-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::MediaPackage::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct HlsIngest {
    /// `ingestEndpoints`: a list; each `IngestEndpoint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-channel-hlsingest.html#cfn-mediapackage-channel-hlsingest-ingestendpoints)
    #[formwork(name = "ingestEndpoints")]
    pub ingest_endpoints: Prop<Vec<IngestEndpoint>>,
}

/// An object within `AWS::MediaPackage::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct IngestEndpoint {}

/// An object within `AWS::MediaPackage::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct LogConfiguration {
    /// `LogGroupName`: `LogGroupName`, 1 to 256 characters, matching `\A^(\/aws\/MediaPackage\/)[a-zA-Z0-9_-]+\Z`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediapackage-channel-logconfiguration.html#cfn-mediapackage-channel-logconfiguration-loggroupname)
    #[formwork(
        name = "LogGroupName", min_length = 1, max_length = 256,
        pattern = r"\A^(\/aws\/MediaPackage\/)[a-zA-Z0-9_-]+\Z",
    )]
    pub log_group_name: Prop<accepts::LogGroupName>,
}
