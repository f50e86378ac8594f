// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::S3Outposts::AccessPoint` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Property, Resource};

/// `AWS::S3Outposts::AccessPoint`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3outposts-accesspoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::S3Outposts::AccessPoint", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn"), create_only("Bucket", "Name", "VpcConfiguration"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-2", "me-central-1",
        "mx-central-1",
    ),
    read_permissions("s3-outposts:GetAccessPoint", "s3-outposts:GetAccessPointPolicy"),
)]
#[non_exhaustive]
pub struct AccessPoint {
    /// `Bucket`, required: `S3OutpostsBucketArn`, 20 to 2048 characters, matching `^arn:[^:]+:s3-outposts:[a-zA-Z0-9\-]+:\d{12}:outpost\/[^:]+\/bucket\/[^:]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3outposts-accesspoint.html#cfn-s3outposts-accesspoint-bucket)
    #[formwork(
        name = "Bucket", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:[^:]+:s3-outposts:[a-zA-Z0-9\-]+:\d{12}:outpost\/[^:]+\/bucket\/[^:]+$",
    )]
    pub bucket: Prop<accepts::S3OutpostsBucketArn>,
    /// `Name`, required: text, 3 to 50 characters, matching `^[a-z0-9]([a-z0-9\\-]*[a-z0-9])?$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3outposts-accesspoint.html#cfn-s3outposts-accesspoint-name)
    #[formwork(
        name = "Name", required, min_length = 3, max_length = 50,
        pattern = r"^[a-z0-9]([a-z0-9\\-]*[a-z0-9])?$",
    )]
    pub name: Prop<String>,
    /// `Policy`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3outposts-accesspoint.html#cfn-s3outposts-accesspoint-policy)
    #[formwork(name = "Policy")]
    pub policy: Prop<Json>,
    /// `VpcConfiguration`, required: `VpcConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3outposts-accesspoint.html#cfn-s3outposts-accesspoint-vpcconfiguration)
    #[formwork(name = "VpcConfiguration", required)]
    pub vpc_configuration: Prop<VpcConfiguration>,
}

/// An object within `AWS::S3Outposts::AccessPoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcConfiguration {
    /// `VpcId`: `VpcId`, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3outposts-accesspoint-vpcconfiguration.html#cfn-s3outposts-accesspoint-vpcconfiguration-vpcid)
    #[formwork(name = "VpcId", min_length = 1, max_length = 1024)]
    pub vpc_id: Prop<accepts::VpcId>,
}
