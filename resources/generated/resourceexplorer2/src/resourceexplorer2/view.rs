// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ResourceExplorer2::View` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Map, Prop, Property, Resource};

/// `AWS::ResourceExplorer2::View`.
///
/// `Ref` gives its `ViewArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resourceexplorer2-view.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ResourceExplorer2::View", reference = kinds::ResourceExplorer2ViewArn)]
#[formwork(attributes(
    view_arn: kinds::ResourceExplorer2ViewArn = "ViewArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ResourceExplorer2ViewArn = Ref,
    accepts::ResourceExplorer2ViewArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ViewArn"), create_only("Scope", "ViewName"),
    read_permissions("resource-explorer-2:GetView"),
)]
#[non_exhaustive]
pub struct View {
    /// `Filters`: `SearchFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resourceexplorer2-view.html#cfn-resourceexplorer2-view-filters)
    #[formwork(name = "Filters")]
    pub filters: Prop<SearchFilter>,
    /// `IncludedProperties`: a list; each `IncludedProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resourceexplorer2-view.html#cfn-resourceexplorer2-view-includedproperties)
    #[formwork(name = "IncludedProperties")]
    pub included_properties: Prop<Vec<IncludedProperty>>,
    /// `Scope`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resourceexplorer2-view.html#cfn-resourceexplorer2-view-scope)
    #[formwork(name = "Scope")]
    pub scope: Prop<String>,
    /// `Tags`: a map, keys matching `.+`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resourceexplorer2-view.html#cfn-resourceexplorer2-view-tags)
    #[formwork(name = "Tags", key_pattern = ".+")]
    pub tags: Prop<Map<String>>,
    /// `ViewName`, required: text, matching `^[a-zA-Z0-9\-]{1,64}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resourceexplorer2-view.html#cfn-resourceexplorer2-view-viewname)
    #[formwork(name = "ViewName", required, pattern = r"^[a-zA-Z0-9\-]{1,64}$")]
    pub view_name: Prop<String>,
}

/// An object within `AWS::ResourceExplorer2::View`.
#[derive(Property)]
#[non_exhaustive]
pub struct IncludedProperty {
    /// `Name`, required: text, 1 to 1011 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resourceexplorer2-view-includedproperty.html#cfn-resourceexplorer2-view-includedproperty-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 1011)]
    pub name: Prop<String>,
}

/// An object within `AWS::ResourceExplorer2::View`.
#[derive(Property)]
#[non_exhaustive]
pub struct SearchFilter {
    /// `FilterString`, required: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resourceexplorer2-view-searchfilter.html#cfn-resourceexplorer2-view-searchfilter-filterstring)
    #[formwork(name = "FilterString", required, max_length = 2048)]
    pub filter_string: Prop<String>,
}
