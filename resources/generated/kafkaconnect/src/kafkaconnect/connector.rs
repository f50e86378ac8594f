// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::KafkaConnect::Connector` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::KafkaConnect::Connector`.
///
/// `Ref` gives its `ConnectorArn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kafkaconnect-connector.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::KafkaConnect::Connector", reference = kinds::OtherArn)]
#[formwork(attributes(
    connector_arn: kinds::OtherArn = "ConnectorArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("ConnectorArn"), physical_name("ConnectorName"),
    create_only(
        "ConnectorDescription", "ConnectorName", "KafkaCluster", "KafkaClusterClientAuthentication",
        "KafkaClusterEncryptionInTransit", "KafkaConnectVersion", "LogDelivery", "NetworkType",
        "ServiceExecutionRoleArn",
    ),
    read_permissions("kafkaconnect:DescribeConnector", "kafkaconnect:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Connector {
    /// `Capacity`, required: `Capacity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kafkaconnect-connector.html#cfn-kafkaconnect-connector-capacity)
    #[formwork(name = "Capacity", required)]
    pub capacity: Prop<Capacity>,
    /// `ConnectorConfiguration`, required: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kafkaconnect-connector.html#cfn-kafkaconnect-connector-connectorconfiguration)
    #[formwork(name = "ConnectorConfiguration", required)]
    pub connector_configuration: Prop<Map<String>>,
    /// `ConnectorDescription`: text, at most 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kafkaconnect-connector.html#cfn-kafkaconnect-connector-connectordescription)
    #[formwork(name = "ConnectorDescription", max_length = 1024)]
    pub connector_description: Prop<String>,
    /// `ConnectorName`, required: text, 1 to 128 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kafkaconnect-connector.html#cfn-kafkaconnect-connector-connectorname)
    #[formwork(name = "ConnectorName", required, min_length = 1, max_length = 128)]
    pub connector_name: Prop<String>,
    /// `KafkaCluster`, required: `KafkaCluster`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kafkaconnect-connector.html#cfn-kafkaconnect-connector-kafkacluster)
    #[formwork(name = "KafkaCluster", required)]
    pub kafka_cluster: Prop<KafkaCluster>,
    /// `KafkaClusterClientAuthentication`, required: `KafkaClusterClientAuthentication`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kafkaconnect-connector.html#cfn-kafkaconnect-connector-kafkaclusterclientauthentication)
    #[formwork(name = "KafkaClusterClientAuthentication", required)]
    pub kafka_cluster_client_authentication: Prop<KafkaClusterClientAuthentication>,
    /// `KafkaClusterEncryptionInTransit`, required: `KafkaClusterEncryptionInTransit`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kafkaconnect-connector.html#cfn-kafkaconnect-connector-kafkaclusterencryptionintransit)
    #[formwork(name = "KafkaClusterEncryptionInTransit", required)]
    pub kafka_cluster_encryption_in_transit: Prop<KafkaClusterEncryptionInTransit>,
    /// `KafkaConnectVersion`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kafkaconnect-connector.html#cfn-kafkaconnect-connector-kafkaconnectversion)
    #[formwork(name = "KafkaConnectVersion", required)]
    pub kafka_connect_version: Prop<String>,
    /// `LogDelivery`: `LogDelivery`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kafkaconnect-connector.html#cfn-kafkaconnect-connector-logdelivery)
    #[formwork(name = "LogDelivery")]
    pub log_delivery: Prop<LogDelivery>,
    /// `NetworkType`: `NetworkType`. Variants: `Ipv4`, `Dual`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kafkaconnect-connector.html#cfn-kafkaconnect-connector-networktype)
    #[formwork(name = "NetworkType")]
    pub network_type: Prop<NetworkType>,
    /// `Plugins`, required: a list without repeats, at least 1 item; each `Plugin`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kafkaconnect-connector.html#cfn-kafkaconnect-connector-plugins)
    #[formwork(name = "Plugins", required, min_items = 1, unique_items)]
    pub plugins: Prop<Vec<Plugin>>,
    /// `ServiceExecutionRoleArn`, required: `RoleArn`, matching `arn:(aws|aws-us-gov|aws-cn|aws-eusc|aws[a-z\-]*):iam:.*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kafkaconnect-connector.html#cfn-kafkaconnect-connector-serviceexecutionrolearn)
    #[formwork(
        name = "ServiceExecutionRoleArn", required,
        pattern = r"arn:(aws|aws-us-gov|aws-cn|aws-eusc|aws[a-z\-]*):iam:.*",
    )]
    pub service_execution_role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kafkaconnect-connector.html#cfn-kafkaconnect-connector-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `WorkerConfiguration`: `WorkerConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kafkaconnect-connector.html#cfn-kafkaconnect-connector-workerconfiguration)
    #[formwork(name = "WorkerConfiguration")]
    pub worker_configuration: Prop<WorkerConfiguration>,
}

