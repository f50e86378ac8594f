// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::XRay::TransactionSearchConfig` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

/// `AWS::XRay::TransactionSearchConfig`.
///
/// `Ref` gives its `AccountId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-xray-transactionsearchconfig.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::XRay::TransactionSearchConfig", reference = kinds::AccountId)]
#[formwork(attributes(
    account_id: kinds::AccountId = "AccountId",
))]
#[formwork(
    identifier("AccountId"), create_only("CloudWatchLogsConfiguration"),
    write_only("CloudWatchLogsConfiguration"),
    absent_from("ap-east-2", "ap-southeast-6", "cn-north-1", "cn-northwest-1", "mx-central-1"),
    read_permissions("xray:GetTraceSegmentDestination", "xray:GetIndexingRules"),
)]
#[non_exhaustive]
pub struct TransactionSearchConfig {
    /// `CloudWatchLogsConfiguration`: `CloudWatchLogsConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-xray-transactionsearchconfig.html#cfn-xray-transactionsearchconfig-cloudwatchlogsconfiguration)
    #[formwork(name = "CloudWatchLogsConfiguration")]
    pub cloud_watch_logs_configuration: Prop<CloudWatchLogsConfiguration>,
    /// `IndexingPercentage`: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-xray-transactionsearchconfig.html#cfn-xray-transactionsearchconfig-indexingpercentage)
    #[formwork(name = "IndexingPercentage", min = 0, max = 100)]
    pub indexing_percentage: Prop<f64>,
}

/// An object within `AWS::XRay::TransactionSearchConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchLogsConfiguration {
    /// `SpansLogGroupKmsKeyId`: `KeyArn`, at most 256 characters, matching `^arn:aws[a-z-]*:kms:[a-z0-9-]+:\d{12}:key/[a-zA-Z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-xray-transactionsearchconfig-cloudwatchlogsconfiguration.html#cfn-xray-transactionsearchconfig-cloudwatchlogsconfiguration-spansloggroupkmskeyid)
    #[formwork(
        name = "SpansLogGroupKmsKeyId", max_length = 256,
        pattern = r"^arn:aws[a-z-]*:kms:[a-z0-9-]+:\d{12}:key/[a-zA-Z0-9-]+$",
    )]
    pub spans_log_group_kms_key_id: Prop<accepts::KeyArn>,
}
