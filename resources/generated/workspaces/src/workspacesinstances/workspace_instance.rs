// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WorkspacesInstances::WorkspaceInstance` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::volume::ResourceType;
pub use super::volume::VolumeType;

/// `AWS::WorkspacesInstances::WorkspaceInstance`.
///
/// `Ref` gives its `WorkspaceInstanceId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesinstances-workspaceinstance.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::WorkspacesInstances::WorkspaceInstance",
    reference = kinds::WorkspacesInstancesWorkspaceInstanceId,
)]
#[formwork(attributes(
    ec2_managed_instance_instance_id: String = "EC2ManagedInstance.InstanceId",
    provision_state: String = "ProvisionState",
    workspace_instance_id: kinds::WorkspacesInstancesWorkspaceInstanceId = "WorkspaceInstanceId",
))]
#[formwork(stands_for(
    kinds::WorkspacesInstancesWorkspaceInstanceId = Ref,
    accepts::WorkspacesInstancesWorkspaceInstanceId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("WorkspaceInstanceId"), create_only("ManagedInstance"),
    maybe_create_only("Tags"), write_only("ManagedInstance"),
    absent_from(
        "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "workspaces-instances:GetWorkspaceInstance", "workspaces-instances:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct WorkspaceInstance {
    /// `ManagedInstance`: `ManagedInstance`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesinstances-workspaceinstance.html#cfn-workspacesinstances-workspaceinstance-managedinstance)
    #[formwork(name = "ManagedInstance")]
    pub managed_instance: Prop<ManagedInstance>,
    /// `Tags`: a list, at most 30 items; each `Tag`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesinstances-workspaceinstance.html#cfn-workspacesinstances-workspaceinstance-tags)
    #[formwork(name = "Tags", max_items = 30)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::WorkspacesInstances::WorkspaceInstance`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AutoRecovery {
    /// `disabled`
    #[formwork(name = "disabled")]
    Disabled,
    /// `default`
    #[formwork(name = "default")]
    Default,
}

/// The listed values of some text within `AWS::WorkspacesInstances::WorkspaceInstance`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BandwidthWeighting {
    /// `default`
    #[formwork(name = "default")]
    Default,
    /// `vpc-1`
    #[formwork(name = "vpc-1")]
    Vpc1,
    /// `ebs-1`
    #[formwork(name = "ebs-1")]
    Ebs1,
}

/// An object within `AWS::WorkspacesInstances::WorkspaceInstance`.
#[derive(Property)]
#[non_exhaustive]
pub struct BlockDeviceMapping {
    /// `DeviceName`: text, at most 32 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-blockdevicemapping.html#cfn-workspacesinstances-workspaceinstance-blockdevicemapping-devicename)
    #[formwork(name = "DeviceName", max_length = 32)]
    pub device_name: Prop<String>,
    /// `Ebs`: `EbsBlockDevice`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-blockdevicemapping.html#cfn-workspacesinstances-workspaceinstance-blockdevicemapping-ebs)
    #[formwork(name = "Ebs")]
    pub ebs: Prop<EbsBlockDevice>,
    /// `NoDevice`: text, at most 32 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-blockdevicemapping.html#cfn-workspacesinstances-workspaceinstance-blockdevicemapping-nodevice)
    #[formwork(name = "NoDevice", max_length = 32)]
    pub no_device: Prop<String>,
    /// `VirtualName`: text, matching `^ephemeral(0|[1-9][0-9]{0,2})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-blockdevicemapping.html#cfn-workspacesinstances-workspaceinstance-blockdevicemapping-virtualname)
    #[formwork(name = "VirtualName", pattern = "^ephemeral(0|[1-9][0-9]{0,2})$")]
    pub virtual_name: Prop<String>,
}

/// The listed values of some text within `AWS::WorkspacesInstances::WorkspaceInstance`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CapacityReservationPreference {
    /// `capacity-reservations-only`
    #[formwork(name = "capacity-reservations-only")]
    CapacityReservationsOnly,
    /// `open`
    #[formwork(name = "open")]
    Open,
    /// `none`
    #[formwork(name = "none")]
    None,
}

