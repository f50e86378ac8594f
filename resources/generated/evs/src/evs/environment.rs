// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EVS::Environment` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::EVS::Environment`.
///
/// `Ref` gives its `EnvironmentId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evs-environment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EVS::Environment", reference = kinds::OtherId)]
#[formwork(attributes(
    checks: Json = "Checks",
    created_at: String = "CreatedAt",
    credentials: Json = "Credentials",
    environment_arn: kinds::OtherArn = "EnvironmentArn",
    environment_id: kinds::OtherId = "EnvironmentId",
    environment_state: String = "EnvironmentState",
    modified_at: String = "ModifiedAt",
    state_details: String = "StateDetails",
))]
#[formwork(stands_for(
    AnyArn = "EnvironmentArn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("EnvironmentId"),
    create_only(
        "ConnectivityInfo", "EnvironmentName", "KmsKeyId", "LicenseInfo", "ServiceAccessSecurityGroups",
        "ServiceAccessSubnetId", "SiteId", "TermsAccepted", "VcfHostnames", "VcfVersion", "VpcId",
    ),
    write_only("Hosts", "InitialVlans"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-6", "ap-southeast-7",
        "cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("evs:GetEnvironment", "evs:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Environment {
    /// `ConnectivityInfo`: `ConnectivityInfo`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evs-environment.html#cfn-evs-environment-connectivityinfo)
    #[formwork(name = "ConnectivityInfo")]
    pub connectivity_info: Prop<ConnectivityInfo>,
    /// `EnvironmentName`: text, matching `^[a-zA-Z0-9_-]{1,100}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evs-environment.html#cfn-evs-environment-environmentname)
    #[formwork(name = "EnvironmentName", pattern = "^[a-zA-Z0-9_-]{1,100}$")]
    pub environment_name: Prop<String>,
    /// `Hosts`: a list, exactly 4 items; each `HostInfoForCreate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evs-environment.html#cfn-evs-environment-hosts)
    #[formwork(name = "Hosts", min_items = 4, max_items = 4)]
    pub hosts: Prop<Vec<HostInfoForCreate>>,
    /// `InitialVlans`: `InitialVlans`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evs-environment.html#cfn-evs-environment-initialvlans)
    #[formwork(name = "InitialVlans")]
    pub initial_vlans: Prop<InitialVlans>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evs-environment.html#cfn-evs-environment-kmskeyid)
    #[formwork(name = "KmsKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `LicenseInfo`: `LicenseInfo`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evs-environment.html#cfn-evs-environment-licenseinfo)
    #[formwork(name = "LicenseInfo")]
    pub license_info: Prop<LicenseInfo>,
    /// `ServiceAccessSecurityGroups`: `ServiceAccessSecurityGroups`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evs-environment.html#cfn-evs-environment-serviceaccesssecuritygroups)
    #[formwork(name = "ServiceAccessSecurityGroups")]
    pub service_access_security_groups: Prop<ServiceAccessSecurityGroups>,
    /// `ServiceAccessSubnetId`, required: `SubnetId`, 15 to 24 characters, matching `^subnet-[a-f0-9]{8}([a-f0-9]{9})?$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evs-environment.html#cfn-evs-environment-serviceaccesssubnetid)
    #[formwork(
        name = "ServiceAccessSubnetId", required, min_length = 15, max_length = 24,
        pattern = "^subnet-[a-f0-9]{8}([a-f0-9]{9})?$",
    )]
    pub service_access_subnet_id: Prop<accepts::SubnetId>,
    /// `SiteId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evs-environment.html#cfn-evs-environment-siteid)
    #[formwork(name = "SiteId")]
    pub site_id: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evs-environment.html#cfn-evs-environment-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TermsAccepted`, required: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evs-environment.html#cfn-evs-environment-termsaccepted)
    #[formwork(name = "TermsAccepted", required)]
    pub terms_accepted: Prop<bool>,
    /// `VcfHostnames`: `VcfHostnames`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evs-environment.html#cfn-evs-environment-vcfhostnames)
    #[formwork(name = "VcfHostnames")]
    pub vcf_hostnames: Prop<VcfHostnames>,
    /// `VcfVersion`, required: `VcfVersion`. Variants: `Vcf5_2_1`, `Vcf5_2_2`, `SelfDeployed`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evs-environment.html#cfn-evs-environment-vcfversion)
    #[formwork(name = "VcfVersion", required)]
    pub vcf_version: Prop<VcfVersion>,
    /// `VpcId`, required: `VpcId`, 12 to 21 characters, matching `^vpc-[a-f0-9]{8}([a-f0-9]{9})?$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evs-environment.html#cfn-evs-environment-vpcid)
    #[formwork(
        name = "VpcId", required, min_length = 12, max_length = 21,
        pattern = "^vpc-[a-f0-9]{8}([a-f0-9]{9})?$",
    )]
    pub vpc_id: Prop<accepts::VpcId>,
}

