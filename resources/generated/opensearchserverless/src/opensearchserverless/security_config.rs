// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::OpenSearchServerless::SecurityConfig` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::OpenSearchServerless::SecurityConfig`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-securityconfig.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::OpenSearchServerless::SecurityConfig", reference = kinds::OtherId)]
#[formwork(attributes(
    iam_identity_center_options_application_arn: String = "IamIdentityCenterOptions.ApplicationArn",
    iam_identity_center_options_application_description: String = "IamIdentityCenterOptions.ApplicationDescription",
    iam_identity_center_options_application_name: String = "IamIdentityCenterOptions.ApplicationName",
    id: kinds::OtherId = "Id",
))]
#[formwork(
    identifier("Id"), physical_name("Name"),
    create_only("IamIdentityCenterOptions/InstanceArn", "Name", "Type"), write_only("Name"),
    absent_from(
        "ap-east-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "il-central-1", "me-central-1",
        "mx-central-1",
    ),
    read_permissions("aoss:GetSecurityConfig"),
)]
#[non_exhaustive]
pub struct SecurityConfig {
    /// `Description`: text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-securityconfig.html#cfn-opensearchserverless-securityconfig-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1000)]
    pub description: Prop<String>,
    /// `IamFederationOptions`: `IamFederationConfigOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-securityconfig.html#cfn-opensearchserverless-securityconfig-iamfederationoptions)
    #[formwork(name = "IamFederationOptions")]
    pub iam_federation_options: Prop<IamFederationConfigOptions>,
    /// `IamIdentityCenterOptions`: `IamIdentityCenterConfigOptions`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-securityconfig.html#cfn-opensearchserverless-securityconfig-iamidentitycenteroptions)
    #[formwork(name = "IamIdentityCenterOptions")]
    pub iam_identity_center_options: Prop<IamIdentityCenterConfigOptions>,
    /// `Name`: text, 3 to 32 characters, matching `^[a-z][a-z0-9-]{2,31}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-securityconfig.html#cfn-opensearchserverless-securityconfig-name)
    #[formwork(name = "Name", min_length = 3, max_length = 32, pattern = "^[a-z][a-z0-9-]{2,31}$")]
    pub name: Prop<String>,
    /// `SamlOptions`: `SamlConfigOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-securityconfig.html#cfn-opensearchserverless-securityconfig-samloptions)
    #[formwork(name = "SamlOptions")]
    pub saml_options: Prop<SamlConfigOptions>,
    /// `Type`: `SecurityConfigType`. Variants: `Saml`, `Iamidentitycenter`, `Iamfederation`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opensearchserverless-securityconfig.html#cfn-opensearchserverless-securityconfig-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<SecurityConfigType>,
}

/// An object within `AWS::OpenSearchServerless::SecurityConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct IamFederationConfigOptions {
    /// `GroupAttribute`: text, 1 to 64 characters, matching `^[A-Za-z][A-Za-z0-9_.:/=+\-@]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-securityconfig-iamfederationconfigoptions.html#cfn-opensearchserverless-securityconfig-iamfederationconfigoptions-groupattribute)
    #[formwork(
        name = "GroupAttribute", min_length = 1, max_length = 64,
        pattern = r"^[A-Za-z][A-Za-z0-9_.:/=+\-@]*$",
    )]
    pub group_attribute: Prop<String>,
    /// `UserAttribute`: text, 1 to 64 characters, matching `^[A-Za-z][A-Za-z0-9_.:/=+\-@]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-securityconfig-iamfederationconfigoptions.html#cfn-opensearchserverless-securityconfig-iamfederationconfigoptions-userattribute)
    #[formwork(
        name = "UserAttribute", min_length = 1, max_length = 64,
        pattern = r"^[A-Za-z][A-Za-z0-9_.:/=+\-@]*$",
    )]
    pub user_attribute: Prop<String>,
}

