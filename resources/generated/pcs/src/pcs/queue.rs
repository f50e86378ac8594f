// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::PCS::Queue` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Map, Prop, Property, Resource};

pub use super::cluster::SlurmCustomSetting;
pub use super::cluster::SlurmCustomSettingBuilder;

/// `AWS::PCS::Queue`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcs-queue.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::PCS::Queue", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    error_info: Json = "ErrorInfo",
    id: kinds::OtherId = "Id",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("ClusterId", "Name"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "il-central-1", "me-central-1", "mx-central-1",
    ),
    read_permissions("pcs:GetQueue", "pcs:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Queue {
    /// `ClusterId`, required: `PcsClusterId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcs-queue.html#cfn-pcs-queue-clusterid)
    #[formwork(name = "ClusterId", required)]
    pub cluster_id: Prop<accepts::PcsClusterId>,
    /// `ComputeNodeGroupConfigurations`: a list; each `ComputeNodeGroupConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcs-queue.html#cfn-pcs-queue-computenodegroupconfigurations)
    #[formwork(name = "ComputeNodeGroupConfigurations")]
    pub compute_node_group_configurations: Prop<Vec<ComputeNodeGroupConfiguration>>,
    /// `Name`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcs-queue.html#cfn-pcs-queue-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `SlurmConfiguration`: `SlurmConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcs-queue.html#cfn-pcs-queue-slurmconfiguration)
    #[formwork(name = "SlurmConfiguration")]
    pub slurm_configuration: Prop<SlurmConfiguration>,
    /// `Tags`: a map, keys matching `^.+$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcs-queue.html#cfn-pcs-queue-tags)
    #[formwork(name = "Tags", key_pattern = "^.+$")]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::PCS::Queue`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComputeNodeGroupConfiguration {
    /// `ComputeNodeGroupId`: `PcsComputeNodeGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-queue-computenodegroupconfiguration.html#cfn-pcs-queue-computenodegroupconfiguration-computenodegroupid)
    #[formwork(name = "ComputeNodeGroupId")]
    pub compute_node_group_id: Prop<accepts::PcsComputeNodeGroupId>,
}

/// An object within `AWS::PCS::Queue`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlurmConfiguration {
    /// `SlurmCustomSettings`: a list; each `SlurmCustomSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-queue-slurmconfiguration.html#cfn-pcs-queue-slurmconfiguration-slurmcustomsettings)
    #[formwork(name = "SlurmCustomSettings")]
    pub slurm_custom_settings: Prop<Vec<SlurmCustomSetting>>,
}
