// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaConvert::JobTemplate` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource};

/// `AWS::MediaConvert::JobTemplate`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconvert-jobtemplate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaConvert::JobTemplate", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    name: kinds::OtherId = "Name",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("mediaconvert:GetJobTemplate", "mediaconvert:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct JobTemplate {
    /// `AccelerationSettings`: `AccelerationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconvert-jobtemplate.html#cfn-mediaconvert-jobtemplate-accelerationsettings)
    #[formwork(name = "AccelerationSettings")]
    pub acceleration_settings: Prop<AccelerationSettings>,
    /// `Category`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconvert-jobtemplate.html#cfn-mediaconvert-jobtemplate-category)
    #[formwork(name = "Category")]
    pub category: Prop<String>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconvert-jobtemplate.html#cfn-mediaconvert-jobtemplate-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `HopDestinations`: a list; each `HopDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconvert-jobtemplate.html#cfn-mediaconvert-jobtemplate-hopdestinations)
    #[formwork(name = "HopDestinations")]
    pub hop_destinations: Prop<Vec<HopDestination>>,
    /// `Name`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconvert-jobtemplate.html#cfn-mediaconvert-jobtemplate-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Priority`: an integer, -50 to 50. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconvert-jobtemplate.html#cfn-mediaconvert-jobtemplate-priority)
    #[formwork(name = "Priority", min = -50, max = 50)]
    pub priority: Prop<i64>,
    /// `Queue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconvert-jobtemplate.html#cfn-mediaconvert-jobtemplate-queue)
    #[formwork(name = "Queue")]
    pub queue: Prop<String>,
    /// `SettingsJson`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconvert-jobtemplate.html#cfn-mediaconvert-jobtemplate-settingsjson)
    #[formwork(name = "SettingsJson", required)]
    pub settings_json: Prop<Json>,
    /// `StatusUpdateInterval`: `StatusUpdateInterval`. Variants: `Seconds10`, `Seconds12`, `Seconds120`, `Seconds15`, `Seconds180`, `Seconds20`, `Seconds240`, `Seconds30`, `Seconds300`, `Seconds360`, `Seconds420`, `Seconds480` and 3 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconvert-jobtemplate.html#cfn-mediaconvert-jobtemplate-statusupdateinterval)
    #[formwork(name = "StatusUpdateInterval")]
    pub status_update_interval: Prop<StatusUpdateInterval>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconvert-jobtemplate.html#cfn-mediaconvert-jobtemplate-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::MediaConvert::JobTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccelerationSettings {
    /// `Mode`, required: `AccelerationSettingsMode`. Variants: `Disabled`, `Enabled`, `Preferred`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconvert-jobtemplate-accelerationsettings.html#cfn-mediaconvert-jobtemplate-accelerationsettings-mode)
    #[formwork(name = "Mode", required)]
    pub mode: Prop<AccelerationSettingsMode>,
}

/// The listed values of some text within `AWS::MediaConvert::JobTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AccelerationSettingsMode {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `PREFERRED`
    #[formwork(name = "PREFERRED")]
    Preferred,
}

/// An object within `AWS::MediaConvert::JobTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct HopDestination {
    /// `Priority`: an integer, -50 to 50. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconvert-jobtemplate-hopdestination.html#cfn-mediaconvert-jobtemplate-hopdestination-priority)
    #[formwork(name = "Priority", min = -50, max = 50)]
    pub priority: Prop<i64>,
    /// `Queue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconvert-jobtemplate-hopdestination.html#cfn-mediaconvert-jobtemplate-hopdestination-queue)
    #[formwork(name = "Queue")]
    pub queue: Prop<String>,
    /// `WaitMinutes`: an integer, 1 to 4320, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconvert-jobtemplate-hopdestination.html#cfn-mediaconvert-jobtemplate-hopdestination-waitminutes)
    #[formwork(name = "WaitMinutes", min = 1, max = 4320)]
    pub wait_minutes: Prop<i64>,
}

/// The listed values of some text within `AWS::MediaConvert::JobTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StatusUpdateInterval {
    /// `SECONDS_10`
    #[formwork(name = "SECONDS_10")]
    Seconds10,
    /// `SECONDS_12`
    #[formwork(name = "SECONDS_12")]
    Seconds12,
    /// `SECONDS_120`
    #[formwork(name = "SECONDS_120")]
    Seconds120,
    /// `SECONDS_15`
    #[formwork(name = "SECONDS_15")]
    Seconds15,
    /// `SECONDS_180`
    #[formwork(name = "SECONDS_180")]
    Seconds180,
    /// `SECONDS_20`
    #[formwork(name = "SECONDS_20")]
    Seconds20,
    /// `SECONDS_240`
    #[formwork(name = "SECONDS_240")]
    Seconds240,
    /// `SECONDS_30`
    #[formwork(name = "SECONDS_30")]
    Seconds30,
    /// `SECONDS_300`
    #[formwork(name = "SECONDS_300")]
    Seconds300,
    /// `SECONDS_360`
    #[formwork(name = "SECONDS_360")]
    Seconds360,
    /// `SECONDS_420`
    #[formwork(name = "SECONDS_420")]
    Seconds420,
    /// `SECONDS_480`
    #[formwork(name = "SECONDS_480")]
    Seconds480,
    /// `SECONDS_540`
    #[formwork(name = "SECONDS_540")]
    Seconds540,
    /// `SECONDS_60`
    #[formwork(name = "SECONDS_60")]
    Seconds60,
    /// `SECONDS_600`
    #[formwork(name = "SECONDS_600")]
    Seconds600,
}
