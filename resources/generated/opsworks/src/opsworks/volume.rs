// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::OpsWorks::Volume` and its property types.

use formwork::{Prop, Resource};

/// `AWS::OpsWorks::Volume`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-volume.html>
#[deprecated = "AWS has shut this service down (2024-05-01)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::OpsWorks::Volume")]
#[formwork(attributes(
    id: String = Ref,
))]
#[formwork(
    stateful, identifier("Id"), create_only("Ec2VolumeId", "StackId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "mx-central-1", "sa-east-1", "us-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
)]
#[non_exhaustive]
pub struct Volume {
    /// `Ec2VolumeId`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-volume.html#cfn-opsworks-volume-ec2volumeid)
    #[formwork(name = "Ec2VolumeId", required)]
    pub ec2_volume_id: Prop<String>,
    /// `MountPoint`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-volume.html#cfn-opsworks-volume-mountpoint)
    #[formwork(name = "MountPoint")]
    pub mount_point: Prop<String>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-volume.html#cfn-opsworks-volume-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `StackId`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-volume.html#cfn-opsworks-volume-stackid)
    #[formwork(name = "StackId", required)]
    pub stack_id: Prop<String>,
}
