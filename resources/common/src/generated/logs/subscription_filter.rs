// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Logs::SubscriptionFilter` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

/// `AWS::Logs::SubscriptionFilter`.
///
/// `Ref` gives its `FilterName`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-subscriptionfilter.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Logs::SubscriptionFilter", reference = kinds::OtherId)]
#[formwork(attributes(
    filter_name: kinds::OtherId = Ref,
))]
#[formwork(
    delete_then_create, identifier("FilterName", "LogGroupName"),
    physical_name("FilterName", "LogGroupName"), create_only("FilterName", "LogGroupName"),
    ref_properties("FilterName"), read_permissions("logs:DescribeSubscriptionFilters"),
)]
#[non_exhaustive]
pub struct SubscriptionFilter {
    /// `ApplyOnTransformedLogs`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-subscriptionfilter.html#cfn-logs-subscriptionfilter-applyontransformedlogs)
    #[formwork(name = "ApplyOnTransformedLogs")]
    pub apply_on_transformed_logs: Prop<bool>,
    /// `DestinationArn`, required: an ARN, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-subscriptionfilter.html#cfn-logs-subscriptionfilter-destinationarn)
    #[formwork(name = "DestinationArn", required, min_length = 1)]
    pub destination_arn: Prop<AnyArn>,
    /// `Distribution`: `Distribution`. Variants: `Random`, `ByLogStream`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-subscriptionfilter.html#cfn-logs-subscriptionfilter-distribution)
    #[formwork(name = "Distribution")]
    pub distribution: Prop<Distribution>,
    /// `EmitSystemFields`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-subscriptionfilter.html#cfn-logs-subscriptionfilter-emitsystemfields)
    #[formwork(name = "EmitSystemFields")]
    pub emit_system_fields: Prop<Vec<String>>,
    /// `FieldSelectionCriteria`: text, at most 2000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-subscriptionfilter.html#cfn-logs-subscriptionfilter-fieldselectioncriteria)
    #[formwork(name = "FieldSelectionCriteria", max_length = 2000)]
    pub field_selection_criteria: Prop<String>,
    /// `FilterName`: text, 1 to 512 characters, matching `^[^:*]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-subscriptionfilter.html#cfn-logs-subscriptionfilter-filtername)
    #[formwork(name = "FilterName", min_length = 1, max_length = 512, pattern = "^[^:*]*$")]
    pub filter_name: Prop<String>,
    /// `FilterPattern`, required: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-subscriptionfilter.html#cfn-logs-subscriptionfilter-filterpattern)
    #[formwork(name = "FilterPattern", required, max_length = 1024)]
    pub filter_pattern: Prop<String>,
    /// `LogGroupName`, required: `LogGroupName`, 1 to 512 characters, matching `^[\.\-_/#A-Za-z0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-subscriptionfilter.html#cfn-logs-subscriptionfilter-loggroupname)
    #[formwork(
        name = "LogGroupName", required, min_length = 1, max_length = 512,
        pattern = r"^[\.\-_/#A-Za-z0-9]+$",
    )]
    pub log_group_name: Prop<accepts::LogGroupName>,
    /// `RoleArn`: `RoleArn`, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-subscriptionfilter.html#cfn-logs-subscriptionfilter-rolearn)
    #[formwork(name = "RoleArn", min_length = 1)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// The listed values of some text within `AWS::Logs::SubscriptionFilter`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Distribution {
    /// `Random`
    #[formwork(name = "Random")]
    Random,
    /// `ByLogStream`
    #[formwork(name = "ByLogStream")]
    ByLogStream,
}
