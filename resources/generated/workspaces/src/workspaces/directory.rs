// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WorkSpaces::Directory` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::connection_alias::Tag;
pub use super::connection_alias::TagBuilder;

/// `AWS::WorkSpaces::Directory`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-directory.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::WorkSpaces::Directory", reference = kinds::OtherArn)]
#[formwork(attributes(
    alias: String = "Alias",
    arn: kinds::OtherArn = "Arn",
    customer_user_name: String = "CustomerUserName",
    directory_id: kinds::WorkSpacesDirectoryId = "DirectoryId",
    directory_name: kinds::OtherId = "DirectoryName",
    directory_type: String = "DirectoryType",
    dns_ip_addresses: Vec<String> = "DnsIpAddresses",
    dns_ipv6_addresses: Vec<String> = "DnsIpv6Addresses",
    iam_role_id: String = "IamRoleId",
    idc_config: Json = "IDCConfig",
    registration_code: String = "RegistrationCode",
    state: String = "State",
    workspace_security_group_id: String = "WorkspaceSecurityGroupId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::WorkSpacesDirectoryId = "DirectoryId",
    accepts::WorkSpacesDirectoryId = "DirectoryId",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"),
    create_only(
        "ActiveDirectoryConfig", "EnableSelfService", "IdcInstanceArn", "MicrosoftEntraConfig",
        "SubnetIds", "Tenancy", "UserIdentityType", "WorkspaceDirectoryDescription",
        "WorkspaceDirectoryName", "WorkspaceType",
    ),
    write_only("EnableSelfService", "IdcInstanceArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "il-central-1",
        "me-central-1", "mx-central-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("workspaces:DescribeWorkspaceDirectories", "workspaces:DescribeTags"),
)]
#[non_exhaustive]
pub struct Directory {
    /// `ActiveDirectoryConfig`: `ActiveDirectoryConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-directory.html#cfn-workspaces-directory-activedirectoryconfig)
    #[formwork(name = "ActiveDirectoryConfig")]
    pub active_directory_config: Prop<ActiveDirectoryConfig>,
    /// `CertificateBasedAuthProperties`: `CertificateBasedAuthProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-directory.html#cfn-workspaces-directory-certificatebasedauthproperties)
    #[formwork(name = "CertificateBasedAuthProperties")]
    pub certificate_based_auth_properties: Prop<CertificateBasedAuthProperties>,
    /// `EnableSelfService`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-directory.html#cfn-workspaces-directory-enableselfservice)
    #[formwork(name = "EnableSelfService")]
    pub enable_self_service: Prop<bool>,
    /// `EndpointEncryptionMode`: `EndpointEncryptionMode`. Variants: `StandardTls`, `FipsValidated`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-directory.html#cfn-workspaces-directory-endpointencryptionmode)
    #[formwork(name = "EndpointEncryptionMode")]
    pub endpoint_encryption_mode: Prop<EndpointEncryptionMode>,
    /// `IdcInstanceArn`: an ARN, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-directory.html#cfn-workspaces-directory-idcinstancearn)
    #[formwork(
        name = "IdcInstanceArn",
        pattern = r"^arn:aws[a-z-]{0,7}:[A-Za-z0-9][A-za-z0-9_/.-]{0,62}:[A-za-z0-9_/.-]{0,63}:[A-za-z0-9_/.-]{0,63}:[A-Za-z0-9][A-Za-z0-9:_/+=,@.\\-]{0,1023}$",
    )]
    pub idc_instance_arn: Prop<AnyArn>,
    /// `IpGroupIds`: a list; each text, matching `^wsipg-[0-9a-z]{8,63}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-directory.html#cfn-workspaces-directory-ipgroupids)
    #[formwork(name = "IpGroupIds", items(pattern = "^wsipg-[0-9a-z]{8,63}$"))]
    pub ip_group_ids: Prop<Vec<String>>,
    /// `MicrosoftEntraConfig`: `MicrosoftEntraConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-directory.html#cfn-workspaces-directory-microsoftentraconfig)
    #[formwork(name = "MicrosoftEntraConfig")]
    pub microsoft_entra_config: Prop<MicrosoftEntraConfig>,
    /// `SamlProperties`: `SamlProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-directory.html#cfn-workspaces-directory-samlproperties)
    #[formwork(name = "SamlProperties")]
    pub saml_properties: Prop<SamlProperties>,
    /// `SelfservicePermissions`: `SelfservicePermissions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-directory.html#cfn-workspaces-directory-selfservicepermissions)
    #[formwork(name = "SelfservicePermissions")]
    pub selfservice_permissions: Prop<SelfservicePermissions>,
    /// `StreamingProperties`: `StreamingProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-directory.html#cfn-workspaces-directory-streamingproperties)
    #[formwork(name = "StreamingProperties")]
    pub streaming_properties: Prop<StreamingProperties>,
    /// `SubnetIds`: a list, at most 2 items; each `SubnetId`, 15 to 24 characters, matching `^(subnet-([0-9a-f]{8}|[0-9a-f]{17}))$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-directory.html#cfn-workspaces-directory-subnetids)
    #[formwork(
        name = "SubnetIds", max_items = 2,
        items(min_length = 15, max_length = 24, pattern = "^(subnet-([0-9a-f]{8}|[0-9a-f]{17}))$"),
    )]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-directory.html#cfn-workspaces-directory-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Tenancy`: `Tenancy`. Variants: `Dedicated`, `Shared`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-directory.html#cfn-workspaces-directory-tenancy)
    #[formwork(name = "Tenancy")]
    pub tenancy: Prop<Tenancy>,
    /// `UserIdentityType`: `UserIdentityType`. Variants: `CustomerManaged`, `AwsDirectoryService`, `AwsIamIdentityCenter`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-directory.html#cfn-workspaces-directory-useridentitytype)
    #[formwork(name = "UserIdentityType")]
    pub user_identity_type: Prop<UserIdentityType>,
    /// `WorkspaceAccessProperties`: `WorkspaceAccessProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-directory.html#cfn-workspaces-directory-workspaceaccessproperties)
    #[formwork(name = "WorkspaceAccessProperties")]
    pub workspace_access_properties: Prop<WorkspaceAccessProperties>,
    /// `WorkspaceCreationProperties`: `DefaultWorkspaceCreationProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-directory.html#cfn-workspaces-directory-workspacecreationproperties)
    #[formwork(name = "WorkspaceCreationProperties")]
    pub workspace_creation_properties: Prop<DefaultWorkspaceCreationProperties>,
    /// `WorkspaceDirectoryDescription`: text, matching `^([a-zA-Z0-9_])[\\a-zA-Z0-9_@#%*+=:?./!\s-]{1,255}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-directory.html#cfn-workspaces-directory-workspacedirectorydescription)
    #[formwork(
        name = "WorkspaceDirectoryDescription",
        pattern = r"^([a-zA-Z0-9_])[\\a-zA-Z0-9_@#%*+=:?./!\s-]{1,255}$",
    )]
    pub workspace_directory_description: Prop<String>,
    /// `WorkspaceDirectoryName`: text, matching `^[a-zA-Z0-9][a-zA-Z0-9_.\s-]{1,64}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-directory.html#cfn-workspaces-directory-workspacedirectoryname)
    #[formwork(name = "WorkspaceDirectoryName", pattern = r"^[a-zA-Z0-9][a-zA-Z0-9_.\s-]{1,64}$")]
    pub workspace_directory_name: Prop<String>,
    /// `WorkspaceType`: `WorkspaceType`. Variants: `Personal`, `Pools`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-directory.html#cfn-workspaces-directory-workspacetype)
    #[formwork(name = "WorkspaceType")]
    pub workspace_type: Prop<WorkspaceType>,
}

