// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppSync::GraphQLSchema` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::AppSync::GraphQLSchema`.
///
/// `Ref` gives its `Id`.
///
/// It outlives its deletion: the API keeps the schema until the API is deleted.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-graphqlschema.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppSync::GraphQLSchema")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    survives_deletion = "the API keeps the schema until the API is deleted", identifier("Id"),
    absent_from("ap-east-2", "ap-southeast-6", "mx-central-1", "us-gov-east-1", "us-gov-west-1"),
)]
#[non_exhaustive]
pub struct GraphqlSchema {
    /// `ApiId`, required: `AppSyncApiId` or `AppSyncGraphqlApiId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-graphqlschema.html#cfn-appsync-graphqlschema-apiid)
    #[formwork(name = "ApiId", required)]
    pub api_id: Prop<accepts::AppSyncApiIdOrAppSyncGraphqlApiId>,
    /// `Definition`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-graphqlschema.html#cfn-appsync-graphqlschema-definition)
    #[formwork(name = "Definition")]
    pub definition: Prop<String>,
    /// `DefinitionS3Location`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appsync-graphqlschema.html#cfn-appsync-graphqlschema-definitions3location)
    #[formwork(name = "DefinitionS3Location")]
    pub definition_s3_location: Prop<String>,
}
