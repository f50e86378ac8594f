// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Logs::LogAnomalyDetector` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

/// `AWS::Logs::LogAnomalyDetector`.
///
/// `Ref` gives its `AnomalyDetectorArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-loganomalydetector.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Logs::LogAnomalyDetector", reference = kinds::OtherArn)]
#[formwork(attributes(
    anomaly_detector_arn: kinds::OtherArn = "AnomalyDetectorArn",
    anomaly_detector_status: String = "AnomalyDetectorStatus",
    creation_time_stamp: f64 = "CreationTimeStamp",
    last_modified_time_stamp: f64 = "LastModifiedTimeStamp",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("AnomalyDetectorArn"), write_only("AccountId"),
    absent_from("cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("logs:GetLogAnomalyDetector", "kms:Decrypt", "kms:DescribeKey"),
)]
#[non_exhaustive]
pub struct LogAnomalyDetector {
    /// `AccountId`: `AccountId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-loganomalydetector.html#cfn-logs-loganomalydetector-accountid)
    #[formwork(name = "AccountId")]
    pub account_id: Prop<accepts::AccountId>,
    /// `AnomalyVisibilityTime`: a number, 7 to 90, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-loganomalydetector.html#cfn-logs-loganomalydetector-anomalyvisibilitytime)
    #[formwork(name = "AnomalyVisibilityTime", min = 7, max = 90)]
    pub anomaly_visibility_time: Prop<f64>,
    /// `DetectorName`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-loganomalydetector.html#cfn-logs-loganomalydetector-detectorname)
    #[formwork(name = "DetectorName", min_length = 1)]
    pub detector_name: Prop<String>,
    /// `EvaluationFrequency`: `EvaluationFrequency`. Variants: `FiveMin`, `TenMin`, `FifteenMin`, `ThirtyMin`, `OneHour`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-loganomalydetector.html#cfn-logs-loganomalydetector-evaluationfrequency)
    #[formwork(name = "EvaluationFrequency")]
    pub evaluation_frequency: Prop<EvaluationFrequency>,
    /// `FilterPattern`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-loganomalydetector.html#cfn-logs-loganomalydetector-filterpattern)
    #[formwork(name = "FilterPattern", max_length = 1024)]
    pub filter_pattern: Prop<String>,
    /// `KmsKeyId`: `KeyArn`, at most 256 characters, matching `^arn:aws[a-z\-]*:kms:[-a-z0-9]*:[0-9]*:key/[-a-z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-loganomalydetector.html#cfn-logs-loganomalydetector-kmskeyid)
    #[formwork(
        name = "KmsKeyId", max_length = 256,
        pattern = r"^arn:aws[a-z\-]*:kms:[-a-z0-9]*:[0-9]*:key/[-a-z0-9]*$",
    )]
    pub kms_key_id: Prop<accepts::KeyArn>,
    /// `LogGroupArnList`: a list without repeats; each `LogGroupArn`, 20 to 2048 characters, matching `^[\w#+=/:,.@*-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-loganomalydetector.html#cfn-logs-loganomalydetector-loggrouparnlist)
    #[formwork(
        name = "LogGroupArnList", unique_items,
        items(min_length = 20, max_length = 2048, pattern = r"^[\w#+=/:,.@*-]*$"),
    )]
    pub log_group_arn_list: Prop<Vec<accepts::LogGroupArn>>,
}

/// The listed values of some text within `AWS::Logs::LogAnomalyDetector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EvaluationFrequency {
    /// `FIVE_MIN`
    #[formwork(name = "FIVE_MIN")]
    FiveMin,
    /// `TEN_MIN`
    #[formwork(name = "TEN_MIN")]
    TenMin,
    /// `FIFTEEN_MIN`
    #[formwork(name = "FIFTEEN_MIN")]
    FifteenMin,
    /// `THIRTY_MIN`
    #[formwork(name = "THIRTY_MIN")]
    ThirtyMin,
    /// `ONE_HOUR`
    #[formwork(name = "ONE_HOUR")]
    OneHour,
}
