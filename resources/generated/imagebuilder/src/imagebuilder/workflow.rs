// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ImageBuilder::Workflow` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Resource};

/// `AWS::ImageBuilder::Workflow`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-workflow.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ImageBuilder::Workflow", reference = kinds::ImageBuilderWorkflowArn)]
#[formwork(attributes(
    arn: kinds::ImageBuilderWorkflowArn = "Arn",
    latest_version_arn: String = "LatestVersion.Arn",
    latest_version_major: String = "LatestVersion.Major",
    latest_version_minor: String = "LatestVersion.Minor",
    latest_version_patch: String = "LatestVersion.Patch",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ImageBuilderWorkflowArn = Ref,
    accepts::ImageBuilderWorkflowArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only(
        "ChangeDescription", "Data", "Description", "KmsKeyId", "Name", "Type", "Uri", "Version",
    ),
    write_only("Data", "Uri"), read_permissions("imagebuilder:GetWorkflow", "kms:Decrypt"),
)]
#[non_exhaustive]
pub struct Workflow {
    /// `ChangeDescription`: text, 1 to 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-workflow.html#cfn-imagebuilder-workflow-changedescription)
    #[formwork(name = "ChangeDescription", min_length = 1, max_length = 1024)]
    pub change_description: Prop<String>,
    /// `Data`: text, 1 to 16000 characters, matching `^[^\x00]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-workflow.html#cfn-imagebuilder-workflow-data)
    #[formwork(name = "Data", min_length = 1, max_length = 16000, pattern = r"^[^\x00]+$")]
    pub data: Prop<String>,
    /// `Description`: text, 1 to 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-workflow.html#cfn-imagebuilder-workflow-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1024)]
    pub description: Prop<String>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-workflow.html#cfn-imagebuilder-workflow-kmskeyid)
    #[formwork(name = "KmsKeyId", min_length = 1, max_length = 1024)]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `Name`, required: text, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-workflow.html#cfn-imagebuilder-workflow-name)
    #[formwork(name = "Name", required, pattern = "^[-_A-Za-z-0-9][-_A-Za-z0-9 ]{1,126}[-_A-Za-z-0-9]$")]
    pub name: Prop<String>,
    /// `Tags`: a map, keys matching `.{1,}`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-workflow.html#cfn-imagebuilder-workflow-tags)
    #[formwork(name = "Tags", key_pattern = ".{1,}")]
    pub tags: Prop<Map<String>>,
    /// `Type`, required: `WorkflowType`. Variants: `Build`, `Test`, `Distribution`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-workflow.html#cfn-imagebuilder-workflow-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<WorkflowType>,
    /// `Uri`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-workflow.html#cfn-imagebuilder-workflow-uri)
    #[formwork(name = "Uri")]
    pub uri: Prop<String>,
    /// `Version`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-workflow.html#cfn-imagebuilder-workflow-version)
    #[formwork(name = "Version", required)]
    pub version: Prop<String>,
}

/// The listed values of some text within `AWS::ImageBuilder::Workflow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum WorkflowType {
    /// `BUILD`
    #[formwork(name = "BUILD")]
    Build,
    /// `TEST`
    #[formwork(name = "TEST")]
    Test,
    /// `DISTRIBUTION`
    #[formwork(name = "DISTRIBUTION")]
    Distribution,
}
