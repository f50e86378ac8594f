// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IVS::IngestConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::channel::Tag;
pub use super::channel::TagBuilder;

/// `AWS::IVS::IngestConfiguration`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-ingestconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IVS::IngestConfiguration", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    participant_id: String = "ParticipantId",
    state: String = "State",
    stream_key: String = "StreamKey",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"),
    create_only("IngestProtocol", "InsecureIngest", "Name", "UserId"), write_only("InsecureIngest"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-1",
        "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("ivs:GetIngestConfiguration", "ivs:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct IngestConfiguration {
    /// `IngestProtocol`: `IngestProtocol`. Variants: `Rtmp`, `Rtmps`. Default: `RTMPS`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-ingestconfiguration.html#cfn-ivs-ingestconfiguration-ingestprotocol)
    #[formwork(name = "IngestProtocol")]
    pub ingest_protocol: Prop<IngestProtocol>,
    /// `InsecureIngest`: a boolean. Default: `false`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-ingestconfiguration.html#cfn-ivs-ingestconfiguration-insecureingest)
    #[formwork(name = "InsecureIngest")]
    pub insecure_ingest: Prop<bool>,
    /// `Name`: text, at most 128 characters, matching `^[a-zA-Z0-9-_]*$`. Default: `-`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-ingestconfiguration.html#cfn-ivs-ingestconfiguration-name)
    #[formwork(name = "Name", max_length = 128, pattern = "^[a-zA-Z0-9-_]*$")]
    pub name: Prop<String>,
    /// `StageArn`: `IvsStageArn`, at most 128 characters, matching `^arn:aws[a-z\-]*:ivs:[a-z0-9-]+:[0-9]+:stage/[a-zA-Z0-9-]+$`. Default: the empty string. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-ingestconfiguration.html#cfn-ivs-ingestconfiguration-stagearn)
    #[formwork(
        name = "StageArn", max_length = 128,
        pattern = r"^arn:aws[a-z\-]*:ivs:[a-z0-9-]+:[0-9]+:stage/[a-zA-Z0-9-]+$",
    )]
    pub stage_arn: Prop<accepts::IvsStageArn>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-ingestconfiguration.html#cfn-ivs-ingestconfiguration-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `UserId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-ingestconfiguration.html#cfn-ivs-ingestconfiguration-userid)
    #[formwork(name = "UserId")]
    pub user_id: Prop<String>,
}

/// The listed values of some text within `AWS::IVS::IngestConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IngestProtocol {
    /// `RTMP`
    #[formwork(name = "RTMP")]
    Rtmp,
    /// `RTMPS`
    #[formwork(name = "RTMPS")]
    Rtmps,
}
