// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AutoScaling::LaunchConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::AutoScaling::LaunchConfiguration`.
///
/// `Ref` gives its `LaunchConfigurationName`. Every change replaces it.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-launchconfiguration.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::AutoScaling::LaunchConfiguration",
    reference = kinds::AutoScalingLaunchConfigurationName,
)]
#[formwork(attributes(
    launch_configuration_name: kinds::AutoScalingLaunchConfigurationName = Ref,
))]
#[formwork(stands_for(
    kinds::AutoScalingLaunchConfigurationName = Ref,
    accepts::AutoScalingLaunchConfigurationName = Ref,
))]
#[formwork(
    immutable, identifier("LaunchConfigurationName"), physical_name("LaunchConfigurationName"),
    create_only(
        "AssociatePublicIpAddress", "BlockDeviceMappings", "ClassicLinkVPCId",
        "ClassicLinkVPCSecurityGroups", "EbsOptimized", "IamInstanceProfile", "ImageId", "InstanceId",
        "InstanceMonitoring", "InstanceType", "KernelId", "KeyName", "LaunchConfigurationName",
        "MetadataOptions", "PlacementTenancy", "RamDiskId", "SecurityGroups", "SpotPrice", "UserData",
    ),
    write_only(
        "ClassicLinkVPCId", "ClassicLinkVPCSecurityGroups", "InstanceId", "KernelId", "RamDiskId",
    ),
    read_permissions("autoscaling:DescribeLaunchConfigurations"),
)]
#[non_exhaustive]
pub struct LaunchConfiguration {
    /// `AssociatePublicIpAddress`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-launchconfiguration.html#cfn-autoscaling-launchconfiguration-associatepublicipaddress)
    #[formwork(name = "AssociatePublicIpAddress")]
    pub associate_public_ip_address: Prop<bool>,
    /// `BlockDeviceMappings`: a list without repeats; each `BlockDeviceMapping`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-launchconfiguration.html#cfn-autoscaling-launchconfiguration-blockdevicemappings)
    #[formwork(name = "BlockDeviceMappings", unique_items)]
    pub block_device_mappings: Prop<Vec<BlockDeviceMapping>>,
    /// `ClassicLinkVPCId`: `VpcId`, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-launchconfiguration.html#cfn-autoscaling-launchconfiguration-classiclinkvpcid)
    #[formwork(name = "ClassicLinkVPCId", min_length = 1, max_length = 255)]
    pub classic_link_vpc_id: Prop<accepts::VpcId>,
    /// `ClassicLinkVPCSecurityGroups`: a list; each text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-launchconfiguration.html#cfn-autoscaling-launchconfiguration-classiclinkvpcsecuritygroups)
    #[formwork(name = "ClassicLinkVPCSecurityGroups", items(min_length = 1, max_length = 255))]
    pub classic_link_vpc_security_groups: Prop<Vec<String>>,
    /// `EbsOptimized`: a boolean. Default: `false`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-launchconfiguration.html#cfn-autoscaling-launchconfiguration-ebsoptimized)
    #[formwork(name = "EbsOptimized")]
    pub ebs_optimized: Prop<bool>,
    /// `IamInstanceProfile`: `InstanceProfileName` or `InstanceProfileArn`, 1 to 1600 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-launchconfiguration.html#cfn-autoscaling-launchconfiguration-iaminstanceprofile)
    #[formwork(name = "IamInstanceProfile", min_length = 1, max_length = 1600)]
    pub iam_instance_profile: Prop<accepts::InstanceProfileNameOrArn>,
    /// `ImageId`, required: `ImageId`, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-launchconfiguration.html#cfn-autoscaling-launchconfiguration-imageid)
    #[formwork(name = "ImageId", required, min_length = 1, max_length = 255)]
    pub image_id: Prop<accepts::ImageId>,
    /// `InstanceId`: text, 1 to 19 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-launchconfiguration.html#cfn-autoscaling-launchconfiguration-instanceid)
    #[formwork(name = "InstanceId", min_length = 1, max_length = 19)]
    pub instance_id: Prop<String>,
    /// `InstanceMonitoring`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-launchconfiguration.html#cfn-autoscaling-launchconfiguration-instancemonitoring)
    #[formwork(name = "InstanceMonitoring")]
    pub instance_monitoring: Prop<bool>,
    /// `InstanceType`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-launchconfiguration.html#cfn-autoscaling-launchconfiguration-instancetype)
    #[formwork(name = "InstanceType", required, min_length = 1, max_length = 255)]
    pub instance_type: Prop<String>,
    /// `KernelId`: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-launchconfiguration.html#cfn-autoscaling-launchconfiguration-kernelid)
    #[formwork(name = "KernelId", min_length = 1, max_length = 255)]
    pub kernel_id: Prop<String>,
    /// `KeyName`: `KeyPairName`, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-launchconfiguration.html#cfn-autoscaling-launchconfiguration-keyname)
    #[formwork(name = "KeyName", min_length = 1, max_length = 255)]
    pub key_name: Prop<accepts::KeyPairName>,
    /// `LaunchConfigurationName`: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-launchconfiguration.html#cfn-autoscaling-launchconfiguration-launchconfigurationname)
    #[formwork(name = "LaunchConfigurationName", min_length = 1, max_length = 255)]
    pub launch_configuration_name: Prop<String>,
    /// `MetadataOptions`: `MetadataOptions`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-launchconfiguration.html#cfn-autoscaling-launchconfiguration-metadataoptions)
    #[formwork(name = "MetadataOptions")]
    pub metadata_options: Prop<MetadataOptions>,
    /// `PlacementTenancy`: text, 1 to 64 characters. Known values: `dedicated`, `default`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-launchconfiguration.html#cfn-autoscaling-launchconfiguration-placementtenancy)
    #[formwork(name = "PlacementTenancy", min_length = 1, max_length = 64)]
    pub placement_tenancy: Prop<String>,
    /// `RamDiskId`: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-launchconfiguration.html#cfn-autoscaling-launchconfiguration-ramdiskid)
    #[formwork(name = "RamDiskId", min_length = 1, max_length = 255)]
    pub ram_disk_id: Prop<String>,
    /// `SecurityGroups`: a list; each `SecurityGroupId` or `SecurityGroupName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-launchconfiguration.html#cfn-autoscaling-launchconfiguration-securitygroups)
    #[formwork(name = "SecurityGroups")]
    pub security_groups: Prop<Vec<accepts::SecurityGroupIdOrName>>,
    /// `SpotPrice`: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-launchconfiguration.html#cfn-autoscaling-launchconfiguration-spotprice)
    #[formwork(name = "SpotPrice", min_length = 1, max_length = 255)]
    pub spot_price: Prop<String>,
    /// `UserData`: text, at most 21847 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-autoscaling-launchconfiguration.html#cfn-autoscaling-launchconfiguration-userdata)
    #[formwork(name = "UserData", max_length = 21847)]
    pub user_data: Prop<String>,
}

