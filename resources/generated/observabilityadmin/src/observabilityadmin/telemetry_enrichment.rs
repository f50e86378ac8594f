// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ObservabilityAdmin::TelemetryEnrichment` and its property types.

use formwork::{Enum, Prop, Resource};

/// `AWS::ObservabilityAdmin::TelemetryEnrichment`.
///
/// `Ref` gives its `Scope`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-observabilityadmin-telemetryenrichment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ObservabilityAdmin::TelemetryEnrichment")]
#[formwork(attributes(
    scope: String = Ref,
    status: String = "Status",
))]
#[formwork(
    identifier("Scope"), physical_name("Scope"), create_only("Scope"),
    absent_from("cn-north-1", "cn-northwest-1", "il-central-1", "me-central-1"),
    read_permissions("observabilityadmin:GetTelemetryEnrichmentStatus"),
)]
#[non_exhaustive]
pub struct TelemetryEnrichment {
    /// `Scope`, required: `Scope`. Variants: `Account`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-observabilityadmin-telemetryenrichment.html#cfn-observabilityadmin-telemetryenrichment-scope)
    #[formwork(name = "Scope", required)]
    pub scope: Prop<Scope>,
}

/// The listed values of some text within `AWS::ObservabilityAdmin::TelemetryEnrichment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Scope {
    /// `ACCOUNT`
    #[formwork(name = "ACCOUNT")]
    Account,
}
