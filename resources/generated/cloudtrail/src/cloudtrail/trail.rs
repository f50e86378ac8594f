// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudTrail::Trail` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::event_data_store::AdvancedEventSelector;
pub use super::event_data_store::AdvancedEventSelectorBuilder;
pub use super::event_data_store::AdvancedFieldSelector;
pub use super::event_data_store::AdvancedFieldSelectorBuilder;
pub use super::event_data_store::InsightType;
pub use super::dashboard::Tag;
pub use super::dashboard::TagBuilder;

/// `AWS::CloudTrail::Trail`.
///
/// `Ref` gives its `TrailName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-trail.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudTrail::Trail", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    sns_topic_arn: kinds::TopicArn = "SnsTopicArn",
    trail_name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("TrailName"), physical_name("TrailName"), create_only("TrailName"),
    read_permissions(
        "CloudTrail:GetTrail", "CloudTrail:GetTrailStatus", "CloudTrail:ListTags",
        "CloudTrail:GetEventSelectors", "CloudTrail:GetInsightSelectors",
        "CloudTrail:GetEventConfiguration", "CloudTrail:DescribeTrails",
    ),
)]
#[non_exhaustive]
pub struct Trail {
    /// `AdvancedEventSelectors`: a list without repeats; each `AdvancedEventSelector`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-trail.html#cfn-cloudtrail-trail-advancedeventselectors)
    #[formwork(name = "AdvancedEventSelectors", unique_items)]
    pub advanced_event_selectors: Prop<Vec<AdvancedEventSelector>>,
    /// `AggregationConfigurations`: a list without repeats, at most 1 item; each `AggregationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-trail.html#cfn-cloudtrail-trail-aggregationconfigurations)
    #[formwork(name = "AggregationConfigurations", max_items = 1, unique_items)]
    pub aggregation_configurations: Prop<Vec<AggregationConfiguration>>,
    /// `CloudWatchLogsLogGroupArn`: `LogGroupArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-trail.html#cfn-cloudtrail-trail-cloudwatchlogsloggrouparn)
    #[formwork(name = "CloudWatchLogsLogGroupArn")]
    pub cloud_watch_logs_log_group_arn: Prop<accepts::LogGroupArn>,
    /// `CloudWatchLogsRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-trail.html#cfn-cloudtrail-trail-cloudwatchlogsrolearn)
    #[formwork(name = "CloudWatchLogsRoleArn")]
    pub cloud_watch_logs_role_arn: Prop<accepts::RoleArn>,
    /// `EnableLogFileValidation`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-trail.html#cfn-cloudtrail-trail-enablelogfilevalidation)
    #[formwork(name = "EnableLogFileValidation")]
    pub enable_log_file_validation: Prop<bool>,
    /// `EventSelectors`: a list without repeats, at most 5 items; each `EventSelector`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-trail.html#cfn-cloudtrail-trail-eventselectors)
    #[formwork(name = "EventSelectors", max_items = 5, unique_items)]
    pub event_selectors: Prop<Vec<EventSelector>>,
    /// `IncludeGlobalServiceEvents`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-trail.html#cfn-cloudtrail-trail-includeglobalserviceevents)
    #[formwork(name = "IncludeGlobalServiceEvents")]
    pub include_global_service_events: Prop<bool>,
    /// `InsightSelectors`: a list without repeats; each `InsightSelector`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-trail.html#cfn-cloudtrail-trail-insightselectors)
    #[formwork(name = "InsightSelectors", unique_items)]
    pub insight_selectors: Prop<Vec<InsightSelector>>,
    /// `IsLogging`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-trail.html#cfn-cloudtrail-trail-islogging)
    #[formwork(name = "IsLogging", required)]
    pub is_logging: Prop<bool>,
    /// `IsMultiRegionTrail`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-trail.html#cfn-cloudtrail-trail-ismultiregiontrail)
    #[formwork(name = "IsMultiRegionTrail")]
    pub is_multi_region_trail: Prop<bool>,
    /// `IsOrganizationTrail`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-trail.html#cfn-cloudtrail-trail-isorganizationtrail)
    #[formwork(name = "IsOrganizationTrail")]
    pub is_organization_trail: Prop<bool>,
    /// `KMSKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-trail.html#cfn-cloudtrail-trail-kmskeyid)
    #[formwork(name = "KMSKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `RecursiveLogging`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-trail.html#cfn-cloudtrail-trail-recursivelogging)
    #[formwork(name = "RecursiveLogging")]
    pub recursive_logging: Prop<bool>,
    /// `S3BucketName`, required: `BucketName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-trail.html#cfn-cloudtrail-trail-s3bucketname)
    #[formwork(name = "S3BucketName", required)]
    pub s3_bucket_name: Prop<accepts::BucketName>,
    /// `S3KeyPrefix`: text, at most 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-trail.html#cfn-cloudtrail-trail-s3keyprefix)
    #[formwork(name = "S3KeyPrefix", max_length = 200)]
    pub s3_key_prefix: Prop<String>,
    /// `SnsTopicName`: `TopicName` or `TopicArn`, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-trail.html#cfn-cloudtrail-trail-snstopicname)
    #[formwork(name = "SnsTopicName", max_length = 256)]
    pub sns_topic_name: Prop<accepts::TopicNameOrArn>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-trail.html#cfn-cloudtrail-trail-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TrailName`: text, 3 to 128 characters, matching `(^[a-zA-Z0-9]$)|(^[a-zA-Z0-9]([a-zA-Z0-9\._-])*[a-zA-Z0-9]$)`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudtrail-trail.html#cfn-cloudtrail-trail-trailname)
    #[formwork(
        name = "TrailName", min_length = 3, max_length = 128,
        pattern = r"(^[a-zA-Z0-9]$)|(^[a-zA-Z0-9]([a-zA-Z0-9\._-])*[a-zA-Z0-9]$)",
    )]
    pub trail_name: Prop<String>,
}

