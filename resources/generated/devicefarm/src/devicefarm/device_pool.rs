// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DeviceFarm::DevicePool` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::DeviceFarm::DevicePool`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-devicepool.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DeviceFarm::DevicePool", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("ProjectArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("devicefarm:GetDevicePool", "devicefarm:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct DevicePool {
    /// `Description`: text, 1 to 16384 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-devicepool.html#cfn-devicefarm-devicepool-description)
    #[formwork(name = "Description", min_length = 1, max_length = 16384)]
    pub description: Prop<String>,
    /// `MaxDevices`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-devicepool.html#cfn-devicefarm-devicepool-maxdevices)
    #[formwork(name = "MaxDevices")]
    pub max_devices: Prop<i64>,
    /// `Name`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-devicepool.html#cfn-devicefarm-devicepool-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256)]
    pub name: Prop<String>,
    /// `ProjectArn`, required: `DeviceFarmProjectArn` or `DeviceFarmTestGridProjectArn`, 32 to 1011 characters, matching `^arn:.+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-devicepool.html#cfn-devicefarm-devicepool-projectarn)
    #[formwork(name = "ProjectArn", required, min_length = 32, max_length = 1011, pattern = "^arn:.+")]
    pub project_arn: Prop<accepts::DeviceFarmProjectArnOrSimilar>,
    /// `Rules`, required: a list; each `Rule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-devicepool.html#cfn-devicefarm-devicepool-rules)
    #[formwork(name = "Rules", required)]
    pub rules: Prop<Vec<Rule>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-devicepool.html#cfn-devicefarm-devicepool-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::DeviceFarm::DevicePool`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Attribute {
    /// `ARN`
    #[formwork(name = "ARN")]
    Arn,
    /// `PLATFORM`
    #[formwork(name = "PLATFORM")]
    Platform,
    /// `FORM_FACTOR`
    #[formwork(name = "FORM_FACTOR")]
    FormFactor,
    /// `MANUFACTURER`
    #[formwork(name = "MANUFACTURER")]
    Manufacturer,
    /// `REMOTE_ACCESS_ENABLED`
    #[formwork(name = "REMOTE_ACCESS_ENABLED")]
    RemoteAccessEnabled,
    /// `REMOTE_DEBUG_ENABLED`
    #[formwork(name = "REMOTE_DEBUG_ENABLED")]
    RemoteDebugEnabled,
    /// `APPIUM_VERSION`
    #[formwork(name = "APPIUM_VERSION")]
    AppiumVersion,
    /// `INSTANCE_ARN`
    #[formwork(name = "INSTANCE_ARN")]
    InstanceArn,
    /// `INSTANCE_LABELS`
    #[formwork(name = "INSTANCE_LABELS")]
    InstanceLabels,
    /// `FLEET_TYPE`
    #[formwork(name = "FLEET_TYPE")]
    FleetType,
    /// `OS_VERSION`
    #[formwork(name = "OS_VERSION")]
    OsVersion,
    /// `MODEL`
    #[formwork(name = "MODEL")]
    Model,
    /// `AVAILABILITY`
    #[formwork(name = "AVAILABILITY")]
    Availability,
}

/// The listed values of some text within `AWS::DeviceFarm::DevicePool`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Operator {
    /// `EQUALS`
    #[formwork(name = "EQUALS")]
    Equals,
    /// `LESS_THAN`
    #[formwork(name = "LESS_THAN")]
    LessThan,
    /// `LESS_THAN_OR_EQUALS`
    #[formwork(name = "LESS_THAN_OR_EQUALS")]
    LessThanOrEquals,
    /// `GREATER_THAN`
    #[formwork(name = "GREATER_THAN")]
    GreaterThan,
    /// `GREATER_THAN_OR_EQUALS`
    #[formwork(name = "GREATER_THAN_OR_EQUALS")]
    GreaterThanOrEquals,
    /// `IN`
    #[formwork(name = "IN")]
    In,
    /// `NOT_IN`
    #[formwork(name = "NOT_IN")]
    NotIn,
    /// `CONTAINS`
    #[formwork(name = "CONTAINS")]
    Contains,
}

/// An object within `AWS::DeviceFarm::DevicePool`.
#[derive(Property)]
#[non_exhaustive]
pub struct Rule {
    /// `Attribute`: `Attribute`. Variants: `Arn`, `Platform`, `FormFactor`, `Manufacturer`, `RemoteAccessEnabled`, `RemoteDebugEnabled`, `AppiumVersion`, `InstanceArn`, `InstanceLabels`, `FleetType`, `OsVersion`, `Model` and 1 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devicefarm-devicepool-rule.html#cfn-devicefarm-devicepool-rule-attribute)
    #[formwork(name = "Attribute")]
    pub attribute: Prop<Attribute>,
    /// `Operator`: `Operator`. Variants: `Equals`, `LessThan`, `LessThanOrEquals`, `GreaterThan`, `GreaterThanOrEquals`, `In`, `NotIn`, `Contains`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devicefarm-devicepool-rule.html#cfn-devicefarm-devicepool-rule-operator)
    #[formwork(name = "Operator")]
    pub operator: Prop<Operator>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devicefarm-devicepool-rule.html#cfn-devicefarm-devicepool-rule-value)
    #[formwork(name = "Value")]
    pub value: Prop<String>,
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
