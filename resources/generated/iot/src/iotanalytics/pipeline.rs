// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTAnalytics::Pipeline` and its property types.

use crate::{accepts, kinds};
use formwork::{Map, Prop, Property, Resource};

pub use super::channel::Tag;
pub use super::channel::TagBuilder;

/// `AWS::IoTAnalytics::Pipeline`.
///
/// `Ref` gives its `PipelineName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotanalytics-pipeline.html>
#[deprecated = "AWS has shut this service down (2025-12-15)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTAnalytics::Pipeline", reference = kinds::OtherId)]
#[formwork(attributes(
    id: String = "Id",
    pipeline_name: kinds::OtherId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("PipelineName"), physical_name("PipelineName"),
    create_only("PipelineName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("iotanalytics:DescribePipeline", "iotanalytics:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Pipeline {
    /// `PipelineActivities`, required: a list, 1 to 25 items; each `Activity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotanalytics-pipeline.html#cfn-iotanalytics-pipeline-pipelineactivities)
    #[formwork(name = "PipelineActivities", required, min_items = 1, max_items = 25)]
    pub pipeline_activities: Prop<Vec<Activity>>,
    /// `PipelineName`: text, 1 to 128 characters, matching `[a-zA-Z0-9_]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotanalytics-pipeline.html#cfn-iotanalytics-pipeline-pipelinename)
    #[formwork(name = "PipelineName", min_length = 1, max_length = 128, pattern = "[a-zA-Z0-9_]+")]
    pub pipeline_name: Prop<String>,
    /// `Tags`: a list, 1 to 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotanalytics-pipeline.html#cfn-iotanalytics-pipeline-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::IoTAnalytics::Pipeline`.
#[derive(Property)]
#[non_exhaustive]
pub struct Activity {
    /// `AddAttributes`: `AddAttributes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-activity.html#cfn-iotanalytics-pipeline-activity-addattributes)
    #[formwork(name = "AddAttributes")]
    pub add_attributes: Prop<AddAttributes>,
    /// `Channel`: `Channel`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-activity.html#cfn-iotanalytics-pipeline-activity-channel)
    #[formwork(name = "Channel")]
    pub channel: Prop<Channel>,
    /// `Datastore`: `Datastore`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-activity.html#cfn-iotanalytics-pipeline-activity-datastore)
    #[formwork(name = "Datastore")]
    pub datastore: Prop<Datastore>,
    /// `DeviceRegistryEnrich`: `DeviceRegistryEnrich`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-activity.html#cfn-iotanalytics-pipeline-activity-deviceregistryenrich)
    #[formwork(name = "DeviceRegistryEnrich")]
    pub device_registry_enrich: Prop<DeviceRegistryEnrich>,
    /// `DeviceShadowEnrich`: `DeviceShadowEnrich`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-activity.html#cfn-iotanalytics-pipeline-activity-deviceshadowenrich)
    #[formwork(name = "DeviceShadowEnrich")]
    pub device_shadow_enrich: Prop<DeviceShadowEnrich>,
    /// `Filter`: `Filter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-activity.html#cfn-iotanalytics-pipeline-activity-filter)
    #[formwork(name = "Filter")]
    pub filter: Prop<Filter>,
    /// `Lambda`: `Lambda`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-activity.html#cfn-iotanalytics-pipeline-activity-lambda)
    #[formwork(name = "Lambda")]
    pub lambda: Prop<Lambda>,
    /// `Math`: `Math`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-activity.html#cfn-iotanalytics-pipeline-activity-math)
    #[formwork(name = "Math")]
    pub math: Prop<Math>,
    /// `RemoveAttributes`: `RemoveAttributes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-activity.html#cfn-iotanalytics-pipeline-activity-removeattributes)
    #[formwork(name = "RemoveAttributes")]
    pub remove_attributes: Prop<RemoveAttributes>,
    /// `SelectAttributes`: `SelectAttributes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-activity.html#cfn-iotanalytics-pipeline-activity-selectattributes)
    #[formwork(name = "SelectAttributes")]
    pub select_attributes: Prop<SelectAttributes>,
}

/// An object within `AWS::IoTAnalytics::Pipeline`.
#[derive(Property)]
#[non_exhaustive]
pub struct AddAttributes {
    /// `Attributes`, required: a map, 1 to 50 items, keys matching `^.*$`; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-addattributes.html#cfn-iotanalytics-pipeline-addattributes-attributes)
    #[formwork(
        name = "Attributes", required, min_items = 1, max_items = 50, key_pattern = "^.*$",
        items(min_length = 1, max_length = 256),
    )]
    pub attributes: Prop<Map<String>>,
    /// `Name`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-addattributes.html#cfn-iotanalytics-pipeline-addattributes-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128)]
    pub name: Prop<String>,
    /// `Next`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-addattributes.html#cfn-iotanalytics-pipeline-addattributes-next)
    #[formwork(name = "Next", min_length = 1, max_length = 128)]
    pub next: Prop<String>,
}