/// An object within `AWS::WorkSpaces::Directory`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessEndpoint {
    /// `AccessEndpointType`: `AccessEndpointType`. Variants: `StreamingWsp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-accessendpoint.html#cfn-workspaces-directory-accessendpoint-accessendpointtype)
    #[formwork(name = "AccessEndpointType")]
    pub access_endpoint_type: Prop<AccessEndpointType>,
    /// `VpcEndpointId`: `VpcEndpointId`, matching `^[a-zA-Z0-9\_\-]{1,1000}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-accessendpoint.html#cfn-workspaces-directory-accessendpoint-vpcendpointid)
    #[formwork(name = "VpcEndpointId", pattern = r"^[a-zA-Z0-9\_\-]{1,1000}$")]
    pub vpc_endpoint_id: Prop<accepts::VpcEndpointId>,
}

/// An object within `AWS::WorkSpaces::Directory`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessEndpointConfig {
    /// `AccessEndpoints`, required: a list; each `AccessEndpoint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-accessendpointconfig.html#cfn-workspaces-directory-accessendpointconfig-accessendpoints)
    #[formwork(name = "AccessEndpoints", required)]
    pub access_endpoints: Prop<Vec<AccessEndpoint>>,
    /// `InternetFallbackProtocols`: a list; each `InternetFallbackProtocol`. Variants: `Pcoip`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-accessendpointconfig.html#cfn-workspaces-directory-accessendpointconfig-internetfallbackprotocols)
    #[formwork(name = "InternetFallbackProtocols")]
    pub internet_fallback_protocols: Prop<Vec<InternetFallbackProtocol>>,
}

