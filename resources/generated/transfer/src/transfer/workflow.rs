// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Transfer::Workflow` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::agreement::Tag;
pub use super::agreement::TagBuilder;

/// `AWS::Transfer::Workflow`.
///
/// `Ref` gives its `WorkflowId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-workflow.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Transfer::Workflow", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    workflow_id: kinds::OtherId = "WorkflowId",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("WorkflowId"),
    create_only("Description", "OnExceptionSteps", "Steps", "StructuredLogDestinations"),
    read_permissions("transfer:DescribeWorkflow"),
)]
#[non_exhaustive]
pub struct Workflow {
    /// `Description`: text, at most 256 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-workflow.html#cfn-transfer-workflow-description)
    #[formwork(name = "Description", max_length = 256, pattern = r"^[\w\- ]*$")]
    pub description: Prop<String>,
    /// `OnExceptionSteps`: a list without repeats, at most 8 items; each `WorkflowStep`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-workflow.html#cfn-transfer-workflow-onexceptionsteps)
    #[formwork(name = "OnExceptionSteps", max_items = 8, unique_items)]
    pub on_exception_steps: Prop<Vec<WorkflowStep>>,
    /// `Steps`, required: a list without repeats, at most 8 items; each `WorkflowStep`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-workflow.html#cfn-transfer-workflow-steps)
    #[formwork(name = "Steps", required, max_items = 8, unique_items)]
    pub steps: Prop<Vec<WorkflowStep>>,
    /// `StructuredLogDestinations`: a list, at most 1 item; each an ARN, 20 to 1600 characters, matching `^arn:\S+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-workflow.html#cfn-transfer-workflow-structuredlogdestinations)
    #[formwork(
        name = "StructuredLogDestinations", max_items = 1,
        items(min_length = 20, max_length = 1600, pattern = r"^arn:\S+$"),
    )]
    pub structured_log_destinations: Prop<Vec<AnyArn>>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-workflow.html#cfn-transfer-workflow-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Transfer::Workflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct CopyStepDetails {
    /// `DestinationFileLocation`: `S3FileLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-copystepdetails.html#cfn-transfer-workflow-copystepdetails-destinationfilelocation)
    #[formwork(name = "DestinationFileLocation")]
    pub destination_file_location: Prop<S3FileLocation>,
    /// `Name`: text, at most 30 characters, matching `^[\w-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-copystepdetails.html#cfn-transfer-workflow-copystepdetails-name)
    #[formwork(name = "Name", max_length = 30, pattern = r"^[\w-]*$")]
    pub name: Prop<String>,
    /// `OverwriteExisting`: `OverwriteExisting`. Variants: `True`, `False`. Default: `FALSE`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-copystepdetails.html#cfn-transfer-workflow-copystepdetails-overwriteexisting)
    #[formwork(name = "OverwriteExisting")]
    pub overwrite_existing: Prop<OverwriteExisting>,
    /// `SourceFileLocation`: text, at most 256 characters, matching `^\$\{(\w+.)+\w+\}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-copystepdetails.html#cfn-transfer-workflow-copystepdetails-sourcefilelocation)
    #[formwork(name = "SourceFileLocation", max_length = 256, pattern = r"^\$\{(\w+.)+\w+\}$")]
    pub source_file_location: Prop<String>,
}

/// An object within `AWS::Transfer::Workflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomStepDetails {
    /// `Name`: text, at most 30 characters, matching `^[\w-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-customstepdetails.html#cfn-transfer-workflow-customstepdetails-name)
    #[formwork(name = "Name", max_length = 30, pattern = r"^[\w-]*$")]
    pub name: Prop<String>,
    /// `SourceFileLocation`: text, at most 256 characters, matching `^\$\{(\w+.)+\w+\}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-customstepdetails.html#cfn-transfer-workflow-customstepdetails-sourcefilelocation)
    #[formwork(name = "SourceFileLocation", max_length = 256, pattern = r"^\$\{(\w+.)+\w+\}$")]
    pub source_file_location: Prop<String>,
    /// `Target`: an ARN, at most 170 characters, matching `arn:[a-z-]+:lambda:.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-customstepdetails.html#cfn-transfer-workflow-customstepdetails-target)
    #[formwork(name = "Target", max_length = 170, pattern = "arn:[a-z-]+:lambda:.*$")]
    pub target: Prop<AnyArn>,
    /// `TimeoutSeconds`: an integer, 1 to 1800, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-customstepdetails.html#cfn-transfer-workflow-customstepdetails-timeoutseconds)
    #[formwork(name = "TimeoutSeconds", min = 1, max = 1800)]
    pub timeout_seconds: Prop<i64>,
}

