// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::OpenSearchServerless::Collection` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::OpenSearchServerless::Collection`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-collection.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::OpenSearchServerless::Collection", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OpenSearchServerlessCollectionArn = "Arn",
    collection_endpoint: String = "CollectionEndpoint",
    dashboard_endpoint: String = "DashboardEndpoint",
    fips_endpoints: Json = "FipsEndpoints",
    id: kinds::OtherId = "Id",
    kms_key_arn: kinds::KeyArn = "KmsKeyArn",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::OpenSearchServerlessCollectionArn = "Arn",
    accepts::OpenSearchServerlessCollectionArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Id"), physical_name("Name"),
    create_only("CollectionGroupName", "EncryptionConfig", "Name", "StandbyReplicas", "Type"),
    write_only("EncryptionConfig"),
    absent_from(
        "ap-east-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "il-central-1", "me-central-1",
        "mx-central-1",
    ),
    read_permissions("aoss:BatchGetCollection", "aoss:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Collection {
    /// `CollectionGroupName`: text, 3 to 32 characters, matching `^[a-z][a-z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-collection.html#cfn-opensearchserverless-collection-collectiongroupname)
    #[formwork(
        name = "CollectionGroupName", min_length = 3, max_length = 32,
        pattern = "^[a-z][a-z0-9-]+$",
    )]
    pub collection_group_name: Prop<String>,
    /// `DeletionProtection`: `DeletionProtection`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-collection.html#cfn-opensearchserverless-collection-deletionprotection)
    #[formwork(name = "DeletionProtection")]
    pub deletion_protection: Prop<DeletionProtection>,
    /// `Description`: text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-collection.html#cfn-opensearchserverless-collection-description)
    #[formwork(name = "Description", max_length = 1000)]
    pub description: Prop<String>,
    /// `EncryptionConfig`: `EncryptionConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-collection.html#cfn-opensearchserverless-collection-encryptionconfig)
    #[formwork(name = "EncryptionConfig")]
    pub encryption_config: Prop<EncryptionConfig>,
    /// `Name`, required: text, 3 to 64 characters, matching `^[a-z][a-z0-9-]{2,63}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-collection.html#cfn-opensearchserverless-collection-name)
    #[formwork(
        name = "Name", required, min_length = 3, max_length = 64,
        pattern = "^[a-z][a-z0-9-]{2,63}$",
    )]
    pub name: Prop<String>,
    /// `StandbyReplicas`: `StandbyReplicas`. Variants: `Enabled`, `Disabled`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-collection.html#cfn-opensearchserverless-collection-standbyreplicas)
    #[formwork(name = "StandbyReplicas")]
    pub standby_replicas: Prop<StandbyReplicas>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-collection.html#cfn-opensearchserverless-collection-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`: `CollectionType`. Variants: `Search`, `Timeseries`, `Vectorsearch`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-collection.html#cfn-opensearchserverless-collection-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<CollectionType>,
    /// `VectorOptions`: `VectorOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-collection.html#cfn-opensearchserverless-collection-vectoroptions)
    #[formwork(name = "VectorOptions")]
    pub vector_options: Prop<VectorOptions>,
}

/// The listed values of some text within `AWS::OpenSearchServerless::Collection`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CollectionType {
    /// `SEARCH`
    #[formwork(name = "SEARCH")]
    Search,
    /// `TIMESERIES`
    #[formwork(name = "TIMESERIES")]
    Timeseries,
    /// `VECTORSEARCH`
    #[formwork(name = "VECTORSEARCH")]
    Vectorsearch,
}

/// The listed values of some text within `AWS::OpenSearchServerless::Collection`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeletionProtection {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::OpenSearchServerless::Collection`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionConfig {
    /// `AWSOwnedKey`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-collection-encryptionconfig.html#cfn-opensearchserverless-collection-encryptionconfig-awsownedkey)
    #[formwork(name = "AWSOwnedKey")]
    pub aws_owned_key: Prop<bool>,
    /// `KmsKeyArn`: `KeyArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-collection-encryptionconfig.html#cfn-opensearchserverless-collection-encryptionconfig-kmskeyarn)
    #[formwork(name = "KmsKeyArn")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
}

/// The listed values of some text within `AWS::OpenSearchServerless::Collection`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ServerlessVectorAcceleration {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `ALLOWED`
    #[formwork(name = "ALLOWED")]
    Allowed,
}

/// The listed values of some text within `AWS::OpenSearchServerless::Collection` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum StandbyReplicas {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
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

/// An object within `AWS::OpenSearchServerless::Collection`.
#[derive(Property)]
#[non_exhaustive]
pub struct VectorOptions {
    /// `ServerlessVectorAcceleration`: `ServerlessVectorAcceleration`. Variants: `Enabled`, `Disabled`, `Allowed`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-collection-vectoroptions.html#cfn-opensearchserverless-collection-vectoroptions-serverlessvectoracceleration)
    #[formwork(name = "ServerlessVectorAcceleration")]
    pub serverless_vector_acceleration: Prop<ServerlessVectorAcceleration>,
}
