// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MGN::LaunchConfigurationTemplate` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::application::Tag;
pub use super::application::TagBuilder;

/// `AWS::MGN::LaunchConfigurationTemplate`.
///
/// `Ref` gives its `Arn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-launchconfigurationtemplate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MGN::LaunchConfigurationTemplate", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    ec2_launch_template_id: String = "Ec2LaunchTemplateID",
    launch_configuration_template_id: kinds::OtherId = "LaunchConfigurationTemplateID",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("Arn"), create_only("Tags"),
    absent_from(
        "ap-east-2", "ca-west-1", "cn-north-1", "cn-northwest-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("mgn:DescribeLaunchConfigurationTemplates"),
)]
#[non_exhaustive]
pub struct LaunchConfigurationTemplate {
    /// `AssociatePublicIpAddress`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-launchconfigurationtemplate.html#cfn-mgn-launchconfigurationtemplate-associatepublicipaddress)
    #[formwork(name = "AssociatePublicIpAddress")]
    pub associate_public_ip_address: Prop<bool>,
    /// `BootMode`: `BootMode`. Variants: `LegacyBios`, `Uefi`, `UseSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-launchconfigurationtemplate.html#cfn-mgn-launchconfigurationtemplate-bootmode)
    #[formwork(name = "BootMode")]
    pub boot_mode: Prop<BootMode>,
    /// `CopyPrivateIp`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-launchconfigurationtemplate.html#cfn-mgn-launchconfigurationtemplate-copyprivateip)
    #[formwork(name = "CopyPrivateIp")]
    pub copy_private_ip: Prop<bool>,
    /// `CopyTags`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-launchconfigurationtemplate.html#cfn-mgn-launchconfigurationtemplate-copytags)
    #[formwork(name = "CopyTags")]
    pub copy_tags: Prop<bool>,
    /// `EnableMapAutoTagging`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-launchconfigurationtemplate.html#cfn-mgn-launchconfigurationtemplate-enablemapautotagging)
    #[formwork(name = "EnableMapAutoTagging")]
    pub enable_map_auto_tagging: Prop<bool>,
    /// `EnableParametersEncryption`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-launchconfigurationtemplate.html#cfn-mgn-launchconfigurationtemplate-enableparametersencryption)
    #[formwork(name = "EnableParametersEncryption")]
    pub enable_parameters_encryption: Prop<bool>,
    /// `LargeVolumeConf`: `LaunchTemplateDiskConf`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-launchconfigurationtemplate.html#cfn-mgn-launchconfigurationtemplate-largevolumeconf)
    #[formwork(name = "LargeVolumeConf")]
    pub large_volume_conf: Prop<LaunchTemplateDiskConf>,
    /// `LaunchDisposition`: `LaunchDisposition`. Variants: `Stopped`, `Started`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-launchconfigurationtemplate.html#cfn-mgn-launchconfigurationtemplate-launchdisposition)
    #[formwork(name = "LaunchDisposition")]
    pub launch_disposition: Prop<LaunchDisposition>,
    /// `Licensing`: `Licensing`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-launchconfigurationtemplate.html#cfn-mgn-launchconfigurationtemplate-licensing)
    #[formwork(name = "Licensing")]
    pub licensing: Prop<Licensing>,
    /// `MapAutoTaggingMpeID`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-launchconfigurationtemplate.html#cfn-mgn-launchconfigurationtemplate-mapautotaggingmpeid)
    #[formwork(name = "MapAutoTaggingMpeID", max_length = 256)]
    pub map_auto_tagging_mpe_id: Prop<String>,
    /// `ParametersEncryptionKey`: an ARN, 20 to 276 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-launchconfigurationtemplate.html#cfn-mgn-launchconfigurationtemplate-parametersencryptionkey)
    #[formwork(
        name = "ParametersEncryptionKey", min_length = 20, max_length = 276,
        pattern = r"^((arn:[\w-]+:kms:([a-z]{2}-(gov-)?[a-z]+-\d{1})?:(\d{12})?:((alias|key)/[a-zA-Z0-9:/_-]{1,256}))|())$",
    )]
    pub parameters_encryption_key: Prop<AnyArn>,
    /// `PostLaunchActions`: `PostLaunchActions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-launchconfigurationtemplate.html#cfn-mgn-launchconfigurationtemplate-postlaunchactions)
    #[formwork(name = "PostLaunchActions")]
    pub post_launch_actions: Prop<PostLaunchActions>,
    /// `SmallVolumeConf`: `LaunchTemplateDiskConf`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-launchconfigurationtemplate.html#cfn-mgn-launchconfigurationtemplate-smallvolumeconf)
    #[formwork(name = "SmallVolumeConf")]
    pub small_volume_conf: Prop<LaunchTemplateDiskConf>,
    /// `SmallVolumeMaxSize`: an integer, at least 0, in GiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-launchconfigurationtemplate.html#cfn-mgn-launchconfigurationtemplate-smallvolumemaxsize)
    #[formwork(name = "SmallVolumeMaxSize", min = 0)]
    pub small_volume_max_size: Prop<i64>,
    /// `Tags`: a list, at most 50 items; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-launchconfigurationtemplate.html#cfn-mgn-launchconfigurationtemplate-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetInstanceTypeRightSizingMethod`: `TargetInstanceTypeRightSizingMethod`. Variants: `None`, `Basic`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-launchconfigurationtemplate.html#cfn-mgn-launchconfigurationtemplate-targetinstancetyperightsizingmethod)
    #[formwork(name = "TargetInstanceTypeRightSizingMethod")]
    pub target_instance_type_right_sizing_method: Prop<TargetInstanceTypeRightSizingMethod>,
}

