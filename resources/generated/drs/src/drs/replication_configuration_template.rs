// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DRS::ReplicationConfigurationTemplate` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::launch_configuration_template::Tag;
pub use super::launch_configuration_template::TagBuilder;

/// `AWS::DRS::ReplicationConfigurationTemplate`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-replicationconfigurationtemplate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DRS::ReplicationConfigurationTemplate", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    replication_configuration_template_id: kinds::OtherId = "ReplicationConfigurationTemplateID",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("drs:DescribeReplicationConfigurationTemplates", "drs:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ReplicationConfigurationTemplate {
    /// `AssociateDefaultSecurityGroup`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-replicationconfigurationtemplate.html#cfn-drs-replicationconfigurationtemplate-associatedefaultsecuritygroup)
    #[formwork(name = "AssociateDefaultSecurityGroup")]
    pub associate_default_security_group: Prop<bool>,
    /// `AutoReplicateNewDisks`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-replicationconfigurationtemplate.html#cfn-drs-replicationconfigurationtemplate-autoreplicatenewdisks)
    #[formwork(name = "AutoReplicateNewDisks")]
    pub auto_replicate_new_disks: Prop<bool>,
    /// `BandwidthThrottling`, required: an integer, at least 0, in Mbps. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-replicationconfigurationtemplate.html#cfn-drs-replicationconfigurationtemplate-bandwidththrottling)
    #[formwork(name = "BandwidthThrottling", required, min = 0)]
    pub bandwidth_throttling: Prop<i64>,
    /// `CreatePublicIP`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-replicationconfigurationtemplate.html#cfn-drs-replicationconfigurationtemplate-createpublicip)
    #[formwork(name = "CreatePublicIP")]
    pub create_public_ip: Prop<bool>,
    /// `DataPlaneRouting`: `DataPlaneRouting`. Variants: `PrivateIp`, `PublicIp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-replicationconfigurationtemplate.html#cfn-drs-replicationconfigurationtemplate-dataplanerouting)
    #[formwork(name = "DataPlaneRouting")]
    pub data_plane_routing: Prop<DataPlaneRouting>,
    /// `DefaultLargeStagingDiskType`: `DefaultLargeStagingDiskType`. Variants: `Gp2`, `Gp3`, `St1`, `Auto`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-replicationconfigurationtemplate.html#cfn-drs-replicationconfigurationtemplate-defaultlargestagingdisktype)
    #[formwork(name = "DefaultLargeStagingDiskType")]
    pub default_large_staging_disk_type: Prop<DefaultLargeStagingDiskType>,
    /// `EbsEncryption`, required: `EbsEncryption`. Variants: `Default`, `Custom`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-replicationconfigurationtemplate.html#cfn-drs-replicationconfigurationtemplate-ebsencryption)
    #[formwork(name = "EbsEncryption", required)]
    pub ebs_encryption: Prop<EbsEncryption>,
    /// `EbsEncryptionKeyArn`: `KeyArn`, 20 to 2048 characters, matching `^arn:.{16,2044}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-replicationconfigurationtemplate.html#cfn-drs-replicationconfigurationtemplate-ebsencryptionkeyarn)
    #[formwork(
        name = "EbsEncryptionKeyArn", min_length = 20, max_length = 2048,
        pattern = "^arn:.{16,2044}$",
    )]
    pub ebs_encryption_key_arn: Prop<accepts::KeyArn>,
    /// `InternetProtocol`: `InternetProtocol`. Variants: `Ipv4`, `Ipv6`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-replicationconfigurationtemplate.html#cfn-drs-replicationconfigurationtemplate-internetprotocol)
    #[formwork(name = "InternetProtocol")]
    pub internet_protocol: Prop<InternetProtocol>,
    /// `PitPolicy`, required: a list, 1 to 10 items; each `PitPolicyRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-replicationconfigurationtemplate.html#cfn-drs-replicationconfigurationtemplate-pitpolicy)
    #[formwork(name = "PitPolicy", required, min_items = 1, max_items = 10)]
    pub pit_policy: Prop<Vec<PitPolicyRule>>,
    /// `ReplicationServerInstanceType`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-replicationconfigurationtemplate.html#cfn-drs-replicationconfigurationtemplate-replicationserverinstancetype)
    #[formwork(name = "ReplicationServerInstanceType", max_length = 255)]
    pub replication_server_instance_type: Prop<String>,
    /// `ReplicationServersSecurityGroupsIDs`, required: a list, at most 32 items; each text, at most 255 characters, matching `^sg-[0-9a-fA-F]{8,}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-replicationconfigurationtemplate.html#cfn-drs-replicationconfigurationtemplate-replicationserverssecuritygroupsids)
    #[formwork(
        name = "ReplicationServersSecurityGroupsIDs", required, max_items = 32,
        items(max_length = 255, pattern = "^sg-[0-9a-fA-F]{8,}$"),
    )]
    pub replication_servers_security_groups_ids: Prop<Vec<String>>,
    /// `StagingAreaSubnetId`, required: `SubnetId`, at most 255 characters, matching `^subnet-[0-9a-fA-F]{8,}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-replicationconfigurationtemplate.html#cfn-drs-replicationconfigurationtemplate-stagingareasubnetid)
    #[formwork(
        name = "StagingAreaSubnetId", required, max_length = 255,
        pattern = "^subnet-[0-9a-fA-F]{8,}$",
    )]
    pub staging_area_subnet_id: Prop<accepts::SubnetId>,
    /// `StagingAreaTags`, required: a map, keys matching `^.{0,256}$`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-replicationconfigurationtemplate.html#cfn-drs-replicationconfigurationtemplate-stagingareatags)
    #[formwork(name = "StagingAreaTags", required, key_pattern = "^.{0,256}$", items(max_length = 256))]
    pub staging_area_tags: Prop<Map<String>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-replicationconfigurationtemplate.html#cfn-drs-replicationconfigurationtemplate-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `UseDedicatedReplicationServer`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-drs-replicationconfigurationtemplate.html#cfn-drs-replicationconfigurationtemplate-usededicatedreplicationserver)
    #[formwork(name = "UseDedicatedReplicationServer")]
    pub use_dedicated_replication_server: Prop<bool>,
}