/// An object within `AWS::Transfer::Workflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct DecryptStepDetails {
    /// `DestinationFileLocation`, required: `InputFileLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-decryptstepdetails.html#cfn-transfer-workflow-decryptstepdetails-destinationfilelocation)
    #[formwork(name = "DestinationFileLocation", required)]
    pub destination_file_location: Prop<InputFileLocation>,
    /// `Name`: text, at most 30 characters, matching `^[\w-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-decryptstepdetails.html#cfn-transfer-workflow-decryptstepdetails-name)
    #[formwork(name = "Name", max_length = 30, pattern = r"^[\w-]*$")]
    pub name: Prop<String>,
    /// `OverwriteExisting`: `OverwriteExisting`. Variants: `True`, `False`. Default: `FALSE`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-decryptstepdetails.html#cfn-transfer-workflow-decryptstepdetails-overwriteexisting)
    #[formwork(name = "OverwriteExisting")]
    pub overwrite_existing: Prop<OverwriteExisting>,
    /// `SourceFileLocation`: text, at most 256 characters, matching `^\$\{(\w+.)+\w+\}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-decryptstepdetails.html#cfn-transfer-workflow-decryptstepdetails-sourcefilelocation)
    #[formwork(name = "SourceFileLocation", max_length = 256, pattern = r"^\$\{(\w+.)+\w+\}$")]
    pub source_file_location: Prop<String>,
    /// `Type`, required: `DecryptStepDetailsType`. Variants: `Pgp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-decryptstepdetails.html#cfn-transfer-workflow-decryptstepdetails-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<DecryptStepDetailsType>,
}

/// The listed values of some text within `AWS::Transfer::Workflow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DecryptStepDetailsType {
    /// `PGP`
    #[formwork(name = "PGP")]
    Pgp,
}

/// An object within `AWS::Transfer::Workflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeleteStepDetails {
    /// `Name`: text, at most 30 characters, matching `^[\w-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-deletestepdetails.html#cfn-transfer-workflow-deletestepdetails-name)
    #[formwork(name = "Name", max_length = 30, pattern = r"^[\w-]*$")]
    pub name: Prop<String>,
    /// `SourceFileLocation`: text, at most 256 characters, matching `^\$\{(\w+.)+\w+\}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-deletestepdetails.html#cfn-transfer-workflow-deletestepdetails-sourcefilelocation)
    #[formwork(name = "SourceFileLocation", max_length = 256, pattern = r"^\$\{(\w+.)+\w+\}$")]
    pub source_file_location: Prop<String>,
}

/// An object within `AWS::Transfer::Workflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct EfsInputFileLocation {
    /// `FileSystemId`: text, at most 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-efsinputfilelocation.html#cfn-transfer-workflow-efsinputfilelocation-filesystemid)
    #[formwork(
        name = "FileSystemId", max_length = 128,
        pattern = "^(arn:aws[-a-z]*:elasticfilesystem:[0-9a-z-:]+:(access-point/fsap|file-system/fs)-[0-9a-f]{8,40}|fs(ap)?-[0-9a-f]{8,40})$",
    )]
    pub file_system_id: Prop<String>,
    /// `Path`: text, 1 to 65536 characters, matching `^[^\x00]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-efsinputfilelocation.html#cfn-transfer-workflow-efsinputfilelocation-path)
    #[formwork(name = "Path", min_length = 1, max_length = 65536, pattern = r"^[^\x00]+$")]
    pub path: Prop<String>,
}

/// An object within `AWS::Transfer::Workflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputFileLocation {
    /// `EfsFileLocation`: `EfsInputFileLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-inputfilelocation.html#cfn-transfer-workflow-inputfilelocation-efsfilelocation)
    #[formwork(name = "EfsFileLocation")]
    pub efs_file_location: Prop<EfsInputFileLocation>,
    /// `S3FileLocation`: `S3InputFileLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-inputfilelocation.html#cfn-transfer-workflow-inputfilelocation-s3filelocation)
    #[formwork(name = "S3FileLocation")]
    pub s3_file_location: Prop<S3InputFileLocation>,
}

