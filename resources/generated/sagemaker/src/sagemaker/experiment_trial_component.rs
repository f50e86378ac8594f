// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::ExperimentTrialComponent` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::SageMaker::ExperimentTrialComponent`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-experimenttrialcomponent.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::ExperimentTrialComponent")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    creation_time: String = "CreationTime",
    id: String = "Id",
    last_modified_time: String = "LastModifiedTime",
    lineage_group_arn: String = "LineageGroupArn",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Id"), physical_name("TrialComponentName"),
    create_only("MetadataProperties", "TrialComponentName"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
)]
#[non_exhaustive]
pub struct ExperimentTrialComponent {
    /// `DisplayName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-experimenttrialcomponent.html#cfn-sagemaker-experimenttrialcomponent-displayname)
    #[formwork(name = "DisplayName")]
    pub display_name: Prop<String>,
    /// `EndTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-experimenttrialcomponent.html#cfn-sagemaker-experimenttrialcomponent-endtime)
    #[formwork(name = "EndTime")]
    pub end_time: Prop<String>,
    /// `MetadataProperties`: `MetadataProperties`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-experimenttrialcomponent.html#cfn-sagemaker-experimenttrialcomponent-metadataproperties)
    #[formwork(name = "MetadataProperties")]
    pub metadata_properties: Prop<MetadataProperties>,
    /// `StartTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-experimenttrialcomponent.html#cfn-sagemaker-experimenttrialcomponent-starttime)
    #[formwork(name = "StartTime")]
    pub start_time: Prop<String>,
    /// `Status`: `Status`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-experimenttrialcomponent.html#cfn-sagemaker-experimenttrialcomponent-status)
    #[formwork(name = "Status")]
    pub status: Prop<Status>,
    /// `Tags`: a list; each `TagsItems`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-experimenttrialcomponent.html#cfn-sagemaker-experimenttrialcomponent-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<TagsItems>>,
    /// `TrialComponentName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-experimenttrialcomponent.html#cfn-sagemaker-experimenttrialcomponent-trialcomponentname)
    #[formwork(name = "TrialComponentName", required)]
    pub trial_component_name: Prop<String>,
}

/// An object within `AWS::SageMaker::ExperimentTrialComponent`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetadataProperties {
    /// `CommitId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-experimenttrialcomponent-metadataproperties.html#cfn-sagemaker-experimenttrialcomponent-metadataproperties-commitid)
    #[formwork(name = "CommitId")]
    pub commit_id: Prop<String>,
    /// `GeneratedBy`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-experimenttrialcomponent-metadataproperties.html#cfn-sagemaker-experimenttrialcomponent-metadataproperties-generatedby)
    #[formwork(name = "GeneratedBy")]
    pub generated_by: Prop<String>,
    /// `ProjectId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-experimenttrialcomponent-metadataproperties.html#cfn-sagemaker-experimenttrialcomponent-metadataproperties-projectid)
    #[formwork(name = "ProjectId")]
    pub project_id: Prop<String>,
    /// `Repository`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-experimenttrialcomponent-metadataproperties.html#cfn-sagemaker-experimenttrialcomponent-metadataproperties-repository)
    #[formwork(name = "Repository")]
    pub repository: Prop<String>,
}

/// An object within `AWS::SageMaker::ExperimentTrialComponent`.
#[derive(Property)]
#[non_exhaustive]
pub struct Status {
    /// `Message`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-experimenttrialcomponent-status.html#cfn-sagemaker-experimenttrialcomponent-status-message)
    #[formwork(name = "Message")]
    pub message: Prop<String>,
    /// `PrimaryStatus`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-experimenttrialcomponent-status.html#cfn-sagemaker-experimenttrialcomponent-status-primarystatus)
    #[formwork(name = "PrimaryStatus")]
    pub primary_status: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct TagsItems {
    /// `Key`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-experimenttrialcomponent-tagsitems.html#cfn-sagemaker-experimenttrialcomponent-tagsitems-key)
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-experimenttrialcomponent-tagsitems.html#cfn-sagemaker-experimenttrialcomponent-tagsitems-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}
