// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::APS::Scraper` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::anomaly_detector::Tag;
pub use super::anomaly_detector::TagBuilder;

/// `AWS::APS::Scraper`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-scraper.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::APS::Scraper", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    role_arn: kinds::RoleArn = "RoleArn",
    scraper_id: kinds::OtherId = "ScraperId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("Source"),
    absent_from("cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions(
        "aps:DescribeScraper", "aps:DescribeScraperLoggingConfiguration", "aps:ListTagsForResource",
        "ec2:DescribeNetworkInterfaces",
    ),
)]
#[non_exhaustive]
pub struct Scraper {
    /// `Alias`: text, 1 to 100 characters, matching `^[0-9A-Za-z][-.0-9A-Z_a-z]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-scraper.html#cfn-aps-scraper-alias)
    #[formwork(name = "Alias", min_length = 1, max_length = 100, pattern = "^[0-9A-Za-z][-.0-9A-Z_a-z]*$")]
    pub alias: Prop<String>,
    /// `Destination`, required: `Destination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-scraper.html#cfn-aps-scraper-destination)
    #[formwork(name = "Destination", required)]
    pub destination: Prop<Destination>,
    /// `RoleConfiguration`: `RoleConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-scraper.html#cfn-aps-scraper-roleconfiguration)
    #[formwork(name = "RoleConfiguration")]
    pub role_configuration: Prop<RoleConfiguration>,
    /// `ScrapeConfiguration`, required: `ScrapeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-scraper.html#cfn-aps-scraper-scrapeconfiguration)
    #[formwork(name = "ScrapeConfiguration", required)]
    pub scrape_configuration: Prop<ScrapeConfiguration>,
    /// `ScraperLoggingConfiguration`: `ScraperLoggingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-scraper.html#cfn-aps-scraper-scraperloggingconfiguration)
    #[formwork(name = "ScraperLoggingConfiguration")]
    pub scraper_logging_configuration: Prop<ScraperLoggingConfiguration>,
    /// `Source`, required: `Source`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-scraper.html#cfn-aps-scraper-source)
    #[formwork(name = "Source", required)]
    pub source: Prop<Source>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-aps-scraper.html#cfn-aps-scraper-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::APS::Scraper`.
#[derive(Property)]
#[non_exhaustive]
pub struct AmpConfiguration {
    /// `WorkspaceArn`, required: `ApsWorkspaceArn`, matching `^arn:aws[-a-z]*:aps:[-a-z0-9]+:[0-9]{12}:workspace/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-scraper-ampconfiguration.html#cfn-aps-scraper-ampconfiguration-workspacearn)
    #[formwork(
        name = "WorkspaceArn", required,
        pattern = "^arn:aws[-a-z]*:aps:[-a-z0-9]+:[0-9]{12}:workspace/.+$",
    )]
    pub workspace_arn: Prop<accepts::ApsWorkspaceArn>,
}

/// An object within `AWS::APS::Scraper`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchConfiguration {
    /// `DatasetArn`, required: an ARN, matching `^arn:aws[-a-z]*:cloudwatch:[-a-z0-9]+:[0-9]{12}:dataset\/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-scraper-cloudwatchconfiguration.html#cfn-aps-scraper-cloudwatchconfiguration-datasetarn)
    #[formwork(
        name = "DatasetArn", required,
        pattern = r"^arn:aws[-a-z]*:cloudwatch:[-a-z0-9]+:[0-9]{12}:dataset\/.+$",
    )]
    pub dataset_arn: Prop<AnyArn>,
}

/// An object within `AWS::APS::Scraper`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchLogDestination {
    /// `LogGroupArn`: `LogGroupArn`, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-scraper-cloudwatchlogdestination.html#cfn-aps-scraper-cloudwatchlogdestination-loggrouparn)
    #[formwork(name = "LogGroupArn", max_length = 512)]
    pub log_group_arn: Prop<accepts::LogGroupArn>,
}

/// An object within `AWS::APS::Scraper`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComponentConfig {
    /// `Options`: a map, keys matching `^[A-Za-z0-9]+$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-scraper-componentconfig.html#cfn-aps-scraper-componentconfig-options)
    #[formwork(name = "Options", key_pattern = "^[A-Za-z0-9]+$")]
    pub options: Prop<Map<String>>,
}

/// An object within `AWS::APS::Scraper`.
///
/// Set exactly one of `AmpConfiguration`, `CloudWatchConfiguration`.
#[derive(Property)]
#[formwork(exactly_one_of("AmpConfiguration", "CloudWatchConfiguration"))]
#[non_exhaustive]
pub struct Destination {
    /// `AmpConfiguration`: `AmpConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-scraper-destination.html#cfn-aps-scraper-destination-ampconfiguration)
    #[formwork(name = "AmpConfiguration")]
    pub amp_configuration: Prop<AmpConfiguration>,
    /// `CloudWatchConfiguration`: `CloudWatchConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-scraper-destination.html#cfn-aps-scraper-destination-cloudwatchconfiguration)
    #[formwork(name = "CloudWatchConfiguration")]
    pub cloud_watch_configuration: Prop<CloudWatchConfiguration>,
}

