// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DMS::ReplicationInstance` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::endpoint::Tag;
pub use super::endpoint::TagBuilder;

/// `AWS::DMS::ReplicationInstance`.
///
/// `Ref` gives its `ReplicationInstanceArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationinstance.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DMS::ReplicationInstance", reference = kinds::DmsReplicationInstanceArn)]
#[formwork(attributes(
    replication_instance_arn: kinds::DmsReplicationInstanceArn = "ReplicationInstanceArn",
    replication_instance_private_ip_addresses: String = "ReplicationInstancePrivateIpAddresses",
    replication_instance_public_ip_addresses: String = "ReplicationInstancePublicIpAddresses",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::DmsReplicationInstanceArn = Ref,
    accepts::DmsReplicationInstanceArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("ReplicationInstanceArn"),
    create_only(
        "DnsNameServers", "KmsKeyId", "PubliclyAccessible", "ReplicationSubnetGroupIdentifier",
        "ResourceIdentifier",
    ),
    write_only("AllowMajorVersionUpgrade", "ResourceIdentifier"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1",
    ),
    read_permissions("dms:DescribeReplicationInstances", "dms:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ReplicationInstance {
    /// `AllocatedStorage`: an integer.
    #[formwork(name = "AllocatedStorage")]
    pub allocated_storage: Prop<i64>,
    /// `AllowMajorVersionUpgrade`: a boolean.
    #[formwork(name = "AllowMajorVersionUpgrade")]
    pub allow_major_version_upgrade: Prop<bool>,
    /// `AutoMinorVersionUpgrade`: a boolean.
    #[formwork(name = "AutoMinorVersionUpgrade")]
    pub auto_minor_version_upgrade: Prop<bool>,
    /// `AvailabilityZone`: `AvailabilityZoneName`.
    #[formwork(name = "AvailabilityZone")]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `DnsNameServers`: text. A change replaces the resource.
    #[formwork(name = "DnsNameServers")]
    pub dns_name_servers: Prop<String>,
    /// `EngineVersion`: text.
    #[formwork(name = "EngineVersion")]
    pub engine_version: Prop<String>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. A change replaces the resource.
    #[formwork(name = "KmsKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `MultiAZ`: a boolean.
    #[formwork(name = "MultiAZ")]
    pub multi_az: Prop<bool>,
    /// `NetworkType`: text.
    #[formwork(name = "NetworkType")]
    pub network_type: Prop<String>,
    /// `PreferredMaintenanceWindow`: text.
    #[formwork(name = "PreferredMaintenanceWindow")]
    pub preferred_maintenance_window: Prop<String>,
    /// `PubliclyAccessible`: a boolean. A change replaces the resource.
    #[formwork(name = "PubliclyAccessible")]
    pub publicly_accessible: Prop<bool>,
    /// `ReplicationInstanceClass`, required: text.
    #[formwork(name = "ReplicationInstanceClass", required)]
    pub replication_instance_class: Prop<String>,
    /// `ReplicationInstanceIdentifier`: text.
    #[formwork(name = "ReplicationInstanceIdentifier")]
    pub replication_instance_identifier: Prop<String>,
    /// `ReplicationSubnetGroupIdentifier`: `DmsReplicationSubnetGroupId`. A change replaces the resource.
    #[formwork(name = "ReplicationSubnetGroupIdentifier")]
    pub replication_subnet_group_identifier: Prop<accepts::DmsReplicationSubnetGroupId>,
    /// `ResourceIdentifier`: text. A change replaces the resource.
    #[formwork(name = "ResourceIdentifier")]
    pub resource_identifier: Prop<String>,
    /// `Tags`: a list; each `Tag`.
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcSecurityGroupIds`: a list; each `SecurityGroupId`.
    #[formwork(name = "VpcSecurityGroupIds")]
    pub vpc_security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
}
