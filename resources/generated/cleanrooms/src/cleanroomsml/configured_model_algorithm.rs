// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CleanRoomsML::ConfiguredModelAlgorithm` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::CleanRoomsML::ConfiguredModelAlgorithm`.
///
/// `Ref` gives its `ConfiguredModelAlgorithmArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanroomsml-configuredmodelalgorithm.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::CleanRoomsML::ConfiguredModelAlgorithm",
    reference = kinds::CleanRoomsMlConfiguredModelAlgorithmArn,
)]
#[formwork(attributes(
    configured_model_algorithm_arn: kinds::CleanRoomsMlConfiguredModelAlgorithmArn = "ConfiguredModelAlgorithmArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::CleanRoomsMlConfiguredModelAlgorithmArn = Ref,
    accepts::CleanRoomsMlConfiguredModelAlgorithmArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ConfiguredModelAlgorithmArn"),
    create_only(
        "Description", "InferenceContainerConfig", "KmsKeyArn", "Name", "RoleArn",
        "TrainingContainerConfig",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("cleanrooms-ml:GetConfiguredModelAlgorithm"),
)]
#[non_exhaustive]
pub struct ConfiguredModelAlgorithm {
    /// `Description`: text, at most 255 characters, matching `^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t\r\n]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanroomsml-configuredmodelalgorithm.html#cfn-cleanroomsml-configuredmodelalgorithm-description)
    #[formwork(
        name = "Description", max_length = 255,
        pattern = r"^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t\r\n]*$",
    )]
    pub description: Prop<String>,
    /// `InferenceContainerConfig`: `InferenceContainerConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanroomsml-configuredmodelalgorithm.html#cfn-cleanroomsml-configuredmodelalgorithm-inferencecontainerconfig)
    #[formwork(name = "InferenceContainerConfig")]
    pub inference_container_config: Prop<InferenceContainerConfig>,
    /// `KmsKeyArn`: `KeyArn`, 20 to 2048 characters, matching `^arn:aws[-a-z]*:kms:[-a-z0-9]+:[0-9]{12}:key/.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanroomsml-configuredmodelalgorithm.html#cfn-cleanroomsml-configuredmodelalgorithm-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn", min_length = 20, max_length = 2048,
        pattern = "^arn:aws[-a-z]*:kms:[-a-z0-9]+:[0-9]{12}:key/.+$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `Name`, required: text, 1 to 63 characters, matching `^(?!\s*$)[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanroomsml-configuredmodelalgorithm.html#cfn-cleanroomsml-configuredmodelalgorithm-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 63,
        pattern = r"^(?!\s*$)[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t]*$",
    )]
    pub name: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^arn:aws[-a-z]*:iam::[0-9]{12}:role/.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanroomsml-configuredmodelalgorithm.html#cfn-cleanroomsml-configuredmodelalgorithm-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 20, max_length = 2048,
        pattern = "^arn:aws[-a-z]*:iam::[0-9]{12}:role/.+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanroomsml-configuredmodelalgorithm.html#cfn-cleanroomsml-configuredmodelalgorithm-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TrainingContainerConfig`: `ContainerConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanroomsml-configuredmodelalgorithm.html#cfn-cleanroomsml-configuredmodelalgorithm-trainingcontainerconfig)
    #[formwork(name = "TrainingContainerConfig")]
    pub training_container_config: Prop<ContainerConfig>,
}

/// An object within `AWS::CleanRoomsML::ConfiguredModelAlgorithm`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContainerConfig {
    /// `Arguments`: a list, 1 to 100 items; each text, 1 to 256 characters, matching `^.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithm-containerconfig.html#cfn-cleanroomsml-configuredmodelalgorithm-containerconfig-arguments)
    #[formwork(
        name = "Arguments", min_items = 1, max_items = 100,
        items(min_length = 1, max_length = 256, pattern = "^.*$"),
    )]
    pub arguments: Prop<Vec<String>>,
    /// `Entrypoint`: a list, 1 to 100 items; each text, 1 to 256 characters, matching `^.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithm-containerconfig.html#cfn-cleanroomsml-configuredmodelalgorithm-containerconfig-entrypoint)
    #[formwork(
        name = "Entrypoint", min_items = 1, max_items = 100,
        items(min_length = 1, max_length = 256, pattern = "^.*$"),
    )]
    pub entrypoint: Prop<Vec<String>>,
    /// `ImageUri`, required: text, 1 to 255 characters, matching `^.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithm-containerconfig.html#cfn-cleanroomsml-configuredmodelalgorithm-containerconfig-imageuri)
    #[formwork(name = "ImageUri", required, min_length = 1, max_length = 255, pattern = "^.*$")]
    pub image_uri: Prop<String>,
    /// `MetricDefinitions`: a list, at most 40 items; each `MetricDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithm-containerconfig.html#cfn-cleanroomsml-configuredmodelalgorithm-containerconfig-metricdefinitions)
    #[formwork(name = "MetricDefinitions", max_items = 40)]
    pub metric_definitions: Prop<Vec<MetricDefinition>>,
}

/// An object within `AWS::CleanRoomsML::ConfiguredModelAlgorithm`.
#[derive(Property)]
#[non_exhaustive]
pub struct InferenceContainerConfig {
    /// `ImageUri`, required: text, 1 to 255 characters, matching `^.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithm-inferencecontainerconfig.html#cfn-cleanroomsml-configuredmodelalgorithm-inferencecontainerconfig-imageuri)
    #[formwork(name = "ImageUri", required, min_length = 1, max_length = 255, pattern = "^.*$")]
    pub image_uri: Prop<String>,
}

/// An object within `AWS::CleanRoomsML::ConfiguredModelAlgorithm`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricDefinition {
    /// `Name`, required: text, 1 to 255 characters, matching `^.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithm-metricdefinition.html#cfn-cleanroomsml-configuredmodelalgorithm-metricdefinition-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255, pattern = "^.+$")]
    pub name: Prop<String>,
    /// `Regex`, required: text, 1 to 500 characters, matching `^.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanroomsml-configuredmodelalgorithm-metricdefinition.html#cfn-cleanroomsml-configuredmodelalgorithm-metricdefinition-regex)
    #[formwork(name = "Regex", required, min_length = 1, max_length = 500, pattern = "^.+$")]
    pub regex: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 256)]
    pub value: Prop<String>,
}
