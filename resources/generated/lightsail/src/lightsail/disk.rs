// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lightsail::Disk` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::bucket::Tag;
pub use super::bucket::TagBuilder;

/// `AWS::Lightsail::Disk`.
///
/// `Ref` gives its `DiskName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-disk.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lightsail::Disk", reference = kinds::LightsailDiskName)]
#[formwork(attributes(
    attached_to: String = "AttachedTo",
    attachment_state: String = "AttachmentState",
    disk_arn: kinds::OtherArn = "DiskArn",
    disk_name: kinds::LightsailDiskName = Ref,
    iops: i64 = "Iops",
    is_attached: bool = "IsAttached",
    location_availability_zone: kinds::AvailabilityZoneName = "Location.AvailabilityZone",
    location_region_name: String = "Location.RegionName",
    path: String = "Path",
    resource_type: String = "ResourceType",
    state: String = "State",
    support_code: String = "SupportCode",
))]
#[formwork(stands_for(
    AnyArn = "DiskArn",
    kinds::LightsailDiskName = Ref,
    accepts::LightsailDiskName = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("DiskName"), physical_name("DiskName"),
    create_only("AvailabilityZone", "DiskName", "SizeInGb"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-4", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("lightsail:GetDisk", "lightsail:GetDisks"),
)]
#[non_exhaustive]
pub struct Disk {
    /// `AddOns`: a list; each `AddOn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-disk.html#cfn-lightsail-disk-addons)
    #[formwork(name = "AddOns")]
    pub add_ons: Prop<Vec<AddOn>>,
    /// `AvailabilityZone`: `AvailabilityZoneName`, 1 to 255 characters, matching `\S`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-disk.html#cfn-lightsail-disk-availabilityzone)
    #[formwork(name = "AvailabilityZone", min_length = 1, max_length = 255, pattern = r"\S")]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `DiskName`, required: text, 1 to 254 characters, matching `^[a-zA-Z0-9][\w\-.]*[a-zA-Z0-9]$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-disk.html#cfn-lightsail-disk-diskname)
    #[formwork(
        name = "DiskName", required, min_length = 1, max_length = 254,
        pattern = r"^[a-zA-Z0-9][\w\-.]*[a-zA-Z0-9]$",
    )]
    pub disk_name: Prop<String>,
    /// `SizeInGb`, required: an integer, in GB. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-disk.html#cfn-lightsail-disk-sizeingb)
    #[formwork(name = "SizeInGb", required)]
    pub size_in_gb: Prop<i64>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-disk.html#cfn-lightsail-disk-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Lightsail::Disk` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AddOn {
    /// `AddOnType`, required: `AddOnType`. Variants: `AutoSnapshot`, `StopInstanceOnIdle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-disk-addon.html#cfn-lightsail-disk-addon-addontype)
    #[formwork(name = "AddOnType", required)]
    pub add_on_type: Prop<AddOnType>,
    /// `AutoSnapshotAddOnRequest`: `AutoSnapshotAddOn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-disk-addon.html#cfn-lightsail-disk-addon-autosnapshotaddonrequest)
    #[formwork(name = "AutoSnapshotAddOnRequest")]
    pub auto_snapshot_add_on_request: Prop<AutoSnapshotAddOn>,
    /// `Status`: `AddOnStatus`. Variants: `Enabling`, `Disabling`, `Enabled`, `Terminating`, `Terminated`, `Disabled`, `Failed`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-disk-addon.html#cfn-lightsail-disk-addon-status)
    #[formwork(name = "Status")]
    pub status: Prop<AddOnStatus>,
}

/// The listed values of some text within `AWS::Lightsail::Disk` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum AddOnStatus {
    /// `Enabling`
    #[formwork(name = "Enabling")]
    Enabling,
    /// `Disabling`
    #[formwork(name = "Disabling")]
    Disabling,
    /// `Enabled`
    #[formwork(name = "Enabled")]
    Enabled,
    /// `Terminating`
    #[formwork(name = "Terminating")]
    Terminating,
    /// `Terminated`
    #[formwork(name = "Terminated")]
    Terminated,
    /// `Disabled`
    #[formwork(name = "Disabled")]
    Disabled,
    /// `Failed`
    #[formwork(name = "Failed")]
    Failed,
}

/// The listed values of some text within `AWS::Lightsail::Disk` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum AddOnType {
    /// `AutoSnapshot`
    #[formwork(name = "AutoSnapshot")]
    AutoSnapshot,
    /// `StopInstanceOnIdle`
    #[formwork(name = "StopInstanceOnIdle")]
    StopInstanceOnIdle,
}

/// An object within `AWS::Lightsail::Disk` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoSnapshotAddOn {
    /// `SnapshotTimeOfDay`: text, matching `^[0-9]{2}:00$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-disk-autosnapshotaddon.html#cfn-lightsail-disk-autosnapshotaddon-snapshottimeofday)
    #[formwork(name = "SnapshotTimeOfDay", pattern = "^[0-9]{2}:00$")]
    pub snapshot_time_of_day: Prop<String>,
}