/// An object within `AWS::KafkaConnect::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApacheKafkaCluster {
    /// `BootstrapServers`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-apachekafkacluster.html#cfn-kafkaconnect-connector-apachekafkacluster-bootstrapservers)
    #[formwork(name = "BootstrapServers", required)]
    pub bootstrap_servers: Prop<String>,
    /// `Vpc`, required: `Vpc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-apachekafkacluster.html#cfn-kafkaconnect-connector-apachekafkacluster-vpc)
    #[formwork(name = "Vpc", required)]
    pub vpc: Prop<Vpc>,
}

/// An object within `AWS::KafkaConnect::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoScaling {
    /// `MaxAutoscalingTaskCount`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-autoscaling.html#cfn-kafkaconnect-connector-autoscaling-maxautoscalingtaskcount)
    #[formwork(name = "MaxAutoscalingTaskCount")]
    pub max_autoscaling_task_count: Prop<i64>,
    /// `MaxWorkerCount`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-autoscaling.html#cfn-kafkaconnect-connector-autoscaling-maxworkercount)
    #[formwork(name = "MaxWorkerCount", required)]
    pub max_worker_count: Prop<i64>,
    /// `McuCount`, required: an integer, 1 to 8, one of 1, 2, 4, 8. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-autoscaling.html#cfn-kafkaconnect-connector-autoscaling-mcucount)
    #[formwork(name = "McuCount", required, min = 1, max = 8, one_of(1, 2, 4, 8))]
    pub mcu_count: Prop<i64>,
    /// `MinWorkerCount`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-autoscaling.html#cfn-kafkaconnect-connector-autoscaling-minworkercount)
    #[formwork(name = "MinWorkerCount", required)]
    pub min_worker_count: Prop<i64>,
    /// `ScaleInPolicy`, required: `ScaleInPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-autoscaling.html#cfn-kafkaconnect-connector-autoscaling-scaleinpolicy)
    #[formwork(name = "ScaleInPolicy", required)]
    pub scale_in_policy: Prop<ScaleInPolicy>,
    /// `ScaleOutPolicy`, required: `ScaleOutPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-autoscaling.html#cfn-kafkaconnect-connector-autoscaling-scaleoutpolicy)
    #[formwork(name = "ScaleOutPolicy", required)]
    pub scale_out_policy: Prop<ScaleOutPolicy>,
}

/// An object within `AWS::KafkaConnect::Connector`.
///
/// Set exactly one of `AutoScaling`, `ProvisionedCapacity`.
#[derive(Property)]
#[formwork(exactly_one_of("AutoScaling", "ProvisionedCapacity"))]
#[non_exhaustive]
pub struct Capacity {
    /// `AutoScaling`: `AutoScaling`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-capacity.html#cfn-kafkaconnect-connector-capacity-autoscaling)
    #[formwork(name = "AutoScaling")]
    pub auto_scaling: Prop<AutoScaling>,
    /// `ProvisionedCapacity`: `ProvisionedCapacity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-capacity.html#cfn-kafkaconnect-connector-capacity-provisionedcapacity)
    #[formwork(name = "ProvisionedCapacity")]
    pub provisioned_capacity: Prop<ProvisionedCapacity>,
}

/// An object within `AWS::KafkaConnect::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchLogsLogDelivery {
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-cloudwatchlogslogdelivery.html#cfn-kafkaconnect-connector-cloudwatchlogslogdelivery-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `LogGroup`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-cloudwatchlogslogdelivery.html#cfn-kafkaconnect-connector-cloudwatchlogslogdelivery-loggroup)
    #[formwork(name = "LogGroup")]
    pub log_group: Prop<String>,
}

