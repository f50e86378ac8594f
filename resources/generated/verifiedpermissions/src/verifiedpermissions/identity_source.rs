// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::VerifiedPermissions::IdentitySource` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource, Token};

/// `AWS::VerifiedPermissions::IdentitySource`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-verifiedpermissions-identitysource.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::VerifiedPermissions::IdentitySource")]
#[formwork(attributes(
    details_client_ids: Vec<String> = "Details.ClientIds",
    details_discovery_url: String = "Details.DiscoveryUrl",
    details_open_id_issuer: String = "Details.OpenIdIssuer",
    details_user_pool_arn: kinds::UserPoolArn = "Details.UserPoolArn",
    identity_source_id: kinds::OtherId = "IdentitySourceId",
))]
#[formwork(
    identifier("IdentitySourceId", "PolicyStoreId"), create_only("PolicyStoreId"),
    absent_from("cn-north-1", "cn-northwest-1"), ref_properties(),
    read_permissions(
        "verifiedpermissions:GetIdentitySource", "cognito-idp:DescribeUserPool",
        "cognito-idp:ListUserPoolClients",
    ),
)]
#[non_exhaustive]
pub struct IdentitySource {
    /// `Configuration`, required: `IdentitySourceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-verifiedpermissions-identitysource.html#cfn-verifiedpermissions-identitysource-configuration)
    #[formwork(name = "Configuration", required)]
    pub configuration: Prop<IdentitySourceConfiguration>,
    /// `PolicyStoreId`, required: `VerifiedPermissionsPolicyStoreId` or `VerifiedPermissionsPolicyStoreAliasName`, 1 to 200 characters, matching `^[a-zA-Z0-9-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-verifiedpermissions-identitysource.html#cfn-verifiedpermissions-identitysource-policystoreid)
    #[formwork(
        name = "PolicyStoreId", required, min_length = 1, max_length = 200,
        pattern = "^[a-zA-Z0-9-]*$",
    )]
    pub policy_store_id: Prop<accepts::VerifiedPermissionsPolicyStoreIdOrSimilar>,
    /// `PrincipalEntityType`: text, 1 to 200 characters, matching `^.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-verifiedpermissions-identitysource.html#cfn-verifiedpermissions-identitysource-principalentitytype)
    #[formwork(name = "PrincipalEntityType", min_length = 1, max_length = 200, pattern = "^.*$")]
    pub principal_entity_type: Prop<String>,
}

/// An object within `AWS::VerifiedPermissions::IdentitySource`.
#[derive(Property)]
#[non_exhaustive]
pub struct CognitoGroupConfiguration {
    /// `GroupEntityType`, required: text, 1 to 200 characters, matching `^([_a-zA-Z][_a-zA-Z0-9]*::)*[_a-zA-Z][_a-zA-Z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-identitysource-cognitogroupconfiguration.html#cfn-verifiedpermissions-identitysource-cognitogroupconfiguration-groupentitytype)
    #[formwork(
        name = "GroupEntityType", required, min_length = 1, max_length = 200,
        pattern = "^([_a-zA-Z][_a-zA-Z0-9]*::)*[_a-zA-Z][_a-zA-Z0-9]*$",
    )]
    pub group_entity_type: Prop<String>,
}

/// An object within `AWS::VerifiedPermissions::IdentitySource`.
#[derive(Property)]
#[non_exhaustive]
pub struct CognitoUserPoolConfiguration {
    /// `ClientIds`: a list, at most 1000 items; each text, 1 to 255 characters, matching `^.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-identitysource-cognitouserpoolconfiguration.html#cfn-verifiedpermissions-identitysource-cognitouserpoolconfiguration-clientids)
    #[formwork(
        name = "ClientIds", max_items = 1000,
        items(min_length = 1, max_length = 255, pattern = "^.*$"),
    )]
    pub client_ids: Prop<Vec<String>>,
    /// `GroupConfiguration`: `CognitoGroupConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-identitysource-cognitouserpoolconfiguration.html#cfn-verifiedpermissions-identitysource-cognitouserpoolconfiguration-groupconfiguration)
    #[formwork(name = "GroupConfiguration")]
    pub group_configuration: Prop<CognitoGroupConfiguration>,
    /// `UserPoolArn`, required: `UserPoolArn`, 1 to 255 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-identitysource-cognitouserpoolconfiguration.html#cfn-verifiedpermissions-identitysource-cognitouserpoolconfiguration-userpoolarn)
    #[formwork(
        name = "UserPoolArn", required, min_length = 1, max_length = 255,
        pattern = r"^arn:[a-zA-Z0-9-]+:cognito-idp:(([a-zA-Z0-9-]+:\d{12}:userpool/[\w-]+_[0-9a-zA-Z]+))$",
    )]
    pub user_pool_arn: Prop<accepts::UserPoolArn>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum IdentitySourceConfiguration {
    /// `CognitoUserPoolConfiguration`: `CognitoUserPoolConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-identitysource-identitysourceconfiguration.html#cfn-verifiedpermissions-identitysource-identitysourceconfiguration-cognitouserpoolconfiguration)
    #[formwork(name = "CognitoUserPoolConfiguration")]
    CognitoUserPoolConfiguration(Token<CognitoUserPoolConfiguration>),
    /// `OpenIdConnectConfiguration`: `OpenIdConnectConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-identitysource-identitysourceconfiguration.html#cfn-verifiedpermissions-identitysource-identitysourceconfiguration-openidconnectconfiguration)
    #[formwork(name = "OpenIdConnectConfiguration")]
    OpenIdConnectConfiguration(Token<OpenIdConnectConfiguration>),
}

