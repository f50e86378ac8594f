// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::M2::Deployment` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::M2::Deployment`.
///
/// `Ref` gives its `ApplicationId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-m2-deployment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::M2::Deployment")]
#[formwork(attributes(
    application_id: String = Ref,
    deployment_id: kinds::OtherId = "DeploymentId",
    status: String = "Status",
))]
#[formwork(
    identifier("ApplicationId"), physical_name("ApplicationId"),
    create_only("ApplicationId", "EnvironmentId"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "me-central-1", "mx-central-1",
    ),
    read_permissions("m2:ListDeployments", "m2:GetDeployment"),
)]
#[non_exhaustive]
pub struct Deployment {
    /// `ApplicationId`, required: `M2ApplicationId`, matching `^\S{1,80}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-m2-deployment.html#cfn-m2-deployment-applicationid)
    #[formwork(name = "ApplicationId", required, pattern = r"^\S{1,80}$")]
    pub application_id: Prop<accepts::M2ApplicationId>,
    /// `ApplicationVersion`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-m2-deployment.html#cfn-m2-deployment-applicationversion)
    #[formwork(name = "ApplicationVersion", required, min = 1)]
    pub application_version: Prop<i64>,
    /// `EnvironmentId`, required: `M2EnvironmentId`, matching `^\S{1,80}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-m2-deployment.html#cfn-m2-deployment-environmentid)
    #[formwork(name = "EnvironmentId", required, pattern = r"^\S{1,80}$")]
    pub environment_id: Prop<accepts::M2EnvironmentId>,
}
