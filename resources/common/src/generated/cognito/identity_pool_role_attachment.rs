// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Cognito::IdentityPoolRoleAttachment` and its property types.

use crate::{accepts, kinds};
use formwork::{Map, Prop, Property, Resource};

/// `AWS::Cognito::IdentityPoolRoleAttachment`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-identitypoolroleattachment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Cognito::IdentityPoolRoleAttachment", reference = kinds::OtherId)]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
))]
#[formwork(
    identifier("Id"), physical_name("IdentityPoolId"), create_only("IdentityPoolId"),
    absent_from("cn-northwest-1"), read_permissions("cognito-identity:GetIdentityPoolRoles"),
)]
#[non_exhaustive]
pub struct IdentityPoolRoleAttachment {
    /// `IdentityPoolId`, required: `CognitoIdentityPoolId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-identitypoolroleattachment.html#cfn-cognito-identitypoolroleattachment-identitypoolid)
    #[formwork(name = "IdentityPoolId", required)]
    pub identity_pool_id: Prop<accepts::CognitoIdentityPoolId>,
    /// `RoleMappings`: a map, keys matching `^.+$`; each `RoleMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-identitypoolroleattachment.html#cfn-cognito-identitypoolroleattachment-rolemappings)
    #[formwork(name = "RoleMappings", key_pattern = "^.+$")]
    pub role_mappings: Prop<Map<RoleMapping>>,
    /// `Roles`: a map, keys matching `^.+$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-identitypoolroleattachment.html#cfn-cognito-identitypoolroleattachment-roles)
    #[formwork(name = "Roles", key_pattern = "^.+$")]
    pub roles: Prop<Map<String>>,
}

/// An object within `AWS::Cognito::IdentityPoolRoleAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct MappingRule {
    /// `Claim`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-identitypoolroleattachment-mappingrule.html#cfn-cognito-identitypoolroleattachment-mappingrule-claim)
    #[formwork(name = "Claim", required)]
    pub claim: Prop<String>,
    /// `MatchType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-identitypoolroleattachment-mappingrule.html#cfn-cognito-identitypoolroleattachment-mappingrule-matchtype)
    #[formwork(name = "MatchType", required)]
    pub match_type: Prop<String>,
    /// `RoleARN`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-identitypoolroleattachment-mappingrule.html#cfn-cognito-identitypoolroleattachment-mappingrule-rolearn)
    #[formwork(name = "RoleARN", required)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Value`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-identitypoolroleattachment-mappingrule.html#cfn-cognito-identitypoolroleattachment-mappingrule-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// An object within `AWS::Cognito::IdentityPoolRoleAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct RoleMapping {
    /// `AmbiguousRoleResolution`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-identitypoolroleattachment-rolemapping.html#cfn-cognito-identitypoolroleattachment-rolemapping-ambiguousroleresolution)
    #[formwork(name = "AmbiguousRoleResolution")]
    pub ambiguous_role_resolution: Prop<String>,
    /// `IdentityProvider`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-identitypoolroleattachment-rolemapping.html#cfn-cognito-identitypoolroleattachment-rolemapping-identityprovider)
    #[formwork(name = "IdentityProvider")]
    pub identity_provider: Prop<String>,
    /// `RulesConfiguration`: `RulesConfigurationType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-identitypoolroleattachment-rolemapping.html#cfn-cognito-identitypoolroleattachment-rolemapping-rulesconfiguration)
    #[formwork(name = "RulesConfiguration")]
    pub rules_configuration: Prop<RulesConfigurationType>,
    /// `Type`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-identitypoolroleattachment-rolemapping.html#cfn-cognito-identitypoolroleattachment-rolemapping-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
}

/// An object within `AWS::Cognito::IdentityPoolRoleAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct RulesConfigurationType {
    /// `Rules`, required: a list; each `MappingRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-identitypoolroleattachment-rulesconfigurationtype.html#cfn-cognito-identitypoolroleattachment-rulesconfigurationtype-rules)
    #[formwork(name = "Rules", required)]
    pub rules: Prop<Vec<MappingRule>>,
}
