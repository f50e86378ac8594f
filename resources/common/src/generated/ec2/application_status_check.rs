// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::ApplicationStatusCheck` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::EC2::ApplicationStatusCheck`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-applicationstatuscheck.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::ApplicationStatusCheck", reference = kinds::OtherArn)]
#[formwork(attributes(
    application_status_check_id: kinds::OtherId = "ApplicationStatusCheckId",
    arn: kinds::OtherArn = "Arn",
    creation_time: String = "CreationTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("Interval", "IpScope"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("ec2:DescribeApplicationStatusChecks", "ec2:DescribeTags"),
)]
#[non_exhaustive]
pub struct ApplicationStatusCheck {
    /// `Aggregation`: `Aggregation`. Variants: `Included`, `Excluded`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-applicationstatuscheck.html#cfn-ec2-applicationstatuscheck-aggregation)
    #[formwork(name = "Aggregation")]
    pub aggregation: Prop<Aggregation>,
    /// `DeviceIndex`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-applicationstatuscheck.html#cfn-ec2-applicationstatuscheck-deviceindex)
    #[formwork(name = "DeviceIndex")]
    pub device_index: Prop<i64>,
    /// `FailureThreshold`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-applicationstatuscheck.html#cfn-ec2-applicationstatuscheck-failurethreshold)
    #[formwork(name = "FailureThreshold")]
    pub failure_threshold: Prop<i64>,
    /// `HealthCheckPaths`: a list; each `HealthCheckPath`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-applicationstatuscheck.html#cfn-ec2-applicationstatuscheck-healthcheckpaths)
    #[formwork(name = "HealthCheckPaths")]
    pub health_check_paths: Prop<Vec<HealthCheckPath>>,
    /// `InitializationGracePeriodSeconds`: an integer, -1 to 600, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-applicationstatuscheck.html#cfn-ec2-applicationstatuscheck-initializationgraceperiodseconds)
    #[formwork(name = "InitializationGracePeriodSeconds", min = -1, max = 600)]
    pub initialization_grace_period_seconds: Prop<i64>,
    /// `Interval`: an integer, in seconds. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-applicationstatuscheck.html#cfn-ec2-applicationstatuscheck-interval)
    #[formwork(name = "Interval")]
    pub interval: Prop<i64>,
    /// `IpScope`: `IpScope`. Variants: `Private`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-applicationstatuscheck.html#cfn-ec2-applicationstatuscheck-ipscope)
    #[formwork(name = "IpScope")]
    pub ip_scope: Prop<IpScope>,
    /// `IpVersion`: `IpVersion`. Variants: `Ipv4`, `Ipv6`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-applicationstatuscheck.html#cfn-ec2-applicationstatuscheck-ipversion)
    #[formwork(name = "IpVersion")]
    pub ip_version: Prop<IpVersion>,
    /// `Path`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-applicationstatuscheck.html#cfn-ec2-applicationstatuscheck-path)
    #[formwork(name = "Path")]
    pub path: Prop<String>,
    /// `Port`, required: an integer, 1 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-applicationstatuscheck.html#cfn-ec2-applicationstatuscheck-port)
    #[formwork(name = "Port", required, min = 1, max = 65535)]
    pub port: Prop<i64>,
    /// `Protocol`, required: `Protocol`. Variants: `Http`, `Https`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-applicationstatuscheck.html#cfn-ec2-applicationstatuscheck-protocol)
    #[formwork(name = "Protocol", required)]
    pub protocol: Prop<Protocol>,
    /// `StatusCodeMatcher`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-applicationstatuscheck.html#cfn-ec2-applicationstatuscheck-statuscodematcher)
    #[formwork(name = "StatusCodeMatcher")]
    pub status_code_matcher: Prop<String>,
    /// `SuccessThreshold`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-applicationstatuscheck.html#cfn-ec2-applicationstatuscheck-successthreshold)
    #[formwork(name = "SuccessThreshold")]
    pub success_threshold: Prop<i64>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-applicationstatuscheck.html#cfn-ec2-applicationstatuscheck-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Timeout`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-applicationstatuscheck.html#cfn-ec2-applicationstatuscheck-timeout)
    #[formwork(name = "Timeout")]
    pub timeout: Prop<i64>,
}

/// The listed values of some text within `AWS::EC2::ApplicationStatusCheck`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Aggregation {
    /// `included`
    #[formwork(name = "included")]
    Included,
    /// `excluded`
    #[formwork(name = "excluded")]
    Excluded,
}

/// An object within `AWS::EC2::ApplicationStatusCheck`.
#[derive(Property)]
#[non_exhaustive]
pub struct HealthCheckPath {
    /// `Destinations`: a list; each `HealthCheckPathDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-applicationstatuscheck-healthcheckpath.html#cfn-ec2-applicationstatuscheck-healthcheckpath-destinations)
    #[formwork(name = "Destinations")]
    pub destinations: Prop<Vec<HealthCheckPathDestination>>,
    /// `Source`: `HealthCheckPathSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-applicationstatuscheck-healthcheckpath.html#cfn-ec2-applicationstatuscheck-healthcheckpath-source)
    #[formwork(name = "Source")]
    pub source: Prop<HealthCheckPathSource>,
}

/// An object within `AWS::EC2::ApplicationStatusCheck`.
#[derive(Property)]
#[non_exhaustive]
pub struct HealthCheckPathDestination {
    /// `SecurityGroupId`: `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-applicationstatuscheck-healthcheckpathdestination.html#cfn-ec2-applicationstatuscheck-healthcheckpathdestination-securitygroupid)
    #[formwork(name = "SecurityGroupId")]
    pub security_group_id: Prop<accepts::SecurityGroupId>,
    /// `SubnetId`: `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-applicationstatuscheck-healthcheckpathdestination.html#cfn-ec2-applicationstatuscheck-healthcheckpathdestination-subnetid)
    #[formwork(name = "SubnetId")]
    pub subnet_id: Prop<accepts::SubnetId>,
}

/// An object within `AWS::EC2::ApplicationStatusCheck`.
#[derive(Property)]
#[non_exhaustive]
pub struct HealthCheckPathSource {
    /// `SecurityGroupId`: `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-applicationstatuscheck-healthcheckpathsource.html#cfn-ec2-applicationstatuscheck-healthcheckpathsource-securitygroupid)
    #[formwork(name = "SecurityGroupId")]
    pub security_group_id: Prop<accepts::SecurityGroupId>,
    /// `SubnetId`: `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-applicationstatuscheck-healthcheckpathsource.html#cfn-ec2-applicationstatuscheck-healthcheckpathsource-subnetid)
    #[formwork(name = "SubnetId")]
    pub subnet_id: Prop<accepts::SubnetId>,
}

/// The listed values of some text within `AWS::EC2::ApplicationStatusCheck`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IpScope {
    /// `private`
    #[formwork(name = "private")]
    Private,
}

/// The listed values of some text within `AWS::EC2::ApplicationStatusCheck`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IpVersion {
    /// `ipv4`
    #[formwork(name = "ipv4")]
    Ipv4,
    /// `ipv6`
    #[formwork(name = "ipv6")]
    Ipv6,
}

/// The listed values of some text within `AWS::EC2::ApplicationStatusCheck`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Protocol {
    /// `http`
    #[formwork(name = "http")]
    Http,
    /// `https`
    #[formwork(name = "https")]
    Https,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