/// The listed values of some text within `AWS::MGN::LaunchConfigurationTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BootMode {
    /// `LEGACY_BIOS`
    #[formwork(name = "LEGACY_BIOS")]
    LegacyBios,
    /// `UEFI`
    #[formwork(name = "UEFI")]
    Uefi,
    /// `USE_SOURCE`
    #[formwork(name = "USE_SOURCE")]
    UseSource,
}

/// The listed values of some text within `AWS::MGN::LaunchConfigurationTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Deployment {
    /// `TEST_AND_CUTOVER`
    #[formwork(name = "TEST_AND_CUTOVER")]
    TestAndCutover,
    /// `CUTOVER_ONLY`
    #[formwork(name = "CUTOVER_ONLY")]
    CutoverOnly,
    /// `TEST_ONLY`
    #[formwork(name = "TEST_ONLY")]
    TestOnly,
}

/// The listed values of some text within `AWS::MGN::LaunchConfigurationTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LaunchDisposition {
    /// `STOPPED`
    #[formwork(name = "STOPPED")]
    Stopped,
    /// `STARTED`
    #[formwork(name = "STARTED")]
    Started,
}

/// An object within `AWS::MGN::LaunchConfigurationTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct LaunchTemplateDiskConf {
    /// `Iops`: an integer, 100 to 64000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-launchconfigurationtemplate-launchtemplatediskconf.html#cfn-mgn-launchconfigurationtemplate-launchtemplatediskconf-iops)
    #[formwork(name = "Iops", min = 100, max = 64000)]
    pub iops: Prop<i64>,
    /// `Throughput`: an integer, 125 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-launchconfigurationtemplate-launchtemplatediskconf.html#cfn-mgn-launchconfigurationtemplate-launchtemplatediskconf-throughput)
    #[formwork(name = "Throughput", min = 125, max = 1000)]
    pub throughput: Prop<i64>,
    /// `VolumeType`: `VolumeType`. Variants: `Io1`, `Io2`, `Gp3`, `Gp2`, `St1`, `Sc1`, `Standard`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-launchconfigurationtemplate-launchtemplatediskconf.html#cfn-mgn-launchconfigurationtemplate-launchtemplatediskconf-volumetype)
    #[formwork(name = "VolumeType")]
    pub volume_type: Prop<VolumeType>,
}

