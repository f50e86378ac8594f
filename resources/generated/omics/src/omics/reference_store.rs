// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Omics::ReferenceStore` and its property types.

use crate::kinds;
use formwork::{AnyArn, Map, Prop, Resource};

pub use super::annotation_store::EncryptionType;
pub use super::annotation_store::SseConfig;
pub use super::annotation_store::SseConfigBuilder;

/// `AWS::Omics::ReferenceStore`.
///
/// `Ref` gives its `ReferenceStoreId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-referencestore.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Omics::ReferenceStore", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    creation_time: String = "CreationTime",
    reference_store_id: kinds::OtherId = "ReferenceStoreId",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("ReferenceStoreId"),
    create_only("Description", "Name", "SseConfig", "Tags"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("omics:GetReferenceStore", "omics:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ReferenceStore {
    /// `Description`: text, 1 to 255 characters, matching `^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-referencestore.html#cfn-omics-referencestore-description)
    #[formwork(
        name = "Description", min_length = 1, max_length = 255,
        pattern = r"^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$",
    )]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 127 characters, matching `^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-referencestore.html#cfn-omics-referencestore-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 127,
        pattern = r"^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$",
    )]
    pub name: Prop<String>,
    /// `SseConfig`: `SseConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-referencestore.html#cfn-omics-referencestore-sseconfig)
    #[formwork(name = "SseConfig")]
    pub sse_config: Prop<SseConfig>,
    /// `Tags`: a map, keys matching `.+`; each text, at most 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-referencestore.html#cfn-omics-referencestore-tags)
    #[formwork(name = "Tags", key_pattern = ".+", items(max_length = 256))]
    pub tags: Prop<Map<String>>,
}
