// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Glue::Integration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Map, Prop, Property, Resource};

/// `AWS::Glue::Integration`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-integration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Glue::Integration")]
#[formwork(attributes(
    create_time: String = "CreateTime",
    integration_arn: kinds::OtherArn = "IntegrationArn",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "IntegrationArn",
))]
#[formwork(
    tags = "Tags", identifier("IntegrationArn", "IntegrationName"),
    create_only(
        "AdditionalEncryptionContext", "IntegrationConfig", "IntegrationConfig/RefreshInterval",
        "IntegrationName", "KmsKeyId", "SourceArn", "TargetArn",
    ),
    write_only("IntegrationConfig/ContinuousSync", "IntegrationConfig/SourceProperties"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("glue:DescribeIntegrations", "glue:GetTags"),
)]
#[non_exhaustive]
pub struct Integration {
    /// `AdditionalEncryptionContext`: a map; each text, at most 131072 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-integration.html#cfn-glue-integration-additionalencryptioncontext)
    #[formwork(name = "AdditionalEncryptionContext", items(max_length = 131072))]
    pub additional_encryption_context: Prop<Map<String>>,
    /// `DataFilter`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-integration.html#cfn-glue-integration-datafilter)
    #[formwork(name = "DataFilter", min_length = 1, max_length = 2048)]
    pub data_filter: Prop<String>,
    /// `Description`: text, at most 1000 characters, matching `^[\S\s]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-integration.html#cfn-glue-integration-description)
    #[formwork(name = "Description", max_length = 1000, pattern = r"^[\S\s]*$")]
    pub description: Prop<String>,
    /// `IntegrationConfig`: `IntegrationConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-integration.html#cfn-glue-integration-integrationconfig)
    #[formwork(name = "IntegrationConfig")]
    pub integration_config: Prop<IntegrationConfig>,
    /// `IntegrationName`, required: text, 1 to 128 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-integration.html#cfn-glue-integration-integrationname)
    #[formwork(name = "IntegrationName", required, min_length = 1, max_length = 128)]
    pub integration_name: Prop<String>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-integration.html#cfn-glue-integration-kmskeyid)
    #[formwork(name = "KmsKeyId", min_length = 1, max_length = 2048)]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `SourceArn`, required: an ARN, 1 to 512 characters, matching `arn:aws[a-z\-]*:.*:.*:[0-9]+:.*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-integration.html#cfn-glue-integration-sourcearn)
    #[formwork(
        name = "SourceArn", required, min_length = 1, max_length = 512,
        pattern = r"arn:aws[a-z\-]*:.*:.*:[0-9]+:.*",
    )]
    pub source_arn: Prop<AnyArn>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-integration.html#cfn-glue-integration-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetArn`, required: an ARN, 1 to 512 characters, matching `arn:aws[a-z\-]*:.*:.*:[0-9]+:.*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-integration.html#cfn-glue-integration-targetarn)
    #[formwork(
        name = "TargetArn", required, min_length = 1, max_length = 512,
        pattern = r"arn:aws[a-z\-]*:.*:.*:[0-9]+:.*",
    )]
    pub target_arn: Prop<AnyArn>,
}

/// An object within `AWS::Glue::Integration`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntegrationConfig {
    /// `ContinuousSync`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-integration-integrationconfig.html#cfn-glue-integration-integrationconfig-continuoussync)
    #[formwork(name = "ContinuousSync")]
    pub continuous_sync: Prop<bool>,
    /// `RefreshInterval`: text, 1 to 128 characters. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-integration-integrationconfig.html#cfn-glue-integration-integrationconfig-refreshinterval)
    #[formwork(name = "RefreshInterval", min_length = 1, max_length = 128)]
    pub refresh_interval: Prop<String>,
    /// `SourceProperties`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-integration-integrationconfig.html#cfn-glue-integration-integrationconfig-sourceproperties)
    #[formwork(name = "SourceProperties")]
    pub source_properties: Prop<Map<String>>,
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