/// An object within `AWS::VerifiedPermissions::IdentitySource`.
#[derive(Property)]
#[non_exhaustive]
pub struct OpenIdConnectAccessTokenConfiguration {
    /// `Audiences`: a list, 1 to 255 items; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-identitysource-openidconnectaccesstokenconfiguration.html#cfn-verifiedpermissions-identitysource-openidconnectaccesstokenconfiguration-audiences)
    #[formwork(name = "Audiences", min_items = 1, max_items = 255, items(min_length = 1, max_length = 255))]
    pub audiences: Prop<Vec<String>>,
    /// `PrincipalIdClaim`: text, at least 1 character. Default: `sub`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-identitysource-openidconnectaccesstokenconfiguration.html#cfn-verifiedpermissions-identitysource-openidconnectaccesstokenconfiguration-principalidclaim)
    #[formwork(name = "PrincipalIdClaim", min_length = 1)]
    pub principal_id_claim: Prop<String>,
}

/// An object within `AWS::VerifiedPermissions::IdentitySource`.
#[derive(Property)]
#[non_exhaustive]
pub struct OpenIdConnectConfiguration {
    /// `EntityIdPrefix`: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-identitysource-openidconnectconfiguration.html#cfn-verifiedpermissions-identitysource-openidconnectconfiguration-entityidprefix)
    #[formwork(name = "EntityIdPrefix", min_length = 1, max_length = 100)]
    pub entity_id_prefix: Prop<String>,
    /// `GroupConfiguration`: `OpenIdConnectGroupConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-identitysource-openidconnectconfiguration.html#cfn-verifiedpermissions-identitysource-openidconnectconfiguration-groupconfiguration)
    #[formwork(name = "GroupConfiguration")]
    pub group_configuration: Prop<OpenIdConnectGroupConfiguration>,
    /// `Issuer`, required: text, 1 to 2048 characters, matching `^https://.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-identitysource-openidconnectconfiguration.html#cfn-verifiedpermissions-identitysource-openidconnectconfiguration-issuer)
    #[formwork(name = "Issuer", required, min_length = 1, max_length = 2048, pattern = "^https://.*$")]
    pub issuer: Prop<String>,
    /// `TokenSelection`, required: `OpenIdConnectTokenSelection`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-identitysource-openidconnectconfiguration.html#cfn-verifiedpermissions-identitysource-openidconnectconfiguration-tokenselection)
    #[formwork(name = "TokenSelection", required)]
    pub token_selection: Prop<OpenIdConnectTokenSelection>,
}

/// An object within `AWS::VerifiedPermissions::IdentitySource`.
#[derive(Property)]
#[non_exhaustive]
pub struct OpenIdConnectGroupConfiguration {
    /// `GroupClaim`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-identitysource-openidconnectgroupconfiguration.html#cfn-verifiedpermissions-identitysource-openidconnectgroupconfiguration-groupclaim)
    #[formwork(name = "GroupClaim", required, min_length = 1)]
    pub group_claim: Prop<String>,
    /// `GroupEntityType`, required: text, 1 to 200 characters, matching `^([_a-zA-Z][_a-zA-Z0-9]*::)*[_a-zA-Z][_a-zA-Z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-identitysource-openidconnectgroupconfiguration.html#cfn-verifiedpermissions-identitysource-openidconnectgroupconfiguration-groupentitytype)
    #[formwork(
        name = "GroupEntityType", required, min_length = 1, max_length = 200,
        pattern = "^([_a-zA-Z][_a-zA-Z0-9]*::)*[_a-zA-Z][_a-zA-Z0-9]*$",
    )]
    pub group_entity_type: Prop<String>,
}

/// An object within `AWS::VerifiedPermissions::IdentitySource`.
#[derive(Property)]
#[non_exhaustive]
pub struct OpenIdConnectIdentityTokenConfiguration {
    /// `ClientIds`: a list, at most 1000 items; each text, 1 to 255 characters, matching `^.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-identitysource-openidconnectidentitytokenconfiguration.html#cfn-verifiedpermissions-identitysource-openidconnectidentitytokenconfiguration-clientids)
    #[formwork(
        name = "ClientIds", max_items = 1000,
        items(min_length = 1, max_length = 255, pattern = "^.*$"),
    )]
    pub client_ids: Prop<Vec<String>>,
    /// `PrincipalIdClaim`: text, at least 1 character. Default: `sub`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-identitysource-openidconnectidentitytokenconfiguration.html#cfn-verifiedpermissions-identitysource-openidconnectidentitytokenconfiguration-principalidclaim)
    #[formwork(name = "PrincipalIdClaim", min_length = 1)]
    pub principal_id_claim: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum OpenIdConnectTokenSelection {
    /// `AccessTokenOnly`: `OpenIdConnectAccessTokenConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-identitysource-openidconnecttokenselection.html#cfn-verifiedpermissions-identitysource-openidconnecttokenselection-accesstokenonly)
    #[formwork(name = "AccessTokenOnly")]
    AccessTokenOnly(Token<OpenIdConnectAccessTokenConfiguration>),
    /// `IdentityTokenOnly`: `OpenIdConnectIdentityTokenConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-verifiedpermissions-identitysource-openidconnecttokenselection.html#cfn-verifiedpermissions-identitysource-openidconnecttokenselection-identitytokenonly)
    #[formwork(name = "IdentityTokenOnly")]
    IdentityTokenOnly(Token<OpenIdConnectIdentityTokenConfiguration>),
}
