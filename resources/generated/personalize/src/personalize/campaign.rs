// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Personalize::Campaign` and its property types.

use crate::kinds;
use formwork::{AnyArn, Map, Prop, Property, Resource};

/// `AWS::Personalize::Campaign`.
///
/// `Ref` gives its `CampaignArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-campaign.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Personalize::Campaign", reference = kinds::OtherArn)]
#[formwork(attributes(
    campaign_arn: kinds::OtherArn = "CampaignArn",
    creation_date_time: String = "CreationDateTime",
    last_updated_date_time: String = "LastUpdatedDateTime",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("CampaignArn"), physical_name("Name"), create_only("Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("personalize:DescribeCampaign", "personalize:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Campaign {
    /// `CampaignConfig`: `CampaignConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-campaign.html#cfn-personalize-campaign-campaignconfig)
    #[formwork(name = "CampaignConfig")]
    pub campaign_config: Prop<CampaignConfig>,
    /// `MinProvisionedTPS`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-campaign.html#cfn-personalize-campaign-minprovisionedtps)
    #[formwork(name = "MinProvisionedTPS", min = 1)]
    pub min_provisioned_tps: Prop<i64>,
    /// `Name`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9\-_]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-campaign.html#cfn-personalize-campaign-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 63,
        pattern = r"^[a-zA-Z0-9][a-zA-Z0-9\-_]*$",
    )]
    pub name: Prop<String>,
    /// `SolutionVersionArn`, required: an ARN, at most 256 characters, matching `arn:([a-z\d-]+):personalize:.*:.*:.+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-campaign.html#cfn-personalize-campaign-solutionversionarn)
    #[formwork(
        name = "SolutionVersionArn", required, max_length = 256,
        pattern = r"arn:([a-z\d-]+):personalize:.*:.*:.+",
    )]
    pub solution_version_arn: Prop<AnyArn>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-campaign.html#cfn-personalize-campaign-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Personalize::Campaign`.
#[derive(Property)]
#[non_exhaustive]
pub struct CampaignConfig {
    /// `EnableMetadataWithRecommendations`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-campaign-campaignconfig.html#cfn-personalize-campaign-campaignconfig-enablemetadatawithrecommendations)
    #[formwork(name = "EnableMetadataWithRecommendations")]
    pub enable_metadata_with_recommendations: Prop<bool>,
    /// `ItemExplorationConfig`: a map, keys matching `^[a-zA-Z0-9]+$`; each text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-campaign-campaignconfig.html#cfn-personalize-campaign-campaignconfig-itemexplorationconfig)
    #[formwork(name = "ItemExplorationConfig", key_pattern = "^[a-zA-Z0-9]+$", items(max_length = 1000))]
    pub item_exploration_config: Prop<Map<String>>,
    /// `RankingInfluence`: a map, keys matching `^(POPULARITY|FRESHNESS)$`; each a number, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-campaign-campaignconfig.html#cfn-personalize-campaign-campaignconfig-rankinginfluence)
    #[formwork(
        name = "RankingInfluence", key_pattern = "^(POPULARITY|FRESHNESS)$",
        items(min = 0, max = 1),
    )]
    pub ranking_influence: Prop<Map<f64>>,
    /// `SyncWithLatestSolutionVersion`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-campaign-campaignconfig.html#cfn-personalize-campaign-campaignconfig-syncwithlatestsolutionversion)
    #[formwork(name = "SyncWithLatestSolutionVersion")]
    pub sync_with_latest_solution_version: Prop<bool>,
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
