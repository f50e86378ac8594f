// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CE::AnomalyMonitor` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::CE::AnomalyMonitor`.
///
/// `Ref` gives its `MonitorArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ce-anomalymonitor.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CE::AnomalyMonitor", reference = kinds::CeAnomalyMonitorArn)]
#[formwork(attributes(
    creation_date: String = "CreationDate",
    dimensional_value_count: i64 = "DimensionalValueCount",
    last_evaluated_date: String = "LastEvaluatedDate",
    last_updated_date: String = "LastUpdatedDate",
    monitor_arn: kinds::CeAnomalyMonitorArn = "MonitorArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::CeAnomalyMonitorArn = Ref,
    accepts::CeAnomalyMonitorArn = Ref,
))]
#[formwork(
    tags = "ResourceTags", identifier("MonitorArn"),
    create_only("MonitorDimension", "MonitorSpecification", "MonitorType", "ResourceTags"),
    absent_from(
        "ap-east-2", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("ce:GetAnomalyMonitors", "ce:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct AnomalyMonitor {
    /// `MonitorDimension`: `MonitorDimension`. Variants: `Service`, `LinkedAccount`, `Tag`, `CostCategory`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ce-anomalymonitor.html#cfn-ce-anomalymonitor-monitordimension)
    #[formwork(name = "MonitorDimension")]
    pub monitor_dimension: Prop<MonitorDimension>,
    /// `MonitorName`, required: text, at most 1024 characters, matching `[\S\s]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ce-anomalymonitor.html#cfn-ce-anomalymonitor-monitorname)
    #[formwork(name = "MonitorName", required, max_length = 1024, pattern = r"[\S\s]*")]
    pub monitor_name: Prop<String>,
    /// `MonitorSpecification`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ce-anomalymonitor.html#cfn-ce-anomalymonitor-monitorspecification)
    #[formwork(name = "MonitorSpecification")]
    pub monitor_specification: Prop<String>,
    /// `MonitorType`, required: `MonitorType`. Variants: `Dimensional`, `Custom`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ce-anomalymonitor.html#cfn-ce-anomalymonitor-monitortype)
    #[formwork(name = "MonitorType", required)]
    pub monitor_type: Prop<MonitorType>,
    /// `ResourceTags`: a list, at most 200 items; each `ResourceTag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ce-anomalymonitor.html#cfn-ce-anomalymonitor-resourcetags)
    #[formwork(name = "ResourceTags", max_items = 200)]
    pub resource_tags: Prop<Vec<ResourceTag>>,
}

/// The listed values of some text within `AWS::CE::AnomalyMonitor`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MonitorDimension {
    /// `SERVICE`
    #[formwork(name = "SERVICE")]
    Service,
    /// `LINKED_ACCOUNT`
    #[formwork(name = "LINKED_ACCOUNT")]
    LinkedAccount,
    /// `TAG`
    #[formwork(name = "TAG")]
    Tag,
    /// `COST_CATEGORY`
    #[formwork(name = "COST_CATEGORY")]
    CostCategory,
}

/// The listed values of some text within `AWS::CE::AnomalyMonitor`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MonitorType {
    /// `DIMENSIONAL`
    #[formwork(name = "DIMENSIONAL")]
    Dimensional,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct ResourceTag {
    /// `Key`, required: text, 1 to 128 characters, matching `^(?!aws:).*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ce-anomalymonitor-resourcetag.html#cfn-ce-anomalymonitor-resourcetag-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 128, pattern = "^(?!aws:).*$")]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ce-anomalymonitor-resourcetag.html#cfn-ce-anomalymonitor-resourcetag-value)
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
