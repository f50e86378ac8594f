// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SSM::Document` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Json, Prop, Property, Resource};

/// `AWS::SSM::Document`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-document.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SSM::Document", reference = kinds::SsmDocumentName)]
#[formwork(attributes(
    name: kinds::SsmDocumentName = Ref,
))]
#[formwork(stands_for(
    kinds::SsmDocumentName = Ref,
    accepts::SsmDocumentName = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"), create_only("DocumentType", "Name"),
    maybe_create_only(
        "Attachments", "Content", "DocumentFormat", "Requires", "TargetType", "VersionName",
    ),
    write_only("Attachments", "UpdateMethod"),
    read_permissions("ssm:DescribeDocument", "ssm:GetDocument", "ssm:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Document {
    /// `Attachments`: a list, at most 20 items; each `AttachmentsSource`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-document.html#cfn-ssm-document-attachments)
    #[formwork(name = "Attachments", max_items = 20)]
    pub attachments: Prop<Vec<AttachmentsSource>>,
    /// `Content`, required: JSON. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-document.html#cfn-ssm-document-content)
    #[formwork(name = "Content", required)]
    pub content: Prop<Json>,
    /// `DocumentFormat`: `DocumentFormat`. Variants: `Yaml`, `Json`, `Text`. Default: `JSON`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-document.html#cfn-ssm-document-documentformat)
    #[formwork(name = "DocumentFormat")]
    pub document_format: Prop<DocumentFormat>,
    /// `DocumentType`: `DocumentType`. Variants: `ApplicationConfiguration`, `ApplicationConfigurationSchema`, `Automation`, `AutomationChangeTemplate`, `AutoApprovalPolicy`, `ChangeCalendar`, `CloudFormation`, `Command`, `DeploymentStrategy`, `ManualApprovalPolicy`, `Package`, `Policy` and 3 more. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-document.html#cfn-ssm-document-documenttype)
    #[formwork(name = "DocumentType")]
    pub document_type: Prop<DocumentType>,
    /// `Name`: text, matching `^[a-zA-Z0-9_\-.]{3,128}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-document.html#cfn-ssm-document-name)
    #[formwork(name = "Name", pattern = r"^[a-zA-Z0-9_\-.]{3,128}$")]
    pub name: Prop<String>,
    /// `Requires`: a list, at least 1 item; each `DocumentRequires`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-document.html#cfn-ssm-document-requires)
    #[formwork(name = "Requires", min_items = 1)]
    pub requires: Prop<Vec<DocumentRequires>>,
    /// `Tags`: a list, at most 1000 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-document.html#cfn-ssm-document-tags)
    #[formwork(name = "Tags", max_items = 1000)]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetType`: text, at most 200 characters, matching `^\/[\w\.\-\:\/]*$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-document.html#cfn-ssm-document-targettype)
    #[formwork(name = "TargetType", max_length = 200, pattern = r"^\/[\w\.\-\:\/]*$")]
    pub target_type: Prop<String>,
    /// `UpdateMethod`: `UpdateMethod`. Variants: `Replace`, `NewVersion`. Default: `Replace`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-document.html#cfn-ssm-document-updatemethod)
    #[formwork(name = "UpdateMethod")]
    pub update_method: Prop<UpdateMethod>,
    /// `VersionName`: text, matching `^[a-zA-Z0-9_\-.]{1,128}$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-document.html#cfn-ssm-document-versionname)
    #[formwork(name = "VersionName", pattern = r"^[a-zA-Z0-9_\-.]{1,128}$")]
    pub version_name: Prop<String>,
}

