// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::SqlHaStandbyDetectedInstance` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::EC2::SqlHaStandbyDetectedInstance`.
///
/// `Ref` gives its `InstanceId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-sqlhastandbydetectedinstance.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::EC2::SqlHaStandbyDetectedInstance",
    reference = kinds::Ec2SqlHaStandbyDetectedInstanceId,
)]
#[formwork(attributes(
    ha_status: String = "HaStatus",
    instance_id: kinds::Ec2SqlHaStandbyDetectedInstanceId = Ref,
    last_updated_time: String = "LastUpdatedTime",
    sql_server_license_usage: String = "SqlServerLicenseUsage",
))]
#[formwork(stands_for(
    kinds::Ec2SqlHaStandbyDetectedInstanceId = Ref,
    accepts::InstanceIdOrEc2SqlHaStandbyDetectedInstanceId = Ref,
))]
#[formwork(
    identifier("InstanceId"), physical_name("InstanceId"), create_only("InstanceId"),
    absent_from("me-central-1"), read_permissions("ec2:DescribeInstanceSqlHaStates"),
)]
#[non_exhaustive]
pub struct SqlHaStandbyDetectedInstance {
    /// `InstanceId`, required: text, matching `^i-[0-9a-f]{8,17}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-sqlhastandbydetectedinstance.html#cfn-ec2-sqlhastandbydetectedinstance-instanceid)
    #[formwork(name = "InstanceId", required, pattern = "^i-[0-9a-f]{8,17}$")]
    pub instance_id: Prop<String>,
    /// `SqlServerCredentials`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-sqlhastandbydetectedinstance.html#cfn-ec2-sqlhastandbydetectedinstance-sqlservercredentials)
    #[formwork(
        name = "SqlServerCredentials",
        pattern = r"^(?=.{20,2048}$)arn:aws[a-z-]*:secretsmanager:[a-z0-9-]+:\d{12}:secret:[a-zA-Z0-9/_+=.@-]+$",
    )]
    pub sql_server_credentials: Prop<String>,
}
