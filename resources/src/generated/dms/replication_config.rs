// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DMS::ReplicationConfig` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::DMS::ReplicationConfig`.
///
/// `Ref` gives its `ReplicationConfigArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationconfig.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DMS::ReplicationConfig", reference = kinds::OtherArn)]
#[formwork(attributes(
    replication_config_arn: kinds::OtherArn = "ReplicationConfigArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("ReplicationConfigArn"),
    physical_name("ReplicationConfigIdentifier"), create_only("ResourceIdentifier"),
    write_only("ResourceIdentifier"),
    absent_from(
        "ap-east-2", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("dms:DescribeReplicationConfigs", "dms:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ReplicationConfig {
    /// `ComputeConfig`, required: `ComputeConfig`.
    #[formwork(name = "ComputeConfig", required)]
    pub compute_config: Prop<ComputeConfig>,
    /// `ReplicationConfigIdentifier`, required: text.
    #[formwork(name = "ReplicationConfigIdentifier", required)]
    pub replication_config_identifier: Prop<String>,
    /// `ReplicationSettings`: JSON.
    #[formwork(name = "ReplicationSettings")]
    pub replication_settings: Prop<Json>,
    /// `ReplicationType`, required: `ReplicationType`.
    #[formwork(name = "ReplicationType", required)]
    pub replication_type: Prop<ReplicationType>,
    /// `ResourceIdentifier`: text. A change replaces the resource.
    #[formwork(name = "ResourceIdentifier")]
    pub resource_identifier: Prop<String>,
    /// `SourceEndpointArn`, required: an ARN.
    #[formwork(name = "SourceEndpointArn", required)]
    pub source_endpoint_arn: Prop<AnyArn>,
    /// `SupplementalSettings`: JSON.
    #[formwork(name = "SupplementalSettings")]
    pub supplemental_settings: Prop<Json>,
    /// `TableMappings`, required: JSON.
    #[formwork(name = "TableMappings", required)]
    pub table_mappings: Prop<Json>,
    /// `Tags`: a list, 1 to 200 items; each `Tag`.
    #[formwork(name = "Tags", min_items = 1, max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetEndpointArn`, required: an ARN.
    #[formwork(name = "TargetEndpointArn", required)]
    pub target_endpoint_arn: Prop<AnyArn>,
}

/// An object within `AWS::DMS::ReplicationConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComputeConfig {
    /// `AvailabilityZone`: `AvailabilityZoneName`.
    #[formwork(name = "AvailabilityZone")]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `DnsNameServers`: text.
    #[formwork(name = "DnsNameServers")]
    pub dns_name_servers: Prop<String>,
    /// `KmsKeyId`: `KeyArn` or `KeyId` or `KeyAliasName`.
    #[formwork(name = "KmsKeyId")]
    pub kms_key_id: Prop<accepts::KeyArnOrIdOrKeyAliasName>,
    /// `MaxCapacityUnits`, required: an integer.
    #[formwork(name = "MaxCapacityUnits", required)]
    pub max_capacity_units: Prop<i64>,
    /// `MinCapacityUnits`: an integer.
    #[formwork(name = "MinCapacityUnits")]
    pub min_capacity_units: Prop<i64>,
    /// `MultiAZ`: a boolean.
    #[formwork(name = "MultiAZ")]
    pub multi_az: Prop<bool>,
    /// `PreferredMaintenanceWindow`: text.
    #[formwork(name = "PreferredMaintenanceWindow")]
    pub preferred_maintenance_window: Prop<String>,
    /// `ReplicationSubnetGroupId`: `DmsReplicationSubnetGroupId`.
    #[formwork(name = "ReplicationSubnetGroupId")]
    pub replication_subnet_group_id: Prop<accepts::DmsReplicationSubnetGroupId>,
    /// `VpcSecurityGroupIds`: a list; each `SecurityGroupId`.
    #[formwork(name = "VpcSecurityGroupIds")]
    pub vpc_security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
}

/// The listed values of some text within `AWS::DMS::ReplicationConfig`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ReplicationType {
    /// `full-load`
    #[formwork(name = "full-load")]
    FullLoad,
    /// `full-load-and-cdc`
    #[formwork(name = "full-load-and-cdc")]
    FullLoadAndCdc,
    /// `cdc`
    #[formwork(name = "cdc")]
    Cdc,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 256)]
    pub value: Prop<String>,
}
