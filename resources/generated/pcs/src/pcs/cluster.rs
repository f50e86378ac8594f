// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::PCS::Cluster` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource};

/// `AWS::PCS::Cluster`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcs-cluster.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::PCS::Cluster", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    endpoints: Json = "Endpoints",
    error_info: Json = "ErrorInfo",
    id: kinds::PcsClusterId = "Id",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::PcsClusterId = "Id",
    accepts::PcsClusterId = "Id",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), create_only("Name", "Networking", "Size"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "il-central-1", "me-central-1", "mx-central-1",
    ),
    read_permissions("pcs:GetCluster", "pcs:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Cluster {
    /// `Name`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcs-cluster.html#cfn-pcs-cluster-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Networking`, required: `Networking`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcs-cluster.html#cfn-pcs-cluster-networking)
    #[formwork(name = "Networking", required)]
    pub networking: Prop<Networking>,
    /// `Scheduler`, required: `Scheduler`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcs-cluster.html#cfn-pcs-cluster-scheduler)
    #[formwork(name = "Scheduler", required)]
    pub scheduler: Prop<Scheduler>,
    /// `Size`, required: `Size`. Variants: `Small`, `Medium`, `Large`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcs-cluster.html#cfn-pcs-cluster-size)
    #[formwork(name = "Size", required)]
    pub size: Prop<Size>,
    /// `SlurmConfiguration`: `SlurmConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcs-cluster.html#cfn-pcs-cluster-slurmconfiguration)
    #[formwork(name = "SlurmConfiguration")]
    pub slurm_configuration: Prop<SlurmConfiguration>,
    /// `Tags`: a map, keys matching `^.+$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pcs-cluster.html#cfn-pcs-cluster-tags)
    #[formwork(name = "Tags", key_pattern = "^.+$")]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::PCS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct Accounting {
    /// `DefaultPurgeTimeInDays`: an integer, -1 to 10000, in days. Default: `-1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-cluster-accounting.html#cfn-pcs-cluster-accounting-defaultpurgetimeindays)
    #[formwork(name = "DefaultPurgeTimeInDays", min = -1, max = 10000)]
    pub default_purge_time_in_days: Prop<i64>,
    /// `Mode`, required: `AccountingMode`. Variants: `Standard`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-cluster-accounting.html#cfn-pcs-cluster-accounting-mode)
    #[formwork(name = "Mode", required)]
    pub mode: Prop<AccountingMode>,
}

/// The listed values of some text within `AWS::PCS::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AccountingMode {
    /// `STANDARD`
    #[formwork(name = "STANDARD")]
    Standard,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// An object within `AWS::PCS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuthKey {
    /// `SecretArn`, required: `SecretArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-cluster-authkey.html#cfn-pcs-cluster-authkey-secretarn)
    #[formwork(name = "SecretArn", required)]
    pub secret_arn: Prop<accepts::SecretArn>,
    /// `SecretVersion`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-cluster-authkey.html#cfn-pcs-cluster-authkey-secretversion)
    #[formwork(name = "SecretVersion", required)]
    pub secret_version: Prop<String>,
}

/// An object within `AWS::PCS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct CgroupCustomSetting {
    /// `ParameterName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-cluster-cgroupcustomsetting.html#cfn-pcs-cluster-cgroupcustomsetting-parametername)
    #[formwork(name = "ParameterName", required)]
    pub parameter_name: Prop<String>,
    /// `ParameterValue`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-cluster-cgroupcustomsetting.html#cfn-pcs-cluster-cgroupcustomsetting-parametervalue)
    #[formwork(name = "ParameterValue", required)]
    pub parameter_value: Prop<String>,
}

/// An object within `AWS::PCS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct JobSubmitPlugin {
    /// `Name`, required: text, 1 to 64 characters, matching `^[A-Za-z0-9][A-Za-z0-9_-]*$`.
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 64,
        pattern = "^[A-Za-z0-9][A-Za-z0-9_-]*$",
    )]
    pub name: Prop<String>,
    /// `ScriptSource`, required: `JobSubmitScriptSource`.
    #[formwork(name = "ScriptSource", required)]
    pub script_source: Prop<JobSubmitScriptSource>,
    /// `Type`, required: `JobSubmitPluginType`. Variants: `Starlark`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<JobSubmitPluginType>,
}

