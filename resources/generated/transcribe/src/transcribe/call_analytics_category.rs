// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Transcribe::CallAnalyticsCategory` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Transcribe::CallAnalyticsCategory`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transcribe-callanalyticscategory.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Transcribe::CallAnalyticsCategory", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    create_time: String = "CreateTime",
    last_update_time: String = "LastUpdateTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("CategoryName"),
    create_only("CategoryName", "InputType"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("transcribe:GetCallAnalyticsCategory", "transcribe:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct CallAnalyticsCategory {
    /// `CategoryName`, required: text, 1 to 200 characters, matching `^[0-9a-zA-Z._-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transcribe-callanalyticscategory.html#cfn-transcribe-callanalyticscategory-categoryname)
    #[formwork(
        name = "CategoryName", required, min_length = 1, max_length = 200,
        pattern = "^[0-9a-zA-Z._-]+$",
    )]
    pub category_name: Prop<String>,
    /// `InputType`: `InputType`. Variants: `RealTime`, `PostCall`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transcribe-callanalyticscategory.html#cfn-transcribe-callanalyticscategory-inputtype)
    #[formwork(name = "InputType")]
    pub input_type: Prop<InputType>,
    /// `Rules`, required: a list, 1 to 20 items; each `Rule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transcribe-callanalyticscategory.html#cfn-transcribe-callanalyticscategory-rules)
    #[formwork(name = "Rules", required, min_items = 1, max_items = 20)]
    pub rules: Prop<Vec<Rule>>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transcribe-callanalyticscategory.html#cfn-transcribe-callanalyticscategory-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Transcribe::CallAnalyticsCategory`.
#[derive(Property)]
#[non_exhaustive]
pub struct AbsoluteTimeRange {
    /// `EndTime`: an integer, 0 to 14400000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-absolutetimerange.html#cfn-transcribe-callanalyticscategory-absolutetimerange-endtime)
    #[formwork(name = "EndTime", min = 0, max = 14400000)]
    pub end_time: Prop<i64>,
    /// `First`: an integer, 0 to 14400000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-absolutetimerange.html#cfn-transcribe-callanalyticscategory-absolutetimerange-first)
    #[formwork(name = "First", min = 0, max = 14400000)]
    pub first: Prop<i64>,
    /// `Last`: an integer, 0 to 14400000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-absolutetimerange.html#cfn-transcribe-callanalyticscategory-absolutetimerange-last)
    #[formwork(name = "Last", min = 0, max = 14400000)]
    pub last: Prop<i64>,
    /// `StartTime`: an integer, 0 to 14400000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-absolutetimerange.html#cfn-transcribe-callanalyticscategory-absolutetimerange-starttime)
    #[formwork(name = "StartTime", min = 0, max = 14400000)]
    pub start_time: Prop<i64>,
}

/// The listed values of some text within `AWS::Transcribe::CallAnalyticsCategory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InputType {
    /// `REAL_TIME`
    #[formwork(name = "REAL_TIME")]
    RealTime,
    /// `POST_CALL`
    #[formwork(name = "POST_CALL")]
    PostCall,
}

/// An object within `AWS::Transcribe::CallAnalyticsCategory`.
#[derive(Property)]
#[non_exhaustive]
pub struct InterruptionFilter {
    /// `AbsoluteTimeRange`: `AbsoluteTimeRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-interruptionfilter.html#cfn-transcribe-callanalyticscategory-interruptionfilter-absolutetimerange)
    #[formwork(name = "AbsoluteTimeRange")]
    pub absolute_time_range: Prop<AbsoluteTimeRange>,
    /// `Negate`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-interruptionfilter.html#cfn-transcribe-callanalyticscategory-interruptionfilter-negate)
    #[formwork(name = "Negate")]
    pub negate: Prop<bool>,
    /// `ParticipantRole`: `ParticipantRole`. Variants: `Agent`, `Customer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-interruptionfilter.html#cfn-transcribe-callanalyticscategory-interruptionfilter-participantrole)
    #[formwork(name = "ParticipantRole")]
    pub participant_role: Prop<ParticipantRole>,
    /// `RelativeTimeRange`: `RelativeTimeRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-interruptionfilter.html#cfn-transcribe-callanalyticscategory-interruptionfilter-relativetimerange)
    #[formwork(name = "RelativeTimeRange")]
    pub relative_time_range: Prop<RelativeTimeRange>,
    /// `Threshold`: an integer, 0 to 14400000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-interruptionfilter.html#cfn-transcribe-callanalyticscategory-interruptionfilter-threshold)
    #[formwork(name = "Threshold", min = 0, max = 14400000)]
    pub threshold: Prop<i64>,
}