/// An object within `AWS::EVS::Environment`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectivityInfo {
    /// `PrivateRouteServerPeerings`, required: a list, exactly 2 items; each text, 3 to 21 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evs-environment-connectivityinfo.html#cfn-evs-environment-connectivityinfo-privaterouteserverpeerings)
    #[formwork(
        name = "PrivateRouteServerPeerings", required, min_items = 2, max_items = 2,
        items(min_length = 3, max_length = 21),
    )]
    pub private_route_server_peerings: Prop<Vec<String>>,
}

/// An object within `AWS::EVS::Environment`.
#[derive(Property)]
#[non_exhaustive]
pub struct HostInfoForCreate {
    /// `DedicatedHostId`: text, 1 to 25 characters, matching `^h-[a-f0-9]{8}([a-f0-9]{9})?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evs-environment-hostinfoforcreate.html#cfn-evs-environment-hostinfoforcreate-dedicatedhostid)
    #[formwork(
        name = "DedicatedHostId", min_length = 1, max_length = 25,
        pattern = "^h-[a-f0-9]{8}([a-f0-9]{9})?$",
    )]
    pub dedicated_host_id: Prop<String>,
    /// `HostName`, required: text, matching `^([a-zA-Z0-9\-]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evs-environment-hostinfoforcreate.html#cfn-evs-environment-hostinfoforcreate-hostname)
    #[formwork(name = "HostName", required, pattern = r"^([a-zA-Z0-9\-]*)$")]
    pub host_name: Prop<String>,
    /// `InstanceType`, required: `InstanceType`. Variants: `I4iMetal`, `I7iMetal24xl`, `I7iMetal48xl`, `R7iMetal24xl`, `R7iMetal48xl`, `I7ieMetal24xl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evs-environment-hostinfoforcreate.html#cfn-evs-environment-hostinfoforcreate-instancetype)
    #[formwork(name = "InstanceType", required)]
    pub instance_type: Prop<InstanceType>,
    /// `KeyName`, required: text, 1 to 255 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evs-environment-hostinfoforcreate.html#cfn-evs-environment-hostinfoforcreate-keyname)
    #[formwork(name = "KeyName", required, min_length = 1, max_length = 255, pattern = "^[a-zA-Z0-9_-]+$")]
    pub key_name: Prop<String>,
    /// `PlacementGroupId`: text, 1 to 25 characters, matching `^pg-[a-f0-9]{8}([a-f0-9]{9})?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evs-environment-hostinfoforcreate.html#cfn-evs-environment-hostinfoforcreate-placementgroupid)
    #[formwork(
        name = "PlacementGroupId", min_length = 1, max_length = 25,
        pattern = "^pg-[a-f0-9]{8}([a-f0-9]{9})?$",
    )]
    pub placement_group_id: Prop<String>,
}

/// An object within `AWS::EVS::Environment`.
#[derive(Property)]
#[non_exhaustive]
pub struct InitialVlanInfo {
    /// `Cidr`, required: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evs-environment-initialvlaninfo.html#cfn-evs-environment-initialvlaninfo-cidr)
    #[formwork(
        name = "Cidr", required,
        pattern = r"^((25[0-5]|2[0-4][0-9]|[01]?[0-9][0-9]?)\.){3}(25[0-5]|2[0-4][0-9]|[01]?[0-9][0-9]?)/(3[0-2]|[1-2][0-9]|[0-9])$",
    )]
    pub cidr: Prop<String>,
}

