// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DMS::ReplicationTask` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::endpoint::Tag;
pub use super::endpoint::TagBuilder;

/// `AWS::DMS::ReplicationTask`.
///
/// `Ref` gives its `ReplicationTaskArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationtask.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DMS::ReplicationTask", reference = kinds::OtherArn)]
#[formwork(attributes(
    replication_task_arn: kinds::OtherArn = "ReplicationTaskArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("ReplicationTaskArn"),
    create_only(
        "MigrationType", "ReplicationInstanceArn", "ResourceIdentifier", "SourceEndpointArn",
        "TargetEndpointArn",
    ),
    write_only("CdcStartTime"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1",
    ),
    read_permissions("dms:DescribeReplicationTasks", "dms:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ReplicationTask {
    /// `CdcStartPosition`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationtask.html#cfn-dms-replicationtask-cdcstartposition)
    #[formwork(name = "CdcStartPosition")]
    pub cdc_start_position: Prop<String>,
    /// `CdcStartTime`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationtask.html#cfn-dms-replicationtask-cdcstarttime)
    #[formwork(name = "CdcStartTime")]
    pub cdc_start_time: Prop<f64>,
    /// `CdcStopPosition`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationtask.html#cfn-dms-replicationtask-cdcstopposition)
    #[formwork(name = "CdcStopPosition")]
    pub cdc_stop_position: Prop<String>,
    /// `MigrationType`, required: `MigrationType`. Variants: `FullLoad`, `Cdc`, `FullLoadAndCdc`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationtask.html#cfn-dms-replicationtask-migrationtype)
    #[formwork(name = "MigrationType", required)]
    pub migration_type: Prop<MigrationType>,
    /// `ReplicationInstanceArn`, required: `DmsReplicationInstanceArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationtask.html#cfn-dms-replicationtask-replicationinstancearn)
    #[formwork(name = "ReplicationInstanceArn", required)]
    pub replication_instance_arn: Prop<accepts::DmsReplicationInstanceArn>,
    /// `ReplicationTaskIdentifier`: text, matching `^[a-zA-Z][a-zA-Z0-9]*(?:-[a-zA-Z0-9]+)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationtask.html#cfn-dms-replicationtask-replicationtaskidentifier)
    #[formwork(name = "ReplicationTaskIdentifier", pattern = "^[a-zA-Z][a-zA-Z0-9]*(?:-[a-zA-Z0-9]+)*$")]
    pub replication_task_identifier: Prop<String>,
    /// `ReplicationTaskSettings`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationtask.html#cfn-dms-replicationtask-replicationtasksettings)
    #[formwork(name = "ReplicationTaskSettings")]
    pub replication_task_settings: Prop<String>,
    /// `ResourceIdentifier`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationtask.html#cfn-dms-replicationtask-resourceidentifier)
    #[formwork(name = "ResourceIdentifier")]
    pub resource_identifier: Prop<String>,
    /// `SourceEndpointArn`, required: `DmsEndpointArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationtask.html#cfn-dms-replicationtask-sourceendpointarn)
    #[formwork(name = "SourceEndpointArn", required)]
    pub source_endpoint_arn: Prop<accepts::DmsEndpointArn>,
    /// `TableMappings`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationtask.html#cfn-dms-replicationtask-tablemappings)
    #[formwork(name = "TableMappings", required)]
    pub table_mappings: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationtask.html#cfn-dms-replicationtask-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetEndpointArn`, required: `DmsEndpointArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationtask.html#cfn-dms-replicationtask-targetendpointarn)
    #[formwork(name = "TargetEndpointArn", required)]
    pub target_endpoint_arn: Prop<accepts::DmsEndpointArn>,
    /// `TaskData`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationtask.html#cfn-dms-replicationtask-taskdata)
    #[formwork(name = "TaskData")]
    pub task_data: Prop<String>,
}

/// The listed values of some text within `AWS::DMS::ReplicationTask`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MigrationType {
    /// `full-load`
    #[formwork(name = "full-load")]
    FullLoad,
    /// `cdc`
    #[formwork(name = "cdc")]
    Cdc,
    /// `full-load-and-cdc`
    #[formwork(name = "full-load-and-cdc")]
    FullLoadAndCdc,
}