/// An object within `AWS::Transcribe::CallAnalyticsCategory`.
#[derive(Property)]
#[non_exhaustive]
pub struct NonTalkTimeFilter {
    /// `AbsoluteTimeRange`: `AbsoluteTimeRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-nontalktimefilter.html#cfn-transcribe-callanalyticscategory-nontalktimefilter-absolutetimerange)
    #[formwork(name = "AbsoluteTimeRange")]
    pub absolute_time_range: Prop<AbsoluteTimeRange>,
    /// `Negate`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-nontalktimefilter.html#cfn-transcribe-callanalyticscategory-nontalktimefilter-negate)
    #[formwork(name = "Negate")]
    pub negate: Prop<bool>,
    /// `RelativeTimeRange`: `RelativeTimeRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-nontalktimefilter.html#cfn-transcribe-callanalyticscategory-nontalktimefilter-relativetimerange)
    #[formwork(name = "RelativeTimeRange")]
    pub relative_time_range: Prop<RelativeTimeRange>,
    /// `Threshold`: an integer, 0 to 14400000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-nontalktimefilter.html#cfn-transcribe-callanalyticscategory-nontalktimefilter-threshold)
    #[formwork(name = "Threshold", min = 0, max = 14400000)]
    pub threshold: Prop<i64>,
}

/// The listed values of some text within `AWS::Transcribe::CallAnalyticsCategory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ParticipantRole {
    /// `AGENT`
    #[formwork(name = "AGENT")]
    Agent,
    /// `CUSTOMER`
    #[formwork(name = "CUSTOMER")]
    Customer,
}

/// An object within `AWS::Transcribe::CallAnalyticsCategory`.
#[derive(Property)]
#[non_exhaustive]
pub struct RelativeTimeRange {
    /// `EndPercentage`: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-relativetimerange.html#cfn-transcribe-callanalyticscategory-relativetimerange-endpercentage)
    #[formwork(name = "EndPercentage", min = 0, max = 100)]
    pub end_percentage: Prop<i64>,
    /// `First`: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-relativetimerange.html#cfn-transcribe-callanalyticscategory-relativetimerange-first)
    #[formwork(name = "First", min = 0, max = 100)]
    pub first: Prop<i64>,
    /// `Last`: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-relativetimerange.html#cfn-transcribe-callanalyticscategory-relativetimerange-last)
    #[formwork(name = "Last", min = 0, max = 100)]
    pub last: Prop<i64>,
    /// `StartPercentage`: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-relativetimerange.html#cfn-transcribe-callanalyticscategory-relativetimerange-startpercentage)
    #[formwork(name = "StartPercentage", min = 0, max = 100)]
    pub start_percentage: Prop<i64>,
}

/// An object within `AWS::Transcribe::CallAnalyticsCategory`.
#[derive(Property)]
#[non_exhaustive]
pub struct Rule {
    /// `InterruptionFilter`: `InterruptionFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-rule.html#cfn-transcribe-callanalyticscategory-rule-interruptionfilter)
    #[formwork(name = "InterruptionFilter")]
    pub interruption_filter: Prop<InterruptionFilter>,
    /// `NonTalkTimeFilter`: `NonTalkTimeFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-rule.html#cfn-transcribe-callanalyticscategory-rule-nontalktimefilter)
    #[formwork(name = "NonTalkTimeFilter")]
    pub non_talk_time_filter: Prop<NonTalkTimeFilter>,
    /// `SentimentFilter`: `SentimentFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-rule.html#cfn-transcribe-callanalyticscategory-rule-sentimentfilter)
    #[formwork(name = "SentimentFilter")]
    pub sentiment_filter: Prop<SentimentFilter>,
    /// `TranscriptFilter`: `TranscriptFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-rule.html#cfn-transcribe-callanalyticscategory-rule-transcriptfilter)
    #[formwork(name = "TranscriptFilter")]
    pub transcript_filter: Prop<TranscriptFilter>,
}

