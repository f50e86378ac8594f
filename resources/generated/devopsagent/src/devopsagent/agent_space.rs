// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DevOpsAgent::AgentSpace` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::DevOpsAgent::AgentSpace`.
///
/// `Ref` gives its `AgentSpaceId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-agentspace.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DevOpsAgent::AgentSpace", reference = kinds::DevOpsAgentAgentSpaceId)]
#[formwork(attributes(
    agent_space_id: kinds::DevOpsAgentAgentSpaceId = "AgentSpaceId",
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    operator_app_iam_created_at: String = "OperatorApp.Iam.CreatedAt",
    operator_app_iam_updated_at: String = "OperatorApp.Iam.UpdatedAt",
    operator_app_idc_created_at: String = "OperatorApp.Idc.CreatedAt",
    operator_app_idc_idc_application_arn: String = "OperatorApp.Idc.IdcApplicationArn",
    operator_app_idc_updated_at: String = "OperatorApp.Idc.UpdatedAt",
    operator_app_idp_created_at: String = "OperatorApp.Idp.CreatedAt",
    operator_app_idp_updated_at: String = "OperatorApp.Idp.UpdatedAt",
    operator_app_idp_user_id_claim: String = "OperatorApp.Idp.UserIdClaim",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::DevOpsAgentAgentSpaceId = Ref,
    accepts::DevOpsAgentAgentSpaceId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("AgentSpaceId"), create_only("KmsKeyArn"),
    write_only("OperatorApp/Idp/ClientSecret"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-west-1",
    ),
    read_permissions(
        "aidevops:GetAgentSpace", "aidevops:GetOperatorApp", "aidevops:GetOperatorAppTeams",
        "aidevops:ListTagsForResource", "kms:Decrypt",
    ),
)]
#[non_exhaustive]
pub struct AgentSpace {
    /// `Description`: text, 1 to 1000 characters, matching `^[\p{L}\p{N}\p{P}\p{S}\p{Z}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-agentspace.html#cfn-devopsagent-agentspace-description)
    #[formwork(
        name = "Description", min_length = 1, max_length = 1000,
        pattern = r"^[\p{L}\p{N}\p{P}\p{S}\p{Z}]+$",
    )]
    pub description: Prop<String>,
    /// `KmsKeyArn`: `KeyArn`, 1 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-agentspace.html#cfn-devopsagent-agentspace-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn", min_length = 1, max_length = 2048,
        pattern = "^arn:aws[a-zA-Z-]*:kms:[a-z0-9-]+:[0-9]{12}:key/[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `Locale`: text, 2 to 35 characters, matching `^[a-zA-Z]{2,3}(-[a-zA-Z0-9]{2,8})*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-agentspace.html#cfn-devopsagent-agentspace-locale)
    #[formwork(
        name = "Locale", min_length = 2, max_length = 35,
        pattern = "^[a-zA-Z]{2,3}(-[a-zA-Z0-9]{2,8})*$",
    )]
    pub locale: Prop<String>,
    /// `Name`, required: text, 1 to 255 characters, matching `^[\p{L}\p{N}\p{P}\p{S}\p{Z}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-agentspace.html#cfn-devopsagent-agentspace-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 255,
        pattern = r"^[\p{L}\p{N}\p{P}\p{S}\p{Z}]+$",
    )]
    pub name: Prop<String>,
    /// `OperatorApp`: `OperatorApp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-agentspace.html#cfn-devopsagent-agentspace-operatorapp)
    #[formwork(name = "OperatorApp")]
    pub operator_app: Prop<OperatorApp>,
    /// `Preferences`: `Preferences`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-agentspace.html#cfn-devopsagent-agentspace-preferences)
    #[formwork(name = "Preferences")]
    pub preferences: Prop<Preferences>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devopsagent-agentspace.html#cfn-devopsagent-agentspace-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::DevOpsAgent::AgentSpace`.
