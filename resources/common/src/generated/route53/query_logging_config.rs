// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53::QueryLoggingConfig` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

/// `AWS::Route53::QueryLoggingConfig`.
///
/// `Ref` gives its `Arn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-queryloggingconfig.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Route53::QueryLoggingConfig", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    delete_then_create, identifier("Arn"), create_only("CloudWatchLogsLogGroupArn", "HostedZoneId"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1"),
    read_permissions("route53:GetQueryLoggingConfig"),
)]
#[non_exhaustive]
pub struct QueryLoggingConfig {
    /// `CloudWatchLogsLogGroupArn`, required: `LogGroupArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-queryloggingconfig.html#cfn-route53-queryloggingconfig-cloudwatchlogsloggrouparn)
    #[formwork(name = "CloudWatchLogsLogGroupArn", required)]
    pub cloud_watch_logs_log_group_arn: Prop<accepts::LogGroupArn>,
    /// `HostedZoneId`, required: `HostedZoneId`, at most 32 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-queryloggingconfig.html#cfn-route53-queryloggingconfig-hostedzoneid)
    #[formwork(name = "HostedZoneId", required, max_length = 32)]
    pub hosted_zone_id: Prop<accepts::HostedZoneId>,
}
