// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CustomerProfiles::IntentDefinition` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::event_trigger::IntentDomain;
pub use super::domain::Tag;
pub use super::domain::TagBuilder;

/// `AWS::CustomerProfiles::IntentDefinition`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-intentdefinition.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CustomerProfiles::IntentDefinition")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    intent_definition_arn: kinds::OtherArn = "IntentDefinitionArn",
    last_updated_at: String = "LastUpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "IntentDefinitionArn",
))]
#[formwork(
    tags = "Tags", identifier("DomainName", "IntentDomain"),
    physical_name("DomainName", "IntentDomain"), create_only("DomainName", "IntentDomain"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions("profile:GetIntentDefinition", "profile:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct IntentDefinition {
    /// `DomainName`, required: `CustomerProfilesDomainName`, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource.
    #[formwork(
        name = "DomainName", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub domain_name: Prop<accepts::CustomerProfilesDomainName>,
    /// `IntentDomain`, required: `IntentDomain`. Variants: `Default`. A change replaces the resource.
    #[formwork(name = "IntentDomain", required)]
    pub intent_domain: Prop<IntentDomain>,
    /// `Intents`, required: a list, 1 to 4 items; each `IntentConfig`.
    #[formwork(name = "Intents", required, min_items = 1, max_items = 4)]
    pub intents: Prop<Vec<IntentConfig>>,
    /// `Tags`: a list, at most 50 items; each `Tag`.
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::CustomerProfiles::IntentDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntentConfig {
    /// `LastSearchIntentConfig`: `IntentTypeConfig`.
    #[formwork(name = "LastSearchIntentConfig")]
    pub last_search_intent_config: Prop<IntentTypeConfig>,
    /// `PriceSensitivityConfig`: `IntentTypeConfig`.
    #[formwork(name = "PriceSensitivityConfig")]
    pub price_sensitivity_config: Prop<IntentTypeConfig>,
    /// `UpgradeUpsellPropensityConfig`: `IntentTypeConfig`.
    #[formwork(name = "UpgradeUpsellPropensityConfig")]
    pub upgrade_upsell_propensity_config: Prop<IntentTypeConfig>,
    /// `WebSessionSummaryConfig`: `IntentTypeConfig`.
    #[formwork(name = "WebSessionSummaryConfig")]
    pub web_session_summary_config: Prop<IntentTypeConfig>,
}

/// An object within `AWS::CustomerProfiles::IntentDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntentTypeConfig {
    /// `Enabled`, required: a boolean.
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
}
