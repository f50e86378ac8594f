// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Events::Endpoint` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Events::Endpoint`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-events-endpoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Events::Endpoint", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    endpoint_id: kinds::OtherId = "EndpointId",
    endpoint_url: String = "EndpointUrl",
    name: kinds::OtherId = Ref,
    state: String = "State",
    state_reason: String = "StateReason",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    identifier("Name"), physical_name("Name"), create_only("Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("events:DescribeEndpoint"),
)]
#[non_exhaustive]
pub struct Endpoint {
    /// `Description`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-events-endpoint.html#cfn-events-endpoint-description)
    #[formwork(name = "Description", max_length = 512)]
    pub description: Prop<String>,
    /// `EventBuses`, required: a list, exactly 2 items; each `EndpointEventBus`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-events-endpoint.html#cfn-events-endpoint-eventbuses)
    #[formwork(name = "EventBuses", required, min_items = 2, max_items = 2)]
    pub event_buses: Prop<Vec<EndpointEventBus>>,
    /// `Name`: text, 1 to 64 characters, matching `^[\.\-_A-Za-z0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-events-endpoint.html#cfn-events-endpoint-name)
    #[formwork(name = "Name", min_length = 1, max_length = 64, pattern = r"^[\.\-_A-Za-z0-9]+$")]
    pub name: Prop<String>,
    /// `ReplicationConfig`: `ReplicationConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-events-endpoint.html#cfn-events-endpoint-replicationconfig)
    #[formwork(name = "ReplicationConfig")]
    pub replication_config: Prop<ReplicationConfig>,
    /// `RoleArn`: `RoleArn`, 1 to 256 characters, matching `^arn:aws[a-z-]*:iam::\d{12}:role\/[\w+=,.@/-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-events-endpoint.html#cfn-events-endpoint-rolearn)
    #[formwork(
        name = "RoleArn", min_length = 1, max_length = 256,
        pattern = r"^arn:aws[a-z-]*:iam::\d{12}:role\/[\w+=,.@/-]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `RoutingConfig`, required: `RoutingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-events-endpoint.html#cfn-events-endpoint-routingconfig)
    #[formwork(name = "RoutingConfig", required)]
    pub routing_config: Prop<RoutingConfig>,
}

/// An object within `AWS::Events::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct EndpointEventBus {
    /// `EventBusArn`, required: `EventBusArn`, 1 to 512 characters, matching `^arn:aws[a-z-]*:events:[a-z]+-[a-z-]+-\d+:\d{12}:event-bus/[\w.-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-endpoint-endpointeventbus.html#cfn-events-endpoint-endpointeventbus-eventbusarn)
    #[formwork(
        name = "EventBusArn", required, min_length = 1, max_length = 512,
        pattern = r"^arn:aws[a-z-]*:events:[a-z]+-[a-z-]+-\d+:\d{12}:event-bus/[\w.-]+$",
    )]
    pub event_bus_arn: Prop<accepts::EventBusArn>,
}

/// An object within `AWS::Events::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct FailoverConfig {
    /// `Primary`, required: `Primary`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-endpoint-failoverconfig.html#cfn-events-endpoint-failoverconfig-primary)
    #[formwork(name = "Primary", required)]
    pub primary: Prop<Primary>,
    /// `Secondary`, required: `Secondary`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-endpoint-failoverconfig.html#cfn-events-endpoint-failoverconfig-secondary)
    #[formwork(name = "Secondary", required)]
    pub secondary: Prop<Secondary>,
}

/// An object within `AWS::Events::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct Primary {
    /// `HealthCheck`, required: an ARN, 1 to 1600 characters, matching `^arn:aws([a-z]|\-)*:route53:::healthcheck/[\-a-z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-endpoint-primary.html#cfn-events-endpoint-primary-healthcheck)
    #[formwork(
        name = "HealthCheck", required, min_length = 1, max_length = 1600,
        pattern = r"^arn:aws([a-z]|\-)*:route53:::healthcheck/[\-a-z0-9]+$",
    )]
    pub health_check: Prop<AnyArn>,
}

/// An object within `AWS::Events::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReplicationConfig {
    /// `State`, required: `ReplicationState`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-endpoint-replicationconfig.html#cfn-events-endpoint-replicationconfig-state)
    #[formwork(name = "State", required)]
    pub state: Prop<ReplicationState>,
}

/// The listed values of some text within `AWS::Events::Endpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ReplicationState {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::Events::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct RoutingConfig {
    /// `FailoverConfig`, required: `FailoverConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-endpoint-routingconfig.html#cfn-events-endpoint-routingconfig-failoverconfig)
    #[formwork(name = "FailoverConfig", required)]
    pub failover_config: Prop<FailoverConfig>,
}

/// An object within `AWS::Events::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct Secondary {
    /// `Route`, required: text, 9 to 20 characters, matching `^[\-a-z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-endpoint-secondary.html#cfn-events-endpoint-secondary-route)
    #[formwork(name = "Route", required, min_length = 9, max_length = 20, pattern = r"^[\-a-z0-9]+$")]
    pub route: Prop<String>,
}
