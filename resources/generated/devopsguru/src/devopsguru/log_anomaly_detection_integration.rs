// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DevOpsGuru::LogAnomalyDetectionIntegration` and its property types.

use crate::kinds;
use formwork::Resource;

/// `AWS::DevOpsGuru::LogAnomalyDetectionIntegration`.
///
/// `Ref` gives its `AccountId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsguru-loganomalydetectionintegration.html>
#[deprecated = "AWS has announced the end of this service (2027-09-29)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::DevOpsGuru::LogAnomalyDetectionIntegration", reference = kinds::AccountId)]
#[formwork(attributes(
    account_id: kinds::AccountId = "AccountId",
))]
#[formwork(
    identifier("AccountId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("devops-guru:DescribeServiceIntegration"),
)]
#[non_exhaustive]
pub struct LogAnomalyDetectionIntegration {}
