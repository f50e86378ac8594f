// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataSync::LocationSMB` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::location_azure_blob::CmkSecretConfig;
pub use super::location_azure_blob::CustomSecretConfig;
pub use super::location_azure_blob::CustomSecretConfigBuilder;
pub use super::agent::Tag;
pub use super::agent::TagBuilder;

/// `AWS::DataSync::LocationSMB`.
///
/// `Ref` gives its `LocationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationsmb.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataSync::LocationSMB", reference = kinds::DataSyncLocationSmbArn)]
#[formwork(attributes(
    cmk_secret_config_secret_arn: kinds::SecretArn = "CmkSecretConfig.SecretArn",
    location_arn: kinds::DataSyncLocationSmbArn = "LocationArn",
    location_uri: String = "LocationUri",
    managed_secret_config: Json = "ManagedSecretConfig",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::DataSyncLocationSmbArn = Ref,
    accepts::DataSyncLocationEfsArnOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("LocationArn"),
    write_only(
        "KerberosKeytab", "KerberosKrb5Conf", "Password", "ServerHostname", "Subdirectory",
    ),
    read_permissions("datasync:DescribeLocationSmb", "datasync:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct LocationSmb {
    /// `AgentArns`, required: a list, 1 to 8 items; each `DataSyncAgentArn`, at most 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationsmb.html#cfn-datasync-locationsmb-agentarns)
    #[formwork(
        name = "AgentArns", required, min_items = 1, max_items = 8,
        items(max_length = 128, pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):datasync:[a-z\-0-9]+:[0-9]{12}:agent/agent-[0-9a-z]{17}$"),
    )]
    pub agent_arns: Prop<Vec<accepts::DataSyncAgentArn>>,
    /// `AuthenticationType`: `AuthenticationType`. Variants: `Ntlm`, `Kerberos`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationsmb.html#cfn-datasync-locationsmb-authenticationtype)
    #[formwork(name = "AuthenticationType")]
    pub authentication_type: Prop<AuthenticationType>,
    /// `CmkSecretConfig`: `CmkSecretConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationsmb.html#cfn-datasync-locationsmb-cmksecretconfig)
    #[formwork(name = "CmkSecretConfig")]
    pub cmk_secret_config: Prop<CmkSecretConfig>,
    /// `CustomSecretConfig`: `CustomSecretConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationsmb.html#cfn-datasync-locationsmb-customsecretconfig)
    #[formwork(name = "CustomSecretConfig")]
    pub custom_secret_config: Prop<CustomSecretConfig>,
    /// `DnsIpAddresses`: a list, at most 2 items; each text, 7 to 15 characters, matching `\A(25[0-5]|2[0-4]\d|[0-1]?\d?\d)(\.(25[0-5]|2[0-4]\d|[0-1]?\d?\d)){3}\Z`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationsmb.html#cfn-datasync-locationsmb-dnsipaddresses)
    #[formwork(
        name = "DnsIpAddresses", max_items = 2,
        items(min_length = 7, max_length = 15, pattern = r"\A(25[0-5]|2[0-4]\d|[0-1]?\d?\d)(\.(25[0-5]|2[0-4]\d|[0-1]?\d?\d)){3}\Z"),
    )]
    pub dns_ip_addresses: Prop<Vec<String>>,
    /// `Domain`: text, at most 253 characters, matching `^([A-Za-z0-9]+[A-Za-z0-9-.]*)*[A-Za-z0-9-]*[A-Za-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationsmb.html#cfn-datasync-locationsmb-domain)
    #[formwork(
        name = "Domain", max_length = 253,
        pattern = "^([A-Za-z0-9]+[A-Za-z0-9-.]*)*[A-Za-z0-9-]*[A-Za-z0-9]$",
    )]
    pub domain: Prop<String>,
    /// `KerberosKeytab`: text, at most 87384 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationsmb.html#cfn-datasync-locationsmb-kerberoskeytab)
    #[formwork(name = "KerberosKeytab", max_length = 87384)]
    pub kerberos_keytab: Prop<String>,
    /// `KerberosKrb5Conf`: text, at most 174764 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationsmb.html#cfn-datasync-locationsmb-kerberoskrb5conf)
    #[formwork(name = "KerberosKrb5Conf", max_length = 174764)]
    pub kerberos_krb5_conf: Prop<String>,
    /// `KerberosPrincipal`: text, 1 to 256 characters, matching `^.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationsmb.html#cfn-datasync-locationsmb-kerberosprincipal)
    #[formwork(name = "KerberosPrincipal", min_length = 1, max_length = 256, pattern = "^.+$")]
    pub kerberos_principal: Prop<String>,
    /// `MountOptions`: `MountOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationsmb.html#cfn-datasync-locationsmb-mountoptions)
    #[formwork(name = "MountOptions")]
    pub mount_options: Prop<MountOptions>,
    /// `Password`: text, at most 104 characters, matching `^.{0,104}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationsmb.html#cfn-datasync-locationsmb-password)
    #[formwork(name = "Password", max_length = 104, pattern = "^.{0,104}$")]
    pub password: Prop<String>,
    /// `ServerHostname`: text, at most 255 characters, matching `^(([a-zA-Z0-9\-]*[a-zA-Z0-9])\.)*([A-Za-z0-9\-]*[A-Za-z0-9])$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationsmb.html#cfn-datasync-locationsmb-serverhostname)
    #[formwork(
        name = "ServerHostname", max_length = 255,
        pattern = r"^(([a-zA-Z0-9\-]*[a-zA-Z0-9])\.)*([A-Za-z0-9\-]*[A-Za-z0-9])$",
    )]
    pub server_hostname: Prop<String>,
    /// `Subdirectory`: text, at most 4096 characters, matching `^[a-zA-Z0-9_\-\+\./\(\)\$\p{Zs}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationsmb.html#cfn-datasync-locationsmb-subdirectory)
    #[formwork(name = "Subdirectory", max_length = 4096, pattern = r"^[a-zA-Z0-9_\-\+\./\(\)\$\p{Zs}]+$")]
    pub subdirectory: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationsmb.html#cfn-datasync-locationsmb-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `User`: text, at most 104 characters, matching `^[^\x5B\x5D\\/:;|=,+*?]{1,104}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationsmb.html#cfn-datasync-locationsmb-user)
    #[formwork(name = "User", max_length = 104, pattern = r"^[^\x5B\x5D\\/:;|=,+*?]{1,104}$")]
    pub user: Prop<String>,
}

/// The listed values of some text within `AWS::DataSync::LocationSMB`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthenticationType {
    /// `NTLM`
    #[formwork(name = "NTLM")]
    Ntlm,
    /// `KERBEROS`
    #[formwork(name = "KERBEROS")]
    Kerberos,
}

/// An object within `AWS::DataSync::LocationSMB`.
#[derive(Property)]
#[non_exhaustive]
pub struct MountOptions {
    /// `Version`: `Version`. Variants: `Automatic`, `Smb1`, `Smb2_0`, `Smb2`, `Smb3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationsmb-mountoptions.html#cfn-datasync-locationsmb-mountoptions-version)
    #[formwork(name = "Version")]
    pub version: Prop<Version>,
}

/// The listed values of some text within `AWS::DataSync::LocationSMB`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Version {
    /// `AUTOMATIC`
    #[formwork(name = "AUTOMATIC")]
    Automatic,
    /// `SMB1`
    #[formwork(name = "SMB1")]
    Smb1,
    /// `SMB2_0`
    #[formwork(name = "SMB2_0")]
    Smb2_0,
    /// `SMB2`
    #[formwork(name = "SMB2")]
    Smb2,
    /// `SMB3`
    #[formwork(name = "SMB3")]
    Smb3,
}
