// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::FSx::SnapmirrorRelationship` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::backup::Tag;
pub use super::backup::TagBuilder;

/// `AWS::FSx::SnapmirrorRelationship`.
///
/// `Ref` gives its `ResourceARN`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-snapmirrorrelationship.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::FSx::SnapmirrorRelationship", reference = kinds::OtherArn)]
#[formwork(attributes(
    destination_path: String = "Destination.Path",
    file_system_id: String = "FileSystemId",
    healthy: bool = "Healthy",
    lag_time_in_minutes: i64 = "LagTimeInMinutes",
    lifecycle: String = "Lifecycle",
    resource_arn: kinds::OtherArn = "ResourceARN",
    snapmirror_relationship_id: kinds::OtherId = "SnapmirrorRelationshipId",
    state: String = "State",
    uuid: String = "UUID",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ResourceARN"), create_only("Destination", "Source"),
    absent_from("me-central-1"),
    read_permissions("fsx:DescribeSnapmirrorRelationships", "fsx:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct SnapmirrorRelationship {
    /// `Destination`, required: `Destination`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-snapmirrorrelationship.html#cfn-fsx-snapmirrorrelationship-destination)
    #[formwork(name = "Destination", required)]
    pub destination: Prop<Destination>,
    /// `PolicyId`: text, matching `^(snapmirrorpol-[0-9a-f]{17})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-snapmirrorrelationship.html#cfn-fsx-snapmirrorrelationship-policyid)
    #[formwork(name = "PolicyId", pattern = "^(snapmirrorpol-[0-9a-f]{17})$")]
    pub policy_id: Prop<String>,
    /// `Source`, required: `Source`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-snapmirrorrelationship.html#cfn-fsx-snapmirrorrelationship-source)
    #[formwork(name = "Source", required)]
    pub source: Prop<Source>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-snapmirrorrelationship.html#cfn-fsx-snapmirrorrelationship-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `ThrottleInKbps`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-snapmirrorrelationship.html#cfn-fsx-snapmirrorrelationship-throttleinkbps)
    #[formwork(name = "ThrottleInKbps", min = 0)]
    pub throttle_in_kbps: Prop<i64>,
    /// `TransferSchedule`: text, at most 256 characters, matching `^[a-zA-Z0-9_:.-]{0,256}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-snapmirrorrelationship.html#cfn-fsx-snapmirrorrelationship-transferschedule)
    #[formwork(name = "TransferSchedule", max_length = 256, pattern = "^[a-zA-Z0-9_:.-]{0,256}$")]
    pub transfer_schedule: Prop<String>,
}

/// An object within `AWS::FSx::SnapmirrorRelationship`.
#[derive(Property)]
#[non_exhaustive]
pub struct Destination {
    /// `VolumeId`, required: text, exactly 23 characters, matching `^(fsvol-[0-9a-f]{17,})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-snapmirrorrelationship-destination.html#cfn-fsx-snapmirrorrelationship-destination-volumeid)
    #[formwork(
        name = "VolumeId", required, min_length = 23, max_length = 23,
        pattern = "^(fsvol-[0-9a-f]{17,})$",
    )]
    pub volume_id: Prop<String>,
}

/// An object within `AWS::FSx::SnapmirrorRelationship`.
#[derive(Property)]
#[non_exhaustive]
pub struct Source {
    /// `Path`, required: text, 1 to 512 characters, matching `^[^\u0000\u0085\u2028\u2029\r\n]{1,512}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-snapmirrorrelationship-source.html#cfn-fsx-snapmirrorrelationship-source-path)
    #[formwork(
        name = "Path", required, min_length = 1, max_length = 512,
        pattern = r"^[^\u0000\u0085\u2028\u2029\r\n]{1,512}$",
    )]
    pub path: Prop<String>,
}
