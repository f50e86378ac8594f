// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataZone::FormType` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::DataZone::FormType`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-formtype.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataZone::FormType")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    created_by: String = "CreatedBy",
    domain_id: String = "DomainId",
    form_type_identifier: kinds::OtherId = "FormTypeIdentifier",
    owning_project_id: String = "OwningProjectId",
    revision: String = "Revision",
))]
#[formwork(
    identifier("DomainIdentifier", "FormTypeIdentifier"), physical_name("Name"),
    create_only("DomainIdentifier", "Name"),
    maybe_create_only("Description", "Model", "OwningProjectIdentifier", "Status"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-south-1", "eu-south-2",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("datazone:GetFormType"),
)]
#[non_exhaustive]
pub struct FormType {
    /// `Description`: text, at most 2048 characters. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-formtype.html#cfn-datazone-formtype-description)
    #[formwork(name = "Description", max_length = 2048)]
    pub description: Prop<String>,
    /// `DomainIdentifier`, required: `DataZoneDomainId` or `DataZoneDomainArn`, matching `^dzd[-_][a-zA-Z0-9_-]{1,36}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-formtype.html#cfn-datazone-formtype-domainidentifier)
    #[formwork(name = "DomainIdentifier", required, pattern = "^dzd[-_][a-zA-Z0-9_-]{1,36}$")]
    pub domain_identifier: Prop<accepts::DataZoneDomainIdOrArn>,
    /// `Model`, required: `Model`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-formtype.html#cfn-datazone-formtype-model)
    #[formwork(name = "Model", required)]
    pub model: Prop<Model>,
    /// `Name`, required: text, 1 to 128 characters, matching `^(?![0-9_])\w+$|^_\w*[a-zA-Z0-9]\w*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-formtype.html#cfn-datazone-formtype-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 128,
        pattern = r"^(?![0-9_])\w+$|^_\w*[a-zA-Z0-9]\w*$",
    )]
    pub name: Prop<String>,
    /// `OwningProjectIdentifier`, required: text, matching `^[a-zA-Z0-9_-]{1,36}$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-formtype.html#cfn-datazone-formtype-owningprojectidentifier)
    #[formwork(name = "OwningProjectIdentifier", required, pattern = "^[a-zA-Z0-9_-]{1,36}$")]
    pub owning_project_identifier: Prop<String>,
    /// `Status`: `FormTypeStatus`. Variants: `Enabled`, `Disabled`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-formtype.html#cfn-datazone-formtype-status)
    #[formwork(name = "Status")]
    pub status: Prop<FormTypeStatus>,
}

/// The listed values of some text within `AWS::DataZone::FormType`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FormTypeStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::DataZone::FormType`.
#[derive(Property)]
#[non_exhaustive]
pub struct Model {
    /// `Smithy`: text, 1 to 100000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-formtype-model.html#cfn-datazone-formtype-model-smithy)
    #[formwork(name = "Smithy", min_length = 1, max_length = 100000)]
    pub smithy: Prop<String>,
}