/// An object within `AWS::KafkaConnect::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomPlugin {
    /// `CustomPluginArn`, required: `KafkaConnectCustomPluginArn`, matching `arn:(aws|aws-us-gov|aws-cn|aws-eusc|aws[a-z\-]*):kafkaconnect:.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-customplugin.html#cfn-kafkaconnect-connector-customplugin-custompluginarn)
    #[formwork(
        name = "CustomPluginArn", required,
        pattern = r"arn:(aws|aws-us-gov|aws-cn|aws-eusc|aws[a-z\-]*):kafkaconnect:.*",
    )]
    pub custom_plugin_arn: Prop<accepts::KafkaConnectCustomPluginArn>,
    /// `Revision`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-customplugin.html#cfn-kafkaconnect-connector-customplugin-revision)
    #[formwork(name = "Revision", required, min = 1)]
    pub revision: Prop<i64>,
}

/// An object within `AWS::KafkaConnect::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct FirehoseLogDelivery {
    /// `DeliveryStream`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-firehoselogdelivery.html#cfn-kafkaconnect-connector-firehoselogdelivery-deliverystream)
    #[formwork(name = "DeliveryStream")]
    pub delivery_stream: Prop<String>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-firehoselogdelivery.html#cfn-kafkaconnect-connector-firehoselogdelivery-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::KafkaConnect::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct KafkaCluster {
    /// `ApacheKafkaCluster`, required: `ApacheKafkaCluster`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-kafkacluster.html#cfn-kafkaconnect-connector-kafkacluster-apachekafkacluster)
    #[formwork(name = "ApacheKafkaCluster", required)]
    pub apache_kafka_cluster: Prop<ApacheKafkaCluster>,
}

/// An object within `AWS::KafkaConnect::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct KafkaClusterClientAuthentication {
    /// `AuthenticationType`, required: `KafkaClusterClientAuthenticationType`. Variants: `None`, `Iam`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-kafkaclusterclientauthentication.html#cfn-kafkaconnect-connector-kafkaclusterclientauthentication-authenticationtype)
    #[formwork(name = "AuthenticationType", required)]
    pub authentication_type: Prop<KafkaClusterClientAuthenticationType>,
}

/// The listed values of some text within `AWS::KafkaConnect::Connector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum KafkaClusterClientAuthenticationType {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `IAM`
    #[formwork(name = "IAM")]
    Iam,
}

/// An object within `AWS::KafkaConnect::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct KafkaClusterEncryptionInTransit {
    /// `EncryptionType`, required: `KafkaClusterEncryptionInTransitType`. Variants: `Plaintext`, `Tls`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-kafkaclusterencryptionintransit.html#cfn-kafkaconnect-connector-kafkaclusterencryptionintransit-encryptiontype)
    #[formwork(name = "EncryptionType", required)]
    pub encryption_type: Prop<KafkaClusterEncryptionInTransitType>,
}

/// The listed values of some text within `AWS::KafkaConnect::Connector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum KafkaClusterEncryptionInTransitType {
    /// `PLAINTEXT`
    #[formwork(name = "PLAINTEXT")]
    Plaintext,
    /// `TLS`
    #[formwork(name = "TLS")]
    Tls,
}

/// An object within `AWS::KafkaConnect::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct LogDelivery {
    /// `WorkerLogDelivery`, required: `WorkerLogDelivery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-logdelivery.html#cfn-kafkaconnect-connector-logdelivery-workerlogdelivery)
    #[formwork(name = "WorkerLogDelivery", required)]
    pub worker_log_delivery: Prop<WorkerLogDelivery>,
}

/// The listed values of some text within `AWS::KafkaConnect::Connector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NetworkType {
    /// `IPV4`
    #[formwork(name = "IPV4")]
    Ipv4,
    /// `DUAL`
    #[formwork(name = "DUAL")]
    Dual,
}

/// An object within `AWS::KafkaConnect::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct Plugin {
    /// `CustomPlugin`, required: `CustomPlugin`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-plugin.html#cfn-kafkaconnect-connector-plugin-customplugin)
    #[formwork(name = "CustomPlugin", required)]
    pub custom_plugin: Prop<CustomPlugin>,
}