/// An object within `AWS::WorkspacesInstances::WorkspaceInstance`.
#[derive(Property)]
#[non_exhaustive]
pub struct CapacityReservationSpecification {
    /// `CapacityReservationPreference`: `CapacityReservationPreference`. Variants: `CapacityReservationsOnly`, `Open`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-capacityreservationspecification.html#cfn-workspacesinstances-workspaceinstance-capacityreservationspecification-capacityreservationpreference)
    #[formwork(name = "CapacityReservationPreference")]
    pub capacity_reservation_preference: Prop<CapacityReservationPreference>,
    /// `CapacityReservationTarget`: `CapacityReservationTarget`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-capacityreservationspecification.html#cfn-workspacesinstances-workspaceinstance-capacityreservationspecification-capacityreservationtarget)
    #[formwork(name = "CapacityReservationTarget")]
    pub capacity_reservation_target: Prop<CapacityReservationTarget>,
}

/// An object within `AWS::WorkspacesInstances::WorkspaceInstance`.
#[derive(Property)]
#[non_exhaustive]
pub struct CapacityReservationTarget {
    /// `CapacityReservationId`: text, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-capacityreservationtarget.html#cfn-workspacesinstances-workspaceinstance-capacityreservationtarget-capacityreservationid)
    #[formwork(name = "CapacityReservationId", max_length = 128)]
    pub capacity_reservation_id: Prop<String>,
    /// `CapacityReservationResourceGroupArn`: an ARN, at most 2048 characters, matching `^arn:.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-capacityreservationtarget.html#cfn-workspacesinstances-workspaceinstance-capacityreservationtarget-capacityreservationresourcegrouparn)
    #[formwork(name = "CapacityReservationResourceGroupArn", max_length = 2048, pattern = "^arn:.*")]
    pub capacity_reservation_resource_group_arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::WorkspacesInstances::WorkspaceInstance`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CpuCredits {
    /// `standard`
    #[formwork(name = "standard")]
    Standard,
    /// `unlimited`
    #[formwork(name = "unlimited")]
    Unlimited,
}

/// An object within `AWS::WorkspacesInstances::WorkspaceInstance`.
#[derive(Property)]
#[non_exhaustive]
pub struct CpuOptionsRequest {
    /// `CoreCount`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-cpuoptionsrequest.html#cfn-workspacesinstances-workspaceinstance-cpuoptionsrequest-corecount)
    #[formwork(name = "CoreCount", min = 0)]
    pub core_count: Prop<i64>,
    /// `ThreadsPerCore`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-cpuoptionsrequest.html#cfn-workspacesinstances-workspaceinstance-cpuoptionsrequest-threadspercore)
    #[formwork(name = "ThreadsPerCore", min = 0)]
    pub threads_per_core: Prop<i64>,
}

/// An object within `AWS::WorkspacesInstances::WorkspaceInstance`.
#[derive(Property)]
#[non_exhaustive]
pub struct CreditSpecificationRequest {
    /// `CpuCredits`: `CpuCredits`. Variants: `Standard`, `Unlimited`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-creditspecificationrequest.html#cfn-workspacesinstances-workspaceinstance-creditspecificationrequest-cpucredits)
    #[formwork(name = "CpuCredits")]
    pub cpu_credits: Prop<CpuCredits>,
}

/// An object within `AWS::WorkspacesInstances::WorkspaceInstance`.
#[derive(Property)]
#[non_exhaustive]
pub struct EbsBlockDevice {
    /// `Encrypted`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-ebsblockdevice.html#cfn-workspacesinstances-workspaceinstance-ebsblockdevice-encrypted)
    #[formwork(name = "Encrypted")]
    pub encrypted: Prop<bool>,
    /// `Iops`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-ebsblockdevice.html#cfn-workspacesinstances-workspaceinstance-ebsblockdevice-iops)
    #[formwork(name = "Iops", min = 0)]
    pub iops: Prop<i64>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-ebsblockdevice.html#cfn-workspacesinstances-workspaceinstance-ebsblockdevice-kmskeyid)
    #[formwork(name = "KmsKeyId", max_length = 128)]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `Throughput`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-ebsblockdevice.html#cfn-workspacesinstances-workspaceinstance-ebsblockdevice-throughput)
    #[formwork(name = "Throughput", min = 0)]
    pub throughput: Prop<i64>,
    /// `VolumeSize`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-ebsblockdevice.html#cfn-workspacesinstances-workspaceinstance-ebsblockdevice-volumesize)
    #[formwork(name = "VolumeSize", min = 0)]
    pub volume_size: Prop<i64>,
    /// `VolumeType`: `VolumeType`. Variants: `Standard`, `Io1`, `Io2`, `Gp2`, `Sc1`, `St1`, `Gp3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-ebsblockdevice.html#cfn-workspacesinstances-workspaceinstance-ebsblockdevice-volumetype)
    #[formwork(name = "VolumeType")]
    pub volume_type: Prop<VolumeType>,
}

