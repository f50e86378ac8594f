// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataSync::LocationEFS` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::agent::Tag;
pub use super::agent::TagBuilder;

/// `AWS::DataSync::LocationEFS`.
///
/// `Ref` gives its `LocationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationefs.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataSync::LocationEFS", reference = kinds::DataSyncLocationEfsArn)]
#[formwork(attributes(
    location_arn: kinds::DataSyncLocationEfsArn = "LocationArn",
    location_uri: String = "LocationUri",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::DataSyncLocationEfsArn = Ref,
    accepts::DataSyncLocationEfsArnOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("LocationArn"), create_only("Ec2Config", "EfsFilesystemArn"),
    write_only("EfsFilesystemArn", "Subdirectory"),
    read_permissions("datasync:DescribeLocationEfs", "datasync:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct LocationEfs {
    /// `AccessPointArn`: `EfsAccessPointArn`, at most 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationefs.html#cfn-datasync-locationefs-accesspointarn)
    #[formwork(
        name = "AccessPointArn", max_length = 128,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):elasticfilesystem:[a-z\-0-9]+:[0-9]{12}:access-point/fsap-[0-9a-f]{8,40}$",
    )]
    pub access_point_arn: Prop<accepts::EfsAccessPointArn>,
    /// `Ec2Config`, required: `Ec2Config`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationefs.html#cfn-datasync-locationefs-ec2config)
    #[formwork(name = "Ec2Config", required)]
    pub ec2_config: Prop<Ec2Config>,
    /// `EfsFilesystemArn`: `EfsFileSystemArn`, at most 128 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationefs.html#cfn-datasync-locationefs-efsfilesystemarn)
    #[formwork(
        name = "EfsFilesystemArn", max_length = 128,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):elasticfilesystem:[a-z\-0-9]*:[0-9]{12}:file-system/fs-.*$",
    )]
    pub efs_filesystem_arn: Prop<accepts::EfsFileSystemArn>,
    /// `FileSystemAccessRoleArn`: `RoleArn`, at most 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationefs.html#cfn-datasync-locationefs-filesystemaccessrolearn)
    #[formwork(
        name = "FileSystemAccessRoleArn", max_length = 128,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):iam::[0-9]{12}:role/.*$",
    )]
    pub file_system_access_role_arn: Prop<accepts::RoleArn>,
    /// `InTransitEncryption`: `InTransitEncryption`. Variants: `None`, `Tls1_2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationefs.html#cfn-datasync-locationefs-intransitencryption)
    #[formwork(name = "InTransitEncryption")]
    pub in_transit_encryption: Prop<InTransitEncryption>,
    /// `Subdirectory`: text, at most 4096 characters, matching `^[a-zA-Z0-9_\-\+\./\(\)\$\p{Zs}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationefs.html#cfn-datasync-locationefs-subdirectory)
    #[formwork(name = "Subdirectory", max_length = 4096, pattern = r"^[a-zA-Z0-9_\-\+\./\(\)\$\p{Zs}]+$")]
    pub subdirectory: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationefs.html#cfn-datasync-locationefs-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::DataSync::LocationEFS`.
#[derive(Property)]
#[non_exhaustive]
pub struct Ec2Config {
    /// `SecurityGroupArns`, required: a list, 1 to 5 items; each an ARN, at most 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationefs-ec2config.html#cfn-datasync-locationefs-ec2config-securitygrouparns)
    #[formwork(
        name = "SecurityGroupArns", required, min_items = 1, max_items = 5,
        items(max_length = 128, pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):ec2:[a-z\-0-9]*:[0-9]{12}:security-group/.*$"),
    )]
    pub security_group_arns: Prop<Vec<AnyArn>>,
    /// `SubnetArn`, required: an ARN, at most 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datasync-locationefs-ec2config.html#cfn-datasync-locationefs-ec2config-subnetarn)
    #[formwork(
        name = "SubnetArn", required, max_length = 128,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):ec2:[a-z\-0-9]*:[0-9]{12}:subnet/.*$",
    )]
    pub subnet_arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::DataSync::LocationEFS`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InTransitEncryption {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `TLS1_2`
    #[formwork(name = "TLS1_2")]
    Tls1_2,
}
