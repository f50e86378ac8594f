// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ODB::OdbNetwork` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Resource};

pub use super::autonomous_database::Tag;
pub use super::autonomous_database::TagBuilder;

/// `AWS::ODB::OdbNetwork`.
///
/// `Ref` gives its `OdbNetworkArn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-odbnetwork.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ODB::OdbNetwork", reference = kinds::OdbOdbNetworkArn)]
#[formwork(attributes(
    ec2_placement_group_ids: Vec<String> = "Ec2PlacementGroupIds",
    managed_services: Json = "ManagedServices",
    oci_network_anchor_id: String = "OciNetworkAnchorId",
    oci_resource_anchor_name: String = "OciResourceAnchorName",
    oci_vcn_url: String = "OciVcnUrl",
    odb_network_arn: kinds::OdbOdbNetworkArn = "OdbNetworkArn",
    odb_network_id: kinds::OdbOdbNetworkId = "OdbNetworkId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::OdbOdbNetworkArn = Ref,
    kinds::OdbOdbNetworkId = "OdbNetworkId",
    accepts::OdbOdbNetworkIdOrArn = "OdbNetworkId",
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("OdbNetworkArn"),
    create_only(
        "AvailabilityZone", "AvailabilityZoneId", "BackupSubnetCidr", "ClientSubnetCidr",
        "CustomDomainName", "DefaultDnsPrefix",
    ),
    write_only(
        "CrossRegionS3RestoreSources", "DefaultDnsPrefix", "DeleteAssociatedResources", "KmsAccess",
        "KmsPolicyDocument", "S3Access", "S3PolicyDocument", "StsAccess", "StsPolicyDocument",
        "ZeroEtlAccess",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "odb:GetOdbNetwork", "odb:ListOdbNetworks", "odb:ListTagsForResource", "sts:GetCallerIdentity",
        "vpc-lattice:GetServiceNetwork", "vpc-lattice:GetServiceNetworkResourceAssociation",
        "vpc-lattice:GetResourceGateway", "ec2:DescribeVpcEndpointAssociations",
        "ec2:DescribeVpcEndpoints",
    ),
)]
#[non_exhaustive]
pub struct OdbNetwork {
    /// `AvailabilityZone`: `AvailabilityZoneName`, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-odbnetwork.html#cfn-odb-odbnetwork-availabilityzone)
    #[formwork(name = "AvailabilityZone", min_length = 1, max_length = 255)]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `AvailabilityZoneId`: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-odbnetwork.html#cfn-odb-odbnetwork-availabilityzoneid)
    #[formwork(name = "AvailabilityZoneId", min_length = 1, max_length = 255)]
    pub availability_zone_id: Prop<String>,
    /// `BackupSubnetCidr`: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-odbnetwork.html#cfn-odb-odbnetwork-backupsubnetcidr)
    #[formwork(name = "BackupSubnetCidr", min_length = 1, max_length = 255)]
    pub backup_subnet_cidr: Prop<String>,
    /// `ClientSubnetCidr`: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-odbnetwork.html#cfn-odb-odbnetwork-clientsubnetcidr)
    #[formwork(name = "ClientSubnetCidr", min_length = 1, max_length = 255)]
    pub client_subnet_cidr: Prop<String>,
    /// `CrossRegionS3RestoreSources`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-odbnetwork.html#cfn-odb-odbnetwork-crossregions3restoresources)
    #[formwork(name = "CrossRegionS3RestoreSources", unique_items)]
    pub cross_region_s3_restore_sources: Prop<Vec<String>>,
    /// `CustomDomainName`: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-odbnetwork.html#cfn-odb-odbnetwork-customdomainname)
    #[formwork(name = "CustomDomainName", min_length = 1, max_length = 255)]
    pub custom_domain_name: Prop<String>,
    /// `DefaultDnsPrefix`: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-odbnetwork.html#cfn-odb-odbnetwork-defaultdnsprefix)
    #[formwork(name = "DefaultDnsPrefix", min_length = 1, max_length = 255)]
    pub default_dns_prefix: Prop<String>,
    /// `DeleteAssociatedResources`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-odbnetwork.html#cfn-odb-odbnetwork-deleteassociatedresources)
    #[formwork(name = "DeleteAssociatedResources")]
    pub delete_associated_resources: Prop<bool>,
    /// `DisplayName`: text, 1 to 255 characters, matching `^[a-zA-Z_](?!.*--)[a-zA-Z0-9_-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-odbnetwork.html#cfn-odb-odbnetwork-displayname)
    #[formwork(
        name = "DisplayName", min_length = 1, max_length = 255,
        pattern = "^[a-zA-Z_](?!.*--)[a-zA-Z0-9_-]*$",
    )]
    pub display_name: Prop<String>,
    /// `KmsAccess`: `KmsAccess`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-odbnetwork.html#cfn-odb-odbnetwork-kmsaccess)
    #[formwork(name = "KmsAccess")]
    pub kms_access: Prop<KmsAccess>,
    /// `KmsPolicyDocument`: text, 3 to 20480 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-odbnetwork.html#cfn-odb-odbnetwork-kmspolicydocument)
    #[formwork(name = "KmsPolicyDocument", min_length = 3, max_length = 20480)]
    pub kms_policy_document: Prop<String>,
    /// `S3Access`: `S3Access`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-odbnetwork.html#cfn-odb-odbnetwork-s3access)
    #[formwork(name = "S3Access")]
    pub s3_access: Prop<S3Access>,
    /// `S3PolicyDocument`: text, 3 to 20480 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-odbnetwork.html#cfn-odb-odbnetwork-s3policydocument)
    #[formwork(name = "S3PolicyDocument", min_length = 3, max_length = 20480)]
    pub s3_policy_document: Prop<String>,
    /// `StsAccess`: `StsAccess`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-odbnetwork.html#cfn-odb-odbnetwork-stsaccess)
    #[formwork(name = "StsAccess")]
    pub sts_access: Prop<StsAccess>,
    /// `StsPolicyDocument`: text, 3 to 20480 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-odbnetwork.html#cfn-odb-odbnetwork-stspolicydocument)
    #[formwork(name = "StsPolicyDocument", min_length = 3, max_length = 20480)]
    pub sts_policy_document: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-odbnetwork.html#cfn-odb-odbnetwork-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `ZeroEtlAccess`: `ZeroEtlAccess`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-odb-odbnetwork.html#cfn-odb-odbnetwork-zeroetlaccess)
    #[formwork(name = "ZeroEtlAccess")]
    pub zero_etl_access: Prop<ZeroEtlAccess>,
}

/// The listed values of some text within `AWS::ODB::OdbNetwork`.
#[derive(Enum)]
#[non_exhaustive]
pub enum KmsAccess {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::ODB::OdbNetwork`.
#[derive(Enum)]
#[non_exhaustive]
pub enum S3Access {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::ODB::OdbNetwork`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StsAccess {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::ODB::OdbNetwork`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ZeroEtlAccess {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}
