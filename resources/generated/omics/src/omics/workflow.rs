// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Omics::Workflow` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::Omics::Workflow`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflow.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Omics::Workflow", reference = kinds::OmicsWorkflowId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    creation_time: String = "CreationTime",
    id: kinds::OmicsWorkflowId = "Id",
    r#type: String = "Type",
    status: String = "Status",
    uuid: String = "Uuid",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::OmicsWorkflowId = Ref,
    accepts::OmicsWorkflowIdOrOmicsWorkflowVersionArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"),
    create_only(
        "Accelerators", "ContainerRegistryMap", "ContainerRegistryMapUri", "DefinitionRepository",
        "DefinitionUri", "Engine", "Main", "ParameterTemplate", "ParameterTemplatePath", "StorageCapacity",
        "WorkflowBucketOwnerId", "readmePath", "readmeUri",
    ),
    write_only(
        "ContainerRegistryMapUri", "DefinitionRepository", "DefinitionUri", "ParameterTemplatePath",
        "WorkflowBucketOwnerId", "readmeMarkdown", "readmeUri",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3", "me-central-1", "mx-central-1", "sa-east-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("omics:GetWorkflow"),
)]
#[non_exhaustive]
pub struct Workflow {
    /// `Accelerators`: `Accelerators`. Variants: `Gpu`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflow.html#cfn-omics-workflow-accelerators)
    #[formwork(name = "Accelerators")]
    pub accelerators: Prop<Accelerators>,
    /// `ContainerRegistryMap`: `ContainerRegistryMap`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflow.html#cfn-omics-workflow-containerregistrymap)
    #[formwork(name = "ContainerRegistryMap")]
    pub container_registry_map: Prop<ContainerRegistryMap>,
    /// `ContainerRegistryMapUri`: text, 1 to 750 characters, matching `^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflow.html#cfn-omics-workflow-containerregistrymapuri)
    #[formwork(
        name = "ContainerRegistryMapUri", min_length = 1, max_length = 750,
        pattern = r"^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$",
    )]
    pub container_registry_map_uri: Prop<String>,
    /// `DefinitionRepository`: `DefinitionRepository`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflow.html#cfn-omics-workflow-definitionrepository)
    #[formwork(name = "DefinitionRepository")]
    pub definition_repository: Prop<DefinitionRepository>,
    /// `DefinitionUri`: text, 1 to 256 characters, matching `^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflow.html#cfn-omics-workflow-definitionuri)
    #[formwork(
        name = "DefinitionUri", min_length = 1, max_length = 256,
        pattern = r"^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$",
    )]
    pub definition_uri: Prop<String>,
    /// `Description`: text, 1 to 256 characters, matching `^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflow.html#cfn-omics-workflow-description)
    #[formwork(
        name = "Description", min_length = 1, max_length = 256,
        pattern = r"^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$",
    )]
    pub description: Prop<String>,
    /// `Engine`: `WorkflowEngine`. Variants: `Wdl`, `Nextflow`, `Cwl`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflow.html#cfn-omics-workflow-engine)
    #[formwork(name = "Engine")]
    pub engine: Prop<WorkflowEngine>,
    /// `Main`: text, 1 to 128 characters, matching `^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflow.html#cfn-omics-workflow-main)
    #[formwork(
        name = "Main", min_length = 1, max_length = 128,
        pattern = r"^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$",
    )]
    pub main: Prop<String>,
    /// `Name`: text, 1 to 128 characters, matching `^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflow.html#cfn-omics-workflow-name)
    #[formwork(
        name = "Name", min_length = 1, max_length = 128,
        pattern = r"^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$",
    )]
    pub name: Prop<String>,
    /// `ParameterTemplate`: a map, 1 to 1000 items, keys matching `^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$`; each `WorkflowParameter`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflow.html#cfn-omics-workflow-parametertemplate)
    #[formwork(
        name = "ParameterTemplate", min_items = 1, max_items = 1000,
        key_pattern = r"^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$",
    )]
    pub parameter_template: Prop<Map<WorkflowParameter>>,
    /// `ParameterTemplatePath`: text, 1 to 128 characters, matching `^[\S]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflow.html#cfn-omics-workflow-parametertemplatepath)
    #[formwork(name = "ParameterTemplatePath", min_length = 1, max_length = 128, pattern = r"^[\S]+$")]
    pub parameter_template_path: Prop<String>,
    /// `StorageCapacity`: a number, 0 to 100000, in GiB. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflow.html#cfn-omics-workflow-storagecapacity)
    #[formwork(name = "StorageCapacity", min = 0, max = 100000)]
    pub storage_capacity: Prop<f64>,
    /// `StorageType`: `StorageType`. Variants: `Static`, `Dynamic`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflow.html#cfn-omics-workflow-storagetype)
    #[formwork(name = "StorageType")]
    pub storage_type: Prop<StorageType>,
    /// `Tags`: a map, keys matching `.+`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflow.html#cfn-omics-workflow-tags)
    #[formwork(name = "Tags", key_pattern = ".+", items(max_length = 256))]
    pub tags: Prop<Map<String>>,
    /// `WorkflowBucketOwnerId`: text, matching `^[0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflow.html#cfn-omics-workflow-workflowbucketownerid)
    #[formwork(name = "WorkflowBucketOwnerId", pattern = "^[0-9]{12}$")]
    pub workflow_bucket_owner_id: Prop<String>,
    /// `readmeMarkdown`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflow.html#cfn-omics-workflow-readmemarkdown)
    #[formwork(name = "readmeMarkdown")]
    pub readme_markdown: Prop<String>,
    /// `readmePath`: text, 1 to 128 characters, matching `^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflow.html#cfn-omics-workflow-readmepath)
    #[formwork(
        name = "readmePath", min_length = 1, max_length = 128,
        pattern = r"^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$",
    )]
    pub readme_path: Prop<String>,
    /// `readmeUri`: text, matching `^s3://([a-z0-9][a-z0-9-.]{1,61}[a-z0-9])/((.{1,1024}))$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-workflow.html#cfn-omics-workflow-readmeuri)
    #[formwork(name = "readmeUri", pattern = "^s3://([a-z0-9][a-z0-9-.]{1,61}[a-z0-9])/((.{1,1024}))$")]
    pub readme_uri: Prop<String>,
}