/// An object within `AWS::WorkspacesInstances::WorkspaceInstance`.
#[derive(Property)]
#[non_exhaustive]
pub struct EnclaveOptionsRequest {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-enclaveoptionsrequest.html#cfn-workspacesinstances-workspaceinstance-enclaveoptionsrequest-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::WorkspacesInstances::WorkspaceInstance`.
#[derive(Property)]
#[non_exhaustive]
pub struct HibernationOptionsRequest {
    /// `Configured`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-hibernationoptionsrequest.html#cfn-workspacesinstances-workspaceinstance-hibernationoptionsrequest-configured)
    #[formwork(name = "Configured")]
    pub configured: Prop<bool>,
}

/// The listed values of some text within `AWS::WorkspacesInstances::WorkspaceInstance`.
#[derive(Enum)]
#[non_exhaustive]
pub enum HostnameType {
    /// `ip-name`
    #[formwork(name = "ip-name")]
    IpName,
    /// `resource-name`
    #[formwork(name = "resource-name")]
    ResourceName,
}

/// The listed values of some text within `AWS::WorkspacesInstances::WorkspaceInstance`.
#[derive(Enum)]
#[non_exhaustive]
pub enum HttpEndpoint {
    /// `enabled`
    #[formwork(name = "enabled")]
    Enabled,
    /// `disabled`
    #[formwork(name = "disabled")]
    Disabled,
}

/// The listed values of some text within `AWS::WorkspacesInstances::WorkspaceInstance`.
#[derive(Enum)]
#[non_exhaustive]
pub enum HttpProtocolIpv6 {
    /// `enabled`
    #[formwork(name = "enabled")]
    Enabled,
    /// `disabled`
    #[formwork(name = "disabled")]
    Disabled,
}

/// The listed values of some text within `AWS::WorkspacesInstances::WorkspaceInstance`.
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

/// An object within `AWS::WorkspacesInstances::WorkspaceInstance`.
#[derive(Property)]
#[non_exhaustive]
pub struct IamInstanceProfileSpecification {
    /// `Arn`: an ARN, at most 2048 characters, matching `^arn:.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-iaminstanceprofilespecification.html#cfn-workspacesinstances-workspaceinstance-iaminstanceprofilespecification-arn)
    #[formwork(name = "Arn", max_length = 2048, pattern = "^arn:.*")]
    pub arn: Prop<AnyArn>,
    /// `Name`: text, at most 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-iaminstanceprofilespecification.html#cfn-workspacesinstances-workspaceinstance-iaminstanceprofilespecification-name)
    #[formwork(name = "Name", max_length = 64)]
    pub name: Prop<String>,
}

/// An object within `AWS::WorkspacesInstances::WorkspaceInstance`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceMaintenanceOptionsRequest {
    /// `AutoRecovery`: `AutoRecovery`. Variants: `Disabled`, `Default`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-instancemaintenanceoptionsrequest.html#cfn-workspacesinstances-workspaceinstance-instancemaintenanceoptionsrequest-autorecovery)
    #[formwork(name = "AutoRecovery")]
    pub auto_recovery: Prop<AutoRecovery>,
}

