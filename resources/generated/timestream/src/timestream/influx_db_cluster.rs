// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Timestream::InfluxDBCluster` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::Timestream::InfluxDBCluster`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbcluster.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Timestream::InfluxDBCluster", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    effective_db_parameter_group_identifier: String = "EffectiveDbParameterGroupIdentifier",
    endpoint: String = "Endpoint",
    engine_type: String = "EngineType",
    id: kinds::OtherId = "Id",
    influx_auth_parameters_secret_arn: kinds::SecretArn = "InfluxAuthParametersSecretArn",
    member_count: i64 = "MemberCount",
    member_mode_counts: Json = "MemberModeCounts",
    next_maintenance_time: String = "NextMaintenanceTime",
    reader_endpoint: String = "ReaderEndpoint",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Id"),
    create_only(
        "AllocatedStorage", "Bucket", "DbStorageType", "DeploymentType", "KmsKeyId", "Name", "NetworkType",
        "Organization", "Password", "PubliclyAccessible", "Username", "VpcSecurityGroupIds",
        "VpcSubnetIds",
    ),
    write_only("Bucket", "Organization", "Password", "Username"),
    absent_from(
        "ap-east-2", "ap-southeast-5", "ap-southeast-6", "ca-west-1", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions(
        "timestream-influxdb:GetDbCluster", "timestream-influxdb:ListDbInstancesForCluster",
        "timestream-influxdb:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct InfluxDbCluster {
    /// `AllocatedStorage`: an integer, 20 to 15360. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbcluster.html#cfn-timestream-influxdbcluster-allocatedstorage)
    #[formwork(name = "AllocatedStorage", min = 20, max = 15360)]
    pub allocated_storage: Prop<i64>,
    /// `Bucket`: text, 2 to 64 characters, matching `^[^_][^"]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbcluster.html#cfn-timestream-influxdbcluster-bucket)
    #[formwork(name = "Bucket", min_length = 2, max_length = 64, pattern = "^[^_][^\"]*$")]
    pub bucket: Prop<String>,
    /// `DbInstanceType`: `DbInstanceType`. Variants: `DbInfluxMedium`, `DbInfluxLarge`, `DbInfluxXlarge`, `DbInflux2xlarge`, `DbInflux4xlarge`, `DbInflux8xlarge`, `DbInflux12xlarge`, `DbInflux16xlarge`, `DbInflux24xlarge`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbcluster.html#cfn-timestream-influxdbcluster-dbinstancetype)
    #[formwork(name = "DbInstanceType")]
    pub db_instance_type: Prop<DbInstanceType>,
    /// `DbParameterGroupIdentifier`: text, 3 to 64 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbcluster.html#cfn-timestream-influxdbcluster-dbparametergroupidentifier)
    #[formwork(
        name = "DbParameterGroupIdentifier", min_length = 3, max_length = 64,
        pattern = "^[a-zA-Z0-9]+$",
    )]
    pub db_parameter_group_identifier: Prop<String>,
    /// `DbStorageType`: `DbStorageType`. Variants: `InfluxIoIncludedT1`, `InfluxIoIncludedT2`, `InfluxIoIncludedT3`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbcluster.html#cfn-timestream-influxdbcluster-dbstoragetype)
    #[formwork(name = "DbStorageType")]
    pub db_storage_type: Prop<DbStorageType>,
    /// `DeploymentType`: `DeploymentType`. Variants: `MultiNodeReadReplicas`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbcluster.html#cfn-timestream-influxdbcluster-deploymenttype)
    #[formwork(name = "DeploymentType")]
    pub deployment_type: Prop<DeploymentType>,
    /// `FailoverMode`: `FailoverMode`. Variants: `Automatic`, `NoFailover`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbcluster.html#cfn-timestream-influxdbcluster-failovermode)
    #[formwork(name = "FailoverMode")]
    pub failover_mode: Prop<FailoverMode>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters, matching `^[a-zA-Z0-9:/_\-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbcluster.html#cfn-timestream-influxdbcluster-kmskeyid)
    #[formwork(name = "KmsKeyId", min_length = 1, max_length = 2048, pattern = r"^[a-zA-Z0-9:/_\-]+$")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `LogDeliveryConfiguration`: `LogDeliveryConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbcluster.html#cfn-timestream-influxdbcluster-logdeliveryconfiguration)
    #[formwork(name = "LogDeliveryConfiguration")]
    pub log_delivery_configuration: Prop<LogDeliveryConfiguration>,
    /// `MaintenanceSchedule`: `MaintenanceSchedule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbcluster.html#cfn-timestream-influxdbcluster-maintenanceschedule)
    #[formwork(name = "MaintenanceSchedule")]
    pub maintenance_schedule: Prop<MaintenanceSchedule>,
    /// `Name`: text, 3 to 40 characters, matching `^[a-zA-z][a-zA-Z0-9]*(-[a-zA-Z0-9]+)*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbcluster.html#cfn-timestream-influxdbcluster-name)
    #[formwork(
        name = "Name", min_length = 3, max_length = 40,
        pattern = "^[a-zA-z][a-zA-Z0-9]*(-[a-zA-Z0-9]+)*$",
    )]
    pub name: Prop<String>,
    /// `NetworkType`: `NetworkType`. Variants: `Ipv4`, `Dual`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbcluster.html#cfn-timestream-influxdbcluster-networktype)
    #[formwork(name = "NetworkType")]
    pub network_type: Prop<NetworkType>,
    /// `Organization`: text, 1 to 64 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbcluster.html#cfn-timestream-influxdbcluster-organization)
    #[formwork(name = "Organization", min_length = 1, max_length = 64)]
    pub organization: Prop<String>,
    /// `Password`: text, 8 to 64 characters, matching `^[a-zA-Z0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbcluster.html#cfn-timestream-influxdbcluster-password)
    #[formwork(name = "Password", min_length = 8, max_length = 64, pattern = "^[a-zA-Z0-9]+$")]
    pub password: Prop<String>,
    /// `Port`: an integer, 1024 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbcluster.html#cfn-timestream-influxdbcluster-port)
    #[formwork(name = "Port", min = 1024, max = 65535)]
    pub port: Prop<i64>,
    /// `PubliclyAccessible`: a boolean. Default: `false`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbcluster.html#cfn-timestream-influxdbcluster-publiclyaccessible)
    #[formwork(name = "PubliclyAccessible")]
    pub publicly_accessible: Prop<bool>,
    /// `Tags`: a list without repeats, 1 to 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbcluster.html#cfn-timestream-influxdbcluster-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Username`: text, 1 to 64 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbcluster.html#cfn-timestream-influxdbcluster-username)
    #[formwork(name = "Username", min_length = 1, max_length = 64)]
    pub username: Prop<String>,
    /// `VpcSecurityGroupIds`: a list, 1 to 5 items; each `SecurityGroupId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbcluster.html#cfn-timestream-influxdbcluster-vpcsecuritygroupids)
    #[formwork(name = "VpcSecurityGroupIds", min_items = 1, max_items = 5)]
    pub vpc_security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `VpcSubnetIds`: a list, 1 to 3 items; each `SubnetId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbcluster.html#cfn-timestream-influxdbcluster-vpcsubnetids)
    #[formwork(name = "VpcSubnetIds", min_items = 1, max_items = 3)]
    pub vpc_subnet_ids: Prop<Vec<accepts::SubnetId>>,
}

/// The listed values of some text within `AWS::Timestream::InfluxDBCluster` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum DbInstanceType {
    /// `db.influx.medium`
    #[formwork(name = "db.influx.medium")]
    DbInfluxMedium,
    /// `db.influx.large`
    #[formwork(name = "db.influx.large")]
    DbInfluxLarge,
    /// `db.influx.xlarge`
    #[formwork(name = "db.influx.xlarge")]
    DbInfluxXlarge,
    /// `db.influx.2xlarge`
    #[formwork(name = "db.influx.2xlarge")]
    DbInflux2xlarge,
    /// `db.influx.4xlarge`
    #[formwork(name = "db.influx.4xlarge")]
    DbInflux4xlarge,
    /// `db.influx.8xlarge`
    #[formwork(name = "db.influx.8xlarge")]
    DbInflux8xlarge,
    /// `db.influx.12xlarge`
    #[formwork(name = "db.influx.12xlarge")]
    DbInflux12xlarge,
    /// `db.influx.16xlarge`
    #[formwork(name = "db.influx.16xlarge")]
    DbInflux16xlarge,
    /// `db.influx.24xlarge`
    #[formwork(name = "db.influx.24xlarge")]
    DbInflux24xlarge,
}

/// The listed values of some text within `AWS::Timestream::InfluxDBCluster` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum DbStorageType {
    /// `InfluxIOIncludedT1`
    #[formwork(name = "InfluxIOIncludedT1")]
    InfluxIoIncludedT1,
    /// `InfluxIOIncludedT2`
    #[formwork(name = "InfluxIOIncludedT2")]
    InfluxIoIncludedT2,
    /// `InfluxIOIncludedT3`
    #[formwork(name = "InfluxIOIncludedT3")]
    InfluxIoIncludedT3,
}

/// The listed values of some text within `AWS::Timestream::InfluxDBCluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeploymentType {
    /// `MULTI_NODE_READ_REPLICAS`
    #[formwork(name = "MULTI_NODE_READ_REPLICAS")]
    MultiNodeReadReplicas,
}

