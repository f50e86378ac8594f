// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Logs::LogStream` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::Logs::LogStream`.
///
/// `Ref` gives its `LogStreamName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-logstream.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Logs::LogStream", reference = kinds::LogsLogStreamName)]
#[formwork(attributes(
    log_stream_name: kinds::LogsLogStreamName = Ref,
))]
#[formwork(stands_for(
    kinds::LogsLogStreamName = Ref,
    accepts::LogsLogStreamName = Ref,
))]
#[formwork(
    stateful, identifier("LogGroupName", "LogStreamName"),
    physical_name("LogGroupName", "LogStreamName"), create_only("LogGroupName", "LogStreamName"),
    ref_properties("LogStreamName"), read_permissions("logs:DescribeLogStreams"),
)]
#[non_exhaustive]
pub struct LogStream {
    /// `LogGroupName`, required: `LogGroupName`, 1 to 512 characters, matching `^[\.\-_/#A-Za-z0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-logstream.html#cfn-logs-logstream-loggroupname)
    #[formwork(
        name = "LogGroupName", required, min_length = 1, max_length = 512,
        pattern = r"^[\.\-_/#A-Za-z0-9]+$",
    )]
    pub log_group_name: Prop<accepts::LogGroupName>,
    /// `LogStreamName`: text, 1 to 512 characters, matching `^[^:*]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-logstream.html#cfn-logs-logstream-logstreamname)
    #[formwork(name = "LogStreamName", min_length = 1, max_length = 512, pattern = "^[^:*]*$")]
    pub log_stream_name: Prop<String>,
}
