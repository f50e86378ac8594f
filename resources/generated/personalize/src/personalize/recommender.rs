// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Personalize::Recommender` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Map, Prop, Property, Resource};

pub use super::campaign::Tag;
pub use super::campaign::TagBuilder;

/// `AWS::Personalize::Recommender`.
///
/// `Ref` gives its `RecommenderArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-recommender.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Personalize::Recommender", reference = kinds::OtherArn)]
#[formwork(attributes(
    creation_date_time: String = "CreationDateTime",
    last_updated_date_time: String = "LastUpdatedDateTime",
    recommender_arn: kinds::OtherArn = "RecommenderArn",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("RecommenderArn"), physical_name("Name"),
    create_only("DatasetGroupArn", "Name", "RecipeArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("personalize:DescribeRecommender", "personalize:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Recommender {
    /// `DatasetGroupArn`, required: `PersonalizeDatasetGroupArn`, at most 256 characters, matching `arn:([a-z\d-]+):personalize:.*:.*:.+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-recommender.html#cfn-personalize-recommender-datasetgrouparn)
    #[formwork(
        name = "DatasetGroupArn", required, max_length = 256,
        pattern = r"arn:([a-z\d-]+):personalize:.*:.*:.+",
    )]
    pub dataset_group_arn: Prop<accepts::PersonalizeDatasetGroupArn>,
    /// `Name`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9\-_]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-recommender.html#cfn-personalize-recommender-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 63,
        pattern = r"^[a-zA-Z0-9][a-zA-Z0-9\-_]*$",
    )]
    pub name: Prop<String>,
    /// `RecipeArn`, required: an ARN, at most 256 characters, matching `arn:([a-z\d-]+):personalize:.*:.*:.+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-recommender.html#cfn-personalize-recommender-recipearn)
    #[formwork(
        name = "RecipeArn", required, max_length = 256,
        pattern = r"arn:([a-z\d-]+):personalize:.*:.*:.+",
    )]
    pub recipe_arn: Prop<AnyArn>,
    /// `RecommenderConfig`: `RecommenderConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-recommender.html#cfn-personalize-recommender-recommenderconfig)
    #[formwork(name = "RecommenderConfig")]
    pub recommender_config: Prop<RecommenderConfig>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-recommender.html#cfn-personalize-recommender-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Personalize::Recommender`.
#[derive(Property)]
#[non_exhaustive]
pub struct RecommenderConfig {
    /// `EnableMetadataWithRecommendations`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-recommender-recommenderconfig.html#cfn-personalize-recommender-recommenderconfig-enablemetadatawithrecommendations)
    #[formwork(name = "EnableMetadataWithRecommendations")]
    pub enable_metadata_with_recommendations: Prop<bool>,
    /// `ItemExplorationConfig`: a map, keys matching `^.+$`; each text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-recommender-recommenderconfig.html#cfn-personalize-recommender-recommenderconfig-itemexplorationconfig)
    #[formwork(name = "ItemExplorationConfig", key_pattern = "^.+$", items(max_length = 1000))]
    pub item_exploration_config: Prop<Map<String>>,
    /// `MinRecommendationRequestsPerSecond`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-recommender-recommenderconfig.html#cfn-personalize-recommender-recommenderconfig-minrecommendationrequestspersecond)
    #[formwork(name = "MinRecommendationRequestsPerSecond", min = 1)]
    pub min_recommendation_requests_per_second: Prop<i64>,
    /// `TrainingDataConfig`: `TrainingDataConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-recommender-recommenderconfig.html#cfn-personalize-recommender-recommenderconfig-trainingdataconfig)
    #[formwork(name = "TrainingDataConfig")]
    pub training_data_config: Prop<TrainingDataConfig>,
}

/// An object within `AWS::Personalize::Recommender`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrainingDataConfig {
    /// `ExcludedDatasetColumns`: a map, keys matching `^[A-Za-z_]+$`; each a list, at most 50 items; each text, at most 150 characters, matching `^[A-Za-z_][A-Za-z\d_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-recommender-trainingdataconfig.html#cfn-personalize-recommender-trainingdataconfig-excludeddatasetcolumns)
    #[formwork(
        name = "ExcludedDatasetColumns", key_pattern = "^[A-Za-z_]+$",
        items(max_items = 50, items(max_length = 150, pattern = r"^[A-Za-z_][A-Za-z\d_]*$")),
    )]
    pub excluded_dataset_columns: Prop<Map<Vec<String>>>,
}
