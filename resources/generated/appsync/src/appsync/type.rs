// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppSync::Type` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

/// `AWS::AppSync::Type`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-type.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppSync::Type", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    name: kinds::AppSyncTypeName = "Name",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::AppSyncTypeName = "Name",
    accepts::AppSyncTypeName = "Name",
))]
#[formwork(
    identifier("Arn"), create_only("ApiId"),
    absent_from(
        "ap-east-2", "ap-southeast-6", "cn-north-1", "cn-northwest-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("appsync:GetType"),
)]
#[non_exhaustive]
pub struct Type {
    /// `ApiId`, required: `AppSyncApiId` or `AppSyncGraphqlApiId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-type.html#cfn-appsync-type-apiid)
    #[formwork(name = "ApiId", required)]
    pub api_id: Prop<accepts::AppSyncApiIdOrAppSyncGraphqlApiId>,
    /// `Definition`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-type.html#cfn-appsync-type-definition)
    #[formwork(name = "Definition", required)]
    pub definition: Prop<String>,
    /// `Format`, required: `Format`. Variants: `Sdl`, `Json`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-type.html#cfn-appsync-type-format)
    #[formwork(name = "Format", required)]
    pub format: Prop<Format>,
}

/// The listed values of some text within `AWS::AppSync::Type`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Format {
    /// `SDL`
    #[formwork(name = "SDL")]
    Sdl,
    /// `JSON`
    #[formwork(name = "JSON")]
    Json,
}
