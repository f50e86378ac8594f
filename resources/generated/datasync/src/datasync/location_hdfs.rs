// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataSync::LocationHDFS` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::location_azure_blob::CmkSecretConfig;
pub use super::location_azure_blob::CustomSecretConfig;
pub use super::location_azure_blob::CustomSecretConfigBuilder;

/// `AWS::DataSync::LocationHDFS`.
///
/// `Ref` gives its `LocationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationhdfs.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataSync::LocationHDFS", reference = kinds::DataSyncLocationHdfsArn)]
#[formwork(attributes(
    cmk_secret_config_secret_arn: kinds::SecretArn = "CmkSecretConfig.SecretArn",
    location_arn: kinds::DataSyncLocationHdfsArn = "LocationArn",
    location_uri: String = "LocationUri",
    managed_secret_config: Json = "ManagedSecretConfig",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::DataSyncLocationHdfsArn = Ref,
    accepts::DataSyncLocationEfsArnOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("LocationArn"),
    write_only("KerberosKeytab", "KerberosKrb5Conf", "Subdirectory"),
    read_permissions("datasync:DescribeLocationHdfs", "datasync:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct LocationHdfs {
    /// `AgentArns`, required: a list, 1 to 8 items; each `DataSyncAgentArn`, at most 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationhdfs.html#cfn-datasync-locationhdfs-agentarns)
    #[formwork(
        name = "AgentArns", required, min_items = 1, max_items = 8,
        items(max_length = 128, pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):datasync:[a-z\-0-9]+:[0-9]{12}:agent/agent-[0-9a-z]{17}$"),
    )]
    pub agent_arns: Prop<Vec<accepts::DataSyncAgentArn>>,
    /// `AuthenticationType`, required: `AuthenticationType`. Variants: `Simple`, `Kerberos`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationhdfs.html#cfn-datasync-locationhdfs-authenticationtype)
    #[formwork(name = "AuthenticationType", required)]
    pub authentication_type: Prop<AuthenticationType>,
    /// `BlockSize`: an integer, 1048576 to 1073741824, in bytes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationhdfs.html#cfn-datasync-locationhdfs-blocksize)
    #[formwork(name = "BlockSize", min = 1048576, max = 1073741824)]
    pub block_size: Prop<i64>,
    /// `CmkSecretConfig`: `CmkSecretConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationhdfs.html#cfn-datasync-locationhdfs-cmksecretconfig)
    #[formwork(name = "CmkSecretConfig")]
    pub cmk_secret_config: Prop<CmkSecretConfig>,
    /// `CustomSecretConfig`: `CustomSecretConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationhdfs.html#cfn-datasync-locationhdfs-customsecretconfig)
    #[formwork(name = "CustomSecretConfig")]
    pub custom_secret_config: Prop<CustomSecretConfig>,
    /// `KerberosKeytab`: text, at most 87384 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationhdfs.html#cfn-datasync-locationhdfs-kerberoskeytab)
    #[formwork(name = "KerberosKeytab", max_length = 87384)]
    pub kerberos_keytab: Prop<String>,
    /// `KerberosKrb5Conf`: text, at most 174764 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationhdfs.html#cfn-datasync-locationhdfs-kerberoskrb5conf)
    #[formwork(name = "KerberosKrb5Conf", max_length = 174764)]
    pub kerberos_krb5_conf: Prop<String>,
    /// `KerberosPrincipal`: text, 1 to 256 characters, matching `^.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationhdfs.html#cfn-datasync-locationhdfs-kerberosprincipal)
    #[formwork(name = "KerberosPrincipal", min_length = 1, max_length = 256, pattern = "^.+$")]
    pub kerberos_principal: Prop<String>,
    /// `KmsKeyProviderUri`: text, 1 to 255 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationhdfs.html#cfn-datasync-locationhdfs-kmskeyprovideruri)
    #[formwork(
        name = "KmsKeyProviderUri", min_length = 1, max_length = 255,
        pattern = r"^kms:\/\/http[s]?@(([a-zA-Z0-9\-]*[a-zA-Z0-9])\.)*([A-Za-z0-9\-]*[A-Za-z0-9])(;(([a-zA-Z0-9\-]*[a-zA-Z0-9])\.)*([A-Za-z0-9\-]*[A-Za-z0-9]))*:[0-9]{1,5}\/kms$",
    )]
    pub kms_key_provider_uri: Prop<String>,
    /// `NameNodes`, required: a list, at least 1 item; each `NameNode`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationhdfs.html#cfn-datasync-locationhdfs-namenodes)
    #[formwork(name = "NameNodes", required, min_items = 1)]
    pub name_nodes: Prop<Vec<NameNode>>,
    /// `QopConfiguration`: `QopConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationhdfs.html#cfn-datasync-locationhdfs-qopconfiguration)
    #[formwork(name = "QopConfiguration")]
    pub qop_configuration: Prop<QopConfiguration>,
    /// `ReplicationFactor`: an integer, 1 to 512. Default: `3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationhdfs.html#cfn-datasync-locationhdfs-replicationfactor)
    #[formwork(name = "ReplicationFactor", min = 1, max = 512)]
    pub replication_factor: Prop<i64>,
    /// `SimpleUser`: text, 1 to 256 characters, matching `^[_.A-Za-z0-9][-_.A-Za-z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationhdfs.html#cfn-datasync-locationhdfs-simpleuser)
    #[formwork(
        name = "SimpleUser", min_length = 1, max_length = 256,
        pattern = "^[_.A-Za-z0-9][-_.A-Za-z0-9]*$",
    )]
    pub simple_user: Prop<String>,
    /// `Subdirectory`: text, at most 4096 characters, matching `^[a-zA-Z0-9_\-\+\./\(\)\$\p{Zs}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationhdfs.html#cfn-datasync-locationhdfs-subdirectory)
    #[formwork(name = "Subdirectory", max_length = 4096, pattern = r"^[a-zA-Z0-9_\-\+\./\(\)\$\p{Zs}]+$")]
    pub subdirectory: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationhdfs.html#cfn-datasync-locationhdfs-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::DataSync::LocationHDFS`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthenticationType {
    /// `SIMPLE`
    #[formwork(name = "SIMPLE")]
    Simple,
    /// `KERBEROS`
    #[formwork(name = "KERBEROS")]
    Kerberos,
}