/// An object within `AWS::OpenSearchServerless::SecurityConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct IamIdentityCenterConfigOptions {
    /// `GroupAttribute`: text. Known values: `GroupId`, `GroupName`. Default: `GroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-securityconfig-iamidentitycenterconfigoptions.html#cfn-opensearchserverless-securityconfig-iamidentitycenterconfigoptions-groupattribute)
    #[formwork(name = "GroupAttribute")]
    pub group_attribute: Prop<String>,
    /// `InstanceArn`, required: `SsoInstanceArn`, 10 to 1224 characters, matching a pattern. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-securityconfig-iamidentitycenterconfigoptions.html#cfn-opensearchserverless-securityconfig-iamidentitycenterconfigoptions-instancearn)
    #[formwork(
        name = "InstanceArn", required, min_length = 10, max_length = 1224,
        pattern = r"^arn:(aws|aws-us-gov|aws-cn|aws-iso|aws-iso-b|aws[a-z\-]*):sso:::instance/(sso)?ins-[a-zA-Z0-9-.]{16}$",
    )]
    pub instance_arn: Prop<accepts::SsoInstanceArn>,
    /// `UserAttribute`: text. Known values: `Email`, `UserId`, `UserName`. Default: `UserId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-securityconfig-iamidentitycenterconfigoptions.html#cfn-opensearchserverless-securityconfig-iamidentitycenterconfigoptions-userattribute)
    #[formwork(name = "UserAttribute")]
    pub user_attribute: Prop<String>,
}

/// An object within `AWS::OpenSearchServerless::SecurityConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct SamlConfigOptions {
    /// `GroupAttribute`: text, 1 to 2048 characters, matching `[\w+=,.@-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-securityconfig-samlconfigoptions.html#cfn-opensearchserverless-securityconfig-samlconfigoptions-groupattribute)
    #[formwork(name = "GroupAttribute", min_length = 1, max_length = 2048, pattern = r"[\w+=,.@-]+")]
    pub group_attribute: Prop<String>,
    /// `Metadata`, required: text, 1 to 51200 characters, matching `[\u0009\u000A\u000D\u0020-\u007E\u00A1-\u00FF]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-securityconfig-samlconfigoptions.html#cfn-opensearchserverless-securityconfig-samlconfigoptions-metadata)
    #[formwork(
        name = "Metadata", required, min_length = 1, max_length = 51200,
        pattern = r"[\u0009\u000A\u000D\u0020-\u007E\u00A1-\u00FF]+",
    )]
    pub metadata: Prop<String>,
    /// `OpenSearchServerlessEntityId`: text, 1 to 1024 characters, matching `^aws:opensearch:[0-9]{12}:*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-securityconfig-samlconfigoptions.html#cfn-opensearchserverless-securityconfig-samlconfigoptions-opensearchserverlessentityid)
    #[formwork(
        name = "OpenSearchServerlessEntityId", min_length = 1, max_length = 1024,
        pattern = "^aws:opensearch:[0-9]{12}:*",
    )]
    pub open_search_serverless_entity_id: Prop<String>,
    /// `SessionTimeout`: an integer, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-securityconfig-samlconfigoptions.html#cfn-opensearchserverless-securityconfig-samlconfigoptions-sessiontimeout)
    #[formwork(name = "SessionTimeout")]
    pub session_timeout: Prop<i64>,
    /// `UserAttribute`: text, 1 to 2048 characters, matching `[\w+=,.@-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opensearchserverless-securityconfig-samlconfigoptions.html#cfn-opensearchserverless-securityconfig-samlconfigoptions-userattribute)
    #[formwork(name = "UserAttribute", min_length = 1, max_length = 2048, pattern = r"[\w+=,.@-]+")]
    pub user_attribute: Prop<String>,
}

/// The listed values of some text within `AWS::OpenSearchServerless::SecurityConfig`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SecurityConfigType {
    /// `saml`
    #[formwork(name = "saml")]
    Saml,
    /// `iamidentitycenter`
    #[formwork(name = "iamidentitycenter")]
    Iamidentitycenter,
    /// `iamfederation`
    #[formwork(name = "iamfederation")]
    Iamfederation,
}
