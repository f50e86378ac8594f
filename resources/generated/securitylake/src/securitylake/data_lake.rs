// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecurityLake::DataLake` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::SecurityLake::DataLake`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity. A replacement deletes the old resource
/// first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securitylake-datalake.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SecurityLake::DataLake", reference = kinds::SecurityLakeDataLakeArn)]
#[formwork(attributes(
    arn: kinds::SecurityLakeDataLakeArn = "Arn",
    s3_bucket_arn: kinds::BucketArn = "S3BucketArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::SecurityLakeDataLakeArn = Ref,
    accepts::SecurityLakeDataLakeArn = Ref,
))]
#[formwork(
    stateful, delete_then_create, tags = "Tags", identifier("Arn"),
    write_only("MetaStoreManagerRoleArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
    ),
    read_permissions("securitylake:List*"),
)]
#[non_exhaustive]
pub struct DataLake {
    /// `EncryptionConfiguration`: `EncryptionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securitylake-datalake.html#cfn-securitylake-datalake-encryptionconfiguration)
    #[formwork(name = "EncryptionConfiguration")]
    pub encryption_configuration: Prop<EncryptionConfiguration>,
    /// `LifecycleConfiguration`: `LifecycleConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securitylake-datalake.html#cfn-securitylake-datalake-lifecycleconfiguration)
    #[formwork(name = "LifecycleConfiguration")]
    pub lifecycle_configuration: Prop<LifecycleConfiguration>,
    /// `MetaStoreManagerRoleArn`: `RoleArn`, matching `^arn:.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securitylake-datalake.html#cfn-securitylake-datalake-metastoremanagerrolearn)
    #[formwork(name = "MetaStoreManagerRoleArn", pattern = "^arn:.*$")]
    pub meta_store_manager_role_arn: Prop<accepts::RoleArn>,
    /// `ReplicationConfiguration`: `ReplicationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securitylake-datalake.html#cfn-securitylake-datalake-replicationconfiguration)
    #[formwork(name = "ReplicationConfiguration")]
    pub replication_configuration: Prop<ReplicationConfiguration>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securitylake-datalake.html#cfn-securitylake-datalake-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SecurityLake::DataLake`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionConfiguration {
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securitylake-datalake-encryptionconfiguration.html#cfn-securitylake-datalake-encryptionconfiguration-kmskeyid)
    #[formwork(name = "KmsKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
}

/// An object within `AWS::SecurityLake::DataLake`.
#[derive(Property)]
#[non_exhaustive]
pub struct Expiration {
    /// `Days`: an integer, at least 1, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securitylake-datalake-expiration.html#cfn-securitylake-datalake-expiration-days)
    #[formwork(name = "Days", min = 1)]
    pub days: Prop<i64>,
}

/// An object within `AWS::SecurityLake::DataLake`.
#[derive(Property)]
#[non_exhaustive]
pub struct LifecycleConfiguration {
    /// `Expiration`: `Expiration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securitylake-datalake-lifecycleconfiguration.html#cfn-securitylake-datalake-lifecycleconfiguration-expiration)
    #[formwork(name = "Expiration")]
    pub expiration: Prop<Expiration>,
    /// `Transitions`: a list; each `Transitions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securitylake-datalake-lifecycleconfiguration.html#cfn-securitylake-datalake-lifecycleconfiguration-transitions)
    #[formwork(name = "Transitions")]
    pub transitions: Prop<Vec<Transitions>>,
}

/// An object within `AWS::SecurityLake::DataLake`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReplicationConfiguration {
    /// `Regions`: a list without repeats; each text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securitylake-datalake-replicationconfiguration.html#cfn-securitylake-datalake-replicationconfiguration-regions)
    #[formwork(
        name = "Regions", unique_items,
        items(pattern = r"^(us(-gov)?|af|ap|ca|eu|me|sa)-(central|north|(north(?:east|west))|south|south(?:east|west)|east|west)-\d+$"),
    )]
    pub regions: Prop<Vec<String>>,
    /// `RoleArn`: `RoleArn`, matching `^arn:.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securitylake-datalake-replicationconfiguration.html#cfn-securitylake-datalake-replicationconfiguration-rolearn)
    #[formwork(name = "RoleArn", pattern = "^arn:.*$")]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}

/// An object within `AWS::SecurityLake::DataLake`.
#[derive(Property)]
#[non_exhaustive]
pub struct Transitions {
    /// `Days`: an integer, at least 1, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securitylake-datalake-transitions.html#cfn-securitylake-datalake-transitions-days)
    #[formwork(name = "Days", min = 1)]
    pub days: Prop<i64>,
    /// `StorageClass`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securitylake-datalake-transitions.html#cfn-securitylake-datalake-transitions-storageclass)
    #[formwork(name = "StorageClass")]
    pub storage_class: Prop<String>,
}
