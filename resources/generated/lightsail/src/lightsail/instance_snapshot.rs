// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lightsail::InstanceSnapshot` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Resource};

pub use super::bucket::Tag;
pub use super::bucket::TagBuilder;

/// `AWS::Lightsail::InstanceSnapshot`.
///
/// `Ref` gives its `InstanceSnapshotName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-instancesnapshot.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lightsail::InstanceSnapshot", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    from_instance_arn: String = "FromInstanceArn",
    from_instance_name: String = "FromInstanceName",
    instance_snapshot_name: kinds::OtherId = Ref,
    is_from_auto_snapshot: bool = "IsFromAutoSnapshot",
    location: Json = "Location",
    resource_type: String = "ResourceType",
    size_in_gb: i64 = "SizeInGb",
    state: String = "State",
    support_code: String = "SupportCode",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("InstanceSnapshotName"),
    physical_name("InstanceSnapshotName"), create_only("InstanceName", "InstanceSnapshotName"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-4", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("lightsail:GetInstanceSnapshot"),
)]
#[non_exhaustive]
pub struct InstanceSnapshot {
    /// `InstanceName`, required: `LightsailInstanceName`, matching `^\w[\w\-]*\w$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-instancesnapshot.html#cfn-lightsail-instancesnapshot-instancename)
    #[formwork(name = "InstanceName", required, pattern = r"^\w[\w\-]*\w$")]
    pub instance_name: Prop<accepts::LightsailInstanceName>,
    /// `InstanceSnapshotName`, required: text, matching `^\w[\w\-]*\w$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-instancesnapshot.html#cfn-lightsail-instancesnapshot-instancesnapshotname)
    #[formwork(name = "InstanceSnapshotName", required, pattern = r"^\w[\w\-]*\w$")]
    pub instance_snapshot_name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-instancesnapshot.html#cfn-lightsail-instancesnapshot-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
