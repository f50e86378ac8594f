// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CustomerProfiles::Domain` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Json, Prop, Property, Resource};

/// `AWS::CustomerProfiles::Domain`.
///
/// `Ref` gives its `DomainName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-domain.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CustomerProfiles::Domain", reference = kinds::CustomerProfilesDomainName)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    data_store_readiness: Json = "DataStore.Readiness",
    domain_name: kinds::CustomerProfilesDomainName = Ref,
    last_updated_at: String = "LastUpdatedAt",
    rule_based_matching_status: String = "RuleBasedMatching.Status",
    stats: Json = "Stats",
))]
#[formwork(stands_for(
    kinds::CustomerProfilesDomainName = Ref,
    accepts::CustomerProfilesDomainName = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("DomainName"), physical_name("DomainName"),
    create_only("DomainName"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "profile:GetDomain", "profile:ListTagsForResource", "kms:CreateGrant", "kms:DescribeKey",
        "kms:GetKeyPolicy", "kms:PutKeyPolicy", "kms:ListGrants",
    ),
)]
#[non_exhaustive]
pub struct Domain {
    /// `DataStore`: `DataStore`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-domain.html#cfn-customerprofiles-domain-datastore)
    #[formwork(name = "DataStore")]
    pub data_store: Prop<DataStore>,
    /// `DeadLetterQueueUrl`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-domain.html#cfn-customerprofiles-domain-deadletterqueueurl)
    #[formwork(name = "DeadLetterQueueUrl", max_length = 255)]
    pub dead_letter_queue_url: Prop<String>,
    /// `DefaultEncryptionKey`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-domain.html#cfn-customerprofiles-domain-defaultencryptionkey)
    #[formwork(name = "DefaultEncryptionKey", max_length = 255)]
    pub default_encryption_key: Prop<String>,
    /// `DefaultExpirationDays`, required: an integer, 1 to 1098, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-domain.html#cfn-customerprofiles-domain-defaultexpirationdays)
    #[formwork(name = "DefaultExpirationDays", required, min = 1, max = 1098)]
    pub default_expiration_days: Prop<i64>,
    /// `DomainName`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-domain.html#cfn-customerprofiles-domain-domainname)
    #[formwork(
        name = "DomainName", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub domain_name: Prop<String>,
    /// `Matching`: `Matching`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-domain.html#cfn-customerprofiles-domain-matching)
    #[formwork(name = "Matching")]
    pub matching: Prop<Matching>,
    /// `RuleBasedMatching`: `RuleBasedMatching`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-domain.html#cfn-customerprofiles-domain-rulebasedmatching)
    #[formwork(name = "RuleBasedMatching")]
    pub rule_based_matching: Prop<RuleBasedMatching>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-domain.html#cfn-customerprofiles-domain-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::CustomerProfiles::Domain`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AttributeMatchingModel {
    /// `ONE_TO_ONE`
    #[formwork(name = "ONE_TO_ONE")]
    OneToOne,
    /// `MANY_TO_MANY`
    #[formwork(name = "MANY_TO_MANY")]
    ManyToMany,
}

/// An object within `AWS::CustomerProfiles::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct AttributeTypesSelector {
    /// `Address`: a list, 1 to 4 items; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domain-attributetypesselector.html#cfn-customerprofiles-domain-attributetypesselector-address)
    #[formwork(name = "Address", min_items = 1, max_items = 4, items(min_length = 1, max_length = 255))]
    pub address: Prop<Vec<String>>,
    /// `AttributeMatchingModel`, required: `AttributeMatchingModel`. Variants: `OneToOne`, `ManyToMany`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domain-attributetypesselector.html#cfn-customerprofiles-domain-attributetypesselector-attributematchingmodel)
    #[formwork(name = "AttributeMatchingModel", required)]
    pub attribute_matching_model: Prop<AttributeMatchingModel>,
    /// `EmailAddress`: a list, 1 to 3 items; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domain-attributetypesselector.html#cfn-customerprofiles-domain-attributetypesselector-emailaddress)
    #[formwork(
        name = "EmailAddress", min_items = 1, max_items = 3,
        items(min_length = 1, max_length = 255),
    )]
    pub email_address: Prop<Vec<String>>,
    /// `PhoneNumber`: a list, 1 to 4 items; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domain-attributetypesselector.html#cfn-customerprofiles-domain-attributetypesselector-phonenumber)
    #[formwork(name = "PhoneNumber", min_items = 1, max_items = 4, items(min_length = 1, max_length = 255))]
    pub phone_number: Prop<Vec<String>>,
}

