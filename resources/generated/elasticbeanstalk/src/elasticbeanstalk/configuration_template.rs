// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ElasticBeanstalk::ConfigurationTemplate` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::ElasticBeanstalk::ConfigurationTemplate`.
///
/// `Ref` gives its `TemplateName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-configurationtemplate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ElasticBeanstalk::ConfigurationTemplate")]
#[formwork(attributes(
    template_name: kinds::ElasticBeanstalkConfigurationTemplateName = "TemplateName",
))]
#[formwork(stands_for(
    kinds::ElasticBeanstalkConfigurationTemplateName = "TemplateName",
    accepts::ElasticBeanstalkConfigurationTemplateName = "TemplateName",
))]
#[formwork(
    identifier("ApplicationName", "TemplateName"),
    create_only(
        "ApplicationName", "EnvironmentId", "PlatformArn", "SolutionStackName", "SourceConfiguration",
    ),
    write_only(
        "EnvironmentId", "SourceConfiguration/ApplicationName", "SourceConfiguration/TemplateName",
    ),
    ref_properties("TemplateName"),
    read_permissions(
        "elasticbeanstalk:DescribeConfigurationSettings", "ec2:CreateLaunchTemplate", "s3:ListBucket",
        "s3:GetObject", "s3:GetBucketLocation", "s3:GetBucketPolicy",
    ),
)]
#[non_exhaustive]
pub struct ConfigurationTemplate {
    /// `ApplicationName`, required: `ElasticBeanstalkApplicationName`, 1 to 100 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-configurationtemplate.html#cfn-elasticbeanstalk-configurationtemplate-applicationname)
    #[formwork(name = "ApplicationName", required, min_length = 1, max_length = 100)]
    pub application_name: Prop<accepts::ElasticBeanstalkApplicationName>,
    /// `Description`: text, at most 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-configurationtemplate.html#cfn-elasticbeanstalk-configurationtemplate-description)
    #[formwork(name = "Description", max_length = 200)]
    pub description: Prop<String>,
    /// `EnvironmentId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-configurationtemplate.html#cfn-elasticbeanstalk-configurationtemplate-environmentid)
    #[formwork(name = "EnvironmentId")]
    pub environment_id: Prop<String>,
    /// `OptionSettings`: a list; each `ConfigurationOptionSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-configurationtemplate.html#cfn-elasticbeanstalk-configurationtemplate-optionsettings)
    #[formwork(name = "OptionSettings")]
    pub option_settings: Prop<Vec<ConfigurationOptionSetting>>,
    /// `PlatformArn`: an ARN. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-configurationtemplate.html#cfn-elasticbeanstalk-configurationtemplate-platformarn)
    #[formwork(name = "PlatformArn")]
    pub platform_arn: Prop<AnyArn>,
    /// `SolutionStackName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-configurationtemplate.html#cfn-elasticbeanstalk-configurationtemplate-solutionstackname)
    #[formwork(name = "SolutionStackName")]
    pub solution_stack_name: Prop<String>,
    /// `SourceConfiguration`: `SourceConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-configurationtemplate.html#cfn-elasticbeanstalk-configurationtemplate-sourceconfiguration)
    #[formwork(name = "SourceConfiguration")]
    pub source_configuration: Prop<SourceConfiguration>,
}

/// An object within `AWS::ElasticBeanstalk::ConfigurationTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfigurationOptionSetting {
    /// `Namespace`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-configurationtemplate-configurationoptionsetting.html#cfn-elasticbeanstalk-configurationtemplate-configurationoptionsetting-namespace)
    #[formwork(name = "Namespace", required)]
    pub namespace: Prop<String>,
    /// `OptionName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-configurationtemplate-configurationoptionsetting.html#cfn-elasticbeanstalk-configurationtemplate-configurationoptionsetting-optionname)
    #[formwork(name = "OptionName", required)]
    pub option_name: Prop<String>,
    /// `ResourceName`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-configurationtemplate-configurationoptionsetting.html#cfn-elasticbeanstalk-configurationtemplate-configurationoptionsetting-resourcename)
    #[formwork(name = "ResourceName", min_length = 1, max_length = 256)]
    pub resource_name: Prop<String>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-configurationtemplate-configurationoptionsetting.html#cfn-elasticbeanstalk-configurationtemplate-configurationoptionsetting-value)
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// An object within `AWS::ElasticBeanstalk::ConfigurationTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceConfiguration {
    /// `ApplicationName`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-configurationtemplate-sourceconfiguration.html#cfn-elasticbeanstalk-configurationtemplate-sourceconfiguration-applicationname)
    #[formwork(name = "ApplicationName", required, min_length = 1, max_length = 100)]
    pub application_name: Prop<String>,
    /// `TemplateName`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-configurationtemplate-sourceconfiguration.html#cfn-elasticbeanstalk-configurationtemplate-sourceconfiguration-templatename)
    #[formwork(name = "TemplateName", required, min_length = 1, max_length = 100)]
    pub template_name: Prop<String>,
}