/// An object within `AWS::WorkspacesInstances::WorkspaceInstance`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceMetadataOptionsRequest {
    /// `HttpEndpoint`: `HttpEndpoint`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-instancemetadataoptionsrequest.html#cfn-workspacesinstances-workspaceinstance-instancemetadataoptionsrequest-httpendpoint)
    #[formwork(name = "HttpEndpoint")]
    pub http_endpoint: Prop<HttpEndpoint>,
    /// `HttpProtocolIpv6`: `HttpProtocolIpv6`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-instancemetadataoptionsrequest.html#cfn-workspacesinstances-workspaceinstance-instancemetadataoptionsrequest-httpprotocolipv6)
    #[formwork(name = "HttpProtocolIpv6")]
    pub http_protocol_ipv6: Prop<HttpProtocolIpv6>,
    /// `HttpPutResponseHopLimit`: an integer, 1 to 64. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-instancemetadataoptionsrequest.html#cfn-workspacesinstances-workspaceinstance-instancemetadataoptionsrequest-httpputresponsehoplimit)
    #[formwork(name = "HttpPutResponseHopLimit", min = 1, max = 64)]
    pub http_put_response_hop_limit: Prop<i64>,
    /// `HttpTokens`: `HttpTokens`. Variants: `Optional`, `Required`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-instancemetadataoptionsrequest.html#cfn-workspacesinstances-workspaceinstance-instancemetadataoptionsrequest-httptokens)
    #[formwork(name = "HttpTokens")]
    pub http_tokens: Prop<HttpTokens>,
    /// `InstanceMetadataTags`: `InstanceMetadataTags`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-instancemetadataoptionsrequest.html#cfn-workspacesinstances-workspaceinstance-instancemetadataoptionsrequest-instancemetadatatags)
    #[formwork(name = "InstanceMetadataTags")]
    pub instance_metadata_tags: Prop<InstanceMetadataTags>,
}

/// The listed values of some text within `AWS::WorkspacesInstances::WorkspaceInstance`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InstanceMetadataTags {
    /// `enabled`
    #[formwork(name = "enabled")]
    Enabled,
    /// `disabled`
    #[formwork(name = "disabled")]
    Disabled,
}

/// An object within `AWS::WorkspacesInstances::WorkspaceInstance`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceNetworkInterfaceSpecification {
    /// `Description`: text, at most 1000 characters, matching `^[\S\s]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-instancenetworkinterfacespecification.html#cfn-workspacesinstances-workspaceinstance-instancenetworkinterfacespecification-description)
    #[formwork(name = "Description", max_length = 1000, pattern = r"^[\S\s]*$")]
    pub description: Prop<String>,
    /// `DeviceIndex`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-instancenetworkinterfacespecification.html#cfn-workspacesinstances-workspaceinstance-instancenetworkinterfacespecification-deviceindex)
    #[formwork(name = "DeviceIndex", min = 0)]
    pub device_index: Prop<i64>,
    /// `Groups`: a list; each text, matching `^sg-[0-9a-zA-Z]{1,63}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-instancenetworkinterfacespecification.html#cfn-workspacesinstances-workspaceinstance-instancenetworkinterfacespecification-groups)
    #[formwork(name = "Groups", items(pattern = "^sg-[0-9a-zA-Z]{1,63}$"))]
    pub groups: Prop<Vec<String>>,
    /// `SubnetId`: `SubnetId`, matching `^subnet-[0-9a-zA-Z]{1,63}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-instancenetworkinterfacespecification.html#cfn-workspacesinstances-workspaceinstance-instancenetworkinterfacespecification-subnetid)
    #[formwork(name = "SubnetId", pattern = "^subnet-[0-9a-zA-Z]{1,63}$")]
    pub subnet_id: Prop<accepts::SubnetId>,
}

/// An object within `AWS::WorkspacesInstances::WorkspaceInstance`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceNetworkPerformanceOptionsRequest {
    /// `BandwidthWeighting`: `BandwidthWeighting`. Variants: `Default`, `Vpc1`, `Ebs1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-instancenetworkperformanceoptionsrequest.html#cfn-workspacesinstances-workspaceinstance-instancenetworkperformanceoptionsrequest-bandwidthweighting)
    #[formwork(name = "BandwidthWeighting")]
    pub bandwidth_weighting: Prop<BandwidthWeighting>,
}

