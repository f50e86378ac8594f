// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53Resolver::OutpostResolver` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Route53Resolver::OutpostResolver`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-outpostresolver.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Route53Resolver::OutpostResolver", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    creation_time: String = "CreationTime",
    creator_request_id: String = "CreatorRequestId",
    id: kinds::OtherId = "Id",
    modification_time: String = "ModificationTime",
    status: String = "Status",
    status_message: String = "StatusMessage",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("OutpostArn"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("route53resolver:GetOutpostResolver", "route53resolver:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct OutpostResolver {
    /// `InstanceCount`: an integer, 4 to 256. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-outpostresolver.html#cfn-route53resolver-outpostresolver-instancecount)
    #[formwork(name = "InstanceCount", min = 4, max = 256)]
    pub instance_count: Prop<i64>,
    /// `Name`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-outpostresolver.html#cfn-route53resolver-outpostresolver-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `OutpostArn`, required: `OutpostsOutpostArn`, 1 to 1024 characters, matching `^arn:aws([a-z-]+)?:outposts:[a-z\d-]+:\d{12}:outpost/op-[a-f0-9]{17}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-outpostresolver.html#cfn-route53resolver-outpostresolver-outpostarn)
    #[formwork(
        name = "OutpostArn", required, min_length = 1, max_length = 1024,
        pattern = r"^arn:aws([a-z-]+)?:outposts:[a-z\d-]+:\d{12}:outpost/op-[a-f0-9]{17}$",
    )]
    pub outpost_arn: Prop<accepts::OutpostsOutpostArn>,
    /// `PreferredInstanceType`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-outpostresolver.html#cfn-route53resolver-outpostresolver-preferredinstancetype)
    #[formwork(name = "PreferredInstanceType", required, min_length = 1, max_length = 255)]
    pub preferred_instance_type: Prop<String>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-outpostresolver.html#cfn-route53resolver-outpostresolver-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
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
