// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::InspectorV2::CodeSecurityIntegration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::InspectorV2::CodeSecurityIntegration`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspectorv2-codesecurityintegration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::InspectorV2::CodeSecurityIntegration", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    authorization_url: String = "AuthorizationUrl",
    created_at: String = "CreatedAt",
    last_updated_at: String = "LastUpdatedAt",
    status: String = "Status",
    status_reason: String = "StatusReason",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("CreateIntegrationDetails"),
    write_only("CreateIntegrationDetails", "UpdateIntegrationDetails"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("inspector2:GetCodeSecurityIntegration", "inspector2:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct CodeSecurityIntegration {
    /// `CreateIntegrationDetails`: `CreateDetails`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspectorv2-codesecurityintegration.html#cfn-inspectorv2-codesecurityintegration-createintegrationdetails)
    #[formwork(name = "CreateIntegrationDetails")]
    pub create_integration_details: Prop<CreateDetails>,
    /// `Name`: text, 1 to 60 characters, matching `^[a-zA-Z0-9-_$:.]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspectorv2-codesecurityintegration.html#cfn-inspectorv2-codesecurityintegration-name)
    #[formwork(name = "Name", min_length = 1, max_length = 60, pattern = "^[a-zA-Z0-9-_$:.]*$")]
    pub name: Prop<String>,
    /// `Tags`: a map, keys matching `^.{2,127}$`; each text, matching `^.{1,255}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspectorv2-codesecurityintegration.html#cfn-inspectorv2-codesecurityintegration-tags)
    #[formwork(name = "Tags", key_pattern = "^.{2,127}$", items(pattern = "^.{1,255}$"))]
    pub tags: Prop<Map<String>>,
    /// `Type`: `IntegrationType`. Variants: `GitlabSelfManaged`, `Github`, `GithubEnterpriseServer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspectorv2-codesecurityintegration.html#cfn-inspectorv2-codesecurityintegration-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<IntegrationType>,
    /// `UpdateIntegrationDetails`: `UpdateDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspectorv2-codesecurityintegration.html#cfn-inspectorv2-codesecurityintegration-updateintegrationdetails)
    #[formwork(name = "UpdateIntegrationDetails")]
    pub update_integration_details: Prop<UpdateDetails>,
}

/// An object within `AWS::InspectorV2::CodeSecurityIntegration`.
#[derive(Property)]
#[non_exhaustive]
pub struct CodeSecurityIntegrationVpcConfiguration {
    /// `codeConnectionsHostArn`: an ARN, matching a pattern.
    #[formwork(
        name = "codeConnectionsHostArn",
        pattern = r"^arn:aws(-[\w]+)*:(codestar-connections|codeconnections):.+:[0-9]{12}:host\/.+$",
    )]
    pub code_connections_host_arn: Prop<AnyArn>,
    /// `securityGroups`: a list, at most 5 items; each text, matching `^sg-([a-z0-9]{8}|[a-z0-9]{17})$`.
    #[formwork(name = "securityGroups", max_items = 5, items(pattern = "^sg-([a-z0-9]{8}|[a-z0-9]{17})$"))]
    pub security_groups: Prop<Vec<String>>,
    /// `subnetIds`: a list, at most 16 items; each `SubnetId`, matching `^subnet-([a-z0-9]{8}|[a-z0-9]{17})$`.
    #[formwork(name = "subnetIds", max_items = 16, items(pattern = "^subnet-([a-z0-9]{8}|[a-z0-9]{17})$"))]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `tlsCertificate`: text, 1 to 16384 characters.
    #[formwork(name = "tlsCertificate", min_length = 1, max_length = 16384)]
    pub tls_certificate: Prop<String>,
    /// `vpcEndpointId`, required: `VpcEndpointId`, matching `^vpce-[0-9a-f]{8}([0-9a-f]{9})?$`.
    #[formwork(name = "vpcEndpointId", required, pattern = "^vpce-[0-9a-f]{8}([0-9a-f]{9})?$")]
    pub vpc_endpoint_id: Prop<accepts::VpcEndpointId>,
    /// `vpcId`, required: `VpcId`, matching `^vpc-([a-z0-9]{8}|[a-z0-9]{17})$`.
    #[formwork(name = "vpcId", required, pattern = "^vpc-([a-z0-9]{8}|[a-z0-9]{17})$")]
    pub vpc_id: Prop<accepts::VpcId>,
}