/// An object within `AWS::SSM::Document`.
#[derive(Property)]
#[non_exhaustive]
pub struct AttachmentsSource {
    /// `Key`: `AttachmentsSourceKey`. Variants: `SourceUrl`, `S3FileUrl`, `AttachmentReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-document-attachmentssource.html#cfn-ssm-document-attachmentssource-key)
    #[formwork(name = "Key")]
    pub key: Prop<AttachmentsSourceKey>,
    /// `Name`: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-document-attachmentssource.html#cfn-ssm-document-attachmentssource-name)
    #[formwork(
        name = "Name", min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub name: Prop<String>,
    /// `Values`: a list, exactly 1 item; each text, 1 to 100000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-document-attachmentssource.html#cfn-ssm-document-attachmentssource-values)
    #[formwork(name = "Values", min_items = 1, max_items = 1, items(min_length = 1, max_length = 100000))]
    pub values: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::SSM::Document`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AttachmentsSourceKey {
    /// `SourceUrl`
    #[formwork(name = "SourceUrl")]
    SourceUrl,
    /// `S3FileUrl`
    #[formwork(name = "S3FileUrl")]
    S3FileUrl,
    /// `AttachmentReference`
    #[formwork(name = "AttachmentReference")]
    AttachmentReference,
}

/// The listed values of some text within `AWS::SSM::Document`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DocumentFormat {
    /// `YAML`
    #[formwork(name = "YAML")]
    Yaml,
    /// `JSON`
    #[formwork(name = "JSON")]
    Json,
    /// `TEXT`
    #[formwork(name = "TEXT")]
    Text,
}

/// An object within `AWS::SSM::Document`.
#[derive(Property)]
#[non_exhaustive]
pub struct DocumentRequires {
    /// `Name`: text, at most 200 characters, matching `^[a-zA-Z0-9_\-.:/]{3,200}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-document-documentrequires.html#cfn-ssm-document-documentrequires-name)
    #[formwork(name = "Name", max_length = 200, pattern = r"^[a-zA-Z0-9_\-.:/]{3,200}$")]
    pub name: Prop<String>,
    /// `Version`: text, at most 8 characters, matching `([$]LATEST|[$]DEFAULT|^[1-9][0-9]*$)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-document-documentrequires.html#cfn-ssm-document-documentrequires-version)
    #[formwork(name = "Version", max_length = 8, pattern = "([$]LATEST|[$]DEFAULT|^[1-9][0-9]*$)")]
    pub version: Prop<String>,
}

/// The listed values of some text within `AWS::SSM::Document`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DocumentType {
    /// `ApplicationConfiguration`
    #[formwork(name = "ApplicationConfiguration")]
    ApplicationConfiguration,
    /// `ApplicationConfigurationSchema`
    #[formwork(name = "ApplicationConfigurationSchema")]
    ApplicationConfigurationSchema,
    /// `Automation`
    #[formwork(name = "Automation")]
    Automation,
    /// `Automation.ChangeTemplate`
    #[formwork(name = "Automation.ChangeTemplate")]
    AutomationChangeTemplate,
    /// `AutoApprovalPolicy`
    #[formwork(name = "AutoApprovalPolicy")]
    AutoApprovalPolicy,
    /// `ChangeCalendar`
    #[formwork(name = "ChangeCalendar")]
    ChangeCalendar,
    /// `CloudFormation`
    #[formwork(name = "CloudFormation")]
    CloudFormation,
    /// `Command`
    #[formwork(name = "Command")]
    Command,
    /// `DeploymentStrategy`
    #[formwork(name = "DeploymentStrategy")]
    DeploymentStrategy,
    /// `ManualApprovalPolicy`
    #[formwork(name = "ManualApprovalPolicy")]
    ManualApprovalPolicy,
    /// `Package`
    #[formwork(name = "Package")]
    Package,
    /// `Policy`
    #[formwork(name = "Policy")]
    Policy,
    /// `ProblemAnalysis`
    #[formwork(name = "ProblemAnalysis")]
    ProblemAnalysis,
    /// `ProblemAnalysisTemplate`
    #[formwork(name = "ProblemAnalysisTemplate")]
    ProblemAnalysisTemplate,
    /// `Session`
    #[formwork(name = "Session")]
    Session,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Key", min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`: text, 1 to 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Value", min_length = 1, max_length = 256,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::SSM::Document`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UpdateMethod {
    /// `Replace`
    #[formwork(name = "Replace")]
    Replace,
    /// `NewVersion`
    #[formwork(name = "NewVersion")]
    NewVersion,
}