/// The listed values of some text within `AWS::PCS::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum JobSubmitPluginType {
    /// `STARLARK`
    #[formwork(name = "STARLARK")]
    Starlark,
}

/// An object within `AWS::PCS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct JobSubmitScriptSource {
    /// `Checksum`: text, exactly 64 characters, matching `^[a-fA-F0-9]{64}$`.
    #[formwork(name = "Checksum", min_length = 64, max_length = 64, pattern = "^[a-fA-F0-9]{64}$")]
    pub checksum: Prop<String>,
    /// `S3VersionId`: text, at most 1024 characters.
    #[formwork(name = "S3VersionId", max_length = 1024)]
    pub s3_version_id: Prop<String>,
    /// `ScriptLocation`, required: text, 1 to 1024 characters, matching `^s3://[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]/.+$`.
    #[formwork(
        name = "ScriptLocation", required, min_length = 1, max_length = 1024,
        pattern = "^s3://[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]/.+$",
    )]
    pub script_location: Prop<String>,
}

/// An object within `AWS::PCS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct JwtAuth {
    /// `JwtKey`: `JwtKey`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-cluster-jwtauth.html#cfn-pcs-cluster-jwtauth-jwtkey)
    #[formwork(name = "JwtKey")]
    pub jwt_key: Prop<JwtKey>,
}

/// An object within `AWS::PCS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct JwtKey {
    /// `SecretArn`, required: `SecretArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-cluster-jwtkey.html#cfn-pcs-cluster-jwtkey-secretarn)
    #[formwork(name = "SecretArn", required)]
    pub secret_arn: Prop<accepts::SecretArn>,
    /// `SecretVersion`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-cluster-jwtkey.html#cfn-pcs-cluster-jwtkey-secretversion)
    #[formwork(name = "SecretVersion", required)]
    pub secret_version: Prop<String>,
}

/// The listed values of some text within `AWS::PCS::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NetworkType {
    /// `IPV4`
    #[formwork(name = "IPV4")]
    Ipv4,
    /// `IPV6`
    #[formwork(name = "IPV6")]
    Ipv6,
}

/// An object within `AWS::PCS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct Networking {
    /// `NetworkType`: `NetworkType`. Variants: `Ipv4`, `Ipv6`. Default: `IPV4`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-cluster-networking.html#cfn-pcs-cluster-networking-networktype)
    #[formwork(name = "NetworkType")]
    pub network_type: Prop<NetworkType>,
    /// `SecurityGroupIds`: a list; each `SecurityGroupId`, matching `^sg-\w{8,17}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-cluster-networking.html#cfn-pcs-cluster-networking-securitygroupids)
    #[formwork(name = "SecurityGroupIds", items(pattern = r"^sg-\w{8,17}$"))]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`: a list, at least 1 item; each `SubnetId`, matching `^subnet-\w{8,17}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-cluster-networking.html#cfn-pcs-cluster-networking-subnetids)
    #[formwork(name = "SubnetIds", min_items = 1, items(pattern = r"^subnet-\w{8,17}$"))]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
}

/// An object within `AWS::PCS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct Scheduler {
    /// `Type`, required: `SchedulerType`. Variants: `Slurm`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-cluster-scheduler.html#cfn-pcs-cluster-scheduler-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<SchedulerType>,
    /// `Version`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-cluster-scheduler.html#cfn-pcs-cluster-scheduler-version)
    #[formwork(name = "Version", required)]
    pub version: Prop<String>,
}

/// The listed values of some text within `AWS::PCS::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SchedulerType {
    /// `SLURM`
    #[formwork(name = "SLURM")]
    Slurm,
}

/// The listed values of some text within `AWS::PCS::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Size {
    /// `SMALL`
    #[formwork(name = "SMALL")]
    Small,
    /// `MEDIUM`
    #[formwork(name = "MEDIUM")]
    Medium,
    /// `LARGE`
    #[formwork(name = "LARGE")]
    Large,
}