/// An object within `AWS::APS::Scraper`.
#[derive(Property)]
#[non_exhaustive]
pub struct EksConfiguration {
    /// `ClusterArn`, required: `EksClusterArn`, matching `^arn:aws[-a-z]*:eks:[-a-z0-9]+:[0-9]{12}:cluster/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-scraper-eksconfiguration.html#cfn-aps-scraper-eksconfiguration-clusterarn)
    #[formwork(
        name = "ClusterArn", required,
        pattern = "^arn:aws[-a-z]*:eks:[-a-z0-9]+:[0-9]{12}:cluster/.+$",
    )]
    pub cluster_arn: Prop<accepts::EksClusterArn>,
    /// `SecurityGroupIds`: a list; each `SecurityGroupId`, matching `^sg-[0-9a-z]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-scraper-eksconfiguration.html#cfn-aps-scraper-eksconfiguration-securitygroupids)
    #[formwork(name = "SecurityGroupIds", items(pattern = "^sg-[0-9a-z]+$"))]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`, required: a list; each `SubnetId`, matching `^subnet-[0-9a-z]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-scraper-eksconfiguration.html#cfn-aps-scraper-eksconfiguration-subnetids)
    #[formwork(name = "SubnetIds", required, items(pattern = "^subnet-[0-9a-z]+$"))]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
}

/// An object within `AWS::APS::Scraper`.
#[derive(Property)]
#[non_exhaustive]
pub struct RoleConfiguration {
    /// `SourceRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-scraper-roleconfiguration.html#cfn-aps-scraper-roleconfiguration-sourcerolearn)
    #[formwork(name = "SourceRoleArn")]
    pub source_role_arn: Prop<accepts::RoleArn>,
    /// `TargetRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-scraper-roleconfiguration.html#cfn-aps-scraper-roleconfiguration-targetrolearn)
    #[formwork(name = "TargetRoleArn")]
    pub target_role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::APS::Scraper`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScrapeConfiguration {
    /// `ConfigurationBlob`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-scraper-scrapeconfiguration.html#cfn-aps-scraper-scrapeconfiguration-configurationblob)
    #[formwork(name = "ConfigurationBlob", required)]
    pub configuration_blob: Prop<String>,
}

/// An object within `AWS::APS::Scraper`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScraperComponent {
    /// `Config`: `ComponentConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-scraper-scrapercomponent.html#cfn-aps-scraper-scrapercomponent-config)
    #[formwork(name = "Config")]
    pub config: Prop<ComponentConfig>,
    /// `Type`, required: `ScraperComponentType`. Variants: `ServiceDiscovery`, `Collector`, `Exporter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-scraper-scrapercomponent.html#cfn-aps-scraper-scrapercomponent-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ScraperComponentType>,
}

/// The listed values of some text within `AWS::APS::Scraper`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScraperComponentType {
    /// `SERVICE_DISCOVERY`
    #[formwork(name = "SERVICE_DISCOVERY")]
    ServiceDiscovery,
    /// `COLLECTOR`
    #[formwork(name = "COLLECTOR")]
    Collector,
    /// `EXPORTER`
    #[formwork(name = "EXPORTER")]
    Exporter,
}

/// An object within `AWS::APS::Scraper`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScraperLoggingConfiguration {
    /// `LoggingDestination`, required: `ScraperLoggingDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-scraper-scraperloggingconfiguration.html#cfn-aps-scraper-scraperloggingconfiguration-loggingdestination)
    #[formwork(name = "LoggingDestination", required)]
    pub logging_destination: Prop<ScraperLoggingDestination>,
    /// `ScraperComponents`, required: a list without repeats, at least 1 item; each `ScraperComponent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-scraper-scraperloggingconfiguration.html#cfn-aps-scraper-scraperloggingconfiguration-scrapercomponents)
    #[formwork(name = "ScraperComponents", required, min_items = 1, unique_items)]
    pub scraper_components: Prop<Vec<ScraperComponent>>,
}

/// An object within `AWS::APS::Scraper`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScraperLoggingDestination {
    /// `CloudWatchLogs`: `CloudWatchLogDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-scraper-scraperloggingdestination.html#cfn-aps-scraper-scraperloggingdestination-cloudwatchlogs)
    #[formwork(name = "CloudWatchLogs")]
    pub cloud_watch_logs: Prop<CloudWatchLogDestination>,
}

/// An object within `AWS::APS::Scraper`.
///
/// Set exactly one of `EksConfiguration`, `VpcConfiguration`.
#[derive(Property)]
#[formwork(exactly_one_of("EksConfiguration", "VpcConfiguration"))]
#[non_exhaustive]
pub struct Source {
    /// `EksConfiguration`: `EksConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-scraper-source.html#cfn-aps-scraper-source-eksconfiguration)
    #[formwork(name = "EksConfiguration")]
    pub eks_configuration: Prop<EksConfiguration>,
    /// `VpcConfiguration`: `VpcConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-scraper-source.html#cfn-aps-scraper-source-vpcconfiguration)
    #[formwork(name = "VpcConfiguration")]
    pub vpc_configuration: Prop<VpcConfiguration>,
}

/// An object within `AWS::APS::Scraper`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcConfiguration {
    /// `SecurityGroupIds`, required: a list; each `SecurityGroupId`, matching `^sg-[0-9a-z]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-scraper-vpcconfiguration.html#cfn-aps-scraper-vpcconfiguration-securitygroupids)
    #[formwork(name = "SecurityGroupIds", required, items(pattern = "^sg-[0-9a-z]+$"))]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`, required: a list; each `SubnetId`, matching `^subnet-[0-9a-z]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-aps-scraper-vpcconfiguration.html#cfn-aps-scraper-vpcconfiguration-subnetids)
    #[formwork(name = "SubnetIds", required, items(pattern = "^subnet-[0-9a-z]+$"))]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
}
