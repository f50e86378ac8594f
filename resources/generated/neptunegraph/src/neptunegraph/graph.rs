// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NeptuneGraph::Graph` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::NeptuneGraph::Graph`.
///
/// `Ref` gives its `GraphId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptunegraph-graph.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NeptuneGraph::Graph", reference = kinds::NeptuneGraphGraphId)]
#[formwork(attributes(
    create_time: String = "CreateTime",
    endpoint: String = "Endpoint",
    graph_arn: kinds::NeptuneGraphGraphArn = "GraphArn",
    graph_id: kinds::NeptuneGraphGraphId = "GraphId",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "GraphArn",
    kinds::NeptuneGraphGraphArn = "GraphArn",
    kinds::NeptuneGraphGraphId = Ref,
    accepts::NeptuneGraphGraphArn = "GraphArn",
    accepts::NeptuneGraphGraphIdOrArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("GraphId"), physical_name("GraphName"),
    create_only(
        "GraphName", "ImportTask", "KmsKeyIdentifier", "ReplicaCount", "VectorSearchConfiguration",
    ),
    maybe_create_only("ProvisionedMemory"), write_only("ImportTask"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-6", "ap-southeast-7",
        "cn-north-1", "cn-northwest-1", "eu-south-1", "eu-south-2", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("neptune-graph:GetGraph", "neptune-graph:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Graph {
    /// `DeletionProtection`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptunegraph-graph.html#cfn-neptunegraph-graph-deletionprotection)
    #[formwork(name = "DeletionProtection")]
    pub deletion_protection: Prop<bool>,
    /// `GraphName`: text, 1 to 63 characters, matching `^[a-zA-z][a-zA-Z0-9]*(-[a-zA-Z0-9]+)*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptunegraph-graph.html#cfn-neptunegraph-graph-graphname)
    #[formwork(
        name = "GraphName", min_length = 1, max_length = 63,
        pattern = "^[a-zA-z][a-zA-Z0-9]*(-[a-zA-Z0-9]+)*$",
    )]
    pub graph_name: Prop<String>,
    /// `ImportTask`: `ImportTask`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptunegraph-graph.html#cfn-neptunegraph-graph-importtask)
    #[formwork(name = "ImportTask")]
    pub import_task: Prop<ImportTask>,
    /// `KmsKeyIdentifier`: `KeyArn`, 1 to 1024 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptunegraph-graph.html#cfn-neptunegraph-graph-kmskeyidentifier)
    #[formwork(
        name = "KmsKeyIdentifier", min_length = 1, max_length = 1024,
        pattern = "arn:aws(|-cn|-us-gov|-iso|-iso-b|-iso-e|-iso-f|-eusc):kms:[a-zA-Z0-9-]*:[0-9]{12}:key/[a-zA-Z0-9-]{36}",
    )]
    pub kms_key_identifier: Prop<accepts::KeyArn>,
    /// `ProvisionedMemory`, required: an integer, 1 to 24576. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptunegraph-graph.html#cfn-neptunegraph-graph-provisionedmemory)
    #[formwork(name = "ProvisionedMemory", required, min = 1, max = 24576)]
    pub provisioned_memory: Prop<i64>,
    /// `PublicConnectivity`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptunegraph-graph.html#cfn-neptunegraph-graph-publicconnectivity)
    #[formwork(name = "PublicConnectivity")]
    pub public_connectivity: Prop<bool>,
    /// `ReplicaCount`: an integer, 0 to 2. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptunegraph-graph.html#cfn-neptunegraph-graph-replicacount)
    #[formwork(name = "ReplicaCount", min = 0, max = 2)]
    pub replica_count: Prop<i64>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptunegraph-graph.html#cfn-neptunegraph-graph-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VectorSearchConfiguration`: `VectorSearchConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptunegraph-graph.html#cfn-neptunegraph-graph-vectorsearchconfiguration)
    #[formwork(name = "VectorSearchConfiguration")]
    pub vector_search_configuration: Prop<VectorSearchConfiguration>,
}

/// The listed values of some text within `AWS::NeptuneGraph::Graph`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BlankNodeHandling {
    /// `convertToIri`
    #[formwork(name = "convertToIri")]
    ConvertToIri,
}

/// The listed values of some text within `AWS::NeptuneGraph::Graph`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Format {
    /// `CSV`
    #[formwork(name = "CSV")]
    Csv,
    /// `OPEN_CYPHER`
    #[formwork(name = "OPEN_CYPHER")]
    OpenCypher,
    /// `PARQUET`
    #[formwork(name = "PARQUET")]
    Parquet,
    /// `NTRIPLES`
    #[formwork(name = "NTRIPLES")]
    Ntriples,
}

/// An object within `AWS::NeptuneGraph::Graph`.
#[derive(Property)]
#[non_exhaustive]
pub struct ImportOptions {
    /// `Neptune`: `NeptuneImportOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-neptunegraph-graph-importoptions.html#cfn-neptunegraph-graph-importoptions-neptune)
    #[formwork(name = "Neptune")]
    pub neptune: Prop<NeptuneImportOptions>,
}

