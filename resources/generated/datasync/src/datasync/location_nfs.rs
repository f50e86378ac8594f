// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataSync::LocationNFS` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::location_fsx_open_zfs::MountOptions;
pub use super::agent::Tag;
pub use super::agent::TagBuilder;
pub use super::location_fsx_open_zfs::Version;

/// `AWS::DataSync::LocationNFS`.
///
/// `Ref` gives its `LocationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationnfs.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataSync::LocationNFS", reference = kinds::DataSyncLocationNfsArn)]
#[formwork(attributes(
    location_arn: kinds::DataSyncLocationNfsArn = "LocationArn",
    location_uri: String = "LocationUri",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::DataSyncLocationNfsArn = Ref,
    accepts::DataSyncLocationEfsArnOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("LocationArn"), write_only("ServerHostname", "Subdirectory"),
    read_permissions("datasync:DescribeLocationNfs", "datasync:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct LocationNfs {
    /// `MountOptions`: `MountOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationnfs.html#cfn-datasync-locationnfs-mountoptions)
    #[formwork(name = "MountOptions")]
    pub mount_options: Prop<MountOptions>,
    /// `OnPremConfig`, required: `OnPremConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationnfs.html#cfn-datasync-locationnfs-onpremconfig)
    #[formwork(name = "OnPremConfig", required)]
    pub on_prem_config: Prop<OnPremConfig>,
    /// `ServerHostname`: text, at most 255 characters, matching `^(([a-zA-Z0-9\-]*[a-zA-Z0-9])\.)*([A-Za-z0-9\-]*[A-Za-z0-9])$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationnfs.html#cfn-datasync-locationnfs-serverhostname)
    #[formwork(
        name = "ServerHostname", max_length = 255,
        pattern = r"^(([a-zA-Z0-9\-]*[a-zA-Z0-9])\.)*([A-Za-z0-9\-]*[A-Za-z0-9])$",
    )]
    pub server_hostname: Prop<String>,
    /// `Subdirectory`: text, at most 4096 characters, matching `^[a-zA-Z0-9_\-\+\./\(\)\$\p{Zs}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationnfs.html#cfn-datasync-locationnfs-subdirectory)
    #[formwork(name = "Subdirectory", max_length = 4096, pattern = r"^[a-zA-Z0-9_\-\+\./\(\)\$\p{Zs}]+$")]
    pub subdirectory: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationnfs.html#cfn-datasync-locationnfs-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::DataSync::LocationNFS`.
#[derive(Property)]
#[non_exhaustive]
pub struct OnPremConfig {
    /// `AgentArns`, required: a list, 1 to 8 items; each `DataSyncAgentArn`, at most 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationnfs-onpremconfig.html#cfn-datasync-locationnfs-onpremconfig-agentarns)
    #[formwork(
        name = "AgentArns", required, min_items = 1, max_items = 8,
        items(max_length = 128, pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):datasync:[a-z\-0-9]+:[0-9]{12}:agent/agent-[0-9a-z]{17}$"),
    )]
    pub agent_arns: Prop<Vec<accepts::DataSyncAgentArn>>,
}
