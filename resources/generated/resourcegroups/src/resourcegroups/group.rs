// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ResourceGroups::Group` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::ResourceGroups::Group`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resourcegroups-group.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ResourceGroups::Group", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::ResourceGroupsGroupArn = "Arn",
    name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::ResourceGroupsGroupArn = "Arn",
    accepts::ResourceGroupsGroupArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name"),
    read_permissions(
        "resource-groups:GetGroup", "resource-groups:GetGroupQuery", "resource-groups:GetTags",
        "resource-groups:GetGroupConfiguration", "resource-groups:ListGroupResources",
    ),
)]
#[non_exhaustive]
pub struct Group {
    /// `Configuration`: a list, at most 2 items; each `ConfigurationItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resourcegroups-group.html#cfn-resourcegroups-group-configuration)
    #[formwork(name = "Configuration", max_items = 2)]
    pub configuration: Prop<Vec<ConfigurationItem>>,
    /// `Description`: text, at most 512 characters, matching `^[\sa-zA-Z0-9_\.-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resourcegroups-group.html#cfn-resourcegroups-group-description)
    #[formwork(name = "Description", max_length = 512, pattern = r"^[\sa-zA-Z0-9_\.-]*$")]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9_\.-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resourcegroups-group.html#cfn-resourcegroups-group-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128, pattern = r"^[a-zA-Z0-9_\.-]+$")]
    pub name: Prop<String>,
    /// `ResourceQuery`: `ResourceQuery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resourcegroups-group.html#cfn-resourcegroups-group-resourcequery)
    #[formwork(name = "ResourceQuery")]
    pub resource_query: Prop<ResourceQuery>,
    /// `Resources`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resourcegroups-group.html#cfn-resourcegroups-group-resources)
    #[formwork(name = "Resources")]
    pub resources: Prop<Vec<String>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resourcegroups-group.html#cfn-resourcegroups-group-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::ResourceGroups::Group`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfigurationItem {
    /// `Parameters`: a list; each `ConfigurationParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resourcegroups-group-configurationitem.html#cfn-resourcegroups-group-configurationitem-parameters)
    #[formwork(name = "Parameters")]
    pub parameters: Prop<Vec<ConfigurationParameter>>,
    /// `Type`: text, at most 40 characters, matching `^AWS::[a-zA-Z0-9]+::[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resourcegroups-group-configurationitem.html#cfn-resourcegroups-group-configurationitem-type)
    #[formwork(name = "Type", max_length = 40, pattern = "^AWS::[a-zA-Z0-9]+::[a-zA-Z0-9]+$")]
    pub r#type: Prop<String>,
}

/// An object within `AWS::ResourceGroups::Group`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfigurationParameter {
    /// `Name`: text, 1 to 80 characters, matching `^[a-z-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resourcegroups-group-configurationparameter.html#cfn-resourcegroups-group-configurationparameter-name)
    #[formwork(name = "Name", min_length = 1, max_length = 80, pattern = "^[a-z-]+$")]
    pub name: Prop<String>,
    /// `Values`: a list; each text, 1 to 256 characters, matching `^[a-zA-Z0-9:\/\._-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resourcegroups-group-configurationparameter.html#cfn-resourcegroups-group-configurationparameter-values)
    #[formwork(
        name = "Values",
        items(min_length = 1, max_length = 256, pattern = r"^[a-zA-Z0-9:\/\._-]+$"),
    )]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::ResourceGroups::Group`.
#[derive(Property)]
#[non_exhaustive]
pub struct Query {
    /// `ResourceTypeFilters`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resourcegroups-group-query.html#cfn-resourcegroups-group-query-resourcetypefilters)
    #[formwork(name = "ResourceTypeFilters")]
    pub resource_type_filters: Prop<Vec<String>>,
    /// `StackIdentifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resourcegroups-group-query.html#cfn-resourcegroups-group-query-stackidentifier)
    #[formwork(name = "StackIdentifier")]
    pub stack_identifier: Prop<String>,
    /// `TagFilters`: a list; each `TagFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resourcegroups-group-query.html#cfn-resourcegroups-group-query-tagfilters)
    #[formwork(name = "TagFilters")]
    pub tag_filters: Prop<Vec<TagFilter>>,
}

/// An object within `AWS::ResourceGroups::Group`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceQuery {
    /// `Query`: `Query`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resourcegroups-group-resourcequery.html#cfn-resourcegroups-group-resourcequery-query)
    #[formwork(name = "Query")]
    pub query: Prop<Query>,
    /// `Type`: `ResourceQueryType`. Variants: `TagFilters1_0`, `CloudformationStack1_0`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resourcegroups-group-resourcequery.html#cfn-resourcegroups-group-resourcequery-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<ResourceQueryType>,
}

/// The listed values of some text within `AWS::ResourceGroups::Group`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResourceQueryType {
    /// `TAG_FILTERS_1_0`
    #[formwork(name = "TAG_FILTERS_1_0")]
    TagFilters1_0,
    /// `CLOUDFORMATION_STACK_1_0`
    #[formwork(name = "CLOUDFORMATION_STACK_1_0")]
    CloudformationStack1_0,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`: text, matching `^(?!aws:).+`.
    #[formwork(name = "Key", pattern = "^(?!aws:).+")]
    pub key: Prop<String>,
    /// `Value`: text.
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// An object within `AWS::ResourceGroups::Group`.
#[derive(Property)]
#[non_exhaustive]
pub struct TagFilter {
    /// `Key`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resourcegroups-group-tagfilter.html#cfn-resourcegroups-group-tagfilter-key)
    #[formwork(name = "Key")]
    pub key: Prop<String>,
    /// `Values`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resourcegroups-group-tagfilter.html#cfn-resourcegroups-group-tagfilter-values)
    #[formwork(name = "Values")]
    pub values: Prop<Vec<String>>,
}
