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
    /// `CollectionEndpoint`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-index.html#cfn-opensearchserverless-index-collectionendpoint)
    #[formwork(name = "CollectionEndpoint", required)]
    pub collection_endpoint: Prop<String>,
    /// `IndexName`, required: text, matching `^(?![_-])[a-z][a-z0-9_-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-index.html#cfn-opensearchserverless-index-indexname)
    #[formwork(name = "IndexName", required, pattern = "^(?![_-])[a-z][a-z0-9_-]*$")]
    pub index_name: Prop<String>,
    /// `Mappings`: `Mappings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-index.html#cfn-opensearchserverless-index-mappings)
    #[formwork(name = "Mappings")]
    pub mappings: Prop<Mappings>,
    /// `Settings`: `IndexSettings`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-index.html#cfn-opensearchserverless-index-settings)
    #[formwork(name = "Settings")]
    pub settings: Prop<IndexSettings>,
}

/// An object within `AWS::OpenSearchServerless::Index`.
#[derive(Property)]
#[non_exhaustive]
pub struct Analysis {
    /// `Analyzer`: a map, keys matching `^[A-Za-z0-9_.-]{1,64}$`; each `Analyzer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-index-analysis.html#cfn-opensearchserverless-index-analysis-analyzer)
    #[formwork(name = "Analyzer", key_pattern = "^[A-Za-z0-9_.-]{1,64}$")]
    pub analyzer: Prop<Map<Analyzer>>,
}

/// An object within `AWS::OpenSearchServerless::Index`.
#[derive(Property)]
#[non_exhaustive]
pub struct Analyzer {
    /// `CharFilter`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-index-analyzeritems.html#cfn-opensearchserverless-index-analyzeritems-charfilter)
    #[formwork(name = "CharFilter")]
    pub char_filter: Prop<Vec<String>>,
    /// `Filter`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-index-analyzeritems.html#cfn-opensearchserverless-index-analyzeritems-filter)
    #[formwork(name = "Filter")]
    pub filter: Prop<Vec<String>>,
    /// `Tokenizer`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-index-analyzeritems.html#cfn-opensearchserverless-index-analyzeritems-tokenizer)
    #[formwork(name = "Tokenizer")]
    pub tokenizer: Prop<String>,
    /// `Type`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-index-analyzeritems.html#cfn-opensearchserverless-index-analyzeritems-type)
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
    /// `Analysis`: `Analysis`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-index-indexsettings.html#cfn-opensearchserverless-index-indexsettings-analysis)
    #[formwork(name = "Analysis")]
    pub analysis: Prop<Analysis>,
    /// `Index`: `IndexSettingsIndex`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-index-indexsettings.html#cfn-opensearchserverless-index-indexsettings-index)
    #[formwork(name = "Index")]
    pub index: Prop<IndexSettingsIndex>,
}

/// An object within `AWS::OpenSearchServerless::Index`.
#[derive(Property)]
#[non_exhaustive]
pub struct IndexSettingsIndex {
    /// `Knn`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-index-index.html#cfn-opensearchserverless-index-index-knn)
    #[formwork(name = "Knn")]
    pub knn: Prop<bool>,
    /// `KnnAlgoParamEfSearch`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-index-index.html#cfn-opensearchserverless-index-index-knnalgoparamefsearch)
    #[formwork(name = "KnnAlgoParamEfSearch")]
    pub knn_algo_param_ef_search: Prop<i64>,
    /// `RefreshInterval`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-index-index.html#cfn-opensearchserverless-index-index-refreshinterval)
    #[formwork(name = "RefreshInterval")]
    pub refresh_interval: Prop<String>,
}

/// An object within `AWS::OpenSearchServerless::Index`.
#[derive(Property)]
#[non_exhaustive]
pub struct Mappings {
    /// `Properties`: a map, keys matching `^[A-Za-z0-9_.-]{1,64}$`; each `PropertyMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-index-mappings.html#cfn-opensearchserverless-index-mappings-properties)
    #[formwork(name = "Properties", key_pattern = "^[A-Za-z0-9_.-]{1,64}$")]
    pub properties: Prop<Map<PropertyMapping>>,
}

