// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ServiceCatalog::ServiceAction` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

pub use super::cloud_formation_provisioned_product::AcceptLanguage;

/// `AWS::ServiceCatalog::ServiceAction`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-serviceaction.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::ServiceCatalog::ServiceAction",
    reference = kinds::ServiceCatalogServiceActionId,
)]
#[formwork(attributes(
    id: kinds::ServiceCatalogServiceActionId = "Id",
))]
#[formwork(stands_for(
    kinds::ServiceCatalogServiceActionId = Ref,
    accepts::ServiceCatalogServiceActionId = Ref,
))]
#[formwork(
    identifier("Id"), write_only("AcceptLanguage"),
    absent_from("ap-east-2", "ap-southeast-5", "ap-southeast-7", "mx-central-1"),
    read_permissions("servicecatalog:DescribeServiceAction"),
)]
#[non_exhaustive]
pub struct ServiceAction {
    /// `AcceptLanguage`: `AcceptLanguage`. Variants: `En`, `Jp`, `Zh`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-serviceaction.html#cfn-servicecatalog-serviceaction-acceptlanguage)
    #[formwork(name = "AcceptLanguage")]
    pub accept_language: Prop<AcceptLanguage>,
    /// `Definition`, required: a list; each `DefinitionParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-serviceaction.html#cfn-servicecatalog-serviceaction-definition)
    #[formwork(name = "Definition", required)]
    pub definition: Prop<Vec<DefinitionParameter>>,
    /// `DefinitionType`, required: `DefinitionType`. Variants: `SsmAutomation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-serviceaction.html#cfn-servicecatalog-serviceaction-definitiontype)
    #[formwork(name = "DefinitionType", required)]
    pub definition_type: Prop<DefinitionType>,
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-serviceaction.html#cfn-servicecatalog-serviceaction-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9_\-.]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-serviceaction.html#cfn-servicecatalog-serviceaction-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256, pattern = r"^[a-zA-Z0-9_\-.]*$")]
    pub name: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct DefinitionParameter {
    /// `Key`, required: text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-servicecatalog-serviceaction-definitionparameter.html#cfn-servicecatalog-serviceaction-definitionparameter-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 1000)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-servicecatalog-serviceaction-definitionparameter.html#cfn-servicecatalog-serviceaction-definitionparameter-value)
    #[formwork(name = "Value", required, max_length = 4096)]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::ServiceCatalog::ServiceAction`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DefinitionType {
    /// `SSM_AUTOMATION`
    #[formwork(name = "SSM_AUTOMATION")]
    SsmAutomation,
}
