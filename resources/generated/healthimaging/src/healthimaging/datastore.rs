// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::HealthImaging::Datastore` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Map, Prop, Resource};

/// `AWS::HealthImaging::Datastore`.
///
/// `Ref` gives its `DatastoreId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-healthimaging-datastore.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::HealthImaging::Datastore", reference = kinds::OtherId)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    datastore_arn: kinds::OtherArn = "DatastoreArn",
    datastore_id: kinds::OtherId = "DatastoreId",
    datastore_status: String = "DatastoreStatus",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "DatastoreArn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("DatastoreId"),
    create_only("DatastoreName", "KmsKeyArn", "Tags"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("medical-imaging:GetDatastore", "medical-imaging:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Datastore {
    /// `DatastoreName`: text, 1 to 256 characters, matching `^[A-Za-z0-9._/#-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-healthimaging-datastore.html#cfn-healthimaging-datastore-datastorename)
    #[formwork(name = "DatastoreName", min_length = 1, max_length = 256, pattern = "^[A-Za-z0-9._/#-]+$")]
    pub datastore_name: Prop<String>,
    /// `KmsKeyArn`: `KeyArn`, 1 to 512 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-healthimaging-datastore.html#cfn-healthimaging-datastore-kmskeyarn)
    #[formwork(name = "KmsKeyArn", min_length = 1, max_length = 512)]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `Tags`: a map, keys matching `^.+$`; each text, at most 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-healthimaging-datastore.html#cfn-healthimaging-datastore-tags)
    #[formwork(name = "Tags", key_pattern = "^.+$", items(max_length = 256))]
    pub tags: Prop<Map<String>>,
}
