// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ElasticBeanstalk::Environment` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::ElasticBeanstalk::Environment`.
///
/// `Ref` gives its `EnvironmentName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-environment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ElasticBeanstalk::Environment", reference = kinds::OtherId)]
#[formwork(attributes(
    endpoint_url: String = "EndpointURL",
    environment_name: kinds::OtherId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("EnvironmentName"), physical_name("EnvironmentName"),
    create_only(
        "ApplicationName", "CNAMEPrefix", "EnvironmentName", "SolutionStackName", "Tier/Name", "Tier/Type",
    ),
    write_only(
        "OptionSettings", "OptionSettings/*/Namespace", "OptionSettings/*/OptionName",
        "OptionSettings/*/ResourceName", "OptionSettings/*/Value", "TemplateName",
    ),
    read_permissions(
        "elasticbeanstalk:DescribeEnvironments", "elasticbeanstalk:DescribeConfigurationSettings",
        "elasticbeanstalk:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Environment {
    /// `ApplicationName`, required: `ElasticBeanstalkApplicationName`, 1 to 100 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-environment.html#cfn-elasticbeanstalk-environment-applicationname)
    #[formwork(name = "ApplicationName", required, min_length = 1, max_length = 100)]
    pub application_name: Prop<accepts::ElasticBeanstalkApplicationName>,
    /// `CNAMEPrefix`: text, 4 to 63 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-environment.html#cfn-elasticbeanstalk-environment-cnameprefix)
    #[formwork(name = "CNAMEPrefix", min_length = 4, max_length = 63)]
    pub cname_prefix: Prop<String>,
    /// `Description`: text, at most 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-environment.html#cfn-elasticbeanstalk-environment-description)
    #[formwork(name = "Description", max_length = 200)]
    pub description: Prop<String>,
    /// `EnvironmentName`: text, 4 to 40 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-environment.html#cfn-elasticbeanstalk-environment-environmentname)
    #[formwork(name = "EnvironmentName", min_length = 4, max_length = 40)]
    pub environment_name: Prop<String>,
    /// `OperationsRole`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-environment.html#cfn-elasticbeanstalk-environment-operationsrole)
    #[formwork(name = "OperationsRole", min_length = 1, max_length = 256)]
    pub operations_role: Prop<String>,
    /// `OptionSettings`: a list; each `OptionSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-environment.html#cfn-elasticbeanstalk-environment-optionsettings)
    #[formwork(name = "OptionSettings")]
    pub option_settings: Prop<Vec<OptionSetting>>,
    /// `PlatformArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-environment.html#cfn-elasticbeanstalk-environment-platformarn)
    #[formwork(name = "PlatformArn")]
    pub platform_arn: Prop<AnyArn>,
    /// `SolutionStackName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-environment.html#cfn-elasticbeanstalk-environment-solutionstackname)
    #[formwork(name = "SolutionStackName")]
    pub solution_stack_name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-environment.html#cfn-elasticbeanstalk-environment-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TemplateName`: `ElasticBeanstalkConfigurationTemplateName`, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-environment.html#cfn-elasticbeanstalk-environment-templatename)
    #[formwork(name = "TemplateName", min_length = 1, max_length = 100)]
    pub template_name: Prop<accepts::ElasticBeanstalkConfigurationTemplateName>,
    /// `Tier`: `Tier`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-environment.html#cfn-elasticbeanstalk-environment-tier)
    #[formwork(name = "Tier")]
    pub tier: Prop<Tier>,
    /// `VersionLabel`: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-environment.html#cfn-elasticbeanstalk-environment-versionlabel)
    #[formwork(name = "VersionLabel", min_length = 1, max_length = 100)]
    pub version_label: Prop<String>,
}

/// An object within `AWS::ElasticBeanstalk::Environment`.
#[derive(Property)]
#[non_exhaustive]
pub struct OptionSetting {
    /// `Namespace`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-environment-optionsetting.html#cfn-elasticbeanstalk-environment-optionsetting-namespace)
    #[formwork(name = "Namespace", required)]
    pub namespace: Prop<String>,
    /// `OptionName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-environment-optionsetting.html#cfn-elasticbeanstalk-environment-optionsetting-optionname)
    #[formwork(name = "OptionName", required)]
    pub option_name: Prop<String>,
    /// `ResourceName`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-environment-optionsetting.html#cfn-elasticbeanstalk-environment-optionsetting-resourcename)
    #[formwork(name = "ResourceName", min_length = 1, max_length = 256)]
    pub resource_name: Prop<String>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-environment-optionsetting.html#cfn-elasticbeanstalk-environment-optionsetting-value)
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 256)]
    pub value: Prop<String>,
}

/// An object within `AWS::ElasticBeanstalk::Environment`.
#[derive(Property)]
#[non_exhaustive]
pub struct Tier {
    /// `Name`: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-environment-tier.html#cfn-elasticbeanstalk-environment-tier-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Type`: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-environment-tier.html#cfn-elasticbeanstalk-environment-tier-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<String>,
    /// `Version`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-environment-tier.html#cfn-elasticbeanstalk-environment-tier-version)
    #[formwork(name = "Version")]
    pub version: Prop<String>,
}
