// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Cassandra::Keyspace` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::Cassandra::Keyspace`.
///
/// `Ref` gives its `KeyspaceName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cassandra-keyspace.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Cassandra::Keyspace", reference = kinds::CassandraKeyspaceName)]
#[formwork(attributes(
    keyspace_name: kinds::CassandraKeyspaceName = Ref,
))]
#[formwork(stands_for(
    kinds::CassandraKeyspaceName = Ref,
    accepts::CassandraKeyspaceName = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("KeyspaceName"), physical_name("KeyspaceName"),
    create_only("KeyspaceName"),
    write_only("ClientSideTimestampsEnabled", "ReplicationSpecification/RegionList"),
    read_permissions("cassandra:Select", "cassandra:SelectMultiRegionResource"),
)]
#[non_exhaustive]
pub struct Keyspace {
    /// `ClientSideTimestampsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cassandra-keyspace.html#cfn-cassandra-keyspace-clientsidetimestampsenabled)
    #[formwork(name = "ClientSideTimestampsEnabled")]
    pub client_side_timestamps_enabled: Prop<bool>,
    /// `KeyspaceName`: text, matching `^[a-zA-Z0-9][a-zA-Z0-9_]{1,47}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cassandra-keyspace.html#cfn-cassandra-keyspace-keyspacename)
    #[formwork(name = "KeyspaceName", pattern = "^[a-zA-Z0-9][a-zA-Z0-9_]{1,47}$")]
    pub keyspace_name: Prop<String>,
    /// `ReplicationSpecification`: `ReplicationSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cassandra-keyspace.html#cfn-cassandra-keyspace-replicationspecification)
    #[formwork(name = "ReplicationSpecification")]
    pub replication_specification: Prop<ReplicationSpecification>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cassandra-keyspace.html#cfn-cassandra-keyspace-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Cassandra::Keyspace`.
///
/// `RegionList` needs `ReplicationStrategy`.
#[derive(Property)]
#[formwork(requires("RegionList", "ReplicationStrategy"))]
#[non_exhaustive]
pub struct ReplicationSpecification {
    /// `RegionList`: a list without repeats, 2 to 20 items; each text, matching `^[a-z]{2,}-[a-z]+-[0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-keyspace-replicationspecification.html#cfn-cassandra-keyspace-replicationspecification-regionlist)
    #[formwork(
        name = "RegionList", min_items = 2, max_items = 20, unique_items,
        items(pattern = "^[a-z]{2,}-[a-z]+-[0-9]+$"),
    )]
    pub region_list: Prop<Vec<String>>,
    /// `ReplicationStrategy`: `ReplicationStrategy`. Variants: `SingleRegion`, `MultiRegion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-keyspace-replicationspecification.html#cfn-cassandra-keyspace-replicationspecification-replicationstrategy)
    #[formwork(name = "ReplicationStrategy")]
    pub replication_strategy: Prop<ReplicationStrategy>,
}

/// The listed values of some text within `AWS::Cassandra::Keyspace`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ReplicationStrategy {
    /// `SINGLE_REGION`
    #[formwork(name = "SINGLE_REGION")]
    SingleRegion,
    /// `MULTI_REGION`
    #[formwork(name = "MULTI_REGION")]
    MultiRegion,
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
