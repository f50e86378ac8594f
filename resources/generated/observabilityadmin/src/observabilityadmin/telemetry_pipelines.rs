// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ObservabilityAdmin::TelemetryPipelines` and its property types.

use crate::kinds;
use formwork::{AnyArn, Json, Prop, Property, Resource};

pub use super::connector::Tag;
pub use super::connector::TagBuilder;

/// `AWS::ObservabilityAdmin::TelemetryPipelines`.
///
/// `Ref` gives its `PipelineIdentifier`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-observabilityadmin-telemetrypipelines.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ObservabilityAdmin::TelemetryPipelines")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    pipeline: Json = "Pipeline",
    pipeline_identifier: String = "PipelineIdentifier",
    status: String = "Status",
    status_reason: Json = "StatusReason",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("PipelineIdentifier"), physical_name("Name"), create_only("Name"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1"),
    read_permissions(
        "observabilityadmin:GetTelemetryPipeline", "observabilityadmin:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct TelemetryPipelines {
    /// `Configuration`, required: `TelemetryPipelineConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-observabilityadmin-telemetrypipelines.html#cfn-observabilityadmin-telemetrypipelines-configuration)
    #[formwork(name = "Configuration", required)]
    pub configuration: Prop<TelemetryPipelineConfiguration>,
    /// `Name`: text, 3 to 28 characters, matching `[a-z][a-z0-9\-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-observabilityadmin-telemetrypipelines.html#cfn-observabilityadmin-telemetrypipelines-name)
    #[formwork(name = "Name", min_length = 3, max_length = 28, pattern = r"[a-z][a-z0-9\-]+")]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-observabilityadmin-telemetrypipelines.html#cfn-observabilityadmin-telemetrypipelines-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::ObservabilityAdmin::TelemetryPipelines`.
#[derive(Property)]
#[non_exhaustive]
pub struct TelemetryPipelineConfiguration {
    /// `Body`, required: text, 1 to 24000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-telemetrypipelines-telemetrypipelineconfiguration.html#cfn-observabilityadmin-telemetrypipelines-telemetrypipelineconfiguration-body)
    #[formwork(name = "Body", required, min_length = 1, max_length = 24000)]
    pub body: Prop<String>,
}