/// The listed values of some text within `AWS::DRS::ReplicationConfigurationTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataPlaneRouting {
    /// `PRIVATE_IP`
    #[formwork(name = "PRIVATE_IP")]
    PrivateIp,
    /// `PUBLIC_IP`
    #[formwork(name = "PUBLIC_IP")]
    PublicIp,
}

/// The listed values of some text within `AWS::DRS::ReplicationConfigurationTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DefaultLargeStagingDiskType {
    /// `GP2`
    #[formwork(name = "GP2")]
    Gp2,
    /// `GP3`
    #[formwork(name = "GP3")]
    Gp3,
    /// `ST1`
    #[formwork(name = "ST1")]
    St1,
    /// `AUTO`
    #[formwork(name = "AUTO")]
    Auto,
}

/// The listed values of some text within `AWS::DRS::ReplicationConfigurationTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EbsEncryption {
    /// `DEFAULT`
    #[formwork(name = "DEFAULT")]
    Default,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// The listed values of some text within `AWS::DRS::ReplicationConfigurationTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InternetProtocol {
    /// `IPV4`
    #[formwork(name = "IPV4")]
    Ipv4,
    /// `IPV6`
    #[formwork(name = "IPV6")]
    Ipv6,
}

/// An object within `AWS::DRS::ReplicationConfigurationTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct PitPolicyRule {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-drs-replicationconfigurationtemplate-pitpolicyrule.html#cfn-drs-replicationconfigurationtemplate-pitpolicyrule-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `Interval`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-drs-replicationconfigurationtemplate-pitpolicyrule.html#cfn-drs-replicationconfigurationtemplate-pitpolicyrule-interval)
    #[formwork(name = "Interval", required, min = 1)]
    pub interval: Prop<i64>,
    /// `RetentionDuration`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-drs-replicationconfigurationtemplate-pitpolicyrule.html#cfn-drs-replicationconfigurationtemplate-pitpolicyrule-retentionduration)
    #[formwork(name = "RetentionDuration", required, min = 1)]
    pub retention_duration: Prop<i64>,
    /// `RuleID`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-drs-replicationconfigurationtemplate-pitpolicyrule.html#cfn-drs-replicationconfigurationtemplate-pitpolicyrule-ruleid)
    #[formwork(name = "RuleID", min = 0)]
    pub rule_id: Prop<i64>,
    /// `Units`, required: `Units`. Variants: `Minute`, `Hour`, `Day`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-drs-replicationconfigurationtemplate-pitpolicyrule.html#cfn-drs-replicationconfigurationtemplate-pitpolicyrule-units)
    #[formwork(name = "Units", required)]
    pub units: Prop<Units>,
}

/// The listed values of some text within `AWS::DRS::ReplicationConfigurationTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Units {
    /// `MINUTE`
    #[formwork(name = "MINUTE")]
    Minute,
    /// `HOUR`
    #[formwork(name = "HOUR")]
    Hour,
    /// `DAY`
    #[formwork(name = "DAY")]
    Day,
}
