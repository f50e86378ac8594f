// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Deadline::LicenseEndpoint` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::farm::Tag;
pub use super::farm::TagBuilder;

/// `AWS::Deadline::LicenseEndpoint`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-licenseendpoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Deadline::LicenseEndpoint", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    dns_name: String = "DnsName",
    license_endpoint_id: kinds::DeadlineLicenseEndpointId = "LicenseEndpointId",
    status: String = "Status",
    status_message: String = "StatusMessage",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::DeadlineLicenseEndpointId = "LicenseEndpointId",
    accepts::DeadlineLicenseEndpointId = "LicenseEndpointId",
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("SecurityGroupIds", "SubnetIds", "VpcId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("deadline:GetLicenseEndpoint", "deadline:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct LicenseEndpoint {
    /// `SecurityGroupIds`, required: a list, 1 to 10 items; each `SecurityGroupId`, matching `^sg-[\w]{1,120}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-licenseendpoint.html#cfn-deadline-licenseendpoint-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", required, min_items = 1, max_items = 10,
        items(pattern = r"^sg-[\w]{1,120}$"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`, required: a list, 1 to 10 items; each `SubnetId`, 1 to 32 characters, matching `^subnet-[\w]{1,120}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-licenseendpoint.html#cfn-deadline-licenseendpoint-subnetids)
    #[formwork(
        name = "SubnetIds", required, min_items = 1, max_items = 10,
        items(min_length = 1, max_length = 32, pattern = r"^subnet-[\w]{1,120}$"),
    )]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-licenseendpoint.html#cfn-deadline-licenseendpoint-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcId`, required: `VpcId`, 1 to 32 characters, matching `^vpc-[\w]{1,120}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-deadline-licenseendpoint.html#cfn-deadline-licenseendpoint-vpcid)
    #[formwork(name = "VpcId", required, min_length = 1, max_length = 32, pattern = r"^vpc-[\w]{1,120}$")]
    pub vpc_id: Prop<accepts::VpcId>,
}
