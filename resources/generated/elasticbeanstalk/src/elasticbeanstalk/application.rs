// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ElasticBeanstalk::Application` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

/// `AWS::ElasticBeanstalk::Application`.
///
/// `Ref` gives its `ApplicationName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-application.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::ElasticBeanstalk::Application",
    reference = kinds::ElasticBeanstalkApplicationName,
)]
#[formwork(attributes(
    application_name: kinds::ElasticBeanstalkApplicationName = Ref,
))]
#[formwork(stands_for(
    kinds::ElasticBeanstalkApplicationName = Ref,
    accepts::ElasticBeanstalkApplicationName = Ref,
))]
#[formwork(
    stateful, identifier("ApplicationName"), physical_name("ApplicationName"),
    create_only("ApplicationName"), read_permissions("elasticbeanstalk:DescribeApplications"),
)]
#[non_exhaustive]
pub struct Application {
    /// `ApplicationName`: text, 1 to 100 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-application.html#cfn-elasticbeanstalk-application-applicationname)
    #[formwork(name = "ApplicationName", min_length = 1, max_length = 100)]
    pub application_name: Prop<String>,
    /// `Description`: text, at most 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-application.html#cfn-elasticbeanstalk-application-description)
    #[formwork(name = "Description", max_length = 200)]
    pub description: Prop<String>,
    /// `ResourceLifecycleConfig`: `ApplicationResourceLifecycleConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-application.html#cfn-elasticbeanstalk-application-resourcelifecycleconfig)
    #[formwork(name = "ResourceLifecycleConfig")]
    pub resource_lifecycle_config: Prop<ApplicationResourceLifecycleConfig>,
}

/// An object within `AWS::ElasticBeanstalk::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApplicationResourceLifecycleConfig {
    /// `ServiceRole`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-application-applicationresourcelifecycleconfig.html#cfn-elasticbeanstalk-application-applicationresourcelifecycleconfig-servicerole)
    #[formwork(name = "ServiceRole")]
    pub service_role: Prop<String>,
    /// `VersionLifecycleConfig`: `ApplicationVersionLifecycleConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-application-applicationresourcelifecycleconfig.html#cfn-elasticbeanstalk-application-applicationresourcelifecycleconfig-versionlifecycleconfig)
    #[formwork(name = "VersionLifecycleConfig")]
    pub version_lifecycle_config: Prop<ApplicationVersionLifecycleConfig>,
}

/// An object within `AWS::ElasticBeanstalk::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApplicationVersionLifecycleConfig {
    /// `MaxAgeRule`: `MaxAgeRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-application-applicationversionlifecycleconfig.html#cfn-elasticbeanstalk-application-applicationversionlifecycleconfig-maxagerule)
    #[formwork(name = "MaxAgeRule")]
    pub max_age_rule: Prop<MaxAgeRule>,
    /// `MaxCountRule`: `MaxCountRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-application-applicationversionlifecycleconfig.html#cfn-elasticbeanstalk-application-applicationversionlifecycleconfig-maxcountrule)
    #[formwork(name = "MaxCountRule")]
    pub max_count_rule: Prop<MaxCountRule>,
}

/// An object within `AWS::ElasticBeanstalk::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct MaxAgeRule {
    /// `DeleteSourceFromS3`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-application-maxagerule.html#cfn-elasticbeanstalk-application-maxagerule-deletesourcefroms3)
    #[formwork(name = "DeleteSourceFromS3")]
    pub delete_source_from_s3: Prop<bool>,
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-application-maxagerule.html#cfn-elasticbeanstalk-application-maxagerule-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `MaxAgeInDays`: an integer, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-application-maxagerule.html#cfn-elasticbeanstalk-application-maxagerule-maxageindays)
    #[formwork(name = "MaxAgeInDays")]
    pub max_age_in_days: Prop<i64>,
}

/// An object within `AWS::ElasticBeanstalk::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct MaxCountRule {
    /// `DeleteSourceFromS3`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-application-maxcountrule.html#cfn-elasticbeanstalk-application-maxcountrule-deletesourcefroms3)
    #[formwork(name = "DeleteSourceFromS3")]
    pub delete_source_from_s3: Prop<bool>,
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-application-maxcountrule.html#cfn-elasticbeanstalk-application-maxcountrule-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `MaxCount`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-application-maxcountrule.html#cfn-elasticbeanstalk-application-maxcountrule-maxcount)
    #[formwork(name = "MaxCount")]
    pub max_count: Prop<i64>,
}
