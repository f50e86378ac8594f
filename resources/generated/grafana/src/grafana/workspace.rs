// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Grafana::Workspace` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::Grafana::Workspace`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-grafana-workspace.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Grafana::Workspace", reference = kinds::OtherId)]
#[formwork(attributes(
    creation_timestamp: String = "CreationTimestamp",
    endpoint: String = "Endpoint",
    grafana_version: String = "GrafanaVersion",
    id: kinds::OtherId = "Id",
    modification_timestamp: String = "ModificationTimestamp",
    saml_configuration_status: String = "SamlConfigurationStatus",
    sso_client_id: String = "SsoClientId",
    status: String = "Status",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Id"), create_only("ClientToken"),
    write_only("ClientToken"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "grafana:DescribeWorkspace", "grafana:DescribeWorkspaceAuthentication",
        "grafana:DescribeWorkspaceConfiguration", "grafana:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Workspace {
    /// `AccountAccessType`, required: `AccountAccessType`. Variants: `CurrentAccount`, `Organization`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-grafana-workspace.html#cfn-grafana-workspace-accountaccesstype)
    #[formwork(name = "AccountAccessType", required)]
    pub account_access_type: Prop<AccountAccessType>,
    /// `AuthenticationProviders`, required: a list without repeats, at least 1 item; each `AuthenticationProviderTypes`. Variants: `AwsSso`, `Saml`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-grafana-workspace.html#cfn-grafana-workspace-authenticationproviders)
    #[formwork(name = "AuthenticationProviders", required, min_items = 1, unique_items)]
    pub authentication_providers: Prop<Vec<AuthenticationProviderTypes>>,
    /// `ClientToken`: text, matching `^[!-~]{1,64}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-grafana-workspace.html#cfn-grafana-workspace-clienttoken)
    #[formwork(name = "ClientToken", pattern = "^[!-~]{1,64}$")]
    pub client_token: Prop<String>,
    /// `DataSources`: a list; each `DataSourceType`. Variants: `AmazonOpensearchService`, `Cloudwatch`, `Prometheus`, `Xray`, `Timestream`, `Sitewise`, `Athena`, `Redshift`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-grafana-workspace.html#cfn-grafana-workspace-datasources)
    #[formwork(name = "DataSources")]
    pub data_sources: Prop<Vec<DataSourceType>>,
    /// `Description`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-grafana-workspace.html#cfn-grafana-workspace-description)
    #[formwork(name = "Description", max_length = 2048)]
    pub description: Prop<String>,
    /// `GrafanaVersion`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-grafana-workspace.html#cfn-grafana-workspace-grafanaversion)
    #[formwork(name = "GrafanaVersion", min_length = 1, max_length = 255)]
    pub grafana_version: Prop<String>,
    /// `Name`: text, matching `^[a-zA-Z0-9-._~]{1,255}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-grafana-workspace.html#cfn-grafana-workspace-name)
    #[formwork(name = "Name", pattern = "^[a-zA-Z0-9-._~]{1,255}$")]
    pub name: Prop<String>,
    /// `NetworkAccessControl`: `NetworkAccessControl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-grafana-workspace.html#cfn-grafana-workspace-networkaccesscontrol)
    #[formwork(name = "NetworkAccessControl")]
    pub network_access_control: Prop<NetworkAccessControl>,
    /// `NotificationDestinations`: a list; each `NotificationDestinationType`. Variants: `Sns`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-grafana-workspace.html#cfn-grafana-workspace-notificationdestinations)
    #[formwork(name = "NotificationDestinations")]
    pub notification_destinations: Prop<Vec<NotificationDestinationType>>,
    /// `OrganizationRoleName`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-grafana-workspace.html#cfn-grafana-workspace-organizationrolename)
    #[formwork(name = "OrganizationRoleName", min_length = 1, max_length = 2048)]
    pub organization_role_name: Prop<String>,
    /// `OrganizationalUnits`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-grafana-workspace.html#cfn-grafana-workspace-organizationalunits)
    #[formwork(name = "OrganizationalUnits")]
    pub organizational_units: Prop<Vec<String>>,
    /// `PermissionType`, required: `PermissionType`. Variants: `CustomerManaged`, `ServiceManaged`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-grafana-workspace.html#cfn-grafana-workspace-permissiontype)
    #[formwork(name = "PermissionType", required)]
    pub permission_type: Prop<PermissionType>,
    /// `PluginAdminEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-grafana-workspace.html#cfn-grafana-workspace-pluginadminenabled)
    #[formwork(name = "PluginAdminEnabled")]
    pub plugin_admin_enabled: Prop<bool>,
    /// `RoleArn`: `RoleArn`, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-grafana-workspace.html#cfn-grafana-workspace-rolearn)
    #[formwork(name = "RoleArn", min_length = 1, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `SamlConfiguration`: `SamlConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-grafana-workspace.html#cfn-grafana-workspace-samlconfiguration)
    #[formwork(name = "SamlConfiguration")]
    pub saml_configuration: Prop<SamlConfiguration>,
    /// `StackSetName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-grafana-workspace.html#cfn-grafana-workspace-stacksetname)
    #[formwork(name = "StackSetName")]
    pub stack_set_name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-grafana-workspace.html#cfn-grafana-workspace-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcConfiguration`: `VpcConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-grafana-workspace.html#cfn-grafana-workspace-vpcconfiguration)
    #[formwork(name = "VpcConfiguration")]
    pub vpc_configuration: Prop<VpcConfiguration>,
}

