// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::OpenSearchServerless::Index` and its property types.

use formwork::{Enum, Map, Prop, Property, Resource};

/// `AWS::OpenSearchServerless::Index`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-index.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::OpenSearchServerless::Index")]
#[formwork(attributes(
    uuid: String = "Uuid",
))]
#[formwork(
    stateful, identifier("IndexName", "CollectionEndpoint"),
    physical_name("IndexName", "CollectionEndpoint"),
    create_only("CollectionEndpoint", "IndexName", "Settings/Analysis"),
    write_only("Settings/Index/KnnAlgoParamEfSearch", "Settings/Index/RefreshInterval"),
    absent_from(
        "ap-east-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "il-central-1", "me-central-1",
        "mx-central-1",
    ),
    read_permissions("aoss:APIAccessAll"),
)]
#[non_exhaustive]
pub struct Index {
    /// `CollectionEndpoint`, required: text. A change replaces the resource.
    #[formwork(name = "CollectionEndpoint", required)]
    pub collection_endpoint: Prop<String>,
    /// `IndexName`, required: text, matching `^(?![_-])[a-z][a-z0-9_-]*$`. A change replaces the resource.
    #[formwork(name = "IndexName", required, pattern = "^(?![_-])[a-z][a-z0-9_-]*$")]
    pub index_name: Prop<String>,
    /// `Mappings`: `Mappings`.
    #[formwork(name = "Mappings")]
    pub mappings: Prop<Mappings>,
    /// `Settings`: `IndexSettings`. Some changes replace the resource.
    #[formwork(name = "Settings")]
    pub settings: Prop<IndexSettings>,
}

/// An object within `AWS::OpenSearchServerless::Index`.
#[derive(Property)]
#[non_exhaustive]
pub struct Analysis {
    /// `Analyzer`: a map, keys matching `^[A-Za-z0-9_.-]{1,64}$`; each `Analyzer`.
    #[formwork(name = "Analyzer", key_pattern = "^[A-Za-z0-9_.-]{1,64}$")]
    pub analyzer: Prop<Map<Analyzer>>,
}

/// An object within `AWS::OpenSearchServerless::Index`.
#[derive(Property)]
#[non_exhaustive]
pub struct Analyzer {
    /// `CharFilter`: a list; each text.
    #[formwork(name = "CharFilter")]
    pub char_filter: Prop<Vec<String>>,
    /// `Filter`: a list; each text.
    #[formwork(name = "Filter")]
    pub filter: Prop<Vec<String>>,
    /// `Tokenizer`: text.
    #[formwork(name = "Tokenizer")]
    pub tokenizer: Prop<String>,
    /// `Type`: text.
    #[formwork(name = "Type")]
    pub r#type: Prop<String>,
}

/// The listed values of some text within `AWS::OpenSearchServerless::Index`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CompressionLevel {
    /// `16x`
    #[formwork(name = "16x")]
    V16x,
    /// `32x`
    #[formwork(name = "32x")]
    V32x,
    /// `8x`
    #[formwork(name = "8x")]
    V8x,
    /// `4x`
    #[formwork(name = "4x")]
    V4x,
    /// `2x`
    #[formwork(name = "2x")]
    V2x,
    /// `1x`
    #[formwork(name = "1x")]
    V1x,
}

/// The listed values of some text within `AWS::OpenSearchServerless::Index`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataType {
    /// `float`
    #[formwork(name = "float")]
    Float,
    /// `byte`
    #[formwork(name = "byte")]
    Byte,
}

/// The listed values of some text within `AWS::OpenSearchServerless::Index`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Engine {
    /// `nmslib`
    #[formwork(name = "nmslib")]
    Nmslib,
    /// `faiss`
    #[formwork(name = "faiss")]
    Faiss,
    /// `lucene`
    #[formwork(name = "lucene")]
    Lucene,
}

/// An object within `AWS::OpenSearchServerless::Index`.
#[derive(Property)]
#[non_exhaustive]
pub struct IndexSettings {
    /// `Analysis`: `Analysis`. A change may replace the resource.
    #[formwork(name = "Analysis")]
    pub analysis: Prop<Analysis>,
    /// `Index`: `IndexSettingsIndex`.
    #[formwork(name = "Index")]
    pub index: Prop<IndexSettingsIndex>,
}

