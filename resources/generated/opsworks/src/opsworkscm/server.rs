// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::OpsWorksCM::Server` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::OpsWorksCM::Server`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworkscm-server.html>
#[deprecated = "no region offers this type any more"]
#[derive(Resource)]
#[formwork(type_name = "AWS::OpsWorksCM::Server")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    endpoint: String = "Endpoint",
    server_name: kinds::OtherId = "ServerName",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags",
    create_only(
        "AssociatePublicIpAddress", "BackupId", "CustomCertificate", "CustomDomain", "CustomPrivateKey",
        "Engine", "EngineModel", "EngineVersion", "InstanceProfileArn", "InstanceType", "KeyPair",
        "SecurityGroupIds", "ServiceRoleArn", "SubnetIds",
    ),
)]
#[non_exhaustive]
pub struct Server {
    /// `AssociatePublicIpAddress`: a boolean. Default: `true`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworkscm-server.html#cfn-opsworkscm-server-associatepublicipaddress)
    #[formwork(name = "AssociatePublicIpAddress")]
    pub associate_public_ip_address: Prop<bool>,
    /// `BackupId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworkscm-server.html#cfn-opsworkscm-server-backupid)
    #[formwork(name = "BackupId")]
    pub backup_id: Prop<String>,
    /// `BackupRetentionCount`: an integer. Default: `1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworkscm-server.html#cfn-opsworkscm-server-backupretentioncount)
    #[formwork(name = "BackupRetentionCount")]
    pub backup_retention_count: Prop<i64>,
    /// `CustomCertificate`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworkscm-server.html#cfn-opsworkscm-server-customcertificate)
    #[formwork(name = "CustomCertificate")]
    pub custom_certificate: Prop<String>,
    /// `CustomDomain`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworkscm-server.html#cfn-opsworkscm-server-customdomain)
    #[formwork(name = "CustomDomain")]
    pub custom_domain: Prop<String>,
    /// `CustomPrivateKey`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworkscm-server.html#cfn-opsworkscm-server-customprivatekey)
    #[formwork(name = "CustomPrivateKey")]
    pub custom_private_key: Prop<String>,
    /// `DisableAutomatedBackup`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworkscm-server.html#cfn-opsworkscm-server-disableautomatedbackup)
    #[formwork(name = "DisableAutomatedBackup")]
    pub disable_automated_backup: Prop<bool>,
    /// `Engine`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworkscm-server.html#cfn-opsworkscm-server-engine)
    #[formwork(name = "Engine")]
    pub engine: Prop<String>,
    /// `EngineAttributes`: a list; each `EngineAttribute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworkscm-server.html#cfn-opsworkscm-server-engineattributes)
    #[formwork(name = "EngineAttributes")]
    pub engine_attributes: Prop<Vec<EngineAttribute>>,
    /// `EngineModel`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworkscm-server.html#cfn-opsworkscm-server-enginemodel)
    #[formwork(name = "EngineModel")]
    pub engine_model: Prop<String>,
    /// `EngineVersion`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworkscm-server.html#cfn-opsworkscm-server-engineversion)
    #[formwork(name = "EngineVersion")]
    pub engine_version: Prop<String>,
    /// `InstanceProfileArn`, required: `InstanceProfileArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworkscm-server.html#cfn-opsworkscm-server-instanceprofilearn)
    #[formwork(name = "InstanceProfileArn", required)]
    pub instance_profile_arn: Prop<accepts::InstanceProfileArn>,
    /// `InstanceType`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworkscm-server.html#cfn-opsworkscm-server-instancetype)
    #[formwork(name = "InstanceType", required)]
    pub instance_type: Prop<String>,
    /// `KeyPair`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworkscm-server.html#cfn-opsworkscm-server-keypair)
    #[formwork(name = "KeyPair")]
    pub key_pair: Prop<String>,
    /// `PreferredBackupWindow`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworkscm-server.html#cfn-opsworkscm-server-preferredbackupwindow)
    #[formwork(name = "PreferredBackupWindow")]
    pub preferred_backup_window: Prop<String>,
    /// `PreferredMaintenanceWindow`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworkscm-server.html#cfn-opsworkscm-server-preferredmaintenancewindow)
    #[formwork(name = "PreferredMaintenanceWindow")]
    pub preferred_maintenance_window: Prop<String>,
    /// `SecurityGroupIds`: a list; each `SecurityGroupId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworkscm-server.html#cfn-opsworkscm-server-securitygroupids)
    #[formwork(name = "SecurityGroupIds")]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `ServiceRoleArn`, required: `RoleArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworkscm-server.html#cfn-opsworkscm-server-servicerolearn)
    #[formwork(name = "ServiceRoleArn", required)]
    pub service_role_arn: Prop<accepts::RoleArn>,
    /// `SubnetIds`: a list; each `SubnetId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworkscm-server.html#cfn-opsworkscm-server-subnetids)
    #[formwork(name = "SubnetIds")]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworkscm-server.html#cfn-opsworkscm-server-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::OpsWorksCM::Server`.
#[derive(Property)]
#[non_exhaustive]
pub struct EngineAttribute {
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworkscm-server-engineattribute.html#cfn-opsworkscm-server-engineattribute-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworkscm-server-engineattribute.html#cfn-opsworkscm-server-engineattribute-value)
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}
