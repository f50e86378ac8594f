// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::StorageGateway::Tape` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::nfs_file_share::Tag;
pub use super::nfs_file_share::TagBuilder;

/// `AWS::StorageGateway::Tape`.
///
/// `Ref` gives its `TapeARN`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-tape.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::StorageGateway::Tape", reference = kinds::OtherArn)]
#[formwork(attributes(
    tape_arn: kinds::OtherArn = "TapeARN",
    tape_created_date: String = "TapeCreatedDate",
    tape_status: String = "TapeStatus",
    tape_used_in_bytes: f64 = "TapeUsedInBytes",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("TapeARN"), physical_name("TapeBarcode"),
    create_only(
        "GatewayARN", "KMSEncrypted", "KMSKey", "PoolId", "TapeBarcode", "TapeSizeInBytes", "Worm",
    ),
    write_only("KMSEncrypted"),
    absent_from(
        "ap-east-2", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "storagegateway:ListTapes", "storagegateway:DescribeTapes", "storagegateway:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Tape {
    /// `GatewayARN`, required: an ARN, 50 to 500 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-tape.html#cfn-storagegateway-tape-gatewayarn)
    #[formwork(name = "GatewayARN", required, min_length = 50, max_length = 500)]
    pub gateway_arn: Prop<AnyArn>,
    /// `KMSEncrypted`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-tape.html#cfn-storagegateway-tape-kmsencrypted)
    #[formwork(name = "KMSEncrypted")]
    pub kms_encrypted: Prop<bool>,
    /// `KMSKey`: text, 7 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-tape.html#cfn-storagegateway-tape-kmskey)
    #[formwork(
        name = "KMSKey", min_length = 7, max_length = 2048,
        pattern = r"^(^arn:(aws(|-cn|-us-gov|-iso[A-Za-z0-9_-]*|-eusc)):kms:([a-zA-Z0-9-]+):([0-9]+):(key|alias)/(\S+)$)|(^alias/(\S+)$)$",
    )]
    pub kms_key: Prop<String>,
    /// `PoolId`: `StorageGatewayTapePoolId`, 1 to 100 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-tape.html#cfn-storagegateway-tape-poolid)
    #[formwork(name = "PoolId", min_length = 1, max_length = 100)]
    pub pool_id: Prop<accepts::StorageGatewayTapePoolId>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-tape.html#cfn-storagegateway-tape-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TapeBarcode`: text, 5 to 16 characters, matching `^[A-Z0-9]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-tape.html#cfn-storagegateway-tape-tapebarcode)
    #[formwork(name = "TapeBarcode", min_length = 5, max_length = 16, pattern = "^[A-Z0-9]*$")]
    pub tape_barcode: Prop<String>,
    /// `TapeSizeInBytes`, required: a number, at least 1, in bytes. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-tape.html#cfn-storagegateway-tape-tapesizeinbytes)
    #[formwork(name = "TapeSizeInBytes", required, min = 1)]
    pub tape_size_in_bytes: Prop<f64>,
    /// `Worm`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-tape.html#cfn-storagegateway-tape-worm)
    #[formwork(name = "Worm")]
    pub worm: Prop<bool>,
}
