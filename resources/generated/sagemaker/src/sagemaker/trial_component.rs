// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::TrialComponent` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::action::MetadataProperties;
pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;

/// `AWS::SageMaker::TrialComponent`.
///
/// `Ref` gives its `TrialComponentArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-trialcomponent.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::TrialComponent", reference = kinds::OtherArn)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    last_modified_time: String = "LastModifiedTime",
    lineage_group_arn: String = "LineageGroupArn",
    trial_component_arn: kinds::OtherArn = "TrialComponentArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("TrialComponentArn"), physical_name("TrialComponentName"),
    create_only("MetadataProperties", "TrialComponentName"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("sagemaker:DescribeTrialComponent", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct TrialComponent {
    /// `DisplayName`: text, 1 to 120 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,119}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-trialcomponent.html#cfn-sagemaker-trialcomponent-displayname)
    #[formwork(
        name = "DisplayName", min_length = 1, max_length = 120,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,119}$",
    )]
    pub display_name: Prop<String>,
    /// `InputArtifacts`: a map, at most 60 items, keys matching `.{1,128}`; each `TrialComponentArtifact`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-trialcomponent.html#cfn-sagemaker-trialcomponent-inputartifacts)
    #[formwork(name = "InputArtifacts", max_items = 60, key_pattern = ".{1,128}")]
    pub input_artifacts: Prop<Map<TrialComponentArtifact>>,
    /// `MetadataProperties`: `MetadataProperties`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-trialcomponent.html#cfn-sagemaker-trialcomponent-metadataproperties)
    #[formwork(name = "MetadataProperties")]
    pub metadata_properties: Prop<MetadataProperties>,
    /// `OutputArtifacts`: a map, at most 60 items, keys matching `.{1,128}`; each `TrialComponentArtifact`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-trialcomponent.html#cfn-sagemaker-trialcomponent-outputartifacts)
    #[formwork(name = "OutputArtifacts", max_items = 60, key_pattern = ".{1,128}")]
    pub output_artifacts: Prop<Map<TrialComponentArtifact>>,
    /// `Parameters`: a map, at most 300 items, keys matching `.{1,320}`; each `TrialComponentParameterValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-trialcomponent.html#cfn-sagemaker-trialcomponent-parameters)
    #[formwork(name = "Parameters", max_items = 300, key_pattern = ".{1,320}")]
    pub parameters: Prop<Map<TrialComponentParameterValue>>,
    /// `Status`: `TrialComponentStatus`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-trialcomponent.html#cfn-sagemaker-trialcomponent-status)
    #[formwork(name = "Status")]
    pub status: Prop<TrialComponentStatus>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-trialcomponent.html#cfn-sagemaker-trialcomponent-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `TrialComponentName`, required: text, 1 to 120 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,119}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-trialcomponent.html#cfn-sagemaker-trialcomponent-trialcomponentname)
    #[formwork(
        name = "TrialComponentName", required, min_length = 1, max_length = 120,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,119}$",
    )]
    pub trial_component_name: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::TrialComponent`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PrimaryStatus {
    /// `InProgress`
    #[formwork(name = "InProgress")]
    InProgress,
    /// `Completed`
    #[formwork(name = "Completed")]
    Completed,
    /// `Failed`
    #[formwork(name = "Failed")]
    Failed,
    /// `Stopping`
    #[formwork(name = "Stopping")]
    Stopping,
    /// `Stopped`
    #[formwork(name = "Stopped")]
    Stopped,
}

/// An object within `AWS::SageMaker::TrialComponent`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrialComponentArtifact {
    /// `MediaType`: text, at most 64 characters, matching `^[-\w]+\/[-\w+]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-trialcomponent-trialcomponentartifact.html#cfn-sagemaker-trialcomponent-trialcomponentartifact-mediatype)
    #[formwork(name = "MediaType", max_length = 64, pattern = r"^[-\w]+\/[-\w+]+$")]
    pub media_type: Prop<String>,
    /// `Value`, required: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-trialcomponent-trialcomponentartifact.html#cfn-sagemaker-trialcomponent-trialcomponentartifact-value)
    #[formwork(name = "Value", required, max_length = 2048)]
    pub value: Prop<String>,
}

/// An object within `AWS::SageMaker::TrialComponent`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrialComponentParameterValue {
    /// `NumberValue`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-trialcomponent-trialcomponentparametervalue.html#cfn-sagemaker-trialcomponent-trialcomponentparametervalue-numbervalue)
    #[formwork(name = "NumberValue")]
    pub number_value: Prop<f64>,
    /// `StringValue`: text, at most 2500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-trialcomponent-trialcomponentparametervalue.html#cfn-sagemaker-trialcomponent-trialcomponentparametervalue-stringvalue)
    #[formwork(name = "StringValue", max_length = 2500)]
    pub string_value: Prop<String>,
}

/// An object within `AWS::SageMaker::TrialComponent`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrialComponentStatus {
    /// `Message`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-trialcomponent-trialcomponentstatus.html#cfn-sagemaker-trialcomponent-trialcomponentstatus-message)
    #[formwork(name = "Message", max_length = 1024)]
    pub message: Prop<String>,
    /// `PrimaryStatus`: `PrimaryStatus`. Variants: `InProgress`, `Completed`, `Failed`, `Stopping`, `Stopped`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-trialcomponent-trialcomponentstatus.html#cfn-sagemaker-trialcomponent-trialcomponentstatus-primarystatus)
    #[formwork(name = "PrimaryStatus")]
    pub primary_status: Prop<PrimaryStatus>,
}
