// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AmazonMQ::ConfigurationAssociation` and its property types.

use formwork::{Prop, Resource};

pub use super::broker::ConfigurationId;
pub use super::broker::ConfigurationIdBuilder;

/// `AWS::AmazonMQ::ConfigurationAssociation`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amazonmq-configurationassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AmazonMQ::ConfigurationAssociation")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(identifier("Id"), create_only("Broker"))]
#[non_exhaustive]
pub struct ConfigurationAssociation {
    /// `Broker`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amazonmq-configurationassociation.html#cfn-amazonmq-configurationassociation-broker)
    #[formwork(name = "Broker", required)]
    pub broker: Prop<String>,
    /// `Configuration`, required: `ConfigurationId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amazonmq-configurationassociation.html#cfn-amazonmq-configurationassociation-configuration)
    #[formwork(name = "Configuration", required)]
    pub configuration: Prop<ConfigurationId>,
}