/// An object within `AWS::EVS::Environment`.
#[derive(Property)]
#[non_exhaustive]
pub struct InitialVlans {
    /// `EdgeVTep`, required: `InitialVlanInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evs-environment-initialvlans.html#cfn-evs-environment-initialvlans-edgevtep)
    #[formwork(name = "EdgeVTep", required)]
    pub edge_v_tep: Prop<InitialVlanInfo>,
    /// `ExpansionVlan1`, required: `InitialVlanInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evs-environment-initialvlans.html#cfn-evs-environment-initialvlans-expansionvlan1)
    #[formwork(name = "ExpansionVlan1", required)]
    pub expansion_vlan1: Prop<InitialVlanInfo>,
    /// `ExpansionVlan2`, required: `InitialVlanInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evs-environment-initialvlans.html#cfn-evs-environment-initialvlans-expansionvlan2)
    #[formwork(name = "ExpansionVlan2", required)]
    pub expansion_vlan2: Prop<InitialVlanInfo>,
    /// `Hcx`, required: `InitialVlanInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evs-environment-initialvlans.html#cfn-evs-environment-initialvlans-hcx)
    #[formwork(name = "Hcx", required)]
    pub hcx: Prop<InitialVlanInfo>,
    /// `HcxNetworkAclId`: text, 4 to 21 characters, matching `^acl-[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evs-environment-initialvlans.html#cfn-evs-environment-initialvlans-hcxnetworkaclid)
    #[formwork(name = "HcxNetworkAclId", min_length = 4, max_length = 21, pattern = "^acl-[a-zA-Z0-9_-]+$")]
    pub hcx_network_acl_id: Prop<String>,
    /// `IsHcxPublic`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evs-environment-initialvlans.html#cfn-evs-environment-initialvlans-ishcxpublic)
    #[formwork(name = "IsHcxPublic")]
    pub is_hcx_public: Prop<bool>,
    /// `NsxUpLink`, required: `InitialVlanInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evs-environment-initialvlans.html#cfn-evs-environment-initialvlans-nsxuplink)
    #[formwork(name = "NsxUpLink", required)]
    pub nsx_up_link: Prop<InitialVlanInfo>,
    /// `VMotion`, required: `InitialVlanInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evs-environment-initialvlans.html#cfn-evs-environment-initialvlans-vmotion)
    #[formwork(name = "VMotion", required)]
    pub v_motion: Prop<InitialVlanInfo>,
    /// `VSan`, required: `InitialVlanInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evs-environment-initialvlans.html#cfn-evs-environment-initialvlans-vsan)
    #[formwork(name = "VSan", required)]
    pub v_san: Prop<InitialVlanInfo>,
    /// `VTep`, required: `InitialVlanInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evs-environment-initialvlans.html#cfn-evs-environment-initialvlans-vtep)
    #[formwork(name = "VTep", required)]
    pub v_tep: Prop<InitialVlanInfo>,
    /// `VmManagement`, required: `InitialVlanInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evs-environment-initialvlans.html#cfn-evs-environment-initialvlans-vmmanagement)
    #[formwork(name = "VmManagement", required)]
    pub vm_management: Prop<InitialVlanInfo>,
    /// `VmkManagement`, required: `InitialVlanInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evs-environment-initialvlans.html#cfn-evs-environment-initialvlans-vmkmanagement)
    #[formwork(name = "VmkManagement", required)]
    pub vmk_management: Prop<InitialVlanInfo>,
}

/// The listed values of some text within `AWS::EVS::Environment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InstanceType {
    /// `i4i.metal`
    #[formwork(name = "i4i.metal")]
    I4iMetal,
    /// `i7i.metal-24xl`
    #[formwork(name = "i7i.metal-24xl")]
    I7iMetal24xl,
    /// `i7i.metal-48xl`
    #[formwork(name = "i7i.metal-48xl")]
    I7iMetal48xl,
    /// `r7i.metal-24xl`
    #[formwork(name = "r7i.metal-24xl")]
    R7iMetal24xl,
    /// `r7i.metal-48xl`
    #[formwork(name = "r7i.metal-48xl")]
    R7iMetal48xl,
    /// `i7ie.metal-24xl`
    #[formwork(name = "i7ie.metal-24xl")]
    I7ieMetal24xl,
}

/// An object within `AWS::EVS::Environment`.
#[derive(Property)]
#[non_exhaustive]
pub struct LicenseInfo {
    /// `SolutionKey`, required: text, matching `^[a-zA-Z0-9]{5}-[a-zA-Z0-9]{5}-[a-zA-Z0-9]{5}-[a-zA-Z0-9]{5}-[a-zA-Z0-9]{5}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evs-environment-licenseinfo.html#cfn-evs-environment-licenseinfo-solutionkey)
    #[formwork(
        name = "SolutionKey", required,
        pattern = "^[a-zA-Z0-9]{5}-[a-zA-Z0-9]{5}-[a-zA-Z0-9]{5}-[a-zA-Z0-9]{5}-[a-zA-Z0-9]{5}$",
    )]
    pub solution_key: Prop<String>,
    /// `VsanKey`, required: text, matching `^[a-zA-Z0-9]{5}-[a-zA-Z0-9]{5}-[a-zA-Z0-9]{5}-[a-zA-Z0-9]{5}-[a-zA-Z0-9]{5}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evs-environment-licenseinfo.html#cfn-evs-environment-licenseinfo-vsankey)
    #[formwork(
        name = "VsanKey", required,
        pattern = "^[a-zA-Z0-9]{5}-[a-zA-Z0-9]{5}-[a-zA-Z0-9]{5}-[a-zA-Z0-9]{5}-[a-zA-Z0-9]{5}$",
    )]
    pub vsan_key: Prop<String>,
}