/// An object within `AWS::KafkaConnect::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProvisionedCapacity {
    /// `McuCount`, required: an integer, 1 to 8, one of 1, 2, 4, 8. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-provisionedcapacity.html#cfn-kafkaconnect-connector-provisionedcapacity-mcucount)
    #[formwork(name = "McuCount", required, min = 1, max = 8, one_of(1, 2, 4, 8))]
    pub mcu_count: Prop<i64>,
    /// `WorkerCount`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-provisionedcapacity.html#cfn-kafkaconnect-connector-provisionedcapacity-workercount)
    #[formwork(name = "WorkerCount", required)]
    pub worker_count: Prop<i64>,
}

/// An object within `AWS::KafkaConnect::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3LogDelivery {
    /// `Bucket`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-s3logdelivery.html#cfn-kafkaconnect-connector-s3logdelivery-bucket)
    #[formwork(name = "Bucket")]
    pub bucket: Prop<String>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-s3logdelivery.html#cfn-kafkaconnect-connector-s3logdelivery-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `Prefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-s3logdelivery.html#cfn-kafkaconnect-connector-s3logdelivery-prefix)
    #[formwork(name = "Prefix")]
    pub prefix: Prop<String>,
}

/// An object within `AWS::KafkaConnect::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScaleInPolicy {
    /// `CpuUtilizationPercentage`, required: an integer, 1 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-scaleinpolicy.html#cfn-kafkaconnect-connector-scaleinpolicy-cpuutilizationpercentage)
    #[formwork(name = "CpuUtilizationPercentage", required, min = 1, max = 100)]
    pub cpu_utilization_percentage: Prop<i64>,
}

/// An object within `AWS::KafkaConnect::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScaleOutPolicy {
    /// `CpuUtilizationPercentage`, required: an integer, 1 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-scaleoutpolicy.html#cfn-kafkaconnect-connector-scaleoutpolicy-cpuutilizationpercentage)
    #[formwork(name = "CpuUtilizationPercentage", required, min = 1, max = 100)]
    pub cpu_utilization_percentage: Prop<i64>,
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

/// An object within `AWS::KafkaConnect::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct Vpc {
    /// `SecurityGroups`, required: a list without repeats; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-vpc.html#cfn-kafkaconnect-connector-vpc-securitygroups)
    #[formwork(name = "SecurityGroups", required, unique_items)]
    pub security_groups: Prop<Vec<accepts::SecurityGroupId>>,
    /// `Subnets`, required: a list without repeats, at least 1 item; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-vpc.html#cfn-kafkaconnect-connector-vpc-subnets)
    #[formwork(name = "Subnets", required, min_items = 1, unique_items)]
    pub subnets: Prop<Vec<accepts::SubnetId>>,
}

/// An object within `AWS::KafkaConnect::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkerConfiguration {
    /// `Revision`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-workerconfiguration.html#cfn-kafkaconnect-connector-workerconfiguration-revision)
    #[formwork(name = "Revision", required, min = 1)]
    pub revision: Prop<i64>,
    /// `WorkerConfigurationArn`, required: `KafkaConnectWorkerConfigurationArn`, matching `arn:(aws|aws-us-gov|aws-cn|aws-eusc|aws[a-z\-]*):kafkaconnect:.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-workerconfiguration.html#cfn-kafkaconnect-connector-workerconfiguration-workerconfigurationarn)
    #[formwork(
        name = "WorkerConfigurationArn", required,
        pattern = r"arn:(aws|aws-us-gov|aws-cn|aws-eusc|aws[a-z\-]*):kafkaconnect:.*",
    )]
    pub worker_configuration_arn: Prop<accepts::KafkaConnectWorkerConfigurationArn>,
}

/// An object within `AWS::KafkaConnect::Connector`.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkerLogDelivery {
    /// `CloudWatchLogs`: `CloudWatchLogsLogDelivery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-workerlogdelivery.html#cfn-kafkaconnect-connector-workerlogdelivery-cloudwatchlogs)
    #[formwork(name = "CloudWatchLogs")]
    pub cloud_watch_logs: Prop<CloudWatchLogsLogDelivery>,
    /// `Firehose`: `FirehoseLogDelivery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-workerlogdelivery.html#cfn-kafkaconnect-connector-workerlogdelivery-firehose)
    #[formwork(name = "Firehose")]
    pub firehose: Prop<FirehoseLogDelivery>,
    /// `S3`: `S3LogDelivery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kafkaconnect-connector-workerlogdelivery.html#cfn-kafkaconnect-connector-workerlogdelivery-s3)
    #[formwork(name = "S3")]
    pub s3: Prop<S3LogDelivery>,
}
