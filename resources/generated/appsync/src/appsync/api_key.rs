// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppSync::ApiKey` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

/// `AWS::AppSync::ApiKey`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-apikey.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppSync::ApiKey", reference = kinds::OtherArn)]
#[formwork(attributes(
    api_key: String = "ApiKey",
    api_key_id: kinds::OtherId = "ApiKeyId",
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, identifier("ApiId", "ApiKeyId"), create_only("ApiId"),
    absent_from("ap-east-2", "ap-southeast-6", "mx-central-1", "us-gov-east-1", "us-gov-west-1"),
    ref_properties("Arn"), read_permissions("appsync:ListApiKeys"),
)]
#[non_exhaustive]
pub struct ApiKey {
    /// `ApiId`, required: `AppSyncApiId` or `AppSyncGraphqlApiId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-apikey.html#cfn-appsync-apikey-apiid)
    #[formwork(name = "ApiId", required)]
    pub api_id: Prop<accepts::AppSyncApiIdOrAppSyncGraphqlApiId>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-apikey.html#cfn-appsync-apikey-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `Expires`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-apikey.html#cfn-appsync-apikey-expires)
    #[formwork(name = "Expires")]
    pub expires: Prop<f64>,
}
