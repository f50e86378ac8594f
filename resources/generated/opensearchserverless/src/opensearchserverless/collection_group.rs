// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::OpenSearchServerless::CollectionGroup` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::collection::StandbyReplicas;
pub use super::collection::Tag;
pub use super::collection::TagBuilder;

/// `AWS::OpenSearchServerless::CollectionGroup`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-collectiongroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::OpenSearchServerless::CollectionGroup", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"), physical_name("Name"),
    create_only("Generation", "Name", "StandbyReplicas"),
    absent_from(
        "ap-east-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "il-central-1", "me-central-1",
        "mx-central-1",
    ),
    read_permissions("aoss:BatchGetCollectionGroup", "aoss:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct CollectionGroup {
    /// `CapacityLimits`: `CapacityLimits`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-collectiongroup.html#cfn-opensearchserverless-collectiongroup-capacitylimits)
    #[formwork(name = "CapacityLimits")]
    pub capacity_limits: Prop<CapacityLimits>,
    /// `Description`: text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-collectiongroup.html#cfn-opensearchserverless-collectiongroup-description)
    #[formwork(name = "Description", max_length = 1000)]
    pub description: Prop<String>,
    /// `Generation`: `Generation`. Variants: `Classic`, `Nextgen`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-collectiongroup.html#cfn-opensearchserverless-collectiongroup-generation)
    #[formwork(name = "Generation")]
    pub generation: Prop<Generation>,
    /// `Name`, required: text, 3 to 32 characters, matching `^[a-z][a-z0-9-]{2,31}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-collectiongroup.html#cfn-opensearchserverless-collectiongroup-name)
    #[formwork(
        name = "Name", required, min_length = 3, max_length = 32,
        pattern = "^[a-z][a-z0-9-]{2,31}$",
    )]
    pub name: Prop<String>,
    /// `StandbyReplicas`, required: `StandbyReplicas`. Variants: `Enabled`, `Disabled`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-collectiongroup.html#cfn-opensearchserverless-collectiongroup-standbyreplicas)
    #[formwork(name = "StandbyReplicas", required)]
    pub standby_replicas: Prop<StandbyReplicas>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-collectiongroup.html#cfn-opensearchserverless-collectiongroup-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::OpenSearchServerless::CollectionGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct CapacityLimits {
    /// `MaxIndexingCapacityInOcu`: a number, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-collectiongroup-capacitylimits.html#cfn-opensearchserverless-collectiongroup-capacitylimits-maxindexingcapacityinocu)
    #[formwork(name = "MaxIndexingCapacityInOcu", min = 1)]
    pub max_indexing_capacity_in_ocu: Prop<f64>,
    /// `MaxSearchCapacityInOcu`: a number, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-collectiongroup-capacitylimits.html#cfn-opensearchserverless-collectiongroup-capacitylimits-maxsearchcapacityinocu)
    #[formwork(name = "MaxSearchCapacityInOcu", min = 1)]
    pub max_search_capacity_in_ocu: Prop<f64>,
    /// `MinIndexingCapacityInOcu`: a number, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-collectiongroup-capacitylimits.html#cfn-opensearchserverless-collectiongroup-capacitylimits-minindexingcapacityinocu)
    #[formwork(name = "MinIndexingCapacityInOcu", min = 0)]
    pub min_indexing_capacity_in_ocu: Prop<f64>,
    /// `MinSearchCapacityInOcu`: a number, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-collectiongroup-capacitylimits.html#cfn-opensearchserverless-collectiongroup-capacitylimits-minsearchcapacityinocu)
    #[formwork(name = "MinSearchCapacityInOcu", min = 0)]
    pub min_search_capacity_in_ocu: Prop<f64>,
}

/// The listed values of some text within `AWS::OpenSearchServerless::CollectionGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Generation {
    /// `CLASSIC`
    #[formwork(name = "CLASSIC")]
    Classic,
    /// `NEXTGEN`
    #[formwork(name = "NEXTGEN")]
    Nextgen,
}
