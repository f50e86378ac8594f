// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudWatch::Dashboard` and its property types.

use crate::kinds;
use formwork::{Prop, Property, Resource};

/// `AWS::CloudWatch::Dashboard`.
///
/// `Ref` gives its `DashboardName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-dashboard.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudWatch::Dashboard", reference = kinds::OtherId)]
#[formwork(attributes(
    dashboard_name: kinds::OtherId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("DashboardName"), physical_name("DashboardName"),
    create_only("DashboardName"),
    read_permissions("cloudwatch:GetDashboard", "cloudwatch:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Dashboard {
    /// `DashboardBody`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-dashboard.html#cfn-cloudwatch-dashboard-dashboardbody)
    #[formwork(name = "DashboardBody", required)]
    pub dashboard_body: Prop<String>,
    /// `DashboardName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-dashboard.html#cfn-cloudwatch-dashboard-dashboardname)
    #[formwork(name = "DashboardName")]
    pub dashboard_name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-dashboard.html#cfn-cloudwatch-dashboard-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 256)]
    pub value: Prop<String>,
}
