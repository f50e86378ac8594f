// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::PI::PerfReports` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::PI::PerfReports`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pi-perfreports.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::PI::PerfReports", reference = kinds::OtherArn)]
#[formwork(attributes(
    analysis_report_id: String = "AnalysisReportId",
    arn: kinds::OtherArn = "Arn",
    create_time: String = "CreateTime",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only("EndTime", "Identifier", "ServiceType", "StartTime", "Tags"),
    absent_from("me-central-1"),
    read_permissions("pi:GetPerformanceAnalysisReport", "pi:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct PerfReports {
    /// `EndTime`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pi-perfreports.html#cfn-pi-perfreports-endtime)
    #[formwork(name = "EndTime", required)]
    pub end_time: Prop<String>,
    /// `Identifier`, required: text, at most 256 characters, matching `^[a-zA-Z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pi-perfreports.html#cfn-pi-perfreports-identifier)
    #[formwork(name = "Identifier", required, max_length = 256, pattern = "^[a-zA-Z0-9-]+$")]
    pub identifier: Prop<String>,
    /// `ServiceType`, required: `ServiceType`. Variants: `Rds`, `Docdb`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pi-perfreports.html#cfn-pi-perfreports-servicetype)
    #[formwork(name = "ServiceType", required)]
    pub service_type: Prop<ServiceType>,
    /// `StartTime`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pi-perfreports.html#cfn-pi-perfreports-starttime)
    #[formwork(name = "StartTime", required)]
    pub start_time: Prop<String>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pi-perfreports.html#cfn-pi-perfreports-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::PI::PerfReports`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ServiceType {
    /// `RDS`
    #[formwork(name = "RDS")]
    Rds,
    /// `DOCDB`
    #[formwork(name = "DOCDB")]
    Docdb,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