/// An object within `AWS::CustomerProfiles::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoMerging {
    /// `ConflictResolution`: `ConflictResolution`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domain-automerging.html#cfn-customerprofiles-domain-automerging-conflictresolution)
    #[formwork(name = "ConflictResolution")]
    pub conflict_resolution: Prop<ConflictResolution>,
    /// `Consolidation`: `Consolidation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domain-automerging.html#cfn-customerprofiles-domain-automerging-consolidation)
    #[formwork(name = "Consolidation")]
    pub consolidation: Prop<Consolidation>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domain-automerging.html#cfn-customerprofiles-domain-automerging-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `MinAllowedConfidenceScoreForMerging`: a number, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domain-automerging.html#cfn-customerprofiles-domain-automerging-minallowedconfidencescoreformerging)
    #[formwork(name = "MinAllowedConfidenceScoreForMerging", min = 0, max = 1)]
    pub min_allowed_confidence_score_for_merging: Prop<f64>,
}

/// An object within `AWS::CustomerProfiles::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConflictResolution {
    /// `ConflictResolvingModel`, required: `ConflictResolvingModel`. Variants: `Recency`, `Source`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domain-conflictresolution.html#cfn-customerprofiles-domain-conflictresolution-conflictresolvingmodel)
    #[formwork(name = "ConflictResolvingModel", required)]
    pub conflict_resolving_model: Prop<ConflictResolvingModel>,
    /// `SourceName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domain-conflictresolution.html#cfn-customerprofiles-domain-conflictresolution-sourcename)
    #[formwork(name = "SourceName", min_length = 1, max_length = 255)]
    pub source_name: Prop<String>,
}

/// The listed values of some text within `AWS::CustomerProfiles::Domain`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConflictResolvingModel {
    /// `RECENCY`
    #[formwork(name = "RECENCY")]
    Recency,
    /// `SOURCE`
    #[formwork(name = "SOURCE")]
    Source,
}

/// An object within `AWS::CustomerProfiles::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct Consolidation {
    /// `MatchingAttributesList`, required: a list, 1 to 10 items; each a list, 1 to 20 items; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domain-consolidation.html#cfn-customerprofiles-domain-consolidation-matchingattributeslist)
    #[formwork(
        name = "MatchingAttributesList", required, min_items = 1, max_items = 10,
        items(min_items = 1, max_items = 20, items(min_length = 1, max_length = 255)),
    )]
    pub matching_attributes_list: Prop<Vec<Vec<String>>>,
}

/// An object within `AWS::CustomerProfiles::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataStore {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domain-datastore.html#cfn-customerprofiles-domain-datastore-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
}

/// The listed values of some text within `AWS::CustomerProfiles::Domain`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DayOfTheWeek {
    /// `SUNDAY`
    #[formwork(name = "SUNDAY")]
    Sunday,
    /// `MONDAY`
    #[formwork(name = "MONDAY")]
    Monday,
    /// `TUESDAY`
    #[formwork(name = "TUESDAY")]
    Tuesday,
    /// `WEDNESDAY`
    #[formwork(name = "WEDNESDAY")]
    Wednesday,
    /// `THURSDAY`
    #[formwork(name = "THURSDAY")]
    Thursday,
    /// `FRIDAY`
    #[formwork(name = "FRIDAY")]
    Friday,
    /// `SATURDAY`
    #[formwork(name = "SATURDAY")]
    Saturday,
}

/// An object within `AWS::CustomerProfiles::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExportingConfig {
    /// `S3Exporting`: `S3ExportingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domain-exportingconfig.html#cfn-customerprofiles-domain-exportingconfig-s3exporting)
    #[formwork(name = "S3Exporting")]
    pub s3_exporting: Prop<S3ExportingConfig>,
}

/// An object within `AWS::CustomerProfiles::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct JobSchedule {
    /// `DayOfTheWeek`, required: `DayOfTheWeek`. Variants: `Sunday`, `Monday`, `Tuesday`, `Wednesday`, `Thursday`, `Friday`, `Saturday`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domain-jobschedule.html#cfn-customerprofiles-domain-jobschedule-dayoftheweek)
    #[formwork(name = "DayOfTheWeek", required)]
    pub day_of_the_week: Prop<DayOfTheWeek>,
    /// `Time`, required: text, 3 to 5 characters, matching `^([0-9]|0[0-9]|1[0-9]|2[0-3]):[0-5][0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domain-jobschedule.html#cfn-customerprofiles-domain-jobschedule-time)
    #[formwork(
        name = "Time", required, min_length = 3, max_length = 5,
        pattern = "^([0-9]|0[0-9]|1[0-9]|2[0-3]):[0-5][0-9]$",
    )]
    pub time: Prop<String>,
}