/// The listed values of some text within `AWS::Grafana::Workspace`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AccountAccessType {
    /// `CURRENT_ACCOUNT`
    #[formwork(name = "CURRENT_ACCOUNT")]
    CurrentAccount,
    /// `ORGANIZATION`
    #[formwork(name = "ORGANIZATION")]
    Organization,
}

/// An object within `AWS::Grafana::Workspace`.
#[derive(Property)]
#[non_exhaustive]
pub struct AssertionAttributes {
    /// `Email`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-grafana-workspace-assertionattributes.html#cfn-grafana-workspace-assertionattributes-email)
    #[formwork(name = "Email", min_length = 1, max_length = 256)]
    pub email: Prop<String>,
    /// `Groups`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-grafana-workspace-assertionattributes.html#cfn-grafana-workspace-assertionattributes-groups)
    #[formwork(name = "Groups", min_length = 1, max_length = 256)]
    pub groups: Prop<String>,
    /// `Login`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-grafana-workspace-assertionattributes.html#cfn-grafana-workspace-assertionattributes-login)
    #[formwork(name = "Login", min_length = 1, max_length = 256)]
    pub login: Prop<String>,
    /// `Name`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-grafana-workspace-assertionattributes.html#cfn-grafana-workspace-assertionattributes-name)
    #[formwork(name = "Name", min_length = 1, max_length = 256)]
    pub name: Prop<String>,
    /// `Org`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-grafana-workspace-assertionattributes.html#cfn-grafana-workspace-assertionattributes-org)
    #[formwork(name = "Org", min_length = 1, max_length = 256)]
    pub org: Prop<String>,
    /// `Role`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-grafana-workspace-assertionattributes.html#cfn-grafana-workspace-assertionattributes-role)
    #[formwork(name = "Role", min_length = 1, max_length = 256)]
    pub role: Prop<String>,
}

/// The listed values of some text within `AWS::Grafana::Workspace`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthenticationProviderTypes {
    /// `AWS_SSO`
    #[formwork(name = "AWS_SSO")]
    AwsSso,
    /// `SAML`
    #[formwork(name = "SAML")]
    Saml,
}

/// The listed values of some text within `AWS::Grafana::Workspace`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataSourceType {
    /// `AMAZON_OPENSEARCH_SERVICE`
    #[formwork(name = "AMAZON_OPENSEARCH_SERVICE")]
    AmazonOpensearchService,
    /// `CLOUDWATCH`
    #[formwork(name = "CLOUDWATCH")]
    Cloudwatch,
    /// `PROMETHEUS`
    #[formwork(name = "PROMETHEUS")]
    Prometheus,
    /// `XRAY`
    #[formwork(name = "XRAY")]
    Xray,
    /// `TIMESTREAM`
    #[formwork(name = "TIMESTREAM")]
    Timestream,
    /// `SITEWISE`
    #[formwork(name = "SITEWISE")]
    Sitewise,
    /// `ATHENA`
    #[formwork(name = "ATHENA")]
    Athena,
    /// `REDSHIFT`
    #[formwork(name = "REDSHIFT")]
    Redshift,
}

/// An object within `AWS::Grafana::Workspace`.
#[derive(Property)]
#[non_exhaustive]
pub struct IdpMetadata {
    /// `Url`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-grafana-workspace-idpmetadata.html#cfn-grafana-workspace-idpmetadata-url)
    #[formwork(name = "Url", min_length = 1, max_length = 2048)]
    pub url: Prop<String>,
    /// `Xml`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-grafana-workspace-idpmetadata.html#cfn-grafana-workspace-idpmetadata-xml)
    #[formwork(name = "Xml")]
    pub xml: Prop<String>,
}

