// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Omics::VariantStore` and its property types.

use crate::kinds;
use formwork::{AnyArn, Map, Prop, Resource};

pub use super::annotation_store::EncryptionType;
pub use super::annotation_store::ReferenceItem;
pub use super::annotation_store::ReferenceItemBuilder;
pub use super::annotation_store::SseConfig;
pub use super::annotation_store::SseConfigBuilder;

/// `AWS::Omics::VariantStore`.
///
/// `Ref` gives its `Name`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-variantstore.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Omics::VariantStore", reference = kinds::OtherId)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    id: kinds::OtherId = "Id",
    name: kinds::OtherId = Ref,
    status: String = "Status",
    status_message: String = "StatusMessage",
    store_arn: kinds::OtherArn = "StoreArn",
    store_size_bytes: f64 = "StoreSizeBytes",
    update_time: String = "UpdateTime",
))]
#[formwork(stands_for(
    AnyArn = "StoreArn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Name"), physical_name("Name"),
    create_only("Name", "Reference", "SseConfig", "Tags"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("omics:GetVariantStore"),
)]
#[non_exhaustive]
pub struct VariantStore {
    /// `Description`: text, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-variantstore.html#cfn-omics-variantstore-description)
    #[formwork(name = "Description", max_length = 500)]
    pub description: Prop<String>,
    /// `Name`, required: text, matching `^([a-z]){1}([a-z0-9_]){2,254}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-variantstore.html#cfn-omics-variantstore-name)
    #[formwork(name = "Name", required, pattern = "^([a-z]){1}([a-z0-9_]){2,254}")]
    pub name: Prop<String>,
    /// `Reference`, required: `ReferenceItem`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-variantstore.html#cfn-omics-variantstore-reference)
    #[formwork(name = "Reference", required)]
    pub reference: Prop<ReferenceItem>,
    /// `SseConfig`: `SseConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-variantstore.html#cfn-omics-variantstore-sseconfig)
    #[formwork(name = "SseConfig")]
    pub sse_config: Prop<SseConfig>,
    /// `Tags`: a map, keys matching `.+`; each text, at most 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-variantstore.html#cfn-omics-variantstore-tags)
    #[formwork(name = "Tags", key_pattern = ".+", items(max_length = 256))]
    pub tags: Prop<Map<String>>,
}