/// An object within `AWS::AutoScaling::LaunchConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct BlockDevice {
    /// `DeleteOnTermination`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscaling-launchconfiguration-blockdevice.html#cfn-autoscaling-launchconfiguration-blockdevice-deleteontermination)
    #[formwork(name = "DeleteOnTermination")]
    pub delete_on_termination: Prop<bool>,
    /// `Encrypted`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscaling-launchconfiguration-blockdevice.html#cfn-autoscaling-launchconfiguration-blockdevice-encrypted)
    #[formwork(name = "Encrypted")]
    pub encrypted: Prop<bool>,
    /// `Iops`: an integer, 100 to 20000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscaling-launchconfiguration-blockdevice.html#cfn-autoscaling-launchconfiguration-blockdevice-iops)
    #[formwork(name = "Iops", min = 100, max = 20000)]
    pub iops: Prop<i64>,
    /// `SnapshotId`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscaling-launchconfiguration-blockdevice.html#cfn-autoscaling-launchconfiguration-blockdevice-snapshotid)
    #[formwork(name = "SnapshotId", min_length = 1, max_length = 255)]
    pub snapshot_id: Prop<String>,
    /// `Throughput`: an integer, 125 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscaling-launchconfiguration-blockdevice.html#cfn-autoscaling-launchconfiguration-blockdevice-throughput)
    #[formwork(name = "Throughput", min = 125, max = 1000)]
    pub throughput: Prop<i64>,
    /// `VolumeSize`: an integer, 1 to 16384, in GiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscaling-launchconfiguration-blockdevice.html#cfn-autoscaling-launchconfiguration-blockdevice-volumesize)
    #[formwork(name = "VolumeSize", min = 1, max = 16384)]
    pub volume_size: Prop<i64>,
    /// `VolumeType`: text, 1 to 255 characters. Known values: `gp2`, `gp3`, `io1`, `sc1`, `st1`, `standard`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscaling-launchconfiguration-blockdevice.html#cfn-autoscaling-launchconfiguration-blockdevice-volumetype)
    #[formwork(name = "VolumeType", min_length = 1, max_length = 255)]
    pub volume_type: Prop<String>,
}