/// An object within `AWS::NeptuneGraph::Graph`.
#[derive(Property)]
#[non_exhaustive]
pub struct ImportTask {
    /// `BlankNodeHandling`: `BlankNodeHandling`. Variants: `ConvertToIri`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-neptunegraph-graph-importtask.html#cfn-neptunegraph-graph-importtask-blanknodehandling)
    #[formwork(name = "BlankNodeHandling")]
    pub blank_node_handling: Prop<BlankNodeHandling>,
    /// `FailOnError`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-neptunegraph-graph-importtask.html#cfn-neptunegraph-graph-importtask-failonerror)
    #[formwork(name = "FailOnError")]
    pub fail_on_error: Prop<bool>,
    /// `Format`: `Format`. Variants: `Csv`, `OpenCypher`, `Parquet`, `Ntriples`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-neptunegraph-graph-importtask.html#cfn-neptunegraph-graph-importtask-format)
    #[formwork(name = "Format")]
    pub format: Prop<Format>,
    /// `ImportOptions`: `ImportOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-neptunegraph-graph-importtask.html#cfn-neptunegraph-graph-importtask-importoptions)
    #[formwork(name = "ImportOptions")]
    pub import_options: Prop<ImportOptions>,
    /// `MaxProvisionedMemory`: an integer, 16 to 24576. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-neptunegraph-graph-importtask.html#cfn-neptunegraph-graph-importtask-maxprovisionedmemory)
    #[formwork(name = "MaxProvisionedMemory", min = 16, max = 24576)]
    pub max_provisioned_memory: Prop<i64>,
    /// `MinProvisionedMemory`: an integer, 16 to 24576. Default: `16`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-neptunegraph-graph-importtask.html#cfn-neptunegraph-graph-importtask-minprovisionedmemory)
    #[formwork(name = "MinProvisionedMemory", min = 16, max = 24576)]
    pub min_provisioned_memory: Prop<i64>,
    /// `ParquetType`: `ParquetType`. Variants: `Columnar`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-neptunegraph-graph-importtask.html#cfn-neptunegraph-graph-importtask-parquettype)
    #[formwork(name = "ParquetType")]
    pub parquet_type: Prop<ParquetType>,
    /// `RoleArn`, required: `RoleArn`, 1 to 1024 characters, matching `arn:aws[^:]*:iam::[0-9]{12}:(role|role/service-role)(/[\w+=,.@-]+)+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-neptunegraph-graph-importtask.html#cfn-neptunegraph-graph-importtask-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 1, max_length = 1024,
        pattern = r"arn:aws[^:]*:iam::[0-9]{12}:(role|role/service-role)(/[\w+=,.@-]+)+",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Source`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-neptunegraph-graph-importtask.html#cfn-neptunegraph-graph-importtask-source)
    #[formwork(name = "Source", required)]
    pub source: Prop<String>,
}

/// An object within `AWS::NeptuneGraph::Graph`.
#[derive(Property)]
#[non_exhaustive]
pub struct NeptuneImportOptions {
    /// `PreserveDefaultVertexLabels`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-neptunegraph-graph-neptuneimportoptions.html#cfn-neptunegraph-graph-neptuneimportoptions-preservedefaultvertexlabels)
    #[formwork(name = "PreserveDefaultVertexLabels")]
    pub preserve_default_vertex_labels: Prop<bool>,
    /// `PreserveEdgeIds`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-neptunegraph-graph-neptuneimportoptions.html#cfn-neptunegraph-graph-neptuneimportoptions-preserveedgeids)
    #[formwork(name = "PreserveEdgeIds")]
    pub preserve_edge_ids: Prop<bool>,
    /// `S3ExportKmsKeyId`, required: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-neptunegraph-graph-neptuneimportoptions.html#cfn-neptunegraph-graph-neptuneimportoptions-s3exportkmskeyid)
    #[formwork(name = "S3ExportKmsKeyId", required, min_length = 1, max_length = 1024)]
    pub s3_export_kms_key_id: Prop<accepts::KmsKey>,
    /// `S3ExportPath`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-neptunegraph-graph-neptuneimportoptions.html#cfn-neptunegraph-graph-neptuneimportoptions-s3exportpath)
    #[formwork(name = "S3ExportPath", required, min_length = 1, max_length = 1024)]
    pub s3_export_path: Prop<String>,
}

/// The listed values of some text within `AWS::NeptuneGraph::Graph`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ParquetType {
    /// `COLUMNAR`
    #[formwork(name = "COLUMNAR")]
    Columnar,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`: text, at most 256 characters.
    #[formwork(name = "Value", max_length = 256)]
    pub value: Prop<String>,
}

/// An object within `AWS::NeptuneGraph::Graph`.
#[derive(Property)]
#[non_exhaustive]
pub struct VectorSearchConfiguration {
    /// `VectorSearchDimension`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-neptunegraph-graph-vectorsearchconfiguration.html#cfn-neptunegraph-graph-vectorsearchconfiguration-vectorsearchdimension)
    #[formwork(name = "VectorSearchDimension", required)]
    pub vector_search_dimension: Prop<i64>,
}
