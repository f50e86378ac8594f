// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Oam::Link` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::Oam::Link`.
///
/// `Ref` gives its `Arn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-oam-link.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Oam::Link", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    label: String = "Label",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("Arn"),
    create_only("LabelTemplate", "SinkIdentifier"), write_only("LabelTemplate"),
    read_permissions("oam:GetLink", "oam:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Link {
    /// `LabelTemplate`: text, 1 to 64 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-oam-link.html#cfn-oam-link-labeltemplate)
    #[formwork(name = "LabelTemplate", min_length = 1, max_length = 64)]
    pub label_template: Prop<String>,
    /// `LinkConfiguration`: `LinkConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-oam-link.html#cfn-oam-link-linkconfiguration)
    #[formwork(name = "LinkConfiguration")]
    pub link_configuration: Prop<LinkConfiguration>,
    /// `ResourceTypes`, required: a list without repeats, 1 to 50 items; each `ResourceType`. Variants: `AwsCloudWatchMetric`, `AwsLogsLogGroup`, `AwsXRayTrace`, `AwsApplicationInsightsApplication`, `AwsInternetMonitorMonitor`, `AwsApplicationSignalsService`, `AwsApplicationSignalsServiceLevelObjective`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-oam-link.html#cfn-oam-link-resourcetypes)
    #[formwork(name = "ResourceTypes", required, min_items = 1, max_items = 50, unique_items)]
    pub resource_types: Prop<Vec<ResourceType>>,
    /// `SinkIdentifier`, required: `OamSinkArn`, 1 to 2048 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9_:\.\-\/]{0,2047}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-oam-link.html#cfn-oam-link-sinkidentifier)
    #[formwork(
        name = "SinkIdentifier", required, min_length = 1, max_length = 2048,
        pattern = r"^[a-zA-Z0-9][a-zA-Z0-9_:\.\-\/]{0,2047}$",
    )]
    pub sink_identifier: Prop<accepts::OamSinkArn>,
    /// `Tags`: a map, keys matching `^(?!aws:.*).{1,128}$`; each text, at most 256 characters, matching `^(?!aws:.*).{0,256}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-oam-link.html#cfn-oam-link-tags)
    #[formwork(
        name = "Tags", key_pattern = "^(?!aws:.*).{1,128}$",
        items(max_length = 256, pattern = "^(?!aws:.*).{0,256}$"),
    )]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::Oam::Link`.
#[derive(Property)]
#[non_exhaustive]
pub struct LinkConfiguration {
    /// `LogGroupConfiguration`: `LinkFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-oam-link-linkconfiguration.html#cfn-oam-link-linkconfiguration-loggroupconfiguration)
    #[formwork(name = "LogGroupConfiguration")]
    pub log_group_configuration: Prop<LinkFilter>,
    /// `MetricConfiguration`: `LinkFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-oam-link-linkconfiguration.html#cfn-oam-link-linkconfiguration-metricconfiguration)
    #[formwork(name = "MetricConfiguration")]
    pub metric_configuration: Prop<LinkFilter>,
}

/// An object within `AWS::Oam::Link`.
#[derive(Property)]
#[non_exhaustive]
pub struct LinkFilter {
    /// `Filter`, required: text, 1 to 2000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-oam-link-linkfilter.html#cfn-oam-link-linkfilter-filter)
    #[formwork(name = "Filter", required, min_length = 1, max_length = 2000)]
    pub filter: Prop<String>,
}

/// The listed values of some text within `AWS::Oam::Link`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResourceType {
    /// `AWS::CloudWatch::Metric`
    #[formwork(name = "AWS::CloudWatch::Metric")]
    AwsCloudWatchMetric,
    /// `AWS::Logs::LogGroup`
    #[formwork(name = "AWS::Logs::LogGroup")]
    AwsLogsLogGroup,
    /// `AWS::XRay::Trace`
    #[formwork(name = "AWS::XRay::Trace")]
    AwsXRayTrace,
    /// `AWS::ApplicationInsights::Application`
    #[formwork(name = "AWS::ApplicationInsights::Application")]
    AwsApplicationInsightsApplication,
    /// `AWS::InternetMonitor::Monitor`
    #[formwork(name = "AWS::InternetMonitor::Monitor")]
    AwsInternetMonitorMonitor,
    /// `AWS::ApplicationSignals::Service`
    #[formwork(name = "AWS::ApplicationSignals::Service")]
    AwsApplicationSignalsService,
    /// `AWS::ApplicationSignals::ServiceLevelObjective`
    #[formwork(name = "AWS::ApplicationSignals::ServiceLevelObjective")]
    AwsApplicationSignalsServiceLevelObjective,
}
