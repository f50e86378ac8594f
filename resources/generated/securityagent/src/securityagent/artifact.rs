// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecurityAgent::Artifact` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

/// `AWS::SecurityAgent::Artifact`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-artifact.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SecurityAgent::Artifact", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    artifact_id: kinds::OtherId = "ArtifactId",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, identifier("Arn"),
    create_only("AgentSpaceId", "ArtifactContent", "ArtifactType", "FileName"),
    write_only("ArtifactContent"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("securityagent:GetArtifact"),
)]
#[non_exhaustive]
pub struct Artifact {
    /// `AgentSpaceId`, required: `SecurityAgentAgentSpaceId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-artifact.html#cfn-securityagent-artifact-agentspaceid)
    #[formwork(name = "AgentSpaceId", required)]
    pub agent_space_id: Prop<accepts::SecurityAgentAgentSpaceId>,
    /// `ArtifactContent`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-artifact.html#cfn-securityagent-artifact-artifactcontent)
    #[formwork(name = "ArtifactContent")]
    pub artifact_content: Prop<String>,
    /// `ArtifactType`, required: `ArtifactType`. Variants: `Txt`, `Png`, `Jpeg`, `Md`, `Pdf`, `Docx`, `Doc`, `Json`, `Yaml`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-artifact.html#cfn-securityagent-artifact-artifacttype)
    #[formwork(name = "ArtifactType", required)]
    pub artifact_type: Prop<ArtifactType>,
    /// `FileName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-artifact.html#cfn-securityagent-artifact-filename)
    #[formwork(name = "FileName", required)]
    pub file_name: Prop<String>,
}

/// The listed values of some text within `AWS::SecurityAgent::Artifact`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ArtifactType {
    /// `TXT`
    #[formwork(name = "TXT")]
    Txt,
    /// `PNG`
    #[formwork(name = "PNG")]
    Png,
    /// `JPEG`
    #[formwork(name = "JPEG")]
    Jpeg,
    /// `MD`
    #[formwork(name = "MD")]
    Md,
    /// `PDF`
    #[formwork(name = "PDF")]
    Pdf,
    /// `DOCX`
    #[formwork(name = "DOCX")]
    Docx,
    /// `DOC`
    #[formwork(name = "DOC")]
    Doc,
    /// `JSON`
    #[formwork(name = "JSON")]
    Json,
    /// `YAML`
    #[formwork(name = "YAML")]
    Yaml,
}
