// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Glue::Workflow` and its property types.

use crate::kinds;
use formwork::{Json, Map, Prop, Resource};

/// `AWS::Glue::Workflow`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-workflow.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Glue::Workflow", reference = kinds::OtherId)]
#[formwork(attributes(
    name: kinds::OtherId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name"),
    read_permissions("glue:GetWorkflow", "glue:GetTags"),
)]
#[non_exhaustive]
pub struct Workflow {
    /// `DefaultRunProperties`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-workflow.html#cfn-glue-workflow-defaultrunproperties)
    #[formwork(name = "DefaultRunProperties")]
    pub default_run_properties: Prop<Json>,
    /// `Description`: text, at most 120000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-workflow.html#cfn-glue-workflow-description)
    #[formwork(name = "Description", max_length = 120000)]
    pub description: Prop<String>,
    /// `MaxConcurrentRuns`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-workflow.html#cfn-glue-workflow-maxconcurrentruns)
    #[formwork(name = "MaxConcurrentRuns")]
    pub max_concurrent_runs: Prop<i64>,
    /// `Name`: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-workflow.html#cfn-glue-workflow-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-workflow.html#cfn-glue-workflow-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
}
