// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ApiGateway::Account` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::ApiGateway::Account`.
///
/// `Ref` gives its `Id`.
///
/// It outlives its deletion: the region keeps its logging role setting, even if the role is deleted.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-account.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ApiGateway::Account", reference = kinds::OtherId)]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
))]
#[formwork(
    survives_deletion = "the region keeps its logging role setting, even if the role is deleted",
    identifier("Id"), read_permissions("apigateway:GET"),
)]
#[non_exhaustive]
pub struct Account {
    /// `CloudWatchRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-account.html#cfn-apigateway-account-cloudwatchrolearn)
    #[formwork(name = "CloudWatchRoleArn")]
    pub cloud_watch_role_arn: Prop<accepts::RoleArn>,
}
