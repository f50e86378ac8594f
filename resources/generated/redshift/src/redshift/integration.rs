// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Redshift::Integration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Map, Prop, Property, Resource};

/// `AWS::Redshift::Integration`.
///
/// `Ref` gives its `IntegrationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-integration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Redshift::Integration", reference = kinds::OtherArn)]
#[formwork(attributes(
    create_time: String = "CreateTime",
    integration_arn: kinds::OtherArn = "IntegrationArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("IntegrationArn"),
    create_only("AdditionalEncryptionContext", "KMSKeyId", "SourceArn", "TargetArn"),
    read_permissions("redshift:DescribeIntegrations", "redshift:DescribeTags"),
)]
#[non_exhaustive]
pub struct Integration {
    /// `AdditionalEncryptionContext`: a map; each text, at most 131072 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-integration.html#cfn-redshift-integration-additionalencryptioncontext)
    #[formwork(name = "AdditionalEncryptionContext", items(max_length = 131072))]
    pub additional_encryption_context: Prop<Map<String>>,
    /// `IntegrationName`: text, 1 to 64 characters, matching `^[a-zA-Z][a-zA-Z0-9]*(-[a-zA-Z0-9]+)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-integration.html#cfn-redshift-integration-integrationname)
    #[formwork(
        name = "IntegrationName", min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z][a-zA-Z0-9]*(-[a-zA-Z0-9]+)*$",
    )]
    pub integration_name: Prop<String>,
    /// `KMSKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-integration.html#cfn-redshift-integration-kmskeyid)
    #[formwork(name = "KMSKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `SourceArn`, required: an ARN, 1 to 255 characters, matching `^arn:aws[a-z\-]*:(s3|dynamodb):.*:.*:[a-zA-Z0-9._\-\/]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-integration.html#cfn-redshift-integration-sourcearn)
    #[formwork(
        name = "SourceArn", required, min_length = 1, max_length = 255,
        pattern = r"^arn:aws[a-z\-]*:(s3|dynamodb):.*:.*:[a-zA-Z0-9._\-\/]+$",
    )]
    pub source_arn: Prop<AnyArn>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-integration.html#cfn-redshift-integration-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetArn`, required: an ARN, 20 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-integration.html#cfn-redshift-integration-targetarn)
    #[formwork(
        name = "TargetArn", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:redshift(-serverless)?:[a-z0-9\-]+:[0-9]{12}:(namespace\/|namespace:)[a-z0-9\-]+$",
    )]
    pub target_arn: Prop<AnyArn>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`: text, at most 256 characters.
    #[formwork(name = "Value", max_length = 256)]
    pub value: Prop<String>,
}
