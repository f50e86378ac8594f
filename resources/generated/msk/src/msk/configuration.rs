// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MSK::Configuration` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

/// `AWS::MSK::Configuration`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-configuration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MSK::Configuration", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    latest_revision_creation_time: String = "LatestRevision.CreationTime",
    latest_revision_description: String = "LatestRevision.Description",
    latest_revision_revision: i64 = "LatestRevision.Revision",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn"), create_only("KafkaVersionsList", "Name"), write_only("ServerProperties"),
    volatile("LatestRevision.Revision"), read_permissions("kafka:DescribeConfiguration"),
)]
#[non_exhaustive]
pub struct Configuration {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-configuration.html#cfn-msk-configuration-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `KafkaVersionsList`: a list; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-configuration.html#cfn-msk-configuration-kafkaversionslist)
    #[formwork(name = "KafkaVersionsList")]
    pub kafka_versions_list: Prop<Vec<String>>,
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-configuration.html#cfn-msk-configuration-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `ServerProperties`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-configuration.html#cfn-msk-configuration-serverproperties)
    #[formwork(name = "ServerProperties", required)]
    pub server_properties: Prop<String>,
}
