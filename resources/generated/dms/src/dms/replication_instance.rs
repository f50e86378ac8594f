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
    /// `AllocatedStorage`: an integer, in GB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationinstance.html#cfn-dms-replicationinstance-allocatedstorage)
    #[formwork(name = "AllocatedStorage")]
    pub allocated_storage: Prop<i64>,
    /// `AllowMajorVersionUpgrade`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationinstance.html#cfn-dms-replicationinstance-allowmajorversionupgrade)
    #[formwork(name = "AllowMajorVersionUpgrade")]
    pub allow_major_version_upgrade: Prop<bool>,
    /// `AutoMinorVersionUpgrade`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationinstance.html#cfn-dms-replicationinstance-autominorversionupgrade)
    #[formwork(name = "AutoMinorVersionUpgrade")]
    pub auto_minor_version_upgrade: Prop<bool>,
    /// `AvailabilityZone`: `AvailabilityZoneName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationinstance.html#cfn-dms-replicationinstance-availabilityzone)
    #[formwork(name = "AvailabilityZone")]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `DnsNameServers`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationinstance.html#cfn-dms-replicationinstance-dnsnameservers)
    #[formwork(name = "DnsNameServers")]
    pub dns_name_servers: Prop<String>,
    /// `EngineVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationinstance.html#cfn-dms-replicationinstance-engineversion)
    #[formwork(name = "EngineVersion")]
    pub engine_version: Prop<String>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationinstance.html#cfn-dms-replicationinstance-kmskeyid)
    #[formwork(name = "KmsKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `MultiAZ`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationinstance.html#cfn-dms-replicationinstance-multiaz)
    #[formwork(name = "MultiAZ")]
    pub multi_az: Prop<bool>,
    /// `NetworkType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationinstance.html#cfn-dms-replicationinstance-networktype)
    #[formwork(name = "NetworkType")]
    pub network_type: Prop<String>,
    /// `PreferredMaintenanceWindow`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationinstance.html#cfn-dms-replicationinstance-preferredmaintenancewindow)
    #[formwork(name = "PreferredMaintenanceWindow")]
    pub preferred_maintenance_window: Prop<String>,
    /// `PubliclyAccessible`: a boolean. Default: `true`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationinstance.html#cfn-dms-replicationinstance-publiclyaccessible)
    #[formwork(name = "PubliclyAccessible")]
    pub publicly_accessible: Prop<bool>,
    /// `ReplicationInstanceClass`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationinstance.html#cfn-dms-replicationinstance-replicationinstanceclass)
    #[formwork(name = "ReplicationInstanceClass", required)]
    pub replication_instance_class: Prop<String>,
    /// `ReplicationInstanceIdentifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationinstance.html#cfn-dms-replicationinstance-replicationinstanceidentifier)
    #[formwork(name = "ReplicationInstanceIdentifier")]
    pub replication_instance_identifier: Prop<String>,
    /// `ReplicationSubnetGroupIdentifier`: `DmsReplicationSubnetGroupId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationinstance.html#cfn-dms-replicationinstance-replicationsubnetgroupidentifier)
    #[formwork(name = "ReplicationSubnetGroupIdentifier")]
    pub replication_subnet_group_identifier: Prop<accepts::DmsReplicationSubnetGroupId>,
    /// `ResourceIdentifier`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationinstance.html#cfn-dms-replicationinstance-resourceidentifier)
    #[formwork(name = "ResourceIdentifier")]
    pub resource_identifier: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationinstance.html#cfn-dms-replicationinstance-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcSecurityGroupIds`: a list; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationinstance.html#cfn-dms-replicationinstance-vpcsecuritygroupids)
    #[formwork(name = "VpcSecurityGroupIds")]
    pub vpc_security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
}