/// The listed values of some text within `AWS::WorkSpaces::Directory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AccessEndpointType {
    /// `STREAMING_WSP`
    #[formwork(name = "STREAMING_WSP")]
    StreamingWsp,
}

/// The listed values of some text within `AWS::WorkSpaces::Directory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Action {
    /// `CLIPBOARD_COPY_FROM_LOCAL_DEVICE`
    #[formwork(name = "CLIPBOARD_COPY_FROM_LOCAL_DEVICE")]
    ClipboardCopyFromLocalDevice,
    /// `CLIPBOARD_COPY_TO_LOCAL_DEVICE`
    #[formwork(name = "CLIPBOARD_COPY_TO_LOCAL_DEVICE")]
    ClipboardCopyToLocalDevice,
    /// `PRINTING_TO_LOCAL_DEVICE`
    #[formwork(name = "PRINTING_TO_LOCAL_DEVICE")]
    PrintingToLocalDevice,
    /// `SMART_CARD`
    #[formwork(name = "SMART_CARD")]
    SmartCard,
}

/// An object within `AWS::WorkSpaces::Directory`.
#[derive(Property)]
#[non_exhaustive]
pub struct ActiveDirectoryConfig {
    /// `DomainName`, required: text, matching `^([a-zA-Z0-9]+[.-])+([a-zA-Z0-9])+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-activedirectoryconfig.html#cfn-workspaces-directory-activedirectoryconfig-domainname)
    #[formwork(name = "DomainName", required, pattern = "^([a-zA-Z0-9]+[.-])+([a-zA-Z0-9])+$")]
    pub domain_name: Prop<String>,
    /// `ServiceAccountSecretArn`, required: `SecretArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-activedirectoryconfig.html#cfn-workspaces-directory-activedirectoryconfig-serviceaccountsecretarn)
    #[formwork(
        name = "ServiceAccountSecretArn", required,
        pattern = "^arn:aws[a-z-]{0,7}:secretsmanager:[A-za-z0-9_/.-]{0,63}:[A-za-z0-9_/.-]{0,63}:secret:[A-Za-z0-9][A-za-z0-9_/.-]{8,519}$",
    )]
    pub service_account_secret_arn: Prop<accepts::SecretArn>,
}