/// An object within `AWS::CloudTrail::Trail`.
#[derive(Property)]
#[non_exhaustive]
pub struct AggregationConfiguration {
    /// `EventCategory`, required: `EventCategory`. Variants: `Data`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-trail-aggregationconfiguration.html#cfn-cloudtrail-trail-aggregationconfiguration-eventcategory)
    #[formwork(name = "EventCategory", required)]
    pub event_category: Prop<EventCategory>,
    /// `Templates`, required: a list without repeats, 1 to 50 items; each `Template`. Variants: `ApiActivity`, `ResourceAccess`, `UserActions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-trail-aggregationconfiguration.html#cfn-cloudtrail-trail-aggregationconfiguration-templates)
    #[formwork(name = "Templates", required, min_items = 1, max_items = 50, unique_items)]
    pub templates: Prop<Vec<Template>>,
}

/// An object within `AWS::CloudTrail::Trail`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataResource {
    /// `Type`, required: `DataResourceType`. Variants: `AwsLambdaFunction`, `AwsS3Object`, `AwsDynamoDbTable`, `AwsS3OutpostsObject`, `AwsManagedBlockchainNode`, `AwsS3ObjectLambdaAccessPoint`, `AwsEc2Snapshot`, `AwsS3AccessPoint`, `AwsDynamoDbStream`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-trail-dataresource.html#cfn-cloudtrail-trail-dataresource-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<DataResourceType>,
    /// `Values`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-trail-dataresource.html#cfn-cloudtrail-trail-dataresource-values)
    #[formwork(name = "Values", unique_items)]
    pub values: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::CloudTrail::Trail`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataResourceType {
    /// `AWS::Lambda::Function`
    #[formwork(name = "AWS::Lambda::Function")]
    AwsLambdaFunction,
    /// `AWS::S3::Object`
    #[formwork(name = "AWS::S3::Object")]
    AwsS3Object,
    /// `AWS::DynamoDB::Table`
    #[formwork(name = "AWS::DynamoDB::Table")]
    AwsDynamoDbTable,
    /// `AWS::S3Outposts::Object`
    #[formwork(name = "AWS::S3Outposts::Object")]
    AwsS3OutpostsObject,
    /// `AWS::ManagedBlockchain::Node`
    #[formwork(name = "AWS::ManagedBlockchain::Node")]
    AwsManagedBlockchainNode,
    /// `AWS::S3ObjectLambda::AccessPoint`
    #[formwork(name = "AWS::S3ObjectLambda::AccessPoint")]
    AwsS3ObjectLambdaAccessPoint,
    /// `AWS::EC2::Snapshot`
    #[formwork(name = "AWS::EC2::Snapshot")]
    AwsEc2Snapshot,
    /// `AWS::S3::AccessPoint`
    #[formwork(name = "AWS::S3::AccessPoint")]
    AwsS3AccessPoint,
    /// `AWS::DynamoDB::Stream`
    #[formwork(name = "AWS::DynamoDB::Stream")]
    AwsDynamoDbStream,
}

/// The listed values of some text within `AWS::CloudTrail::Trail`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EventCategory {
    /// `Data`
    #[formwork(name = "Data")]
    Data,
}

/// An object within `AWS::CloudTrail::Trail`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventSelector {
    /// `DataResources`: a list without repeats; each `DataResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-trail-eventselector.html#cfn-cloudtrail-trail-eventselector-dataresources)
    #[formwork(name = "DataResources", unique_items)]
    pub data_resources: Prop<Vec<DataResource>>,
    /// `ExcludeManagementEventSources`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-trail-eventselector.html#cfn-cloudtrail-trail-eventselector-excludemanagementeventsources)
    #[formwork(name = "ExcludeManagementEventSources", unique_items)]
    pub exclude_management_event_sources: Prop<Vec<String>>,
    /// `IncludeManagementEvents`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-trail-eventselector.html#cfn-cloudtrail-trail-eventselector-includemanagementevents)
    #[formwork(name = "IncludeManagementEvents")]
    pub include_management_events: Prop<bool>,
    /// `ReadWriteType`: `ReadWriteType`. Variants: `All`, `ReadOnly`, `WriteOnly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-trail-eventselector.html#cfn-cloudtrail-trail-eventselector-readwritetype)
    #[formwork(name = "ReadWriteType")]
    pub read_write_type: Prop<ReadWriteType>,
}