/// An object within `AWS::WorkspacesInstances::WorkspaceInstance`.
#[derive(Property)]
#[non_exhaustive]
pub struct LicenseConfigurationRequest {
    /// `LicenseConfigurationArn`: an ARN, at most 2048 characters, matching `^arn:.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-licenseconfigurationrequest.html#cfn-workspacesinstances-workspaceinstance-licenseconfigurationrequest-licenseconfigurationarn)
    #[formwork(name = "LicenseConfigurationArn", max_length = 2048, pattern = "^arn:.*")]
    pub license_configuration_arn: Prop<AnyArn>,
}

/// An object within `AWS::WorkspacesInstances::WorkspaceInstance`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManagedInstance {
    /// `BlockDeviceMappings`: a list; each `BlockDeviceMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-managedinstance.html#cfn-workspacesinstances-workspaceinstance-managedinstance-blockdevicemappings)
    #[formwork(name = "BlockDeviceMappings")]
    pub block_device_mappings: Prop<Vec<BlockDeviceMapping>>,
    /// `CapacityReservationSpecification`: `CapacityReservationSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-managedinstance.html#cfn-workspacesinstances-workspaceinstance-managedinstance-capacityreservationspecification)
    #[formwork(name = "CapacityReservationSpecification")]
    pub capacity_reservation_specification: Prop<CapacityReservationSpecification>,
    /// `CpuOptions`: `CpuOptionsRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-managedinstance.html#cfn-workspacesinstances-workspaceinstance-managedinstance-cpuoptions)
    #[formwork(name = "CpuOptions")]
    pub cpu_options: Prop<CpuOptionsRequest>,
    /// `CreditSpecification`: `CreditSpecificationRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-managedinstance.html#cfn-workspacesinstances-workspaceinstance-managedinstance-creditspecification)
    #[formwork(name = "CreditSpecification")]
    pub credit_specification: Prop<CreditSpecificationRequest>,
    /// `DisableApiStop`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-managedinstance.html#cfn-workspacesinstances-workspaceinstance-managedinstance-disableapistop)
    #[formwork(name = "DisableApiStop")]
    pub disable_api_stop: Prop<bool>,
    /// `EbsOptimized`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-managedinstance.html#cfn-workspacesinstances-workspaceinstance-managedinstance-ebsoptimized)
    #[formwork(name = "EbsOptimized")]
    pub ebs_optimized: Prop<bool>,
    /// `EnablePrimaryIpv6`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-managedinstance.html#cfn-workspacesinstances-workspaceinstance-managedinstance-enableprimaryipv6)
    #[formwork(name = "EnablePrimaryIpv6")]
    pub enable_primary_ipv6: Prop<bool>,
    /// `EnclaveOptions`: `EnclaveOptionsRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-managedinstance.html#cfn-workspacesinstances-workspaceinstance-managedinstance-enclaveoptions)
    #[formwork(name = "EnclaveOptions")]
    pub enclave_options: Prop<EnclaveOptionsRequest>,
    /// `HibernationOptions`: `HibernationOptionsRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-managedinstance.html#cfn-workspacesinstances-workspaceinstance-managedinstance-hibernationoptions)
    #[formwork(name = "HibernationOptions")]
    pub hibernation_options: Prop<HibernationOptionsRequest>,
    /// `IamInstanceProfile`: `IamInstanceProfileSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-managedinstance.html#cfn-workspacesinstances-workspaceinstance-managedinstance-iaminstanceprofile)
    #[formwork(name = "IamInstanceProfile")]
    pub iam_instance_profile: Prop<IamInstanceProfileSpecification>,
    /// `ImageId`, required: `ImageId`, matching `^ami-[0-9a-zA-Z]{1,63}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-managedinstance.html#cfn-workspacesinstances-workspaceinstance-managedinstance-imageid)
    #[formwork(name = "ImageId", required, pattern = "^ami-[0-9a-zA-Z]{1,63}$")]
    pub image_id: Prop<accepts::ImageId>,
    /// `InstanceType`, required: text, 1 to 64 characters, matching `^([a-z0-9-]+)\.([a-z0-9]+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-managedinstance.html#cfn-workspacesinstances-workspaceinstance-managedinstance-instancetype)
    #[formwork(
        name = "InstanceType", required, min_length = 1, max_length = 64,
        pattern = r"^([a-z0-9-]+)\.([a-z0-9]+)$",
    )]
    pub instance_type: Prop<String>,
    /// `Ipv6AddressCount`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-managedinstance.html#cfn-workspacesinstances-workspaceinstance-managedinstance-ipv6addresscount)
    #[formwork(name = "Ipv6AddressCount", min = 0)]
    pub ipv6_address_count: Prop<i64>,
    /// `KeyName`: text, at most 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-managedinstance.html#cfn-workspacesinstances-workspaceinstance-managedinstance-keyname)
    #[formwork(name = "KeyName", max_length = 64)]
    pub key_name: Prop<String>,
    /// `LicenseSpecifications`: a list; each `LicenseConfigurationRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-managedinstance.html#cfn-workspacesinstances-workspaceinstance-managedinstance-licensespecifications)
    #[formwork(name = "LicenseSpecifications")]
    pub license_specifications: Prop<Vec<LicenseConfigurationRequest>>,
    /// `MaintenanceOptions`: `InstanceMaintenanceOptionsRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-managedinstance.html#cfn-workspacesinstances-workspaceinstance-managedinstance-maintenanceoptions)
    #[formwork(name = "MaintenanceOptions")]
    pub maintenance_options: Prop<InstanceMaintenanceOptionsRequest>,
    /// `MetadataOptions`: `InstanceMetadataOptionsRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-managedinstance.html#cfn-workspacesinstances-workspaceinstance-managedinstance-metadataoptions)
    #[formwork(name = "MetadataOptions")]
    pub metadata_options: Prop<InstanceMetadataOptionsRequest>,
    /// `Monitoring`: `RunInstancesMonitoringEnabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-managedinstance.html#cfn-workspacesinstances-workspaceinstance-managedinstance-monitoring)
    #[formwork(name = "Monitoring")]
    pub monitoring: Prop<RunInstancesMonitoringEnabled>,
    /// `NetworkInterfaces`: a list; each `InstanceNetworkInterfaceSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-managedinstance.html#cfn-workspacesinstances-workspaceinstance-managedinstance-networkinterfaces)
    #[formwork(name = "NetworkInterfaces")]
    pub network_interfaces: Prop<Vec<InstanceNetworkInterfaceSpecification>>,
    /// `NetworkPerformanceOptions`: `InstanceNetworkPerformanceOptionsRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-managedinstance.html#cfn-workspacesinstances-workspaceinstance-managedinstance-networkperformanceoptions)
    #[formwork(name = "NetworkPerformanceOptions")]
    pub network_performance_options: Prop<InstanceNetworkPerformanceOptionsRequest>,
    /// `Placement`: `Placement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-managedinstance.html#cfn-workspacesinstances-workspaceinstance-managedinstance-placement)
    #[formwork(name = "Placement")]
    pub placement: Prop<Placement>,
    /// `PrivateDnsNameOptions`: `PrivateDnsNameOptionsRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-managedinstance.html#cfn-workspacesinstances-workspaceinstance-managedinstance-privatednsnameoptions)
    #[formwork(name = "PrivateDnsNameOptions")]
    pub private_dns_name_options: Prop<PrivateDnsNameOptionsRequest>,
    /// `SubnetId`: `SubnetId`, matching `^subnet-[0-9a-zA-Z]{1,63}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-managedinstance.html#cfn-workspacesinstances-workspaceinstance-managedinstance-subnetid)
    #[formwork(name = "SubnetId", pattern = "^subnet-[0-9a-zA-Z]{1,63}$")]
    pub subnet_id: Prop<accepts::SubnetId>,
    /// `TagSpecifications`: a list, at most 30 items; each `TagSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-managedinstance.html#cfn-workspacesinstances-workspaceinstance-managedinstance-tagspecifications)
    #[formwork(name = "TagSpecifications", max_items = 30)]
    pub tag_specifications: Prop<Vec<TagSpecification>>,
    /// `UserData`: text, at most 16000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-managedinstance.html#cfn-workspacesinstances-workspaceinstance-managedinstance-userdata)
    #[formwork(name = "UserData", max_length = 16000)]
    pub user_data: Prop<String>,
}