/// An object within `AWS::EVS::Environment`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServiceAccessSecurityGroups {
    /// `SecurityGroups`: a list, at most 2 items; each `SecurityGroupId`, 3 to 25 characters, matching `^sg-[0-9a-zA-Z]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evs-environment-serviceaccesssecuritygroups.html#cfn-evs-environment-serviceaccesssecuritygroups-securitygroups)
    #[formwork(
        name = "SecurityGroups", max_items = 2,
        items(min_length = 3, max_length = 25, pattern = "^sg-[0-9a-zA-Z]*$"),
    )]
    pub security_groups: Prop<Vec<accepts::SecurityGroupId>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}

/// An object within `AWS::EVS::Environment`.
#[derive(Property)]
#[non_exhaustive]
pub struct VcfHostnames {
    /// `CloudBuilder`, required: text, matching `^([a-zA-Z0-9\-]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evs-environment-vcfhostnames.html#cfn-evs-environment-vcfhostnames-cloudbuilder)
    #[formwork(name = "CloudBuilder", required, pattern = r"^([a-zA-Z0-9\-]*)$")]
    pub cloud_builder: Prop<String>,
    /// `Nsx`, required: text, matching `^([a-zA-Z0-9\-]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evs-environment-vcfhostnames.html#cfn-evs-environment-vcfhostnames-nsx)
    #[formwork(name = "Nsx", required, pattern = r"^([a-zA-Z0-9\-]*)$")]
    pub nsx: Prop<String>,
    /// `NsxEdge1`, required: text, matching `^([a-zA-Z0-9\-]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evs-environment-vcfhostnames.html#cfn-evs-environment-vcfhostnames-nsxedge1)
    #[formwork(name = "NsxEdge1", required, pattern = r"^([a-zA-Z0-9\-]*)$")]
    pub nsx_edge1: Prop<String>,
    /// `NsxEdge2`, required: text, matching `^([a-zA-Z0-9\-]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evs-environment-vcfhostnames.html#cfn-evs-environment-vcfhostnames-nsxedge2)
    #[formwork(name = "NsxEdge2", required, pattern = r"^([a-zA-Z0-9\-]*)$")]
    pub nsx_edge2: Prop<String>,
    /// `NsxManager1`, required: text, matching `^([a-zA-Z0-9\-]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evs-environment-vcfhostnames.html#cfn-evs-environment-vcfhostnames-nsxmanager1)
    #[formwork(name = "NsxManager1", required, pattern = r"^([a-zA-Z0-9\-]*)$")]
    pub nsx_manager1: Prop<String>,
    /// `NsxManager2`, required: text, matching `^([a-zA-Z0-9\-]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evs-environment-vcfhostnames.html#cfn-evs-environment-vcfhostnames-nsxmanager2)
    #[formwork(name = "NsxManager2", required, pattern = r"^([a-zA-Z0-9\-]*)$")]
    pub nsx_manager2: Prop<String>,
    /// `NsxManager3`, required: text, matching `^([a-zA-Z0-9\-]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evs-environment-vcfhostnames.html#cfn-evs-environment-vcfhostnames-nsxmanager3)
    #[formwork(name = "NsxManager3", required, pattern = r"^([a-zA-Z0-9\-]*)$")]
    pub nsx_manager3: Prop<String>,
    /// `SddcManager`, required: text, matching `^([a-zA-Z0-9\-]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evs-environment-vcfhostnames.html#cfn-evs-environment-vcfhostnames-sddcmanager)
    #[formwork(name = "SddcManager", required, pattern = r"^([a-zA-Z0-9\-]*)$")]
    pub sddc_manager: Prop<String>,
    /// `VCenter`, required: text, matching `^([a-zA-Z0-9\-]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-evs-environment-vcfhostnames.html#cfn-evs-environment-vcfhostnames-vcenter)
    #[formwork(name = "VCenter", required, pattern = r"^([a-zA-Z0-9\-]*)$")]
    pub v_center: Prop<String>,
}

/// The listed values of some text within `AWS::EVS::Environment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VcfVersion {
    /// `VCF-5.2.1`
    #[formwork(name = "VCF-5.2.1")]
    Vcf5_2_1,
    /// `VCF-5.2.2`
    #[formwork(name = "VCF-5.2.2")]
    Vcf5_2_2,
    /// `SELF_DEPLOYED`
    #[formwork(name = "SELF_DEPLOYED")]
    SelfDeployed,
}
