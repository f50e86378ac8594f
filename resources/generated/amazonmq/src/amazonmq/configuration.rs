// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AmazonMQ::Configuration` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::broker::AuthenticationStrategy;
pub use super::broker::EngineType;
pub use super::broker::TagsEntry;
pub use super::broker::TagsEntryBuilder;

/// `AWS::AmazonMQ::Configuration`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amazonmq-configuration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AmazonMQ::Configuration", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
    revision: String = "Revision",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"),
    create_only("AuthenticationStrategy", "EngineType", "EngineVersion", "Name"),
    write_only("Data"), volatile("Revision"),
    read_permissions("mq:DescribeConfiguration", "mq:ListTags"),
)]
#[non_exhaustive]
pub struct Configuration {
    /// `AuthenticationStrategy`: `AuthenticationStrategy`. Variants: `CONFIG_MANAGED`, `LDAP`, `SIMPLE`, `ConfigManaged`, `Ldap`, `Simple`. Default: `SIMPLE`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amazonmq-configuration.html#cfn-amazonmq-configuration-authenticationstrategy)
    #[formwork(name = "AuthenticationStrategy")]
    pub authentication_strategy: Prop<AuthenticationStrategy>,
    /// `Data`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amazonmq-configuration.html#cfn-amazonmq-configuration-data)
    #[formwork(name = "Data")]
    pub data: Prop<String>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amazonmq-configuration.html#cfn-amazonmq-configuration-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `EngineType`, required: `EngineType`. Variants: `ACTIVEMQ`, `RABBITMQ`, `Activemq`, `Rabbitmq`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amazonmq-configuration.html#cfn-amazonmq-configuration-enginetype)
    #[formwork(name = "EngineType", required)]
    pub engine_type: Prop<EngineType>,
    /// `EngineVersion`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amazonmq-configuration.html#cfn-amazonmq-configuration-engineversion)
    #[formwork(name = "EngineVersion")]
    pub engine_version: Prop<String>,
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amazonmq-configuration.html#cfn-amazonmq-configuration-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Tags`: a list; each `TagsEntry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amazonmq-configuration.html#cfn-amazonmq-configuration-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<TagsEntry>>,
}
