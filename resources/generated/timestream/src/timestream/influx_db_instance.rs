// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Timestream::InfluxDBInstance` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::influx_db_cluster::DbInstanceType;
pub use super::influx_db_cluster::DbStorageType;
pub use super::influx_db_cluster::LogDeliveryConfiguration;
pub use super::influx_db_cluster::LogDeliveryConfigurationBuilder;
pub use super::influx_db_cluster::MaintenanceSchedule;
pub use super::influx_db_cluster::MaintenanceScheduleBuilder;
pub use super::influx_db_cluster::NetworkType;
pub use super::influx_db_cluster::S3Configuration;
pub use super::influx_db_cluster::S3ConfigurationBuilder;
pub use super::influx_db_cluster::Tag;
pub use super::influx_db_cluster::TagBuilder;

/// `AWS::Timestream::InfluxDBInstance`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbinstance.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Timestream::InfluxDBInstance", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    availability_zone: kinds::AvailabilityZoneName = "AvailabilityZone",
    db_cluster_id: String = "DbClusterId",
    endpoint: String = "Endpoint",
    id: kinds::OtherId = "Id",
    influx_auth_parameters_secret_arn: kinds::SecretArn = "InfluxAuthParametersSecretArn",
    next_maintenance_time: String = "NextMaintenanceTime",
    secondary_availability_zone: kinds::AvailabilityZoneName = "SecondaryAvailabilityZone",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Id"),
    create_only(
        "Bucket", "KmsKeyId", "Name", "NetworkType", "Organization", "Password", "PubliclyAccessible",
        "Username", "VpcSecurityGroupIds", "VpcSubnetIds",
    ),
    write_only("Bucket", "Organization", "Password", "Username"),
    absent_from(
        "ap-east-2", "ap-southeast-5", "ap-southeast-6", "ca-west-1", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions(
        "timestream-influxdb:GetDbInstance", "timestream-influxdb:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct InfluxDbInstance {
    /// `AllocatedStorage`: an integer, 20 to 16384. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbinstance.html#cfn-timestream-influxdbinstance-allocatedstorage)
    #[formwork(name = "AllocatedStorage", min = 20, max = 16384)]
    pub allocated_storage: Prop<i64>,
    /// `Bucket`: text, 2 to 64 characters, matching `^[^_][^"]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbinstance.html#cfn-timestream-influxdbinstance-bucket)
    #[formwork(name = "Bucket", min_length = 2, max_length = 64, pattern = "^[^_][^\"]*$")]
    pub bucket: Prop<String>,
    /// `DbInstanceType`: `DbInstanceType`. Variants: `DbInfluxMedium`, `DbInfluxLarge`, `DbInfluxXlarge`, `DbInflux2xlarge`, `DbInflux4xlarge`, `DbInflux8xlarge`, `DbInflux12xlarge`, `DbInflux16xlarge`, `DbInflux24xlarge`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbinstance.html#cfn-timestream-influxdbinstance-dbinstancetype)
    #[formwork(name = "DbInstanceType")]
    pub db_instance_type: Prop<DbInstanceType>,
    /// `DbParameterGroupIdentifier`: text, 3 to 64 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbinstance.html#cfn-timestream-influxdbinstance-dbparametergroupidentifier)
    #[formwork(
        name = "DbParameterGroupIdentifier", min_length = 3, max_length = 64,
        pattern = "^[a-zA-Z0-9]+$",
    )]
    pub db_parameter_group_identifier: Prop<String>,
    /// `DbStorageType`: `DbStorageType`. Variants: `InfluxIoIncludedT1`, `InfluxIoIncludedT2`, `InfluxIoIncludedT3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbinstance.html#cfn-timestream-influxdbinstance-dbstoragetype)
    #[formwork(name = "DbStorageType")]
    pub db_storage_type: Prop<DbStorageType>,
    /// `DeploymentType`: `DeploymentType`. Variants: `SingleAz`, `WithMultiazStandby`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbinstance.html#cfn-timestream-influxdbinstance-deploymenttype)
    #[formwork(name = "DeploymentType")]
    pub deployment_type: Prop<DeploymentType>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters, matching `^[a-zA-Z0-9:/_\-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbinstance.html#cfn-timestream-influxdbinstance-kmskeyid)
    #[formwork(name = "KmsKeyId", min_length = 1, max_length = 2048, pattern = r"^[a-zA-Z0-9:/_\-]+$")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `LogDeliveryConfiguration`: `LogDeliveryConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbinstance.html#cfn-timestream-influxdbinstance-logdeliveryconfiguration)
    #[formwork(name = "LogDeliveryConfiguration")]
    pub log_delivery_configuration: Prop<LogDeliveryConfiguration>,
    /// `MaintenanceSchedule`: `MaintenanceSchedule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbinstance.html#cfn-timestream-influxdbinstance-maintenanceschedule)
    #[formwork(name = "MaintenanceSchedule")]
    pub maintenance_schedule: Prop<MaintenanceSchedule>,
    /// `Name`: text, 3 to 40 characters, matching `^[a-zA-Z][a-zA-Z0-9]*(-[a-zA-Z0-9]+)*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbinstance.html#cfn-timestream-influxdbinstance-name)
    #[formwork(
        name = "Name", min_length = 3, max_length = 40,
        pattern = "^[a-zA-Z][a-zA-Z0-9]*(-[a-zA-Z0-9]+)*$",
    )]
    pub name: Prop<String>,
    /// `NetworkType`: `NetworkType`. Variants: `Ipv4`, `Dual`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbinstance.html#cfn-timestream-influxdbinstance-networktype)
    #[formwork(name = "NetworkType")]
    pub network_type: Prop<NetworkType>,
    /// `Organization`: text, 1 to 64 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbinstance.html#cfn-timestream-influxdbinstance-organization)
    #[formwork(name = "Organization", min_length = 1, max_length = 64)]
    pub organization: Prop<String>,
    /// `Password`: text, 8 to 64 characters, matching `^[a-zA-Z0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbinstance.html#cfn-timestream-influxdbinstance-password)
    #[formwork(name = "Password", min_length = 8, max_length = 64, pattern = "^[a-zA-Z0-9]+$")]
    pub password: Prop<String>,
    /// `Port`: an integer, 1024 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbinstance.html#cfn-timestream-influxdbinstance-port)
    #[formwork(name = "Port", min = 1024, max = 65535)]
    pub port: Prop<i64>,
    /// `PubliclyAccessible`: a boolean. Default: `false`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbinstance.html#cfn-timestream-influxdbinstance-publiclyaccessible)
    #[formwork(name = "PubliclyAccessible")]
    pub publicly_accessible: Prop<bool>,
    /// `Tags`: a list without repeats, 1 to 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbinstance.html#cfn-timestream-influxdbinstance-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Username`: text, 1 to 64 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbinstance.html#cfn-timestream-influxdbinstance-username)
    #[formwork(name = "Username", min_length = 1, max_length = 64)]
    pub username: Prop<String>,
    /// `VpcSecurityGroupIds`: a list, 1 to 5 items; each `SecurityGroupId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbinstance.html#cfn-timestream-influxdbinstance-vpcsecuritygroupids)
    #[formwork(name = "VpcSecurityGroupIds", min_items = 1, max_items = 5)]
    pub vpc_security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `VpcSubnetIds`: a list, 1 to 3 items; each `SubnetId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbinstance.html#cfn-timestream-influxdbinstance-vpcsubnetids)
    #[formwork(name = "VpcSubnetIds", min_items = 1, max_items = 3)]
    pub vpc_subnet_ids: Prop<Vec<accepts::SubnetId>>,
}

/// The listed values of some text within `AWS::Timestream::InfluxDBInstance`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeploymentType {
    /// `SINGLE_AZ`
    #[formwork(name = "SINGLE_AZ")]
    SingleAz,
    /// `WITH_MULTIAZ_STANDBY`
    #[formwork(name = "WITH_MULTIAZ_STANDBY")]
    WithMultiazStandby,
}