/// An object within `AWS::AutoScaling::LaunchConfiguration`.
///
/// Set exactly one of `VirtualName`, `Ebs`, `NoDevice`.
#[derive(Property)]
#[formwork(exactly_one_of("VirtualName", "Ebs", "NoDevice"))]
#[non_exhaustive]
pub struct BlockDeviceMapping {
    /// `DeviceName`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscaling-launchconfiguration-blockdevicemapping.html#cfn-autoscaling-launchconfiguration-blockdevicemapping-devicename)
    #[formwork(name = "DeviceName", required, min_length = 1, max_length = 255)]
    pub device_name: Prop<String>,
    /// `Ebs`: `BlockDevice`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscaling-launchconfiguration-blockdevicemapping.html#cfn-autoscaling-launchconfiguration-blockdevicemapping-ebs)
    #[formwork(name = "Ebs")]
    pub ebs: Prop<BlockDevice>,
    /// `NoDevice`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscaling-launchconfiguration-blockdevicemapping.html#cfn-autoscaling-launchconfiguration-blockdevicemapping-nodevice)
    #[formwork(name = "NoDevice")]
    pub no_device: Prop<bool>,
    /// `VirtualName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscaling-launchconfiguration-blockdevicemapping.html#cfn-autoscaling-launchconfiguration-blockdevicemapping-virtualname)
    #[formwork(name = "VirtualName", min_length = 1, max_length = 255)]
    pub virtual_name: Prop<String>,
}

/// The listed values of some text within `AWS::AutoScaling::LaunchConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum HttpEndpoint {
    /// `disabled`
    #[formwork(name = "disabled")]
    Disabled,
    /// `enabled`
    #[formwork(name = "enabled")]
    Enabled,
}

/// The listed values of some text within `AWS::AutoScaling::LaunchConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum HttpTokens {
    /// `optional`
    #[formwork(name = "optional")]
    Optional,
    /// `required`
    #[formwork(name = "required")]
    Required,
}

/// An object within `AWS::AutoScaling::LaunchConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetadataOptions {
    /// `HttpEndpoint`: `HttpEndpoint`. Variants: `Disabled`, `Enabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscaling-launchconfiguration-metadataoptions.html#cfn-autoscaling-launchconfiguration-metadataoptions-httpendpoint)
    #[formwork(name = "HttpEndpoint")]
    pub http_endpoint: Prop<HttpEndpoint>,
    /// `HttpPutResponseHopLimit`: an integer, 1 to 64. Default: `1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscaling-launchconfiguration-metadataoptions.html#cfn-autoscaling-launchconfiguration-metadataoptions-httpputresponsehoplimit)
    #[formwork(name = "HttpPutResponseHopLimit", min = 1, max = 64)]
    pub http_put_response_hop_limit: Prop<i64>,
    /// `HttpTokens`: `HttpTokens`. Variants: `Optional`, `Required`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-autoscaling-launchconfiguration-metadataoptions.html#cfn-autoscaling-launchconfiguration-metadataoptions-httptokens)
    #[formwork(name = "HttpTokens")]
    pub http_tokens: Prop<HttpTokens>,
}