/// The listed values of some text within `AWS::DataSync::LocationHDFS`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataTransferProtection {
    /// `AUTHENTICATION`
    #[formwork(name = "AUTHENTICATION")]
    Authentication,
    /// `INTEGRITY`
    #[formwork(name = "INTEGRITY")]
    Integrity,
    /// `PRIVACY`
    #[formwork(name = "PRIVACY")]
    Privacy,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::DataSync::LocationHDFS`.
#[derive(Property)]
#[non_exhaustive]
pub struct NameNode {
    /// `Hostname`, required: text, 1 to 255 characters, matching `^(([a-zA-Z0-9\-]*[a-zA-Z0-9])\.)*([A-Za-z0-9\-]*[A-Za-z0-9])$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationhdfs-namenode.html#cfn-datasync-locationhdfs-namenode-hostname)
    #[formwork(
        name = "Hostname", required, min_length = 1, max_length = 255,
        pattern = r"^(([a-zA-Z0-9\-]*[a-zA-Z0-9])\.)*([A-Za-z0-9\-]*[A-Za-z0-9])$",
    )]
    pub hostname: Prop<String>,
    /// `Port`, required: an integer, 1 to 65536. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationhdfs-namenode.html#cfn-datasync-locationhdfs-namenode-port)
    #[formwork(name = "Port", required, min = 1, max = 65536)]
    pub port: Prop<i64>,
}

/// An object within `AWS::DataSync::LocationHDFS`.
#[derive(Property)]
#[non_exhaustive]
pub struct QopConfiguration {
    /// `DataTransferProtection`: `DataTransferProtection`. Variants: `Authentication`, `Integrity`, `Privacy`, `Disabled`. Default: `PRIVACY`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationhdfs-qopconfiguration.html#cfn-datasync-locationhdfs-qopconfiguration-datatransferprotection)
    #[formwork(name = "DataTransferProtection")]
    pub data_transfer_protection: Prop<DataTransferProtection>,
    /// `RpcProtection`: `RpcProtection`. Variants: `Authentication`, `Integrity`, `Privacy`, `Disabled`. Default: `PRIVACY`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationhdfs-qopconfiguration.html#cfn-datasync-locationhdfs-qopconfiguration-rpcprotection)
    #[formwork(name = "RpcProtection")]
    pub rpc_protection: Prop<RpcProtection>,
}

/// The listed values of some text within `AWS::DataSync::LocationHDFS`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RpcProtection {
    /// `AUTHENTICATION`
    #[formwork(name = "AUTHENTICATION")]
    Authentication,
    /// `INTEGRITY`
    #[formwork(name = "INTEGRITY")]
    Integrity,
    /// `PRIVACY`
    #[formwork(name = "PRIVACY")]
    Privacy,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9\s+=._:/-]+$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^[a-zA-Z0-9\s+=._:/-]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^[a-zA-Z0-9\s+=._:@/-]+$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^[a-zA-Z0-9\s+=._:@/-]+$")]
    pub value: Prop<String>,
}