/// The listed values of some text within `AWS::Transfer::Workflow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OverwriteExisting {
    /// `TRUE`
    #[formwork(name = "TRUE")]
    True,
    /// `FALSE`
    #[formwork(name = "FALSE")]
    False,
}

/// An object within `AWS::Transfer::Workflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3FileLocation {
    /// `S3FileLocation`: `S3InputFileLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-s3filelocation.html#cfn-transfer-workflow-s3filelocation-s3filelocation)
    #[formwork(name = "S3FileLocation")]
    pub s3_file_location: Prop<S3InputFileLocation>,
}

/// An object within `AWS::Transfer::Workflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3InputFileLocation {
    /// `Bucket`: text, 3 to 63 characters, matching `^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-s3inputfilelocation.html#cfn-transfer-workflow-s3inputfilelocation-bucket)
    #[formwork(
        name = "Bucket", min_length = 3, max_length = 63,
        pattern = r"^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$",
    )]
    pub bucket: Prop<String>,
    /// `Key`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-s3inputfilelocation.html#cfn-transfer-workflow-s3inputfilelocation-key)
    #[formwork(name = "Key", max_length = 1024)]
    pub key: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct S3Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-s3tag.html#cfn-transfer-workflow-s3tag-key)
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-s3tag.html#cfn-transfer-workflow-s3tag-value)
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub value: Prop<String>,
}

/// An object within `AWS::Transfer::Workflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct TagStepDetails {
    /// `Name`: text, at most 30 characters, matching `^[\w-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-tagstepdetails.html#cfn-transfer-workflow-tagstepdetails-name)
    #[formwork(name = "Name", max_length = 30, pattern = r"^[\w-]*$")]
    pub name: Prop<String>,
    /// `SourceFileLocation`: text, at most 256 characters, matching `^\$\{(\w+.)+\w+\}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-tagstepdetails.html#cfn-transfer-workflow-tagstepdetails-sourcefilelocation)
    #[formwork(name = "SourceFileLocation", max_length = 256, pattern = r"^\$\{(\w+.)+\w+\}$")]
    pub source_file_location: Prop<String>,
    /// `Tags`: a list without repeats, 1 to 10 items; each `S3Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-tagstepdetails.html#cfn-transfer-workflow-tagstepdetails-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 10, unique_items)]
    pub tags: Prop<Vec<S3Tag>>,
}

/// An object within `AWS::Transfer::Workflow`.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkflowStep {
    /// `CopyStepDetails`: `CopyStepDetails`. Default: `FALSE`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-workflowstep.html#cfn-transfer-workflow-workflowstep-copystepdetails)
    #[formwork(name = "CopyStepDetails")]
    pub copy_step_details: Prop<CopyStepDetails>,
    /// `CustomStepDetails`: `CustomStepDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-workflowstep.html#cfn-transfer-workflow-workflowstep-customstepdetails)
    #[formwork(name = "CustomStepDetails")]
    pub custom_step_details: Prop<CustomStepDetails>,
    /// `DecryptStepDetails`: `DecryptStepDetails`. Default: `FALSE`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-workflowstep.html#cfn-transfer-workflow-workflowstep-decryptstepdetails)
    #[formwork(name = "DecryptStepDetails")]
    pub decrypt_step_details: Prop<DecryptStepDetails>,
    /// `DeleteStepDetails`: `DeleteStepDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-workflowstep.html#cfn-transfer-workflow-workflowstep-deletestepdetails)
    #[formwork(name = "DeleteStepDetails")]
    pub delete_step_details: Prop<DeleteStepDetails>,
    /// `TagStepDetails`: `TagStepDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-workflowstep.html#cfn-transfer-workflow-workflowstep-tagstepdetails)
    #[formwork(name = "TagStepDetails")]
    pub tag_step_details: Prop<TagStepDetails>,
    /// `Type`: `WorkflowStepType`. Variants: `Copy`, `Custom`, `Decrypt`, `Delete`, `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-workflow-workflowstep.html#cfn-transfer-workflow-workflowstep-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<WorkflowStepType>,
}

/// The listed values of some text within `AWS::Transfer::Workflow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum WorkflowStepType {
    /// `COPY`
    #[formwork(name = "COPY")]
    Copy,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
    /// `DECRYPT`
    #[formwork(name = "DECRYPT")]
    Decrypt,
    /// `DELETE`
    #[formwork(name = "DELETE")]
    Delete,
    /// `TAG`
    #[formwork(name = "TAG")]
    Tag,
}