/// An object within `AWS::OpenSearchServerless::Index`.
#[derive(Property)]
#[non_exhaustive]
pub struct IndexSettingsIndex {
    /// `Knn`: a boolean.
    #[formwork(name = "Knn")]
    pub knn: Prop<bool>,
    /// `KnnAlgoParamEfSearch`: an integer.
    #[formwork(name = "KnnAlgoParamEfSearch")]
    pub knn_algo_param_ef_search: Prop<i64>,
    /// `RefreshInterval`: text.
    #[formwork(name = "RefreshInterval")]
    pub refresh_interval: Prop<String>,
}

/// An object within `AWS::OpenSearchServerless::Index`.
#[derive(Property)]
#[non_exhaustive]
pub struct Mappings {
    /// `Properties`: a map, keys matching `^[A-Za-z0-9_.-]{1,64}$`; each `PropertyMapping`.
    #[formwork(name = "Properties", key_pattern = "^[A-Za-z0-9_.-]{1,64}$")]
    pub properties: Prop<Map<PropertyMapping>>,
}

/// An object within `AWS::OpenSearchServerless::Index`.
#[derive(Property)]
#[non_exhaustive]
pub struct Method {
    /// `Engine`: `Engine`.
    #[formwork(name = "Engine")]
    pub engine: Prop<Engine>,
    /// `Name`, required: `MethodName`.
    #[formwork(name = "Name", required)]
    pub name: Prop<MethodName>,
    /// `Parameters`: `Parameters`.
    #[formwork(name = "Parameters")]
    pub parameters: Prop<Parameters>,
    /// `SpaceType`: `SpaceType`.
    #[formwork(name = "SpaceType")]
    pub space_type: Prop<SpaceType>,
}

/// The listed values of some text within `AWS::OpenSearchServerless::Index`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MethodName {
    /// `hnsw`
    #[formwork(name = "hnsw")]
    Hnsw,
    /// `ivf`
    #[formwork(name = "ivf")]
    Ivf,
}

/// An object within `AWS::OpenSearchServerless::Index`.
#[derive(Property)]
#[non_exhaustive]
pub struct Parameters {
    /// `EfConstruction`: an integer, at least 1.
    #[formwork(name = "EfConstruction", min = 1)]
    pub ef_construction: Prop<i64>,
    /// `M`: an integer, 2 to 100.
    #[formwork(name = "M", min = 2, max = 100)]
    pub m: Prop<i64>,
}

/// An object within `AWS::OpenSearchServerless::Index`.
#[derive(Property)]
#[non_exhaustive]
pub struct PropertyMapping {
    /// `Analyzer`: text.
    #[formwork(name = "Analyzer")]
    pub analyzer: Prop<String>,
    /// `CompressionLevel`: `CompressionLevel`.
    #[formwork(name = "CompressionLevel")]
    pub compression_level: Prop<CompressionLevel>,
    /// `DataType`: `DataType`.
    #[formwork(name = "DataType")]
    pub data_type: Prop<DataType>,
    /// `Dimension`: an integer.
    #[formwork(name = "Dimension")]
    pub dimension: Prop<i64>,
    /// `Index`: a boolean.
    #[formwork(name = "Index")]
    pub index: Prop<bool>,
    /// `Method`: `Method`.
    #[formwork(name = "Method")]
    pub method: Prop<Method>,
    /// `Properties`: a map, keys matching `^[A-Za-z0-9_.-]{1,64}$`; each `PropertyMapping`.
    #[formwork(name = "Properties", key_pattern = "^[A-Za-z0-9_.-]{1,64}$")]
    pub properties: Prop<Map<PropertyMapping>>,
    /// `SpaceType`: `SpaceType`.
    #[formwork(name = "SpaceType")]
    pub space_type: Prop<SpaceType>,
    /// `Type`, required: `PropertyMappingType`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<PropertyMappingType>,
    /// `Value`: text.
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::OpenSearchServerless::Index`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PropertyMappingType {
    /// `text`
    #[formwork(name = "text")]
    Text,
    /// `knn_vector`
    #[formwork(name = "knn_vector")]
    KnnVector,
    /// `keyword`
    #[formwork(name = "keyword")]
    Keyword,
    /// `integer`
    #[formwork(name = "integer")]
    Integer,
}

/// The listed values of some text within `AWS::OpenSearchServerless::Index`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SpaceType {
    /// `l2`
    #[formwork(name = "l2")]
    L2,
    /// `l1`
    #[formwork(name = "l1")]
    L1,
    /// `linf`
    #[formwork(name = "linf")]
    Linf,
    /// `cosinesimil`
    #[formwork(name = "cosinesimil")]
    Cosinesimil,
    /// `innerproduct`
    #[formwork(name = "innerproduct")]
    Innerproduct,
    /// `hamming`
    #[formwork(name = "hamming")]
    Hamming,
}
