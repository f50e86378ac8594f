// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Batch::ServiceEnvironment` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::Batch::ServiceEnvironment`.
///
/// `Ref` gives its `ServiceEnvironmentArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-serviceenvironment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Batch::ServiceEnvironment", reference = kinds::OtherArn)]
#[formwork(attributes(
    service_environment_arn: kinds::OtherArn = "ServiceEnvironmentArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ServiceEnvironmentArn"), physical_name("ServiceEnvironmentName"),
    create_only("ServiceEnvironmentName", "ServiceEnvironmentType"),
    read_permissions("Batch:DescribeServiceEnvironments"),
)]
#[non_exhaustive]
pub struct ServiceEnvironment {
    /// `CapacityLimits`, required: a list, 1 to 5 items; each `CapacityLimit`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-serviceenvironment.html#cfn-batch-serviceenvironment-capacitylimits)
    #[formwork(name = "CapacityLimits", required, min_items = 1, max_items = 5)]
    pub capacity_limits: Prop<Vec<CapacityLimit>>,
    /// `ServiceEnvironmentName`: text, matching `^[a-zA-Z0-9_-]{1,128}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-serviceenvironment.html#cfn-batch-serviceenvironment-serviceenvironmentname)
    #[formwork(name = "ServiceEnvironmentName", pattern = "^[a-zA-Z0-9_-]{1,128}$")]
    pub service_environment_name: Prop<String>,
    /// `ServiceEnvironmentType`, required: `ServiceEnvironmentType`. Variants: `SAGEMAKER_TRAINING`, `SagemakerTraining`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-serviceenvironment.html#cfn-batch-serviceenvironment-serviceenvironmenttype)
    #[formwork(name = "ServiceEnvironmentType", required)]
    pub service_environment_type: Prop<ServiceEnvironmentType>,
    /// `State`: text. Known values: `DISABLED`, `ENABLED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-serviceenvironment.html#cfn-batch-serviceenvironment-state)
    #[formwork(name = "State")]
    pub state: Prop<String>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-serviceenvironment.html#cfn-batch-serviceenvironment-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::Batch::ServiceEnvironment`.
#[derive(Property)]
#[non_exhaustive]
pub struct CapacityLimit {
    /// `CapacityUnit`: text, matching `^([Nn][Uu][Mm]_[Ii][Nn][Ss][Tt][Aa][Nn][Cc][Ee][Ss]|[Mm][Ll]\..+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-serviceenvironment-capacitylimit.html#cfn-batch-serviceenvironment-capacitylimit-capacityunit)
    #[formwork(
        name = "CapacityUnit",
        pattern = r"^([Nn][Uu][Mm]_[Ii][Nn][Ss][Tt][Aa][Nn][Cc][Ee][Ss]|[Mm][Ll]\..+)$",
    )]
    pub capacity_unit: Prop<String>,
    /// `MaxCapacity`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-serviceenvironment-capacitylimit.html#cfn-batch-serviceenvironment-capacitylimit-maxcapacity)
    #[formwork(name = "MaxCapacity", min = 1)]
    pub max_capacity: Prop<i64>,
}

/// The listed values of some text within `AWS::Batch::ServiceEnvironment`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum ServiceEnvironmentType {
    /// `SAGEMAKER_TRAINING`
    #[formwork(name = "SAGEMAKER_TRAINING")]
    SAGEMAKER_TRAINING,
    /// `sagemaker_training` (`SAGEMAKER_TRAINING` has the usual spelling, but a switch changes the resource)
    #[formwork(name = "sagemaker_training")]
    SagemakerTraining,
}
