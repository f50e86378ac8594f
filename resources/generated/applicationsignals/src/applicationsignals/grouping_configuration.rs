// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ApplicationSignals::GroupingConfiguration` and its property types.

use crate::kinds;
use formwork::{Prop, Property, Resource};

/// `AWS::ApplicationSignals::GroupingConfiguration`.
///
/// `Ref` gives its `AccountId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationsignals-groupingconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ApplicationSignals::GroupingConfiguration", reference = kinds::AccountId)]
#[formwork(attributes(
    account_id: kinds::AccountId = "AccountId",
    updated_at: String = "UpdatedAt",
))]
#[formwork(
    identifier("AccountId"), absent_from("us-gov-east-1", "us-gov-west-1"),
    read_permissions("application-signals:ListGroupingAttributeDefinitions"),
)]
#[non_exhaustive]
pub struct GroupingConfiguration {
    /// `GroupingAttributeDefinitions`, required: a list; each `GroupingAttributeDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationsignals-groupingconfiguration.html#cfn-applicationsignals-groupingconfiguration-groupingattributedefinitions)
    #[formwork(name = "GroupingAttributeDefinitions", required)]
    pub grouping_attribute_definitions: Prop<Vec<GroupingAttributeDefinition>>,
}

/// An object within `AWS::ApplicationSignals::GroupingConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct GroupingAttributeDefinition {
    /// `DefaultGroupingValue`: text, 1 to 128 characters, matching `^[a-zA-Z0-9\s+\-=\._:/@]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-groupingconfiguration-groupingattributedefinition.html#cfn-applicationsignals-groupingconfiguration-groupingattributedefinition-defaultgroupingvalue)
    #[formwork(
        name = "DefaultGroupingValue", min_length = 1, max_length = 128,
        pattern = r"^[a-zA-Z0-9\s+\-=\._:/@]*$",
    )]
    pub default_grouping_value: Prop<String>,
    /// `GroupingName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9\s+\-=\._:/@]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-groupingconfiguration-groupingattributedefinition.html#cfn-applicationsignals-groupingconfiguration-groupingattributedefinition-groupingname)
    #[formwork(
        name = "GroupingName", required, min_length = 1, max_length = 128,
        pattern = r"^[a-zA-Z0-9\s+\-=\._:/@]*$",
    )]
    pub grouping_name: Prop<String>,
    /// `GroupingSourceKeys`, required: a list, at least 1 item; each text, 1 to 128 characters, matching `^[a-zA-Z0-9\s+\-=\._:/@]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationsignals-groupingconfiguration-groupingattributedefinition.html#cfn-applicationsignals-groupingconfiguration-groupingattributedefinition-groupingsourcekeys)
    #[formwork(
        name = "GroupingSourceKeys", required, min_items = 1,
        items(min_length = 1, max_length = 128, pattern = r"^[a-zA-Z0-9\s+\-=\._:/@]*$"),
    )]
    pub grouping_source_keys: Prop<Vec<String>>,
}
