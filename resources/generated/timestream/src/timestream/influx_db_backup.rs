// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Timestream::InfluxDBBackup` and its property types.

use crate::kinds;
use formwork::{AnyArn, Json, Prop, Property, Resource};

/// `AWS::Timestream::InfluxDBBackup`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbbackup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Timestream::InfluxDBBackup", reference = kinds::OtherArn)]
#[formwork(attributes(
    allocated_storage: i64 = "AllocatedStorage",
    arn: kinds::OtherArn = "Arn",
    cluster_configuration: Json = "ClusterConfiguration",
    created_at: String = "CreatedAt",
    db_instance_type: String = "DbInstanceType",
    db_parameter_group_id: String = "DbParameterGroupId",
    db_storage_type: String = "DbStorageType",
    deployment_type: String = "DeploymentType",
    engine_type: String = "EngineType",
    expires_after: String = "ExpiresAfter",
    failover_mode: String = "FailoverMode",
    id: kinds::OtherId = "Id",
    influx_auth_parameters_secret_arn: kinds::SecretArn = "InfluxAuthParametersSecretArn",
    kms_key_id: String = "KmsKeyId",
    log_delivery_configuration: Json = "LogDeliveryConfiguration",
    maintenance_schedule: Json = "MaintenanceSchedule",
    network_type: String = "NetworkType",
    port: i64 = "Port",
    publicly_accessible: bool = "PubliclyAccessible",
    r#type: String = "Type",
    status: String = "Status",
    vpc_security_group_ids: Vec<kinds::SecurityGroupId> = "VpcSecurityGroupIds",
    vpc_subnet_ids: Vec<kinds::SubnetId> = "VpcSubnetIds",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"),
    create_only("DbResourceId", "Name", "RetentionDays"), write_only("RetentionDays"),
    absent_from(
        "ap-east-2", "ap-southeast-5", "ap-southeast-6", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "timestream-influxdb:GetDbBackup", "timestream-influxdb:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct InfluxDbBackup {
    /// `DbResourceId`, required: text, 3 to 64 characters, matching `^[a-zA-Z0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbbackup.html#cfn-timestream-influxdbbackup-dbresourceid)
    #[formwork(
        name = "DbResourceId", required, min_length = 3, max_length = 64,
        pattern = "^[a-zA-Z0-9]+$",
    )]
    pub db_resource_id: Prop<String>,
    /// `Name`, required: text, 3 to 40 characters, matching `^[a-zA-Z][a-zA-Z0-9]*(-[a-zA-Z0-9]+)*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbbackup.html#cfn-timestream-influxdbbackup-name)
    #[formwork(
        name = "Name", required, min_length = 3, max_length = 40,
        pattern = "^[a-zA-Z][a-zA-Z0-9]*(-[a-zA-Z0-9]+)*$",
    )]
    pub name: Prop<String>,
    /// `RetentionDays`: an integer, 1 to 3650, in days. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbbackup.html#cfn-timestream-influxdbbackup-retentiondays)
    #[formwork(name = "RetentionDays", min = 1, max = 3650)]
    pub retention_days: Prop<i64>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-influxdbbackup.html#cfn-timestream-influxdbbackup-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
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