/// The listed values of some text within `AWS::Omics::Workflow` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Accelerators {
    /// `GPU`
    #[formwork(name = "GPU")]
    Gpu,
}

/// An object within `AWS::Omics::Workflow` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ContainerRegistryMap {
    /// `ImageMappings`: a list; each `ImageMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-omics-workflow-containerregistrymap.html#cfn-omics-workflow-containerregistrymap-imagemappings)
    #[formwork(name = "ImageMappings")]
    pub image_mappings: Prop<Vec<ImageMapping>>,
    /// `RegistryMappings`: a list; each `RegistryMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-omics-workflow-containerregistrymap.html#cfn-omics-workflow-containerregistrymap-registrymappings)
    #[formwork(name = "RegistryMappings")]
    pub registry_mappings: Prop<Vec<RegistryMapping>>,
}

/// An object within `AWS::Omics::Workflow` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefinitionRepository {
    /// `connectionArn`: an ARN, 1 to 256 characters, matching `^arn:(?:aws(-[\\w]+)*|aws[a-z\-]*):.+:.+:[0-9]{12}:.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-omics-workflow-definitionrepository.html#cfn-omics-workflow-definitionrepository-connectionarn)
    #[formwork(
        name = "connectionArn", min_length = 1, max_length = 256,
        pattern = r"^arn:(?:aws(-[\\w]+)*|aws[a-z\-]*):.+:.+:[0-9]{12}:.+$",
    )]
    pub connection_arn: Prop<AnyArn>,
    /// `excludeFilePatterns`: a list, 1 to 50 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-omics-workflow-definitionrepository.html#cfn-omics-workflow-definitionrepository-excludefilepatterns)
    #[formwork(name = "excludeFilePatterns", min_items = 1, max_items = 50)]
    pub exclude_file_patterns: Prop<Vec<String>>,
    /// `fullRepositoryId`: text, matching `.+/.+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-omics-workflow-definitionrepository.html#cfn-omics-workflow-definitionrepository-fullrepositoryid)
    #[formwork(name = "fullRepositoryId", pattern = ".+/.+")]
    pub full_repository_id: Prop<String>,
    /// `sourceReference`: `SourceReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-omics-workflow-definitionrepository.html#cfn-omics-workflow-definitionrepository-sourcereference)
    #[formwork(name = "sourceReference")]
    pub source_reference: Prop<SourceReference>,
}