/// An object within `AWS::InspectorV2::CodeSecurityIntegration`.
///
/// Set exactly one of `githubEnterprise`, `gitlabSelfManaged`.
#[derive(Property)]
#[formwork(exactly_one_of("githubEnterprise", "gitlabSelfManaged"))]
#[non_exhaustive]
pub struct CreateDetails {
    /// `githubEnterprise`: `CreateGitHubEnterpriseIntegrationDetail`.
    #[formwork(name = "githubEnterprise")]
    pub github_enterprise: Prop<CreateGitHubEnterpriseIntegrationDetail>,
    /// `gitlabSelfManaged`: `CreateGitLabSelfManagedIntegrationDetail`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-codesecurityintegration-createdetails.html#cfn-inspectorv2-codesecurityintegration-createdetails-gitlabselfmanaged)
    #[formwork(name = "gitlabSelfManaged")]
    pub gitlab_self_managed: Prop<CreateGitLabSelfManagedIntegrationDetail>,
}

/// An object within `AWS::InspectorV2::CodeSecurityIntegration`.
#[derive(Property)]
#[non_exhaustive]
pub struct CreateGitHubEnterpriseIntegrationDetail {
    /// `instanceUrl`, required: text, matching `^https://[-a-zA-Z0-9()@:%_+.~#?&//=]{1,1024}$`.
    #[formwork(name = "instanceUrl", required, pattern = "^https://[-a-zA-Z0-9()@:%_+.~#?&//=]{1,1024}$")]
    pub instance_url: Prop<String>,
    /// `vpcConfiguration`: `CodeSecurityIntegrationVpcConfiguration`.
    #[formwork(name = "vpcConfiguration")]
    pub vpc_configuration: Prop<CodeSecurityIntegrationVpcConfiguration>,
}

/// An object within `AWS::InspectorV2::CodeSecurityIntegration`.
#[derive(Property)]
#[non_exhaustive]
pub struct CreateGitLabSelfManagedIntegrationDetail {
    /// `accessToken`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-codesecurityintegration-creategitlabselfmanagedintegrationdetail.html#cfn-inspectorv2-codesecurityintegration-creategitlabselfmanagedintegrationdetail-accesstoken)
    #[formwork(name = "accessToken", required)]
    pub access_token: Prop<String>,
    /// `instanceUrl`, required: text, matching `^https://[-a-zA-Z0-9()@:%_+.~#?&//=]{1,1024}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-codesecurityintegration-creategitlabselfmanagedintegrationdetail.html#cfn-inspectorv2-codesecurityintegration-creategitlabselfmanagedintegrationdetail-instanceurl)
    #[formwork(name = "instanceUrl", required, pattern = "^https://[-a-zA-Z0-9()@:%_+.~#?&//=]{1,1024}$")]
    pub instance_url: Prop<String>,
    /// `vpcConfiguration`: `CodeSecurityIntegrationVpcConfiguration`.
    #[formwork(name = "vpcConfiguration")]
    pub vpc_configuration: Prop<CodeSecurityIntegrationVpcConfiguration>,
}

/// An object within `AWS::InspectorV2::CodeSecurityIntegration`.
#[derive(Property)]
#[non_exhaustive]
pub struct GitHubEnterpriseServerAppRegistrationDetail {
    /// `manifestCode`, required: text, 1 to 1024 characters, matching `^[a-zA-Z0-9._~+/-]+$`.
    #[formwork(
        name = "manifestCode", required, min_length = 1, max_length = 1024,
        pattern = "^[a-zA-Z0-9._~+/-]+$",
    )]
    pub manifest_code: Prop<String>,
}

/// The listed values of some text within `AWS::InspectorV2::CodeSecurityIntegration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IntegrationType {
    /// `GITLAB_SELF_MANAGED`
    #[formwork(name = "GITLAB_SELF_MANAGED")]
    GitlabSelfManaged,
    /// `GITHUB`
    #[formwork(name = "GITHUB")]
    Github,
    /// `GITHUB_ENTERPRISE_SERVER`
    #[formwork(name = "GITHUB_ENTERPRISE_SERVER")]
    GithubEnterpriseServer,
}

