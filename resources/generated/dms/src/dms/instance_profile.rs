// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DMS::InstanceProfile` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::data_migration::Tag;
pub use super::data_migration::TagBuilder;

/// `AWS::DMS::InstanceProfile`.
///
/// `Ref` gives its `InstanceProfileArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-instanceprofile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DMS::InstanceProfile", reference = kinds::OtherArn)]
#[formwork(attributes(
    instance_profile_arn: kinds::OtherArn = "InstanceProfileArn",
    instance_profile_creation_time: String = "InstanceProfileCreationTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("InstanceProfileArn"), physical_name("InstanceProfileName"),
    write_only("InstanceProfileIdentifier"), absent_from("us-gov-east-1", "us-gov-west-1"),
    read_permissions(
        "dms:ListInstanceProfiles", "dms:DescribeInstanceProfiles", "dms:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct InstanceProfile {
    /// `AvailabilityZone`: `AvailabilityZoneName`, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-instanceprofile.html#cfn-dms-instanceprofile-availabilityzone)
    #[formwork(name = "AvailabilityZone", min_length = 1, max_length = 255)]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `Description`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-instanceprofile.html#cfn-dms-instanceprofile-description)
    #[formwork(name = "Description", min_length = 1, max_length = 255)]
    pub description: Prop<String>,
    /// `InstanceProfileIdentifier`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-instanceprofile.html#cfn-dms-instanceprofile-instanceprofileidentifier)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "InstanceProfileIdentifier", min_length = 1, max_length = 255)]
    pub instance_profile_identifier: Prop<String>,
    /// `InstanceProfileName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-instanceprofile.html#cfn-dms-instanceprofile-instanceprofilename)
    #[formwork(name = "InstanceProfileName", min_length = 1, max_length = 255)]
    pub instance_profile_name: Prop<String>,
    /// `KmsKeyArn`: `KeyArn`, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-instanceprofile.html#cfn-dms-instanceprofile-kmskeyarn)
    #[formwork(name = "KmsKeyArn", min_length = 1, max_length = 255)]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `NetworkType`: `NetworkType`. Variants: `Ipv4`, `Dual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-instanceprofile.html#cfn-dms-instanceprofile-networktype)
    #[formwork(name = "NetworkType")]
    pub network_type: Prop<NetworkType>,
    /// `PubliclyAccessible`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-instanceprofile.html#cfn-dms-instanceprofile-publiclyaccessible)
    #[formwork(name = "PubliclyAccessible")]
    pub publicly_accessible: Prop<bool>,
    /// `SubnetGroupIdentifier`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-instanceprofile.html#cfn-dms-instanceprofile-subnetgroupidentifier)
    #[formwork(name = "SubnetGroupIdentifier", min_length = 1, max_length = 255)]
    pub subnet_group_identifier: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-instanceprofile.html#cfn-dms-instanceprofile-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcSecurityGroups`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dms-instanceprofile.html#cfn-dms-instanceprofile-vpcsecuritygroups)
    #[formwork(name = "VpcSecurityGroups", unique_items)]
    pub vpc_security_groups: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::DMS::InstanceProfile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NetworkType {
    /// `IPV4`
    #[formwork(name = "IPV4")]
    Ipv4,
    /// `DUAL`
    #[formwork(name = "DUAL")]
    Dual,
}
