// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RTBFabric::RequesterGateway` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::RTBFabric::RequesterGateway`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-requestergateway.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RTBFabric::RequesterGateway", reference = kinds::OtherArn)]
#[formwork(attributes(
    active_links_count: i64 = "ActiveLinksCount",
    arn: kinds::OtherArn = "Arn",
    created_timestamp: String = "CreatedTimestamp",
    domain_name: String = "DomainName",
    gateway_id: kinds::RtbFabricRequesterGatewayId = "GatewayId",
    requester_gateway_status: String = "RequesterGatewayStatus",
    total_links_count: i64 = "TotalLinksCount",
    updated_timestamp: String = "UpdatedTimestamp",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::RtbFabricRequesterGatewayId = "GatewayId",
    accepts::RtbFabricRequesterGatewayIdOrSimilar = "GatewayId",
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    maybe_create_only("Description", "SecurityGroupIds", "SubnetIds", "VpcId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions("rtbfabric:GetRequesterGateway", "rtbfabric:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct RequesterGateway {
    /// `Description`: text, matching a pattern. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-requestergateway.html#cfn-rtbfabric-requestergateway-description)
    #[formwork(name = "Description", pattern = "^[A-Za-z0-9 ]+$")]
    pub description: Prop<String>,
    /// `SecurityGroupIds`, required: a list without repeats, at least 1 item; each `SecurityGroupId`, 11 to 43 characters, matching `^sg-[0-9a-f]{8,40}$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-requestergateway.html#cfn-rtbfabric-requestergateway-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", required, min_items = 1, unique_items,
        items(min_length = 11, max_length = 43, pattern = "^sg-[0-9a-f]{8,40}$"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`, required: a list without repeats, at least 1 item; each `SubnetId`, 15 to 24 characters, matching `^subnet-\w{8,17}$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-requestergateway.html#cfn-rtbfabric-requestergateway-subnetids)
    #[formwork(
        name = "SubnetIds", required, min_items = 1, unique_items,
        items(min_length = 15, max_length = 24, pattern = r"^subnet-\w{8,17}$"),
    )]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-requestergateway.html#cfn-rtbfabric-requestergateway-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcId`, required: `VpcId`, 5 to 50 characters, matching `^vpc-[a-f0-9]{8,17}$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rtbfabric-requestergateway.html#cfn-rtbfabric-requestergateway-vpcid)
    #[formwork(name = "VpcId", required, min_length = 5, max_length = 50, pattern = "^vpc-[a-f0-9]{8,17}$")]
    pub vpc_id: Prop<accepts::VpcId>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^(resourceArn|internalId|[a-zA-Z0-9+\-=._:/@]+)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^(resourceArn|internalId|[a-zA-Z0-9+\-=._:/@]+)$",
    )]
    pub key: Prop<String>,
    /// `Value`: text, at most 1600 characters.
    #[formwork(name = "Value", max_length = 1600)]
    pub value: Prop<String>,
}
