// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Cognito::UserPoolUser` and its property types.

use crate::accepts;
use formwork::{Map, Prop, Property, Resource};

/// `AWS::Cognito::UserPoolUser`.
///
/// `Ref` gives its `Username`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpooluser.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Cognito::UserPoolUser")]
#[formwork(attributes(
    username: String = Ref,
))]
#[formwork(
    stateful, identifier("UserPoolId", "Username"), physical_name("UserPoolId", "Username"),
    create_only(
        "ClientMetadata", "DesiredDeliveryMediums", "ForceAliasCreation", "MessageAction",
        "UserAttributes", "UserPoolId", "Username", "ValidationData",
    ),
    write_only(
        "ClientMetadata", "DesiredDeliveryMediums", "ForceAliasCreation", "MessageAction",
        "ValidationData",
    ),
    absent_from("cn-north-1", "cn-northwest-1"), ref_properties("Username"),
    read_permissions("cognito-idp:AdminGetUser"),
)]
#[non_exhaustive]
pub struct UserPoolUser {
    /// `ClientMetadata`: a map, keys matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpooluser.html#cfn-cognito-userpooluser-clientmetadata)
    #[formwork(name = "ClientMetadata", key_pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub client_metadata: Prop<Map<String>>,
    /// `DesiredDeliveryMediums`: a list; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpooluser.html#cfn-cognito-userpooluser-desireddeliverymediums)
    #[formwork(name = "DesiredDeliveryMediums")]
    pub desired_delivery_mediums: Prop<Vec<String>>,
    /// `ForceAliasCreation`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpooluser.html#cfn-cognito-userpooluser-forcealiascreation)
    #[formwork(name = "ForceAliasCreation")]
    pub force_alias_creation: Prop<bool>,
    /// `MessageAction`: text. Known values: `RESEND`, `SUPPRESS`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpooluser.html#cfn-cognito-userpooluser-messageaction)
    #[formwork(name = "MessageAction")]
    pub message_action: Prop<String>,
    /// `UserAttributes`: a list; each `AttributeType`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpooluser.html#cfn-cognito-userpooluser-userattributes)
    #[formwork(name = "UserAttributes")]
    pub user_attributes: Prop<Vec<AttributeType>>,
    /// `UserPoolId`, required: `UserPoolId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpooluser.html#cfn-cognito-userpooluser-userpoolid)
    #[formwork(name = "UserPoolId", required)]
    pub user_pool_id: Prop<accepts::UserPoolId>,
    /// `Username`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpooluser.html#cfn-cognito-userpooluser-username)
    #[formwork(name = "Username")]
    pub username: Prop<String>,
    /// `ValidationData`: a list; each `AttributeType`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpooluser.html#cfn-cognito-userpooluser-validationdata)
    #[formwork(name = "ValidationData")]
    pub validation_data: Prop<Vec<AttributeType>>,
}

/// An object within `AWS::Cognito::UserPoolUser`.
#[derive(Property)]
#[non_exhaustive]
pub struct AttributeType {
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpooluser-attributetype.html#cfn-cognito-userpooluser-attributetype-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpooluser-attributetype.html#cfn-cognito-userpooluser-attributetype-value)
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}