/// An object within `AWS::WorkSpaces::Directory`.
#[derive(Property)]
#[non_exhaustive]
pub struct CertificateBasedAuthProperties {
    /// `CertificateAuthorityArn`: an ARN, 5 to 200 characters, matching `^arn:[\w+=/,.@-]+:[\w+=/,.@-]+:[\w+=/,.@-]*:[0-9]*:[\w+=,.@-]+(/[\w+=,.@-]+)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-certificatebasedauthproperties.html#cfn-workspaces-directory-certificatebasedauthproperties-certificateauthorityarn)
    #[formwork(
        name = "CertificateAuthorityArn", min_length = 5, max_length = 200,
        pattern = r"^arn:[\w+=/,.@-]+:[\w+=/,.@-]+:[\w+=/,.@-]*:[0-9]*:[\w+=,.@-]+(/[\w+=,.@-]+)*$",
    )]
    pub certificate_authority_arn: Prop<AnyArn>,
    /// `Status`: `CertificateBasedAuthPropertiesStatus`. Variants: `Disabled`, `Enabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-certificatebasedauthproperties.html#cfn-workspaces-directory-certificatebasedauthproperties-status)
    #[formwork(name = "Status")]
    pub status: Prop<CertificateBasedAuthPropertiesStatus>,
}

/// The listed values of some text within `AWS::WorkSpaces::Directory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CertificateBasedAuthPropertiesStatus {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
}

/// The listed values of some text within `AWS::WorkSpaces::Directory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ChangeComputeType {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::WorkSpaces::Directory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConnectorType {
    /// `HOME_FOLDER`
    #[formwork(name = "HOME_FOLDER")]
    HomeFolder,
}

/// An object within `AWS::WorkSpaces::Directory`.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultWorkspaceCreationProperties {
    /// `CustomSecurityGroupId`: `SecurityGroupId`, 11 to 20 characters, matching `^(sg-([0-9a-f]{8}|[0-9a-f]{17}))$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-defaultworkspacecreationproperties.html#cfn-workspaces-directory-defaultworkspacecreationproperties-customsecuritygroupid)
    #[formwork(
        name = "CustomSecurityGroupId", min_length = 11, max_length = 20,
        pattern = "^(sg-([0-9a-f]{8}|[0-9a-f]{17}))$",
    )]
    pub custom_security_group_id: Prop<accepts::SecurityGroupId>,
    /// `DefaultOu`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-defaultworkspacecreationproperties.html#cfn-workspaces-directory-defaultworkspacecreationproperties-defaultou)
    #[formwork(name = "DefaultOu")]
    pub default_ou: Prop<String>,
    /// `EnableInternetAccess`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-defaultworkspacecreationproperties.html#cfn-workspaces-directory-defaultworkspacecreationproperties-enableinternetaccess)
    #[formwork(name = "EnableInternetAccess")]
    pub enable_internet_access: Prop<bool>,
    /// `EnableMaintenanceMode`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-defaultworkspacecreationproperties.html#cfn-workspaces-directory-defaultworkspacecreationproperties-enablemaintenancemode)
    #[formwork(name = "EnableMaintenanceMode")]
    pub enable_maintenance_mode: Prop<bool>,
    /// `InstanceIamRoleArn`: `RoleArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-defaultworkspacecreationproperties.html#cfn-workspaces-directory-defaultworkspacecreationproperties-instanceiamrolearn)
    #[formwork(
        name = "InstanceIamRoleArn",
        pattern = r"^arn:aws[a-z-]{0,7}:[A-Za-z0-9][A-za-z0-9_/.-]{0,62}:[A-za-z0-9_/.-]{0,63}:[A-za-z0-9_/.-]{0,63}:[A-Za-z0-9][A-Za-z0-9:_/+=,@.\\-]{0,1023}$",
    )]
    pub instance_iam_role_arn: Prop<accepts::RoleArn>,
    /// `UserEnabledAsLocalAdministrator`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-defaultworkspacecreationproperties.html#cfn-workspaces-directory-defaultworkspacecreationproperties-userenabledaslocaladministrator)
    #[formwork(name = "UserEnabledAsLocalAdministrator")]
    pub user_enabled_as_local_administrator: Prop<bool>,
}

/// The listed values of some text within `AWS::WorkSpaces::Directory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeviceTypeAndroid {
    /// `ALLOW`
    #[formwork(name = "ALLOW")]
    Allow,
    /// `DENY`
    #[formwork(name = "DENY")]
    Deny,
}

/// The listed values of some text within `AWS::WorkSpaces::Directory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeviceTypeChromeOs {
    /// `ALLOW`
    #[formwork(name = "ALLOW")]
    Allow,
    /// `DENY`
    #[formwork(name = "DENY")]
    Deny,
}

