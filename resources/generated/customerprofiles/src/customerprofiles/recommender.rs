// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CustomerProfiles::Recommender` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::domain::Tag;
pub use super::domain::TagBuilder;

/// `AWS::CustomerProfiles::Recommender`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-recommender.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CustomerProfiles::Recommender")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    failure_reason: String = "FailureReason",
    last_updated_at: String = "LastUpdatedAt",
    latest_recommender_update: Json = "LatestRecommenderUpdate",
    recommender_arn: kinds::OtherArn = "RecommenderArn",
    status: String = "Status",
    training_metrics: Json = "TrainingMetrics",
))]
#[formwork(stands_for(
    AnyArn = "RecommenderArn",
))]
#[formwork(
    tags = "Tags", identifier("DomainName", "RecommenderName"),
    physical_name("DomainName", "RecommenderName"),
    create_only("DomainName", "RecommenderName", "RecommenderRecipeName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "profile:GetRecommender", "profile:ListTagsForResource", "kms:GenerateDataKey", "kms:Decrypt",
    ),
)]
#[non_exhaustive]
pub struct Recommender {
    /// `Description`: text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-recommender.html#cfn-customerprofiles-recommender-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1000)]
    pub description: Prop<String>,
    /// `DomainName`, required: `CustomerProfilesDomainName`, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-recommender.html#cfn-customerprofiles-recommender-domainname)
    #[formwork(
        name = "DomainName", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub domain_name: Prop<accepts::CustomerProfilesDomainName>,
    /// `RecommenderConfig`: `RecommenderConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-recommender.html#cfn-customerprofiles-recommender-recommenderconfig)
    #[formwork(name = "RecommenderConfig")]
    pub recommender_config: Prop<RecommenderConfig>,
    /// `RecommenderName`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-recommender.html#cfn-customerprofiles-recommender-recommendername)
    #[formwork(
        name = "RecommenderName", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub recommender_name: Prop<String>,
    /// `RecommenderRecipeName`, required: `RecommenderRecipeName`. Variants: `FrequentlyPairedItems`, `PersonalizedRanking`, `PopularItems`, `RecommendedForYou`, `SimilarItems`, `TrendingNow`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-recommender.html#cfn-customerprofiles-recommender-recommenderrecipename)
    #[formwork(name = "RecommenderRecipeName", required)]
    pub recommender_recipe_name: Prop<RecommenderRecipeName>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-recommender.html#cfn-customerprofiles-recommender-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::CustomerProfiles::Recommender`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventParameters {
    /// `EventType`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-recommender-eventparameters.html#cfn-customerprofiles-recommender-eventparameters-eventtype)
    #[formwork(name = "EventType", required, min_length = 1, max_length = 255)]
    pub event_type: Prop<String>,
    /// `EventValueThreshold`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-recommender-eventparameters.html#cfn-customerprofiles-recommender-eventparameters-eventvaluethreshold)
    #[formwork(name = "EventValueThreshold")]
    pub event_value_threshold: Prop<f64>,
}

/// An object within `AWS::CustomerProfiles::Recommender`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventsConfig {
    /// `EventParametersList`, required: a list, 1 to 10 items; each `EventParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-recommender-eventsconfig.html#cfn-customerprofiles-recommender-eventsconfig-eventparameterslist)
    #[formwork(name = "EventParametersList", required, min_items = 1, max_items = 10)]
    pub event_parameters_list: Prop<Vec<EventParameters>>,
}

/// An object within `AWS::CustomerProfiles::Recommender`.
#[derive(Property)]
#[non_exhaustive]
pub struct RecommenderConfig {
    /// `EventsConfig`: `EventsConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-recommender-recommenderconfig.html#cfn-customerprofiles-recommender-recommenderconfig-eventsconfig)
    #[formwork(name = "EventsConfig")]
    pub events_config: Prop<EventsConfig>,
}

/// The listed values of some text within `AWS::CustomerProfiles::Recommender`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RecommenderRecipeName {
    /// `frequently-paired-items`
    #[formwork(name = "frequently-paired-items")]
    FrequentlyPairedItems,
    /// `personalized-ranking`
    #[formwork(name = "personalized-ranking")]
    PersonalizedRanking,
    /// `popular-items`
    #[formwork(name = "popular-items")]
    PopularItems,
    /// `recommended-for-you`
    #[formwork(name = "recommended-for-you")]
    RecommendedForYou,
    /// `similar-items`
    #[formwork(name = "similar-items")]
    SimilarItems,
    /// `trending-now`
    #[formwork(name = "trending-now")]
    TrendingNow,
}