/// An object within `AWS::Grafana::Workspace`.
#[derive(Property)]
#[non_exhaustive]
pub struct NetworkAccessControl {
    /// `PrefixListIds`: a list without repeats, at most 5 items; each text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-grafana-workspace-networkaccesscontrol.html#cfn-grafana-workspace-networkaccesscontrol-prefixlistids)
    #[formwork(
        name = "PrefixListIds", max_items = 5, unique_items,
        items(min_length = 1, max_length = 100),
    )]
    pub prefix_list_ids: Prop<Vec<String>>,
    /// `VpceIds`: a list without repeats, at most 5 items; each text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-grafana-workspace-networkaccesscontrol.html#cfn-grafana-workspace-networkaccesscontrol-vpceids)
    #[formwork(name = "VpceIds", max_items = 5, unique_items, items(min_length = 1, max_length = 100))]
    pub vpce_ids: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::Grafana::Workspace`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NotificationDestinationType {
    /// `SNS`
    #[formwork(name = "SNS")]
    Sns,
}

/// The listed values of some text within `AWS::Grafana::Workspace`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PermissionType {
    /// `CUSTOMER_MANAGED`
    #[formwork(name = "CUSTOMER_MANAGED")]
    CustomerManaged,
    /// `SERVICE_MANAGED`
    #[formwork(name = "SERVICE_MANAGED")]
    ServiceManaged,
}

/// An object within `AWS::Grafana::Workspace`.
#[derive(Property)]
#[non_exhaustive]
pub struct RoleValues {
    /// `Admin`: a list; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-grafana-workspace-rolevalues.html#cfn-grafana-workspace-rolevalues-admin)
    #[formwork(name = "Admin", items(min_length = 1, max_length = 256))]
    pub admin: Prop<Vec<String>>,
    /// `Editor`: a list; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-grafana-workspace-rolevalues.html#cfn-grafana-workspace-rolevalues-editor)
    #[formwork(name = "Editor", items(min_length = 1, max_length = 256))]
    pub editor: Prop<Vec<String>>,
}

/// An object within `AWS::Grafana::Workspace`.
#[derive(Property)]
#[non_exhaustive]
pub struct SamlConfiguration {
    /// `AllowedOrganizations`: a list; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-grafana-workspace-samlconfiguration.html#cfn-grafana-workspace-samlconfiguration-allowedorganizations)
    #[formwork(name = "AllowedOrganizations", items(min_length = 1, max_length = 256))]
    pub allowed_organizations: Prop<Vec<String>>,
    /// `AssertionAttributes`: `AssertionAttributes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-grafana-workspace-samlconfiguration.html#cfn-grafana-workspace-samlconfiguration-assertionattributes)
    #[formwork(name = "AssertionAttributes")]
    pub assertion_attributes: Prop<AssertionAttributes>,
    /// `IdpMetadata`, required: `IdpMetadata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-grafana-workspace-samlconfiguration.html#cfn-grafana-workspace-samlconfiguration-idpmetadata)
    #[formwork(name = "IdpMetadata", required)]
    pub idp_metadata: Prop<IdpMetadata>,
    /// `LoginValidityDuration`: a number, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-grafana-workspace-samlconfiguration.html#cfn-grafana-workspace-samlconfiguration-loginvalidityduration)
    #[formwork(name = "LoginValidityDuration")]
    pub login_validity_duration: Prop<f64>,
    /// `RoleValues`: `RoleValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-grafana-workspace-samlconfiguration.html#cfn-grafana-workspace-samlconfiguration-rolevalues)
    #[formwork(name = "RoleValues")]
    pub role_values: Prop<RoleValues>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-grafana-workspace-tagsitems.html#cfn-grafana-workspace-tagsitems-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-grafana-workspace-tagsitems.html#cfn-grafana-workspace-tagsitems-value)
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}

/// An object within `AWS::Grafana::Workspace`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcConfiguration {
    /// `SecurityGroupIds`, required: a list without repeats, 1 to 5 items; each `SecurityGroupId`, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-grafana-workspace-vpcconfiguration.html#cfn-grafana-workspace-vpcconfiguration-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", required, min_items = 1, max_items = 5, unique_items,
        items(min_length = 1, max_length = 255),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`, required: a list without repeats, 2 to 6 items; each `SubnetId`, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-grafana-workspace-vpcconfiguration.html#cfn-grafana-workspace-vpcconfiguration-subnetids)
    #[formwork(
        name = "SubnetIds", required, min_items = 2, max_items = 6, unique_items,
        items(min_length = 1, max_length = 255),
    )]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
}