/// An object within `AWS::CustomerProfiles::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct Matching {
    /// `AutoMerging`: `AutoMerging`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domain-matching.html#cfn-customerprofiles-domain-matching-automerging)
    #[formwork(name = "AutoMerging")]
    pub auto_merging: Prop<AutoMerging>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domain-matching.html#cfn-customerprofiles-domain-matching-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `ExportingConfig`: `ExportingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domain-matching.html#cfn-customerprofiles-domain-matching-exportingconfig)
    #[formwork(name = "ExportingConfig")]
    pub exporting_config: Prop<ExportingConfig>,
    /// `JobSchedule`: `JobSchedule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domain-matching.html#cfn-customerprofiles-domain-matching-jobschedule)
    #[formwork(name = "JobSchedule")]
    pub job_schedule: Prop<JobSchedule>,
}

/// An object within `AWS::CustomerProfiles::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct MatchingRule {
    /// `Rule`, required: a list, 1 to 15 items; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domain-matchingrule.html#cfn-customerprofiles-domain-matchingrule-rule)
    #[formwork(
        name = "Rule", required, min_items = 1, max_items = 15,
        items(min_length = 1, max_length = 255),
    )]
    pub rule: Prop<Vec<String>>,
}

/// An object within `AWS::CustomerProfiles::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct RuleBasedMatching {
    /// `AttributeTypesSelector`: `AttributeTypesSelector`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domain-rulebasedmatching.html#cfn-customerprofiles-domain-rulebasedmatching-attributetypesselector)
    #[formwork(name = "AttributeTypesSelector")]
    pub attribute_types_selector: Prop<AttributeTypesSelector>,
    /// `ConflictResolution`: `ConflictResolution`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domain-rulebasedmatching.html#cfn-customerprofiles-domain-rulebasedmatching-conflictresolution)
    #[formwork(name = "ConflictResolution")]
    pub conflict_resolution: Prop<ConflictResolution>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domain-rulebasedmatching.html#cfn-customerprofiles-domain-rulebasedmatching-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `ExportingConfig`: `ExportingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domain-rulebasedmatching.html#cfn-customerprofiles-domain-rulebasedmatching-exportingconfig)
    #[formwork(name = "ExportingConfig")]
    pub exporting_config: Prop<ExportingConfig>,
    /// `MatchingRules`: a list, 1 to 15 items; each `MatchingRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domain-rulebasedmatching.html#cfn-customerprofiles-domain-rulebasedmatching-matchingrules)
    #[formwork(name = "MatchingRules", min_items = 1, max_items = 15)]
    pub matching_rules: Prop<Vec<MatchingRule>>,
    /// `MaxAllowedRuleLevelForMatching`: an integer, 1 to 15. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domain-rulebasedmatching.html#cfn-customerprofiles-domain-rulebasedmatching-maxallowedrulelevelformatching)
    #[formwork(name = "MaxAllowedRuleLevelForMatching", min = 1, max = 15)]
    pub max_allowed_rule_level_for_matching: Prop<i64>,
    /// `MaxAllowedRuleLevelForMerging`: an integer, 1 to 15. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domain-rulebasedmatching.html#cfn-customerprofiles-domain-rulebasedmatching-maxallowedrulelevelformerging)
    #[formwork(name = "MaxAllowedRuleLevelForMerging", min = 1, max = 15)]
    pub max_allowed_rule_level_for_merging: Prop<i64>,
}

/// An object within `AWS::CustomerProfiles::Domain`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3ExportingConfig {
    /// `S3BucketName`, required: `BucketName`, 3 to 63 characters, matching `^[a-z0-9.-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domain-s3exportingconfig.html#cfn-customerprofiles-domain-s3exportingconfig-s3bucketname)
    #[formwork(name = "S3BucketName", required, min_length = 3, max_length = 63, pattern = "^[a-z0-9.-]+$")]
    pub s3_bucket_name: Prop<accepts::BucketName>,
    /// `S3KeyName`: text, 1 to 800 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domain-s3exportingconfig.html#cfn-customerprofiles-domain-s3exportingconfig-s3keyname)
    #[formwork(name = "S3KeyName", min_length = 1, max_length = 800)]
    pub s3_key_name: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^(?!aws:)[a-zA-Z+-=._:/]+$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = "^(?!aws:)[a-zA-Z+-=._:/]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
