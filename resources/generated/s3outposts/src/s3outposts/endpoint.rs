// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::S3Outposts::Endpoint` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::S3Outposts::Endpoint`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3outposts-endpoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::S3Outposts::Endpoint", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    cidr_block: String = "CidrBlock",
    creation_time: String = "CreationTime",
    id: kinds::OtherId = "Id",
    network_interfaces: Json = "NetworkInterfaces",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn"),
    create_only(
        "AccessType", "CustomerOwnedIpv4Pool", "FailedReason", "OutpostId", "SecurityGroupId", "SubnetId",
    ),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-2", "me-central-1",
        "mx-central-1",
    ),
    read_permissions("s3-outposts:ListEndpoints"),
)]
#[non_exhaustive]
pub struct Endpoint {
    /// `AccessType`: `AccessType`. Variants: `CustomerOwnedIp`, `Private`. Default: `Private`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3outposts-endpoint.html#cfn-s3outposts-endpoint-accesstype)
    #[formwork(name = "AccessType")]
    pub access_type: Prop<AccessType>,
    /// `CustomerOwnedIpv4Pool`: text, matching `^ipv4pool-coip-([0-9a-f]{17})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3outposts-endpoint.html#cfn-s3outposts-endpoint-customerownedipv4pool)
    #[formwork(name = "CustomerOwnedIpv4Pool", pattern = "^ipv4pool-coip-([0-9a-f]{17})$")]
    pub customer_owned_ipv4_pool: Prop<String>,
    /// `FailedReason`: `FailedReason`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3outposts-endpoint.html#cfn-s3outposts-endpoint-failedreason)
    #[formwork(name = "FailedReason")]
    pub failed_reason: Prop<FailedReason>,
    /// `OutpostId`, required: text, matching `^(op-[a-f0-9]{17}|\d{12}|ec2)$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3outposts-endpoint.html#cfn-s3outposts-endpoint-outpostid)
    #[formwork(name = "OutpostId", required, pattern = r"^(op-[a-f0-9]{17}|\d{12}|ec2)$")]
    pub outpost_id: Prop<String>,
    /// `SecurityGroupId`, required: `SecurityGroupId`, 1 to 100 characters, matching `^sg-([0-9a-f]{8}|[0-9a-f]{17})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3outposts-endpoint.html#cfn-s3outposts-endpoint-securitygroupid)
    #[formwork(
        name = "SecurityGroupId", required, min_length = 1, max_length = 100,
        pattern = "^sg-([0-9a-f]{8}|[0-9a-f]{17})$",
    )]
    pub security_group_id: Prop<accepts::SecurityGroupId>,
    /// `SubnetId`, required: `SubnetId`, 1 to 100 characters, matching `^subnet-([0-9a-f]{8}|[0-9a-f]{17})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3outposts-endpoint.html#cfn-s3outposts-endpoint-subnetid)
    #[formwork(
        name = "SubnetId", required, min_length = 1, max_length = 100,
        pattern = "^subnet-([0-9a-f]{8}|[0-9a-f]{17})$",
    )]
    pub subnet_id: Prop<accepts::SubnetId>,
}

/// The listed values of some text within `AWS::S3Outposts::Endpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AccessType {
    /// `CustomerOwnedIp`
    #[formwork(name = "CustomerOwnedIp")]
    CustomerOwnedIp,
    /// `Private`
    #[formwork(name = "Private")]
    Private,
}

/// An object within `AWS::S3Outposts::Endpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct FailedReason {
    /// `ErrorCode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3outposts-endpoint-failedreason.html#cfn-s3outposts-endpoint-failedreason-errorcode)
    #[formwork(name = "ErrorCode")]
    pub error_code: Prop<String>,
    /// `Message`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3outposts-endpoint-failedreason.html#cfn-s3outposts-endpoint-failedreason-message)
    #[formwork(name = "Message")]
    pub message: Prop<String>,
}
