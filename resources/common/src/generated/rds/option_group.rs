// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RDS::OptionGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

pub use super::custom_db_engine_version::Tag;
pub use super::custom_db_engine_version::TagBuilder;

/// `AWS::RDS::OptionGroup`.
///
/// `Ref` gives its `OptionGroupName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-optiongroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RDS::OptionGroup", reference = kinds::RdsOptionGroupName)]
#[formwork(attributes(
    option_group_name: kinds::RdsOptionGroupName = Ref,
))]
#[formwork(stands_for(
    kinds::RdsOptionGroupName = Ref,
    accepts::RdsOptionGroupName = Ref,
))]
#[formwork(
    tags = "Tags", identifier("OptionGroupName"), physical_name("OptionGroupName"),
    create_only("EngineName", "MajorEngineVersion", "OptionGroupDescription", "OptionGroupName"),
    read_permissions("rds:DescribeOptionGroups", "rds:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct OptionGroup {
    /// `EngineName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-optiongroup.html#cfn-rds-optiongroup-enginename)
    #[formwork(name = "EngineName", required)]
    pub engine_name: Prop<String>,
    /// `MajorEngineVersion`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-optiongroup.html#cfn-rds-optiongroup-majorengineversion)
    #[formwork(name = "MajorEngineVersion", required)]
    pub major_engine_version: Prop<String>,
    /// `OptionConfigurations`: a list; each `OptionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-optiongroup.html#cfn-rds-optiongroup-optionconfigurations)
    #[formwork(name = "OptionConfigurations")]
    pub option_configurations: Prop<Vec<OptionConfiguration>>,
    /// `OptionGroupDescription`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-optiongroup.html#cfn-rds-optiongroup-optiongroupdescription)
    #[formwork(name = "OptionGroupDescription", required)]
    pub option_group_description: Prop<String>,
    /// `OptionGroupName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-optiongroup.html#cfn-rds-optiongroup-optiongroupname)
    #[formwork(name = "OptionGroupName")]
    pub option_group_name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-optiongroup.html#cfn-rds-optiongroup-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::RDS::OptionGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct OptionConfiguration {
    /// `DBSecurityGroupMemberships`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rds-optiongroup-optionconfiguration.html#cfn-rds-optiongroup-optionconfiguration-dbsecuritygroupmemberships)
    #[formwork(name = "DBSecurityGroupMemberships", unique_items)]
    pub db_security_group_memberships: Prop<Vec<String>>,
    /// `OptionName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rds-optiongroup-optionconfiguration.html#cfn-rds-optiongroup-optionconfiguration-optionname)
    #[formwork(name = "OptionName", required)]
    pub option_name: Prop<String>,
    /// `OptionSettings`: a list; each `OptionSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rds-optiongroup-optionconfiguration.html#cfn-rds-optiongroup-optionconfiguration-optionsettings)
    #[formwork(name = "OptionSettings")]
    pub option_settings: Prop<Vec<OptionSetting>>,
    /// `OptionVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rds-optiongroup-optionconfiguration.html#cfn-rds-optiongroup-optionconfiguration-optionversion)
    #[formwork(name = "OptionVersion")]
    pub option_version: Prop<String>,
    /// `Port`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rds-optiongroup-optionconfiguration.html#cfn-rds-optiongroup-optionconfiguration-port)
    #[formwork(name = "Port")]
    pub port: Prop<i64>,
    /// `VpcSecurityGroupMemberships`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rds-optiongroup-optionconfiguration.html#cfn-rds-optiongroup-optionconfiguration-vpcsecuritygroupmemberships)
    #[formwork(name = "VpcSecurityGroupMemberships", unique_items)]
    pub vpc_security_group_memberships: Prop<Vec<String>>,
}

/// An object within `AWS::RDS::OptionGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct OptionSetting {
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rds-optiongroup-optionsetting.html#cfn-rds-optiongroup-optionsetting-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rds-optiongroup-optionsetting.html#cfn-rds-optiongroup-optionsetting-value)
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}
