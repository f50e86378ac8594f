// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Omics::WorkflowVersion` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Map, Prop, Resource};

pub use super::workflow::Accelerators;
pub use super::workflow::ContainerRegistryMap;
pub use super::workflow::DefinitionRepository;
pub use super::workflow::ImageMapping;
pub use super::workflow::RegistryMapping;
pub use super::workflow::SourceReference;
pub use super::workflow::SourceReferenceType;
pub use super::workflow::StorageType;
pub use super::workflow::WorkflowEngine;
pub use super::workflow::WorkflowParameter;

/// `AWS::Omics::WorkflowVersion`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflowversion.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Omics::WorkflowVersion", reference = kinds::OmicsWorkflowVersionArn)]
#[formwork(attributes(
    arn: kinds::OmicsWorkflowVersionArn = "Arn",
    creation_time: String = "CreationTime",
    r#type: String = "Type",
    status: String = "Status",
    uuid: String = "Uuid",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::OmicsWorkflowVersionArn = Ref,
    accepts::OmicsWorkflowIdOrOmicsWorkflowVersionArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only(
        "Accelerators", "ContainerRegistryMap", "ContainerRegistryMapUri", "DefinitionRepository",
        "DefinitionUri", "Engine", "Main", "ParameterTemplate", "ParameterTemplatePath", "VersionName",
        "WorkflowBucketOwnerId", "WorkflowId", "readmePath", "readmeUri",
    ),
    write_only(
        "ContainerRegistryMapUri", "DefinitionRepository", "DefinitionUri", "ParameterTemplatePath",
        "readmeMarkdown", "readmeUri",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3", "me-central-1", "mx-central-1", "sa-east-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("omics:GetWorkflowVersion", "omics:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct WorkflowVersion {
    /// `Accelerators`: `Accelerators`. Variants: `Gpu`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflowversion.html#cfn-omics-workflowversion-accelerators)
    #[formwork(name = "Accelerators")]
    pub accelerators: Prop<Accelerators>,
    /// `ContainerRegistryMap`: `ContainerRegistryMap`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflowversion.html#cfn-omics-workflowversion-containerregistrymap)
    #[formwork(name = "ContainerRegistryMap")]
    pub container_registry_map: Prop<ContainerRegistryMap>,
    /// `ContainerRegistryMapUri`: text, 1 to 750 characters, matching `^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflowversion.html#cfn-omics-workflowversion-containerregistrymapuri)
    #[formwork(
        name = "ContainerRegistryMapUri", min_length = 1, max_length = 750,
        pattern = r"^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$",
    )]
    pub container_registry_map_uri: Prop<String>,
    /// `DefinitionRepository`: `DefinitionRepository`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflowversion.html#cfn-omics-workflowversion-definitionrepository)
    #[formwork(name = "DefinitionRepository")]
    pub definition_repository: Prop<DefinitionRepository>,
    /// `DefinitionUri`: text, 1 to 256 characters, matching `^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflowversion.html#cfn-omics-workflowversion-definitionuri)
    #[formwork(
        name = "DefinitionUri", min_length = 1, max_length = 256,
        pattern = r"^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$",
    )]
    pub definition_uri: Prop<String>,
    /// `Description`: text, 1 to 256 characters, matching `^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflowversion.html#cfn-omics-workflowversion-description)
    #[formwork(
        name = "Description", min_length = 1, max_length = 256,
        pattern = r"^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$",
    )]
    pub description: Prop<String>,
    /// `Engine`: `WorkflowEngine`. Variants: `Wdl`, `Nextflow`, `Cwl`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflowversion.html#cfn-omics-workflowversion-engine)
    #[formwork(name = "Engine")]
    pub engine: Prop<WorkflowEngine>,
    /// `Main`: text, 1 to 128 characters, matching `^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflowversion.html#cfn-omics-workflowversion-main)
    #[formwork(
        name = "Main", min_length = 1, max_length = 128,
        pattern = r"^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$",
    )]
    pub main: Prop<String>,
    /// `ParameterTemplate`: a map, 1 to 1000 items, keys matching `^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$`; each `WorkflowParameter`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflowversion.html#cfn-omics-workflowversion-parametertemplate)
    #[formwork(
        name = "ParameterTemplate", min_items = 1, max_items = 1000,
        key_pattern = r"^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$",
    )]
    pub parameter_template: Prop<Map<WorkflowParameter>>,
    /// `ParameterTemplatePath`: text, 1 to 128 characters, matching `^[\S]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflowversion.html#cfn-omics-workflowversion-parametertemplatepath)
    #[formwork(name = "ParameterTemplatePath", min_length = 1, max_length = 128, pattern = r"^[\S]+$")]
    pub parameter_template_path: Prop<String>,
    /// `StorageCapacity`: a number, 0 to 100000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflowversion.html#cfn-omics-workflowversion-storagecapacity)
    #[formwork(name = "StorageCapacity", min = 0, max = 100000)]
    pub storage_capacity: Prop<f64>,
    /// `StorageType`: `StorageType`. Variants: `Static`, `Dynamic`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflowversion.html#cfn-omics-workflowversion-storagetype)
    #[formwork(name = "StorageType")]
    pub storage_type: Prop<StorageType>,
    /// `Tags`: a map, keys matching `.+`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflowversion.html#cfn-omics-workflowversion-tags)
    #[formwork(name = "Tags", key_pattern = ".+", items(max_length = 256))]
    pub tags: Prop<Map<String>>,
    /// `VersionName`, required: text, 1 to 64 characters, matching `^[A-Za-z0-9][A-Za-z0-9\-\._]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflowversion.html#cfn-omics-workflowversion-versionname)
    #[formwork(
        name = "VersionName", required, min_length = 1, max_length = 64,
        pattern = r"^[A-Za-z0-9][A-Za-z0-9\-\._]*$",
    )]
    pub version_name: Prop<String>,
    /// `WorkflowBucketOwnerId`: text, 1 to 12 characters, matching `^[0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflowversion.html#cfn-omics-workflowversion-workflowbucketownerid)
    #[formwork(name = "WorkflowBucketOwnerId", min_length = 1, max_length = 12, pattern = "^[0-9]{12}$")]
    pub workflow_bucket_owner_id: Prop<String>,
    /// `WorkflowId`, required: `OmicsWorkflowId` or `OmicsWorkflowVersionArn`, 1 to 18 characters, matching `^[0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflowversion.html#cfn-omics-workflowversion-workflowid)
    #[formwork(name = "WorkflowId", required, min_length = 1, max_length = 18, pattern = "^[0-9]+$")]
    pub workflow_id: Prop<accepts::OmicsWorkflowIdOrOmicsWorkflowVersionArn>,
    /// `readmeMarkdown`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflowversion.html#cfn-omics-workflowversion-readmemarkdown)
    #[formwork(name = "readmeMarkdown")]
    pub readme_markdown: Prop<String>,
    /// `readmePath`: text, 1 to 128 characters, matching `^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflowversion.html#cfn-omics-workflowversion-readmepath)
    #[formwork(
        name = "readmePath", min_length = 1, max_length = 128,
        pattern = r"^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$",
    )]
    pub readme_path: Prop<String>,
    /// `readmeUri`: text, matching `^s3://([a-z0-9][a-z0-9-.]{1,61}[a-z0-9])/((.{1,1024}))$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflowversion.html#cfn-omics-workflowversion-readmeuri)
    #[formwork(name = "readmeUri", pattern = "^s3://([a-z0-9][a-z0-9-.]{1,61}[a-z0-9])/((.{1,1024}))$")]
    pub readme_uri: Prop<String>,
}