/// An object within `AWS::MGN::LaunchConfigurationTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct Licensing {
    /// `OsByol`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-launchconfigurationtemplate-licensing.html#cfn-mgn-launchconfigurationtemplate-licensing-osbyol)
    #[formwork(name = "OsByol")]
    pub os_byol: Prop<bool>,
}

/// The listed values of some text within `AWS::MGN::LaunchConfigurationTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ParameterType {
    /// `STRING`
    #[formwork(name = "STRING")]
    String,
    /// `SECURE_STRING`
    #[formwork(name = "SECURE_STRING")]
    SecureString,
}

/// An object within `AWS::MGN::LaunchConfigurationTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct PostLaunchActions {
    /// `CloudWatchLogGroupName`: text, 1 to 512 characters, matching `^[\.\-_/#A-Za-z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-launchconfigurationtemplate-postlaunchactions.html#cfn-mgn-launchconfigurationtemplate-postlaunchactions-cloudwatchloggroupname)
    #[formwork(
        name = "CloudWatchLogGroupName", min_length = 1, max_length = 512,
        pattern = r"^[\.\-_/#A-Za-z0-9]+$",
    )]
    pub cloud_watch_log_group_name: Prop<String>,
    /// `Deployment`: `Deployment`. Variants: `TestAndCutover`, `CutoverOnly`, `TestOnly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-launchconfigurationtemplate-postlaunchactions.html#cfn-mgn-launchconfigurationtemplate-postlaunchactions-deployment)
    #[formwork(name = "Deployment")]
    pub deployment: Prop<Deployment>,
    /// `S3LogBucket`: text, 3 to 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-launchconfigurationtemplate-postlaunchactions.html#cfn-mgn-launchconfigurationtemplate-postlaunchactions-s3logbucket)
    #[formwork(name = "S3LogBucket", min_length = 3, max_length = 63)]
    pub s3_log_bucket: Prop<String>,
    /// `S3OutputKeyPrefix`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-launchconfigurationtemplate-postlaunchactions.html#cfn-mgn-launchconfigurationtemplate-postlaunchactions-s3outputkeyprefix)
    #[formwork(name = "S3OutputKeyPrefix", max_length = 256)]
    pub s3_output_key_prefix: Prop<String>,
    /// `SsmDocuments`: a list, at most 10 items; each `SsmDocument`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-launchconfigurationtemplate-postlaunchactions.html#cfn-mgn-launchconfigurationtemplate-postlaunchactions-ssmdocuments)
    #[formwork(name = "SsmDocuments", max_items = 10)]
    pub ssm_documents: Prop<Vec<SsmDocument>>,
}

