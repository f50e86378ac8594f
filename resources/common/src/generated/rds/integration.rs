// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RDS::Integration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Map, Prop, Resource};

pub use super::custom_db_engine_version::Tag;
pub use super::custom_db_engine_version::TagBuilder;

/// `AWS::RDS::Integration`.
///
/// `Ref` gives its `IntegrationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-integration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RDS::Integration", reference = kinds::OtherArn)]
#[formwork(attributes(
    create_time: String = "CreateTime",
    integration_arn: kinds::OtherArn = "IntegrationArn",
    statistics_replication_lag_milliseconds: i64 = "Statistics.ReplicationLagMilliseconds",
    statistics_tables_dropped: i64 = "Statistics.TablesDropped",
    statistics_tables_errored: i64 = "Statistics.TablesErrored",
    statistics_tables_replicating: i64 = "Statistics.TablesReplicating",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("IntegrationArn"),
    create_only("AdditionalEncryptionContext", "KMSKeyId", "SourceArn", "TargetArn"),
    absent_from(
        "ap-east-2", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("rds:DescribeIntegrations"),
)]
#[non_exhaustive]
pub struct Integration {
    /// `AdditionalEncryptionContext`: a map; each text, at most 131072 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-integration.html#cfn-rds-integration-additionalencryptioncontext)
    #[formwork(name = "AdditionalEncryptionContext", items(max_length = 131072))]
    pub additional_encryption_context: Prop<Map<String>>,
    /// `DataFilter`: text, 1 to 25600 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-integration.html#cfn-rds-integration-datafilter)
    #[formwork(
        name = "DataFilter", min_length = 1, max_length = 25600,
        pattern = "[a-zA-Z0-9_ \"\\\\\\-$,*.:?+\\/]*",
    )]
    pub data_filter: Prop<String>,
    /// `DataRules`: text, 1 to 2097152 characters.
    #[formwork(name = "DataRules", min_length = 1, max_length = 2097152)]
    pub data_rules: Prop<String>,
    /// `Description`: text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-integration.html#cfn-rds-integration-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1000)]
    pub description: Prop<String>,
    /// `IntegrationName`: text, 1 to 64 characters, matching `^[a-zA-Z](?:-?[a-zA-Z0-9]+)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-integration.html#cfn-rds-integration-integrationname)
    #[formwork(
        name = "IntegrationName", min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z](?:-?[a-zA-Z0-9]+)*$",
    )]
    pub integration_name: Prop<String>,
    /// `KMSKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-integration.html#cfn-rds-integration-kmskeyid)
    #[formwork(name = "KMSKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `SourceArn`, required: an ARN, 1 to 255 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-integration.html#cfn-rds-integration-sourcearn)
    #[formwork(
        name = "SourceArn", required, min_length = 1, max_length = 255,
        pattern = r"^arn:aws[a-z\-]*:rds(-[a-z]*)?:[a-z0-9\-]*:[0-9]*:(cluster|db):[a-z][a-z0-9]*(-[a-z0-9]+)*$",
    )]
    pub source_arn: Prop<AnyArn>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-integration.html#cfn-rds-integration-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetArn`, required: an ARN, 20 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-integration.html#cfn-rds-integration-targetarn)
    #[formwork(name = "TargetArn", required, min_length = 20, max_length = 2048)]
    pub target_arn: Prop<AnyArn>,
}
