// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Pinpoint::ApplicationSettings` and its property types.

use formwork::{Prop, Property, Resource};

/// `AWS::Pinpoint::ApplicationSettings`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-applicationsettings.html>
#[deprecated = "AWS has announced the end of this service (2026-10-30)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Pinpoint::ApplicationSettings")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    identifier("Id"), create_only("ApplicationId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1",
        "us-west-1",
    ),
)]
#[non_exhaustive]
pub struct ApplicationSettings {
    /// `ApplicationId`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-applicationsettings.html#cfn-pinpoint-applicationsettings-applicationid)
    #[formwork(name = "ApplicationId", required)]
    pub application_id: Prop<String>,
    /// `CampaignHook`: `CampaignHook`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-applicationsettings.html#cfn-pinpoint-applicationsettings-campaignhook)
    #[formwork(name = "CampaignHook")]
    pub campaign_hook: Prop<CampaignHook>,
    /// `CloudWatchMetricsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-applicationsettings.html#cfn-pinpoint-applicationsettings-cloudwatchmetricsenabled)
    #[formwork(name = "CloudWatchMetricsEnabled")]
    pub cloud_watch_metrics_enabled: Prop<bool>,
    /// `Limits`: `Limits`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-applicationsettings.html#cfn-pinpoint-applicationsettings-limits)
    #[formwork(name = "Limits")]
    pub limits: Prop<Limits>,
    /// `QuietTime`: `QuietTime`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpoint-applicationsettings.html#cfn-pinpoint-applicationsettings-quiettime)
    #[formwork(name = "QuietTime")]
    pub quiet_time: Prop<QuietTime>,
}

/// An object within `AWS::Pinpoint::ApplicationSettings` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CampaignHook {
    /// `LambdaFunctionName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-applicationsettings-campaignhook.html#cfn-pinpoint-applicationsettings-campaignhook-lambdafunctionname)
    #[formwork(name = "LambdaFunctionName")]
    pub lambda_function_name: Prop<String>,
    /// `Mode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-applicationsettings-campaignhook.html#cfn-pinpoint-applicationsettings-campaignhook-mode)
    #[formwork(name = "Mode")]
    pub mode: Prop<String>,
    /// `WebUrl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-applicationsettings-campaignhook.html#cfn-pinpoint-applicationsettings-campaignhook-weburl)
    #[formwork(name = "WebUrl")]
    pub web_url: Prop<String>,
}

/// An object within `AWS::Pinpoint::ApplicationSettings`.
#[derive(Property)]
#[non_exhaustive]
pub struct Limits {
    /// `Daily`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-applicationsettings-limits.html#cfn-pinpoint-applicationsettings-limits-daily)
    #[formwork(name = "Daily")]
    pub daily: Prop<i64>,
    /// `MaximumDuration`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-applicationsettings-limits.html#cfn-pinpoint-applicationsettings-limits-maximumduration)
    #[formwork(name = "MaximumDuration")]
    pub maximum_duration: Prop<i64>,
    /// `MessagesPerSecond`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-applicationsettings-limits.html#cfn-pinpoint-applicationsettings-limits-messagespersecond)
    #[formwork(name = "MessagesPerSecond")]
    pub messages_per_second: Prop<i64>,
    /// `Total`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-applicationsettings-limits.html#cfn-pinpoint-applicationsettings-limits-total)
    #[formwork(name = "Total")]
    pub total: Prop<i64>,
}

/// An object within `AWS::Pinpoint::ApplicationSettings` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct QuietTime {
    /// `End`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-applicationsettings-quiettime.html#cfn-pinpoint-applicationsettings-quiettime-end)
    #[formwork(name = "End", required)]
    pub end: Prop<String>,
    /// `Start`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpoint-applicationsettings-quiettime.html#cfn-pinpoint-applicationsettings-quiettime-start)
    #[formwork(name = "Start", required)]
    pub start: Prop<String>,
}