/// An object within `AWS::PCS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlurmConfiguration {
    /// `Accounting`: `Accounting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-cluster-slurmconfiguration.html#cfn-pcs-cluster-slurmconfiguration-accounting)
    #[formwork(name = "Accounting")]
    pub accounting: Prop<Accounting>,
    /// `AuthKey`: `AuthKey`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-cluster-slurmconfiguration.html#cfn-pcs-cluster-slurmconfiguration-authkey)
    #[formwork(name = "AuthKey")]
    pub auth_key: Prop<AuthKey>,
    /// `CgroupCustomSettings`: a list; each `CgroupCustomSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-cluster-slurmconfiguration.html#cfn-pcs-cluster-slurmconfiguration-cgroupcustomsettings)
    #[formwork(name = "CgroupCustomSettings")]
    pub cgroup_custom_settings: Prop<Vec<CgroupCustomSetting>>,
    /// `JobSubmitPlugins`: a list, at most 1 item; each `JobSubmitPlugin`.
    #[formwork(name = "JobSubmitPlugins", max_items = 1)]
    pub job_submit_plugins: Prop<Vec<JobSubmitPlugin>>,
    /// `JwtAuth`: `JwtAuth`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-cluster-slurmconfiguration.html#cfn-pcs-cluster-slurmconfiguration-jwtauth)
    #[formwork(name = "JwtAuth")]
    pub jwt_auth: Prop<JwtAuth>,
    /// `ScaleDownIdleTimeInSeconds`: an integer, at least 1, in seconds. Default: `600`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-cluster-slurmconfiguration.html#cfn-pcs-cluster-slurmconfiguration-scaledownidletimeinseconds)
    #[formwork(name = "ScaleDownIdleTimeInSeconds", min = 1)]
    pub scale_down_idle_time_in_seconds: Prop<i64>,
    /// `SlurmCustomSettings`: a list; each `SlurmCustomSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-cluster-slurmconfiguration.html#cfn-pcs-cluster-slurmconfiguration-slurmcustomsettings)
    #[formwork(name = "SlurmCustomSettings")]
    pub slurm_custom_settings: Prop<Vec<SlurmCustomSetting>>,
    /// `SlurmRest`: `SlurmRest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-cluster-slurmconfiguration.html#cfn-pcs-cluster-slurmconfiguration-slurmrest)
    #[formwork(name = "SlurmRest")]
    pub slurm_rest: Prop<SlurmRest>,
    /// `SlurmdbdCustomSettings`: a list; each `SlurmdbdCustomSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-cluster-slurmconfiguration.html#cfn-pcs-cluster-slurmconfiguration-slurmdbdcustomsettings)
    #[formwork(name = "SlurmdbdCustomSettings")]
    pub slurmdbd_custom_settings: Prop<Vec<SlurmdbdCustomSetting>>,
}

/// An object within `AWS::PCS::Cluster` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SlurmCustomSetting {
    /// `ParameterName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-cluster-slurmcustomsetting.html#cfn-pcs-cluster-slurmcustomsetting-parametername)
    #[formwork(name = "ParameterName", required)]
    pub parameter_name: Prop<String>,
    /// `ParameterValue`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-cluster-slurmcustomsetting.html#cfn-pcs-cluster-slurmcustomsetting-parametervalue)
    #[formwork(name = "ParameterValue", required)]
    pub parameter_value: Prop<String>,
}

/// An object within `AWS::PCS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlurmRest {
    /// `Mode`, required: `SlurmRestMode`. Variants: `Standard`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-cluster-slurmrest.html#cfn-pcs-cluster-slurmrest-mode)
    #[formwork(name = "Mode", required)]
    pub mode: Prop<SlurmRestMode>,
}

/// The listed values of some text within `AWS::PCS::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SlurmRestMode {
    /// `STANDARD`
    #[formwork(name = "STANDARD")]
    Standard,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// An object within `AWS::PCS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlurmdbdCustomSetting {
    /// `ParameterName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-cluster-slurmdbdcustomsetting.html#cfn-pcs-cluster-slurmdbdcustomsetting-parametername)
    #[formwork(name = "ParameterName", required)]
    pub parameter_name: Prop<String>,
    /// `ParameterValue`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pcs-cluster-slurmdbdcustomsetting.html#cfn-pcs-cluster-slurmdbdcustomsetting-parametervalue)
    #[formwork(name = "ParameterValue", required)]
    pub parameter_value: Prop<String>,
}