/// The listed values of some text within `AWS::Transcribe::CallAnalyticsCategory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Sentiment {
    /// `POSITIVE`
    #[formwork(name = "POSITIVE")]
    Positive,
    /// `NEGATIVE`
    #[formwork(name = "NEGATIVE")]
    Negative,
    /// `NEUTRAL`
    #[formwork(name = "NEUTRAL")]
    Neutral,
    /// `MIXED`
    #[formwork(name = "MIXED")]
    Mixed,
}

/// An object within `AWS::Transcribe::CallAnalyticsCategory`.
#[derive(Property)]
#[non_exhaustive]
pub struct SentimentFilter {
    /// `AbsoluteTimeRange`: `AbsoluteTimeRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-sentimentfilter.html#cfn-transcribe-callanalyticscategory-sentimentfilter-absolutetimerange)
    #[formwork(name = "AbsoluteTimeRange")]
    pub absolute_time_range: Prop<AbsoluteTimeRange>,
    /// `Negate`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-sentimentfilter.html#cfn-transcribe-callanalyticscategory-sentimentfilter-negate)
    #[formwork(name = "Negate")]
    pub negate: Prop<bool>,
    /// `ParticipantRole`: `ParticipantRole`. Variants: `Agent`, `Customer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-sentimentfilter.html#cfn-transcribe-callanalyticscategory-sentimentfilter-participantrole)
    #[formwork(name = "ParticipantRole")]
    pub participant_role: Prop<ParticipantRole>,
    /// `RelativeTimeRange`: `RelativeTimeRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-sentimentfilter.html#cfn-transcribe-callanalyticscategory-sentimentfilter-relativetimerange)
    #[formwork(name = "RelativeTimeRange")]
    pub relative_time_range: Prop<RelativeTimeRange>,
    /// `Sentiments`, required: a list, exactly 1 item; each `Sentiment`. Variants: `Positive`, `Negative`, `Neutral`, `Mixed`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-sentimentfilter.html#cfn-transcribe-callanalyticscategory-sentimentfilter-sentiments)
    #[formwork(name = "Sentiments", required, min_items = 1, max_items = 1)]
    pub sentiments: Prop<Vec<Sentiment>>,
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

/// An object within `AWS::Transcribe::CallAnalyticsCategory`.
#[derive(Property)]
#[non_exhaustive]
pub struct TranscriptFilter {
    /// `AbsoluteTimeRange`: `AbsoluteTimeRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-transcriptfilter.html#cfn-transcribe-callanalyticscategory-transcriptfilter-absolutetimerange)
    #[formwork(name = "AbsoluteTimeRange")]
    pub absolute_time_range: Prop<AbsoluteTimeRange>,
    /// `Negate`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-transcriptfilter.html#cfn-transcribe-callanalyticscategory-transcriptfilter-negate)
    #[formwork(name = "Negate")]
    pub negate: Prop<bool>,
    /// `ParticipantRole`: `ParticipantRole`. Variants: `Agent`, `Customer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-transcriptfilter.html#cfn-transcribe-callanalyticscategory-transcriptfilter-participantrole)
    #[formwork(name = "ParticipantRole")]
    pub participant_role: Prop<ParticipantRole>,
    /// `RelativeTimeRange`: `RelativeTimeRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-transcriptfilter.html#cfn-transcribe-callanalyticscategory-transcriptfilter-relativetimerange)
    #[formwork(name = "RelativeTimeRange")]
    pub relative_time_range: Prop<RelativeTimeRange>,
    /// `Targets`, required: a list, at least 1 item; each text, 1 to 2000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-transcriptfilter.html#cfn-transcribe-callanalyticscategory-transcriptfilter-targets)
    #[formwork(name = "Targets", required, min_items = 1, items(min_length = 1, max_length = 2000))]
    pub targets: Prop<Vec<String>>,
    /// `TranscriptFilterType`, required: `TranscriptFilterType`. Variants: `Exact`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transcribe-callanalyticscategory-transcriptfilter.html#cfn-transcribe-callanalyticscategory-transcriptfilter-transcriptfiltertype)
    #[formwork(name = "TranscriptFilterType", required)]
    pub transcript_filter_type: Prop<TranscriptFilterType>,
}

/// The listed values of some text within `AWS::Transcribe::CallAnalyticsCategory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TranscriptFilterType {
    /// `EXACT`
    #[formwork(name = "EXACT")]
    Exact,
}