/// An object within `AWS::IoTAnalytics::Pipeline`.
#[derive(Property)]
#[non_exhaustive]
pub struct Channel {
    /// `ChannelName`, required: text, 1 to 128 characters, matching `[a-zA-Z0-9_]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-channel.html#cfn-iotanalytics-pipeline-channel-channelname)
    #[formwork(name = "ChannelName", required, min_length = 1, max_length = 128, pattern = "[a-zA-Z0-9_]+")]
    pub channel_name: Prop<String>,
    /// `Name`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-channel.html#cfn-iotanalytics-pipeline-channel-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128)]
    pub name: Prop<String>,
    /// `Next`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-channel.html#cfn-iotanalytics-pipeline-channel-next)
    #[formwork(name = "Next", min_length = 1, max_length = 128)]
    pub next: Prop<String>,
}

/// An object within `AWS::IoTAnalytics::Pipeline`.
#[derive(Property)]
#[non_exhaustive]
pub struct Datastore {
    /// `DatastoreName`, required: text, 1 to 128 characters, matching `[a-zA-Z0-9_]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-datastore.html#cfn-iotanalytics-pipeline-datastore-datastorename)
    #[formwork(
        name = "DatastoreName", required, min_length = 1, max_length = 128,
        pattern = "[a-zA-Z0-9_]+",
    )]
    pub datastore_name: Prop<String>,
    /// `Name`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-datastore.html#cfn-iotanalytics-pipeline-datastore-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128)]
    pub name: Prop<String>,
}

/// An object within `AWS::IoTAnalytics::Pipeline`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeviceRegistryEnrich {
    /// `Attribute`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-deviceregistryenrich.html#cfn-iotanalytics-pipeline-deviceregistryenrich-attribute)
    #[formwork(name = "Attribute", required, min_length = 1, max_length = 256)]
    pub attribute: Prop<String>,
    /// `Name`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-deviceregistryenrich.html#cfn-iotanalytics-pipeline-deviceregistryenrich-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128)]
    pub name: Prop<String>,
    /// `Next`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-deviceregistryenrich.html#cfn-iotanalytics-pipeline-deviceregistryenrich-next)
    #[formwork(name = "Next", min_length = 1, max_length = 128)]
    pub next: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-deviceregistryenrich.html#cfn-iotanalytics-pipeline-deviceregistryenrich-rolearn)
    #[formwork(name = "RoleArn", required, min_length = 20, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `ThingName`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-deviceregistryenrich.html#cfn-iotanalytics-pipeline-deviceregistryenrich-thingname)
    #[formwork(name = "ThingName", required, min_length = 1, max_length = 256)]
    pub thing_name: Prop<String>,
}

/// An object within `AWS::IoTAnalytics::Pipeline`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeviceShadowEnrich {
    /// `Attribute`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-deviceshadowenrich.html#cfn-iotanalytics-pipeline-deviceshadowenrich-attribute)
    #[formwork(name = "Attribute", required, min_length = 1, max_length = 256)]
    pub attribute: Prop<String>,
    /// `Name`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-deviceshadowenrich.html#cfn-iotanalytics-pipeline-deviceshadowenrich-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128)]
    pub name: Prop<String>,
    /// `Next`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-deviceshadowenrich.html#cfn-iotanalytics-pipeline-deviceshadowenrich-next)
    #[formwork(name = "Next", min_length = 1, max_length = 128)]
    pub next: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-deviceshadowenrich.html#cfn-iotanalytics-pipeline-deviceshadowenrich-rolearn)
    #[formwork(name = "RoleArn", required, min_length = 20, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `ThingName`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-deviceshadowenrich.html#cfn-iotanalytics-pipeline-deviceshadowenrich-thingname)
    #[formwork(name = "ThingName", required, min_length = 1, max_length = 256)]
    pub thing_name: Prop<String>,
}

