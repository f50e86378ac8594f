// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataPipeline::Pipeline` and its property types.

use crate::kinds;
use formwork::{Prop, Property, Resource};

/// `AWS::DataPipeline::Pipeline`.
///
/// `Ref` gives its `PipelineId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datapipeline-pipeline.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataPipeline::Pipeline", reference = kinds::OtherId)]
#[formwork(attributes(
    pipeline_id: kinds::OtherId = "PipelineId",
))]
#[formwork(
    stateful, tags = "PipelineTags", identifier("PipelineId"), create_only("Description", "Name"),
    read_permissions("datapipeline:GetPipelineDefinition", "datapipeline:DescribePipelines"),
)]
#[non_exhaustive]
pub struct Pipeline {
    /// `Activate`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datapipeline-pipeline.html#cfn-datapipeline-pipeline-activate)
    #[formwork(name = "Activate")]
    pub activate: Prop<bool>,
    /// `Description`: text, at most 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datapipeline-pipeline.html#cfn-datapipeline-pipeline-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datapipeline-pipeline.html#cfn-datapipeline-pipeline-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 1024)]
    pub name: Prop<String>,
    /// `ParameterObjects`: a list; each `ParameterObject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datapipeline-pipeline.html#cfn-datapipeline-pipeline-parameterobjects)
    #[formwork(name = "ParameterObjects")]
    pub parameter_objects: Prop<Vec<ParameterObject>>,
    /// `ParameterValues`: a list; each `ParameterValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datapipeline-pipeline.html#cfn-datapipeline-pipeline-parametervalues)
    #[formwork(name = "ParameterValues")]
    pub parameter_values: Prop<Vec<ParameterValue>>,
    /// `PipelineObjects`: a list; each `PipelineObject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datapipeline-pipeline.html#cfn-datapipeline-pipeline-pipelineobjects)
    #[formwork(name = "PipelineObjects")]
    pub pipeline_objects: Prop<Vec<PipelineObject>>,
    /// `PipelineTags`: a list; each `PipelineTag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datapipeline-pipeline.html#cfn-datapipeline-pipeline-pipelinetags)
    #[formwork(name = "PipelineTags")]
    pub pipeline_tags: Prop<Vec<PipelineTag>>,
}

/// An object within `AWS::DataPipeline::Pipeline`.
#[derive(Property)]
#[non_exhaustive]
pub struct Field {
    /// `Key`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datapipeline-pipeline-field.html#cfn-datapipeline-pipeline-field-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 256)]
    pub key: Prop<String>,
    /// `RefValue`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datapipeline-pipeline-field.html#cfn-datapipeline-pipeline-field-refvalue)
    #[formwork(name = "RefValue", min_length = 1, max_length = 256)]
    pub ref_value: Prop<String>,
    /// `StringValue`: text, at most 10240 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datapipeline-pipeline-field.html#cfn-datapipeline-pipeline-field-stringvalue)
    #[formwork(name = "StringValue", max_length = 10240)]
    pub string_value: Prop<String>,
}

/// An object within `AWS::DataPipeline::Pipeline`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParameterAttribute {
    /// `Key`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datapipeline-pipeline-parameterattribute.html#cfn-datapipeline-pipeline-parameterattribute-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 256)]
    pub key: Prop<String>,
    /// `StringValue`, required: text, at most 10240 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datapipeline-pipeline-parameterattribute.html#cfn-datapipeline-pipeline-parameterattribute-stringvalue)
    #[formwork(name = "StringValue", required, max_length = 10240)]
    pub string_value: Prop<String>,
}

/// An object within `AWS::DataPipeline::Pipeline`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParameterObject {
    /// `Attributes`, required: a list; each `ParameterAttribute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datapipeline-pipeline-parameterobject.html#cfn-datapipeline-pipeline-parameterobject-attributes)
    #[formwork(name = "Attributes", required)]
    pub attributes: Prop<Vec<ParameterAttribute>>,
    /// `Id`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datapipeline-pipeline-parameterobject.html#cfn-datapipeline-pipeline-parameterobject-id)
    #[formwork(name = "Id", required, min_length = 1, max_length = 256)]
    pub id: Prop<String>,
}

/// An object within `AWS::DataPipeline::Pipeline`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParameterValue {
    /// `Id`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datapipeline-pipeline-parametervalue.html#cfn-datapipeline-pipeline-parametervalue-id)
    #[formwork(name = "Id", required, min_length = 1, max_length = 256)]
    pub id: Prop<String>,
    /// `StringValue`, required: text, at most 10240 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datapipeline-pipeline-parametervalue.html#cfn-datapipeline-pipeline-parametervalue-stringvalue)
    #[formwork(name = "StringValue", required, max_length = 10240)]
    pub string_value: Prop<String>,
}

/// An object within `AWS::DataPipeline::Pipeline`.
#[derive(Property)]
#[non_exhaustive]
pub struct PipelineObject {
    /// `Fields`, required: a list; each `Field`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datapipeline-pipeline-pipelineobject.html#cfn-datapipeline-pipeline-pipelineobject-fields)
    #[formwork(name = "Fields", required)]
    pub fields: Prop<Vec<Field>>,
    /// `Id`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datapipeline-pipeline-pipelineobject.html#cfn-datapipeline-pipeline-pipelineobject-id)
    #[formwork(name = "Id", required, min_length = 1, max_length = 1024)]
    pub id: Prop<String>,
    /// `Name`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datapipeline-pipeline-pipelineobject.html#cfn-datapipeline-pipeline-pipelineobject-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 1024)]
    pub name: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct PipelineTag {
    /// `Key`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datapipeline-pipeline-pipelinetag.html#cfn-datapipeline-pipeline-pipelinetag-key)
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datapipeline-pipeline-pipelinetag.html#cfn-datapipeline-pipeline-pipelinetag-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}