/// An object within `AWS::Omics::Workflow` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ImageMapping {
    /// `DestinationImage`: text, 1 to 750 characters, matching `^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-omics-workflow-imagemapping.html#cfn-omics-workflow-imagemapping-destinationimage)
    #[formwork(
        name = "DestinationImage", min_length = 1, max_length = 750,
        pattern = r"^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$",
    )]
    pub destination_image: Prop<String>,
    /// `SourceImage`: text, 1 to 750 characters, matching `^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-omics-workflow-imagemapping.html#cfn-omics-workflow-imagemapping-sourceimage)
    #[formwork(
        name = "SourceImage", min_length = 1, max_length = 750,
        pattern = r"^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$",
    )]
    pub source_image: Prop<String>,
}

/// An object within `AWS::Omics::Workflow` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct RegistryMapping {
    /// `EcrAccountId`: `AccountId`, exactly 12 characters, matching `^[0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-omics-workflow-registrymapping.html#cfn-omics-workflow-registrymapping-ecraccountid)
    #[formwork(name = "EcrAccountId", min_length = 12, max_length = 12, pattern = "^[0-9]+$")]
    pub ecr_account_id: Prop<accepts::AccountId>,
    /// `EcrRepositoryPrefix`: text, 1 to 256 characters, matching `^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-omics-workflow-registrymapping.html#cfn-omics-workflow-registrymapping-ecrrepositoryprefix)
    #[formwork(
        name = "EcrRepositoryPrefix", min_length = 1, max_length = 256,
        pattern = r"^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$",
    )]
    pub ecr_repository_prefix: Prop<String>,
    /// `UpstreamRegistryUrl`: text, 1 to 750 characters, matching `^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-omics-workflow-registrymapping.html#cfn-omics-workflow-registrymapping-upstreamregistryurl)
    #[formwork(
        name = "UpstreamRegistryUrl", min_length = 1, max_length = 750,
        pattern = r"^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$",
    )]
    pub upstream_registry_url: Prop<String>,
    /// `UpstreamRepositoryPrefix`: text, 2 to 30 characters, matching `^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-omics-workflow-registrymapping.html#cfn-omics-workflow-registrymapping-upstreamrepositoryprefix)
    #[formwork(
        name = "UpstreamRepositoryPrefix", min_length = 2, max_length = 30,
        pattern = r"^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$",
    )]
    pub upstream_repository_prefix: Prop<String>,
}

/// An object within `AWS::Omics::Workflow` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceReference {
    /// `type`: `SourceReferenceType`. Variants: `Branch`, `Tag`, `Commit`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-omics-workflow-sourcereference.html#cfn-omics-workflow-sourcereference-type)
    #[formwork(name = "type")]
    pub r#type: Prop<SourceReferenceType>,
    /// `value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-omics-workflow-sourcereference.html#cfn-omics-workflow-sourcereference-value)
    #[formwork(name = "value")]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::Omics::Workflow` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum SourceReferenceType {
    /// `BRANCH`
    #[formwork(name = "BRANCH")]
    Branch,
    /// `TAG`
    #[formwork(name = "TAG")]
    Tag,
    /// `COMMIT`
    #[formwork(name = "COMMIT")]
    Commit,
}

/// The listed values of some text within `AWS::Omics::Workflow` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum StorageType {
    /// `STATIC`
    #[formwork(name = "STATIC")]
    Static,
    /// `DYNAMIC`
    #[formwork(name = "DYNAMIC")]
    Dynamic,
}

/// The listed values of some text within `AWS::Omics::Workflow` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum WorkflowEngine {
    /// `WDL`
    #[formwork(name = "WDL")]
    Wdl,
    /// `NEXTFLOW`
    #[formwork(name = "NEXTFLOW")]
    Nextflow,
    /// `CWL`
    #[formwork(name = "CWL")]
    Cwl,
}

/// An object within `AWS::Omics::Workflow` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkflowParameter {
    /// `Description`: text, at most 256 characters, matching `^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-omics-workflow-workflowparameter.html#cfn-omics-workflow-workflowparameter-description)
    #[formwork(
        name = "Description", max_length = 256,
        pattern = r"^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$",
    )]
    pub description: Prop<String>,
    /// `Optional`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-omics-workflow-workflowparameter.html#cfn-omics-workflow-workflowparameter-optional)
    #[formwork(name = "Optional")]
    pub optional: Prop<bool>,
}
