// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Cognito::UserPoolResourceServer` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

/// `AWS::Cognito::UserPoolResourceServer`.
///
/// `Ref` gives its `Identifier`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolresourceserver.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Cognito::UserPoolResourceServer", reference = kinds::OtherId)]
#[formwork(attributes(
    identifier: kinds::OtherId = Ref,
))]
#[formwork(
    identifier("UserPoolId", "Identifier"), physical_name("UserPoolId", "Identifier"),
    create_only("Identifier", "UserPoolId"), absent_from("cn-north-1", "cn-northwest-1"),
    ref_properties("Identifier"), read_permissions("cognito-idp:DescribeResourceServer"),
)]
#[non_exhaustive]
pub struct UserPoolResourceServer {
    /// `Identifier`, required: text, 1 to 256 characters, matching `^[\x21\x23-\x5B\x5D-\x7E]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolresourceserver.html#cfn-cognito-userpoolresourceserver-identifier)
    #[formwork(
        name = "Identifier", required, min_length = 1, max_length = 256,
        pattern = r"^[\x21\x23-\x5B\x5D-\x7E]+$",
    )]
    pub identifier: Prop<String>,
    /// `Name`, required: text, 1 to 256 characters, matching `^[\w\s+=,.@-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolresourceserver.html#cfn-cognito-userpoolresourceserver-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256, pattern = r"^[\w\s+=,.@-]+$")]
    pub name: Prop<String>,
    /// `Scopes`: a list, at most 100 items; each `ResourceServerScopeType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolresourceserver.html#cfn-cognito-userpoolresourceserver-scopes)
    #[formwork(name = "Scopes", max_items = 100)]
    pub scopes: Prop<Vec<ResourceServerScopeType>>,
    /// `UserPoolId`, required: `UserPoolId`, 1 to 55 characters, matching `^[\w-]+_[0-9a-zA-Z]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolresourceserver.html#cfn-cognito-userpoolresourceserver-userpoolid)
    #[formwork(
        name = "UserPoolId", required, min_length = 1, max_length = 55,
        pattern = r"^[\w-]+_[0-9a-zA-Z]+$",
    )]
    pub user_pool_id: Prop<accepts::UserPoolId>,
}

/// An object within `AWS::Cognito::UserPoolResourceServer`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceServerScopeType {
    /// `ScopeDescription`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolresourceserver-resourceserverscopetype.html#cfn-cognito-userpoolresourceserver-resourceserverscopetype-scopedescription)
    #[formwork(name = "ScopeDescription", required, min_length = 1, max_length = 256)]
    pub scope_description: Prop<String>,
    /// `ScopeName`, required: text, 1 to 256 characters, matching `^[\x21\x23-\x2E\x30-\x5B\x5D-\x7E]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolresourceserver-resourceserverscopetype.html#cfn-cognito-userpoolresourceserver-resourceserverscopetype-scopename)
    #[formwork(
        name = "ScopeName", required, min_length = 1, max_length = 256,
        pattern = r"^[\x21\x23-\x2E\x30-\x5B\x5D-\x7E]+$",
    )]
    pub scope_name: Prop<String>,
}
