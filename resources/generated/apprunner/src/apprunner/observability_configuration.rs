// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppRunner::ObservabilityConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::auto_scaling_configuration::Tag;

/// `AWS::AppRunner::ObservabilityConfiguration`.
///
/// `Ref` gives its `ObservabilityConfigurationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apprunner-observabilityconfiguration.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::AppRunner::ObservabilityConfiguration",
    reference = kinds::AppRunnerObservabilityConfigurationArn,
)]
#[formwork(attributes(
    latest: bool = "Latest",
    observability_configuration_arn: kinds::AppRunnerObservabilityConfigurationArn = "ObservabilityConfigurationArn",
    observability_configuration_revision: i64 = "ObservabilityConfigurationRevision",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::AppRunnerObservabilityConfigurationArn = Ref,
    accepts::AppRunnerObservabilityConfigurationArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ObservabilityConfigurationArn"),
    create_only("ObservabilityConfigurationName", "Tags", "TraceConfiguration"), write_only("Tags"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("apprunner:DescribeObservabilityConfiguration"),
)]
#[non_exhaustive]
pub struct ObservabilityConfiguration {
    /// `ObservabilityConfigurationName`: text, 4 to 32 characters, matching `[A-Za-z0-9][A-Za-z0-9\-_]{3,31}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apprunner-observabilityconfiguration.html#cfn-apprunner-observabilityconfiguration-observabilityconfigurationname)
    #[formwork(
        name = "ObservabilityConfigurationName", min_length = 4, max_length = 32,
        pattern = r"[A-Za-z0-9][A-Za-z0-9\-_]{3,31}",
    )]
    pub observability_configuration_name: Prop<String>,
    /// `Tags`: a list; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apprunner-observabilityconfiguration.html#cfn-apprunner-observabilityconfiguration-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TraceConfiguration`: `TraceConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apprunner-observabilityconfiguration.html#cfn-apprunner-observabilityconfiguration-traceconfiguration)
    #[formwork(name = "TraceConfiguration")]
    pub trace_configuration: Prop<TraceConfiguration>,
}

/// An object within `AWS::AppRunner::ObservabilityConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct TraceConfiguration {
    /// `Vendor`, required: `Vendor`. Variants: `Awsxray`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apprunner-observabilityconfiguration-traceconfiguration.html#cfn-apprunner-observabilityconfiguration-traceconfiguration-vendor)
    #[formwork(name = "Vendor", required)]
    pub vendor: Prop<Vendor>,
}

/// The listed values of some text within `AWS::AppRunner::ObservabilityConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Vendor {
    /// `AWSXRAY`
    #[formwork(name = "AWSXRAY")]
    Awsxray,
}