/// The listed values of some text within `AWS::WorkSpaces::Directory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeviceTypeIos {
    /// `ALLOW`
    #[formwork(name = "ALLOW")]
    Allow,
    /// `DENY`
    #[formwork(name = "DENY")]
    Deny,
}

/// The listed values of some text within `AWS::WorkSpaces::Directory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeviceTypeLinux {
    /// `ALLOW`
    #[formwork(name = "ALLOW")]
    Allow,
    /// `DENY`
    #[formwork(name = "DENY")]
    Deny,
}

/// The listed values of some text within `AWS::WorkSpaces::Directory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeviceTypeOsx {
    /// `ALLOW`
    #[formwork(name = "ALLOW")]
    Allow,
    /// `DENY`
    #[formwork(name = "DENY")]
    Deny,
}

/// The listed values of some text within `AWS::WorkSpaces::Directory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeviceTypeWeb {
    /// `ALLOW`
    #[formwork(name = "ALLOW")]
    Allow,
    /// `DENY`
    #[formwork(name = "DENY")]
    Deny,
}

/// The listed values of some text within `AWS::WorkSpaces::Directory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeviceTypeWindows {
    /// `ALLOW`
    #[formwork(name = "ALLOW")]
    Allow,
    /// `DENY`
    #[formwork(name = "DENY")]
    Deny,
}

/// The listed values of some text within `AWS::WorkSpaces::Directory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeviceTypeWorkSpacesThinClient {
    /// `ALLOW`
    #[formwork(name = "ALLOW")]
    Allow,
    /// `DENY`
    #[formwork(name = "DENY")]
    Deny,
}

/// The listed values of some text within `AWS::WorkSpaces::Directory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeviceTypeZeroClient {
    /// `ALLOW`
    #[formwork(name = "ALLOW")]
    Allow,
    /// `DENY`
    #[formwork(name = "DENY")]
    Deny,
}

/// The listed values of some text within `AWS::WorkSpaces::Directory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EndpointEncryptionMode {
    /// `STANDARD_TLS`
    #[formwork(name = "STANDARD_TLS")]
    StandardTls,
    /// `FIPS_VALIDATED`
    #[formwork(name = "FIPS_VALIDATED")]
    FipsValidated,
}

/// An object within `AWS::WorkSpaces::Directory`.
#[derive(Property)]
#[non_exhaustive]
pub struct GlobalAcceleratorForDirectory {
    /// `Mode`, required: `GlobalAcceleratorForDirectoryMode`. Variants: `EnabledAuto`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-globalacceleratorfordirectory.html#cfn-workspaces-directory-globalacceleratorfordirectory-mode)
    #[formwork(name = "Mode", required)]
    pub mode: Prop<GlobalAcceleratorForDirectoryMode>,
    /// `PreferredProtocol`: `PreferredProtocol`. Variants: `Tcp`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-globalacceleratorfordirectory.html#cfn-workspaces-directory-globalacceleratorfordirectory-preferredprotocol)
    #[formwork(name = "PreferredProtocol")]
    pub preferred_protocol: Prop<PreferredProtocol>,
}

/// The listed values of some text within `AWS::WorkSpaces::Directory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GlobalAcceleratorForDirectoryMode {
    /// `ENABLED_AUTO`
    #[formwork(name = "ENABLED_AUTO")]
    EnabledAuto,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::WorkSpaces::Directory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IncreaseVolumeSize {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::WorkSpaces::Directory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InternetFallbackProtocol {
    /// `PCOIP`
    #[formwork(name = "PCOIP")]
    Pcoip,
}

/// An object within `AWS::WorkSpaces::Directory`.
#[derive(Property)]
#[non_exhaustive]
pub struct MicrosoftEntraConfig {
    /// `ApplicationConfigSecretArn`: `SecretArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-microsoftentraconfig.html#cfn-workspaces-directory-microsoftentraconfig-applicationconfigsecretarn)
    #[formwork(
        name = "ApplicationConfigSecretArn",
        pattern = "^arn:aws[a-z-]{0,7}:secretsmanager:[A-za-z0-9_/.-]{0,63}:[A-za-z0-9_/.-]{0,63}:secret:[A-Za-z0-9][A-za-z0-9_/.-]{8,519}$",
    )]
    pub application_config_secret_arn: Prop<accepts::SecretArn>,
    /// `TenantId`: text, matching `^[a-zA-Z0-9-]{1,100}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-microsoftentraconfig.html#cfn-workspaces-directory-microsoftentraconfig-tenantid)
    #[formwork(name = "TenantId", pattern = "^[a-zA-Z0-9-]{1,100}$")]
    pub tenant_id: Prop<String>,
}