/// An object within `AWS::OpenSearchServerless::Index`.
#[derive(Property)]
#[non_exhaustive]
pub struct Method {
    /// `Engine`: `Engine`. Variants: `Nmslib`, `Faiss`, `Lucene`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-index-method.html#cfn-opensearchserverless-index-method-engine)
    #[formwork(name = "Engine")]
    pub engine: Prop<Engine>,
    /// `Name`, required: `MethodName`. Variants: `Hnsw`, `Ivf`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-index-method.html#cfn-opensearchserverless-index-method-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<MethodName>,
    /// `Parameters`: `Parameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-index-method.html#cfn-opensearchserverless-index-method-parameters)
    #[formwork(name = "Parameters")]
    pub parameters: Prop<Parameters>,
    /// `SpaceType`: `SpaceType`. Variants: `L2`, `L1`, `Linf`, `Cosinesimil`, `Innerproduct`, `Hamming`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-index-method.html#cfn-opensearchserverless-index-method-spacetype)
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
    /// `EfConstruction`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-index-parameters.html#cfn-opensearchserverless-index-parameters-efconstruction)
    #[formwork(name = "EfConstruction", min = 1)]
    pub ef_construction: Prop<i64>,
    /// `M`: an integer, 2 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-index-parameters.html#cfn-opensearchserverless-index-parameters-m)
    #[formwork(name = "M", min = 2, max = 100)]
    pub m: Prop<i64>,
}

/// An object within `AWS::OpenSearchServerless::Index`.
#[derive(Property)]
#[non_exhaustive]
pub struct PropertyMapping {
    /// `Analyzer`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-index-propertymapping.html#cfn-opensearchserverless-index-propertymapping-analyzer)
    #[formwork(name = "Analyzer")]
    pub analyzer: Prop<String>,
    /// `CompressionLevel`: `CompressionLevel`. Variants: `V16x`, `V32x`, `V8x`, `V4x`, `V2x`, `V1x`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-index-propertymapping.html#cfn-opensearchserverless-index-propertymapping-compressionlevel)
    #[formwork(name = "CompressionLevel")]
    pub compression_level: Prop<CompressionLevel>,
    /// `DataType`: `DataType`. Variants: `Float`, `Byte`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-index-propertymapping.html#cfn-opensearchserverless-index-propertymapping-datatype)
    #[formwork(name = "DataType")]
    pub data_type: Prop<DataType>,
    /// `Dimension`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-index-propertymapping.html#cfn-opensearchserverless-index-propertymapping-dimension)
    #[formwork(name = "Dimension")]
    pub dimension: Prop<i64>,
    /// `Index`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-index-propertymapping.html#cfn-opensearchserverless-index-propertymapping-index)
    #[formwork(name = "Index")]
    pub index: Prop<bool>,
    /// `Method`: `Method`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-index-propertymapping.html#cfn-opensearchserverless-index-propertymapping-method)
    #[formwork(name = "Method")]
    pub method: Prop<Method>,
    /// `Properties`: a map, keys matching `^[A-Za-z0-9_.-]{1,64}$`; each `PropertyMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-index-propertymapping.html#cfn-opensearchserverless-index-propertymapping-properties)
    #[formwork(name = "Properties", key_pattern = "^[A-Za-z0-9_.-]{1,64}$")]
    pub properties: Prop<Map<PropertyMapping>>,
    /// `SpaceType`: `SpaceType`. Variants: `L2`, `L1`, `Linf`, `Cosinesimil`, `Innerproduct`, `Hamming`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-index-propertymapping.html#cfn-opensearchserverless-index-propertymapping-spacetype)
    #[formwork(name = "SpaceType")]
    pub space_type: Prop<SpaceType>,
    /// `Type`, required: `PropertyMappingType`. Variants: `Text`, `KnnVector`, `Keyword`, `Integer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-index-propertymapping.html#cfn-opensearchserverless-index-propertymapping-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<PropertyMappingType>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-index-propertymapping.html#cfn-opensearchserverless-index-propertymapping-value)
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