#[derive(Property)]
#[non_exhaustive]
pub struct IamAuthConfiguration {
    /// `OperatorAppRoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-agentspace-iamauthconfiguration.html#cfn-devopsagent-agentspace-iamauthconfiguration-operatorapprolearn)
    #[formwork(name = "OperatorAppRoleArn", required)]
    pub operator_app_role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::DevOpsAgent::AgentSpace`.
#[derive(Property)]
#[non_exhaustive]
pub struct IdcAuthConfiguration {
    /// `IdcInstanceArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-agentspace-idcauthconfiguration.html#cfn-devopsagent-agentspace-idcauthconfiguration-idcinstancearn)
    #[formwork(name = "IdcInstanceArn", required)]
    pub idc_instance_arn: Prop<AnyArn>,
    /// `OperatorAppRoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-agentspace-idcauthconfiguration.html#cfn-devopsagent-agentspace-idcauthconfiguration-operatorapprolearn)
    #[formwork(name = "OperatorAppRoleArn", required)]
    pub operator_app_role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::DevOpsAgent::AgentSpace`.
#[derive(Property)]
#[non_exhaustive]
pub struct IdpAuthConfiguration {
    /// `ClientId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-agentspace-idpauthconfiguration.html#cfn-devopsagent-agentspace-idpauthconfiguration-clientid)
    #[formwork(name = "ClientId", required, min_length = 1, max_length = 512)]
    pub client_id: Prop<String>,
    /// `ClientSecret`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-agentspace-idpauthconfiguration.html#cfn-devopsagent-agentspace-idpauthconfiguration-clientsecret)
    #[formwork(name = "ClientSecret", required, min_length = 1, max_length = 1024)]
    pub client_secret: Prop<String>,
    /// `IssuerUrl`, required: text, matching `^https://[a-zA-Z0-9.-]+(?::[0-9]+)?(?:/.*)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-agentspace-idpauthconfiguration.html#cfn-devopsagent-agentspace-idpauthconfiguration-issuerurl)
    #[formwork(name = "IssuerUrl", required, pattern = "^https://[a-zA-Z0-9.-]+(?::[0-9]+)?(?:/.*)?$")]
    pub issuer_url: Prop<String>,
    /// `OperatorAppRoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-agentspace-idpauthconfiguration.html#cfn-devopsagent-agentspace-idpauthconfiguration-operatorapprolearn)
    #[formwork(name = "OperatorAppRoleArn", required)]
    pub operator_app_role_arn: Prop<accepts::RoleArn>,
    /// `Provider`, required: `Provider`. Variants: `Okta`, `Entra`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-agentspace-idpauthconfiguration.html#cfn-devopsagent-agentspace-idpauthconfiguration-provider)
    #[formwork(name = "Provider", required)]
    pub provider: Prop<Provider>,
}

/// An object within `AWS::DevOpsAgent::AgentSpace`.
#[derive(Property)]
#[non_exhaustive]
pub struct OperatorApp {
    /// `Iam`: `IamAuthConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-agentspace-operatorapp.html#cfn-devopsagent-agentspace-operatorapp-iam)
    #[formwork(name = "Iam")]
    pub iam: Prop<IamAuthConfiguration>,
    /// `Idc`: `IdcAuthConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-agentspace-operatorapp.html#cfn-devopsagent-agentspace-operatorapp-idc)
    #[formwork(name = "Idc")]
    pub idc: Prop<IdcAuthConfiguration>,
    /// `Idp`: `IdpAuthConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-agentspace-operatorapp.html#cfn-devopsagent-agentspace-operatorapp-idp)
    #[formwork(name = "Idp")]
    pub idp: Prop<IdpAuthConfiguration>,
}

/// An object within `AWS::DevOpsAgent::AgentSpace`.
#[derive(Property)]
#[non_exhaustive]
pub struct Preferences {
    /// `ElevatedActionsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devopsagent-agentspace-preferences.html#cfn-devopsagent-agentspace-preferences-elevatedactionsenabled)
    #[formwork(name = "ElevatedActionsEnabled")]
    pub elevated_actions_enabled: Prop<bool>,
}

/// The listed values of some text within `AWS::DevOpsAgent::AgentSpace`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Provider {
    /// `okta`
    #[formwork(name = "okta")]
    Okta,
    /// `entra`
    #[formwork(name = "entra")]
    Entra,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