/// The listed values of some text within `AWS::WorkSpaces::Directory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Permission {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::WorkSpaces::Directory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PreferredProtocol {
    /// `TCP`
    #[formwork(name = "TCP")]
    Tcp,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// The listed values of some text within `AWS::WorkSpaces::Directory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RebuildWorkspace {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::WorkSpaces::Directory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RestartWorkspace {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::WorkSpaces::Directory`.
#[derive(Property)]
#[non_exhaustive]
pub struct SamlProperties {
    /// `RelayStateParameterName`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-samlproperties.html#cfn-workspaces-directory-samlproperties-relaystateparametername)
    #[formwork(name = "RelayStateParameterName", min_length = 1)]
    pub relay_state_parameter_name: Prop<String>,
    /// `Status`: `SamlPropertiesStatus`. Variants: `Disabled`, `Enabled`, `EnabledWithDirectoryLoginFallback`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-samlproperties.html#cfn-workspaces-directory-samlproperties-status)
    #[formwork(name = "Status")]
    pub status: Prop<SamlPropertiesStatus>,
    /// `UserAccessUrl`: text, 8 to 200 characters, matching `^(http|https)\://\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-samlproperties.html#cfn-workspaces-directory-samlproperties-useraccessurl)
    #[formwork(
        name = "UserAccessUrl", min_length = 8, max_length = 200,
        pattern = r"^(http|https)\://\S+$",
    )]
    pub user_access_url: Prop<String>,
}

/// The listed values of some text within `AWS::WorkSpaces::Directory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SamlPropertiesStatus {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `ENABLED_WITH_DIRECTORY_LOGIN_FALLBACK`
    #[formwork(name = "ENABLED_WITH_DIRECTORY_LOGIN_FALLBACK")]
    EnabledWithDirectoryLoginFallback,
}

/// An object within `AWS::WorkSpaces::Directory`.
#[derive(Property)]
#[non_exhaustive]
pub struct SelfservicePermissions {
    /// `ChangeComputeType`: `ChangeComputeType`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-selfservicepermissions.html#cfn-workspaces-directory-selfservicepermissions-changecomputetype)
    #[formwork(name = "ChangeComputeType")]
    pub change_compute_type: Prop<ChangeComputeType>,
    /// `IncreaseVolumeSize`: `IncreaseVolumeSize`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-selfservicepermissions.html#cfn-workspaces-directory-selfservicepermissions-increasevolumesize)
    #[formwork(name = "IncreaseVolumeSize")]
    pub increase_volume_size: Prop<IncreaseVolumeSize>,
    /// `RebuildWorkspace`: `RebuildWorkspace`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-selfservicepermissions.html#cfn-workspaces-directory-selfservicepermissions-rebuildworkspace)
    #[formwork(name = "RebuildWorkspace")]
    pub rebuild_workspace: Prop<RebuildWorkspace>,
    /// `RestartWorkspace`: `RestartWorkspace`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-selfservicepermissions.html#cfn-workspaces-directory-selfservicepermissions-restartworkspace)
    #[formwork(name = "RestartWorkspace")]
    pub restart_workspace: Prop<RestartWorkspace>,
    /// `SwitchRunningMode`: `SwitchRunningMode`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-selfservicepermissions.html#cfn-workspaces-directory-selfservicepermissions-switchrunningmode)
    #[formwork(name = "SwitchRunningMode")]
    pub switch_running_mode: Prop<SwitchRunningMode>,
}

