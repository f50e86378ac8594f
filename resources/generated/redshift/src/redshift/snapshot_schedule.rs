// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Redshift::SnapshotSchedule` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::snapshot_copy_grant::Tag;
pub use super::snapshot_copy_grant::TagBuilder;

/// `AWS::Redshift::SnapshotSchedule`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-snapshotschedule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Redshift::SnapshotSchedule", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    associated_cluster_count: i64 = "AssociatedClusterCount",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("ScheduleIdentifier"),
    create_only("ScheduleDescription", "ScheduleIdentifier"), absent_from("me-central-1"),
    read_permissions("redshift:DescribeSnapshotSchedules"),
)]
#[non_exhaustive]
pub struct SnapshotSchedule {
    /// `ScheduleDefinitions`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-snapshotschedule.html#cfn-redshift-snapshotschedule-scheduledefinitions)
    #[formwork(name = "ScheduleDefinitions", required)]
    pub schedule_definitions: Prop<Vec<String>>,
    /// `ScheduleDescription`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-snapshotschedule.html#cfn-redshift-snapshotschedule-scheduledescription)
    #[formwork(name = "ScheduleDescription")]
    pub schedule_description: Prop<String>,
    /// `ScheduleIdentifier`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-snapshotschedule.html#cfn-redshift-snapshotschedule-scheduleidentifier)
    #[formwork(name = "ScheduleIdentifier", required)]
    pub schedule_identifier: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-snapshotschedule.html#cfn-redshift-snapshotschedule-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
