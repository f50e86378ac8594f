// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Serverless::NetworkConnector` and its property types.

use crate::accepts;
use formwork::{Enum, Map, Prop, Property, Resource};

/// `AWS::Serverless::NetworkConnector`.
///
/// Reference:
/// <https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-networkconnector.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Serverless::NetworkConnector")]
#[formwork(tags = "Tags")]
#[non_exhaustive]
pub struct NetworkConnector {
    /// `ComputeTypes`: a list, exactly 1 item; each `ComputeType`. Variants: `MicroVm`, `WebFunction`.
    #[formwork(name = "ComputeTypes", min_items = 1, max_items = 1)]
    pub compute_types: Prop<Vec<ComputeType>>,
    /// `Name`: text.
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `OperatorRole`: text.
    #[formwork(name = "OperatorRole")]
    pub operator_role: Prop<String>,
    /// `PropagateTags`: a boolean.
    #[formwork(name = "PropagateTags")]
    pub propagate_tags: Prop<bool>,
    /// `Tags`: a map; each text.
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
    /// `VpcConfig`, required: `VpcConfig`.
    #[formwork(name = "VpcConfig", required)]
    pub vpc_config: Prop<VpcConfig>,
}

/// The listed values of some text within `AWS::Serverless::NetworkConnector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ComputeType {
    /// `MicroVm`
    #[formwork(name = "MicroVm")]
    MicroVm,
    /// `WebFunction`
    #[formwork(name = "WebFunction")]
    WebFunction,
}

/// An object within `AWS::Serverless::NetworkConnector`.
#[derive(Property)]
#[non_exhaustive]
pub struct ElasticIpConfiguration {
    /// `Type`, required: `ElasticIpConfigurationType`. Variants: `None`, `ServiceManaged`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ElasticIpConfigurationType>,
}

/// The listed values of some text within `AWS::Serverless::NetworkConnector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ElasticIpConfigurationType {
    /// `None`
    #[formwork(name = "None")]
    None,
    /// `ServiceManaged`
    #[formwork(name = "ServiceManaged")]
    ServiceManaged,
}

/// The listed values of some text within `AWS::Serverless::NetworkConnector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NetworkProtocol {
    /// `IPv4`
    #[formwork(name = "IPv4")]
    Ipv4,
    /// `DualStack`
    #[formwork(name = "DualStack")]
    DualStack,
}

/// An object within `AWS::Serverless::NetworkConnector`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcConfig {
    /// `ElasticIpConfiguration`: `ElasticIpConfiguration`.
    #[formwork(name = "ElasticIpConfiguration")]
    pub elastic_ip_configuration: Prop<ElasticIpConfiguration>,
    /// `NetworkProtocol`, required: `NetworkProtocol`. Variants: `Ipv4`, `DualStack`.
    #[formwork(name = "NetworkProtocol", required)]
    pub network_protocol: Prop<NetworkProtocol>,
    /// `SecurityGroupIds`, required: a list; each `SecurityGroupId`.
    #[formwork(name = "SecurityGroupIds", required)]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`, required: a list; each `SubnetId`.
    #[formwork(name = "SubnetIds", required)]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
}