/// An object within `AWS::WorkSpaces::Directory`.
#[derive(Property)]
#[non_exhaustive]
pub struct StorageConnector {
    /// `ConnectorType`, required: `ConnectorType`. Variants: `HomeFolder`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-storageconnector.html#cfn-workspaces-directory-storageconnector-connectortype)
    #[formwork(name = "ConnectorType", required)]
    pub connector_type: Prop<ConnectorType>,
    /// `Status`, required: `StorageConnectorStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-storageconnector.html#cfn-workspaces-directory-storageconnector-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<StorageConnectorStatus>,
}

/// The listed values of some text within `AWS::WorkSpaces::Directory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StorageConnectorStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::WorkSpaces::Directory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StreamingExperiencePreferredProtocol {
    /// `TCP`
    #[formwork(name = "TCP")]
    Tcp,
    /// `UDP`
    #[formwork(name = "UDP")]
    Udp,
}

/// An object within `AWS::WorkSpaces::Directory`.
#[derive(Property)]
#[non_exhaustive]
pub struct StreamingProperties {
    /// `GlobalAccelerator`: `GlobalAcceleratorForDirectory`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-streamingproperties.html#cfn-workspaces-directory-streamingproperties-globalaccelerator)
    #[formwork(name = "GlobalAccelerator")]
    pub global_accelerator: Prop<GlobalAcceleratorForDirectory>,
    /// `StorageConnectors`: a list, at least 1 item; each `StorageConnector`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-streamingproperties.html#cfn-workspaces-directory-streamingproperties-storageconnectors)
    #[formwork(name = "StorageConnectors", min_items = 1)]
    pub storage_connectors: Prop<Vec<StorageConnector>>,
    /// `StreamingExperiencePreferredProtocol`: `StreamingExperiencePreferredProtocol`. Variants: `Tcp`, `Udp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-streamingproperties.html#cfn-workspaces-directory-streamingproperties-streamingexperiencepreferredprotocol)
    #[formwork(name = "StreamingExperiencePreferredProtocol")]
    pub streaming_experience_preferred_protocol: Prop<StreamingExperiencePreferredProtocol>,
    /// `UserSettings`: a list, at least 1 item; each `UserSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-streamingproperties.html#cfn-workspaces-directory-streamingproperties-usersettings)
    #[formwork(name = "UserSettings", min_items = 1)]
    pub user_settings: Prop<Vec<UserSetting>>,
}

/// The listed values of some text within `AWS::WorkSpaces::Directory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SwitchRunningMode {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::WorkSpaces::Directory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Tenancy {
    /// `DEDICATED`
    #[formwork(name = "DEDICATED")]
    Dedicated,
    /// `SHARED`
    #[formwork(name = "SHARED")]
    Shared,
}

/// The listed values of some text within `AWS::WorkSpaces::Directory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UserIdentityType {
    /// `CUSTOMER_MANAGED`
    #[formwork(name = "CUSTOMER_MANAGED")]
    CustomerManaged,
    /// `AWS_DIRECTORY_SERVICE`
    #[formwork(name = "AWS_DIRECTORY_SERVICE")]
    AwsDirectoryService,
    /// `AWS_IAM_IDENTITY_CENTER`
    #[formwork(name = "AWS_IAM_IDENTITY_CENTER")]
    AwsIamIdentityCenter,
}

/// An object within `AWS::WorkSpaces::Directory`.
#[derive(Property)]
#[non_exhaustive]
pub struct UserSetting {
    /// `Action`, required: `Action`. Variants: `ClipboardCopyFromLocalDevice`, `ClipboardCopyToLocalDevice`, `PrintingToLocalDevice`, `SmartCard`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-usersetting.html#cfn-workspaces-directory-usersetting-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<Action>,
    /// `MaximumLength`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-usersetting.html#cfn-workspaces-directory-usersetting-maximumlength)
    #[formwork(name = "MaximumLength", min = 0)]
    pub maximum_length: Prop<i64>,
    /// `Permission`, required: `Permission`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-usersetting.html#cfn-workspaces-directory-usersetting-permission)
    #[formwork(name = "Permission", required)]
    pub permission: Prop<Permission>,
}

