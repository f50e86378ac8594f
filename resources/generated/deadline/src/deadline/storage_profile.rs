// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Deadline::StorageProfile` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::Deadline::StorageProfile`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-storageprofile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Deadline::StorageProfile")]
#[formwork(attributes(
    storage_profile_id: kinds::DeadlineStorageProfileId = "StorageProfileId",
))]
#[formwork(stands_for(
    kinds::DeadlineStorageProfileId = "StorageProfileId",
    accepts::DeadlineStorageProfileId = "StorageProfileId",
))]
#[formwork(
    identifier("FarmId", "StorageProfileId"), create_only("FarmId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("deadline:GetStorageProfile", "identitystore:ListGroupMembershipsForMember"),
)]
#[non_exhaustive]
pub struct StorageProfile {
    /// `DisplayName`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-storageprofile.html#cfn-deadline-storageprofile-displayname)
    #[formwork(name = "DisplayName", required, min_length = 1, max_length = 100)]
    pub display_name: Prop<String>,
    /// `FarmId`, required: `DeadlineFarmId`, matching `^farm-[0-9a-f]{32}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-storageprofile.html#cfn-deadline-storageprofile-farmid)
    #[formwork(name = "FarmId", required, pattern = "^farm-[0-9a-f]{32}$")]
    pub farm_id: Prop<accepts::DeadlineFarmId>,
    /// `FileSystemLocations`: a list, at most 20 items; each `FileSystemLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-storageprofile.html#cfn-deadline-storageprofile-filesystemlocations)
    #[formwork(name = "FileSystemLocations", max_items = 20)]
    pub file_system_locations: Prop<Vec<FileSystemLocation>>,
    /// `OsFamily`, required: `StorageProfileOperatingSystemFamily`. Variants: `Windows`, `Linux`, `Macos`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-storageprofile.html#cfn-deadline-storageprofile-osfamily)
    #[formwork(name = "OsFamily", required)]
    pub os_family: Prop<StorageProfileOperatingSystemFamily>,
}

/// An object within `AWS::Deadline::StorageProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct FileSystemLocation {
    /// `Name`, required: text, 1 to 64 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-storageprofile-filesystemlocation.html#cfn-deadline-storageprofile-filesystemlocation-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64, pattern = "^[0-9A-Za-z ]*$")]
    pub name: Prop<String>,
    /// `Path`, required: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-storageprofile-filesystemlocation.html#cfn-deadline-storageprofile-filesystemlocation-path)
    #[formwork(name = "Path", required, max_length = 1024)]
    pub path: Prop<String>,
    /// `Type`, required: `FileSystemLocationType`. Variants: `Shared`, `Local`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-deadline-storageprofile-filesystemlocation.html#cfn-deadline-storageprofile-filesystemlocation-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<FileSystemLocationType>,
}

/// The listed values of some text within `AWS::Deadline::StorageProfile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FileSystemLocationType {
    /// `SHARED`
    #[formwork(name = "SHARED")]
    Shared,
    /// `LOCAL`
    #[formwork(name = "LOCAL")]
    Local,
}

/// The listed values of some text within `AWS::Deadline::StorageProfile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StorageProfileOperatingSystemFamily {
    /// `WINDOWS`
    #[formwork(name = "WINDOWS")]
    Windows,
    /// `LINUX`
    #[formwork(name = "LINUX")]
    Linux,
    /// `MACOS`
    #[formwork(name = "MACOS")]
    Macos,
}
