// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MGN::ReplicationConfigurationTemplate` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Resource};

pub use super::application::Tag;
pub use super::application::TagBuilder;

/// `AWS::MGN::ReplicationConfigurationTemplate`.
///
/// `Ref` gives its `Arn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-replicationconfigurationtemplate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MGN::ReplicationConfigurationTemplate", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    replication_configuration_template_id: kinds::OtherId = "ReplicationConfigurationTemplateID",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("Arn"),
    absent_from(
        "ap-east-2", "ca-west-1", "cn-north-1", "cn-northwest-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("mgn:DescribeReplicationConfigurationTemplates", "mgn:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ReplicationConfigurationTemplate {
    /// `AssociateDefaultSecurityGroup`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-replicationconfigurationtemplate.html#cfn-mgn-replicationconfigurationtemplate-associatedefaultsecuritygroup)
    #[formwork(name = "AssociateDefaultSecurityGroup", required)]
    pub associate_default_security_group: Prop<bool>,
    /// `BandwidthThrottling`, required: an integer, 0 to 10000, in Mbps. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-replicationconfigurationtemplate.html#cfn-mgn-replicationconfigurationtemplate-bandwidththrottling)
    #[formwork(name = "BandwidthThrottling", required, min = 0, max = 10000)]
    pub bandwidth_throttling: Prop<i64>,
    /// `CreatePublicIP`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-replicationconfigurationtemplate.html#cfn-mgn-replicationconfigurationtemplate-createpublicip)
    #[formwork(name = "CreatePublicIP", required)]
    pub create_public_ip: Prop<bool>,
    /// `DataPlaneRouting`, required: `DataPlaneRouting`. Variants: `PrivateIp`, `PublicIp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-replicationconfigurationtemplate.html#cfn-mgn-replicationconfigurationtemplate-dataplanerouting)
    #[formwork(name = "DataPlaneRouting", required)]
    pub data_plane_routing: Prop<DataPlaneRouting>,
    /// `DefaultLargeStagingDiskType`, required: `DefaultLargeStagingDiskType`. Variants: `Gp2`, `St1`, `Gp3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-replicationconfigurationtemplate.html#cfn-mgn-replicationconfigurationtemplate-defaultlargestagingdisktype)
    #[formwork(name = "DefaultLargeStagingDiskType", required)]
    pub default_large_staging_disk_type: Prop<DefaultLargeStagingDiskType>,
    /// `EbsEncryption`, required: `EbsEncryption`. Variants: `Default`, `Custom`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-replicationconfigurationtemplate.html#cfn-mgn-replicationconfigurationtemplate-ebsencryption)
    #[formwork(name = "EbsEncryption", required)]
    pub ebs_encryption: Prop<EbsEncryption>,
    /// `EbsEncryptionKeyArn`: `KeyArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-replicationconfigurationtemplate.html#cfn-mgn-replicationconfigurationtemplate-ebsencryptionkeyarn)
    #[formwork(name = "EbsEncryptionKeyArn", min_length = 20, max_length = 2048)]
    pub ebs_encryption_key_arn: Prop<accepts::KeyArn>,
    /// `InternetProtocol`: `InternetProtocol`. Variants: `Ipv4`, `Ipv6`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-replicationconfigurationtemplate.html#cfn-mgn-replicationconfigurationtemplate-internetprotocol)
    #[formwork(name = "InternetProtocol")]
    pub internet_protocol: Prop<InternetProtocol>,
    /// `ReplicationServerInstanceType`, required: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-replicationconfigurationtemplate.html#cfn-mgn-replicationconfigurationtemplate-replicationserverinstancetype)
    #[formwork(name = "ReplicationServerInstanceType", required, max_length = 255)]
    pub replication_server_instance_type: Prop<String>,
    /// `ReplicationServersSecurityGroupsIDs`, required: a list, at most 32 items; each text, at most 255 characters, matching `^sg-[0-9a-fA-F]{8,}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-replicationconfigurationtemplate.html#cfn-mgn-replicationconfigurationtemplate-replicationserverssecuritygroupsids)
    #[formwork(
        name = "ReplicationServersSecurityGroupsIDs", required, max_items = 32,
        items(max_length = 255, pattern = "^sg-[0-9a-fA-F]{8,}$"),
    )]
    pub replication_servers_security_groups_ids: Prop<Vec<String>>,
    /// `StagingAreaSubnetId`, required: `SubnetId`, at most 255 characters, matching `^subnet-[0-9a-fA-F]{8,}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-replicationconfigurationtemplate.html#cfn-mgn-replicationconfigurationtemplate-stagingareasubnetid)
    #[formwork(
        name = "StagingAreaSubnetId", required, max_length = 255,
        pattern = "^subnet-[0-9a-fA-F]{8,}$",
    )]
    pub staging_area_subnet_id: Prop<accepts::SubnetId>,
    /// `StagingAreaTags`, required: a map, at most 50 items, keys matching `^.{0,256}$`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-replicationconfigurationtemplate.html#cfn-mgn-replicationconfigurationtemplate-stagingareatags)
    #[formwork(
        name = "StagingAreaTags", required, max_items = 50, key_pattern = "^.{0,256}$",
        items(max_length = 256),
    )]
    pub staging_area_tags: Prop<Map<String>>,
    /// `StoreSnapshotOnLocalZone`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-replicationconfigurationtemplate.html#cfn-mgn-replicationconfigurationtemplate-storesnapshotonlocalzone)
    #[formwork(name = "StoreSnapshotOnLocalZone")]
    pub store_snapshot_on_local_zone: Prop<bool>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-replicationconfigurationtemplate.html#cfn-mgn-replicationconfigurationtemplate-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `UseDedicatedReplicationServer`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-replicationconfigurationtemplate.html#cfn-mgn-replicationconfigurationtemplate-usededicatedreplicationserver)
    #[formwork(name = "UseDedicatedReplicationServer", required)]
    pub use_dedicated_replication_server: Prop<bool>,
    /// `UseFipsEndpoint`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-replicationconfigurationtemplate.html#cfn-mgn-replicationconfigurationtemplate-usefipsendpoint)
    #[formwork(name = "UseFipsEndpoint")]
    pub use_fips_endpoint: Prop<bool>,
}

/// The listed values of some text within `AWS::MGN::ReplicationConfigurationTemplate`.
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

/// The listed values of some text within `AWS::MGN::ReplicationConfigurationTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DefaultLargeStagingDiskType {
    /// `GP2`
    #[formwork(name = "GP2")]
    Gp2,
    /// `ST1`
    #[formwork(name = "ST1")]
    St1,
    /// `GP3`
    #[formwork(name = "GP3")]
    Gp3,
}

/// The listed values of some text within `AWS::MGN::ReplicationConfigurationTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EbsEncryption {
    /// `DEFAULT`
    #[formwork(name = "DEFAULT")]
    Default,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
}

/// The listed values of some text within `AWS::MGN::ReplicationConfigurationTemplate`.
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