/// An object within `AWS::WorkSpaces::Directory`.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkspaceAccessProperties {
    /// `AccessEndpointConfig`: `AccessEndpointConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-workspaceaccessproperties.html#cfn-workspaces-directory-workspaceaccessproperties-accessendpointconfig)
    #[formwork(name = "AccessEndpointConfig")]
    pub access_endpoint_config: Prop<AccessEndpointConfig>,
    /// `DeviceTypeAndroid`: `DeviceTypeAndroid`. Variants: `Allow`, `Deny`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-workspaceaccessproperties.html#cfn-workspaces-directory-workspaceaccessproperties-devicetypeandroid)
    #[formwork(name = "DeviceTypeAndroid")]
    pub device_type_android: Prop<DeviceTypeAndroid>,
    /// `DeviceTypeChromeOs`: `DeviceTypeChromeOs`. Variants: `Allow`, `Deny`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-workspaceaccessproperties.html#cfn-workspaces-directory-workspaceaccessproperties-devicetypechromeos)
    #[formwork(name = "DeviceTypeChromeOs")]
    pub device_type_chrome_os: Prop<DeviceTypeChromeOs>,
    /// `DeviceTypeIos`: `DeviceTypeIos`. Variants: `Allow`, `Deny`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-workspaceaccessproperties.html#cfn-workspaces-directory-workspaceaccessproperties-devicetypeios)
    #[formwork(name = "DeviceTypeIos")]
    pub device_type_ios: Prop<DeviceTypeIos>,
    /// `DeviceTypeLinux`: `DeviceTypeLinux`. Variants: `Allow`, `Deny`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-workspaceaccessproperties.html#cfn-workspaces-directory-workspaceaccessproperties-devicetypelinux)
    #[formwork(name = "DeviceTypeLinux")]
    pub device_type_linux: Prop<DeviceTypeLinux>,
    /// `DeviceTypeOsx`: `DeviceTypeOsx`. Variants: `Allow`, `Deny`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-workspaceaccessproperties.html#cfn-workspaces-directory-workspaceaccessproperties-devicetypeosx)
    #[formwork(name = "DeviceTypeOsx")]
    pub device_type_osx: Prop<DeviceTypeOsx>,
    /// `DeviceTypeWeb`: `DeviceTypeWeb`. Variants: `Allow`, `Deny`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-workspaceaccessproperties.html#cfn-workspaces-directory-workspaceaccessproperties-devicetypeweb)
    #[formwork(name = "DeviceTypeWeb")]
    pub device_type_web: Prop<DeviceTypeWeb>,
    /// `DeviceTypeWindows`: `DeviceTypeWindows`. Variants: `Allow`, `Deny`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-workspaceaccessproperties.html#cfn-workspaces-directory-workspaceaccessproperties-devicetypewindows)
    #[formwork(name = "DeviceTypeWindows")]
    pub device_type_windows: Prop<DeviceTypeWindows>,
    /// `DeviceTypeWorkSpacesThinClient`: `DeviceTypeWorkSpacesThinClient`. Variants: `Allow`, `Deny`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-workspaceaccessproperties.html#cfn-workspaces-directory-workspaceaccessproperties-devicetypeworkspacesthinclient)
    #[formwork(name = "DeviceTypeWorkSpacesThinClient")]
    pub device_type_work_spaces_thin_client: Prop<DeviceTypeWorkSpacesThinClient>,
    /// `DeviceTypeZeroClient`: `DeviceTypeZeroClient`. Variants: `Allow`, `Deny`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-directory-workspaceaccessproperties.html#cfn-workspaces-directory-workspaceaccessproperties-devicetypezeroclient)
    #[formwork(name = "DeviceTypeZeroClient")]
    pub device_type_zero_client: Prop<DeviceTypeZeroClient>,
}

/// The listed values of some text within `AWS::WorkSpaces::Directory`.
#[derive(Enum)]
#[non_exhaustive]
pub enum WorkspaceType {
    /// `PERSONAL`
    #[formwork(name = "PERSONAL")]
    Personal,
    /// `POOLS`
    #[formwork(name = "POOLS")]
    Pools,
}