/// An object within `AWS::WorkspacesInstances::WorkspaceInstance`.
#[derive(Property)]
#[non_exhaustive]
pub struct Placement {
    /// `AvailabilityZone`: `AvailabilityZoneName`, matching `^[a-z]{2}-[a-z]+-\d[a-z](-[a-z0-9]+)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-placement.html#cfn-workspacesinstances-workspaceinstance-placement-availabilityzone)
    #[formwork(name = "AvailabilityZone", pattern = r"^[a-z]{2}-[a-z]+-\d[a-z](-[a-z0-9]+)?$")]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `GroupId`: text, matching `^pg-[0-9a-zA-Z]{1,63}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-placement.html#cfn-workspacesinstances-workspaceinstance-placement-groupid)
    #[formwork(name = "GroupId", pattern = "^pg-[0-9a-zA-Z]{1,63}$")]
    pub group_id: Prop<String>,
    /// `GroupName`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-placement.html#cfn-workspacesinstances-workspaceinstance-placement-groupname)
    #[formwork(name = "GroupName", max_length = 255)]
    pub group_name: Prop<String>,
    /// `PartitionNumber`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-placement.html#cfn-workspacesinstances-workspaceinstance-placement-partitionnumber)
    #[formwork(name = "PartitionNumber", min = 0)]
    pub partition_number: Prop<i64>,
    /// `Tenancy`: `Tenancy`. Variants: `Default`, `Dedicated`, `Host`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-placement.html#cfn-workspacesinstances-workspaceinstance-placement-tenancy)
    #[formwork(name = "Tenancy")]
    pub tenancy: Prop<Tenancy>,
}

