// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudExtensions::ProfileEntry` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::profile::Authentication;
pub use super::profile::ExtensionKey;
pub use super::profile::Http;
pub use super::profile::RuntimeCredentials;
pub use super::profile::SecretKey;
pub use super::profile::Tag;
pub use super::profile::TagBuilder;

/// `AWS::CloudExtensions::ProfileEntry`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudextensions-profileentry.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudExtensions::ProfileEntry", reference = kinds::OtherArn)]
#[formwork(attributes(
    approved: Json = "Approved",
    arn: kinds::OtherArn = "Arn",
    effective_settings: Json = "EffectiveSettings",
    extension_display_name: String = "ExtensionDisplayName",
    id: kinds::OtherId = "Id",
    inherited: Json = "Inherited",
    latest_version: String = "LatestVersion",
    profile_name: String = "ProfileName",
    resolved_version: String = "ResolvedVersion",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("ExtensionId", "ProfileId"),
    write_only("Interfaces/*/Http/Authentication/ExtensionKey/SecretKey/Literal", "Settings"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("cloudextensions:GetProfileEntry", "cloudextensions:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ProfileEntry {
    /// `Approve`: a list, at most 100 items; each text, 3 to 128 characters, matching `^[a-z][a-zA-Z0-9]{2,31}(\.([a-z][a-zA-Z0-9]{2,31}|0|[1-9][0-9]?))*$`.
    #[formwork(
        name = "Approve", max_items = 100,
        items(min_length = 3, max_length = 128, pattern = r"^[a-z][a-zA-Z0-9]{2,31}(\.([a-z][a-zA-Z0-9]{2,31}|0|[1-9][0-9]?))*$"),
    )]
    pub approve: Prop<Vec<String>>,
    /// `Description`: text, 1 to 256 characters, matching a pattern.
    #[formwork(name = "Description", min_length = 1, max_length = 256, pattern = r"^[^ \p{Cc}][^\p{Cc}]*$")]
    pub description: Prop<String>,
    /// `ExecutionRole`: `RoleArn`, 20 to 1011 characters, matching `^arn:[a-z0-9-]+:iam:[a-z0-9-]*:[0-9]{0,12}:role/[a-zA-Z0-9/_+=,.@-]+$`.
    #[formwork(
        name = "ExecutionRole", min_length = 20, max_length = 1011,
        pattern = "^arn:[a-z0-9-]+:iam:[a-z0-9-]*:[0-9]{0,12}:role/[a-zA-Z0-9/_+=,.@-]+$",
    )]
    pub execution_role: Prop<accepts::RoleArn>,
    /// `ExtensionId`, required: text, 6 to 49 characters, matching `^[a-z0-9]{3,16}:[a-z][a-z0-9]+([_-][a-z0-9]+)*$`. A change replaces the resource.
    #[formwork(
        name = "ExtensionId", required, min_length = 6, max_length = 49,
        pattern = "^[a-z0-9]{3,16}:[a-z][a-z0-9]+([_-][a-z0-9]+)*$",
    )]
    pub extension_id: Prop<String>,
    /// `Interfaces`: a list, at most 10 items; each `Interface`.
    #[formwork(name = "Interfaces", max_items = 10)]
    pub interfaces: Prop<Vec<Interface>>,
    /// `Name`: text, 2 to 32 characters, matching `^[a-z][a-z0-9]+([_-][a-z0-9]+)*$`.
    #[formwork(
        name = "Name", min_length = 2, max_length = 32,
        pattern = "^[a-z][a-z0-9]+([_-][a-z0-9]+)*$",
    )]
    pub name: Prop<String>,
    /// `ProfileId`, required: `CloudExtensionsProfileId`, matching `^[a-z0-9]{10,63}$`. A change replaces the resource.
    #[formwork(name = "ProfileId", required, pattern = "^[a-z0-9]{10,63}$")]
    pub profile_id: Prop<accepts::CloudExtensionsProfileId>,
    /// `Settings`: JSON.
    #[formwork(name = "Settings")]
    pub settings: Prop<Json>,
    /// `Tags`: a list, at most 50 items; each `Tag`.
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `VersionPolicy`: `VersionPolicy`.
    #[formwork(name = "VersionPolicy")]
    pub version_policy: Prop<VersionPolicy>,
}

/// An object within `AWS::CloudExtensions::ProfileEntry`.
#[derive(Property)]
#[non_exhaustive]
pub struct Interface {
    /// `Http`, required: `Http`.
    #[formwork(name = "Http", required)]
    pub http: Prop<Http>,
    /// `InterfaceId`, required: text, matching `^[a-z]([a-zA-Z0-9]{2,31})$`.
    #[formwork(name = "InterfaceId", required, pattern = "^[a-z]([a-zA-Z0-9]{2,31})$")]
    pub interface_id: Prop<String>,
}

/// The listed values of some text within `AWS::CloudExtensions::ProfileEntry`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UpdateStrategy {
    /// `AUTOMATIC`
    #[formwork(name = "AUTOMATIC")]
    Automatic,
    /// `MANUAL`
    #[formwork(name = "MANUAL")]
    Manual,
}

/// An object within `AWS::CloudExtensions::ProfileEntry`.
#[derive(Property)]
#[non_exhaustive]
pub struct VersionPolicy {
    /// `UpdateStrategy`: `UpdateStrategy`. Variants: `Automatic`, `Manual`.
    #[formwork(name = "UpdateStrategy")]
    pub update_strategy: Prop<UpdateStrategy>,
    /// `VersionSelector`: text, matching a pattern.
    #[formwork(
        name = "VersionSelector",
        pattern = r"^(0|[1-9]\d{0,7})(\.[xX*](\.[xX*])?|\.(0|[1-9]\d{0,7})(\.([xX*]|0|[1-9]\d{0,7}))?)?$",
    )]
    pub version_selector: Prop<String>,
}