/// An object within `AWS::CloudTrail::Trail`.
#[derive(Property)]
#[non_exhaustive]
pub struct InsightSelector {
    /// `EventCategories`: a list without repeats; each `SourceEventCategory`. Variants: `Management`, `Data`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-trail-insightselector.html#cfn-cloudtrail-trail-insightselector-eventcategories)
    #[formwork(name = "EventCategories", unique_items)]
    pub event_categories: Prop<Vec<SourceEventCategory>>,
    /// `InsightType`: `InsightType`. Variants: `ApiCallRateInsight`, `ApiErrorRateInsight`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudtrail-trail-insightselector.html#cfn-cloudtrail-trail-insightselector-insighttype)
    #[formwork(name = "InsightType")]
    pub insight_type: Prop<InsightType>,
}

/// The listed values of some text within `AWS::CloudTrail::Trail`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ReadWriteType {
    /// `All`
    #[formwork(name = "All")]
    All,
    /// `ReadOnly`
    #[formwork(name = "ReadOnly")]
    ReadOnly,
    /// `WriteOnly`
    #[formwork(name = "WriteOnly")]
    WriteOnly,
}

/// The listed values of some text within `AWS::CloudTrail::Trail`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SourceEventCategory {
    /// `Management`
    #[formwork(name = "Management")]
    Management,
    /// `Data`
    #[formwork(name = "Data")]
    Data,
}

/// The listed values of some text within `AWS::CloudTrail::Trail`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Template {
    /// `API_ACTIVITY`
    #[formwork(name = "API_ACTIVITY")]
    ApiActivity,
    /// `RESOURCE_ACCESS`
    #[formwork(name = "RESOURCE_ACCESS")]
    ResourceAccess,
    /// `USER_ACTIONS`
    #[formwork(name = "USER_ACTIONS")]
    UserActions,
}