/// An object within `AWS::WorkspacesInstances::WorkspaceInstance`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrivateDnsNameOptionsRequest {
    /// `EnableResourceNameDnsAAAARecord`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-privatednsnameoptionsrequest.html#cfn-workspacesinstances-workspaceinstance-privatednsnameoptionsrequest-enableresourcenamednsaaaarecord)
    #[formwork(name = "EnableResourceNameDnsAAAARecord")]
    pub enable_resource_name_dns_aaaa_record: Prop<bool>,
    /// `EnableResourceNameDnsARecord`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-privatednsnameoptionsrequest.html#cfn-workspacesinstances-workspaceinstance-privatednsnameoptionsrequest-enableresourcenamednsarecord)
    #[formwork(name = "EnableResourceNameDnsARecord")]
    pub enable_resource_name_dns_a_record: Prop<bool>,
    /// `HostnameType`: `HostnameType`. Variants: `IpName`, `ResourceName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-privatednsnameoptionsrequest.html#cfn-workspacesinstances-workspaceinstance-privatednsnameoptionsrequest-hostnametype)
    #[formwork(name = "HostnameType")]
    pub hostname_type: Prop<HostnameType>,
}

/// An object within `AWS::WorkspacesInstances::WorkspaceInstance`.
#[derive(Property)]
#[non_exhaustive]
pub struct RunInstancesMonitoringEnabled {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-runinstancesmonitoringenabled.html#cfn-workspacesinstances-workspaceinstance-runinstancesmonitoringenabled-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]+)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]+)$",
    )]
    pub key: Prop<String>,
    /// `Value`: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(name = "Value", max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub value: Prop<String>,
}

/// An object within `AWS::WorkspacesInstances::WorkspaceInstance`.
#[derive(Property)]
#[non_exhaustive]
pub struct TagSpecification {
    /// `ResourceType`: `ResourceType`. Variants: `Instance`, `Volume`, `SpotInstancesRequest`, `NetworkInterface`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-tagspecification.html#cfn-workspacesinstances-workspaceinstance-tagspecification-resourcetype)
    #[formwork(name = "ResourceType")]
    pub resource_type: Prop<ResourceType>,
    /// `Tags`: a list, at most 30 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-workspaceinstance-tagspecification.html#cfn-workspacesinstances-workspaceinstance-tagspecification-tags)
    #[formwork(name = "Tags", max_items = 30)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::WorkspacesInstances::WorkspaceInstance`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Tenancy {
    /// `default`
    #[formwork(name = "default")]
    Default,
    /// `dedicated`
    #[formwork(name = "dedicated")]
    Dedicated,
    /// `host`
    #[formwork(name = "host")]
    Host,
}
