// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Omics::SequenceStore` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Json, Map, Prop, Resource};

pub use super::annotation_store::EncryptionType;
pub use super::annotation_store::SseConfig;
pub use super::annotation_store::SseConfigBuilder;

/// `AWS::Omics::SequenceStore`.
///
/// `Ref` gives its `SequenceStoreId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-sequencestore.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Omics::SequenceStore", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    creation_time: String = "CreationTime",
    s3_access_point_arn: String = "S3AccessPointArn",
    s3_uri: String = "S3Uri",
    sequence_store_id: kinds::OtherId = "SequenceStoreId",
    status: String = "Status",
    status_message: String = "StatusMessage",
    update_time: String = "UpdateTime",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("SequenceStoreId"),
    create_only("ETagAlgorithmFamily", "SseConfig"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "omics:GetS3AccessPolicy", "omics:GetSequenceStore", "omics:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct SequenceStore {
    /// `AccessLogLocation`: text, matching `^$|^s3://([a-z0-9][a-z0-9-.]{1,61}[a-z0-9])/?((.{1,800})/)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-sequencestore.html#cfn-omics-sequencestore-accessloglocation)
    #[formwork(
        name = "AccessLogLocation",
        pattern = "^$|^s3://([a-z0-9][a-z0-9-.]{1,61}[a-z0-9])/?((.{1,800})/)?$",
    )]
    pub access_log_location: Prop<String>,
    /// `Description`: text, 1 to 255 characters, matching `^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-sequencestore.html#cfn-omics-sequencestore-description)
    #[formwork(
        name = "Description", min_length = 1, max_length = 255,
        pattern = r"^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$",
    )]
    pub description: Prop<String>,
    /// `ETagAlgorithmFamily`: `ETagAlgorithmFamily`. Variants: `Md5up`, `Sha256up`, `Sha512up`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-sequencestore.html#cfn-omics-sequencestore-etagalgorithmfamily)
    #[formwork(name = "ETagAlgorithmFamily")]
    pub e_tag_algorithm_family: Prop<ETagAlgorithmFamily>,
    /// `FallbackLocation`: text, matching `^$|^s3://([a-z0-9][a-z0-9-.]{1,61}[a-z0-9])/?((.{1,1024})/)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-sequencestore.html#cfn-omics-sequencestore-fallbacklocation)
    #[formwork(
        name = "FallbackLocation",
        pattern = "^$|^s3://([a-z0-9][a-z0-9-.]{1,61}[a-z0-9])/?((.{1,1024})/)?$",
    )]
    pub fallback_location: Prop<String>,
    /// `Name`, required: text, 1 to 127 characters, matching `^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-sequencestore.html#cfn-omics-sequencestore-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 127,
        pattern = r"^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$",
    )]
    pub name: Prop<String>,
    /// `PropagatedSetLevelTags`: a list, at most 50 items; each text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-sequencestore.html#cfn-omics-sequencestore-propagatedsetleveltags)
    #[formwork(name = "PropagatedSetLevelTags", max_items = 50, items(min_length = 1, max_length = 128))]
    pub propagated_set_level_tags: Prop<Vec<String>>,
    /// `S3AccessPolicy`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-sequencestore.html#cfn-omics-sequencestore-s3accesspolicy)
    #[formwork(name = "S3AccessPolicy")]
    pub s3_access_policy: Prop<Json>,
    /// `SseConfig`: `SseConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-sequencestore.html#cfn-omics-sequencestore-sseconfig)
    #[formwork(name = "SseConfig")]
    pub sse_config: Prop<SseConfig>,
    /// `Tags`: a map, keys matching `.+`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-sequencestore.html#cfn-omics-sequencestore-tags)
    #[formwork(name = "Tags", key_pattern = ".+", items(max_length = 256))]
    pub tags: Prop<Map<String>>,
}

/// The listed values of some text within `AWS::Omics::SequenceStore`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ETagAlgorithmFamily {
    /// `MD5up`
    #[formwork(name = "MD5up")]
    Md5up,
    /// `SHA256up`
    #[formwork(name = "SHA256up")]
    Sha256up,
    /// `SHA512up`
    #[formwork(name = "SHA512up")]
    Sha512up,
}