/// The listed values of some text within `AWS::Timestream::InfluxDBCluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FailoverMode {
    /// `AUTOMATIC`
    #[formwork(name = "AUTOMATIC")]
    Automatic,
    /// `NO_FAILOVER`
    #[formwork(name = "NO_FAILOVER")]
    NoFailover,
}

/// An object within `AWS::Timestream::InfluxDBCluster` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LogDeliveryConfiguration {
    /// `S3Configuration`, required: `S3Configuration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-influxdbcluster-logdeliveryconfiguration.html#cfn-timestream-influxdbcluster-logdeliveryconfiguration-s3configuration)
    #[formwork(name = "S3Configuration", required)]
    pub s3_configuration: Prop<S3Configuration>,
}

/// An object within `AWS::Timestream::InfluxDBCluster` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct MaintenanceSchedule {
    /// `PreferredMaintenanceWindow`, required: text, at most 19 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-influxdbcluster-maintenanceschedule.html#cfn-timestream-influxdbcluster-maintenanceschedule-preferredmaintenancewindow)
    #[formwork(
        name = "PreferredMaintenanceWindow", required, max_length = 19,
        pattern = r"^$|^(Mon|Tue|Wed|Thu|Fri|Sat|Sun):([01]\d|2[0-3]):[0-5]\d-(Mon|Tue|Wed|Thu|Fri|Sat|Sun):([01]\d|2[0-3]):[0-5]\d$",
    )]
    pub preferred_maintenance_window: Prop<String>,
    /// `Timezone`, required: text, 1 to 64 characters, matching `^(UTC|[A-Za-z_]+/[A-Za-z0-9_]+(/[A-Za-z0-9_]+)?)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-influxdbcluster-maintenanceschedule.html#cfn-timestream-influxdbcluster-maintenanceschedule-timezone)
    #[formwork(
        name = "Timezone", required, min_length = 1, max_length = 64,
        pattern = "^(UTC|[A-Za-z_]+/[A-Za-z0-9_]+(/[A-Za-z0-9_]+)?)$",
    )]
    pub timezone: Prop<String>,
}

/// The listed values of some text within `AWS::Timestream::InfluxDBCluster` and others.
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

/// An object within `AWS::Timestream::InfluxDBCluster` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Configuration {
    /// `BucketName`, required: `BucketName`, 3 to 63 characters, matching `^[0-9a-z]+[0-9a-z\.\-]*[0-9a-z]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-influxdbcluster-s3configuration.html#cfn-timestream-influxdbcluster-s3configuration-bucketname)
    #[formwork(
        name = "BucketName", required, min_length = 3, max_length = 63,
        pattern = r"^[0-9a-z]+[0-9a-z\.\-]*[0-9a-z]+$",
    )]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-influxdbcluster-s3configuration.html#cfn-timestream-influxdbcluster-s3configuration-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`: text, at most 256 characters.
    #[formwork(name = "Value", max_length = 256)]
    pub value: Prop<String>,
}
