// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFormation::GeneratedTemplate` and its property types.

use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::CloudFormation::GeneratedTemplate`.
///
/// `Ref` gives its `GeneratedTemplateId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-generatedtemplate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudFormation::GeneratedTemplate")]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    generated_template_id: String = "GeneratedTemplateId",
    last_updated_time: String = "LastUpdatedTime",
    progress: Json = "Progress",
    status: String = "Status",
    total_warnings: i64 = "TotalWarnings",
))]
#[formwork(
    identifier("GeneratedTemplateId"), create_only("StackId"), absent_from("me-central-1"),
    read_permissions("cloudformation:DescribeGeneratedTemplate"),
)]
#[non_exhaustive]
pub struct GeneratedTemplate {
    /// `GeneratedTemplateName`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-generatedtemplate.html#cfn-cloudformation-generatedtemplate-generatedtemplatename)
    #[formwork(name = "GeneratedTemplateName", required, min_length = 1, max_length = 128)]
    pub generated_template_name: Prop<String>,
    /// `StackId`: an ARN, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-generatedtemplate.html#cfn-cloudformation-generatedtemplate-stackid)
    #[formwork(
        name = "StackId",
        pattern = "^arn:aws[a-zA-Z-]*:cloudformation:[a-z0-9-]+:[0-9]{12}:stack/[a-zA-Z][-a-zA-Z0-9]*/[-a-zA-Z0-9]+$",
    )]
    pub stack_id: Prop<AnyArn>,
    /// `TemplateConfiguration`: `TemplateConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-generatedtemplate.html#cfn-cloudformation-generatedtemplate-templateconfiguration)
    #[formwork(name = "TemplateConfiguration")]
    pub template_configuration: Prop<TemplateConfiguration>,
}

/// The listed values of some text within `AWS::CloudFormation::GeneratedTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeletionPolicy {
    /// `DELETE`
    #[formwork(name = "DELETE")]
    Delete,
    /// `RETAIN`
    #[formwork(name = "RETAIN")]
    Retain,
}

/// An object within `AWS::CloudFormation::GeneratedTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct TemplateConfiguration {
    /// `DeletionPolicy`: `DeletionPolicy`. Variants: `Delete`, `Retain`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-generatedtemplate-templateconfiguration.html#cfn-cloudformation-generatedtemplate-templateconfiguration-deletionpolicy)
    #[formwork(name = "DeletionPolicy")]
    pub deletion_policy: Prop<DeletionPolicy>,
    /// `UpdateReplacePolicy`: `UpdateReplacePolicy`. Variants: `Delete`, `Retain`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-generatedtemplate-templateconfiguration.html#cfn-cloudformation-generatedtemplate-templateconfiguration-updatereplacepolicy)
    #[formwork(name = "UpdateReplacePolicy")]
    pub update_replace_policy: Prop<UpdateReplacePolicy>,
}

/// The listed values of some text within `AWS::CloudFormation::GeneratedTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UpdateReplacePolicy {
    /// `DELETE`
    #[formwork(name = "DELETE")]
    Delete,
    /// `RETAIN`
    #[formwork(name = "RETAIN")]
    Retain,
}
