// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AmplifyGen3::IntegrationConnection` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::AmplifyGen3::IntegrationConnection`.
///
/// `Ref` gives its `ConnectionId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-integrationconnection.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AmplifyGen3::IntegrationConnection", reference = kinds::OtherId)]
#[formwork(attributes(
    connection_id: kinds::OtherId = "ConnectionId",
    created_at: String = "CreatedAt",
    integration_name: String = "IntegrationName",
))]
#[formwork(
    identifier("ConnectionId"), create_only("EnvironmentArn", "IntegrationArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("amplifygen3:GetIntegrationConnection"),
)]
#[non_exhaustive]
pub struct IntegrationConnection {
    /// `EnvironmentArn`, required: `AmplifyGen3EnvironmentArn`, 1 to 512 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-integrationconnection.html#cfn-amplifygen3-integrationconnection-environmentarn)
    #[formwork(name = "EnvironmentArn", required, min_length = 1, max_length = 512)]
    pub environment_arn: Prop<accepts::AmplifyGen3EnvironmentArn>,
    /// `IntegrationArn`, required: `AmplifyGen3IntegrationConfigurationArn`, 1 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-integrationconnection.html#cfn-amplifygen3-integrationconnection-integrationarn)
    #[formwork(name = "IntegrationArn", required, min_length = 1, max_length = 2048)]
    pub integration_arn: Prop<accepts::AmplifyGen3IntegrationConfigurationArn>,
}