/// An object within `AWS::MGN::LaunchConfigurationTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct SsmDocument {
    /// `ActionName`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-launchconfigurationtemplate-ssmdocument.html#cfn-mgn-launchconfigurationtemplate-ssmdocument-actionname)
    #[formwork(name = "ActionName", required, max_length = 256)]
    pub action_name: Prop<String>,
    /// `ExternalParameters`: a map, at most 20 items, keys matching `^([A-Za-z0-9])+$`; each `SsmExternalParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-launchconfigurationtemplate-ssmdocument.html#cfn-mgn-launchconfigurationtemplate-ssmdocument-externalparameters)
    #[formwork(name = "ExternalParameters", max_items = 20, key_pattern = "^([A-Za-z0-9])+$")]
    pub external_parameters: Prop<Map<SsmExternalParameter>>,
    /// `MustSucceedForCutover`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-launchconfigurationtemplate-ssmdocument.html#cfn-mgn-launchconfigurationtemplate-ssmdocument-mustsucceedforcutover)
    #[formwork(name = "MustSucceedForCutover")]
    pub must_succeed_for_cutover: Prop<bool>,
    /// `Parameters`: a map, at most 20 items, keys matching `^([A-Za-z0-9])+$`; each a list, 1 to 10 items; each `SsmParameterStoreParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-launchconfigurationtemplate-ssmdocument.html#cfn-mgn-launchconfigurationtemplate-ssmdocument-parameters)
    #[formwork(
        name = "Parameters", max_items = 20, key_pattern = "^([A-Za-z0-9])+$",
        items(min_items = 1, max_items = 10),
    )]
    pub parameters: Prop<Map<Vec<SsmParameterStoreParameter>>>,
    /// `SsmDocumentName`, required: text, 3 to 172 characters, matching `^([A-Za-z0-9/:_\.-])+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-launchconfigurationtemplate-ssmdocument.html#cfn-mgn-launchconfigurationtemplate-ssmdocument-ssmdocumentname)
    #[formwork(
        name = "SsmDocumentName", required, min_length = 3, max_length = 172,
        pattern = r"^([A-Za-z0-9/:_\.-])+$",
    )]
    pub ssm_document_name: Prop<String>,
    /// `TimeoutSeconds`: an integer, at least 1, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-launchconfigurationtemplate-ssmdocument.html#cfn-mgn-launchconfigurationtemplate-ssmdocument-timeoutseconds)
    #[formwork(name = "TimeoutSeconds", min = 1)]
    pub timeout_seconds: Prop<i64>,
}

/// An object within `AWS::MGN::LaunchConfigurationTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct SsmExternalParameter {
    /// `DynamicPath`, required: text, 1 to 1011 characters, matching `^[a-zA-Z0-9_]+(\.[a-zA-Z0-9_\[\]]+)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-launchconfigurationtemplate-ssmexternalparameter.html#cfn-mgn-launchconfigurationtemplate-ssmexternalparameter-dynamicpath)
    #[formwork(
        name = "DynamicPath", required, min_length = 1, max_length = 1011,
        pattern = r"^[a-zA-Z0-9_]+(\.[a-zA-Z0-9_\[\]]+)*$",
    )]
    pub dynamic_path: Prop<String>,
}

/// An object within `AWS::MGN::LaunchConfigurationTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct SsmParameterStoreParameter {
    /// `ParameterName`, required: text, 1 to 1011 characters, matching `^([A-Za-z0-9_\.-])+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-launchconfigurationtemplate-ssmparameterstoreparameter.html#cfn-mgn-launchconfigurationtemplate-ssmparameterstoreparameter-parametername)
    #[formwork(
        name = "ParameterName", required, min_length = 1, max_length = 1011,
        pattern = r"^([A-Za-z0-9_\.-])+$",
    )]
    pub parameter_name: Prop<String>,
    /// `ParameterType`, required: `ParameterType`. Variants: `String`, `SecureString`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mgn-launchconfigurationtemplate-ssmparameterstoreparameter.html#cfn-mgn-launchconfigurationtemplate-ssmparameterstoreparameter-parametertype)
    #[formwork(name = "ParameterType", required)]
    pub parameter_type: Prop<ParameterType>,
}

/// The listed values of some text within `AWS::MGN::LaunchConfigurationTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TargetInstanceTypeRightSizingMethod {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `BASIC`
    #[formwork(name = "BASIC")]
    Basic,
}

/// The listed values of some text within `AWS::MGN::LaunchConfigurationTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VolumeType {
    /// `io1`
    #[formwork(name = "io1")]
    Io1,
    /// `io2`
    #[formwork(name = "io2")]
    Io2,
    /// `gp3`
    #[formwork(name = "gp3")]
    Gp3,
    /// `gp2`
    #[formwork(name = "gp2")]
    Gp2,
    /// `st1`
    #[formwork(name = "st1")]
    St1,
    /// `sc1`
    #[formwork(name = "sc1")]
    Sc1,
    /// `standard`
    #[formwork(name = "standard")]
    Standard,
}
