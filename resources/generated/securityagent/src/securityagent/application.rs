// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecurityAgent::Application` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::agent_space::Tag;
pub use super::agent_space::TagBuilder;

/// `AWS::SecurityAgent::Application`.
///
/// `Ref` gives its `ApplicationId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-application.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SecurityAgent::Application", reference = kinds::OtherId)]
#[formwork(attributes(
    application_id: kinds::OtherId = "ApplicationId",
    application_name: kinds::OtherId = "ApplicationName",
    domain: String = "Domain",
    id_c_configuration_id_c_application_arn: String = "IdCConfiguration.IdCApplicationArn",
))]
#[formwork(
    tags = "Tags", identifier("ApplicationId"),
    create_only("IdCConfiguration", "IdCConfiguration/IdCInstanceArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("securityagent:GetApplication", "securityagent:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Application {
    /// `DefaultKmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-application.html#cfn-securityagent-application-defaultkmskeyid)
    #[formwork(name = "DefaultKmsKeyId", max_length = 2048)]
    pub default_kms_key_id: Prop<accepts::KmsKey>,
    /// `IdCConfiguration`: `IdCConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-application.html#cfn-securityagent-application-idcconfiguration)
    #[formwork(name = "IdCConfiguration")]
    pub id_c_configuration: Prop<IdCConfiguration>,
    /// `RoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-application.html#cfn-securityagent-application-rolearn)
    #[formwork(name = "RoleArn")]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-application.html#cfn-securityagent-application-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SecurityAgent::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct IdCConfiguration {
    /// `IdCInstanceArn`: an ARN. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-application-idcconfiguration.html#cfn-securityagent-application-idcconfiguration-idcinstancearn)
    #[formwork(name = "IdCInstanceArn")]
    pub id_c_instance_arn: Prop<AnyArn>,
}
