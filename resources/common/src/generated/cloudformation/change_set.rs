// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFormation::ChangeSet` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::CloudFormation::ChangeSet`.
///
/// `Ref` gives its `ChangeSetId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-changeset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudFormation::ChangeSet", reference = kinds::OtherArn)]
#[formwork(attributes(
    change_set_id: kinds::OtherArn = "ChangeSetId",
    creation_time: String = "CreationTime",
    stack_id: String = "StackId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ChangeSetId"),
    create_only(
        "Capabilities", "ChangeSetName", "ChangeSetType", "DeploymentMode", "Description",
        "ImportExistingResources", "IncludeNestedStacks", "NotificationARNs", "OnStackFailure", "RoleARN",
        "StackName", "Tags", "TemplateBody", "TemplateURL", "UsePreviousTemplate",
    ),
    write_only("ChangeSetType", "RoleARN", "TemplateBody", "TemplateURL", "UsePreviousTemplate"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("cloudformation:DescribeChangeSet"),
)]
#[non_exhaustive]
pub struct ChangeSet {
    /// `Capabilities`: a list; each `Capability`. Variants: `CapabilityIam`, `CapabilityNamedIam`, `CapabilityAutoExpand`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-changeset.html#cfn-cloudformation-changeset-capabilities)
    #[formwork(name = "Capabilities")]
    pub capabilities: Prop<Vec<Capability>>,
    /// `ChangeSetName`, required: text, 1 to 128 characters, matching `^[a-zA-Z][-a-zA-Z0-9]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-changeset.html#cfn-cloudformation-changeset-changesetname)
    #[formwork(
        name = "ChangeSetName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z][-a-zA-Z0-9]*$",
    )]
    pub change_set_name: Prop<String>,
    /// `ChangeSetType`: `ChangeSetType`. Variants: `Create`, `Update`, `Import`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-changeset.html#cfn-cloudformation-changeset-changesettype)
    #[formwork(name = "ChangeSetType")]
    pub change_set_type: Prop<ChangeSetType>,
    /// `DeploymentMode`: `DeploymentMode`. Variants: `RevertDrift`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-changeset.html#cfn-cloudformation-changeset-deploymentmode)
    #[formwork(name = "DeploymentMode")]
    pub deployment_mode: Prop<DeploymentMode>,
    /// `Description`: text, 1 to 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-changeset.html#cfn-cloudformation-changeset-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1024)]
    pub description: Prop<String>,
    /// `ImportExistingResources`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-changeset.html#cfn-cloudformation-changeset-importexistingresources)
    #[formwork(name = "ImportExistingResources")]
    pub import_existing_resources: Prop<bool>,
    /// `IncludeNestedStacks`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-changeset.html#cfn-cloudformation-changeset-includenestedstacks)
    #[formwork(name = "IncludeNestedStacks")]
    pub include_nested_stacks: Prop<bool>,
    /// `NotificationARNs`: a list, at most 5 items; each an ARN. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-changeset.html#cfn-cloudformation-changeset-notificationarns)
    #[formwork(name = "NotificationARNs", max_items = 5)]
    pub notification_arns: Prop<Vec<AnyArn>>,
    /// `OnStackFailure`: `OnStackFailure`. Variants: `DoNothing`, `Rollback`, `Delete`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-changeset.html#cfn-cloudformation-changeset-onstackfailure)
    #[formwork(name = "OnStackFailure")]
    pub on_stack_failure: Prop<OnStackFailure>,
    /// `RoleARN`: `RoleArn`, 20 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-changeset.html#cfn-cloudformation-changeset-rolearn)
    #[formwork(name = "RoleARN", min_length = 20, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `StackName`, required: text, at least 1 character, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-changeset.html#cfn-cloudformation-changeset-stackname)
    #[formwork(
        name = "StackName", required, min_length = 1,
        pattern = r"^([a-zA-Z][-a-zA-Z0-9]*)|(arn:(?:\b(aws|aws-us-gov|aws-cn)\b|aws[a-z\-]*):[-a-zA-Z0-9:/._+]*)$",
    )]
    pub stack_name: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-changeset.html#cfn-cloudformation-changeset-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `TemplateBody`: text, at least 1 character. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-changeset.html#cfn-cloudformation-changeset-templatebody)
    #[formwork(name = "TemplateBody", min_length = 1)]
    pub template_body: Prop<String>,
    /// `TemplateURL`: text, 1 to 5120 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-changeset.html#cfn-cloudformation-changeset-templateurl)
    #[formwork(name = "TemplateURL", min_length = 1, max_length = 5120)]
    pub template_url: Prop<String>,
    /// `UsePreviousTemplate`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-changeset.html#cfn-cloudformation-changeset-useprevioustemplate)
    #[formwork(name = "UsePreviousTemplate")]
    pub use_previous_template: Prop<bool>,
}

/// The listed values of some text within `AWS::CloudFormation::ChangeSet` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Capability {
    /// `CAPABILITY_IAM`
    #[formwork(name = "CAPABILITY_IAM")]
    CapabilityIam,
    /// `CAPABILITY_NAMED_IAM`
    #[formwork(name = "CAPABILITY_NAMED_IAM")]
    CapabilityNamedIam,
    /// `CAPABILITY_AUTO_EXPAND`
    #[formwork(name = "CAPABILITY_AUTO_EXPAND")]
    CapabilityAutoExpand,
}

/// The listed values of some text within `AWS::CloudFormation::ChangeSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ChangeSetType {
    /// `CREATE`
    #[formwork(name = "CREATE")]
    Create,
    /// `UPDATE`
    #[formwork(name = "UPDATE")]
    Update,
    /// `IMPORT`
    #[formwork(name = "IMPORT")]
    Import,
}

/// The listed values of some text within `AWS::CloudFormation::ChangeSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeploymentMode {
    /// `REVERT_DRIFT`
    #[formwork(name = "REVERT_DRIFT")]
    RevertDrift,
}

/// The listed values of some text within `AWS::CloudFormation::ChangeSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OnStackFailure {
    /// `DO_NOTHING`
    #[formwork(name = "DO_NOTHING")]
    DoNothing,
    /// `ROLLBACK`
    #[formwork(name = "ROLLBACK")]
    Rollback,
    /// `DELETE`
    #[formwork(name = "DELETE")]
    Delete,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-changeset-tagsitems.html#cfn-cloudformation-changeset-tagsitems-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-changeset-tagsitems.html#cfn-cloudformation-changeset-tagsitems-value)
    #[formwork(name = "Value", required, min_length = 1, max_length = 256)]
    pub value: Prop<String>,
}
