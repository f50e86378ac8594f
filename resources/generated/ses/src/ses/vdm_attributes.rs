// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SES::VdmAttributes` and its property types.

use formwork::{Prop, Property, Resource};

/// `AWS::SES::VdmAttributes`.
///
/// `Ref` gives its `VdmAttributesResourceId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-vdmattributes.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SES::VdmAttributes")]
#[formwork(attributes(
    vdm_attributes_resource_id: String = "VdmAttributesResourceId",
))]
#[formwork(
    identifier("VdmAttributesResourceId"), absent_from("ap-east-1", "cn-north-1", "cn-northwest-1"),
    read_permissions("ses:GetAccount"),
)]
#[non_exhaustive]
pub struct VdmAttributes {
    /// `DashboardAttributes`: `DashboardAttributes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-vdmattributes.html#cfn-ses-vdmattributes-dashboardattributes)
    #[formwork(name = "DashboardAttributes")]
    pub dashboard_attributes: Prop<DashboardAttributes>,
    /// `GuardianAttributes`: `GuardianAttributes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-vdmattributes.html#cfn-ses-vdmattributes-guardianattributes)
    #[formwork(name = "GuardianAttributes")]
    pub guardian_attributes: Prop<GuardianAttributes>,
}

/// An object within `AWS::SES::VdmAttributes`.
#[derive(Property)]
#[non_exhaustive]
pub struct DashboardAttributes {
    /// `EngagementMetrics`: text, matching `ENABLED|DISABLED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-vdmattributes-dashboardattributes.html#cfn-ses-vdmattributes-dashboardattributes-engagementmetrics)
    #[formwork(name = "EngagementMetrics", pattern = "ENABLED|DISABLED")]
    pub engagement_metrics: Prop<String>,
}

/// An object within `AWS::SES::VdmAttributes`.
#[derive(Property)]
#[non_exhaustive]
pub struct GuardianAttributes {
    /// `OptimizedSharedDelivery`: text, matching `ENABLED|DISABLED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-vdmattributes-guardianattributes.html#cfn-ses-vdmattributes-guardianattributes-optimizedshareddelivery)
    #[formwork(name = "OptimizedSharedDelivery", pattern = "ENABLED|DISABLED")]
    pub optimized_shared_delivery: Prop<String>,
}