/// An object within `AWS::IoTAnalytics::Pipeline`.
#[derive(Property)]
#[non_exhaustive]
pub struct Filter {
    /// `Filter`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-filter.html#cfn-iotanalytics-pipeline-filter-filter)
    #[formwork(name = "Filter", required, min_length = 1, max_length = 256)]
    pub filter: Prop<String>,
    /// `Name`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-filter.html#cfn-iotanalytics-pipeline-filter-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128)]
    pub name: Prop<String>,
    /// `Next`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-filter.html#cfn-iotanalytics-pipeline-filter-next)
    #[formwork(name = "Next", min_length = 1, max_length = 128)]
    pub next: Prop<String>,
}

/// An object within `AWS::IoTAnalytics::Pipeline`.
#[derive(Property)]
#[non_exhaustive]
pub struct Lambda {
    /// `BatchSize`, required: an integer, 1 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-lambda.html#cfn-iotanalytics-pipeline-lambda-batchsize)
    #[formwork(name = "BatchSize", required, min = 1, max = 1000)]
    pub batch_size: Prop<i64>,
    /// `LambdaName`, required: text, 1 to 64 characters, matching `[a-zA-Z0-9_-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-lambda.html#cfn-iotanalytics-pipeline-lambda-lambdaname)
    #[formwork(name = "LambdaName", required, min_length = 1, max_length = 64, pattern = "[a-zA-Z0-9_-]+")]
    pub lambda_name: Prop<String>,
    /// `Name`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-lambda.html#cfn-iotanalytics-pipeline-lambda-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128)]
    pub name: Prop<String>,
    /// `Next`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-lambda.html#cfn-iotanalytics-pipeline-lambda-next)
    #[formwork(name = "Next", min_length = 1, max_length = 128)]
    pub next: Prop<String>,
}

/// An object within `AWS::IoTAnalytics::Pipeline`.
#[derive(Property)]
#[non_exhaustive]
pub struct Math {
    /// `Attribute`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-math.html#cfn-iotanalytics-pipeline-math-attribute)
    #[formwork(name = "Attribute", required, min_length = 1, max_length = 256)]
    pub attribute: Prop<String>,
    /// `Math`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-math.html#cfn-iotanalytics-pipeline-math-math)
    #[formwork(name = "Math", required, min_length = 1, max_length = 256)]
    pub math: Prop<String>,
    /// `Name`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-math.html#cfn-iotanalytics-pipeline-math-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128)]
    pub name: Prop<String>,
    /// `Next`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-math.html#cfn-iotanalytics-pipeline-math-next)
    #[formwork(name = "Next", min_length = 1, max_length = 128)]
    pub next: Prop<String>,
}

/// An object within `AWS::IoTAnalytics::Pipeline`.
#[derive(Property)]
#[non_exhaustive]
pub struct RemoveAttributes {
    /// `Attributes`, required: a list, 1 to 50 items; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-removeattributes.html#cfn-iotanalytics-pipeline-removeattributes-attributes)
    #[formwork(
        name = "Attributes", required, min_items = 1, max_items = 50,
        items(min_length = 1, max_length = 256),
    )]
    pub attributes: Prop<Vec<String>>,
    /// `Name`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-removeattributes.html#cfn-iotanalytics-pipeline-removeattributes-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128)]
    pub name: Prop<String>,
    /// `Next`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-removeattributes.html#cfn-iotanalytics-pipeline-removeattributes-next)
    #[formwork(name = "Next", min_length = 1, max_length = 128)]
    pub next: Prop<String>,
}

/// An object within `AWS::IoTAnalytics::Pipeline`.
#[derive(Property)]
#[non_exhaustive]
pub struct SelectAttributes {
    /// `Attributes`, required: a list, 1 to 50 items; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-selectattributes.html#cfn-iotanalytics-pipeline-selectattributes-attributes)
    #[formwork(
        name = "Attributes", required, min_items = 1, max_items = 50,
        items(min_length = 1, max_length = 256),
    )]
    pub attributes: Prop<Vec<String>>,
    /// `Name`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-selectattributes.html#cfn-iotanalytics-pipeline-selectattributes-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128)]
    pub name: Prop<String>,
    /// `Next`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-pipeline-selectattributes.html#cfn-iotanalytics-pipeline-selectattributes-next)
    #[formwork(name = "Next", min_length = 1, max_length = 128)]
    pub next: Prop<String>,
}
