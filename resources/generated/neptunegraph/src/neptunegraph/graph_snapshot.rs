// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NeptuneGraph::GraphSnapshot` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::NeptuneGraph::GraphSnapshot`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptunegraph-graphsnapshot.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NeptuneGraph::GraphSnapshot", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
    kms_key_identifier: String = "KmsKeyIdentifier",
    snapshot_create_time: String = "SnapshotCreateTime",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), create_only("GraphIdentifier", "SnapshotName"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-6", "ap-southeast-7",
        "cn-north-1", "cn-northwest-1", "eu-south-1", "eu-south-2", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("neptune-graph:GetGraphSnapshot", "neptune-graph:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct GraphSnapshot {
    /// `GraphIdentifier`, required: `NeptuneGraphGraphId` or `NeptuneGraphGraphArn`, matching `^g-[a-z0-9]{10}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptunegraph-graphsnapshot.html#cfn-neptunegraph-graphsnapshot-graphidentifier)
    #[formwork(name = "GraphIdentifier", required, pattern = "^g-[a-z0-9]{10}$")]
    pub graph_identifier: Prop<accepts::NeptuneGraphGraphIdOrArn>,
    /// `SnapshotName`, required: text, 1 to 63 characters, matching `^(?!gs-)[a-z][a-z0-9]*(-[a-z0-9]+)*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptunegraph-graphsnapshot.html#cfn-neptunegraph-graphsnapshot-snapshotname)
    #[formwork(
        name = "SnapshotName", required, min_length = 1, max_length = 63,
        pattern = "^(?!gs-)[a-z][a-z0-9]*(-[a-z0-9]+)*$",
    )]
    pub snapshot_name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptunegraph-graphsnapshot.html#cfn-neptunegraph-graphsnapshot-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
