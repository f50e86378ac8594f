// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTThingsGraph::FlowTemplate` and its property types.

use formwork::{Prop, Property, Resource};

/// `AWS::IoTThingsGraph::FlowTemplate`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotthingsgraph-flowtemplate.html>
#[deprecated = "AWS has shut this service down (2022-11-09)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTThingsGraph::FlowTemplate")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    identifier("Id"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
)]
#[non_exhaustive]
pub struct FlowTemplate {
    /// `CompatibleNamespaceVersion`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotthingsgraph-flowtemplate.html#cfn-iotthingsgraph-flowtemplate-compatiblenamespaceversion)
    #[formwork(name = "CompatibleNamespaceVersion")]
    pub compatible_namespace_version: Prop<f64>,
    /// `Definition`, required: `DefinitionDocument`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotthingsgraph-flowtemplate.html#cfn-iotthingsgraph-flowtemplate-definition)
    #[formwork(name = "Definition", required)]
    pub definition: Prop<DefinitionDocument>,
}

/// An object within `AWS::IoTThingsGraph::FlowTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct DefinitionDocument {
    /// `Language`, required: text. Known values: `GRAPHQL`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotthingsgraph-flowtemplate-definitiondocument.html#cfn-iotthingsgraph-flowtemplate-definitiondocument-language)
    #[formwork(name = "Language", required)]
    pub language: Prop<String>,
    /// `Text`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotthingsgraph-flowtemplate-definitiondocument.html#cfn-iotthingsgraph-flowtemplate-definitiondocument-text)
    #[formwork(name = "Text", required)]
    pub text: Prop<String>,
}
