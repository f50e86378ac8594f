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
    /// `ComputeConfig`, required: `ComputeConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationconfig.html#cfn-dms-replicationconfig-computeconfig)
    #[formwork(name = "ComputeConfig", required)]
    pub compute_config: Prop<ComputeConfig>,
    /// `ReplicationConfigIdentifier`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationconfig.html#cfn-dms-replicationconfig-replicationconfigidentifier)
    #[formwork(name = "ReplicationConfigIdentifier", required)]
    pub replication_config_identifier: Prop<String>,
    /// `ReplicationSettings`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationconfig.html#cfn-dms-replicationconfig-replicationsettings)
    #[formwork(name = "ReplicationSettings")]
    pub replication_settings: Prop<Json>,
    /// `ReplicationType`, required: `ReplicationType`. Variants: `FullLoad`, `FullLoadAndCdc`, `Cdc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationconfig.html#cfn-dms-replicationconfig-replicationtype)
    #[formwork(name = "ReplicationType", required)]
    pub replication_type: Prop<ReplicationType>,
    /// `ResourceIdentifier`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationconfig.html#cfn-dms-replicationconfig-resourceidentifier)
    #[formwork(name = "ResourceIdentifier")]
    pub resource_identifier: Prop<String>,
    /// `SourceEndpointArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationconfig.html#cfn-dms-replicationconfig-sourceendpointarn)
    #[formwork(name = "SourceEndpointArn", required)]
    pub source_endpoint_arn: Prop<AnyArn>,
    /// `SupplementalSettings`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationconfig.html#cfn-dms-replicationconfig-supplementalsettings)
    #[formwork(name = "SupplementalSettings")]
    pub supplemental_settings: Prop<Json>,
    /// `TableMappings`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationconfig.html#cfn-dms-replicationconfig-tablemappings)
    #[formwork(name = "TableMappings", required)]
    pub table_mappings: Prop<Json>,
    /// `Tags`: a list, 1 to 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationconfig.html#cfn-dms-replicationconfig-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetEndpointArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-replicationconfig.html#cfn-dms-replicationconfig-targetendpointarn)
    #[formwork(name = "TargetEndpointArn", required)]
    pub target_endpoint_arn: Prop<AnyArn>,
}

/// An object within `AWS::DMS::ReplicationConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComputeConfig {
    /// `AvailabilityZone`: `AvailabilityZoneName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-replicationconfig-computeconfig.html#cfn-dms-replicationconfig-computeconfig-availabilityzone)
    #[formwork(name = "AvailabilityZone")]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `DnsNameServers`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-replicationconfig-computeconfig.html#cfn-dms-replicationconfig-computeconfig-dnsnameservers)
    #[formwork(name = "DnsNameServers")]
    pub dns_name_servers: Prop<String>,
    /// `KmsKeyId`: `KeyArn` or `KeyId` or `KeyAliasName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-replicationconfig-computeconfig.html#cfn-dms-replicationconfig-computeconfig-kmskeyid)
    #[formwork(name = "KmsKeyId")]
    pub kms_key_id: Prop<accepts::KeyArnOrIdOrKeyAliasName>,
    /// `MaxCapacityUnits`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-replicationconfig-computeconfig.html#cfn-dms-replicationconfig-computeconfig-maxcapacityunits)
    #[formwork(name = "MaxCapacityUnits", required)]
    pub max_capacity_units: Prop<i64>,
    /// `MinCapacityUnits`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-replicationconfig-computeconfig.html#cfn-dms-replicationconfig-computeconfig-mincapacityunits)
    #[formwork(name = "MinCapacityUnits")]
    pub min_capacity_units: Prop<i64>,
    /// `MultiAZ`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-replicationconfig-computeconfig.html#cfn-dms-replicationconfig-computeconfig-multiaz)
    #[formwork(name = "MultiAZ")]
    pub multi_az: Prop<bool>,
    /// `PreferredMaintenanceWindow`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-replicationconfig-computeconfig.html#cfn-dms-replicationconfig-computeconfig-preferredmaintenancewindow)
    #[formwork(name = "PreferredMaintenanceWindow")]
    pub preferred_maintenance_window: Prop<String>,
    /// `ReplicationSubnetGroupId`: `DmsReplicationSubnetGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-replicationconfig-computeconfig.html#cfn-dms-replicationconfig-computeconfig-replicationsubnetgroupid)
    #[formwork(name = "ReplicationSubnetGroupId")]
    pub replication_subnet_group_id: Prop<accepts::DmsReplicationSubnetGroupId>,
    /// `VpcSecurityGroupIds`: a list; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dms-replicationconfig-computeconfig.html#cfn-dms-replicationconfig-computeconfig-vpcsecuritygroupids)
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