/// An object within `AWS::InspectorV2::CodeSecurityIntegration`.
///
/// Set exactly one of `github`, `githubEnterpriseServer`, `gitlabSelfManaged`.
#[derive(Property)]
#[formwork(exactly_one_of("github", "githubEnterpriseServer", "gitlabSelfManaged"))]
#[non_exhaustive]
pub struct UpdateDetails {
    /// `github`: `UpdateGitHubIntegrationDetail`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-codesecurityintegration-updatedetails.html#cfn-inspectorv2-codesecurityintegration-updatedetails-github)
    #[formwork(name = "github")]
    pub github: Prop<UpdateGitHubIntegrationDetail>,
    /// `githubEnterpriseServer`: `UpdateGitHubEnterpriseServerIntegrationDetail`.
    #[formwork(name = "githubEnterpriseServer")]
    pub github_enterprise_server: Prop<UpdateGitHubEnterpriseServerIntegrationDetail>,
    /// `gitlabSelfManaged`: `UpdateGitLabSelfManagedIntegrationDetail`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-codesecurityintegration-updatedetails.html#cfn-inspectorv2-codesecurityintegration-updatedetails-gitlabselfmanaged)
    #[formwork(name = "gitlabSelfManaged")]
    pub gitlab_self_managed: Prop<UpdateGitLabSelfManagedIntegrationDetail>,
}

/// An object within `AWS::InspectorV2::CodeSecurityIntegration`.
#[derive(Property)]
#[non_exhaustive]
pub struct UpdateGitHubEnterpriseServerAppInstallationDetail {
    /// `code`, required: text, 1 to 1024 characters.
    #[formwork(name = "code", required, min_length = 1, max_length = 1024)]
    pub code: Prop<String>,
    /// `installationId`, required: text, 1 to 1024 characters, matching `^[0-9]+$`.
    #[formwork(name = "installationId", required, min_length = 1, max_length = 1024, pattern = "^[0-9]+$")]
    pub installation_id: Prop<String>,
    /// `stateToken`: text, 1 to 1024 characters, matching `^[A-Za-z0-9_-]+$`.
    #[formwork(name = "stateToken", min_length = 1, max_length = 1024, pattern = "^[A-Za-z0-9_-]+$")]
    pub state_token: Prop<String>,
}

/// An object within `AWS::InspectorV2::CodeSecurityIntegration`.
///
/// Set exactly one of `appInstallation`, `appRegistration`.
#[derive(Property)]
#[formwork(exactly_one_of("appInstallation", "appRegistration"))]
#[non_exhaustive]
pub struct UpdateGitHubEnterpriseServerIntegrationDetail {
    /// `appInstallation`: `UpdateGitHubEnterpriseServerAppInstallationDetail`.
    #[formwork(name = "appInstallation")]
    pub app_installation: Prop<UpdateGitHubEnterpriseServerAppInstallationDetail>,
    /// `appRegistration`: `GitHubEnterpriseServerAppRegistrationDetail`.
    #[formwork(name = "appRegistration")]
    pub app_registration: Prop<GitHubEnterpriseServerAppRegistrationDetail>,
}

/// An object within `AWS::InspectorV2::CodeSecurityIntegration`.
#[derive(Property)]
#[non_exhaustive]
pub struct UpdateGitHubIntegrationDetail {
    /// `code`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-codesecurityintegration-updategithubintegrationdetail.html#cfn-inspectorv2-codesecurityintegration-updategithubintegrationdetail-code)
    #[formwork(name = "code", required, min_length = 1, max_length = 1024)]
    pub code: Prop<String>,
    /// `installationId`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-codesecurityintegration-updategithubintegrationdetail.html#cfn-inspectorv2-codesecurityintegration-updategithubintegrationdetail-installationid)
    #[formwork(name = "installationId", required, min_length = 1, max_length = 1024)]
    pub installation_id: Prop<String>,
    /// `stateToken`: text, 1 to 1024 characters, matching `^[A-Za-z0-9_-]+$`.
    #[formwork(name = "stateToken", min_length = 1, max_length = 1024, pattern = "^[A-Za-z0-9_-]+$")]
    pub state_token: Prop<String>,
}

/// An object within `AWS::InspectorV2::CodeSecurityIntegration`.
#[derive(Property)]
#[non_exhaustive]
pub struct UpdateGitLabSelfManagedIntegrationDetail {
    /// `authCode`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-inspectorv2-codesecurityintegration-updategitlabselfmanagedintegrationdetail.html#cfn-inspectorv2-codesecurityintegration-updategitlabselfmanagedintegrationdetail-authcode)
    #[formwork(name = "authCode", required, min_length = 1, max_length = 1024)]
    pub auth_code: Prop<String>,
    /// `stateToken`: text, 1 to 1024 characters, matching `^[A-Za-z0-9_-]+$`.
    #[formwork(name = "stateToken", min_length = 1, max_length = 1024, pattern = "^[A-Za-z0-9_-]+$")]
    pub state_token: Prop<String>,
}
